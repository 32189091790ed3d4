//! A table with a row of headings, and a game in one column of each other row.

use csv::{ReaderBuilder, StringRecord, Trim};

use super::runs::{self, legal_from_start};
use crate::formats::heading::Heading;
use crate::formats::notation::is_all_moves;
use crate::formats::replay::Replay;
use crate::formats::text::{excerpt, narrow};
use crate::formats::{Collection, MAX_GAMES, Note, Problem, ReadError};
use crate::rules::Position;

/// How much of the text is looked at to find the column of games.
const SAMPLE_BYTES: usize = 65_536;
const SAMPLE_ROWS: usize = 20;
/// Each cell of a row takes memory, however short.
const MOST_CELLS: usize = 32 * MAX_GAMES;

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
        let (mut line, mut counted) = (1, 0);
        for (index, row) in
            rows(self.text, self.delimiter).enumerate().filter(|(_, row)| *row != self.headings)
        {
            // The crate's own count of lines lags behind blank lines and Windows' line ends.
            let after_last = row.position().map_or(0, |place| place.byte() as usize);
            let start = self.text.len() - self.text[after_last..].trim_start_matches(['\r', '\n']).len();
            line += self.text[std::mem::replace(&mut counted, start)..start]
                .replace("\r\n", "\n")
                .matches(['\r', '\n'])
                .count();
            let moves = row.get(self.moves).filter(|_| row.len() == self.headings.len());
            if index < self.rows_above || moves == Some("") {
                games.note(Note::Skipped {
                    line,
                    text: excerpt(row.iter().find(|cell| !cell.is_empty()).unwrap_or_default()),
                });
                continue;
            }
            let mut heading = Heading::default();
            let cells = self.headings.iter().zip(&row).enumerate().filter(|&(at, _)| at != self.moves);
            cells.for_each(|(_, (key, cell))| heading.set_named(key, cell));
            let mut replay = Replay::new(Ok(Position::default()));
            match moves {
                Some(moves) => heading.play(&mut replay, &narrow(moves)),
                None => replay.fail(Problem::BadColumns.on_line(line)),
            }
            heading.add(replay.finish(), games)?;
        }
        Ok(())
    }
}
