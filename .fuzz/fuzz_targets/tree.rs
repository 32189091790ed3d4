//! GGF and SGF.

#![no_main]

use reversi_fuzz::check_file;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| check_file(&[b"(;FF[4]", bytes].concat(), &Default::default()));
