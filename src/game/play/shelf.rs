//! The matches that Undo or Redo can bring back.
//!
//! Neighbours have nearly the same scoresheet, so all but the nearest keep only the lines that differ.

use std::sync::Arc;

use super::ScoreLine;
use super::matchplay::Match;

/// The file is read at each start and written at each move, so it cannot grow for ever.
pub(super) const KEPT_GAMES: usize = 1_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Shelved {
    /// How many lines are missing from the scoresheet's start. The next nearer match has them.
    pub shared: usize,
    pub state: Match,
}

impl Shelved {
    fn share(&mut self, nearer: &[ScoreLine]) {
        let lines = &mut self.state.scoresheet.lines;
        self.shared = lines.iter().zip(nearer).take_while(|(own, other)| own == other).count();
        *lines = lines.split_off(self.shared);
    }

    fn restore(&mut self, nearer: &[ScoreLine]) {
        let shared = nearer.iter().take(std::mem::take(&mut self.shared));
        self.state.scoresheet.lines.splice(..0, shared.cloned());
    }
}

/// The nearest match is last. Each save takes a copy, which must not cost a frame.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Shelf(Vec<Arc<Shelved>>);

impl Shelf {
    pub fn memory(&self) -> usize {
        self.0.iter().map(|shelved| size_of::<Shelved>() + shelved.state.memory()).sum()
    }

    /// The inverse of [`Shelf::packed_behind`].
    pub fn unpacked_behind(front: &Match, packed: impl Iterator<Item = Shelved>) -> Shelf {
        let mut shelf = Shelf(packed.map(Arc::new).collect());
        shelf.with_nearest(|nearest| nearest.restore(front.scoresheet.lines()));
        shelf
    }

    /// Every match, with the nearest sharing lines with `front`.
    pub fn packed_behind(mut self, front: &Match) -> Vec<Arc<Shelved>> {
        self.with_nearest(|nearest| nearest.share(front.scoresheet.lines()));
        self.0
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    pub fn push(&mut self, state: Match) {
        self.with_nearest(|nearest| nearest.share(state.scoresheet.lines()));
        self.0.push(Arc::new(Shelved { shared: 0, state }));
        self.0.drain(..self.0.len().saturating_sub(KEPT_GAMES));
    }

    pub fn pop(&mut self) -> Option<Match> {
        let Shelved { state, .. } = Arc::unwrap_or_clone(self.0.pop()?);
        self.with_nearest(|nearest| nearest.restore(state.scoresheet.lines()));
        Some(state)
    }

    fn with_nearest(&mut self, change: impl FnOnce(&mut Shelved)) {
        if let Some(nearest) = self.0.last_mut() {
            change(Arc::make_mut(nearest));
        }
    }
}
