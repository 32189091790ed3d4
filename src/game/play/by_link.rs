//! A game against a friend, a link at a time: whether a link fits it, and whose turn it is.

use super::KeptGame;
use crate::formats::link::Link;
use crate::messages::{Language, Token};
use crate::rules::{Game, Move, Side};
use crate::settings::choices::Named;

/// Why a link is not simply the next step of its game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mismatch {
    /// How many moves the link has, and how many the game has.
    Old { link: usize, game: usize },
    /// From this move on the link has other moves, or moves for our side that were not made here.
    Differs { number: usize },
    /// Likewise, but the game has ended and so cannot follow it.
    Ended { number: usize },
}

impl Mismatch {
    /// `None` if the link has the moves of `kept`, and perhaps the friend's reply.
    pub(super) fn between(kept: &KeptGame, link: &Link) -> Option<Mismatch> {
        let (ours, theirs) = (placings(kept.game()), placings(&link.game));
        let same_start = kept.game().start() == link.game.start();
        let shared =
            ours.iter().zip(&theirs).take_while(|(ours, theirs)| same_start && ours == theirs).count();
        let differs = |index: usize| match kept.is_finished() {
            true => Mismatch::Ended { number: index + 1 },
            false => Mismatch::Differs { number: index + 1 },
        };
        if !same_start || shared < ours.len().min(theirs.len()) {
            return Some(differs(shared));
        }
        if theirs.len() < ours.len() {
            // A resignation may cross with our last move.
            let resigns =
                link.envelope.as_ref().is_some_and(|envelope| envelope.resigns) && !kept.is_finished();
            return (!resigns).then_some(Mismatch::Old { link: theirs.len(), game: ours.len() });
        }
        let is_not_theirs =
            |index: &usize| kept.is_finished() || kept.origin().only_side() == Some(theirs[*index].0);
        (shared..theirs.len()).find(is_not_theirs).map(differs)
    }

    pub fn sentence(self, language: Language) -> String {
        match self {
            Mismatch::Old { link, game } => language.fill(Token::LinkIsOld, &[&link, &game]),
            Mismatch::Differs { number } => language.fill(Token::LinkDiffers, &[&number]),
            Mismatch::Ended { number } => language.fill(Token::LinkDiffersFromEnded, &[&number]),
        }
    }
}

/// Each counter that was placed, and by whom. A link does not record missed turns.
fn placings(game: &Game) -> Vec<(Side, Move)> {
    game.turns()
        .filter(|turn| turn.played != Move::Pass)
        .map(|turn| (turn.before.mover(), turn.played))
        .collect()
}

/// What the player of a game by link should do next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkNews {
    YourTurn(Side),
    FriendsTurn,
    SendResult,
}

impl LinkNews {
    /// `None` for any other kind of game. `game` is as much of it as is on the board.
    pub(super) fn of(kept: &KeptGame, game: &Game) -> Option<LinkNews> {
        let (mine, position) = (kept.origin().link_side()?, game.position());
        let mover = if position.must_pass() { position.mover().opponent() } else { position.mover() };
        Some(match mover == mine {
            _ if kept.is_finished() => LinkNews::SendResult,
            true => LinkNews::YourTurn(mine),
            false => LinkNews::FriendsTurn,
        })
    }

    pub(super) fn sentence(self, language: Language) -> String {
        match self {
            LinkNews::YourTurn(side) => language.fill(Token::LinkYourTurn, &[&language.text(side.token())]),
            LinkNews::FriendsTurn => language.text(Token::LinkFriendsTurn).into(),
            LinkNews::SendResult => language.text(Token::LinkSendResult).into(),
        }
    }

    /// For a list of games.
    pub(super) fn label(self) -> Token {
        match self {
            LinkNews::YourTurn(_) => Token::LinkRowYourTurn,
            LinkNews::FriendsTurn => Token::LinkRowFriendsTurn,
            LinkNews::SendResult => Token::LinkRowFinished,
        }
    }
}
