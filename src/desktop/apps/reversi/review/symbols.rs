//! The review's small drawings.

use crate::game::analysis::Grade;
use crate::wimp::{Colour, Point, Rect, Shape};

/// On a step button.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Arrow {
    First,
    Back,
    Forward,
    Last,
}

impl Arrow {
    pub fn shapes(self, centre: Point) -> Vec<Shape> {
        let direction = if matches!(self, Arrow::First | Arrow::Back) { -1 } else { 1 };
        let has_stop = matches!(self, Arrow::First | Arrow::Last);
        let column = |offset: i32, reach: i32| {
            let x = centre.x + direction * (offset - if has_stop { 4 } else { 3 });
            Shape::Fill(Rect::new(x, centre.y - reach - 1, 1, 2 * reach + 1), Colour::Black)
        };
        let stop = (7..9).filter(|_| has_stop).map(|offset| column(offset, 6));
        (0..7).map(|offset| column(offset, 6 - offset)).chain(stop).collect()
    }
}

/// A disc, a triangle or a square that fills `rect`, edged so that it shows on any ground.
pub fn grade_mark(grade: Grade, rect: Rect) -> Vec<Shape> {
    match grade {
        Grade::Slip => {
            vec![Shape::Ellipse(rect, Colour::Black), Shape::Ellipse(rect.inset(1), Colour::Yellow)]
        }
        Grade::Blunder => vec![Shape::Fill(rect, Colour::Black), Shape::Fill(rect.inset(1), Colour::Red)],
        Grade::Mistake => {
            let row = |y: i32| {
                let indent = (rect.height - 1 - y) * rect.width / (2 * rect.height);
                let edge = Rect::new(rect.x + indent, rect.y + y, rect.width - 2 * indent, 1);
                let inside = Rect { x: edge.x + 1, width: edge.width - 2, ..edge };
                let is_filled = inside.width > 0 && y > 0 && y < rect.height - 1;
                [Shape::Fill(edge, Colour::Black)]
                    .into_iter()
                    .chain(is_filled.then_some(Shape::Fill(inside, Colour::Orange)))
            };
            (0..rect.height).flat_map(row).collect()
        }
    }
}
