//! Turns a scene into the device's pixels, at any scale.
//!
//! Nothing is drawn small and then enlarged. Edges are snapped to whole pixels, a line has the same
//! width wherever it falls, and text is rasterised at its true size.

use std::collections::HashMap;
use std::ptr;

use super::glyph::Glyph;
use super::raster::Raster;
use crate::wimp::{Font, Palette, Point, Rect, Scale, Scene, Shape, Size};

/// The device's pixels as `0x00RRGGBB`, row by row.
#[derive(Clone, Debug, Default)]
pub struct Canvas {
    raster: Raster,
    glyphs: GlyphCache,
    shown: Scene,
}

impl Canvas {
    /// In the device's pixels. It may be a few more than the window has.
    pub fn size(&self) -> Size {
        self.raster.size()
    }

    pub fn pixels(&self) -> &[u32] {
        self.raster.pixels()
    }

    pub fn scale(&self) -> Scale {
        self.raster.scale()
    }

    /// Takes effect at the next drawing.
    pub fn set_scale(&mut self, scale: Scale) {
        if scale != self.raster.scale() {
            *self = Canvas { raster: Raster::new(scale), ..Canvas::default() };
        }
    }

    /// Makes the next drawing a whole one.
    #[cfg(feature = "internals")]
    pub fn forget(&mut self) {
        self.shown = Scene::default();
    }

    /// Draws what differs from the last scene, and returns the device's pixels that it drew.
    pub(crate) fn show(&mut self, scene: Scene, desktop: Size, palette: Palette) -> Rect {
        let (scale, raster) = (self.scale(), &mut self.raster);
        let whole = Rect::at(Point::ORIGIN, desktop.scaled(scale));
        let mut damage = scene.difference(&self.shown).scaled(scale).intersection(whole);
        if raster.prepare(whole.size(), palette) {
            damage = whole;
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
                for (glyph, corner) in self.glyphs.set(text, at, font, raster.scale()) {
                    raster.glyph(glyph, corner, colour, clip);
                }
            }
            Shape::Picture(at, ref bitmap) => raster.picture(at, bitmap, clip),
            Shape::Dashes { rect, phase } => raster.dashes(rect, phase, clip),
        }
    }
}

/// Glyphs at one scale, by their font's address and their character.
#[derive(Clone, Debug, Default)]
struct GlyphCache(HashMap<(usize, char), Glyph>);

impl GlyphCache {
    /// The glyphs of `text`, each with the corner of its cell on the device.
    fn set<'a>(
        &'a mut self,
        text: &'a str,
        mut at: Point,
        font: &'static Font,
        scale: Scale,
    ) -> impl Iterator<Item = (&'a Glyph, Point)> {
        let key = move |symbol| (ptr::from_ref(font).addr(), symbol);
        // A font keeps its own glyphs at scale 1, since it measures with them.
        for symbol in text.chars().filter(|_| scale != Scale::ONE) {
            self.0.entry(key(symbol)).or_insert_with(|| font.rasterise(symbol, scale));
        }
        let enlarged = &self.0;
        text.chars().map(move |symbol| {
            let (plain, corner) = (font.glyph(symbol), at.scaled(scale));
            at.x += plain.advance;
            (enlarged.get(&key(symbol)).unwrap_or(plain), corner)
        })
    }
}
