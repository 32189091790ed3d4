//! Everything that differs between one look and another. The rest of the toolkit only reads it.

use crate::wimp::Colour::{self, Black, Cream, Grey1, Grey2, Grey3, Grey4, Grey5, White};
use crate::wimp::{Font, Palette, Sprite, sprite};

/// One ring of a border.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ring {
    pub(crate) width: i32,
    pub(crate) top_left: Colour,
    pub(crate) bottom_right: Colour,
}

/// Rings, outermost first.
pub type Border = &'static [Ring];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Borders {
    pub raised: Border,
    pub sunken: Border,
    pub group: Border,
    /// Round a default button, outside its own raised border.
    pub(crate) default_button: Border,
    /// Inside the black outline of a title bar.
    pub(crate) title: Border,
    pub(crate) slider: Border,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Sprites {
    /// One column for each tool; the second row is pressed.
    pub tools: Sprite,
    /// Off, then on.
    pub option: [Sprite; 2],
    pub radio: [Sprite; 2],
    pub popup: Sprite,
    pub tick: Sprite,
    pub submenu: Sprite,
}

#[derive(Debug, PartialEq)]
pub struct Look {
    pub palette: Palette,
    pub font: &'static Font,
    pub large_font: &'static Font,
    pub borders: Borders,
    /// The side of a window tool, with its outline.
    pub(crate) tool: i32,
    pub(crate) sprites: Sprites,
    pub(crate) title_texture: Option<Sprite>,
    pub(crate) well_texture: Option<Sprite>,
    pub(crate) unavailable_text: Colour,
    pub(crate) pressed_face: Colour,
    pub(crate) drags_sprites: bool,
}

const fn ring(width: i32, top_left: Colour, bottom_right: Colour) -> Ring {
    Ring { width, top_left, bottom_right }
}

const LINE: Ring = ring(1, Black, Black);
const TOOL_BEVEL: [Ring; 2] = [ring(1, White, Grey5), ring(1, Grey1, Grey3)];

const FLAT_BORDERS: Borders = Borders {
    raised: &[LINE],
    sunken: &[LINE],
    group: &[ring(1, Grey1, Grey1), LINE],
    default_button: &[ring(2, Black, Black), ring(2, Cream, Cream)],
    title: &[],
    slider: &[LINE, ring(2, Grey1, Grey1)],
};

macro_rules! sprites {
    ($folder:literal) => {
        Sprites {
            tools: sprite!(concat!($folder, "/tools")),
            option: [sprite!(concat!($folder, "/option_off")), sprite!(concat!($folder, "/option_on"))],
            radio: [sprite!(concat!($folder, "/radio_off")), sprite!(concat!($folder, "/radio_on"))],
            popup: sprite!(concat!($folder, "/popup")),
            tick: sprite!(concat!($folder, "/tick")),
            submenu: sprite!(concat!($folder, "/submenu")),
        }
    };
}

static DESKTOP_FONT: Font = Font::outline(15.0, 1.15);
static STRONG_FONT: Font = Font::outline(15.0, 1.9);
static HEADING_FONT: Font = Font::outline(30.0, 1.3);
static SYSTEM_FONT: Font = Font::system(1);
static LARGE_SYSTEM_FONT: Font = Font::system(2);

/// RISC OS 3.5.
pub static THREE_D: Look = Look {
    palette: Palette::STANDARD,
    font: &DESKTOP_FONT,
    large_font: &HEADING_FONT,
    borders: Borders {
        raised: &[ring(2, White, Grey4)],
        sunken: &[ring(2, Grey4, White)],
        group: &[ring(2, Grey2, White), ring(2, White, Grey2)],
        default_button: &[ring(2, Grey4, White), ring(2, Cream, Cream)],
        title: &TOOL_BEVEL,
        slider: &[TOOL_BEVEL[0], TOOL_BEVEL[1], ring(4, Grey2, Grey2)],
    },
    tool: 20,
    sprites: sprites!("3d"),
    title_texture: Some(sprite!("3d/speckle")),
    well_texture: Some(sprite!("3d/well")),
    unavailable_text: Grey3,
    pressed_face: Grey3,
    drags_sprites: true,
};

const FLAT_LOOK: Look = Look {
    palette: Palette::STANDARD,
    font: &SYSTEM_FONT,
    large_font: &LARGE_SYSTEM_FONT,
    borders: FLAT_BORDERS,
    tool: 21,
    sprites: sprites!("flat"),
    title_texture: None,
    well_texture: None,
    unavailable_text: Grey3,
    pressed_face: Grey3,
    drags_sprites: false,
};

/// RISC OS 3.1.
pub static FLAT: Look = FLAT_LOOK;

const HIGH_CONTRAST_LOOK: Look = Look {
    palette: Palette::HIGH_CONTRAST,
    font: &STRONG_FONT,
    large_font: &HEADING_FONT,
    borders: Borders {
        raised: &[ring(2, Black, Black)],
        // Only thicker: a coloured ring would pass for the focus's.
        default_button: &[ring(2, Grey1, Grey1), ring(2, Black, Black)],
        ..FLAT_BORDERS
    },
    pressed_face: Cream,
    ..FLAT_LOOK
};

/// Black on white, with every edge a line.
pub static HIGH_CONTRAST: Look = HIGH_CONTRAST_LOOK;

/// The same, white on black.
pub static LIGHT_ON_DARK: Look = Look { palette: Palette::LIGHT_ON_DARK, ..HIGH_CONTRAST_LOOK };
