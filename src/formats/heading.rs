//! What a file says about a game. Tags, properties, keys, columns and labelled lines all come here, so
//! that a name or a result is understood in the same way whatever holds it.

use super::result::Cause;
use super::text::{LABEL_LENGTH, excerpt, label, one_line};
use super::{Collection, GameResult, Note, Problem, ReadError, Record, date};
use crate::rules::{BySide, Game, Position, Side};

/// What a file may say of a game with no result.
const NO_RESULT: [&str; 7] = ["*", "0-0", "void", "unknown", "normal", "unterminated", "unfinished"];
/// What the game in which the fewest counters win is called.
const ANTI: [&str; 6] = ["anti", "antireversi", "antiothello", "misere", "misère", "reversed"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Name(Side),
    /// The side's counters at the end.
    Count(Side),
    Event,
    Date,
    Result,
    /// Black's lead and perhaps a cause, as in GGF's `-64.00:t`.
    Lead,
    Winner,
    Margin,
    /// Why the game ended.
    Termination,
    Comment,
    Rules,
    FirstMover,
    /// The round or the site, which we do not keep.
    Occasion,
}

impl Field {
    /// The field that `key` names, whatever its case and punctuation.
    pub fn named(key: &str) -> Option<Field> {
        let key =
            key.get(..40).unwrap_or(key).to_lowercase().replace(|symbol: char| !symbol.is_alphabetic(), "");
        Some(match key.replace("player", "").trim_start_matches("name").trim_end_matches("name") {
            "black" | "noir" | "noirs" | "黒" => Field::Name(Side::Black),
            "white" | "blanc" | "blancs" | "白" => Field::Name(Side::White),
            "blackdisks" | "blackdiscs" | "blackscore" => Field::Count(Side::Black),
            "whitedisks" | "whitediscs" | "whitescore" => Field::Count(Side::White),
            "event" | "tournament" | "tournoi" => Field::Event,
            "date" | "year" | "année" | "created" => Field::Date,
            "result" | "résultat" => Field::Result,
            "winner" | "vainqueur" => Field::Winner,
            "margin" => Field::Margin,
            "termination" | "status" => Field::Termination,
            "note" | "notes" | "comment" | "comments" | "commentaire" => Field::Comment,
            "variant" | "rules" | "type" | "gametype" | "gtype" | "mode" => Field::Rules,
            "firstmove" | "premiercoup" => Field::FirstMover,
            "round" | "ronde" | "site" => Field::Occasion,
            _ => return None,
        })
    }

    /// Whether it is known only at the end, and so may stand below a game whose names are above.
    pub fn is_afterword(self) -> bool {
        matches!(self, Field::Count(_) | Field::Result | Field::Winner | Field::Termination | Field::Comment)
    }
}

#[derive(Clone, Debug, Default)]
pub struct Heading {
    values: Vec<(Field, String)>,
    /// Whether a name or the like was too long to keep whole.
    is_cut: bool,
}

impl Heading {
    /// The first value that a field is given stands, but several keys may speak of the rules.
    pub fn set(&mut self, field: Field, value: &str) {
        let kept = match field {
            Field::Date => date::read(value),
            Field::Comment => one_line(value),
            _ => label(value),
        };
        let is_shown = matches!(field, Field::Name(_) | Field::Event | Field::Date);
        self.is_cut |= is_shown && value.trim().chars().nth(LABEL_LENGTH).is_some();
        if self.get(field).is_none() || field == Field::Rules {
            self.values.extend(kept.map(|value| (field, value)));
        }
    }

    /// Takes from `other` what this lacks.
    pub fn fill_from(&mut self, other: &Heading) {
        other.values.iter().for_each(|(field, value)| self.set(*field, value));
        self.is_cut |= other.is_cut;
    }

    pub fn get(&self, field: Field) -> Option<&str> {
        self.values.iter().find(|(own, _)| *own == field).map(|(_, value)| value.as_str())
    }

    /// Whether it says who won.
    pub fn has_result(&self) -> bool {
        self.get(Field::Result).and_then(GameResult::from_words).is_some()
    }

    /// Adds a game under this heading.
    pub fn add(&self, game: Result<Game, ReadError>, games: &mut Collection) -> Result<(), ReadError> {
        self.add_record(game.map(|game| Record { game, ..Record::default() }), games)
    }

