//! The numbered grid of tournaments and books: eight rows of eight, with each move's number on its square.

use super::diagram::{self, BARS, Header};
use super::labels;
use crate::formats::record::numbered_moves;
use crate::formats::replay::Replay;
use crate::formats::text::{excerpt, label, narrow};
use crate::formats::{Note, Problem, ReadError, Record};
use crate::messages::Language;
use crate::rules::{BySide, Move, Position, Side, Square, Squares};

const SIZE: usize = 8;
/// A line with this many squares among its first words is meant as a row. One across the centre may have only six.
const ROW_LIKE: usize = 5;
const LONGEST_ROW: usize = 400;
const LETTERS: &str = "    a  b  c  d  e  f  g  h\n";
/// The counters at the start. Nothing but a grid draws them so.
const MARKS: BySide<&str> = BySide { black: "##", white: "()" };

#[derive(Clone, Copy, PartialEq, Eq)]
enum Cell {
    Empty,
    Number(u8),
    /// A counter that was there at the start, with its colour if the mark tells.
    Counter(Option<Side>),
}

impl Cell {
    fn of(word: &str) -> Option<Cell> {
        let digits = word.trim_matches(['(', ')', '[', ']', '*', '.', ':', '●', '○']);
        let symbols: Vec<char> = word.chars().filter(|&symbol| symbol != '\u{fe0f}').take(3).collect();
        match (digits.parse(), &symbols[..]) {
            (Ok(0), _) | (_, []) => Some(Cell::Empty),
            (Ok(number @ ..100), _) => Some(Cell::Number(number)),
            (_, ['(', ')']) => Some(Cell::Counter(Some(Side::White))),
            (_, ['?'] | ['?', '?']) => Some(Cell::Counter(None)),
            (_, [mark] | [mark, _]) if symbols.last() == Some(mark) => Some(match diagram::cell(*mark)? {
                '-' => Cell::Empty,
                'O' => Cell::Counter(Some(Side::White)),
                _ => Cell::Counter(Some(Side::Black)),
            }),
            _ => None,
        }
    }

    fn number(self) -> Option<u8> {
        if let Cell::Number(number) = self { Some(number) } else { None }
    }
}

/// A line that is a row, or nearly: its label, its squares and the words in its margin.
struct Row {
    line: usize,
    words: Vec<String>,
}

impl Row {
    /// The next row after any rules.
    fn take<'a>(lines: &mut (impl Iterator<Item = (usize, &'a str)> + Clone)) -> Option<Row> {
        let mut ahead = lines.clone();
        for (line, text) in ahead.by_ref().take(3) {
            let text = narrow(Some(text).filter(|text| text.len() <= LONGEST_ROW)?);
            let text = text.trim_start_matches(['>', ' ']);
            let words: Vec<String> = if text.matches(BARS).count() >= SIZE - 1 {
                let inside = text.strip_prefix(BARS).unwrap_or(text);
                inside
                    .strip_suffix(BARS)
                    .unwrap_or(inside)
                    .split(BARS)
                    .map(|word| word.trim().trim_matches('"').into())
                    .collect()
            } else {
                text.replace(BARS, " ")
                    .replace([',', ';'], " ")
                    .split_whitespace()
                    .map(String::from)
                    .collect()
            };
            if words.iter().take(SIZE + 1).filter(|word| Cell::of(word).is_some()).count() >= ROW_LIKE {
                *lines = ahead;
                return Some(Row { line, words });
            } else if !diagram::is_rule(text) {
                break;
            }
        }
        None
    }

    /// Those after the first word, which may be a label.
    fn numbers(&self) -> impl Iterator<Item = u8> {
        self.words.iter().take(SIZE).skip(1).filter_map(|word| Cell::of(word)?.number())
    }

    /// The eight squares, and the margin less the row's `label`. The centre may have been left blank.
    /// `square_at` gives the square of each place along the row.
    fn split(
        &self,
        label: Option<char>,
        is_central: bool,
        square_at: impl Fn(usize) -> Option<Square>,
    ) -> Result<(Vec<Cell>, String), ReadError> {
        let is_label = |word: &str| label.is_some_and(|label| word == label.to_string());
        let mut cells: Vec<Cell> = self.words.iter().take(SIZE).map_while(|word| Cell::of(word)).collect();
        if is_central && cells.len() == SIZE - 1 && is_label(&self.words[SIZE - 2]) {
            cells.pop();
        }
        let margin = self.words[cells.len()..].join(" ");
        let margin = match margin.split_once(' ').unwrap_or((&margin, "")) {
            (first, rest) if is_label(first) => rest.trim(),
            _ => margin.trim(),
        };
        let has_number = |text: &str| text.split(' ').take(2).any(|word| word.contains(char::is_numeric));
        let is_whole = self.words.get(SIZE - 1).is_some_and(|last| Cell::of(last) == Some(Cell::Empty));
        if is_central && cells.len() == SIZE - 2 && !has_number(margin) && !is_whole {
            cells.splice(3..3, [Cell::Empty; 2]);
        }
        if cells.len() == SIZE {
            return Ok((cells, margin.into()));
        }
        let left_out = if is_central && self.words.len() < SIZE { 2 } else { 0 };
        let square = square_at(cells.len() + if cells.len() < 3 { 0 } else { left_out });
        let problem = match self.words.get(cells.len()).zip(square) {
            Some((word, square)) if self.words.len() + left_out >= SIZE => {
                Problem::BadCell(excerpt(word), square)
            }
            _ => Problem::BadRow,
        };
        Err(problem.on_line(self.line))
    }
}

