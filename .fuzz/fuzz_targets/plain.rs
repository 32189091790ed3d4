//! Transcripts, boards, diagrams and CSV, with the encodings and the recognition of formats.

#![no_main]

use reversi_fuzz::check_file;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| check_file(bytes, &Default::default()));
