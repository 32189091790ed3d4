//! The Save box.

use super::{GameAction, GameWindow, Reversi, SaveKind, Subject};
use crate::desktop::board::BOARD;
use crate::desktop::shell::{Content, Job, Shell};
use crate::game::folder::{Directory, FileName};
use crate::messages::{Language, Token};
use crate::wimp::{
    Cargo, Class, Control, DEFAULT_BUTTON_HEIGHT, FIELD_HEIGHT, Kind, Rect, Size, Style, Template, View,
    sprite,
};

#[derive(Clone, Debug, Default)]
pub(super) struct SaveName {
    /// What the player typed, or last saved this game as.
    pub typed: Option<String>,
    refused: Option<String>,
    /// The highest number among the names that we suggested before.
    last_number: u32,
}

pub fn template() -> Template {
    Template::fixed(Class::Transient, Size::new(137, 94))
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

    fn offered(&self, language: Language) -> String {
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

    pub(super) fn save_view(&self, kind: SaveKind, style: Style) -> View {
        let sprite =
            if let SaveKind::Game(_) = kind { sprite!("game_file") } else { sprite!("picture_file") };
        let field = Kind::field(self.save_name.offered(style.language), 120, GameAction::EditSaveName);
        let controls = vec![
            Control::new(Kind::BareIcon(sprite), Rect::new(47, 9, 42, 42), style.text(Token::SaveMenu))
                .named("icon")
                .help(Token::HelpSaveIcon)
                .action(GameAction::Save(kind))
                .draggable(Cargo::Save),
            Control::new(field, Rect::new(5, 60, 86, FIELD_HEIGHT), style.text(Token::FileNameField))
                .named("name")
                .help(Token::HelpFileName),
            Control::new(
                Kind::DefaultButton,
                Rect::new(95, 56, 39, DEFAULT_BUTTON_HEIGHT),
                style.text(Token::Ok),
            )
            .named("ok")
            .help(Token::HelpSaveOk)
            .action(GameAction::Save(kind)),
        ];
        View::new(style.text(Token::SaveTitle), Token::HelpSaveBox, controls)
    }
}
