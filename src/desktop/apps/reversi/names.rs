//! Typing names: both for a new match, or one at any time. Only Escape drops what was typed.

use super::game_window::name_field;
use std::mem;

use super::{GameWindow, Reversi};
use crate::desktop::board::{self, Board};
use crate::desktop::shell::Shell;
use crate::game::play::{Command, Mode, Name, ReviewCommand};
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
}

fn computers_name(language: Language) -> String {
    language.text(Token::NameComputer).to_uppercase()
}

fn focused_side(shell: &Shell) -> Option<Side> {
    Side::BOTH.into_iter().find(|&side| shell.focus() == Some((GameWindow::Game, Some(name_field(side)))))
}

impl Reversi {
    /// Whether a new match is waiting for its names.
    pub(super) fn is_naming(&self) -> bool {
        matches!(self.typing, Typing::NewMatch(_))
    }

    /// The mode on show, which agrees with the names even while they are being typed.
    pub(super) fn mode(&self) -> Mode {
        let Typing::NewMatch(names) = &self.typing else { return self.session.mode() };
        Side::BOTH
            .into_iter()
            .fold(Mode::default(), |mode, side| mode.with(side, Name::parse(&names[side]) == Name::Computer))
    }

    pub(super) fn ask_names(&mut self, shell: &mut Shell) {
        if self.session.review().is_some() {
            self.apply(Command::Review(ReviewCommand::Close), shell);
        }
        self.board.entry.cancel();
        self.keep_names(shell);
        self.typing = Typing::NewMatch(BySide::default());
        shell.open(GameWindow::Game);
        shell.focus_control(GameWindow::Game, name_field(Side::Black));
        let language = shell.language();
        self.say(vec![language.fill(Token::PromptNames, &[&computers_name(language)])], shell);
        // The box is there to be seen, so this is not said.
        self.status.push(language.text(Token::PromptComputer).into());
    }

    pub(super) fn edit_name(&mut self, side: Side, name: String) {
        match &mut self.typing {
            Typing::NewMatch(names) => names[side] = name,
            typing => *typing = Typing::Name(side, name),
        }
    }

    /// A name is edited while it has the caret, and kept when the caret leaves. One that nobody typed,
    /// such as "Player 1", makes way.
    pub(super) fn follow_caret(&mut self, shell: &mut Shell) {
        let side = focused_side(shell);
        let edited = if let Typing::Name(side, _) = self.typing { Some(side) } else { None };
        if !self.is_naming() && side != edited {
            self.keep_names(shell);
            if let Some(side) = side {
                self.typing = Typing::Name(side, self.session.players()[side].typed_name().into());
            }
            shell.redescribe();
        }
    }

    /// Stops the typing, and gives the match on the board whatever was typed.
    pub(super) fn keep_names(&mut self, shell: &mut Shell) {
        let typing = mem::take(&mut self.typing);
        for side in Side::BOTH {
            let is_new =
                |name: &&str| !name.trim().is_empty() && *name != self.session.players()[side].typed_name();
            if let Some(name) = typing.name(side).filter(is_new) {
                self.apply(Command::Rename(side, name.into()), shell);
            }
        }
    }

    pub(super) fn accept_names(&mut self, shell: &mut Shell) {
        if let Typing::NewMatch(names) = self.typing.clone() {
            self.typing = Typing::Nothing;
            self.apply(Command::NewMatch(names), shell);
            if shell.focused_control().and_then(board::square_of).is_none() {
                self.board.cursor = Board::default().cursor;
            }
        }
        self.keep_names(shell);
        shell.focus_control(GameWindow::Game, board::cell(self.board.cursor));
    }

    /// In a new match's field this types COMPUTER. Later it gives the computer the side with the caret,
    /// or the other side if a person's name is there, or else White.
    pub(super) fn type_computer(&mut self, shell: &mut Shell) {
        let side = match (&self.typing, focused_side(shell)) {
            (Typing::Name(side, name), _) if !name.trim().is_empty() => side.opponent(),
            (_, Some(side)) => side,
            (_, None) if self.mode() == Mode::ComputerBlack => Side::Black,
            (_, None) => Side::White,
        };
        if self.is_naming() {
            self.edit_name(side, computers_name(shell.language()));
            shell.focus_control(GameWindow::Game, name_field(side));
        } else {
            self.command(Command::SetMode(self.mode().with(side, true)), shell);
        }
    }

    pub(super) fn name_for_mode(&mut self, mode: Mode, language: Language) {
        let before = self.mode();
        for side in
            Side::BOTH.into_iter().filter(|&side| before.computer_plays(side) != mode.computer_plays(side))
        {
            self.edit_name(
                side,
                if mode.computer_plays(side) { computers_name(language) } else { String::new() },
            );
        }
    }
}
