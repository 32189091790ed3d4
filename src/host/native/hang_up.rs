//! Notices that the reader of standard output has gone, without writing to it.

/// Blocks until then. False if it cannot be told.
#[cfg(unix)]
pub fn wait() -> bool {
    use rustix::event::{PollFd, PollFlags, poll};

    let output = std::io::stdout();
    let mut watched = [PollFd::new(&output, PollFlags::HUP)];
    let waited = rustix::io::retry_on_intr(|| poll(&mut watched, None));
    waited.is_ok() && watched[0].revents().intersects(PollFlags::HUP | PollFlags::ERR)
}

/// Windows has no call that waits for it, so the pipe is asked from time to time.
#[cfg(windows)]
pub fn wait() -> bool {
    use std::os::windows::io::AsRawHandle;

    use windows_sys::Wdk::Storage::FileSystem::{
        FILE_PIPE_CLOSING_STATE, FILE_PIPE_LOCAL_INFORMATION, FilePipeLocalInformation,
        NtQueryInformationFile,
    };

    let output = std::io::stdout().as_raw_handle();
    loop {
        let (mut outcome, mut pipe) = (Default::default(), FILE_PIPE_LOCAL_INFORMATION::default());
        let (into, size) = ((&raw mut pipe).cast(), size_of_val(&pipe) as u32);
        // SAFETY: both structures are live, and the size is that of the second. A bad handle gives an error.
        let status =
            unsafe { NtQueryInformationFile(output, &mut outcome, into, size, FilePipeLocalInformation) };
        if status != 0 || pipe.NamedPipeState == FILE_PIPE_CLOSING_STATE {
            return status == 0;
        }
        std::thread::sleep(std::time::Duration::from_millis(200));
    }
}
