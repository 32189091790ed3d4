//! Moves as people write them, with the numbers, colours and signs that they put between.

use super::text::{after, split_while};
use crate::rules::{BySide, Column, Move, Row, Side, Square};

/// Longest first, since `pa` begins `pass`.
const PASSES: [&str; 6] = ["pass", "pa", "ps", "--", "@@@@", "パス"];
/// What may stand between a colour and its move, besides punctuation.
const VERBS: [&str; 3] = ["plays", "played", "joue"];
/// What may stand before a move's number.
const NOUNS: [&str; 2] = ["move ", "coup "];
/// The most bytes of a stray word that are kept. A line may be searched from each of its words.
const LONGEST_QUOTE: usize = 100;
const LONGEST_COMMENT: usize = 200;
/// Longest first.
const SIDES: BySide<&[&str]> = BySide {
    black: &["black", "noirs", "noir", "b", "x", "*", "●", "⚫", "黒"],
    white: &["white", "blancs", "blanc", "w", "o", "○", "◯", "⚪", "白"],
};
const AFTER_SIDE: [&str; 12] = [
    "to move",
    "to play",
    "is to move",
    "moves next",
    "'s turn",
    "’s turn",
    "'s move",
    "turn",
    "au trait",
    "jouent",
    "番",
    "の番",
];
const BEFORE_SIDE: [&str; 10] = [
    "to move",
    "to play",
    "turn",
    "next",
    "next player",
    "current player",
    "trait",
    "trait aux",
    "trait à",
    "手番",
];
/// A longer line is not searched.
const LONGEST_STATEMENT: usize = 400;

/// The move at the start of `text`, and what follows it.
pub fn take_move(text: &str) -> Option<(Move, &str)> {
    let square = |letter: u8, digit: u8| {
        Some(Square::new(Column::from_letter(letter.into())?, Row::from_digit(digit.into())?))
    };
    let &[first, second] = text.as_bytes().first_chunk()?;
    match square(first, second).or_else(|| square(second, first)) {
        Some(square) => Some((Move::Place(square), &text[2..])),
        None => {
            // The French word, unless its last letter begins a square.
            let french =
                after(text, "passe").filter(|rest| !rest.starts_with(|next: char| next.is_ascii_digit()));
            french.or_else(|| PASSES.iter().find_map(|word| after(text, word))).map(|rest| (Move::Pass, rest))
        }
    }
}

/// One move and nothing else, but for the `/value/time` that engines add.
pub fn parse_move(text: &str) -> Option<Move> {
    let (played, rest) = take_move(text.trim_start())?;
    let rest = rest.trim_start();
    (rest.is_empty() || rest.starts_with('/')).then_some(played)
}

/// A move, and the colour that its record gives it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WrittenMove {
    pub side: Option<Side>,
    pub played: Move,
}

/// The moves of a transcript. It ends at the first word that has no place there, which it gives as an error.
#[derive(Clone)]
pub struct Moves<'a> {
    /// What follows the last move, or the text from the stray word on.
    pub rest: &'a str,
    has_bare_numbers: bool,
    /// Opening books write `+` before Black's moves and `-` before White's.
    is_signed: bool,
    has_begun: bool,
    has_failed: bool,
}

pub fn moves_in(text: &str) -> Moves<'_> {
    let is_signed = text.strip_prefix('+').and_then(take_move).is_some_and(|(_, rest)| rest.starts_with('-'));
    let has_bare_numbers =
        is_numbered(text) && after_number(text.trim_start_matches(is_punctuation), false).is_none();
    Moves { rest: text, has_bare_numbers, is_signed, has_begun: false, has_failed: false }
}

pub fn is_all_moves(text: &str) -> bool {
    moves_in(text).all(|written| written.is_ok())
}

/// The remarks in brackets between the moves of a transcript.
pub fn remarks_in(text: &str) -> impl Iterator<Item = &str> {
    let inside = text.split(['(', '{']).skip(1).filter_map(|rest| Some(rest.split_once([')', '}'])?.0));
    inside.filter(|remark| remark.contains(char::is_alphabetic))
}

pub fn is_numbered(text: &str) -> bool {
    after_number(text.trim_start_matches(is_punctuation), true).is_some()
}

impl<'a> Iterator for Moves<'a> {
    type Item = Result<WrittenMove, &'a str>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut side = None;
        while !self.has_failed && !self.rest.is_empty() {
            let text = self.rest;
            if let Some((played, rest)) = take_move(text) {
                (self.rest, self.has_begun) = (rest, true);
                return Some(Ok(WrittenMove { side, played }));
            } else if let Some(rest) = text.strip_prefix(is_punctuation) {
                let signs = [('+', Side::Black), ('-', Side::White)];
                let signed = signs.into_iter().find(|&(sign, _)| self.is_signed && text.starts_with(sign));
                (side, self.rest) = (signed.map(|(_, side)| side).or(side), rest.trim_ascii_start());
            } else if let Some(rest) =
                after_number(text, self.has_bare_numbers).or_else(|| self.after_comment())
            {
                self.rest = rest;
            } else if let Some((colour, rest)) = take_colour(text) {
                (side, self.rest) = (Some(colour), rest);
            } else {
                self.has_failed = true;
                return Some(Err(stray_word(
                    after_colour(text)
                        .map(|(_, rest)| rest)
                        .filter(|rest| is_like_move(rest))
                        .unwrap_or(text),
                )));
            }
        }
        None
    }
}

