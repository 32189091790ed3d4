//! The Choices dialogue, and the menu of one choice's values. A change takes effect at once.

use super::{GameAction, GameMenu, GameWindow};
use crate::desktop::apps::Message;
use crate::desktop::shell::Context;
use crate::engine::Level;
use crate::game::play::{AnyChoice, Choice, Choices, LevelChoice};
use crate::messages::Token;
use crate::settings::preferences::{Chosen, Preference, Preferences};
use crate::wimp::{
    Align, Class, Control, ControlId, DEFAULT_BUTTON_HEIGHT, FIELD_HEIGHT, Item, Kind, Menu, Rect, Scrolling,
    Size, Spot, Style, Template, View,
};

const MARGIN: i32 = 6;
/// Inside a group box, to the left and right.
const INSET: i32 = 10;
const LEGEND: i32 = 20;
/// What the button that opens a menu, and the field's own border, add to a value's width.
const POPUP_TRIM: i32 = 40;
const SWITCH_TRIM: i32 = 30;

#[derive(Clone, Copy, PartialEq)]
enum Form {
    /// An option button, for a choice that is on or off.
    Switch,
    Popup,
}

impl Form {
    /// With the gap below it.
    fn height(self) -> i32 {
        if self == Form::Switch { 24 } else { FIELD_HEIGHT + 2 }
    }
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

/// The width that the control of a line needs, without any label to its left.
fn control_width(&(label, _, form): &Line, style: Style) -> i32 {
    let font = style.look.font;
    match form {
        Form::Switch => style.widest([label]) + SWITCH_TRIM,
        Form::Popup => font.widest(values(label, style)) + POPUP_TRIM,
    }
}

fn label_width(&(label, _, form): &Line, style: Style) -> i32 {
    if form == Form::Switch { 0 } else { style.widest([label]) + 8 }
}

/// How far in a line's control starts. The fields of a group line up, as far as the width lets them.
fn indent(line: &Line, group: &[Line], style: Style, width: i32) -> i32 {
    let alike = group.iter().filter(|other| other.2 == line.2);
    let widest = alike.map(|other| label_width(other, style)).max().unwrap_or(0);
    widest.min(width - control_width(line, style))
}

fn rows_height(lines: &[Line]) -> i32 {
    lines.iter().map(|line| line.2.height()).sum()
}

fn group_height(lines: &[Line]) -> i32 {
    LEGEND + rows_height(lines) + 8
}

/// The boxes of the groups, in two columns if there is room and otherwise in one, and the size of the dialogue.
fn lay_out(style: Style, room: i32) -> (Vec<Rect>, Size) {
    let in_columns = |columns: usize| {
        let (mut boxes, mut left, mut bottom) = (Vec::new(), MARGIN, 0);
        for groups in GROUPS.chunks(GROUPS.len() / columns) {
            let needed = |line: &Line, group| match columns {
                1 => label_width(line, style),
                _ => indent(line, group, style, i32::MAX),
            } + control_width(line, style);
            let lines =
                groups.iter().flat_map(|&(_, lines)| lines.iter().map(move |line| needed(line, lines)));
            let (width, mut top) = (lines.max().unwrap_or(0) + 2 * INSET, MARGIN);
            for (_, lines) in groups {
                boxes.push(Rect::new(left, top, width, group_height(lines)));
                top += group_height(lines) + MARGIN;
            }
            (left, bottom) = (left + width + MARGIN, bottom.max(top));
        }
        // The buttons lie under the last group.
        let buttons = boxes.last().map_or(0, |last| last.bottom()) + DEFAULT_BUTTON_HEIGHT + 2 * MARGIN;
        (boxes, Size::new(left, bottom.max(buttons)))
    };
    Some(in_columns(2)).filter(|(_, size)| size.width <= room).unwrap_or_else(|| in_columns(1))
}

pub fn template(style: Style, room: Size) -> Template {
    let size = lay_out(style, room.width).1;
    // High up, to leave in view the status line that confirms each choice.
    Template { spot: Spot(20, 12), ..Template::fixed(Class::Ordinary(Scrolling::None), size) }
}

pub fn view(choices: &Choices, context: &Context, room: Size) -> View {
    let (choices, style) = (&AnyChoice::list(choices, &context.preferences), context.style);
    let (boxes, size) = lay_out(style, room.width);
    let group = |((title, lines), group): (Group, Rect)| {
        let rows = lines.iter().enumerate().flat_map(|(row, line)| {
            let top = group.y + LEGEND + rows_height(&lines[..row]);
            let rect =
                Rect::new(group.x + INSET, top, group.width - 2 * INSET, line.2.height().min(FIELD_HEIGHT));
            line_controls(line, choices, style, rect, indent(line, lines, style, rect.width))
        });
        Control::new(Kind::GroupBox, group, style.text(title)).children(rows)
    };
    let mut controls: Vec<_> = GROUPS.into_iter().zip(boxes).map(group).collect();
    let ok = Rect::new(
        size.width - MARGIN - 92,
        size.height - MARGIN - DEFAULT_BUTTON_HEIGHT,
        90,
        DEFAULT_BUTTON_HEIGHT,
    );
    let speech_rect = Rect::new(ok.x - 100 - MARGIN, ok.centre().y - FIELD_HEIGHT / 2, 100, FIELD_HEIGHT);
    let ok = Control::new(Kind::DefaultButton, ok, style.text(Token::Ok));
    let label = style.text(Token::SpeechItem);
    let speech =
        Control::new(Kind::Button, speech_rect, label).named("speech-choices").help(Token::HelpSpeechItem);
    controls.push(speech.action(GameAction::Send(Message::ChooseSpeech)));
    controls.push(ok.named("ok").help(Token::HelpChoicesOk).action(GameAction::Close(GameWindow::Choices)));
    View::new(style.text(Token::ChoicesTitle), Token::HelpChoices, controls)
}

fn line_controls(line: &Line, choices: &[AnyChoice], style: Style, rect: Rect, indent: i32) -> Vec<Control> {
    let (&(label, help, form), text) = (line, style.text(line.0));
    let Some(choice) = present(choices, label) else { return Vec::new() };
    let (alternatives, id) = (choice.alternatives(), ControlId::new(choice.key()));

    let caption = Control::text(Rect { width: indent - 6, ..rect }, Align::Right, text)
        .spoken(String::new())
        .help(help);
    let rest = Rect { x: rect.x + indent, width: rect.width - indent, ..rect };
    match form {
        Form::Switch => {
            let on = alternatives.first() == Some(&choice);
            let option = Control::new(Kind::Option, Rect { width: control_width(line, style), ..rect }, text)
                .help(help);
            vec![option.id(id).on(on).action(alternatives[usize::from(on)])]
        }
        Form::Popup => {
            vec![
                caption,
                Control::new(Kind::Popup(shown(choice, style)), rest, text)
                    .help(help)
                    .id(id)
                    .menu(GameMenu::Choice(label)),
            ]
        }
    }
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
