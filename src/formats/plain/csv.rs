//! A table with a row of headings, and a game in one column of each other row.

use csv::{ReaderBuilder, StringRecord, Trim};

use super::runs::{self, legal_from_start};
use crate::formats::heading::Heading;
use crate::formats::notation::is_all_moves;
use crate::formats::replay::Replay;
use crate::formats::scanner::Scanner;
use crate::formats::text::{excerpt, narrow};
use crate::formats::{Collection, MAX_GAMES, Note, Problem, ReadError};
use crate::rules::Position;

/// How much of the text is looked at to find the column of games.
const SAMPLE_BYTES: usize = 65_536;
const SAMPLE_ROWS: usize = 20;
/// Each cell of a row takes memory, however short.
const MOST_CELLS: usize = 32 * MAX_GAMES;
const LINE_ENDS: [char; 2] = ['\r', '\n'];

pub struct Table<'a> {
    text: &'a str,
    delimiter: u8,
    headings: StringRecord,
    /// The headings, and any titles.
    rows_above: usize,
    moves: usize,
}

fn rows(text: &str, delimiter: u8) -> impl Iterator<Item = StringRecord> {
    let mut builder = ReaderBuilder::new();
    builder.delimiter(delimiter).has_headers(false).flexible(true).trim(Trim::All);
    // Text in memory, read flexibly, has no errors.
    let rows = builder.from_reader(text.as_bytes()).into_records().flatten();
    rows.filter(|row| row.as_slice().contains(char::is_alphanumeric))
}

impl<'a> Table<'a> {
    pub fn find(text: &'a str) -> Option<Table<'a>> {
        let sample = &text[..text.floor_char_boundary(SAMPLE_BYTES)];
        let mut delimiters = [b',', b';', b'\t'].into_iter().filter(|byte| sample.as_bytes().contains(byte));
        delimiters.find_map(|delimiter| Table::split_by(delimiter, sample, text))
    }

    fn split_by(delimiter: u8, sample: &str, text: &'a str) -> Option<Table<'a>> {
        let rows: Vec<_> = rows(sample, delimiter).take(SAMPLE_ROWS).collect();
        let is_words = |cell: &str| runs::most_squares(cell) == 0 && !cell.starts_with("--");
        let (above, rows) = rows.split_at(rows.iter().position(|row| !row.iter().all(is_words))?);
        // Of the rows above the games, a title has fewer cells than the headings.
        let filled = |row: &&StringRecord| row.iter().filter(|cell| !cell.is_empty()).count();
        let headings = above.iter().rev().max_by_key(filled).filter(|row| row.len() > 1)?.clone();
        let fitting = || rows.iter().filter(|row| row.len() == headings.len());
        let legal = |text: &str| legal_from_start(&narrow(text));
        let moves =
            (0..headings.len()).max_by_key(|&at| fitting().map(|row| legal(&row[at])).sum::<usize>())?;
        let is_named = headings[moves].to_lowercase().contains("moves");
        // Moves that run on into the next cell are a transcript with commas.
        let is_game = |row: &StringRecord| {
            let next = row.get(moves + 1).unwrap_or_default();
            legal(&row[moves]) > if is_named { 0 } else { 2 }
                && !(is_all_moves(next) && legal(&format!("{} {next}", &row[moves])) > legal(&row[moves]))
        };
        let is_table = 2 * fitting().count() >= rows.len()
            && fitting().any(is_game)
            && text.bytes().filter(|&byte| byte == delimiter).count() <= MOST_CELLS;
        is_table.then_some(Table { text, delimiter, headings, rows_above: above.len(), moves })
    }

    pub fn read(&self, games: &mut Collection) -> Result<(), ReadError> {
        games.note(Note::Column(excerpt(&self.headings[self.moves])));
        let (mut scanner, mut titles) = (Scanner::new(self.text), self.rows_above);
        let mut part = self.text;
        let mut unread = rows(part, self.delimiter);
        while let Some(row) = unread.next() {
            // The crate's own count of lines lags behind blank lines and Windows' line ends.
            let after_last = row.position().map_or(0, |place| place.byte() as usize);
            scanner.rest = part[after_last..].trim_start_matches(LINE_ENDS);
            let (line, is_title) = (scanner.line(), titles > 0);
            titles = titles.saturating_sub(1);
            scanner.take_line();
            if row.as_slice().contains(LINE_ENDS) && self.starts_with_game(scanner.rest) {
                games.push_fault(Problem::OpenQuote.on_line(line))?;
                part = scanner.rest;
                unread = rows(part, self.delimiter);
            } else if row != self.headings {
                self.read_row(&row, line, is_title, games)?;
            }
        }
        Ok(())
    }

    /// Whether the first line of `text` is a whole row, and so no part of a quoted cell above it.
    fn starts_with_game(&self, text: &str) -> bool {
        let line = text.trim_start_matches(LINE_ENDS).split(LINE_ENDS).next().unwrap_or_default();
        let is_game = |row: StringRecord| {
            row.len() == self.headings.len() && legal_from_start(&narrow(&row[self.moves])) > 1
        };
        line.matches('"').count().is_multiple_of(2) && rows(line, self.delimiter).any(is_game)
    }

    fn read_row(
        &self,
        row: &StringRecord,
        line: usize,
        is_title: bool,
        games: &mut Collection,
    ) -> Result<(), ReadError> {
        let moves = row.get(self.moves).filter(|_| row.len() == self.headings.len());
        if is_title || moves == Some("") {
            let text = excerpt(row.iter().find(|cell| !cell.is_empty()).unwrap_or_default());
            games.note(Note::Skipped { line, text });
            return Ok(());
        }
        let mut heading = Heading::default();
        let cells = self.headings.iter().zip(row).enumerate().filter(|&(at, _)| at != self.moves);
        cells.for_each(|(_, (key, cell))| heading.set_named(key, cell));
        let mut replay = Replay::new(Ok(Position::default()));
        match moves {
            Some(moves) => heading.play(&mut replay, &narrow(moves)),
            None => replay.fail(Problem::BadColumns.on_line(line)),
        }
        heading.add(replay.finish(), games)
    }
}
