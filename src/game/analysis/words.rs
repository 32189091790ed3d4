//! Values, lines and reasons in words.

use std::fmt::Display;

use super::reason::AT_ONCE;
use super::{Advice, Comparison, Edge, Reason};
use crate::engine::{Line, Score};
use crate::messages::{Language, Token};
use crate::rules::{Move, Side, Squares};

/// More moves than this cannot be followed by ear.
const MOVES_TOLD: usize = 6;

/// A score to the nearest counter.
pub fn counters(score: Score) -> i32 {
    (f32::from(score.0) / 100.0).round() as i32
}

/// As `+4`, `0` or `-12`.
pub fn signed_counters(score: Score) -> String {
    match counters(score) {
        0 => "0".into(),
        rounded => format!("{rounded:+}"),
    }
}

/// The first few moves of a line.
pub fn moves_in_words(moves: &[Move], language: Language) -> String {
    let word = |played: &Move| match played {
        Move::Place(square) => square.to_string(),
        Move::Pass => language.text(Token::ReasonPass).into(),
    };
    moves.iter().take(MOVES_TOLD).map(word).collect::<Vec<_>>().join(" ")
}

fn squares_in_words(squares: Squares) -> String {
    squares.iter().map(|square| square.to_string()).collect::<Vec<_>>().join(" ")
}

fn side_name(side: Side, language: Language) -> &'static str {
    language.text(if side == Side::Black { Token::ValueBlack } else { Token::ValueWhite })
}

impl Comparison {
    /// What is wrong with the move that was played. Where no reason is found, its line.
    pub fn why_not(&self, language: Language) -> String {
        match self.reason() {
            Some(reason) => self.tell(reason, wording(reason).0, language),
            None if self.played.moves.len() > 1 => {
                let [played, best] =
                    [&self.played, &self.best].map(|line| moves_in_words(&line.moves, language));
                language.fill(Token::ReasonLines, &[&played, &best])
            }
            None => self.best.in_words(language),
        }
    }

    fn tell(&self, reason: Reason, token: Token, language: Language) -> String {
        let mover = self.position.mover();
        let [own, other] = [mover, mover.opponent()].map(|side| side_name(side, language));
        let (played, best, details) = (self.played.first(), self.best.first(), details(reason, language));
        let mut parameters: Vec<&dyn Display> = vec![&own, &other, &played, &best];
        parameters.extend(details.iter().map(|detail| detail as &dyn Display));
        // The frontier is counted on the board. The other facts rest on the replies being the best.
        let is_certain = self.is_exact() || matches!(reason, Reason::OpensFrontier { .. });
        let certainty = if is_certain { Token::ReasonProved } else { Token::ReasonLikely };
        language.fill(certainty, &[&language.fill(token, &parameters)])
    }
}

impl Line {
    pub fn in_words(&self, language: Language) -> String {
        let token = if self.exact { Token::ReasonBestLine } else { Token::ReasonLikelyLine };
        language.fill(token, &[&moves_in_words(&self.moves, language)])
    }
}

impl Advice {
    /// What the hint is worth, and what is good about it. Where no reason is found, its line.
    pub fn why(&self, language: Language) -> String {
        let Comparison { position, best, .. } = &self.comparison;
        let (mover, margin) = (side_name(position.mover(), language), counters(best.score));
        let worth = match (margin.signum(), best.exact) {
            (1, true) => Token::AdviceWins,
            (0, true) => Token::AdviceDraws,
            (_, true) => Token::AdviceLoses,
            (1, false) => Token::AdviceAhead,
            (0, false) => Token::AdviceLevel,
            (_, false) => Token::AdviceBehind,
        };
        let reason = match self.comparison.reason() {
            Some(reason) => self.comparison.tell(reason, wording(reason).1, language),
            None if position.legal_squares().len() == 1 => language.text(Token::AdviceOnlyMove).into(),
            None => best.in_words(language),
        };
        format!("{reason} {}", language.fill(worth, &[&mover, &margin.abs()]))
    }
}

/// How a reason is told against the worse move, and in favour of the better.
fn wording(reason: Reason) -> (Token, Token) {
    match reason {
        Reason::AllowsWipeOut { .. } => (Token::ReasonWipedOut, Token::AdviceWipedOut),
        Reason::MissesWipeOut { .. } => (Token::ReasonWipeOut, Token::AdviceWipeOut),
        Reason::GivesUpCorner(_) => (Token::ReasonCornerLost, Token::AdviceCornerLost),
        Reason::MissesCorner(_) => (Token::ReasonCorner, Token::AdviceCorner),
        Reason::LetsWedgeIn { .. } => (Token::ReasonWedge, Token::AdviceWedge),
        Reason::RunsOutOfMoves { .. } => (Token::ReasonNoMove, Token::AdviceNoMove),
        Reason::LosesMobility { turns: AT_ONCE, .. } => (Token::ReasonMobility, Token::AdviceMobility),
        Reason::LosesMobility { .. } => (Token::ReasonMobilityLater, Token::AdviceMobilityLater),
        Reason::OpensFrontier { .. } => (Token::ReasonFrontier, Token::AdviceFrontier),
        Reason::HandsOverLastMove { .. } => (Token::ReasonLastMove, Token::AdviceLastMove),
        Reason::LosesEdge { .. } => (Token::ReasonEdge, Token::AdviceEdge),
    }
}

/// The parameters from `%4` on.
fn details(reason: Reason, language: Language) -> Vec<String> {
    match reason {
        Reason::AllowsWipeOut { last: square }
        | Reason::MissesWipeOut { last: square }
        | Reason::GivesUpCorner(square)
        | Reason::MissesCorner(square)
        | Reason::RunsOutOfMoves { after: square } => vec![square.to_string()],
        Reason::LetsWedgeIn { square, between } => {
            [square].into_iter().chain(between.iter()).map(|square| square.to_string()).collect()
        }
        Reason::LosesMobility { turns, worse, better, .. } => {
            [worse.own, worse.other, better.own, better.other, turns as u8]
                .map(|count| count.to_string())
                .into()
        }
        Reason::OpensFrontier { worse, better, .. } => vec![worse.to_string(), better.to_string()],
        Reason::HandsOverLastMove { region, .. } => vec![squares_in_words(region)],
        Reason::LosesEdge { edge, worse, better } => {
            let name = language.text(match edge {
                Edge::Top => Token::ReasonEdgeTop,
                Edge::Bottom => Token::ReasonEdgeBottom,
                Edge::Left => Token::ReasonEdgeLeft,
                Edge::Right => Token::ReasonEdgeRight,
            });
            vec![name.into(), worse.to_string(), better.to_string()]
        }
    }
}
