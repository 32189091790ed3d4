//! The order in which a game's positions are searched: a glance at each, then deeper from the end.

use super::inquiry::{Inquiry, Scope};
use super::study::Study;
use crate::engine::{Analyst, Cancel, Line, Reach, Score};
use crate::rules::{Game, IllegalMove, Move, Position, Side};

/// With this few empty squares, the exact value of every move comes before the rest of the deepening.
const QUICK_TO_SOLVE: u8 = 20;

/// A game, and what the engine has found out about it so far.
///
/// A ply is a number of turns from the start, missed turns included: it names a position.
#[derive(Clone, Debug)]
pub struct Analysis {
    game: Game,
    /// One for each ply.
    pub(super) studies: Vec<Study>,
    goal: Reach,
    /// This many turns at the start were chosen by nobody.
    pub(super) given: usize,
    /// The hints that were shown, which no mere estimate may then condemn.
    pub(super) hints: Vec<(Position, Move)>,
}

/// Who is ahead in a position, with best play from there on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lead {
    /// Black's final lead, which is negative if White is ahead.
    pub black: Score,
    pub exact: bool,
}

/// How far an analysis has got with its `total` positions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    pub valued: usize,
    pub deepened: usize,
    pub total: usize,
}

impl Analysis {
    pub fn new(game: &Game) -> Analysis {
        let positions = [*game.start()].into_iter().chain(game.turns().map(|turn| turn.after));
        let studies = positions.map(Study::new).collect();
        Analysis { game: game.clone(), studies, goal: Reach::REVIEW, given: 0, hints: Vec::new() }
    }

    /// Lays no blame on the first `given` turns, nor on taking one of the `hints` unless it is proved wrong.
    pub fn excusing(self, given: usize, hints: Vec<(Position, Move)>) -> Analysis {
        Analysis { given, hints, ..self }
    }

    /// Stops short of the usual depth, or goes beyond it.
    #[cfg(feature = "internals")]
    pub fn reaching(self, goal: Reach) -> Analysis {
        Analysis { goal, ..self }
    }

    /// The game as far as `ply`, with what is known of it, for [`play`](Analysis::play) to go on from.
    pub fn up_to(&self, ply: usize) -> Analysis {
        let mut branch = self.clone();
        while branch.last_ply() > ply && branch.game.undo().is_some() {
            branch.studies.pop();
        }
        branch.given = self.given.min(ply);
        branch
    }

    pub fn play(&mut self, chosen: Move) -> Result<(), IllegalMove> {
        self.studies.push(Study::new(self.game.play(chosen)?.after));
        self.carry_back();
        Ok(())
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn last_ply(&self) -> usize {
        self.studies.len() - 1
    }

    fn study(&self, ply: usize) -> &Study {
        &self.studies[ply.min(self.last_ply())]
    }

    pub fn position(&self, ply: usize) -> &Position {
        &self.study(ply).position
    }

    /// Each legal move's line, best first, once known.
    pub fn lines(&self, ply: usize) -> &[Line] {
        let study = self.study(ply);
        if study.position.is_over() { &[] } else { &study.lines }
    }

    pub fn best_line(&self, ply: usize) -> Option<Line> {
        self.study(ply).best()
    }

    pub fn lead(&self, ply: usize) -> Option<Lead> {
        let study = self.study(ply);
        let score = study.lines.first()?.score;
        let black = if study.position.mover() == Side::Black { score } else { Score(-score.0) };
        Some(Lead { black, exact: study.is_proved() })
    }

    pub fn goal(&self) -> Reach {
        self.goal
    }

    pub fn look_deeper(&mut self) {
        self.goal = self.goal.deeper();
    }

    pub fn progress(&self) -> Progress {
        let valued = (0..self.studies.len()).filter(|&ply| self.glance(ply).is_none());
        Progress {
            valued: valued.clone().count(),
            deepened: valued.filter(|&ply| self.deepening(ply).is_none()).count(),
            total: self.studies.len(),
        }
    }

    pub fn is_complete(&self) -> bool {
        self.progress().deepened == self.studies.len()
    }

    /// What to ask the engine next, for somebody who is looking at the ply `on_show`, if anybody is.
    pub fn next_inquiry(&self, on_show: Option<usize>) -> Option<Inquiry> {
        let backwards = || (0..self.studies.len()).rev();
        let every_value = on_show.and_then(|ply| self.exact_values(ply));
        (on_show.into_iter().chain(backwards()).find_map(|ply| self.glance(ply)))
            .or(every_value.filter(|inquiry| inquiry.position.empty_squares().len() <= QUICK_TO_SOLVE))
            .or_else(|| backwards().find_map(|ply| self.deepening(ply)))
            .or(every_value)
    }

    /// What to ask next about one position alone.
    pub fn inquiry_about(&self, ply: usize) -> Option<Inquiry> {
        self.glance(ply).or_else(|| self.deepening(ply)).or_else(|| self.exact_values(ply))
    }

    /// Answers every inquiry here and now.
    pub fn complete(&mut self, analyst: &mut Analyst) {
        while let Some(inquiry) = self.next_inquiry(None)
            && let Some(lines) = inquiry.answer(analyst, &Cancel::default())
        {
            self.learn(&inquiry, lines);
        }
    }

    pub fn learn(&mut self, inquiry: &Inquiry, found: Vec<Line>) {
        if let Some(study) = self.studies.iter_mut().find(|study| study.position == inquiry.position) {
            study.learn(inquiry, found);
            self.carry_back();
        }
    }

    /// The first question about a position, unless it has its values.
    pub fn glance(&self, ply: usize) -> Option<Inquiry> {
        let study = self.study(ply);
        study.lines.is_empty().then(|| Inquiry::every_move(study.position, Reach::GLANCE))
    }

    fn deepening(&self, ply: usize) -> Option<Inquiry> {
        let study = self.study(ply);
        if study.is_proved() || study.reach.depth >= self.goal.depth {
            return None;
        }
        let scope = match self.game.moves().get(ply) {
            // The move that was played has a better estimate already, from the position after it.
            Some(_) if study.lines.len() == 1 => return None,
            Some(&played) if !self.goal.solves(&study.position) => Scope::BestExcept(played),
            _ => Scope::Best,
        };
        Some(Inquiry { position: study.position, scope, reach: self.goal })
    }

    fn exact_values(&self, ply: usize) -> Option<Inquiry> {
        let study = self.study(ply);
        let is_wanted = self.goal.solves(&study.position) && !study.is_all_exact();
        is_wanted.then(|| Inquiry::every_move(study.position, self.goal))
    }

    fn carry_back(&mut self) {
        for (ply, &played) in self.game.moves().iter().enumerate().rev() {
            if let Some(next) = self.studies[ply + 1].best() {
                self.studies[ply].carry_back(played, &next);
            }
        }
    }
}
