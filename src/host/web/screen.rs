//! The canvas, which has one pixel for each of the device's.

use std::arch::wasm32::{u8x16_shuffle, u8x16_splat, v128};

use bytemuck::{cast_slice, cast_slice_mut};

use super::platform::Platform;
use crate::wimp::{Canvas, Monitor, Point, Rect, SavedGeometry, Scale, Size, WindowState, WindowStatus};

const SMALLEST: Size = Size::NARROWEST_SCREEN;

/// The part of the browser's window that the page has.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PageArea {
    /// In the device's pixels.
    pub size: Size,
    /// How many of those make a CSS pixel, which the browser's own zoom changes.
    pub ratio: f64,
    pub full_screen: bool,
}

pub struct Screen {
    area: PageArea,
    /// Comes on top of the ratio.
    chosen: Option<Scale>,
    /// The size that the page's canvas has.
    shown: Size,
    /// Four pixels to an element, since one at a time is slow until the browser has optimised the code.
    rgba: Vec<v128>,
}

impl Screen {
    pub fn new(area: PageArea, chosen: Option<Scale>) -> Screen {
        Screen { area, chosen, shown: Size::default(), rgba: Vec::new() }
    }

    /// True if it has changed.
    pub fn resize(&mut self, area: PageArea) -> bool {
        std::mem::replace(&mut self.area, area) != area
    }

    pub fn choose_scale(&mut self, chosen: Option<Scale>) {
        self.chosen = chosen;
    }

    /// Whether it has too little room for the game's window beside any other, as a phone has either way up.
    pub fn is_small(&self, by_touch: bool) -> bool {
        !Size::smallest_desktop(by_touch).fits(self.desktop()) || self.largest().factor() < self.area.ratio
    }

    /// The largest scale at which the desktop fits.
    fn largest(&self) -> Scale {
        let Size { width, height } = self.area.size;
        let hundredths = (100 * width / SMALLEST.width).min(100 * height / SMALLEST.height);
        Scale::nearest(f64::from(hundredths) / 100.0)
    }

    pub fn scale(&self) -> Scale {
        Scale::nearest(self.area.ratio * self.chosen.unwrap_or_default().factor()).min(self.largest())
    }

    pub fn desktop(&self) -> Size {
        self.area.size.unscaled(self.scale()).max(SMALLEST)
    }

    pub fn status(&self) -> WindowStatus {
        let PageArea { size, ratio, full_screen } = self.area;
        let (monitor, state) =
            (Monitor::new(size, Scale::nearest(ratio)), WindowState { maximised: false, full_screen });
        WindowStatus {
            scale: self.scale(),
            largest_scale: Scale::nearest(self.largest().factor() / ratio),
            geometry: SavedGeometry::new(monitor, size, self.chosen, state),
        }
    }

    /// Makes the next presentation a whole one.
    pub fn forget(&mut self) {
        self.shown = Size::default();
    }

    pub fn present(&mut self, platform: &Platform, canvas: &Canvas, mut damage: Rect) {
        let size = canvas.size();
        if size != self.shown {
            platform.size_canvas(size.width, size.height);
            (self.shown, damage) = (size, Rect::at(Point::ORIGIN, size));
        }
        if damage.is_empty() {
            return;
        }
        let (width, count) = (damage.width as usize, (damage.width * damage.height) as usize);
        let opaque = u8x16_splat(0xFF);
        self.rgba.resize(count.div_ceil(4), opaque);
        let rows = cast_slice_mut(&mut self.rgba).chunks_exact_mut(width);
        for (row, y) in rows.zip(damage.y..damage.bottom()) {
            row.copy_from_slice(&canvas.pixels()[(y * size.width + damage.x) as usize..][..width]);
        }
        for four in &mut self.rgba {
            *four = u8x16_shuffle::<2, 1, 0, 16, 6, 5, 4, 16, 10, 9, 8, 16, 14, 13, 12, 16>(*four, opaque);
        }
        platform.paint(&cast_slice(&self.rgba)[..4 * count], damage.x, damage.y, damage.width);
    }
}
