//! Every word that a player reads or hears, in English and French.
//!
//! Each program, and each other part, has a Messages file in `resources/messages/en` and in `fr`. It
//! has a `Token:value` on each line, in Latin-1 characters, and `#` comments. In a value, `%0` to `%9`
//! are parameters, and `{0:counter|counters}` is the singular or the plural to suit parameter 0.
//! `{key:M}` names a key that the player can change.

mod language;
mod words;

pub use language::{Language, Phrase, side_name};
pub use words::{KeyNames, Words};

// `Token`, and `TEMPLATES`, which has each language's values in its order.
include!(concat!(env!("OUT_DIR"), "/token.rs"));
