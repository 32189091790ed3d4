//! Parses the command line, with help in the player's language and each complaint on one line.

use std::error::Error;
use std::ffi::OsString;

use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, ArgAction, Command, Parser};

use super::{Failure, help, language};
use crate::formats::printable;
use crate::messages::Token;

/// `None` once help or the version has been printed.
pub fn parse<T: Parser>(mut words: Vec<OsString>) -> Result<Option<T>, Failure> {
    let version = Arg::new("version").short('V').long("version").action(ArgAction::Version);
    let command =
        translated(T::command().disable_version_flag(true).arg(version.help(help(Token::FlagVersion))));
    put_subcommand_first(&command, &mut words);
    match command.try_get_matches_from(words).and_then(|matches| T::from_arg_matches(&matches)) {
        Ok(arguments) => Ok(Some(arguments)),
        Err(error) if error.use_stderr() => Err(Failure::BadUsage(complaint(&error))),
        Err(wanted) => Ok(wanted.print().map(|()| None)?),
    }
}

fn translated(command: Command) -> Command {
    let flag = Arg::new("help").short('h').long("help").action(ArgAction::Help).help(help(Token::FlagHelp));
    let heading =
        |arg: &Arg| help(if arg.is_positional() { Token::UsageArguments } else { Token::UsageOptions });
    command
        .help_template(format!("{{about}}\n\n{} {{usage}}\n\n{{all-args}}", help(Token::UsageHeading)))
        .subcommand_help_heading(help(Token::UsageCommands))
        .disable_help_subcommand(true)
        .disable_help_flag(true)
        .arg(flag)
        .mut_args(|arg| arg.clone().help_heading(heading(&arg)))
        .mut_subcommands(translated)
}

/// Makes `reversi --lang fr text` mean `reversi text --lang fr`, and not a file called `text`.
fn put_subcommand_first(command: &Command, words: &mut [OsString]) {
    let takes_value = |flag: &str| {
        command.get_arguments().any(|arg| arg.get_long() == Some(flag) && arg.get_action().takes_values())
    };
    let mut index = 1;
    while let Some(flag) =
        words.get(index).and_then(|word| word.to_str()?.strip_prefix("--")).filter(|flag| !flag.is_empty())
    {
        index += 1 + usize::from(takes_value(flag));
    }
    if words.get(index).is_some_and(|word| command.find_subcommand(word).is_some()) {
        words[1..=index].rotate_right(1);
    }
}

fn complaint(error: &clap::Error) -> String {
    let context = |kind| error.get(kind).map(|value| printable(&value.to_string())).unwrap_or_default();
    let (argument, value) = (context(ContextKind::InvalidArg), context(ContextKind::InvalidValue));
    // Our own parsers explain themselves in the player's language. A number's does not.
    let cause = match error.source() {
        Some(cause) if !cause.is::<std::num::ParseIntError>() => cause.to_string(),
        _ => help(Token::UsageNumber).into(),
    };
    let argument = argument + &context(ContextKind::InvalidSubcommand);
    let token = match error.kind() {
        ErrorKind::InvalidValue if value.is_empty() => Token::UsageNoValue,
        ErrorKind::InvalidValue | ErrorKind::ValueValidation => Token::UsageBadValue,
        ErrorKind::MissingRequiredArgument => Token::UsageMissing,
        ErrorKind::InvalidUtf8 => Token::UsageNotText,
        _ => Token::UsageUnexpected,
    };
    language().fill(token, &[&argument, &value, &cause])
}
