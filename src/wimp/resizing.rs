//! Keeps the windows' places through changes in the size of the screen.

use super::{Programs, Rect, Size, Wimp};

/// A window that was moved or shrunk to fit a smaller screen.
#[derive(Clone, Copy, Debug)]
pub(super) struct Crowded {
    from: Rect,
    to: Rect,
}

impl<P: Programs> Wimp<P> {
    /// A crowded window goes back when there is room again, unless the player has moved it since.
    pub(super) fn resize_screen(&mut self, programs: &P, screen: Size) {
        self.screen = screen;
        let mut earlier = std::mem::take(&mut self.crowded);
        for window in &mut self.stack {
            let untouched = earlier.remove(&window.id).filter(|crowded| crowded.to == window.work);
            let from = untouched.map_or(window.work, |crowded| crowded.from);
            // Its template may depend on the room.
            window.describe(programs, screen);
            window.work = from;
            window.bring_inside(programs, screen);
            self.crowded.insert(window.id, Crowded { from, to: window.work });
        }
    }

    /// Where a window that is at its full size would go back to.
    pub fn toggled_from(&self, id: P::Window) -> Option<Rect> {
        self.window(id)?.restore
    }

    /// Puts an open window at its full size, as if it had been toggled from `normal`.
    pub fn set_toggled_from(&mut self, programs: &P, id: P::Window, normal: Rect) {
        let screen = self.screen;
        if let Some(window) = self.window_mut(id) {
            window.restore = Some(super::manager::within_reason(normal));
            window.bring_inside(programs, screen);
        }
    }
}
