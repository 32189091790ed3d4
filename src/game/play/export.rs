//! The game on the board, for a file or the clipboard.

use crate::formats::{self, Format, Loss, Record};
use crate::game::folder::FileName;
use crate::messages::{Language, Token};
use crate::rules::{Game, Position};

/// The format for saving when none is named. It keeps the players' names, and any starting position.
pub const USUAL_FORMAT: Format = Format::Ggf;
/// Endings of files that we read but do not write as games.
const UNWRITTEN_ENDINGS: [&str; 2] = ["png", "wtb"];

pub struct Export {
    record: Record,
    on_show: Position,
    /// Whether it was played here, and not loaded.
    is_own: bool,
    language: Language,
}

impl Export {
    pub(super) fn new(record: Record, on_show: Position, is_own: bool, language: Language) -> Export {
        Export { record, on_show, is_own, language }
    }

    /// The whole game or, as a board, the position on show.
    pub fn text(&self, format: Format) -> String {
        let on_show = Record { game: Game::new(self.on_show), ..Record::default() };
        formats::write_in(
            if format == Format::Board { &on_show } else { &self.record },
            format,
            self.language,
        )
    }

    /// What `format` leaves out. Nobody needs to be told that a position is not a game, or that the moves of
    /// their own game lack their name and the date.
    pub fn loss_note(&self, format: Format) -> Option<String> {
        let mut losses = Loss::of(&self.record, format);
        let is_plain = |loss: &Loss| self.is_own && matches!(loss, Loss::Names | Loss::Date);
        losses.retain(|loss| format != Format::Board && !is_plain(loss));
        Loss::sentence(&losses, self.language)
    }

    /// The name and the text of a file, or why the name will not do. A typed ending outranks `format`.
    pub fn file(&self, typed: &str, format: Format) -> Result<(FileName, String), String> {
        let name = FileName::new(typed).map_err(|why| why.sentence(self.language))?;
        if UNWRITTEN_ENDINGS.iter().any(|ending| name.has_ending(ending)) {
            let endings = Format::ALL.map(|format| format!(".{}", format.extension()));
            return Err(self.language.fill(Token::TermOneOf, &[&endings.join(", ")]));
        }
        let format = name.format().unwrap_or(format);
        let name = name.with_ending(format.extension()).map_err(|why| why.sentence(self.language))?;
        Ok((name, self.text(format)))
    }
}
