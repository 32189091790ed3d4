//! Flags and subcommands.

mod convert;
mod desktop;
mod failure;
mod options;
mod perft;
mod protocol;
mod review;
mod solve;
mod source;

mod text;
mod usage;

use std::env;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

#[cfg(windows)]
use crate::host::native::console;
use crate::messages::{Language, Token};
use failure::Failure;
use options::MatchOptions;
use options::{help, language};

#[derive(Debug, Parser)]
#[command(name = "reversi", version, about = help(Token::CommandAbout), args_conflicts_with_subcommands = true)]
struct Arguments {
    #[command(flatten)]
    desktop: desktop::Arguments,
    #[arg(long, global = true, value_name = "en|fr", value_parser = options::parse_language, help = help(Token::FlagLang))]
    lang: Option<Language>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Debug, Subcommand)]
enum Command {
    #[command(about = help(Token::AboutText))]
    Text(MatchOptions),
    #[command(about = help(Token::AboutConvert))]
    Convert(convert::Arguments),
    #[command(about = help(Token::AboutReview))]
    Review(review::Arguments),
    #[command(about = help(Token::AboutSolve))]
    Solve(solve::Arguments),
    #[command(about = help(Token::AboutPerft))]
    Perft(perft::Arguments),
    #[command(about = help(Token::AboutNboard))]
    Nboard(protocol::Arguments),
    #[command(about = help(Token::AboutGtp))]
    Gtp(protocol::Arguments),
}

/// Runs the `reversi` program on this process's arguments, and returns its exit status.
pub fn run() -> ExitCode {
    dispatch().map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}

fn dispatch() -> Result<(), Failure> {
    let Some(arguments) = usage::parse::<Arguments>(env::args_os().collect())? else { return Ok(()) };
    #[cfg(windows)]
    match arguments.command {
        None => console::close_if_unshared(),
        Some(_) => console::open_if_no_input(),
    }
    match arguments.command {
        None => desktop::run(arguments.desktop, arguments.lang),
        Some(Command::Text(text)) => text::run(text, arguments.lang),
        Some(Command::Convert(convert)) => convert::run(convert),
        Some(Command::Review(review)) => review::run(review),
        Some(Command::Solve(solve)) => solve::run(solve),
        Some(Command::Perft(perft)) => perft::run(perft),
        Some(Command::Nboard(engine)) => protocol::run_nboard(engine),
        Some(Command::Gtp(engine)) => protocol::run_gtp(engine),
    }
}
