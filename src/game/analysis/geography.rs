//! What a teacher sees on a board: corners, frontiers, walls, regions and stable counters.

use std::iter;

use crate::engine::board::around;
use crate::rules::{BySide, Move, Position, Side, Square, Squares};

pub const CORNERS: Squares = Squares::from_bits(0x8100_0000_0000_0081);
const X_SQUARES: Squares = Squares::from_bits(0x0042_0000_0000_4200);
pub const RIM: Squares = Squares::from_bits(0xff81_8181_8181_81ff);
const LONG_DIAGONALS: [Squares; 2] =
    [Squares::from_bits(0x8040_2010_0804_0201), Squares::from_bits(0x0102_0408_1020_4080)];
/// Across, down and the two diagonals, as steps in columns and rows.
const AXES: [(i8, i8); 4] = [(1, 0), (0, 1), (1, 1), (-1, 1)];
const SHORTEST_WALL: u8 = 4;
/// With this few empty squares, stable counters are found by trying every way to end the game.
const FEW_EMPTIES: u8 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edge {
    Top,
    Bottom,
    Left,
    Right,
}

impl Edge {
    pub const ALL: [Edge; 4] = [Edge::Top, Edge::Bottom, Edge::Left, Edge::Right];

    pub fn squares(self) -> Squares {
        Squares::from_bits(match self {
            Edge::Top => 0xff,
            Edge::Bottom => 0xff << 56,
            Edge::Left => 0x0101_0101_0101_0101,
            Edge::Right => 0x8080_8080_8080_8080,
        })
    }
}

pub fn neighbours(squares: Squares) -> Squares {
    Squares::from_bits(around(squares.bits()))
}

/// The squares that run from `square` to the rim, without it.
pub fn ray(square: Square, (across, down): (i8, i8)) -> impl Iterator<Item = Square> {
    let step = move |from: &Square| {
        let column = from.column().index().checked_add_signed(across).filter(|&column| column < 8)?;
        Square::from_index(8 * from.row().index().checked_add_signed(down)? + column)
    };
    iter::successors(Some(square), step).skip(1)
}

/// The empty corner that `square` touches, if there is one.
pub fn empty_corner_beside(position: &Position, square: Square) -> Option<Square> {
    (neighbours(square.into()) & CORNERS & position.empty_squares() & !Squares::from(square)).iter().next()
}

/// The X-squares whose corners are empty.
pub fn open_x_squares(position: &Position) -> Squares {
    X_SQUARES & neighbours(CORNERS & position.empty_squares())
}

/// The C-squares whose corners are empty.
pub fn open_c_squares(position: &Position) -> Squares {
    RIM & !CORNERS & neighbours(CORNERS & position.empty_squares())
}

/// Where `side` could play if it were its turn.
pub fn moves_of(position: &Position, side: Side) -> Squares {
    let turn = Position::new(BySide::from_fn(|side| position.counters(side)), side);
    turn.map_or(Squares::NONE, |turn| turn.legal_squares())
}

/// The legal moves that are not on an X-square beside an empty corner, and open no corner to the opponent.
pub fn safe_moves(position: &Position) -> Squares {
    let closed = CORNERS & !moves_of(position, position.mover().opponent());
    let is_safe = |&square: &Square| {
        position.play(Move::Place(square)).is_ok_and(|after| (after.legal_squares() & closed).is_empty())
    };
    (position.legal_squares() & !open_x_squares(position)).iter().filter(is_safe).collect()
}

/// The counters of `side` that touch an empty square, and so give the opponent moves. Edges do not count.
pub fn frontier(position: &Position, side: Side) -> Squares {
    position.counters(side) & neighbours(position.empty_squares()) & !RIM
}

/// The runs of frontier counters along a row or a column that are long enough to be walls.
pub fn walls(position: &Position, side: Side) -> impl Iterator<Item = Squares> {
    let frontier = frontier(position, side);
    let run = move |first: Square, axis| {
        iter::once(first).chain(ray(first, axis).take_while(|&next| frontier.contains(next))).collect()
    };
    let runs = frontier.iter().flat_map(move |first| [run(first, AXES[0]), run(first, AXES[1])]);
    runs.filter(|run: &Squares| run.len() >= SHORTEST_WALL)
}

/// The two squares on either side of one that lies along an edge.
pub fn flanks(square: Square) -> Option<Squares> {
    let edge = Edge::ALL.into_iter().find(|edge| (edge.squares() & !CORNERS).contains(square))?;
    Some(neighbours(square.into()) & edge.squares() & !Squares::from(square))
}

/// Each row of five counters of `side` along an edge whose corners and one C-square are empty.
pub fn unbalanced_edges(position: &Position, side: Side) -> impl Iterator<Item = Squares> {
    Edge::ALL.into_iter().map(Edge::squares).filter_map(move |edge| {
        let (own, empty) = (position.counters(side) & edge, position.empty_squares() & edge);
        let is_shaped = own.len() == 5 && empty.len() == 3 && (empty & CORNERS).len() == 2;
        (is_shaped && (empty & open_c_squares(position)).len() == 1).then_some(own)
    })
}

/// The long diagonal that ends on `corner`.
pub fn diagonal(corner: Square) -> Squares {
    LONG_DIAGONALS[usize::from(LONG_DIAGONALS[1].contains(corner))]
}

/// The group of touching empty squares that holds `square`.
pub fn region(position: &Position, square: Square) -> Squares {
    let grow = |&region: &Squares| {
        Some(region | neighbours(region) & position.empty_squares()).filter(|&grown| grown != region)
    };
    iter::successors(Some(square.into()), grow).last().unwrap_or_default()
}

/// Counters of `side` that can never be turned. Before the last few moves it may overlook some.
pub fn stable(position: &Position, side: Side) -> Squares {
    let (own, empty) = (position.counters(side), position.empty_squares());
    if empty.len() <= FEW_EMPTIES {
        let moves = empty.iter().map(Move::Place).chain([Move::Pass]);
        let next = moves.filter_map(|played| position.play(played).ok());
        return next.fold(own, |kept, after| kept & stable(&after, side));
    }
    // Along each axis, a counter is safe if its line is full, or if it leans on the rim or on a stable one.
    let grow = |&found: &Squares| {
        let is_stable = |&square: &Square| {
            AXES.into_iter().all(|(across, down)| {
                let rays = || [(across, down), (-across, -down)].into_iter().map(|way| ray(square, way));
                rays().any(|mut ray| ray.next().is_none_or(|next| found.contains(next)))
                    || rays().flatten().all(|along| !empty.contains(along))
            })
        };
        Some(found | (own & !found).iter().filter(is_stable).collect()).filter(|&grown| grown != found)
    };
    iter::successors(Some(Squares::NONE), grow).last().unwrap_or_default()
}
