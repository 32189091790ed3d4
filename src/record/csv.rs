//! A table with a row of headings, and a game in one column of each other row.

use csv::{ReaderBuilder, StringRecord, Trim};

use super::moves::Replay;
use super::runs::{self, legal_from_start};
use super::text::{excerpt, label, narrow};
use super::{Collection, MAX_GAMES, Note, Problem, ReadError, Record, date};
use crate::rules::{BySide, Position};

/// How much of the text is looked at to find the column of games.
const SAMPLE_BYTES: usize = 65_536;
const SAMPLE_ROWS: usize = 20;
/// Each cell of a row takes memory, however short.
const MOST_CELLS: usize = 32 * MAX_GAMES;

pub struct Table<'a> {
    text: &'a str,
    delimiter: u8,
    headings: StringRecord,
    moves: usize,
}

fn rows(text: &str, delimiter: u8) -> impl Iterator<Item = StringRecord> {
    let mut builder = ReaderBuilder::new();
    builder.delimiter(delimiter).has_headers(false).flexible(true).trim(Trim::All);
    // Text in memory, read flexibly, has no errors.
    let rows = builder.from_reader(text.as_bytes()).into_records().flatten();
    rows.filter(|row| row.iter().any(|cell| !cell.is_empty()))
}

impl<'a> Table<'a> {
    pub fn find(text: &'a str) -> Option<Table<'a>> {
        let sample = &text[..text.floor_char_boundary(SAMPLE_BYTES)];
        [b',', b';', b'\t'].into_iter().filter(|byte| sample.as_bytes().contains(byte)).find_map(
            |delimiter| {
                let mut rows = rows(sample, delimiter);
                let is_heading = |cell: &str| runs::most_squares(cell) == 0 && !cell.starts_with("--");
                let headings = rows.next().filter(|row| row.len() > 1 && row.iter().all(is_heading))?;
                let rows: Vec<_> = rows.take(SAMPLE_ROWS).collect();
                let fitting = || rows.iter().filter(|row| row.len() == headings.len());
                let legal = |&column: &usize| {
                    fitting().map(|row| legal_from_start(&narrow(&row[column]))).sum::<usize>()
                };
                let moves = (0..headings.len()).max_by_key(legal)?;
                // Moves that run on into the next cell are a transcript with commas.
                let is_game = |row: &StringRecord| {
                    let legal = legal_from_start(&narrow(&row[moves]));
                    let next = row.get(moves + 1).unwrap_or_default();
                    legal > 2 && legal_from_start(&narrow(&format!("{} {next}", &row[moves]))) == legal
                };
                let is_table = 2 * fitting().count() >= rows.len()
                    && fitting().any(is_game)
                    && text.bytes().filter(|&byte| byte == delimiter).count() <= MOST_CELLS;
                is_table.then_some(Table { text, delimiter, headings, moves })
            },
        )
    }

    /// The column whose heading is one of `names`, whatever its case and punctuation.
    fn column(&self, names: &[&str]) -> Option<usize> {
        let plain =
            |heading: &str| heading.to_lowercase().replace(|symbol: char| !symbol.is_alphabetic(), "");
        self.headings.iter().position(|heading| {
            let heading = plain(heading).replace("player", "").replace("name", "");
            names.contains(&heading.as_str())
        })
    }

    pub fn read(&self, games: &mut Collection) -> Result<(), ReadError> {
        games.note(Note::Column(excerpt(&self.headings[self.moves])));
        let names =
            BySide { black: self.column(&["black", "noir"]), white: self.column(&["white", "blanc"]) };
        let (event, day) = (self.column(&["event", "tournament", "tournoi"]), self.column(&["date", "year"]));
        for row in rows(self.text, self.delimiter).skip(1).filter(|row| *row != self.headings) {
            let cell = |column: Option<usize>| row.get(column?);
            let details = Record {
                names: BySide::from_fn(|side| cell(names[side]).and_then(label)),
                event: cell(event).and_then(label),
                date: cell(day).and_then(date::read),
                ..Record::default()
            };
            let line = row.position().map_or(0, |place| place.line() as usize);
            let mut replay = Replay::new(Ok(Position::default()));
            match row.get(self.moves) {
                _ if row.len() != self.headings.len() => replay.fail(Problem::BadColumns.on_line(line)),
                Some(moves) if !moves.is_empty() => drop(replay.play_all(&narrow(moves))),
                _ => replay.fail(Problem::Empty.on_line(line)),
            }
            games.push(details, replay.finish())?;
        }
        Ok(())
    }
}
