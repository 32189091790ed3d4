//! Lines such as `Black: Ann` and `Date: 2024-05-01`, above or below a game.

use super::runs;
use crate::formats::field::Field;
use crate::formats::notation::{stated_mover, take_side};
use crate::formats::text::{excerpt, narrow};

/// Brackets that could start a game of another format, and what stands for them between quotes.
const BRACKETS: [(&str, &str); 2] = [("[", "［"), ("{", "｛")];

pub struct Label {
    pub line: usize,
    pub field: Field,
    pub value: String,
    /// The start of the whole line, for a note.
    pub excerpt: String,
    is_quoted: bool,
}

/// The labelled lines with which `lines` start. They are then left after the last.
/// Among moves that each have their colour, a colour labels no name.
pub fn take<'a>(
    lines: &mut (impl Iterator<Item = (usize, &'a str)> + Clone),
    is_among_moves: bool,
) -> Vec<Label> {
    let mut labels: Vec<Label> = Vec::new();
    for label in lines.clone().map_while(|(line, text)| Label::of(line, text)) {
        if labels.iter().any(|earlier| earlier.field == label.field) {
            break;
        }
        labels.push(label);
    }
    let is_name = |label: &&Label| matches!(label.field, Field::Name(_));
    // A name may look like a move, if the other player's does not.
    let are_moves = is_among_moves || labels.iter().filter(is_name).all(Label::is_like_move);
    labels.truncate(labels.iter().position(|label| are_moves && is_name(&label)).unwrap_or(labels.len()));
    lines.take(labels.len()).for_each(drop);
    labels
}

impl Label {
    fn of(line: usize, text: &str) -> Option<Label> {
        let (key, value) = text.split_once([':', '：'])?;
        let field = Field::named(key).filter(|_| !key.contains(char::is_numeric))?;
        let value = value.trim().trim_end_matches([',', ';', '|', ' ']);
        if let Some(quoted) = value.strip_prefix('"').and_then(|value| value.strip_suffix('"')) {
            let value =
                BRACKETS.iter().fold(quoted.into(), |text: String, (plain, wide)| text.replace(wide, plain));
            return Some(Label { line, field, value, excerpt: excerpt(text), is_quoted: true });
        }
        let plain = narrow(value);
        let fits = match field {
            // `Black: 6  White: 3` counts the counters.
            Field::Name(_) => {
                !plain.contains(':')
                    && plain.split([' ', ',']).next()?.parse::<u8>().is_err()
                    && !runs::is_game(&plain)
            }
            Field::FirstMover => take_side(&plain).is_some(),
            _ => true,
        };
        (fits && stated_mover(&narrow(text)).is_none()).then(|| Label {
            line,
            field,
            value: value.into(),
            excerpt: excerpt(text),
            is_quoted: false,
        })
    }

    /// Whether its first word is a square, or one mistyped.
    fn is_like_move(&self) -> bool {
        let value = narrow(&self.value);
        let word = value.split(|symbol: char| !symbol.is_alphanumeric()).next().unwrap_or_default();
        !self.is_quoted
            && matches!(word.as_bytes(), [one, other] if one.is_ascii_digit() != other.is_ascii_digit())
    }
}

/// A labelled line. The value is in quotes if it would be read as anything else without them.
pub fn write(key: &str, value: &str) -> String {
    let plain = format!("{key}: {value}");
    let is_safe = !BRACKETS.iter().any(|(bracket, _)| value.contains(bracket))
        && Label::of(0, &plain).is_some_and(|label| label.value == value && !label.is_like_move());
    let hidden =
        || BRACKETS.iter().fold(value.into(), |text: String, (plain, wide)| text.replace(plain, wide));
    if is_safe { plain + "\n" } else { format!("{key}: \"{}\"\n", hidden()) }
}
