//! Speaks through the system's command: `spd-say`, or `say` on macOS.

use std::env;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};

use super::fault::{COMMAND, SpeechFault};
use crate::desktop::Utterance;
use crate::messages::Language;

const MACOS: bool = cfg!(target_os = "macos");

#[derive(Default)]
pub struct Synthesiser {
    speaking: Option<Child>,
}

impl Synthesiser {
    /// Returns at once. What was being said is cut short.
    pub fn start(&mut self, utterance: &Utterance) -> Result<(), SpeechFault> {
        self.run(options(utterance), &utterance.words)
    }

    pub fn finished(&mut self) -> Result<bool, SpeechFault> {
        match self.speaking.as_mut().map(Child::try_wait) {
            Some(Ok(None)) => Ok(false),
            Some(Ok(Some(status))) if !status.success() => Err(SpeechFault::Failed),
            _ => Ok(true),
        }
    }

    /// Speech Dispatcher goes on after its client has gone, until the next text. Its own commands for
    /// silence would silence a screen reader too.
    pub fn stop(&mut self) {
        self.end_command();
        if !MACOS {
            let _ = self.run(Vec::new(), " ");
        }
    }

    fn run(&mut self, options: Vec<String>, words: &str) -> Result<(), SpeechFault> {
        self.end_command();
        let mut command = Command::new(find_command().ok_or(SpeechFault::Missing)?);
        command.args(options).args(["--", words]);
        let child = command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null()).spawn();
        self.speaking = Some(child.map_err(|_| SpeechFault::Missing)?);
        Ok(())
    }

    fn end_command(&mut self) {
        if let Some(mut child) = self.speaking.take() {
            let _ = child.kill().and_then(|()| child.wait());
        }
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
    let speed = (rate != Default::default()).then(|| ["-r".into(), format!("{speed:.0}")]);
    voice.into_iter().map(String::from).chain(speed.into_iter().flatten()).collect()
}
