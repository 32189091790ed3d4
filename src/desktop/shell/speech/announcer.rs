//! Chooses what the voice says: the programs' sentences, with a commentary on the focus.

use std::mem;
use std::time::Duration;

use super::commentary::Commentary;
use super::queue::{Cue, SpeechQueue, UtteranceId};
use crate::game::play::Importance;
use crate::messages::Token;
use crate::settings::choices::{Choice, Choices};
use crate::wimp::{AccessTree, Binding, Chord, Key};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SpeechKey {
    Toggle,
    Stop,
    Repeat,
}

/// The second of each is what a French keyboard gives there without Shift. They work in a menu and in
/// a message box. In a field only Shift-F2 does, since the others are text.
pub const SPEECH_KEYS: &[Binding<SpeechKey, Token>] = &[
    (Chord::plain(Key::Char('0')), SpeechKey::Toggle, Token::KeySpeech),
    (Chord::plain(Key::Char('à')), SpeechKey::Toggle, Token::KeySpeech),
    (Chord::shift(Key::Function(2)), SpeechKey::Toggle, Token::KeySpeech),
    (Chord::plain(Key::Char('9')), SpeechKey::Repeat, Token::KeyRepeatSpeech),
    (Chord::plain(Key::Char('ç')), SpeechKey::Repeat, Token::KeyRepeatSpeech),
    (Chord::plain(Key::Char('.')), SpeechKey::Stop, Token::KeyStopSpeech),
    (Chord::plain(Key::Char(':')), SpeechKey::Stop, Token::KeyStopSpeech),
];

#[derive(Clone, Debug, Default)]
pub struct Announcer {
    queue: SpeechQueue,
    commentary: Commentary,
    /// Said since the desktop last settled.
    fresh: Vec<(String, Importance)>,
    /// The player has done something since then.
    prompted: bool,
    /// What the key that repeats would say.
    last: Vec<String>,
    /// When to stop waiting for the end of an utterance, of which a browser may never tell.
    overdue: Option<(Duration, UtteranceId)>,
    /// The voice has failed, and the player has been told.
    failed: bool,
}

impl Announcer {
    pub fn deadline(&self) -> Option<Duration> {
        self.overdue.map(|(time, _)| time)
    }

    pub fn is_behind(&self) -> bool {
        self.queue.is_behind() && !self.failed
    }

    pub fn note(&mut self, sentence: String, importance: Importance) {
        self.fresh.push((sentence, importance));
    }

    /// The player has done something, which cuts stale speech short.
    pub fn interrupt(&mut self) {
        self.queue.interrupt();
        self.prompted = true;
    }

    pub fn stop(&mut self) {
        self.queue.stop();
    }

    /// Speaks the last lines again. With speech off, it returns them for a screen reader instead.
    pub fn repeat(&mut self, choices: &Choices) -> Vec<String> {
        if !choices.speech {
            return self.last.clone();
        }
        self.last.iter().for_each(|words| self.queue.push(words.clone(), Importance::Passing));
        Vec::new()
    }

    /// Speech has been turned on or off, and says which. It starts afresh, from where the focus is.
    pub fn switch(&mut self, choices: &Choices) {
        self.queue.stop();
        self.queue.push(Choice::Speech(choices.speech).sentence(choices.language()), Importance::Passing);
        (self.commentary, self.failed) = (Commentary::default(), self.failed && !choices.speech);
    }

    /// An utterance has ended. Returns why it failed, unless the one before failed too.
    pub fn finish(&mut self, id: UtteranceId, outcome: Result<(), String>) -> Option<String> {
        self.queue.finish(id);
        self.overdue.take_if(|overdue| overdue.1 == id);
        let had_failed = mem::replace(&mut self.failed, outcome.is_err());
        outcome.err().filter(|_| !had_failed)
    }

    /// Queues the fresh sentences, with what they have left out, once the screen agrees with the programs.
    pub fn comment(&mut self, choices: &Choices, tree: impl FnOnce() -> AccessTree) {
        let (mut lines, prompted) = (mem::take(&mut self.fresh), mem::take(&mut self.prompted));
        let words =
            |lines: &[(String, Importance)]| lines.iter().map(|line| line.0.clone()).collect::<Vec<_>>();
        if choices.speech {
            let remarks = self.commentary.follow(&tree(), &words(&lines), prompted, choices);
            let passing = |words| (words, Importance::Passing);
            lines.splice(..0, remarks.before.into_iter().map(passing));
            lines.extend(remarks.after.map(passing));
            lines.iter().for_each(|(words, importance)| self.queue.push(words.clone(), *importance));
        }
        if !lines.is_empty() {
            self.last = words(&lines);
        }
    }

    /// What the voice is to do now, if anything. It gives up on an utterance that is overdue.
    pub fn next_cue(&mut self, choices: &Choices, now: Duration) -> Option<Cue> {
        if let Some((_, id)) = self.overdue.take_if(|(time, _)| *time <= now) {
            self.queue.finish(id);
        }
        let cue = self.queue.next_cue(choices)?;
        self.overdue = match &cue {
            Cue::Hush => None,
            // A host that can tell why a voice is stuck gets the chance to say so first.
            Cue::Speak(words) => Some((now + words.patience() + Duration::from_secs(2), words.id)),
        };
        Some(cue)
    }
}
