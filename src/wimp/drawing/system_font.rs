//! The 8×8 font of the 1992 look, which is drawn in `resources/fonts/system.txt`.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::glyph::Glyph;
use crate::wimp::{Point, Rect, Scale, Size};

/// A character's dots each way.
const DOTS: usize = 8;
/// Its cell in the desktop's pixels, since each row is shown twice.
pub const CELL: Size = Size::new(8, 16);

/// The rows of each character, with `#` for ink.
static DRAWINGS: LazyLock<HashMap<char, Vec<&str>>> = LazyLock::new(|| {
    let (mut lines, mut drawings) =
        (include_str!("../../../resources/fonts/system.txt").lines(), HashMap::new());
    while let Some(heading) = lines.find(|line| line.starts_with("U+")) {
        let mut rows: Vec<_> = lines.by_ref().take(DOTS).map(str::split_whitespace).collect();
        let codes = heading.split_whitespace().filter_map(|word| word.strip_prefix("U+"));
        for symbol in codes.filter_map(|code| char::from_u32(u32::from_str_radix(code, 16).ok()?)) {
            drawings.insert(symbol, rows.iter_mut().filter_map(Iterator::next).collect());
        }
    }
    drawings
});

/// Draws with a pen as wide as an upright stroke and as high as a level one, so that strokes are all
/// alike at a scale where dots cannot be.
pub fn glyph(symbol: char, scale: Scale) -> Option<Glyph> {
    let stroke = scale.up(2);
    let ink = Rect::at(Point::ORIGIN, Size::new(scale.up(CELL.width) + 1, scale.up(CELL.height) + 1));
    let mut coverage = vec![0; (ink.width * ink.height) as usize];
    for (row, y) in DRAWINGS.get(&symbol)?.iter().zip((0..).step_by(2)) {
        let mut x = 0;
        for run in row.split('.').map(|run| run.len() as i32) {
            let right =
                if run < 2 { scale.down(x) + scale.up(run) } else { scale.down(x + run - 2) + stroke };
            for line in
                coverage.chunks_mut(ink.width as usize).skip(scale.down(y) as usize).take(stroke as usize)
            {
                line.get_mut(scale.down(x) as usize..right as usize).unwrap_or_default().fill(u8::MAX);
            }
            x += run + 1;
        }
    }
    Some(Glyph { ink, coverage, advance: scale.down(CELL.width) })
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::{DOTS, DRAWINGS, Scale, glyph};

    #[test]
    fn every_character_of_latin_1_has_a_drawing_of_its_own() {
        let mut seen = HashSet::new();
        for symbol in (' '..='~').chain('\u{A0}'..='ÿ') {
            let rows = &DRAWINGS[&symbol];
            let is_row = |row: &&str| row.len() == DOTS && row.chars().all(|dot| ".#".contains(dot));
            assert!(rows.len() == DOTS && rows.iter().all(is_row), "{symbol} is not 8 by 8");
            assert!(seen.insert(rows) || symbol == '\u{A0}', "{symbol} looks like another");
        }
    }

    #[test]
    fn upright_strokes_are_alike_at_every_scale() {
        for scale in Scale::steps() {
            let letter = glyph('H', scale).unwrap();
            let top = letter.coverage[..letter.ink.width as usize].split(|&level| level == 0);
            let strokes: Vec<i32> = top.map(|run| run.len() as i32).filter(|&width| width > 0).collect();
            assert_eq!(strokes, [scale.up(2); 2], "at {scale}");
        }
    }
}
