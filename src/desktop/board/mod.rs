//! The board as a widget, which any program can show: its cursor, typed squares, marks and animation.

mod counter;
mod grid;
mod keys;
mod marks;

use std::time::Duration;

use crate::game::play::{SquareEntry, Typed};
use crate::rules::{Column, Row, Square, Squares};
use crate::wimp::ControlId;
use counter::Flip;
pub use counter::counter;
pub use grid::{BOARD, beside_panel, cell, side, square_of};
pub use keys::{BoardKey, Pressed};
pub use marks::Marks;

const FRAME: Duration = Duration::from_millis(16);
/// What a French keyboard's top row gives without Shift, so that a move needs no chord.
const AZERTY_DIGITS: [&str; 8] = ["&", "éÉ", "\"", "'", "(", "-", "èÈ", "_"];

/// What a board remembers between frames. The position is its owner's.
#[derive(Clone, Debug)]
pub struct Board {
    /// The last square to have had the focus.
    pub cursor: Square,
    pub entry: SquareEntry,
    flip: Option<Flip>,
    now: Duration,
}

impl Default for Board {
    fn default() -> Board {
        let cursor = Squares::CENTRE.iter().next().expect("the centre has four squares");
        Board { cursor, entry: SquareEntry::default(), flip: None, now: Duration::ZERO }
    }
}

impl Board {
    pub fn follow_focus(&mut self, focus: Option<ControlId>) {
        self.cursor = focus.and_then(square_of).unwrap_or(self.cursor);
    }

    /// Takes a character of a square's name, and gives the square once it is whole.
    pub fn type_symbol(&mut self, symbol: char) -> Option<Square> {
        let digit = AZERTY_DIGITS.iter().zip('1'..).find(|(keys, _)| keys.contains(symbol));
        match self.entry.push(digit.map_or(symbol, |(_, digit)| digit)) {
            Typed::Whole(square) => Some(square),
            Typed::Half | Typed::Other => None,
        }
    }

    /// The row and the column that a key asks about: the one half typed, or else the cursor's.
    pub fn take_lines(&mut self) -> (Row, Column) {
        let entry = std::mem::take(&mut self.entry);
        (entry.row().unwrap_or(self.cursor.row()), entry.column().unwrap_or(self.cursor.column()))
    }

    /// Starts to turn the counters that a move on `from` has trapped.
    pub fn animate(&mut self, from: Square, turned: Squares) {
        self.flip = Some(Flip { from, turned, since: self.now });
    }

    pub fn stop_animation(&mut self) {
        self.flip = None;
    }

    pub fn tick(&mut self, now: Duration) {
        self.now = now;
        self.flip.take_if(|flip| flip.is_over(now));
    }

    /// When the next frame of an animation is due.
    pub fn deadline(&self) -> Option<Duration> {
        self.flip.map(|_| self.now + FRAME)
    }
}
