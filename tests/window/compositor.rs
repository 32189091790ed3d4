//! A private Wayland compositor, with XWayland beside it as on most desktops.

use std::fs;
use std::os::unix::fs::{PermissionsExt, chown};
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use tempfile::TempDir;

use crate::bus::give_bus;
use crate::display::{Display, Process, isolated, output_of};
use crate::picture::Picture;
use crate::program::{Program, REVERSI, eventually};

/// Sway will not run as root, so root runs it as this user.
const NOBODY: u32 = 65534;
/// What a compositor tells the programs that it starts.
const TOLD: [&str; 5] = ["WAYLAND_DISPLAY", "DISPLAY", "XAUTHORITY", "XDG_RUNTIME_DIR", "SWAYSOCK"];

#[derive(Clone, Copy, PartialEq)]
pub enum XWayland {
    Beside,
    Absent,
}

// The fields are dropped in this order: the folder goes last.
pub struct Compositor {
    _process: Process,
    _bus: Option<Process>,
    environment: Vec<(String, String)>,
    folder: TempDir,
}

impl Compositor {
    /// With no screen, mouse, keyboard or XWayland. `settings` are lines of its configuration.
    pub fn headless_sway(settings: &str) -> Compositor {
        Compositor::any_sway(isolated("sway"), "headless", &format!("xwayland disable\n{settings}"))
    }

    /// This and the next two are in a window that covers `display`, whose mouse and keyboard they take.
    pub fn sway(display: &Display, settings: &str) -> Compositor {
        Compositor::any_sway(display.command("sway"), "x11", settings)
    }

    pub fn mutter(display: &Display, scale: u16, xwayland: XWayland) -> Compositor {
        let (mut command, folder) = (display.command("mutter"), home());
        command
            .args(["--wayland", "--nested", "--sm-disable"])
            .args((xwayland == XWayland::Absent).then_some("--no-x11"));
        // It lasts only as long as the program that it starts.
        command.args(["--", "sh", "-c", "./started; exec tail --pid=$PPID -f /dev/null"]);
        command
            .env("MUTTER_DEBUG_DUMMY_MODE_SPECS", format!("{}x{}", display.area.width, display.area.height));
        command.env("MUTTER_DEBUG_DUMMY_MONITOR_SCALES", scale.to_string());
        command.env("LIBGL_ALWAYS_SOFTWARE", "1").env("GSETTINGS_BACKEND", "memory");
        Compositor { _bus: Some(give_bus(&mut command, folder.path())), ..Compositor::start(command, folder) }
    }

    pub fn weston(display: &Display, scale: u16, xwayland: XWayland) -> Compositor {
        let (mut command, folder) = (display.command("weston"), home());
        let (settings, started) = (folder.path().join("weston.ini"), folder.path().join("started"));
        fs::write(&settings, format!("[autolaunch]\npath={}\n", started.display())).unwrap();
        command.args([
            "--backend=x11-backend.so",
            "--use-pixman",
            &format!("--config={}", settings.display()),
        ]);
        command.args(
            [
                ("width", display.area.width / scale),
                ("height", display.area.height / scale),
                ("scale", scale),
            ]
            .map(|(name, value)| format!("--{name}={value}")),
        );
        command.args((xwayland == XWayland::Beside).then_some("--xwayland"));
        let mut weston = Compositor::start(command, folder);
        // Otherwise it would pass on the display that it is inside.
        weston.environment.retain(|(name, _)| name != "DISPLAY" || xwayland == XWayland::Beside);
        weston
    }

    fn any_sway(mut command: Command, backend: &str, settings: &str) -> Compositor {
        let folder = home();
        let (home, file) = (folder.path(), folder.path().join("config"));
        let usual = "swaybg_command -\nswaynag_command -\ndefault_border none\nexec ./started";
        fs::write(&file, format!("{usual}\n{settings}\n")).unwrap();
        // SAFETY: it only reads the process's user.
        if unsafe { libc::geteuid() } == 0 {
            [home, &file].iter().for_each(|path| chown(path, Some(NOBODY), Some(NOBODY)).unwrap());
            command.uid(NOBODY).gid(NOBODY);
        }
        command.arg("--config").arg(file).env("SWAYSOCK", home.join("control"));
        command.env("WLR_BACKENDS", backend).env("WLR_RENDERER", "pixman");
        Compositor::start(command, folder)
    }

    fn start(mut command: Command, folder: TempDir) -> Compositor {
        let (home, log) = (folder.path(), folder.path().join("log"));
        command
            .current_dir(home)
            .env("XDG_RUNTIME_DIR", home)
            .env("HOME", home)
            .env_remove("XDG_CONFIG_HOME");
        command.stdout(Stdio::null()).stderr(fs::File::create(&log).unwrap());
        let mut process = Process(command.spawn().unwrap_or_else(|error| panic!("{command:?}: {error}")));
        let told = eventually("the compositor", || {
            assert_eq!(process.0.try_wait().unwrap(), None, "{}", fs::read_to_string(&log).unwrap());
            fs::read_to_string(home.join("environment")).ok()
        });
        let pairs =
            told.lines().filter_map(|line| line.split_once('=')).filter(|(name, _)| TOLD.contains(name));
        let environment = pairs.map(|(name, value)| (name.into(), value.into())).collect();
        Compositor { _process: process, _bus: None, environment, folder }
    }

    /// A command that is run as if from this desktop.
    pub fn command(&self, program: &str) -> Command {
        let mut command = isolated(program);
        command.envs(self.environment.clone());
        command
    }

    pub fn run(&self, program: &str, arguments: &[&str]) -> String {
        String::from_utf8(output_of(self.command(program).args(arguments))).unwrap()
    }

    pub fn data_folder(&self) -> PathBuf {
        self.folder.path().join("data")
    }

    /// It has no path, so it can get no help from other programs.
    pub fn reversi(&self, flags: &[&str]) -> Command {
        let mut command = self.command(REVERSI);
        command.args(flags).args(["--announce", "--lang", "en", "--data-dir"]).arg(self.data_folder());
        command.env("PATH", self.folder.path());
        command
    }

    pub fn spawn(&self, command: Command) -> Program {
        Program::spawn(command, self.folder.path().join("errors"))
    }

    /// Returns once the board is on the screen. Like `see`, it is only for sway.
    pub fn start_reversi(&self, flags: &[&str]) -> Program {
        let mut program = self.spawn(self.reversi(flags));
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

    /// Waits until another program can paste `text`.
    pub fn clipboard_becomes(&self, text: &str) {
        eventually("the clipboard", || {
            let pasted = self.command("wl-paste").output().expect("wl-paste").stdout;
            (pasted.trim_ascii() == text.as_bytes()).then_some(())
        });
    }

    /// Another program copies `text`, and holds it for as long as the compositor lives.
    pub fn copy(&self, text: &str) {
        let status = self.command("wl-copy").arg(text).stdout(Stdio::null()).stderr(Stdio::null()).status();
        assert!(status.expect("wl-copy").success());
        self.clipboard_becomes(text);
    }
}

/// A folder with the script `started`, which a compositor runs when it is ready.
fn home() -> TempDir {
    let folder =
        tempfile::Builder::new().permissions(fs::Permissions::from_mode(0o700)).tempdir_in("/tmp").unwrap();
    let script = folder.path().join("started");
    fs::write(&script, "#!/bin/sh\ncd \"$HOME\" && env >told && mv told environment\n").unwrap();
    fs::set_permissions(script, fs::Permissions::from_mode(0o755)).unwrap();
    folder
}
