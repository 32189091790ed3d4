//! PGN.

#![no_main]

use reversi_fuzz::check_file;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| check_file(
    &[b"[Site \"?\"]", bytes].concat(),
    &Default::default()
));
