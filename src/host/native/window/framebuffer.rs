//! The picture that is on show, kept to find what has changed and to repair the window.

use crate::wimp::{Point, Rect, Size};

/// Changes are reported in bands this high, so that two far apart do not cost all that lies between.
const BAND: i32 = 32;
/// Pixels are sent in strips this high, which stay in the processor's cache.
#[cfg(target_os = "linux")]
pub const STRIP: i32 = 32;

#[derive(Default)]
pub struct Framebuffer {
    pixels: Vec<u32>,
    size: Size,
}

impl Framebuffer {
    pub fn size(&self) -> Size {
        self.size
    }

    /// Takes a new picture, and returns the areas in which it differs from the last.
    pub fn update(&mut self, pixels: &[u32], size: Size, damage: Rect) -> Vec<Rect> {
        let whole = Rect::at(Point::ORIGIN, size);
        assert_eq!(pixels.len(), (size.width * size.height) as usize, "the pixels must fill the size");
        if size != self.size {
            *self = Framebuffer { pixels: pixels.to_vec(), size };
            return vec![whole];
        }
        let damage = damage.intersection(whole);
        let bands = bands(damage, BAND).map(|band| {
            let rows =
                (band.y..band.bottom()).map(|y| self.update_row(pixels, Rect { y, height: 1, ..band }));
            rows.fold(Rect::default(), Rect::union)
        });
        bands.filter(|band| !band.is_empty()).collect()
    }

    fn update_row(&mut self, pixels: &[u32], row: Rect) -> Rect {
        let start = (row.y * self.size.width + row.x) as usize;
        let span = start..start + row.width as usize;
        let (old, new) = (&mut self.pixels[span.clone()], &pixels[span]);
        if old == new {
            return Rect::default();
        }
        let before = old.iter().zip(new).take_while(|(old, new)| old == new).count() as i32;
        let after = old.iter().zip(new).rev().take_while(|(old, new)| old == new).count() as i32;
        old.copy_from_slice(new);
        Rect { x: row.x + before, width: row.width - before - after, ..row }
    }

    /// Replaces `out` with the pixels of `area`, which are black beyond the picture.
    pub fn copy(&self, area: Rect, out: &mut Vec<u32>) {
        out.clear();
        out.resize((area.width * area.height) as usize, 0);
        let inside = area.intersection(Rect::at(Point::ORIGIN, self.size));
        for Rect { x, y, width, .. } in bands(inside, 1) {
            let source = &self.pixels[(y * self.size.width + x) as usize..][..width as usize];
            out[((y - area.y) * area.width + x - area.x) as usize..][..source.len()].copy_from_slice(source);
        }
    }
}

/// Cuts an area into strips no higher than `height`, from the top.
pub fn bands(area: Rect, height: i32) -> impl Iterator<Item = Rect> {
    let tops = (area.y..area.bottom()).step_by(height as usize).filter(move |_| !area.is_empty());
    tops.map(move |y| Rect { y, height: height.min(area.bottom() - y), ..area })
}

#[cfg(test)]
mod tests {
    use super::{Framebuffer, Rect, Size};

    #[test]
    fn only_what_differs_is_reported() {
        let (size, whole) = (Size::new(100, 100), Rect::new(0, 0, 100, 100));
        let (mut frame, mut pixels) = (Framebuffer::default(), vec![0; 100 * 100]);
        assert_eq!(frame.update(&pixels, size, Rect::default()), [whole]);
        assert_eq!(frame.update(&pixels, size, whole), []);
        for index in [203, 305, 9999] {
            pixels[index] = 1;
        }
        assert_eq!(
            frame.update(&pixels, size, whole.inset(-9)),
            [Rect::new(3, 2, 3, 2), Rect::new(99, 99, 1, 1)]
        );
        assert_eq!(frame.update(&pixels, size, whole), []);
    }

    #[test]
    fn a_copy_is_black_beyond_the_picture() {
        let (mut picture, mut out) = (Framebuffer::default(), vec![7]);
        picture.update(&(1..=12).collect::<Vec<u32>>(), Size::new(4, 3), Rect::default());
        picture.copy(Rect::new(2, 1, 3, 3), &mut out);
        assert_eq!(out, [7, 8, 0, 11, 12, 0, 0, 0, 0]);
    }
}
