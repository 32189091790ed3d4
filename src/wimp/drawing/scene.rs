//! A frame as a list of shapes. Comparing two lists tells which pixels need drawing again.

use std::sync::Arc;

use super::look::Border;
use crate::wimp::{Colour, Font, Point, Rect, Size, Sprite};

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    Fill(Rect, Colour),
    /// A thin fill, which at any scale is as wide as its fellows. It keeps to this edge of its rectangle.
    Line(Rect, Edge, Colour),
    /// Rings inside the edge of the rectangle.
    Border(Rect, Border),
    /// The ellipse that just fills the rectangle.
    Ellipse(Rect, Colour),
    Sprite {
        at: Point,
        sprite: Sprite,
        selected: bool,
    },
    /// The sprite, repeated from the rectangle's top left corner.
    Tile(Rect, Sprite),
    Text {
        at: Point,
        text: String,
        font: &'static Font,
        colour: Colour,
    },
    Picture(Point, Bitmap),
    /// The inverted outline of a drag, with its dashes advanced by `phase` pixels.
    Dashes {
        rect: Rect,
        phase: i32,
    },
}

/// Pixels as `0x00RRGGBB`, row by row, in any colours.
#[derive(Clone, Debug)]
pub struct Bitmap {
    pub size: Size,
    pub pixels: Arc<[u32]>,
}

