//! The game's own speech, as far as it needs no machine: what is said next, what is cut short, and how
//! words are written for a voice.

mod pronounce;
mod queue;

use std::time::Duration;

use crate::messages::Language;
use crate::settings::choices::SpeechRate;
pub(super) use pronounce::spell;
pub use queue::{Cue, SpeechQueue};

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
