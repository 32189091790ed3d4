//! Turns a scene into the device's pixels, at any scale.
//!
//! Nothing is drawn small and then enlarged. Edges are snapped to whole pixels, a line has the same
//! width wherever it falls, and text is rasterised at its true size.

mod figures;
mod sprites;
mod text;

use text::GlyphCache;

use super::scene::{Bitmap, Scene, Shape};
use super::{Colour, Palette, Point, Rect, Scale, Size};

/// The device's pixels as `0x00RRGGBB`, row by row.
#[derive(Clone, Debug, Default)]
pub struct Canvas {
    raster: Raster,
    glyphs: GlyphCache,
    shown: Scene,
}

/// Pixels to draw on. Its methods take shapes in the desktop's pixels, and a clip in its own.
#[derive(Clone, Debug)]
struct Raster {
    size: Size,
    pixels: Vec<u32>,
    palette: Palette,
    scale: Scale,
}

impl Default for Raster {
    fn default() -> Raster {
        Raster { size: Size::default(), pixels: Vec::new(), palette: Palette::STANDARD, scale: Scale::ONE }
    }
}

impl Canvas {
    /// In the device's pixels. It may be a few more than the window has.
    pub fn size(&self) -> Size {
        self.raster.size
    }

    pub fn pixels(&self) -> &[u32] {
        &self.raster.pixels
    }

    pub fn into_parts(self) -> (Size, Vec<u32>) {
        (self.raster.size, self.raster.pixels)
    }

    pub fn scale(&self) -> Scale {
        self.raster.scale
    }

    /// Takes effect at the next drawing.
    pub fn set_scale(&mut self, scale: Scale) {
        if scale != self.raster.scale {
            *self = Canvas { raster: Raster { scale, ..Raster::default() }, ..Canvas::default() };
        }
    }

    /// Makes the next drawing a whole one.
    #[cfg(feature = "internals")]
    pub fn forget(&mut self) {
        self.shown = Scene::default();
    }

    /// Draws what differs from the last scene, and returns the device's pixels that it drew.
    pub(super) fn show(&mut self, scene: Scene, desktop: Size, palette: Palette) -> Rect {
        let (scale, raster) = (self.scale(), &mut self.raster);
        let whole = Rect::at(Point::ORIGIN, desktop.scaled(scale));
        let mut damage = scene.difference(&self.shown).scaled(scale).intersection(whole);
        if (whole.size(), palette) != (raster.size, raster.palette) {
            (raster.size, raster.palette, damage) = (whole.size(), palette, whole);
            raster.pixels.resize((whole.width * whole.height) as usize, 0);
            raster.pixels.shrink_to_fit();
        }
        for layer in &scene.layers {
            let clip = layer.area.scaled(scale).intersection(damage);
            if !clip.is_empty() {
                self.draw(&layer.shape, clip);
            }
        }
        self.shown = scene;
        damage
    }

    fn draw(&mut self, shape: &Shape, clip: Rect) {
        let raster = &mut self.raster;
        match *shape {
            Shape::Fill(_, colour) => raster.fill(clip, colour),
            Shape::Line(rect, side, colour) => raster.line(rect, side, colour, clip),
            Shape::Border(rect, border) => raster.border(rect, border, clip),
            Shape::Ellipse(rect, colour) => raster.ellipse(rect, colour, clip),
            Shape::Sprite { at, sprite, selected } => raster.sprite(at, sprite, selected, clip),
            Shape::Tile(rect, sprite) => raster.tile(rect.origin(), sprite, clip),
            Shape::Text { at, ref text, font, colour } => {
                for (glyph, corner) in self.glyphs.set(text, at, font, raster.scale) {
                    raster.glyph(glyph, corner, colour, clip);
                }
            }
            Shape::Picture(at, ref bitmap) => raster.picture(at, bitmap, clip),
            Shape::Dashes { rect, phase } => raster.dashes(rect, phase, clip),
        }
    }
}

impl Raster {
    /// Row `y` of `area`, which must be on the raster.
    fn span(&mut self, area: Rect, y: i32) -> &mut [u32] {
        let start = (y * self.size.width + area.x) as usize;
        &mut self.pixels[start..start + area.width as usize]
    }

    fn picture(&mut self, at: Point, bitmap: &Bitmap, clip: Rect) {
        let (scale, Size { width, height }) = (self.scale, bitmap.size);
        for y in clip.y..clip.bottom() {
            for (pixel, x) in self.span(clip, y).iter_mut().zip(clip.x..) {
                let source = Point::new(x, y).unscaled(scale) - at;
                *pixel = bitmap.pixels
                    [(source.y.clamp(0, height - 1) * width + source.x.clamp(0, width - 1)) as usize];
            }
        }
    }

    fn fill(&mut self, area: Rect, colour: Colour) {
        let rgb = self.palette.rgb(colour);
        if area.is_empty() {
            return;
        }
        self.span(area, area.y).fill(rgb);
        // Copying the top row is quick even in a browser, where a loop starts out unoptimised.
        let (stride, top) = (self.size.width as usize, (area.y * self.size.width + area.x) as usize);
        for row in 1..area.height as usize {
            self.pixels.copy_within(top..top + area.width as usize, top + row * stride);
        }
    }
}
