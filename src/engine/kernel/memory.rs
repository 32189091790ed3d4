//! Memory for large tables that are read at random.

use std::alloc::{Layout, handle_alloc_error};
use std::marker::PhantomData;
use std::ops::{Deref, DerefMut};
use std::slice;

use bytemuck::Zeroable;
use memmap2::MmapMut;

const HUGE_PAGE: usize = 2 << 20;

/// A slice that starts as zeros. The system supplies its pages only as they are touched, and huge ones if
/// it can: with small pages, nearly every look-up in a large table misses the address cache too.
#[derive(Debug)]
pub struct Zeroed<T> {
    map: MmapMut,
    start: usize,
    len: usize,
    items: PhantomData<T>,
}

/// `len` items, all zeros.
pub fn zeroed<T: Zeroable>(len: usize) -> Zeroed<T> {
    const { assert!(align_of::<T>() <= HUGE_PAGE) };
    // A layout is at most `isize::MAX` bytes, so there is room to round it up and to align it.
    let bytes = Layout::array::<T>(len).map(|items| items.size().next_multiple_of(HUGE_PAGE) + HUGE_PAGE);
    let map = bytes.ok().and_then(|bytes| MmapMut::map_anon(bytes).ok());
    let map = map.unwrap_or_else(|| handle_alloc_error(Layout::new::<T>()));
    // Only advice: the table works without it.
    #[cfg(target_os = "linux")]
    let _ = map.advise(memmap2::Advice::HugePage);
    let start = map.as_ptr().addr().wrapping_neg() % HUGE_PAGE;
    Zeroed { map, start, len, items: PhantomData }
}

impl<T> Deref for Zeroed<T> {
    type Target = [T];

    #[inline(always)]
    fn deref(&self) -> &[T] {
        // SAFETY: from `start` the map is aligned for `T` and holds `len` of them, each zeros (which `zeroed`
        // required to be valid) or since written as a `T`. The map lives as long as `self`.
        unsafe { slice::from_raw_parts(self.map.as_ptr().add(self.start).cast(), self.len) }
    }
}

impl<T> DerefMut for Zeroed<T> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [T] {
        // SAFETY: as for `deref`, and `self` is borrowed exclusively.
        unsafe { slice::from_raw_parts_mut(self.map.as_mut_ptr().add(self.start).cast(), self.len) }
    }
}
