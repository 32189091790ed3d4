//! Standard input and output, as both protocols use them.

use std::io::{self, BufRead, Read, Write};

use super::lines::MAX_LINE_BYTES;
use crate::engine::Cancel;
use crate::host::native::hang_up;

/// The next line of standard input. Of one that is too long, only enough is kept to show that it is.
pub fn read_line() -> io::Result<Option<String>> {
    let mut input = io::stdin().lock();
    let mut line = Vec::new();
    input.by_ref().take(MAX_LINE_BYTES as u64 + 1).read_until(b'\n', &mut line)?;
    if line.len() > MAX_LINE_BYTES && !line.ends_with(b"\n") {
        input.skip_until(b'\n')?;
    }
    Ok((!line.is_empty()).then(|| String::from_utf8_lossy(&line).into_owned()))
}

/// Stops the thinking when the program that asked for it has gone. The end of the input does not show that,
/// since a script still wants its answers.
pub fn cancel_when_unheard(cancel: Cancel) -> io::Result<()> {
    let watch = move || {
        if hang_up::wait() {
            cancel.cancel();
        }
    };
    std::thread::Builder::new().spawn(watch).map(drop)
}

pub fn send(text: &str) -> io::Result<()> {
    let mut output = io::stdout().lock();
    output.write_all(text.as_bytes())?;
    output.flush()
}
