//! Speaks through the system's command: `spd-say`, or `say` on macOS.

use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, thread};

use super::fault::{COMMAND, SpeechFault};
use crate::desktop::shell::Utterance;
use crate::messages::Language;

const MACOS: bool = cfg!(target_os = "macos");
/// How long a command that has been cut short is left to hear so. If it went at once, Speech Dispatcher
/// would tell the next one instead, which would then end before its words had.
const GRACE: Duration = Duration::from_secs(2);
/// How long a command has to hand over its words, so that they do not come after the next one's.
const HEAD_START: Duration = Duration::from_millis(60);

/// One run of the command.
struct Speaker {
    child: Child,
    started: Instant,
}

impl Drop for Speaker {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

#[derive(Default)]
pub struct Synthesiser {
    speaker: Option<Speaker>,
    /// Those that have been cut short, and when.
    leaving: Vec<(Speaker, Instant)>,
}

impl Synthesiser {
    /// What was being said is cut short.
    pub fn start(&mut self, utterance: &Utterance) -> Result<(), SpeechFault> {
        self.run(options(utterance), &utterance.words)
    }

    pub fn finished(&mut self) -> Result<bool, SpeechFault> {
        self.leaving.retain(|(_, since)| since.elapsed() < GRACE);
        let outcome = match self.speaker.as_mut().map(|speaker| speaker.child.try_wait()) {
            Some(Ok(None)) => return Ok(false),
            Some(Ok(Some(status))) if !status.success() => Err(SpeechFault::Failed),
            _ => Ok(true),
        };
        self.speaker = None;
        outcome
    }

    /// Speech Dispatcher goes on until the next text. Its own commands for silence would silence a
    /// screen reader too.
    pub fn stop(&mut self) {
        if MACOS {
            self.speaker = None;
        } else {
            let _ = self.run(Vec::new(), " ");
        }
    }

    fn run(&mut self, options: Vec<String>, words: &str) -> Result<(), SpeechFault> {
        self.leaving.retain(|(_, since)| since.elapsed() < GRACE);
        if let Some(speaker) = self.speaker.take().filter(|_| !MACOS) {
            thread::sleep(HEAD_START.saturating_sub(speaker.started.elapsed()));
            self.leaving.push((speaker, Instant::now()));
        }
        let mut command = Command::new(find_command().ok_or(SpeechFault::Missing)?);
        command.args(options).args(["--", words]);
        let child = command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null()).spawn();
        let child = child.map_err(|_| SpeechFault::Missing)?;
        self.speaker = Some(Speaker { child, started: Instant::now() });
        Ok(())
    }
}

fn find_command() -> Option<PathBuf> {
    let folders = env::var_os("PATH")?;
    let absolute = env::split_paths(&folders).filter(|folder| folder.is_absolute());
    absolute.map(|folder| folder.join(COMMAND)).find(|path| path.is_file())
}

/// At the normal rate none is named, so that the player's own setting holds.
fn options(&Utterance { language, rate, .. }: &Utterance) -> Vec<String> {
    let voice = match language {
        _ if !MACOS => vec!["--wait", "--language", language.tag()],
        Language::English => Vec::new(),
        Language::French => vec!["-v", "Thomas"],
    };
    // Words a minute, or Speech Dispatcher's scale from -100 to 100.
    let speed = if MACOS { 175.0 * rate.factor() } else { 70.0 * rate.factor().log2() };
    let speed =
        (rate != crate::settings::choices::SpeechRate::Normal).then(|| ["-r".into(), format!("{speed:.0}")]);
    voice.into_iter().map(String::from).chain(speed.into_iter().flatten()).collect()
}
