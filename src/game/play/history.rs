use serde::{Deserialize, Serialize};

use super::Scoresheet;
use super::matchplay::Match;
use super::players::Players;
use super::saved::SavedHistory;
use super::shelf::Shelf;
use crate::engine::Seed;
use crate::settings::choices::Choices;
use crate::settings::storage::{Stored, StoredFile};

/// The match, with the games that it has replaced. This is what is stored between runs.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "SavedHistory", into = "SavedHistory")]
pub struct History {
    pub(super) current: Match,
    /// What Undo brings back.
    pub(super) earlier: Shelf,
    /// What Redo brings back.
    pub(super) later: Shelf,
    /// Whether anyone has given names, or has played on without them.
    pub(super) begun: bool,
}

impl Stored for History {
    const FILE: StoredFile = StoredFile { name: "match.toml", version: 2, per_copy: true };
}

impl History {
    pub(super) fn new(choices: &Choices, seed: Seed) -> History {
        let current = Match::fresh(Players::default(), Scoresheet::default(), choices, seed);
        History { current, earlier: Shelf::default(), later: Shelf::default(), begun: false }
    }

    /// The bytes that its games and scoresheets take.
    pub fn memory(&self) -> usize {
        self.current.memory() + self.earlier.memory() + self.later.memory()
    }

    /// Puts `next` on the board. What was there is kept, unless it would only bury something better.
    pub(super) fn replace(&mut self, next: Match) {
        let old = std::mem::replace(&mut self.current, next);
        let new = &self.current;
        let same_players = [&old.players, &old.players.with_colours_swapped()].contains(&&new.players);
        let same_match = same_players && old.scoresheet == new.scoresheet;
        let same_game = old.game == new.game
            && old.heading == new.heading
            && old.undone.is_empty()
            && old.out_of_time().is_none();
        let buries = old.is_false_start() && (old.ply() == old.first_ply() || !self.earlier.is_empty());
        if self.begun && !(same_match && (same_game || buries)) {
            self.earlier.push(old);
        }
        self.later.clear();
        self.begun = true;
    }

    pub(super) fn go_to_earlier(&mut self) {
        if let Some(earlier) = self.earlier.pop() {
            self.later.push(std::mem::replace(&mut self.current, earlier));
        }
    }

    pub(super) fn go_to_later(&mut self) {
        if let Some(later) = self.later.pop() {
            self.earlier.push(std::mem::replace(&mut self.current, later));
        }
    }
}
