//! Plain text: transcripts, boards, numbered grids and OBF.
//!
//! Nothing marks the end of a game. One game may run over many lines, and a file may have a game on each,
//! so a line goes where its moves are legal.

mod blanks;
mod boards;
mod csv;
mod diagram;
pub mod grid;
mod labels;
pub mod runs;

use std::borrow::Cow;

use percent_encoding::percent_decode_str;

use crate::formats::field::Field;
use crate::formats::heading::Heading;
use crate::formats::notation::{WrittenMove, is_all_moves, moves_in, remarks_in, stated_mover, take_side};
use crate::formats::replay::{Replay, push_square};
use crate::formats::text::{excerpt, is_blank, lines, narrow};
use crate::formats::{Collection, Note, ReadError, board, pgn};
use crate::rules::{Game, Move, Opening, Position, Side, Squares};
use boards::FoundBoard;
use grid::FoundGrid;
use labels::Label;
use runs::Above;

/// A game that is set out in a column has at most this many moves on a line.
const PAIR: usize = 2;
/// A title may name an opening by its moves, but not by this many.
const LONG_RUN: usize = 12;
/// So many lines above or below a diagram may be its notes.
const NOTES_WITHIN: usize = 6;

/// Reads a file that is all plain text, which may be a table.
pub fn read(text: &str, games: &mut Collection) -> Result<(), ReadError> {
    match csv::Table::find(text) {
        Some(table) => table.read(games),
        None => read_lines(lines(&blanks::marked(text)), games),
    }
}

pub fn read_lines<'a>(
    mut lines: impl Iterator<Item = (usize, &'a str)> + Clone,
    games: &mut Collection,
) -> Result<(), ReadError> {
    let mut reader = Reader {
        games,
        open: None,
        next_labels: Vec::new(),
        last_was_one_line: false,
        is_after_title: false,
        announced: None,
    };
    let mut notes_until = 0;
    loop {
        let before = lines.clone();
        let Some((number, line)) = lines.next() else { return reader.finish() };
        let line = narrow(line);
        let line = if line.contains("%2") {
            percent_decode_str(&line).decode_utf8_lossy()
        } else {
            Cow::from(&*line)
        };
        // Most lines of most files are just moves, and need no second look.
        if !line.starts_with('-') && runs::is_packed(&line) && is_all_moves(&line) {
            reader.line(number, &line)?;
        } else if let mut from_here = before.clone()
            && let labels = labels::take(&mut from_here, reader.above() == Above::Column)
            && !labels.is_empty()
        {
            lines = from_here;
            reader.labels(labels, lines.clone().next().map(|(next, _)| next))?;
        } else if let mut from_here = before.clone()
            && let Some(grid) = grid::take(&mut from_here, reader.first_mover())
        {
            lines = from_here;
            reader.grid(number, grid)?;
        } else if let mut from_here = before.clone()
            && let Some((replay, remark)) = runs::take_log(&mut from_here)
        {
            lines = from_here;
            reader.skip(number, &remark);
            reader.begin(number, replay)?;
        } else if let mut from_here = before
            && let Some(board) = boards::take(&mut from_here, reader.announced.map(|(_, side)| side))
        {
            lines = from_here;
            notes_until =
                lines.clone().next().filter(|_| board.is_drawn).map_or(0, |(next, _)| next + NOTES_WITHIN);
            reader.board(number, board)?;
        } else if runs::most_squares(&line) > 0
            && runs::is_remark(&line)
            && (number < notes_until || is_above_diagram(lines.clone()))
        {
            reader.remark(number, &line);
        } else {
            reader.line(number, &line)?;
        }
    }
}

fn is_above_diagram<'a>(mut lines: impl Iterator<Item = (usize, &'a str)> + Clone) -> bool {
    (0..NOTES_WITHIN).any(|_| {
        let is_here = diagram::take(&mut lines.clone()).is_some();
        lines.next();
        is_here
    })
}

