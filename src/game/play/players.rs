//! Who plays each side.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::formats::printable;
use crate::messages::{Language, Token};
use crate::rules::{BySide, Side};
use crate::settings::choices::named_values;

/// Which sides the computer plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Mode {
    #[default]
    TwoPlayers,
    ComputerWhite,
    ComputerBlack,
    ComputerBoth,
}

named_values!(Mode {
    ValueTwoPlayers: [Mode::TwoPlayers],
    ValueComputerWhite: [Mode::ComputerWhite],
    ValueComputerBlack: [Mode::ComputerBlack],
    ValueComputerBoth: [Mode::ComputerBoth],
});

impl Mode {
    pub fn computer_plays(self, side: Side) -> bool {
        match side {
            Side::Black => matches!(self, Mode::ComputerBlack | Mode::ComputerBoth),
            Side::White => matches!(self, Mode::ComputerWhite | Mode::ComputerBoth),
        }
    }

    pub fn with(self, side: Side, computer: bool) -> Mode {
        Mode::with_computer_as(|each| if each == side { computer } else { self.computer_plays(each) })
    }

    /// The side of the one person, in a game against the computer.
    pub fn lone_person(self) -> Option<Side> {
        Side::BOTH
            .into_iter()
            .find(|&side| !self.computer_plays(side) && self.computer_plays(side.opponent()))
    }

    fn with_computer_as(plays: impl Fn(Side) -> bool) -> Mode {
        match Side::BOTH.map(plays) {
            [false, false] => Mode::TwoPlayers,
            [false, true] => Mode::ComputerWhite,
            [true, false] => Mode::ComputerBlack,
            [true, true] => Mode::ComputerBoth,
        }
    }
}

/// What a typed name means.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub enum Name {
    #[default]
    Unnamed,
    Computer,
    Person(Arc<str>),
}

impl Name {
    /// The most characters that a name keeps.
    pub const LONGEST: usize = 32;

    /// Drops control characters and spare spaces, and knows the computer's name in every language.
    pub fn parse(typed: &str) -> Name {
        let spaced = printable(typed).split_whitespace().collect::<Vec<_>>().join(" ");
        let kept: String = spaced.chars().take(Name::LONGEST).collect();
        let names_computer =
            |language: &Language| language.text(Token::NameComputer).eq_ignore_ascii_case(&kept);
        match kept.trim_end() {
            "" => Name::Unnamed,
            _ if Language::ALL.iter().any(names_computer) => Name::Computer,
            name => Name::Person(name.into()),
        }
    }

    /// The name for a file, from which [`Name::parse`] gives this one back.
    pub(super) fn written(&self) -> Option<String> {
        match self {
            Name::Unnamed => None,
            Name::Computer => Some(Language::English.text(Token::NameComputer).into()),
            Name::Person(name) => Some(name.to_string()),
        }
    }
}

impl From<String> for Name {
    fn from(typed: String) -> Name {
        Name::parse(&typed)
    }
}

impl From<Name> for String {
    fn from(name: Name) -> String {
        name.written().unwrap_or_default()
    }
}

/// Someone in a match, whichever colour they have.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    pub(super) name: Name,
    /// 1 for the player who was Black in the first game, or 2. Only where the name is not enough.
    pub(super) number: Option<u8>,
}

impl Player {
    pub fn is_computer(&self) -> bool {
        self.name == Name::Computer
    }

    /// What a person typed, if it is a person who typed anything.
    pub fn typed_name(&self) -> &str {
        if let Name::Person(name) = &self.name { name } else { "" }
    }

    /// The name as it is shown.
    pub fn name(&self, language: Language) -> String {
        let name = match &self.name {
            Name::Unnamed => language.text(Token::NamePlayer),
            Name::Computer => language.text(Token::NameComputer),
            Name::Person(name) => name,
        };
        self.number.map_or_else(|| name.into(), |number| format!("{name} {number}"))
    }
}

/// The names as they were typed are kept whatever the mode, so that a person's name can come back.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Players {
    typed: BySide<Name>,
    mode: Mode,
    /// Whether the colours are the opposite of the first game's.
    swapped: bool,
}

impl Players {
    pub fn new(typed: BySide<Name>) -> Players {
        Players { mode: Mode::with_computer_as(|side| typed[side] == Name::Computer), typed, swapped: false }
    }

    /// Those who played a game.
    pub fn of(players: &BySide<Player>) -> Players {
        let swapped = players.black.number == Some(2) || players.white.number == Some(1);
        Players::from_parts(BySide::from_fn(|side| players[side].name.clone()), None, swapped)
    }

    /// Whether `other` has the same people, with either colours.
    pub fn are(&self, other: &Players) -> bool {
        [self.both(), self.with_colours_swapped().both()].contains(&other.both())
    }

    /// The inverse of [`Players::into_parts`]. With no `mode`, the names decide it.
    pub fn from_parts(typed: BySide<Name>, mode: Option<Mode>, swapped: bool) -> Players {
        let named = Players::new(typed);
        Players { mode: mode.unwrap_or(named.mode), swapped, ..named }
    }

    pub fn into_parts(self) -> (BySide<Name>, Mode, bool) {
        (self.typed, self.mode, self.swapped)
    }

    pub fn mode(&self) -> Mode {
        self.mode
    }

    pub fn set_mode(&mut self, mode: Mode) {
        self.mode = mode;
    }

    pub fn rename(&mut self, side: Side, name: Name) {
        self.typed[side] = name;
    }

    pub fn with_colours_swapped(&self) -> Players {
        Players {
            typed: BySide::from_fn(|side| self.typed[side.opponent()].clone()),
            mode: Mode::with_computer_as(|side| self.mode.computer_plays(side.opponent())),
            swapped: !self.swapped,
        }
    }

    pub fn player(&self, side: Side) -> Player {
        if self.mode.computer_plays(side) {
            return Player { name: Name::Computer, number: None };
        }
        // The only person in a match keeps their name when they change sides with the computer.
        let crossed = self.typed[side] == Name::Computer && self.mode.computer_plays(side.opponent());
        let seat = if crossed { side.opponent() } else { side };
        match &self.typed[seat] {
            name @ Name::Person(_) => Player { name: name.clone(), number: None },
            _ => Player { name: Name::Unnamed, number: Some(self.number(seat)) },
        }
    }

    pub fn both(&self) -> BySide<Player> {
        BySide::from_fn(|side| self.player(side))
    }

    /// Both players, numbered if they have the same name.
    pub fn told_apart(&self) -> BySide<Player> {
        let both = self.both();
        if both.black != both.white {
            return both;
        }
        BySide::from_fn(|side| Player { number: Some(self.number(side)), ..both[side].clone() })
    }

    fn number(&self, side: Side) -> u8 {
        if (side == Side::Black) == self.swapped { 2 } else { 1 }
    }
}
