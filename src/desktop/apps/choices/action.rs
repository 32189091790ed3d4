use crate::desktop::apps::ChoicesWindow;
use crate::settings::choices::Choice;
use crate::settings::keys::Chord;
use crate::wimp::{Action, ProgramAction};

pub const FULL_SCREEN_KEY: Chord = Chord::function(11);

#[derive(Clone, Copy, Debug)]
pub enum ChoicesAction {
    Choose(Choice),
    Open(ChoicesWindow),
    Close(ChoicesWindow),
    ToggleFullScreen,
}

impl ProgramAction for ChoicesAction {}

/// So any program's control can make a choice.
impl From<Choice> for Action {
    fn from(choice: Choice) -> Action {
        ChoicesAction::Choose(choice).into()
    }
}
