//! What a file says about a game. Tags, properties, keys, columns and labelled lines all come here, so
//! that a name or a result is understood in the same way whatever holds it. What is not understood is noted.

use super::field::{Field, is_never_kept};
use super::notation::remarks_in;
use super::replay::Replay;
use super::text::{LABEL_LENGTH, excerpt, label, one_line};
use super::verdict::Verdict;
use super::{Collection, GameResult, Note, Problem, ReadError, Record, date};
use crate::rules::{BySide, Game};

/// What the game in which the fewest counters win is called.
const ANTI: [&str; 8] =
    ["anti", "antireversi", "antiothello", "misere", "misère", "reverse", "reversed", "losing"];
/// What our own rules are called.
const ORDINARY: [&str; 9] =
    ["othello", "reversi", "standard", "normal", "classic", "xot", "from", "position", "x"];
const NO: [&str; 5] = ["false", "no", "0", "faux", "non"];
/// The most values that a heading holds, so that a table of endless columns costs no more than its length.
const MOST_VALUES: usize = 64;

#[derive(Clone, Debug, Default)]
pub struct Heading {
    values: Vec<(Field, String)>,
    /// The keys and words that were passed over.
    unread: Vec<String>,
    /// Whether a name or the like was too long to keep whole.
    is_cut: bool,
}

impl Heading {
    /// Takes a value under the key that its file gives it.
    pub fn set_named(&mut self, key: &str, value: &str) {
        match Field::named(key) {
            Some(field) => self.set(field, value),
            None if board_size(value).is_some() => self.set(Field::Size, value),
            None if label(value).is_none() => {}
            None if key.is_empty() => self.pass_over(value),
            None => self.pass_over_key(key),
        }
    }

    /// Adds to what a field says.
    pub fn set(&mut self, field: Field, value: &str) {
        let kept = match field {
            Field::Date | Field::NearDate => date::read(value),
            Field::Comment => one_line(value),
            _ => label(value),
        };
        let is_shown = matches!(field, Field::Name(_) | Field::Event | Field::Date);
        self.is_cut |= is_shown && value.trim().chars().nth(LABEL_LENGTH).is_some();
        match kept.filter(|kept| self.all(field).all(|earlier| earlier != kept)) {
            Some(kept) if self.values.len() == MOST_VALUES => self.pass_over(&kept),
            kept => self.values.extend(kept.map(|kept| (field, kept))),
        }
    }

    /// Has a note mention a key that was not read.
    pub fn pass_over_key(&mut self, key: &str) {
        if !is_never_kept(key) {
            self.pass_over(key);
        }
    }

    fn pass_over(&mut self, text: &str) {
        let text = excerpt(text);
        if self.unread.len() < MOST_VALUES && !self.unread.contains(&text) {
            self.unread.push(text);
        }
    }

    /// Plays a transcript. Remarks between its moves are passed over.
    pub fn play(&mut self, replay: &mut Replay, moves: &str) {
        replay.play_all(moves);
        remarks_in(moves).for_each(|remark| self.pass_over(remark));
    }

    /// Takes what this lacks from the heading of many games. A long comment is not copied to each.
    pub fn inherit(&mut self, outer: &Heading) {
        let own: Vec<Field> = self.values.iter().map(|&(field, _)| field).collect();
        for (field, value) in &outer.values {
            match field {
                Field::Comment if value.len() > LABEL_LENGTH => self.pass_over(value),
                Field::Comment | Field::Rules => self.set(*field, value),
                _ if own.contains(field) => {}
                _ => self.set(*field, value),
            }
        }
        outer.unread.iter().for_each(|text| self.pass_over(text));
        self.is_cut |= outer.is_cut;
    }

    pub fn get(&self, field: Field) -> Option<&str> {
        self.all(field).next()
    }

