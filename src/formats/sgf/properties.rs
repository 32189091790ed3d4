//! What the properties of SGF and GGF mean.

use super::branches::Branches;
use crate::formats::notation::parse_move;
use crate::formats::replay::Replay;
use crate::formats::result::GameResult;
use crate::formats::text::{excerpt, label, narrow, split_while, unescape};
use crate::formats::{Collection, Note, Problem, ReadError, Record, board, date};
use crate::rules::{BySide, Column, Move, Position, Side, Square, Squares};

/// NBoard ends a value at any `]`, so in GGF a name's own are written thus.
pub const GGF_BRACKET: &str = "\\x5d";
/// NBoard refuses GGF's `:s`, and writes a bare zero for an unfinished game, so a comment tells a draw.
pub const AGREED_DRAW: &str = "agreed draw";

/// One game, so far.
#[derive(Default)]
pub struct Properties {
    details: Record,
    /// GGF has no event but the place.
    place: Option<String>,
    is_ggf: bool,
    /// Why this is not our game, which explains any other fault.
    variant: Option<Problem>,
    counters: BySide<Squares>,
    /// The squares that the set-up names, as taken or as empty.
    named: Squares,
    mover: Option<Side>,
    pub branches: Branches,
}

impl Properties {
    pub fn is_ggf(&self) -> bool {
        self.is_ggf
    }

    pub fn add(&mut self, name: &str, value: &str) -> Result<(), Problem> {
        let text = || label(&unescape_label(value));
        let name = match *name.as_bytes() {
            [] => return Err(Problem::unexpected(value)),
            [only] => [only.to_ascii_uppercase(), b' '],
            [first, second] => [first, second].map(|letter| letter.to_ascii_uppercase()),
            _ => return Ok(()),
        };
        match &name {
            b"B " => self.play(Side::Black, value),
            b"W " => self.play(Side::White, value),
            b"BO" | b"AB" | b"AW" | b"AE" if !self.branches.is_on_main_line() => {
                self.branches.current = Some(Replay::new(Err(Problem::LateSetUp.into())));
            }
            _ if !self.branches.is_on_main_line() => {}
            b"PB" => self.details.names.black = text(),
            b"PW" => self.details.names.white = text(),
            b"EV" => self.details.event = text(),
            b"PC" => self.place = text(),
            b"DT" => self.details.date = date::read(&unescape_label(value)),
            b"RE" => self.details.result = GameResult::from_property(value, self.is_ggf),
            b"CO" if value == AGREED_DRAW => self.details.result = GameResult::from_lead(0.0),
            b"GM" => self.check_game(value.trim()),
            b"SZ" => self.check_size(value.trim()),
            b"TY" => self.check_type(value.trim()),
            b"BO" | b"AB" | b"AW" | b"AE" if self.branches.current.is_some() => {
                return Err(Problem::LateSetUp);
            }
            b"BO" => self.set_board(&narrow(value))?,
            b"AB" => self.set_squares(Some(Side::Black), value)?,
            b"AW" => self.set_squares(Some(Side::White), value)?,
            b"AE" => self.set_squares(None, value)?,
            b"PL" => self.mover = Some(player(value).ok_or_else(|| Problem::BadSetUp(excerpt(value)))?),
            _ => {}
        }
        Ok(())
    }

    fn check_game(&mut self, game: &str) {
        if ["othello", "reversi"].iter().any(|name| game.eq_ignore_ascii_case(name)) {
            self.is_ggf = true;
        } else if game != "2" {
            self.variant = Some(Problem::OtherGame(format!("GM[{}]", excerpt(game))));
        }
    }

    fn check_size(&mut self, size: &str) {
        if !matches!(size, "" | "8" | "8:8") {
            self.variant.get_or_insert(Problem::BoardSize(excerpt(size)));
        }
    }

    /// A size among letters, such as `s8r20`. Of the letters only `a` changes the rules.
    fn check_type(&mut self, kind: &str) {
        let (before, rest) = split_while(kind, |symbol| !symbol.is_ascii_digit());
        if !before.ends_with(['r', 'R']) {
            self.check_size(split_while(rest, |symbol| symbol.is_ascii_digit()).0);
        }
        if kind.to_ascii_lowercase().replace("rand", "").contains('a') {
            self.variant.get_or_insert(Problem::Anti);
        }
    }

