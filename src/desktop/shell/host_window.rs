//! What the desktop knows of the window that it is in.

use super::Desktop;
use crate::messages::Token;
use crate::settings::choices::{Named, Value};
use crate::wimp::{Scale, WindowStatus};

impl Desktop {
    /// The host calls it whenever the status changes. The desktop's own size comes as an input.
    pub fn follow_window(&mut self, status: WindowStatus) {
        let before = std::mem::replace(&mut self.tasks.context.window, status);
        self.canvas.set_scale(status.scale);
        if before.is_full_screen() != status.is_full_screen() {
            let language = self.choices().language();
            let [label, value] =
                [Token::FullScreen, status.is_full_screen().token()].map(|token| language.text(token));
            self.report(language.fill(Token::SayChosen, &[&label, &value]));
        }
        self.settle();
    }

    /// Says so if `wanted` is more than the screen holds, in a way that holds up no key.
    pub fn check_scale(&mut self, wanted: Option<Scale>) {
        let (largest, language) = (self.tasks.context.window.largest_scale, self.choices().language());
        let Some(wanted) = wanted.filter(|&wanted| wanted > largest) else { return };
        let [wanted, largest] = [wanted, largest].map(|scale| Some(scale).name(language));
        let sentence = language.fill(Token::ScaleTooLarge, &[&wanted, &largest]);
        self.report(sentence.clone());
        self.tasks.remark = Some(sentence);
        self.settle();
    }
}
