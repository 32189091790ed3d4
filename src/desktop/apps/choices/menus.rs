//! The menu of a choice's values, and Display's.

use super::action::{ChoicesAction, FULL_SCREEN_KEY};
use crate::desktop::apps::ChoiceMenu;
use crate::desktop::shell::Context;
use crate::engine::Level;
use crate::messages::Token;
use crate::settings::choices::{Choice, Choices, Form, Group, LevelChoice};
use crate::wimp::{Item, Menu};

/// The choices as they are in force: a scale is no larger than the screen holds.
pub fn in_force(Context { choices, window, .. }: &Context) -> Choices {
    Choices { scale: choices.scale.map(|scale| scale.min(window.largest_scale)), ..*choices }
}

/// Display's choices, with the pop-ups first.
pub fn screen_choices(context: &Context) -> Vec<Choice> {
    let mut choices: Vec<Choice> = in_force(context).group(Group::Screen).collect();
    choices.sort_by_key(|choice| choice.entry().form == Form::Tick);
    choices
}

pub fn display(context: &Context) -> Menu {
    let style = context.style;
    let row = |choice: Choice| {
        let (entry, (is_on, opposite)) = (choice.entry(), choice.toggle());
        match entry.form {
            Form::Tick => Item::action(style.text(entry.label), entry.help, opposite).ticked(is_on),
            _ => Item::submenu(style.text(entry.label), entry.help, ChoiceMenu::Values(entry.label)),
        }
    };
    let full_screen =
        Item::action(style.text(Token::FullScreen), Token::HelpFullScreen, ChoicesAction::ToggleFullScreen)
            .ticked(context.window.is_full_screen())
            .shortcut(FULL_SCREEN_KEY);
    let items = screen_choices(context).into_iter().map(row).chain([full_screen]).collect();
    Menu { title: style.text(Token::DisplayTitle).into(), items }
}

pub fn values(label: Token, context: &Context) -> Menu {
    let (present, language) = (in_force(context).labelled(label), context.style.language);
    let row = |choice: Choice| {
        let (words, help) = match choice {
            Choice::Level(level) => (level.description(language), level.help()),
            _ => (choice.value_name(language), Token::HelpValue),
        };
        let item = Item::action(words, help, choice).ticked(Some(choice) == present);
        match choice {
            Choice::Level(LevelChoice::Fixed(Level::One | Level::Five)) => item.separated(),
            Choice::Scale(Some(scale)) => item.enabled(scale <= context.window.largest_scale),
            _ => item,
        }
    };
    let items = present.into_iter().flat_map(Choice::alternatives).map(row).collect();
    Menu { title: language.text(label).into(), items }
}
