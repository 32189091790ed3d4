//! The board: a labelled grid of 64 named squares.

use super::{Reversi, counter};
use crate::apps::programs::Apps;
use crate::messages::Token;
use crate::play::{Command, signed_counters};
use crate::rules::{Column, Move, Row, Square, Squares};
use crate::wimp::{Colour, Control, ControlId, Kind, Point, Rect, Shape, Size, Style};

/// The board with its labels.
pub const BOARD: ControlId = ControlId(Token::HelpBoard, 0);
/// The room for the labels, above and to the left.
const LABELS: i32 = 20;
/// The black line round the squares, beyond the grid's own.
const EDGE: i32 = 1;
/// What the labels, the edge and the last grid line add to the eight squares.
pub const SURROUND: i32 = LABELS + 1 + 2 * EDGE;

pub fn cell(square: Square) -> ControlId {
    ControlId(Token::HelpSquare, square.index().into())
}

pub fn square_of(control: ControlId) -> Option<Square> {
    Square::all().nth(control.1).filter(|&square| cell(square) == control)
}

pub fn first_cursor() -> Square {
    Squares::CENTRE.iter().next().expect("the centre has four squares")
}

/// The board's measurements, from its own top left corner.
#[derive(Clone, Copy)]
struct Grid {
    /// From one grid line to the next.
    pitch: i32,
}

impl Grid {
    fn squares(self) -> Rect {
        Rect::new(LABELS + EDGE, LABELS + EDGE, 8 * self.pitch + 1, 8 * self.pitch + 1)
    }

    /// The green of one square, inside the lines.
    fn cell(self, column: u8, row: u8) -> Rect {
        let corner = Point::new(i32::from(column) * self.pitch + 1, i32::from(row) * self.pitch + 1);
        Rect::at(self.squares().origin() + corner, Size::new(self.pitch - 1, self.pitch - 1))
    }

    fn lines(self) -> Vec<Shape> {
        let squares = self.squares();
        let mut art = vec![Shape::Fill(squares, Colour::DarkGreen)];
        art.extend(Shape::outline(squares.inset(-EDGE), EDGE + 1, Colour::Black));
        for offset in (1..8).map(|line| line * self.pitch) {
            art.push(Shape::Fill(Rect { x: squares.x + offset, width: 1, ..squares }, Colour::Black));
            art.push(Shape::Fill(Rect { y: squares.y + offset, height: 1, ..squares }, Colour::Black));
        }
        for (column, row) in [(2, 2), (6, 2), (2, 6), (6, 6)] {
            let crossing = self.cell(column, row).origin();
            art.push(Shape::Ellipse(Rect::new(crossing.x - 3, crossing.y - 3, 5, 5), Colour::Black));
        }
        art
    }
}

impl Reversi {
    /// The board with its top left corner at `origin`, and squares `pitch` apart.
    pub(super) fn board(&self, style: Style, origin: Point, pitch: i32) -> Control<Apps> {
        let grid = Grid { pitch };
        let marks = Marks::of(self);
        let rows = Row::all().map(|row| {
            let cells = Column::all().map(|column| {
                let (square, rect) = (Square::new(column, row), grid.cell(column.index(), row.index()));
                Control::new(Kind::Cell, rect.moved(origin), self.session.describe_square(square))
                    .help(Token::HelpSquare)
                    .art(self.square_art(square, Rect::at(Point::ORIGIN, rect.size()), &marks, style))
                    .action(Command::Play(square))
            });
            let rect = grid.cell(0, row.index()).union(grid.cell(7, row.index()));
            Control::new(Kind::Row, rect.moved(origin), "").children(cells)
        });
        let mut art = grid.lines();
        art.extend(self.labels(grid, style));
        let side = 8 * pitch + SURROUND;
        let whole = Rect::at(origin, Size::new(side, side));
        Control::new(Kind::Grid, whole, style.text(Token::BoardName)).help(BOARD.0).art(art).children(rows)
    }

    /// The label of a half-typed row or column is white on black.
    fn labels(&self, grid: Grid, style: Style) -> Vec<Shape> {
        let label = |rect: Rect, text: String, typed: bool| {
            let ground = typed.then_some(Shape::Fill(rect, Colour::Black));
            let colour = if typed { Colour::White } else { Colour::Black };
            ground.into_iter().chain([Shape::centred_text(rect, text, style.look.font, colour)])
        };
        let letters = Column::all().flat_map(|column| {
            let rect = Rect { y: 0, height: LABELS, ..grid.cell(column.index(), 0) };
            label(rect, column.to_string().to_uppercase(), self.entry.column() == Some(column))
        });
        let numbers = Row::all().flat_map(|row| {
            label(
                Rect { x: 0, width: LABELS, ..grid.cell(0, row.index()) },
                row.to_string(),
                self.entry.row() == Some(row),
            )
        });
        letters.chain(numbers).collect()
    }

    fn square_art(&self, square: Square, rect: Rect, marks: &Marks, style: Style) -> Vec<Shape> {
        if let Some(side) = self.session.position().at(square) {
            let mut art =
                counter::counter(rect, side, self.flip.map_or(1.0, |flip| flip.progress(square, self.now)));
            art.extend((marks.last_move == Some(square)).then(|| counter::last_move_mark(rect)));
            return art;
        }
        let values = self
            .session
            .review()
            .filter(|_| self.session.choices().move_values)
            .map(|review| review.values());
        match values.unwrap_or_default().iter().find(|valued| valued.played == Move::Place(square)) {
            Some(valued) => {
                let best = values.and_then(<[_]>::first).is_some_and(|first| first.score == valued.score);
                let ground = Shape::Fill(rect.centred(Size::new(rect.width - 2, 18)), Colour::Cream);
                let text =
                    Shape::centred_text(rect, signed_counters(valued.score), style.look.font, Colour::Black);
                let hinted =
                    (marks.hint == Some(square)).then(|| Shape::outline(rect.inset(1), 2, Colour::Yellow));
                best.then_some(ground).into_iter().chain(hinted.into_iter().flatten()).chain([text]).collect()
            }
            None if marks.hint == Some(square) => counter::hint_mark(rect).into(),
            None if marks.legal.contains(square) => counter::legal_mark(rect).into(),
            None => Vec::new(),
        }
    }
}

/// Which squares are marked, as the choices have it.
struct Marks {
    last_move: Option<Square>,
    hint: Option<Square>,
    legal: Squares,
}

impl Marks {
    fn of(reversi: &Reversi) -> Marks {
        let (session, choices) = (&reversi.session, reversi.session.choices());
        let for_a_person =
            session.review().is_some() || !session.mode().computer_plays(session.position().mover());
        Marks {
            last_move: session.last_move().filter(|_| choices.last_move_mark),
            hint: session.hint(),
            legal: if choices.legal_move_marks && for_a_person {
                session.position().legal_squares()
            } else {
                Squares::NONE
            },
        }
    }
}
