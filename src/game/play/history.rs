//! The match on the board, and the few that Undo and Redo bring back. This is what `match.toml` holds.

use std::mem;

use serde::{Deserialize, Serialize};

use super::matchplay::Match;
use super::migration::{Migrated, OldMatch, migrate};
use super::{Event, GameId, KeptGame};
use crate::rules::{Position, Symmetry};
use crate::settings::storage::{Stored, StoredFile};

/// How many replaced games Undo reaches. The file is written at each move, and they are all in Your games.
const REACH: usize = 20;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "AnyVersion")]
pub struct History {
    /// Whether anyone has given names, or has played on without them.
    begun: bool,
    /// The games won by Black and by White, copied from the scoresheet so that a start need read no games.
    wins: [u32; 2],
    board: Match,
    /// The nearest is last, in both.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    undo: Vec<Match>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    redo: Vec<Match>,
    /// If it was read from an earlier version's file, the games that were there.
    #[serde(skip)]
    old_games: Option<Vec<KeptGame>>,
}

impl Stored for History {
    const FILE: StoredFile = StoredFile { name: "match.toml", version: 3, per_copy: true };
}

impl History {
    pub(super) fn new(board: Match) -> History {
        History { begun: false, wins: [0; 2], board, undo: Vec::new(), redo: Vec::new(), old_games: None }
    }

    pub(super) fn take_old_games(&mut self) -> Option<Vec<KeptGame>> {
        self.old_games.take()
    }

    pub(super) fn current(&self) -> &Match {
        &self.board
    }

    pub(super) fn current_mut(&mut self) -> &mut Match {
        &mut self.board
    }

    pub(super) fn wins(&self) -> [u32; 2] {
        self.wins
    }

    /// True if they have changed.
    pub(super) fn set_wins(&mut self, wins: [u32; 2]) -> bool {
        mem::replace(&mut self.wins, wins) != wins
    }

    pub(super) fn is_begun(&self) -> bool {
        self.begun
    }

    /// The match on the board, for a change after which the names are no longer asked for.
    pub(super) fn begin(&mut self) -> &mut Match {
        self.begun = true;
        &mut self.board
    }

    pub(super) fn has_earlier(&self) -> bool {
        !self.undo.is_empty()
    }

    /// The latest time at which any of its games or matches began.
    pub(super) fn latest_stamp(&self) -> u64 {
        self.undo
            .iter()
            .chain(&self.redo)
            .chain([&self.board])
            .map(|each| each.kept().began())
            .max()
            .unwrap_or(0)
    }

    /// Redo will no longer bring back another game.
    pub(super) fn forget_later(&mut self) {
        self.redo.clear();
    }

    /// Puts `next` on the board. Undo will bring back what was there, unless that had hardly begun, or
    /// both were only opened: then it should reach what came before.
    pub(super) fn replace(&mut self, next: Match) {
        let old = mem::replace(&mut self.board, next);
        let new = &self.board;
        let is_trivial = old.is_unplayed() || (old.is_false_start() && self.has_earlier());
        let is_loaded_again = old.kept().id().is_none() && old.kept().record() == new.kept().record();
        let is_browsing = old.is_opened() && new.is_opened() && self.has_earlier();
        if self.begun && !is_browsing && !(old.id() == new.id() && (is_trivial || is_loaded_again)) {
            self.undo.push(old);
            self.undo.drain(..self.undo.len().saturating_sub(REACH));
        }
        self.redo.clear();
        self.begun = true;
    }

    /// Makes the place on the board the end of a game that can go on. A finished game never changes, nor
    /// does a kept record, so that may take a new one: then it returns true.
    pub(super) fn resume_here(&mut self) -> bool {
        let kept = self.board.kept();
        let branches = (self.board.is_looking_back() && kept.is_finished()) || kept.is_kept_record();
        if branches {
            self.replace(self.board.branch(self.board.game().clone()));
        }
        self.begin().resume_here();
        branches
    }

