//! Which of the browser's key events are the desktop's, and what they mean there.

use crate::desktop::shell::is_kept_by_browsers;
use crate::wimp::{Chord, Key, Keystroke, Modifiers, Role, is_latin};

/// The parts of a `KeyboardEvent`. Command counts as Ctrl.
pub struct KeyEvent<'a> {
    pub key: &'a str,
    pub code: &'a str,
    pub modifiers: Modifiers,
    pub repeat: bool,
}

fn named(name: &str) -> Option<Key> {
    let mut symbols = name.chars();
    Some(match name {
        _ if symbols.clone().count() == 1 => Key::Char(symbols.next()?),
        "Enter" => Key::Return,
        "Escape" => Key::Escape,
        "Backspace" => Key::Backspace,
        "Delete" => Key::Delete,
        "Tab" => Key::Tab,
        "ArrowLeft" => Key::Left,
        "ArrowRight" => Key::Right,
        "ArrowUp" => Key::Up,
        "ArrowDown" => Key::Down,
        "Home" => Key::Home,
        "End" => Key::End,
        "PageUp" => Key::PageUp,
        "PageDown" => Key::PageDown,
        "ContextMenu" => Key::Menu,
        _ => Key::Function(name.strip_prefix('F')?.parse().ok()?),
    })
}

impl KeyEvent<'_> {
    /// `None` if the browser is to have the key. `focus` is the role of whatever has the focus.
    pub fn keystroke(&self, focus: Role) -> Option<Keystroke> {
        let mut stroke = Keystroke::new(named(self.key)?, self.modifiers, self.repeat);
        let american = self.code.strip_prefix("Key").and_then(|letter| letter.chars().next());
        if let (Key::Char(typed), Some(american)) = (stroke.key, american)
            && !is_latin(typed)
        {
            stroke = stroke.at_position(american.to_ascii_lowercase());
        }
        match &mut stroke.key {
            Key::Char(letter) if stroke.modifiers.ctrl => letter.make_ascii_lowercase(),
            // Shift-F10 is the usual key for a menu.
            Key::Char(_) | Key::Function(10) => stroke.modifiers.shift = false,
            _ => {}
        }
        let is_ours = match stroke.key {
            // The browser edits a field itself, and so brings dead keys and a phone's keyboard with it.
            Key::Char(_) | Key::Backspace | Key::Delete | Key::Left | Key::Right | Key::Home | Key::End
                if focus == Role::Field =>
            {
                false
            }
            // Pasting comes as an event of its own.
            Key::Char('v') if stroke.modifiers.ctrl => false,
            // The browser's Tab goes through every window, and then out of the page.
            Key::Tab if !matches!(focus, Role::Menu | Role::MenuItem) => false,
            key => !is_kept_by_browsers(Chord(key, stroke.modifiers)),
        };
        is_ours.then_some(stroke)
    }
}
