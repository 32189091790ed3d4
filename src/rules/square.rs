use std::fmt;
use std::str::FromStr;

/// A row of the board, 1 at the top to 8 at the bottom.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Row(u8);

/// A column of the board, a on the left to h on the right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Column(u8);

/// One of the 64 squares. It prints as `f5`, and parses from `f5` or `5F`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(u8);

/// The text is not a letter from a to h with a digit from 1 to 8.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NotASquare;

fn offset_from(first: char, symbol: char) -> Option<u8> {
    let offset = u8::try_from(symbol).ok()?.checked_sub(first as u8)?;
    (offset < 8).then_some(offset)
}

impl Row {
    /// Every row, from the top.
    pub fn all() -> impl DoubleEndedIterator<Item = Row> {
        (0..8).map(Row)
    }

    /// The row that a digit from 1 to 8 names.
    pub fn from_digit(digit: char) -> Option<Row> {
        offset_from('1', digit).map(Row)
    }

    /// 0 for the top row, to 7.
    pub const fn index(self) -> u8 {
        self.0
    }
}

impl Column {
    /// Every column, from the left.
    pub fn all() -> impl DoubleEndedIterator<Item = Column> {
        (0..8).map(Column)
    }

    /// The column that a letter from a to h names, in either case.
    pub fn from_letter(letter: char) -> Option<Column> {
        offset_from('a', letter.to_ascii_lowercase()).map(Column)
    }

    /// 0 for the left column, to 7.
    pub const fn index(self) -> u8 {
        self.0
    }
}

impl Square {
    /// The square where a column and a row cross.
    ///
    /// ```
    /// # use reversi::rules::*;
    /// let (column, row) = Column::from_letter('f').zip(Row::from_digit('5')).ok_or(NotASquare)?;
    /// assert_eq!(Square::new(column, row), "5F".parse()?);
    /// assert_eq!(Square::new(column, row).to_string(), "f5");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub const fn new(column: Column, row: Row) -> Square {
        Square(row.0 * 8 + column.0)
    }

    /// The square with this [`index`](Square::index), if it is under 64.
    pub const fn from_index(index: u8) -> Option<Square> {
        if index < 64 { Some(Square(index)) } else { None }
    }

    /// Every square in reading order: a1, b1 and so on to h8.
    pub fn all() -> impl DoubleEndedIterator<Item = Square> {
        (0..64).map(Square)
    }

    /// 0 for a1, 1 for b1, to 63 for h8.
    pub const fn index(self) -> u8 {
        self.0
    }

    /// The square's row.
    pub const fn row(self) -> Row {
        Row(self.0 / 8)
    }

    /// The square's column.
    pub const fn column(self) -> Column {
        Column(self.0 % 8)
    }
}

impl FromStr for Square {
    type Err = NotASquare;

    fn from_str(text: &str) -> Result<Square, NotASquare> {
        let mut symbols = text.chars();
        let (Some(first), Some(second), None) = (symbols.next(), symbols.next(), symbols.next()) else {
            return Err(NotASquare);
        };
        let read = |letter, digit| Some(Square::new(Column::from_letter(letter)?, Row::from_digit(digit)?));
        read(first, second).or_else(|| read(second, first)).ok_or(NotASquare)
    }
}

impl fmt::Display for Row {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        char::from(b'1' + self.0).fmt(f)
    }
}

impl fmt::Display for Column {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        char::from(b'a' + self.0).fmt(f)
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.column(), self.row())
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl fmt::Display for NotASquare {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("not a square from a1 to h8")
    }
}

impl std::error::Error for NotASquare {}
