//! The system's voice, on a thread of its own, and the sentences of `--announce` on another.

#[cfg(not(windows))]
mod command;
mod fault;
mod narrator;
mod printer;
#[cfg(windows)]
mod sapi;

use std::io;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use crate::desktop::shell::{Cue, Utterance, UtteranceId};
#[cfg(not(windows))]
use command::Synthesiser;
use fault::SpeechFault;
pub use narrator::Narrator;
pub use printer::Printer;
#[cfg(windows)]
use sapi::Synthesiser;

const POLL: Duration = Duration::from_millis(10);

/// Does as each [`Cue`] says, at once.
pub struct Voice(Sender<Cue>);

impl Voice {
    /// `ended` hears of each utterance that was not interrupted, with a sentence if it failed.
    pub fn start(ended: impl Fn(UtteranceId, Result<(), String>) + Send + 'static) -> io::Result<Voice> {
        let (sender, cues) = mpsc::channel();
        thread::Builder::new().name("voice".into()).spawn(move || serve(&cues, ended))?;
        Ok(Voice(sender))
    }

    pub fn cue(&self, cue: Cue) {
        let _ = self.0.send(cue);
    }
}

fn serve(cues: &Receiver<Cue>, ended: impl Fn(UtteranceId, Result<(), String>)) {
    let (mut synthesiser, mut next) = (Synthesiser::default(), None);
    while let Some(cue) = next.take().or_else(|| cues.recv().ok()) {
        // Each cue replaces the one before.
        match cues.try_iter().last().unwrap_or(cue) {
            Cue::Hush => synthesiser.stop(),
            Cue::Speak(utterance) => match speak(&mut synthesiser, &utterance, cues) {
                Ok(Some(interruption)) => next = Some(interruption),
                outcome => {
                    ended(utterance.id, outcome.map(drop).map_err(|fault| fault.sentence(utterance.language)))
                }
            },
        }
    }
}

/// Returns at the end of the utterance, or with the cue that comes before then.
fn speak(
    synthesiser: &mut Synthesiser,
    utterance: &Utterance,
    cues: &Receiver<Cue>,
) -> Result<Option<Cue>, SpeechFault> {
    synthesiser.start(utterance)?;
    let started = Instant::now();
    while !synthesiser.finished()? {
        match cues.recv_timeout(POLL) {
            Ok(cue) => return Ok(Some(cue)),
            Err(RecvTimeoutError::Disconnected) => break,
            Err(RecvTimeoutError::Timeout) if started.elapsed() < utterance.patience() => {}
            Err(RecvTimeoutError::Timeout) => {
                synthesiser.stop();
                return Err(SpeechFault::Stuck);
            }
        }
    }
    Ok(None)
}
