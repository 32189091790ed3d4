//! Where the windows were, kept from one run to the next.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::WindowId;
use super::filer::Folder;
use super::programs::Apps;
use crate::wimp::{Rect, Size, Wimp};

/// The windows whose places are kept, under their names in the file.
const KEPT: [(&str, WindowId); 11] = [
    ("disc", WindowId::Filer(Folder::Disc)),
    ("games", WindowId::Filer(Folder::Games)),
    ("readme", WindowId::ReadMe),
    ("keys", WindowId::Keys),
    ("menu", WindowId::DiscMenu),
    ("help", WindowId::Help),
    ("game", WindowId::Game),
    ("scoresheet", WindowId::Scoresheet),
    ("choices", WindowId::Choices),
    ("review", WindowId::Review),
    ("game-list", WindowId::GameList),
];

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Layout {
    /// The desktop's width and height, without which the places would not fit.
    desktop: Option<[i32; 2]>,
    /// Back to front.
    open: Vec<String>,
    /// Each work area's left, top, width and height.
    places: BTreeMap<String, [i32; 4]>,
}

impl Layout {
    pub(super) fn of(wimp: &Wimp<Apps>) -> Layout {
        let name = |id| KEPT.iter().find(|kept| kept.1 == id).map(|kept| kept.0.to_owned());
        let place = |&(name, id): &(&str, WindowId)| {
            let Rect { x, y, width, height } = wimp.place(id)?;
            Some((name.to_owned(), [x, y, width, height]))
        };
        Layout {
            desktop: Some([wimp.screen_rect().width, wimp.screen_rect().height]),
            open: wimp.open_windows().filter_map(name).collect(),
            places: KEPT.iter().filter_map(place).collect(),
        }
    }

    pub fn desktop_size(&self) -> Option<Size> {
        self.desktop.map(|[width, height]| Size::new(width, height))
    }

    pub(super) fn restore_places(&self, wimp: &mut Wimp<Apps>) {
        for (name, id) in KEPT {
            if let Some(&[x, y, width, height]) = self.places.get(name) {
                wimp.set_place(id, Rect::new(x, y, width, height));
            }
        }
    }

    /// Back to front, without those whose contents are not kept.
    pub(super) fn windows_to_reopen(&self) -> impl Iterator<Item = WindowId> {
        let ids =
            self.open.iter().filter_map(|name| KEPT.iter().find(|kept| kept.0 == name)).map(|kept| kept.1);
        ids.filter(|id| !matches!(id, WindowId::Review | WindowId::GameList))
    }
}
