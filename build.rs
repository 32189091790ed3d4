//! Turns the Messages files into an enum of their tokens and a table of their values, so that the
//! compiler finds a misspelt or unused token, and the build a missing translation.

use std::collections::BTreeMap;
use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

const MESSAGES: &str = "resources/messages";

type Values = BTreeMap<String, String>;

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={MESSAGES}");
    let (english, french) = (values("en")?, values("fr")?);
    let is_untranslated = |token: &&String| english.contains_key(*token) != french.contains_key(*token);
    if let Some(token) = english.keys().chain(french.keys()).find(is_untranslated) {
        return Err(format!("{token} is in only one language").into());
    }
    Ok(fs::write(PathBuf::from(env::var("OUT_DIR")?).join("token.rs"), source(&english, &french))?)
}

fn values(language: &str) -> Result<Values, Box<dyn Error>> {
    let mut values = Values::new();
    for file in fs::read_dir(Path::new(MESSAGES).join(language))? {
        let text = fs::read_to_string(file?.path())?;
        for (token, value) in
            text.lines().filter(|line| !line.starts_with('#')).filter_map(|line| line.split_once(':'))
        {
            if values.insert(token.into(), value.into()).is_some() {
                return Err(format!("{token} is in {language} twice").into());
            }
        }
    }
    Ok(values)
}

fn source(english: &Values, french: &Values) -> String {
    let tokens: Vec<&str> = english.keys().map(String::as_str).collect();
    format!(
        "/// Names one line of the Messages files.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Token {{ {} }}

        #[cfg(feature = \"internals\")]
        impl Token {{ pub const ALL: &[Token] = &[Token::{}]; }}

        const TOKEN_COUNT: usize = {};
        static TEMPLATES: [[&str; TOKEN_COUNT]; 2] = {:?};",
        tokens.join(", "),
        tokens.join(", Token::"),
        tokens.len(),
        [english.values(), french.values()],
    )
}
