//! The query of the page's address, which takes the names of the command line's flags.

use crate::formats::printable;
use crate::game::play::LevelChoice;
use crate::messages::{Language, Token};
use crate::rules::BySide;
use crate::settings::preferences::Preference;
use crate::wimp::Scale;

/// How much of a bad flag is quoted.
const QUOTED: usize = 40;

#[derive(Default)]
pub struct PageFlags {
    pub play: bool,
    pub names: BySide<Option<String>>,
    pub level: Option<LevelChoice>,
    pub seed: Option<u64>,
    pub scale: Option<Scale>,
    pub chosen: Vec<Preference>,
    /// The first flag whose value makes no sense.
    bad: Option<String>,
}

impl PageFlags {
    /// Names that are not ours are passed over, since sites add their own to the links that they carry.
    pub fn parse(query: &str) -> PageFlags {
        let mut flags = PageFlags::default();
        for (name, value) in form_urlencoded::parse(query.trim_start_matches('?').as_bytes()) {
            if flags.set(&name, &value).is_none() {
                flags.bad.get_or_insert(format!("{name}={value}"));
            }
        }
        flags
    }

    fn set(&mut self, name: &str, value: &str) -> Option<()> {
        match name {
            "play" => self.play = true,
            "black" => self.names.black = Some(value.into()),
            "white" => self.names.white = Some(value.into()),
            "level" => self.level = Some(value.parse().ok()?),
            "seed" => self.seed = Some(value.parse().ok()?),
            "scale" => self.scale = Some(value.parse().ok()?),
            "lang" => self.chosen.push(Preference::Language(Some(Language::from_tag(value)?))),
            "keyboard" => self.chosen.push(Preference::Keyboard(true)),
            "speech" => self.chosen.push(Preference::Speech(true)),
            _ => {}
        }
        Some(())
    }

    pub fn complaint(&self, language: Language) -> Option<String> {
        let quoted: String = self.bad.as_ref()?.chars().take(QUOTED).collect();
        Some(language.fill(Token::WebBadFlag, &[&printable(&quoted)]))
    }
}
