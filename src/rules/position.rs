use std::cmp::Ordering;
use std::fmt;

use super::{BySide, Row, Side, Square, Squares, lines};

/// What a player does with a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Move {
    /// Puts a counter on the square.
    Place(Square),
    /// Misses the turn.
    Pass,
}

impl Move {
    /// Where the counter is placed. `None` for a missed turn.
    pub const fn square(self) -> Option<Square> {
        match self {
            Move::Place(square) => Some(square),
            Move::Pass => None,
        }
    }
}

/// Why the rules refuse a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IllegalMove {
    /// Neither side can play.
    GameOver,
    /// The square has a counter on it.
    Taken,
    /// A counter there would trap no line.
    TrapsNothing,
    /// In a free opening the first four counters go on the centre squares.
    OutsideCentre,
    /// A player with a move may not miss a turn.
    MustPlay,
}

/// How a game starts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Opening {
    /// White on d4 and e5, Black on e4 and d5.
    #[default]
    Standard,
    /// An empty board, on which the players fill the centre in turn.
    Free,
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// This side has more counters.
    Win(Side),
    /// The counts are equal.
    Draw,
}

impl Outcome {
    /// The outcome of a game that ends with these counts.
    pub fn from_counts(counts: BySide<u8>) -> Outcome {
        match counts.black.cmp(&counts.white) {
            Ordering::Greater => Outcome::Win(Side::Black),
            Ordering::Less => Outcome::Win(Side::White),
            Ordering::Equal => Outcome::Draw,
        }
    }
}

/// The lead of one side over the other as tournaments score it: empty squares go to the winner.
#[inline(always)]
pub(crate) const fn final_lead(own: u32, other: u32) -> i32 {
    let lead = own as i32 - other as i32;
    lead + lead.signum() * (64 - own as i32 - other as i32)
}

/// The counters on the board, and whose turn it is.
///
/// Its `Debug` form draws the board, with `X` for Black and row 1 at the top.
///
/// ```
/// # use reversi::rules::Position;
/// assert_eq!(format!("{:?}", Position::default()).replace(" \n", "\n"), "
/// - - - - - - - -
/// - - - - - - - -
/// - - - - - - - -
/// - - - O X - - -
/// - - - X O - - -
/// - - - - - - - -
/// - - - - - - - -
/// - - - - - - - - Black to move");
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    counters: BySide<Squares>,
    mover: Side,
}

