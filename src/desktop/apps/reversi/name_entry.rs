//! Names that are being typed: both for a new match, or one at any time. Only Escape drops what was typed.

use std::mem;

use super::action::GameWindow;
use super::game_window::name_field;
use super::presenter::Presenter;
use crate::desktop::board::{self, Board};
use crate::desktop::shell::Shell;
use crate::game::play::{Command, Mode, Name, ReviewCommand};
use crate::messages::{Language, Token};
use crate::rules::{BySide, Side};

#[derive(Clone, Debug, Default)]
pub enum NameEntry {
    #[default]
    Idle,
    NewMatch(BySide<String>),
    /// The caret is in this side's name, in the middle of a match.
    Rename(Side, String),
}

impl NameEntry {
    pub fn typed(&self, side: Side) -> Option<&str> {
        match self {
            NameEntry::NewMatch(names) => Some(&names[side]),
            NameEntry::Rename(own, name) if *own == side => Some(name),
            _ => None,
        }
    }

    /// The mode that a new match's names would give.
    pub fn mode(&self) -> Option<Mode> {
        let NameEntry::NewMatch(names) = self else { return None };
        let with = |mode: Mode, side| mode.with(side, Name::parse(&names[side]) == Name::Computer);
        Some(Side::BOTH.into_iter().fold(Mode::default(), with))
    }

    /// Asks for a new match's names.
    pub fn ask(&mut self, game: &mut Presenter, shell: &mut Shell) {
        if game.session().review().is_some() {
            game.apply(Command::Review(ReviewCommand::Close), shell);
        }
        game.board_mut().rub_out();
        self.keep(game, shell);
        *self = NameEntry::NewMatch(BySide::default());
        shell.open(GameWindow::Game);
        shell.focus_control(GameWindow::Game, name_field(Side::Black));
        let words = shell.words();
        game.status_mut().say(words.fill(Token::PromptNames, &[&computers_name(words.language)]), shell);
        // The box is there to be seen, so this is not said.
        game.status_mut().append(words.text(Token::PromptComputer).into());
    }

    pub fn edit(&mut self, side: Side, name: String) {
        match self {
            NameEntry::NewMatch(names) => names[side] = name,
            entry => *entry = NameEntry::Rename(side, name),
        }
    }

    /// A name is edited while it has the caret, and kept when the caret leaves. A stand-in such as
    /// "Player 1" is cleared for typing.
    pub fn follow_caret(&mut self, game: &mut Presenter, shell: &mut Shell) {
        let edited = match *self {
            NameEntry::Idle => None,
            NameEntry::NewMatch(_) => return,
            NameEntry::Rename(side, _) => Some(side),
        };
        if side_with_caret(shell) != edited {
            self.keep(game, shell);
            if let Some(side) = side_with_caret(shell) {
                self.edit(side, game.session().players()[side].typed_name().into());
            }
            shell.redescribe();
        }
    }

    /// Stops the typing, and gives the match on the board whatever was typed.
    pub fn keep(&mut self, game: &mut Presenter, shell: &mut Shell) {
        let (entry, players) = (mem::take(self), game.session().players());
        for side in Side::BOTH {
            let is_new = |name: &&str| !name.trim().is_empty() && *name != players[side].typed_name();
            if let Some(name) = entry.typed(side).filter(is_new) {
                game.apply(Command::Rename(side, name.into()), shell);
            }
        }
    }

    /// Likewise, but a new match's names begin it.
    pub fn accept(&mut self, game: &mut Presenter, shell: &mut Shell) {
        if let NameEntry::NewMatch(names) = self.clone() {
            *self = NameEntry::Idle;
            game.apply(Command::NewMatch(names), shell);
            if shell.focused_control().and_then(board::square_of).is_none() {
                game.board_mut().put_cursor(Board::default().cursor());
            }
        }
        self.keep(game, shell);
        game.focus_board(shell);
    }

    /// In a new match's field this types COMPUTER. Later it returns the mode that gives the computer a side: the one
    /// with the caret, or the other if a person's name is there, or else White.
    pub fn type_computer(&mut self, mode: Mode, shell: &mut Shell) -> Option<Mode> {
        let side = match &*self {
            NameEntry::Rename(side, name) if !name.trim().is_empty() => side.opponent(),
            _ => side_with_caret(shell).unwrap_or(if mode == Mode::ComputerBlack {
                Side::Black
            } else {
                Side::White
            }),
        };
        let NameEntry::NewMatch(names) = self else { return Some(mode.with(side, true)) };
        names[side] = computers_name(shell.language());
        shell.focus_control(GameWindow::Game, name_field(side));
        None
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

fn side_with_caret(shell: &Shell) -> Option<Side> {
    Side::BOTH.into_iter().find(|&side| shell.focus() == Some((GameWindow::Game, Some(name_field(side)))))
}

fn computers_name(language: Language) -> String {
    language.text(Token::NameComputer).to_uppercase()
}
