//! A drawn board: eight rows of eight cells, among labels, bars, rules and notes.

use crate::formats::notation::{stated_mover, take_side};
use crate::formats::text::{excerpt, narrow, split_while};
use crate::formats::{Note, Problem, ReadError, board};
use crate::rules::Side;

const SIZE: usize = 8;
/// No row has so many cells, even with its labels. A board on one line has more.
const TOO_MANY_CELLS: usize = 20;
pub const BARS: [char; 5] = ['|', '│', '┃', '║', '¦'];

pub struct Diagram {
    /// As a board on one line has them, and then the side if it stands right after the last.
    pub cells: Result<String, ReadError>,
    /// The side to move, if a margin says.
    pub mover: Option<Side>,
    /// The one side whose counter a margin puts in brackets, as Zebra marks the side to move.
    pub marked: Option<Side>,
    pub notes: Vec<Note>,
}

/// The diagram with which `lines` start, if they do. They are then left after its end.
pub fn take<'a>(lines: &mut (impl Iterator<Item = (usize, &'a str)> + Clone)) -> Option<Diagram> {
    let mut ahead = lines.clone();
    let (first_line, first) = ahead.clone().next()?;
    let first = narrow(first);
    let header = Header::of(&first);
    if header.is_some() {
        ahead.next();
    } else if !is_like_row(&first) {
        return None;
    }
    skip_top_rule(&mut ahead);
    let mut rows: Vec<_> = std::iter::from_fn(|| take_row(&mut ahead)).take(SIZE).collect();
    let sound = || rows.iter().flatten();
    if sound().count() < 2
        || sound().all(|row| row.cells.iter().all(|&cell| cell == '-')) && rows.len() < SIZE
    {
        return None;
    }
    // Rows that follow at once are another diagram, or else too many for this one.
    let mut beyond = ahead.clone();
    let spare: Vec<_> = std::iter::from_fn(|| take_row(&mut beyond)).take(SIZE).collect();
    if spare.len() < SIZE && spare.iter().flatten().any(|row| row.cells.iter().any(|&cell| cell != '-')) {
        rows.extend(spare);
        ahead = beyond;
    }
    let mut margins: Vec<_> = header.iter().map(|header| (first_line, header.margin.clone())).collect();
    margins.extend(rows.iter().flatten().map(|row| (row.line, row.margin.clone())));
    let (mut footer, is_labelled) = (None, rows.iter().flatten().all(|row| row.label.is_some()));
    while let Some((line, text)) = ahead.clone().next().map(|(line, text)| (line, narrow(text))) {
        match Header::of(&text) {
            // Letters with rows after them are the next diagram's.
            Some(letters) if footer.is_none() && !is_above_row(ahead.clone()) => {
                margins.push((line, letters.margin.clone()));
                footer = Some(letters);
            }
            _ if is_rule(&text) || is_labelled && text.chars().all(|symbol| symbol == '-') => {}
            _ => break,
        }
        ahead.next();
    }
    *lines = ahead;
    let is_mirrored = header.or(footer).is_some_and(|letters| letters.is_reversed);
    Some(assemble(first_line, rows, &margins, is_mirrored))
}

fn assemble(
    first_line: usize,
    rows: Vec<Result<DrawnRow, ReadError>>,
    margins: &[(usize, String)],
    is_mirrored: bool,
) -> Diagram {
    let mover = margins.iter().find_map(|(_, margin)| stated_mover(margin));
    let mut notes = Vec::new();
    let cells = rows.into_iter().collect::<Result<Vec<_>, _>>().and_then(|rows| {
        let mut cells = arrange(&rows, is_mirrored).map_err(|problem| problem.on_line(first_line))?;
        if cells.contains('*') && cells.contains('X') {
            notes.push(Note::Stars { line: first_line });
            cells = cells.replace('*', "-");
        }
        // Among letters a 1 is no counter, but the label at the end of a short row.
        if let Some(short) = rows.iter().find(|row| row.cells.contains(&'1') && cells.contains(['X', 'O'])) {
            return Err(Problem::BadRow.on_line(short.line));
        }
        // A side in line with the last row is the mover, but anywhere else a ninth cell.
        let last = &rows[SIZE - 1];
        match rows.iter().find(|row| row.is_long && (row.line != last.line || mover.is_some())) {
            Some(long) => Err(Problem::BadRow.on_line(long.line)),
            None if mover.is_none() && board::take_mover_alone(&last.margin).is_some() => {
                Ok(cells + " " + &last.margin)
            }
            None if last.is_long => Err(Problem::BadRow.on_line(last.line)),
            None => Ok(cells),
        }
    });
    let is_remark = |margin: &str| margin.len() > 1 && stated_mover(margin).is_none();
    if let Some((line, margin)) = margins.iter().find(|(_, margin)| is_remark(margin)) {
        notes.push(Note::Skipped { line: *line, text: excerpt(margin) });
    }
    let bracketed =
        |margin: &str| take_side(margin).filter(|(_, rest)| rest.starts_with(')')).map(|(side, _)| side);
    let mut marked = margins.iter().filter_map(|(_, margin)| bracketed(margin));
    Diagram { cells, mover, marked: marked.next().filter(|_| marked.next().is_none()), notes }
}

