//! What each finished game against the computer says of a person's strength.

use super::{KeptGame, PersonsResult, Player, StrengthNews, Strengths};
use crate::engine::eval::COUNTER;
use crate::engine::{Line, Reach};
use crate::game::analysis::{Comparison, SearchRequest};
use crate::rules::{Side, Turn};
use crate::settings::storage::Shared;

/// Enough to tell one level's moves from another's, in a few hundredths of a second a game.
const JUDGING: Reach = Reach { depth: 6, exact_empties: 13, milliseconds: None };
/// A game with fewer real choices than this says nothing of a usual game's loss.
const FEWEST_JUDGED: usize = 15;
/// How many games are told in words, after the summary.
const GAMES_TOLD: usize = 10;

/// Everyone's strengths, and the last game while the engine judges its moves.
#[derive(Clone, Debug, Default)]
pub(super) struct Rating {
    strengths: Shared<Strengths>,
    began: u64,
    unjudged: Vec<Turn>,
    /// What the moves judged so far gave away, in hundredths of a counter.
    loss: i32,
}

impl Rating {
    pub fn new(strengths: Shared<Strengths>) -> Rating {
        Rating { strengths, ..Rating::default() }
    }

    pub fn strengths(&self) -> &Strengths {
        &self.strengths
    }

    pub fn strengths_mut(&mut self) -> &mut Shared<Strengths> {
        &mut self.strengths
    }

    /// Counts the result of the person who played `side`, and starts to judge their moves.
    pub fn add_game(&mut self, game: &KeptGame, side: Side) {
        let Some((line, level)) = game.result().zip(game.level()) else { return };
        let result = match line.winner() {
            Some(winner) if winner == side => PersonsResult::Won,
            Some(_) => PersonsResult::Lost,
            None => PersonsResult::Drawn,
        };
        self.strengths.refresh();
        self.strengths.add_result(&line.players[side].name, game.began(), level, result);
        let had_choice = |turn: &Turn| turn.before.mover() == side && turn.before.legal_squares().len() > 1;
        self.unjudged = game.game().turns().skip(game.dealt()).filter(had_choice).collect();
        (self.began, self.loss) = (game.began(), 0);
        if self.unjudged.len() < FEWEST_JUDGED || line.ending.is_some() {
            self.unjudged.clear();
        }
    }

    /// The search that judges the next move.
    pub fn request(&self) -> Option<SearchRequest> {
        self.unjudged.last().map(|turn| SearchRequest::compare(turn.before, turn.played, JUDGING))
    }

    /// Takes the answer to [`Rating::request`].
    pub fn learn(&mut self, lines: &[Line]) {
        let Some(turn) = self.unjudged.pop() else { return };
        let comparison = Comparison::of(turn.before, turn.played, lines);
        self.loss += comparison.map_or(0, |comparison| i32::from(comparison.loss().0));
        if self.unjudged.is_empty() {
            self.strengths.add_loss(self.began, (self.loss / COUNTER) as u16);
        }
    }

    /// A person's strength, and then their latest games.
    pub fn report(&self, player: Player) -> impl Iterator<Item = StrengthNews> {
        let games = self.strengths.games(&player.name);
        let told = games[games.len().saturating_sub(GAMES_TOLD)..].iter().copied().map(StrengthNews::Game);
        [StrengthNews::Summary(player, games.last().copied())].into_iter().chain(told)
    }
}
