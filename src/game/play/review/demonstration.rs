//! "Show me": lines played out on the board, a move at a time.

use std::collections::VecDeque;

use crate::engine::Line;
use crate::game::analysis::Comparison;
use crate::game::play::Finding;
use crate::rules::{Game, Move, Position};

/// More are shown if a reason lists more.
const MOVES_SHOWN: usize = 8;

#[derive(Clone, Debug)]
pub(super) struct Demonstration {
    /// As far as it has been shown.
    shown: Game,
    steps: VecDeque<Step>,
}

#[derive(Clone, Copy, Debug)]
enum Step {
    Play(Move),
    /// Leaves the end of a line on the board for a moment longer.
    Linger,
    /// Goes back to the start, for the line that begins with this move.
    Instead(Move),
}

impl Demonstration {
    /// The punishment and then the better line, with the words that introduce them.
    pub fn of_mistake(mistake: &Comparison) -> (Demonstration, Finding) {
        let Comparison { position, best, played } = mistake;
        let explanation = mistake.explanation();
        let length =
            explanation.reasons().iter().map(|reason| reason.moves.len()).fold(MOVES_SHOWN, usize::max);
        let steps = steps(played, length).chain([Step::Instead(best.first())]).chain(steps(best, length));
        (
            Demonstration { shown: Game::new(*position), steps: steps.collect() },
            Finding::ShowingPlayed(played.first()),
        )
    }

    pub fn of_best(position: &Position, best: &Line) -> (Demonstration, Finding) {
        let steps = steps(best, MOVES_SHOWN).collect();
        (Demonstration { shown: Game::new(*position), steps }, Finding::BestLine(best.clone()))
    }

    pub fn position(&self) -> &Position {
        self.shown.position()
    }

    pub fn moves(&self) -> &[Move] {
        self.shown.moves()
    }

    /// `None` when there is no more to show.
    pub fn advance(&mut self) -> Option<Finding> {
        Some(match self.steps.pop_front()? {
            Step::Play(played) => Finding::Shown(self.shown.play(played).ok()?),
            Step::Linger => Finding::ShownCounts(self.position().counts()),
            Step::Instead(better) => {
                self.shown = Game::new(*self.shown.start());
                Finding::ShowingBetter(better)
            }
        })
    }
}

fn steps(line: &Line, length: usize) -> impl Iterator<Item = Step> {
    line.moves.iter().take(length).copied().map(Step::Play).chain([Step::Linger])
}
