//! Flags that more than one command takes.

use std::env;
use std::path::PathBuf;
use std::sync::LazyLock;

use crate::engine::Level;
use crate::messages::{Language, Token};
use crate::settings::choices::LevelChoice;

/// The flags of the desktop and of `reversi text`.
#[derive(Debug, clap::Args)]
pub struct MatchOptions {
    #[arg(help = help(Token::FlagFile))]
    pub file: Option<PathBuf>,
    #[arg(long, value_name = "NAME", help = help(Token::FlagBlack))]
    pub black: Option<String>,
    #[arg(long, value_name = "NAME", help = help(Token::FlagWhite))]
    pub white: Option<String>,
    #[arg(long, value_parser = parse_level_choice, help = help(Token::FlagLevelOrAuto))]
    pub level: Option<LevelChoice>,
    #[arg(long, value_name = "N", help = help(Token::FlagSeed))]
    pub seed: Option<u64>,
    #[arg(long, value_name = "DIR", help = help(Token::FlagDataDir))]
    pub data_dir: Option<PathBuf>,
    #[arg(long, help = help(Token::FlagAnnounce))]
    pub announce: bool,
    #[arg(long, help = help(Token::FlagSpeech))]
    pub speech: bool,
}

/// The system's language if we speak it, or else English.
pub fn system_language() -> Language {
    sys_locale::get_locales().find_map(|tag| Language::from_tag(&tag)).unwrap_or_default()
}

/// The language of help and errors. `--lang` is read by hand, since the parser's own help needs it.
pub fn language() -> Language {
    static LANGUAGE: LazyLock<Language> = LazyLock::new(|| {
        let words: Vec<String> = env::args_os().map(|word| word.to_string_lossy().into_owned()).collect();
        let separate = words.windows(2).find(|pair| pair[0] == "--lang").map(|pair| pair[1].as_str());
        let joined = words.iter().find_map(|word| word.strip_prefix("--lang="));
        separate.or(joined).and_then(Language::from_tag).unwrap_or_else(system_language)
    });
    *LANGUAGE
}

pub fn help(token: Token) -> &'static str {
    language().text(token)
}

pub fn parse_language(tag: &str) -> Result<Language, String> {
    Language::from_tag(tag).ok_or_else(|| one_of(&Language::ALL.map(Language::tag)))
}

pub fn parse_level(name: &str) -> Result<Level, String> {
    name.parse().map_err(|_| one_of(&level_spellings()))
}

fn parse_level_choice(name: &str) -> Result<LevelChoice, String> {
    name.parse().map_err(|_| one_of(&[&level_spellings()[..], &[LevelChoice::AUTOMATIC_KEY]].concat()))
}

fn level_spellings() -> Vec<&'static str> {
    Level::ALL.into_iter().filter_map(Level::key).chain(["1-20"]).collect()
}

/// The complaint about a flag's value that is none of `values`.
pub fn one_of(values: &[&str]) -> String {
    language().fill(Token::FlagOneOf, &[&values.join(", ")])
}
