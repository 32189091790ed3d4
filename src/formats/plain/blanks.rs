//! Boards and grids whose empty squares are just blank. They are marked before lines lose their indents.

use std::borrow::Cow;

use super::diagram::{self, BARS};
use crate::formats::notation::take_move;
use crate::formats::text::narrow;

/// No row of a board is longer, with its labels and a remark.
const LONGEST_ROW: usize = 200;

/// `text` with each blank square marked, and the same line numbers.
pub fn marked(text: &str) -> Cow<'_, str> {
    let lines = text.split_inclusive(['\n', '\r']);
    let is_filled = |line: &str| line.contains(char::is_alphanumeric);
    let has_sheet = lines.clone().any(|line| barred(line, 0).is_some() && is_filled(line));
    if !has_sheet && !lines.clone().any(|line| letter_columns(line).is_some()) {
        return text.into();
    }
    let (mut marked, mut lines) = (String::with_capacity(text.len()), lines);
    let mut rows_above = 0;
    while let Some(line) = lines.next() {
        // A row with a slip is told from a title by being needed to make up eight.
        let is_needed = |_: &String| {
            let below = lines.clone().filter(|&line| line != "\n").take(8);
            let below = below.take_while(|line| barred(line, 0).is_some()).count();
            rows_above < 8 && below < 8 && rows_above + below >= 7
        };
        let row = barred(line, 0).or_else(|| barred(line, 1).filter(is_needed)).filter(|_| has_sheet);
        rows_above = match &row {
            _ if line == "\n" => rows_above,
            Some(row) if !diagram::is_header(row) => rows_above + 1,
            _ => 0,
        };
        marked += row.as_deref().unwrap_or(line);
        if let Some(columns) = letter_columns(line)
            && let mut ahead = lines.clone()
            && let Some(rows) = filled_rows(&mut ahead, columns)
        {
            (marked, lines) = (marked + &rows, ahead);
        }
    }
    marked.into()
}

/// A row as a spreadsheet saves or copies it, with bars round its cells. So many `slips` need not be squares.
fn barred(line: &str, slips: usize) -> Option<String> {
    let row = Some(line.trim_end_matches(['\r', '\n'])).filter(|row| row.len() <= LONGEST_ROW)?;
    let delimiter =
        ['\t', ',', ';'].into_iter().find(|&mark| (7..16).contains(&row.matches(mark).count()))?;
    let cells = || row.split(delimiter).map(|cell| cell.trim().trim_matches('"').trim_end_matches(".0"));
    let is_square = |cell: &str| cell.chars().count() <= 2 && take_move(cell).is_none() || cell == "--";
    let bars = || cells().map(|cell| format!("| {cell} ")).collect::<String>() + "|" + &line[row.len()..];
    (cells().take(8).filter(|cell| !is_square(cell)).count() <= slips).then(bars)
}

/// Where the letters a to h stand, if the line is just those with spaces between.
fn letter_columns(line: &str) -> Option<[usize; 8]> {
    if line.len() > LONGEST_ROW
        || !line.trim_start().starts_with(['a', 'A', 'ａ', 'Ａ'])
        || line.contains('\t')
    {
        return None;
    }
    let line = narrow(line);
    let places = line.chars().enumerate().filter(|(_, symbol)| !symbol.is_whitespace()).map(|(at, _)| at);
    places.collect::<Vec<_>>().try_into().ok().filter(|_| diagram::is_header(line.trim()))
}

/// The next eight rows, with a dash wherever nothing stands under a letter. Each must start with its number,
/// and have nothing between the columns, or the letters may not be in line with them.
fn filled_rows<'a>(lines: &mut impl Iterator<Item = &'a str>, columns: [usize; 8]) -> Option<String> {
    let reach = (columns[1] - columns[0] - 1) / 2;
    let (left, right) = (columns[0].checked_sub(reach)?, columns[7] + reach + 1);
    let (mut text, mut rows) = (String::new(), 0);
    while rows < 8 {
        let line = lines.next().filter(|line| line.len() <= LONGEST_ROW && !line.contains(BARS))?;
        if line.trim().is_empty() {
            text += line;
            continue;
        }
        let ending = &line[line.trim_end_matches(['\r', '\n']).len()..];
        let mut row: Vec<char> = narrow(line.trim_end()).chars().collect();
        row.resize(row.len().max(right), ' ');
        let words = |from: usize, to: usize| row[from..to].iter().collect::<String>();
        words(0, left).trim().parse::<u8>().ok()?;
        let cells = columns.map(|at| words(at - reach, at + reach + 1).trim().to_owned());
        let is_in_line = cells.concat() == words(left, right).replace(' ', "")
            && !cells.iter().any(|cell| cell.contains([' ', '-', '.']))
            && row.get(right).is_none_or(|&next| next == ' ');
        let cells = is_in_line.then_some(cells)?.map(|cell| if cell.is_empty() { "-".into() } else { cell });
        text.extend([&words(0, left), " ", &cells.join(" "), &words(right, row.len()), ending]);
        rows += 1;
    }
    Some(text)
}
