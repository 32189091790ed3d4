//! Takes parts of the canvas, to be sent to the display.

use crate::wimp::{Canvas, Point, Rect};

/// Replaces `out` with the pixels of `area`, which are black beyond the canvas.
pub fn copy(canvas: &Canvas, area: Rect, out: &mut Vec<u32>) {
    out.clear();
    out.resize((area.width * area.height) as usize, 0);
    let inside = area.intersection(Rect::at(Point::ORIGIN, canvas.size()));
    for Rect { x, y, width, .. } in bands(inside, 1) {
        let source = &canvas.pixels()[(y * canvas.size().width + x) as usize..][..width as usize];
        out[((y - area.y) * area.width + x - area.x) as usize..][..source.len()].copy_from_slice(source);
    }
}

/// Cuts an area, from the top, into strips that stay in the processor's cache.
#[cfg(target_os = "linux")]
pub fn strips(area: Rect) -> impl Iterator<Item = Rect> {
    bands(area, 32)
}

fn bands(area: Rect, height: i32) -> impl Iterator<Item = Rect> {
    let tops = (area.y..area.bottom()).step_by(height as usize).filter(move |_| !area.is_empty());
    tops.map(move |y| Rect { y, height: height.min(area.bottom() - y), ..area })
}
