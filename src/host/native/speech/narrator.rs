//! Speech for the terminal, which goes on while the main thread waits for a line.

use std::io;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

use super::Voice;
use crate::desktop::shell::{SpeechQueue, UtteranceId};
use crate::game::play::Importance;
use crate::settings::choices::Choices;

/// Long enough for a voice that cannot start to say so.
const FIRST_WAIT: Duration = Duration::from_millis(500);

enum Step {
    Say(String, Importance, Box<Choices>),
    Interrupt,
    Ended(UtteranceId, Result<(), String>),
}

pub struct Narrator {
    steps: Sender<Step>,
    faults: Receiver<String>,
    has_spoken: bool,
    /// How long the next look for a fault waits.
    wait: Duration,
}

impl Narrator {
    pub fn start() -> io::Result<Narrator> {
        let ((steps, inbox), (complain, faults)) = (mpsc::channel(), mpsc::channel());
        let ends = steps.clone();
        let voice = Voice::start(move |id, outcome| drop(ends.send(Step::Ended(id, outcome))))?;
        thread::Builder::new().name("narrator".into()).spawn(move || narrate(inbox, &voice, &complain))?;
        Ok(Narrator { steps, faults, has_spoken: false, wait: Duration::ZERO })
    }

    pub fn say(&mut self, sentence: &str, importance: Importance, choices: &Choices) {
        if !std::mem::replace(&mut self.has_spoken, true) {
            self.wait = FIRST_WAIT;
        }
        let _ = self.steps.send(Step::Say(sentence.into(), importance, Box::new(*choices)));
    }

    /// The player has done something.
    pub fn interrupt(&self) {
        let _ = self.steps.send(Step::Interrupt);
    }

    /// Why nothing is heard. It is given once, unless the voice recovers and fails again.
    pub fn take_fault(&mut self) -> Option<String> {
        self.faults.recv_timeout(std::mem::take(&mut self.wait)).ok()
    }
}

fn narrate(steps: Receiver<Step>, voice: &Voice, complain: &Sender<String>) {
    let (mut queue, mut choices, mut failed) = (SpeechQueue::default(), Choices::default(), false);
    for step in steps {
        match step {
            Step::Say(sentence, importance, latest) => {
                choices = *latest;
                queue.push(sentence, importance);
            }
            Step::Interrupt => queue.interrupt(),
            Step::Ended(id, outcome) => {
                queue.finish(id);
                if let (false, Err(why)) = (std::mem::replace(&mut failed, outcome.is_err()), outcome) {
                    let _ = complain.send(why);
                }
            }
        }
        queue.next_cue(&choices).into_iter().for_each(|cue| voice.cue(cue));
    }
}
