//! One game as a file holds it.

use std::collections::BTreeMap;

use super::GameResult;
use super::replay::moves_with_sides;
use super::text::one_line;
use crate::rules::{BySide, Game, Move, Outcome, Position, Side, Square, Symmetry};

/// Words about moves. A key is all the moves up to the one that is meant, and an empty key is the start.
pub type Comments = BTreeMap<Vec<Move>, String>;

/// A game with what its file says about it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Record {
    pub game: Game,
    pub names: BySide<Option<String>>,
    pub event: Option<String>,
    /// `1977-10-29`, `1977-10` or `1977` where the file's date is understood, and otherwise its own words.
    pub date: Option<String>,
    /// The recorded result, unless the board gives just the same.
    pub result: Option<GameResult>,
    /// Other ways that the game might have gone, each whole from the game's start. With it they make a tree.
    pub side_lines: Vec<Game>,
    pub comments: Comments,
}

/// The ways to turn or mirror a game that leave the usual start as it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turning {
    HalfTurn,
    /// In the diagonal from a1 to h8.
    Mirror,
    /// In the diagonal from h1 to a8.
    OtherMirror,
    /// Whichever makes f5 the first move, as books print a game.
    ToF5,
}

impl Turning {
    /// `None` if there is no way to bring `game` to f5.
    fn symmetry(self, game: &Game) -> Option<Symmetry> {
        let usual = Position::default();
        let (from, to) = match self {
            Turning::HalfTurn => ("f5".parse().ok()?, "c4"),
            Turning::Mirror => ("f5".parse().ok()?, "e6"),
            Turning::OtherMirror => ("f5".parse().ok()?, "d3"),
            Turning::ToF5 => (numbered_moves(game).next()?.square, "f5"),
        };
        let to = to.parse().ok()?;
        Symmetry::ALL.into_iter().find(|way| way.square(from) == to && way.position(&usual) == usual)
    }
}

impl Record {
    /// Who won, by the record or else by the board.
    pub fn outcome(&self) -> Option<Outcome> {
        self.result.map(GameResult::outcome).or_else(|| self.game.position().outcome())
    }

    /// The recorded result, if it is not just a way of counting the board.
    pub fn ruling(&self) -> Option<GameResult> {
        self.result.filter(|result| result.overrules(self.game.position()))
    }

    /// The whole game turned or mirrored, with its side lines and comments.
    pub fn turned(&self, turning: Turning) -> Option<Record> {
        let way = turning.symmetry(&self.game)?;
        let turn = |played: &Move| way.played(*played);
        let turn_game = |game: &Game| {
            let mut turned = Game::new(way.position(game.start()));
            game.moves().iter().try_for_each(|played| turned.play(turn(played)).map(drop)).ok()?;
            Some(turned)
        };
        let comments =
            self.comments.iter().map(|(moves, text)| (moves.iter().map(turn).collect(), text.clone()));
        Some(Record {
            game: turn_game(&self.game)?,
            side_lines: self.side_lines.iter().filter_map(turn_game).collect(),
            comments: comments.collect(),
            ..self.clone()
        })
    }

    /// The moves of the game, and then of each side line.
    pub(super) fn lines(&self) -> Vec<&[Move]> {
        let side_lines = self.side_lines.iter().filter(|line| line.start() == self.game.start());
        [&self.game].into_iter().chain(side_lines).map(Game::moves).collect()
    }

    /// The comment on the last of `moves`, made safe to write.
    pub(super) fn comment(&self, moves: &[Move]) -> Option<String> {
        one_line(self.comments.get(moves)?)
    }
}

/// A move as a tournament's transcript numbers it. A missed turn takes no number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NumberedMove {
    pub number: u8,
    pub side: Side,
    pub square: Square,
}

pub fn numbered_moves(game: &Game) -> impl Iterator<Item = NumberedMove> {
    let placed = moves_with_sides(game).filter_map(|(side, played)| Some((side, played.square()?)));
    placed.zip(1..).map(|((side, square), number)| NumberedMove { number, side, square })
}
