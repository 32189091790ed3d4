//! The file of games that a subcommand works through.

use std::io::{self, Write};
use std::path::Path;
use std::time::Duration;

use super::failure::Failure;
use super::perft::progress_bar;
use crate::formats::{Collection, Record, printable};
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

    /// Prints what `answer` makes of each numbered game, behind a progress bar. A game that has no answer is named
    /// on standard error by `left_out`, and `incomplete` then gives the count.
    pub fn answer_each(
        &self,
        [left_out, incomplete]: [Token; 2],
        mut answer: impl FnMut(usize, &Record) -> Result<String, String>,
    ) -> Result<(), Failure> {
        let Source { games, language, .. } = self;
        let bar = progress_bar(games.len(), "{wide_bar} {pos}/{len} {elapsed_precise}");
        bar.enable_steady_tick(Duration::from_millis(250));
        // A warning that cannot be written must not cost the answers.
        let warn = |sentence: String| {
            bar.suspend(|| drop(writeln!(io::stderr(), "reversi: {}", self.about(&sentence))))
        };
        games.notes().iter().for_each(|note| warn(note.sentence(*language)));

        let mut answered = 0;
        for (number, entry) in (1_usize..).zip(games.iter()) {
            let record = entry.record().map_err(|fault| fault.sentence(*language));
            match record.and_then(|record| answer(number, record)) {
                Ok(lines) => {
                    bar.suspend(|| io::stdout().write_all(lines.as_bytes()))?;
                    answered += 1;
                }
                Err(cause) => warn(language.fill(left_out, &[&number, &cause])),
            }
            bar.inc(1);
        }
        if answered < games.len() {
            return Err(Failure::BadInput(
                self.about(&language.fill(incomplete, &[&answered, &games.len()])),
            ));
        }
        Ok(())
    }

    /// The sentence, after the file's name.
    pub fn about(&self, sentence: &str) -> String {
        self.language.fill(Token::DiscAbout, &[&self.name, &sentence])
    }
}
