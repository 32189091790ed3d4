//! What only tests and benchmarks may see of the desktop.

use super::{Desktop, Program};
use crate::wimp::{Canvas, Rect, Scene, WindowId};

impl Desktop {
    /// The whole screen, drawn from nothing.
    pub fn draw_afresh(&self, canvas: &mut Canvas) {
        canvas.set_scale(self.canvas.scale());
        canvas.forget();
        self.wimp.draw(&self.tasks, canvas);
    }

    pub fn scene(&self) -> Scene {
        self.wimp.scene(&self.tasks)
    }

    pub fn program<P: Program>(&self) -> Option<&P> {
        self.tasks.list.iter().find_map(|task| task.0.program().downcast_ref())
    }

    /// A window's box on the screen, if it is open.
    pub fn bounds(&self, window: WindowId) -> Option<Rect> {
        self.wimp.bounds(window)
    }

    /// For each program, whether one of its windows has the focus.
    pub fn focus_by_program(&self) -> Vec<bool> {
        self.task_ids().map(|task| self.focused_task() == Some(task)).collect()
    }

    /// The open windows, back to front.
    pub fn windows(&self) -> Vec<WindowId> {
        self.wimp.open_windows().collect()
    }
}
