//! The games of a file.

use super::notation::WrittenMove;
use super::{MAX_COMMENTS, MAX_GAMES, MAX_SIDE_LINES, Note, Problem, ReadError, Record};
use crate::rules::BySide;

/// How many notes a file keeps. A player has seen the pattern by then.
const MAX_NOTES: usize = 10;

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

/// The games of a file, in order. It is empty only if it is a lone move.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Collection {
    entries: Vec<Entry>,
    notes: Vec<Note>,
    side_lines: usize,
    comments: usize,
    lone_move: Option<WrittenMove>,
}

impl Collection {
    /// The game of a file that has just one.
    pub fn only_game(&self) -> Option<&Record> {
        self.get(0).filter(|_| self.len() == 1)?.record().ok()
    }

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

    /// The one move that was pasted, which may be meant for the game on the board.
    pub fn lone_move(&self) -> Option<WrittenMove> {
        self.lone_move
    }

    pub(super) fn with_lone_move(self, lone_move: WrittenMove) -> Collection {
        Collection { lone_move: Some(lone_move), ..self }
    }

    /// Why the only game cannot be played, if there is just one.
    pub fn lone_fault(&self) -> Option<&ReadError> {
        self.entries.first().filter(|_| self.len() == 1)?.fault.as_deref()
    }

    /// Adds the games of another file, or in their place why there are none.
    ///
    /// # Errors
    /// If there would be too many.
    pub fn append(&mut self, name: &str, file: Result<Collection, ReadError>) -> Result<(), ReadError> {
        let other = match file {
            Ok(other) if self.len() + other.len() > MAX_GAMES => return Err(Problem::TooManyGames.into()),
            Ok(other) => other,
            Err(fault) => return self.push_fault(Problem::InFile(name.into(), fault.into())),
        };
        other.notes.into_iter().for_each(|note| self.note(Note::InFile(name.into(), note.into())));
        self.entries.extend(other.entries);
        Ok(())
    }

    /// Adds a game, or with a `fault` what is known of one that we cannot play.
    pub(super) fn push(&mut self, record: Record, fault: Option<ReadError>) -> Result<(), ReadError> {
        if self.len() == MAX_GAMES {
            return Err(Problem::TooManyGames.into());
        }
        self.side_lines += record.side_lines.len();
        self.comments += record.comments.len();
        self.entries.push(Entry { record, fault: fault.map(Box::new) });
        Ok(())
    }

    /// Adds a stretch of the file that should have been a game.
    pub(super) fn push_fault(&mut self, fault: impl Into<ReadError>) -> Result<(), ReadError> {
        self.push(Record::default(), Some(fault.into()))
    }

    pub(super) fn room_for_comments(&self) -> usize {
        MAX_COMMENTS.saturating_sub(self.comments)
    }

    pub(super) fn room_for_side_lines(&self) -> usize {
        MAX_SIDE_LINES.saturating_sub(self.side_lines)
    }

    /// One note lists the first few keys and words that were passed over, however many games have them.
    pub(super) fn note_unread(&mut self, text: String) {
        match self
            .notes
            .iter_mut()
            .find_map(|note| if let Note::Unread(list) = note { Some(list) } else { None })
        {
            Some(list) if list.len() > MAX_NOTES || list.contains(&text) => {}
            Some(list) => list.push(if list.len() < MAX_NOTES { text } else { "...".into() }),
            None => self.notes.insert(0, Note::Unread(vec![text])),
        }
    }

    pub(super) fn note(&mut self, note: Note) {
        match self.notes.last_mut() {
            Some(Note::More(count)) => *count += 1,
            _ => self.notes.push(if self.notes.len() < MAX_NOTES { note } else { Note::More(1) }),
        }
    }

    /// Takes back the note that a line was skipped, since it has turned out to count.
    pub(super) fn withdraw_skip(&mut self, used: usize) {
        self.notes.retain(|note| !matches!(note, Note::Skipped { line, .. } if *line == used));
    }

    /// Refuses a file that has no game, or whose only game we cannot play.
    pub(super) fn finish(self) -> Result<Collection, ReadError> {
        match self.lone_fault() {
            _ if self.is_empty() => Err(Problem::NoGame.into()),
            Some(fault) if fault.games_by_mover().is_none() => Err(fault.clone()),
            _ => Ok(self),
        }
    }
}

impl FromIterator<Record> for Collection {
    fn from_iter<I: IntoIterator<Item = Record>>(records: I) -> Collection {
        let entries = records.into_iter().map(|record| Entry { record, fault: None }).collect();
        Collection { entries, ..Collection::default() }
    }
}
