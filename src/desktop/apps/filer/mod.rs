//! The Filer: the magazine's floppy, and the hard disc, which is the real Games folder.

mod action;
mod boxes;
mod changes;
mod folder;
mod listing;
mod menus;
mod options;
mod window;

use crate::wimp::layout::Plan;
use std::collections::{HashMap, HashSet};
use std::rc::Rc;
use std::time::Duration;

use crate::desktop::apps::Message;
use crate::desktop::shell::{
    Context, Icons, Manifest, Needs, Notification, PageRequest, Program, Reply, Shell,
};
use crate::game::folder::{Directory, FileName};
use crate::messages::Token;
use crate::settings::storage::{Saved, Update};
use crate::wimp::{Button, Chord, ControlId, Key, Menu};
pub use action::{FilerAction, FilerMenu, FilerWindow, Naming};
pub use folder::Place;
use folder::{Folder, Object};
use options::Options;
use window::FolderView;

#[derive(Clone, Debug, Default)]
pub struct Filer {
    /// Those with a window open, and the hard disc's root. Shared, since a clone need not copy thousands.
    folders: HashMap<Place, Rc<Folder>>,
    /// All in one folder.
    selection: Option<(Place, HashSet<ControlId>)>,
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
        let folder = |place| self.folders.get(place).map(Rc::as_ref);
        match window {
            FilerWindow::Folder(place) => {
                let selected = self.selection.as_ref().filter(|(own, _)| own == place).map(|(_, ids)| ids);
                FolderView {
                    place,
                    folder: folder(place),
                    selected,
                    arrangement: self.options.display,
                    context,
                }
                .plan()
            }
            FilerWindow::Name(naming) => boxes::name(naming, self.offered_name(naming), context.style),
            FilerWindow::Info => {
                let object = self.selection.as_ref().zip(self.only_selected()).map(|((place, _), object)| {
                    (object.appearance(context), window::details(folder(place), object, context.style))
                });
                boxes::info(object, context.style)
            }
        }
    }

    fn menu(&self, menu: &FilerMenu, context: &Context) -> Menu {
        match menu {
            FilerMenu::Drive => menus::drive(context.style),
            FilerMenu::Folder(place) => self.folder_menu(place, context),
            FilerMenu::Display => self.display_menu(context.style),
            FilerMenu::Selection => self.selection_menu(context),
            FilerMenu::Destinations(moves) => self.destinations_menu(*moves, context.style),
        }
    }

    fn needs(&self, _: &Context) -> Needs {
        Needs { deadline: self.refresh_at, ..Needs::default() }
    }

    fn act(&mut self, action: FilerAction, shell: &mut Shell) {
        match action {
            // What is selected already stays so, or several files could never be dragged.
            FilerAction::Select(place, id) if self.is_selected(&place, id) => {}
            FilerAction::Select(place, id) => self.select(place, [id].into()),
            FilerAction::Toggle(place, id) => {
                let ids = self
                    .selection
                    .take()
                    .filter(|(own, _)| *own == place)
                    .map(|(_, ids)| ids)
                    .unwrap_or_default();
                self.select(place, &ids ^ &[id].into());
            }
            FilerAction::SelectAll(place) => {
                self.select(place.clone(), self.objects(&place).iter().map(Object::id).collect())
            }
            FilerAction::ClearSelection => self.selection = None,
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
                self.folders.values_mut().for_each(|folder| Rc::make_mut(folder).sort(order));
            }
            FilerAction::EditName(name) => self.typed = Some(name),
            FilerAction::AcceptName(naming) => self.accept_name(naming, shell),
            FilerAction::Download(directory, name) => {
                shell.ask_page(PageRequest::DownloadSaved(directory, name))
            }
            FilerAction::Delete => self.ask_to_delete(shell),
            FilerAction::DeleteByKey => {
                shell.select_focused();
                shell.then(FilerAction::Delete);
            }
            FilerAction::Receive(place, cargo, moves) => self.take_drop(&place, cargo, moves, shell),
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
                if let Some((directory, name)) = self.source().zip(self.selected_names().into_iter().next()) {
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
                Rc::make_mut(self.folders.entry(Place::Floppy).or_default()).fill(entries, self.options.sort);
                self.folders.entry(Place::GAMES).or_default();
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
                    Rc::make_mut(folder).summaries.extend(summaries);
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
        if let FilerWindow::Folder(place) = window {
            self.closed(&place, button, shell);
        }
    }
}

impl Filer {
    fn objects(&self, place: &Place) -> &[Object] {
        self.folders.get(place).map_or(&[], |folder| &folder.objects)
    }

    fn select(&mut self, place: Place, ids: HashSet<ControlId>) {
        self.selection = (!ids.is_empty()).then_some((place, ids));
    }

    fn is_selected(&self, place: &Place, id: ControlId) -> bool {
        self.selection.as_ref().is_some_and(|(own, ids)| own == place && ids.contains(&id))
    }

    fn selected(&self) -> impl Iterator<Item = &Object> {
        self.selection
            .iter()
            .flat_map(|(place, ids)| self.objects(place).iter().filter(|object| ids.contains(&object.id())))
    }

    fn only_selected(&self) -> Option<&Object> {
        self.selection.as_ref().filter(|(_, ids)| ids.len() == 1).and_then(|_| self.selected().next())
    }

    /// Where the selection is, if that is on the hard disc.
    fn source(&self) -> Option<&Directory> {
        self.selection.as_ref()?.0.directory()
    }

    fn open(&mut self, place: &Place, id: ControlId, shell: &mut Shell) {
        self.selection = None;
        let directory = place.directory().cloned().unwrap_or_default();
        match self.objects(place).iter().find(|object| object.id() == id).cloned() {
            Some(Object::Entry(name)) => shell.send(Message::Run(name)),
            Some(Object::Saved(info)) if info.is_directory => {
                self.open_folder(Place::HardDisc(directory.child(&info.name)), shell)
            }
            Some(Object::Saved(info)) => shell.send(Message::OpenFile(directory, info.name)),
            None => {}
        }
    }

    fn open_folder(&mut self, place: Place, shell: &mut Shell) {
        self.folders.entry(place.clone()).or_default();
        shell.open(FilerWindow::Folder(place));
        self.refresh(true, shell);
    }

    /// A selection does not outlast its window, or a key could delete what cannot be seen.
    fn closed(&mut self, place: &Place, button: Button, shell: &mut Shell) {
        self.selection.take_if(|(own, _)| own == place);
        if let Some(parent) = place.directory().and_then(Directory::parent) {
            self.folders.remove(place);
            if button == Button::Adjust {
                self.open_folder(Place::HardDisc(parent), shell);
            }
        }
    }
}
