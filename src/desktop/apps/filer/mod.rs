//! The Filer: the magazine's floppy, and the hard disc, which is the real Games folder.

mod action;
mod boxes;
mod changes;
mod folder;
mod folders;
mod menus;
mod options;
mod window;

use std::time::Duration;

use crate::desktop::apps::Message;
use crate::desktop::shell::{
    Catalogue, Context, Icons, Job, Manifest, Needs, Notification, PageRequest, Program, Reply, Shell,
};
use crate::game::folder::{Directory, FileInfo, FileName, Stamp};
use crate::messages::Token;
use crate::settings::storage::{Saved, Update};
use crate::wimp::layout::Plan;
use crate::wimp::{Button, Chord, ControlId, Key, Menu};
pub use action::{FilerAction, FilerMenu, FilerWindow, Naming};
use folder::Object;
pub use folder::Place;
use folders::Folders;
use options::{Arrangement, Options};
use window::FolderView;

/// How often an open window looks for changes that other programs have made.
const REFRESH: Duration = Duration::from_secs(2);

#[derive(Clone, Debug, Default)]
pub struct Filer {
    folders: Folders,
    options: Options,
    /// What has been typed in a name box, if anything has.
    typed: Option<String>,
    /// When to look again for changes that other programs have made.
    refresh_at: Option<Duration>,
    is_summarising: bool,
}

impl Program for Filer {
    type Window = FilerWindow;
    type Menu = FilerMenu;
    type Action = FilerAction;
    type Message = Message;

    fn manifest(&self) -> Manifest<Self> {
        Manifest {
            name: Some(Token::FilerTitle.into()),
            is_module: true,
            kept: vec![
                ("disc", FilerWindow::Folder(Place::Floppy)),
                ("games", FilerWindow::Folder(Place::GAMES)),
            ],
            keys_heading: Token::KeysDesktop.into(),
            keys: vec![(Chord::plain(Key::Delete), FilerAction::DeleteByKey, Token::KeyDelete.into())],
            ..Manifest::default()
        }
    }

    fn load(&mut self, saved: &mut Saved) {
        self.options = saved.load().unwrap_or_default();
    }

    fn icons(&self, context: &Context) -> Icons {
        Icons { devices: window::drives(context.style), ..Icons::default() }
    }

