//! Turns a scene into pixels.

use super::scene::{Scene, Shape};
use super::{Colour, Font, Palette, Point, Rect, Size, Sprite};

/// The desktop's pixels as `0x00RRGGBB`, row by row.
#[derive(Clone, Debug)]
pub struct Canvas {
    size: Size,
    pixels: Vec<u32>,
    palette: Palette,
    shown: Scene,
}

impl Default for Canvas {
    fn default() -> Canvas {
        Canvas {
            size: Size::default(),
            pixels: Vec::new(),
            palette: Palette::STANDARD,
            shown: Scene::default(),
        }
    }
}

impl Canvas {
    pub fn size(&self) -> Size {
        self.size
    }

    pub fn pixels(&self) -> &[u32] {
        &self.pixels
    }

    pub fn into_parts(self) -> (Size, Vec<u32>) {
        (self.size, self.pixels)
    }

    /// Makes the next drawing a whole one.
    #[cfg(feature = "internals")]
    pub fn forget(&mut self) {
        self.shown = Scene::default();
    }

    /// Draws what differs from the last scene, and returns the part that it drew.
    pub(super) fn show(&mut self, scene: Scene, size: Size, palette: Palette) -> Rect {
        let mut damage = scene.difference(&self.shown);
        if (size, palette) != (self.size, self.palette) {
            (self.size, self.palette) = (size, palette);
            self.pixels.resize((size.width * size.height) as usize, 0);
            self.pixels.shrink_to_fit();
            damage = Rect::at(Point::ORIGIN, size);
        }
        damage = damage.intersection(Rect::at(Point::ORIGIN, size));
        for layer in &scene.layers {
            let clip = layer.area.intersection(damage);
            if !clip.is_empty() {
                self.draw(&layer.shape, clip);
            }
        }
        self.shown = scene;
        damage
    }

    fn draw(&mut self, shape: &Shape, clip: Rect) {
        match *shape {
            Shape::Fill(_, colour) => self.fill(clip, colour),
            Shape::Ellipse(rect, colour) => self.ellipse(rect, colour, clip),
            Shape::Sprite { at, sprite, selected } => self.tile(at, sprite, selected, clip),
            Shape::Tile(rect, sprite) => self.tile(rect.origin(), sprite, false, clip),
            Shape::Text { at, ref text, font, colour } => self.text(at, text, font, colour, clip),
            Shape::Dashes { rect, phase } => self.dashes(rect, phase, clip),
        }
    }

    /// Row `y` of `area`, which must be on the canvas.
    fn span(&mut self, area: Rect, y: i32) -> &mut [u32] {
        let start = (y * self.size.width + area.x) as usize;
        &mut self.pixels[start..start + area.width as usize]
    }

    fn fill(&mut self, area: Rect, colour: Colour) {
        let rgb = self.palette.rgb(colour);
        if !area.is_empty() {
            (area.y..area.bottom()).for_each(|y| self.span(area, y).fill(rgb));
        }
    }

    fn ellipse(&mut self, rect: Rect, colour: Colour, clip: Rect) {
        for y in clip.y..clip.bottom() {
            let height = (2 * (y - rect.y) + 1 - rect.height) as f32 / rect.height as f32;
            let indent = (rect.width as f32 / 2.0 * (1.0 - (1.0 - height * height).sqrt()) + 0.5) as i32;
            self.fill(Rect::new(rect.x + indent, y, rect.width - 2 * indent, 1).intersection(clip), colour);
        }
    }

    fn tile(&mut self, origin: Point, sprite: Sprite, selected: bool, clip: Rect) {
        let rgb =
            Colour::ALL.map(|colour| self.palette.rgb(if selected { colour.selected() } else { colour }));
        let size = sprite.size().max(Size::new(1, 1));
        for y in clip.y..clip.bottom() {
            let row = sprite.row((y - origin.y) % size.height);
            let source = row.iter().cycle().skip(((clip.x - origin.x) % size.width) as usize);
            for (pixel, colour) in self.span(clip, y).iter_mut().zip(source) {
                if let Some(colour) = colour {
                    *pixel = rgb[*colour as usize];
                }
            }
        }
    }

    fn text(&mut self, mut at: Point, text: &str, font: &Font, colour: Colour, clip: Rect) {
        let rgb = self.palette.rgb(colour);
        for glyph in text.chars().map(|symbol| font.glyph(symbol)) {
            let ink = glyph.ink.moved(at);
            let visible = ink.intersection(clip);
            at.x += glyph.advance;
            for y in (visible.y..visible.bottom()).filter(|_| !visible.is_empty()) {
                let coverage = &glyph.coverage[((y - ink.y) * ink.width + visible.x - ink.x) as usize..];
                for (pixel, &level) in self.span(visible, y).iter_mut().zip(coverage) {
                    *pixel = blend(*pixel, rgb, level);
                }
            }
        }
    }

    fn dashes(&mut self, rect: Rect, phase: i32, clip: Rect) {
        let (right, bottom) = (rect.right() - 1, rect.bottom() - 1);
        let clockwise = (rect.x..right)
            .map(|x| Point::new(x, rect.y))
            .chain((rect.y..bottom).map(|y| Point::new(right, y)))
            .chain((rect.x + 1..=right).rev().map(|x| Point::new(x, bottom)))
            .chain((rect.y + 1..=bottom).rev().map(|y| Point::new(rect.x, y)));
        let [black, white] = [Colour::Black, Colour::White].map(|colour| self.palette.rgb(colour));
        for (point, step) in clockwise.zip(0_i32..) {
            if clip.contains(point) && (step - phase).rem_euclid(8) < 6 {
                // A true inverse would be lost on mid grey, and would leave the palette.
                let pixel = &mut self.pixels[(point.y * self.size.width + point.x) as usize];
                *pixel = if *pixel >> 8 & 0xFF < 0x90 { white } else { black };
            }
        }
    }
}

fn blend(under: u32, over: u32, coverage: u8) -> u32 {
    let share = u32::from(coverage) + u32::from(coverage >> 7);
    let mix = |mask: u32| ((over & mask) * share + (under & mask) * (256 - share)) >> 8 & mask;
    mix(0xFF00FF) | mix(0x00FF00)
}
