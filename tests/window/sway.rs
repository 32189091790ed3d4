//! A private Wayland compositor.

use std::fs;
use std::os::unix::fs::chown;
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use tempfile::TempDir;

use crate::display::{Display, Process, isolated, output_of};
use crate::picture::Picture;
use crate::program::{Program, REVERSI, eventually};

/// Sway will not run as root, so root runs it as this user.
const NOBODY: u32 = 65534;

// The fields are dropped in this order: the folder goes last.
pub struct Sway {
    _process: Process,
    socket: PathBuf,
    control: PathBuf,
    folder: TempDir,
}

impl Sway {
    /// With no screen, mouse or keyboard. `settings` are lines of its configuration.
    pub fn headless(settings: &str) -> Sway {
        Sway::start(isolated("sway"), "headless", settings)
    }

    /// In a window that covers `display`, whose mouse and keyboard it takes.
    pub fn inside(display: &Display, settings: &str) -> Sway {
        Sway::start(display.command("sway"), "x11", settings)
    }

    fn start(mut command: Command, backend: &str, settings: &str) -> Sway {
        let folder = tempfile::tempdir_in("/tmp").unwrap();
        let (home, file) = (folder.path(), folder.path().join("config"));
        let usual = "xwayland disable\nswaybg_command -\nswaynag_command -\ndefault_border none";
        fs::write(&file, format!("{usual}\n{settings}\n")).unwrap();
        // SAFETY: it only reads the process's user.
        if unsafe { libc::geteuid() } == 0 {
            [home, &file].iter().for_each(|path| chown(path, Some(NOBODY), Some(NOBODY)).unwrap());
            command.uid(NOBODY).gid(NOBODY);
        }
        let (log, control) = (home.join("log"), home.join("control"));
        command.arg("--config").arg(file).current_dir(home).stderr(fs::File::create(&log).unwrap());
        command.env("XDG_RUNTIME_DIR", home).env("HOME", home).env("SWAYSOCK", &control);
        command.env("WLR_BACKENDS", backend).env("WLR_RENDERER", "pixman").stdout(Stdio::null());
        let mut process = Process(command.spawn().expect("sway, which scripts/test installs"));
        let socket = eventually("sway's socket", || {
            assert_eq!(process.0.try_wait().unwrap(), None, "{}", fs::read_to_string(&log).unwrap());
            ["wayland-0", "wayland-1"]
                .map(|name| home.join(name))
                .into_iter()
                .find(|path| path.exists() && control.exists())
        });
        Sway { _process: process, socket, control, folder }
    }

    /// A command that can reach this compositor, and no X server.
    pub fn command(&self, program: &str) -> Command {
        let mut command = isolated(program);
        command.env("WAYLAND_DISPLAY", &self.socket).env("SWAYSOCK", &self.control);
        command.env("XDG_RUNTIME_DIR", self.folder.path());
        command
    }

    pub fn run(&self, program: &str, arguments: &[&str]) -> String {
        String::from_utf8(output_of(self.command(program).args(arguments))).unwrap()
    }

    pub fn data_folder(&self) -> PathBuf {
        self.folder.path().join("data")
    }

    /// Returns once the board is on the screen.
    pub fn start_reversi(&self, flags: &[&str]) -> Program {
        let mut command = self.command(REVERSI);
        command.args(flags).args(["--announce", "--lang", "en", "--data-dir"]);
        command.arg(self.data_folder());
        let mut program = Program::spawn(command, self.folder.path().join("errors"));
        self.see("the board", |picture| {
            program.assert_running();
            picture.board()
        });
        program
    }

    pub fn see<T>(&self, what: &str, mut find: impl FnMut(&Picture) -> Option<T>) -> T {
        eventually(what, || {
            find(&Picture::from_ppm(&output_of(self.command("grim").args(["-t", "ppm", "-"]))))
        })
    }
}
