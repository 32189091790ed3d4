//! Where the windows were, kept from one run to the next.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::tasks::Tasks;
use crate::settings::storage::{Stored, StoredFile};
use crate::wimp::{Rect, SavedGeometry, Size, Wimp, WindowId, WindowName};

/// The windows whose places are kept, under their names in the file.
pub(super) type Kept = [(&'static str, WindowName)];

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
    pub(super) fn of(wimp: &Wimp, kept: &Kept, window: SavedGeometry) -> Layout {
        let name = |id| kept.iter().find(|kept| kept.1.id() == id).map(|kept| kept.0.to_owned());
        let places = |place: fn(&Wimp, WindowId) -> Option<Rect>| {
            let found =
                kept.iter().filter_map(|(name, window)| Some((name.to_string(), place(wimp, window.id())?)));
            found.map(|(name, Rect { x, y, width, height })| (name, [x, y, width, height])).collect()
        };
        Layout {
            desktop: Some([wimp.screen_rect().width, wimp.screen_rect().height]),
            open: wimp.open_windows().filter_map(name).collect(),
            places: places(Wimp::place),
            toggled: places(Wimp::toggled_from),
            window,
        }
    }

    pub fn desktop_size(&self) -> Option<Size> {
        self.desktop.map(|[width, height]| Size::new(width, height))
    }

    pub(super) fn restore_places(&self, wimp: &mut Wimp, kept: &Kept) {
        for &(name, ref window) in kept {
            if let Some(&[x, y, width, height]) = self.places.get(name) {
                wimp.set_place(window.id(), Rect::new(x, y, width, height));
            }
        }
    }

    /// Once the windows are open.
    pub(super) fn restore_toggles(&self, wimp: &mut Wimp, tasks: &Tasks, kept: &Kept) {
        for &(name, ref window) in kept {
            if let Some(&[x, y, width, height]) = self.toggled.get(name) {
                wimp.set_toggled_from(tasks, window.id(), Rect::new(x, y, width, height));
            }
        }
    }

    /// Back to front.
    pub(super) fn open_windows(&self, kept: &Kept) -> Vec<WindowName> {
        self.open
            .iter()
            .filter_map(|name| kept.iter().find(|kept| kept.0 == name))
            .map(|kept| kept.1.clone())
            .collect()
    }
}
