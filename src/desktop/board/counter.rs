//! Draws a counter, flat or turning over, and the marks on the board.

use std::f32::consts::PI;
use std::time::Duration;

use crate::rules::{Side, Square, Squares};
use crate::wimp::{Colour, Point, Rect, Shape, Size};

const TURN: Duration = Duration::from_millis(200);
/// Each counter of a line starts to turn this long after the one before it.
const RIPPLE: Duration = Duration::from_millis(35);

/// The counters that the last move is still turning.
#[derive(Clone, Copy, Debug)]
pub struct Flip {
    pub from: Square,
    pub turned: Squares,
    pub since: Duration,
}

impl Flip {
    /// From 0, before the counter on `square` has stirred, to 1.
    pub fn progress(&self, square: Square, now: Duration) -> f32 {
        if !self.turned.contains(square) {
            return 1.0;
        }
        let rows = square.row().index().abs_diff(self.from.row().index());
        let steps = rows.max(square.column().index().abs_diff(self.from.column().index()));
        let start = self.since + RIPPLE * u32::from(steps.saturating_sub(1));
        now.saturating_sub(start).div_duration_f32(TURN).min(1.0)
    }

    pub fn is_over(&self, now: Duration) -> bool {
        self.turned.iter().all(|square| self.progress(square, now) >= 1.0)
    }
}

/// A counter that has turned `progress` of the way over to `side`, lit from the top left.
pub fn counter(cell: Rect, side: Side, progress: f32) -> Vec<Shape> {
    let full = cell.inset(cell.width / 14 + 1).moved(Point::new(-1, -1)).inset(1);
    let narrowing = (full.width as f32 * (1.0 - (progress * PI).cos().abs()) / 2.0) as i32;
    let body = full.centred(Size::new((full.width - 2 * narrowing).max(4), full.height)).inset(-1);
    let (depth, inside) = (1 + cell.width / 48, body.inset(1));
    let down_right = |by| Point::new(by, by);
    let mut shapes = vec![
        Shape::Ellipse(body.moved(down_right(depth)), Colour::Grey6),
        Shape::Ellipse(body, Colour::Black),
        // In a dark palette the rim is light.
        Shape::Ellipse(inside, Colour::CounterBlack),
    ];
    // Each crescent is one ellipse, nearly covered by another.
    shapes.extend(match if progress < 0.5 { side.opponent() } else { side } {
        Side::Black => {
            let glint = inside.inset(depth + 1);
            [
                Shape::Ellipse(glint, Colour::Grey4),
                Shape::Ellipse(glint.moved(down_right(depth)), Colour::CounterBlack),
            ]
        }
        Side::White => {
            let lit = inside.inset(depth).moved(down_right(-(depth + 1) / 2));
            [Shape::Ellipse(inside, Colour::CounterShade), Shape::Ellipse(lit, Colour::CounterWhite)]
        }
    });
    shapes
}

/// A square in the middle of `cell`, a fraction of its width, that leaves the same gap on each side.
fn middle(cell: Rect, fraction: i32) -> Rect {
    cell.inset((cell.width - cell.width / fraction) / 2)
}

/// A red square on the counter that was played last.
pub fn last_move_mark(cell: Rect) -> Shape {
    Shape::Fill(middle(cell, 5).moved(Point::new(-1, -1)), Colour::Red)
}

/// A ring on a square that can be played.
pub fn legal_mark(cell: Rect) -> [Shape; 2] {
    let ring = middle(cell, 3);
    [Shape::Ellipse(ring, Colour::Black), Shape::Ellipse(ring.inset(2 + cell.width / 48), Colour::DarkGreen)]
}

/// The same for high contrast: larger, thicker, and yellow inside.
pub fn bold_legal_mark(cell: Rect) -> [Shape; 2] {
    let ring = middle(cell, 2).inset(-1);
    [
        Shape::Ellipse(ring, Colour::CounterBlack),
        Shape::Ellipse(ring.inset(3 + cell.width / 32), Colour::Yellow),
    ]
}

/// A cross on the square that the engine advises.
pub fn hint_mark(cell: Rect) -> [Shape; 4] {
    let (reach, bar) = (middle(cell, 2), middle(cell, 9));
    let [across, down] =
        [Rect { x: reach.x, width: reach.width, ..bar }, Rect { y: reach.y, height: reach.height, ..bar }];
    [
        Shape::Fill(across.inset(-1), Colour::CounterBlack),
        Shape::Fill(down.inset(-1), Colour::CounterBlack),
        Shape::Fill(across, Colour::Yellow),
        Shape::Fill(down, Colour::Yellow),
    ]
}

/// A slanting cross on the square of a mistake.
pub fn mistake_mark(cell: Rect) -> Vec<Shape> {
    let reach = middle(cell, 2);
    let strokes = |width: i32, colour| {
        (0..reach.height).flat_map(move |step| {
            let dot = |x: i32| Rect::new(x - width / 2, reach.y + step - width / 2, width, width);
            [reach.x + step, reach.right() - 1 - step].map(|x| Shape::Fill(dot(x), colour))
        })
    };
    strokes(5, Colour::CounterWhite).chain(strokes(3, Colour::Red)).collect()
}

/// A frame round a square that a reason is about, whether it has a counter or not.
pub fn reason_mark(cell: Rect) -> Vec<Shape> {
    [Shape::outline(cell, 4, Colour::Black), Shape::outline(cell, 3, Colour::LightBlue)].concat()
}
