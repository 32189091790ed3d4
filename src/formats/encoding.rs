//! Bytes to text.

use std::borrow::Cow;
use std::io::Read;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::Note;

/// How many bytes are looked at to tell the encoding.
const SAMPLE_BYTES: usize = 16_384;

/// The text, and a note if its encoding is a guess.
pub fn decode(bytes: &[u8]) -> (Cow<'_, str>, Option<Note>) {
    decode_part(bytes, bytes)
}

/// As [`decode`], for some `bytes` of a file that starts with `head`.
pub fn decode_part<'a>(head: &[u8], bytes: &'a [u8]) -> (Cow<'a, str>, Option<Note>) {
    let (encoding, note) = match head {
        // The Encoding Standard, and so its crates, leave out UTF-32, and UTF-16 that has no mark.
        [0xff, 0xfe, 0, 0, ..] | [1..=0xff, 0, 0, 0, ..] => return (utf32(bytes, u32::from_le_bytes), None),
        [0, 0, 0xfe, 0xff, ..] | [0, 0, 0, 1..=0xff, ..] => return (utf32(bytes, u32::from_be_bytes), None),
        [0xff, 0xfe, ..] | [1..=0xff, 0, ..] => (UTF_16LE, None),
        [0xfe, 0xff, ..] | [0, 1..=0xff, ..] => (UTF_16BE, None),
        _ => match detect(head) {
            guess if guess == UTF_8 => return (String::from_utf8_lossy(bytes), None),
            guess => {
                declared(head).map_or((guess, Some(Note::Encoding(guess.name()))), |named| (named, None))
            }
        },
    };
    let mut text = String::with_capacity(bytes.len());
    // Reading from memory cannot fail.
    let _ = DecodeReaderBytesBuilder::new().encoding(Some(encoding)).build(bytes).read_to_string(&mut text);
    (text.into(), note)
}

/// A few names are too little to tell one single-byte encoding from another, so those are all taken for Western.
fn detect(bytes: &[u8]) -> &'static Encoding {
    let end = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE_BYTES);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..end], end == bytes.len());
    Some(detector.guess(Some(b"fr"), Utf8Detection::Allow))
        .filter(|guess| !guess.is_single_byte())
        .unwrap_or(WINDOWS_1252)
}

/// SGF's `CA` property, unless it claims the Unicode that the file is not.
fn declared(bytes: &[u8]) -> Option<&'static Encoding> {
    let head = &bytes[..bytes.len().min(SAMPLE_BYTES)];
    let label = &head[head.windows(3).position(|mark| mark == b"CA[")? + 3..];
    Encoding::for_label(label.split(|&byte| byte == b']').next()?)
        .filter(|named| named.output_encoding() != UTF_8)
}

fn utf32(bytes: &[u8], unit: fn([u8; 4]) -> u32) -> Cow<'static, str> {
    let symbol = |four: &[u8]| char::from_u32(unit(four.try_into().ok()?));
    bytes.chunks(4).map(|four| symbol(four).unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}
