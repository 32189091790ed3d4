//! Measuring, wrapping and rasterising text.

use std::fmt;
use std::sync::{LazyLock, OnceLock};

use super::glyph::{Glyph, HostFonts, Letter};
use super::system_font;
use crate::wimp::{Point, Rect, Scale};

/// Glyphs are kept in pages of this many code points, each made when it is first needed.
const PAGE: usize = 1024;
const MISSING: char = '?';
const ELLIPSIS: &str = "...";

/// The outline font stands in at this size and weight for letters that the system font lacks.
const STAND_IN: (f32, f32) = (15.0, 1.9);

/// Liberation Sans, as `scripts/subset-font` divides it. Most runs never read the second part.
static LATIN_1: LazyLock<Option<fontdue::Font>> =
    LazyLock::new(|| read_outlines(include_bytes!("../../../resources/fonts/DesktopSans.ttf")));
/// A browser can always lend those letters, so the page does not carry them.
static BEYOND_LATIN_1: LazyLock<Option<fontdue::Font>> =
    LazyLock::new(|| match cfg!(target_family = "wasm") {
        true => None,
        false => read_outlines(include_bytes!("../../../resources/fonts/DesktopSansExtra.ttf")),
    });

static HOST_FONTS: OnceLock<HostFonts> = OnceLock::new();

fn read_outlines(file: &[u8]) -> Option<fontdue::Font> {
    let settings = fontdue::FontSettings { scale: 20.0, load_substitutions: false, ..Default::default() };
    fontdue::Font::from_bytes(file, settings).ok()
}

fn own_letter(symbol: char, em: f32) -> Option<Letter> {
    let font = if symbol <= 'ÿ' { &LATIN_1 } else { &BEYOND_LATIN_1 }.as_ref()?;
    let (metrics, coverage) = font.has_glyph(symbol).then(|| font.rasterize(symbol, em))?;
    let (width, height) = (metrics.width as i32, metrics.height as i32);
    let ink = Rect::new(metrics.xmin, -metrics.ymin - height, width, height);
    Some(Letter { ink, coverage, advance: metrics.advance_width })
}

fn borrowed_letter(symbol: char, em: f32) -> Option<Letter> {
    HOST_FONTS.get().filter(|_| !symbol.is_control())?(symbol, em)
}

enum Face {
    /// Anti-aliased. `weight` multiplies the coverage, which keeps thin stems from going pale.
    Outline { em: f32, weight: f32 },
    /// The 8×8 system font with its rows doubled, and each dot drawn this large.
    System { dot: i32 },
}

type Page = Box<[OnceLock<Box<Glyph>>]>;

pub struct Font {
    face: Face,
    height: i32,
    glyphs: OnceLock<Box<[OnceLock<Page>]>>,
}

impl Font {
    /// Has the host draw whatever our own fonts lack. A glyph is drawn only once, so call this first.
    pub fn borrow_from(host: HostFonts) {
        HOST_FONTS.get_or_init(|| host);
    }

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
        fn empty<T>(length: usize) -> Box<[OnceLock<T>]> {
            (0..length).map(|_| OnceLock::new()).collect()
        }
        let pages = self.glyphs.get_or_init(|| empty(char::MAX as usize / PAGE + 1));
        let page = pages[symbol as usize / PAGE].get_or_init(|| empty(PAGE));
        page[symbol as usize % PAGE].get_or_init(|| Box::new(self.rasterise(symbol, Scale::ONE)))
    }

    /// In the device's pixels.
    pub fn rasterise(&self, symbol: char, scale: Scale) -> Glyph {
        match self.face {
            Face::Outline { em, weight } => self.outline_glyph(symbol, em, weight, scale),
            Face::System { dot } => system_font::glyph(symbol, scale.times(Scale::nearest(dot.into())))
                .unwrap_or_else(|| self.outline_glyph(symbol, STAND_IN.0 * dot as f32, STAND_IN.1, scale)),
        }
    }

    fn outline_glyph(&self, symbol: char, em: f32, weight: f32, scale: Scale) -> Glyph {
        let factor = scale.factor() as f32;
        let size = em * factor;
        let found = own_letter(symbol, size).or_else(|| borrowed_letter(symbol, size));
        let Some(Letter { ink, coverage, advance }) = found.or_else(|| own_letter(MISSING, size)) else {
            return Glyph::default();
        };
        // A cell is a whole number of the desktop's pixels wide, and the glyph stands in the middle of it.
        let cell = (advance / factor).round() * factor;
        let pen = Point::new(((cell - advance) / 2.0).round() as i32, scale.down(self.height * 13 / 16));
        Glyph {
            ink: ink.moved(pen),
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
