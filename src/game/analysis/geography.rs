//! The parts of the board that reasons speak of.

use std::iter;

use crate::engine::board::{CORNERS, around};
use crate::rules::{Position, Side, Square, Squares};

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

pub fn is_corner(square: Square) -> bool {
    Squares::from_bits(CORNERS).contains(square)
}

fn neighbours(squares: Squares) -> Squares {
    Squares::from_bits(around(squares.bits()))
}

/// The two squares on either side of one that lies along an edge.
pub fn flanks(square: Square) -> Option<Squares> {
    let edge = Edge::ALL.into_iter().find(|edge| edge.squares().contains(square) && !is_corner(square))?;
    Some(neighbours(square.into()) & edge.squares() & !Squares::from(square))
}

/// The counters of `side` that touch an empty square, and so give the opponent moves.
pub fn frontier(position: &Position, side: Side) -> Squares {
    position.counters(side) & neighbours(position.empty_squares())
}

/// The groups of empty squares that touch one another.
pub fn regions(position: &Position) -> impl Iterator<Item = Squares> {
    let mut rest = position.empty_squares();
    iter::from_fn(move || {
        let grow =
            |&region: &Squares| Some(region | neighbours(region) & rest).filter(|&grown| grown != region);
        let region = iter::successors(Some(Squares::from(rest.iter().next()?)), grow).last()?;
        rest = rest ^ region;
        Some(region)
    })
}
