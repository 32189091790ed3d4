//! Games as links.

use super::{GameWindow, Reversi};
use crate::desktop::Shell;
use crate::messages::Token;
use crate::play::Command;
use crate::record::Record;
use crate::rules::{BySide, Game, Side};

impl Reversi {
    /// A link comes from a person, so the computer must not be left to make the reply.
    pub(super) fn take_linked_game(&mut self, game: Game, shell: &mut Shell<Self>) {
        let colours = BySide { black: Token::ValueBlack, white: Token::ValueWhite };
        let has_computer = Side::BOTH.iter().any(|&side| self.session.mode().computer_plays(side));
        let names = BySide::from_fn(|side| has_computer.then(|| shell.language().text(colours[side]).into()));
        self.command(Command::Load(Record { game, names, ..Record::default() }), shell);
        self.open(GameWindow::Game, shell);
    }
}
