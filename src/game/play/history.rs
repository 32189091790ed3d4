//! The match on the board, and those that Undo and Redo bring back.

use std::mem;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::matchplay::Match;
use super::players::Players;
use super::saved::{SavedHistory, SavedMatch};
use super::{ClockNews, Event, ScoreLine, Scoresheet};
use crate::engine::Seed;
use crate::settings::choices::Choices;
use crate::settings::storage::{Stored, StoredFile};

/// The match, with the games that it has replaced. This is what is stored between runs.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "SavedHistory", into = "SavedHistory")]
pub struct History {
    current: Match,
    /// What Undo brings back.
    earlier: MatchStack,
    /// What Redo brings back.
    later: MatchStack,
    /// Whether anyone has given names, or has played on without them.
    begun: bool,
}

impl Stored for History {
    const FILE: StoredFile = StoredFile { name: "match.toml", version: 2, per_copy: true };
}

impl History {
    pub(super) fn new(choices: &Choices, seed: Seed) -> History {
        let current = Match::fresh(Players::default(), Scoresheet::default(), choices, seed);
        History { current, earlier: MatchStack::default(), later: MatchStack::default(), begun: false }
    }

    pub(super) fn current(&self) -> &Match {
        &self.current
    }

    pub(super) fn current_mut(&mut self) -> &mut Match {
        &mut self.current
    }

    pub(super) fn is_begun(&self) -> bool {
        self.begun
    }

    /// The match on the board, for a change after which the names are no longer asked for.
    pub(super) fn begin(&mut self) -> &mut Match {
        self.begun = true;
        &mut self.current
    }

    pub(super) fn has_earlier(&self) -> bool {
        !self.earlier.is_empty()
    }

    /// A person is about to move, so Redo can no longer bring back another game.
    pub(super) fn play_on(&mut self) {
        self.later.clear();
        self.current.adopt();
    }

    /// Puts `next` on the board. The game that was there is kept for Undo, unless it had hardly begun:
    /// then Undo should reach the one before it.
    pub(super) fn replace(&mut self, next: Match) {
        let old = mem::replace(&mut self.current, next);
        let is_trivial = old.is_unplayed() || (old.is_false_start() && self.has_earlier());
        if self.begun
            && !(old.is_same_match(&self.current) && (old.is_same_game(&self.current) || is_trivial))
        {
            self.earlier.push(old);
        }
        self.later.clear();
        self.begun = true;
    }

    /// The computer starts a new game so promptly that Undo must look past its first few moves.
    pub(super) fn undo_goes_back_a_game(&self) -> bool {
        self.current.is_false_start() && self.has_earlier()
    }

    fn ply_to_undo_to(&self, auto_miss: bool) -> Option<usize> {
        self.current.ply_to_undo_to(self.has_earlier(), auto_miss).filter(|_| !self.undo_goes_back_a_game())
    }

    pub(super) fn can_undo(&self, auto_miss: bool) -> bool {
        self.current.out_of_time().is_some() || self.has_earlier() || self.ply_to_undo_to(auto_miss).is_some()
    }

    pub(super) fn can_redo(&self) -> bool {
        self.current.can_redo() || !self.later.is_empty()
    }

    pub(super) fn undo(&mut self, auto_miss: bool) -> Event {
        if self.current.out_of_time().is_some() {
            self.current.play_on_without_clocks();
            Event::Clock(ClockNews::Removed)
        } else if let Some(ply) = self.ply_to_undo_to(auto_miss) {
            Event::Undone { turns: self.current.undo_to(ply) }
        } else {
            bring_back(&mut self.current, &mut self.earlier, &mut self.later)
        }
    }

    pub(super) fn redo(&mut self, auto_miss: bool) -> Event {
        if self.current.can_redo() {
            Event::Redone { turns: self.current.redo(auto_miss) }
        } else {
            bring_back(&mut self.current, &mut self.later, &mut self.earlier)
        }
    }
}

