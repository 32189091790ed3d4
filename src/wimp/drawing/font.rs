//! Measuring, wrapping and rasterising text.

use std::fmt;
use std::sync::{LazyLock, OnceLock};

use super::glyph::Glyph;
use super::system_font;
use crate::wimp::{Point, Rect, Scale, Size};

/// Latin, Greek, Cyrillic and the common punctuation all lie below this code point.
const REPERTOIRE: usize = 0x2200;
const MISSING: char = '?';
const ELLIPSIS: &str = "...";

/// The outline font stands in at this size and weight for letters that the system font lacks.
const STAND_IN: (f32, f32) = (15.0, 1.9);

/// Liberation Sans, as `scripts/subset-font` divides it. Most runs never read the second part.
static LATIN_1: LazyLock<Option<fontdue::Font>> =
    LazyLock::new(|| read_outlines(include_bytes!("../../../resources/fonts/DesktopSans.ttf")));
static BEYOND_LATIN_1: LazyLock<Option<fontdue::Font>> =
    LazyLock::new(|| read_outlines(include_bytes!("../../../resources/fonts/DesktopSansExtra.ttf")));

fn read_outlines(file: &[u8]) -> Option<fontdue::Font> {
    let settings = fontdue::FontSettings { scale: 20.0, load_substitutions: false, ..Default::default() };
    fontdue::Font::from_bytes(file, settings).ok()
}

fn outlines_with(symbol: char) -> Option<(&'static fontdue::Font, char)> {
    let font = if symbol <= 'ÿ' { &LATIN_1 } else { &BEYOND_LATIN_1 }.as_ref()?;
    font.has_glyph(symbol).then_some((font, symbol))
}

enum Face {
    /// Anti-aliased. `weight` multiplies the coverage, which keeps thin stems from going pale.
    Outline { em: f32, weight: f32 },
    /// The 8×8 system font with its rows doubled, and each dot drawn this large.
    System { dot: i32 },
}

pub struct Font {
    face: Face,
    height: i32,
    glyphs: OnceLock<Vec<OnceLock<Box<Glyph>>>>,
}

impl Font {
    pub(crate) const fn outline(em: f32, weight: f32) -> Font {
        Font { face: Face::Outline { em, weight }, height: em as i32 * 16 / 15, glyphs: OnceLock::new() }
    }

    pub(crate) const fn system(dot: i32) -> Font {
        Font { face: Face::System { dot }, height: system_font::CELL.height * dot, glyphs: OnceLock::new() }
    }

    pub(crate) fn is_system(&self) -> bool {
        matches!(self.face, Face::System { .. })
    }

    /// The height of a line with no space round it.
    pub fn height(&self) -> i32 {
        self.height
    }

    pub fn width(&self, text: &str) -> i32 {
        text.chars().map(|symbol| self.glyph(symbol).advance).sum()
    }

    /// The width of the widest of `texts`.
    pub fn widest<T: AsRef<str>>(&self, texts: impl IntoIterator<Item = T>) -> i32 {
        texts.into_iter().map(|text| self.width(text.as_ref())).max().unwrap_or(0)
    }

