//! The query of the page's address, which takes the names of the command line's flags.

use crate::engine::Seed;
use crate::game::play::MatchFlags;
use crate::host::start::Flags;
use crate::messages::Language;
use crate::settings::choices::Choice;

/// How much of a bad flag is quoted.
const QUOTED: usize = 40;

/// Also returns the first flag whose value makes no sense. Names that are not ours are passed over, since
/// sites add their own to the links that they carry.
pub fn parse_query(query: &str, seed: Seed) -> (Flags, Option<String>) {
    let for_match = MatchFlags { names: Default::default(), level: None, seed, game: None };
    let mut flags =
        Flags { play: false, opens_game: false, finger: false, for_match, scale: None, chosen: Vec::new() };
    let mut bad = None;
    for (name, value) in form_urlencoded::parse(query.trim_start_matches('?').as_bytes()) {
        if set(&mut flags, &name, &value).is_none() {
            bad.get_or_insert(format!("{name}={value}").chars().take(QUOTED).collect());
        }
    }
    (flags, bad)
}

fn set(flags: &mut Flags, name: &str, value: &str) -> Option<()> {
    let is_on = !["0", "false", "no", "off"].contains(&value);
    match name {
        "play" => flags.play = is_on,
        "black" => flags.for_match.names.black = Some(value.into()),
        "white" => flags.for_match.names.white = Some(value.into()),
        "level" => flags.for_match.level = Some(value.parse().ok()?),
        "seed" => flags.for_match.seed = Seed(value.parse().ok()?),
        "scale" => {
            flags.scale = Some(value.parse().ok()?);
            flags.chosen.push(Choice::Scale(flags.scale));
        }
        "lang" => flags.chosen.push(Choice::Language(Some(Language::from_tag(value)?))),
        "keyboard" => flags.chosen.push(Choice::Keyboard(is_on)),
        "speech" => flags.chosen.push(Choice::Speech(is_on)),
        _ => {}
    }
    Some(())
}
