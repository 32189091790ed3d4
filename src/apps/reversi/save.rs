//! The Save box.

use super::{GameAction, Reversi};
use crate::apps::effects::{Effect, Effects};
use crate::apps::filer::Folder;
use crate::apps::programs::Apps;
use crate::apps::system::DRIVE_ICON;
use crate::apps::{Content, Job, WindowId};
use crate::messages::Token;
use crate::record::{FileName, Format};
use crate::wimp::{
    Class, Control, DEFAULT_BUTTON_HEIGHT, FIELD_HEIGHT, Kind, Rect, Size, Style, Template, View, sprite,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum SaveKind {
    Game(Format),
    Picture(Subject),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Subject {
    Board,
    Screen,
}

impl SaveKind {
    /// GGF keeps the most: the names, and any starting position.
    pub const USUAL: SaveKind = SaveKind::Game(Format::Ggf);

    fn extension(self) -> &'static str {
        match self {
            SaveKind::Game(format) => format.extension(),
            SaveKind::Picture(_) => "png",
        }
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct SaveName {
    /// What the player typed, or last saved this game as.
    pub typed: Option<String>,
    /// The highest number among the names that we suggested before.
    last_number: u32,
}

pub fn template() -> Template {
    Template::fixed(Class::Transient, Size::new(137, 94))
}

impl Reversi {
    /// Keeps the suggested name clear of the files that there are.
    pub fn note_saved_games<'a>(&mut self, names: impl Iterator<Item = &'a FileName>) {
        let stem = self.session.language().text(Token::SaveStem);
        let number = |name: &FileName| name.to_string().strip_prefix(stem)?.split('.').next()?.parse().ok();
        self.save_name.last_number = names.filter_map(number).max().unwrap_or(0);
    }

    fn name_to_save_as(&self) -> String {
        let stem = self.session.language().text(Token::SaveStem);
        self.save_name
            .typed
            .clone()
            .unwrap_or_else(|| format!("{stem}{}", self.save_name.last_number.saturating_add(1)))
    }

    pub(super) fn save(&mut self, kind: SaveKind, effects: &mut Effects) {
        let typed = self.name_to_save_as();
        self.save_name.typed = Some(typed.clone());
        effects.push(Effect::CloseMenus);
        let name = FileName::new(&typed);
        let kind = match (kind, name.as_ref().ok().and_then(FileName::format)) {
            (SaveKind::Game(_), Some(promised)) => SaveKind::Game(promised),
            _ => kind,
        };
        let name = name.and_then(|name| name.with_ending(kind.extension()));
        match (name, kind) {
            (Err(why), _) => effects.tell(why.sentence(self.session.language())),
            (Ok(name), SaveKind::Picture(subject)) => effects.push(Effect::Photograph(subject, name)),
            (Ok(name), SaveKind::Game(format)) => {
                let content = Content::Text(self.session.write(format));
                effects.start(Job::Write { name, content, replace: false });
            }
        }
    }

    pub fn save_view(&self, kind: SaveKind, style: Style) -> View<Apps> {
        let sprite =
            if let SaveKind::Game(_) = kind { sprite!("game_file") } else { sprite!("picture_file") };
        let filers = [Folder::Games, Folder::Disc].map(|folder| (WindowId::Filer(folder), None));
        let targets = filers.into_iter().chain([(WindowId::IconBar, Some(DRIVE_ICON))]).collect();
        let field = Kind::Field {
            text: self.name_to_save_as(),
            limit: 120,
            edit: |name| GameAction::EditSaveName(name).into(),
        };
        let controls = vec![
            Control::new(Kind::BareIcon(sprite), Rect::new(47, 9, 42, 42), style.text(Token::SaveMenu))
                .help(Token::HelpSaveIcon)
                .action(GameAction::Save(kind))
                .draggable(targets),
            Control::new(field, Rect::new(5, 60, 86, FIELD_HEIGHT), style.text(Token::FileNameField))
                .help(Token::HelpFileName),
            Control::new(
                Kind::DefaultButton,
                Rect::new(95, 56, 39, DEFAULT_BUTTON_HEIGHT),
                style.text(Token::Ok),
            )
            .help(Token::HelpSaveOk)
            .action(GameAction::Save(kind)),
        ];
        View::new(style.text(Token::SaveTitle), Token::HelpSaveBox, controls)
    }
}
