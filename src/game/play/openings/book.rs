//! The opening book: the value of every move in the positions that tournament players often reach.
//!
//! `examples/book.rs` makes its file, which is a walk from the start. A position is two bytes for each legal square in
//! order, little-endian: twice the move's value, and one more if the position that it leads to comes later in the walk.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::sync::OnceLock;

use crate::engine::Score;
use crate::game::analysis::{counters, signed_counters};
use crate::messages::{Language, Token};
use crate::rules::{Game, Move, Position, Side, Square, Symmetry};
use crate::settings::choices::Named;

/// A sound move is worth at most this many counters less than the best.
const SOUND_LOSS: i32 = 2;

static STANDARD: OnceLock<Option<Book>> = OnceLock::new();

/// The mover's counters and the opponent's, the same for every turned or mirrored image of `position`.
pub fn canonical_form(position: &Position) -> [u64; 2] {
    let sides = [position.mover(), position.mover().opponent()];
    let image = |symmetry: Symmetry| sides.map(|side| symmetry.squares(position.counters(side)).bits());
    Symmetry::ALL.map(image).into_iter().min().unwrap_or_default()
}

/// A legal move in a position of the book.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BookMove {
    pub square: Square,
    /// To the mover.
    pub value: Score,
    pub is_sound: bool,
    /// Whether it leads to another position of the book.
    pub stays_in_book: bool,
}

impl BookMove {
    /// As `d6 +1`.
    pub fn text(&self) -> String {
        format!("{} {}", self.square, signed_counters(self.value))
    }
}

/// Each position as the walk met it, with the values of its legal squares in order.
#[derive(Debug, Default)]
pub struct Book(HashMap<[u64; 2], (Position, Vec<Score>)>);

impl Book {
    /// The program's own book, read on first use. Only a page can be without it: see `supply`.
    pub fn standard() -> Option<&'static Book> {
        #[cfg(not(target_family = "wasm"))]
        STANDARD.get_or_init(|| Book::read(include_bytes!("../../../../resources/book.bin")));
        STANDARD.get()?.as_ref()
    }

    /// Takes the bytes of `resources/book.bin`, which a page fetches once it is running.
    #[cfg(target_family = "wasm")]
    pub fn supply(bytes: &[u8]) {
        STANDARD.get_or_init(|| Book::read(bytes));
    }

    /// `None` if the bytes are not one whole walk.
    pub fn read(bytes: &[u8]) -> Option<Book> {
        let (mut book, mut waiting) = (Book::default(), vec![Position::default()]);
        let mut words = bytes.as_chunks().0.iter().map(|&word| i16::from_le_bytes(word));
        while let Some(position) = waiting.pop() {
            let mut values = Vec::new();
            for square in position.legal_squares().iter() {
                let word = words.next()?;
                values.push(Score(word >> 1));
                if word & 1 == 1 {
                    waiting.push(position.play(Move::Place(square)).ok()?);
                }
            }
            book.0.insert(canonical_form(&position), (position, values));
        }
        words.next().is_none().then_some(book)
    }

    pub fn contains(&self, position: &Position) -> bool {
        self.0.contains_key(&canonical_form(position))
    }

    /// Every legal move, best first, or none if the position is out of the book.
    pub fn moves(&self, position: &Position) -> Vec<BookMove> {
        let Some((known, values)) = self.0.get(&canonical_form(position)) else { return Vec::new() };
        let is_turned_by = |symmetry: &Symmetry| {
            symmetry.squares(known.counters(known.mover())) == position.counters(position.mover())
                && symmetry.squares(known.empty_squares()) == position.empty_squares()
        };
        let Some(symmetry) = Symmetry::ALL.into_iter().find(is_turned_by) else { return Vec::new() };
        let best = values.iter().copied().max().unwrap_or_default();
        let book_move = |(square, &value)| {
            let square = symmetry.square(square);
            let stays_in_book = position.play(Move::Place(square)).is_ok_and(|next| self.contains(&next));
            BookMove {
                square,
                value,
                is_sound: counters(best) - counters(value) <= SOUND_LOSS,
                stays_in_book,
            }
        };
        let mut moves: Vec<_> = known.legal_squares().iter().zip(values).map(book_move).collect();
        moves.sort_by_key(|one| (Reverse(one.value), one.square.index()));
        moves
    }

    /// What it is worth to have made the move that led to `position`, if that is in the book.
    pub fn value_of_reaching(&self, position: &Position) -> Option<Score> {
        self.0.get(&canonical_form(position))?.1.iter().max().map(|best| Score(-best.0))
    }

    pub fn find(&self, position: &Position, played: Move) -> Option<BookMove> {
        self.moves(position).into_iter().find(|one| Move::Place(one.square) == played)
    }

    /// What the book has for the mover: the moves that are sound, or that it follows further.
    pub fn news_of(position: &Position) -> BookNews {
        let Some(book) = Book::standard() else { return BookNews::Missing };
        BookNews::Moves(
            book.moves(position).into_iter().filter(|one| one.is_sound || one.stays_in_book).collect(),
        )
    }

    /// How each side left the book, from turn `first_ply` on. Nothing, if the game was out of it by then.
    pub fn departures(&self, game: &Game, first_ply: usize) -> Vec<BookNews> {
        let turns =
            || (1..).zip(game.turns()).skip(first_ply).filter(|(_, turn)| self.contains(&turn.before));
        let departure = |side: Side| {
            let own: Vec<_> = turns().filter(|(_, turn)| turn.before.mover() == side).collect();
            let Some((number, turn)) = own.iter().find(|(_, turn)| !self.contains(&turn.after)) else {
                return own.last().map(|&(number, _)| BookNews::Kept { side, number });
            };
            let (played, best) = (self.find(&turn.before, turn.played)?, *self.moves(&turn.before).first()?);
            Some(BookNews::Left { side, number: *number, played, best })
        };
        Side::BOTH.into_iter().filter_map(departure).collect()
    }
}

/// What there is to say about the book. A `number` is that of a move, from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BookNews {
    /// A page has not yet fetched it.
    Missing,
    Moves(Vec<BookMove>),
    Left {
        side: Side,
        number: usize,
        played: BookMove,
        best: BookMove,
    },
    /// Every move that the side made in the book stayed in it, and this was the last.
    Kept {
        side: Side,
        number: usize,
    },
}

impl BookNews {
    pub fn sentence(&self, language: Language) -> String {
        let name = |side: &Side| language.text(side.token());
        match self {
            BookNews::Missing => language.text(Token::BookMissing).into(),
            BookNews::Moves(moves) if moves.is_empty() => language.text(Token::BookOut).into(),
            BookNews::Moves(moves) => language
                .fill(Token::BookMoves, &[&moves.iter().map(BookMove::text).collect::<Vec<_>>().join(", ")]),
            BookNews::Left { side, number, played, best } => {
                let token = if played.is_sound { Token::BookLeftSoundly } else { Token::BookLeft };
                let [value, best_value] = [played, best].map(|one| signed_counters(one.value));
                language
                    .fill(token, &[&name(side), number, &played.square, &value, &best.square, &best_value])
            }
            BookNews::Kept { side, number } => language.fill(Token::BookKept, &[&name(side), number]),
        }
    }
}
