//! The analysis of games: values, grades, reasons, hints and `reversi review`.

mod command;
mod hints;
mod reasons;
mod support;
mod values;
