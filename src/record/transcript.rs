//! Plain text: transcripts, boards and OBF.
//!
//! Nothing marks the end of a game. One game may run over many lines, and a file may have a game on each,
//! so a line goes where its moves are legal.

use std::iter::Peekable;

use super::moves::{Replay, moves_in, push_square, take_move};
use super::text::{excerpt, lines, narrow};
use super::{Collection, Note, ReadError, Record, board, pgn};
use crate::rules::{Game, Move, Opening, Position, Squares};

/// A line that starts with this many cells is meant as a board.
const BOARD_LIKE: usize = 20;
/// A game that is set out in a column has at most this many moves on a line.
const PAIR: usize = 2;

pub fn read(text: &str, games: &mut Collection) -> Result<(), ReadError> {
    let mut reader = Reader { games, open: None, last_was_one_line: false, is_after_title: false };
    let mut lines = lines(text).peekable();
    while let Some((number, line)) = lines.next() {
        let line = narrow(line);
        match gather_board(&line, &mut lines) {
            Some(board) => reader.board(number, &board)?,
            None => reader.line(number, &line)?,
        }
    }
    reader.close()
}

/// The whole of the board that starts on `first`, if one does, taking the other lines that it covers.
fn gather_board<'a>(
    first: &str,
    lines: &mut Peekable<impl Iterator<Item = (usize, &'a str)>>,
) -> Option<String> {
    let mut take = |wanted: &dyn Fn(&str) -> Option<String>| {
        let found = wanted(&narrow(lines.peek()?.1))?;
        lines.next().map(|_| found)
    };
    let (count, rest) = board::count_cells(first);
    let is_underline = count != 64 && rest.is_empty() && !first.contains(char::is_alphanumeric);
    let mut cells = first.to_owned();
    if let Some(top) = board::row(first, 1) {
        let rows = (2..=8).map_while(|number| take(&|line| board::row(line, number).map(String::from)));
        cells = top.to_owned() + &rows.reduce(|above, row| above + &row)?;
        take(&|line| board::is_column_letters(line).then(String::new));
    } else if count < BOARD_LIKE && !is_damaged_board(first) || is_underline && !first.contains('*') {
        return None;
    }
    if board::count_cells(&cells).1.is_empty() && board::take(&cells).is_err() {
        let missing = 64_usize.saturating_sub(board::count_cells(&cells).0);
        let completes = |line: &str| match missing {
            0 => board::take_mover(line).is_some(),
            _ => (missing..=missing + 1).contains(&board::count_cells(line).0),
        };
        cells.extend(take(&|line| completes(line).then(|| format!(" {line}"))));
    }
    Some(cells)
}

/// Whether the line starts with a run of counters as long as a board, which no title does, whatever lies
/// between them.
fn is_damaged_board(line: &str) -> bool {
    let word = line.split(' ').next().unwrap_or_default();
    word.len() >= 60
        && word.matches(['X', 'O', 'x', 'o']).count() >= 4
        && moves_in(word).next().is_some_and(|first| first.is_err())
        && !word.contains(['/', ':'])
}

/// The game that the next line may add to.
struct OpenGame {
    replay: Replay,
    first_line: usize,
    last_line: usize,
}

struct Reader<'a> {
    games: &'a mut Collection,
    open: Option<OpenGame>,
    last_was_one_line: bool,
    is_after_title: bool,
}

impl Reader<'_> {
    fn close(&mut self) -> Result<(), ReadError> {
        let Some(open) = self.open.take() else { return Ok(()) };
        self.last_was_one_line = open.first_line == open.last_line;
        self.games.push(Record::default(), open.replay.finish())
    }

    fn begin(&mut self, line: usize, replay: Replay) -> Result<(), ReadError> {
        self.close()?;
        self.open = Some(OpenGame { replay, first_line: line, last_line: line });
        Ok(())
    }

    fn board(&mut self, line: usize, text: &str) -> Result<(), ReadError> {
        let (start, rest) = match board::take(text) {
            Ok((position, rest)) => (Ok(position), rest),
            Err(problem) => (Err(problem.on_line(line)), ""),
        };
        let mut replay = Replay::new(start);
        // After an OBF position come the values of its moves, which are not moves played, and a comment.
        let rest = rest.split(['%', '#']).next().unwrap_or_default();
        if !rest.contains(':') {
            replay.play_all(rest);
        }
        self.begin(line, replay)
    }

    fn line(&mut self, line: usize, text: &str) -> Result<(), ReadError> {
        if board::is_column_letters(text) {
            return Ok(());
        }
        let (text, remark) = split_remark(text).unwrap_or((text, ""));
        let (title, moves) = split_title(text, self.open.is_some());
        for skipped in [title, remark].into_iter().filter(|skipped| !skipped.is_empty()) {
            self.games.note(Note::Skipped { line, text: excerpt(skipped) });
        }
        let has_moves = moves_in(moves).next().is_some();
        if has_moves {
            self.moves(line, moves)?;
        }
        self.is_after_title = !has_moves && (self.is_after_title || !title.is_empty());
        Ok(())
    }

    fn moves(&mut self, line: usize, text: &str) -> Result<(), ReadError> {
        let opening = if fills_centre(text) { Opening::Free } else { Opening::Standard };
        let mut alone = Replay::new(Ok(Position::start(opening)));
        let legal_alone = alone.play_all(text);
        if let Some(open) = &mut self.open {
            let mut joined = open.replay.clone();
            let legal_joined = joined.play_all(text);
            let is_over = open.replay.position().is_some_and(Position::is_over);
            let is_one_line = open.first_line == open.last_line;
            let is_set_apart = line > open.last_line + 1 || text.starts_with("1.");
            let is_list = is_one_line && self.last_was_one_line;
            let is_next_pair = !is_over && is_numbered_after_one(text) && moves_in(text).count() <= PAIR;
            let starts_game = if is_next_pair {
                false
            } else if legal_alone == legal_joined {
                is_list && (legal_alone > 0 || is_over)
                    || self.is_after_title && is_one_line && legal_alone >= PAIR
            } else {
                legal_alone > legal_joined && (is_over || is_one_line || is_set_apart || legal_alone > PAIR)
            };
            let is_either = legal_alone == legal_joined && joined.position().is_some();
            if !starts_game {
                if is_either && legal_alone > PAIR {
                    self.games.note(Note::Joined { line });
                }
                (open.replay, open.last_line) = (joined, line);
                return Ok(());
            }
            let is_short = legal_alone <= PAIR && alone.position().is_some();
            if is_either || is_short && !is_over && !is_list {
                self.games.note(Note::Split { line });
            }
        }
        if opening == Opening::Free {
            self.games.note(Note::FreeOpening { line });
        }
        self.begin(line, alone)
    }
}

