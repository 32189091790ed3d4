//! The dialogues of choices, and Display's icon. A change takes effect at once.

mod action;
mod dialogues;
mod menus;

use crate::desktop::apps::{ChoiceMenu, ChoicesWindow, Message};
use crate::desktop::shell::{Context, Icons, Manifest, Program, Shell};
use crate::messages::Token;
use crate::wimp::layout::{Plan, control};
use crate::wimp::{Keystroke, Kind, Menu, sprite};
use action::{ChoicesAction, FULL_SCREEN_KEY};

/// The Task display knows it by its icon, as Display.
#[derive(Clone, Debug)]
pub struct Chooser;

impl Program for Chooser {
    type Window = ChoicesWindow;
    type Menu = ChoiceMenu;
    type Action = ChoicesAction;
    type Message = Message;

    fn manifest(&self) -> Manifest<Self> {
        Manifest {
            name: Some(Token::DisplayTitle.into()),
            is_module: true,
            kept: vec![("choices", ChoicesWindow::Game), ("display", ChoicesWindow::Display)],
            keys_heading: Token::KeysDisplay.into(),
            keys: vec![(FULL_SCREEN_KEY, ChoicesAction::ToggleFullScreen, Token::KeyFullScreen.into())],
            ..Manifest::default()
        }
    }

    fn icons(&self, context: &Context) -> Icons {
        let icon = control(Kind::BareIcon(sprite!("display")), context.style.text(Token::DisplayTitle))
            .named("display")
            .help(Token::HelpDisplayIcon)
            .action(ChoicesAction::Open(ChoicesWindow::Display))
            .menu(ChoiceMenu::Display);
        Icons { applications: vec![icon], ..Icons::default() }
    }

    fn plan<'a>(&'a self, window: &'a ChoicesWindow, context: &'a Context) -> Plan<'a> {
        dialogues::plan(*window, context)
    }

    fn menu(&self, menu: &ChoiceMenu, context: &Context) -> Menu {
        match *menu {
            ChoiceMenu::Display => menus::display(context),
            ChoiceMenu::Values(label) => menus::values(label, context),
        }
    }

    /// Its key works wherever the focus is.
    fn claim_key(&self, _: Keystroke, bound: Option<ChoicesAction>, _: &Shell) -> Option<ChoicesAction> {
        bound
    }

    fn act(&mut self, action: ChoicesAction, shell: &mut Shell) {
        match action {
            ChoicesAction::Choose(choice) => shell.choose(choice),
            ChoicesAction::Open(window) => shell.open(window),
            ChoicesAction::Close(window) => shell.close(window),
            ChoicesAction::ToggleFullScreen => {
                shell.set_full_screen(!shell.context().window.is_full_screen())
            }
        }
    }

    fn receive(&mut self, message: Message, shell: &mut Shell) {
        if let Message::Choose(window) = message {
            shell.open(window);
        }
    }
}
