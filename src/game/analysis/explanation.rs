//! What is said of a mistake or a hint: the main point, and perhaps one more.

use super::candidate::Candidate;
use super::idea::Idea;
use super::pair::{About, OPENING_EMPTIES, Pair, Point, finders};
use super::reason::{Fact, Reason};
use crate::engine::Line;
use crate::messages::{Language, Token};
use crate::rules::{Move, Position, Squares};

/// Some reasons, with the main point first. It is empty if no honest reason was found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    position: Position,
    reasons: Vec<Reason>,
}

impl Explanation {
    /// What is wrong with the worse move and what the better one does, in order of importance.
    pub fn of_mistake(position: &Position, better: &Line, worse: &Line) -> Explanation {
        let lines = Candidate::new(position, better).zip(Candidate::new(position, worse));
        let points =
            lines.filter(|(better, worse)| better.square() != worse.square()).and_then(|(better, worse)| {
                let pair = Pair { better: &better, worse: &worse };
                let mut found = finders(position).filter_map(|(about, find)| Some((about, find(&pair)?)));
                let (subject, main) = found.next()?;
                // A sacrifice breaks the rules of thumb on purpose, so it is no use blaming the other move for one.
                let is_enough = main.len() > 1
                    && matches!(main[0].fact, Fact::Sacrifices(_) | Fact::AttacksEdge(_))
                    || main.iter().any(|reason| reason.moves[0] != main[0].moves[0]);
                let second = found.find(|&(about, _)| about != subject && !is_enough);
                Some([main, second.map(|(_, point)| point).unwrap_or_default()].concat())
            });
        Explanation { position: *position, reasons: points.unwrap_or_default() }
    }

    /// What the best move does that most of its rivals do not, or failing that, one of them.
    pub fn of_hint(position: &Position, best: &Line, rivals: &[Line]) -> Explanation {
        let rivals: Vec<_> = rivals.iter().filter_map(|rival| Candidate::new(position, rival)).collect();
        let point = Candidate::new(position, best).map(|best| {
            let beating = |least: usize| {
                finders(position).filter(|&(about, _)| about == About::Better).find_map(|(_, find)| {
                    let points: Vec<_> =
                        rivals.iter().filter_map(|worse| find(&Pair { better: &best, worse })).collect();
                    let is_shared =
                        |point: &&Point| points.iter().filter(|other| other[0] == point[0]).count() >= least;
                    // A count means nothing beside a move that the player has not seen.
                    points
                        .iter()
                        .find(is_shared)
                        .filter(|point| !matches!(point[0].fact, Fact::HasMoves(_)))
                        .cloned()
                })
            };
            let plain = || {
                best.gains_tempo()
                    .or_else(|| best.quiet())
                    .or_else(|| best.inside())
                    .or_else(|| best.takes_edge())
                    .or_else(|| {
                        best.takes_centre().filter(|_| position.empty_squares().len() >= OPENING_EMPTIES)
                    })
                    .map(|reason| vec![reason])
            };
            let mut point =
                beating(rivals.len().min(2)).or_else(|| beating(1)).or_else(plain).unwrap_or_default();
            // Whoever can take a corner will ask why not.
            let is_said = |left: &Reason| point.iter().any(|reason| reason.squares() == left.squares());
            point.extend(best.leaves_corner().filter(|left| !is_said(left)));
            point
        });
        Explanation { position: *position, reasons: point.unwrap_or_default() }
    }

    pub fn reasons(&self) -> &[Reason] {
        &self.reasons
    }

    /// The idea behind the main point.
    pub fn idea(&self) -> Option<Idea> {
        self.reasons.first().map(Reason::idea)
    }

    /// Each idea that is used, starting with the main one.
    pub fn ideas(&self) -> Vec<Idea> {
        self.reasons.iter().map(Reason::idea).fold(Vec::new(), |mut ideas, idea| {
            ideas.extend((!ideas.contains(&idea)).then_some(idea));
            ideas
        })
    }

    /// The squares to mark for the main point.
    pub fn squares(&self) -> Squares {
        self.reasons.first().map_or(Squares::NONE, Reason::squares)
    }

    /// Keeps only what is said of one move.
    pub fn about(mut self, played: Move) -> Explanation {
        self.reasons.retain(|reason| reason.moves[0] == played);
        self
    }

    pub(super) fn speaks_of(&self, played: Move) -> bool {
        self.reasons.iter().any(|reason| reason.moves[0] == played)
    }

    /// A sentence for each reason. `named` is the move that the listener has just heard of, if any.
    pub fn sentences(&self, mut named: Option<Move>, language: Language) -> Vec<String> {
        let mut sentences = Vec::new();
        let mut empties = Some(self.position.empty_squares().len());
        for reason in &self.reasons {
            if let Some(empties) = empties.take_if(|_| reason.idea() == Idea::Counting) {
                sentences.push(language.fill(Token::ReasonCount, &[&empties]));
            }
            let subject = match named.replace(reason.moves[0]) {
                Some(last) if last == reason.moves[0] => language.text(Token::ReasonIt).into(),
                _ => reason.moves[0].to_string(),
            };
            sentences.push(reason.sentence(&subject, self.position.mover(), language));
        }
        sentences
    }
}
