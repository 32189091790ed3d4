//! The review window: a graph and the buttons, above a list of the summary, the key moves and every move.

mod graph;
mod list;
mod symbols;

use super::action::GameMenu;
use crate::game::play::{Command, Review, ReviewCommand, Session};
use crate::messages::Token;
use crate::wimp::layout::{Arrange, Plan, Stack, button, column, drawn, option, row, sized_as, space};
use crate::wimp::{Colour, Control, ControlId, Size, Spot, Style, View};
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
    let pane = column()
        .with(graph.at_least(0, 37).tall((style.screen.height / 10).min(81)))
        .with(step_buttons(review, style))
        .with(tool_buttons(review, style));
    let counts = session.position().counts();
    let title = if review.has_left_game() { Token::SideLineCounts } else { Token::ReviewCounts };
    let view = View {
        beside_board: true,
        // On a small screen this window hides the counts in the game's.
        title: style.language.fill(title, &[&counts.black, &counts.white]),
        background: Colour::White,
        menu: Some(GameMenu::MAIN.into()),
        escape: review.has_left_game().then(|| Command::Review(ReviewCommand::Return).into()),
        ..view
    };
    let plan =
        Plan::list(view, 19, list::list(session, review, style).wide(WIDTH)).pane(pane.padded(4, 4).wide(0));
    match style.is_narrow() {
        // It lies under the board, which is as tall as the screen is wide.
        true => plan.at(Spot(50, 100)).opens_at(|room| Size::new(room.width, room.height - room.width - 44)),
        false => plan.at(Spot(100, 11)),
    }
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
    let play_on = command_button(Token::PlayOnButton, Token::HelpPlayOn, ReviewCommand::PlayOn, style);
    row().with_all(steps).with(space().grows()).with(play_on.named("play on"))
}

fn tool_buttons(review: &Review, style: Style) -> Stack<'static> {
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
    row().with(show_me.id(SHOW_ME).grows()).with(second.grows()).with(values)
}