impl Position {
    /// The position before the first move.
    ///
    /// ```
    /// # use reversi::rules::*;
    /// let first = Position::start(Opening::Free).play(Move::Place("e4".parse()?))?;
    /// assert_eq!(format!("{:?}", first).replace(" \n", "\n"), "
    /// - - - - - - - -
    /// - - - - - - - -
    /// - - - - - - - -
    /// - - - - X - - -
    /// - - - - - - - -
    /// - - - - - - - -
    /// - - - - - - - -
    /// - - - - - - - - White to move");
    /// assert_eq!(first.legal_squares(), Squares::CENTRE & first.empty_squares());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub const fn start(opening: Opening) -> Position {
        let (black, white) = match opening {
            Opening::Standard => (0x0000_0008_1000_0000, 0x0000_0010_0800_0000),
            Opening::Free => (0, 0),
        };
        let counters = BySide { black: Squares::from_bits(black), white: Squares::from_bits(white) };
        Position { counters, mover: Side::Black }
    }

    /// Any arrangement of counters, or `None` if a square is given to both sides.
    ///
    /// ```
    /// # use reversi::rules::*;
    /// let black = Squares::from("a1".parse::<Square>()?);
    /// let white = Squares::from_bits(0b0111_1110);
    /// let edge = Position::new(BySide { black, white }, Side::Black).ok_or("a square is given twice")?;
    /// assert_eq!(format!("{:?}", edge).replace(" \n", "\n"), "
    /// X O O O O O O -
    /// - - - - - - - -
    /// - - - - - - - -
    /// - - - - - - - -
    /// - - - - - - - -
    /// - - - - - - - -
    /// - - - - - - - -
    /// - - - - - - - - Black to move");
    /// assert_eq!(Position::new(BySide { black, white: black }, Side::Black), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn new(counters: BySide<Squares>, mover: Side) -> Option<Position> {
        (counters.black & counters.white).is_empty().then_some(Position { counters, mover })
    }

    /// The side whose turn it is.
    pub const fn mover(&self) -> Side {
        self.mover
    }

    /// The squares that hold a counter of `side`.
    pub fn counters(&self, side: Side) -> Squares {
        self.counters[side]
    }

    /// The squares that hold no counter.
    pub fn empty_squares(&self) -> Squares {
        !(self.counters.black | self.counters.white)
    }

    /// The colour of the counter on `square`, if there is one.
    pub fn at(&self, square: Square) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.counters[side].contains(square))
    }

    /// How many counters `side` has on the board.
    pub fn count(&self, side: Side) -> u8 {
        self.counters[side].len()
    }

    /// Both counts, as the counters lie: empty squares go to nobody.
    pub fn counts(&self) -> BySide<u8> {
        BySide::from_fn(|side| self.count(side))
    }

    /// What `side` wins by if the game ends here. See [`final_lead`].
    pub(crate) fn final_lead(&self, side: Side) -> i32 {
        final_lead(self.count(side).into(), self.count(side.opponent()).into())
    }

    /// Whether a free opening is still under way: the centre is not full, and nothing lies outside it.
    pub fn is_filling_centre(&self) -> bool {
        let taken = !self.empty_squares();
        taken != Squares::CENTRE && (taken & !Squares::CENTRE).is_empty()
    }

    /// The squares on which the mover may play.
    ///
    /// ```
    /// # use reversi::rules::*;
    /// assert_eq!(format!("{:?}", Position::default().legal_squares()), "{d3, c4, f5, e6}");
    /// ```
    pub fn legal_squares(&self) -> Squares {
        self.squares_open_to(self.mover)
    }

    fn squares_open_to(&self, side: Side) -> Squares {
        if self.is_filling_centre() {
            return Squares::CENTRE & self.empty_squares();
        }
        lines::trapping_squares(self.counters[side], self.counters[side.opponent()])
    }

    /// The counters that the mover would turn by playing on `square`.
    ///
    /// ```
    /// # use reversi::rules::*;
    /// let mut game = Game::default();
    /// for name in "f5 f6 e6".split(' ') {
    ///     game.play(Move::Place(name.parse()?))?;
    /// }
    /// assert_eq!(format!("{:?}", game.position()).replace(" \n", "\n"), "
    /// - - - - - - - -
    /// - - - - - - - -
    /// - - - - - - - -
    /// - - - O X - - -
    /// - - - X X X - -
    /// - - - - X O - -
    /// - - - - - - - -
    /// - - - - - - - - White to move");
    /// assert_eq!(format!("{:?}", game.position().turned_by("d6".parse()?)), "{d5, e6}");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn turned_by(&self, square: Square) -> Squares {
        if self.is_filling_centre() || !self.empty_squares().contains(square) {
            return Squares::NONE;
        }
        lines::trapped(self.counters[self.mover], self.counters[self.mover.opponent()], square)
    }

    /// Whether the mover has no move but the game goes on.
    ///
    /// ```
    /// # use reversi::rules::*;
    /// let mut game = Game::default();
    /// for name in "d3 c3 b3 b2 f5 a3 a1 c1".split(' ') {
    ///     game.play(Move::Place(name.parse()?))?;
    /// }
    /// assert_eq!(format!("{:?}", game.position()).replace(" \n", "\n"), "
    /// X - O - - - - -
    /// - O - - - - - -
    /// O O X X - - - -
    /// - - - X X - - -
    /// - - - X X X - -
    /// - - - - - - - -
    /// - - - - - - - -
    /// - - - - - - - - Black to move");
    /// assert!(game.position().must_pass());
    /// assert_eq!(game.play(Move::Pass)?.after.mover(), Side::White);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn must_pass(&self) -> bool {
        self.legal_squares().is_empty() && !self.is_over()
    }

    /// Whether neither side can play.
    pub fn is_over(&self) -> bool {
        Side::BOTH.into_iter().all(|side| self.squares_open_to(side).is_empty())
    }

    /// The result, once the game is over.
    ///
    /// ```
    /// # use reversi::rules::*;
    /// let mut game = Game::default();
    /// for name in "e6 f4 e3 f6 g5 d6 e7 f5 c5".split(' ') {
    ///     game.play(Move::Place(name.parse()?))?;
    /// }
    /// assert_eq!(format!("{:?}", game.position()).replace(" \n", "\n"), "
    /// - - - - - - - -
    /// - - - - - - - -
    /// - - - - X - - -
    /// - - - X X X - -
    /// - - X X X X X -
    /// - - - X X X - -
    /// - - - - X - - -
    /// - - - - - - - - White to move");
    /// assert_eq!(game.position().outcome(), Some(Outcome::Win(Side::Black)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn outcome(&self) -> Option<Outcome> {
        self.is_over().then(|| Outcome::from_counts(self.counts()))
    }

    /// The position after `chosen`.
    ///
    /// # Errors
    /// Says which rule the move breaks.
    ///
    /// ```
    /// # use reversi::rules::*;
    /// let after = Position::default().play(Move::Place("f5".parse()?))?;
    /// assert_eq!(format!("{:?}", after).replace(" \n", "\n"), "
    /// - - - - - - - -
    /// - - - - - - - -
    /// - - - - - - - -
    /// - - - O X - - -
    /// - - - X X X - -
    /// - - - - - - - -
    /// - - - - - - - -
    /// - - - - - - - - White to move");
    /// assert_eq!(after.play(Move::Place("a1".parse()?)), Err(IllegalMove::TrapsNothing));
    /// assert_eq!(after.play(Move::Pass), Err(IllegalMove::MustPlay));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn play(&self, chosen: Move) -> Result<Position, IllegalMove> {
        let mut next = Position { counters: self.counters, mover: self.mover.opponent() };
        let Move::Place(square) = chosen else {
            return if self.must_pass() { Ok(next) } else { Err(self.objection_to(chosen)) };
        };
        let turned = self.turned_by(square);
        if turned.is_empty() && !self.legal_squares().contains(square) {
            return Err(self.objection_to(chosen));
        }
        next.counters[self.mover] = self.counters[self.mover] | turned | square.into();
        next.counters[next.mover] = self.counters[next.mover] ^ turned;
        Ok(next)
    }

    fn objection_to(&self, illegal: Move) -> IllegalMove {
        match illegal {
            _ if self.is_over() => IllegalMove::GameOver,
            Move::Pass => IllegalMove::MustPlay,
            Move::Place(square) if self.at(square).is_some() => IllegalMove::Taken,
            Move::Place(_) if self.is_filling_centre() => IllegalMove::OutsideCentre,
            Move::Place(_) => IllegalMove::TrapsNothing,
        }
    }
}

impl Default for Position {
    fn default() -> Position {
        Position::start(Opening::Standard)
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in Row::all() {
            writeln!(f)?;
            for square in Square::all().filter(|square| square.row() == row) {
                f.write_str(match self.at(square) {
                    Some(Side::Black) => "X ",
                    Some(Side::White) => "O ",
                    None => "- ",
                })?;
            }
        }
        write!(f, "{:?} to move", self.mover)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Move::Place(square) => square.fmt(f),
            Move::Pass => f.write_str("pass"),
        }
    }
}

impl fmt::Display for IllegalMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            IllegalMove::GameOver => "the game is over",
            IllegalMove::Taken => "that square is taken",
            IllegalMove::TrapsNothing => "that move traps nothing",
            IllegalMove::OutsideCentre => "the first four counters go on the centre squares",
            IllegalMove::MustPlay => "a player with a move must play",
        })
    }
}

impl std::error::Error for IllegalMove {}
