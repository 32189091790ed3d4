//! The Save box, and saving a game or a picture under the name in it.

use super::action::{GameAction, GameWindow, SaveKind, Subject};
use super::live_match::LiveMatch;
use crate::desktop::board::BOARD;
use crate::desktop::shell::{Content, Job, PageRequest, Shell};
use crate::formats::Format;
use crate::game::folder::{Directory, FileName};
use crate::game::play::{Backup, Revision, Session};
use crate::messages::{Language, Token};
use crate::wimp::layout::{Arrange, Plan, centred, column, control, default_button, row};
use crate::wimp::{Cargo, Kind, Style, View, sprite};

const LONGEST_NAME: usize = 120;

#[derive(Clone, Debug, Default)]
pub(super) struct SaveName {
    /// What the player typed, or last saved this game as, and in which box.
    typed: Option<(SaveKind, String)>,
    refused: Option<String>,
    /// The highest number among the names that we suggested before.
    last_number: u32,
    /// The match as it last was.
    seen: Revision,
}

impl SaveName {
    pub fn edit(&mut self, kind: SaveKind, name: String) {
        self.typed = Some((kind, name));
    }

    /// A name lasts as long as its game. One that was refused is offered for mending until the player gives up.
    pub fn follow(&mut self, now: Revision, is_in_use: bool) {
        let is_new_game = now.has_new_game_since(std::mem::replace(&mut self.seen, now));
        let is_refused =
            |typed: &String| FileName::new(typed).is_err() || self.refused.as_ref() == Some(typed);
        self.typed.take_if(|(_, typed)| is_new_game || !is_in_use && is_refused(typed));
    }

    /// Keeps the suggested name clear of the files that there are.
    pub fn avoid(&mut self, names: &[FileName], language: Language) {
        let stem = language.text(Token::SaveStem);
        let number = |name: &FileName| name.to_string().strip_prefix(stem)?.split('.').next()?.parse().ok();
        self.last_number = names.iter().filter_map(number).max().unwrap_or(0);
    }

    /// An ending chooses the format, so one that was typed in another box is left off.
    pub fn offered(&self, kind: SaveKind, language: Language) -> String {
        let has_ending =
            |typed| FileName::new(typed).is_ok_and(|name| name.format().is_some() || name.has_ending("png"));
        match &self.typed {
            Some((other, typed)) if *other != kind && has_ending(typed) => {
                typed.rsplit_once('.').unwrap_or_default().0.into()
            }
            Some((_, typed)) => typed.clone(),
            None => format!("{}{}", language.text(Token::SaveStem), self.last_number.saturating_add(1)),
        }
    }

    pub fn save(&mut self, kind: SaveKind, directory: Directory, game: &mut LiveMatch, shell: &mut Shell) {
        let (language, dialogue) = (shell.language(), GameWindow::Save(kind));
        let typed = self.offered(kind, language);
        shell.close_menus();
        match kind {
            SaveKind::Game(format) => match game.session().export().file(&typed, format) {
                Ok((name, text)) => {
                    game.presenter().note_writing(name.format());
                    shell.start_from(
                        dialogue,
                        Job::Write { name, content: Content::Text(text), replace: false }.within(directory),
                    );
                }
                Err(why) => {
                    self.refused = Some(typed.clone());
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
        self.typed = Some((kind, typed));
    }
}

/// In a web page, hands the game to the browser as a file.
pub fn download(format: Format, game: &mut LiveMatch, shell: &mut Shell) {
    let language = shell.language();
    match game.session().export().file(language.text(Token::AppName), format) {
        Ok((name, text)) => {
            shell.ask_page(PageRequest::Download(name, text));
            if let Some(loss) = game.session().export().loss_note(format) {
                game.say(loss, shell);
            }
        }
        Err(why) => shell.tell(&why),
    }
}

/// Saves everything as one file: in the Games folder, or through the browser.
pub fn back_up(session: &Session, shell: &mut Shell) {
    let name = FileName::new(shell.language().text(Token::AppName));
    let Ok(name) = name.and_then(|name| name.with_ending(Backup::EXTENSION)) else { return };
    let text = session.backup().text();
    if shell.context().page.is_some() {
        shell.ask_page(PageRequest::Download(name, text));
    } else {
        shell.start(Job::Write { name, content: Content::Text(text), replace: false });
    }
}

pub fn plan(kind: SaveKind, name: String, style: Style) -> Plan<'static> {
    let sprite = if let SaveKind::Game(_) = kind { sprite!("game_file") } else { sprite!("picture_file") };
    let icon = control(Kind::BareIcon(sprite), style.text(Token::SaveMenu))
        .named("icon")
        .help(Token::HelpSaveIcon)
        .action(GameAction::Save(kind))
        .draggable(Cargo::Save);
    let field = Kind::field(name, LONGEST_NAME, move |name| GameAction::EditSaveName(kind, name));
    let field = control(field, style.text(Token::FileNameField));
    let ok = default_button(style.text(Token::Ok)).named("ok").help(Token::HelpSaveOk);
    let field = field.named("name").help(Token::HelpFileName).wide(86).grows();
    let content =
        column().with(centred(icon.wide(42))).with(row().with(field).with(ok.action(GameAction::Save(kind))));
    Plan::dialogue(View::titled(style.text(Token::SaveTitle), Token::HelpSaveBox), content).transient()
}
