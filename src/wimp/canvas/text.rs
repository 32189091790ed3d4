//! Text is laid out in the desktop's pixels, and each glyph is drawn at its true size in its own cell.

use std::collections::HashMap;
use std::ptr;

use super::Raster;
use crate::wimp::font::Glyph;
use crate::wimp::{Colour, Font, Point, Rect, Scale};

/// Glyphs at one scale, by their font's address and their character.
#[derive(Clone, Debug, Default)]
pub struct GlyphCache(HashMap<(usize, char), Glyph>);

impl GlyphCache {
    /// The glyphs of `text`, each with the corner of its cell on the device.
    pub fn set<'a>(
        &'a mut self,
        text: &'a str,
        mut at: Point,
        font: &'static Font,
        scale: Scale,
    ) -> impl Iterator<Item = (&'a Glyph, Point)> {
        let key = move |symbol| (ptr::from_ref(font).addr(), Font::drawable(symbol));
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

impl Raster {
    pub(super) fn glyph(&mut self, glyph: &Glyph, corner: Point, colour: Colour, clip: Rect) {
        let (rgb, ink) = (self.palette.rgb(colour), glyph.ink.moved(corner));
        let visible = ink.intersection(clip);
        for y in (visible.y..visible.bottom()).filter(|_| !visible.is_empty()) {
            let coverage = &glyph.coverage[((y - ink.y) * ink.width + visible.x - ink.x) as usize..];
            for (pixel, &level) in self.span(visible, y).iter_mut().zip(coverage) {
                *pixel = blend(*pixel, rgb, level);
            }
        }
    }
}

fn blend(under: u32, over: u32, coverage: u8) -> u32 {
    let share = u32::from(coverage) + u32::from(coverage >> 7);
    let mix = |mask: u32| ((over & mask) * share + (under & mask) * (256 - share)) >> 8 & mask;
    mix(0xFF00FF) | mix(0x00FF00)
}