    fn all(&self, field: Field) -> impl Iterator<Item = &str> {
        self.values.iter().filter(move |(own, _)| *own == field).map(|(_, value)| value.as_str())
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
        let moves = self.other_rules().map_or(moves, |problem| Err(problem.into()));
        let (mut record, fault) =
            moves.map_or_else(|fault| (Record::default(), Some(fault)), |record| (record, None));
        let text = |field| self.get(field).map(String::from);
        record.names = BySide::from_fn(|side| text(Field::Name(side)));
        (record.event, record.date) =
            (text(Field::Event), text(Field::Date).or_else(|| text(Field::NearDate)));
        let comment = self.all(Field::Comment).collect::<Vec<_>>().join(" ");
        if !comment.is_empty() {
            let start = record.comments.entry(Vec::new()).or_default();
            *start = format!("{comment} {start}").trim_end().into();
        }
        if self.is_cut {
            games.note(Note::Cut { game: games.len() + 1 });
        }
        if fault.is_none() {
            record.result = self.result(&record, games);
            self.unread().for_each(|text| games.note_unread(excerpt(text)));
        }
        games.push(record, fault)
    }

    /// Why this is not the game that we play.
    fn other_rules(&self) -> Option<Problem> {
        let other_size = |size: &str| (size != "8").then(|| Problem::BoardSize(excerpt(size)));
        self.values.iter().find_map(|(field, text)| match (field, text.parse::<f64>()) {
            (Field::Anti, _) => (!NO.contains(&&*text.to_lowercase())).then_some(Problem::Anti),
            (Field::Size, Ok(size)) => other_size(&size.to_string()),
            // eOthello numbers its rules: 0 is ours, 1 is anti, and the rest have other boards.
            (Field::Type, Ok(0.0)) => None,
            (Field::Type, Ok(1.0)) => Some(Problem::Anti),
            (Field::Type, Ok(kind)) => Some(Problem::OtherGame(excerpt(&format!("type {kind}")))),
            (Field::Rules | Field::Type, _) if words(text).any(|word| ANTI.contains(&&*word)) => {
                Some(Problem::Anti)
            }
            (Field::Rules | Field::Type | Field::Size, _) => other_size(board_size(text)?),
            _ => None,
        })
    }

    /// What was passed over, any second name, event or date, and rules that we have not heard of.
    fn unread(&self) -> impl Iterator<Item = &str> {
        let left_over = self.values.iter().filter(|(field, text)| match field {
            Field::Name(_) | Field::Event | Field::Date | Field::Count(_) => self.get(*field) != Some(text),
            Field::Rules | Field::Type | Field::Size => words(text).any(|word| !ORDINARY.contains(&&*word)),
            _ => false,
        });
        left_over.map(|(_, text)| text).chain(&self.unread).map(String::as_str)
    }

    /// The recorded result, unless the board gives just the same.
    fn result(&self, record: &Record, games: &mut Collection) -> Option<GameResult> {
        let (end, game) = (record.game.position(), games.len() + 1);
        let said = self.values.iter().filter(|(field, _)| field.is_about_end());
        let verdict = Verdict {
            said: said.map(|(field, text)| (*field, text.as_str())).collect(),
            counts: BySide::from_fn(|side| self.get(Field::Count(side))),
            names: &record.names,
            end,
        };
        let (result, unread) = verdict.weigh();
        unread.iter().for_each(|text| games.note(Note::UnreadResult { game, text: excerpt(text) }));
        if let Some((recorded, replayed)) = result.zip(GameResult::of_board(end))
            && recorded.contradicts(end)
        {
            games.note(Note::OtherResult { game, recorded, replayed });
        }
        result.filter(|result| !result.goes_without_saying(end))
    }
}

fn words(text: &str) -> impl Iterator<Item = String> {
    text.split(|symbol: char| !symbol.is_alphabetic()).filter(|word| !word.is_empty()).map(str::to_lowercase)
}

/// The 10 of `10x10`.
fn board_size(text: &str) -> Option<&str> {
    let (width, height) = text.split_once(['x', 'X', '×'])?;
    Some(width.trim()).filter(|&width| width == height.trim() && width.parse::<u8>().is_ok())
}
