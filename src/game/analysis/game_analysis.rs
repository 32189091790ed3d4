//! The analysis of a whole game. It glances at each position, then searches deeper from the end backwards.

use super::comparison::Comparison;
use super::request::SearchRequest;
use super::reviewed_move::{Origin, ReviewedMove};
use super::study::Study;
use crate::engine::{Analyst, Cancel, Line, Reach, Score};
use crate::rules::{Game, IllegalMove, Move, Position, Side};

/// With this few empty squares, the exact value of every move comes before the rest of the deepening.
const QUICK_TO_SOLVE: u8 = 20;
/// The median of a player's total loss in a tournament game. `docs/review.md` says how it was measured.
pub const TOURNAMENT_LOSS: Score = Score(4700);
const KEY_MOVES: usize = 3;
/// An estimated lead smaller than this is no lead.
const LEVEL: Score = Score(200);

/// A game, and what the engine has found out about it so far.
///
/// A ply is a number of turns from the start, missed turns included: it names a position.
#[derive(Clone, Debug)]
pub struct Analysis {
    game: Game,
    /// One for each ply.
    studies: Vec<Study>,
    goal: Reach,
    /// This many turns at the start were chosen by nobody.
    given: usize,
    /// The hints that were shown. One that was played is blamed only if it is proved wrong.
    hints: Vec<(Position, Move)>,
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

/// What a player's moves gave away, added up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TotalLoss {
    pub counters: i32,
    pub exact: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Conclusion {
    /// The loser's last move from a position that was not lost to one that was, or seems to be.
    LostAt(ReviewedMove),
    Costliest(ReviewedMove),
    /// Holds the side that ended behind, if either did.
    NoMistake(Option<Side>),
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

    /// How many of the first turns nobody chose.
    pub fn dealt_plies(&self) -> usize {
        self.given
    }

    /// Sets how far the deepening goes.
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
        self.study(ply).position()
    }

    /// Each legal move's line, best first, once known.
    pub fn lines(&self, ply: usize) -> &[Line] {
        let study = self.study(ply);
        if study.position().is_over() { &[] } else { study.lines() }
    }

    pub fn best_line(&self, ply: usize) -> Option<Line> {
        self.study(ply).best()
    }

    pub fn lead(&self, ply: usize) -> Option<Lead> {
        let study = self.study(ply);
        let score = study.lines().first()?.score;
        let black = if study.position().mover() == Side::Black { score } else { Score(-score.0) };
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
    pub fn next_request(&self, on_show: Option<usize>) -> Option<SearchRequest> {
        let backwards = || (0..self.studies.len()).rev();
        let every_value = on_show.and_then(|ply| self.exact_values(ply));
        (on_show.into_iter().chain(backwards()).find_map(|ply| self.glance(ply)))
            .or(every_value.filter(|request| request.position().empty_squares().len() <= QUICK_TO_SOLVE))
            .or_else(|| backwards().find_map(|ply| self.deepening(ply)))
            .or(every_value)
    }

    /// What to ask next about one position alone.
    pub fn request_about(&self, ply: usize) -> Option<SearchRequest> {
        self.glance(ply).or_else(|| self.deepening(ply)).or_else(|| self.exact_values(ply))
    }

    /// Answers every request here and now.
    pub fn complete(&mut self, analyst: &mut Analyst) {
        while let Some(request) = self.next_request(None)
            && let Some(lines) = request.answer(analyst, &Cancel::default())
        {
            self.learn(&request, lines);
        }
    }

    pub fn learn(&mut self, request: &SearchRequest, found: Vec<Line>) {
        if let Some(study) = self.studies.iter_mut().find(|study| study.position() == request.position()) {
            study.learn(request, found);
            self.carry_back();
        }
    }

    /// The first search of a position, unless it has been done.
    pub fn glance(&self, ply: usize) -> Option<SearchRequest> {
        let study = self.study(ply);
        study.lines().is_empty().then(|| SearchRequest::every_move(*study.position(), Reach::GLANCE))
    }

    fn deepening(&self, ply: usize) -> Option<SearchRequest> {
        let study = self.study(ply);
        if study.is_proved() || study.depth() >= self.goal.depth {
            return None;
        }
        match self.game.moves().get(ply) {
            // The move that was played has a better estimate already, from the position after it.
            Some(_) if study.lines().len() == 1 => None,
            Some(&played) if !self.goal.solves(study.position()) => {
                Some(SearchRequest::best_except(*study.position(), played, self.goal))
            }
            _ => Some(SearchRequest::best(*study.position(), self.goal)),
        }
    }

    fn exact_values(&self, ply: usize) -> Option<SearchRequest> {
        let study = self.study(ply);
        let is_wanted = self.goal.solves(study.position()) && !study.is_all_exact();
        is_wanted.then(|| SearchRequest::every_move(*study.position(), self.goal))
    }

    fn carry_back(&mut self) {
        for (ply, &played) in self.game.moves().iter().enumerate().rev() {
            if let Some(next) = self.studies[ply + 1].best() {
                self.studies[ply].carry_back(played, &next);
            }
        }
    }

    /// One for each turn.
    pub fn moves(&self) -> impl Iterator<Item = ReviewedMove> + '_ {
        let mut number = 0;
        self.game.moves().iter().zip(&self.studies).enumerate().map(move |(ply, (&played, study))| {
            number += usize::from(played != Move::Pass);
            let position = *study.position();
            let lines = study.best().zip(study.line_of(played).cloned());
            let origin = match self.hints.contains(&(position, played)) {
                _ if ply < self.given => Origin::Given,
                true => Origin::Hinted,
                false => Origin::Chosen,
            };
            let comparison = lines.map(|(best, played)| Comparison { position, best, played });
            ReviewedMove { ply: ply + 1, number, side: position.mover(), played, comparison, origin }
        })
    }

