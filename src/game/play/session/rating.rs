//! The computer's level for a game, and what the game then says of the person's strength.

use super::Session;
use crate::engine::eval::COUNTER;
use crate::engine::{Level, Line, Reach};
use crate::game::analysis::{Comparison, SearchRequest};
use crate::game::play::{Event, Mode, PersonsResult, Player, RatedGame, ScoreLine, StrengthNews};
use crate::rules::{Side, Turn};
use crate::settings::choices::LevelChoice;

/// Enough to tell one level's moves from another's, in a few hundredths of a second a game.
const JUDGING: Reach = Reach { depth: 6, exact_empties: 13, milliseconds: None };
/// A game with fewer real choices than this says nothing of a usual game's loss.
const FEWEST_JUDGED: usize = 15;
/// How many games are told in words, after the summary.
const GAMES_TOLD: usize = 10;

/// A finished game whose moves are being judged.
#[derive(Clone, Debug, Default)]
pub(super) struct Judging {
    turns: Vec<Turn>,
    /// So far, in hundredths of a counter.
    loss: i32,
}

impl Judging {
    pub fn request(&self) -> Option<SearchRequest> {
        self.turns.last().map(|turn| SearchRequest::compare(turn.before, turn.played, JUDGING))
    }
}

impl Session {
    /// The level that the computer plays this game at.
    pub fn level(&self) -> Level {
        match self.choices.level {
            LevelChoice::Fixed(level) => level,
            LevelChoice::Automatic => self.current().level.unwrap_or_else(|| self.even_level()),
        }
    }

    /// Whether the question is about how well the last game was played, which takes a moment.
    pub fn is_judging(&self) -> bool {
        self.judging.request().is_some() && self.question_of_game().is_none()
    }

    /// The person whose strength is on show: the computer's opponent, or else whoever is to move.
    pub fn rated_player(&self) -> Player {
        self.current().players.player(self.lone_person().unwrap_or(self.current().position().mover()))
    }

    /// That person's games against the computer, oldest first.
    pub fn rated_games(&self) -> &[RatedGame] {
        self.strengths.games(&self.rated_player().name)
    }

    fn lone_person(&self) -> Option<Side> {
        match self.mode() {
            Mode::ComputerWhite => Some(Side::Black),
            Mode::ComputerBlack => Some(Side::White),
            Mode::TwoPlayers | Mode::ComputerBoth => None,
        }
    }

    fn even_level(&self) -> Level {
        self.strengths.level_for(&self.rated_player().name)
    }

    /// Has Automatic pick its level, if this game has none yet. It is said if it is news.
    pub(super) fn pick_level(&mut self) -> Option<Event> {
        let state = self.current();
        let is_wanted = self.choices.level == LevelChoice::Automatic && self.mode() != Mode::TwoPlayers;
        if !is_wanted || state.level.is_some() || state.is_over() {
            return None;
        }
        let (level, before) = (self.even_level(), self.rated_games().last().map(|game| game.level));
        self.edit().current.level = Some(level);
        (before != Some(level)).then_some(Event::Strength(StrengthNews::Automatic { level, before }))
    }

    /// Follows a new choice of level. A game that was played at two levels says nothing of either.
    pub(super) fn change_level(&mut self) -> Option<Event> {
        let is_automatic = self.choices.level == LevelChoice::Automatic;
        let level = if is_automatic { self.even_level() } else { self.level() };
        if !self.current().is_over() && self.current().level.is_some_and(|old| old != level) {
            let state = &mut self.edit().current;
            state.rated &= state.has_barely_begun();
            state.level = None;
        }
        self.pick_level();
        let is_news = is_automatic && self.mode() != Mode::TwoPlayers;
        is_news.then_some(Event::Strength(StrengthNews::Automatic { level, before: None }))
    }

    /// The computer is about to move.
    pub(super) fn note_level(&mut self) {
        let (level, state) = (self.level(), &mut self.history.current);
        state.rated &= state.level.replace(level).is_none_or(|old| old == level);
    }

    /// Counts the game that has just ended, unless Undo has let it end before.
    pub(super) fn rate_game(&mut self, line: &ScoreLine) {
        let is_rated = std::mem::take(&mut self.history.current.rated);
        let state = &self.history.current;
        let (true, Some(side), Some(level)) = (is_rated, self.lone_person(), state.level) else {
            return;
        };
        let result = match line.winner() {
            Some(winner) if winner == side => PersonsResult::Won,
            Some(_) => PersonsResult::Lost,
            None => PersonsResult::Drawn,
        };
        self.strengths.add_result(&state.players.player(side).name, level, result);
        self.are_strengths_unsaved = true;
        let had_choice = |turn: &Turn| turn.before.mover() == side && turn.before.legal_squares().len() > 1;
        let turns: Vec<Turn> = state.game.turns().skip(state.preset).filter(had_choice).collect();
        let is_whole = turns.len() >= FEWEST_JUDGED && line.out_of_time.is_none();
        self.judging = if is_whole { Judging { turns, loss: 0 } } else { Judging::default() };
    }

    pub(super) fn judge(&mut self, lines: &[Line]) {
        let Some(turn) = self.judging.turns.pop() else { return };
        let comparison = Comparison::of(turn.before, turn.played, lines);
        self.judging.loss += comparison.map_or(0, |comparison| i32::from(comparison.loss().0));
        if self.judging.turns.is_empty() {
            self.strengths.add_loss((self.judging.loss / COUNTER) as u16);
            self.are_strengths_unsaved = true;
        }
    }

    /// For a newcomer who has left the level alone, after each of their first two games.
    pub(super) fn offer_of_automatic(&self) -> Option<Event> {
        let is_newcomer = self.lone_person().is_some() && (1..=2).contains(&self.rated_games().len());
        (is_newcomer && self.choices.level == LevelChoice::default())
            .then_some(Event::Strength(StrengthNews::OfferAutomatic))
    }

    pub(super) fn strength_in_words(&self) -> Vec<Event> {
        let games = self.rated_games();
        let summary = StrengthNews::Summary(self.rated_player(), games.last().copied());
        let told = games[games.len().saturating_sub(GAMES_TOLD)..].iter().copied().map(StrengthNews::Game);
        [summary].into_iter().chain(told).map(Event::Strength).collect()
    }
}
