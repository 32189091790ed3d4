//! Memory for large tables that are read at random.

#[cfg(target_family = "wasm")]
pub use bytemuck::zeroed_slice_box as zeroed;
#[cfg(not(target_family = "wasm"))]
pub use mapped::{Zeroed, zeroed};

/// A browser has no pages to choose among.
#[cfg(target_family = "wasm")]
pub type Zeroed<T> = Box<[T]>;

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

#[cfg(not(target_family = "wasm"))]
mod mapped {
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
}
