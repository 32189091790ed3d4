//! Putting another game on the board.

use super::Session;
use crate::engine::Seed;
use crate::formats::Record;
use crate::game::play::heading::Heading;
use crate::game::play::matchplay::{Match, is_opening};
use crate::game::play::openings::{given_opening, opening_name};
use crate::game::play::players::Players;
use crate::game::play::review::SideLines;
use crate::game::play::{Event, Name, OpeningName, OpeningNews, Scoresheet};
use crate::rules::{BySide, Move};

/// Odd, and far from any small number, so that the games of neighbouring seeds never meet.
const SEED_STEP: u64 = 0x9e37_79b9_7f4a_7c15;

impl Session {
    pub(super) fn next_game(&mut self) -> Vec<Event> {
        let Match { players, scoresheet, .. } = self.current();
        let swap = self.choices.swap_colours;
        let players = if swap { players.with_colours_swapped() } else { players.clone() };
        let news = if swap { Event::ColoursSwapped(players.both()) } else { Event::NewGame };
        self.begin(Match::fresh(players, scoresheet.clone(), &self.choices, self.next_seed()), news)
    }

    pub(super) fn new_match(&mut self, typed: &BySide<String>) -> Vec<Event> {
        let players = Players::new(BySide::from_fn(|side| Name::parse(&typed[side])));
        let news = Event::NewMatch(players.both());
        self.begin(Match::fresh(players, Scoresheet::default(), &self.choices, self.next_seed()), news)
    }

    pub(super) fn load(&mut self, mut record: Record) -> Vec<Event> {
        let side_lines = SideLines::new(record.game.clone(), std::mem::take(&mut record.side_lines));
        let names = BySide::from_fn(|side| Name::parse(record.names[side].as_deref().unwrap_or_default()));
        let (heading, game) = Heading::apart(record);
        let state = self.current();
        let present = BySide::from_fn(|side| state.players.player(side).name);
        // A game with no names goes to the people who are playing, but not to those of another file.
        let are_from_file = state.standing_heading().is_some_and(Heading::names_anyone)
            && state.scoresheet.lines().is_empty();
        let is_theirs = names == BySide::default() && !are_from_file;
        let moves = game.moves().iter().filter(|&&played| played != Move::Pass).count();
        let preset = given_opening(&game);
        let next = if is_theirs || names == present {
            Match::new(state.players.clone(), state.scoresheet.clone(), game)
        } else {
            Match::new(Players::new(names), Scoresheet::default(), game)
        };
        let events =
            self.begin(Match { heading: Some(heading.into()), preset, ..next }, Event::Loaded { moves });
        self.side_lines = side_lines;
        events
    }

    pub(super) fn begin(&mut self, next: Match, news: Event) -> Vec<Event> {
        let names_said = matches!(news, Event::NewMatch(_) | Event::ColoursSwapped(_));
        let same_match = matches!(news, Event::ColoursSwapped(_))
            || (next.players == self.current().players && next.scoresheet == self.current().scoresheet);
        self.review = None;
        self.shelved_lines.put(&self.history.current.game, &std::mem::take(&mut self.side_lines));
        self.seed = self.next_seed();
        self.edit().replace(next);
        let is_next_game = matches!(news, Event::NewGame | Event::ColoursSwapped(_));
        let mut events = vec![news];
        events.extend(self.balanced_opening());
        events.extend(self.pick_level().or_else(|| self.offer_of_automatic().filter(|_| is_next_game)));
        // With the names said twice, the status line would have no room to mention Undo.
        if !names_said {
            events.extend(self.standing());
        }
        events.extend((!self.history.earlier.is_empty()).then_some(if same_match {
            Event::Kept
        } else {
            Event::MatchKept
        }));
        events
    }

    /// Gives the chosen opening to the game on the board, unless that has begun.
    pub(super) fn change_opening(&mut self) -> bool {
        let state = self.current();
        let unplayed = state.ply() == state.first_ply()
            && state.undone.is_empty()
            && !state.is_over()
            && is_opening(state.game.start());
        if unplayed {
            let fresh =
                Match::fresh(state.players.clone(), state.scoresheet.clone(), &self.choices, self.seed);
            self.review = None;
            self.edit().current = fresh;
        }
        unplayed
    }

    /// The moves that a balanced game starts with, for someone who cannot see them.
    pub(super) fn balanced_opening(&self) -> Option<Event> {
        let state = self.current();
        let is_untouched = state.first_ply() > 0 && state.ply() == state.first_ply();
        is_untouched.then(|| Event::Opening(OpeningNews::Balanced(state.game.moves().to_vec())))
    }

    /// How many of the game's first turns nobody here chose, and so nobody is to blame for.
    pub fn given_plies(&self) -> usize {
        let state = self.current();
        if state.ply() > state.preset { state.preset } else { state.first_ply() }
    }

    /// The name of the opening, as far as the position on show.
    pub fn opening_name(&self) -> Option<OpeningName> {
        opening_name(self.game(), self.turns_on_show().count())
    }

    fn next_seed(&self) -> Seed {
        Seed(self.seed.0.wrapping_add(SEED_STEP))
    }
}