/// Frames are compared many times a second, so this does not look at the pixels.
impl PartialEq for Bitmap {
    fn eq(&self, other: &Bitmap) -> bool {
        Arc::ptr_eq(&self.pixels, &other.pixels)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edge {
    Top,
    Left,
    Bottom,
    Right,
}

impl Edge {
    /// The part of `rect` that lies within `width` of this edge.
    pub(crate) fn strip(self, rect: Rect, width: i32) -> Rect {
        match self {
            Edge::Top => Rect { height: width, ..rect },
            Edge::Left => Rect { width, ..rect },
            Edge::Bottom => Rect { y: rect.bottom() - width, height: width, ..rect },
            Edge::Right => Rect { x: rect.right() - width, width, ..rect },
        }
    }
}

impl Shape {
    /// A level or upright line over a background.
    pub fn rule(rect: Rect, colour: Colour) -> Shape {
        Shape::Line(rect, if rect.width > rect.height { Edge::Top } else { Edge::Left }, colour)
    }

    pub fn sprite(at: Point, sprite: Sprite) -> Shape {
        Shape::Sprite { at, sprite, selected: false }
    }

    /// One line of text in the middle of `rect`.
    pub fn centred_text(rect: Rect, text: String, font: &'static Font, colour: Colour) -> Shape {
        let at = rect.centred(Size::new(font.width(&text), font.height())).origin();
        Shape::Text { at, text, font, colour }
    }

    /// The four sides of a rectangle.
    pub fn outline(rect: Rect, width: i32, colour: Colour) -> [Shape; 4] {
        [Edge::Top, Edge::Left, Edge::Bottom, Edge::Right]
            .map(|edge| Shape::Line(edge.strip(rect, width), edge, colour))
    }

    fn bounds(&self) -> Rect {
        match self {
            Shape::Fill(rect, _)
            | Shape::Line(rect, ..)
            | Shape::Border(rect, _)
            | Shape::Ellipse(rect, _)
            | Shape::Tile(rect, _)
            | Shape::Dashes { rect, .. } => *rect,
            Shape::Picture(at, bitmap) => Rect::at(*at, bitmap.size),
            Shape::Sprite { at, sprite, .. } => Rect::at(*at, sprite.size()),
            // Accents and tails reach a little beyond a character's cell.
            Shape::Text { at, text, font, .. } => {
                Rect::at(*at, Size::new(font.width(text), font.height())).inset(-3)
            }
        }
    }

    pub fn moved(mut self, by: Point) -> Shape {
        match &mut self {
            Shape::Fill(rect, _)
            | Shape::Line(rect, ..)
            | Shape::Border(rect, _)
            | Shape::Ellipse(rect, _)
            | Shape::Tile(rect, _)
            | Shape::Dashes { rect, .. } => {
                *rect = rect.moved(by);
            }
            Shape::Sprite { at, .. } | Shape::Text { at, .. } | Shape::Picture(at, _) => *at = *at + by,
        }
        self
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Align {
    #[default]
    Left,
    Centre,
    Right,
}

/// How to set a piece of text.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pen {
    pub font: &'static Font,
    pub colour: Colour,
    pub align: Align,
}

/// A shape, with the only pixels that it may touch.
#[derive(Clone, Debug, PartialEq)]
pub struct Layer {
    pub shape: Shape,
    pub area: Rect,
}

#[derive(Clone, Debug, Default)]
pub struct Scene {
    /// Back to front.
    pub layers: Vec<Layer>,
    /// Every text that had to be cut short to fit its box.
    pub shortened: Vec<String>,
    pub(crate) clip: Rect,
}

impl Scene {
    /// Room between lines, where the box allows it.
    pub const LEADING: i32 = 2;

    pub(crate) fn add(&mut self, shape: Shape) {
        let area = shape.bounds().intersection(self.clip);
        if !area.is_empty() {
            self.layers.push(Layer { shape, area });
        }
    }

    pub(crate) fn fill(&mut self, rect: Rect, colour: Colour) {
        self.add(Shape::Fill(rect, colour));
    }

    pub(crate) fn outline(&mut self, rect: Rect, width: i32, colour: Colour) {
        Shape::outline(rect, width, colour).into_iter().for_each(|side| self.add(side));
    }

    pub(crate) fn centred_sprite(&mut self, rect: Rect, sprite: Sprite) {
        self.add(Shape::sprite(rect.centred(sprite.size()).origin(), sprite));
    }

    /// Draws the border inside the edge of `rect`, and returns what is left within it.
    pub(crate) fn border(&mut self, rect: Rect, border: Border) -> Rect {
        self.add(Shape::Border(rect, border));
        rect.inset(border.iter().map(|ring| ring.width).sum())
    }

    /// One line, centred on the height of `rect` and cut short if it is too wide.
    pub(crate) fn line(&mut self, rect: Rect, text: &str, pen: Pen) {
        let text = if pen.font.width(text) <= rect.width {
            text.to_owned()
        } else {
            self.shortened.push(text.to_owned());
            pen.font.shortened(text, rect.width)
        };
        let spare = rect.width - pen.font.width(&text);
        let indent = match pen.align {
            Align::Left => 0,
            Align::Centre => spare / 2,
            Align::Right => spare,
        };
        let at = Point::new(rect.x + indent, rect.y + (rect.height - pen.font.height()) / 2);
        if !text.is_empty() {
            self.add(Shape::Text { at, text, font: pen.font, colour: pen.colour });
        }
    }

    /// As many wrapped lines as `rect` holds, centred on its height.
    pub(crate) fn paragraph(&mut self, rect: Rect, text: &str, pen: Pen) {
        let room = (rect.height / pen.font.height()).max(1) as usize;
        let mut lines: Vec<String> = pen.font.wrap(text, rect.width).into_iter().map(String::from).collect();
        if lines.len() > room {
            let rest = lines.split_off(room - 1).join(" ");
            lines.push(rest);
        }
        let count = lines.len() as i32;
        let pitch = (rect.height / count.max(1)).min(pen.font.height() + 2 * Scene::LEADING);
        let top = rect.y + (rect.height - count * pitch) / 2;
        for (line, number) in lines.iter().zip(0..) {
            self.line(Rect::new(rect.x, top + number * pitch, rect.width, pitch), line, pen);
        }
    }

    pub(crate) fn moved(self, by: Point) -> Scene {
        let moved = |Layer { shape, area }| Layer { shape: shape.moved(by), area: area.moved(by) };
        Scene { layers: self.layers.into_iter().map(moved).collect(), ..self }
    }

    /// A rectangle outside which this scene and `earlier` draw the same pixels.
    pub(crate) fn difference(&self, earlier: &Scene) -> Rect {
        let (new, old) = (&self.layers, &earlier.layers);
        let same_tail = new.iter().rev().zip(old.iter().rev()).take_while(|(a, b)| a == b).count();
        let (new, old) = (&new[..new.len() - same_tail], &old[..old.len() - same_tail]);
        let pairs = (0..new.len().max(old.len())).map(|index| (new.get(index), old.get(index)));
        let changed = pairs.filter(|(a, b)| a != b).flat_map(|(a, b)| a.into_iter().chain(b));
        changed.fold(Rect::default(), |damage, layer| damage.union(layer.area))
    }
}
