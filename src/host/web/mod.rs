//! The host that is a web page. `docs/web.md` describes it.
//!
//! The script calls `page`, and its worker calls `worker`. `scripts/build-web` compiles each of those alone,
//! the desktop for size and the engine for speed.

mod address;
mod aria;
mod browser;
mod drive;
mod input;
mod loans;
#[cfg(not(omit = "desktop"))]
mod page;
mod platform;
mod screen;
mod store;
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
