//! Which level the computer plays a game at: the chosen one, or the one that Automatic picks.

use super::games::Games;
use super::matchplay::Match;
use super::rating::Rating;
use super::{Event, Mode, RatedGame, StrengthNews, Strengths};
use crate::engine::Level;
use crate::settings::choices::LevelChoice;

#[derive(Clone, Copy)]
pub(super) struct Ladder<'a> {
    choice: LevelChoice,
    strengths: &'a Strengths,
}

impl<'a> Ladder<'a> {
    pub fn new(choice: LevelChoice, rating: &'a Rating) -> Ladder<'a> {
        Ladder { choice, strengths: rating.strengths() }
    }

    /// Automatic keeps to the level that it picked for the game.
    pub fn level(self, board: &Match) -> Level {
        let picked = board.kept().level().filter(|_| self.choice == LevelChoice::Automatic);
        picked.unwrap_or_else(|| self.fresh_level(board))
    }

    /// Has Automatic pick its level, if this game has none yet. Says so if it differs from the last game's.
    pub fn pick_level(self, games: &mut Games) -> Option<Event> {
        let board = games.board();
        if !self.is_automatic(board) || board.kept().level().is_some() || board.kept().is_finished() {
            return None;
        }
        let (level, before) = (self.fresh_level(board), self.past_games(board).last().map(|game| game.level));
        games.edit().current_mut().kept_mut().play_at(level);
        (before != Some(level)).then_some(Event::Strength(StrengthNews::Automatic { level, before }))
    }

    /// Applies a new choice to the game on the board.
    pub fn change_level(self, games: &mut Games) -> Option<Event> {
        let (level, kept) = (self.fresh_level(games.board()), games.board().kept());
        if !kept.is_finished() && kept.level().is_some_and(|old| old != level) {
            games.edit().current_mut().change_terms();
            games.annotate().forget_level();
        }
        self.pick_level(games);
        self.is_automatic(games.board())
            .then_some(Event::Strength(StrengthNews::Automatic { level, before: None }))
    }

    /// For a newcomer who has left the level alone, after each of their first two games.
    pub fn offer_of_automatic(self, board: &Match) -> Option<Event> {
        let is_newcomer =
            board.players().mode().lone_person().is_some() && (1..=2).contains(&self.past_games(board).len());
        (is_newcomer && self.choice == LevelChoice::default())
            .then_some(Event::Strength(StrengthNews::OfferAutomatic))
    }

    fn fresh_level(self, board: &Match) -> Level {
        match self.choice {
            LevelChoice::Fixed(level) => level,
            LevelChoice::Automatic => self.strengths.level_for(&board.rated_player().name),
        }
    }

    fn is_automatic(self, board: &Match) -> bool {
        self.choice == LevelChoice::Automatic && board.players().mode() != Mode::TwoPlayers
    }

    fn past_games(self, board: &Match) -> &'a [RatedGame] {
        self.strengths.games(&board.rated_player().name)
    }
}
