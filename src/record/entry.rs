use super::result::GameResult;
use super::{MAX_GAMES, MAX_SIDE_LINES, Note, Problem, ReadError};
use crate::rules::{BySide, Game};

/// How many notes a file keeps. A player has seen the pattern by then.
const MAX_NOTES: usize = 10;

/// A game with what its file says about it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Record {
    pub game: Game,
    pub names: BySide<Option<String>>,
    pub event: Option<String>,
    /// `1977-10-29`, `1977-10` or `1977` where the file's date is understood, and otherwise its own words.
    pub date: Option<String>,
    /// The recorded result, where the board does not give it.
    pub result: Option<GameResult>,
    /// Other ways that the game might have gone, each whole from the game's start. Only SGF keeps them.
    pub side_lines: Vec<Game>,
}

/// One game of a file, whether we can play it or not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    record: Record,
    fault: Option<Box<ReadError>>,
}

impl Entry {
    /// The game, or why we cannot play it.
    pub fn record(&self) -> Result<&Record, &ReadError> {
        self.fault.as_deref().map_or(Ok(&self.record), Err)
    }

    pub fn names(&self) -> &BySide<Option<String>> {
        &self.record.names
    }

    pub fn event(&self) -> Option<&str> {
        self.record.event.as_deref()
    }

    pub fn date(&self) -> Option<&str> {
        self.record.date.as_deref()
    }

    /// The counters after the last move, as they lie, if we can play the game.
    pub fn counts(&self) -> Option<BySide<u8>> {
        Some(self.record().ok()?.game.position().counts())
    }
}

/// The games of a file, in order. One that was read is never empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Collection {
    entries: Vec<Entry>,
    notes: Vec<Note>,
    side_lines: usize,
}

impl Collection {
    pub fn len(&self) -> usize {
        self.entries.len()
    }

    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    pub fn get(&self, index: usize) -> Option<&Entry> {
        self.entries.get(index)
    }

    pub fn iter(&self) -> impl Iterator<Item = &Entry> {
        self.entries.iter()
    }

    /// What the reader guessed or left out. The player must be told.
    pub fn notes(&self) -> &[Note] {
        &self.notes
    }

    /// Adds a game with the names, event, date and result of `details`.
    pub(super) fn push(&mut self, details: Record, game: Result<Game, ReadError>) -> Result<(), ReadError> {
        if self.len() == MAX_GAMES {
            return Err(Problem::TooManyGames.into());
        }
        self.side_lines += details.side_lines.len();
        self.entries.push(match game {
            Ok(game) => {
                let result = details.result.filter(|result| result.overrules(game.position()));
                Entry { record: Record { game, result, ..details }, fault: None }
            }
            Err(fault) => Entry { record: details, fault: Some(Box::new(fault)) },
        });
        Ok(())
    }

    pub(super) fn room_for_side_lines(&self) -> usize {
        MAX_SIDE_LINES.saturating_sub(self.side_lines)
    }

    pub(super) fn note(&mut self, note: Note) {
        match self.notes.last_mut() {
            Some(Note::More(count)) => *count += 1,
            _ => self.notes.push(if self.notes.len() < MAX_NOTES { note } else { Note::More(1) }),
        }
    }

    /// Refuses a file that has no game, or whose only game we cannot play.
    pub(super) fn finish(self) -> Result<Collection, ReadError> {
        match self.entries.as_slice() {
            _ if self.is_empty() => Err(Problem::NoGame.into()),
            [Entry { fault: Some(fault), .. }] => Err((**fault).clone()),
            _ => Ok(self),
        }
    }
}