fn is_numbered_after_one(line: &str) -> bool {
    line.split_once('.').and_then(|(number, _)| number.parse::<u8>().ok()).is_some_and(|number| number > 1)
}

fn fills_centre(text: &str) -> bool {
    let squares = moves_in(text).take(4).map_while(|written| match written {
        Ok(Move::Place(square)) => Some(square),
        _ => None,
    });
    squares.collect::<Squares>() == Squares::CENTRE
}

/// Parts the moves of a line from a comment, a remark in brackets or a score that ends it.
fn split_remark(line: &str) -> Option<(&str, &str)> {
    let bracket = || line.strip_suffix(')')?.find('(');
    let score = || Some(line.rfind(' ').map_or(0, |gap| gap + 1)).filter(|&at| pgn::is_result(&line[at..]));
    let (moves, remark) = line.split_at(line.find('#').or_else(bracket).or_else(score)?);
    moves_in(moves).all(|written| written.is_ok()).then_some((moves, remark))
}

/// Parts a line into words to skip and moves. A line of moves with a slip in it must not pass for a title.
fn split_title(line: &str, is_after_game: bool) -> (&str, &str) {
    let placed =
        |text| moves_in(text).take(3).filter(|written| matches!(written, Ok(Move::Place(_)))).count();
    let is_dashes = line.len() > 2 && line.bytes().all(|byte| byte == b'-');
    if is_dashes || line.starts_with(['#', '%']) {
        return (line, "");
    }
    let starts_with_letter = line.starts_with(|symbol: char| symbol.is_ascii_alphabetic());
    if moves_in(line).all(|written| written.is_ok()) || placed(line) > usize::from(!starts_with_letter) {
        return ("", line);
    }
    if let Some((title, moves)) = line.rsplit_once([':', '\t']).filter(|(_, moves)| placed(moves) > 0) {
        return (title, moves);
    }
    let has_word = line.split(|symbol: char| !symbol.is_alphabetic()).any(|word| word.len() > 2);
    let has_run = line.char_indices().any(|(at, _)| starts_with_three_squares(&line[at..]));
    let has_pair =
        line.as_bytes().windows(2).any(|pair| pair[0].is_ascii_alphabetic() && pair[1].is_ascii_digit());
    let is_slip = !has_word && (has_pair || is_after_game && line.contains(char::is_alphanumeric));
    if has_run || is_slip { ("", line) } else { (line, "") }
}

fn starts_with_three_squares(text: &str) -> bool {
    let after_square = |text, _| match take_move(text)? {
        (Move::Place(_), rest) => Some(rest.strip_prefix(' ').unwrap_or(rest)),
        (Move::Pass, _) => None,
    };
    (0..3).try_fold(text, after_square).is_some()
}

/// The moves without the missed turns, after the board if the game starts elsewhere or has no moves.
pub fn write(game: &Game) -> String {
    let mut text = String::with_capacity(2 * game.moves().len() + 1);
    if *game.start() != Position::default() || game.moves().is_empty() {
        text += &board::write(game.start());
        text += if game.moves().is_empty() { ";" } else { "; " };
    }
    for played in game.moves() {
        if let Move::Place(square) = played {
            push_square(&mut text, *square);
        }
    }
    // No later move shows that this turn has been missed already.
    if game.moves().last() == Some(&Move::Pass) {
        text += "pa";
    }
    text
}
