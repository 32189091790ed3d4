//! Names that are being typed: both for a new match, or one at any time.

use crate::game::play::{Command, Mode, Name, Player};
use crate::messages::{Language, Token};
use crate::rules::{BySide, Side};

#[derive(Clone, Debug, Default)]
pub enum Typing {
    #[default]
    Nothing,
    NewMatch(BySide<String>),
    /// The caret is in this side's name, in the middle of a match.
    Name(Side, String),
}

impl Typing {
    pub fn name(&self, side: Side) -> Option<&str> {
        match self {
            Typing::NewMatch(names) => Some(&names[side]),
            Typing::Name(own, name) if *own == side => Some(name),
            _ => None,
        }
    }

    pub fn edit(&mut self, side: Side, name: String) {
        match self {
            Typing::NewMatch(names) => names[side] = name,
            typing => *typing = Typing::Name(side, name),
        }
    }

    /// The commands that give `players` whatever has been typed.
    pub fn renames(&self, players: &BySide<Player>) -> Vec<Command> {
        let rename = |side| {
            let is_new = |name: &&str| !name.trim().is_empty() && *name != players[side].typed_name();
            Some(Command::Rename(side, self.name(side).filter(is_new)?.into()))
        };
        Side::BOTH.into_iter().filter_map(rename).collect()
    }

    /// The side with the caret, or the other side if a person's name is there, or else White.
    pub fn side_for_computer(&self, caret: Option<Side>, mode: Mode) -> Side {
        match self {
            Typing::Name(side, name) if !name.trim().is_empty() => side.opponent(),
            _ => caret.unwrap_or(if mode == Mode::ComputerBlack { Side::Black } else { Side::White }),
        }
    }

    /// The mode that a new match's names would give.
    pub fn mode(&self) -> Option<Mode> {
        let Typing::NewMatch(names) = self else { return None };
        let with = |mode: Mode, side| mode.with(side, Name::parse(&names[side]) == Name::Computer);
        Some(Side::BOTH.into_iter().fold(Mode::default(), with))
    }

    /// Types or rubs out COMPUTER in a new match's names, to suit `mode`.
    pub fn set_mode(&mut self, mode: Mode, language: Language) {
        let Some(before) = self.mode() else { return };
        for side in Side::BOTH {
            match (before.computer_plays(side), mode.computer_plays(side)) {
                (false, true) => self.edit(side, computers_name(language)),
                (true, false) => self.edit(side, String::new()),
                _ => {}
            }
        }
    }
}

pub fn computers_name(language: Language) -> String {
    language.text(Token::NameComputer).to_uppercase()
}
