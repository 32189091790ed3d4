//! Colours, fonts, sprites and looks; a frame as a list of shapes; and the pixels that those become.

mod canvas;
mod colour;
mod font;
mod glyph;
mod look;
mod raster;
mod scene;
mod sprite;
mod style;
mod system_font;

pub use canvas::Canvas;
pub use colour::{Colour, Palette};
pub use font::Font;
pub use glyph::Letter;
pub use look::{FLAT, HIGH_CONTRAST, LIGHT_ON_DARK, Look, THREE_D};
pub(super) use scene::Pen;
pub use scene::{Align, Bitmap, Edge, Scene, Shape};
pub(crate) use sprite::sprite;
pub use sprite::{Sheet, Sprite};
pub use style::{Style, Zoom};
