//! The choices that belong to no one program: look, language, scale, sound and access.

mod handling;
mod hearing;
mod scale;
mod setting;

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::messages::Language;
use crate::settings::storage::Saved;
use crate::wimp::Scale;
pub use handling::{Dwell, ScanSpeed, Switches};
pub use hearing::{SpeechRate, Wording};
pub use setting::{Chosen, Setting, Value};
pub(crate) use setting::{choices, setting};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Preferences {
    pub sound: bool,
    /// `None` follows the system.
    pub language: Option<Language>,
    #[serde(skip)]
    pub system_language: Language,
    pub keyboard: bool,
    pub key_pause: KeyPause,
    pub switches: Switches,
    pub scan_speed: ScanSpeed,
    pub dwell: Dwell,
    pub long_press: bool,
    pub speech: bool,
    pub speech_rate: SpeechRate,
    pub typing_echo: bool,
    pub phonetic_letters: bool,
    pub wording: Wording,
    pub look: Era,
    pub backdrop: Backdrop,
    pub high_contrast: bool,
    pub light_on_dark: bool,
    /// `None` follows the window.
    pub scale: Option<Scale>,
}

impl Default for Preferences {
    fn default() -> Preferences {
        Preferences {
            sound: true,
            language: None,
            system_language: Language::default(),
            keyboard: false,
            key_pause: KeyPause::Off,
            switches: Switches::Off,
            scan_speed: ScanSpeed::Medium,
            dwell: Dwell::Off,
            long_press: true,
            speech: false,
            speech_rate: SpeechRate::Normal,
            typing_echo: true,
            phonetic_letters: false,
            wording: Wording::Full,
            look: Era::default(),
            backdrop: Backdrop::Plain,
            high_contrast: false,
            light_on_dark: false,
            scale: None,
        }
    }
}

impl Preferences {
    pub fn load(saved: &mut Saved) -> Preferences {
        Preferences { system_language: saved.system_language, ..saved.choices() }
    }

    /// The chosen language, or else the system's.
    pub fn language(&self) -> Language {
        self.language.unwrap_or(self.system_language)
    }
}

choices! {
    Preference of Preferences:
    Sound(bool) = sound, ChoiceSound;
    Language(Option<Language>) = language, ChoiceLanguage;
    Keyboard(bool) = keyboard, ChoiceKeyboard;
    KeyPause(KeyPause) = key_pause, ChoiceKeyPause;
    Switches(Switches) = switches, ChoiceSwitches;
    ScanSpeed(ScanSpeed) = scan_speed, ChoiceScanSpeed;
    Dwell(Dwell) = dwell, ChoiceDwell;
    LongPress(bool) = long_press, ChoiceLongPress;
    Speech(bool) = speech, ChoiceSpeech;
    SpeechRate(SpeechRate) = speech_rate, ChoiceSpeechRate;
    TypingEcho(bool) = typing_echo, ChoiceTypingEcho;
    PhoneticLetters(bool) = phonetic_letters, ChoicePhoneticLetters;
    Wording(Wording) = wording, ChoiceWording;
    Look(Era) = look, ChoiceLook;
    Backdrop(Backdrop) = backdrop, ChoiceBackdrop;
    HighContrast(bool) = high_contrast, ChoiceHighContrast;
    LightOnDark(bool) = light_on_dark, ChoiceLightOnDark;
    Scale(Option<Scale>) = scale, ChoiceScale;
}

setting!(KeyPause {
    ValueNoPause: [KeyPause::Off],
    ValueShort: [KeyPause::Short],
    ValueLong: [KeyPause::Long]
});
setting!(Era { ValueThreeD: [Era::ThreeD], ValueFlat: [Era::Flat] });
setting!(Backdrop { ValuePlain: [Backdrop::Plain], ValueTextured: [Backdrop::Textured] });
setting!(Option<Language> {
    ValueSystem: [None],
    ValueEnglish: [Some(Language::English)],
    ValueFrench: [Some(Language::French)],
});

/// For unsteady hands: keys that follow another too closely are ignored.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum KeyPause {
    #[default]
    Off,
    Short,
    Long,
}

impl KeyPause {
    pub fn duration(self) -> Duration {
        Duration::from_millis(match self {
            KeyPause::Off => 0,
            KeyPause::Short => 300,
            KeyPause::Long => 800,
        })
    }
}

/// Which RISC OS the desktop resembles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Era {
    /// RISC OS 3.5, as in 1995.
    #[default]
    #[serde(rename = "3d")]
    ThreeD,
    /// RISC OS 3.1, as in 1992.
    #[serde(rename = "flat")]
    Flat,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Backdrop {
    Plain,
    Textured,
}
