//! The graph of who was ahead.

use super::symbols::grade_mark;
use crate::game::analysis::Lead;
use crate::game::play::{Command, Finding, Review, ReviewCommand};
use crate::messages::Token;
use crate::wimp::{Colour, Control, ControlId, Kind, Point, Rect, Shape, Size, Style};

pub const BAR: ControlId = ControlId::new("bar");
/// The lead that fills the graph, in hundredths of a counter.
const FULL_LEAD: f32 = 6400.0;
const MARK: i32 = 9;

/// A bar for each position: above the line while Black leads, and below it while White does.
pub fn graph(review: &Review, style: Style, rect: Rect) -> Control {
    // An odd height leaves as much room above the line as below it.
    let rect = Rect { height: (rect.height - 1) | 1, ..rect };
    let (analysis, inside) = (review.on_show(), rect.inset(1));
    // A side line keeps the game's scale, so that the bars do not jump about.
    let count = analysis.last_ply().max(review.analysis().last_ply()) as i32 + 1;
    let column = |ply: usize| {
        let [left, right] = [ply as i32, ply as i32 + 1].map(|edge| inside.width * edge / count);
        Rect { x: inside.x + left, width: right - left, ..inside }
    };
    let working = Finding::Working(analysis.progress());
    let bars = (0..=analysis.last_ply()).map(|ply| {
        let (lead, is_shown) = (analysis.lead(ply), ply == review.ply());
        let whole = Rect::at(Point::ORIGIN, column(ply).size());
        let mut art = bar(lead, whole);
        art.extend(is_shown.then(|| Shape::Fill(whole.centred(Size::new(2, whole.height)), Colour::Yellow)));
        let words = lead.map_or_else(|| working.clone(), Finding::Lead).sentence(style.language);
        Control::new(Kind::Cell, column(ply), words)
            .id(BAR.nth(ply))
            .help(Token::HelpGraph)
            .art(art)
            .on(is_shown)
            .select(Command::Review(ReviewCommand::GoTo(ply)))
    });
    let keys = if review.fork().is_none() { review.key_moves() } else { Vec::new() };
    let marks = keys.into_iter().filter_map(|entry| {
        let x = (column(entry.ply - 1).centre().x - MARK / 2).clamp(inside.x, inside.right() - MARK);
        let art = grade_mark(entry.grade()?, Rect::new(0, 0, MARK, MARK));
        Some(Control::picture(Rect::new(x, inside.y, MARK, MARK), art))
    });
    let ground = Rect::at(Point::ORIGIN, rect.size());
    let art = vec![Shape::Fill(ground, Colour::Black), Shape::Fill(ground.inset(1), Colour::DarkGreen)];
    Control::new(Kind::List, rect, style.text(Token::GraphName)).art(art).children(bars.chain(marks))
}

fn bar(lead: Option<Lead>, whole: Rect) -> Vec<Shape> {
    let half = whole.height / 2;
    let axis = Rect { y: half, height: 1, ..whole };
    let Some(Lead { black, exact }) = lead else { return vec![Shape::rule(axis, Colour::Yellow)] };
    // The square root keeps a lead of two counters visible beside one of sixty.
    let height = ((f32::from(black.0).abs() / FULL_LEAD).sqrt().min(1.0) * half as f32) as i32;
    let (y, colour) =
        if black.0 > 0 { (half - height, Colour::CounterBlack) } else { (half + 1, Colour::CounterWhite) };
    let mut art = vec![Shape::rule(axis, Colour::Black)];
    if exact {
        art.push(Shape::Fill(Rect { y, height, ..whole }, colour));
    } else {
        // Stripes, since high contrast has no greys. They are in line from bar to bar.
        let stripes = (y..y + height).filter(|row| (row - half) % 2 == 0);
        art.extend(stripes.map(|y| Shape::rule(Rect { y, ..axis }, colour)));
    }
    art
}
