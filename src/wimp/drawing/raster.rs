//! Draws shapes on the device's pixels. Sprites are enlarged by repeating rows and columns, never by mixing colours.

use std::cmp::Reverse;
use std::iter::repeat_n;

use super::glyph::Glyph;
use super::look::Border;
use crate::wimp::{Bitmap, Colour, Edge, Palette, Point, Rect, Scale, Size, Sprite};

/// A row no wider than this is quicker to fill than to copy.
const THIN: i32 = 4;

/// Pixels to draw on. Its methods take shapes in the desktop's pixels, and a clip in its own.
#[derive(Clone, Debug)]
pub struct Raster {
    size: Size,
    pixels: Vec<u32>,
    palette: Palette,
    scale: Scale,
}

impl Default for Raster {
    fn default() -> Raster {
        Raster { size: Size::default(), pixels: Vec::new(), palette: Palette::STANDARD, scale: Scale::ONE }
    }
}

impl Raster {
    pub fn new(scale: Scale) -> Raster {
        Raster { scale, ..Raster::default() }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn scale(&self) -> Scale {
        self.scale
    }

    pub fn pixels(&self) -> &[u32] {
        &self.pixels
    }

    /// Returns whether either has changed, in which case everything must be drawn again.
    pub fn prepare(&mut self, size: Size, palette: Palette) -> bool {
        let has_changed = (size, palette) != (self.size, self.palette);
        if has_changed {
            (self.size, self.palette) = (size, palette);
            self.pixels.resize((size.width * size.height) as usize, 0);
            self.pixels.shrink_to_fit();
        }
        has_changed
    }

    /// Row `y` of `area`, which must be on the raster.
    fn span(&mut self, area: Rect, y: i32) -> &mut [u32] {
        let start = (y * self.size.width + area.x) as usize;
        &mut self.pixels[start..start + area.width as usize]
    }

    pub fn picture(&mut self, at: Point, bitmap: &Bitmap, clip: Rect) {
        let (scale, Size { width, height }) = (self.scale, bitmap.size);
        for y in clip.y..clip.bottom() {
            for (pixel, x) in self.span(clip, y).iter_mut().zip(clip.x..) {
                let source = Point::new(x, y).unscaled(scale) - at;
                *pixel = bitmap.pixels
                    [(source.y.clamp(0, height - 1) * width + source.x.clamp(0, width - 1)) as usize];
            }
        }
    }

    pub fn fill(&mut self, area: Rect, colour: Colour) {
        let rgb = self.palette.rgb(colour);
        if area.is_empty() {
            return;
        }
        if area.width <= THIN {
            for x in area.x..area.right() {
                for y in area.y..area.bottom() {
                    self.pixels[(y * self.size.width + x) as usize] = rgb;
                }
            }
            return;
        }
        self.span(area, area.y).fill(rgb);
        // Copying the top row is quick even in a browser, where a loop starts out unoptimised.
        let (stride, top) = (self.size.width as usize, (area.y * self.size.width + area.x) as usize);
        for row in 1..area.height as usize {
            self.pixels.copy_within(top..top + area.width as usize, top + row * stride);
        }
    }

    pub fn line(&mut self, rect: Rect, edge: Edge, colour: Colour, clip: Rect) {
        let width =
            self.scale.down(if matches!(edge, Edge::Top | Edge::Bottom) { rect.height } else { rect.width });
        self.fill(edge.strip(rect.scaled(self.scale), width).intersection(clip), colour);
    }

    pub fn border(&mut self, rect: Rect, border: Border, clip: Rect) {
        let mut rect = rect.scaled(self.scale);
        for ring in border {
            // A pixel at a time, so that the two colours meet in a mitre.
            for _ in 0..self.scale.down(ring.width) {
                let shaded = Rect::new(rect.x + 1, rect.y + 1, rect.width - 1, rect.height - 1);
                for edge in [Edge::Top, Edge::Left] {
                    self.fill(edge.strip(rect, 1).intersection(clip), ring.top_left);
                }
                for edge in [Edge::Bottom, Edge::Right] {
                    self.fill(edge.strip(shaded, 1).intersection(clip), ring.bottom_right);
                }
                rect = rect.inset(1);
            }
        }
    }

    pub fn ellipse(&mut self, rect: Rect, colour: Colour, clip: Rect) {
        let rect = about_centre(rect, self.scale);
        let clip = clip.intersection(rect);
        let ink = vec![self.palette.rgb(colour); clip.width as usize];
        // The lower half mirrors the upper.
        for row in 0..(rect.height + 1) / 2 {
            let height = (2 * row + 1 - rect.height) as f32 / rect.height as f32;
            let indent = (rect.width as f32 / 2.0 * (1.0 - (1.0 - height * height).sqrt()) + 0.5) as i32;
            let (x, right) = (clip.x.max(rect.x + indent), clip.right().min(rect.right() - indent));
            for y in [rect.y + row, rect.bottom() - 1 - row] {
                if x < right && (clip.y..clip.bottom()).contains(&y) {
                    let span = self.span(Rect { x, width: right - x, ..clip }, y);
                    span.copy_from_slice(&ink[..span.len()]);
                }
            }
        }
    }

    pub fn dashes(&mut self, rect: Rect, phase: i32, clip: Rect) {
        let [black, white] = [Colour::Black, Colour::White].map(|colour| self.palette.rgb(colour));
        let (scale, outer) = (self.scale, rect.scaled(self.scale));
        let width = scale.down(1);
        let (across, down) = (outer.width - width, outer.height - width);
        // Clockwise, each side with the corner that it starts from.
        let sides = [
            (Rect::new(outer.x, outer.y, across, width), Point::new(1, 0), 0),
            (Rect::new(outer.x + across, outer.y, width, down), Point::new(0, 1), across),
            (
                Rect::new(outer.x + width, outer.y + down, across, width),
                Point::new(-1, 0),
                2 * across + down - 1,
            ),
            (Rect::new(outer.x, outer.y + width, width, down), Point::new(0, -1), 2 * (across + down) - 1),
        ];
        for (side, direction, first) in sides {
            let visible = side.intersection(clip);
            for y in (visible.y..visible.bottom()).filter(|_| !visible.is_empty()) {
                for (pixel, x) in self.span(visible, y).iter_mut().zip(visible.x..) {
                    let step = first + (x - side.x) * direction.x + (y - side.y) * direction.y;
                    if (scale.back(step) - phase).rem_euclid(8) < 6 {
                        // A true inverse would be lost on mid grey, and would leave the palette.
                        *pixel = if *pixel >> 8 & 0xFF < 0x90 { white } else { black };
                    }
                }
            }
        }
    }

    pub fn glyph(&mut self, glyph: &Glyph, corner: Point, colour: Colour, clip: Rect) {
        let (rgb, ink) = (self.palette.rgb(colour), glyph.ink.moved(corner));
        let visible = ink.intersection(clip);
        for y in (visible.y..visible.bottom()).filter(|_| !visible.is_empty()) {
            let coverage = &glyph.coverage[((y - ink.y) * ink.width + visible.x - ink.x) as usize..];
            // An unoptimised `zip` would cost more than the row.
            for (x, pixel) in self.span(visible, y).iter_mut().enumerate() {
                if coverage[x] > 0 {
                    *pixel = blend(*pixel, rgb, coverage[x]);
                }
            }
        }
    }

    pub fn sprite(&mut self, at: Point, sprite: Sprite, selected: bool, clip: Rect) {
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

    pub fn tile(&mut self, origin: Point, sprite: Sprite, clip: Rect) {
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

/// Snaps the centre and not the edges, so that circles stay round, alike and concentric.
fn about_centre(rect: Rect, scale: Scale) -> Rect {
    if scale.is_whole() {
        return rect.scaled(scale);
    }
    let centre = |start, length| scale.down(2 * start + length).div_euclid(2);
    let half = Size::new(scale.down(rect.width) / 2, scale.down(rect.height) / 2);
    let (x, y) = (centre(rect.x, rect.width) - half.width, centre(rect.y, rect.height) - half.height);
    Rect::new(x, y, 2 * half.width, 2 * half.height)
}

fn blend(under: u32, over: u32, coverage: u8) -> u32 {
    let share = u32::from(coverage) + u32::from(coverage >> 7);
    let mix = |mask: u32| ((over & mask) * share + (under & mask) * (256 - share)) >> 8 & mask;
    mix(0xFF00FF) | mix(0x00FF00)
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
