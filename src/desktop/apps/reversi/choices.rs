//! The Choices dialogue, and the menu of one choice's values. A change takes effect at once.

use super::{GameAction, GameMenu, GameWindow};
use crate::desktop::apps::Message;
use crate::desktop::shell::Context;
use crate::engine::Level;
use crate::game::play::{AnyChoice, Choice, Choices, LevelChoice};
use crate::messages::Token;
use crate::settings::preferences::{Chosen, Preference, Preferences};
use crate::wimp::layout::{
    Arrange, Plan, at_right, button, column, control, default_button, flow, form, group, option, popup, space,
};
use crate::wimp::{ControlId, Item, Kind, Menu, Spot, Style, View};

#[derive(Clone, Copy, PartialEq)]
enum Form {
    /// An option button, for a choice that is on or off.
    Switch,
    Popup,
}

/// A choice's label, its help and its control.
type Line = (Token, Token, Form);
type Group = (Token, &'static [Line]);

const GAME: &[Line] = &[
    (Token::ChoiceLevel, Token::HelpLevelButton, Form::Popup),
    (Token::ChoicePace, Token::HelpPace, Form::Popup),
    (Token::ChoiceOpening, Token::HelpOpening, Form::Popup),
    (Token::ChoiceClock, Token::HelpClock, Form::Popup),
    (Token::ChoiceIncrement, Token::HelpIncrement, Form::Popup),
    (Token::ChoiceAutoMiss, Token::HelpAutoMiss, Form::Switch),
    (Token::ChoiceSwapColours, Token::HelpSwapColours, Form::Switch),
];
const ACCESS: &[Line] = &[
    (Token::ChoiceKeyboard, Token::HelpKeyboardMode, Form::Switch),
    (Token::ChoiceHighContrast, Token::HelpHighContrast, Form::Switch),
    (Token::ChoiceSpeech, Token::HelpSpeech, Form::Switch),
    (Token::ChoiceKeyPause, Token::HelpKeyPause, Form::Popup),
    (Token::ChoiceScale, Token::HelpScale, Form::Popup),
];
const DISPLAY: &[Line] = &[
    (Token::ChoiceLanguage, Token::HelpLanguage, Form::Popup),
    (Token::ChoiceLook, Token::HelpLook, Form::Popup),
    (Token::ChoiceSound, Token::HelpSound, Form::Switch),
    (Token::ChoiceAnimation, Token::HelpAnimation, Form::Switch),
];
const MARKS: &[Line] = &[
    (Token::ChoiceLastMoveMark, Token::HelpLastMoveMark, Form::Switch),
    (Token::ChoiceLegalMoveMarks, Token::HelpLegalMarks, Form::Switch),
    (Token::ChoiceMoveValues, Token::HelpMoveValues, Form::Switch),
];
const GROUPS: [Group; 4] = [
    (Token::GroupGame, GAME),
    (Token::GroupMarks, MARKS),
    (Token::GroupDisplay, DISPLAY),
    (Token::GroupAccess, ACCESS),
];

fn present(choices: &[AnyChoice], label: Token) -> Option<AnyChoice> {
    choices.iter().copied().find(|choice| choice.label() == label)
}

/// A level comes with its place on the ladder, since "Maximum" alone reads as the hardest.
fn shown(choice: AnyChoice, style: Style) -> String {
    let (name, top) = (choice.value(style.language), Level::ALL.len());
    match choice {
        AnyChoice::Game(Choice::Level(LevelChoice::Fixed(level))) if level.key().is_some() => {
            format!("{name}, {}/{top}", level.number())
        }
        AnyChoice::Game(Choice::Level(LevelChoice::Fixed(_))) => format!("{name}/{top}"),
        _ => name,
    }
}

fn values(label: Token, style: Style) -> Vec<String> {
    let defaults = AnyChoice::list(&Choices::default(), &Preferences::default());
    let alternatives = present(&defaults, label).map(AnyChoice::alternatives).unwrap_or_default();
    alternatives.into_iter().map(|choice| shown(choice, style)).collect()
}

pub fn plan(choices: &Choices, context: &Context) -> Plan<'static> {
    let (choices, style) = (&AnyChoice::list(choices, &context.preferences), context.style);
    let [game, marks, display, access] = GROUPS.map(|(title, lines)| {
        let rows = lines.iter().fold(form().gap(2), |rows, &(label, help, kind)| {
            let Some(choice) = present(choices, label) else { return rows };
            let (alternatives, id, text) =
                (choice.alternatives(), ControlId::new(choice.key()), style.text(label));
            let on = alternatives.first() == Some(&choice);
            match kind {
                Form::Switch => {
                    rows.with(option(text, on).help(help).id(id).action(alternatives[usize::from(on)]))
                }
                Form::Popup => {
                    let field = control(Kind::Popup(shown(choice, style)), text).help(help).id(id);
                    rows.field(
                        text,
                        help,
                        popup(field.menu(GameMenu::Choice(label)), style, values(label, style)),
                    )
                }
            }
        });
        group(style.text(title), rows)
    });
    let speech = button(style.text(Token::SpeechItem)).named("speech-choices").help(Token::HelpSpeechItem);
    let ok = default_button(style.text(Token::Ok)).named("ok").help(Token::HelpChoicesOk);
    let last = at_right()
        .with(speech.action(Message::ChooseSpeech).wide(100))
        .with(ok.action(GameAction::Close(GameWindow::Choices)).wide(90));
    let (left, right) = (
        column().with(game).with(marks),
        column().with(display).with(access).with(space().grows()).with(last),
    );
    // High up, to leave in view the status line that confirms each choice.
    Plan::dialogue(
        View::titled(style.text(Token::ChoicesTitle), Token::HelpChoices),
        flow().gap(6).with(left.grows()).with(right.grows()),
    )
    .at(Spot(20, 12))
}

pub fn menu(choices: &Choices, label: Token, context: &Context) -> Menu {
    let (present, style) = (present(&AnyChoice::list(choices, &context.preferences), label), context.style);
    let row = |choice: AnyChoice| {
        let help = match choice {
            AnyChoice::Game(Choice::Level(LevelChoice::Automatic)) => Token::HelpAutomatic,
            AnyChoice::Game(Choice::Level(LevelChoice::Fixed(level))) if level.searches() => {
                Token::HelpStrongLevel
            }
            AnyChoice::Game(Choice::Level(_)) => Token::HelpSimpleLevel,
            _ => Token::HelpValue,
        };
        let words = match choice {
            AnyChoice::Game(Choice::Level(level)) => level.description(style.language),
            _ => choice.value(style.language),
        };
        let item = Item::action(words, help, choice).ticked(Some(choice) == present);
        match choice {
            AnyChoice::Game(Choice::Level(LevelChoice::Fixed(Level::One | Level::Five))) => item.separated(),
            AnyChoice::Desktop(Preference::Scale(Some(scale))) => {
                item.enabled(scale <= context.window.largest_scale)
            }
            _ => item,
        }
    };
    let items = present.map(AnyChoice::alternatives).unwrap_or_default().into_iter().map(row).collect();
    Menu { title: style.text(label).into(), items }
}
