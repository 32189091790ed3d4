//! What can be measured from outside a program, by watching its screen and its process.

use std::io::{self, Write};
use std::process::Stdio;
use std::time::{Duration, Instant};
use std::{fs, thread};

use tempfile::TempDir;
use x11rb::protocol::xproto::{self, ConnectionExt, EventMask, KeyButMask, KeyPressEvent, Rectangle};

use crate::display::{Display, Process};
use crate::games;
use crate::times::Times;

const SCREEN: (u16, u16) = (1280, 1024);
const STARTS: usize = 11;
const SETTLING: Duration = Duration::from_secs(3);
const IDLING: Duration = Duration::from_secs(10);
const POINTER_MOVES: usize = 1000;
const STORED_GAMES: u64 = 10_000;
/// The codes that Xvfb gives the keys F, 5, U and G.
const KEYS: [u8; 4] = [41, 14, 30, 42];
const PATIENCE: Duration = Duration::from_secs(20);

pub fn report(reversi: &str, peer: &[String], out: &mut impl Write) -> io::Result<()> {
    let game = |black, white| [reversi, "--play", "--black", black, "--white", white, "--level", "champion"];
    let peer: Vec<&str> = peer.iter().map(String::as_str).collect();
    for command in [&game("Ann", "Bob")[..], &peer].into_iter().filter(|command| !command.is_empty()) {
        writeln!(out, "{}", command[0])?;
        let starts: Times =
            (0..STARTS).map(|_| Ok(Run::start(command)?.first_frame)).collect::<io::Result<_>>()?;
        writeln!(out, "  first frame: {starts}")?;
        let run = Run::start(command)?;
        thread::sleep(SETTLING);
        let ((), load) = run.load_during(|| thread::sleep(IDLING))?;
        writeln!(out, "  idle: {load:.2}% of a core, {:.1} MB", run.megabytes()?)?;
    }
    let run = Run::start(&game("COMPUTER", "COMPUTER"))?;
    thread::sleep(SETTLING);
    let (delays, load) = run.load_during(|| run.pointer_delays())?;
    writeln!(out, "Input to frame while Champion plays itself: {}", delays?)?;
    writeln!(out, "  meanwhile: {load:.0}% of a core, {:.1} MB", run.megabytes()?)?;
    report_stored_games(&game("Ann", "Bob"), out)
}

/// The two folders take turns, so that anything else on the machine slows both alike.
fn report_stored_games(command: &[&str], out: &mut impl Write) -> io::Result<()> {
    let ([f, five, u, g], plain) = (KEYS, KeyButMask::default());
    let mut times = [(); 2].map(|()| [(); 3].map(|()| Vec::new()));
    for turn in 0..2 * STARTS {
        let (data, [starts, moves, lists]) = (tempfile::tempdir()?, &mut times[turn % 2]);
        games::store(STORED_GAMES * (turn % 2) as u64, data.path())?;
        let run = Run::start(&[command, &["--data-dir", &data.path().to_string_lossy()]].concat())?;
        starts.push(run.first_frame);
        for _ in 0..3 {
            run.press(f, plain)?;
            moves.push(run.time_key(five, plain)?);
            run.press(u, plain)?;
        }
        lists.push(run.time_key(g, KeyButMask::CONTROL)?);
    }
    for (count, times) in [0, STORED_GAMES].into_iter().zip(times) {
        let [starts, moves, lists] = times.map(Times::from_iter);
        writeln!(out, "With {count} games\n  first frame: {starts}\n  a move: {moves}\n  the list: {lists}")?;
    }
    Ok(())
}

// The fields are dropped in this order: the program goes before its screen.
struct Run {
    process: Process,
    display: Display,
    _home: TempDir,
    first_frame: Duration,
}

/// How long after `since` something came true. Looking takes a core, so it is done at intervals.
fn time_until(since: Instant, interval: Duration, test: impl Fn() -> bool) -> io::Result<Duration> {
    while !test() {
        if since.elapsed() > PATIENCE {
            return Err(io::Error::other("the program did not draw"));
        }
        thread::sleep(interval);
    }
    Ok(since.elapsed())
}

