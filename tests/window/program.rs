//! Starts the program, acts as its player, and waits for what it says and shows.

use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};
use std::{fs, thread};

use reversi::internals::wimp::Point;
use reversi::rules::Position;
use tempfile::TempDir;

use crate::display::{Display, Process};
use crate::picture::{Board, Picture};

pub const REVERSI: &str = env!("CARGO_BIN_EXE_reversi");
pub const TWO_PLAYERS: [&str; 5] = ["--play", "--black", "Ann", "--white", "Bob"];
/// Only a failure takes this long.
const PATIENCE: Duration = Duration::from_secs(60);

pub fn eventually<T>(what: &str, mut look: impl FnMut() -> Option<T>) -> T {
    let started = Instant::now();
    loop {
        match look() {
            Some(found) => return found,
            None => assert!(started.elapsed() < PATIENCE, "gave up waiting for {what}"),
        }
        thread::sleep(Duration::from_millis(20));
    }
}

/// A screen, a keyboard, a disc and a sound device that records.
pub struct Machine {
    pub display: Display,
    folder: TempDir,
}

impl Machine {
    pub fn new() -> Machine {
        Machine::with_screen(1024, 768)
    }

    pub fn with_screen(width: u16, height: u16) -> Machine {
        Machine::with_display(Display::start(width, height))
    }

    pub fn with_display(display: Display) -> Machine {
        Machine { display, folder: tempfile::tempdir().unwrap() }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn reversi(&self, flags: &[&str]) -> Command {
        let mut command = self.display.command(REVERSI);
        command.args(flags).args(["--announce", "--lang", "en", "--data-dir"]).arg(self.path("data"));
        command
    }

    pub fn start(&self, flags: &[&str]) -> Program {
        self.launch(self.reversi(flags))
    }

    /// Returns once the first frame is on the screen.
    pub fn launch(&self, command: Command) -> Program {
        self.see("an empty screen", |picture| picture.desktop().is_none().then_some(()));
        let mut program = Program::spawn(command, self.path("errors"));
        self.see("the first frame", |picture| {
            program.assert_running();
            picture.icon_bar_icon()
        });
        program
    }

    /// If it is slow to come, a picture of the screen is left in `target/tmp`.
    pub fn see<T>(&self, what: &str, mut find: impl FnMut(&Picture) -> Option<T>) -> T {
        let started = Instant::now();
        eventually(what, || {
            let picture = Picture::of(&self.display);
            let found = find(&picture);
            if found.is_none() && started.elapsed() > PATIENCE / 2 {
                picture.save(&format!("{}/{}.png", env!("CARGO_TARGET_TMPDIR"), thread::current().name()?));
            }
            found
        })
    }

    pub fn board(&self) -> Board {
        self.see("the board", Picture::board)
    }

    pub fn see_position(&self, board: Board, position: &Position) {
        self.see(&format!("{position:?}"), |picture| picture.shows(board, position).then_some(()));
    }

    /// Runs xdotool commands one after another, with no delay between them.
    pub fn act(&self, commands: &str) -> String {
        self.display.run("xdotool", &commands.split_whitespace().collect::<Vec<_>>())
    }

    /// Presses keys, given by their X11 names.
    pub fn press(&self, keys: &str) {
        self.act(&format!("key --delay 0 {keys}"));
    }

    pub fn type_text(&self, text: &str) {
        self.display.run("xdotool", &["type", "--delay", "0", text]);
    }
}

/// The xdotool commands for a click that takes no time.
pub fn click(at: Point) -> String {
    format!("mousemove {} {} mousedown 1 mouseup 1 ", at.x, at.y)
}

pub struct Program {
    pub process: Process,
    lines: Receiver<String>,
    errors: PathBuf,
}

impl Program {
    /// Its standard error goes to the file `errors`.
    pub fn spawn(mut command: Command, errors: PathBuf) -> Program {
        command.stdout(Stdio::piped()).stderr(fs::File::create(&errors).unwrap());
        let mut process = Process(command.spawn().unwrap());
        let (output, (sender, lines)) = (BufReader::new(process.0.stdout.take().unwrap()), mpsc::channel());
        thread::spawn(move || output.lines().map_while(Result::ok).try_for_each(|line| sender.send(line)));
        Program { process, lines, errors }
    }

    pub fn assert_running(&mut self) {
        assert_eq!(self.process.0.try_wait().unwrap(), None, "{}", self.complaints());
    }

    /// The sentences not yet heard, up to the first that contains `words`.
    pub fn hear_until(&self, words: &str) -> Vec<String> {
        self.hear_until_one(words, |sentence| sentence.contains(words))
    }

    pub fn hear_until_one(&self, what: &str, test: impl Fn(&str) -> bool) -> Vec<String> {
        let mut heard = Vec::new();
        while !heard.last().is_some_and(|last: &String| test(last)) {
            match self.lines.recv_timeout(PATIENCE) {
                Ok(sentence) => heard.push(sentence),
                Err(_) => panic!("no \"{what}\" after {heard:#?}\n{}", self.complaints()),
            }
        }
        heard
    }

    pub fn hear(&self, words: &str) -> String {
        self.hear_until(words).pop().unwrap()
    }

    fn complaints(&self) -> String {
        fs::read_to_string(&self.errors).unwrap()
    }

    /// Waits for it to end, happily and with nothing on standard error.
    pub fn ends_well(mut self) {
        let status = eventually("the program to end", || self.process.0.try_wait().unwrap());
        assert_eq!((status.code(), self.complaints().as_str()), (Some(0), ""));
    }
}
