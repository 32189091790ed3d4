/// A page starts in the library. Cargo builds this all the same for the tests that run as WebAssembly.
#[cfg(target_family = "wasm")]
fn main() {}

#[cfg(not(target_family = "wasm"))]
fn main() -> std::process::ExitCode {
    // minifb cannot open a window if the input method named here is not running, so the name is moved to
    // where only we look. An input method will not serve the plain C locale.
    #[cfg(target_os = "linux")]
    if let Some(input_method) = std::env::var_os("XMODIFIERS") {
        // SAFETY: the program has no other thread yet, and the locale's name ends in a null.
        unsafe {
            std::env::remove_var("XMODIFIERS");
            std::env::set_var("REVERSI_XMODIFIERS", input_method);
            libc::setlocale(libc::LC_CTYPE, c"C.UTF-8".as_ptr());
        }
    }
    // A file that outgrows `ulimit -f` should be an error to report, not the end of the program.
    // SAFETY: ignoring a signal installs no handler.
    #[cfg(target_os = "linux")]
    unsafe {
        libc::signal(libc::SIGXFSZ, libc::SIG_IGN)
    };
    outlive_libraries_threads();
    reversi::run()
}

/// A panic ends the program. But one in the thread of a library, for sound say, should cost only the sound.
#[cfg(not(target_family = "wasm"))]
fn outlive_libraries_threads() {
    use std::{panic, thread};

    let (report, main_thread) = (panic::take_hook(), thread::current().id());
    panic::set_hook(Box::new(move |panic| {
        report(panic);
        let is_ours = panic
            .location()
            .is_some_and(|place| place.file().starts_with(file!().trim_end_matches("main.rs")));
        if !is_ours && thread::current().id() != main_thread {
            loop {
                thread::park();
            }
        }
    }));
}