    /// Help with a copy of a game, even a turned one, is help with that game too.
    pub(super) fn note_help(&mut self) {
        let game = self.board.game();
        let shown: Vec<Position> = game.turns().map(|turn| turn.before).chain([*game.position()]).collect();
        let is_copied = |earlier: &&mut Match| {
            let game = earlier.kept().game();
            !game.moves().is_empty()
                && Symmetry::ALL.iter().any(|way| shown.contains(&way.position(game.position())))
        };
        for earlier in self.undo.iter_mut().filter(is_copied) {
            earlier.kept_mut().note_help();
            // The archive hears of it with that game's next move.
            earlier.kept_mut().take_change();
        }
        self.board.kept_mut().note_help();
    }

    /// Puts a deleted game out of Undo's reach.
    pub(super) fn forget(&mut self, id: GameId) {
        for stack in [&mut self.undo, &mut self.redo] {
            stack.retain(|each| each.kept().id() != Some(id));
        }
    }

    /// The computer starts a new game so promptly that Undo must look past its first few moves.
    pub fn undo_goes_back_a_game(&self) -> bool {
        self.board.is_false_start() && self.has_earlier()
    }

    fn ply_to_undo_to(&self, auto_miss: bool) -> Option<usize> {
        self.board.ply_to_undo_to(self.has_earlier(), auto_miss).filter(|_| !self.undo_goes_back_a_game())
    }

    pub(super) fn can_undo(&self, auto_miss: bool) -> bool {
        self.has_earlier() || self.ply_to_undo_to(auto_miss).is_some()
    }

    pub(super) fn can_redo(&self) -> bool {
        self.board.is_looking_back() || !self.redo.is_empty()
    }

    pub(super) fn undo(&mut self, auto_miss: bool) -> Event {
        match self.ply_to_undo_to(auto_miss) {
            Some(ply) => Event::Undone { turns: self.board.undo_to(ply) },
            None => self.go_back_a_game(),
        }
    }

    pub(super) fn go_back_a_game(&mut self) -> Event {
        bring_back(&mut self.board, &mut self.undo, &mut self.redo)
    }

    pub(super) fn redo(&mut self, auto_miss: bool) -> Event {
        if self.board.is_looking_back() {
            Event::Redone { turns: self.board.redo(auto_miss) }
        } else {
            bring_back(&mut self.board, &mut self.redo, &mut self.undo)
        }
    }
}

fn bring_back(board: &mut Match, from: &mut Vec<Match>, to: &mut Vec<Match>) -> Event {
    if let Some(next) = from.pop() {
        to.push(mem::replace(board, next));
    }
    Event::BroughtBack(board.players().both())
}

/// The file has the first set of matches from version 3 on, and the second before that.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct AnyVersion {
    begun: Option<bool>,
    wins: [u32; 2],
    board: Option<Match>,
    undo: Vec<Match>,
    redo: Vec<Match>,
    current: Option<OldMatch>,
    earlier: Vec<OldMatch>,
    later: Vec<OldMatch>,
}

impl TryFrom<AnyVersion> for History {
    type Error = String;

    fn try_from(file: AnyVersion) -> Result<History, String> {
        let AnyVersion { mut board, mut undo, mut redo, .. } = file;
        let mut old_games = None;
        if let Some(current) = file.current {
            let place = file.earlier.len();
            let Migrated { matches, games } = migrate(file.earlier, current, file.later)?;
            let mut matches = matches.into_iter().map(Match::from);
            undo = matches.by_ref().take(place).skip(place.saturating_sub(REACH)).collect();
            (board, old_games) = (matches.next(), Some(games));
            redo = matches.take(REACH).rev().collect();
        }
        let board = board.ok_or("it has no board")?;
        Ok(History { begun: file.begun.unwrap_or(true), wins: file.wins, board, undo, redo, old_games })
    }
}
