//! One character, rasterised.

use crate::wimp::Rect;

#[derive(Clone, Debug, Default)]
pub struct Glyph {
    /// Relative to the top left corner of the character's cell.
    pub ink: Rect,
    pub coverage: Vec<u8>,
    pub advance: i32,
}