pub struct FoundGrid {
    pub replay: Replay,
    /// The numbered squares in order, as a transcript.
    pub moves: String,
    pub notes: Vec<Note>,
}

/// The grid with which `lines` start, if they do. They are then left after its end.
/// `first_mover` is the side that a line above it says begins.
pub fn take<'a>(
    lines: &mut (impl Iterator<Item = (usize, &'a str)> + Clone),
    first_mover: Option<Side>,
) -> Option<FoundGrid> {
    let mut ahead = lines.clone();
    let header = Header::of(&narrow(ahead.clone().next()?.1));
    if header.is_some() {
        ahead.next();
    }
    let mut rows: Vec<Row> = std::iter::from_fn(|| Row::take(&mut ahead)).take(SIZE).collect();
    // A spreadsheet may have empty rows above the grid.
    while rows.first()?.words.concat().is_empty()
        && let mut further = ahead.clone()
        && let Some(next) = Row::take(&mut further).filter(|next| next.numbers().next().is_some())
    {
        rows.remove(0);
        rows.push(next);
        ahead = further;
    }
    // And an empty column to its left.
    let is_indented =
        |row: &Row| row.words.iter().map(String::is_empty).take(SIZE + 1).eq((0..=SIZE).map(|at| at == 0));
    if rows.iter().all(is_indented) {
        rows.iter_mut().for_each(|row| drop(row.words.remove(0)));
    }
    let labels = take_labels(&mut rows);
    let mut numbers: Vec<u8> = rows.iter().flat_map(Row::numbers).collect();
    numbers.sort_unstable();
    numbers.dedup();
    let has_marks =
        rows.iter().flat_map(|row| &row.words).any(|word| word == MARKS.white || word == MARKS.black);
    let is_sure = numbers.len() >= 3 || has_marks;
    if rows.len() < SIZE - 2 || !is_sure && numbers.is_empty() && first_mover.is_none() {
        return None;
    }
    let mut notes = Vec::new();
    let is_mirrored = header.is_some_and(|header| header.is_reversed());
    let grid = Grid::of(&rows, labels, is_mirrored, &mut notes);
    let moves = grid.iter().flat_map(Grid::numbered).map(|(_, square)| square.to_string()).collect();
    let replay = grid.and_then(|grid| grid.replay(first_mover, &mut notes));
    let replay = replay.unwrap_or_else(|fault| Replay::new(Err(fault)));
    // With so few numbers, it may as well be a diagram whose counters are digits.
    if !is_sure && replay.position().is_none() {
        return None;
    }
    *lines = ahead;
    Some(FoundGrid { replay, moves, notes })
}

/// Takes the first word from each row, if together they count the rows.
fn take_labels(rows: &mut [Row]) -> Option<&'static str> {
    let fits = |labels: &&str| {
        let is_label = |(row, label): &(&Row, char)| {
            row.words[0].trim_end_matches(['.', ':']).eq_ignore_ascii_case(&label.to_string())
        };
        let is_counted = |row: &&Row| row.words[0].len() == 1 && labels.contains(&row.words[0]);
        rows.iter().zip(labels.chars()).filter(is_label).count() == rows.len()
            || rows.len() < SIZE && rows.iter().filter(is_counted).count() == rows.len()
    };
    let labels = ["12345678", "01234567", "87654321", "abcdefgh"].into_iter().find(fits)?;
    rows.iter_mut().for_each(|row| drop(row.words.remove(0)));
    Some(labels)
}

