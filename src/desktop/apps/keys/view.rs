//! The window: a pane of buttons, above the list of keys.

use crate::desktop::shell::Keymap;
use crate::messages::{Phrase, Token};
use crate::wimp::layout::{
    Arrange, Column, Plan, button, buttons, column, control, display, flow, line, option, sized_as,
};
use crate::wimp::{Align, Chord, Colour, ControlId, Kind, ProgramAction, Style, View};

pub const LINES: ControlId = ControlId::new("key");

#[derive(Clone, Copy, Debug)]
pub enum KeysAction {
    Select(usize),
    Listen,
    Assign(Chord),
    TurnOff,
    Restore,
    RestoreAll,
    ToggleSquares,
    Escape,
}

impl ProgramAction for KeysAction {}

/// `jobs` is each default key and what it does. `status` is what came of the last change.
pub fn plan(
    keymap: &Keymap,
    jobs: &[(Chord, Phrase)],
    selected: usize,
    status: Option<&str>,
    style: Style,
) -> Plan<'static> {
    let columns = [Column::new(116, Align::Left).shrinks_to(80).wraps(), Column::prose()];
    let lines = jobs.iter().enumerate().map(|(index, &(default, job))| {
        let name =
            keymap.key_for(default).map_or(style.text(Token::NoKey).into(), |key| key.name(style.language));
        let job = style.text(job);
        line(format!("{name}, {job}")).texts(columns, [&name, job]).control(|line| {
            let line = line.id(LINES.nth(index)).help(Token::HelpKeyLine).on(index == selected);
            line.select(KeysAction::Select(index)).action(KeysAction::Listen)
        })
    });
    let list =
        column().gap(0).with_all(lines).wide(560).inside(control(Kind::List, style.text(Token::KeysTitle)));

    let prompt = style.text(Token::KeysPrompt);
    let [prompt, status] = [prompt, status.unwrap_or(prompt)].map(|words| display(Align::Left, "", words));
    let pairs = [
        [
            (Token::KeyChangeButton, Token::HelpKeyChange, KeysAction::Listen),
            (Token::KeyOffButton, Token::HelpKeyOff, KeysAction::TurnOff),
        ],
        [
            (Token::KeyDefaultButton, Token::HelpKeyDefault, KeysAction::Restore),
            (Token::KeysDefaultButton, Token::HelpKeysDefault, KeysAction::RestoreAll),
        ],
    ];
    let button = |(label, help, action): (Token, Token, _)| {
        button(style.text(label)).help(help).action(action).wide(120)
    };
    let squares =
        option(style.text(Token::SquareKeysOption), !keymap.ignores_squares).help(Token::HelpSquareKeys);
    let pane = column()
        .gap(6)
        .with(sized_as(prompt, status).at_least(0, 58))
        .with(flow().gap(6).with_all(pairs.map(|pair| buttons(pair.map(button)).gap(6).grows())))
        .with(squares.action(KeysAction::ToggleSquares));
    let view = View {
        background: Colour::White,
        escape: Some(KeysAction::Escape.into()),
        ..View::titled(style.text(Token::ChangeKeysTitle), Token::HelpChangeKeys)
    };
    Plan::list(view, 19, list).pane(pane.padded(6, 6))
}
