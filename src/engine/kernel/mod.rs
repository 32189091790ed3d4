//! The inner loops, for each kind of processor. Every kernel gives the same results.
//!
//! The search is generic over [`Kernel`], and so is compiled once for each. [`Vectors::run`] picks one
//! at the top, and nothing below it asks again.
//!
//! The hot loops do without `zip`, which is not inlined unless the build optimises across its units.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod instructions;
mod lines;
mod portable;
mod rays;
#[cfg(target_feature = "simd128")]
mod simd128;

pub(super) use instructions::compiled_for;
pub use instructions::{Flips, Kernel, Lanes, Wide};
pub use lines::{INNER, last_flips, run_ends, stable};
pub use portable::Portable;
pub use rays::{Quad, STEPS};

/// Work that can be done with any kernel.
pub trait KernelTask {
    type Output;

    fn run<K: Kernel>(self, kernel: K) -> Self::Output;
}

/// One of the kernels that this processor can run. The default is the fastest.
#[derive(Clone, Copy, Debug)]
pub enum Vectors {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2(avx2::Avx2),
    #[cfg(target_feature = "simd128")]
    Simd128,
}

impl Vectors {
    /// Slowest first.
    pub fn available() -> impl Iterator<Item = Vectors> {
        let found = [
            Some(Vectors::Portable),
            #[cfg(target_arch = "x86_64")]
            avx2::Avx2::detect().map(Vectors::Avx2),
            #[cfg(target_feature = "simd128")]
            Some(Vectors::Simd128),
        ];
        found.into_iter().flatten()
    }

    pub fn run<T: KernelTask>(self, task: T) -> T::Output {
        match self {
            Vectors::Portable => task.run(Portable),
            #[cfg(target_arch = "x86_64")]
            Vectors::Avx2(kernel) => task.run(kernel),
            #[cfg(target_feature = "simd128")]
            Vectors::Simd128 => task.run(simd128::Simd128),
        }
    }
}

impl Default for Vectors {
    fn default() -> Vectors {
        Vectors::available().last().unwrap_or(Vectors::Portable)
    }
}
