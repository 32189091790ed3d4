//! Saving a game or a picture, under the name in the Save box.

use super::{GameWindow, Reversi, SaveKind, Subject};
use crate::desktop::board::BOARD;
use crate::desktop::shell::{Content, Job, Shell};
use crate::game::folder::{Directory, FileName};
use crate::messages::{Language, Token};

#[derive(Clone, Debug, Default)]
pub(super) struct SaveName {
    /// What the player typed, or last saved this game as.
    pub typed: Option<String>,
    refused: Option<String>,
    /// The highest number among the names that we suggested before.
    last_number: u32,
}

impl SaveName {
    /// A name that was refused is offered for mending, but not once the player has given it up.
    pub fn forget_refused(&mut self) {
        self.typed.take_if(|typed| FileName::new(typed).is_err() || self.refused.as_ref() == Some(typed));
    }

    /// Keeps the suggested name clear of the files that there are.
    pub fn avoid(&mut self, names: &[FileName], language: Language) {
        let stem = language.text(Token::SaveStem);
        let number = |name: &FileName| name.to_string().strip_prefix(stem)?.split('.').next()?.parse().ok();
        self.last_number = names.iter().filter_map(number).max().unwrap_or(0);
    }

    pub fn offered(&self, language: Language) -> String {
        let suggested =
            || format!("{}{}", language.text(Token::SaveStem), self.last_number.saturating_add(1));
        self.typed.clone().unwrap_or_else(suggested)
    }
}

impl Reversi {
    pub(super) fn save(&mut self, kind: SaveKind, directory: Directory, shell: &mut Shell) {
        let (language, dialogue) = (shell.language(), GameWindow::Save(kind));
        let typed = self.save_name.offered(language);
        shell.close_menus();
        match kind {
            SaveKind::Game(format) => match self.session.file_to_save(&typed, format, language) {
                Ok((name, text)) => {
                    shell.start_from(
                        dialogue,
                        Job::Write { name, content: Content::Text(text), replace: false }.within(directory),
                    );
                }
                Err(why) => {
                    self.save_name.refused = Some(typed.clone());
                    shell.refuse(&why, dialogue);
                }
            },
            SaveKind::Picture(subject) => {
                match FileName::new(&typed).and_then(|name| name.with_ending("png")) {
                    Ok(name) => shell.photograph(
                        (subject == Subject::Board).then_some((GameWindow::Game, BOARD)),
                        (directory, name),
                        dialogue,
                    ),
                    Err(why) => shell.refuse(&why.sentence(language), dialogue),
                }
            }
        }
        self.save_name.typed = Some(typed);
    }
}
