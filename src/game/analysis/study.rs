//! What is known of one position.

use std::cmp::Reverse;

use super::request::SearchRequest;
use crate::engine::{Line, Reach, Score};
use crate::rules::{Move, Position, Symmetry};

const WIPE_OUT: Score = Score(6400);

#[derive(Clone, Debug)]
pub(super) struct Study {
    position: Position,
    /// One for each legal move, best first, after the first pass. A finished game has the empty line.
    lines: Vec<Line>,
    /// How far the search for the best move has looked.
    reach: Reach,
    /// A search to the end found nothing better than the first line.
    solved: bool,
}

impl Study {
    pub fn new(position: Position) -> Study {
        let lines = position.is_over().then(|| Line::ended(&position)).into_iter().collect();
        Study { position, lines, reach: Reach::GLANCE, solved: false }
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn lines(&self) -> &[Line] {
        &self.lines
    }

    pub fn depth(&self) -> u8 {
        self.reach.depth
    }

    /// The best line, which is exact only if no other move could turn out better.
    pub fn best(&self) -> Option<Line> {
        Some(Line { exact: self.is_proved(), ..self.lines.first()?.clone() })
    }

    pub fn is_proved(&self) -> bool {
        let is_unbeatable = |best: &Line| self.solved || best.score == WIPE_OUT || self.is_all_exact();
        self.lines.first().is_some_and(|best| best.exact && is_unbeatable(best))
    }

    pub fn is_all_exact(&self) -> bool {
        self.lines.iter().all(|line| line.exact)
    }

    pub fn line_of(&self, played: Move) -> Option<&Line> {
        self.lines.iter().find(|line| line.first() == played)
    }

    pub fn learn(&mut self, request: &SearchRequest, found: Vec<Line>) {
        let Some((best, ceiling, exact)) = found.first().map(|line| (line.first(), line.score, line.exact))
        else {
            return;
        };
        // A shallower search is ignored. One comes when a side line reaches a position of the game.
        if request.reach().depth < self.reach.depth {
            return;
        }
        self.reach = request.reach();
        self.solved |= exact && request.left_out().is_none();
        // The deeper search has looked at the other moves too, and found them no better.
        let was_searched = |line: &&mut Line| !line.exact && request.left_out() != Some(line.first());
        self.lines.iter_mut().filter(was_searched).for_each(|line| line.score = line.score.min(ceiling));
        found.into_iter().for_each(|line| self.replace(line));
        self.sort(best);
    }

    /// Gives a move the value of the position that it led to, which is the better known. Without this the
    /// graph could swing with no move to blame.
    pub fn carry_back(&mut self, played: Move, next: &Line) {
        let Some(best) = self.lines.first() else { return };
        let mut line = next.preceded_by(played);
        if self.solved && !line.exact {
            line.score = line.score.min(best.score);
        }
        self.replace(line);
        self.sort(played);
    }

    /// Stores a line and its mirror images, so that equivalent moves such as the first four get one value.
    fn replace(&mut self, line: Line) {
        let position = self.position;
        for symmetry in
            Symmetry::ALL.into_iter().rev().filter(|symmetry| symmetry.position(&position) == position)
        {
            let image = |&played| symmetry.played(played);
            self.replace_one(Line { moves: line.moves.iter().map(image).collect(), ..line });
        }
    }

    /// Stores a line, unless the old one is exact and this is an estimate or is shorter.
    fn replace_one(&mut self, line: Line) {
        match self.lines.iter_mut().find(|old| old.first() == line.first()) {
            Some(old) if old.exact && (!line.exact || line.moves.len() < old.moves.len()) => {}
            Some(old) => *old = line,
            None => self.lines.push(line),
        }
    }

    fn sort(&mut self, preferred: Move) {
        self.lines.sort_by_key(|line| Reverse((line.score, line.exact, line.first() == preferred)));
    }
}
