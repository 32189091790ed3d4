//! Turns the tokens of the English Messages into an enum, so that the compiler finds a misspelt or
//! unused one.

use std::error::Error;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=resources/messages");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let english = gather("en")?;
    let mut source = String::from("/// Names one line of the Messages files.\n");
    source += "#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]\npub enum Token {\n";
    for line in english.lines().filter(|line| !line.starts_with('#')) {
        if let Some((token, _)) = line.split_once(':') {
            writeln!(source, "    {token},")?;
        }
    }
    fs::write(out.join("token.rs"), source + "}\n")?;
    fs::write(out.join("en"), english)?;
    fs::write(out.join("fr"), gather("fr")?)?;
    Ok(())
}

fn gather(language: &str) -> Result<String, Box<dyn Error>> {
    let folder = fs::read_dir(Path::new("resources/messages").join(language))?;
    let mut parts = folder.map(|entry| Ok(entry?.path())).collect::<std::io::Result<Vec<_>>>()?;
    parts.sort();
    Ok(parts.iter().map(fs::read_to_string).collect::<Result<Vec<_>, _>>()?.join("\n"))
}
