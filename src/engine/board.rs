//! A position as the search sees it: two bitboards, and no colours.

use crate::rules::{Position, Square, final_lead};

pub const CORNERS: u64 = 0x8100_0000_0000_0081;

/// The mover's counters and the opponent's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Board {
    pub own: u64,
    pub other: u64,
}

impl From<&Position> for Board {
    fn from(position: &Position) -> Board {
        let counters = |side| position.counters(side).bits();
        Board { own: counters(position.mover()), other: counters(position.mover().opponent()) }
    }
}

impl Board {
    #[inline(always)]
    pub fn empty(self) -> u64 {
        !(self.own | self.other)
    }

    /// How many squares are empty.
    #[inline(always)]
    pub fn empties(self) -> i32 {
        count(self.empty())
    }

    /// The board after the mover has played on `square` and turned `flips`.
    #[inline(always)]
    pub fn after(self, square: Square, flips: u64) -> Board {
        Board { own: self.other ^ flips, other: self.own ^ flips ^ bit(square) }
    }

    #[inline(always)]
    pub fn passed(self) -> Board {
        Board { own: self.other, other: self.own }
    }

    /// The mover's lead in counters if the game ends here. Empty squares go to the winner.
    #[inline(always)]
    pub fn final_lead(self) -> i32 {
        final_lead(self.own.count_ones(), self.other.count_ones())
    }

    /// Two well mixed words: one to find the board's place in a table, and one to know it there.
    #[inline(always)]
    pub fn hashes(self) -> (u64, u64) {
        let mix = |bits: u64, factor: u64| {
            let product = u128::from(bits) * u128::from(factor);
            product as u64 ^ (product >> 64) as u64
        };
        let own = mix(self.own ^ 0x243f_6a88_85a3_08d3, 0x9e37_79b9_7f4a_7c15);
        let both = mix(self.other ^ own, 0xd6e8_feb8_6659_fd93);
        (both, own ^ self.other.rotate_left(29) ^ both)
    }
}

#[inline(always)]
pub fn bit(square: Square) -> u64 {
    1 << slot(square)
}

/// A square's place in a table of 64. The mask spares a bounds check.
#[inline(always)]
pub fn slot(square: Square) -> usize {
    usize::from(square.index() & 63)
}

/// The square with the low six bits of `index`.
#[inline(always)]
pub fn square_at(index: u32) -> Square {
    const A1: Square = Square::from_index(0).unwrap();
    Square::from_index(index as u8 & 63).unwrap_or(A1)
}

/// The first square of a bitboard that is not empty.
#[inline(always)]
pub fn first(bits: u64) -> Square {
    square_at(bits.trailing_zeros())
}

#[inline(always)]
pub fn count(bits: u64) -> i32 {
    bits.count_ones() as i32
}

/// The neighbours of any of the squares.
#[inline(always)]
pub fn around(bits: u64) -> u64 {
    let sides = (bits << 1 & 0xfefe_fefe_fefe_fefe) | (bits >> 1 & 0x7f7f_7f7f_7f7f_7f7f);
    sides | (sides | bits) << 8 | (sides | bits) >> 8
}

/// The squares of a bitboard, from a1.
#[derive(Clone, Copy, Debug)]
pub struct Each(pub u64);

impl Iterator for Each {
    type Item = Square;

    #[inline(always)]
    fn next(&mut self) -> Option<Square> {
        if self.0 == 0 {
            return None;
        }
        let square = first(self.0);
        self.0 &= self.0 - 1;
        Some(square)
    }
}
