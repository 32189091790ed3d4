//! Values and best lines for hints and reviews. Its table outlives each search, so a game that is
//! worked through backwards reuses what was learned from the later moves.

use std::cmp::Reverse;
use std::num::NonZeroUsize;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use web_time::Instant;

use super::board::Board;
use super::eval::{COUNTER, FEWEST_EMPTIES, Network, Score};
use super::kernel::Vectors;
use super::search::{Cancel, Limits, RootMove, Search, Wanted, available_threads};
use crate::rules::{Move, Position};

/// An estimated line stops here: its later moves would be little better than guesses.
const ESTIMATED_LINE: usize = 8;
/// No move of a line is chosen by a search shallower than this.
const LEAST_LINE_DEPTH: u8 = 4;
/// The centre can be filled in 24 ways, and each gets a search this deep.
const CENTRE_DEPTH: u8 = 6;
/// Smaller searches are over before a second thread has started.
const SHARED: Reach = Reach { depth: 13, exact_empties: 19, milliseconds: None };

/// How far a search looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reach {
    pub depth: u8,
    /// With this many empty squares or fewer, it goes on to perfect play.
    pub exact_empties: u8,
    /// When the time is up it gives what it has, as an estimate.
    pub milliseconds: Option<u16>,
}

impl Reach {
    /// A review's first pass, which takes a few milliseconds a position.
    pub const GLANCE: Reach = Reach { depth: 10, exact_empties: 17, milliseconds: None };
    /// What a review deepens to by itself.
    pub const REVIEW: Reach = Reach { depth: 16, exact_empties: 24, milliseconds: None };

    /// Each step takes several times as long as the last.
    pub fn deeper(self) -> Reach {
        Reach { depth: (self.depth + 2).min(60), exact_empties: (self.exact_empties + 2).min(60), ..self }
    }

    pub fn solves(self, position: &Position) -> bool {
        position.empty_squares().len() <= self.exact_empties.max(self.depth.saturating_add(FEWEST_EMPTIES))
    }

    fn table_bytes(self, position: &Position) -> usize {
        match (self.solves(position), position.empty_squares().len(), self.depth) {
            (true, 25.., _) | (false, _, 19..) => 128 << 20,
            (true, 19.., _) | (false, _, 13..) => 16 << 20,
            _ => 2 << 20,
        }
    }
}

/// A move, the best play that follows it as far as that is known, and what it is worth to the mover.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Line {
    /// Missed turns are included.
    pub moves: Vec<Move>,
    pub score: Score,
    /// Whether the score is that of perfect play.
    pub exact: bool,
}

impl Line {
    pub fn first(&self) -> Move {
        self.moves.first().copied().unwrap_or(Move::Pass)
    }

    /// The line of no moves, in a game that is over.
    pub fn ended(position: &Position) -> Line {
        let score = Score((COUNTER * position.final_lead(position.mover())) as i16);
        Line { moves: Vec::new(), score, exact: true }
    }

    /// The same line from one turn earlier, and so from the other side.
    pub fn preceded_by(&self, played: Move) -> Line {
        Line { moves: [&[played], &self.moves[..]].concat(), score: Score(-self.score.0), exact: self.exact }
    }
}

/// The legal moves, or else the missed turn, or nothing once the game is over.
pub fn options(position: &Position) -> Vec<Move> {
    let squares = position.legal_squares().iter().map(Move::Place);
    squares.chain(position.must_pass().then_some(Move::Pass)).collect()
}

/// Every method gives `None` on `cancel`, or if there is no legal move to look at.
#[derive(Debug)]
pub struct Analyst {
    search: Option<Search>,
    threads: NonZeroUsize,
}

impl Default for Analyst {
    fn default() -> Analyst {
        Analyst::new(available_threads())
    }
}

impl Analyst {
    pub fn new(threads: NonZeroUsize) -> Analyst {
        Analyst { search: None, threads }
    }

