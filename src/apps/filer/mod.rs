//! The Filer: the magazine disc, and the real Games folder on it.

mod view;

use std::collections::BTreeSet;
use std::time::Duration;

use crate::desktop::{Context, Icons, Job, Manifest, Message, Needs, Notification, Program, Reply, Shell};
use crate::messages::Token;
use crate::record::FileName;
use crate::wimp::{Area, Button, Chord, ControlId, Key, Menu, Size, Template, View, Vocabulary};

/// How often an open Games window looks for changes that other programs have made.
const REFRESH: Duration = Duration::from_secs(2);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Folder {
    Disc,
    Games,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FilerWindow {
    Folder(Folder),
    Rename,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FilerMenu {
    Drive,
    Folder(Folder),
    Selection,
}

const DISC: FilerWindow = FilerWindow::Folder(Folder::Disc);
const GAMES: FilerWindow = FilerWindow::Folder(Folder::Games);

/// Something in a folder.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Object {
    /// A program's entry on the disc.
    Entry(&'static str),
    Games,
    File(FileName),
}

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
    /// Selects the file with the focus first.
    DeleteByKey,
    OpenFolder(Folder),
}

#[derive(Clone, Debug, Default)]
pub struct Filer {
    disc: Vec<Object>,
    /// The files of the Games folder, in order.
    files: Vec<Object>,
    /// All in one folder.
    selection: BTreeSet<Object>,
    /// What has been typed in the Rename box, if anything has.
    new_name: Option<String>,
    /// When to list the folder again. `None` while it is closed or being listed, and after a failure.
    refresh_at: Option<Duration>,
}

impl Object {
    fn id(&self) -> ControlId {
        ControlId::new("object").keyed(self)
    }

    fn folder(&self) -> Folder {
        if let Object::File(_) = self { Folder::Games } else { Folder::Disc }
    }

    fn file(&self) -> Option<&FileName> {
        if let Object::File(name) = self { Some(name) } else { None }
    }
}

impl Vocabulary for Filer {
    type Window = FilerWindow;
    type Menu = FilerMenu;
    type Action = FilerAction;
}

impl Program for Filer {
    fn manifest(&self) -> Manifest<Self> {
        Manifest {
            name: Some(Token::FilerTitle.into()),
            is_module: true,
            kept: vec![("disc", DISC), ("games", GAMES)],
            keys_heading: Token::KeysDesktop.into(),
            keys: vec![(Chord::plain(Key::Delete), FilerAction::DeleteByKey, Token::KeyDelete.into())],
            ..Manifest::default()
        }
    }

    fn icons(&self, context: &Context) -> Icons<Self> {
        Icons { devices: vec![view::drive(context.style)], ..Icons::default() }
    }

    fn template(&self, window: &FilerWindow, room: Size, _: &Context) -> Template {
        match *window {
            FilerWindow::Folder(folder) => Filer::folder_template(folder, room),
            FilerWindow::Rename => Filer::rename_template(),
        }
    }

    fn view(&self, window: &FilerWindow, area: Area, context: &Context) -> View<Self> {
        match *window {
            FilerWindow::Folder(folder) => self.folder_view(folder, context, area),
            FilerWindow::Rename => self.rename_view(context),
        }
    }

    fn menu(&self, menu: &FilerMenu, context: &Context) -> Menu<Self> {
        match *menu {
            FilerMenu::Drive => view::drive_menu(context.style),
            FilerMenu::Folder(folder) => self.folder_menu(folder, context),
            FilerMenu::Selection => self.selection_menu(context.style),
        }
    }

    fn needs(&self) -> Needs {
        Needs { deadline: self.refresh_at, ..Needs::default() }
    }

    fn notify(&mut self, notification: Notification<Self>, shell: &mut Shell<Self>) {
        match notification {
            Notification::Starting => {
                let entries = shell.context().disc.iter().map(|entry| Object::Entry(entry.name));
                self.disc = entries.chain([Object::Games]).collect();
                self.disc.sort_by_key(|object| {
                    if let Object::Entry(name) = *object { name } else { view::GAMES_NAME }
                });
                self.open_folder(Folder::Disc, shell);
            }
            Notification::Reopen(FilerWindow::Folder(folder)) => self.open_folder(folder, shell),
            Notification::Closed(FilerWindow::Folder(folder), button) => self.closed(folder, button, shell),
            Notification::Tick if self.refresh_at.is_some_and(|time| time <= shell.now()) => {
                self.refresh(shell)
            }
            Notification::Message(Message::DiscChanged) => self.refresh(shell),
            Notification::Message(Message::ShowGames { by_key }) => {
                self.open_folder(Folder::Games, shell);
                if by_key {
                    shell.show_focus();
                }
            }
            Notification::Message(Message::PointOut(name)) => {
                shell.give_focus(DISC);
                shell.focus_control(DISC, Object::Entry(name).id());
            }
            Notification::Reply(Reply::Listed(Ok(names))) => self.listed(names, shell),
            // Only someone who is looking at the folder needs to hear that it cannot be read.
            Notification::Reply(Reply::Listed(Err(why))) if shell.is_open(GAMES) => shell.tell(&why),
            _ => {}
        }
    }

    fn act(&mut self, action: FilerAction, shell: &mut Shell<Self>) {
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
                match object {
                    Object::Entry(name) => shell.send(Message::Run(name)),
                    Object::Games => self.open_folder(Folder::Games, shell),
                    Object::File(name) => shell.send(Message::OpenFile(name)),
                }
            }
            FilerAction::EditName(name) => self.new_name = Some(name),
            FilerAction::Rename => self.rename(shell),
            FilerAction::Delete => self.ask_to_delete(shell),
            FilerAction::DeleteByKey => {
                shell.select_focused();
                shell.then(FilerAction::Delete);
            }
            FilerAction::OpenFolder(folder) => self.open_folder(folder, shell),
        }
        if self.selection != selection {
            self.new_name = None;
        }
    }
}

