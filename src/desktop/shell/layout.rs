//! Where the windows were, kept from one run to the next.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::settings::storage::{Stored, StoredFile, Update};
use crate::wimp::{Programs, Rect, SavedGeometry, Size, Stack, Wimp, WindowId, WindowName};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Layout {
    /// The desktop's width and height, without which the places would not fit.
    desktop: Option<[i32; 2]>,
    /// Back to front.
    open: Vec<String>,
    /// Each work area's left, top, width and height.
    places: BTreeMap<String, [i32; 4]>,
    /// Where those that are at their full size go back to.
    toggled: BTreeMap<String, [i32; 4]>,
    /// The host's.
    pub window: SavedGeometry,
}

impl Stored for Layout {
    const FILE: StoredFile = StoredFile { name: "windows.toml", version: 1, per_copy: true };
}

impl Layout {
    pub fn desktop_size(&self) -> Option<Size> {
        self.desktop.map(|[width, height]| Size::new(width, height))
    }
}

/// Reads a layout off the screen, and puts one back.
#[derive(Clone)]
pub(super) struct Places {
    /// The windows whose places are kept, under their names in the file.
    kept: Vec<(&'static str, WindowName)>,
    stored: Option<Layout>,
    /// After a shutdown, the windows as they were.
    before_shutdown: Option<Layout>,
}

impl Places {
    pub fn new(kept: Vec<(&'static str, WindowName)>) -> Places {
        Places { kept, stored: None, before_shutdown: None }
    }

    pub fn layout(&self, wimp: &Wimp, window: SavedGeometry) -> Layout {
        let name = |id| self.kept.iter().find(|kept| kept.1.id() == id).map(|kept| kept.0.to_owned());
        let places = |place: fn(&Stack, WindowId) -> Option<Rect>| {
            let found = self
                .kept
                .iter()
                .filter_map(|(name, window)| Some((name, place(wimp.windows(), window.id())?)));
            found
                .map(|(name, Rect { x, y, width, height })| (name.to_string(), [x, y, width, height]))
                .collect()
        };
        Layout {
            desktop: Some([wimp.screen_rect().width, wimp.screen_rect().height]),
            open: wimp.windows().all().iter().filter_map(|window| name(window.id())).collect(),
            places: places(Stack::place),
            toggled: places(Stack::toggled_from),
            window,
        }
    }

    /// What to store, if `layout` is new. The empty screen of a shutdown is never stored.
    pub fn update(&mut self, layout: Layout) -> Option<Update> {
        let is_new = !self.is_shut_down() && self.stored.replace(layout.clone()).as_ref() != Some(&layout);
        is_new.then(|| Update::whole(layout))
    }

    fn each_of(&self, places: &BTreeMap<String, [i32; 4]>) -> impl Iterator<Item = (WindowId, Rect)> {
        self.kept.iter().filter_map(|(name, window)| {
            places.get(*name).map(|&[x, y, width, height]| (window.id(), Rect::new(x, y, width, height)))
        })
    }

    /// Before the windows are open.
    pub fn restore(&self, layout: &Layout, windows: &mut Stack) {
        self.each_of(&layout.places).for_each(|(id, work)| windows.set_place(id, work));
    }

    /// Back to front.
    pub fn open_in(&self, layout: &Layout) -> Vec<WindowName> {
        let kept = layout.open.iter().filter_map(|name| self.kept.iter().find(|kept| kept.0 == name));
        kept.map(|kept| kept.1.clone()).collect()
    }

    /// Once the windows are open.
    pub fn restore_toggles(&self, layout: &Layout, windows: &mut Stack, programs: &dyn Programs) {
        self.each_of(&layout.toggled).for_each(|(id, normal)| windows.set_toggled_from(programs, id, normal));
    }

    pub fn is_shut_down(&self) -> bool {
        self.before_shutdown.is_some()
    }

    pub fn shut_down(&mut self, layout: Layout) {
        self.before_shutdown.get_or_insert(layout);
    }

    /// The layout to start again with.
    pub fn restart(&mut self) -> Option<Layout> {
        self.before_shutdown.take()
    }
}
