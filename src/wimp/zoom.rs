//! Larger letters for a window that has grown, so that its labels stay in proportion.

use std::ptr;
use std::sync::{Mutex, PoisonError};

use super::{Font, Look, Style};

/// How much larger than usual a window draws its contents, in halves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Zoom {
    Normal = 2,
    Half = 3,
    Double = 4,
}

/// Each with the font of its headings.
static OUTLINE: [[Font; 2]; 2] = [
    [Font::outline(22.5, 1.2), Font::outline(45.0, 1.2)],
    [Font::outline(30.0, 1.2), Font::outline(60.0, 1.2)],
];
static SYSTEM: [Font; 2] = [Font::system(2), Font::system(4)];
/// Each look beside a larger self, which is made once, when it is first wanted.
static MADE: Mutex<Vec<(&Look, &Look)>> = Mutex::new(Vec::new());

impl Zoom {
    /// Largest first.
    pub const ALL: [Zoom; 3] = [Zoom::Double, Zoom::Half, Zoom::Normal];

    pub fn of(self, length: i32) -> i32 {
        length * self as i32 / 2
    }
}

impl Style {
    /// `None` for the system font at a zoom that would not keep its dots whole.
    pub fn zoomed(self, zoom: Zoom) -> Option<Style> {
        let [font, large_font] = match (zoom, self.look.font.is_system()) {
            (Zoom::Normal, _) => return Some(self),
            (Zoom::Half, true) => return None,
            (Zoom::Double, true) => &SYSTEM,
            (Zoom::Half, false) => &OUTLINE[0],
            (Zoom::Double, false) => &OUTLINE[1],
        };
        let mut made = MADE.lock().unwrap_or_else(PoisonError::into_inner);
        let found = made
            .iter()
            .find(|(base, look)| ptr::eq(*base, self.look) && look.font == font)
            .map(|pair| pair.1);
        let look = found.unwrap_or_else(|| {
            let look = Box::leak(Box::new(Look { font, large_font, ..*self.look }));
            made.push((self.look, look));
            look
        });
        Some(Style { look, ..self })
    }
}