struct Grid {
    line: usize,
    cells: [Cell; SIZE * SIZE],
}

impl Grid {
    fn of(
        rows: &[Row],
        labels: Option<&str>,
        is_mirrored: bool,
        notes: &mut Vec<Note>,
    ) -> Result<Grid, ReadError> {
        let mut grid = Grid { line: rows[0].line, cells: [Cell::Empty; SIZE * SIZE] };
        if rows.len() < SIZE {
            return Err(Problem::CellCount(SIZE * rows.len()).on_line(grid.line));
        }
        for (index, row) in rows.iter().enumerate() {
            let label = labels.and_then(|labels| labels.chars().nth(index));
            let place = |along| {
                let along = if is_mirrored { (SIZE - 1).checked_sub(along)? } else { along };
                let place = match labels {
                    Some("87654321") => SIZE * (SIZE - 1 - index) + along,
                    Some("abcdefgh") => SIZE * along + index,
                    _ => SIZE * index + along,
                };
                Square::from_index(place as u8).filter(|_| along < SIZE)
            };
            let (cells, margin) = row.split(label, matches!(index, 3 | 4), place)?;
            if margin.parse::<u8>().is_ok_and(|number| usize::from(number) != index + 1) {
                return Err(Problem::BadRow.on_line(row.line));
            } else if margin.chars().nth(1).is_some() {
                notes.push(Note::Skipped { line: row.line, text: excerpt(&margin) });
            }
            for (square, cell) in (0..SIZE).filter_map(place).zip(cells) {
                grid.cells[usize::from(square.index())] = cell;
            }
        }
        Ok(grid)
    }

    fn squares(&self, is_wanted: impl Fn(Cell) -> bool) -> Squares {
        Square::all().zip(self.cells).filter(|&(_, cell)| is_wanted(cell)).map(|(square, _)| square).collect()
    }

    /// Each number with its square, in order.
    fn numbered(&self) -> Vec<(u8, Square)> {
        let numbers =
            Square::all().zip(self.cells).filter_map(|(square, cell)| Some((cell.number()?, square)));
        let mut numbered: Vec<_> = numbers.collect();
        numbered.sort_unstable();
        numbered
    }

    /// The positions that the game may start from, the likeliest first. Marks in the centre alone are often
    /// left out or drawn in the wrong colours, so unless the first mover is stated the usual start is tried.
    fn starts(&self, first_mover: Option<Side>) -> Result<Vec<Position>, ReadError> {
        let usual = Position::default();
        let marked = BySide::from_fn(|side| self.squares(|cell| cell == Cell::Counter(Some(side))));
        let (known, unknown) =
            (marked.black | marked.white, self.squares(|cell| cell == Cell::Counter(None)));
        if let Some(square) = (unknown & !Squares::CENTRE).iter().next() {
            return Err(Problem::BadSetUp(format!("? ({square})")).on_line(self.line));
        }
        let is_centre_played = !(self.squares(|cell| cell.number().is_some()) & Squares::CENTRE).is_empty();
        // Counters that lie across the centre's edge are the usual four, in a grid that has slipped.
        let is_astray = !(known & !Squares::CENTRE).is_empty()
            && known & Squares::CENTRE != Squares::CENTRE
            && (is_centre_played || !(known & Squares::CENTRE).is_empty());
        if is_astray && first_mover.is_none() {
            let squares: Vec<String> = known.iter().map(|square| square.to_string()).collect();
            return Err(Problem::BadSetUp(excerpt(&squares.join(" "))).on_line(self.line));
        }
        let is_centre_drawn =
            known & Squares::CENTRE == Squares::CENTRE || first_mover.is_some() && unknown.is_empty();
        let counters = match is_centre_played || is_centre_drawn {
            true => marked,
            false => BySide::from_fn(|side| marked[side] & !Squares::CENTRE | usual.counters(side)),
        };
        let by_count =
            if (counters.black | counters.white).len() % 2 == 0 { Side::Black } else { Side::White };
        let as_drawn = |mover| Position::new(counters, mover);
        let starts = match first_mover {
            Some(mover) => vec![as_drawn(mover)],
            None if counters.black | counters.white == Squares::CENTRE => {
                vec![as_drawn(Side::Black), Some(usual)]
            }
            None if known.is_empty() => vec![as_drawn(Side::Black)],
            None => vec![as_drawn(by_count), as_drawn(by_count.opponent())],
        };
        Ok(starts.into_iter().flatten().collect())
    }

