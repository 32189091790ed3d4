//! A private X server. The desktop benchmark uses it too.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

use x11rb::connection::Connection;
use x11rb::protocol::xproto::{ConnectionExt, GetImageReply, ImageFormat, Rectangle, Window};
use x11rb::rust_connection::RustConnection;

/// A child that does not outlive its owner.
pub struct Process(pub Child);

impl Drop for Process {
    /// Asks it to end, so that an X server clears away its socket.
    fn drop(&mut self) {
        if let Ok(None) = self.0.try_wait() {
            // SAFETY: the child has not been waited for, so the number is still its own.
            unsafe { libc::kill(self.0.id() as i32, libc::SIGTERM) };
            let _ = self.0.wait();
        }
    }
}

/// A command that can reach neither the user's desktop nor their loudspeaker.
pub fn isolated(program: &str) -> Command {
    let mut command = Command::new(program);
    command.env("LC_ALL", "C.UTF-8").env("ALSA_CONFIG_PATH", "/dev/null").stdin(Stdio::null());
    command.env("DBUS_SESSION_BUS_ADDRESS", "disabled:").env_remove("AT_SPI_BUS_ADDRESS");
    command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("LANGUAGE");
    command
}

/// Runs a tool to its end, and returns what it printed.
pub fn output_of(command: &mut Command) -> Vec<u8> {
    let output = command.output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    output.stdout
}

pub struct Display {
    pub connection: RustConnection,
    pub root: Window,
    pub area: Rectangle,
    name: String,
    _server: Process,
}

impl Display {
    pub fn start(width: u16, height: u16) -> Display {
        Display::with_depth(width, height, 24)
    }

    pub fn with_depth(width: u16, height: u16, depth: u8) -> Display {
        let mut command = Command::new("Xvfb");
        command.args([
            "-displayfd",
            "1",
            "-noreset",
            "-nolisten",
            "tcp",
            "-extension",
            "GLX",
            "-screen",
            "0",
        ]);
        command.arg(format!("{width}x{height}x{depth}")).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut server = Process(command.spawn().expect("Xvfb, which scripts/test installs"));
        let number = BufReader::new(server.0.stdout.as_mut().unwrap()).lines().next();
        let name = format!(":{}", number.expect("Xvfb's display number").unwrap());
        let (connection, screen) = x11rb::connect(Some(&name)).unwrap();
        let root = connection.setup().roots[screen].root;
        Display { connection, root, area: Rectangle { x: 0, y: 0, width, height }, name, _server: server }
    }

    /// A command that can reach this display and no other.
    pub fn command(&self, program: &str) -> Command {
        let mut command = isolated(program);
        command.env("DISPLAY", &self.name);
        command
    }

    pub fn run(&self, program: &str, arguments: &[&str]) -> String {
        String::from_utf8(output_of(self.command(program).args(arguments))).unwrap()
    }

    /// The pixels of part of the screen, row by row: 0RGB at the usual depth.
    pub fn pixels(&self, Rectangle { x, y, width, height }: Rectangle) -> Vec<u32> {
        let request = self.connection.get_image(ImageFormat::Z_PIXMAP, self.root, x, y, width, height, !0);
        let GetImageReply { depth, data, .. } = request.unwrap().reply().unwrap();
        data.as_chunks().0.iter().map(|&pixel| u32::from_ne_bytes(pixel) & !(!0 << depth)).collect()
    }
}
