//! The thread on which the computer thinks.

use std::sync::mpsc::{self, Sender};
use std::{io, thread};

use crate::engine::{Cancel, Computer};
use crate::game::play::Question;
use crate::host::turn::Arrival;

pub struct Thinker {
    questions: Sender<(Question, Cancel)>,
    current: Option<(Question, Cancel)>,
}

impl Thinker {
    pub fn start(answer: impl Fn(Arrival) + Send + 'static) -> io::Result<Thinker> {
        let (questions, inbox) = mpsc::channel::<(Question, Cancel)>();
        thread::Builder::new().name("thinker".into()).stack_size(16 << 20).spawn(move || {
            let mut computer = Computer::default();
            for (question, cancel) in inbox.iter().filter(|(_, cancel)| !cancel.is_cancelled()) {
                if let Some(found) = question.answer(&mut computer, &cancel) {
                    answer(Arrival::Answer(found));
                }
            }
        })?;
        Ok(Thinker { questions, current: None })
    }

    /// Drops whatever else it is thinking about.
    pub fn think_about(&mut self, question: Option<Question>) {
        if self.current.as_ref().map(|(current, _)| current) != question.as_ref() {
            self.forget();
            self.current = question.map(|question| (question, Cancel::default()));
            if let Some(work) = self.current.clone() {
                let _ = self.questions.send(work);
            }
        }
    }

    /// Call it on each answer, so that the same question can be asked again.
    pub fn forget(&mut self) {
        if let Some((_, cancel)) = self.current.take() {
            cancel.cancel();
        }
    }
}

impl Drop for Thinker {
    fn drop(&mut self) {
        self.forget();
    }
}
