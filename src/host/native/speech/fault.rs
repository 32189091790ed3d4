//! Why nothing was said.

use crate::messages::{Language, Token};

/// What speaks where there is no SAPI.
pub const COMMAND: &str = if cfg!(target_os = "macos") { "say" } else { "spd-say" };

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SpeechFault {
    Missing,
    Failed,
    Stuck,
}

impl SpeechFault {
    pub fn sentence(self, language: Language) -> String {
        let token = match self {
            SpeechFault::Missing if cfg!(windows) => Token::WindowsNoVoice,
            _ if cfg!(windows) => Token::WindowsVoiceFailed,
            SpeechFault::Missing => Token::HostNoSpeech,
            SpeechFault::Failed if cfg!(target_os = "macos") => Token::HostSpeechFailed,
            SpeechFault::Failed => Token::HostNoSpeechServer,
            SpeechFault::Stuck => Token::HostSpeechStuck,
        };
        language.fill(token, &[&COMMAND])
    }
}
