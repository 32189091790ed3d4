//! Reversi's menus. The rows of the main ones come from the table of commands.

use super::action::{GameAction, GameMenu, GameWindow, SaveKind, Subject};
use super::live_match::LiveMatch;
use crate::desktop::apps::ChoiceMenu;
use crate::desktop::shell::Context;
use crate::formats::Format;
use crate::game::commands::{Available, COMMANDS, CommandEntry, CommandMenu, Intent};
use crate::game::play::{Command, Mode};
use crate::messages::Token;
use crate::settings::choices::{Choice, Named};
use crate::wimp::{Item, Menu, MenuName};

const FORMATS: [(Format, Token); 7] = [
    (Format::Ggf, Token::FormatGgf),
    (Format::Transcript, Token::FormatTranscript),
    (Format::Board, Token::FormatBoard),
    (Format::Sgf, Token::FormatSgf),
    (Format::Pgn, Token::FormatPgn),
    (Format::Grid, Token::FormatGrid),
    (Format::Svg, Token::FormatSvg),
];

pub fn menu(menu: GameMenu, game: &LiveMatch, context: &Context) -> Menu {
    let text = |token| context.style.text(token);
    // A submenu shows its command's key beside the row that the key stands for.
    let with_key = |item: Item, intent, is_usual: bool| match CommandEntry::for_intent(&intent) {
        Some(CommandEntry { keys: [key, ..], .. }) if is_usual => item.shortcut(*key),
        _ => item,
    };
    let (title, items) = match menu {
        GameMenu::Icon => {
            let own = [
                Item::dialogue(text(Token::InfoItem), Token::HelpInfoBox, GameWindow::Info),
                Item::action(text(Token::PlayItem), Token::HelpPlayItem, GameAction::Open(GameWindow::Game)),
            ];
            let commands = [Intent::SetLanguage, Intent::Choices, Intent::AccessChoices, Intent::Quit];
            let rows =
                commands.iter().filter_map(|intent| row(CommandEntry::for_intent(intent)?, game, context));
            (Token::AppName, own.into_iter().chain(rows).collect())
        }
        GameMenu::Commands(menu) => (title_of(menu), rows_of(menu, game, context)),
        GameMenu::Mode => {
            let row = |&mode: &Mode| {
                Item::action(text(mode.token()), Token::HelpModeItem, Command::SetMode(mode))
                    .ticked(mode == game.mode())
            };
            (Token::ModeMenu, Mode::VALUES.iter().map(row).collect())
        }
        GameMenu::Save => {
            let row = |label, kind| {
                let item = Item::dialogue(text(label), Token::HelpSaveItem, GameWindow::Save(kind));
                with_key(item, Intent::Save, kind == SaveKind::USUAL)
            };
            let games = FORMATS.map(|(format, label)| row(label, SaveKind::Game(format)));
            let pictures = [
                row(Token::PictureOfBoard, SaveKind::Picture(Subject::Board)).separated(),
                row(Token::PictureOfScreen, SaveKind::Picture(Subject::Screen)),
            ];
            (Token::SaveMenu, games.into_iter().chain(pictures).collect())
        }
        GameMenu::Copy => {
            let row = |(format, label)| {
                let item = Item::action(text(label), Token::HelpCopy, GameAction::Copy(format));
                with_key(item, Intent::Copy, format == Format::Transcript)
            };
            (Token::CopyMenu, FORMATS.map(row).into())
        }
        GameMenu::Download => {
            let row = |(format, label)| {
                Item::action(text(label), Token::HelpDownload, GameAction::Download(format))
            };
            (Token::DownloadMenu, FORMATS.map(row).into())
        }
    };
    Menu { title: text(title).into(), items }
}

/// The label of the row that leads to it.
fn title_of(menu: CommandMenu) -> Token {
    let row = CommandEntry::for_intent(&Intent::Submenu(menu)).and_then(|entry| entry.row);
    row.map_or(Token::AppName, |row| row.label)
}

fn rows_of(menu: CommandMenu, game: &LiveMatch, context: &Context) -> Vec<Item> {
    let placed = |entry: &CommandEntry| {
        Some((entry.row.filter(|row| row.menu == menu)?.place, row(entry, game, context)?))
    };
    let mut rows: Vec<_> = COMMANDS.iter().filter_map(placed).collect();
    rows.sort_by_key(|&(place, _)| place);
    let mut above = None;
    let divided = rows.into_iter().map(|((section, _), item)| match above.replace(section) {
        Some(other) if other != section => item.separated(),
        _ => item,
    });
    divided.collect()
}

/// `None` if the command has no row just now.
fn row(entry: &CommandEntry, game: &LiveMatch, context: &Context) -> Option<Item> {
    let row = entry.row?;
    let label = context.style.text(row.label);
    let item = match (submenu(&entry.intent), entry.keys) {
        _ if entry.intent == Intent::Info => Item::dialogue(label, row.help, GameWindow::Info),
        (Some(menu), _) => Item::submenu(label, row.help, menu),
        (None, [key, ..]) => Item::action(label, row.help, entry.intent.clone()).shortcut(*key),
        (None, []) => Item::action(label, row.help, entry.intent.clone()),
    };
    // Two opposite commands share a ticked row, which does whichever would change something.
    let toggle = |item: Item, is_on: bool, turns_on: bool| (is_on != turns_on).then(|| item.ticked(is_on));
    match (&entry.intent, entry.available) {
        (Intent::ShowScoresheet, _) => toggle(item, context.is_open(GameWindow::Scoresheet), true),
        (Intent::HideScoresheet, _) => toggle(item, context.is_open(GameWindow::Scoresheet), false),
        (&Intent::Choose(Choice::Sound(on)), _) => toggle(item, context.choices.sound, on),
        (_, Available::InPage) => context.page.is_some().then_some(item),
        (_, Available::When(holds)) => Some(item.enabled(holds(game.session()))),
        _ => Some(item),
    }
}

fn submenu(intent: &Intent) -> Option<MenuName> {
    Some(match *intent {
        Intent::Submenu(menu) => GameMenu::Commands(menu).into(),
        Intent::SetMode => GameMenu::Mode.into(),
        Intent::SetLevel => ChoiceMenu::Values(Token::ChoiceLevel).into(),
        Intent::SetLanguage => ChoiceMenu::Values(Token::ChoiceLanguage).into(),
        Intent::Save => GameMenu::Save.into(),
        Intent::Copy => GameMenu::Copy.into(),
        Intent::Download => GameMenu::Download.into(),
        _ => return None,
    })
}
