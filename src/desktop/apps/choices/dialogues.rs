//! The four dialogues, made from the table of choices.

use super::action::ChoicesAction;
use super::menus::{in_force, screen_choices};
use crate::desktop::apps::{ChoiceMenu, ChoicesWindow, Message};
use crate::desktop::shell::Context;
use crate::messages::Token;
use crate::settings::choices::{self, Choice, Group};
use crate::wimp::layout::{
    Arrange, Form, Plan, at_right, button, column, control, default_button, flow, form, group, option, popup,
    radio,
};
use crate::wimp::{ControlId, Kind, Spot, Style, View};

pub fn plan(window: ChoicesWindow, context: &Context) -> Plan<'_> {
    let style = context.style;
    let rows_of = |group| rows(in_force(context).group(group), style);
    let view = |title, help: Token| View::titled(style.text(title), help);
    let ok = |help: Token| {
        default_button(style.text(Token::Ok))
            .named("ok")
            .help(help)
            .action(ChoicesAction::Close(window))
            .wide(90)
    };
    match window {
        ChoicesWindow::Game => {
            let boxed = |title, choices| group(style.text(title), rows_of(choices));
            let speech = button(style.text(Token::SpeechItem))
                .named("speech-choices")
                .help(Token::HelpSpeechItem)
                .action(ChoicesAction::Open(ChoicesWindow::Speech));
            let left = column()
                .with(boxed(Token::GroupGame, Group::Game))
                .with(boxed(Token::GroupMarks, Group::Marks));
            let right = column()
                .with(boxed(Token::GroupDisplay, Group::Display))
                .with(boxed(Token::GroupAccess, Group::Access))
                .with(at_right().with(speech.wide(100)).with(ok(Token::HelpChoicesOk)));
            let both = flow().with(left.grows()).with(right.grows());
            // High up, to leave in view the status line that confirms each choice.
            Plan::dialogue(view(Token::ChoicesTitle, Token::HelpChoices), both).at(Spot(20, 12))
        }
        ChoicesWindow::Display => {
            let full_screen = option(style.text(Token::FullScreen), context.window.is_full_screen())
                .named("full_screen")
                .help(Token::HelpFullScreen)
                .action(ChoicesAction::ToggleFullScreen);
            let all = rows(screen_choices(context), style).with(full_screen);
            let view = View {
                menu: Some(ChoiceMenu::Display.into()),
                ..view(Token::DisplayTitle, Token::HelpDisplay)
            };
            // Above its icon.
            Plan::dialogue(view, all.with(at_right().with(ok(Token::HelpDisplayOk)))).at(Spot(98, 98))
        }
        ChoicesWindow::Switches => {
            let keys = button(style.text(Token::ChangeKeysItem))
                .help(Token::HelpChangeKeys)
                .action(Message::ChooseKeys);
            let all = rows_of(Group::Switches).with(at_right().with(keys).with(ok(Token::HelpChoicesOk)));
            Plan::dialogue(view(Token::AccessTitle, Token::HelpAccess), all)
        }
        ChoicesWindow::Speech => {
            let is_radio = |choice: &Choice| choice.entry().form == choices::Form::Radio;
            let mut speech: Vec<Choice> = context.choices.group(Group::Speech).collect();
            // The last box of radio buttons has a column to itself.
            let right = rows(speech.pop_if(|choice| is_radio(choice)), style)
                .with(at_right().with(ok(Token::HelpChoicesOk)));
            let both = flow().with(rows(speech, style).grows()).with(right.grows());
            Plan::dialogue(view(Token::ChoiceSpeech, Token::HelpSpeechChoices), both)
        }
    }
}

/// A row for each choice, with the control that the table gives it.
fn rows<'a>(choices: impl IntoIterator<Item = Choice>, style: Style) -> Form<'a> {
    choices.into_iter().fold(form().gap(2), |rows, choice| {
        let entry = choice.entry();
        let (label, id) = (style.text(entry.label), ControlId::new(entry.name));
        match entry.form {
            choices::Form::Tick => {
                let (is_on, opposite) = choice.toggle();
                rows.with(option(label, is_on).id(id).help(entry.help).action(opposite))
            }
            choices::Form::Popup => {
                let shown = |choice: Choice| match choice {
                    Choice::Level(level) => level.with_place(style.language),
                    _ => choice.value_name(style.language),
                };
                let field = control(Kind::Popup(shown(choice)), label).id(id).help(entry.help);
                let values = choice.alternatives().into_iter().map(shown);
                rows.field(
                    label,
                    entry.help,
                    popup(field.menu(ChoiceMenu::Values(entry.label)), style, values),
                )
            }
            choices::Form::Radio => {
                let buttons = choice.alternatives().into_iter().enumerate().map(|(index, value)| {
                    let button = radio(value.value_name(style.language), value == choice);
                    button.id(id.nth(index)).help(entry.help).action(value)
                });
                rows.with(group(label, column().with_all(buttons)))
            }
        }
    })
}
