//! Turns a scene into the device's pixels, at any scale.
//!
//! Nothing is drawn small and then enlarged. Edges are snapped to whole pixels, a line has the same
//! width wherever it falls, and text is rasterised at its true size.

use std::borrow::Cow;
use std::collections::HashMap;
use std::ptr;

use unicode_bidi::{Level, ParagraphBidiInfo};

use super::glyph::Glyph;
use super::raster::Raster;
use crate::wimp::{Font, Palette, Point, Rect, Scale, Scene, Shape, Size};

/// A fill of this many pixels is worth leaving out of those below it.
const COVER_AREA: i64 = 40_000;
/// Each cuts a fill into more pieces.
const MOST_COVERS: usize = 8;
const FIRST_RIGHT_TO_LEFT: char = '\u{590}';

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
        let clips: Vec<Rect> =
            scene.layers.iter().map(|layer| layer.area.scaled(scale).intersection(damage)).collect();
        let layers = || scene.layers.iter().map(|layer| &layer.shape).zip(&clips);
        let is_cover =
            |shape: &Shape, clip: Rect| matches!(shape, Shape::Fill(..)) && clip.area() >= COVER_AREA;
        let covers: Vec<Rect> =
            layers().filter(|&(shape, &clip)| is_cover(shape, clip)).map(|(_, &clip)| clip).collect();
        let mut above = &covers[..];
        for (shape, &clip) in layers().filter(|(_, clip)| !clip.is_empty()) {
            if is_cover(shape, clip) {
                // Most of a frame's time would go on backgrounds that other backgrounds hide.
                above = &above[1..];
                let showing = above.iter().take(MOST_COVERS).fold(vec![clip], |pieces, &cover| {
                    pieces.into_iter().flat_map(|piece| piece.minus(cover)).collect()
                });
                showing.into_iter().for_each(|piece| self.draw(shape, piece));
            } else {
                self.draw(shape, clip);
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
                for (glyph, corner) in self.glyphs.set(&from_the_left(text), at, font, raster.scale()) {
                    raster.glyph(glyph, corner, colour, clip);
                }
            }
            Shape::Picture(at, ref bitmap) => raster.picture(at, bitmap, clip),
            Shape::Dashes { rect, phase } => raster.dashes(rect, phase, clip),
        }
    }
}

/// The characters in the order that they are seen, which for Arabic and Hebrew is not that of writing.
fn from_the_left(text: &str) -> Cow<'_, str> {
    if text.chars().all(|symbol| symbol < FIRST_RIGHT_TO_LEFT) {
        return text.into();
    }
    ParagraphBidiInfo::new(text, Some(Level::ltr())).reorder_line(0..text.len())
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

#[cfg(test)]
mod tests {
    use super::from_the_left;

    #[test]
    fn a_hebrew_name_runs_from_the_right_within_its_sentence() {
        assert_eq!(
            from_the_left("\u{5d0}\u{5d1} \u{5d2} (Black) wins"),
            "\u{5d2} \u{5d1}\u{5d0} (Black) wins"
        );
        assert_eq!(from_the_left("高梨 悠介 wins"), "高梨 悠介 wins");
    }
}
