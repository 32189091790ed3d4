//! A game as a link to the page: after `#`, its transcript and perhaps an envelope, as in
//! `#f5d6&game=7&to=black&name=Ann`.

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use super::{Format, ReadError, Record};
use crate::messages::{Language, Token};
use crate::rules::{Game, Position, Side};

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

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    pub game: Game,
    pub envelope: Option<Envelope>,
}

/// What makes a link one step of a game between two friends.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Envelope {
    /// The same in every link of the game.
    pub game: u64,
    /// The side of whoever it is sent to.
    pub to: Side,
    /// The sender's.
    pub name: Option<String>,
    pub resigns: bool,
}

impl Link {
    /// `page` is an address with no fragment.
    pub fn write(&self, page: &str) -> String {
        let transcript =
            super::write(&Record { game: self.game.clone(), ..Record::default() }, Format::Transcript);
        let is_blank = self.envelope.is_some() && self.game == Game::new(Position::default());
        let mut link =
            format!("{page}#{}", if is_blank { "" } else { transcript.trim_end() }.replace(' ', "%20"));
        if let Some(Envelope { game, to, name, resigns }) = &self.envelope {
            link += &format!("&game={game}{}&to={}", if *resigns { "&resigns" } else { "" }, side_word(*to));
            link.extend(
                name.iter().map(|name| format!("&name={}", utf8_percent_encode(name, NON_ALPHANUMERIC))),
            );
        }
        link
    }
}

fn side_word(side: Side) -> &'static str {
    if side == Side::Black { "black" } else { "white" }
}

/// `to` comes after all that matters to the game, so that a link which is cut short is refused.
fn read_envelope(text: &str) -> Option<Envelope> {
    let (game, rest) = text.strip_prefix("game=")?.split_once("&to=")?;
    let (to, name) = rest.split_once("&name=").map_or((rest, None), |(to, name)| (to, Some(name)));
    Some(Envelope {
        game: game.strip_suffix("&resigns").unwrap_or(game).parse().ok()?,
        to: Side::BOTH.into_iter().find(|&side| side_word(side) == to)?,
        name: name.map(|name| percent_decode_str(name).decode_utf8_lossy().into()),
        resigns: game.ends_with("&resigns"),
    })
}

/// What follows the `#`, if `text` is one address and nothing else.
pub fn fragment_of(text: &str) -> Option<&str> {
    let (page, fragment) = text.trim().split_once('#')?;
    let is_address = ["http://", "https://"].iter().any(|scheme| page.starts_with(scheme));
    (is_address && !text.trim().contains(char::is_whitespace)).then_some(fragment)
}

/// Stricter than a file's reader: a link that was mangled on its way must not pass for another game.
pub fn read(fragment: &str) -> Result<Link, BadLink> {
    if fragment.len() > LONGEST {
        return Err(BadLink::NotJustAGame);
    }
    let Some((moves, envelope)) = fragment.split_once('&') else {
        return Ok(Link { game: read_game(fragment)?, envelope: None });
    };
    let game = if moves.is_empty() { Game::new(Position::default()) } else { read_game(moves)? };
    Ok(Link { game, envelope: Some(read_envelope(envelope).ok_or(BadLink::NotJustAGame)?) })
}

fn read_game(moves: &str) -> Result<Game, BadLink> {
    let bytes: Vec<u8> = percent_decode_str(moves).collect();
    let games = super::read(&bytes).map_err(BadLink::Unplayable)?;
    let only = games.get(0).filter(|_| games.len() == 1 && games.notes().is_empty());
    only.and_then(|entry| Some(entry.record().ok()?.game.clone())).ok_or(BadLink::NotJustAGame)
}

#[cfg(test)]
mod tests {
    use super::{Envelope, Link, fragment_of, read};
    use crate::rules::{Game, Position, Side};

    const PAGE: &str = "https://example.org/reversi/";

    #[test]
    fn a_link_is_the_page_and_the_moves() {
        let link = format!("{PAGE}#f5d6c3");
        assert_eq!(read("F5D6C3").unwrap().write(PAGE), link);
        assert_eq!(fragment_of(&format!(" {link}\n")), Some("f5d6c3"));
        assert_eq!(
            [fragment_of("f5d6 #1"), fragment_of(&format!("{link} d3")), fragment_of(PAGE)],
            [None; 3]
        );
    }

    #[test]
    fn a_game_from_any_position_comes_back_from_its_link() {
        let after_f5 = *read("f5").unwrap().game.position();
        for game in [Game::new(Position::default()), Game::new(after_f5)] {
            let envelope =
                Envelope { game: 7, to: Side::White, name: Some("Zoë &to=#<b>".into()), resigns: true };
            for envelope in [None, Some(envelope)] {
                let link = Link { game: game.clone(), envelope };
                assert_eq!(read(fragment_of(&link.write(PAGE)).unwrap()).unwrap(), link);
            }
        }
    }

    #[test]
    fn an_envelope_that_is_cut_short_is_refused() {
        let whole = "f5&game=1234&resigns&to=white";
        assert!(read(whole).is_ok());
        assert!(("f5&".len()..whole.len()).all(|end| read(&whole[..end]).is_err()));
    }

    #[test]
    fn a_mangled_link_is_refused() {
        for fragment in ["", "top", "f5f5", "f5d", "f5zzd6", "%ff%", "f5%0Af5%0Af5", &"f5".repeat(2_000)] {
            assert!(read(fragment).is_err(), "{fragment}");
        }
    }
}
