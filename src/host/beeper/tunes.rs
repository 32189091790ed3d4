//! The notes of each sound, from `resources/tunes`.

use crate::game::play::Sound;

const TUNES: &str = include_str!("../../../resources/tunes");

/// The arguments of BBC BASIC's `SOUND`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Note {
    /// From -15, the loudest, to 0, a rest.
    pub amplitude: i8,
    /// In quarters of a semitone, with 53 for middle C.
    pub pitch: u8,
    pub twentieths: u8,
}

impl Note {
    fn parse(text: &str) -> Option<Note> {
        let (amplitude, rest) = text.split_once(',')?;
        let (pitch, twentieths) = rest.split_once(',')?;
        Some(Note {
            amplitude: amplitude.parse().ok()?,
            pitch: pitch.parse().ok()?,
            twentieths: twentieths.parse().ok()?,
        })
    }
}

/// Empty if the tune is missing or misspelt, which a test rules out.
pub fn tune(sound: Sound) -> Vec<Note> {
    let heading = format!("{sound:?}:");
    let line = TUNES.lines().find_map(|line| line.strip_prefix(&heading)).unwrap_or_default();
    line.split_whitespace().map(Note::parse).collect::<Option<_>>().unwrap_or_default()
}
