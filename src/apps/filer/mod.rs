//! The Filer: the magazine disc, and the real Games folder on it.

mod view;

use std::collections::BTreeSet;
use std::time::Duration;

use super::action::Action;
use super::effects::{Effect, Effects};
use super::notice::Notice;
use super::{Job, WindowId};
use crate::messages::{Language, Token};
use crate::record::FileName;
use crate::wimp::ControlId;

/// How often an open Games window looks for changes that other programs have made.
const REFRESH: Duration = Duration::from_secs(2);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Folder {
    Disc,
    Games,
}

/// Something in a folder.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Object {
    Help,
    Menu,
    Reversi,
    Games,
    ReadMe,
    File(FileName),
}

static DISC: [Object; 5] = [Object::Help, Object::Menu, Object::Reversi, Object::Games, Object::ReadMe];
/// The icon of the third of those.
pub const REVERSI_APP: ControlId = ControlId(Token::HelpReversiApp, 2);

#[derive(Clone, Debug)]
pub enum FilerAction {
    Select(Object),
    Toggle(Object),
    SelectAll(Folder),
    ClearSelection,
    Open(Object),
    EditName(String),
    Rename,
    Delete,
}

#[derive(Clone, Debug, Default)]
pub struct Filer {
    /// The files of the Games folder, in order.
    files: Vec<Object>,
    /// All in one folder.
    selection: BTreeSet<Object>,
    /// What has been typed in the Rename box, if anything has.
    new_name: Option<String>,
    /// When to list the folder again. `None` while a listing is on its way, and after one has failed.
    refresh_at: Option<Duration>,
}

impl Object {
    fn folder(&self) -> Folder {
        if let Object::File(_) = self { Folder::Games } else { Folder::Disc }
    }

    fn file(&self) -> Option<&FileName> {
        if let Object::File(name) = self { Some(name) } else { None }
    }
}

impl Filer {
    pub fn perform(&mut self, action: FilerAction, language: Language, effects: &mut Effects) {
        let selection = self.selection.clone();
        match action {
            FilerAction::Select(object) => self.selection = [object].into(),
            FilerAction::Toggle(object) => {
                self.selection.retain(|other| other.folder() == object.folder());
                if !self.selection.remove(&object) {
                    self.selection.insert(object);
                }
            }
            FilerAction::SelectAll(folder) => self.selection = self.objects(folder).iter().cloned().collect(),
            FilerAction::ClearSelection => self.selection.clear(),
            FilerAction::Open(object) => {
                self.selection.clear();
                open(object, effects);
            }
            FilerAction::EditName(name) => self.new_name = Some(name),
            FilerAction::Rename => self.rename(language, effects),
            FilerAction::Delete => self.ask_to_delete(language, effects),
        }
        if self.selection != selection {
            self.new_name = None;
        }
    }

    fn rename(&mut self, language: Language, effects: &mut Effects) {
        effects.push(Effect::CloseMenus);
        let (Some(from), Some(typed)) = (self.only_selected().and_then(Object::file), &self.new_name) else {
            return;
        };
        match FileName::new(typed) {
            Ok(to) if to == *from => {}
            Ok(to) => effects.start(Job::Rename { from: from.clone(), to, replace: false }),
            Err(why) => effects.tell(why.sentence(language)),
        }
    }

    fn ask_to_delete(&self, language: Language, effects: &mut Effects) {
        let names: Vec<FileName> = self.selection.iter().filter_map(Object::file).cloned().collect();
        let text = match names.as_slice() {
            [] => return,
            [name] => language.fill(Token::AskDelete, &[name]),
            several => language.fill(Token::AskDeleteSeveral, &[&several.len()]),
        };
        effects.push(Effect::Notice(Notice { text, question: Some((Token::Delete, Job::Delete(names))) }));
    }

    /// Takes in a fresh listing of the Games folder.
    pub fn listed(&mut self, names: Vec<FileName>, now: Duration) {
        self.files = names.into_iter().map(Object::File).collect();
        self.files.sort();
        self.selection
            .retain(|object| object.folder() == Folder::Disc || self.files.binary_search(object).is_ok());
        self.refresh_at = Some(now + REFRESH);
    }

    pub fn refresh_at(&self) -> Option<Duration> {
        self.refresh_at
    }

    pub fn refresh(&mut self, effects: &mut Effects) {
        self.refresh_at = None;
        effects.start(Job::List);
    }

    pub fn file_names(&self) -> impl Iterator<Item = &FileName> {
        self.files.iter().filter_map(Object::file)
    }

    /// A selection does not outlast its window, or a key could delete what cannot be seen.
    pub fn closed(&mut self, folder: Folder) {
        self.selection.retain(|object| object.folder() != folder);
    }

    fn objects(&self, folder: Folder) -> &[Object] {
        match folder {
            Folder::Disc => &DISC,
            Folder::Games => &self.files,
        }
    }

    fn only_selected(&self) -> Option<&Object> {
        self.selection.first().filter(|_| self.selection.len() == 1)
    }
}

fn open(object: Object, effects: &mut Effects) {
    match object {
        Object::Help => effects.act(Action::Open(WindowId::Help)),
        Object::Menu => effects.act(Action::Open(WindowId::DiscMenu)),
        Object::Reversi => effects.act(Action::RunReversi),
        Object::Games => effects.act(Action::Open(WindowId::Filer(Folder::Games))),
        Object::ReadMe => effects.act(Action::Open(WindowId::ReadMe)),
        Object::File(name) => effects.start(Job::Read(name)),
    }
}
