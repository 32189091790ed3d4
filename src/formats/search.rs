//! Finding games in a collection, by the words in their headings and by a position that they reach.

use std::cmp::Reverse;

use unicode_normalization::char::{decompose_compatible, is_combining_mark};

use super::{Collection, Entry, Record};
use crate::messages::{Language, Token};
use crate::rules::{Game, Move, Outcome, Position, Side, Square, Squares, Symmetry};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GameSearch {
    /// Each must be somewhere in the players' names, the event or the date, whatever its case and accents.
    pub words: String,
    /// The games must reach this, turned or mirrored in any way, by any order of moves.
    pub position: Option<Position>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct FoundGames {
    /// Their places in the collection, in order.
    pub indices: Vec<usize>,
    /// What was played from the position, commonest first, on the squares of the board that was asked about.
    pub continuations: Vec<Continuation>,
}

/// A next move, and how the games went for the side that made it. Some games have no result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Continuation {
    pub square: Square,
    pub side: Side,
    pub games: usize,
    pub won: usize,
    pub drawn: usize,
    pub lost: usize,
}

impl GameSearch {
    pub fn run(&self, games: &Collection) -> FoundGames {
        let mut words = String::new();
        push_folded(&mut words, &self.words);
        let words: Vec<&str> = words.split([' ', ',']).filter(|word| !word.is_empty()).collect();
        let images = self.position.map(Images::of);
        let mut found = FoundGames::default();
        let mut heading = String::new();
        for (index, entry) in games.iter().enumerate() {
            if !words.is_empty() {
                fold_heading(&mut heading, entry);
                if !words.iter().all(|word| heading.contains(word)) {
                    continue;
                }
            }
            if let Some(images) = &images {
                let Ok(record) = entry.record() else { continue };
                let Some(next) = images.next_in(&record.game) else { continue };
                next.into_iter().for_each(|square| found.count(square, images.mover, record));
            }
            found.indices.push(index);
        }
        found.continuations.sort_by_key(|next| (Reverse(next.games), next.square.index()));
        found
    }
}

impl FoundGames {
    fn count(&mut self, square: Square, side: Side, record: &Record) {
        let at = self.continuations.iter().position(|next| next.square == square).unwrap_or_else(|| {
            self.continuations.push(Continuation { square, side, games: 0, won: 0, drawn: 0, lost: 0 });
            self.continuations.len() - 1
        });
        let next = &mut self.continuations[at];
        next.games += 1;
        match record.outcome() {
            Some(Outcome::Win(winner)) if winner == side => next.won += 1,
            Some(Outcome::Win(_)) => next.lost += 1,
            Some(Outcome::Draw) => next.drawn += 1,
            None => {}
        }
    }

    pub fn sentence(&self, among: &Collection, language: Language) -> String {
        language.fill(Token::SearchFound, &[&self.indices.len(), &among.len()])
    }
}

impl Continuation {
    /// The mover's share of the points, with half for a draw.
    pub fn percentage(&self) -> Option<usize> {
        let decided = self.won + self.drawn + self.lost;
        (100 * self.won + 50 * self.drawn + decided / 2).checked_div(decided)
    }

    pub fn sentence(&self, language: Language) -> String {
        let side =
            language.text(if self.side == Side::Black { Token::ValueBlack } else { Token::ValueWhite });
        let Continuation { square, games, won, drawn, lost, .. } = self;
        match self.percentage() {
            Some(share) => {
                language.fill(Token::SearchNextMove, &[square, games, &side, &share, won, drawn, lost])
            }
            None => language.fill(Token::SearchNextMoveUnscored, &[square, games]),
        }
    }
}

fn fold_heading(heading: &mut String, entry: &Entry) {
    heading.clear();
    let names = entry.names();
    for text in
        [names.black.as_deref(), names.white.as_deref(), entry.event(), entry.date()].into_iter().flatten()
    {
        push_folded(heading, text);
        heading.push(' ');
    }
}

/// Adds `text` in small letters with no accents.
fn push_folded(folded: &mut String, text: &str) {
    if text.is_ascii() {
        let start = folded.len();
        *folded += text;
        return folded[start..].make_ascii_lowercase();
    }
    for symbol in text.chars() {
        decompose_compatible(symbol, |part| {
            folded.extend(part.to_lowercase().filter(|&part| !is_combining_mark(part)))
        });
    }
}

/// A position in each of the eight symmetries.
struct Images {
    images: [(Symmetry, Position); 8],
    mover: Side,
}

/// Whether a turn has been missed yet makes no difference to what comes next.
fn after_any_pass(position: Position) -> Position {
    position.play(Move::Pass).unwrap_or(position)
}

impl Images {
    fn of(position: Position) -> Images {
        let position = after_any_pass(position);
        let images = Symmetry::ALL.map(|symmetry| (symmetry.inverse(), symmetry.position(&position)));
        Images { images, mover: position.mover() }
    }

    /// If `game` reaches the position: the square that it plays next, if any.
    fn next_in(&self, game: &Game) -> Option<Option<Square>> {
        let mut placed = game.moves().iter().enumerate().filter_map(|(ply, played)| match played {
            Move::Place(square) => Some((ply, *square)),
            Move::Pass => None,
        });
        // Which squares are empty is known without turning a counter, and rules out nearly every game.
        let (mut empty, mut plies) = (game.start().empty_squares(), 0);
        for _ in 0..empty.len().checked_sub(self.images[0].1.empty_squares().len())? {
            let (ply, square) = placed.next()?;
            (empty, plies) = (empty ^ Squares::from(square), ply + 1);
        }
        self.images.iter().find(|(_, image)| image.empty_squares() == empty)?;
        let reached =
            after_any_pass(game.turns().take(plies).last().map_or(*game.start(), |turn| turn.after));
        let is_reached = |image: &Position| match reached.is_over() {
            true => {
                image.counters(Side::Black) == reached.counters(Side::Black) && image.empty_squares() == empty
            }
            false => *image == reached,
        };
        let (back, _) = self.images.iter().find(|(_, image)| is_reached(image))?;
        Some(placed.next().map(|(_, square)| back.square(square)))
    }
}
