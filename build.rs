//! Turns the tokens of the English Messages into an enum, so that the compiler finds a misspelt or
//! unused one.

use std::error::Error;
use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

const ENGLISH: &str = include_str!("resources/messages/en");

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=build.rs");
    let mut source = String::from("/// Names one line of the Messages files.\n");
    source += "#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]\npub enum Token {\n";
    for (token, _) in
        ENGLISH.lines().filter(|line| !line.starts_with('#')).filter_map(|line| line.split_once(':'))
    {
        writeln!(source, "    {token},")?;
    }
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("token.rs"), source + "}\n")?)
}