/// Whether text that lies between the games of another format is more than titles and remarks.
pub fn holds_game(text: &str) -> bool {
    let bare_moves =
        lines(text).filter(|(_, line)| is_all_moves(line)).map(|(_, line)| runs::most_squares(line));
    let mut from_here = lines(text);
    bare_moves.sum::<usize>() > 1
        || lines(text).any(|(_, line)| runs::most_squares(line) >= LONG_RUN)
        || std::iter::from_fn(|| {
            let is_board = grid::take(&mut from_here.clone(), None).is_some()
                || boards::take(&mut from_here.clone(), None).is_some();
            from_here.next().map(|_| is_board)
        })
        .any(|is_board| is_board)
}

/// The move, if `text` is one square and no more, as a friend would send a reply.
pub fn lone_move(text: &str) -> Option<WrittenMove> {
    let text = narrow(Some(text.trim_matches(is_blank)).filter(|text| text.len() < 100)?);
    let mut moves = moves_in(&text);
    moves.next()?.ok().filter(|written| written.played != Move::Pass && moves.next().is_none())
}

/// The game that the next line may add to.
struct OpenGame {
    replay: Replay,
    labels: Vec<Label>,
    /// The moves of its first line, or of its grid. A grid and the same moves beside it are one game.
    written: String,
    is_grid: bool,
    first_line: usize,
    last_line: usize,
    /// Whether its last line had no more than a pair of moves.
    is_column: bool,
}

struct Reader<'a> {
    games: &'a mut Collection,
    open: Option<OpenGame>,
    /// The labelled lines that head the next game.
    next_labels: Vec<Label>,
    last_was_one_line: bool,
    is_after_title: bool,
    /// The title since the last game that has said who is to move, by its line.
    announced: Option<(usize, Side)>,
}