impl Run {
    /// Starts a program with an empty home folder, and waits for anything to show on the black screen.
    fn start(command: &[&str]) -> io::Result<Run> {
        let (display, home) = (Display::start(SCREEN.0, SCREEN.1), tempfile::tempdir()?);
        let mut program = display.command(command[0]);
        program.args(&command[1..]).env("HOME", home.path()).stdout(Stdio::null()).stderr(Stdio::null());
        program.env_remove("XDG_DATA_HOME").env_remove("XDG_CONFIG_HOME").env_remove("XDG_STATE_HOME");
        let line = Rectangle { y: display.area.height as i16 / 3, height: 1, ..display.area };
        let started = Instant::now();
        let process = Process(program.spawn()?);
        let is_drawn = || display.pixels(line).iter().any(|&pixel| pixel != 0);
        let first_frame = time_until(started, Duration::from_millis(1), is_drawn)?;
        Ok(Run { process, display, _home: home, first_frame })
    }

    fn read(&self, file: &str) -> io::Result<String> {
        fs::read_to_string(format!("/proc/{}/{file}", self.process.0.id()))
    }

    /// The resident set, shared libraries included.
    fn megabytes(&self) -> io::Result<f64> {
        let status = self.read("status")?;
        let kilobytes = status.split_whitespace().skip_while(|&word| word != "VmRSS:").nth(1);
        Ok(kilobytes.unwrap_or_default().parse::<f64>().map_err(io::Error::other)? * 1024.0 / 1e6)
    }

    /// The processor time of all its threads, in the hundredths of a second that Linux counts.
    fn ticks(&self) -> io::Result<u64> {
        let stat = self.read("stat")?;
        let user_and_system = stat.rsplit(')').next().unwrap_or_default().split_whitespace().skip(11).take(2);
        user_and_system.map(|ticks| ticks.parse::<u64>().map_err(io::Error::other)).sum()
    }

    /// Does some work, and says what percentage of a core the program took meanwhile.
    fn load_during<T>(&self, work: impl FnOnce() -> T) -> io::Result<(T, f64)> {
        let (started, before) = (Instant::now(), self.ticks()?);
        let result = work();
        Ok((result, (self.ticks()? - before) as f64 / started.elapsed().as_secs_f64()))
    }

    fn window(&self) -> io::Result<xproto::Window> {
        self.display.run("xdotool", &["search", "--name", "Reversi"]).trim().parse().map_err(io::Error::other)
    }

    /// Presses a key once the screen has had time to settle, and says when.
    fn press(&self, code: u8, state: KeyButMask) -> io::Result<Instant> {
        let window = self.window()?;
        thread::sleep(Duration::from_millis(150));
        let now = Instant::now();
        for response_type in [xproto::KEY_PRESS_EVENT, xproto::KEY_RELEASE_EVENT] {
            let event =
                KeyPressEvent { response_type, detail: code, event: window, state, ..Default::default() };
            let sent = self.display.connection.send_event(false, window, EventMask::KEY_PRESS, event);
            sent.map_err(io::Error::other)?.check().map_err(io::Error::other)?;
        }
        Ok(now)
    }

    /// The time from a key until a line down the screen, through f5, changes.
    fn time_key(&self, code: u8, state: KeyButMask) -> io::Result<Duration> {
        let line = Rectangle { x: 730, width: 1, ..self.display.area };
        thread::sleep(Duration::from_millis(300));
        let before = self.display.pixels(line);
        time_until(self.press(code, state)?, Duration::from_micros(100), || {
            self.display.pixels(line) != before
        })
    }

    /// Moves the mouse along the empty middle of the icon bar, and times the pointer being drawn there.
    fn pointer_delays(&self) -> io::Result<Times> {
        let (window, connection) = (self.window()?, &self.display.connection);
        let area =
            connection.get_geometry(window).map_err(io::Error::other)?.reply().map_err(io::Error::other)?;
        let delay = |turn: usize| {
            let x = area.x + area.width as i16 / 2 + 50 * (turn % 3) as i16;
            let y = area.y + area.height as i16 - 40;
            let spot = Rectangle { x, y, width: 12, height: 12 };
            // Uneven pauses, so that the moves fall at every point of any animation.
            thread::sleep(Duration::from_millis(10 + turn as u64 % 17));
            let (before, moved) = (self.display.pixels(spot), Instant::now());
            connection
                .warp_pointer(x11rb::NONE, self.display.root, 0, 0, 0, 0, x, y)
                .map_err(io::Error::other)?;
            time_until(moved, Duration::from_micros(200), || self.display.pixels(spot) != before)
        };
        (0..POINTER_MOVES).map(delay).collect()
    }
}
