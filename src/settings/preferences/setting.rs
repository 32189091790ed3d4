//! How choices and their values are listed and named.

use crate::messages::{Language, Token};

/// A type with a few named values, such as a menu lists.
pub trait Setting: Copy + 'static {
    /// Every value, in the order of a menu.
    const VALUES: &'static [Self];

    /// The value's name.
    fn token(self) -> Token;
}

macro_rules! setting {
    ($type:ty { $($token:ident: [$($value:tt)+]),+ $(,)? }) => {
        impl $crate::settings::preferences::Setting for $type {
            const VALUES: &'static [Self] = &[$($($value)+),+];

            fn token(self) -> $crate::messages::Token {
                match self {
                    $($($value)+ => $crate::messages::Token::$token),+
                }
            }
        }
    };
}
pub(crate) use setting;

setting!(bool { ValueOn: [true], ValueOff: [false] });

/// How a choice lists and names its values.
pub trait Value: Sized {
    fn every() -> Vec<Self>;
    fn name(self, language: Language) -> String;
}

impl<T: Setting> Value for T {
    fn every() -> Vec<T> {
        T::VALUES.to_vec()
    }

    fn name(self, language: Language) -> String {
        language.text(self.token()).into()
    }
}

/// One choice, with a value.
pub trait Chosen: Copy + PartialEq {
    /// Its name in the source, which also names its control.
    fn key(self) -> &'static str;
    fn label(self) -> Token;
    /// The name of the value.
    fn value(self, language: Language) -> String;
    /// The same choice with each value that it can have.
    fn alternatives(self) -> Vec<Self>;

    fn sentence(self, language: Language) -> String {
        language.fill(Token::SayChosen, &[&language.text(self.label()), &self.value(language)])
    }
}

/// Makes the enum `$one`, with a variant for each listed field of the struct `$all`.
macro_rules! choices {
    ($one:ident of $all:ident: $($variant:ident($type:ty) = $field:ident, $label:ident;)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $one {
            $($variant($type)),+
        }

        impl $crate::settings::preferences::Chosen for $one {
            fn key(self) -> &'static str {
                match self {
                    $($one::$variant(_) => stringify!($field)),+
                }
            }

            fn label(self) -> $crate::messages::Token {
                match self {
                    $($one::$variant(_) => $crate::messages::Token::$label),+
                }
            }

            fn value(self, language: $crate::messages::Language) -> String {
                match self {
                    $($one::$variant(value) => $crate::settings::preferences::Value::name(value, language)),+
                }
            }

            fn alternatives(self) -> Vec<$one> {
                use $crate::settings::preferences::Value;
                match self {
                    $($one::$variant(_) => <$type>::every().into_iter().map($one::$variant).collect()),+
                }
            }
        }

        impl $all {
            /// Every choice, with its present value.
            pub fn list(&self) -> Vec<$one> {
                vec![$($one::$variant(self.$field)),+]
            }

            pub fn set(&mut self, choice: $one) {
                match choice {
                    $($one::$variant(value) => self.$field = value),+
                }
            }
        }
    };
}
pub(crate) use choices;
