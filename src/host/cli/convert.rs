//! `reversi convert`: every game of a file, in another format.

use std::collections::BTreeSet;
use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use super::Failure;
use super::options::{help, language, one_of};
use super::source::Source;
use crate::formats::{self, Format, Loss};
use crate::messages::Token;

/// How many of the games that are left out get a line of their own.
const MAX_NAMED: usize = 20;

#[derive(Debug, clap::Args)]
pub struct Arguments {
    #[arg(help = help(Token::ConvertFlagFile))]
    file: PathBuf,
    #[arg(long, value_name = "FORMAT", value_parser = parse_format, help = help(Token::ConvertFlagTo))]
    to: Format,
}

fn parse_format(name: &str) -> Result<Format, String> {
    let found = Format::ALL.into_iter().find(|format| format.key().eq_ignore_ascii_case(name));
    found.ok_or_else(|| one_of(&Format::ALL.map(Format::key)))
}

pub fn run(Arguments { file, to }: Arguments) -> Result<(), Failure> {
    let language = language();
    let source = Source::read(&file, language)?;
    let (games, about_file) = (&source.games, |sentence: String| source.about(&sentence));
    if to == Format::Svg && games.len() > 1 {
        return Err(Failure::BadInput(about_file(language.fill(Token::ConvertOnePicture, &[&games.len()]))));
    }

    // A warning that cannot be written must not cost the games.
    let warn = |sentence| drop(writeln!(io::stderr(), "reversi: {}", about_file(sentence)));
    games.notes().iter().for_each(|note| warn(note.sentence(language)));

    let mut output = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    let (mut left_out, mut losses) = (Vec::new(), BTreeSet::new());
    for (number, entry) in (1_usize..).zip(games.iter()) {
        match entry.record() {
            Ok(record) => {
                losses.extend(Loss::of(record, to));
                output.write_all(formats::write_in(record, to, language).as_bytes())?;
            }
            Err(fault) => left_out.push((number, fault)),
        }
    }
    output.flush()?;
    Loss::sentence(&losses, language).into_iter().for_each(warn);

    // Damage is what somebody can mend, so it is named first.
    left_out.sort_by_key(|(_, fault)| fault.is_variant());
    for (number, fault) in left_out.iter().take(MAX_NAMED) {
        warn(language.fill(Token::ConvertLeftOut, &[number, &fault.sentence(language)]));
    }
    let written = games.len() - left_out.len();
    let total = language.fill(Token::ConvertIncomplete, &[&written, &games.len()]);
    if written == 0 || left_out.iter().any(|(_, fault)| !fault.is_variant()) {
        return Err(Failure::BadInput(about_file(total)));
    }
    if left_out.len() > MAX_NAMED {
        warn(total);
    }
    Ok(())
}
