//! Speaks sentences, one after another, through the system's speech command.

use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};
use std::{env, thread};

use crate::messages::{Language, Token};

const COMMAND: &str = if cfg!(target_os = "macos") { "say" } else { "spd-say" };
/// When play outruns the voice, older sentences than these are dropped, so that it catches up.
const BACKLOG: usize = 16;
/// A command that has not finished a sentence by now never will.
const PATIENCE: Duration = Duration::from_secs(60);
const POLL: Duration = Duration::from_millis(20);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SpeechMissing;

impl SpeechMissing {
    pub fn sentence(self, language: Language) -> String {
        language.fill(Token::HostNoSpeech, &[&COMMAND])
    }
}

type Sentence = (String, Language);

#[derive(Default)]
enum State {
    #[default]
    Untried,
    Speaking(Sender<Sentence>),
    Missing,
}

#[derive(Default)]
pub struct Speech {
    state: State,
}

impl Speech {
    pub fn new() -> Speech {
        Speech::default()
    }

    /// Queues a sentence and returns at once. A missing command is an error the first time only.
    pub fn say(&mut self, text: &str, language: Language) -> Result<(), SpeechMissing> {
        if let State::Untried = self.state {
            self.state = State::Missing;
            self.state = State::Speaking(find_command().and_then(start).ok_or(SpeechMissing)?);
        }
        if let State::Speaking(queue) = &self.state {
            let _ = queue.send((text.into(), language));
        }
        Ok(())
    }
}

fn find_command() -> Option<PathBuf> {
    let folders = env::var_os("PATH")?;
    let absolute = env::split_paths(&folders).filter(|folder| folder.is_absolute());
    absolute.map(|folder| folder.join(COMMAND)).find(|path| path.is_file())
}

fn start(program: PathBuf) -> Option<Sender<Sentence>> {
    let (queue, sentences) = mpsc::channel();
    thread::Builder::new().name("speech".into()).spawn(move || serve(&program, &sentences)).ok()?;
    Some(queue)
}

fn serve(program: &Path, sentences: &Receiver<Sentence>) {
    let mut waiting = VecDeque::new();
    loop {
        waiting.extend(sentences.try_iter());
        waiting.drain(..waiting.len().saturating_sub(BACKLOG));
        let Some((text, language)) = waiting.pop_front().or_else(|| sentences.recv().ok()) else { return };
        speak(program, &text, language);
    }
}

fn options(language: Language) -> Vec<&'static str> {
    match language {
        _ if !cfg!(target_os = "macos") => vec!["--wait", "--language", language.tag()],
        Language::English => Vec::new(),
        Language::French => vec!["-v", "Thomas"],
    }
}

fn speak(program: &Path, text: &str, language: Language) {
    let mut command = Command::new(program);
    command.args(options(language)).arg("--").arg(text.replace(char::is_control, " "));
    let Ok(mut child) = command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null()).spawn()
    else {
        return;
    };
    let started = Instant::now();
    while matches!(child.try_wait(), Ok(None)) {
        if started.elapsed() > PATIENCE {
            let _ = child.kill();
        }
        thread::sleep(POLL);
    }
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use std::fs;
    use std::sync::mpsc;

    use super::{Language, serve};

    #[test]
    fn sentences_reach_the_command_in_order_and_as_plain_text() {
        let folder = tempfile::tempdir().unwrap();
        let (program, log) = (folder.path().join("speak"), folder.path().join("speak.log"));
        // Written by another process: a file that this one holds open, however briefly, may refuse to run.
        let script = "#!/bin/sh\nprintf '[%s]' \"$@\" >> \"$0.log\"\n";
        let write = ["-c", "printf %s \"$1\" > \"$0\" && chmod +x \"$0\""];
        assert!(
            std::process::Command::new("sh")
                .args(write)
                .arg(&program)
                .arg(script)
                .status()
                .unwrap()
                .success()
        );
        let (queue, sentences) = mpsc::channel();
        queue.send(("-C; $(x)\0plays".into(), Language::English)).unwrap();
        queue.send(("Zoë joue".into(), Language::French)).unwrap();
        drop(queue);
        serve(&program, &sentences);
        let expected = "[--wait][--language][en][--][-C; $(x) plays][--wait][--language][fr][--][Zoë joue]";
        assert_eq!(fs::read_to_string(log).unwrap(), expected);
    }
}
