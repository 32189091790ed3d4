use super::{BySide, Move, Position, Square, Squares};

/// One of the eight ways to turn or mirror the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Symmetry {
    /// Rows become columns. This is done first.
    transpose: bool,
    mirror_columns: bool,
    mirror_rows: bool,
}

impl Symmetry {
    /// The identity comes first.
    pub const ALL: [Symmetry; 8] = {
        let mut all = [Symmetry::numbered(0); 8];
        let mut number = 1;
        while number < 8 {
            all[number] = Symmetry::numbered(number);
            number += 1;
        }
        all
    };

    /// A quarter turn.
    pub const CLOCKWISE: Symmetry = Symmetry { transpose: true, mirror_columns: true, mirror_rows: false };
    /// Left for right.
    pub const MIRROR: Symmetry = Symmetry { transpose: false, mirror_columns: true, mirror_rows: false };

    const fn numbered(number: usize) -> Symmetry {
        Symmetry { transpose: number & 4 != 0, mirror_columns: number & 1 != 0, mirror_rows: number & 2 != 0 }
    }

    pub fn inverse(self) -> Symmetry {
        match self.transpose {
            true => Symmetry { mirror_columns: self.mirror_rows, mirror_rows: self.mirror_columns, ..self },
            false => self,
        }
    }

    pub fn square(self, square: Square) -> Square {
        self.squares(square.into()).iter().next().unwrap_or(square)
    }

    pub fn played(self, played: Move) -> Move {
        played.square().map_or(played, |square| Move::Place(self.square(square)))
    }

    pub fn squares(self, squares: Squares) -> Squares {
        let mut bits = squares.bits();
        if self.transpose {
            // Swaps ever smaller blocks across the diagonal.
            for (mask, shift) in
                [(0x0000_0000_f0f0_f0f0, 28), (0x0000_cccc_0000_cccc, 14), (0x00aa_00aa_00aa_00aa, 7)]
            {
                let moved = (bits ^ bits >> shift) & mask;
                bits ^= moved | moved << shift;
            }
        }
        if self.mirror_columns {
            bits = bits.reverse_bits().swap_bytes();
        }
        Squares::from_bits(if self.mirror_rows { bits.swap_bytes() } else { bits })
    }

    pub fn position(self, position: &Position) -> Position {
        let counters = BySide::from_fn(|side| self.squares(position.counters(side)));
        Position::new(counters, position.mover()).unwrap_or(*position)
    }
}

#[cfg(test)]
mod tests {
    use super::{Position, Square, Symmetry};

    #[test]
    fn the_eight_images_of_a_square_lead_back_to_it() {
        let images = Symmetry::ALL.map(|symmetry| symmetry.square("c1".parse().unwrap()).to_string());
        assert_eq!(images, ["c1", "f1", "c8", "f8", "a3", "h3", "a6", "h6"]);
        for (symmetry, square) in
            Symmetry::ALL.into_iter().flat_map(|one| Square::all().map(move |at| (one, at)))
        {
            assert_eq!(symmetry.inverse().square(symmetry.square(square)), square);
        }
        let start = Position::default();
        assert_eq!(Symmetry::ALL.iter().filter(|symmetry| symmetry.position(&start) == start).count(), 4);
    }
}
