//! A match as it stands: its players, the game on the board, and the place in that game.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::clock::Clocks;
use super::lines::{begins_with, up_to};
use super::openings::{dealt_opening, handicap, is_usual_start, starting_game};
use super::players::Players;
use super::saved::{SideName, is_usual};
use super::{
    Event, KeptGame, LinkNews, MatchId, Mode, Name, OpeningNews, Origin, Player, Refusal, ScoreLine, TimeLeft,
};
use crate::engine::Seed;
use crate::formats::{GameResult, Record};
use crate::rules::{BySide, Game, IllegalMove, Move, Position, Side, Turn};
use crate::settings::choices::Choices;

/// A game with no more turns than this has barely begun.
const FALSE_START: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "SavedMatch", into = "SavedMatch")]
pub(super) struct Match {
    id: MatchId,
    players: Players,
    /// Each save takes a copy of every match that Undo can reach, which must not cost a frame.
    kept: Arc<KeptGame>,
    /// After an Undo, the part of the main line that is on the board.
    looked_back_to: Option<Game>,
    /// How many turns the game came to the board with. Undo from there brings back the game before.
    arrived_with: usize,
    /// Whether the game was opened from among those kept.
    is_opened: bool,
    /// The side whose offer of a draw has yet to be answered.
    draw_offer: Option<Side>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub(super) struct SavedMatch {
    pub id: MatchId,
    #[serde(default)]
    pub black: Name,
    #[serde(default)]
    pub white: Name,
    /// If it is missing, the names decide.
    pub mode: Option<Mode>,
    #[serde(default, skip_serializing_if = "is_usual")]
    pub swapped: bool,
    pub looked_back_to: Option<usize>,
    #[serde(default, skip_serializing_if = "is_usual")]
    pub arrived_with: usize,
    #[serde(default, skip_serializing_if = "is_usual")]
    pub opened: bool,
    #[serde(default, skip_serializing_if = "is_usual")]
    pub draw_offer: Option<DrawOffer>,
    pub game: KeptGame,
}

#[derive(Serialize, Deserialize, PartialEq)]
pub(super) struct DrawOffer(#[serde(with = "SideName")] Side);

impl Match {
    fn new(id: MatchId, players: Players, kept: KeptGame) -> Match {
        let arrived_with = kept.game().moves().len();
        Match {
            id,
            players,
            kept: kept.into(),
            looked_back_to: None,
            arrived_with,
            is_opened: false,
            draw_offer: None,
        }
    }

    /// With a new game, begun as the player has chosen.
    pub fn fresh(id: MatchId, players: Players, choices: &Choices, seed: Seed) -> Match {
        let game = starting_game(choices, seed);
        let dealt = game.moves().len();
        let mut kept = KeptGame::new(Origin::Played, Record { game, ..Record::default() }, dealt, Some(id));
        kept.set_clocks(Clocks::new(choices.clock, choices.increment));
        kept.take_change();
        Match::new(id, players, kept)
    }

    /// This match with a game from a file on the board or, if the file names other players, their match.
    /// A game that is over already, or starts from a set-up position, will not be scored.
    pub fn with_loaded(&self, record: Record, new_id: MatchId) -> Match {
        let names = BySide::from_fn(|side| Name::parse(record.names[side].as_deref().unwrap_or_default()));
        let present = BySide::from_fn(|side| self.players.player(side).name);
        // The players of one file did not play the nameless game that is loaded after it.
        let are_strangers = matches!(self.kept.origin(), Origin::Loaded { yours: [false, false] })
            && !self.kept.is_played()
            && self.kept.record().names != BySide::default();
        let is_named = names != BySide::default();
        let is_ours = if is_named { names == present } else { !are_strangers };
        let is_here =
            |name: &Name| matches!(name, Name::Person(_)) && [&present.black, &present.white].contains(&name);
        let yours = Side::BOTH.map(|side| is_here(&names[side]) && !are_strangers);
        let (id, players) =
            if is_ours { (self.id, self.players.clone()) } else { (new_id, Players::new(names)) };
        let is_scored = !record.game.position().is_over() && is_usual_start(record.game.start());
        let dealt = dealt_opening(&record.game, is_named && is_ours);
        Match::new(
            id,
            players,
            KeptGame::new(Origin::Loaded { yours }, record, dealt, is_scored.then_some(id)),
        )
    }

    /// The match of a kept game, with that on the board.
    pub fn with_opened(&self, kept: KeptGame, new_id: MatchId) -> Match {
        let players = Players::of(&kept.players());
        let is_ours = kept.matches().contains(&self.id) || (!kept.is_scored() && self.players.are(&players));
        let id = if is_ours { self.id } else { kept.matches().first().copied().unwrap_or(new_id) };
        Match { is_opened: true, ..Match::new(id, players, kept) }
    }

    /// This match with a game that goes on from `line`, off the scoresheet.
    pub fn branch(&self, line: Game) -> Match {
        Match::new(self.id, self.players.clone(), self.kept.branch(line))
    }

    /// This match with a copy of a game on the board, off the scoresheet.
    pub fn with_copy(&self, record: Record) -> Match {
        let origin = Origin::Loaded { yours: Side::BOTH.map(|side| self.kept.is_yours(side)) };
        Match::new(self.id, self.players.clone(), KeptGame::new(origin, record, self.kept.dealt(), None))
    }

    pub fn id(&self) -> MatchId {
        self.id
    }

    pub fn players(&self) -> &Players {
        &self.players
    }

    pub fn kept(&self) -> &KeptGame {
        &self.kept
    }

    pub fn kept_mut(&mut self) -> &mut KeptGame {
        Arc::make_mut(&mut self.kept)
    }

    /// Takes a later version of the game, keeping the place in it if that is still there.
    pub fn catch_up(&mut self, kept: KeptGame) {
        self.looked_back_to.take_if(|part| !begins_with(kept.game(), part));
        // A link may have brought the friend's name.
        if kept.origin().link_side().is_some() {
            self.players = Players::of(&kept.players());
        }
        self.kept = kept.into();
    }

    /// The game as far as it is on the board.
    pub fn game(&self) -> &Game {
        self.looked_back_to.as_ref().unwrap_or(self.kept.game())
    }

    fn position(&self) -> &Position {
        self.game().position()
    }

    fn ply(&self) -> usize {
        self.game().moves().len()
    }

    /// The game on the board, for a file. What has been undone is a side line.
    pub fn record(&self) -> Record {
        let mut record = self.kept.record().clone();
        if !self.is_as_loaded() && !self.kept.is_finished() {
            record.names = BySide::from_fn(|side| self.players.player(side).name.written());
        }
        if let Some(part) = &self.looked_back_to {
            let whole = std::mem::replace(&mut record.game, part.clone());
            record.side_lines.extend((whole != *part).then_some(whole));
            record.result = None;
        }
        record
    }

    fn is_as_loaded(&self) -> bool {
        matches!(self.kept.origin(), Origin::Loaded { .. }) && !self.kept.is_played()
    }

    pub fn side_lines(&self) -> impl Iterator<Item = &Game> {
        self.kept.record().side_lines.iter().filter(|line| !begins_with(self.game(), line))
    }

    pub fn clocks(&self) -> Option<Clocks> {
        self.kept.clocks_at(self.ply())
    }

    pub fn time_left(&self) -> Option<BySide<TimeLeft>> {
        self.clocks().map(|clocks| clocks.show())
    }

    pub fn draw_offer(&self) -> Option<Side> {
        self.draw_offer.filter(|_| !self.kept.is_finished())
    }

    pub fn set_draw_offer(&mut self, side: Option<Side>) {
        self.draw_offer = side;
    }

    /// How many of the game's first turns nobody here chose.
    pub fn dealt_plies(&self) -> usize {
        let dealt = self.kept.dealt().min(self.ply());
        if self.is_as_loaded() && dealt == self.ply() { 0 } else { dealt }
    }

    /// What a new game starts with, for someone who cannot see it: a balanced opening or a handicap.
    pub fn start_in_words(&self) -> Option<OpeningNews> {
        match handicap(self.game().start()) {
            _ if self.kept.is_played() => None,
            0 => (self.undo_floor() > 0).then(|| OpeningNews::Balanced(self.game().moves().to_vec())),
            corners => Some(OpeningNews::Handicap(corners)),
        }
    }

    pub fn is_opened(&self) -> bool {
        self.is_opened
    }

    pub fn is_looking_back(&self) -> bool {
        self.looked_back_to.is_some()
    }

    /// Whether the board shows the end of a finished game.
    pub fn is_over(&self) -> bool {
        self.kept.is_finished() && !self.is_looking_back()
    }

    /// Whether the board shows a game in play, at its latest move.
    pub fn is_live(&self) -> bool {
        self.kept.is_played() && !self.kept.is_finished() && !self.is_looking_back()
    }

    pub fn result(&self) -> Option<ScoreLine> {
        let line = self.kept.result().filter(|_| self.is_over())?;
        Some(if self.kept.is_played() {
            line
        } else {
            ScoreLine { players: self.players.told_apart(), ..line }
        })
    }

    pub fn must_pass(&self) -> bool {
        self.position().must_pass() && !self.is_over()
    }

    pub fn is_computers_turn(&self) -> bool {
        !self.is_over() && self.players.mode().computer_plays(self.position().mover())
    }

    /// Whether the computer is waiting, so as not to play over moves that Redo could bring back.
    pub fn is_paused(&self) -> bool {
        self.is_computers_turn() && self.is_looking_back()
    }

    /// Whether nobody has moved in a game with a usual start.
    pub fn is_unplayed(&self) -> bool {
        self.ply() == self.undo_floor() && self.is_false_start() && self.kept.id().is_none()
    }

    /// Whether only the computer has moved, and only a few times.
    pub fn is_false_start(&self) -> bool {
        let by_computer = |turn: Turn| self.players.mode().computer_plays(turn.before.mover());
        !self.is_looking_back()
            && !self.is_over()
            && self.ply() <= self.undo_floor() + FALSE_START
            && is_usual_start(self.game().start())
            && self.game().turns().skip(self.undo_floor()).all(by_computer)
    }

    /// The computer's opponent, or else whoever is to move.
    pub fn rated_player(&self) -> Player {
        self.players.player(self.players.mode().lone_person().unwrap_or(self.position().mover()))
    }

    /// Whose turn it is, or why it is nobody's.
    pub fn standing(&self, auto_miss: bool) -> Vec<Event> {
        let position = self.position();
        let to_play = || Event::ToPlay(position.mover(), self.players.player(position.mover()));
        let offer = self.draw_offer().filter(|_| self.players.mode() == Mode::TwoPlayers);
        let recorded = self.kept.record().ruling().filter(|_| !self.is_looking_back());
        let remark = recorded.map(Event::Recorded).or(offer.map(Event::DrawOffered));
        match self.result().and_then(|line| line.ending) {
            _ if position.is_over() => vec![Event::Ended(position.counts())],
            Some(ending) => vec![Event::EndedBy(ending)],
            None if let Some(news) = self.link_news().filter(|_| !self.kept.is_finished()) => vec![news],
            None if self.is_paused() => vec![to_play(), Event::Paused],
            None => remark.into_iter().chain([self.reminder(auto_miss).unwrap_or_else(to_play)]).collect(),
        }
    }

    /// Tells a person who has no move to miss the turn.
    pub fn reminder(&self, auto_miss: bool) -> Option<Event> {
        (self.must_pass() && !self.is_computers_turn() && !auto_miss)
            .then(|| Event::MustMiss(self.position().mover()))
    }

    pub fn link_news(&self) -> Option<Event> {
        LinkNews::of(&self.kept, self.game()).map(Event::Link)
    }

    /// Why a person cannot make this move now.
    pub fn objection_to_person(&self, chosen: Move) -> Option<Refusal> {
        if self.is_over() {
            Some(Refusal::Illegal(chosen, IllegalMove::GameOver))
        } else if self.is_computers_turn() {
            Some(Refusal::ComputersTurn)
        } else if self.kept.origin().only_side() == Some(self.position().mover().opponent()) {
            Some(Refusal::FriendsTurn)
        } else if chosen != Move::Pass && self.position().must_pass() {
            Some(Refusal::NoMove(self.position().mover()))
        } else {
            self.position().play(chosen).err().map(|why| Refusal::Illegal(chosen, why))
        }
    }

    /// Changes who plays. A game that changes hands does not count towards a strength.
    pub fn set_mode(&mut self, mode: Mode) {
        if mode != self.players.mode() {
            self.change_terms();
        }
        self.players.set_mode(mode);
        self.draw_offer = None;
        // What a person has spent on this turn is not the computer's to budget.
        self.kept_mut().restart_turn();
    }

    /// Gives `side` to a person.
    pub fn rename(&mut self, side: Side, name: Name) {
        self.players.rename(side, name);
        self.set_mode(self.players.mode().with(side, false));
    }

    /// Notes that the players or the level have changed, which is fair only at the very start.
    pub fn change_terms(&mut self) {
        if !self.kept.is_finished() && self.ply() > self.kept.dealt() + FALSE_START {
            self.kept_mut().stop_rating();
        }
    }

    /// Goes on from the place on the board of an unfinished game. What was undone becomes a side line.
    pub fn resume_here(&mut self) {
        if let Some(part) = self.looked_back_to.take() {
            self.kept_mut().take_line(part);
        }
    }

    /// Makes a move at the end of the game.
    pub fn play(&mut self, chosen: Move) -> Result<Turn, IllegalMove> {
        let turn = self.kept_mut().play(chosen)?;
        self.seat_players();
        // Between people, an offer stands until the other side answers it.
        self.draw_offer
            .take_if(|side| *side != turn.before.mover() || self.players.mode() != Mode::TwoPlayers);
        // A game that has become the match's own can be undone as far as anyone likes.
        if self.kept.is_scored()
            && !self.is_opened
            && !self.players.mode().computer_plays(turn.before.mover())
        {
            self.arrived_with = 0;
        }
        Ok(turn)
    }

    /// Ends the game without a move.
    pub fn end(&mut self, result: GameResult) {
        self.resume_here();
        self.kept_mut().end(result);
        self.seat_players();
    }

    pub fn seat_players(&mut self) {
        let players = self.players.told_apart();
        self.kept_mut().seat(&players);
    }

    /// While looking back, steps on if `chosen` is what was played next and a person would then move.
    pub fn replay(&mut self, chosen: Move) -> Option<Turn> {
        let turn = self.kept.game().turns().nth(self.ply()).filter(|turn| turn.played == chosen)?;
        let waits = turn.after.is_over() || !self.players.mode().computer_plays(turn.after.mover());
        waits.then(|| self.go_to(self.ply() + 1, true)).map(|()| turn)
    }

    /// How many turns Undo must leave: a balanced opening is where its game starts.
    fn undo_floor(&self) -> usize {
        if self.kept.origin() == Origin::Played { self.kept.dealt() } else { 0 }
    }

    /// Where Undo would stop in this game. If `has_earlier`, that is no earlier than the game arrived at.
    pub fn ply_to_undo_to(&self, has_earlier: bool, auto_miss: bool) -> Option<usize> {
        let is_at_ending = self.is_over() && self.kept.ending().is_some() && !self.position().is_over();
        if is_at_ending && !(has_earlier && self.is_opened) && self.waits_at(self.position(), auto_miss) {
            return Some(self.ply());
        }
        let floor = if has_earlier { self.arrived_with } else { 0 }.max(self.undo_floor());
        let turns = self.game().turns().enumerate().skip(floor);
        turns.filter(|(_, turn)| self.waits_at(&turn.before, auto_miss)).last().map(|(ply, _)| ply)
    }

    /// Returns how many turns it went back.
    pub fn undo_to(&mut self, ply: usize) -> usize {
        let turns = self.ply() - ply;
        self.kept_mut().note_help();
        self.go_to(ply, true);
        turns
    }

    /// Returns how many turns it replayed.
    pub fn redo(&mut self, auto_miss: bool) -> usize {
        let (from, whole) = (self.ply(), self.kept.game());
        let stop =
            whole.turns().enumerate().skip(from).find(|(_, turn)| self.waits_at(&turn.after, auto_miss));
        self.go_to(stop.map_or(whole.moves().len(), |(ply, _)| ply + 1), stop.is_some());
        self.ply() - from
    }

    pub fn go_to_end(&mut self) {
        self.looked_back_to = None;
        if self.is_opened {
            self.arrived_with = self.ply();
        }
    }

    /// A resignation or the like is a step of its own, after the last move.
    fn go_to(&mut self, ply: usize, stops_before_ending: bool) {
        let whole = self.kept.game();
        let has_ending = self.kept.ending().is_some() && !whole.position().is_over();
        let is_short = ply < whole.moves().len() || (has_ending && stops_before_ending);
        (self.looked_back_to, self.draw_offer) = (is_short.then(|| up_to(whole, ply)), None);
    }

    /// Whether Undo and Redo may stop at `position`, without the next move being made again at once.
    fn waits_at(&self, position: &Position, auto_miss: bool) -> bool {
        let mode = self.players.mode();
        let unasked = mode.computer_plays(position.mover()) || (auto_miss && position.must_pass());
        mode == Mode::ComputerBoth || !unasked
    }
}

impl From<Match> for SavedMatch {
    fn from(state: Match) -> SavedMatch {
        let (BySide { black, white }, mode, swapped) = state.players.into_parts();
        SavedMatch {
            id: state.id,
            black,
            white,
            mode: Some(mode),
            swapped,
            looked_back_to: state.looked_back_to.map(|part| part.moves().len()),
            arrived_with: state.arrived_with,
            opened: state.is_opened,
            draw_offer: state.draw_offer.map(DrawOffer),
            game: Arc::unwrap_or_clone(state.kept),
        }
    }
}

impl From<SavedMatch> for Match {
    fn from(saved: SavedMatch) -> Match {
        let players =
            Players::from_parts(BySide { black: saved.black, white: saved.white }, saved.mode, saved.swapped);
        let mut state = Match::new(saved.id, players, saved.game);
        (state.arrived_with, state.is_opened) = (saved.arrived_with, saved.opened);
        saved.looked_back_to.into_iter().for_each(|ply| state.go_to(ply, true));
        state.draw_offer = saved.draw_offer.map(|offer| offer.0);
        state
    }
}
