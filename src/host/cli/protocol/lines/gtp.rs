//! The Go Text Protocol, version 2, as Quarry, GRhino and Edax speak it for Othello.

use std::time::Duration;

use super::{MAX_LINE_BYTES, Refusal};
use crate::formats::{board, is_blank, margin, parse_move, tournament_counts};
use crate::messages::Language;
use crate::rules::{Move, Position, Row, Side, Square};

/// Every command, as an example of its use.
const EXAMPLES: [&str; 19] = [
    "protocol_version",
    "name",
    "version",
    "known_command play",
    "list_commands",
    "list_games",
    "set_game Othello",
    "boardsize 8",
    "clear_board",
    "komi 0",
    "play black f5",
    "genmove black",
    "reg_genmove black",
    "undo",
    "showboard",
    "time_settings 300 0 0",
    "time_left black 300 0",
    "final_score",
    "quit",
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    /// A command that changes nothing and whose answer does not depend on the game.
    Answer(String),
    ClearBoard,
    Play(Side, Move),
    /// Asks for a move, and plays it.
    Generate(Side),
    /// Asks for a move without playing it.
    Suggest(Side),
    Undo,
    ShowBoard,
    /// Gives both sides this clock, or none.
    TimeSettings(Option<Clock>),
    TimeLeft(Side, Clock),
    FinalScore,
    Quit,
}

/// The time that a side has for some moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clock {
    pub left: Duration,
    /// Zero for the rest of the game.
    pub moves: u32,
}

/// A line that calls for an answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Request {
    /// The number that the answer must repeat, or nothing.
    pub id: String,
    pub command: Result<Command, Refusal>,
}

/// The request on `line`, or `None` if it is blank or a comment.
pub fn parse(line: &str) -> Option<Request> {
    let text = line.split('#').next()?.to_ascii_lowercase();
    let mut words = text.split(is_blank).filter(|word| !word.is_empty()).peekable();
    words.peek()?;
    let id = words.next_if(|word| word.bytes().all(|byte| byte.is_ascii_digit())).unwrap_or_default().into();
    let words: Vec<&str> = words.collect();
    let command = if line.len() > MAX_LINE_BYTES { Err(Refusal::TooLong) } else { parse_words(&words) };
    Some(Request { id, command })
}

fn parse_words(words: &[&str]) -> Result<Command, Refusal> {
    let example = words.first().and_then(|name| example_of(name)).ok_or(Refusal::Unknown)?;
    let answer = |text: &str| Command::Answer(text.into());
    let command = match *words {
        ["protocol_version"] => Some(answer("2")),
        ["name"] => Some(answer("Reversi")),
        ["version"] => Some(answer(env!("CARGO_PKG_VERSION"))),
        ["known_command", name] => Some(answer(&example_of(name).is_some().to_string())),
        ["list_commands"] => Some(answer(&EXAMPLES.map(name_in).join("\n"))),
        ["list_games"] => Some(answer("Othello")),
        ["set_game", "othello" | "reversi"] | ["boardsize", "8"] | ["clear_board"] => {
            Some(Command::ClearBoard)
        }
        ["set_game", _, ..] => return Err(Refusal::OtherGame),
        ["boardsize", size] if size.parse::<u32>().is_ok() => return Err(Refusal::BoardSize),
        ["komi", komi] => komi.parse::<f32>().ok().map(|_| answer("")),
        ["play", colour, played] => {
            side(colour).zip(parse_move(played)).map(|(by, to)| Command::Play(by, to))
        }
        ["genmove", colour] => side(colour).map(Command::Generate),
        ["reg_genmove", colour] => side(colour).map(Command::Suggest),
        ["undo"] => Some(Command::Undo),
        ["showboard"] => Some(Command::ShowBoard),
        ["time_settings", main, period, moves] => time_settings(main, period, moves),
        ["time_left", colour, left, moves] => {
            side(colour).zip(clock(left, moves)).map(|(side, clock)| Command::TimeLeft(side, clock))
        }
        ["final_score"] => Some(Command::FinalScore),
        ["quit", ..] => Some(Command::Quit),
        _ => None,
    };
    command.ok_or(Refusal::Usage(example))
}

fn name_in(example: &str) -> &str {
    example.split_once(' ').map_or(example, |(name, _)| name)
}

fn example_of(name: &str) -> Option<&'static str> {
    EXAMPLES.into_iter().find(|example| name_in(example) == name)
}

fn side(colour: &str) -> Option<Side> {
    match colour {
        "b" | "black" => Some(Side::Black),
        "w" | "white" => Some(Side::White),
        _ => None,
    }
}

fn clock(seconds: &str, moves: &str) -> Option<Clock> {
    Some(Clock { left: Duration::try_from_secs_f64(seconds.parse().ok()?).ok()?, moves: moves.parse().ok()? })
}

/// A main time, then periods for some moves each. A period for no moves means that there is no limit.
fn time_settings(main: &str, period: &str, moves: &str) -> Option<Command> {
    let (main, period) = (clock(main, "0")?, clock(period, moves)?);
    Some(Command::TimeSettings(match (period.left.is_zero(), period.moves) {
        (true, _) => Some(main).filter(|main| !main.left.is_zero()),
        (false, 0) => None,
        (false, _) => Some(period),
    }))
}

impl Request {
    /// The whole reply to this request, which was on `line`, with the blank line that ends it.
    pub fn reply(&self, outcome: Result<String, Refusal>, line: &str, language: Language) -> String {
        let refusal = match outcome {
            Ok(text) if text.is_empty() => return format!("={}\n\n", self.id),
            Ok(text) => return format!("={} {text}\n\n", self.id),
            Err(refusal) => refusal,
        };
        // Controllers look for the protocol's own words, so they come first and are not translated.
        let kind = match refusal {
            Refusal::Unknown => "unknown command",
            Refusal::TooLong | Refusal::Usage(_) | Refusal::BadGame(_) => "syntax error",
            Refusal::BoardSize => "unacceptable size",
            Refusal::OtherGame => "unsupported game",
            Refusal::BadMove(_) => "illegal move",
            Refusal::NothingToUndo => "cannot undo",
            Refusal::Unfinished => "cannot score",
        };
        format!("?{} {kind}: {}\n\n", self.id, refusal.sentence(line, language))
    }
}

/// `F5` or `pass`.
pub fn spell(played: Move) -> String {
    match played {
        Move::Place(square) => square.to_string().to_ascii_uppercase(),
        Move::Pass => played.to_string(),
    }
}

/// The result, with empty squares going to the winner.
pub fn final_score(position: &Position) -> Result<String, Refusal> {
    tournament_counts(position).map(margin).ok_or(Refusal::Unfinished)
}

/// The board in rows, then the side to move. It starts on a new line.
pub fn draw(position: &Position) -> String {
    let mut text = String::from("\n  a b c d e f g h\n");
    for row in Row::all() {
        text += &row.to_string();
        for square in Square::all().filter(|square| square.row() == row) {
            text.extend([' ', board::symbol(position.at(square), 'X')]);
        }
        text.push('\n');
    }
    text.push(board::symbol(Some(position.mover()), 'X'));
    text + " to move"
}