impl Filer {
    fn open_folder(&mut self, folder: Folder, shell: &mut Shell<Self>) {
        shell.open(FilerWindow::Folder(folder));
        self.refresh(shell);
    }

    fn rename(&mut self, shell: &mut Shell<Self>) {
        shell.close_menus();
        let (Some(from), Some(typed)) = (self.only_selected().and_then(Object::file), &self.new_name) else {
            return;
        };
        match FileName::new(typed) {
            Ok(to) if to == *from => {}
            Ok(to) => {
                shell.start_from(FilerWindow::Rename, Job::Rename { from: from.clone(), to, replace: false })
            }
            Err(why) => shell.refuse(&why.sentence(shell.language()), FilerWindow::Rename),
        }
    }

    fn ask_to_delete(&self, shell: &mut Shell<Self>) {
        let language = shell.language();
        let names: Vec<FileName> = self.selection.iter().filter_map(Object::file).cloned().collect();
        let text = match names.as_slice() {
            [] => return,
            [name] => language.fill(Token::AskDelete, &[name]),
            several => language.fill(Token::AskDeleteSeveral, &[&several.len()]),
        };
        shell.ask(text, Token::Delete, Job::Delete(names));
    }

    /// Takes in a fresh listing of the Games folder.
    fn listed(&mut self, mut names: Vec<FileName>, shell: &mut Shell<Self>) {
        let focus = shell.focus().and_then(|(_, control)| control);
        let focused = self.files.iter().find(|object| Some(object.id()) == focus).cloned();
        names.sort();
        self.files = names.iter().cloned().map(Object::File).collect();
        self.selection
            .retain(|object| object.folder() == Folder::Disc || self.files.binary_search(object).is_ok());
        // When the file with the focus goes, the one that takes its place has it.
        if let Some(Err(place)) = focused.map(|object| self.files.binary_search(&object))
            && let Some(next) = self.files.get(place).or(self.files.last())
        {
            shell.focus_control(GAMES, next.id());
        }
        self.refresh_at = shell.is_open(GAMES).then(|| shell.now() + REFRESH);
        shell.send(Message::Listed(names.into()));
    }

    fn refresh(&mut self, shell: &mut Shell<Self>) {
        self.refresh_at = None;
        shell.start(Job::List);
    }

    /// A selection does not outlast its window, or a key could delete what cannot be seen.
    fn closed(&mut self, folder: Folder, button: Button, shell: &mut Shell<Self>) {
        self.selection.retain(|object| object.folder() != folder);
        if folder == Folder::Games {
            self.refresh_at = None;
            if button == Button::Adjust {
                self.open_folder(Folder::Disc, shell);
            }
        }
    }

    fn objects(&self, folder: Folder) -> &[Object] {
        match folder {
            Folder::Disc => &self.disc,
            Folder::Games => &self.files,
        }
    }

    fn only_selected(&self) -> Option<&Object> {
        self.selection.first().filter(|_| self.selection.len() == 1)
    }
}