    fn set_board(&mut self, value: &str) -> Result<(), Problem> {
        let (size, cells) = split_while(value.trim(), |symbol| symbol.is_ascii_digit());
        self.check_size(size);
        let (position, rest) = board::take(cells)?;
        self.counters = BySide::from_fn(|side| position.counters(side));
        (self.named, self.mover) = (!Squares::NONE, Some(position.mover()));
        if rest.is_empty() { Ok(()) } else { Err(Problem::unexpected(rest)) }
    }

    /// One point, or a rectangle such as `dd:ee`.
    fn set_squares(&mut self, side: Option<Side>, value: &str) -> Result<(), Problem> {
        if value.trim().is_empty() {
            return Ok(());
        }
        let (from, to) = value.split_once(':').unwrap_or((value, value));
        let (Some(Move::Place(from)), Some(Move::Place(to))) = (point(from), point(to)) else {
            return Err(Problem::BadSetUp(excerpt(value)));
        };
        let is_inside = |square: &Square| {
            (from.row()..=to.row()).contains(&square.row())
                && (from.column()..=to.column()).contains(&square.column())
        };
        let squares: Squares = Square::all().filter(is_inside).collect();
        self.named = self.named | squares;
        for owner in Side::BOTH {
            let others = self.counters[owner] & !squares;
            self.counters[owner] = if side == Some(owner) { others | squares } else { others };
        }
        Ok(())
    }

    fn has_usual_centre(&self) -> bool {
        (self.named & Squares::CENTRE).is_empty()
    }

    /// A set-up that does not say whose turn it is belongs to whoever moves `first`.
    fn start(&self, first: Side) -> Replay {
        let centre = |side| match self.has_usual_centre() {
            true => Position::default().counters(side),
            false => Squares::NONE,
        };
        let mover = self.mover.unwrap_or(if self.named.is_empty() { Side::Black } else { first });
        let start = Position::new(BySide::from_fn(|side| self.counters[side] | centre(side)), mover);
        Replay::new(Ok(start.unwrap_or_default()))
    }

    fn play(&mut self, side: Side, value: &str) {
        if self.branches.current.is_none() {
            self.branches.current = Some(self.start(side));
        }
        if let Some(replay) = &mut self.branches.current {
            replay.play(Some(side), point(value).ok_or(value));
        }
    }

    /// Adds the game to `games`, as one that cannot be played if the text had a `fault`.
    pub fn push_to(mut self, games: &mut Collection, fault: Option<ReadError>) -> Result<(), ReadError> {
        let replay = self.branches.take_main_line().unwrap_or_else(|| self.start(Side::Black));
        let game = self.variant.take().map(ReadError::from).or(fault).map_or_else(|| replay.finish(), Err);
        if game.is_ok() && self.has_usual_centre() && !self.named.is_empty() {
            games.note(Note::UsualCentre { game: games.len() + 1 });
        }
        if self.is_ggf {
            self.details.event = self.details.event.or(self.place);
        }
        if let Ok(game) = &game {
            let fault;
            (self.details.side_lines, fault) = self.branches.side_lines(game, games.room_for_side_lines());
            if let Some(fault) = fault {
                games.note(Note::SideLineLeftOut { game: games.len() + 1, fault });
            }
        }
        games.push(self.details, game)
    }
}

/// Only so much as a label could keep.
fn unescape_label(value: &str) -> String {
    let value = value.trim_start();
    let value = &value[..value.floor_char_boundary(1 << 12)];
    let parts = value.split("\\\\").map(|part| unescape(&part.replace(GGF_BRACKET, "]")).into_owned());
    parts.collect::<Vec<_>>().join("\\")
}

/// A move in either dialect: `f5` or `fe`, and for a pass `PA`, `tt` or nothing.
fn point(value: &str) -> Option<Move> {
    let value = narrow(value);
    let index = |letter: u8| Column::from_letter(letter.into()).map(Column::index);
    match *value.trim().as_bytes() {
        [] | [b't', b't'] => Some(Move::Pass),
        [column, row] if let (Some(column), Some(row)) = (index(column), index(row)) => {
            Square::from_index(8 * row + column).map(Move::Place)
        }
        _ => parse_move(&value),
    }
}

fn player(value: &str) -> Option<Side> {
    match value.trim() {
        "B" | "b" | "1" => Some(Side::Black),
        "W" | "w" | "2" => Some(Side::White),
        _ => None,
    }
}
