//! Sentences, speech and the bell.

use std::mem;
use std::time::Duration;

use super::commentary::Commentary;
use super::effects::Effect;
use super::{Cue, Desktop, Notification, Request, SpeechQueue, UtteranceId};
use crate::game::play::{Importance, Sound};
use crate::messages::Token;
use crate::settings::choices::Choice;
use crate::wimp::{Binding, Chord, Input, Key, Keystroke, Role, look_up};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum SpeechKey {
    Toggle,
    Stop,
    Repeat,
}

/// The second of each is what a French keyboard gives there without Shift. They work in a menu and in
/// a message box. In a field only Shift-F2 does, since the others are text.
pub(super) const SPEECH_KEYS: &[Binding<SpeechKey, Token>] = &[
    (Chord::plain(Key::Char('0')), SpeechKey::Toggle, Token::KeySpeech),
    (Chord::plain(Key::Char('à')), SpeechKey::Toggle, Token::KeySpeech),
    (Chord::shift(Key::Function(2)), SpeechKey::Toggle, Token::KeySpeech),
    (Chord::plain(Key::Char('9')), SpeechKey::Repeat, Token::KeyRepeatSpeech),
    (Chord::plain(Key::Char('ç')), SpeechKey::Repeat, Token::KeyRepeatSpeech),
    (Chord::plain(Key::Char('.')), SpeechKey::Stop, Token::KeyStopSpeech),
    (Chord::plain(Key::Char(':')), SpeechKey::Stop, Token::KeyStopSpeech),
];

#[derive(Clone, Debug, Default)]
pub(super) struct Announcer {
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
}

impl Desktop {
    /// The end of a [`Cue::Speak`], or a sentence that says why it could not be spoken.
    pub fn spoken(&mut self, id: UtteranceId, outcome: Result<(), String>) {
        self.announcer.queue.finish(id);
        self.announcer.overdue.take_if(|overdue| overdue.1 == id);
        match (mem::replace(&mut self.announcer.failed, outcome.is_err()), outcome) {
            (false, Err(why)) => self.tell(&why),
            _ => self.cue_voice(),
        }
    }

    pub(super) fn give_up_on_voice(&mut self) {
        if let Some((_, id)) = self.announcer.overdue.take_if(|(time, _)| *time <= self.now) {
            self.announcer.queue.finish(id);
            self.cue_voice();
        }
    }

    pub(super) fn say(&mut self, sentence: String, importance: Importance) {
        self.requests.push(Request::Say(sentence.clone()));
        self.announcer.fresh.push((sentence, importance));
    }

    /// Says a sentence of the desktop's own, and has it shown in any status line.
    pub(super) fn report(&mut self, sentence: String) {
        self.say(sentence.clone(), Importance::Passing);
        self.effects.push_back(Effect::Notify(Notification::Status(sentence)));
    }

    /// Lets what the player does interrupt stale speech. True if it was a key for speech itself.
    pub(super) fn listen_to(&mut self, input: &Input) -> bool {
        if matches!(input, Input::Key(_) | Input::Pressed(..) | Input::Access(..)) {
            self.announcer.queue.interrupt();
            self.announcer.prompted = true;
        }
        let Input::Key(stroke) = *input else { return false };
        match self.speech_key(stroke) {
            None => return false,
            Some(_) if stroke.repeat => {}
            Some(SpeechKey::Toggle) => {
                self.effects.push_back(Effect::Choose(Choice::Speech(!self.choices().speech)));
            }
            Some(SpeechKey::Stop) => self.announcer.queue.stop(),
            Some(SpeechKey::Repeat) => self.repeat(),
        }
        true
    }

    fn speech_key(&self, stroke: Keystroke) -> Option<SpeechKey> {
        let in_field = || self.wimp.focused_node().is_some_and(|node| node.role == Role::Field);
        look_up(SPEECH_KEYS, stroke).filter(|_| !(matches!(stroke.key, Key::Char(_)) && in_field()))
    }

    fn repeat(&mut self) {
        for words in self.announcer.last.clone() {
            if self.choices().speech {
                self.announcer.queue.push(words, Importance::Passing);
            } else {
                self.requests.push(Request::Say(words));
            }
        }
    }

    /// Speech starts afresh, from where the focus is. It says that it has been turned off, too.
    pub(super) fn speech_switched(&mut self) {
        let (on, language) = (self.choices().speech, self.choices().language());
        let announcer = &mut self.announcer;
        announcer.queue.stop();
        announcer.queue.push(Choice::Speech(on).sentence(language), Importance::Passing);
        (announcer.commentary, announcer.failed) = (Commentary::default(), announcer.failed && !on);
    }

    /// Adds what the sentences have left out, once the screen agrees with the programs.
    pub(super) fn comment(&mut self) {
        let (mut lines, choices) = (mem::take(&mut self.announcer.fresh), *self.choices());
        let prompted = mem::take(&mut self.announcer.prompted);
        let words =
            |lines: &[(String, Importance)]| lines.iter().map(|line| line.0.clone()).collect::<Vec<_>>();
        if choices.speech {
            let tree = self.access_tree();
            let remarks = self.announcer.commentary.follow(&tree, &words(&lines), prompted, &choices);
            let passing = |words| (words, Importance::Passing);
            lines.splice(..0, remarks.before.into_iter().map(passing));
            lines.extend(remarks.after.map(passing));
            lines
                .iter()
                .for_each(|(words, importance)| self.announcer.queue.push(words.clone(), *importance));
        }
        if !lines.is_empty() {
            self.announcer.last = words(&lines);
        }
        self.cue_voice();
    }

    fn cue_voice(&mut self) {
        let Some(cue) = self.announcer.queue.next_cue(&self.tasks.context.choices) else { return };
        self.announcer.overdue = match &cue {
            Cue::Hush => None,
            // Later than a host that can tell why would give up.
            Cue::Speak(words) => Some((self.now + words.patience() + Duration::from_secs(2), words.id)),
        };
        self.requests.push(Request::Voice(cue));
    }

    pub(super) fn play(&mut self, sound: Sound) {
        self.requests.extend(self.choices().sound.then_some(Request::Play(sound)));
    }
}
