//! Renaming, copying, moving and deleting.

use super::action::{FilerWindow, Naming};
use super::folder::{Object, Place};
use super::folders::Folders;
use crate::desktop::apps::Message;
use crate::desktop::shell::{Job, Shell, Transfer};
use crate::formats::Format;
use crate::game::folder::{BadName, FileName};
use crate::messages::Token;
use crate::wimp::Cargo;

pub fn accept_name(folders: &Folders, naming: Naming, typed: &str, shell: &mut Shell) {
    shell.close_menus();
    let dialogue = FilerWindow::Name(naming.clone());
    let new = match FileName::new(typed).and_then(|new| keep_ending(new, folders, &naming)) {
        Ok(name) => name,
        Err(why) => return shell.refuse(&why.sentence(shell.language()), dialogue),
    };
    let job = match (naming, folders.source().cloned(), folders.selected_names().pop()) {
        (Naming::NewDirectory(parent), ..) => Job::MakeDirectory(new).within(parent),
        (Naming::Rename, Some(here), Some(old)) if old != new && old.matches_in_any_case(&new) => {
            Job::Rename { from: old, to: new, replace: false }.within(here)
        }
        (naming, Some(here), Some(old)) if old != new || naming == Naming::Copy => {
            let (names, moves) = (vec![(old, new)], naming == Naming::Rename);
            Job::Transfer(Transfer { names, into: here.clone(), moves, replace: false }).within(here)
        }
        _ => return,
    };
    shell.start_from(dialogue, job);
}

/// A game or a picture keeps its ending, as when it was saved, since other programs go by that.
fn keep_ending(new: FileName, folders: &Folders, naming: &Naming) -> Result<FileName, BadName> {
    let old = folders.only_selected().and_then(Object::info).filter(|old| !old.is_directory);
    let ending =
        |name: &FileName| name.format().map(Format::extension).or(name.has_ending("png").then_some("png"));
    match old.filter(|_| !matches!(naming, Naming::NewDirectory(_))).and_then(|old| ending(&old.name)) {
        Some(kept) if ending(&new).is_none() => new.with_ending(kept),
        _ => Ok(new),
    }
}

pub fn ask_to_delete(folders: &Folders, shell: &mut Shell) {
    let (names, language, Some(here)) = (folders.selected_names(), shell.language(), folders.source()) else {
        return;
    };
    let has_directory = folders.selected().filter_map(Object::info).any(|info| info.is_directory);
    let mut text = match names.as_slice() {
        [name] => language.fill(Token::AskDelete, &[name]),
        several => language.fill(Token::AskDeleteSeveral, &[&several.len()]),
    };
    if has_directory {
        text = format!("{text} {}", language.text(Token::DeletesContents));
    }
    shell.ask(text, Token::Delete, Job::Delete(names).within(here.clone()));
}

/// Something has been dropped on a place, or sent there by the menu.
pub fn take_drop(folders: &mut Folders, place: &Place, cargo: Cargo, moves: bool, shell: &mut Shell) {
    let Some(into) = place.directory().cloned() else {
        return shell.tell(shell.language().text(Token::WriteProtected));
    };
    if cargo == Cargo::Save {
        shell.send(Message::SaveIn(into));
    } else if let Some(here) = folders.source().filter(|&here| *here != into).cloned() {
        let names = folders.selected_names().into_iter().map(|name| (name.clone(), name)).collect();
        shell.start(Job::Transfer(Transfer { names, into, moves, replace: false }).within(here));
        folders.clear_selection();
    }
}
