//! The Choices dialogue, and the menu of one choice's values. A change takes effect at once.

use crate::apps::WindowId;
use crate::apps::action::{Action, MenuId};
use crate::apps::programs::Apps;
use crate::engine::Level;
use crate::messages::Token;
use crate::play::{Choice, Choices, Command};
use crate::wimp::{
    Align, Class, Control, DEFAULT_BUTTON_HEIGHT, FIELD_HEIGHT, Item, Kind, Menu, Rect, Scrolling, Size,
    Spot, Style, Template, View,
};

const ROW: i32 = 29;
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
    /// Radio buttons side by side.
    Radio,
    Popup,
}

/// A choice's label, its help and its control.
type Line = (Token, Token, Form);
type Group = (Token, &'static [Line]);

const GAME: &[Line] = &[
    (Token::ChoiceLevel, Token::HelpLevelButton, Form::Popup),
    (Token::ChoicePace, Token::HelpPace, Form::Popup),
    (Token::ChoiceOpening, Token::HelpOpening, Form::Radio),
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
const COLUMNS: [[Group; 2]; 2] = [
    [(Token::GroupGame, GAME), (Token::GroupAccess, ACCESS)],
    [(Token::GroupDisplay, DISPLAY), (Token::GroupMarks, MARKS)],
];

fn present(choices: &Choices, label: Token) -> Option<Choice> {
    choices.list().into_iter().find(|choice| choice.label() == label)
}

fn values(label: Token, style: Style) -> Vec<String> {
    let alternatives = present(&Choices::default(), label).map(Choice::alternatives).unwrap_or_default();
    alternatives.into_iter().map(|choice| choice.value(style.language)).collect()
}

/// The width that the control of a line needs, without any label to its left.
fn control_width(&(label, _, form): &Line, style: Style) -> i32 {
    let font = style.look.font;
    match form {
        Form::Switch => style.widest([label]) + SWITCH_TRIM,
        Form::Radio => values(label, style).iter().map(|value| font.width(value) + SWITCH_TRIM + 4).sum(),
        Form::Popup => font.widest(values(label, style)) + POPUP_TRIM,
    }
}

fn label_width(&(label, _, form): &Line, style: Style) -> i32 {
    if form == Form::Switch { 0 } else { style.widest([label]) + 8 }
}

/// How far in a line's control starts. The fields of a group line up.
fn indent(line: &Line, group: &[Line], style: Style) -> i32 {
    let alike = group.iter().filter(|other| other.2 == line.2);
    alike.map(|other| label_width(other, style)).max().unwrap_or(0)
}

fn column_width(groups: &[Group; 2], style: Style) -> i32 {
    let widths = groups.iter().flat_map(|&(_, lines)| {
        lines.iter().map(move |line| indent(line, lines, style) + control_width(line, style))
    });
    widths.max().unwrap_or(0) + 2 * INSET
}

fn group_height(lines: &[Line]) -> i32 {
    LEGEND + lines.len() as i32 * ROW + 8
}

fn size(style: Style) -> Size {
    let width: i32 = COLUMNS.iter().map(|groups| column_width(groups, style) + MARGIN).sum();
    Size::new(width + MARGIN, group_height(GAME) + group_height(ACCESS) + 3 * MARGIN)
}

pub fn template(style: Style) -> Template {
    // High up, to leave in view the status line that confirms each choice.
    Template { spot: Spot(20, 12), ..Template::fixed(Class::Ordinary(Scrolling::None), size(style)) }
}

pub fn view(choices: &Choices, style: Style) -> View<Apps> {
    let mut controls = Vec::new();
    let mut left = MARGIN;
    for groups in &COLUMNS {
        let (width, mut top) = (column_width(groups, style), MARGIN);
        for &(title, lines) in groups {
            let rect = Rect::new(left, top, width, group_height(lines));
            let rows = lines.iter().zip(0..).flat_map(|(line, row)| {
                let rect = Rect::new(left + INSET, top + LEGEND + row * ROW, width - 2 * INSET, FIELD_HEIGHT);
                line_controls(line, choices, style, rect, indent(line, lines, style))
            });
            controls.push(Control::new(Kind::GroupBox, rect, style.text(title)).children(rows));
            top = rect.bottom() + MARGIN;
        }
        left += width + MARGIN;
    }
    let ok = Rect::new(
        left - MARGIN - 92,
        size(style).height - MARGIN - DEFAULT_BUTTON_HEIGHT,
        90,
        DEFAULT_BUTTON_HEIGHT,
    );
    let ok = Control::new(Kind::DefaultButton, ok, style.text(Token::Ok));
    controls.push(ok.help(Token::HelpChoicesOk).action(Action::Close(WindowId::Choices)));
    View::new(style.text(Token::ChoicesTitle), Token::HelpChoices, controls)
}

/// The option button of a choice that is on or off.
pub fn switch(
    choices: &Choices,
    (label, help): (Token, Token),
    style: Style,
    rect: Rect,
) -> Vec<Control<Apps>> {
    line_controls(&(label, help, Form::Switch), choices, style, rect, 0)
}

fn line_controls(
    line: &Line,
    choices: &Choices,
    style: Style,
    rect: Rect,
    indent: i32,
) -> Vec<Control<Apps>> {
    let (&(label, help, form), text) = (line, style.text(line.0));
    let Some(choice) = present(choices, label) else { return Vec::new() };
    let alternatives = choice.alternatives();

    let caption = Control::text(Rect { width: indent - 6, ..rect }, Align::Right, text)
        .spoken(String::new())
        .help(help);
    let mut rest = Rect { x: rect.x + indent, width: rect.width - indent, ..rect };
    match form {
        Form::Switch => {
            let on = alternatives.first() == Some(&choice);
            let option = Control::new(Kind::Option, Rect { width: control_width(line, style), ..rect }, text)
                .help(help);
            vec![option.on(on).action(Command::Choose(alternatives[usize::from(on)]))]
        }
        Form::Popup => {
            vec![
                caption,
                Control::new(Kind::Popup(choice.value(style.language)), rest, text)
                    .help(help)
                    .menu(MenuId::Choice(label)),
            ]
        }
        Form::Radio => {
            let buttons = alternatives.into_iter().map(|value| {
                let name = value.value(style.language);
                let rect = Rect { width: style.look.font.width(&name) + SWITCH_TRIM, ..rest };
                rest.x = rect.right() + 4;
                let button = Control::new(Kind::Radio, rect, name.clone()).spoken(format!("{text}, {name}"));
                button.help(help).on(value == choice).action(Command::Choose(value))
            });
            [caption].into_iter().chain(buttons).collect()
        }
    }
}

pub fn menu(choices: &Choices, label: Token, largest_scale: u8, style: Style) -> Menu<Apps> {
    let present = present(choices, label);
    let row = |choice: Choice| {
        let help = match choice {
            Choice::Level(level) if level.searches() => Token::HelpStrongLevel,
            Choice::Level(_) => Token::HelpSimpleLevel,
            _ => Token::HelpValue,
        };
        let item = Item::action(choice.value(style.language), help, Command::Choose(choice))
            .ticked(Some(choice) == present);
        match choice {
            Choice::Level(Level::Club) => item.separated(),
            Choice::Scale(Some(scale)) => item.enabled(scale.get() <= largest_scale),
            _ => item,
        }
    };
    let items = present.map(Choice::alternatives).unwrap_or_default().into_iter().map(row).collect();
    Menu { title: style.text(label).into(), items }
}
