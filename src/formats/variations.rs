//! A game's side lines and comments, as SGF and PGN nest them in brackets.

use std::collections::BTreeSet;
use std::ops::Bound;

use super::record::Comments;
use super::replay::Replay;
use super::text::one_line;
use super::{Collection, MAX_COMMENTS, MAX_SIDE_LINES, Note, Problem, ReadError, Record};
use crate::rules::{Game, Move};

/// `None` stands for a line that has no move yet, whose start may still be set up.
type Line = Option<Replay>;

/// The lines of one game, so far.
#[derive(Default)]
pub struct Variations {
    current: Line,
    /// The line as it stood at each bracket that is still open.
    forks: Vec<Line>,
    /// SGF's first variation, once it has ended.
    main: Option<Line>,
    is_leaf: bool,
    side_lines: Vec<Game>,
    comments: Comments,
    /// Why the first side line that was left out was.
    fault: Option<ReadError>,
}

impl Variations {
    /// The line that the next move goes on.
    pub fn current(&mut self) -> &mut Line {
        &mut self.current
    }

    pub fn is_on_main_line(&self) -> bool {
        self.main.is_none()
    }

    /// SGF's bracket: one of the ways to go on. The first is the game.
    pub fn open(&mut self) {
        self.forks.push(self.current.clone());
        self.is_leaf = true;
    }

    pub fn close(&mut self) {
        let ended = std::mem::replace(&mut self.current, self.forks.pop().flatten());
        let was_leaf = std::mem::take(&mut self.is_leaf);
        if self.is_on_main_line() {
            self.main = Some(ended);
        } else if was_leaf {
            self.keep(ended);
        }
    }

    /// PGN's bracket: a line in place of the last move.
    pub fn open_instead(&mut self) {
        self.open();
        self.current.iter_mut().for_each(Replay::take_back);
    }

    pub fn close_instead(&mut self) {
        let ended = std::mem::replace(&mut self.current, self.forks.pop().flatten());
        self.keep(ended);
    }

    fn keep(&mut self, ended: Line) {
        match ended.map(Replay::finish) {
            Some(Ok(line)) if self.side_lines.len() < MAX_SIDE_LINES => self.side_lines.push(line),
            Some(Ok(_)) => self.leave_out(Problem::TooManySideLines.into()),
            Some(Err(fault)) => self.leave_out(fault),
            None => {}
        }
    }

    fn leave_out(&mut self, fault: ReadError) {
        self.fault.get_or_insert(fault);
    }

    /// Adds to the comment on the last move. One past the limit is kept, to show that it was passed.
    pub fn comment(&mut self, text: &str) {
        let moves = self.current.as_ref().map_or(Some(&[][..]), Replay::moves);
        if let Some((moves, text)) = moves.zip(one_line(text))
            && self.comments.len() <= MAX_COMMENTS
        {
            let comment = self.comments.entry(moves.into()).or_default();
            if comment.is_empty() {
                *comment = text;
            } else if *comment != text {
                comment.extend([" ", &text]);
            }
        }
    }

    pub fn take_main_line(&mut self) -> Line {
        self.main.take().unwrap_or_else(|| self.current.take())
    }

    /// `game` with as many side lines and comments as `games` has room for. Any other is noted there.
    pub fn around(mut self, game: Game, games: &mut Collection) -> Record {
        let (number, start) = (games.len() + 1, *game.start());
        if self.side_lines.iter().any(|line| *line.start() != start) {
            self.leave_out(Problem::TurnOf(start.mover()).into());
        }
        self.side_lines.retain(|line| *line.start() == start && !game.moves().starts_with(line.moves()));
        if self.side_lines.len() > games.room_for_side_lines() {
            self.leave_out(Problem::TooManySideLines.into());
            self.side_lines.truncate(games.room_for_side_lines());
            self.side_lines.shrink_to_fit();
        }
        if let Some(fault) = self.fault {
            games.note(Note::SideLineLeftOut { game: number, fault });
            // Its comments go with it.
            let lines: BTreeSet<&[Move]> = self.side_lines.iter().chain([&game]).map(Game::moves).collect();
            self.comments.retain(|moves, _| {
                let mut from_here = lines.range::<[Move], _>((Bound::Included(&moves[..]), Bound::Unbounded));
                from_here.next().is_some_and(|line| line.starts_with(moves))
            });
        }
        if self.comments.len() > games.room_for_comments() {
            games.note(Note::CommentsLeftOut { game: number });
            self.comments.clear();
        }
        Record { game, side_lines: self.side_lines, comments: self.comments, ..Record::default() }
    }
}

/// The `lines` that go on after `ply` moves, gathered by their next move, in order.
pub fn forks<'a>(lines: &[&'a [Move]], ply: usize) -> Vec<Vec<&'a [Move]>> {
    let mut forks: Vec<Vec<&[Move]>> = Vec::new();
    for &line in lines.iter().filter(|line| line.len() > ply) {
        match forks.iter_mut().find(|fork| fork[0][ply] == line[ply]) {
            Some(fork) => fork.push(line),
            None => forks.push(vec![line]),
        }
    }
    forks
}
