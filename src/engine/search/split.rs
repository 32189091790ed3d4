//! Parallel search by Young Brothers Wait. Once a node's first move has failed, the rest will probably all
//! have to be searched, so the thread offers them as a [`SplitPoint`], and any idle thread may take some.

use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::{hint, iter, thread};

use super::node::{Best, Child};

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
    pub fn new(children: &[Child], best: Best, alpha: i32, depth: i32, parent: Option<Arc<Self>>) -> Self {
        let (taken, helpers, refuted) = Default::default();
        SplitPoint {
            children: children.to_vec(),
            alpha,
            depth,
            parent,
            taken,
            helpers,
            best: best.into(),
            refuted,
        }
    }

    /// Takes moves until there are none or one beats `alpha`. `search` is given a move, how many came before it,
    /// `alpha` and the depth. It gives the move's score, or `None` if it was stopped.
    #[inline(always)]
    pub fn work(&self, mut search: impl FnMut(&Child, i32, i32, i32) -> Option<i32>) {
        while !self.refuted.load(Relaxed) {
            let index = self.taken.fetch_add(1, Relaxed);
            let Some(child) = self.children.get(index) else { break };
            let Some(score) = search(child, index as i32 + 1, self.alpha, self.depth) else { break };
            if lock(&self.best).update(child.square, score, self.alpha) {
                self.refuted.store(true, Relaxed);
            }
        }
    }

    pub fn best(&self) -> Best {
        *lock(&self.best)
    }

    pub fn has_helpers(&self) -> bool {
        self.helpers.load(Acquire) > 0
    }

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
    pub fn open(&self, split: &Arc<SplitPoint>) {
        lock(&self.splits).push(Arc::clone(split));
        self.made.fetch_add(1, Release);
    }

    pub fn close(&self, split: &Arc<SplitPoint>) {
        lock(&self.splits).retain(|other| !Arc::ptr_eq(other, split));
    }

    /// Hands `work` the other threads' splits, of those that lie under `within`, for as long as `is_waiting`.
    pub fn help(
        &self,
        within: Option<&SplitPoint>,
        is_waiting: impl Fn() -> bool,
        mut work: impl FnMut(&Arc<SplitPoint>),
    ) {
        while is_waiting() {
            let seen = self.made.load(Acquire);
            if let Some(split) = self.join(within) {
                work(&split);
                split.helpers.fetch_sub(1, Release);
                continue;
            }
            let mut spins = 0_u32;
            while is_waiting() && self.made.load(Acquire) == seen {
                spins = spins.saturating_add(1);
                if spins < 256 { hint::spin_loop() } else { thread::yield_now() }
            }
        }
    }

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
