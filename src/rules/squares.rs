use std::fmt;
use std::ops::{BitAnd, BitOr, BitXor, Not};

use super::Square;

/// A set of squares, held as a bitboard.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Squares(u64);

impl Squares {
    /// No square.
    pub const NONE: Squares = Squares(0);
    /// d4, e4, d5 and e5.
    pub const CENTRE: Squares = Squares(0x0000_0018_1800_0000);

    /// The set in which bit 0 is a1, bit 1 is b1 and bit 63 is h8.
    ///
    /// ```
    /// # use reversi::rules::*;
    /// let corners = Squares::from_bits(0x8100_0000_0000_0081);
    /// assert_eq!(format!("{corners:?}"), "{a1, h1, a8, h8}");
    /// assert_eq!((corners | Squares::CENTRE).len(), 8);
    /// ```
    pub const fn from_bits(bits: u64) -> Squares {
        Squares(bits)
    }

    /// The inverse of [`from_bits`](Squares::from_bits).
    pub const fn bits(self) -> u64 {
        self.0
    }

    /// Whether `square` is in the set.
    pub const fn contains(self, square: Square) -> bool {
        self.0 >> square.index() & 1 != 0
    }

    /// How many squares the set holds.
    pub const fn len(self) -> u8 {
        self.0.count_ones() as u8
    }

    /// Whether the set holds no square.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The square that follows `square` in reading order, going round to the first.
    pub(crate) fn next_after(self, square: Option<Square>) -> Option<Square> {
        self.iter().find(|&next| Some(next) > square).or(self.iter().next())
    }

    /// The squares in reading order.
    pub fn iter(self) -> impl Iterator<Item = Square> {
        let mut rest = self.0;
        std::iter::from_fn(move || {
            let square = Square::from_index(rest.trailing_zeros() as u8)?;
            rest &= rest - 1;
            Some(square)
        })
    }
}

impl From<Square> for Squares {
    fn from(square: Square) -> Squares {
        Squares(1 << square.index())
    }
}

impl FromIterator<Square> for Squares {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Squares {
        squares.into_iter().fold(Squares::NONE, |set, square| set | square.into())
    }
}

impl BitAnd for Squares {
    type Output = Squares;

    fn bitand(self, other: Squares) -> Squares {
        Squares(self.0 & other.0)
    }
}

impl BitOr for Squares {
    type Output = Squares;

    fn bitor(self, other: Squares) -> Squares {
        Squares(self.0 | other.0)
    }
}

impl BitXor for Squares {
    type Output = Squares;

    fn bitxor(self, other: Squares) -> Squares {
        Squares(self.0 ^ other.0)
    }
}

impl Not for Squares {
    type Output = Squares;

    fn not(self) -> Squares {
        Squares(!self.0)
    }
}

impl fmt::Debug for Squares {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