/// The cells from a1 to h8. Rows go where their labels say, and lettered ones are columns.
fn arrange(rows: &[DrawnRow], is_mirrored: bool) -> Result<String, Problem> {
    if rows.len() != SIZE {
        return Err(Problem::CellCount(SIZE * rows.len()));
    }
    let labels: Vec<u8> = rows.iter().filter_map(|row| row.label).collect();
    let lowest = labels.iter().copied().min().unwrap_or_default();
    let place_of = |index: usize| match rows[index].label {
        Some(label) if labels.len() == SIZE => usize::from(label - lowest),
        // Some rows may lack their labels if the others are in order.
        Some(label) if usize::from(label.wrapping_sub(b'1')) != index => SIZE,
        _ => index,
    };
    let mut cells = [None; SIZE * SIZE];
    for (index, row) in rows.iter().enumerate().filter(|&(index, _)| place_of(index) < SIZE) {
        for (along, &cell) in row.cells.iter().enumerate() {
            let (across, along) = (place_of(index), if is_mirrored { SIZE - 1 - along } else { along });
            cells[if lowest == b'a' { SIZE * along + across } else { SIZE * across + along }] = Some(cell);
        }
    }
    cells.into_iter().collect::<Option<_>>().ok_or(Problem::RowLabels)
}

/// The next row after any rule, or the fault of a line that is nearly one.
fn take_row<'a>(
    lines: &mut (impl Iterator<Item = (usize, &'a str)> + Clone),
) -> Option<Result<DrawnRow, ReadError>> {
    let mut ahead = lines.clone();
    let (line, text) =
        ahead.by_ref().take(3).map(|(line, text)| (line, narrow(text))).find(|(_, text)| !is_rule(text))?;
    let row = DrawnRow::parse(line, &text)
        .map(Ok)
        .or_else(|| is_like_row(&text).then(|| Err(Problem::BadRow.on_line(line))))?;
    *lines = ahead;
    Some(row)
}

/// Eight dashes would do for an empty row, but not above the row that is labelled first.
fn skip_top_rule<'a>(lines: &mut (impl Iterator<Item = (usize, &'a str)> + Clone)) {
    let mut ahead = lines.clone();
    if let Some(Ok(DrawnRow { label: None, cells: ['-', '-', '-', '-', '-', '-', '-', '-'], .. })) =
        take_row(&mut ahead)
        && let Some(Ok(DrawnRow { label: Some(b'1' | b'8'), .. })) = take_row(&mut ahead.clone())
    {
        *lines = ahead;
    }
}

fn is_above_row<'a>(mut lines: impl Iterator<Item = (usize, &'a str)> + Clone) -> bool {
    lines.next();
    take_row(&mut lines).is_some() && take_row(&mut lines).is_some()
}

/// The line of letters, or of numbers, over or under the columns.
pub struct Header {
    is_reversed: bool,
    margin: String,
}

impl Header {
    pub fn is_reversed(&self) -> bool {
        self.is_reversed
    }

    pub fn of(line: &str) -> Option<Header> {
        let after = |labels: &str| {
            labels.chars().try_fold(line, |rest, label| {
                rest.trim_start_matches(is_gap).strip_prefix([label, label.to_ascii_uppercase()])
            })
        };
        let orders = [
            ("abcdefgh", false),
            ("12345678", false),
            ("01234567", false),
            ("hgfedcba", true),
            ("87654321", true),
        ];
        let line_start = line.trim_start_matches(is_gap).chars().next()?;
        let (rest, is_reversed) = orders
            .into_iter()
            .filter(|(labels, _)| labels.starts_with(line_start.to_ascii_lowercase()))
            .find_map(|(labels, is_reversed)| Some((after(labels)?, is_reversed)))?;
        (!rest.starts_with(char::is_alphanumeric)).then(|| Header { is_reversed, margin: margin_of(rest) })
    }
}

pub fn is_header(line: &str) -> bool {
    Header::of(line).is_some_and(|header| header.margin.is_empty())
}

struct DrawnRow {
    line: usize,
    /// An ASCII digit or small letter.
    label: Option<u8>,
    cells: [char; SIZE],
    margin: String,
    /// Whether the margin starts with what may be a ninth cell.
    is_long: bool,
}

