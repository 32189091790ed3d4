//! What only tests and benchmarks may see of the desktop.

use std::any::Any;

use super::{Desktop, Program, WindowId};
use crate::wimp::{Canvas, Rect, Scene};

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

    /// Takes any program's name for one of its windows, or one of the desktop's own.
    pub fn window_id(&self, window: &dyn Any) -> Option<WindowId> {
        window
            .downcast_ref()
            .copied()
            .or_else(|| self.tasks.list.iter().find_map(|task| task.0.window_id(window)))
    }

    /// A window's box on the screen, if it is open.
    pub fn bounds(&self, window: WindowId) -> Option<Rect> {
        self.wimp.bounds(window)
    }

    /// For each program, whether one of its windows has the focus.
    pub fn focus_by_program(&self) -> Vec<bool> {
        let owner = self.wimp.focus().map(|(window, _)| window);
        self.task_ids()
            .map(|task| matches!(owner, Some(WindowId::Of(handle)) if handle.task == task))
            .collect()
    }

    /// The open windows, back to front.
    pub fn windows(&self) -> Vec<WindowId> {
        self.wimp.open_windows().collect()
    }
}
