//! The table of choices. The stored file, the dialogues, their menus and the terminal's `set` are made from it.

use serde::{Deserialize, Serialize};

use super::{
    Backdrop, Dwell, Era, GameStart, Handicap, Increment, KeyPause, LevelChoice, Minutes, Pace, ScanSpeed,
    SpeechRate, Switches, Value, Wording,
};
use crate::messages::{Language, Token};
use crate::settings::Scale;

/// The control that a choice has in a dialogue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// On or off.
    Tick,
    /// A field with a menu of the values.
    Popup,
    /// A button for each value.
    Radio,
}

/// Choices that are shown together. The first four make up the Choices dialogue, and the others have one each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Group {
    Game,
    Marks,
    Display,
    Access,
    Screen,
    Switches,
    Speech,
}

/// What the table says of a choice, whatever its value.
#[derive(Clone, Copy, Debug)]
pub struct ChoiceEntry {
    /// Names its control. With hyphens for underscores, it is the key in `choices.toml`.
    pub name: &'static str,
    pub label: Token,
    pub help: Token,
    pub form: Form,
    pub groups: &'static [Group],
}

macro_rules! table {
    ($(
        $(#[$doc:meta])*
        $variant:ident($field:ident: $type:ty = $default:expr), $label:ident, $help:ident, $form:ident in $($group:ident)|+;
    )+) => {
        /// The value of every choice.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
        pub struct Choices {
            $($(#[$doc])* pub $field: $type,)+
            #[serde(skip)]
            pub system_language: Language,
        }

        impl Default for Choices {
            fn default() -> Choices {
                Choices { $($field: $default,)+ system_language: Language::default() }
            }
        }

        impl Choices {
            /// Every choice with its present value, in the table's order.
            pub fn list(&self) -> Vec<Choice> {
                vec![$(Choice::$variant(self.$field)),+]
            }

            pub fn set(&mut self, choice: Choice) {
                // Someone who starts to play by keys needs to see where they can go.
                self.legal_move_marks |= choice == Choice::Keyboard(true) && !self.keyboard;
                match choice {
                    $(Choice::$variant(value) => self.$field = value),+
                }
            }
        }

        /// One choice, with a value.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Choice {
            $($variant($type)),+
        }

        impl Choice {
            pub fn entry(self) -> ChoiceEntry {
                match self {
                    $(Choice::$variant(_) => ChoiceEntry {
                        name: stringify!($field),
                        label: Token::$label,
                        help: Token::$help,
                        form: Form::$form,
                        groups: &[$(Group::$group),+],
                    }),+
                }
            }

            pub fn value_name(self, language: Language) -> String {
                match self {
                    $(Choice::$variant(value) => value.name(language)),+
                }
            }

            /// The same choice with each value that it can have.
            pub fn alternatives(self) -> Vec<Choice> {
                match self {
                    $(Choice::$variant(_) => <$type>::every().into_iter().map(Choice::$variant).collect()),+
                }
            }
        }
    };
}

table! {
    Level(level: LevelChoice = LevelChoice::default()), ChoiceLevel, HelpLevelButton, Popup in Game;
    Pace(pace: Pace = Pace::Normal), ChoicePace, HelpPace, Popup in Game;
    Opening(opening: GameStart = GameStart::Standard), ChoiceOpening, HelpOpening, Popup in Game;
    Handicap(handicap: Handicap = Handicap(0)), ChoiceHandicap, HelpHandicap, Popup in Game;
    Clock(clock: Minutes = Minutes(0)), ChoiceClock, HelpClock, Popup in Game;
    Increment(increment: Increment = Increment(0)), ChoiceIncrement, HelpIncrement, Popup in Game;
    /// Whether a person with no move misses the turn without being asked.
    AutoMiss(auto_miss: bool = false), ChoiceAutoMiss, HelpAutoMiss, Tick in Game;
    SwapColours(swap_colours: bool = false), ChoiceSwapColours, HelpSwapColours, Tick in Game;

    LastMoveMark(last_move_mark: bool = true), ChoiceLastMoveMark, HelpLastMoveMark, Tick in Marks;
    LegalMoveMarks(legal_move_marks: bool = false), ChoiceLegalMoveMarks, HelpLegalMarks, Tick in Marks;
    /// Whether the board shows each legal move's value.
    MoveValues(move_values: bool = false), ChoiceMoveValues, HelpMoveValues, Tick in Marks;
    MoveNumbers(move_numbers: bool = false), ChoiceMoveNumbers, HelpMoveNumbers, Tick in Marks;
    /// Whether the board is turned round, unless the person is Black against the computer.
    WhitesView(whites_view: bool = false), ChoiceWhitesView, HelpWhitesView, Tick in Marks;

    /// `None` follows the system.
    Language(language: Option<Language> = None), ChoiceLanguage, HelpLanguage, Popup in Display;
    Look(look: Era = Era::ThreeD), ChoiceLook, HelpLook, Popup in Display | Screen;
    Sound(sound: bool = true), ChoiceSound, HelpSound, Tick in Display;
    Animation(animation: bool = true), ChoiceAnimation, HelpAnimation, Tick in Display;
    Backdrop(backdrop: Backdrop = Backdrop::Plain), ChoiceBackdrop, HelpBackdropChoice, Popup in Screen;

    Keyboard(keyboard: bool = false), ChoiceKeyboard, HelpKeyboardMode, Tick in Access;
    HighContrast(high_contrast: bool = false), ChoiceHighContrast, HelpHighContrast, Tick in Access | Screen;
    LightOnDark(light_on_dark: bool = false), ChoiceLightOnDark, HelpLightOnDark, Tick in Screen;
    Speech(speech: bool = false), ChoiceSpeech, HelpSpeech, Tick in Access | Speech;
    KeyPause(key_pause: KeyPause = KeyPause::Off), ChoiceKeyPause, HelpKeyPause, Popup in Access;
    /// `None` follows the window.
    Scale(scale: Option<Scale> = None), ChoiceScale, HelpScale, Popup in Access | Screen;

    Switches(switches: Switches = Switches::Off), ChoiceSwitches, HelpSwitches, Popup in Switches;
    ScanSpeed(scan_speed: ScanSpeed = ScanSpeed::Medium), ChoiceScanSpeed, HelpScanSpeed, Popup in Switches;
    Dwell(dwell: Dwell = Dwell::Off), ChoiceDwell, HelpDwell, Popup in Switches;
    LongPress(long_press: bool = true), ChoiceLongPress, HelpLongPress, Tick in Switches;

    TypingEcho(typing_echo: bool = true), ChoiceTypingEcho, HelpTypingEcho, Tick in Speech;
    PhoneticLetters(phonetic_letters: bool = false), ChoicePhoneticLetters, HelpPhoneticLetters, Tick in Speech;
    Wording(wording: Wording = Wording::Full), ChoiceWording, HelpWording, Radio in Speech;
    SpeechRate(speech_rate: SpeechRate = SpeechRate::Normal), ChoiceSpeechRate, HelpSpeechRate, Radio in Speech;
}

impl Choices {
    /// The chosen language, or else the system's.
    pub fn language(&self) -> Language {
        self.language.unwrap_or(self.system_language)
    }

    pub fn group(&self, group: Group) -> impl Iterator<Item = Choice> + use<> {
        self.list().into_iter().filter(move |choice| choice.entry().groups.contains(&group))
    }

    pub fn labelled(&self, label: Token) -> Option<Choice> {
        self.list().into_iter().find(|choice| choice.entry().label == label)
    }
}

impl Choice {
    /// For a choice that is on or off: whether it is on, and its opposite.
    pub fn toggle(self) -> (bool, Choice) {
        let values = self.alternatives();
        (values[0] == self, values[usize::from(values[0] == self)])
    }

    /// As in `Sound: off.`
    pub fn sentence(self, language: Language) -> String {
        language.fill(Token::SayChosen, &[&language.text(self.entry().label), &self.value_name(language)])
    }
}
