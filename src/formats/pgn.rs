//! PGN, the format of chess, as Othello programs have borrowed it.

use std::borrow::Cow;
use std::fmt::Write;

use super::notation::{moves_in, take_move};
use super::replay::{Replay, moves_with_sides, push_square};
use super::result::GameResult;
use super::scanner::Scanner;
use super::text::{escape, excerpt, is_blank, label, lines, narrow, unescape};
use super::{Collection, MAX_DEPTH, Note, Problem, ReadError, Record, board, date, sgf};
use crate::rules::{Column, Move, Outcome, Position, Row, Side, Square};

const LINE_LENGTH: usize = 68;

/// Whether `line` starts like `[Event "`.
pub fn starts_with_tag(line: &str) -> bool {
    let mut scanner = Scanner::new(line);
    scanner.eat('[') && !take_tag_name(&mut scanner).is_empty() && scanner.eat('"')
}

/// Whether `word` ends a game: `1-0`, `1/2-1/2`, counts such as `33-31`, or `*` for none.
pub fn is_result(word: &str) -> bool {
    let is_score = |score: &str| matches!(score, "1/2" | "½") || score.parse::<u8>().is_ok();
    word == "*" || word.split_once('-').is_some_and(|(black, white)| is_score(black) && is_score(white))
}

/// Whether the text starts with numbered moves that have PGN's comments or its result.
pub fn has_no_tags(head: &str) -> bool {
    let has_result = |(_, line): (usize, &str)| line.rsplit(' ').next().is_some_and(is_result);
    head.starts_with("1.")
        && matches!(moves_in(head).next(), Some(Ok(_)))
        && board::count_cells(head).0 < 8
        && (head.contains('{') || lines(head).any(has_result))
}

/// Reads one game, or a comment between two.
pub fn read_game(scanner: &mut Scanner<'_>, games: &mut Collection) -> Result<(), ReadError> {
    if scanner.peek() == Some('{') {
        scanner.take_while(|symbol| symbol != '}');
        scanner.skip();
        return Ok(());
    }
    let (mut details, mut replay, has_result_tag) = read_tags(scanner);
    match read_moves(scanner, &mut replay)? {
        Some(closing) => details.result = details.result.or(GameResult::from_tags(&closing, "")),
        None if replay.position().is_none_or(Position::is_over) => {}
        None if details.result.is_some() => replay.fail(Problem::NoClosingResult.on_line(scanner.line())),
        None if has_result_tag => games.note(Note::MayBeCutShort { game: games.len() + 1 }),
        None => {}
    }
    games.push(details, replay.finish())
}

/// Also says whether there is a `Result` tag, which promises one after the moves.
fn read_tags(scanner: &mut Scanner<'_>) -> (Record, Replay, bool) {
    let mut details = Record::default();
    let mut start = Ok(Position::default());
    let mut fault = None;
    let (mut first_name, mut margin) = (None, None);
    let (mut result, mut termination) = (Cow::from(""), Cow::from(""));
    while scanner.peek() == Some('[') {
        let tag_start = scanner.rest;
        let Some((name, value)) = take_tag(scanner) else {
            scanner.rest = tag_start;
            let line = scanner.take_line();
            fault = fault.or_else(|| Some(Problem::unexpected(line).on_line(scanner.line())));
            continue;
        };
        // The first tag again: the game before had neither moves nor a result.
        if first_name == Some(name) {
            scanner.rest = tag_start;
            break;
        }
        first_name = first_name.or(Some(name));
        let value = unescape(value);
        match name.to_ascii_lowercase().as_str() {
            "event" => details.event = label(&value),
            // Edax follows the date with a second one of zeros.
            "date" => details.date = details.date.or_else(|| date::read(&value)),
            "margin" => margin = value.trim().parse().ok(),
            "black" => details.names.black = label(&value),
            "white" => details.names.white = label(&value),
            "result" => result = value,
            "termination" => termination = value,
            "fen" => start = read_fen(&value).map_err(|problem| problem.on_line(scanner.line())),
            "variant" => fault = variant(&value).map(ReadError::from).or(fault),
            _ => {}
        }
    }
    details.result = GameResult::from_tags(&result, &termination).map(|result| result.by(margin));
    (details, Replay::new(fault.map_or(start, Err)), !result.is_empty())
}

fn take_tag_name<'a>(scanner: &mut Scanner<'a>) -> &'a str {
    scanner.peek();
    scanner.take_while(|symbol| symbol.is_ascii_alphanumeric() || symbol == '_')
}

/// A tag's name and value. Some writers leave quotes in a name bare, so only a quote before `]` ends it.
fn take_tag<'a>(scanner: &mut Scanner<'a>) -> Option<(&'a str, &'a str)> {
    scanner.skip();
    let name = take_tag_name(scanner);
    let text = scanner.eat('"').then_some(scanner.rest)?;
    let mut symbols = text.char_indices().take_while(|(_, symbol)| !matches!(symbol, '\n' | '\r'));
    loop {
        match symbols.next()? {
            (_, '\\') => drop(symbols.next()),
            (end, '"') => {
                if let Some(rest) = text[end + 1..].trim_start_matches([' ', '\t']).strip_prefix(']') {
                    scanner.rest = rest;
                    return Some((name, &text[..end]));
                }
            }
            _ => {}
        }
    }
}

