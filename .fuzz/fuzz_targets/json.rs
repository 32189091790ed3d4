//! JSON, as Othello Quest writes it.

#![no_main]

use reversi_fuzz::check_file;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| check_file(&[b"{\"a\":", bytes].concat(), &Default::default()));
