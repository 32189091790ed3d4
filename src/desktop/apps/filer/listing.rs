//! Keeps the open windows in step with the disc.

use std::rc::Rc;
use std::time::Duration;

use super::folder::{Object, Place};
use super::options::Arrangement;
use super::{Filer, FilerWindow};
use crate::desktop::apps::Message;
use crate::desktop::shell::{Catalogue, Job, Shell};
use crate::game::folder::{Directory, FileInfo, FileName, Stamp};

/// How often an open window looks for changes that other programs have made.
const REFRESH: Duration = Duration::from_secs(2);
/// How many files are read at a time for their players and results.
const BATCH: usize = 200;

impl Filer {
    /// Unless it is `thorough`, a directory whose stamp has not changed is not listed again.
    pub(super) fn refresh(&mut self, thorough: bool, shell: &mut Shell) {
        self.refresh_at = None;
        for (place, folder) in &self.folders {
            if let Some(directory) = place.directory() {
                shell.start(Job::Catalogue(folder.stamp.filter(|_| !thorough)).within(directory.clone()));
            }
        }
    }

    pub(super) fn catalogued(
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
        let Some(folder) = self.folders.get_mut(place).map(Rc::make_mut) else { return };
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
        if let Some((place, _)) = self.selection.as_ref().filter(|(own, _)| own == place) {
            self.select(place.clone(), self.selected().map(Object::id).collect());
        }
    }

    pub(super) fn settled(&mut self, shell: &mut Shell) {
        let open = shell.open_windows();
        if !shell.message_is_open()
            && !open.iter().any(|window| matches!(window, FilerWindow::Name(_)))
            && !shell.is_busy()
        {
            self.typed = None;
        }
        let wanted = |window: &FilerWindow| match window {
            FilerWindow::Info => self.unsummarised(&self.selection.as_ref()?.0, self.selected()),
            FilerWindow::Folder(place) if self.options.display == Arrangement::FullInfo => {
                self.unsummarised(place, self.objects(place).iter())
            }
            _ => None,
        };
        if let Some(job) = open.iter().rev().filter(|_| !self.is_summarising).find_map(wanted) {
            self.is_summarising = true;
            shell.start(job);
        }
    }

    fn unsummarised<'a>(&self, place: &Place, objects: impl Iterator<Item = &'a Object>) -> Option<Job> {
        let (folder, directory) = (self.folders.get(place)?, place.directory()?);
        let unread = objects.filter_map(Object::info).filter(|info| folder.needs_summary(info));
        let names: Vec<FileName> = unread.take(BATCH).map(|info| info.name.clone()).collect();
        (!names.is_empty()).then(|| Job::Summarise(names).within(directory.clone()))
    }
}