fn bring_back(current: &mut Match, from: &mut MatchStack, to: &mut MatchStack) -> Event {
    if let Some(next) = from.pop() {
        to.push(mem::replace(current, next));
    }
    Event::BroughtBack(current.players().both())
}

impl From<History> for SavedHistory {
    fn from(History { current, earlier, later, begun }: History) -> SavedHistory {
        let save = |stack: MatchStack| {
            stack.packed_behind(&current).iter().map(|each| each.state.saved(each.shared)).collect()
        };
        SavedHistory { begun, current: current.saved(0), earlier: save(earlier), later: save(later) }
    }
}

impl TryFrom<SavedHistory> for History {
    type Error = String;

    fn try_from(saved: SavedHistory) -> Result<History, String> {
        let (_, current) = Match::read(saved.current, &mut Vec::new())?;
        let read = |saved: Vec<SavedMatch>| {
            let mut lines = current.scoresheet().lines().to_vec();
            let nearest_first =
                saved.into_iter().rev().take(KEPT_GAMES).map(|next| Match::read(next, &mut lines));
            let packed = nearest_first.collect::<Result<Vec<_>, _>>()?.into_iter().rev();
            Ok::<_, String>(MatchStack::unpacked_behind(
                &current,
                packed.map(|(shared, state)| Stacked { shared, state }),
            ))
        };
        Ok(History { earlier: read(saved.earlier)?, later: read(saved.later)?, current, begun: saved.begun })
    }
}

/// The file is read at each start and written at each move, so it cannot grow for ever.
const KEPT_GAMES: usize = 1_000;

#[derive(Clone, Debug, PartialEq, Eq)]
struct Stacked {
    /// How many lines are missing from the scoresheet's start. The next nearer match has them.
    shared: usize,
    state: Match,
}

impl Stacked {
    fn share(&mut self, nearer: &[ScoreLine]) {
        let lines = self.state.lines_mut();
        self.shared = lines.iter().zip(nearer).take_while(|(own, other)| own == other).count();
        *lines = lines.split_off(self.shared);
    }

    fn restore(&mut self, nearer: &[ScoreLine]) {
        let shared = nearer.iter().take(std::mem::take(&mut self.shared));
        self.state.lines_mut().splice(..0, shared.cloned());
    }
}

/// The matches that Undo or Redo can bring back, with the nearest last. Neighbours have nearly the same
/// scoresheet, so all but the nearest keep only the lines that differ.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct MatchStack(Vec<Arc<Stacked>>);

impl MatchStack {
    /// The inverse of [`MatchStack::packed_behind`].
    fn unpacked_behind(front: &Match, packed: impl Iterator<Item = Stacked>) -> MatchStack {
        let mut stack = MatchStack(packed.map(Arc::new).collect());
        stack.with_nearest(|nearest| nearest.restore(front.scoresheet().lines()));
        stack
    }

    /// Every match, with the nearest sharing lines with `front`.
    fn packed_behind(mut self, front: &Match) -> Vec<Arc<Stacked>> {
        self.with_nearest(|nearest| nearest.share(front.scoresheet().lines()));
        self.0
    }

    fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    fn clear(&mut self) {
        self.0.clear();
    }

    fn push(&mut self, state: Match) {
        self.with_nearest(|nearest| nearest.share(state.scoresheet().lines()));
        self.0.push(Arc::new(Stacked { shared: 0, state }));
        self.0.drain(..self.0.len().saturating_sub(KEPT_GAMES));
    }

    fn pop(&mut self) -> Option<Match> {
        let Stacked { state, .. } = Arc::unwrap_or_clone(self.0.pop()?);
        self.with_nearest(|nearest| nearest.restore(state.scoresheet().lines()));
        Some(state)
    }

    fn with_nearest(&mut self, change: impl FnOnce(&mut Stacked)) {
        if let Some(nearest) = self.0.last_mut() {
            change(Arc::make_mut(nearest));
        }
    }
}
