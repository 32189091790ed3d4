//! The board as a widget, which any program can show: its cursor, typed squares, marks and animation.

mod counter;
mod grid;
mod marks;
mod widget;

pub use counter::counter;
pub use grid::{BOARD, beside, beside_panel, cell, side, square_of};
pub use marks::Marks;
pub use widget::{Board, BoardKey, Pressed};
