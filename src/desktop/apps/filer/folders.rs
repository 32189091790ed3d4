//! The folders that are open, and what is selected in one of them.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use super::folder::{Folder, Object, Place};
use super::options::Order;
use crate::desktop::shell::Job;
use crate::game::folder::{Directory, FileName};
use crate::wimp::ControlId;

/// How many files are read at a time for their players and results.
const BATCH: usize = 200;

#[derive(Clone, Debug, Default)]
pub struct Folders {
    /// Those with a window open, and the hard disc's root. Shared, since a clone need not copy thousands.
    folders: HashMap<Place, Rc<Folder>>,
    selection: Option<(Place, HashSet<ControlId>)>,
}

impl Folders {
    pub fn get(&self, place: &Place) -> Option<&Folder> {
        self.folders.get(place).map(Rc::as_ref)
    }

    pub fn get_mut(&mut self, place: &Place) -> Option<&mut Folder> {
        self.folders.get_mut(place).map(Rc::make_mut)
    }

    pub fn open(&mut self, place: Place) -> &mut Folder {
        Rc::make_mut(self.folders.entry(place).or_default())
    }

    /// The selection goes too, or a key could delete what cannot be seen. The roots of the discs are kept.
    pub fn close(&mut self, place: &Place) {
        self.selection.take_if(|(own, _)| own == place);
        if place.directory().and_then(Directory::parent).is_some() {
            self.folders.remove(place);
        }
    }

    /// Those on the hard disc.
    pub fn directories(&self) -> impl Iterator<Item = (&Directory, &Folder)> {
        self.folders.iter().filter_map(|(place, folder)| Some((place.directory()?, &**folder)))
    }

    pub fn sort(&mut self, order: Order) {
        self.folders.values_mut().for_each(|folder| Rc::make_mut(folder).sort(order));
    }

    /// The folder that the selection is in.
    pub fn selected_place(&self) -> Option<&Place> {
        Some(&self.selection.as_ref()?.0)
    }

    pub fn selected_in(&self, place: &Place) -> Option<&HashSet<ControlId>> {
        self.selection.as_ref().filter(|(own, _)| own == place).map(|(_, ids)| ids)
    }

    pub fn clear_selection(&mut self) {
        self.selection = None;
    }

    pub fn objects(&self, place: &Place) -> &[Object] {
        self.folders.get(place).map_or(&[], |folder| &folder.objects)
    }

    pub fn select(&mut self, place: Place, ids: HashSet<ControlId>) {
        self.selection = (!ids.is_empty()).then_some((place, ids));
    }

    pub fn is_selected(&self, place: &Place, id: ControlId) -> bool {
        self.selected_in(place).is_some_and(|ids| ids.contains(&id))
    }

    pub fn selected(&self) -> impl Iterator<Item = &Object> {
        self.selection
            .iter()
            .flat_map(|(place, ids)| self.objects(place).iter().filter(|object| ids.contains(&object.id())))
    }

    pub fn only_selected(&self) -> Option<&Object> {
        self.selection.as_ref().filter(|(_, ids)| ids.len() == 1).and_then(|_| self.selected().next())
    }

    /// Where the selection is, if that is on the hard disc.
    pub fn source(&self) -> Option<&Directory> {
        self.selection.as_ref()?.0.directory()
    }

    pub fn selected_names(&self) -> Vec<FileName> {
        self.selected().filter_map(Object::info).map(|info| info.name.clone()).collect()
    }

    /// The job that reads who played in the next few of `objects`.
    pub fn unsummarised<'a>(&self, place: &Place, objects: impl Iterator<Item = &'a Object>) -> Option<Job> {
        let (folder, directory) = (self.folders.get(place)?, place.directory()?);
        let unread = objects.filter_map(Object::info).filter(|info| folder.needs_summary(info));
        let names: Vec<FileName> = unread.take(BATCH).map(|info| info.name.clone()).collect();
        (!names.is_empty()).then(|| Job::Summarise(names).within(directory.clone()))
    }
}
