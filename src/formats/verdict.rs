//! One result from all that a file says of a game's end. Whatever the result leaves out is reported.

use super::field::Field;
use super::result::{Cause, GameResult};
use crate::rules::{BySide, Position, Side};

/// What a file may say that gives no result, and no cause.
const NO_RESULT: [&str; 11] = [
    "*",
    "0-0",
    "void",
    "unknown",
    "normal",
    "unterminated",
    "unfinished",
    "finished",
    "ended",
    "completed",
    "game over",
];

/// The words about one game's end.
pub struct Verdict<'a> {
    pub said: Vec<(Field, &'a str)>,
    pub counts: BySide<Option<&'a str>>,
    pub names: &'a BySide<Option<String>>,
    pub end: &'a Position,
}

impl Verdict<'_> {
    /// The result, and the words that it does not bear out.
    pub fn weigh(&self) -> (Option<GameResult>, Vec<String>) {
        let counts =
            self.counts.black.zip(self.counts.white).map(|(black, white)| format!("{black}-{white}"));
        let said = self.said.iter().copied().chain(counts.as_deref().map(|counts| (Field::Result, counts)));
        let said = said.filter(|&(_, text)| !self.says_nothing(text));
        let mut claims: Vec<_> = said.map(|(field, text)| (field, text, self.claim(field, text))).collect();
        // Who resigned counts for more than who was ahead.
        claims.sort_by_key(|(_, _, claim)| !claim.is_some_and(GameResult::is_not_counted));
        let mut result = claims.iter().find_map(|&(_, _, claim)| claim);
        let mut unread = Vec::new();
        for (field, text, claim) in claims {
            // A cause or a margin alone is about whoever has been said to win.
            let part = |result: GameResult| match field {
                Field::Margin => number(text).map(|margin| result.bare().by(Some(margin))),
                Field::Lead => None,
                _ => Cause::alone_in(text).and_then(|cause| {
                    Some(result.bare().because(Some(cause))).filter(|part| part.cause() == Some(cause))
                }),
            };
            let merged = result.and_then(|result| result.with(claim.or_else(|| part(result))?, self.end));
            let is_cause_lost = field == Field::Lead && text.contains(':') && Cause::named_in(text).is_none();
            if merged.is_none() && !self.is_lead_on_board(text) || is_cause_lost {
                unread.push(text.into());
            }
            result = merged.or(result);
        }
        (result, unread)
    }

    fn claim(&self, field: Field, text: &str) -> Option<GameResult> {
        let is_winner = |side: &Side| self.names[*side].as_deref() == Some(text);
        match field {
            Field::Lead => {
                Some(GameResult::from_lead(number(text.split(':').next()?)?).because(Cause::named_in(text)))
            }
            Field::Winner if let Some(side) = Side::BOTH.into_iter().find(is_winner) => {
                Some(GameResult::win(side))
            }
            // A status of one word, such as "black", may be only whose turn it is.
            Field::Termination
                if !text.contains(char::is_whitespace) && !text.eq_ignore_ascii_case("draw") =>
            {
                None
            }
            _ => GameResult::from_words_about(text, self.names),
        }
    }

    /// Counts that are just those of the board say nothing of how the game ended.
    fn says_nothing(&self, text: &str) -> bool {
        let counts = text.split_once('-').and_then(|(black, white)| number(black).zip(number(white)));
        counts == Some((self.end.count(Side::Black).into(), self.end.count(Side::White).into()))
            || NO_RESULT.iter().any(|word| word.eq_ignore_ascii_case(text))
    }

    /// A bare number is a code that we cannot know, unless it is Black's lead on the finished board, or its sign.
    fn is_lead_on_board(&self, text: &str) -> bool {
        let lead = f64::from(self.end.final_lead(Side::Black));
        self.end.is_over() && number(text).is_some_and(|said| said == lead || said == lead.clamp(-1.0, 1.0))
    }
}

fn number(text: &str) -> Option<f64> {
    text.trim().replace(',', ".").parse().ok().filter(|value: &f64| value.is_finite())
}
