//! Keeps the windows' places through changes in the size of the screen.

use super::{Programs, Rect, Size, Wimp, WindowId};

/// A window that was moved or shrunk to fit a smaller screen.
#[derive(Clone, Copy, Debug)]
pub(super) struct Crowded {
    from: Rect,
    to: Rect,
}

impl Wimp {
    /// A crowded window goes back when there is room again, unless the player has moved it since.
    pub(super) fn resize_screen(&mut self, programs: &dyn Programs, screen: Size) {
        let mut earlier = std::mem::take(&mut self.crowded);
        let mut homes = Vec::new();
        self.keeping_clear(programs, |wimp| {
            wimp.screen = screen;
            for window in &mut wimp.stack {
                let untouched = earlier.remove(&window.id).filter(|crowded| crowded.to == window.work);
                let from =
                    untouched.map_or(window.pushed_from().unwrap_or(window.work), |crowded| crowded.from);
                (window.confined, window.displaced) = (None, None);
                // Its template may depend on the room.
                window.describe(programs, screen);
                window.work = from;
                window.bring_inside(programs, screen);
                homes.push(from);
            }
        });
        let crowded =
            self.stack.iter().zip(homes).map(|(window, from)| (window.id, Crowded { from, to: window.work }));
        self.crowded = crowded.collect();
    }

    /// Where a window that is at its full size would go back to.
    pub fn toggled_from(&self, id: WindowId) -> Option<Rect> {
        let closed = || self.place(id).filter(|_| self.closed_at_full_size.contains(&id));
        self.window(id).map_or_else(closed, |window| window.restore)
    }

    /// Puts a window at its full size, as if it had been toggled from `normal`.
    pub fn set_toggled_from(&mut self, programs: &dyn Programs, id: WindowId, normal: Rect) {
        let screen = self.screen;
        if let Some(window) = self.window_mut(id) {
            window.restore = Some(super::manager::within_reason(normal));
            window.bring_inside(programs, screen);
        } else {
            self.set_place(id, normal);
            self.closed_at_full_size.insert(id);
        }
    }
}
