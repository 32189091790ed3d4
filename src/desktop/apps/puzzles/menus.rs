//! Puzzles' menus.

use super::action::{PuzzlesAction, PuzzlesMenu, PuzzlesWindow};
use crate::desktop::apps::Message;
use crate::desktop::shell::Context;
use crate::game::analysis::Idea;
use crate::game::folder::FileName;
use crate::game::play::Backup;
use crate::game::training::{SetName, SetTitle, Trainer, TrainerCommand};
use crate::messages::Token;
use crate::wimp::{Chord, Item, Key, Menu, Style};

/// As many as fit the smallest screen. Any other file is opened from Reversi's list of its games.
const MOST_FILES: usize = 16;
const LONGEST_NAME: usize = 36;

fn menu(style: Style, title: Token, items: impl IntoIterator<Item = Item>) -> Menu {
    Menu { title: style.text(title).into(), items: items.into_iter().collect() }
}

fn set_item(style: Style) -> Item {
    Item::submenu(style.text(Token::SetMenu), Token::HelpPuzzleSet, PuzzlesMenu::Sets)
}

fn quit(style: Style) -> Item {
    Item::action(style.text(Token::Quit), Token::KeyPuzzleQuit, PuzzlesAction::Quit)
        .shortcut(Chord::symbol('X'))
}

pub fn icon(style: Style) -> Menu {
    let info = Item::dialogue(style.text(Token::InfoItem), Token::HelpInfoBox, PuzzlesWindow::Info);
    menu(style, Token::PuzzlesName, [info, set_item(style), quit(style)])
}

pub fn main(style: Style) -> Menu {
    let review =
        Item::action(style.text(Token::PuzzleReviewItem), Token::HelpPuzzleReview, PuzzlesAction::Review);
    menu(
        style,
        Token::PuzzlesName,
        [set_item(style), review.shortcut(Chord::function(5)), quit(style).separated()],
    )
}

fn set_row(name: SetName, trainer: &Trainer, context: &Context) -> Item {
    let label = match (context.style.text(name.token()), name, trainer.due_count(context.today)) {
        (label, SetName::Mistakes, due @ 1..) => format!("{label} ({due})"),
        (label, ..) => label.into(),
    };
    let help = if let SetName::Chapter(idea) = name { idea.meaning() } else { Token::HelpPuzzleSet };
    Item::action(label, help, TrainerCommand::Open(name))
        .ticked(trainer.title() == Some(&SetTitle::Named(name)))
}

pub fn chapters(trainer: &Trainer, context: &Context) -> Menu {
    menu(
        context.style,
        Token::SetCourse,
        Idea::all().map(|idea| set_row(SetName::Chapter(idea), trainer, context)),
    )
}

pub fn sets(trainer: &Trainer, files: &[FileName], context: &Context) -> Menu {
    let style = context.style;
    let names = SetName::all().filter(|name| !matches!(name, SetName::Chapter(_)));
    let mut rows: Vec<_> = names.map(|name| set_row(name, trainer, context)).collect();
    rows.insert(1, Item::submenu(style.text(Token::SetCourse), Token::HelpCourse, PuzzlesMenu::Chapters));
    let others = [
        Item::action(style.text(Token::OpeningsItem), Token::HelpOpenings, Message::ShowOpenings(None)),
        Item::submenu(style.text(Token::SetFile), Token::HelpPuzzleFile, PuzzlesMenu::Files)
            .enabled(files.iter().any(may_hold_puzzles))
            .separated(),
        Item::action(style.text(Token::PasteItem), Token::KeyPuzzlePaste, PuzzlesAction::Paste)
            .shortcut(Chord::ctrl(Key::Char('v'))),
    ];
    menu(style, Token::SetMenu, rows.into_iter().chain(others))
}

fn may_hold_puzzles(name: &FileName) -> bool {
    !name.has_ending("png") && !name.has_ending(Backup::EXTENSION)
}

/// Files of positions come before files of games.
pub fn files(names: &[FileName], style: Style) -> Menu {
    let mut names: Vec<_> = names.iter().filter(|name| may_hold_puzzles(name)).collect();
    names.sort_by_cached_key(|&name| (!name.has_ending("obf"), name));
    let row = |name: &FileName| {
        let label: String = name.to_string().chars().take(LONGEST_NAME).collect();
        Item::action(label, Token::HelpPuzzleFile, PuzzlesAction::Read(name.clone()))
    };
    menu(style, Token::SetFile, names.into_iter().take(MOST_FILES).map(row))
}
