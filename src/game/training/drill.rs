//! Practice of a named opening: its own moves first, and then any sound ones until the book ends.

use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;

use crate::engine::Seed;
use crate::game::analysis::signed_counters;
use crate::game::play::{Book, BookMove, OpeningName, canonical_form};
use crate::messages::{Language, Token};
use crate::rules::{Move, Position, Side, Square, Squares, Symmetry};
use crate::settings::choices::Named;

const ROUNDS: u64 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Drill {
    opening: OpeningName,
    learner: Side,
    /// Decides the computer's replies.
    seed: Seed,
}

/// What a drill says of a move, or at its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DrillNews {
    /// The opening's own move.
    Follows(BookMove),
    Sound(BookMove),
    /// A sound move that leads away from the opening, whose own move is `wanted`.
    Elsewhere {
        played: BookMove,
        opening: OpeningName,
        wanted: Square,
    },
    Unsound {
        position: Position,
        played: BookMove,
        wanted: BookMove,
    },
    Reached(OpeningName),
    Finished,
}

impl Drill {
    /// The same opening several times, with different replies.
    pub fn rounds(opening: OpeningName, learner: Side, seed: Seed) -> impl Iterator<Item = Drill> {
        (0..ROUNDS).map(move |round| Drill { opening, learner, seed: Seed(seed.0.wrapping_add(round)) })
    }

    pub fn learner(self) -> Side {
        self.learner
    }

    pub fn task(self, language: Language) -> String {
        language.fill(Token::DrillTask, &[&self.opening.text(language), &language.text(self.learner.token())])
    }

    /// The computer's move, or the learner's best. `None` once the book has ended.
    pub fn next_move(self, position: &Position) -> Option<BookMove> {
        let moves = Book::standard()?.moves(position);
        if let Some(&own) = self.own_moves(position, &moves).first() {
            return Some(own);
        } else if position.mover() == self.learner {
            return moves.first().copied();
        }
        // A reply that stays in the book keeps the drill going.
        let can_stay = moves.iter().any(|one| one.is_sound && one.stays_in_book);
        let replies: Vec<_> =
            moves.into_iter().filter(|one| one.is_sound && one.stays_in_book == can_stay).collect();
        let seed = self.seed.0 ^ position.counters(self.learner).bits();
        replies.choose(&mut StdRng::seed_from_u64(seed)).copied()
    }

    pub fn judge(self, position: &Position, played: Move) -> Option<DrillNews> {
        let (book, wanted) = (Book::standard()?, self.next_move(position)?);
        let (played, own_moves) =
            (book.find(position, played)?, self.own_moves(position, &book.moves(position)));
        Some(match (played.is_sound, own_moves.is_empty()) {
            _ if own_moves.contains(&played) => DrillNews::Follows(played),
            (true, true) => DrillNews::Sound(played),
            (true, false) => DrillNews::Elsewhere { played, opening: self.opening, wanted: wanted.square },
            (false, _) => DrillNews::Unsound { position: *position, played, wanted },
        })
    }

    /// News, if `position` is the one that has the opening's name.
    pub fn arrival(self, position: &Position) -> Option<DrillNews> {
        let has_arrived = canonical_form(position) == canonical_form(self.opening.game().position());
        has_arrived.then_some(DrillNews::Reached(self.opening))
    }

    /// Those of `moves` from which the opening can still be reached, in any order or image. The usual one is first.
    fn own_moves(self, position: &Position, moves: &[BookMove]) -> Vec<BookMove> {
        let game = self.opening.game();
        let Some(turn) =
            game.turns().find(|turn| turn.before.empty_squares().len() == position.empty_squares().len())
        else {
            return Vec::new();
        };
        let leads_there = |one: &&BookMove| {
            position.play(Move::Place(one.square)).is_ok_and(|next| can_reach(&next, game.position()))
        };
        let mut own: Vec<_> = moves.iter().filter(leads_there).copied().collect();
        let is_usual = |one: &BookMove| {
            position
                .play(Move::Place(one.square))
                .is_ok_and(|next| canonical_form(&next) == canonical_form(&turn.after))
        };
        own.sort_by_key(|one| (!is_usual(one), Move::Place(one.square) != turn.played));
        own
    }
}

/// Whether some image of `goal` can be reached without leaving the book.
fn can_reach(position: &Position, goal: &Position) -> bool {
    Symmetry::ALL.into_iter().any(|symmetry| leads_to(position, &symmetry.position(goal)))
}

fn leads_to(position: &Position, goal: &Position) -> bool {
    let (empty, left_empty) = (position.empty_squares().bits(), goal.empty_squares().bits());
    let squares = Squares::from_bits(position.legal_squares().bits() & !left_empty);
    let mut children = squares.iter().filter_map(|square| position.play(Move::Place(square)).ok());
    left_empty & !empty == 0
        && Book::standard().is_some_and(|book| book.contains(position))
        && (position == goal || children.any(|next| leads_to(&next, goal)))
}

impl DrillNews {
    /// Whether the move must be taken back.
    pub fn needs_another_try(self) -> bool {
        matches!(self, DrillNews::Elsewhere { .. } | DrillNews::Unsound { .. })
    }

    pub fn sentence(self, language: Language) -> String {
        let value = |one: BookMove| signed_counters(one.value);
        match self {
            DrillNews::Follows(played) => {
                language.fill(Token::DrillFollows, &[&played.square, &value(played)])
            }
            DrillNews::Sound(played) => language.fill(Token::DrillSound, &[&played.square, &value(played)]),
            DrillNews::Elsewhere { played, opening, wanted } => language.fill(
                Token::DrillElsewhere,
                &[&played.square, &value(played), &opening.text(language), &wanted],
            ),
            DrillNews::Unsound { played, wanted, .. } => language
                .fill(Token::DrillUnsound, &[&played.square, &value(played), &wanted.square, &value(wanted)]),
            DrillNews::Reached(opening) => language.fill(Token::DrillReached, &[&opening.text(language)]),
            DrillNews::Finished => language.text(Token::DrillFinished).into(),
        }
    }
}