impl Reader<'_> {
    fn close(&mut self) -> Result<(), ReadError> {
        let Some(open) = self.open.take() else { return Ok(()) };
        self.last_was_one_line = open.first_line == open.last_line;
        let mut heading = Heading::default();
        open.labels.iter().for_each(|label| heading.set(label.field, &label.value));
        heading.add(open.replay.finish(), self.games)
    }

    fn finish(mut self) -> Result<(), ReadError> {
        self.close()?;
        for label in std::mem::take(&mut self.next_labels) {
            self.skip_label(label);
        }
        Ok(())
    }

    /// Gives labelled lines to the game above them, unless it has such lines already, or a blank line sets
    /// them apart from it and joins them to what is on `next_line`.
    fn labels(&mut self, mut labels: Vec<Label>, next_line: Option<usize>) -> Result<(), ReadError> {
        // One game's result may run straight on to the next game's names.
        if let Some(at @ 1..) = labels.iter().position(|label| !label.field.is_afterword()) {
            let rest = labels.split_off(at);
            self.labels(labels, Some(rest[0].line))?;
            labels = rest;
        }
        let (first, last) = (&labels[0], &labels[labels.len() - 1]);
        let is_for_open = |open: &OpenGame| {
            let is_headed = open.labels.first().is_some_and(|label| label.line < open.first_line);
            let leads = first.line > open.last_line + 1 && next_line == Some(last.line + 1);
            let is_new = |label: &Label| open.labels.iter().all(|own| own.field != label.field);
            let is_afterword = labels.iter().all(|label| label.field.is_afterword());
            labels.iter().all(is_new) && (next_line.is_none() || !leads && (is_afterword || !is_headed))
        };
        let is_for_open = self.next_labels.is_empty() && self.open.as_ref().is_some_and(is_for_open);
        for label in labels {
            let own = match &mut self.open {
                Some(open) if is_for_open => &mut open.labels,
                _ => &mut self.next_labels,
            };
            if label.field == Field::Occasion || own.iter().any(|earlier| earlier.field == label.field) {
                self.skip_label(label);
            } else {
                own.push(label);
            }
        }
        self.is_after_title = true;
        if is_for_open || self.above() == Above::Column { Ok(()) } else { self.close() }
    }

    fn first_mover(&self) -> Option<Side> {
        let label = self.next_labels.iter().find(|label| label.field == Field::FirstMover)?;
        take_side(&label.value).map(|(side, _)| side)
    }

    fn grid(&mut self, line: usize, grid: FoundGrid) -> Result<(), ReadError> {
        if let Some(same) = self.open.take_if(|open| !open.is_grid && is_same(&open.written, &grid.moves)) {
            self.next_labels = same.labels;
        }
        self.begin(line, grid.replay)?;
        grid.notes.into_iter().for_each(|note| self.games.note(note));
        if let Some(open) = &mut self.open {
            (open.written, open.is_grid, open.last_line) = (grid.moves, true, line + 8);
        }
        Ok(())
    }

    fn begin(&mut self, line: usize, replay: Replay) -> Result<(), ReadError> {
        self.close()?;
        let (labels, written) = (std::mem::take(&mut self.next_labels), String::new());
        self.open = Some(OpenGame {
            replay,
            labels,
            written,
            is_grid: false,
            first_line: line,
            last_line: line,
            is_column: false,
        });
        self.announced = None;
        Ok(())
    }

    fn board(&mut self, line: usize, board: FoundBoard) -> Result<(), ReadError> {
        if let Some((title, side)) = self.announced
            && board.start.as_ref().is_ok_and(|start| start.mover() == side)
        {
            self.games.withdraw_skip(title);
        }
        board.notes.into_iter().for_each(|note| self.games.note(note));
        let mut replay = Replay::new(board.start);
        // After an OBF position come the values of its moves, which are not moves played, and a comment.
        let rest = board.rest.split(['%', '#']).next().unwrap_or_default();
        if !rest.contains(':') && stated_mover(&format!("X{rest}")).is_none() {
            let moves = runs::games_in(rest, Above::Column);
            let (start, end) =
                moves.first().zip(moves.last()).map_or((0, 0), |(first, last)| (first.start, last.end));
            replay.play_all(&rest[start..end]);
            self.skip(line, &rest[..start]);
            self.skip(line, &rest[end..]);
        }
        self.begin(line, replay)
    }

    /// Says whether there was anything to skip, besides marks.
    fn skip(&mut self, line: usize, text: &str) -> bool {
        let has_words = text.contains(char::is_alphanumeric);
        if has_words {
            self.games.note(Note::Skipped { line, text: excerpt(text) });
        }
        has_words
    }

    fn skip_label(&mut self, label: Label) {
        if label.value.contains(char::is_alphanumeric) {
            self.games.note(Note::Skipped { line: label.line, text: label.excerpt });
        }
    }

    fn remark(&mut self, line: usize, text: &str) {
        self.skip(line, text);
        self.listen_for_mover(line, text);
    }

    fn listen_for_mover(&mut self, line: usize, text: &str) {
        self.announced = stated_mover(text).map(|side| (line, side)).or(self.announced);
    }

    fn above(&self) -> Above {
        match &self.open {
            None => Above::Nothing,
            Some(open) if open.is_column && open.replay.position().is_some_and(|now| !now.is_over()) => {
                Above::Column
            }
            Some(_) => Above::Game,
        }
    }

    fn line(&mut self, line: usize, whole: &str) -> Result<(), ReadError> {
        if diagram::is_header(whole) {
            return Ok(());
        }
        let is_rule = whole.contains("---") && !whole.contains(char::is_alphanumeric);
        let mut places = match without_remark(whole) {
            _ if is_rule || whole.starts_with(['#', '%']) => Vec::new(),
            text => runs::games_in(text, self.above()),
        };
        places.retain(|place| moves_in(&whole[place.clone()]).next().is_some());
        let mut end = 0;
        let mut has_words = false;
        for place in places.iter().chain([&(whole.len()..whole.len())]) {
            has_words |= self.skip(line, &whole[end..place.start]);
            end = place.end;
        }
        for place in &places {
            let moves = &whole[place.clone()];
            for remark in remarks_in(moves) {
                self.skip(line, remark);
            }
            self.moves(line, moves, places.len() > 1 || has_words && runs::is_packed(moves))?;
            if let Some(open) = &mut self.open {
                open.is_column = moves_in(moves).nth(PAIR).is_none() && !runs::is_packed(moves);
            }
        }
        self.is_after_title = places.is_empty() && (self.is_after_title || has_words || is_rule);
        if places.is_empty() {
            self.listen_for_mover(line, whole);
        } else {
            self.announced = None;
        }
        Ok(())
    }

    /// Moves that have a name or a score of their own are likelier to be a game of their own.
    fn moves(&mut self, line: usize, text: &str, is_labelled: bool) -> Result<(), ReadError> {
        let opening = if fills_centre(text) { Opening::Free } else { Opening::Standard };
        let mut alone = Replay::new(Ok(Position::start(opening)));
        let legal_alone = alone.play_all(text);
        if let Some(open) = &mut self.open {
            if open.is_grid && is_same(text, &open.written) {
                return Ok(());
            }
            let mut joined = open.replay.clone();
            let legal_joined = joined.play_all(text);
            let is_over = open.replay.position().is_some_and(Position::is_over);
            let is_one_line = open.first_line == open.last_line;
            let is_set_apart = line > open.last_line + 1 || text.starts_with("1.");
            let is_list = is_one_line && self.last_was_one_line;
            let is_next_pair = !is_over && is_numbered_after_one(text) && moves_in(text).count() <= PAIR;
            let starts_game = if is_next_pair {
                false
            } else if is_labelled {
                legal_alone >= legal_joined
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
            if is_either || is_short && !is_over && !is_list && !is_labelled {
                self.games.note(Note::Split { line });
            }
        }
        if opening == Opening::Free {
            self.games.note(Note::FreeOpening { line });
        }
        self.begin(line, alone)?;
        self.open.iter_mut().for_each(|open| open.written = text.into());
        Ok(())
    }
}

