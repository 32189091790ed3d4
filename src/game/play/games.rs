//! The game on the board and the kept games, held in step with each other.

use std::mem;

use super::archive::Archive;
use super::clock::Clocks;
use super::matchplay::Match;
use super::{GameId, History, KeptGame, MatchId, Name, Player, Scoresheet};
use crate::rules::Side;
use crate::settings::storage::{Reader, Stored, Update};

/// Counts the changes to the match.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Revision {
    edits: u64,
    /// Those that put another game, or another place in it, on the board.
    jumps: u64,
    games: u64,
}

impl Revision {
    pub(super) fn has_jumped_since(self, before: Revision) -> bool {
        self.jumps != before.jumps
    }

    pub fn has_new_game_since(self, before: Revision) -> bool {
        self.games != before.games
    }
}

#[derive(Clone, Debug)]
pub(super) struct Games {
    history: History,
    archive: Archive,
    revision: Revision,
    is_unsaved: bool,
    /// The history came from an old file, which must stay until its games are safe.
    has_old_games: bool,
}

impl Games {
    /// Carries in the games of an earlier version. With no `history`, `first` makes the match.
    pub fn resume(
        mut history: Option<History>,
        reader: Reader,
        first: impl FnOnce(MatchId) -> Match,
    ) -> Games {
        let mut old_games = history.as_mut().map_or(Some(Vec::new()), History::take_old_games);
        if let Some(games) = &mut old_games {
            let copies = reader.texts_of_copies(History::FILE.name);
            games.extend(
                copies.iter().filter_map(|text| History::parse(text).ok()?.take_old_games()).flatten(),
            );
        }
        let (mut archive, old_games) = (Archive::new(reader), old_games.unwrap_or_default());
        let has_old_games = !old_games.is_empty();
        old_games.into_iter().for_each(|game| archive.take_in(game));
        archive.follow(history.as_ref().map_or(0, History::latest_stamp));
        let history = history.unwrap_or_else(|| History::new(first(archive.new_match())));
        let mut games = Games {
            history,
            archive,
            revision: Revision::default(),
            is_unsaved: has_old_games,
            has_old_games,
        };
        games.catch_up();
        if has_old_games {
            games.count_wins();
        }
        games
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    pub fn board(&self) -> &Match {
        self.history.current()
    }

    pub fn archive(&self) -> &Archive {
        &self.archive
    }

    pub fn archive_mut(&mut self) -> &mut Archive {
        &mut self.archive
    }

    pub fn scoresheet(&self) -> &Scoresheet {
        self.archive.scoresheet(self.board().id())
    }

    pub fn revision(&self) -> Revision {
        self.revision
    }

    /// For a change that shows on the board.
    pub fn edit(&mut self) -> &mut History {
        self.revision.edits += 1;
        self.is_unsaved = true;
        &mut self.history
    }

    /// For one that leaves the place that a review was opened at.
    pub fn jump(&mut self) -> &mut History {
        self.revision.jumps += 1;
        self.edit()
    }

    /// For one that leaves the board, and so any hint, as it is.
    pub fn annotate(&mut self) -> &mut KeptGame {
        self.is_unsaved = true;
        self.history.current_mut().kept_mut()
    }

    pub fn note_help(&mut self) {
        self.is_unsaved = true;
        self.history.note_help();
    }

    /// Like [`Games::annotate`], but it is stored only if a clock then shows another second.
    pub fn tick<T>(&mut self, run: impl FnOnce(&mut KeptGame) -> T) -> T {
        let before = self.board().time_left();
        let outcome = run(self.history.current_mut().kept_mut());
        self.is_unsaved |= self.board().time_left() != before;
        outcome
    }

    /// Hands the game on the board to the archive, if it has changed.
    pub fn keep(&mut self) {
        let game = self.history.current_mut().kept_mut();
        if game.take_change() {
            self.archive.keep(game);
            self.is_unsaved = true;
        }
    }

    /// Squares a game that has come back to the board with the archive's, which either may be ahead of.
    pub fn catch_up(&mut self) {
        self.archive.forget_scoresheet();
        let kept = self.board().kept();
        let Some(id) = kept.id() else { return };
        match self.archive.latest(id).filter(|stored| stored.revision() >= kept.revision()) {
            // One that another copy has deleted is kept again only if it is played on.
            Some(stored) if stored.revision() == kept.revision() || stored.is_deleted() => {}
            Some(stored) => self.edit().current_mut().catch_up(stored),
            None => self.archive.take_in(kept.clone()),
        }
    }

    pub fn count_wins(&mut self) {
        let (players, totals) = (self.board().players().told_apart(), self.scoresheet().totals());
        let wins = |side: Side| {
            totals.iter().find(|total| total.player == players[side]).map_or(0, |total| total.wins)
        };
        self.is_unsaved |= self.history.set_wins(Side::BOTH.map(wins));
    }

    /// Puts another game on the board, and with it perhaps another match.
    pub fn replace(&mut self, next: Match) {
        if next.id() != self.board().id() && next.is_opened() {
            self.archive.forget_scoresheet();
        } else if next.id() != self.board().id() {
            self.archive.start_scoresheet(next.id());
            self.history.set_wins([0; 2]);
        }
        self.revision.games += 1;
        self.jump().replace(next);
    }

    /// A person's games in this match take the new name, so that their totals stay together.
    pub fn rename(&mut self, side: Side, name: Name) -> Player {
        let before = self.board().players().told_apart()[side].clone();
        self.edit().begin().rename(side, name);
        self.keep();
        let after = self.board().players().told_apart()[side].clone();
        if !before.is_computer() && before != after {
            self.archive.rename(self.board().id(), &before, &after);
            self.annotate().rename(&before, &after);
        }
        after
    }

    /// Gives the game on the board these clocks, unless it has begun: then it returns false. They can always
    /// be taken away.
    pub fn offer_clocks(&mut self, clocks: Option<Clocks>) -> bool {
        let (board, kept) = (self.board(), self.board().kept());
        let is_fresh = board.is_false_start() && kept.origin().link_side().is_none();
        let applies = !kept.is_finished() && (clocks.is_none() || is_fresh);
        if applies && clocks != board.clocks() {
            self.edit().current_mut().kept_mut().set_clocks(clocks);
        }
        applies || clocks.is_none()
    }

    pub fn delete(&mut self, id: GameId) {
        self.edit().forget(id);
        self.archive.delete(id);
    }

    /// What has changed since the last call, to be stored in this order.
    pub fn take_updates(&mut self) -> Vec<Update> {
        let mut updates = self.archive.take_updates();
        if mem::take(&mut self.is_unsaved) {
            let update = Update::whole(self.history.clone());
            updates.push(if self.has_old_games { update.after_the_others() } else { update });
        }
        updates
    }
}
