//! The review window: a graph and the buttons, above a list of the summary, the key moves and every move.

mod graph;
mod list;
mod symbols;

use super::GameMenu;
use crate::game::play::{Choice, Command, Review, ReviewCommand, Session};
use crate::messages::Token;
use crate::wimp::{
    Area, Class, Colour, Control, ControlId, FIELD_HEIGHT, Kind, Point, Rect, Scrolling, Size, Spot, Style,
    Template, View, button_width,
};
use list::List;
pub use list::selected_line;
use symbols::Arrow;

const SMALLEST: Size = Size::new(280, 260);
const LOWEST_ON_PHONE: i32 = 150;
/// The game's toolbar and the review's own title bar.
const ABOVE_ON_PHONE: i32 = 44;
const MARGIN: i32 = 4;
const STEP_WIDTH: i32 = 30;
/// The option's box, and the gap before its label.
const SWITCH: i32 = 28;
const STEP: ControlId = ControlId::new("step");
const SHOW_ME: ControlId = ControlId::new("show me");
const DEEPER: ControlId = ControlId::new("deeper");
const VALUES: ControlId = ControlId::new("values");

/// Whether the focus stays on this control when the board steps, instead of following the list.
pub fn keeps_focus(control: ControlId) -> bool {
    [STEP, graph::BAR, SHOW_ME, DEEPER, VALUES].iter().any(|kept| kept.name == control.name)
}

pub fn template(room: Size) -> Template {
    let beside = Template {
        class: Class::Ordinary(Scrolling::Vertical),
        spot: Spot(100, 11),
        size: Size::new(310, (room.height * 9 / 10).clamp(SMALLEST.height, 560)),
        smallest: SMALLEST,
        largest: Size::new(800, 4000),
    };
    if !super::layout::is_narrow(room) {
        return beside;
    }
    // On a phone it lies under the board, which is as tall as the screen is wide.
    let size = Size::new(room.width, (room.height - room.width - ABOVE_ON_PHONE).max(LOWEST_ON_PHONE));
    Template { spot: Spot(50, 100), size, smallest: Size::new(SMALLEST.width, LOWEST_ON_PHONE), ..beside }
}

fn command(command: ReviewCommand) -> Command {
    Command::Review(command)
}

pub fn view(session: &Session, style: Style, area: Area) -> View {
    let empty = View::new(style.text(Token::ReviewTitle), Token::HelpReview, Vec::new());
    let Some(review) = session.review() else { return empty };
    let band = |top, height| Rect::new(MARGIN, top, area.size.width - 2 * MARGIN, height);
    let graph = band(MARGIN, (area.size.height / 7).clamp(37, 91) | 1);
    let steps = band(graph.bottom() + MARGIN, FIELD_HEIGHT);
    let tools = band(steps.bottom() + MARGIN, FIELD_HEIGHT);

    let mut pane = vec![graph::graph(review, style, graph)];
    pane.extend(step_buttons(review, style, steps));
    pane.extend(tool_buttons(review, session.choices().move_values, style, tools));
    let list = List::new(session, review, style, area.size.width);
    let (counts, title) = (
        session.position().counts(),
        if review.has_left_game() { Token::SideLineCounts } else { Token::ReviewCounts },
    );
    View {
        // On a small screen this window hides the counts in the game's.
        title: style.language.fill(title, &[&counts.black, &counts.white]),
        background: Colour::White,
        pane,
        pane_height: tools.bottom() + MARGIN + 1,
        extent: Size::new(0, list.height),
        follow: list.selected,
        controls: vec![list.into_control()],
        menu: Some(GameMenu::Main.into()),
        escape: review.has_left_game().then(|| command(ReviewCommand::Return).into()),
        ..empty
    }
}

fn button(rect: Rect, label: Token, help: Token, action: ReviewCommand, style: Style) -> Control {
    Control::new(Kind::Button, rect, style.text(label)).help(help).action(command(action))
}

fn step_buttons(review: &Review, style: Style, rect: Rect) -> Vec<Control> {
    let steps = [
        (Arrow::First, Token::StepFirst, ReviewCommand::GoTo(0)),
        (Arrow::Back, Token::StepBack, ReviewCommand::Back),
        (Arrow::Forward, Token::StepForward, ReviewCommand::Forward),
        (Arrow::Last, Token::StepLast, ReviewCommand::GoTo(review.last_ply())),
    ];
    let steps = steps.into_iter().zip(0..).map(|((arrow, name, step), place)| {
        let rect = Rect { x: rect.x + (STEP_WIDTH + MARGIN) * place, width: STEP_WIDTH, ..rect };
        Control::new(Kind::Button, rect, "")
            .art(arrow.shapes(Rect::at(Point::ORIGIN, rect.size()).centre()))
            .spoken(style.text(name).into())
            .id(STEP.nth(place as usize))
            .help(Token::HelpReviewStep)
            .action(command(step))
    });
    let width = button_width(style, [Token::PlayOnButton]);
    let right = Rect { x: rect.right() - width, width, ..rect };
    let play_on = button(right, Token::PlayOnButton, Token::HelpPlayOn, ReviewCommand::PlayOn, style);
    steps.chain([play_on.named("play on")]).collect()
}

fn tool_buttons(review: &Review, shows_values: bool, style: Style, rect: Rect) -> [Control; 3] {
    let values = style.text(Token::ValuesSwitch);
    let switch = SWITCH + style.look.font.width(values);
    let [show, deeper] =
        [Token::ShowMeButton, Token::LookDeeperButton].map(|label| style.look.font.width(style.text(label)));
    // The two buttons share what the switch leaves.
    let padding = ((rect.width - switch - show - deeper - 2 * MARGIN) / 2).min(24);
    let first = Rect { width: show + padding, ..rect };
    let second = Rect { x: first.right() + MARGIN, width: deeper + padding, ..rect };
    [
        button(first, Token::ShowMeButton, Token::HelpShowMe, ReviewCommand::ShowMe, style).id(SHOW_ME),
        if review.has_left_game() {
            button(second, Token::ReturnButton, Token::HelpReturn, ReviewCommand::Return, style)
                .named("return")
        } else {
            button(second, Token::LookDeeperButton, Token::HelpLookDeeper, ReviewCommand::LookDeeper, style)
                .id(DEEPER)
        },
        Control::new(Kind::Option, Rect { x: rect.right() - switch, width: switch, ..rect }, values)
            .id(VALUES)
            .help(Token::HelpMoveValues)
            .on(shows_values)
            .action(Command::Choose(Choice::MoveValues(!shows_values))),
    ]
}
