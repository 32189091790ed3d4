//! The game's own speech, as far as it needs no machine: what is said next, what is cut short, and how
//! words are written for a voice.

mod announcer;
mod commentary;
mod pronounce;
mod queue;

pub(super) use announcer::{Announcer, SPEECH_KEYS, SpeechKey};
pub use queue::{Cue, SpeechQueue, Utterance, UtteranceId};
