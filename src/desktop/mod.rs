//! The RISC OS desktop: a shell, the programs that it runs, and the board that they share.

pub mod apps;
pub mod board;
pub mod shell;
