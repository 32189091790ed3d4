//! Parallel search by Young Brothers Wait. Once a node's first move has failed, the rest will probably all
//! have to be searched, so the thread offers them as a [`SplitPoint`], and any idle thread may take some.

use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::{hint, iter, thread};

use super::null_window::Best;
use super::ordering::Child;
use super::{Searched, Searcher};
use crate::engine::kernel::{Kernel, compiled_for};

/// Smaller searches are over before help could arrive.
const SPLIT_DEPTH: i32 = 6;
const SPLIT_EMPTIES: i32 = 13;

/// The remaining moves of one null-window search.
#[derive(Debug)]
pub struct SplitPoint {
    children: Vec<Child>,
    alpha: i32,
    depth: i32,
    /// The split whose move this one lies under.
    parent: Option<Arc<SplitPoint>>,
    taken: AtomicUsize,
    helpers: AtomicUsize,
    best: Mutex<Best>,
    /// A move has beaten `alpha`, so all work under this split is wasted.
    refuted: AtomicBool,
}

impl SplitPoint {
    fn ancestors(&self) -> impl Iterator<Item = &SplitPoint> {
        iter::successors(Some(self), |split| split.parent.as_deref())
    }

    pub fn is_cut_off(&self) -> bool {
        self.ancestors().any(|split| split.refuted.load(Relaxed))
    }

    fn has_work(&self) -> bool {
        self.taken.load(Relaxed) < self.children.len() && !self.is_cut_off()
    }
}

/// The splits that are open to helpers.
#[derive(Debug, Default)]
pub struct OpenSplits {
    splits: Mutex<Vec<Arc<SplitPoint>>>,
    /// Counts the splits ever opened, so that an idle thread can watch for one without the lock.
    made: AtomicUsize,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl OpenSplits {
    /// Signs up for the largest piece of work, of those that lie under `within`.
    fn join(&self, within: Option<&SplitPoint>) -> Option<Arc<SplitPoint>> {
        let is_within =
            |split: &SplitPoint| within.is_none_or(|top| split.ancestors().any(|up| std::ptr::eq(up, top)));
        let splits = lock(&self.splits);
        let open = splits.iter().filter(|split| split.has_work() && is_within(split));
        let split = open.max_by_key(|split| split.depth)?;
        split.helpers.fetch_add(1, Relaxed);
        Some(Arc::clone(split))
    }
}

impl<K: Kernel> Searcher<'_, K> {
    #[inline(always)]
    pub(super) fn is_worth_splitting(&self, depth: i32, empties: i32) -> bool {
        self.shared.has_helpers
            && if depth >= empties { empties >= SPLIT_EMPTIES } else { depth >= SPLIT_DEPTH }
    }

    /// Searches the children from `first` up, with whatever help comes.
    pub(super) fn split_search(
        &mut self,
        first: usize,
        best: Best,
        alpha: i32,
        depth: i32,
    ) -> Searched<Best> {
        let split = Arc::new(SplitPoint {
            children: self.data.children[first..].to_vec(),
            alpha,
            depth,
            parent: self.split.clone(),
            taken: AtomicUsize::new(0),
            helpers: AtomicUsize::new(0),
            best: Mutex::new(best),
            refuted: AtomicBool::new(false),
        });
        let open_splits = &self.shared.open_splits;
        lock(&open_splits.splits).push(Arc::clone(&split));
        open_splits.made.fetch_add(1, Release);
        self.work_on(&split);
        lock(&open_splits.splits).retain(|other| !Arc::ptr_eq(other, &split));
        // Only work under this split is taken while waiting, since it must end before the wait can.
        self.help(Some(&split), || split.helpers.load(Acquire) > 0);
        // If a move was abandoned for any reason but a refutation here, the result is incomplete.
        self.check()?;
        Ok(*lock(&split.best))
    }

    fn work_on(&mut self, split: &Arc<SplitPoint>) {
        compiled_for!(self.kernel, {
            let outer = self.split.replace(Arc::clone(split));
            while !split.refuted.load(Relaxed) {
                let index = split.taken.fetch_add(1, Relaxed);
                let Some(child) = split.children.get(index) else { break };
                let Ok(score) =
                    self.null_window_child(&child.node, index as i32 + 1, split.alpha, split.depth)
                else {
                    break;
                };
                if lock(&split.best).update(child.square, score, split.alpha) {
                    split.refuted.store(true, Relaxed);
                }
            }
            self.split = outer;
        });
    }

    /// Works on other threads' splits for as long as `is_waiting`.
    pub(super) fn help(&mut self, within: Option<&SplitPoint>, is_waiting: impl Fn() -> bool) {
        let open_splits = &self.shared.open_splits;
        while is_waiting() {
            let seen = open_splits.made.load(Acquire);
            if let Some(split) = open_splits.join(within) {
                self.work_on(&split);
                split.helpers.fetch_sub(1, Release);
                continue;
            }
            let mut spins = 0_u32;
            while is_waiting() && open_splits.made.load(Acquire) == seen {
                spins = spins.saturating_add(1);
                if spins < 256 { hint::spin_loop() } else { thread::yield_now() }
            }
        }
    }
}
