//! What interrupts what.

use std::collections::VecDeque;
use std::time::Duration;

use super::pronounce::pronounce;
use crate::game::play::Importance;
use crate::messages::Language;
use crate::settings::choices::{Choices, SpeechRate};

/// When news outruns the voice, the oldest passing lines beyond these are dropped.
const BACKLOG: usize = 64;

/// Words for a voice. The host says them at once, in place of anything that it is still saying, and
/// reports their end under their `id`. Nothing more is asked of it until then, except to interrupt.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Utterance {
    pub id: UtteranceId,
    pub words: String,
    pub language: Language,
    pub rate: SpeechRate,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct UtteranceId(u64);

impl Utterance {
    /// A voice that has not finished in this time never will.
    pub fn patience(&self) -> Duration {
        Duration::from_secs(10) + Duration::from_millis(250).mul_f32(self.words.len() as f32)
    }
}

/// What a voice is to do now.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cue {
    Speak(Utterance),
    Hush,
}

#[derive(Clone, Debug, Default)]
pub struct SpeechQueue {
    waiting: VecDeque<(String, Importance)>,
    /// That of the line being said, which has the last id.
    speaking: Option<Importance>,
    last_id: UtteranceId,
    /// The voice is still saying something that is no longer wanted.
    cut_short: bool,
}

impl SpeechQueue {
    /// Passing words that are waiting already are not added again.
    pub fn push(&mut self, words: String, importance: Importance) {
        if importance == Importance::Passing && self.waiting.iter().any(|line| line.0 == words) {
            return;
        }
        if self.waiting.len() >= BACKLOG
            && let Some(oldest) = self.waiting.iter().position(|line| line.1 == Importance::Passing)
        {
            self.waiting.remove(oldest);
        }
        self.waiting.push_back((words, importance));
    }

    /// The player has done something.
    pub fn interrupt(&mut self) {
        self.waiting.retain(|line| line.1 == Importance::Lasting);
        self.cut_short |= self.speaking.take_if(|line| *line == Importance::Passing).is_some();
    }

    /// The player has asked for silence.
    pub fn stop(&mut self) {
        self.waiting.clear();
        self.cut_short |= self.speaking.take().is_some();
    }

    /// The end of an utterance that has since been interrupted means nothing.
    pub fn finish(&mut self, id: UtteranceId) {
        self.speaking.take_if(|_| id == self.last_id);
    }

    /// Whether something lasting has yet to be heard to its end.
    pub fn is_behind(&self) -> bool {
        self.waiting.iter().map(|line| line.1).chain(self.speaking).any(|line| line == Importance::Lasting)
    }

    /// Call it after each change.
    pub fn next_cue(&mut self, choices: &Choices) -> Option<Cue> {
        if self.speaking.is_some() {
            return None;
        }
        let hush = std::mem::take(&mut self.cut_short).then_some(Cue::Hush);
        let Some((words, importance)) = self.waiting.pop_front() else { return hush };
        self.speaking = Some(importance);
        self.last_id.0 += 1;
        let language = choices.language();
        let words = pronounce(&words, language, choices.phonetic_letters);
        Some(Cue::Speak(Utterance { id: self.last_id, words, language, rate: choices.speech_rate }))
    }
}
