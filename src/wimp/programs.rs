//! What the toolkit asks of the programs on the desktop.

use super::layout::Plan;
use super::{Chord, Menu, MenuName, Shape, Sprite, Style, WindowName};

/// The toolkit keeps only where things are and what has the focus. It asks for everything else
/// afresh after each change, so the screen cannot fall out of step with the programs.
pub trait Programs {
    fn style(&self) -> Style;
    fn plan<'a>(&'a self, window: &'a WindowName) -> Plan<'a>;
    fn menu(&self, menu: &MenuName) -> Menu;
    fn backdrop_menu(&self) -> Option<MenuName>;
    /// A line to show on the backdrop.
    fn backdrop_note(&self) -> Option<&str>;
    fn backdrop_tile(&self) -> Option<Sprite>;
    /// Drawn on the backdrop, placed from the middle of the screen.
    fn banner(&self) -> &[Shape];
    /// Whether to outline the focus even after the mouse has been used.
    fn always_shows_focus(&self) -> bool;
    /// Whether a menu row may name this key.
    fn offers_shortcut(&self, key: Chord) -> bool;
}
