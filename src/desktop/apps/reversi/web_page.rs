//! Games as links, and what else Reversi offers in a web page.

use super::menus::FORMATS;
use super::{GameAction, GameMenu, GameWindow, Reversi};
use crate::desktop::shell::{Context, Job, PageRequest, Shell};
use crate::formats::{Format, Record, link};
use crate::game::play::Command;
use crate::messages::Token;
use crate::rules::{BySide, Game, Side};
use crate::wimp::{Item, Menu, Style};

/// Those that the main menu has only in a page.
pub fn rows(Context { page, style, .. }: &Context) -> impl Iterator<Item = Item> {
    let rows = page.as_ref().map(|_| {
        [
            Item::action(style.text(Token::CopyLinkItem), Token::HelpCopyLink, GameAction::CopyLink),
            Item::submenu(style.text(Token::DownloadMenu), Token::HelpDownload, GameMenu::Download),
            Item::action(style.text(Token::PickFileItem), Token::HelpPickFile, GameAction::PickFiles),
        ]
    });
    rows.into_iter().flatten()
}

pub fn download_menu(style: Style) -> Menu {
    let row =
        |(format, label)| Item::action(style.text(label), Token::HelpDownload, GameAction::Download(format));
    Menu { title: style.text(Token::DownloadMenu).into(), items: FORMATS.map(row).into() }
}

impl Reversi {
    pub(super) fn copy_link(&self, shell: &mut Shell) {
        if let Some(page) = &shell.context().page {
            shell.start(Job::Copy(link::write(&page.address, &self.session.record().game)));
        }
    }

    pub(super) fn download(&self, format: Format, shell: &mut Shell) {
        let language = shell.language();
        match self.session.file_to_save(language.text(Token::AppName), format, language) {
            Ok((name, text)) => shell.ask_page(PageRequest::Download(name, text)),
            Err(why) => shell.tell(&why),
        }
    }

    /// A link comes from a person, so the computer must not be left to make the reply.
    pub(super) fn take_linked_game(&mut self, game: Game, shell: &mut Shell) {
        let colours = BySide { black: Token::ValueBlack, white: Token::ValueWhite };
        let has_computer = Side::BOTH.iter().any(|&side| self.session.mode().computer_plays(side));
        let names = BySide::from_fn(|side| has_computer.then(|| shell.language().text(colours[side]).into()));
        self.command(Command::Load(Record { game, names, ..Record::default() }), shell);
        self.open(GameWindow::Game, shell);
    }
}
