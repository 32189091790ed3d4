use super::text::LABEL_LENGTH;
use super::{GameResult, MAX_COMMENTS, ReadError};
use crate::messages::{Language, Token, side_name};
use crate::rules::Side;

/// Something that a reader guessed or left out. Lines and games count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    /// The text is not Unicode, and was read in this encoding.
    Encoding(&'static str),
    /// Some bytes are no character in the text's encoding.
    LostCharacters,
    /// The games of a table were taken from the column with this heading.
    Column(String),
    /// A diagram has stars as well as Black's counters, so they were taken to mark legal moves.
    Stars { line: usize },
    /// An unfinished game in PGN lacks the `*` that should close it.
    MayBeCutShort { game: usize },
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
    /// The file has more comments than we keep.
    CommentsLeftOut { game: usize },
    /// A name, an event or a date is longer than we keep.
    Cut { game: usize },
    /// A finished game's recorded result, which is kept, is not what its moves give.
    OtherResult { game: usize, recorded: GameResult, replayed: GameResult },
    /// Keys, headings and remarks that no game has kept.
    Unread(Vec<String>),
    /// Words about a game's end that we do not understand, or that its other words contradict.
    UnreadResult { game: usize, text: String },
    /// A grid's moves are legal whichever side begins.
    FirstMover { line: usize, side: Side },
    /// The file of players was not found beside a WTHOR file.
    NoWthorNames,
    /// This file of names is not there, or is older than the games.
    LackingWthorNames(&'static str),
    /// Bytes follow the last game that the header announces.
    SpareBytes(usize),
    /// About one file of a folder.
    InFile(String, Box<Note>),
    /// This many further notes were not kept.
    More(usize),
}

impl Note {
    pub fn sentence(&self, language: Language) -> String {
        match self {
            Note::Encoding("windows-1252") => language.text(Token::ReadNoteWestern).into(),
            Note::Encoding(name) => language.fill(Token::ReadNoteEncoding, &[name]),
            Note::LostCharacters => language.text(Token::ReadNoteLostCharacters).into(),
            Note::Column(heading) => language.fill(Token::ReadNoteColumn, &[heading]),
            Note::Stars { line } => language.fill(Token::ReadNoteStars, &[line]),
            Note::MayBeCutShort { game } => language.fill(Token::ReadNoteMayBeCutShort, &[game]),
            Note::Skipped { line, text } => language.fill(Token::ReadNoteSkipped, &[line, text]),
            Note::Joined { line } => language.fill(Token::ReadNoteJoined, &[line]),
            Note::Split { line } => language.fill(Token::ReadNoteSplit, &[line]),
            Note::Escaped { line } => language.fill(Token::ReadNoteEscaped, &[line]),
            Note::FreeOpening { line } => language.fill(Token::ReadNoteFreeOpening, &[line]),
            Note::UsualCentre { game } => language.fill(Token::ReadNoteUsualCentre, &[game]),
            Note::SideLineLeftOut { game, fault } => {
                language.fill(Token::ReadNoteSideLine, &[game, &fault.sentence(language)])
            }
            Note::CommentsLeftOut { game } => language.fill(Token::ReadNoteComments, &[game, &MAX_COMMENTS]),
            Note::Cut { game } => language.fill(Token::ReadNoteCut, &[game, &LABEL_LENGTH]),
            Note::OtherResult { game, recorded, replayed } => {
                let [recorded, replayed] = [recorded, replayed].map(|result| result.sentence(language));
                language.fill(Token::ReadNoteOtherResult, &[game, &recorded, &replayed])
            }
            Note::Unread(list) => language.fill(Token::ReadNoteUnread, &[&list.join(", ")]),
            Note::UnreadResult { game, text } => language.fill(Token::ReadNoteUnreadResult, &[game, text]),
            Note::FirstMover { line, side } => {
                language.fill(Token::ReadNoteFirstMover, &[line, &side_name(*side, language)])
            }
            Note::NoWthorNames => language.text(Token::ReadNoteNoWthorNames).into(),
            Note::LackingWthorNames(file) => language.fill(Token::ReadNoteLackingWthorNames, &[file]),
            Note::SpareBytes(count) => language.fill(Token::ReadNoteSpareBytes, &[count]),
            Note::InFile(name, note) => language.fill(Token::DiscAbout, &[name, &note.sentence(language)]),
            Note::More(count) => language.fill(Token::ReadNoteMore, &[count]),
        }
    }
}
