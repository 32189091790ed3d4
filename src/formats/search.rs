//! Finding games in a collection, by the words in their headings and by a position that they reach.

use std::cmp::Reverse;

use unicode_normalization::char::{decompose_compatible, is_combining_mark};

use super::{Collection, Entry, Record, date};
use crate::messages::{Language, Token, side_name};
use crate::rules::{Game, Move, Outcome, Position, Side, Square, Squares, Symmetry};

/// Letters that Unicode does not take apart, and how they are typed on a keyboard that lacks them.
const PLAIN_LETTERS: [(&str, &str); 11] = [
    ("ł", "l"),
    ("ø", "o"),
    ("đð", "d"),
    ("ħ", "h"),
    ("ŧ", "t"),
    ("ı", "i"),
    ("ŋ", "n"),
    ("ß", "ss"),
    ("æ", "ae"),
    ("œ", "oe"),
    ("þ", "th"),
];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GameSearch {
    /// Each must be somewhere in the players' names, the event or the date, whatever its case and accents.
    pub words: String,
    /// The games must reach this, turned or mirrored in any way, by any order of moves.
    pub position: Option<Position>,
    /// With a side, the words are not looked for in the other player's name.
    pub side: Option<Side>,
    pub order: Order,
}

/// What a list of games can be sorted by.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum SortKey {
    /// The place in the file.
    Number,
    Name(Side),
    /// Black's lead.
    Score,
    #[default]
    Date,
    Event,
}

impl SortKey {
    pub const ALL: [SortKey; 6] = [
        SortKey::Number,
        SortKey::Name(Side::Black),
        SortKey::Score,
        SortKey::Name(Side::White),
        SortKey::Date,
        SortKey::Event,
    ];

    /// The heading of its column.
    pub fn label(self) -> Token {
        match self {
            SortKey::Number => Token::ColumnGame,
            SortKey::Name(Side::Black) => Token::ValueBlack,
            SortKey::Score => Token::ColumnScore,
            SortKey::Name(Side::White) => Token::ValueWhite,
            SortKey::Date => Token::ColumnDate,
            SortKey::Event => Token::ColumnEvent,
        }
    }
}

/// Dates start with the newest, scores with Black's best, and the rest with the least. Games that lack
/// the key come last either way, and equal ones stay as the file has them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Order {
    pub key: SortKey,
    pub is_reversed: bool,
}

impl Order {
    /// The order after `key` is chosen. Choosing it again reverses it.
    pub fn by(self, key: SortKey) -> Order {
        Order { key, is_reversed: key == self.key && !self.is_reversed }
    }

    pub fn sentence(self, language: Language) -> String {
        let token = if self.is_falling() { Token::SearchSortedDown } else { Token::SearchSortedUp };
        language.fill(token, &[&language.text(self.key.label())])
    }

    fn is_falling(self) -> bool {
        matches!(self.key, SortKey::Date | SortKey::Score) != self.is_reversed
    }

    fn sort(self, indices: &mut [usize], games: &Collection) {
        let folded = |text: &str| {
            let mut folded = String::new();
            push_folded(&mut folded, text);
            folded
        };
        let entry = |index| games.get(index);
        match self.key {
            SortKey::Number => self.sort_by(indices, Some),
            SortKey::Name(side) => {
                self.sort_by(indices, |index| entry(index)?.names()[side].as_deref().map(folded))
            }
            SortKey::Event => self.sort_by(indices, |index| entry(index)?.event().map(folded)),
            SortKey::Date => {
                self.sort_by(indices, |index| entry(index)?.date().map(|day| (date::year(day), day)))
            }
            SortKey::Score => self.sort_by(indices, |index| {
                entry(index)?.counts().map(|counts| i16::from(counts.black) - i16::from(counts.white))
            }),
        }
    }

    fn sort_by<K: Ord>(self, indices: &mut [usize], key: impl Fn(usize) -> Option<K>) {
        if self.is_falling() {
            indices.sort_by_cached_key(|&index| Reverse(key(index)));
        } else {
            indices.sort_by_cached_key(|&index| Reverse(key(index).map(Reverse)));
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct FoundGames {
    /// Their places in the collection, in the order that was asked for.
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
    /// After how many turns `game` reaches the position, if one is searched for.
    pub fn ply_in(&self, game: &Game) -> Option<usize> {
        let images = Images::of(self.position?).images;
        let mut positions = [*game.start()].into_iter().chain(game.turns().map(|turn| turn.after));
        positions.position(|reached| images.iter().any(|(_, image)| *image == reached))
    }

    pub fn run(&self, games: &Collection) -> FoundGames {
        let mut words = String::new();
        push_folded(&mut words, &self.words);
        let words: Vec<&str> = words.split([' ', ',']).filter(|word| !word.is_empty()).collect();
        let images = self.position.map(Images::of);
        let mut found = FoundGames::default();
        let mut heading = String::new();
        for (index, entry) in games.iter().enumerate() {
            if !words.is_empty() {
                fold_heading(&mut heading, entry, self.side);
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
        self.order.sort(&mut found.indices, games);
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
        let side = side_name(self.side, language);
        let Continuation { square, games, won, drawn, lost, .. } = self;
        match self.percentage() {
            Some(share) => {
                language.fill(Token::SearchNextMove, &[square, games, &side, &share, won, drawn, lost])
            }
            None => language.fill(Token::SearchNextMoveUnscored, &[square, games]),
        }
    }
}

fn fold_heading(heading: &mut String, entry: &Entry, only: Option<Side>) {
    heading.clear();
    let name = |side| entry.names()[side].as_deref().filter(|_| only.is_none_or(|only| only == side));
    for text in [name(Side::Black), name(Side::White), entry.event(), entry.date()].into_iter().flatten() {
        push_folded(heading, text);
        heading.push(' ');
    }
}

/// Adds `text` in small letters, with no accents, strokes or ligatures.
fn push_folded(folded: &mut String, text: &str) {
    if text.is_ascii() {
        let start = folded.len();
        *folded += text;
        return folded[start..].make_ascii_lowercase();
    }
    for symbol in text.chars() {
        decompose_compatible(symbol, |part| {
            for letter in part.to_lowercase().filter(|&part| !is_combining_mark(part)) {
                match PLAIN_LETTERS.iter().find(|(letters, _)| letters.contains(letter)) {
                    Some((_, plain)) => *folded += plain,
                    None => folded.push(letter),
                }
            }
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
        let mut placed =
            game.moves().iter().enumerate().filter_map(|(ply, played)| Some((ply, played.square()?)));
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
