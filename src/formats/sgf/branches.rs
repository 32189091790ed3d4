//! The variations of an SGF tree. The first is the game, and the end of each other is a side line.

use crate::formats::replay::Replay;
use crate::formats::{MAX_SIDE_LINES, Problem, ReadError};
use crate::rules::Game;

/// `None` stands for a line that has no move yet, whose start may still be set up.
type Line = Option<Replay>;

#[derive(Default)]
pub struct Branches {
    pub current: Line,
    /// The line as it stood at each bracket that is still open.
    forks: Vec<Line>,
    /// The first variation, once it has ended.
    main: Option<Line>,
    is_leaf: bool,
    side_lines: Vec<Game>,
    /// Why the first side line that was left out was.
    fault: Option<ReadError>,
}

impl Branches {
    pub fn is_on_main_line(&self) -> bool {
        self.main.is_none()
    }

    pub fn open(&mut self) {
        self.forks.push(self.current.clone());
        self.is_leaf = true;
    }

    pub fn close(&mut self) {
        let ended = std::mem::replace(&mut self.current, self.forks.pop().flatten());
        let was_leaf = std::mem::take(&mut self.is_leaf);
        if self.is_on_main_line() {
            self.main = Some(ended);
        } else if was_leaf && let Some(line) = ended {
            match line.finish() {
                Ok(line) if self.side_lines.len() < MAX_SIDE_LINES => self.side_lines.push(line),
                Ok(_) => self.leave_out(Problem::TooManySideLines.into()),
                Err(fault) => self.leave_out(fault),
            }
        }
    }

    fn leave_out(&mut self, fault: ReadError) {
        self.fault.get_or_insert(fault);
    }

    pub fn take_main_line(&mut self) -> Line {
        self.main.take().unwrap_or_else(|| self.current.take())
    }

    /// The lines that leave `game`, as many as there is `room` for, and why any other is not among them.
    pub fn side_lines(mut self, game: &Game, room: usize) -> (Vec<Game>, Option<ReadError>) {
        if self.side_lines.iter().any(|line| line.start() != game.start()) {
            self.leave_out(Problem::TurnOf(game.start().mover()).into());
        }
        self.side_lines
            .retain(|line| line.start() == game.start() && !game.moves().starts_with(line.moves()));
        if self.side_lines.len() > room {
            self.leave_out(Problem::TooManySideLines.into());
            self.side_lines.truncate(room);
            self.side_lines.shrink_to_fit();
        }
        (self.side_lines, self.fault)
    }
}