    fn replay(&self, first_mover: Option<Side>, notes: &mut Vec<Note>) -> Result<Replay, ReadError> {
        let numbered = self.numbered();
        if let Some(pair) = numbered.windows(2).find(|pair| pair[0].0 == pair[1].0) {
            return Err(Problem::RepeatedNumber(pair[0].0, pair[0].1, pair[1].1).into());
        }
        let in_order =
            numbered.iter().zip(1..).take_while(|&(&(number, _), expected)| number == expected).count();
        let (before, after) = numbered.split_at(in_order);
        let starts = self.starts(first_mover)?;
        let replays: Vec<Replay> =
            starts.iter().map(|&start| played(Replay::new(Ok(start)), before)).collect();
        if let [one, other] = &starts[..]
            && one.mover() != other.mover()
            && replays.iter().all(|replay| replay.position().is_some())
        {
            notes.push(Note::FirstMover { line: self.line, side: one.mover() });
        }
        let replay = replays.into_iter().rev().max_by_key(Replay::accepted).ok_or(Problem::NoGame)?;
        let Some(&(next, square)) = after.first().filter(|_| replay.position().is_some()) else {
            return Ok(replay);
        };
        // The missing move is on a blank square, or under a number that was miscopied.
        let number = in_order as u8 + 1;
        let suits = |&candidate: &Square| {
            let rest: Vec<_> = after.iter().copied().filter(|&(_, square)| square != candidate).collect();
            let is_next = rest.first().is_none_or(|&(next, _)| next == number + 1);
            is_next && played(played(replay.clone(), &[(number, candidate)]), &rest).position().is_some()
        };
        Err(match Square::all().filter(suits).collect::<Vec<_>>()[..] {
            [only] => Problem::MissingNumber(number, only).into(),
            _ => Problem::MissingBefore { number, next, square }.into(),
        })
    }
}

fn played(mut replay: Replay, moves: &[(u8, Square)]) -> Replay {
    moves.iter().all(|&(_, square)| replay.play(None, Ok(Move::Place(square))));
    replay
}

/// The names, date and result on labelled lines, and then the grid.
pub fn write(record: &Record) -> String {
    let (start, end) = (record.game.start(), record.game.position());
    let counts = || end.is_over().then(|| format!("{}-{}", end.count(Side::Black), end.count(Side::White)));
    let result = record.result.map(|result| result.sentence(Language::English)).or_else(counts);
    let first_mover = (*start != Position::default()).then(|| format!("{:?}", start.mover()));
    let (black, white) = (&record.names.black, &record.names.white);
    let keys = ["Black", "White", "Event", "Date", "Result", "First move"];
    let values = [black, white, &record.event, &record.date, &result, &first_mover];
    let lines =
        keys.iter().zip(values).filter_map(|(key, value)| Some(labels::write(key, &label(value.as_ref()?)?)));
    let mut cells: Vec<String> =
        Square::all().map(|square| start.at(square).map_or("", |side| MARKS[side]).into()).collect();
    for played in numbered_moves(&record.game) {
        cells[usize::from(played.square.index())] = played.number.to_string();
    }
    let rows = cells.chunks(SIZE).zip(1..).map(|(row, number)| {
        format!("{number} |{}\n", row.iter().map(|cell| format!("{cell:>2}|")).collect::<String>())
    });
    lines.chain([LETTERS.into()]).chain(rows).collect()
}
