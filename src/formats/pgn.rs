//! PGN, the format of chess, as Othello programs have borrowed it.

use std::fmt::Write;

use super::field::Field;
use super::heading::Heading;
use super::notation::{moves_in, take_move};
use super::replay::{Replay, push_square};
use super::scanner::Scanner;
use super::text::{escape, excerpt, is_blank, label, lines, narrow, unescape};
use super::variations::{Variations, forks};
use super::{Collection, GameResult, MAX_DEPTH, Note, Problem, ReadError, Record, board, date, sgf};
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
        let line = scanner.line();
        let (Ok(text) | Err(text)) = take_comment(scanner);
        games.note(Note::Skipped { line, text: excerpt(text) });
        return Ok(());
    }
    let (mut tags, replay) = read_tags(scanner);
    let mut variations = Variations::default();
    *variations.current() = Some(replay);
    let closing = read_moves(scanner, &mut variations)?;
    let mut replay = variations.take_main_line().ok_or(Problem::CutShort)?;
    match closing {
        Some(closing) => tags.set(Field::Result, &closing),
        None if replay.position().is_none_or(Position::is_over) => {}
        // A result among the tags promises one after the moves.
        None if tags.has_result() => replay.fail(Problem::NoClosingResult.on_line(scanner.line())),
        None if tags.get(Field::Result).is_some() => {
            games.note(Note::MayBeCutShort { game: games.len() + 1 })
        }
        None => {}
    }

    let record = replay.finish().map(|game| variations.around(game, games));
    tags.add_record(record, games)
}

fn read_tags(scanner: &mut Scanner<'_>) -> (Heading, Replay) {
    let mut heading = Heading::default();
    let mut start = Ok(Position::default());
    let (mut fault, mut first_name) = (None, None);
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
            "fen" => start = read_fen(&value).map_err(|problem| problem.on_line(scanner.line())),
            "setup" | "plycount" => {}
            "variant" => fault = variant(&value).map(ReadError::from).or(fault),
            _ => heading.set_named(name, &value),
        }
    }
    (heading, Replay::new(fault.map_or(start, Err)))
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

/// The text in braces. One that is left open is an error, and ends at the next game's tags.
fn take_comment<'a>(scanner: &mut Scanner<'a>) -> Result<&'a str, &'a str> {
    scanner.skip();
    let text = scanner.rest;
    let is_end = |&(at, mark): &(usize, &str)| {
        mark == "}" || text[..at].ends_with(['\n', '\r']) && starts_with_tag(&text[at..])
    };
    let end = text.match_indices(['}', '[']).find(is_end).map_or(text.len(), |(at, _)| at);
    scanner.rest = &text[end..];
    if scanner.eat('}') { Ok(&text[..end]) } else { Err(&text[..end]) }
}

fn is_in_word(symbol: char) -> bool {
    !matches!(symbol, '{' | '(' | ')' | '[' | ';') && !is_blank(symbol)
}

/// Plays the moves up to the result, which it returns, or the next game's tags.
fn read_moves(scanner: &mut Scanner<'_>, variations: &mut Variations) -> Result<Option<String>, ReadError> {
    let mut depth = 0;
    while let Some(replay) = variations.current() {
        match scanner.peek() {
            None | Some('[') => break,
            Some('(') if sgf::starts_game(scanner.rest) => break,
            Some('%') => drop(scanner.take_line()),
            Some(';') => variations.comment(&scanner.take_line()[1..]),
            Some('{') => match take_comment(scanner) {
                Ok(comment) => variations.comment(comment),
                Err(_) => replay.fail(Problem::CutShort.into()),
            },
            Some('(') if depth == MAX_DEPTH => return Err(Problem::TooDeep.on_line(scanner.line())),
            Some('(') => {
                depth += 1;
                variations.open_instead();
                scanner.skip();
            }
            Some(')') if depth == 0 => {
                replay.play(None, Err(")"));
                scanner.skip();
            }
            Some(')') => {
                depth -= 1;
                variations.close_instead();
                scanner.skip();
            }
            Some(_) => match narrow(scanner.take_while(is_in_word)) {
                word if word.strip_prefix('$').is_some_and(|glyph| glyph.parse::<u8>().is_ok()) => {}
                word if let Some((played, "")) = take_move(&word) => drop(replay.play(None, Ok(played))),
                word if word.strip_suffix('.').is_some_and(|number| number.parse::<u8>().is_ok()) => {}
                word if is_result(&word) && depth == 0 => return Ok(Some(word.into())),
                word if is_result(&word) => {}
                word => drop(replay.play_all(&word)),
            },
        }
    }
    if depth > 0 {
        *variations.current() = Some(Replay::new(Err(Problem::CutShort.into())));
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
    if let Some(cause) = record.result.and_then(GameResult::cause) {
        tag("Termination", None, cause.word());
    }
    if *start != Position::default() {
        tag("FEN", None, &write_fen(start));
    }
    text.push('\n');
    let mut moves = MoveText { record, line_start: text.len(), text };
    moves.push_comment(&[]);
    moves.push_line(&record.lines(), 0);
    moves.text + result + "\n"
}

/// The moves of a game as they are written, each followed by a space or a line end.
struct MoveText<'a> {
    record: &'a Record,
    text: String,
    line_start: usize,
}

impl MoveText<'_> {
    /// Writes the first of `lines` from the move at `from`, with the others in brackets where they leave it.
    fn push_line(&mut self, lines: &[&[Move]], from: usize) {
        let (own, mut others) = (lines[0], lines[1..].to_vec());
        let mut needs_number = true;
        for ply in from..own.len() {
            self.push_move(own[ply], ply, needs_number);
            needs_number = self.push_comment(&own[..=ply]);
            for fork in forks(&others, ply).iter().filter(|fork| fork[0][ply] != own[ply]) {
                self.push_side_line(fork, ply);
                needs_number = true;
            }
            others.retain(|line| line.get(ply) == Some(&own[ply]));
        }
        // A line that goes on past the end has to repeat the last move, in place of which it stands.
        others.retain(|line| line.len() > own.len());
        if !others.is_empty() {
            self.push_side_line(&others, own.len().saturating_sub(1));
        }
    }

    fn push_side_line(&mut self, lines: &[&[Move]], from: usize) {
        self.text.push('(');
        self.push_line(lines, from);
        self.text.truncate(self.text.trim_end_matches(' ').len());
        self.text += ") ";
    }

    fn push_move(&mut self, played: Move, ply: usize, needs_number: bool) {
        let half_moves = ply + usize::from(self.record.game.start().mover() == Side::White);
        let is_black = half_moves.is_multiple_of(2);
        if is_black || needs_number {
            if self.text.len() - self.line_start > LINE_LENGTH - "30. pass f5".len()
                && self.text.ends_with(' ')
            {
                self.text.pop();
                self.end_line();
            }
            let _ = write!(self.text, "{}{} ", half_moves / 2 + 1, if is_black { "." } else { "..." });
        }
        match played {
            Move::Place(square) => push_square(&mut self.text, square),
            Move::Pass => self.text += "pass",
        }
        self.text.push(' ');
    }

    /// Says whether there was one. Braces have no escape, so a comment with one runs to the end of its line.
    fn push_comment(&mut self, moves: &[Move]) -> bool {
        let Some(comment) = self.record.comment(moves) else { return false };
        if comment.contains('}') {
            self.text.extend(["; ", &comment]);
            self.end_line();
        } else {
            self.text.extend(["{", &comment, "} "]);
        }
        true
    }

    fn end_line(&mut self) {
        self.text.push('\n');
        self.line_start = self.text.len();
    }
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
