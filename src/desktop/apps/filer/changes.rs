//! Renaming, copying, moving and deleting.

use super::folder::{Object, Place};
use super::{Filer, FilerWindow, Naming};
use crate::desktop::apps::Message;
use crate::desktop::shell::{Job, Shell, Transfer};
use crate::game::folder::FileName;
use crate::messages::Token;
use crate::wimp::Cargo;

impl Filer {
    pub(super) fn selected_names(&self) -> Vec<FileName> {
        self.selected().filter_map(Object::info).map(|info| info.name.clone()).collect()
    }

    pub(super) fn accept_name(&mut self, naming: Naming, shell: &mut Shell) {
        shell.close_menus();
        let dialogue = FilerWindow::Name(naming.clone());
        let new = match FileName::new(&self.offered_name(&naming)) {
            Ok(name) => name,
            Err(why) => return shell.refuse(&why.sentence(shell.language()), dialogue),
        };
        let job = match (naming, self.source().cloned(), self.selected_names().pop()) {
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

    pub(super) fn offered_name(&self, naming: &Naming) -> String {
        let present = self.selected_names().pop().filter(|_| !matches!(naming, Naming::NewDirectory(_)));
        self.typed.clone().or(present.map(|name| name.to_string())).unwrap_or_default()
    }

    pub(super) fn ask_to_delete(&self, shell: &mut Shell) {
        let (names, language, Some(here)) = (self.selected_names(), shell.language(), self.source()) else {
            return;
        };
        let has_directory = self.selected().filter_map(Object::info).any(|info| info.is_directory);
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
    pub(super) fn take_drop(&mut self, place: &Place, cargo: Cargo, moves: bool, shell: &mut Shell) {
        let Some(into) = place.directory().cloned() else {
            return shell.tell(shell.language().text(Token::WriteProtected));
        };
        if cargo == Cargo::Save {
            shell.send(Message::SaveIn(into));
        } else if let Some(here) = self.source().filter(|&here| *here != into).cloned() {
            let names = self.selected_names().into_iter().map(|name| (name.clone(), name)).collect();
            shell.start(Job::Transfer(Transfer { names, into, moves, replace: false }).within(here));
            self.selection = None;
        }
    }
}
