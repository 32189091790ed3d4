//! Editing the text of a writable field.

use crate::wimp::{Font, Key, Keystroke, Rect};

const PADDING: i32 = 5;

/// The text and the caret after `stroke`, or `None` if it is not an editing key.
pub fn edit(text: &str, caret: usize, limit: usize, stroke: Keystroke) -> Option<(String, usize)> {
    let mut symbols: Vec<char> = text.chars().collect();
    let mut caret = caret.min(symbols.len());
    match (stroke.as_typed().key, stroke.modifiers.ctrl) {
        (Key::Char('u'), true) => return Some((String::new(), 0)),
        (_, true) => return None,
        (Key::Char(symbol), _) if symbol.is_control() || symbols.len() >= limit => {}
        (Key::Char(symbol), _) => {
            symbols.insert(caret, symbol);
            caret += 1;
        }
        (Key::Backspace, _) if caret > 0 => {
            caret -= 1;
            symbols.remove(caret);
        }
        (Key::Delete, _) if caret < symbols.len() => {
            symbols.remove(caret);
        }
        (Key::Backspace | Key::Delete, _) => {}
        (Key::Left, _) => caret = caret.saturating_sub(1),
        (Key::Right, _) => caret = (caret + 1).min(symbols.len()),
        (Key::Home, _) => caret = 0,
        (Key::End, _) => caret = symbols.len(),
        _ => return None,
    }
    Some((symbols.into_iter().collect(), caret))
}

/// The text and the caret after `pasted` has been typed, with a space between its lines.
pub fn insert(text: &str, caret: usize, limit: usize, pasted: &str) -> (String, usize) {
    let mut symbols: Vec<char> = text.chars().collect();
    let (caret, room) = (caret.min(symbols.len()), limit.saturating_sub(symbols.len()));
    let parts = pasted.split(['\r', '\n', '\t']).filter(|part| !part.is_empty());
    let spaced = parts.flat_map(|part| " ".chars().chain(part.chars())).skip(1);
    let added: Vec<char> = spaced.filter(|symbol| !symbol.is_control()).take(room).collect();
    let after = caret + added.len();
    symbols.splice(caret..caret, added);
    (symbols.into_iter().collect(), after)
}

/// Where the text starts and where the caret is, across the screen. Text that fits is centred, and
/// longer text slides to keep the caret in view.
pub fn layout(rect: Rect, text: &str, caret: usize, font: &Font) -> (i32, i32) {
    let before: String = text.chars().take(caret).collect();
    let (room, width, caret) = (rect.width - 2 * PADDING, font.width(text), font.width(&before));
    let start = rect.x + PADDING + if width <= room { (room - width) / 2 } else { (room - caret).min(0) };
    (start, start + caret)
}

/// The place between two characters that is nearest to `x`.
pub fn caret_at(rect: Rect, text: &str, caret: usize, font: &Font, x: i32) -> usize {
    let mut left = layout(rect, text, caret, font).0;
    let passed = text.chars().take_while(|&symbol| {
        let advance = font.glyph(symbol).advance;
        left += advance;
        left - advance / 2 < x
    });
    passed.count()
}

#[cfg(test)]
mod tests {
    use super::{Key, edit};

    #[test]
    fn editing_counts_characters_and_not_bytes() {
        let keys =
            [Key::Left, Key::Backspace, Key::Char('ö'), Key::Home, Key::Delete, Key::End, Key::Char('!')];
        let typed = |(text, caret): (String, usize), key: Key| edit(&text, caret, 3, key.into()).unwrap();
        assert_eq!(keys.into_iter().fold(("Zoë".into(), usize::MAX), typed), ("öë!".into(), 3));
        assert_eq!(typed(("Zoë".into(), 3), Key::Char('e')), ("Zoë".into(), 3));
    }
}
