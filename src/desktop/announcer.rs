//! Sentences, speech and the bell.

use super::effects::Effect;
use super::tasks::Tasks;
use super::{Desktop, Message, Request};
use crate::messages::Language;
use crate::play::Sound;
use crate::preferences::Setting;
use crate::wimp::{NodeId, Role, Wimp};

impl Desktop {
    pub(super) fn say(&mut self, sentence: String) {
        self.requests.push(Request::Say(sentence.clone()));
        self.speak(sentence);
    }

    /// Says a sentence of the desktop's own, and has it shown in any status line.
    pub(super) fn report(&mut self, sentence: String) {
        self.say(sentence.clone());
        self.effects.push_back(Effect::Send(Message::Status(sentence)));
    }

    pub(super) fn speak_focus(&mut self) {
        if let Some(words) = self.voice.follow(&self.wimp, self.preferences().language()) {
            self.speak(words);
        }
    }

    fn speak(&mut self, words: String) {
        self.requests.extend(self.preferences().speech.then_some(Request::Speak(words)));
    }

    pub(super) fn play(&mut self, sound: Sound) {
        self.requests.extend(self.preferences().sound.then_some(Request::Play(sound)));
    }
}

/// Says where the focus has gone, for a player who has speech but no screen reader.
#[derive(Clone, Debug, Default)]
pub(super) struct Voice {
    title: String,
    focus: Option<NodeId>,
}

impl Voice {
    /// The words for whatever has changed since the last call.
    fn follow(&mut self, wimp: &Wimp<Tasks>, language: Language) -> Option<String> {
        let (title, node) = (wimp.focused_title()?, wimp.focused_node()?);
        let mut words = Vec::new();
        if self.title != title {
            self.title = title.to_owned();
            words.push(self.title.clone());
        }
        if self.focus.replace(node.id) != Some(node.id) {
            let state = node
                .on
                .filter(|_| node.role != Role::ListItem)
                .map(|on| language.text(on.token()).to_owned());
            words.extend([Some(node.label), node.value, state].into_iter().flatten());
        }
        words.retain(|word| !word.is_empty());
        words.dedup();
        (!words.is_empty()).then(|| words.join(", "))
    }
}
