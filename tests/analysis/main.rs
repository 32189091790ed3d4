//! The analysis of games: values, grades, reasons, hints and `reversi review`.

mod claims;
mod command;
mod hints;
mod reasons;
mod support;
mod values;