fn variant(name: &str) -> Option<Problem> {
    match name.trim().to_ascii_lowercase().as_str() {
        "" | "?" | "othello" | "reversi" | "standard" | "normal" | "xot" | "from position" => None,
        other if other.contains("anti") => Some(Problem::Anti),
        _ => Some(Problem::OtherGame(excerpt(name))),
    }
}

/// Row 8 comes first, `p` is Black and `P` is White, and a digit counts empty squares.
fn read_fen(fen: &str) -> Result<Position, Problem> {
    let bad = || Problem::BadSetUp(excerpt(fen));
    let mut fields = fen.split_whitespace();
    let mut cells = String::new();
    for row in fields.next().unwrap_or_default().rsplit('/').take(9) {
        let length = cells.len();
        for symbol in row.chars().take(9) {
            match symbol {
                'p' => cells.push('X'),
                'P' => cells.push('O'),
                '1'..='8' => cells.extend(('1'..=symbol).map(|_| '-')),
                _ => return Err(bad()),
            }
        }
        if cells.len() != length + 8 {
            return Err(bad());
        }
    }
    let mover = fields.next().ok_or(Problem::NoMover(None))?;
    board::take(&format!("{cells} {mover}")).map(|(position, _)| position).map_err(|_| bad())
}

fn is_in_word(symbol: char) -> bool {
    !matches!(symbol, '{' | '(' | ')' | '[' | ';') && !is_blank(symbol)
}

/// Plays the main line, up to the result, which it returns, or the next game's tags.
fn read_moves(scanner: &mut Scanner<'_>, replay: &mut Replay) -> Result<Option<String>, ReadError> {
    let mut depth = 0;
    loop {
        match scanner.peek() {
            None | Some('[') => break,
            Some('(') if sgf::starts_game(scanner.rest) => break,
            Some(';' | '%') => drop(scanner.take_line()),
            Some('{') => {
                scanner.take_while(|symbol| symbol != '}');
                if !scanner.eat('}') {
                    replay.fail(Problem::CutShort.into());
                }
            }
            Some('(') if depth == MAX_DEPTH => return Err(Problem::TooDeep.on_line(scanner.line())),
            Some(')') if depth == 0 => {
                replay.play(None, Err(")"));
                scanner.skip();
            }
            Some(bracket @ ('(' | ')')) => {
                depth = if bracket == '(' { depth + 1 } else { depth - 1 };
                scanner.skip();
            }
            Some(_) => match narrow(scanner.take_while(is_in_word)) {
                word if depth > 0 || word.starts_with('$') => {}
                word if let Some((played, "")) = take_move(&word) => drop(replay.play(None, Ok(played))),
                word if word.strip_suffix('.').is_some_and(|number| number.parse::<u8>().is_ok()) => {}
                word if is_result(&word) => return Ok(Some(word.into())),
                word => drop(replay.play_all(&word)),
            },
        }
    }
    if depth > 0 {
        replay.fail(Problem::CutShort.into());
    }
    Ok(None)
}

pub fn write(record: &Record) -> String {
    let start = record.game.start();
    let result = match record.outcome() {
        Some(Outcome::Win(Side::Black)) => "1-0",
        Some(Outcome::Win(Side::White)) => "0-1",
        Some(Outcome::Draw) => "1/2-1/2",
        None => "*",
    };
    let mut text = String::new();
    let mut tag = |name, value: Option<&str>, unknown: &str| {
        let value = value.and_then(label).map(|value| escape(&value, '"'));
        text.extend(["[", name, " \"", value.as_deref().unwrap_or(unknown), "\"]\n"]);
    };
    tag("Event", record.event.as_deref(), "?");
    tag("Site", None, "?");
    tag("Date", record.date.as_deref().map(date::dotted).as_deref(), "????.??.??");
    tag("Round", None, "?");
    tag("Black", record.names.black.as_deref(), "?");
    tag("White", record.names.white.as_deref(), "?");
    tag("Result", None, result);
    if let Some(margin) = record.result.and_then(GameResult::margin) {
        tag("Margin", None, &margin.to_string());
    }
    if let Some(termination) = record.result.and_then(GameResult::termination) {
        tag("Termination", None, termination);
    }
    if *start != Position::default() {
        tag("FEN", None, &write_fen(start));
    }
    text.push('\n');
    let mut line_start = text.len();
    let mut number = 0;
    for (side, played) in moves_with_sides(&record.game) {
        if side == Side::Black || number == 0 {
            if text.len() - line_start > LINE_LENGTH - "30. pass f5".len() {
                text.pop();
                text.push('\n');
                line_start = text.len();
            }
            number += 1;
            let _ = write!(text, "{number}{} ", if side == Side::Black { "." } else { "..." });
        }
        match played {
            Move::Place(square) => push_square(&mut text, square),
            Move::Pass => text += "pass",
        }
        text.push(' ');
    }
    text + result + "\n"
}

fn write_fen(position: &Position) -> String {
    let mut fen = String::new();
    for row in Row::all().rev() {
        let cells: Vec<_> = Column::all().map(|column| position.at(Square::new(column, row))).collect();
        for run in cells.chunk_by(|left, right| left.is_none() && right.is_none()) {
            fen.push(match run[0] {
                Some(Side::Black) => 'p',
                Some(Side::White) => 'P',
                None => char::from(b'0' + run.len() as u8),
            });
        }
        fen.push(if row.index() == 0 { ' ' } else { '/' });
    }
    fen + if position.mover() == Side::Black { "b - - 0 1" } else { "w - - 0 1" }
}
