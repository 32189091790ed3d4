//! Turns what the toolkit passes on into actions.

use super::Desktop;
use crate::apps::action::Action;
use crate::apps::effects::Effect;
use crate::apps::filer::Folder;
use crate::apps::programs::Apps;
use crate::apps::{WindowId, keys};
use crate::messages::Token;
use crate::play::Sound;
use crate::wimp::{Button, Key, Keystroke, Signal};

impl Desktop {
    pub(super) fn heed(&mut self, signal: Signal<Apps>) {
        self.apps.reversi.follow_focus(self.wimp.focus());
        match signal {
            Signal::Act(action) => self.effects.act(action),
            Signal::Key(stroke) => self.hot_key(stroke),
            Signal::Refused => self.refuse(),
            Signal::Closed(window, button) => {
                self.closed(window);
                if (window, button) == (WindowId::Filer(Folder::Games), Button::Adjust) {
                    self.effects.act(Action::Open(WindowId::Filer(Folder::Disc)));
                }
            }
        }
    }

    /// The bell, with a sentence as its visible twin.
    fn refuse(&mut self) {
        let why =
            if self.wimp.is_open(WindowId::Message) { Token::AnswerFirst } else { Token::CannotDropThere };
        let sentence = self.session().language().text(why).to_owned();
        self.apps.reversi.say(vec![sentence], &mut self.effects);
        self.ring();
    }

    pub(super) fn ring(&mut self) {
        self.apps.reversi.sound(Sound::Bell, &mut self.effects);
    }

    /// Reversi's keys work whichever window has the focus, so long as the game is on the screen.
    fn hot_key(&mut self, stroke: Keystroke) {
        let Some(action) = keys::action_for(stroke) else { return };
        let focus = self.wimp.focus().map(|(window, _)| window);
        let asked = self.apps.notices.front().is_some_and(|notice| notice.question.is_some());
        let allowed = match &action {
            Action::Shutdown => true,
            _ if asked => return self.refuse(),
            Action::Filer(_) => focus == Some(WindowId::Filer(Folder::Games)),
            Action::Open(WindowId::Keys | WindowId::Filer(_)) => true,
            // Between the two name fields no letter is a command.
            _ if self.apps.reversi.is_naming() && matches!(stroke.key, Key::Char(_)) => {
                stroke.modifiers.ctrl || (matches!(action, Action::Quit) && focus != Some(WindowId::Message))
            }
            Action::Quit => true,
            Action::Game(game) if game.needs_no_board() => self.apps.reversi.is_running(),
            Action::Open(WindowId::Scoresheet) | Action::Close(_) => self.apps.reversi.is_running(),
            _ => self.wimp.is_open(WindowId::Game),
        };
        match action {
            _ if !allowed => {}
            Action::Filer(_) => {
                if let Some(select) = self.wimp.focus_selector() {
                    self.effects.act(select);
                }
                self.effects.act(action);
            }
            Action::Open(window @ WindowId::Filer(_)) => {
                self.effects.act(action);
                self.effects.push(Effect::ShowFocus(window));
            }
            _ => self.effects.act(action),
        }
    }
}
