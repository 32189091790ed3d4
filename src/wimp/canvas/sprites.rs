//! Sprites are enlarged by repeating rows and columns, never by mixing colours.

use std::cmp::Reverse;
use std::iter::repeat_n;

use super::Raster;
use crate::wimp::{Colour, Point, Rect, Size, Sprite};

impl Raster {
    pub(super) fn sprite(&mut self, at: Point, sprite: Sprite, selected: bool, clip: Rect) {
        let rgb =
            Colour::ALL.map(|colour| self.palette.rgb(if selected { colour.selected() } else { colour }));
        let Size { width, height } = sprite.size();
        let area = Rect::at(at, sprite.size()).scaled(self.scale);
        let source: Vec<_> = (0..height).map(|y| sprite.row(y)).collect();
        let pixel = |x: i32, y: i32| *source.get(usize::try_from(y).ok()?)?.get(usize::try_from(x).ok()?)?;
        let columns = stretch(width, area.width, |x| fineness(height, |aside, y| pixel(x + aside, y)));
        let rows = stretch(height, area.height, |y| fineness(width, |aside, x| pixel(x, y + aside)));
        for y in clip.y..clip.bottom() {
            let row = source[rows[(y - area.y) as usize]];
            paint(self.span(clip, y), row, &columns[(clip.x - area.x) as usize..], &rgb);
        }
    }

    pub(super) fn tile(&mut self, origin: Point, sprite: Sprite, clip: Rect) {
        let rgb = Colour::ALL.map(|colour| self.palette.rgb(colour));
        let (size, scale) = (sprite.size().max(Size::new(1, 1)), self.scale);
        let column = |x| (scale.back(x) - origin.x).rem_euclid(size.width) as usize;
        let columns: Vec<usize> = (clip.x..clip.right()).map(column).collect();
        // Where each opaque row was first drawn. Copying it is what makes a tiled backdrop cheap.
        let mut drawn = vec![None; size.height as usize];
        for y in clip.y..clip.bottom() {
            let number = (scale.back(y) - origin.y).rem_euclid(size.height);
            let (row, start) = (sprite.row(number), (y * self.size.width + clip.x) as usize);
            if let Some(earlier) = drawn[number as usize] {
                self.pixels.copy_within(earlier..earlier + columns.len(), start);
            } else {
                paint(self.span(clip, y), row, &columns, &rgb);
                drawn[number as usize] = row.iter().all(Option::is_some).then_some(start);
            }
        }
    }
}

fn paint(span: &mut [u32], row: &[Option<Colour>], columns: &[usize], rgb: &[u32]) {
    for (pixel, &column) in span.iter_mut().zip(columns) {
        if let Some(&Some(colour)) = row.get(column) {
            *pixel = rgb[colour as usize];
        }
    }
}

/// How much of a row or a column is fine line, which repeating it would thicken. Black shows most.
/// `pixel` takes a step to the side and a distance along.
fn fineness(length: i32, pixel: impl Fn(i32, i32) -> Option<Colour>) -> usize {
    let weight = |along| match [pixel(-1, along), pixel(0, along), pixel(1, along)] {
        [before, here, after] if here == before || here == after => 0,
        [_, Some(Colour::Black), _] => 3,
        _ => 1,
    };
    (0..length).map(weight).sum()
}

/// Which of `from` rows or columns each of `to` shows. Some are shown once more than the others, and
/// whichever kind is rarer is spread along the sprite so that fine lines are among the narrow.
fn stretch(from: i32, to: i32, fineness: impl Fn(i32) -> usize) -> Vec<usize> {
    let (share, spare) = (to / from.max(1), to % from.max(1));
    let mostly_wide = 2 * spare > from;
    let mut widths = vec![share + i32::from(mostly_wide); from as usize];
    let rare = spare.min(from - spare);
    for part in 0..rare {
        let candidates = part * from / rare..(part + 1) * from / rare;
        // Ties go outwards, so that a symmetrical sprite stays so.
        let outwards = |index: i32| (2 * index + 1 - from).abs();
        let best = if mostly_wide {
            candidates.max_by_key(|&index| (fineness(index), outwards(index)))
        } else {
            candidates.max_by_key(|&index| (Reverse(fineness(index)), outwards(index)))
        };
        if let Some(index) = best {
            widths[index as usize] = share + i32::from(!mostly_wide);
        }
    }
    widths.into_iter().enumerate().flat_map(|(index, width)| repeat_n(index, width as usize)).collect()
}

#[cfg(test)]
mod tests {
    use super::stretch;

    #[test]
    fn stretching_loses_nothing_and_spares_fine_lines() {
        let outlined = |index| usize::from(index == 0 || index == 5);
        assert_eq!(stretch(6, 6, outlined), [0, 1, 2, 3, 4, 5]);
        assert_eq!(stretch(6, 8, outlined), [0, 1, 1, 2, 3, 4, 4, 5]);
        assert_eq!(stretch(6, 10, outlined), [0, 1, 1, 2, 2, 3, 3, 4, 4, 5]);
        assert_eq!(stretch(2, 5, outlined), [0, 0, 1, 1, 1]);
    }
}
