//! One character, rasterised.

use crate::wimp::Rect;

#[derive(Clone, Debug, Default)]
pub struct Glyph {
    /// Relative to the top left corner of the character's cell.
    pub ink: Rect,
    pub coverage: Vec<u8>,
    pub advance: i32,
}

/// A character as a font draws it, in the device's pixels.
pub struct Letter {
    /// Relative to the pen, which is on the baseline.
    pub ink: Rect,
    pub coverage: Vec<u8>,
    /// How far it moves the pen.
    pub advance: f32,
}

/// Draws a character from the host's fonts, at so many pixels to the em.
pub type HostFonts = fn(char, f32) -> Option<Letter>;
