//! The Openings window: the named openings as a tree, from which one is put on the board or drilled.

use std::convert::Infallible;

use crate::desktop::apps::Message;
use crate::desktop::shell::{Context, Manifest, Program, Shell};
use crate::game::analysis::signed_counters;
use crate::game::play::{Book, Branch, OpeningName};
use crate::messages::Token;
use crate::rules::Side;
use crate::wimp::layout::{
    Arrange, Column, Line, Plan, button, buttons, column, control, display, line, sized_as,
};
use crate::wimp::{Align, Colour, ControlId, Kind, ProgramAction, Rect, Shape, Style, View};

const LINES: ControlId = ControlId::new("opening");
/// How far each opening is set in from its parent.
const INDENT: i32 = 12;

#[derive(Clone, Debug, Default)]
pub struct Openings {
    /// Its place in the tree.
    selected: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct OpeningsWindow;

#[derive(Clone, Copy, Debug)]
pub enum OpeningsAction {
    Select(usize),
    Show,
    Drill(Side),
}

impl ProgramAction for OpeningsAction {}

impl Openings {
    fn line(&self, index: usize, branch: &Branch, style: Style) -> Line<'static> {
        let name = branch.opening.text(style.language);
        let value = branch.value().map_or("?".into(), signed_counters);
        let spoken = match branch.parent {
            Some(parent) => style
                .language
                .fill(Token::OpeningLine, &[&name, &branch.squares, &value, &parent.text(style.language)]),
            None => style.language.fill(Token::OpeningFirstLine, &[&name, &branch.squares, &value]),
        };
        let (indent, is_selected) = (INDENT * branch.depth as i32, index == self.selected);
        let ink = if is_selected { Colour::White } else { Colour::Black };
        line(spoken)
            .art(
                Column::new(indent, Align::Left),
                move |cell| if indent == 0 { Vec::new() } else { elbow(cell, ink) },
            )
            .text(Column::new(300 - indent, Align::Left).shrinks_to(100).grows().wraps(), name)
            .text(Column::new(190, Align::Right).shrinks_to(70).abridges(), &branch.squares)
            .text(Column::fitting(style, Align::Right, &["+88"]), value)
            .control(|line| {
                let line = line.id(LINES.nth(index)).help(Token::HelpOpeningLine).on(is_selected);
                line.select(OpeningsAction::Select(index)).action(OpeningsAction::Show)
            })
    }
}

/// Hangs a line from the one above, at the right-hand end of `cell`.
fn elbow(cell: Rect, ink: Colour) -> Vec<Shape> {
    let (x, half) = (cell.right() - INDENT / 2, cell.height / 2);
    [Rect::new(x, cell.y, 1, half), Rect::new(x, cell.y + half, INDENT / 2, 1)]
        .map(|bar| Shape::Fill(bar, ink))
        .into()
}

impl Program for Openings {
    type Window = OpeningsWindow;
    type Menu = Infallible;
    type Action = OpeningsAction;
    type Message = Message;

    fn manifest(&self) -> Manifest<Self> {
        Manifest { kept: vec![("openings", OpeningsWindow)], ..Manifest::default() }
    }

    fn plan<'a>(&'a self, _: &OpeningsWindow, context: &'a Context) -> Plan<'a> {
        let (style, tree) = (context.style, OpeningName::tree());
        let lines = tree.iter().enumerate().map(|(index, branch)| self.line(index, branch, style));
        let title = style.text(Token::OpeningsTitle);
        let list = column().gap(0).with_all(lines).inside(control(Kind::List, title));

        let longest = tree.iter().max_by_key(|branch| branch.opening.length());
        let [longest, selected] = [longest, tree.get(self.selected)].map(|branch| {
            let moves = branch.map(|branch| branch.opening.valued_moves(style.language));
            display(Align::Left, "", moves.unwrap_or_default()).help(Token::HelpOpeningMoves)
        });
        let actions = [
            (Token::OpeningShowButton, Token::HelpOpeningShow, OpeningsAction::Show),
            (Token::DrillBlackButton, Token::HelpDrill, OpeningsAction::Drill(Side::Black)),
            (Token::DrillWhiteButton, Token::HelpDrill, OpeningsAction::Drill(Side::White)),
        ];
        let actions =
            actions.map(|(label, help, action)| button(style.text(label)).help(help).action(action));
        let pane = column().gap(6).with(sized_as(longest, selected)).with(buttons(actions).gap(6));
        let view = View { background: Colour::White, ..View::titled(title, Token::HelpOpenings) };
        Plan::list(view, 16, list).pane(pane.padded(6, 6))
    }

    fn act(&mut self, action: OpeningsAction, shell: &mut Shell) {
        let Some(&Branch { opening, .. }) = OpeningName::tree().get(self.selected) else { return };
        match action {
            OpeningsAction::Select(index) => self.selected = index,
            OpeningsAction::Show => shell.send(Message::TakeOpening(opening)),
            OpeningsAction::Drill(_) if Book::standard().is_none() => {
                shell.tell(shell.choices().language().text(Token::BookMissing))
            }
            OpeningsAction::Drill(learner) => shell.send(Message::Drill(opening, learner)),
        }
    }

    fn receive(&mut self, message: Message, shell: &mut Shell) {
        if let Message::ShowOpenings(on_board) = message {
            let place = OpeningName::tree().iter().position(|branch| Some(branch.opening) == on_board);
            self.selected = place.unwrap_or(self.selected);
            shell.open(OpeningsWindow);
            shell.focus_control(OpeningsWindow, LINES.nth(self.selected));
        }
    }
}
