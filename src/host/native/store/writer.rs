//! The thread that writes, so that a slow disc never holds up a frame.

use std::io;
use std::iter;
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use super::folders::Folders;
use crate::host::notice::Notice;
use crate::settings::storage::{Queue, Update};

/// The folder in which a save failed, and why.
type Failure = (PathBuf, io::ErrorKind);
type Wake = Box<dyn Fn() + Send>;

enum Order {
    Save(Update),
    OnFailure(Wake),
    /// Answered once the saves before it have been tried.
    Flush(Sender<Option<Failure>>),
    Stop,
}

pub(super) struct Writer {
    orders: Sender<Order>,
    failures: Receiver<Notice>,
    thread: Option<JoinHandle<()>>,
}

impl Writer {
    pub fn start(folders: Folders) -> Writer {
        let (orders, inbox) = mpsc::channel();
        let (report, failures) = mpsc::channel();
        let thread = thread::spawn(move || work(&inbox, &report, &folders));
        Writer { orders, failures, thread: Some(thread) }
    }

    pub fn send(&self, update: Update) {
        self.order(Order::Save(update));
    }

    pub fn on_failure(&self, wake: Wake) {
        self.order(Order::OnFailure(wake));
    }

    /// Waits for the saves, and says why if any is still unmade.
    pub fn flush(&self, patience: Option<Duration>) -> Option<Failure> {
        let (done, wait) = mpsc::channel();
        self.order(Order::Flush(done));
        wait.recv_timeout(patience.unwrap_or(Duration::MAX)).ok()?
    }

    pub fn failure(&self) -> Option<Notice> {
        self.failures.try_recv().ok()
    }

    fn order(&self, order: Order) {
        // The thread listens until this writer is dropped.
        let _ = self.orders.send(order);
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        self.order(Order::Stop);
        if let Some(thread) = self.thread.take() {
            let _ = thread.join();
        }
    }
}

/// A save that fails is tried again with the next order.
fn work(inbox: &Receiver<Order>, report: &Sender<Notice>, folders: &Folders) {
    folders.clear_drafts();
    let mut waiting = Queue::default();
    let mut was_failing = false;
    let mut wake: Option<Wake> = None;
    let mut stopping = false;
    while !stopping && let Ok(first) = inbox.recv() {
        let mut flushes = Vec::new();
        for order in iter::once(first).chain(inbox.try_iter()) {
            match order {
                Order::Save(update) => waiting.push(update),
                Order::OnFailure(callback) => wake = Some(callback),
                Order::Flush(done) => flushes.push(done),
                Order::Stop => stopping = true,
            }
        }
        let failure = waiting.save_all(|update| {
            folders.save(update).map_err(|error| (folders.holding(update.file).to_owned(), error.kind()))
        });
        if let Some((folder, cause)) = failure.clone().filter(|_| !was_failing) {
            let _ = report.send(Notice::CannotSave { folder, cause });
            wake.iter().for_each(|wake| wake());
        }
        was_failing = failure.is_some();
        flushes.iter().for_each(|done| drop(done.send(failure.clone())));
    }
}
