//! A line of NBoard or GTP.

#![no_main]

use reversi_fuzz::check_line;
use reversi_fuzz::messages::Language;
use reversi_fuzz::protocol::{gtp, nboard};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let line = String::from_utf8_lossy(bytes);
    let refusals = [
        nboard::parse(&line).and_then(Result::err),
        gtp::parse(&line).and_then(|request| request.command.err()),
    ];
    refusals.iter().flatten().for_each(|refusal| check_line(&refusal.sentence(&line, Language::English)));
});