    /// The best of the moves that `is_wanted`, with its line.
    pub fn best_line(
        &mut self,
        position: &Position,
        is_wanted: impl Fn(Move) -> bool,
        reach: Reach,
        cancel: &Cancel,
    ) -> Option<Line> {
        let moves: Vec<Move> = options(position).into_iter().filter(|&played| is_wanted(played)).collect();
        let best = self.rank(position, &moves, Wanted::BestMove, reach, cancel)?.into_iter().next()?;
        self.extend(position, best, reach, cancel)
    }

    /// Every move's value, best first. Only the best has more than one move in its line.
    pub fn every_line(&mut self, position: &Position, reach: Reach, cancel: &Cancel) -> Option<Vec<Line>> {
        let mut lines = self.rank(position, &options(position), Wanted::EveryScore, reach, cancel)?;
        lines[0] = self.extend(position, lines[0].clone(), reach, cancel)?;
        Some(lines)
    }

    /// Follows the best replies. The table holds most of them, so these searches cost little.
    fn extend(&mut self, start: &Position, mut line: Line, reach: Reach, cancel: &Cancel) -> Option<Line> {
        let mut position = start.play(line.first()).ok()?;
        let mut reach = Reach { exact_empties: if line.exact { 64 } else { 0 }, milliseconds: None, ..reach };
        while !position.is_over() && (line.exact || line.moves.len() < ESTIMATED_LINE) {
            reach.depth = reach.depth.min(SHARED.depth).saturating_sub(1).max(LEAST_LINE_DEPTH);
            let reply = match options(&position)[..] {
                [forced] => forced,
                ref moves => self.rank(&position, moves, Wanted::BestMove, reach, cancel)?[0].first(),
            };
            position = position.play(reply).ok()?;
            line.moves.push(reply);
        }
        Some(line)
    }

    /// A line of one move for each of `moves`, best first, and never none.
    fn rank(
        &mut self,
        position: &Position,
        moves: &[Move],
        wanted: Wanted,
        reach: Reach,
        cancel: &Cancel,
    ) -> Option<Vec<Line>> {
        if moves.is_empty() || cancel.is_cancelled() {
            return None;
        } else if position.is_filling_centre() {
            return self.rank_centre(position, moves, cancel);
        }
        let (board, bytes, solves) =
            (Board::from(position), reach.table_bytes(position), reach.solves(position));
        let is_large =
            if solves { board.empties() >= SHARED.exact_empties.into() } else { reach.depth >= SHARED.depth };
        let limits = Limits {
            wanted,
            deadline: reach.milliseconds.map(|time| Instant::now() + Duration::from_millis(time.into())),
            threads: if is_large { self.threads } else { NonZeroUsize::MIN },
            ..Limits::fixed(reach.depth.clamp(1, 64), if solves { 64 } else { 0 })
        };
        let roots: Vec<_> =
            RootMove::all(board).into_iter().filter(|root| moves.contains(&root.played())).collect();
        self.search.take_if(|search| search.table_bytes() < bytes);
        let search = self.search.get_or_insert_with(|| Search::new(Vectors::default(), bytes));
        let found = search.run(Network::standard()?, board, &roots, &limits, cancel);
        let line =
            |root: &RootMove| Line { moves: vec![root.played()], score: root.value(), exact: found.exact };
        (!cancel.is_cancelled()).then(|| found.root_moves.iter().map(line).collect())
    }

    /// The search knows nothing of a free opening, so this fills the centre in every way first.
    fn rank_centre(&mut self, position: &Position, moves: &[Move], cancel: &Cancel) -> Option<Vec<Line>> {
        let reach = Reach { depth: CENTRE_DEPTH, exact_empties: 0, milliseconds: None };
        let mut lines = Vec::new();
        for &played in moves {
            let next = position.play(played).ok()?;
            let reply = match next.is_over() {
                true => Line::ended(&next).score,
                false => self.rank(&next, &options(&next), Wanted::BestMove, reach, cancel)?[0].score,
            };
            lines.push(Line { moves: vec![played], score: Score(-reply.0), exact: false });
        }
        lines.sort_by_key(|line| Reverse(line.score));
        Some(lines)
    }
}
