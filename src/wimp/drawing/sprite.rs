//! Pictures from embedded PNG files, held as palette colours so that a look can recolour them.

use std::fmt;
use std::sync::OnceLock;

use image::ImageFormat;

use crate::wimp::{Colour, Palette, Point, Rect, Size};

/// A PNG file, decoded when it is first used.
pub struct Sheet {
    png: &'static [u8],
    decoded: OnceLock<(Size, Vec<Option<Colour>>)>,
}

/// Embeds the file of this name in `resources/sprites` and gives the whole of it as a [`Sprite`].
macro_rules! sprite {
    ($name:expr) => {{
        static SHEET: $crate::wimp::Sheet = $crate::wimp::Sheet::new(include_bytes!(concat!(
            env!("CARGO_MANIFEST_DIR"),
            "/resources/sprites/",
            $name,
            ".png"
        )));
        $crate::wimp::Sprite::whole(&SHEET)
    }};
}
pub(crate) use sprite;

impl Sheet {
    pub const fn new(png: &'static [u8]) -> Sheet {
        Sheet { png, decoded: OnceLock::new() }
    }

    fn decoded(&self) -> &(Size, Vec<Option<Colour>>) {
        self.decoded.get_or_init(|| {
            let image = image::load_from_memory_with_format(self.png, ImageFormat::Png);
            let image = image.map(|image| image.into_rgba8()).unwrap_or_default();
            let pixels = image.pixels().map(|&image::Rgba([red, green, blue, alpha])| {
                Palette::STANDARD.find(u32::from_be_bytes([0, red, green, blue])).filter(|_| alpha > 0)
            });
            (Size::new(image.width() as i32, image.height() as i32), pixels.collect())
        })
    }
}

/// A sheet, or one cell of a sheet that is cut into a grid.
#[derive(Clone, Copy)]
pub struct Sprite {
    sheet: &'static Sheet,
    cell: Option<Rect>,
}

impl Sprite {
    pub const fn whole(sheet: &'static Sheet) -> Sprite {
        Sprite { sheet, cell: None }
    }

    pub(crate) fn cell(self, size: Size, column: i32, row: i32) -> Sprite {
        let corner = Point::new(column * size.width, row * size.height);
        Sprite { cell: Some(Rect::at(corner, size)), ..self }
    }

    pub fn size(self) -> Size {
        self.cell.map_or_else(|| self.sheet.decoded().0, Rect::size)
    }

    /// One row of pixels, in which `None` is transparent. Empty beyond the sprite.
    pub(crate) fn row(self, y: i32) -> &'static [Option<Colour>] {
        let (size, pixels) = self.sheet.decoded();
        let cell = self.cell.unwrap_or(Rect::at(Point::ORIGIN, *size));
        let start = ((cell.y + y) * size.width + cell.x) as usize;
        pixels.get(start..start + cell.width as usize).unwrap_or_default()
    }
}

impl PartialEq for Sprite {
    fn eq(&self, other: &Sprite) -> bool {
        std::ptr::eq(self.sheet, other.sheet) && self.cell == other.cell
    }
}

impl fmt::Debug for Sprite {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Sprite").field(&self.size()).finish()
    }
}
