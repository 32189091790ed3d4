//! The board: a labelled grid of 64 named squares.

use super::marks::Marks;
use crate::game::play::{SquareEntry, name_square};
use crate::messages::Token;
use crate::rules::{Column, Position, Row, Square};
use crate::settings::choices::Wording;
use crate::wimp::layout::{Arrange, Element, square_and};
use crate::wimp::{Action, Colour, Control, ControlId, Kind, Point, Rect, Shape, Size, Style};

/// The board with its labels.
pub const BOARD: ControlId = ControlId::new("board");
/// The room for the labels, above and to the left.
const LABELS: i32 = 20;
/// The black line round the squares, beyond the grid's own.
const EDGE: i32 = 1;
/// What the labels, the edge and the last grid line add to the eight squares.
const SURROUND: i32 = LABELS + 1 + 2 * EDGE;
pub const SMALLEST_PITCH: i32 = 27;
pub const USUAL_PITCH: i32 = 48;

/// The side of a board whose grid lines are `pitch` apart.
pub const fn side(pitch: i32) -> i32 {
    8 * pitch + SURROUND
}

/// With this, the green of a square is forty pixels.
const FINGER_PITCH: i32 = 41;

/// A board, with `rest` beside it or under it.
pub fn beside<'a>(board: Element<'a>, rest: impl Into<Element<'a>>) -> Element<'a> {
    square_and(board, side(FINGER_PITCH), rest)
}

/// A window's content: a board, with a panel beside it or under it.
pub fn beside_panel<'a>(board: Element<'a>, panel: impl Into<Element<'a>>) -> Element<'a> {
    let panel = panel.into().padded(4, 4).at_least(230, 0).at_least_on_desktop(298, 258).wide(298);
    beside(board, panel).padded(1, 2)
}

pub fn cell(square: Square) -> ControlId {
    ControlId::new("square").nth(square.index().into())
}

pub fn square_of(control: ControlId) -> Option<Square> {
    Square::from_index(control.number.try_into().ok()?).filter(|&square| cell(square) == control)
}

/// A board in its place. Its parts are measured from its own top left corner.
#[derive(Clone, Copy)]
pub struct Grid {
    whole: Rect,
    /// From one grid line to the next.
    pitch: i32,
    labels: i32,
    is_whites_view: bool,
    style: Style,
}

impl Grid {
    /// The largest that `room`, which is square, holds.
    pub fn new(room: Rect, is_whites_view: bool, style: Style) -> Grid {
        let larger_letters = style.look.font.height() - 16;
        let pitch = ((room.width - SURROUND - larger_letters) / 8).max(1);
        let side = side(pitch) + larger_letters;
        Grid {
            whole: room.centred(Size::new(side, side)),
            pitch,
            labels: LABELS + larger_letters,
            is_whites_view,
            style,
        }
    }

    fn squares(self) -> Rect {
        Rect::new(self.labels + EDGE, self.labels + EDGE, 8 * self.pitch + 1, 8 * self.pitch + 1)
    }

    /// The green of one square, inside the lines.
    fn cell(self, column: u8, row: u8) -> Rect {
        if self.is_whites_view { self.place(7 - column, 7 - row) } else { self.place(column, row) }
    }

    /// The green that is so many squares across and down.
    fn place(self, column: u8, row: u8) -> Rect {
        let corner = Point::new(i32::from(column) * self.pitch + 1, i32::from(row) * self.pitch + 1);
        Rect::at(self.squares().origin() + corner, Size::new(self.pitch - 1, self.pitch - 1))
    }

    fn lines(self) -> Vec<Shape> {
        let squares = self.squares();
        let mut art = vec![Shape::Fill(squares, Colour::DarkGreen)];
        art.extend(Shape::outline(squares.inset(-EDGE), EDGE + 1, Colour::Black));
        for offset in (1..8).map(|line| line * self.pitch) {
            art.push(Shape::rule(Rect { x: squares.x + offset, width: 1, ..squares }, Colour::Black));
            art.push(Shape::rule(Rect { y: squares.y + offset, height: 1, ..squares }, Colour::Black));
        }
        for (column, row) in [(2, 2), (6, 2), (2, 6), (6, 6)] {
            let crossing = self.place(column, row).origin();
            art.push(Shape::Ellipse(Rect::new(crossing.x - 3, crossing.y - 3, 5, 5), Colour::Black));
        }
        art
    }

    /// `turned` is how far a square's counter has turned over, from 0 to 1.
    pub fn control(
        self,
        position: &Position,
        marks: &Marks,
        entry: SquareEntry,
        turned: impl Fn(Square) -> f32,
        play: impl Fn(Square) -> Action,
    ) -> Control {
        let (style, origin, legal) = (self.style, self.whole.origin(), position.legal_squares());
        let wording = if style.brief { Wording::Short } else { Wording::Full };
        let square = |square: Square| {
            let rect = self.cell(square.column().index(), square.row().index());
            let name =
                marks.spoken(square, name_square(square, position, style.language, wording), style.language);
            let art = marks.art(
                square,
                position.at(square),
                turned(square),
                Rect::at(Point::ORIGIN, rect.size()),
                style,
            );
            let control =
                Control::new(Kind::Cell, rect.moved(origin), name).id(cell(square)).help(Token::HelpSquare);
            control.art(art).likely(legal.contains(square)).action(play(square))
        };
        let (mut rows, mut columns): (Vec<Row>, Vec<Column>) =
            (Row::all().collect(), Column::all().collect());
        if self.is_whites_view {
            rows.reverse();
            columns.reverse();
        }
        let rows = rows.into_iter().map(|row| {
            let rect = self.cell(0, row.index()).union(self.cell(7, row.index())).moved(origin);
            Control::new(Kind::Row, rect, "")
                .children(columns.iter().map(|&column| square(Square::new(column, row))))
        });
        Control::new(Kind::Grid, self.whole, entry.to_string())
            .id(BOARD)
            .spoken(style.text(Token::BoardName).into())
            .help(Token::HelpBoard)
            .art([self.lines(), self.labels(entry)].concat())
            .children(rows)
    }

    /// The label of a half-typed row or column is white on black.
    fn labels(self, entry: SquareEntry) -> Vec<Shape> {
        let label = |rect: Rect, text: String, typed: bool| {
            let ground = typed.then_some(Shape::Fill(rect, Colour::Black));
            let colour = if typed { Colour::White } else { Colour::Black };
            ground.into_iter().chain([Shape::centred_text(rect, text, self.style.look.font, colour)])
        };
        let letters = Column::all().flat_map(|column| {
            let rect = Rect { y: 0, height: self.labels, ..self.cell(column.index(), 0) };
            label(rect, column.to_string().to_uppercase(), entry.column() == Some(column))
        });
        let numbers = Row::all().flat_map(|row| {
            let rect = Rect { x: 0, width: self.labels, ..self.cell(0, row.index()) };
            label(rect, row.to_string(), entry.row() == Some(row))
        });
        letters.chain(numbers).collect()
    }
}
