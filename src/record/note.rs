use super::ReadError;
use crate::messages::{Language, Token};

/// Something that a reader guessed or left out. Lines and games count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    /// The text is not Unicode, and was read as Windows-1252.
    Western,
    /// Text that is no part of a game, such as a title.
    Skipped { line: usize, text: String },
    /// The line would also do as a game of its own.
    Joined { line: usize },
    /// The line might have been meant as more of the game before it.
    Split { line: usize },
    /// A bracket after a backslash was taken as text, and so was what looks like a property after it.
    Escaped { line: usize },
    /// There is no board, but the first four moves fill the centre.
    FreeOpening { line: usize },
    /// The set-up says nothing of the centre, so the usual four counters were put there.
    UsualCentre { game: usize },
    /// A variation cannot be played. The game itself is sound.
    SideLineLeftOut { game: usize, fault: ReadError },
    /// Black's recorded count is not what the moves give.
    OtherScore { game: usize, recorded: u8, replayed: u8 },
    /// Bytes follow the last game that the header announces.
    SpareBytes(usize),
    /// This many further notes were not kept.
    More(usize),
}

impl Note {
    pub fn sentence(&self, language: Language) -> String {
        match self {
            Note::Western => language.text(Token::ReadNoteWestern).into(),
            Note::Skipped { line, text } => language.fill(Token::ReadNoteSkipped, &[line, text]),
            Note::Joined { line } => language.fill(Token::ReadNoteJoined, &[line]),
            Note::Split { line } => language.fill(Token::ReadNoteSplit, &[line]),
            Note::Escaped { line } => language.fill(Token::ReadNoteEscaped, &[line]),
            Note::FreeOpening { line } => language.fill(Token::ReadNoteFreeOpening, &[line]),
            Note::UsualCentre { game } => language.fill(Token::ReadNoteUsualCentre, &[game]),
            Note::SideLineLeftOut { game, fault } => {
                language.fill(Token::ReadNoteSideLine, &[game, &fault.sentence(language)])
            }
            Note::OtherScore { game, recorded, replayed } => {
                language.fill(Token::ReadNoteOtherScore, &[game, recorded, replayed])
            }
            Note::SpareBytes(count) => language.fill(Token::ReadNoteSpareBytes, &[count]),
            Note::More(count) => language.fill(Token::ReadNoteMore, &[count]),
        }
    }
}
