//! What the page borrows, to keep its first download small: the browser's fonts, for the characters that ours lack,
//! and the engine's module, for text that is not UTF-8.

use std::cell::OnceCell;

use super::platform::Platform;
use crate::formats::{self, Decoded};
use crate::wimp::{Font, Letter, Rect};

thread_local! {
    static LENDER: OnceCell<Platform> = const { OnceCell::new() };
}

pub fn borrow_from(platform: &Platform) {
    LENDER.with(|lender| drop(lender.set(platform.clone())));
    Font::borrow_from(letter);
    formats::borrow_tables(decode);
}

fn lender() -> Option<Platform> {
    LENDER.with(|lender| lender.get().cloned())
}

fn letter(symbol: char, em: f32) -> Option<Letter> {
    // Half an em all round it holds any accent or tail.
    let half = (em / 2.0).ceil() as i32;
    let ink = Rect::new(-half, -3 * half, 4 * half, 4 * half);
    let mut coverage = vec![0; ink.area() as usize];
    let advance = lender()?.draw_letter(symbol, em, -ink.x, -ink.y, &mut coverage);
    Some(Letter { ink, coverage, advance })
}

fn decode(bytes: &[u8], label: Option<&[u8]>) -> Option<Decoded<'static>> {
    let [text, encoding, is_guess] = lender()?.decode(bytes, label.map(Into::into))?.try_into().ok()?;
    Some(Decoded { text: text.into(), encoding: encoding.leak(), is_guess: is_guess.parse().ok()? })
}