/// Whether two transcripts have the same squares in the same order, and are too long for that to be chance.
fn is_same(one: &str, other: &str) -> bool {
    let squares =
        |text| moves_in(text).flatten().map(|written| written.played).filter(|&played| played != Move::Pass);
    squares(one).count() > PAIR && squares(one).eq(squares(other))
}

fn is_numbered_after_one(line: &str) -> bool {
    line.split_once('.').and_then(|(number, _)| number.parse::<u8>().ok()).is_some_and(|number| number > 1)
}

fn fills_centre(text: &str) -> bool {
    let squares = moves_in(text).take(4).map_while(|written| written.ok()?.played.square());
    squares.collect::<Squares>() == Squares::CENTRE
}

/// A line of moves without the comment, the remark in brackets or the score that ends it.
fn without_remark(line: &str) -> &str {
    let bracket = || line.strip_suffix(')')?.find('(');
    let score = || Some(line.rfind(' ').map_or(0, |gap| gap + 1)).filter(|&at| pgn::is_result(&line[at..]));
    let remark = line.find('#').or_else(bracket).or_else(score);
    let is_remark = |&at: &usize| {
        is_all_moves(&line[..at])
            && (runs::most_squares(&line[..at]) > 0 || runs::most_squares(&line[at..]) == 0)
    };
    remark.filter(is_remark).map_or(line, |at| &line[..at])
}

/// The moves without the missed turns, after the board if the game starts elsewhere or has no moves.
pub fn write(game: &Game) -> String {
    let mut text = String::with_capacity(2 * game.moves().len() + 1);
    if *game.start() != Position::default() || game.moves().is_empty() {
        text += &board::write(game.start());
        text += if game.moves().is_empty() { ";" } else { "; " };
    }
    game.moves()
        .iter()
        .filter_map(|played| played.square())
        .for_each(|square| push_square(&mut text, square));
    // No later move shows that this turn has been missed already.
    if game.moves().last() == Some(&Move::Pass) {
        text += "pa";
    }
    text
}