    fn plan<'a>(&'a self, window: &'a FilerWindow, context: &'a Context) -> Plan<'a> {
        match window {
            FilerWindow::Folder(place) => {
                let selected = self.folders.selected_in(place);
                FolderView {
                    place,
                    folder: self.folders.get(place),
                    selected,
                    arrangement: self.options.display,
                    context,
                }
                .plan()
            }
            FilerWindow::Name(naming) => boxes::name(naming, self.offered_name(naming), context.style),
            FilerWindow::Info => {
                let object =
                    self.folders.selected_place().zip(self.folders.only_selected()).map(|(place, object)| {
                        (
                            object.appearance(context),
                            window::details(self.folders.get(place), object, context.style),
                        )
                    });
                boxes::info(object, context.style)
            }
        }
    }

    fn menu(&self, menu: &FilerMenu, context: &Context) -> Menu {
        match menu {
            FilerMenu::Drive => menus::drive(context.style),
            FilerMenu::Folder(place) => menus::folder(&self.folders, place, context),
            FilerMenu::Display => menus::display(self.options, context.style),
            FilerMenu::Selection => menus::selection(&self.folders, context),
            FilerMenu::Destinations(moves) => menus::send_to(&self.folders, *moves, context.style),
        }
    }

    fn needs(&self, _: &Context) -> Needs {
        Needs { deadline: self.refresh_at, ..Needs::default() }
    }

    fn act(&mut self, action: FilerAction, shell: &mut Shell) {
        match action {
            // What is selected already stays so, or several files could never be dragged.
            FilerAction::Select(place, id) if self.folders.is_selected(&place, id) => {}
            FilerAction::Select(place, id) => self.folders.select(place, [id].into()),
            FilerAction::Toggle(place, id) => {
                let ids = self.folders.selected_in(&place).cloned().unwrap_or_default();
                self.folders.select(place, &ids ^ &[id].into());
            }
            FilerAction::SelectAll(place) => self
                .folders
                .select(place.clone(), self.folders.objects(&place).iter().map(Object::id).collect()),
            FilerAction::ClearSelection => self.folders.clear_selection(),
            FilerAction::Open(place, id) => self.open(&place, id, shell),
            FilerAction::OpenInstead(place, id) => {
                self.open(&place, id, shell);
                shell.close(FilerWindow::Folder(place));
            }
            FilerAction::OpenFolder(place) => self.open_folder(place, shell),
            FilerAction::OpenYears(directory) => {
                shell.send(Message::OpenFile(directory, FileName::all_years()))
            }
            FilerAction::Arrange(arrangement) => {
                self.options.display = arrangement;
                shell.store(Update::whole(self.options));
            }
            FilerAction::Sort(order) => {
                self.options.sort = order;
                shell.store(Update::whole(self.options));
                self.folders.sort(order);
            }
            FilerAction::EditName(name) => self.typed = Some(name),
            FilerAction::AcceptName(naming) => {
                changes::accept_name(&self.folders, naming.clone(), &self.offered_name(&naming), shell)
            }
            FilerAction::Download(directory, name) => {
                shell.ask_page(PageRequest::DownloadSaved(directory, name))
            }
            FilerAction::Delete => changes::ask_to_delete(&self.folders, shell),
            FilerAction::DeleteByKey => {
                shell.select_focused();
                shell.send(FilerAction::Delete);
            }
            FilerAction::Receive(place, cargo, moves) => {
                changes::take_drop(&mut self.folders, &place, cargo, moves, shell)
            }
        }
    }

    fn receive(&mut self, message: Message, shell: &mut Shell) {
        match message {
            Message::ListGames => self.refresh(true, shell),
            Message::ShowGames { by_key } => {
                self.open_folder(Place::GAMES, shell);
                if by_key {
                    shell.show_focus();
                }
            }
            Message::DroppedOn(program) => {
                if let Some((directory, name)) =
                    self.folders.source().zip(self.folders.selected_names().into_iter().next())
                {
                    shell.send(Message::LoadInto(program, directory.clone(), name));
                }
            }
            Message::PointOut(name) => {
                shell.give_focus(FilerWindow::Folder(Place::Floppy));
                shell.focus_control(FilerWindow::Folder(Place::Floppy), Object::Entry(name).id());
            }
            _ => {}
        }
    }

    fn notify(&mut self, notification: Notification, shell: &mut Shell) {
        match notification {
            Notification::Starting => {
                let entries = shell.context().disc.iter().map(|entry| Object::Entry(entry.name)).collect();
                self.folders.open(Place::Floppy).fill(entries, self.options.sort);
                self.folders.open(Place::GAMES);
                self.open_folder(Place::Floppy, shell);
            }
            Notification::Tick if self.refresh_at.is_some_and(|time| time <= shell.now()) => {
                self.refresh(false, shell)
            }
            Notification::Settled => self.settled(shell),
            Notification::DiscChanged => self.refresh(true, shell),
            Notification::Reply(Reply::Catalogued(directory, found)) => {
                self.catalogued(directory, found, shell)
            }
            Notification::Reply(Reply::Summarised(directory, summaries)) => {
                self.is_summarising = false;
                if let Some(folder) = self.folders.get_mut(&Place::HardDisc(directory)) {
                    folder.summaries.extend(summaries);
                }
            }
            _ => {}
        }
    }

    fn reopen(&mut self, window: FilerWindow, shell: &mut Shell) {
        if let FilerWindow::Folder(place) = window {
            self.open_folder(place, shell);
        }
    }

    fn on_close(&mut self, window: FilerWindow, button: Button, shell: &mut Shell) {
        let FilerWindow::Folder(place) = window else { return };
        self.folders.close(&place);
        if let Some(parent) =
            place.directory().and_then(Directory::parent).filter(|_| button == Button::Adjust)
        {
            self.open_folder(Place::HardDisc(parent), shell);
        }
    }
}

