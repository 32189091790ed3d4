//! The second front door: what the page's script and its worker call.
//!
//! `scripts/build-web` compiles each half alone, the desktop for size and the engine for speed.

#[cfg(not(omit = "desktop"))]
mod address;
mod browser;
#[cfg(not(omit = "desktop"))]
mod files;
#[cfg(not(omit = "desktop"))]
mod page;
#[cfg(not(omit = "desktop"))]
mod start;
#[cfg(not(omit = "engine"))]
mod worker;

use std::panic;

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = console)]
    fn error(message: &str);
}

/// Otherwise a panic would tell the console nothing but "unreachable".
#[wasm_bindgen(start)]
fn report_panics() {
    panic::set_hook(Box::new(|panic| error(&panic.to_string())));
}