    /// The moves that have a grade.
    pub fn mistakes(&self) -> impl Iterator<Item = ReviewedMove> + '_ {
        self.moves().filter(|entry| entry.grade().is_some())
    }

    pub fn total_loss(&self, side: Side) -> TotalLoss {
        let own: Vec<ReviewedMove> = self.moves().filter(|entry| entry.side == side).collect();
        let blamed = || own.iter().filter_map(ReviewedMove::blame);
        let hundredths: i32 = blamed().map(|comparison| i32::from(comparison.loss().0)).sum();
        TotalLoss { counters: (hundredths + 50) / 100, exact: blamed().all(Comparison::is_exact) }
    }

    /// The mistakes that mattered most, with a person's before the computer's.
    pub fn key_moves(&self, is_person: impl Fn(Side) -> bool) -> Vec<ReviewedMove> {
        let decisive = match self.conclusion() {
            Conclusion::LostAt(entry) | Conclusion::Costliest(entry) => Some(entry.ply),
            Conclusion::NoMistake(_) => None,
        };
        let rank = |entry: &ReviewedMove| (is_person(entry.side), Some(entry.ply) == decisive);
        let mut mistakes: Vec<ReviewedMove> = self.mistakes().collect();
        mistakes.sort_by(|a, b| rank(b).cmp(&rank(a)).then(b.weight().total_cmp(&a.weight())));
        mistakes.truncate(KEY_MOVES);
        mistakes
    }

    pub fn conclusion(&self) -> Conclusion {
        if let Some(entry) = self.losing_move() {
            return Conclusion::LostAt(entry);
        }
        let behind = self.side_behind();
        let by_loser = self.mistakes().filter(|entry| behind.is_none_or(|side| side == entry.side));
        let costliest = by_loser.max_by_key(|entry| entry.mistake().map(Comparison::loss));
        costliest.map_or(Conclusion::NoMistake(behind), Conclusion::Costliest)
    }

    fn side_behind(&self) -> Option<Side> {
        let lead = self.lead(self.last_ply())?;
        let is_level = lead.black.0 == 0 || !lead.exact && lead.black.0.abs() < LEVEL.0;
        (!is_level).then_some(if lead.black.0 > 0 { Side::White } else { Side::Black })
    }

    /// Only the last move that went from level or better to behind can have lost the game.
    fn losing_move(&self) -> Option<ReviewedMove> {
        let loser =
            self.side_behind().filter(|_| self.lead(self.last_ply()).is_some_and(|lead| lead.exact))?;
        let had_a_chance =
            |entry: &ReviewedMove| entry.comparison.as_ref().is_some_and(|it| it.best.score.0 >= 0);
        let last_chance = self.moves().filter(|entry| entry.side == loser).filter(had_a_chance).last()?;
        last_chance.mistake().is_some_and(Comparison::loses_the_game).then_some(last_chance)
    }
}
