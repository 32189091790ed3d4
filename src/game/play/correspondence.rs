//! Links in and out: each finds its kept game, or begins one.

use super::archive::Archive;
use super::games::Games;
use super::matchplay::Match;
use super::{GameId, KeptGame, Mismatch, Origin};
use crate::formats::link::{Envelope, Link};
use crate::formats::{GameResult, Record};
use crate::rules::{BySide, Game, Position, Side};

/// The kept game that a link belongs to. With no envelope, that is the one which it takes furthest, of those
/// that began with such a link. Failing that, it is an old link of the latest one that has gone past it.
pub(super) fn game_of(link: &Link, archive: &Archive) -> Option<KeptGame> {
    if let Some(id) = id_in(link) {
        return archive.game(id).filter(|game| game.origin().link_side().is_some());
    }
    let rank = |game: &KeptGame| match Mismatch::between(game, link) {
        None => Some(1 + game.game().moves().len()),
        Some(Mismatch::Old { .. }) => Some(0),
        Some(_) => None,
    };
    let is_bare = |game: &KeptGame| matches!(game.origin(), Origin::Link { is_bare: true, .. });
    archive.all().0.into_iter().filter(|game| is_bare(game) && rank(game).is_some()).max_by_key(rank)
}

fn id_in(link: &Link) -> Option<GameId> {
    link.envelope.as_ref().map(|envelope| GameId::new(envelope.game))
}

pub(super) fn outgoing(board: &Match, with_name: bool) -> Option<Link> {
    let (kept, mine) = (board.kept(), board.kept().origin().link_side()?);
    let envelope = Envelope {
        game: kept.id()?.number(),
        to: mine.opponent(),
        name: own_name(board).filter(|_| with_name),
        resigns: kept.ending() == Some(GameResult::resignation(mine)),
    };
    Some(Link { game: kept.game().clone(), envelope: Some(envelope) })
}

/// Keeps what a link brings, in a game of its own if its game cannot follow it. `None` for the moves alone
/// of a finished game, which are only to be looked at.
pub(super) fn receive(link: &Link, games: &mut Games) -> Option<GameId> {
    let can_follow =
        |game: &KeptGame| matches!(Mismatch::between(game, link), None | Some(Mismatch::Differs { .. }));
    let position = link.game.position();
    let game = match (game_of(link, games.archive()).filter(can_follow), &link.envelope) {
        (Some(game), _) => game,
        (None, None) if position.is_over() => return None,
        (None, envelope) => {
            let mine = envelope.as_ref().map_or(position.mover(), |envelope| envelope.to);
            let free_id = id_in(link).filter(|&id| games.archive().game(id).is_none());
            new_game(Origin::Link { mine, is_bare: envelope.is_none() }, *link.game.start(), free_id, games)
        }
    };
    let mut record = Record { game: link.game.clone(), ..Record::default() };
    if let Some(Envelope { to, name, resigns, .. }) = link.envelope.clone() {
        record.names[to.opponent()] = name;
        record.result = resigns.then(|| GameResult::resignation(to.opponent()));
    }
    Some(follow(game, record, games))
}

/// Keeps a new game. After one by link, it is against the same friend.
pub(super) fn begin(mine: Side, games: &mut Games) -> GameId {
    let (board, mut record) = (games.board(), Record::default());
    if let Some(side) = board.kept().origin().link_side() {
        record.names[mine.opponent()] = board.players().player(side.opponent()).name.written();
    }
    follow(new_game(Origin::Link { mine, is_bare: false }, Position::default(), None, games), record, games)
}

fn new_game(origin: Origin, start: Position, id: Option<GameId>, games: &mut Games) -> KeptGame {
    let names = BySide::from_fn(|side| own_name(games.board()).filter(|_| origin.link_side() == Some(side)));
    let record = Record { game: Game::new(start), names, ..Record::default() };
    let mut game = KeptGame::new(origin, record, 0, Some(games.archive_mut().new_match()));
    game.mark_played();
    games.archive_mut().enrol(&mut game, id);
    game
}

fn follow(mut game: KeptGame, link: Record, games: &mut Games) -> GameId {
    game.follow_link(link);
    let is_changed = game.take_change();
    game.id().filter(|_| !is_changed).unwrap_or_else(|| games.archive_mut().keep(&mut game))
}

/// The name of the one person who is playing here, if there is just one.
fn own_name(board: &Match) -> Option<String> {
    let side = board.kept().origin().link_side().or(board.players().mode().lone_person())?;
    board.players().player(side).name.written()
}
