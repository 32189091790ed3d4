//! The file of games that a subcommand works through.

use std::io;
use std::path::Path;

use super::Failure;
use crate::formats::{Collection, printable};
use crate::host::disc;
use crate::messages::{Language, Token};

pub struct Source {
    pub games: Collection,
    name: String,
    language: Language,
}

impl Source {
    /// `-` is standard input.
    pub fn read(file: &Path, language: Language) -> Result<Source, Failure> {
        let (name, games) = if file == Path::new("-") {
            let name = Path::new(language.text(Token::ConvertStandardInput));
            (name, disc::read_stream(io::stdin().lock(), name))
        } else {
            (file, disc::read_games(file))
        };
        let games = games.map_err(|error| Failure::BadInput(error.sentence(language)))?;
        let source = Source { games, name: printable(&name.to_string_lossy()), language };
        match source.games.lone_fault() {
            Some(fault) => Err(Failure::BadInput(source.about(&fault.sentence(language)))),
            None => Ok(source),
        }
    }

    /// The sentence, after the file's name.
    pub fn about(&self, sentence: &str) -> String {
        self.language.fill(Token::DiscAbout, &[&self.name, &sentence])
    }
}
