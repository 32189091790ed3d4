//! The browser's mouse and keys, as the desktop's input.

use std::mem;

use crate::wimp::{Button, Chord, Input, Key, Keystroke, Modifiers, Point, Role, is_latin};

/// The bits of a pointer event's `buttons`.
const BUTTONS: [(u8, Button); 3] = [(1, Button::Select), (4, Button::Menu), (2, Button::Adjust)];

/// A browser reports a second button as a movement, so each event is compared with the last.
#[derive(Default)]
pub struct Mouse {
    held: u8,
}

impl Mouse {
    pub fn update(&mut self, at: Point, held: u8, shift: bool) -> Vec<Input> {
        let changed = mem::replace(&mut self.held, held) ^ held;
        let mut inputs = vec![Input::PointerMoved(at)];
        for (bit, button) in BUTTONS.into_iter().filter(|(bit, _)| changed & bit != 0) {
            match held & bit {
                0 => inputs.push(Input::Released(button, at)),
                _ => inputs.extend([Input::Shift(shift), Input::Pressed(button, at)]),
            }
        }
        inputs
    }
}

/// Takes the `key` and the `code` of a `KeyboardEvent`. Command counts as Ctrl.
pub fn keystroke(key: &str, code: &str, modifiers: Modifiers, repeat: bool) -> Option<Keystroke> {
    let mut stroke = Keystroke::new(named(key)?, modifiers, repeat);
    if let (Key::Char(typed), Some(american)) = (stroke.key, american(code))
        && !is_latin(typed)
    {
        stroke = stroke.at_position(american);
    }
    match &mut stroke.key {
        Key::Char(letter) if modifiers.ctrl => letter.make_ascii_lowercase(),
        // Shift-F10 is the usual key for a menu.
        Key::Char(_) | Key::Function(10) => stroke.modifiers.shift = false,
        _ => {}
    }
    Some(stroke)
}

/// A `code` is named after what an American keyboard has in that place.
fn american(code: &str) -> Option<char> {
    let names = "Backquote Minus Equal BracketLeft BracketRight Backslash Semicolon Quote Comma Period Slash";
    let punctuation = names.split(' ').zip(r"`-=[]\;',./".chars()).find(|&(name, _)| name == code);
    let letter = || code.strip_prefix("Key").or(code.strip_prefix("Digit"))?.to_lowercase().chars().next();
    punctuation.map(|(_, symbol)| symbol).or_else(letter)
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

/// Who acts on a key.
pub enum Taker {
    Desktop,
    /// The browser edits a field itself, and so brings dead keys, selections and a phone's keyboard with it.
    Field,
    Browser,
}

impl Taker {
    /// `focus` is the role of whatever has the focus.
    pub fn of(Keystroke { key, modifiers, .. }: Keystroke, focus: Role) -> Taker {
        match key {
            Key::Char(_) | Key::Backspace | Key::Delete | Key::Left | Key::Right | Key::Home | Key::End
                if focus == Role::Field =>
            {
                Taker::Field
            }
            // Pasting comes as an event of its own.
            Key::Char('v') if modifiers.ctrl => Taker::Browser,
            // The browser's Tab goes through every window, and then out of the page.
            Key::Tab if !matches!(focus, Role::Menu | Role::MenuItem) => Taker::Browser,
            _ if Chord(key, modifiers).is_kept_by_browsers() => Taker::Browser,
            _ => Taker::Desktop,
        }
    }
}
