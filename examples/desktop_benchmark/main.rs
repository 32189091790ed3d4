//! Measures the desktop, beside another program if one is named, each on an X server of its own.
//!
//! ```sh
//! cargo build --release
//! cargo run --release --example desktop_benchmark -- target/release/reversi /usr/games/iagno
//! ```

#[cfg(target_os = "linux")]
#[path = "../../tests/window/display.rs"]
mod display;
#[cfg(target_os = "linux")]
mod games;
mod redraw;
mod times;
#[cfg(target_os = "linux")]
mod window;

use std::io::{self, Write};

use clap::Parser;
use reversi::internals::settings::choices::Backdrop;
use reversi::internals::wimp::{Scale, Size};

/// The width, height, scale and backdrop of each redraw.
const SCREENS: [(i32, i32, f64, Backdrop); 3] = [
    (1280, 960, 1.0, Backdrop::Plain),
    (1366, 768, 1.25, Backdrop::Textured),
    (1920, 1080, 2.0, Backdrop::Plain),
];

/// Measures start-up, redrawing, idle cost and the delay from input to frame.
#[derive(Parser)]
struct Arguments {
    /// The reversi program to measure
    reversi: String,
    /// Another program, with its arguments, to measure beside it
    #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
    peer: Vec<String>,
}

fn main() -> io::Result<()> {
    let arguments = Arguments::parse();
    let mut out = io::stdout();
    for (width, height, scale, backdrop) in SCREENS {
        let times = redraw::measure(Size::new(width, height), Scale::nearest(scale), backdrop);
        writeln!(out, "Full redraw at {width}x{height}, scale {scale}, {backdrop:?}: {times}")?;
    }
    #[cfg(target_os = "linux")]
    window::report(&arguments.reversi, &arguments.peer, &mut out)?;
    #[cfg(not(target_os = "linux"))]
    writeln!(
        out,
        "{} and {:?} can be measured in a window only on Linux.",
        arguments.reversi, arguments.peer
    )?;
    Ok(())
}
