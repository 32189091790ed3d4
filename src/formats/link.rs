//! A game as a link to the page: its transcript, after `#`.

use percent_encoding::percent_decode_str;

use super::{Format, ReadError, Record};
use crate::messages::{Language, Token};
use crate::rules::Game;

/// Several times what a board and all its moves need.
const LONGEST: usize = 2_000;

#[derive(Debug)]
pub enum BadLink {
    Unplayable(ReadError),
    /// It has more than one game, or something that the reader would pass over.
    NotJustAGame,
}

impl BadLink {
    pub fn sentence(&self, language: Language) -> String {
        match self {
            BadLink::Unplayable(why) => language.fill(Token::LinkUnplayable, &[&why.sentence(language)]),
            BadLink::NotJustAGame => language.text(Token::LinkNotJustAGame).into(),
        }
    }
}

/// `page` is an address with no fragment.
pub fn write(page: &str, game: &Game) -> String {
    let transcript = super::write(&Record { game: game.clone(), ..Record::default() }, Format::Transcript);
    format!("{page}#{}", transcript.trim_end().replace(' ', "%20"))
}

/// What follows the `#`, if `text` is one address and nothing else.
pub fn fragment_of(text: &str) -> Option<&str> {
    let (page, fragment) = text.trim().split_once('#')?;
    let is_address = ["http://", "https://"].iter().any(|scheme| page.starts_with(scheme));
    (is_address && !text.trim().contains(char::is_whitespace)).then_some(fragment)
}

/// Stricter than a file's reader: a link that was mangled on its way must not pass for another game.
pub fn read(fragment: &str) -> Result<Game, BadLink> {
    if fragment.len() > LONGEST {
        return Err(BadLink::NotJustAGame);
    }
    let bytes: Vec<u8> = percent_decode_str(fragment).collect();
    let games = super::read(&bytes).map_err(BadLink::Unplayable)?;
    let only = games.get(0).filter(|_| games.len() == 1 && games.notes().is_empty());
    only.and_then(|entry| Some(entry.record().ok()?.game.clone())).ok_or(BadLink::NotJustAGame)
}

#[cfg(test)]
mod tests {
    use super::{fragment_of, read, write};
    use crate::rules::{Game, Position};

    const PAGE: &str = "https://example.org/reversi/";

    #[test]
    fn a_link_is_the_page_and_the_moves() {
        let link = format!("{PAGE}#f5d6c3");
        assert_eq!(write(PAGE, &read("F5D6C3").unwrap()), link);
        assert_eq!(fragment_of(&format!(" {link}\n")), Some("f5d6c3"));
        assert_eq!(
            [fragment_of("f5d6 #1"), fragment_of(&format!("{link} d3")), fragment_of(PAGE)],
            [None; 3]
        );
    }

    #[test]
    fn a_game_from_any_position_comes_back_from_its_link() {
        let after_f5 = *read("f5").unwrap().position();
        for game in [Game::new(Position::default()), Game::new(after_f5)] {
            assert_eq!(read(fragment_of(&write(PAGE, &game)).unwrap()).unwrap(), game);
        }
    }

    #[test]
    fn a_mangled_link_is_refused() {
        for fragment in ["", "top", "f5f5", "f5d", "f5zzd6", "%ff%", "f5%0Af5%0Af5", &"f5".repeat(2_000)] {
            assert!(read(fragment).is_err(), "{fragment}");
        }
    }
}
