use crate::host::native::window::Waker;
use crate::wimp::{AccessTree, Input, Point, Scale};

/// Stands in where no screen reader can be reached.
pub struct ScreenReader;

impl ScreenReader {
    pub fn new(_: Waker) -> ScreenReader {
        ScreenReader
    }

    pub fn update(&mut self, _: impl FnOnce() -> AccessTree, _scale: Scale, _origin: Point) {}

    pub fn announce(&mut self, _: &str) {}

    pub fn set_focused(&mut self, _: bool) {}

    pub fn take_inputs(&mut self) -> Vec<Input> {
        Vec::new()
    }
}
