//! The sentences under the board.

use crate::desktop::shell::Shell;
use crate::game::play::{Event, Mode};

#[derive(Clone, Default)]
pub struct StatusLine {
    sentences: Vec<String>,
    /// Shown in their place, while a message box is being ignored.
    aside: Option<String>,
    /// What the save or copy that is under way leaves out.
    loss: Option<String>,
    /// The offer to bring the last game back, if the sentences end with it.
    offer: Option<Event>,
}

impl StatusLine {
    pub fn on_show(&self) -> &[String] {
        self.aside.as_ref().map_or(&self.sentences, std::slice::from_ref)
    }

    pub fn is_empty(&self) -> bool {
        self.sentences.is_empty()
    }

    pub fn show(&mut self, sentences: Vec<String>) {
        (self.sentences, self.offer) = (sentences, None);
    }

    pub fn say(&mut self, sentence: String, shell: &mut Shell) {
        shell.say(sentence.clone());
        self.show(vec![sentence]);
    }

    /// Says and shows each event, and plays the last sound among them.
    pub fn tell(&mut self, events: &[Event], mode: Mode, shell: &mut Shell) {
        let (words, wording) = (shell.words(), shell.choices().wording);
        self.show(events.iter().map(|event| event.worded(words, wording)).collect());
        for (event, sentence) in events.iter().zip(&self.sentences) {
            shell.announce(sentence.clone(), event.importance(mode));
        }
        if let Some(sound) = events.iter().rev().find_map(Event::sound) {
            shell.play(sound);
        }
        self.offer = events.last().filter(|event| matches!(event, Event::Kept | Event::MatchKept)).cloned();
    }

    /// Shows a sentence above the others, without saying it.
    pub fn prepend(&mut self, sentence: String) {
        self.sentences.insert(0, sentence);
    }

    /// Likewise, below them.
    pub fn append(&mut self, sentence: String) {
        self.sentences.push(sentence);
    }

    pub fn offer(&self) -> Option<Event> {
        self.offer.clone()
    }

    pub fn renew(&mut self, offer: Event, shell: &Shell) {
        self.append(offer.sentence(shell.words()));
        self.offer = Some(offer);
    }

    pub fn expect_loss(&mut self, loss: Option<String>) {
        self.loss = loss;
    }

    /// Shows what the desktop has said, such as that the game was saved, and then what that left out.
    pub fn show_report(&mut self, sentence: String, shell: &mut Shell) {
        let loss = self.loss.take().inspect(|loss| shell.say(loss.clone()));
        self.show([sentence].into_iter().chain(loss).collect());
    }

    pub fn show_aside(&mut self, sentence: Option<String>) {
        self.aside = sentence;
    }
}
