//! Turning bytes into text.

use std::borrow::Cow;
use std::sync::OnceLock;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

/// How many bytes the detector is shown, from the first that is not ASCII. It is too slow for a whole base.
const SAMPLE_BYTES: usize = 16_384;

/// Does the work of [`decode_by_tables`], if it can.
type HostTables = fn(&[u8], Option<&[u8]>) -> Option<Decoded<'static>>;

static HOST_TABLES: OnceLock<HostTables> = OnceLock::new();

/// A file's text, with the name of its encoding.
pub struct Decoded<'a> {
    pub text: Cow<'a, str>,
    pub encoding: &'static str,
    /// Whether the text is not Unicode, and the file does not say what it is.
    pub is_guess: bool,
}

/// UTF-8 is taken as it is, even under SGF's `CA`, which an editor leaves unchanged when it converts a file.
pub fn decode(bytes: &[u8]) -> Decoded<'_> {
    match str::from_utf8(bytes) {
        Ok(text) => {
            Decoded { text: text.trim_start_matches('\u{feff}').into(), encoding: "UTF-8", is_guess: false }
        }
        Err(_) => legacy(bytes, declared_label(bytes)),
    }
}

/// More of a file whose start was in `encoding`.
pub fn decode_more<'a>(bytes: &'a [u8], encoding: &str) -> Cow<'a, str> {
    match encoding {
        // The standard library is far quicker over bytes that are not UTF-8 at all.
        "UTF-8" => String::from_utf8_lossy(bytes),
        _ => legacy(bytes, Some(encoding.as_bytes())).text,
    }
}

/// The value of SGF's `CA`. A claim of Unicode is false, or we would not be asking.
fn declared_label(bytes: &[u8]) -> Option<&[u8]> {
    let head = &bytes[..bytes.len().min(SAMPLE_BYTES)];
    let label =
        head[head.windows(3).position(|mark| mark == b"CA[")? + 3..].split(|&byte| byte == b']').next()?;
    (!label.to_ascii_lowercase().starts_with(b"u")).then_some(label)
}

/// The tables of the encodings are a tenth of a page's download, so there they come later, from the host.
fn legacy<'a>(bytes: &'a [u8], label: Option<&[u8]>) -> Decoded<'a> {
    if !cfg!(target_family = "wasm") {
        return decode_by_tables(bytes, label);
    }
    let lossy = || Decoded { text: String::from_utf8_lossy(bytes), encoding: "UTF-8", is_guess: false };
    HOST_TABLES.get().and_then(|decode| decode(bytes, label)).unwrap_or_else(lossy)
}

#[cfg(target_family = "wasm")]
pub fn borrow_tables(host: HostTables) {
    HOST_TABLES.get_or_init(|| host);
}

/// Goes by a byte order mark, or else `label`, or else guesses as a web browser does.
pub fn decode_by_tables<'a>(bytes: &'a [u8], label: Option<&[u8]>) -> Decoded<'a> {
    let guess = || {
        let sample = &bytes[..bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE_BYTES)];
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(sample, sample.len() == bytes.len());
        // Two names are little to go on. Unless Western ones are expected, Søren may come out as Sřren.
        detector.guess(Some(b"fr"), Utf8Detection::Allow)
    };
    let declared = label.and_then(Encoding::for_label_no_replacement);
    let (text, encoding, _) = declared.unwrap_or_else(guess).decode(bytes);
    Decoded {
        text,
        encoding: encoding.name(),
        is_guess: declared.is_none() && encoding.output_encoding() != UTF_8,
    }
}
