//! Reversi's menus.

use super::{GameAction, GameMenu, GameWindow, Reversi, SaveKind, Subject};
use crate::desktop::apps::Message;
use crate::desktop::shell::Context;
use crate::formats::Format;
use crate::game::play::{Command, Mode, Session};
use crate::messages::Token;
use crate::settings::preferences::{Preference, Setting};
use crate::wimp::{Action, Item, Menu, Style};

pub(super) const FORMATS: [(Format, Token); 5] = [
    (Format::Ggf, Token::FormatGgf),
    (Format::Transcript, Token::FormatTranscript),
    (Format::Board, Token::FormatBoard),
    (Format::Sgf, Token::FormatSgf),
    (Format::Pgn, Token::FormatPgn),
];

fn menu(style: Style, title: Token, items: impl IntoIterator<Item = Item>) -> Menu {
    Menu { title: style.text(title).into(), items: items.into_iter().collect() }
}

fn item(style: Style, label: Token, help: Token, action: impl Into<Action>) -> Item {
    Item::action(style.text(label), help, action)
}

fn choice(style: Style, label: Token, help: Token) -> Item {
    Item::submenu(style.text(label), help, GameMenu::Choice(label))
}

fn choices(style: Style) -> Item {
    item(style, Token::ChoicesItem, Token::HelpChoices, GameAction::Open(GameWindow::Choices))
}

fn quit(style: Style) -> Item {
    item(style, Token::Quit, Token::HelpQuit, GameAction::Quit).shortcut("X")
}

pub fn icon(style: Style) -> Menu {
    let items = [
        Item::dialogue(style.text(Token::InfoItem), Token::HelpInfoBox, GameWindow::Info),
        item(style, Token::PlayItem, Token::HelpPlayItem, GameAction::Open(GameWindow::Game)),
        choice(style, Token::ChoiceLanguage, Token::HelpLanguage),
        choices(style),
        item(style, Token::AccessItem, Token::HelpAccess, GameAction::Send(Message::ChooseAccess)),
        quit(style),
    ];
    menu(style, Token::AppName, items)
}

pub fn main(reversi: &Reversi, context: &Context) -> Menu {
    let style = context.style;
    let submenu = |label, help, menu| Item::submenu(style.text(label), help, menu);
    let (sound, scoresheet) = (context.preferences.sound, reversi.presence.scoresheet_shown);
    let (scoresheet_action, scoresheet_key) =
        if scoresheet { (GameAction::Close as fn(_) -> _, "N") } else { (GameAction::Open as _, "S") };
    let items = [
        submenu(Token::GameMenu, Token::HelpGameMenu, GameMenu::Game),
        submenu(Token::ModeMenu, Token::HelpModeButton, GameMenu::Mode),
        choice(style, Token::ChoiceLevel, Token::HelpLevelButton),
        item(style, Token::ScoresheetTitle, Token::HelpScoresheet, scoresheet_action(GameWindow::Scoresheet))
            .ticked(scoresheet)
            .shortcut(scoresheet_key),
        item(style, Token::StrengthTitle, Token::HelpStrengthRow, GameAction::Open(GameWindow::Strength))
            .shortcut("+"),
        item(style, Token::ReviewTitle, Token::KeyReview, GameAction::Open(GameWindow::Review))
            .shortcut("F5"),
        submenu(Token::SaveMenu, Token::HelpSaveMenu, GameMenu::Save).separated(),
        item(style, Token::LoadItem, Token::KeyLoad, GameAction::Send(Message::ShowGames { by_key: false }))
            .shortcut("F7"),
        submenu(Token::CopyMenu, Token::HelpCopy, GameMenu::Copy),
        item(style, Token::PasteItem, Token::KeyPaste, GameAction::Paste).shortcut("^V"),
    ];
    let settings = [
        item(style, Token::ChoiceSound, Token::HelpSound, GameAction::Prefer(Preference::Sound(!sound)))
            .ticked(sound)
            .shortcut(if sound { "Q" } else { "T" })
            .separated(),
        choice(style, Token::ChoiceLanguage, Token::HelpLanguage),
        choices(style),
        item(style, Token::AccessItem, Token::HelpAccess, GameAction::Send(Message::ChooseAccess)),
        item(style, Token::KeysTitle, Token::HelpKeysItem, GameAction::Send(Message::ListKeys)).shortcut("?"),
        quit(style).separated(),
    ];
    menu(style, Token::AppName, items.into_iter().chain(super::web_page::rows(context)).chain(settings))
}

pub fn game(session: &Session, style: Style) -> Menu {
    let items = [
        item(style, Token::MissButton, Token::HelpMissButton, Command::MissTurn).shortcut("M"),
        item(style, Token::NextButton, Token::HelpNextButton, Command::NextGame).shortcut("Y"),
        item(style, Token::NewMatchItem, Token::LetterNewMatch, GameAction::AskNames).shortcut("P"),
        item(style, Token::UndoItem, Token::HelpUndo, Command::Undo)
            .shortcut("U")
            .enabled(session.can_undo())
            .separated(),
        item(style, Token::RedoItem, Token::HelpRedo, Command::Redo)
            .shortcut("R")
            .enabled(session.can_redo()),
        item(style, Token::HintItem, Token::LetterHint, Command::Hint).shortcut("I"),
        item(
            style,
            Token::EditorItem,
            Token::HelpEditorItem,
            GameAction::Send(Message::EditPosition(*session.position())),
        )
        .separated(),
    ];
    menu(style, Token::GameMenu, items)
}

pub fn mode(present: Mode, style: Style) -> Menu {
    let row = |&mode: &Mode| {
        item(style, mode.token(), Token::HelpModeItem, Command::SetMode(mode)).ticked(mode == present)
    };
    menu(style, Token::ModeMenu, Mode::VALUES.iter().map(row))
}

pub fn save(style: Style) -> Menu {
    let row = |label, kind| Item::dialogue(style.text(label), Token::HelpSaveItem, GameWindow::Save(kind));
    let games = FORMATS.map(|(format, label)| {
        let kind = SaveKind::Game(format);
        row(label, kind).shortcut(if kind == SaveKind::USUAL { "F3" } else { "" })
    });
    let pictures = [
        row(Token::PictureOfBoard, SaveKind::Picture(Subject::Board)).separated(),
        row(Token::PictureOfScreen, SaveKind::Picture(Subject::Screen)),
    ];
    menu(style, Token::SaveMenu, games.into_iter().chain(pictures))
}

pub fn copy(style: Style) -> Menu {
    let rows = FORMATS.map(|(format, label)| {
        item(style, label, Token::HelpCopy, GameAction::Copy(format))
            .shortcut(if format == Format::Transcript { "^C" } else { "" })
    });
    menu(style, Token::CopyMenu, rows)
}
