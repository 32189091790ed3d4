//! The board: a labelled grid of 64 named squares.

use super::{Board, Marks, counter};
use crate::game::play::name_square;
use crate::messages::Token;
use crate::rules::{Column, Position, Row, Square};
use crate::settings::choices::Wording;
use crate::wimp::layout::{Arrange, Element, drawn, square_and};
use crate::wimp::{Action, Colour, Control, ControlId, Kind, Point, Rect, Shape, Size, Style};

/// The board with its labels.
pub const BOARD: ControlId = ControlId::new("board");
/// The room for the labels, above and to the left.
const LABELS: i32 = 20;
/// The black line round the squares, beyond the grid's own.
const EDGE: i32 = 1;
/// What the labels, the edge and the last grid line add to the eight squares.
const SURROUND: i32 = LABELS + 1 + 2 * EDGE;
const SMALLEST_PITCH: i32 = 27;
const USUAL_PITCH: i32 = 48;

/// The side of a board whose grid lines are `pitch` apart.
pub const fn side(pitch: i32) -> i32 {
    8 * pitch + SURROUND
}

/// A window's content: a board, with a panel beside it or under it.
pub fn beside_panel<'a>(board: Element<'a>, panel: impl Into<Element<'a>>) -> Element<'a> {
    square_and(board, panel.into().at_least(290, 0).wide(290)).padded(4, 6)
}

pub fn cell(square: Square) -> ControlId {
    ControlId::new("square").nth(square.index().into())
}

pub fn square_of(control: ControlId) -> Option<Square> {
    Square::from_index(control.number.try_into().ok()?).filter(|&square| cell(square) == control)
}

/// The board's measurements, from its own top left corner.
#[derive(Clone, Copy)]
struct Grid {
    /// From one grid line to the next.
    pitch: i32,
    labels: i32,
}

impl Grid {
    fn squares(self) -> Rect {
        Rect::new(self.labels + EDGE, self.labels + EDGE, 8 * self.pitch + 1, 8 * self.pitch + 1)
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
            art.push(Shape::rule(Rect { x: squares.x + offset, width: 1, ..squares }, Colour::Black));
            art.push(Shape::rule(Rect { y: squares.y + offset, height: 1, ..squares }, Colour::Black));
        }
        for (column, row) in [(2, 2), (6, 2), (2, 6), (6, 6)] {
            let crossing = self.cell(column, row).origin();
            art.push(Shape::Ellipse(Rect::new(crossing.x - 3, crossing.y - 3, 5, 5), Colour::Black));
        }
        art
    }
}

impl Board {
    /// Shows `position`, as large as its room. A click or Return on a square does the action that `play` makes.
    pub fn element<'a, A: Into<Action>>(
        &'a self,
        position: Position,
        marks: Marks<'a>,
        play: impl Fn(Square) -> A + 'a,
    ) -> Element<'a> {
        let board = drawn(move |room, style| {
            self.control(&position, &marks, style, room, |square| play(square).into())
        });
        board.at_least(side(SMALLEST_PITCH), 0).wide(side(USUAL_PITCH)).kept_clear()
    }

    fn control(
        &self,
        position: &Position,
        marks: &Marks,
        style: Style,
        room: Rect,
        play: impl Fn(Square) -> Action,
    ) -> Control {
        let labels = LABELS + style.look.font.height() - 16;
        let grid = Grid { pitch: ((room.width - labels - 1 - 2 * EDGE) / 8).max(1), labels };
        let side = grid.squares().right() + EDGE;
        let whole = room.centred(Size::new(side, side));
        let (origin, wording) = (whole.origin(), if style.brief { Wording::Short } else { Wording::Full });
        let legal = position.legal_squares();
        let rows = Row::all().map(|row| {
            let cells = Column::all().map(|column| {
                let (square, rect) = (Square::new(column, row), grid.cell(column.index(), row.index()));
                Control::new(
                    Kind::Cell,
                    rect.moved(origin),
                    marks.spoken(
                        square,
                        name_square(square, position, style.language, wording),
                        style.language,
                    ),
                )
                .id(cell(square))
                .help(Token::HelpSquare)
                .art(self.square_art(position, square, Rect::at(Point::ORIGIN, rect.size()), marks, style))
                .likely(legal.contains(square))
                .action(play(square))
            });
            let rect = grid.cell(0, row.index()).union(grid.cell(7, row.index()));
            Control::new(Kind::Row, rect.moved(origin), "").children(cells)
        });
        let mut art = grid.lines();
        art.extend(self.labels(grid, style));
        Control::new(Kind::Grid, whole, self.entry.to_string())
            .id(BOARD)
            .spoken(style.text(Token::BoardName).into())
            .help(Token::HelpBoard)
            .art(art)
            .children(rows)
    }

    /// The label of a half-typed row or column is white on black.
    fn labels(&self, grid: Grid, style: Style) -> Vec<Shape> {
        let label = |rect: Rect, text: String, typed: bool| {
            let ground = typed.then_some(Shape::Fill(rect, Colour::Black));
            let colour = if typed { Colour::White } else { Colour::Black };
            ground.into_iter().chain([Shape::centred_text(rect, text, style.look.font, colour)])
        };
        let letters = Column::all().flat_map(|column| {
            let rect = Rect { y: 0, height: grid.labels, ..grid.cell(column.index(), 0) };
            label(rect, column.to_string().to_uppercase(), self.entry.column() == Some(column))
        });
        let numbers = Row::all().flat_map(|row| {
            label(
                Rect { x: 0, width: grid.labels, ..grid.cell(0, row.index()) },
                row.to_string(),
                self.entry.row() == Some(row),
            )
        });
        letters.chain(numbers).collect()
    }

    fn square_art(
        &self,
        position: &Position,
        square: Square,
        rect: Rect,
        marks: &Marks,
        style: Style,
    ) -> Vec<Shape> {
        let mut art = if marks.reason.contains(square) { counter::reason_mark(rect) } else { Vec::new() };
        match position.at(square) {
            Some(side) => {
                art.extend(counter::counter(
                    rect,
                    side,
                    self.flip.map_or(1.0, |flip| flip.progress(square, self.now)),
                ));
                art.extend((marks.last_move == Some(square)).then(|| counter::last_move_mark(rect)));
            }
            None => art.extend(marks.on_empty_square(square, rect, style)),
        }
        art
    }
}
