//! Which programs are running and what they take; quitting one, and shutting them all down.

use std::rc::Rc;

use super::effects::Effect;
use super::task::TaskId;
use super::tasks::SystemWindow;
use super::{Desktop, Notification};
use crate::messages::Phrase;
use crate::wimp::WindowId;

/// In bytes.
#[derive(Clone, Debug, Default)]
pub struct Usage {
    pub tasks: Vec<TaskUsage>,
    pub screen: usize,
    /// The whole process, if the host can tell.
    pub total: Option<usize>,
}

#[derive(Clone, Copy, Debug)]
pub struct TaskUsage {
    pub task: TaskId,
    pub name: Phrase,
    pub is_module: bool,
    /// The program itself and the descriptions of its open windows, but not the files that it has read.
    pub bytes: usize,
}

impl Desktop {
    fn windows_of(&self, task: TaskId) -> Vec<WindowId> {
        self.wimp
            .open_windows()
            .filter(|window| window.family() == self.tasks.list[task.0].0.family())
            .collect()
    }

    pub fn wants_usage(&self) -> bool {
        self.tasks.needs().any(|needs| needs.usage)
    }

    /// `total` is the memory that the whole process has in use.
    pub fn measure(&mut self, total: Option<usize>) {
        let running = |task: TaskId| {
            let (hosted, windows) = (&*self.tasks.list[task.0].0, self.windows_of(task));
            let registration = hosted.registration();
            let (name, is_module) = (registration.name?, registration.is_module);
            let is_running = is_module
                || !windows.is_empty()
                || !hosted.icons(&self.tasks.context).applications.is_empty();
            let bytes = size_of_val(hosted.program())
                + windows.into_iter().map(|window| self.wimp.memory(window)).sum::<usize>();
            is_running.then_some(TaskUsage { task, name, is_module, bytes })
        };
        let usage = Usage {
            tasks: self.task_ids().filter_map(running).collect(),
            screen: size_of_val(self.canvas.pixels()),
            total,
        };
        self.send_later(Notification::Usage(Rc::new(usage)));
        self.settle();
    }

    pub(super) fn quit(&mut self, task: TaskId) {
        self.notify(task, Notification::Quit);
        self.effects.extend(self.windows_of(task).into_iter().map(Effect::Close));
    }

    /// Leaves the screen empty. The stored layout stays as it was, for a restart or the next run.
    pub(super) fn shut_down(&mut self) {
        self.wimp.close_menus();
        self.halted = self.halted.take().or_else(|| Some(self.layout()));
        self.tasks.alerts.clear();
        [SystemWindow::Message, SystemWindow::IconBar]
            .into_iter()
            .for_each(|window| self.wimp.close(window.id()));
        self.task_ids().for_each(|task| self.quit(task));
    }

    pub(super) fn restart(&mut self) {
        if let Some(layout) = self.halted.take() {
            self.restore(&layout);
        }
    }
}
