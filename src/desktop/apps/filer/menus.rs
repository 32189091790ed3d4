//! The Filer's menus.

use super::action::{FilerAction, FilerMenu, FilerWindow, Naming};
use super::folder::{Object, Place};
use super::folders::Folders;
use super::options::{Arrangement, Options, Order};
use crate::desktop::shell::Context;
use crate::game::folder::Directory;
use crate::messages::Token;
use crate::wimp::{Cargo, Item, Menu, Style};

/// In pixels.
const LONGEST_NAME: i32 = 160;
/// As many as fit the smallest screen.
const MOST_DESTINATIONS: usize = 18;

pub fn drive(style: Style) -> Menu {
    let item = |label, help, place| Item::action(style.text(label), help, FilerAction::OpenFolder(place));
    let items = vec![
        item(Token::DriveOpen, Token::HelpDrive, Place::Floppy),
        item(Token::DriveGames, Token::HelpGamesFolder, Place::GAMES),
    ];
    Menu { title: "ADFS".into(), items }
}

pub fn folder(folders: &Folders, place: &Place, context: &Context) -> Menu {
    let (style, here) = (context.style, place.directory());
    let has_selection = folders.selected_in(place).is_some();
    let selection = match folders.only_selected().filter(|_| has_selection) {
        Some(object) => {
            let token = match object.kind() {
                Token::TypeApplication => Token::FilerApplication,
                Token::TypeDirectory => Token::FilerDirectory,
                _ => Token::FilerFile,
            };
            style
                .language
                .fill(token, &[&style.look.font.abridged(&object.appearance(context).name, LONGEST_NAME)])
        }
        None => style.text(Token::FilerSelection).into(),
    };
    let item = |label, help, action: FilerAction| Item::action(style.text(label), help, action);
    let (parent, directory) = (here.and_then(Directory::parent), here.cloned().unwrap_or_default());
    let new_directory = FilerWindow::Name(Naming::NewDirectory(directory.clone()));
    let mut items = vec![
        Item::submenu(style.text(Token::FilerDisplay), Token::HelpArrangement, FilerMenu::Display),
        Item::submenu(selection, Token::HelpSelection, FilerMenu::Selection).enabled(has_selection),
        item(Token::FilerSelectAll, Token::HelpSelectAll, FilerAction::SelectAll(place.clone())),
        item(Token::FilerClear, Token::HelpClearSelection, FilerAction::ClearSelection)
            .enabled(has_selection),
        Item::dialogue(style.text(Token::NewDirectory), Token::HelpNewDirectory, new_directory)
            .enabled(here.is_some()),
        item(
            Token::FilerParent,
            Token::HelpParent,
            FilerAction::OpenFolder(Place::HardDisc(parent.clone().unwrap_or_default())),
        )
        .enabled(parent.is_some()),
    ];
    if folders.objects(place).iter().filter_map(Object::info).any(|info| info.name.is_wthor_year()) {
        items.push(item(Token::FilerYears, Token::KeyYears, FilerAction::OpenYears(directory)).separated());
    }
    Menu { title: style.text(Token::FilerTitle).into(), items }
}

pub fn display(options: Options, style: Style) -> Menu {
    let arrangements = [
        (Token::LargeIcons, Arrangement::LargeIcons),
        (Token::SmallIcons, Arrangement::SmallIcons),
        (Token::FullInfo, Arrangement::FullInfo),
    ];
    let orders = [
        (Token::SortByName, Order::Name),
        (Token::SortByType, Order::Type),
        (Token::SortBySize, Order::Size),
        (Token::SortByDate, Order::Date),
    ];
    let arrange = arrangements.map(|(label, each)| {
        Item::action(style.text(label), Token::HelpArrangement, FilerAction::Arrange(each))
            .ticked(each == options.display)
    });
    let sort = orders.map(|(label, each)| {
        let item = Item::action(style.text(label), Token::HelpSort, FilerAction::Sort(each))
            .ticked(each == options.sort);
        if each == Order::Name { item.separated() } else { item }
    });
    Menu { title: style.text(Token::FilerDisplay).into(), items: arrange.into_iter().chain(sort).collect() }
}

pub fn selection(folders: &Folders, context: &Context) -> Menu {
    let (style, only, is_saved) = (context.style, folders.only_selected(), folders.source().is_some());
    let open = only
        .zip(folders.selected_place())
        .map(|(object, place)| FilerAction::Open(place.clone(), object.id()));
    let name = |label, help, naming| {
        Item::dialogue(style.text(label), help, FilerWindow::Name(naming)).enabled(is_saved && only.is_some())
    };
    let can_go = !destinations(folders).is_empty();
    let send = |label, moves| {
        Item::submenu(style.text(label), Token::HelpDestination, FilerMenu::Destinations(moves))
            .enabled(can_go)
    };
    let mut items = vec![
        Item::action(
            style.text(Token::FilerOpen),
            Token::HelpOpen,
            open.unwrap_or(FilerAction::ClearSelection),
        )
        .enabled(only.is_some()),
        name(Token::CopyAs, Token::HelpCopyAs, Naming::Copy),
        send(Token::CopyTo, false),
        send(Token::MoveTo, true),
        name(Token::Rename, Token::HelpRename, Naming::Rename),
        Item::action(style.text(Token::Delete), Token::KeyDelete, FilerAction::Delete).enabled(is_saved),
        Item::dialogue(style.text(Token::InfoItem), Token::HelpAboutObject, FilerWindow::Info)
            .enabled(only.is_some()),
    ];
    let file = only.and_then(Object::info).filter(|info| !info.is_directory && context.page.is_some());
    items.extend(folders.source().zip(file).map(|(directory, info)| {
        let download = FilerAction::Download(directory.clone(), info.name.clone());
        Item::action(style.text(Token::DownloadMenu), Token::HelpDownloadFile, download)
    }));
    Menu { title: style.text(Token::FilerSelection).into(), items }
}

/// The parent, every directory that is open, and those beside the selection.
fn destinations(folders: &Folders) -> Vec<Directory> {
    let Some(place @ Place::HardDisc(here)) = folders.selected_place() else { return Vec::new() };
    let mut open: Vec<Directory> = folders.directories().map(|(directory, _)| directory.clone()).collect();
    open.sort();
    let beside = folders
        .objects(place)
        .iter()
        .filter(|object| object.kind() == Token::TypeDirectory && !folders.is_selected(place, object.id()));
    let all = here
        .parent()
        .into_iter()
        .chain(open)
        .chain(beside.filter_map(Object::info).map(|info| here.child(&info.name)));
    let mut all: Vec<Directory> = all.filter(|other| other != here).take(MOST_DESTINATIONS).collect();
    all.sort();
    all.dedup();
    all
}

pub fn send_to(folders: &Folders, moves: bool, style: Style) -> Menu {
    let item = |directory: Directory| {
        let label = style.look.font.abridged(&directory.to_string(), LONGEST_NAME);
        Item::action(
            label,
            Token::HelpDestination,
            FilerAction::Receive(Place::HardDisc(directory), Cargo::File, moves),
        )
    };
    Menu {
        title: style.text(if moves { Token::MoveTo } else { Token::CopyTo }).into(),
        items: destinations(folders).into_iter().map(item).collect(),
    }
}
