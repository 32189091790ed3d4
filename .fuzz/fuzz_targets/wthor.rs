//! WTHOR, with the same bytes as its files of names.

#![no_main]

use reversi_fuzz::check_file;
use reversi_fuzz::formats::WthorNames;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let names = WthorNames { players: bytes.into(), tournaments: bytes.into() };
    check_file(&[&[20, 26, 1, 1], bytes].concat(), &names);
});
