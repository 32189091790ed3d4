//! The look, language and sizes that windows are described in. A window that has grown may have larger letters.

use std::ptr;
use std::sync::{Mutex, PoisonError};

use crate::messages::{KeyNames, Language, Phrase, Token, Words};
use crate::wimp::{Font, Look, Size};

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

/// How the desktop is dressed and what it speaks.
#[derive(Clone, Copy, Debug)]
pub struct Style {
    pub look: &'static Look,
    pub language: Language,
    /// If the player has changed any.
    pub keys: Option<&'static KeyNames>,
    /// Names that are heard often are to be short.
    pub brief: bool,
    pub screen: Size,
    /// The least width and height of anything that can be pressed.
    pub least_control: i32,
}

impl Style {
    /// The two values of `least_control`.
    pub const FOR_MOUSE: i32 = 22;
    pub const FOR_FINGER: i32 = 44;

    pub fn is_for_fingers(self) -> bool {
        self.least_control == Style::FOR_FINGER
    }

    /// Whether the screen is a phone's, either way up.
    pub fn is_narrow(self) -> bool {
        !Size::smallest_desktop(self.is_for_fingers()).fits(self.screen)
    }

    /// Whether it is narrow, and has no height to spare above a board.
    pub fn is_sideways(self) -> bool {
        self.is_narrow() && self.screen.width > self.screen.height
    }

    /// Whether it has no room for a panel either beside a board or under it, as at 400% zoom.
    pub fn is_tiny(self) -> bool {
        self.screen.width.max(self.screen.height) < 480
    }

    /// What a scroll bar adds to a window, with the outline. A finger swipes, and its slider lies over the content.
    pub(crate) fn scroll_bar(self) -> i32 {
        if self.is_for_fingers() { 1 } else { self.look.tool }
    }

    /// A length that suits the usual letters, made to suit this style's.
    pub fn scaled(self, length: i32) -> i32 {
        length * self.look.font.height() / 16
    }

    pub fn line_height(self) -> i32 {
        self.scaled(20)
    }

    pub fn row_height(self) -> i32 {
        self.scaled(22).max(self.least_control)
    }

    pub fn button_height(self) -> i32 {
        self.scaled(26).max(self.least_control)
    }

    pub fn text(self, phrase: impl Into<Phrase>) -> &'static str {
        self.words().text(phrase)
    }

    pub fn words(self) -> Words {
        Words { language: self.language, keys: self.keys }
    }

    /// The width of the widest of these messages.
    pub fn widest(self, tokens: impl IntoIterator<Item = Token>) -> i32 {
        self.look.font.widest(tokens.into_iter().map(|token| self.text(token)))
    }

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
