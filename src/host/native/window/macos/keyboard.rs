//! AppKit's key events as keystrokes. Each carries its own modifiers, so none can stick.

use objc2_app_kit::{NSEvent, NSEventModifierFlags as Flags};

use super::Inbox;
use crate::wimp::{Key, Keystroke, Modifiers, is_latin};

/// AppKit gives these characters to the keys that have none.
const FUNCTION_KEYS: std::ops::RangeInclusive<char> = '\u{F700}'..='\u{F8FF}';

pub fn is_quit(event: &NSEvent) -> bool {
    event.modifierFlags().contains(Flags::Command) && text(event) == "q"
}

pub fn deliver(event: &NSEvent, inbox: &mut Inbox) {
    let flags = event.modifierFlags();
    let modifiers = Modifiers {
        shift: flags.contains(Flags::Shift),
        ctrl: flags.intersects(Flags::Control | Flags::Command),
    };
    for character in text(event).chars() {
        let typed = (!FUNCTION_KEYS.contains(&character)).then_some(Key::Char(character));
        if let Some(key) = special_key(character).or(typed) {
            let stroke = Keystroke::new(key, modifiers, event.isARepeat());
            let position = latin(event).filter(|_| character.is_alphabetic() && !is_latin(character));
            inbox.key(position.map_or(stroke, |position| stroke.at_position(position)));
        }
    }
}

/// A layout with no Latin letters has them under Command, for the sake of shortcuts.
fn latin(event: &NSEvent) -> Option<char> {
    event.charactersByApplyingModifiers(Flags::Command)?.to_string().chars().next().filter(char::is_ascii)
}

fn text(event: &NSEvent) -> String {
    // Control would turn a letter into a control code.
    let plain = event.modifierFlags().contains(Flags::Control);
    let text = if plain { event.charactersIgnoringModifiers() } else { event.characters() };
    text.map(|text| text.to_string()).unwrap_or_default()
}

/// The characters are those of NSEvent.h and NSText.h.
fn special_key(character: char) -> Option<Key> {
    Some(match character {
        '\r' | '\u{3}' => Key::Return,
        '\u{1B}' => Key::Escape,
        '\u{7F}' => Key::Backspace,
        '\t' | '\u{19}' => Key::Tab,
        '\u{F700}' => Key::Up,
        '\u{F701}' => Key::Down,
        '\u{F702}' => Key::Left,
        '\u{F703}' => Key::Right,
        '\u{F704}'..='\u{F70F}' => Key::Function((u32::from(character) - 0xF703) as u8),
        '\u{F728}' => Key::Delete,
        '\u{F729}' => Key::Home,
        '\u{F72B}' => Key::End,
        '\u{F72C}' => Key::PageUp,
        '\u{F72D}' => Key::PageDown,
        '\u{F735}' => Key::Menu,
        _ => return None,
    })
}
