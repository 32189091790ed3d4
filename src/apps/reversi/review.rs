//! The review window: a graph of who was ahead, the engine's summary, and the list of moves.

use super::{GameMenu, Reversi, choices};
use crate::messages::Token;
use crate::play::{Choice, Command, Finding, Review, ReviewCommand, ReviewedMove, Session, signed_counters};
use crate::preferences::{Chosen, Setting};
use crate::rules::Move;
use crate::wimp::table::{self, Columns, ROW};
use crate::wimp::{
    Align, Area, Class, Colour, Control, ControlId, FIELD_HEIGHT, Kind, Point, Rect, Scrolling, Shape, Size,
    Spot, Style, Template, View, button_width,
};

const WIDTH: i32 = 294;
const MARGIN: i32 = 6;
const GRAPH: i32 = 71;
const SUMMARY: i32 = 54;
const PANE: i32 = GRAPH + SUMMARY + 2 * FIELD_HEIGHT + 4 * MARGIN;
const COLUMNS: Columns<5> =
    [(20, Align::Right), (48, Align::Left), (40, Align::Left), (32, Align::Right), (100, Align::Right)];
/// The lead that fills the graph, in hundredths of a counter.
const FULL_LEAD: f32 = 6400.0;

const STEP: ControlId = ControlId::new("step");
const BAR: ControlId = ControlId::new("bar");

/// The line for the position after `ply` turns.
pub fn line(ply: usize) -> ControlId {
    table::LINE.nth(ply)
}

/// Whether the focus stays on this control when the board steps, instead of following the list.
pub fn keeps_focus(control: ControlId) -> bool {
    [STEP.name, BAR.name, Choice::MoveValues(true).key()].contains(&control.name)
}

pub fn template(room: Size) -> Template {
    let (size, smallest) =
        (Size::new(WIDTH, (room.height * 9 / 10).clamp(392, 508)), Size::new(WIDTH, PANE + 3 * ROW));
    Template {
        class: Class::Ordinary(Scrolling::Vertical),
        spot: Spot(100, 11),
        size,
        smallest,
        largest: Size::new(800, 4000),
    }
}

fn go_to(ply: usize) -> Command {
    Command::Review(ReviewCommand::GoTo(ply))
}

pub fn view(session: &Session, style: Style, area: Area) -> View<Reversi> {
    let empty = View::new(style.text(Token::ReviewTitle), Token::HelpReview, Vec::new());
    let Some(review) = session.review() else { return empty };
    let (width, counts) = (area.size.width, session.position().counts());
    let band = |top, height| Rect::new(MARGIN, top, width - 2 * MARGIN, height);
    let summary = band(MARGIN + GRAPH + 4, SUMMARY);
    let buttons = band(summary.bottom() + 5, FIELD_HEIGHT);
    let values = Choice::MoveValues(session.choices().move_values);

    let mut pane = vec![graph(review, style, band(MARGIN, GRAPH))];
    let words = Kind::Display(Align::Left, review.summary().sentence(style.language));
    pane.push(Control::new(words, summary, "").named("summary").help(Token::HelpSummary).readable());
    pane.extend(step_buttons(review, style, buttons));
    pane.extend(choices::switch(
        values,
        Token::HelpMoveValues,
        style,
        band(buttons.bottom() + 4, FIELD_HEIGHT),
    ));

    let start = Finding::Start.sentence(style.language);
    let start = table::line(0, width, &[(width - 16, Align::Left)], [start.clone()], start);
    let lines = [start].into_iter().chain(review.moves().map(|entry| move_line(&entry, style, width)));
    let lines = lines
        .zip(0..)
        .map(|(line, ply)| line.help(Token::HelpReviewMove).on(ply == review.ply()).select(go_to(ply)));
    let extent = Size::new(0, (review.last_ply() as i32 + 1) * ROW);
    View {
        controls: vec![
            Control::new(Kind::List, Rect::new(0, 0, width, extent.height), style.text(Token::MoveList))
                .children(lines),
        ],
        // On a small screen this window hides the counts in the game's.
        title: style.language.fill(Token::ReviewCounts, &[&counts.black, &counts.white]),
        background: Colour::White,
        pane,
        pane_height: PANE,
        extent,
        follow: Some(Rect::new(0, review.ply() as i32 * ROW, width, ROW)),
        menu: Some(GameMenu::Main),
        ..empty
    }
}

