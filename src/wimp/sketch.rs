//! Controls that are laid out and drawn with no window round them, and that take no input.

use super::layout::Element;
use super::windows::{State, paint_control};
use super::{Rect, Scene, Shape, Spot, Style};

#[derive(Clone, Debug)]
pub struct Sketch {
    pub bounds: Rect,
    pub buttons: Vec<Rect>,
    pub shapes: Vec<Shape>,
}

impl Sketch {
    /// `content` at its natural size, at `spot` in `room`.
    pub fn new(content: Element, style: Style, room: Rect, spot: Spot) -> Sketch {
        let (bounds, controls) = content.place_alone(style, room, spot);
        let mut scene = Scene { clip: bounds, ..Scene::default() };
        controls.iter().for_each(|control| paint_control(control, &mut scene, style.look, State::default()));
        Sketch {
            bounds,
            buttons: controls
                .iter()
                .filter(|control| control.is_button())
                .map(|button| button.rect)
                .collect(),
            shapes: scene.layers.into_iter().map(|layer| layer.shape).collect(),
        }
    }
}
