//! The computer player: kernels, solver, levels, and the `solve` and `perft` commands.
//!
//! `scripts/test-simd128` runs those that need no thread or process as WebAssembly.

#[cfg(not(target_family = "wasm"))]
mod commands;
#[cfg(not(target_family = "wasm"))]
mod computer;
mod kernels;
mod solver;
mod support;
#[cfg(target_os = "linux")]
mod thinking;
