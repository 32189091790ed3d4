//! "Show me": lines played out on the board, a move at a time.

use std::collections::VecDeque;

use crate::engine::Line;
use crate::game::analysis::{Comparison, Reason};
use crate::game::play::Finding;
use crate::rules::{Game, Move, Position};

/// Enough to see any reason that does not lie at the end of the game.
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
        let length = match mistake.reason() {
            Some(Reason::GivesUpCorner(corner) | Reason::MissesCorner(corner))
                if [best, played]
                    .iter()
                    .any(|line| line.moves.iter().take(MOVES_SHOWN).any(|&at| at == Move::Place(corner))) =>
            {
                MOVES_SHOWN
            }
            Some(Reason::LetsWedgeIn { .. } | Reason::RunsOutOfMoves { .. })
            | Some(Reason::LosesMobility { .. } | Reason::OpensFrontier { .. })
            | None => MOVES_SHOWN,
            Some(_) => usize::MAX,
        };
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
