//! The sixteen desktop colours, the pointer's two, and three that a dark palette does not reverse.

/// A place in the palette. The first sixteen have their RISC OS numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Default)]
pub enum Colour {
    White,
    Grey1,
    Grey2,
    Grey3,
    Grey4,
    Grey5,
    Grey6,
    #[default]
    Black,
    DarkBlue,
    Yellow,
    LightGreen,
    Red,
    Cream,
    DarkGreen,
    Orange,
    LightBlue,
    PointerOutline,
    PointerFill,
    CounterBlack,
    CounterShade,
    CounterWhite,
}

impl Colour {
    pub const ALL: [Colour; 21] = [
        Colour::White,
        Colour::Grey1,
        Colour::Grey2,
        Colour::Grey3,
        Colour::Grey4,
        Colour::Grey5,
        Colour::Grey6,
        Colour::Black,
        Colour::DarkBlue,
        Colour::Yellow,
        Colour::LightGreen,
        Colour::Red,
        Colour::Cream,
        Colour::DarkGreen,
        Colour::Orange,
        Colour::LightBlue,
        Colour::PointerOutline,
        Colour::PointerFill,
        Colour::CounterBlack,
        Colour::CounterShade,
        Colour::CounterWhite,
    ];

    /// As it appears in a selected icon: the greys are reversed and the bright colours darkened.
    pub(crate) fn selected(self) -> Colour {
        match self {
            Colour::LightBlue => Colour::DarkBlue,
            Colour::LightGreen => Colour::DarkGreen,
            Colour::Yellow | Colour::Cream => Colour::Orange,
            grey if grey as usize <= Colour::Black as usize => {
                Colour::ALL[Colour::Black as usize - grey as usize]
            }
            other => other,
        }
    }
}

/// The `0x00RRGGBB` value of each [`Colour`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Palette([u32; 21]);

impl Palette {
    pub const STANDARD: Palette = Palette([
        0xFFFFFF, 0xDDDDDD, 0xBBBBBB, 0x999999, 0x777777, 0x555555, 0x333333, 0x000000, 0x004499, 0xEEEE00,
        0x00CC00, 0xDD0000, 0xEEEEBB, 0x558800, 0xFFBB00, 0x00BBFF, 0x00FFFF, 0x000099, 0x000000, 0xBBBBBB,
        0xFFFFFF,
    ]);

    /// The greys are pushed apart to white and black. The green and the red stay in the middle, where
    /// both black and white stand out against them.
    pub const HIGH_CONTRAST: Palette = Palette([
        0xFFFFFF, 0xFFFFFF, 0xFFFFFF, 0x707070, 0x202020, 0x000000, 0x000000, 0x000000, 0x002288, 0xFFFF00,
        0x008000, 0xE00000, 0xFFFF00, 0x008844, 0xFFBB00, 0x00BBFF, 0x00FFFF, 0x000099, 0x000000, 0xFFFFFF,
        0xFFFFFF,
    ]);

    /// Paper is black and ink is white. Cream, which lies behind ink, becomes a deep blue.
    pub const LIGHT_ON_DARK: Palette = Palette([
        0x000000, 0x000000, 0x000000, 0xA0A0A0, 0x303030, 0xFFFFFF, 0x000000, 0xFFFFFF, 0x99CCFF, 0xFFFF00,
        0x00CC00, 0xFF4040, 0x0030B0, 0x008040, 0xFFBB00, 0x00BBFF, 0x00FFFF, 0x000099, 0x000000, 0xFFFFFF,
        0xFFFFFF,
    ]);

    pub fn is_high_contrast(&self) -> bool {
        *self != Palette::STANDARD
    }

    pub fn rgb(&self, colour: Colour) -> u32 {
        self.0[colour as usize]
    }

    pub fn find(&self, rgb: u32) -> Option<Colour> {
        Colour::ALL.into_iter().find(|&colour| self.rgb(colour) == rgb)
    }
}