pub fn is_punctuation(symbol: char) -> bool {
    symbol.is_whitespace() || ",;.-|\"'[]!?+_/>→".contains(symbol)
}

impl<'a> Moves<'a> {
    /// What follows a remark in brackets between two moves. Before a whole string of them it ends a game.
    fn after_comment(&self) -> Option<&'a str> {
        let text = self.rest.strip_prefix(['(', '{']).filter(|_| self.has_begun)?;
        let end = text[..text.floor_char_boundary(LONGEST_COMMENT)].find([')', '}', '(', '{'])?;
        let rest = text[end..].strip_prefix([')', '}'])?;
        let mut next = Moves { rest, has_begun: false, ..*self };
        let goes_on = next.next()?.is_ok() && !next.rest.starts_with(char::is_alphanumeric);
        (goes_on && !is_all_moves(&text[..end])).then_some(rest)
    }
}

/// Whether `text` starts with a word that may be a mistyped or shortened square.
pub fn is_like_move(text: &str) -> bool {
    let (word, rest) = split_while(text, |symbol| symbol.is_ascii_alphanumeric());
    match word.as_bytes() {
        [first, second] => first.is_ascii_digit() != second.is_ascii_digit(),
        [_] => rest.chars().all(is_punctuation),
        _ => false,
    }
}

/// What follows `12.` or `12)`. A bare number may be a mistyped move, so it counts only before a move,
/// on a line that starts with one.
fn after_number(text: &str, may_be_bare: bool) -> Option<&str> {
    let text = NOUNS.iter().find_map(|noun| after(text, noun)).unwrap_or(text);
    let (digits, rest) = split_while(text, |symbol| symbol.is_ascii_digit());
    if digits.is_empty() {
        return None;
    }
    let (gap, next) = split_while(rest, |symbol| symbol != '.' && is_punctuation(symbol));
    let is_move_next = || take_move(next).is_some() || take_colour(next).is_some();
    let bare = || (may_be_bare && !gap.is_empty() && is_move_next()).then_some(next);
    next.strip_prefix(['.', ')', ':']).or_else(bare)
}

/// What follows a colour and the marks after it, as in `BLACK, d3` or `W: f6`.
pub fn after_colour(text: &str) -> Option<(Side, &str)> {
    let is_mark = |symbol| is_punctuation(symbol) || symbol == ':';
    let (side, rest) = take_side(text)?;
    let rest = rest.trim_start_matches(is_mark);
    Some((side, VERBS.iter().find_map(|verb| after(rest, verb)).unwrap_or(rest).trim_start()))
}

/// A colour before one move. Before a whole string of them it is more likely a name, or the winner.
fn take_colour(text: &str) -> Option<(Side, &str)> {
    let (side, rest) = after_colour(text)?;
    let (_, next) = take_move(rest)?;
    (!next.starts_with(|symbol: char| symbol.is_ascii_alphanumeric())).then_some((side, rest))
}

/// The word that is not a move, or just its first pair if it is shaped like one.
fn stray_word(text: &str) -> &str {
    let text = &text[..text.floor_char_boundary(LONGEST_QUOTE)];
    match text.as_bytes() {
        [letter, digit, next, ..]
            if letter.is_ascii_alphabetic() && digit.is_ascii_digit() && next.is_ascii_alphabetic() =>
        {
            &text[..2]
        }
        _ => split_while(text, |symbol| !symbol.is_whitespace() && !",\"".contains(symbol)).0,
    }
}

/// The side that is named at the start of `text`, and what follows its name.
pub fn take_side(text: &str) -> Option<(Side, &str)> {
    Side::BOTH.into_iter().find_map(|side| {
        let (word, rest) = SIDES[side].iter().find_map(|word| Some((word, after(text, word)?)))?;
        let runs_on = word.is_ascii() && rest.starts_with(|next: char| next.is_ascii_alphanumeric());
        (!runs_on).then_some((side, rest))
    })
}

/// The side to move, if `line` says so anywhere, as in `Black to play and win` or `turn: O`.
pub fn stated_mover(line: &str) -> Option<Side> {
    let is_mark = |symbol: char| symbol.is_whitespace() || ":=()\"\u{fe0f}".contains(symbol);
    let line = line[..line.floor_char_boundary(LONGEST_STATEMENT)].to_lowercase();
    let starts = line.char_indices().map(|(at, _)| line.split_at(at));
    let words = starts.filter(|(before, _)| !before.ends_with(|symbol: char| symbol.is_ascii_alphanumeric()));
    words.into_iter().find_map(|(before, word)| {
        let (side, rest) = take_side(word)?;
        let (before, rest) = (before.trim_end_matches(is_mark), rest.trim_start_matches(is_mark));
        let is_stated = AFTER_SIDE.iter().any(|phrase| rest.starts_with(phrase))
            || BEFORE_SIDE.iter().any(|phrase| before.ends_with(phrase))
            || before.ends_with('à') && rest.starts_with("de jouer");
        is_stated.then_some(side)
    })
}
