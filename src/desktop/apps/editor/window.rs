//! The editor's window, and what can be done in it.

use crate::desktop::board::{Board, BoardKey, Marks, beside_panel};
use crate::game::training::Edit;
use crate::messages::Token;
use crate::rules::{Position, Side, Square, Squares};
use crate::settings::choices::Named;
use crate::wimp::layout::{
    Arrange, Element, Plan, button, buttons, column, corner, display, flow, form, option, radio, sized_as,
    space,
};
use crate::wimp::{Align, ControlId, ProgramAction, Spot, Style, View};

/// `None` rubs a counter out.
pub const BRUSHES: [Option<Side>; 3] = [Some(Side::Black), Some(Side::White), None];

#[derive(Clone, Copy, Debug)]
pub enum EditorAction {
    Paint(Square),
    Edit(Edit),
    /// By its place in the list.
    Brush(usize),
    NextBrush,
    OtherMover,
    Key(BoardKey),
    Finish {
        review: bool,
    },
    Escape,
}

impl ProgramAction for EditorAction {}

pub fn brush_name(brush: Option<Side>) -> Token {
    brush.map_or(Token::EditorEmpty, Side::token)
}

/// `at_fault` is the squares that make the position impossible.
pub fn plan<'a>(
    board: &'a Board,
    position: Position,
    at_fault: Squares,
    brush: usize,
    status: &str,
    style: Style,
) -> Plan<'a> {
    let radio = |group: Token, value: Token, on| {
        radio(style.text(value), on).spoken(format!("{}, {}", style.text(group), style.text(value)))
    };
    let brushes = BRUSHES.into_iter().enumerate().map(|(index, colour)| {
        let radio =
            radio(Token::EditorBrush, brush_name(colour), index == brush).help(Token::HelpEditorBrush);
        radio.id(ControlId::new("brush").nth(index)).action(EditorAction::Brush(index))
    });
    let movers = Side::BOTH.map(|side| {
        let radio =
            radio(Token::EditorMover, side.token(), side == position.mover()).help(Token::HelpEditorMover);
        radio.id(ControlId::new("mover").keyed(side)).action(EditorAction::Edit(Edit::Mover(side)))
    });
    let radios: Element = if style.is_narrow() {
        // A phone has room for only one row.
        let mover = option(style.text(Token::EditorWhiteMoves), position.mover() == Side::White);
        let mover = mover.named("mover").help(Token::HelpEditorMover).action(EditorAction::OtherMover);
        flow().with_all(brushes).with(space().grows()).with(mover).into()
    } else {
        form()
            .field(style.text(Token::EditorBrush), Token::HelpEditorBrush, flow().with_all(brushes))
            .field(style.text(Token::EditorMover), Token::HelpEditorMover, flow().with_all(movers))
            .into()
    };

    let button = |label: Token, help: Token, action| button(style.text(label)).help(help).action(action);
    let edit = |label, help, edit| button(label, help, EditorAction::Edit(edit));
    let pair = |pair: [_; 2]| {
        let pair = buttons(pair.map(|(label, help, what)| edit(label, help, what)));
        // A phone has all four in one row.
        pair.at_least_on_desktop(200, 0).wide(0).grows()
    };
    let words = display(Align::Left, "", status).named("words").help(Token::HelpEditorWords).readable();
    let last = buttons([
        edit(Token::LetterUndo, Token::KeyEditorUndo, Edit::Undo),
        button(Token::ReviewTitle, Token::HelpEditorReview, EditorAction::Finish { review: true }),
        button(Token::EditorPlay, Token::HelpEditorPlay, EditorAction::Finish { review: false }),
    ]);
    let panel = column()
        .with(radios)
        .with(
            flow()
                .with(pair([
                    (Token::EditorTurn, Token::HelpEditorTurn, Edit::Turn),
                    (Token::EditorClear, Token::HelpEditorClear, Edit::Clear),
                ]))
                .with(pair([
                    (Token::EditorMirror, Token::HelpEditorMirror, Edit::Mirror),
                    (Token::EditorReset, Token::HelpEditorReset, Edit::Reset),
                ])),
        )
        .with(sized_as(space(), words).at_least(0, 38).tall(200).grows())
        .with(last.with(corner()));
    let view = View {
        escape: Some(EditorAction::Escape.into()),
        ..View::titled(style.text(Token::EditorTitle), Token::HelpEditorWindow)
    };
    let board = board.element(position, Marks { reason: at_fault, ..Marks::default() }, EditorAction::Paint);
    Plan::stretching(view, beside_panel(board, panel)).at(Spot(40, 40))
}
