//! Lines, borders, ellipses and dashes.

use super::Raster;
use crate::wimp::look::Border;
use crate::wimp::scene::Edge;
use crate::wimp::{Colour, Point, Rect, Scale, Size};

impl Raster {
    pub(super) fn line(&mut self, rect: Rect, edge: Edge, colour: Colour, clip: Rect) {
        let width =
            self.scale.down(if matches!(edge, Edge::Top | Edge::Bottom) { rect.height } else { rect.width });
        self.fill(edge.strip(rect.scaled(self.scale), width).intersection(clip), colour);
    }

    pub(super) fn border(&mut self, rect: Rect, border: Border, clip: Rect) {
        let mut rect = rect.scaled(self.scale);
        for ring in border {
            // A pixel at a time, so that the two colours meet in a mitre.
            for _ in 0..self.scale.down(ring.width) {
                let shaded = Rect::new(rect.x + 1, rect.y + 1, rect.width - 1, rect.height - 1);
                for edge in [Edge::Top, Edge::Left] {
                    self.fill(edge.strip(rect, 1).intersection(clip), ring.top_left);
                }
                for edge in [Edge::Bottom, Edge::Right] {
                    self.fill(edge.strip(shaded, 1).intersection(clip), ring.bottom_right);
                }
                rect = rect.inset(1);
            }
        }
    }

    pub(super) fn ellipse(&mut self, rect: Rect, colour: Colour, clip: Rect) {
        let rect = about_centre(rect, self.scale);
        let clip = clip.intersection(rect);
        for y in clip.y..clip.bottom() {
            let height = (2 * (y - rect.y) + 1 - rect.height) as f32 / rect.height as f32;
            let indent = (rect.width as f32 / 2.0 * (1.0 - (1.0 - height * height).sqrt()) + 0.5) as i32;
            self.fill(Rect::new(rect.x + indent, y, rect.width - 2 * indent, 1).intersection(clip), colour);
        }
    }

    pub(super) fn dashes(&mut self, rect: Rect, phase: i32, clip: Rect) {
        let [black, white] = [Colour::Black, Colour::White].map(|colour| self.palette.rgb(colour));
        let (scale, outer) = (self.scale, rect.scaled(self.scale));
        let width = scale.down(1);
        let (across, down) = (outer.width - width, outer.height - width);
        // Clockwise, each side with the corner that it starts from.
        let sides = [
            (Rect::new(outer.x, outer.y, across, width), Point::new(1, 0), 0),
            (Rect::new(outer.x + across, outer.y, width, down), Point::new(0, 1), across),
            (
                Rect::new(outer.x + width, outer.y + down, across, width),
                Point::new(-1, 0),
                2 * across + down - 1,
            ),
            (Rect::new(outer.x, outer.y + width, width, down), Point::new(0, -1), 2 * (across + down) - 1),
        ];
        for (side, direction, first) in sides {
            let visible = side.intersection(clip);
            for y in (visible.y..visible.bottom()).filter(|_| !visible.is_empty()) {
                for (pixel, x) in self.span(visible, y).iter_mut().zip(visible.x..) {
                    let step = first + (x - side.x) * direction.x + (y - side.y) * direction.y;
                    if (scale.back(step) - phase).rem_euclid(8) < 6 {
                        // A true inverse would be lost on mid grey, and would leave the palette.
                        *pixel = if *pixel >> 8 & 0xFF < 0x90 { white } else { black };
                    }
                }
            }
        }
    }
}

/// Snaps the centre and not the edges, so that circles stay round, alike and concentric.
fn about_centre(rect: Rect, scale: Scale) -> Rect {
    if scale.is_whole() {
        return rect.scaled(scale);
    }
    let centre = |start, length| scale.down(2 * start + length).div_euclid(2);
    let half = Size::new(scale.down(rect.width) / 2, scale.down(rect.height) / 2);
    let (x, y) = (centre(rect.x, rect.width) - half.width, centre(rect.y, rect.height) - half.height);
    Rect::new(x, y, 2 * half.width, 2 * half.height)
}
