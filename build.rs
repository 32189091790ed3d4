//! Joins each language's Messages files, and turns the tokens of the English ones into an enum, so
//! that the compiler finds a misspelt or unused one.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

const MESSAGES: &str = "resources/messages";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={MESSAGES}");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let english = joined("en")?;
    fs::write(out.join("token.rs"), token_enum(&english))?;
    fs::write(out.join("en"), english)?;
    Ok(fs::write(out.join("fr"), joined("fr")?)?)
}

fn joined(language: &str) -> io::Result<String> {
    let files = fs::read_dir(Path::new(MESSAGES).join(language))?.map(|file| Ok(file?.path()));
    let mut files = files.collect::<io::Result<Vec<_>>>()?;
    files.sort();
    files.iter().map(|file| Ok(fs::read_to_string(file)? + "\n")).collect()
}

fn token_enum(english: &str) -> String {
    let entries =
        english.lines().filter(|line| !line.starts_with('#')).filter_map(|line| line.split_once(':'));
    let names: Vec<&str> = entries.map(|(token, _)| token).collect();
    format!(
        "/// Names one line of the Messages files.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Token {{ {} }}

        #[cfg(feature = \"internals\")]
        impl Token {{ pub const ALL: &[Token] = &[Token::{}]; }}",
        names.join(", "),
        names.join(", Token::"),
    )
}
