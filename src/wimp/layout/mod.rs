//! Lays windows out. A program describes rows, columns, groups and lists in a [`Plan`]. The toolkit measures
//! their text, works out the window's size from that, and places them in the room that the window has.
//!
//! A length that a program gives is for the usual font, and grows with the letters.

mod alternatives;
mod controls;
mod element;
mod form;
mod list;
mod plan;
mod share;
mod square;
mod stack;
mod table;

pub use alternatives::{first_that_fits, sized_as};
pub use controls::{
    button, caption, control, default_button, display, drawn, group, option, picture, popup, radio, rule,
    sprite_picture, text,
};
pub use element::{Arrange, Element};
pub use form::{Form, form};
pub use list::{Shown, grid, lines};
pub use plan::Plan;
pub use square::square_and;
pub use stack::{Stack, at_right, buttons, centred, column, corner, flow, row, space};
pub use table::{Column, Line, headings, line, underlined};
