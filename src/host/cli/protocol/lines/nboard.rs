//! The NBoard protocol, version 2.

use super::{MAX_LINE_BYTES, Refusal};
use crate::formats::{Problem, is_blank, parse_move, read};
use crate::rules::{Game, Move};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    Hello,
    SetDepth(u8),
    SetGame(Game),
    /// How a book should value draws.
    SetContempt,
    Move(Move),
    Go,
    /// Asks for the values of this many of the best moves.
    Hint(usize),
    Analyze,
    Ping(i64),
    Learn,
    Quit,
}

/// The command on `line`, or `None` if it is blank.
pub fn parse(line: &str) -> Option<Result<Command, Refusal>> {
    let (name, rest) = first_word(line);
    if line.len() > MAX_LINE_BYTES {
        return Some(Err(Refusal::TooLong));
    }
    let (command, usage) = match name.as_str() {
        "" => return None,
        "set" => return Some(parse_setting(rest)),
        "nboard" => (rest.parse::<u8>().ok().map(|_| Command::Hello), "nboard 2"),
        "move" => (parse_move(rest).map(Command::Move), "move F5"),
        "hint" => (rest.parse().ok().filter(|&count| count > 0).map(Command::Hint), "hint 3"),
        "ping" => (rest.parse().ok().map(Command::Ping), "ping 1"),
        "go" => (rest.is_empty().then_some(Command::Go), "go"),
        "analyze" => (rest.is_empty().then_some(Command::Analyze), "analyze"),
        "learn" => (rest.is_empty().then_some(Command::Learn), "learn"),
        "quit" => (Some(Command::Quit), "quit"),
        _ => return Some(Err(Refusal::Unknown)),
    };
    Some(command.ok_or(Refusal::Usage(usage)))
}

fn parse_setting(text: &str) -> Result<Command, Refusal> {
    let (name, value) = first_word(text);
    match name.as_str() {
        "depth" => {
            let depth =
                value.parse::<u32>().ok().filter(|&depth| depth > 0).ok_or(Refusal::Usage("set depth 12"))?;
            Ok(Command::SetDepth(depth.min(64) as u8))
        }
        "contempt" => {
            value.parse::<f32>().ok().map(|_| Command::SetContempt).ok_or(Refusal::Usage("set contempt 0"))
        }
        "game" => {
            let games = read(value.as_bytes()).map_err(Refusal::BadGame)?;
            let first = games.get(0).ok_or(Refusal::BadGame(Problem::NoGame.into()))?;
            let record = first.record().map_err(|fault| Refusal::BadGame(fault.clone()))?;
            Ok(Command::SetGame(record.game.clone()))
        }
        _ => Err(Refusal::Unknown),
    }
}

fn first_word(text: &str) -> (String, &str) {
    let text = text.trim_start_matches(is_blank);
    let (word, rest) = text.split_once(is_blank).unwrap_or((text, ""));
    (word.to_ascii_lowercase(), rest.trim_matches(is_blank))
}

/// `F5`, or `PA` for a pass.
pub fn spell(played: Move) -> String {
    match played {
        Move::Place(square) => square.to_string().to_ascii_uppercase(),
        Move::Pass => "PA".into(),
    }
}
