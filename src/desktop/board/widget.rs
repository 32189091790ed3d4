//! What a board remembers between frames, and the keys that name, step to and ask about its squares.

use std::time::Duration;

use super::counter::Flip;
use super::grid::{Grid, SMALLEST_PITCH, USUAL_PITCH, side, square_of};
use super::marks::Marks;
use crate::game::commands::{CommandEntry, Intent};
use crate::game::play::{Command, Query, SquareEntry, Typed};
use crate::rules::{Position, Square, Squares};
use crate::wimp::layout::{Arrange, Element, drawn};
use crate::wimp::{Action, ControlId, Key, Keystroke};

const FRAME: Duration = Duration::from_millis(16);
/// What a French keyboard's top row gives without Shift, so that a move needs no chord.
const AZERTY_DIGITS: [&str; 8] = ["&", "éÉ", "\"", "'", "(", "-", "èÈ", "_"];

/// A key for a board other than the game's: a character, or `None` for Backspace.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BoardKey(Option<char>);

impl BoardKey {
    /// Takes every letter but the desktop's own, so that none falls through to a game behind.
    pub fn of(stroke: Keystroke) -> Option<BoardKey> {
        let key = match stroke.key {
            Key::Backspace => BoardKey(None),
            Key::Char(symbol) if !stroke.modifiers.ctrl => BoardKey(Some(symbol)),
            _ => return None,
        };
        (!matches!(key.intent(), Some(Intent::Choose(_) | Intent::ListKeys))).then_some(key)
    }

    fn intent(self) -> Option<&'static Intent> {
        Some(&CommandEntry::for_symbol(self.0?)?.intent)
    }
}

/// What a key leaves for the board's owner to do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pressed {
    Typed(Square),
    /// Take the focus to this square, or else to whatever is worth doing instead.
    Step(Option<Square>),
    Ask(Query),
    Nothing,
}

/// The position is its owner's.
#[derive(Clone, Debug)]
pub struct Board {
    cursor: Square,
    entry: SquareEntry,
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
    /// Shows `position`, as large as its room. A click or Return on a square does the action that `play` makes.
    pub fn element<'a, A: Into<Action>>(
        &self,
        position: Position,
        marks: Marks<'a>,
        play: impl Fn(Square) -> A + 'a,
    ) -> Element<'a> {
        let &Board { entry, flip, now, .. } = self;
        let turned = move |square| flip.map_or(1.0, |flip| flip.progress(square, now));
        let board = drawn(move |room, style| {
            Grid::new(room, marks.is_whites_view, style)
                .control(&position, &marks, entry, turned, |square| play(square).into())
        });
        board.at_least(side(SMALLEST_PITCH), 0).wide(side(USUAL_PITCH)).kept_clear()
    }

    /// The last square to have had the focus.
    pub fn cursor(&self) -> Square {
        self.cursor
    }

    pub fn put_cursor(&mut self, square: Square) {
        self.cursor = square;
    }

    pub fn follow_focus(&mut self, focus: Option<ControlId>) {
        self.cursor = focus.and_then(square_of).unwrap_or(self.cursor);
    }

    /// What has been typed of a square's name.
    pub fn entry(&self) -> SquareEntry {
        self.entry
    }

    /// Forgets a half-typed square, and tells whether there was one.
    pub fn rub_out(&mut self) -> bool {
        self.entry.cancel()
    }

    /// Takes a character of a square's name, and gives the square once it is whole.
    pub fn type_symbol(&mut self, symbol: char) -> Option<Square> {
        let digit = AZERTY_DIGITS.iter().zip('1'..).find(|(keys, _)| keys.contains(symbol));
        match self.entry.push(digit.map_or(symbol, |(_, digit)| digit)) {
            Typed::Whole(square) => Some(square),
            Typed::Half | Typed::Other => None,
        }
    }

    /// What a command asks about the board, if anything. A row or column is the one half typed, or else the cursor's.
    pub fn take_query(&mut self, intent: &Intent) -> Option<Query> {
        let query = match *intent {
            Intent::SayRow => Query::Row(self.entry.row().unwrap_or(self.cursor.row())),
            Intent::SayColumn => Query::Column(self.entry.column().unwrap_or(self.cursor.column())),
            Intent::Survey(survey) => Query::Survey(survey, self.cursor),
            Intent::Apply(Command::Ask(query)) => query,
            _ => return None,
        };
        self.rub_out();
        Some(query)
    }

    pub fn press(&mut self, key: BoardKey, position: &Position) -> Pressed {
        let pressed = match (key.0, key.intent()) {
            (_, Some(Intent::NextLegalMove)) => {
                Pressed::Step(position.legal_squares().next_after(Some(self.cursor)))
            }
            (_, Some(intent)) if let Some(query) = self.take_query(intent) => Pressed::Ask(query),
            (Some(symbol), _) => return self.type_symbol(symbol).map_or(Pressed::Nothing, Pressed::Typed),
            (None, _) => Pressed::Nothing,
        };
        self.rub_out();
        pressed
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
