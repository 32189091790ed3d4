//! The review window: a graph and the buttons, above a list of the summary, the key moves and every move.

mod graph;
mod list;
mod symbols;

use super::action::GameMenu;
use crate::game::play::{Command, Review, ReviewCommand, Session};
use crate::messages::Token;
use crate::wimp::layout::{
    Arrange, Element, Plan, Stack, button, column, drawn, flow, option, row, sized_as, space,
};
use crate::wimp::{Colour, Control, ControlId, Spot, Style, View};
pub use list::selected_line;
use symbols::Arrow;

const WIDTH: i32 = 310;
const STEP: ControlId = ControlId::new("step");
const SHOW_ME: ControlId = ControlId::new("show me");
const DEEPER: ControlId = ControlId::new("deeper");
const VALUES: ControlId = ControlId::new("values");

/// Whether the focus stays on this control when the board steps, instead of following the list.
pub fn keeps_focus(control: ControlId) -> bool {
    [STEP, graph::BAR, SHOW_ME, DEEPER, VALUES].iter().any(|kept| kept.name == control.name)
}

pub fn plan(session: &Session, style: Style) -> Plan<'_> {
    let view = View::titled(style.text(Token::ReviewTitle), Token::HelpReview);
    let Some(review) = session.review() else { return Plan::list(view, 20, space().wide(WIDTH)) };
    let graph = drawn(|rect, style| graph::graph(review, style, rect));
    let play_on =
        command_button(Token::PlayOnButton, Token::HelpPlayOn, ReviewCommand::PlayOn, style).named("play on");
    let (steps, tools) = (step_buttons(review, style), tool_buttons(review, style));
    let (pane, in_list) = if style.is_narrow() {
        // One row, which ends at the close tool, leaves room under the board for a move and its reason.
        let close_tool =
            space().at_least(if style.is_for_fingers() { style.least_control - 4 } else { 0 }, 0);
        let pane = steps.gap(2).with(graph.at_least(60, 37).grows().optional()).with(close_tool);
        (pane, Some(flow().with_all(tools).with(play_on).padded(4, 4)))
    } else {
        let graph = graph.at_least(0, 37).tall((style.screen.height / 10).min(81));
        (
            column().with(graph).with(steps.with(space().grows()).with(play_on)).with(row().with_all(tools)),
            None,
        )
    };
    let counts = session.position().counts();
    let title = if review.has_left_game() { Token::SideLineCounts } else { Token::ReviewCounts };
    let view = View {
        beside_board: true,
        // On a small screen this window hides the counts in the game's.
        title: style.language.fill(title, &[&counts.black, &counts.white]),
        untitled: true,
        background: Colour::White,
        menu: Some(GameMenu::MAIN.into()),
        escape: review.has_left_game().then(|| Command::Review(ReviewCommand::Return).into()),
        ..view
    };
    let list = list::list(session, review, in_list, style).wide(WIDTH);
    Plan::list(view, 19, list).pane(pane.padded(4, 4).wide(0)).at(Spot(100, 11))
}

fn command_button(label: Token, help: Token, command: ReviewCommand, style: Style) -> Control {
    button(style.text(label)).help(help).action(Command::Review(command))
}

fn step_buttons(review: &Review, style: Style) -> Stack<'static> {
    let steps = [
        (Arrow::First, Token::StepFirst, ReviewCommand::GoTo(0)),
        (Arrow::Back, Token::StepBack, ReviewCommand::Back),
        (Arrow::Forward, Token::StepForward, ReviewCommand::Forward),
        (Arrow::Last, Token::StepLast, ReviewCommand::GoTo(review.last_ply())),
    ];
    let steps = steps.into_iter().enumerate().map(|(index, (arrow, name, step))| {
        let step =
            button("").spoken(style.text(name).into()).id(STEP.nth(index)).action(Command::Review(step));
        step.help(Token::HelpReviewStep).marked(move |rect| arrow.shapes(rect.centre())).at_least(30, 0)
    });
    row().with_all(steps)
}

fn tool_buttons(review: &Review, style: Style) -> [Element<'static>; 3] {
    let show_me = command_button(Token::ShowMeButton, Token::HelpShowMe, ReviewCommand::ShowMe, style);
    let deeper =
        command_button(Token::LookDeeperButton, Token::HelpLookDeeper, ReviewCommand::LookDeeper, style);
    let back = command_button(Token::ReturnButton, Token::HelpReturn, ReviewCommand::Return, style);
    let second = if review.has_left_game() {
        sized_as(deeper, back.named("return"))
    } else {
        deeper.id(DEEPER).into()
    };
    let shows_values = review.shows_values();
    let values = option(style.text(Token::ValuesSwitch), shows_values).id(VALUES).help(Token::HelpMoveValues);
    let values = values.action(Command::Review(ReviewCommand::ShowValues(!shows_values)));
    [show_me.id(SHOW_ME).grows(), second.grows(), values.into()]
}
