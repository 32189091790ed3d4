//! The match as it goes to a file, the clipboard or the data folder.

use std::mem;

use super::Session;
use crate::formats::{self, Format, GameResult, Record};
use crate::game::folder::FileName;
use crate::messages::{Language, Token};
use crate::rules::{BySide, Game};
use crate::settings::storage::Update;

/// It keeps the most: the players' names, and any starting position.
pub const USUAL_FORMAT: Format = Format::Ggf;
/// These promise something that the file would not be.
const UNWRITTEN_ENDINGS: [&str; 2] = ["png", "wtb"];

impl Session {
    /// The game and its players.
    pub fn record(&self) -> Record {
        let side_lines = self.side_lines.of(self.game()).cloned().collect();
        if let Some(heading) = self.current().standing_heading() {
            return Record { side_lines, ..heading.over(self.game().clone()) };
        }
        let names = BySide::from_fn(|side| self.current().players.player(side).name.written());
        let result = self.current().out_of_time().map(GameResult::loss_on_time);
        Record { game: self.game().clone(), names, result, side_lines, ..Record::default() }
    }

    /// For a file or the clipboard: the whole game or, as a board, the position on show.
    pub fn write(&self, format: Format) -> String {
        let on_show = || Record { game: Game::new(*self.position()), ..Record::default() };
        formats::write(&if format == Format::Board { on_show() } else { self.record() }, format)
    }

    /// The name and the text of a saved game, or why the name will not do. A typed ending outranks `format`.
    pub fn file_to_save(
        &self,
        typed: &str,
        format: Format,
        language: Language,
    ) -> Result<(FileName, String), String> {
        let name = FileName::new(typed).map_err(|why| why.sentence(language))?;
        if UNWRITTEN_ENDINGS.iter().any(|ending| name.has_ending(ending)) {
            let endings = Format::ALL.map(|format| format!(".{}", format.extension()));
            return Err(language.fill(Token::TermOneOf, &[&endings.join(", ")]));
        }
        let format = name.format().unwrap_or(format);
        let name = name.with_ending(format.extension()).map_err(|why| why.sentence(language))?;
        Ok((name, self.write(format)))
    }

    /// What has changed since the last call. Costs nothing if nothing has.
    pub fn take_updates(&mut self) -> Vec<Update> {
        let (revision, choices) = mem::replace(&mut self.stored, (self.revision, self.choices));
        let is_changed = mem::take(&mut self.is_clock_unsaved) || revision != self.revision;
        let strengths =
            mem::take(&mut self.are_strengths_unsaved).then(|| Update::whole(self.strengths.clone()));
        let history = is_changed.then(|| Update::whole(self.history().clone()));
        history.into_iter().chain(strengths).chain(Update::choices(&choices, &self.choices)).collect()
    }
}
