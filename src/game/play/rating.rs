//! What each finished game against the computer says of a person's strength.

use super::{PersonsResult, Player, ScoreLine, StrengthNews, Strengths};
use crate::engine::eval::COUNTER;
use crate::engine::{Level, Line, Reach};
use crate::game::analysis::{Comparison, SearchRequest};
use crate::rules::{Side, Turn};

/// Enough to tell one level's moves from another's, in a few hundredths of a second a game.
const JUDGING: Reach = Reach { depth: 6, exact_empties: 13, milliseconds: None };
/// A game with fewer real choices than this says nothing of a usual game's loss.
const FEWEST_JUDGED: usize = 15;
/// How many games are told in words, after the summary.
const GAMES_TOLD: usize = 10;

/// Everyone's strengths, and the last game while the engine judges its moves.
#[derive(Clone, Debug, Default)]
pub(super) struct Rating {
    strengths: Strengths,
    unjudged: Vec<Turn>,
    /// What the moves judged so far gave away, in hundredths of a counter.
    loss: i32,
}

impl Rating {
    pub fn new(strengths: Strengths) -> Rating {
        Rating { strengths, unjudged: Vec::new(), loss: 0 }
    }

    pub fn strengths(&self) -> &Strengths {
        &self.strengths
    }

    /// Counts the result of the person who played `side`, and starts to judge their moves among `turns`.
    pub fn add_game(
        &mut self,
        line: &ScoreLine,
        side: Side,
        level: Level,
        turns: impl Iterator<Item = Turn>,
    ) {
        let result = match line.winner() {
            Some(winner) if winner == side => PersonsResult::Won,
            Some(_) => PersonsResult::Lost,
            None => PersonsResult::Drawn,
        };
        self.strengths.add_result(&line.players[side].name, level, result);
        let had_choice = |turn: &Turn| turn.before.mover() == side && turn.before.legal_squares().len() > 1;
        (self.unjudged, self.loss) = (turns.filter(had_choice).collect(), 0);
        if self.unjudged.len() < FEWEST_JUDGED || line.out_of_time.is_some() {
            self.unjudged.clear();
        }
    }

    /// The search that judges the next move.
    pub fn request(&self) -> Option<SearchRequest> {
        self.unjudged.last().map(|turn| SearchRequest::compare(turn.before, turn.played, JUDGING))
    }

    /// Takes the answer to [`Rating::request`]. True if it was the last, and so has changed a strength.
    pub fn learn(&mut self, lines: &[Line]) -> bool {
        let Some(turn) = self.unjudged.pop() else { return false };
        let comparison = Comparison::of(turn.before, turn.played, lines);
        self.loss += comparison.map_or(0, |comparison| i32::from(comparison.loss().0));
        if self.unjudged.is_empty() {
            self.strengths.add_loss((self.loss / COUNTER) as u16);
        }
        self.unjudged.is_empty()
    }

    /// A person's strength, and then their latest games.
    pub fn report(&self, player: Player) -> impl Iterator<Item = StrengthNews> {
        let games = self.strengths.games(&player.name);
        let told = games[games.len().saturating_sub(GAMES_TOLD)..].iter().copied().map(StrengthNews::Game);
        [StrengthNews::Summary(player, games.last().copied())].into_iter().chain(told)
    }
}
