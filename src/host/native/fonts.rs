//! The machine's own fonts, for the scripts that ours lack.
//!
//! None is opened until such a character is met. fontdue would read every glyph of a font into memory, and
//! a Japanese font has tens of thousands, so these are read one glyph at a time.

use std::env;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use ab_glyph_rasterizer::{Point, Rasterizer, point};
use memmap2::Mmap;
use ttf_parser::{Face, OutlineBuilder, Tag};

use crate::wimp::{Letter, Rect};

/// Every living script lies below this code point.
const CODE_POINTS: usize = 0x3_2400;
/// Folders may be links to their own parents.
const DEEPEST_FOLDER: u32 = 5;
const REGULAR_WEIGHT: u16 = 400;
/// Words in the names of fonts that are plain, like ours.
const PLAIN: [&str; 4] = ["sans", "goth", "segoe", "msyh"];
/// A glyph that claims to be larger than this many ems is damaged.
const LARGEST_GLYPH: f32 = 4.0;

static CATALOGUE: LazyLock<Catalogue> = LazyLock::new(|| Catalogue::of(&folders()));

/// A character at so many pixels to the em, if any font has it.
pub fn letter(symbol: char, em: f32) -> Option<Letter> {
    with_face(CATALOGUE.file_with(symbol)?, |face| rasterise(face, symbol, em))
}

fn folders() -> Vec<PathBuf> {
    let (user, system) =
        (directories::BaseDirs::new(), |name| env::var_os(name).filter(|value| !value.is_empty()));
    let own = |folder| user.as_ref().map(|user| user.home_dir().join(folder));
    let all = if cfg!(windows) {
        let windows = system("SYSTEMROOT").map(|root| Path::new(&root).join("Fonts"));
        vec![windows, own("AppData/Local/Microsoft/Windows/Fonts")]
    } else if cfg!(target_os = "macos") {
        vec![Some("/System/Library/Fonts".into()), Some("/Library/Fonts".into()), own("Library/Fonts")]
    } else {
        let shared = system("XDG_DATA_DIRS").unwrap_or("/usr/local/share:/usr/share".into());
        let data = env::split_paths(&shared).chain(user.as_ref().map(|user| user.data_dir().into()));
        data.map(|data| Some(data.join("fonts"))).chain([own(".fonts")]).collect()
    };
    all.into_iter().flatten().collect()
}

/// Which font to use for each character.
struct Catalogue {
    /// Best first.
    files: Vec<PathBuf>,
    /// By code point, an index in `files`.
    chosen: Vec<Option<u16>>,
}

impl Catalogue {
    fn of(folders: &[PathBuf]) -> Catalogue {
        let all = folders.iter().flat_map(|folder| files_in(folder, DEEPEST_FOLDER));
        let mut ranked: Vec<_> =
            all.filter_map(|file| Some((with_face(&file, |face| rank(face, &file))?, file))).collect();
        ranked.sort();
        let (files, mut chosen): (Vec<_>, _) =
            (ranked.into_iter().map(|(_, file)| file).collect(), vec![None; CODE_POINTS]);
        for (file, index) in files.iter().zip(0..u16::MAX) {
            with_face(file, |face| {
                for table in face.tables().cmap?.subtables.into_iter().filter(|table| table.is_unicode()) {
                    table.codepoints(|code| {
                        if let Some(free @ None) = chosen.get_mut(code as usize) {
                            *free = table.glyph_index(code).filter(|glyph| glyph.0 != 0).map(|_| index);
                        }
                    });
                }
                Some(())
            });
        }
        Catalogue { files, chosen }
    }

    fn file_with(&self, symbol: char) -> Option<&Path> {
        Some(&self.files[usize::from((*self.chosen.get(symbol as usize)?)?)])
    }
}

fn files_in(folder: &Path, depth: u32) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let within = |path: PathBuf| match path.is_file() {
        true => vec![path],
        false => depth.checked_sub(1).map_or(Vec::new(), |depth| files_in(&path, depth)),
    };
    paths.flat_map(within).collect()
}

/// Upright, regular and plain fonts come first. One with only coloured pictures has no rank.
fn rank(face: &Face, file: &Path) -> Option<(bool, u16, bool)> {
    let (tables, name) = (face.tables(), file.file_name()?.to_string_lossy().to_lowercase());
    let has_outlines = (tables.glyf.is_some() || tables.cff.is_some() || tables.cff2.is_some())
        && tables.colr.is_none()
        && tables.sbix.is_none();
    let is_plain = PLAIN.iter().any(|word| name.contains(word));
    has_outlines.then(|| {
        (
            face.is_italic(),
            if face.is_variable() { 0 } else { face.weight().to_number().abs_diff(REGULAR_WEIGHT) },
            !is_plain,
        )
    })
}

