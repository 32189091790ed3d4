//! What the player can choose, on the desktop and in the terminal.

mod level;
mod table;
mod values;

pub use level::LevelChoice;
pub use table::{Choice, Choices, Form, Group};
pub(crate) use values::named_values;
pub use values::{
    Backdrop, Dwell, Era, GameStart, Handicap, Increment, KeyPause, Minutes, Named, Pace, ScanSpeed,
    SpeechRate, Switches, Value, Wording,
};
