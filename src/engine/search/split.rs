//! Shares a search among threads. Once a node's first move has failed, the rest will probably all have to be
//! searched, so the thread offers them as a [`Split`], and any idle thread may take some.

use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::{hint, iter, thread};

use super::ordering::Child;
use super::scout::Best;
use super::{Searched, Searcher};
use crate::engine::kernel::{Kernel, compiled_for};

/// Smaller searches are over before help could arrive.
const SHARED_DEPTH: i32 = 6;
const SHARED_EMPTIES: i32 = 13;

/// The remaining moves of one null-window search.
#[derive(Debug)]
pub struct Split {
    children: Vec<Child>,
    alpha: i32,
    depth: i32,
    /// The split whose move this one lies under.
    parent: Option<Arc<Split>>,
    taken: AtomicUsize,
    helpers: AtomicUsize,
    best: Mutex<Best>,
    /// A move has beaten `alpha`, so all work under this split is wasted.
    refuted: AtomicBool,
}

impl Split {
    fn lineage(&self) -> impl Iterator<Item = &Split> {
        iter::successors(Some(self), |split| split.parent.as_deref())
    }

    pub fn is_moot(&self) -> bool {
        self.lineage().any(|split| split.refuted.load(Relaxed))
    }

    fn has_work(&self) -> bool {
        self.taken.load(Relaxed) < self.children.len() && !self.is_moot()
    }
}

/// The splits that are open to helpers.
#[derive(Debug, Default)]
pub struct Offers {
    splits: Mutex<Vec<Arc<Split>>>,
    /// Counts the offers ever made, so that an idle thread can watch for one without the lock.
    made: AtomicUsize,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Offers {
    /// Signs up for the largest piece of work, of those that lie under `within`.
    fn join(&self, within: Option<&Split>) -> Option<Arc<Split>> {
        let is_within =
            |split: &Split| within.is_none_or(|top| split.lineage().any(|up| std::ptr::eq(up, top)));
        let splits = lock(&self.splits);
        let open = splits.iter().filter(|split| split.has_work() && is_within(split));
        let split = open.max_by_key(|split| split.depth)?;
        split.helpers.fetch_add(1, Relaxed);
        Some(Arc::clone(split))
    }
}

impl<K: Kernel> Searcher<'_, K> {
    #[inline(always)]
    pub(super) fn is_worth_sharing(&self, depth: i32, empties: i32) -> bool {
        self.shared.has_helpers
            && if depth >= empties { empties >= SHARED_EMPTIES } else { depth >= SHARED_DEPTH }
    }

    /// Searches the children from `first` up, with whatever help comes.
    pub(super) fn share(&mut self, first: usize, best: Best, alpha: i32, depth: i32) -> Searched<Best> {
        let split = Arc::new(Split {
            children: self.memory.children[first..].to_vec(),
            alpha,
            depth,
            parent: self.split.clone(),
            taken: AtomicUsize::new(0),
            helpers: AtomicUsize::new(0),
            best: Mutex::new(best),
            refuted: AtomicBool::new(false),
        });
        let offers = &self.shared.offers;
        lock(&offers.splits).push(Arc::clone(&split));
        offers.made.fetch_add(1, Release);
        self.work_on(&split);
        lock(&offers.splits).retain(|other| !Arc::ptr_eq(other, &split));
        // Only work under this split is taken while waiting, since it must end before the wait can.
        self.help(Some(&split), || split.helpers.load(Acquire) > 0);
        // If a move was abandoned for any reason but a refutation here, the result is incomplete.
        self.check()?;
        Ok(*lock(&split.best))
    }

    fn work_on(&mut self, split: &Arc<Split>) {
        compiled_for!(self.kernel, {
            let outer = self.split.replace(Arc::clone(split));
            while !split.refuted.load(Relaxed) {
                let index = split.taken.fetch_add(1, Relaxed);
                let Some(child) = split.children.get(index) else { break };
                let Ok(score) = self.scout_child(&child.node, index as i32 + 1, split.alpha, split.depth)
                else {
                    break;
                };
                if lock(&split.best).note(child.square, score, split.alpha) {
                    split.refuted.store(true, Relaxed);
                }
            }
            self.split = outer;
        });
    }

    /// Works on other threads' splits for as long as `is_waiting`.
    pub(super) fn help(&mut self, within: Option<&Split>, is_waiting: impl Fn() -> bool) {
        let offers = &self.shared.offers;
        while is_waiting() {
            let seen = offers.made.load(Acquire);
            if let Some(split) = offers.join(within) {
                self.work_on(&split);
                split.helpers.fetch_sub(1, Release);
                continue;
            }
            let mut spins = 0_u32;
            while is_waiting() && offers.made.load(Acquire) == seen {
                spins = spins.saturating_add(1);
                if spins < 256 { hint::spin_loop() } else { thread::yield_now() }
            }
        }
    }
}