impl Filer {
    fn open(&mut self, place: &Place, id: ControlId, shell: &mut Shell) {
        self.folders.clear_selection();
        let directory = place.directory().cloned().unwrap_or_default();
        match self.folders.objects(place).iter().find(|object| object.id() == id).cloned() {
            Some(Object::Entry(name)) => shell.send(Message::Run(name)),
            Some(Object::Saved(info)) if info.is_directory => {
                self.open_folder(Place::HardDisc(directory.child(&info.name)), shell)
            }
            Some(Object::Saved(info)) => shell.send(Message::OpenFile(directory, info.name)),
            None => {}
        }
    }

    fn open_folder(&mut self, place: Place, shell: &mut Shell) {
        self.folders.open(place.clone());
        shell.open(FilerWindow::Folder(place));
        self.refresh(true, shell);
    }

    fn offered_name(&self, naming: &Naming) -> String {
        let present =
            self.folders.selected_names().pop().filter(|_| !matches!(naming, Naming::NewDirectory(_)));
        self.typed.clone().or(present.map(|name| name.to_string())).unwrap_or_default()
    }

    /// Unless it is `thorough`, a directory whose stamp has not changed is not listed again.
    fn refresh(&mut self, thorough: bool, shell: &mut Shell) {
        self.refresh_at = None;
        for (directory, folder) in self.folders.directories() {
            shell.start(Job::Catalogue(folder.stamp.filter(|_| !thorough)).within(directory.clone()));
        }
    }

    fn catalogued(
        &mut self,
        directory: Directory,
        found: Result<Option<Catalogue>, String>,
        shell: &mut Shell,
    ) {
        let (is_root, place) = (directory == Directory::ROOT, Place::HardDisc(directory));
        let window = FilerWindow::Folder(place.clone());
        let is_open = shell.is_open(window.clone());
        match found {
            // Only someone who is looking at the folder needs to hear that it cannot be read.
            Err(why) if is_root && is_open => return shell.tell(&why),
            // It has been renamed, moved or deleted.
            Err(_) => return shell.close(window),
            Ok(None) => {}
            Ok(Some((entries, stamp))) => {
                if is_root {
                    shell.send(Message::Listed(
                        entries
                            .iter()
                            .filter(|info| !info.is_directory)
                            .map(|info| info.name.clone())
                            .collect(),
                    ));
                }
                self.fill(&place, entries, stamp, shell);
            }
        }
        if is_open {
            self.refresh_at = Some(shell.now() + REFRESH);
        }
    }

    fn fill(&mut self, place: &Place, entries: Vec<FileInfo>, stamp: Option<Stamp>, shell: &mut Shell) {
        let Some(folder) = self.folders.get_mut(place) else { return };
        let window = FilerWindow::Folder(place.clone());
        let focus =
            shell.focus::<FilerWindow>().filter(|(own, _)| *own == window).and_then(|(_, control)| control);
        let index_of_focus =
            |objects: &[Object]| objects.iter().position(|object| Some(object.id()) == focus);
        let was_at = index_of_focus(&folder.objects);
        folder.fill(entries.into_iter().map(Object::Saved).collect(), self.options.sort);
        folder.stamp = stamp;
        // When the file with the focus goes, the one that takes its place has it.
        if let (Some(index), None) = (was_at, index_of_focus(&folder.objects))
            && let Some(next) = folder.objects.get(index).or(folder.objects.last())
        {
            shell.focus_control(window, next.id());
        }
        if self.folders.selected_in(place).is_some() {
            self.folders.select(place.clone(), self.folders.selected().map(Object::id).collect());
        }
    }

    fn settled(&mut self, shell: &mut Shell) {
        let open = shell.open_windows();
        if !shell.message_is_open()
            && !open.iter().any(|window| matches!(window, FilerWindow::Name(_)))
            && !shell.is_busy()
        {
            self.typed = None;
        }
        let wanted = |window: &FilerWindow| match window {
            FilerWindow::Info => {
                self.folders.unsummarised(self.folders.selected_place()?, self.folders.selected())
            }
            FilerWindow::Folder(place) if self.options.display == Arrangement::FullInfo => {
                self.folders.unsummarised(place, self.folders.objects(place).iter())
            }
            _ => None,
        };
        if let Some(job) = open.iter().rev().filter(|_| !self.is_summarising).find_map(wanted) {
            self.is_summarising = true;
            shell.start(job);
        }
    }
}
