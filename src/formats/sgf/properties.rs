//! What the properties of SGF and GGF mean.

use std::borrow::Cow;

use crate::formats::field::Field;
use crate::formats::heading::Heading;
use crate::formats::notation::parse_move;
use crate::formats::replay::Replay;
use crate::formats::result::Cause;
use crate::formats::text::{excerpt, narrow, split_while, unescape};
use crate::formats::variations::Variations;
use crate::formats::{Collection, Note, Problem, ReadError, board};
use crate::rules::{BySide, Column, Move, Position, Side, Square, Squares};

/// NBoard ends a value at any `]`, so in GGF a name's own are written thus.
pub const GGF_BRACKET: &str = "\\x5d";
/// A bare zero is NBoard's result for an unfinished game, so in GGF a comment tells a draw.
pub const AGREED_DRAW: &str = "agreed draw";
/// The properties, besides moves and set-ups, that may hold a square.
const MARKS: [&str; 10] = ["CR", "DD", "L", "M", "MA", "N", "SL", "SQ", "TR", "VW"];

/// The file's own bookkeeping, and the clocks, ratings, rounds, komi and values that no format keeps.
const NEVER_KEPT: [&str; 23] = [
    "AP", "CA", "FF", "ST", "MN", "TM", "OT", "BL", "WL", "OB", "OW", "TI", "TB", "TW", "BR", "WR", "RB",
    "RW", "RO", "KB", "KW", "V", "PE",
];

/// One game, so far.
#[derive(Default)]
pub struct Properties {
    heading: Heading,
    /// The comments of this node, which may come before its move.
    comment: String,
    is_ggf: bool,
    has_komi: bool,
    /// In GGF that is a draw only if a komi makes it one, since NBoard writes it for no result.
    has_zero_result: bool,
    /// Why this is not our game, which explains any other fault.
    variant: Option<Problem>,
    counters: BySide<Squares>,
    /// The squares that the set-up names, as taken or as empty.
    named: Squares,
    mover: Option<Side>,
    variations: Variations,
}

impl Properties {
    pub fn is_ggf(&self) -> bool {
        self.is_ggf
    }

    /// Returns `false` if the property was passed over though it may be a mistyped move.
    pub fn add(&mut self, name: &str, value: &str) -> Result<bool, Problem> {
        let mut set = |field| self.heading.set(field, &unescape_label(value));
        let name = short_name(name);
        match &*name {
            "" => return Err(Problem::unexpected(value)),
            "B" | "BLACK" => self.play(Side::Black, value),
            "W" | "WHITE" => self.play(Side::White, value),
            "CO" if [AGREED_DRAW, Cause::Forfeit.word(), Cause::Agreement.word()].contains(&value) => {
                set(Field::Termination)
            }
            "C" | "CO" | "GC" if self.is_ggf => self.variations.comment(&unescape(value)),
            "C" | "CO" => self.comment.extend([" ", &unescape(value)]),
            "GC" => self.heading.set(Field::Comment, &unescape(value)),
            "BO" | "AB" | "AW" | "AE" if !self.variations.is_on_main_line() => {
                *self.variations.current() = Some(Replay::new(Err(Problem::LateSetUp.into())));
            }
            _ if !self.variations.is_on_main_line() => {}
            "PB" => set(Field::Name(Side::Black)),
            "PW" => set(Field::Name(Side::White)),
            "EV" => set(Field::Event),
            "PC" => set(Field::Occasion),
            "DT" => set(Field::Date),
            "RE" if self.is_ggf && value.trim().parse() == Ok(0.0) => self.has_zero_result = true,
            "KM" => self.has_komi = value.trim().parse().is_ok_and(|komi: f32| komi != 0.0),
            "RU" => set(Field::Rules),
            "RE" if value.split(':').next().is_some_and(|lead| lead.trim().parse::<f32>().is_ok()) => {
                set(Field::Lead)
            }
            "RE" => set(Field::Result),
            "GM" => self.check_game(value.trim()),
            "SZ" => self.check_size(value.trim()),
            "TY" => self.check_type(value.trim()),
            "BO" | "AB" | "AW" | "AE" if self.variations.current().is_some() => {
                return Err(Problem::LateSetUp);
            }
            "BO" => self.set_board(&narrow(value))?,
            "AB" => self.set_squares(Some(Side::Black), value)?,
            "AW" => self.set_squares(Some(Side::White), value)?,
            "AE" => self.set_squares(None, value)?,
            "PL" => self.mover = Some(player(value).ok_or_else(|| Problem::BadSetUp(excerpt(value)))?),
            _ if NEVER_KEPT.contains(&&*name) || value.trim().is_empty() => {}
            _ if self.variations.current().is_some()
                && !MARKS.contains(&&*name)
                && matches!(point(value), Some(Move::Place(_))) =>
            {
                return Ok(false);
            }
            _ => self.heading.pass_over_key(&name),
        }
        Ok(true)
    }

    /// Ends a node at `mark`, which is a semicolon or a bracket.
    pub fn end_node(&mut self, mark: char) {
        self.variations.comment(&std::mem::take(&mut self.comment));
        match mark {
            '(' => self.variations.open(),
            ')' => self.variations.close(),
            _ => {}
        }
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
        if self.variations.current().is_none() {
            let start = self.start(side);
            *self.variations.current() = Some(start);
        }
        if let Some(replay) = self.variations.current() {
            replay.play(Some(side), point(value).ok_or(value));
        }
    }

    /// Adds the game to `games`, as one that cannot be played if the text had a `fault`.
    pub fn push_to(mut self, games: &mut Collection, fault: Option<ReadError>) -> Result<(), ReadError> {
        let replay = self.variations.take_main_line().unwrap_or_else(|| self.start(Side::Black));
        let game = self.variant.take().map(ReadError::from).or(fault).map_or_else(|| replay.finish(), Err);
        if game.is_ok() && self.has_usual_centre() && !self.named.is_empty() {
            games.note(Note::UsualCentre { game: games.len() + 1 });
        }
        if self.is_ggf
            && let Some(place) = self.heading.get(Field::Occasion).map(String::from)
        {
            // GGF has no event but the place.
            self.heading.set(Field::Event, &place);
        }
        if self.has_komi && self.has_zero_result && game.as_ref().is_ok_and(|game| game.position().is_over())
        {
            self.heading.set(Field::Lead, "0");
        }
        let record = game.map(|game| self.variations.around(game, games));
        self.heading.add_record(record, games)
    }
}

/// In older SGF only the capitals of a name count, so that `AddBlack` is `AB`.
fn short_name(name: &str) -> Cow<'_, str> {
    match name.contains(|letter: char| letter.is_ascii_lowercase()) {
        false => name.into(),
        true if name.len() <= 2 || !name.starts_with(|letter: char| letter.is_ascii_uppercase()) => {
            name.to_ascii_uppercase().into()
        }
        true => name.replace(|letter: char| letter.is_ascii_lowercase(), "").into(),
    }
}

/// Unescapes as much of `value` as a name could keep.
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