    /// The longest beginning of `text` that is no wider than `width`.
    pub(crate) fn prefix<'a>(&self, text: &'a str, width: i32) -> &'a str {
        let mut used = 0;
        let overflow = text.char_indices().find(|&(_, symbol)| {
            used += self.glyph(symbol).advance;
            used > width
        });
        overflow.map_or(text, |(end, _)| &text[..end])
    }

    /// As much of `text` as fits before an ellipsis.
    pub(crate) fn shortened(&self, text: &str, width: i32) -> String {
        format!("{}{ELLIPSIS}", self.prefix(text, width - self.width(ELLIPSIS)))
    }

    /// `text`, with its middle left out if it is too wide, since names often differ only at the end.
    pub fn abridged(&self, text: &str, width: i32) -> String {
        if self.width(text) <= width {
            return text.into();
        }
        let (half, backwards) = ((width - self.width(ELLIPSIS)) / 2, text.chars().rev().collect::<String>());
        format!(
            "{}{ELLIPSIS}{}",
            self.prefix(text, half),
            &text[text.len() - self.prefix(&backwards, half).len()..]
        )
    }

    /// Breaks `text` into lines at spaces, and inside any word that is wider than a line.
    pub fn wrap<'a>(&self, text: &'a str, width: i32) -> Vec<&'a str> {
        let mut lines = Vec::new();
        for mut rest in text.lines() {
            while let Some(first) = rest.chars().next() {
                let fits = self.prefix(rest, width).len().max(first.len_utf8());
                let whole_words = fits == rest.len() || rest[fits..].starts_with(' ');
                let end = if whole_words { fits } else { rest[..fits].rfind(' ').unwrap_or(fits) };
                lines.push(&rest[..end]);
                rest = rest[end..].trim_start_matches(' ');
            }
        }
        lines
    }

    pub(crate) fn glyph(&self, symbol: char) -> &Glyph {
        let glyphs = self.glyphs.get_or_init(|| (0..REPERTOIRE).map(|_| OnceLock::new()).collect());
        glyphs[Font::drawable(symbol) as usize].get_or_init(|| Box::new(self.rasterise(symbol, Scale::ONE)))
    }

    /// The character that is drawn for this one.
    pub(crate) fn drawable(symbol: char) -> char {
        if (symbol as usize) < REPERTOIRE { symbol } else { MISSING }
    }

    /// In the device's pixels.
    pub fn rasterise(&self, symbol: char, scale: Scale) -> Glyph {
        let symbol = Font::drawable(symbol);
        match self.face {
            Face::Outline { em, weight } => self.outline_glyph(symbol, em, weight, scale),
            Face::System { dot } => system_font::glyph(symbol, scale.times(Scale::nearest(dot.into())))
                .unwrap_or_else(|| self.outline_glyph(symbol, STAND_IN.0 * dot as f32, STAND_IN.1, scale)),
        }
    }

    fn outline_glyph(&self, symbol: char, em: f32, weight: f32, scale: Scale) -> Glyph {
        let Some((font, symbol)) = outlines_with(symbol).or_else(|| outlines_with(MISSING)) else {
            return Glyph::default();
        };
        let factor = scale.factor() as f32;
        let (metrics, coverage) = font.rasterize(symbol, em * factor);
        let size = Size::new(metrics.width as i32, metrics.height as i32);
        // A cell is a whole number of the desktop's pixels wide, and the glyph stands in the middle of it.
        let cell = (metrics.advance_width / factor).round() * factor;
        let left = metrics.xmin + ((cell - metrics.advance_width) / 2.0).round() as i32;
        let top = scale.down(self.height * 13 / 16) - metrics.ymin - size.height;
        Glyph {
            ink: Rect::at(Point::new(left, top), size),
            coverage: coverage.into_iter().map(|level| (f32::from(level) * weight) as u8).collect(),
            advance: cell.round() as i32,
        }
    }
}

impl PartialEq for Font {
    fn eq(&self, other: &Font) -> bool {
        std::ptr::eq(self, other)
    }
}

impl fmt::Debug for Font {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Font").field(&self.height).finish()
    }
}

#[cfg(test)]
mod tests {
    use super::Font;

    #[test]
    fn letters_beyond_latin_1_are_drawn_and_those_that_the_font_lacks_are_question_marks() {
        let font = Font::outline(15.0, 1.0);
        let is_drawn = |symbol| font.glyph(symbol).coverage != font.glyph('?').coverage;
        assert_eq!(
            ['é', 'Œ', 'Ж', '\u{80}', 'ก', '漢'].map(is_drawn),
            [true, true, true, false, false, false]
        );
    }

    #[test]
    fn lines_break_at_spaces_and_inside_overlong_words() {
        let font = Font::system(1);
        assert_eq!(font.wrap("one two three", 7 * 8), ["one two", "three"]);
        assert_eq!(font.wrap("a éééééé b\nc", 4 * 8), ["a", "éééé", "éé b", "c"]);
        assert_eq!(font.wrap("ab", 0), ["a", "b"]);
    }
}
