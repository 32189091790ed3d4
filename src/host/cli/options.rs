//! Flags that more than one command takes, and what a match makes of them.

use std::env;
use std::path::PathBuf;
use std::sync::LazyLock;

use super::Failure;
use crate::engine::{Level, Seed};
use crate::formats::Collection;
use crate::game::play::MatchFlags;
use crate::host::disc::{DiscError, read_games};
use crate::messages::{Language, Token};
use crate::rules::BySide;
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

/// The games of FILE. It is read first, so that a bad one changes nothing.
pub fn read_file(flags: &MatchOptions) -> Result<Option<Collection>, Failure> {
    let games = read_file_to_ask_about(flags)?;
    match flags.file.clone().zip(games.as_ref().and_then(Collection::lone_fault).cloned()) {
        Some((file, error)) => {
            Err(Failure::BadInput(DiscError::Content { file, error }.sentence(language())))
        }
        None => Ok(games),
    }
}

/// As [`read_file`], but a board need not say who moves.
pub fn read_file_to_ask_about(flags: &MatchOptions) -> Result<Option<Collection>, Failure> {
    let file = flags.file.as_deref().map(read_games).transpose();
    file.map_err(|error| Failure::BadInput(error.sentence(language())))
}

pub fn match_flags(flags: &MatchOptions, file: Option<&Collection>) -> MatchFlags {
    MatchFlags {
        names: BySide { black: flags.black.clone(), white: flags.white.clone() },
        level: flags.level,
        seed: Seed(flags.seed.unwrap_or_else(rand::random)),
        game: file.and_then(Collection::only_game).cloned(),
    }
}
