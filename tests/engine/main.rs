//! The computer player: kernels, solver, levels, and the `solve` and `perft` commands.

mod commands;
mod computer;
mod kernels;
mod solver;
mod support;
