//! Moves as people write them, and replaying them.

use super::text::{after, split_while};
use super::{Problem, ReadError};
use crate::rules::{BySide, Column, Game, Move, Outcome, Position, Row, Side, Square};

/// Longest first, since `pa` begins `pass`.
const PASSES: [&str; 5] = ["pass", "pa", "ps", "--", "@@@@"];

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

/// The moves of a transcript, without numbering and punctuation. It ends at the first thing that is neither,
/// which it gives as an error.
pub fn moves_in(mut text: &str) -> impl Iterator<Item = Result<Move, &str>> + Clone {
    let is_numbered = after_number(text.trim_start_matches(is_punctuation), true).is_some();
    std::iter::from_fn(move || {
        loop {
            if let Some((played, rest)) = take_move(text) {
                text = rest;
                return Some(Ok(played));
            }
            match text.strip_prefix(is_punctuation).or_else(|| after_number(text, is_numbered)) {
                Some(rest) => text = rest,
                None if text.is_empty() => return None,
                None => return Some(Err(stray_word(std::mem::take(&mut text)))),
            }
        }
    })
}

fn is_punctuation(symbol: char) -> bool {
    symbol.is_whitespace() || ",;.-|\"'[]".contains(symbol)
}

/// What follows `12.` or `12)`. A bare number may be a mistyped move, so it counts only before a move,
/// on a line that `is_numbered` from its start.
fn after_number(text: &str, is_numbered: bool) -> Option<&str> {
    let (digits, rest) = split_while(text, |symbol| symbol.is_ascii_digit());
    let (gap, next) = split_while(rest, |symbol| symbol != '.' && is_punctuation(symbol));
    let bare = || (is_numbered && !gap.is_empty() && take_move(next).is_some()).then_some(next);
    next.strip_prefix(['.', ')', ':']).or_else(bare).filter(|_| !digits.is_empty())
}

/// The word that is not a move, or just its first pair if it is shaped like one.
fn stray_word(text: &str) -> &str {
    match text.as_bytes() {
        [letter, digit, next, ..]
            if letter.is_ascii_alphabetic() && digit.is_ascii_digit() && next.is_ascii_alphabetic() =>
        {
            &text[..2]
        }
        _ => split_while(text, |symbol| !symbol.is_whitespace()).0,
    }
}

/// Plays a move of a record, in which missed turns may be left out, or written after the end.
/// `side` is the colour that the record gives the move, if it does. A refusal leaves the game as it was.
pub fn play_written(game: &mut Game, side: Option<Side>, played: Move) -> Result<(), Problem> {
    let before = *game.position();
    let is_turn = |position: &Position| side.is_none_or(|side| side == position.mover());
    if is_turn(&before) && game.play(played).is_ok() || played == Move::Pass && before.is_over() {
        return Ok(());
    }
    let passed = before.play(Move::Pass).ok().filter(is_turn);
    let position = passed.unwrap_or(before);
    if !is_turn(&position) && !position.is_over() {
        return Err(Problem::TurnOf(position.mover()));
    }
    let outcome = position.play(played).and_then(|_| game.play(Move::Pass)).and_then(|_| game.play(played));
    outcome.map(drop).map_err(|why| Problem::Illegal(position.mover(), why))
}

/// A game being read, which knows how far it has come and keeps its first fault.
#[derive(Clone, Debug)]
pub struct Replay {
    game: Result<Game, ReadError>,
    accepted: usize,
}

impl Replay {
    pub fn new(start: Result<Position, ReadError>) -> Replay {
        Replay { game: start.map(Game::new), accepted: 0 }
    }

    /// Plays a move, or fails on the text that stands for one. Says whether the game is still sound.
    pub fn play(&mut self, side: Option<Side>, written: Result<Move, &str>) -> bool {
        let Ok(game) = &mut self.game else { return false };
        let number = self.accepted + 1;
        let outcome = match written {
            Ok(played) => {
                play_written(game, side, played).map_err(|why| why.at_move(number, &played.to_string()))
            }
            Err(text) => Err(Problem::NotAMove.at_move(number, text)),
        };
        match outcome {
            Ok(()) => self.accepted = number,
            Err(fault) => self.game = Err(fault),
        }
        self.game.is_ok()
    }

    /// Plays the moves of a transcript, and says how many were legal.
    pub fn play_all(&mut self, text: &str) -> usize {
        moves_in(text).take_while(|&written| self.play(None, written)).count()
    }

    /// Spoils the game, unless it has a fault already.
    pub fn fail(&mut self, fault: ReadError) {
        if self.game.is_ok() {
            self.game = Err(fault);
        }
    }

    /// The position so far, if there has been no fault.
    pub fn position(&self) -> Option<&Position> {
        self.game.as_ref().ok().map(Game::position)
    }

    pub fn finish(self) -> Result<Game, ReadError> {
        self.game
    }
}

/// Each move of `game` with the side that made it.
pub fn moves_with_sides(game: &Game) -> impl Iterator<Item = (Side, Move)> {
    let first = game.start().mover();
    [first, first.opponent()].into_iter().cycle().zip(game.moves().iter().copied())
}

/// Writes `f5` without the cost of formatting, which would be most of the time that a conversion takes.
pub fn push_square(text: &mut String, square: Square) {
    text.push(char::from(b'a' + square.column().index()));
    text.push(char::from(b'1' + square.row().index()));
}

/// The counts of a finished game as tournaments give them: empty squares go to the winner.
pub fn tournament_counts(position: &Position) -> Option<BySide<u8>> {
    position.is_over().then(|| BySide::from_fn(|side| (32 + position.final_lead(side) / 2) as u8))
}

/// `B+4`, `W+12` or `0`, as SGF and GTP give a result.
pub fn margin(counts: BySide<u8>) -> String {
    let lead = counts.black.abs_diff(counts.white);
    match Outcome::from_counts(counts) {
        Outcome::Win(Side::Black) => format!("B+{lead}"),
        Outcome::Win(Side::White) => format!("W+{lead}"),
        Outcome::Draw => "0".into(),
    }
}
