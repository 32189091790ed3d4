//! Measuring, wrapping and rasterising text.

use std::fmt;
use std::sync::{LazyLock, OnceLock};

use font8x8::{BASIC_FONTS, GREEK_FONTS, LATIN_FONTS, UnicodeFonts};

use super::{Point, Rect, Size};

/// Latin, Greek, Cyrillic and the common punctuation all lie below this code point.
const REPERTOIRE: usize = 0x2200;
const MISSING: char = '?';
const ELLIPSIS: &str = "...";

/// The 8×8 font crushes a letter to fit its accent. With the rows doubled there is room to draw the
/// accent above the plain letter: these two rows of dots, for each of [`VOWELS`].
const ACCENTS: [(&str, [u8; 2]); 4] = [
    ("áéíóúÁÉÍÓÚ", [0x38, 0x0C]),
    ("àèìòùÀÈÌÒÙ", [0x07, 0x0C]),
    ("âêîôûÂÊÎÔÛ", [0x1E, 0x33]),
    ("äëïöüÄËÏÖÜ", [0x33, 0x33]),
];
const VOWELS: &str = "aeiouAEIOU";
/// The rows above a system font's cell, for the accent of a capital.
const HEADROOM: usize = 3;

static LIBERATION_SANS: LazyLock<Option<fontdue::Font>> = LazyLock::new(|| {
    let file: &[u8] = include_bytes!("../../resources/fonts/LiberationSans-Regular.ttf");
    let settings = fontdue::FontSettings { scale: 20.0, load_substitutions: false, ..Default::default() };
    fontdue::Font::from_bytes(file, settings).ok()
});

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

pub(super) struct Glyph {
    /// Relative to the top left corner of the character's cell.
    pub ink: Rect,
    pub coverage: Vec<u8>,
    pub advance: i32,
}

impl Font {
    pub(super) const fn outline(em: f32, weight: f32) -> Font {
        Font { face: Face::Outline { em, weight }, height: em as i32 * 16 / 15, glyphs: OnceLock::new() }
    }

    pub(super) const fn system(dot: i32) -> Font {
        Font { face: Face::System { dot }, height: 16 * dot, glyphs: OnceLock::new() }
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
    pub(super) fn prefix<'a>(&self, text: &'a str, width: i32) -> &'a str {
        let mut used = 0;
        let overflow = text.char_indices().find(|&(_, symbol)| {
            used += self.glyph(symbol).advance;
            used > width
        });
        overflow.map_or(text, |(end, _)| &text[..end])
    }

    /// As much of `text` as fits before an ellipsis.
    pub(super) fn shortened(&self, text: &str, width: i32) -> String {
        format!("{}{ELLIPSIS}", self.prefix(text, width - self.width(ELLIPSIS)))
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

    pub(super) fn glyph(&self, symbol: char) -> &Glyph {
        let glyphs = self.glyphs.get_or_init(|| (0..REPERTOIRE).map(|_| OnceLock::new()).collect());
        let symbol = if (symbol as usize) < REPERTOIRE { symbol } else { MISSING };
        glyphs[symbol as usize].get_or_init(|| {
            Box::new(match (&self.face, symbol) {
                (&Face::System { dot }, _) => system_glyph(symbol, dot),
                (&Face::Outline { em, weight }, _) => {
                    outline_glyph(symbol, em, weight, self.height * 13 / 16)
                }
            })
        })
    }
}

fn outline_glyph(symbol: char, em: f32, weight: f32, baseline: i32) -> Glyph {
    let Some(font) = LIBERATION_SANS.as_ref() else {
        return system_glyph(symbol, 1);
    };
    let (metrics, coverage) = font.rasterize(if font.has_glyph(symbol) { symbol } else { MISSING }, em);
    let size = Size::new(metrics.width as i32, metrics.height as i32);
    Glyph {
        ink: Rect::at(Point::new(metrics.xmin, baseline - metrics.ymin - size.height), size),
        coverage: coverage.into_iter().map(|level| (f32::from(level) * weight) as u8).collect(),
        advance: metrics.advance_width.round() as i32,
    }
}

fn system_glyph(symbol: char, dot: i32) -> Glyph {
    let find = |symbol| BASIC_FONTS.get(symbol).or(LATIN_FONTS.get(symbol)).or(GREEK_FONTS.get(symbol));
    let accented = ACCENTS.iter().find_map(|&(letters, accent)| {
        let (_, vowel) = letters.chars().zip(VOWELS.chars()).find(|&(letter, _)| letter == symbol)?;
        Some((vowel, accent))
    });
    let body = find(accented.map_or(symbol, |(vowel, _)| vowel)).or(find(MISSING)).unwrap_or_default();
    let mut rows =
        [0; HEADROOM].into_iter().chain(body.into_iter().flat_map(|row| [row, row])).collect::<Vec<u8>>();
    if let Some((vowel, accent)) = accented {
        let top = if vowel.is_uppercase() { 0 } else { HEADROOM + 1 };
        // This also takes the dot off an i.
        rows[..top + 3].fill(0);
        rows[top..top + 2].copy_from_slice(&accent);
    }
    let (width, scale) = (8 * dot, dot as usize);
    let pixels =
        |row: u8| (0..width).map(move |x| (row >> (x / dot) & 1) * 255).cycle().take(8 * scale * scale);
    let ink = Rect::new(0, -(HEADROOM as i32) * dot, width, rows.len() as i32 * dot);
    Glyph { ink, coverage: rows.into_iter().flat_map(pixels).collect(), advance: width }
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
    fn lines_break_at_spaces_and_inside_overlong_words() {
        let font = Font::system(1);
        assert_eq!(font.wrap("one two three", 7 * 8), ["one two", "three"]);
        assert_eq!(font.wrap("a éééééé b\nc", 4 * 8), ["a", "éééé", "éé b", "c"]);
        assert_eq!(font.wrap("ab", 0), ["a", "b"]);
    }
}
