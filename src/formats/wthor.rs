//! WTHOR, the tournament base of the Fédération Française d'Othello.

use std::collections::BTreeSet;

use super::field::Field;
use super::heading::Heading;
use super::replay::{Replay, tournament_counts};
use super::{Collection, MAX_GAMES, Note, Problem, ReadError};
use crate::rules::{Move, Position, Side, Square};

const HEADER_BYTES: usize = 16;
const GAME_BYTES: usize = 68;
const PLAYER_BYTES: usize = 20;
const TOURNAMENT_BYTES: usize = 26;

/// The bytes of the two files that give a WTHOR game its names. Either may be empty.
#[derive(Clone, Debug, Default)]
pub struct WthorNames {
    pub players: Vec<u8>,
    pub tournaments: Vec<u8>,
}

impl WthorNames {
    /// What each file may be called, in any letter case, the usual name first.
    pub const PLAYERS: [&str; 2] = ["WTHOR.JOU", "WTH.JOU"];
    pub const TOURNAMENTS: [&str; 2] = ["WTHOR.TRN", "WTH.TRN"];
}

struct Header {
    has_date: bool,
    games: usize,
    names: u16,
    year: u16,
    board_size: u8,
    is_puzzles: bool,
}

impl Header {
    fn split(bytes: &[u8]) -> Option<(Header, &[u8])> {
        let (header, body) = bytes.split_first_chunk::<HEADER_BYTES>()?;
        let header = Header {
            has_date: matches!(header, [19..=21, ..=99, ..=12, ..=31, ..]),
            games: u32::from_le_bytes([header[4], header[5], header[6], header[7]]) as usize,
            names: word(header, 8),
            year: word(header, 10),
            board_size: header[12],
            is_puzzles: header[13] == 1,
        };
        Some((header, body))
    }
}

fn word(bytes: &[u8], at: usize) -> u16 {
    u16::from_le_bytes([bytes[at], bytes[at + 1]])
}

/// Whether the bytes start with the date of a WTHOR header, or at least are as long as it says.
pub fn is_wthor(bytes: &[u8]) -> bool {
    Header::split(bytes).is_some_and(|(header, body)| {
        header.has_date || header.games > 0 && header.games.checked_mul(GAME_BYTES) == Some(body.len())
    })
}

/// How many games there are in a file of `length` bytes that starts with `head`.
pub fn count(head: &[u8], length: usize) -> usize {
    Header::split(head).map_or(0, |(header, _)| header.games.min((length - HEADER_BYTES) / GAME_BYTES))
}

/// Reads a file, or several that were joined. A bad header after the first spoils only what follows it.
pub fn read(bytes: &[u8], names: &WthorNames, games: &mut Collection) -> Result<(), ReadError> {
    if names.players.is_empty() {
        games.note(Note::NoWthorNames);
    }
    let mut rest = read_year(bytes, names, games)?;
    while is_wthor(rest) {
        match read_year(rest, names, games) {
            Ok(next) => rest = next,
            Err(fault) if fault == Problem::TooManyGames.into() => return Err(fault),
            Err(fault) => return games.push_fault(fault),
        }
    }
    let is_padding = rest.iter().all(|byte| byte.is_ascii_whitespace() || matches!(byte, 0 | 0x1a));
    if !is_padding {
        games.push_fault(Problem::WthorSpareBytes(rest.len()))?;
    } else if !rest.is_empty() {
        games.note(Note::SpareBytes(rest.len()));
    }
    Ok(())
}

/// Reads the games that one header announces, and returns what follows them.
fn read_year<'a>(bytes: &'a [u8], names: &WthorNames, games: &mut Collection) -> Result<&'a [u8], ReadError> {
    let (header, body) = Header::split(bytes).ok_or(Problem::CutShort)?;
    match header {
        Header { games: 0, names: 1.., .. } => return Err(Problem::WthorNames.into()),
        Header { is_puzzles: true, .. } => return Err(Problem::WthorPuzzles.into()),
        Header { board_size: 0 | 8, .. } => {}
        Header { board_size, .. } => return Err(Problem::BoardSize(board_size.to_string()).into()),
    }
    let found = header.games.min(body.len() / GAME_BYTES);
    if games.len() + found > MAX_GAMES {
        return Err(Problem::TooManyGames.into());
    }
    let records = body.as_chunks::<GAME_BYTES>().0.iter().take(header.games);
    let year = header.year.to_string();
    let mut lacking = BTreeSet::new();
    for record in records {
        let mut heading = Heading::default();
        let mut look_up = |field, file: &[u8], width, at| match name(file, width, word(record, at)) {
            Some(name) => heading.set(field, &name),
            None if field == Field::Event => drop(lacking.insert(WthorNames::TOURNAMENTS[0])),
            None => drop(lacking.insert(WthorNames::PLAYERS[0])),
        };
        look_up(Field::Event, &names.tournaments, TOURNAMENT_BYTES, 0);
        look_up(Field::Name(Side::Black), &names.players, PLAYER_BYTES, 2);
        look_up(Field::Name(Side::White), &names.players, PLAYER_BYTES, 4);
        heading.set(Field::Date, &year);
        let replay = replay(&record[8..]);
        // The count should include the empty squares if Black won, but some are just as the counters lie.
        let is_plain = |end: &Position| {
            end.count(Side::Black) == record[6]
                && tournament_counts(end).is_some_and(|all| all.black != record[6])
        };
        if !replay.position().is_some_and(is_plain) {
            heading.set(Field::Lead, &(2 * i16::from(record[6]) - 64).to_string());
        }
        heading.add(replay.finish(), games)?;
    }
    if !names.players.is_empty() {
        lacking.into_iter().for_each(|file| games.note(Note::LackingWthorNames(file)));
    }
    if found < header.games {
        games.push_fault(Problem::WthorCutShort { promised: header.games, found })?;
        return Ok(&[]);
    }
    Ok(&body[found * GAME_BYTES..])
}

/// Each move is ten times its row plus its column, and zeros follow the last.
fn replay(codes: &[u8]) -> Replay {
    let mut replay = Replay::new(Ok(Position::default()));
    let length = codes.iter().rposition(|&code| code != 0).map_or(0, |last| last + 1);
    for code in &codes[..length] {
        let square = match (code / 10, code % 10) {
            (row @ 1..=8, column @ 1..=8) => Square::from_index(8 * (row - 1) + column - 1),
            _ => None,
        };
        match square {
            Some(square) => replay.play(None, Ok(Move::Place(square))),
            None => replay.play(None, Err(&code.to_string())),
        };
    }
    replay
}

/// Names are in Latin-1.
fn name(file: &[u8], width: usize, index: u16) -> Option<String> {
    let field = file.get(HEADER_BYTES..)?.chunks_exact(width).nth(index.into())?;
    Some(field.iter().take_while(|&&byte| byte != 0).map(|&byte| char::from(byte)).collect())
}