/// Reads the first font in a file. The file is let go afterwards, so that it takes no memory.
fn with_face<T>(file: &Path, read: impl FnOnce(&Face) -> Option<T>) -> Option<T> {
    // SAFETY: an installed font is replaced and not written over, and it is mapped only for a moment.
    let bytes = unsafe { Mmap::map(&File::open(file).ok()?) }.ok()?;
    let mut face = Face::parse(&bytes, 0).ok()?;
    face.set_variation(Tag::from_bytes(b"wght"), REGULAR_WEIGHT.into());
    read(&face)
}

fn rasterise(face: &Face, symbol: char, em: f32) -> Option<Letter> {
    let (glyph, scale) = (face.glyph_index(symbol)?, em / f32::from(face.units_per_em()));
    let advance = f32::from(face.glyph_hor_advance(glyph)?) * scale;
    // A space has no outline.
    let Some(bounds) = face.glyph_bounding_box(glyph) else {
        return Some(Letter { ink: Rect::default(), coverage: Vec::new(), advance });
    };
    let (left, right) = ((f32::from(bounds.x_min) * scale).floor(), (f32::from(bounds.x_max) * scale).ceil());
    let (top, bottom) = ((f32::from(bounds.y_max) * scale).ceil(), (f32::from(bounds.y_min) * scale).floor());
    let size =
        Some(point(right - left, top - bottom)).filter(|size| size.x.max(size.y) <= LARGEST_GLYPH * em)?;
    let (width, height, start) = (size.x as usize, size.y as usize, Point::default());
    let mut pen = Pen {
        raster: Rasterizer::new(width, height),
        scale,
        corner: point(left, top),
        size,
        start,
        at: start,
    };
    face.outline_glyph(glyph, &mut pen)?;
    let mut coverage = vec![0; width * height];
    pen.raster.for_each_pixel(|index, level| coverage[index] = (level * 255.0) as u8);
    Some(Letter { ink: Rect::new(left as i32, -top as i32, width as i32, height as i32), coverage, advance })
}

/// Carries an outline from the font's units, in which y rises, to the raster's pixels.
struct Pen {
    raster: Rasterizer,
    scale: f32,
    corner: Point,
    size: Point,
    /// Of the contour that is being drawn.
    start: Point,
    at: Point,
}

impl Pen {
    fn place(&self, x: f32, y: f32) -> Point {
        point(
            (x * self.scale - self.corner.x).clamp(0.0, self.size.x),
            (self.corner.y - y * self.scale).clamp(0.0, self.size.y),
        )
    }

    /// Returns where it was, and where it is now.
    fn go(&mut self, x: f32, y: f32) -> (Point, Point) {
        let to = self.place(x, y);
        (std::mem::replace(&mut self.at, to), to)
    }
}

impl OutlineBuilder for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.start = self.go(x, y).1;
    }

    fn line_to(&mut self, x: f32, y: f32) {
        let (from, to) = self.go(x, y);
        self.raster.draw_line(from, to);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        let (from, to) = self.go(x, y);
        self.raster.draw_quad(from, self.place(x1, y1), to);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        let (from, to) = self.go(x, y);
        self.raster.draw_cubic(from, self.place(x1, y1), self.place(x2, y2), to);
    }

    fn close(&mut self) {
        self.raster.draw_line(self.at, self.start);
    }
}

#[cfg(test)]
mod tests {
    use super::{Catalogue, Path, rasterise, with_face};

    #[test]
    fn a_letter_is_found_in_the_font_that_has_it_and_drawn_as_fontdue_draws_it() {
        // Beside the fonts there are files that are not fonts.
        let catalogue = Catalogue::of(&[Path::new(env!("CARGO_MANIFEST_DIR")).join("resources/fonts")]);
        assert_eq!(catalogue.file_with('漢'), None);
        let file = catalogue.file_with('Ж').unwrap();
        let letter = with_face(file, |face| rasterise(face, 'Ж', 30.0)).unwrap();
        let font = fontdue::Font::from_bytes(std::fs::read(file).unwrap(), Default::default()).unwrap();
        let (metrics, coverage) = font.rasterize('Ж', 30.0);
        assert_eq!(
            (letter.ink.x, letter.ink.bottom(), letter.coverage.len()),
            (metrics.xmin, -metrics.ymin, coverage.len())
        );
        assert!(letter.coverage.iter().zip(coverage).all(|(&ours, theirs)| ours.abs_diff(theirs) < 32));
    }
}