fn move_line(entry: &ReviewedMove, style: Style, width: i32) -> Control<Reversi> {
    let (number, played) = match entry.played {
        Move::Place(square) if entry.is_costly() => (entry.number.to_string(), format!("{square} ?")),
        Move::Place(square) => (entry.number.to_string(), square.to_string()),
        Move::Pass => (String::new(), "--".into()),
    };
    let value = entry.verdict.map(|verdict| signed_counters(verdict.score)).unwrap_or_default();
    let better =
        entry.better().map(|better| style.language.fill(Token::BetterMove, &[&better])).unwrap_or_default();
    let cells = [number, style.text(entry.side.token()).into(), played, value, better];
    let line = table::line(entry.ply, width, &COLUMNS, cells, Finding::Move(*entry).sentence(style.language));
    line.colour(if entry.is_costly() { Colour::Red } else { Colour::Black })
}

fn step_buttons(review: &Review, style: Style, rect: Rect) -> Vec<Control<Reversi>> {
    let steps = [
        ("|<", Token::StepFirst, go_to(0)),
        ("<", Token::StepBack, Command::Review(ReviewCommand::Back)),
        (">", Token::StepForward, Command::Review(ReviewCommand::Forward)),
        (">|", Token::StepLast, go_to(review.last_ply())),
    ];
    let steps = steps.into_iter().zip(0..).map(|((symbol, name, command), place)| {
        let button = Control::new(Kind::Button, Rect { x: rect.x + 36 * place, width: 32, ..rect }, symbol);
        button
            .spoken(style.text(name).into())
            .id(STEP.nth(place as usize))
            .help(Token::HelpReviewStep)
            .action(command)
    });
    let width = button_width(style, [Token::PlayOnButton]);
    let play_on = Control::new(
        Kind::Button,
        Rect { x: rect.right() - width, width, ..rect },
        style.text(Token::PlayOnButton),
    );
    steps
        .chain([play_on
            .named("play on")
            .help(Token::HelpPlayOn)
            .action(Command::Review(ReviewCommand::PlayOn))])
        .collect()
}

/// A bar for each position: black above the line while Black leads, white below it while White does.
fn graph(review: &Review, style: Style, rect: Rect) -> Control<Reversi> {
    let (inside, count) = (rect.inset(1), review.last_ply() as i32 + 1);
    let half = inside.height / 2;
    let costly: Vec<usize> = review.moves().filter(ReviewedMove::is_costly).map(|entry| entry.ply).collect();
    let bars = (0..=review.last_ply()).map(|ply| {
        let [left, right] = [ply as i32, ply as i32 + 1].map(|edge| inside.width * edge / count);
        let whole = Rect::new(0, 0, right - left, inside.height);
        let mut art = Vec::new();

        let lead = review.lead(ply);
        if let Some(lead) = lead {
            // The square root keeps a lead of two counters visible beside one of sixty.
            let height = ((f32::from(lead.black.0).abs() / FULL_LEAD).sqrt().min(1.0) * half as f32) as i32;
            let (y, colour) =
                if lead.black.0 > 0 { (half - height, Colour::Black) } else { (half + 1, Colour::White) };
            art.push(Shape::Fill(Rect { y, height, ..whole }, colour));
        }
        art.push(Shape::Fill(
            Rect { y: half, height: 1, ..whole },
            if lead.is_some() { Colour::Black } else { Colour::Yellow },
        ));
        if ply == review.ply() {
            art.push(Shape::Fill(whole.centred(Size::new(2, whole.height)), Colour::Orange));
        }
        if costly.contains(&ply) {
            art.extend(
                [(5, Colour::White), (4, Colour::Red)]
                    .map(|(height, colour)| Shape::Fill(Rect { height, ..whole }, colour)),
            );
        }
        let finding = lead.map_or(Finding::Working(review.progress()), Finding::Lead);
        let bar = Control::new(
            Kind::Cell,
            whole.moved(inside.origin() + Point::new(left, 0)),
            finding.sentence(style.language),
        );
        bar.id(BAR.nth(ply)).help(Token::HelpGraph).art(art).on(ply == review.ply()).select(go_to(ply))
    });
    let ground = Rect::at(Point::ORIGIN, rect.size());
    let art = vec![Shape::Fill(ground, Colour::Black), Shape::Fill(ground.inset(1), Colour::DarkGreen)];
    Control::new(Kind::List, rect, style.text(Token::GraphName)).art(art).children(bars)
}