impl DrawnRow {
    fn parse(line: usize, text: &str) -> Option<DrawnRow> {
        let text = text.trim_start_matches(|symbol: char| symbol.is_whitespace() || symbol == '>');
        let inside = text.trim_start_matches(is_gap);
        let first = inside.bytes().next().unwrap_or_default().to_ascii_lowercase();
        let labelled = || {
            let rest = matches!(first, b'0'..=b'8' | b'a'..=b'h').then(|| &inside[1..])?;
            let (cells, rest) =
                [". ", ":", ""].iter().find_map(|mark| take_cells(rest.strip_prefix(mark)?))?;
            // A black counter, with the first row's number at the other end.
            let is_counter = first == b'b'
                && cells[SIZE - 1] == '1'
                && !cells[..SIZE - 1].contains(&'1')
                && !cells.contains(&'0');
            (!is_counter).then_some((Some(first), cells, rest))
        };
        let (label, cells, rest) =
            labelled().or_else(|| take_cells(text).map(|(cells, rest)| (None, cells, rest)))?;
        let (gap, next) = split_while(rest, is_gap);
        let (word, after_word) = split_while(next, |symbol| !is_gap(symbol));
        let right = match *word.as_bytes() {
            [mark]
                if label.map_or(matches!(mark, b'1'..=b'8'), |label| mark.eq_ignore_ascii_case(&label)) =>
            {
                Some(mark)
            }
            _ => None,
        };
        let margin = margin_of(if right.is_some() { after_word } else { next });
        let is_cells =
            right.is_none() && !word.is_empty() && word.chars().all(|symbol| cell(symbol).is_some());
        let is_long = is_cells
            && gap.chars().count() < 3
            && stated_mover(&margin).is_none()
            && !after_word.starts_with(" =");
        (!is_cells || word.chars().count() == 1 || gap.chars().count() >= 3).then_some(DrawnRow {
            line,
            label: label.or(right),
            cells,
            margin,
            is_long,
        })
    }
}

/// Eight cells, and what follows them.
fn take_cells(text: &str) -> Option<([char; SIZE], &str)> {
    take_boxed_cells(text).or_else(|| take_spaced_cells(text))
}

/// Between bars, a space will do for an empty square.
fn take_boxed_cells(text: &str) -> Option<([char; SIZE], &str)> {
    let mut rest = text.trim_start().strip_prefix(BARS)?;
    let mut cells = ['-'; SIZE];
    for place in &mut cells {
        let inside;
        (inside, rest) = rest.split_once(BARS)?;
        let mut symbols = inside.chars().filter(|&symbol| !is_gap(symbol));
        *place = symbols
            .next()
            .map_or(Some('-'), cell)
            .filter(|_| symbols.next().is_none() && !inside.is_empty())?;
    }
    let is_ninth = rest
        .split_once(BARS)
        .is_some_and(|(inside, _)| (1..4).contains(&inside.len()) && inside.trim().is_empty());
    (!is_ninth).then_some((cells, rest))
}

fn take_spaced_cells(mut text: &str) -> Option<([char; SIZE], &str)> {
    let mut cells = ['-'; SIZE];
    let mut gaps = [0; SIZE];
    for (place, width) in cells.iter_mut().zip(&mut gaps) {
        let (gap, rest) = split_while(text, is_gap);
        let mut symbols = rest.chars();
        (*place, *width) =
            (cell(symbols.next()?)?, gap.chars().filter(|&symbol| symbol != '\u{fe0f}').count());
        text = symbols.as_str();
    }
    // In a short row, the last of the eight would be the first letter of the margin.
    let margin = text.trim_start_matches(is_gap);
    let is_in_step = gaps[1..SIZE - 1].contains(&gaps[SIZE - 1]) && !margin.starts_with("to ");
    let is_apart = text.starts_with(is_gap)
        || gaps[1] == 0 && text.len() == 1 && text != "0" && text.parse::<u8>().is_ok();
    (margin.is_empty() || is_in_step && is_apart).then_some((cells, text))
}

/// The symbol as a board on one line has it. A star and the digits are kept, since they may not be counters.
pub fn cell(symbol: char) -> Option<char> {
    match symbol {
        '*' | '0' | '1' => Some(symbol),
        '#' | '@' => Some('X'),
        _ if board::is_empty_square(symbol) || "_+┼".contains(symbol) => Some('-'),
        _ => board::side_of(symbol).map(|side| board::symbol(Some(side), 'X')),
    }
}

/// Brackets may mark the last move, or hold a program's list.
fn is_gap(symbol: char) -> bool {
    symbol.is_whitespace() || BARS.contains(&symbol) || ",\"'`[]()<>\u{fe0f}".contains(symbol)
}

fn margin_of(text: &str) -> String {
    text.trim_matches(is_gap).chars().take(200).collect()
}

/// A border, or a line between rows.
pub fn is_rule(line: &str) -> bool {
    line.chars().all(|symbol| is_gap(symbol) || "-+=:_".contains(symbol) || ('─'..='╿').contains(&symbol))
        && DrawnRow::parse(0, line).is_none_or(|row| row.is_long || !row.margin.is_empty())
}

/// Whether the line is a row, or would be but for a slip.
pub fn is_like_row(line: &str) -> bool {
    let start = line.chars().filter(|&symbol| !is_gap(symbol)).take(SIZE + 1);
    let is_boxed = || line.matches(BARS).nth(SIZE).is_some() && DrawnRow::parse(0, line).is_some();
    start.filter(|&symbol| cell(symbol).is_some()).count() >= SIZE - 2
        && board::count_cells(line).0 < TOO_MANY_CELLS
        || line.len() < 1_000 && is_boxed()
}
