//! Bytes to text, and a file's text to something safe to show.

use std::borrow::Cow;

use encoding_rs::Encoding;

use super::Note;

/// The most characters that a name, an event or a date keeps.
const LABEL_LENGTH: usize = 200;
const EXCERPT_LENGTH: usize = 24;
/// How many bytes at the start of a file are searched for the name of its encoding.
const DECLARED_WITHIN: usize = 1024;
/// Windows-1252 from 0x80 to 0x9f. Elsewhere it is Latin-1.
const WESTERN: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";

/// Reads UTF-8, UTF-16, UTF-32 or the encoding that an SGF file names. Anything else is taken for Windows-1252,
/// with a note.
pub fn decode(bytes: &[u8]) -> (Cow<'_, str>, Option<Note>) {
    decode_part(bytes, bytes)
}

/// As [`decode`], for some `bytes` of a file that starts with `head`.
pub fn decode_part<'a>(head: &[u8], bytes: &'a [u8]) -> (Cow<'a, str>, Option<Note>) {
    // Without a byte-order mark, the zeros around the first Latin character tell the same story.
    let wide = match head {
        [0xff, 0xfe, 0, 0, ..] | [1..=0xff, 0, 0, 0, ..] => utf32(bytes, u32::from_le_bytes),
        [0, 0, 0xfe, 0xff, ..] | [0, 0, 0, 1..=0xff, ..] => utf32(bytes, u32::from_be_bytes),
        [0xff, 0xfe, ..] | [1..=0xff, 0, ..] => utf16(bytes, u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=0xff, ..] => utf16(bytes, u16::from_be_bytes),
        _ => match str::from_utf8(bytes) {
            Ok(text) => return (text.into(), None),
            Err(_) if let Some(text) = as_declared(head, bytes) => return (text, None),
            Err(_) => return (western(bytes).into(), Some(Note::Western)),
        },
    };
    (wide.into(), None)
}

/// In Shift-JIS and its like, half of a character may look like a backslash or a bracket.
fn as_declared<'a>(head: &[u8], bytes: &'a [u8]) -> Option<Cow<'a, str>> {
    let head = &head[..head.len().min(DECLARED_WITHIN)];
    let label = &head[head.windows(3).position(|mark| mark == b"CA[")? + 3..];
    let encoding = Encoding::for_label_no_replacement(label.split(|&byte| byte == b']').next()?)?;
    encoding
        .is_ascii_compatible()
        .then(|| encoding.decode_without_bom_handling_and_without_replacement(bytes))?
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let (units, odd) = bytes.as_chunks();
    let symbols = char::decode_utf16(units.iter().copied().map(unit)).map(Result::ok);
    replace_damage(symbols.chain(odd.first().map(|_| None)))
}

fn utf32(bytes: &[u8], unit: fn([u8; 4]) -> u32) -> String {
    let (units, odd) = bytes.as_chunks();
    replace_damage(units.iter().copied().map(unit).map(char::from_u32).chain(odd.first().map(|_| None)))
}

fn replace_damage(symbols: impl Iterator<Item = Option<char>>) -> String {
    symbols.map(|symbol| symbol.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}

/// Keeps what is UTF-8, since files that were joined together mix the two.
pub fn western(bytes: &[u8]) -> String {
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        text += chunk.valid();
        text.extend(chunk.invalid().iter().map(|&byte| match byte {
            0x80..0xa0 => WESTERN.chars().nth(usize::from(byte - 0x80)).unwrap_or(byte.into()),
            _ => byte.into(),
        }));
    }
    text
}

/// Spaces, and the marks that editors leave unseen: byte order, zero width, and the end of a DOS file.
pub fn is_blank(symbol: char) -> bool {
    symbol.is_whitespace() || matches!(symbol, '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{1a}')
}

/// The lines that are not blank, trimmed, each with its number. They may end in LF, CR LF or CR.
pub fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    let lines = text.lines().flat_map(|line| line.trim_end_matches('\r').split('\r'));
    (1..).zip(lines.map(|line| line.trim_matches(is_blank))).filter(|(_, line)| !line.is_empty())
}

/// Turns full-width characters, and the dashes and spaces of word processors, into ASCII.
pub fn narrow(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return text.into();
    }
    let mut ascii = String::with_capacity(text.len());
    for symbol in text.chars() {
        match symbol {
            '！'..='～' => ascii.extend(char::from_u32(u32::from(symbol) - 0xfee0)),
            '\u{2010}'..='\u{2013}' | '\u{2212}' => ascii.push('-'),
            '—' => ascii += "--",
            '…' => ascii += "...",
            '、' => ascii.push(','),
            '“' | '”' => ascii.push('"'),
            _ if is_blank(symbol) => ascii.push(' '),
            _ => ascii.push(symbol),
        }
    }
    ascii.into()
}

/// `text` with a space for each character that could end a line, drive a terminal or reverse what follows.
pub fn printable(text: &str) -> String {
    let is_unsafe = |symbol: char| {
        symbol.is_control() || matches!(symbol, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    text.replace(is_unsafe, " ")
}

fn first_characters(text: &str, count: usize) -> &str {
    text.char_indices().nth(count).map_or(text, |(end, _)| &text[..end])
}

/// The start of `text`, to quote in a message.
pub fn excerpt(text: &str) -> String {
    let text = text.trim();
    let start = first_characters(text, EXCERPT_LENGTH);
    printable(start) + if start.len() < text.len() { "..." } else { "" }
}

/// A name, an event or a date as we keep it. Question marks alone mean that it is not known.
pub fn label(text: &str) -> Option<String> {
    let clean = printable(first_characters(text.trim(), LABEL_LENGTH));
    let clean = clean.trim();
    clean.contains(|symbol| symbol != '?').then(|| clean.into())
}

/// Puts a backslash before each backslash and each `closer`.
pub fn escape(text: &str, closer: char) -> String {
    text.replace('\\', "\\\\").replace(closer, &format!("\\{closer}"))
}

/// The inverse of [`escape`]. A backslash before anything but punctuation or a line end stands for itself.
pub fn unescape(text: &str) -> Cow<'_, str> {
    if !text.contains('\\') {
        return text.into();
    }
    let mut plain = String::new();
    let mut symbols = text.chars().peekable();
    while let Some(symbol) = symbols.next() {
        if symbol != '\\' {
            plain.push(symbol);
        } else if symbols.next_if_eq(&'\r').or(symbols.next_if_eq(&'\n')).is_none() {
            plain.push(symbols.next_if(char::is_ascii_punctuation).unwrap_or(symbol));
        }
    }
    plain.into()
}

/// What follows `prefix`, in either case.
pub fn after<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(prefix.len())?;
    start.eq_ignore_ascii_case(prefix).then_some(rest)
}

/// Splits `text` after the characters at its start that are `wanted`.
pub fn split_while(text: &str, wanted: impl Fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(|symbol| !wanted(symbol)).unwrap_or(text.len()))
}