    /// As [`Heading::add`], for a game with side lines and comments.
    pub fn add_record(
        &self,
        moves: Result<Record, ReadError>,
        games: &mut Collection,
    ) -> Result<(), ReadError> {
        let moves = if self.is_anti() { Err(Problem::Anti.into()) } else { moves };
        let (mut record, fault) =
            moves.map_or_else(|fault| (Record::default(), Some(fault)), |record| (record, None));
        let text = |field| self.get(field).map(String::from);
        record.names = BySide::from_fn(|side| text(Field::Name(side)));
        (record.event, record.date) = (text(Field::Event), text(Field::Date));
        if let Some(comment) = text(Field::Comment) {
            let start = record.comments.entry(Vec::new()).or_default();
            *start = format!("{comment} {start}").trim_end().into();
        }
        if self.is_cut {
            games.note(Note::Cut { game: games.len() + 1 });
        }
        if fault.is_none() {
            let (end, game) = (*record.game.position(), games.len() + 1);
            record.result = self.result(&end).filter(|result| !result.goes_without_saying(&end));
            match record.result.zip(GameResult::of_board(&end)) {
                Some((recorded, replayed)) if recorded.contradicts(&end) => {
                    games.note(Note::OtherResult { game, recorded, replayed });
                }
                _ if !end.is_over()
                    && let Some(text) = self.unread(&end) =>
                {
                    games.note(Note::UnreadResult { game, text: excerpt(text) });
                }
                _ => {}
            }
        }
        games.push(record, fault)
    }

    fn is_anti(&self) -> bool {
        let mut rules = self
            .values
            .iter()
            .filter(|(field, _)| *field == Field::Rules)
            .map(|(_, text)| text.to_lowercase());
        rules.any(|text| text.split(|symbol: char| !symbol.is_alphabetic()).any(|word| ANTI.contains(&word)))
    }

    fn result(&self, end: &Position) -> Option<GameResult> {
        let number =
            |text: &str| text.trim().replace(',', ".").parse::<f64>().ok().filter(|value| value.is_finite());
        let lead = || {
            let text = self.get(Field::Lead)?;
            Some(GameResult::from_lead(number(text.split(':').next()?)?).because(Cause::named_in(text)))
        };
        let words = || {
            let text = self.get(Field::Result)?;
            let counts = text.split_once('-').and_then(|(black, white)| number(black).zip(number(white)));
            GameResult::from_words(text).filter(|_| counts != Some(lying(end)))
        };
        let counts = || {
            let count = |side| number(self.get(Field::Count(side))?);
            let (black, white) = (count(Side::Black)?, count(Side::White)?);
            let is_result = (1.0..=64.0).contains(&(black + white)) && (black, white) != lying(end);
            is_result.then(|| GameResult::from_lead(black - white))
        };
        let winner = || {
            let text = self.get(Field::Winner)?;
            let named = Side::BOTH.into_iter().find(|&side| self.get(Field::Name(side)) == Some(text));
            named.map(GameResult::win).or_else(|| GameResult::from_words(text))
        };
        let why = self.get(Field::Termination);
        // A status of one word, such as "black", may be only whose turn it is.
        let status = || {
            GameResult::from_words(
                why.filter(|why| why.contains(char::is_whitespace) || why.eq_ignore_ascii_case("draw"))?,
            )
        };
        let result = lead().or_else(words).or_else(winner).or_else(status).or_else(counts)?;
        let counted =
            counts().filter(|counted| counted.outcome() == result.outcome() && result.margin().is_none());
        let result = counted.unwrap_or(result).because(result.cause());
        Some(result.by(self.get(Field::Margin).and_then(number)).because(why.and_then(Cause::named_in)))
    }

    /// Words about the end of the game that were not understood.
    fn unread(&self, end: &Position) -> Option<&str> {
        let said = |field| self.get(field).filter(|text| !NO_RESULT.contains(&text.to_lowercase().as_str()));
        match self.result(end) {
            Some(result) => said(Field::Termination)
                .or(said(Field::Lead).filter(|lead| lead.contains(':')))
                .filter(|why| result.cause().is_none() && GameResult::from_words(why).is_none()),
            None => {
                [Field::Lead, Field::Result, Field::Winner, Field::Termination].into_iter().find_map(said)
            }
        }
    }
}

/// Counts that are just those of the board say nothing of how the game ended.
fn lying(end: &Position) -> (f64, f64) {
    (end.count(Side::Black).into(), end.count(Side::White).into())
}
