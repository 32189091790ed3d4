//! The numbered grid as an SVG picture, in black and white, as books print it.

use super::record::numbered_moves;
use super::text::label;
use super::{GameResult, Record};
use crate::messages::{Language, side_name};
use crate::rules::{Column, Row, Side, Square};

const SQUARE: usize = 60;
const BOARD: usize = 8 * SQUARE;
/// Where the board's top left corner lies.
const LEFT: usize = 40;
const TOP: usize = 150;
const WIDTH: usize = BOARD + 2 * LEFT;
const HEIGHT: usize = TOP + BOARD + 60;
const TEXT_SIZE: usize = 22;

pub fn write(record: &Record, language: Language) -> String {
    let end = record.game.position();
    let mut parts = vec![
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{}mm" height="{}mm" viewBox="0 0 {WIDTH} {HEIGHT}""#,
            WIDTH / 4,
            HEIGHT / 4
        ),
        r#"  font-family="sans-serif" text-anchor="middle">"#.into(),
        format!(r#"<rect width="{WIDTH}" height="{HEIGHT}" fill="white"/>"#),
    ];
    let occasion: Vec<String> =
        [&record.event, &record.date].into_iter().flatten().filter_map(|text| label(text)).collect();
    parts.push(caption(LEFT, 32, &occasion.join(", ")));
    for (side, y) in [(Side::Black, 60), (Side::White, 96)] {
        let name = record.names[side].as_deref().and_then(label).unwrap_or(side_name(side, language).into());
        parts.extend([counter(LEFT + 14, y, 14, side), caption(LEFT + 38, y + 8, &name)]);
        if end.is_over() {
            parts.push(centred(LEFT + BOARD - SQUARE / 2, y, Side::Black, end.count(side)));
        }
    }
    for step in 0..=8 {
        let (x, y) = (LEFT + step * SQUARE, TOP + step * SQUARE);
        parts.push(format!(r#"<path d="M{x} {TOP}v{BOARD}M{LEFT} {y}h{BOARD}" stroke="black"/>"#));
    }
    for (column, row) in Column::all().zip(Row::all()) {
        let (x, y) = centre(Square::new(column, row));
        parts.extend([centred(x, TOP - 18, Side::Black, column), centred(LEFT - 18, y, Side::Black, row)]);
    }
    let start = Square::all().filter_map(|square| Some((square, record.game.start().at(square)?, None)));
    let moves = numbered_moves(&record.game).map(|played| (played.square, played.side, Some(played.number)));
    for (square, side, number) in start.chain(moves) {
        let (x, y) = centre(square);
        parts.push(counter(x, y, SQUARE / 2 - 5, side));
        parts.extend(number.map(|number| centred(x, y, side.opponent(), number)));
    }
    let result = record.result.or_else(|| GameResult::of_board(end));
    parts.extend(result.map(|result| caption(LEFT, TOP + BOARD + 38, &result.sentence(language))));
    parts.join("\n") + "\n</svg>"
}

fn centre(square: Square) -> (usize, usize) {
    let middle = |index: u8| usize::from(index) * SQUARE + SQUARE / 2;
    (LEFT + middle(square.column().index()), TOP + middle(square.row().index()))
}

fn ink(side: Side) -> &'static str {
    if side == Side::Black { "black" } else { "white" }
}

fn counter(x: usize, y: usize, radius: usize, side: Side) -> String {
    format!(
        r#"<circle cx="{x}" cy="{y}" r="{radius}" fill="{}" stroke="black" stroke-width="1.5"/>"#,
        ink(side)
    )
}

fn centred(x: usize, y: usize, colour: Side, text: impl std::fmt::Display) -> String {
    format!(r#"<text x="{x}" y="{}" font-size="{TEXT_SIZE}" fill="{}">{text}</text>"#, y + 8, ink(colour))
}

/// A long line is set smaller, so that it stays on the page. Letters beyond ASCII may be twice as wide.
fn caption(x: usize, y: usize, text: &str) -> String {
    let half_ems: usize = text.chars().map(|symbol| symbol.len_utf8().min(2)).sum();
    let size = (3 * (LEFT + BOARD - SQUARE - x) / 2 / half_ems.max(1)).clamp(1, TEXT_SIZE);
    let text = text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    format!(r#"<text x="{x}" y="{y}" font-size="{size}" text-anchor="start">{text}</text>"#)
}
