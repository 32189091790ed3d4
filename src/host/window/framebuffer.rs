//! The picture that is on show, kept to find what has changed and to repair the window.

use crate::wimp::{Point, Rect, Size};

/// Changes are reported in bands this high, so that two far apart do not cost all that lies between.
const BAND: i32 = 32;
/// Pixels are magnified and sent in strips this high, which stay in the processor's cache.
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

    /// Replaces `out` with the host's pixels for `area`, which is in the host's coordinates.
    pub fn magnify(&self, area: Rect, scale: i32, out: &mut Vec<u32>) {
        out.clear();
        out.resize((area.width * area.height) as usize, 0);
        let inside = area.intersection(Rect::new(0, 0, self.size.width * scale, self.size.height * scale));
        if inside.is_empty() {
            return;
        }
        let (stride, width) = (area.width as usize, inside.width as usize);
        for y in inside.y..inside.bottom() {
            let start = (y - area.y) as usize * stride;
            if y > inside.y && y % scale != 0 {
                out.copy_within(start - stride..start, start);
            } else {
                let source = &self.pixels[(y / scale * self.size.width + area.x / scale) as usize..];
                magnify_row(
                    source,
                    scale as usize,
                    (area.x % scale) as usize,
                    &mut out[start..start + width],
                );
            }
        }
    }
}

/// `cut` is how much of the first pixel lies to the left of `out`.
fn magnify_row(source: &[u32], scale: usize, cut: usize, out: &mut [u32]) {
    if scale == 1 {
        return out.copy_from_slice(&source[..out.len()]);
    }
    let (first, rest) = out.split_at_mut((scale - cut).min(out.len()));
    first.fill(source[0]);
    for (run, &pixel) in rest.chunks_mut(scale).zip(&source[1..]) {
        run.fill(pixel);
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
    fn any_area_is_magnified_exactly() {
        let mut frame = Framebuffer::default();
        frame.update(&(1..=12).collect::<Vec<u32>>(), Size::new(4, 3), Rect::default());
        let mut out = Vec::new();
        for scale in 1..=3 {
            for area in [
                Rect::new(0, 0, 11, 8),
                Rect::new(2, 1, 1, 1),
                Rect::new(1, 2, 14, 9),
                Rect::new(13, 0, 2, 2),
            ] {
                frame.magnify(area, scale, &mut out);
                let pixel = |x, y| if x < 4 && y < 3 { (1 + x + 4 * y) as u32 } else { 0 };
                let row = |y| (area.x..area.right()).map(move |x| pixel(x / scale, y / scale));
                assert_eq!(
                    out,
                    (area.y..area.bottom()).flat_map(row).collect::<Vec<_>>(),
                    "{area:?} x{scale}"
                );
            }
        }
    }
}
