//! Taking text apart, and making a file's text safe to show.

use std::borrow::Cow;

/// The most characters that a name, an event or a date keeps.
pub const LABEL_LENGTH: usize = 200;
const EXCERPT_LENGTH: usize = 24;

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

/// A comment as we keep it: safe to show, and with single spaces for its line ends.
pub fn one_line(text: &str) -> Option<String> {
    let clean = printable(text).split_ascii_whitespace().collect::<Vec<_>>().join(" ");
    Some(clean).filter(|clean| !clean.is_empty())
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
