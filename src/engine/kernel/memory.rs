//! Memory for large tables that are read at random.

use std::alloc::{Layout, handle_alloc_error};
use std::marker::PhantomData;
use std::ops::{Deref, DerefMut};
use std::slice;
use std::sync::atomic::AtomicU64;

use memmap2::MmapMut;

const HUGE_PAGE: usize = 2 << 20;

/// # Safety
/// Bytes that are all zero must be a valid value of the type.
pub unsafe trait Zeroable {}
// SAFETY: zero bytes are the number zero.
unsafe impl Zeroable for i8 {}
// SAFETY: zero bytes are the number zero.
unsafe impl Zeroable for f32 {}
// SAFETY: zero bytes are the number zero.
unsafe impl Zeroable for AtomicU64 {}
// SAFETY: an array is its items and nothing else.
unsafe impl<T: Zeroable, const N: usize> Zeroable for [T; N] {}

/// A slice that starts as zeros. The system supplies its pages only as they are touched, and huge ones if
/// it can: with small pages, nearly every look-up in a large table misses the address cache too.
#[derive(Debug)]
pub struct Zeroed<T> {
    map: MmapMut,
    start: usize,
    len: usize,
    items: PhantomData<T>,
}

impl<T> Zeroed<T> {
    pub fn new(len: usize) -> Zeroed<T>
    where
        T: Zeroable,
    {
        const { assert!(align_of::<T>() <= HUGE_PAGE) };
        let bytes = size_of::<T>().saturating_mul(len).next_multiple_of(HUGE_PAGE);
        let map =
            MmapMut::map_anon(bytes + HUGE_PAGE).unwrap_or_else(|_| handle_alloc_error(Layout::new::<T>()));
        // Only advice: the table works without it.
        #[cfg(target_os = "linux")]
        let _ = map.advise(memmap2::Advice::HugePage);
        let start = map.as_ptr().addr().wrapping_neg() % HUGE_PAGE;
        Zeroed { map, start, len, items: PhantomData }
    }
}

impl<T> Deref for Zeroed<T> {
    type Target = [T];

    #[inline(always)]
    fn deref(&self) -> &[T] {
        // SAFETY: from `start` the map is aligned for `T` and holds `len` of them, each zeros (which `new`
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

/// Starts to fetch `item` into the cache.
#[inline(always)]
pub fn prefetch<T>(item: &T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 processor has SSE, and a prefetch changes nothing that a program can see.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(item).cast());
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = item;
}
