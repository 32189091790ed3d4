//! What a typed line asks for. Both languages are always understood, with or without accents.

use crate::game::commands::{COMMANDS, CommandEntry, Intent};
use crate::game::play::{Command, Query, SquareEntry, Survey, Typed};
use crate::messages::{Language, Token};
use crate::rules::{Column, Row, Square};

#[allow(clippy::large_enum_variant, reason = "nearly every request is the large one")]
pub(super) enum Request<'a> {
    /// With the rest of its line, after a word that has no key.
    Do(Intent, &'a str),
    /// A row or a column alone on its line.
    Half(char),
    /// An empty line.
    Return,
}

/// What a command asks about a board, if that is all it does.
pub(super) fn queries(intent: &Intent, cursor: Square) -> Vec<Query> {
    match *intent {
        Intent::Apply(Command::Ask(query)) => vec![query],
        Intent::SayRow => Row::all().map(Query::Row).collect(),
        Intent::SayColumn => Column::all().map(Query::Column).collect(),
        Intent::Survey(survey) => vec![Query::Survey(survey, cursor)],
        _ => Vec::new(),
    }
}

/// `None` unless all of the line is understood, so that the letters of a stray word do nothing.
pub(super) fn parse(line: &str) -> Option<Vec<Request<'_>>> {
    let spelt = |(typed, rest)| {
        let entry = COMMANDS.iter().find(|entry| entry.words.iter().any(|&word| means(typed, word)))?;
        Some((entry, rest))
    };
    let (symbol, rest) = match spelt((line, "")).or_else(|| spelt(split_first_word(line))) {
        Some((entry, rest)) if entry.symbol().is_none() => {
            return Some(vec![Request::Do(entry.intent.clone(), rest)]);
        }
        Some((entry, name))
            if entry.intent == Intent::Apply(Command::Ask(Query::Opening)) && !name.is_empty() =>
        {
            return Some(vec![Request::Do(Intent::Openings, name)]);
        }
        Some((entry, rest)) => (entry.symbol(), rest),
        None => (None, line),
    };
    // A comma is a key when it is alone, and otherwise parts one move from the next.
    let is_filler = |symbol: char| symbol.is_whitespace() || symbol == ',' && line != ",";
    let symbols: Vec<char> =
        symbol.into_iter().chain(rest.chars().filter(|&symbol| !is_filler(symbol))).collect();
    // A row or a column may be named before the key that says it, as in the window, or after.
    let key = |(at, &symbol)| Some((CommandEntry::for_symbol(symbol)?.intent.clone(), at));
    let ask = |query| apply(Command::Ask(query));
    Some(vec![match (symbols.iter().enumerate().take(2).find_map(key), symbols.as_slice()) {
        (_, []) => Request::Return,
        (Some((intent, _)), [_]) => Request::Do(intent, ""),
        (Some((Intent::SayRow, at)), pair @ [_, _]) => ask(Query::Row(Row::from_digit(pair[1 - at])?)),
        (Some((Intent::SayColumn, at)), pair @ [_, _]) => {
            ask(Query::Column(Column::from_letter(pair[1 - at])?))
        }
        (Some((Intent::Survey(Survey::Lines), 0)), [_, name @ ..]) => {
            ask(Query::Survey(Survey::Lines, square(name)?))
        }
        (_, &[symbol]) if SquareEntry::default().push(symbol) == Typed::Half => Request::Half(symbol),
        _ => return symbols.chunks(2).map(|name| Some(apply(Command::Play(square(name)?)))).collect(),
    }])
}

fn apply(command: Command) -> Request<'static> {
    Request::Do(Intent::Apply(command), "")
}

fn square(name: &[char]) -> Option<Square> {
    String::from_iter(name).parse().ok()
}

pub(super) fn split_first_word(line: &str) -> (&str, &str) {
    line.split_once(char::is_whitespace).map_or((line, ""), |(first, rest)| (first, rest.trim_start()))
}

/// Whether `typed` is the message `word`, in any language.
pub(super) fn means(typed: &str, word: Token) -> bool {
    let typed = fold(typed);
    Language::ALL.iter().any(|language| fold(language.text(word)) == typed)
}

/// In lower case and without French accents.
pub(super) fn fold(text: &str) -> String {
    let plain = |letter| match letter {
        'à' | 'â' => 'a',
        'ç' => 'c',
        'è' | 'é' | 'ê' => 'e',
        'î' => 'i',
        _ => letter,
    };
    text.to_lowercase().chars().map(plain).collect()
}
