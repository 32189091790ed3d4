//! One game, with all that is kept about it.

use std::cmp::max_by_key;
use std::mem;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::clock::Clocks;
use super::lines::{self, begins_with};
use super::openings::handicap;
use super::players::Players;
use super::saved::{SavedGame, SavedStart, replay, spell};
use super::{ClockNews, GameId, MatchId, Name, Origin, Player, ScoreLine};
use crate::engine::Level;
use crate::formats::{GameResult, Record};
use crate::rules::{BySide, Game, IllegalMove, Move, Side, Turn};

/// A game's main line, side lines, notes, players and clocks. Once it has ended, its main line and its
/// result never change.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "SavedGame", into = "SavedGame")]
pub struct KeptGame {
    /// `None` until it is first kept.
    id: Option<GameId>,
    /// Puts the games in order: the microseconds since 1970 when it was first kept.
    began: u64,
    /// Counts its saves, which shows whether another copy of the program has changed it.
    revision: u32,
    is_changed: bool,
    origin: Origin,
    /// The match on whose scoresheet it counts, if any. Old data can have one game on two copies' sheets.
    matches: Vec<MatchId>,
    record: Record,
    /// What tells apart players whose names do not.
    numbers: BySide<Option<u8>>,
    /// Whether anyone has moved here. Until then the record is as its file had it.
    is_played: bool,
    /// How many of the first turns were an opening that the players were handed.
    dealt: usize,
    /// What the computer has played at, or what Automatic has picked for it.
    level: Option<Level>,
    /// Whether a hint, values, a review or Undo was used before its end.
    is_helped: bool,
    /// Whether it has kept to the same players and one level, and has yet to count towards a strength.
    is_to_rate: bool,
    clocks: Option<Clocks>,
    /// With clocks, what the mover had left at each turn of the main line.
    seconds_left: Vec<u16>,
    /// The score of a game whose moves an earlier version did not keep.
    counts: Option<BySide<u8>>,
    /// It only marks where a game was, so that a copy that still has that game does not bring it back.
    is_deleted: bool,
}

impl KeptGame {
    pub(super) fn new(origin: Origin, record: Record, dealt: usize, scored_in: Option<MatchId>) -> KeptGame {
        KeptGame {
            id: None,
            began: 0,
            revision: 0,
            is_changed: false,
            origin,
            matches: scored_in.into_iter().collect(),
            numbers: BySide::default(),
            is_played: false,
            dealt,
            level: None,
            is_helped: false,
            is_to_rate: origin == Origin::Played && handicap(record.game.start()) == 0,
            clocks: None,
            seconds_left: Vec::new(),
            counts: None,
            is_deleted: false,
            record,
        }
    }

    /// A game that goes on from `line` of this one, which becomes its side line.
    pub(super) fn branch(&self, line: Game) -> KeptGame {
        let mut comments = self.record.comments.clone();
        comments.retain(|moves, _| line.moves().starts_with(moves) || self.game().moves().starts_with(moves));
        let dealt = self.dealt.min(lines::fork(&line, self.game()));
        let record =
            Record { game: line, side_lines: vec![self.game().clone()], comments, ..Record::default() };
        KeptGame { level: self.level, ..KeptGame::new(Origin::Branched, record, dealt, None) }
    }

    /// What is stored in its place once it is deleted.
    pub(super) fn tombstone(self) -> KeptGame {
        let (id, revision, matches) = (self.id, self.revision.saturating_add(1), self.matches);
        let empty = KeptGame::new(Origin::Played, Record::default(), 0, None);
        KeptGame { id, revision, matches, is_played: true, is_to_rate: false, is_deleted: true, ..empty }
    }

    pub(super) fn is_deleted(&self) -> bool {
        self.is_deleted
    }

    pub fn id(&self) -> Option<GameId> {
        self.id
    }

    pub fn origin(&self) -> Origin {
        self.origin
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    /// The main line.
    pub fn game(&self) -> &Game {
        &self.record.game
    }

    pub fn level(&self) -> Option<Level> {
        self.level
    }

    pub fn is_helped(&self) -> bool {
        self.is_helped
    }

    pub fn players(&self) -> BySide<Player> {
        let name = |side| Name::parse(self.record.names[side].as_deref().unwrap_or_default());
        BySide::from_fn(|side| Player { name: name(side), number: self.numbers[side] })
    }

    /// How it was ended here, if not on the board. A result from a file does not stop anyone playing on.
    pub fn ending(&self) -> Option<GameResult> {
        self.record.result.filter(|_| self.is_played)
    }

    pub fn is_finished(&self) -> bool {
        self.game().position().is_over() || self.ending().is_some() || self.counts.is_some()
    }

    /// Its line for a scoresheet, once it is finished.
    pub fn result(&self) -> Option<ScoreLine> {
        self.is_finished().then(|| ScoreLine {
            game: self.id.filter(|_| self.has_moves()),
            players: self.players(),
            counts: self.counts.unwrap_or(self.game().position().counts()),
            ending: self.record.ruling(),
            handicap: handicap(self.game().start()),
        })
    }

    /// Whether it counts in any match, as study and other people's games do not.
    pub fn is_scored(&self) -> bool {
        !self.matches.is_empty()
    }

    pub(super) fn matches(&self) -> &[MatchId] {
        &self.matches
    }

    pub(super) fn began(&self) -> u64 {
        self.began
    }

    pub(super) fn revision(&self) -> u32 {
        self.revision
    }

    pub(super) fn is_played(&self) -> bool {
        self.is_played
    }

    /// Whether it was kept with a result or an event from elsewhere, which a move here would take away.
    pub(super) fn is_kept_record(&self) -> bool {
        self.id.is_some() && !self.is_played && (self.record.result.is_some() || self.record.event.is_some())
    }

    pub(super) fn has_moves(&self) -> bool {
        self.counts.is_none()
    }

    pub(super) fn dealt(&self) -> usize {
        self.dealt
    }

    /// Whether the moves of `side` were made in earnest by someone who plays here.
    pub(super) fn is_yours(&self, side: Side) -> bool {
        let is_named = match self.origin {
            Origin::Link { mine, .. } => return side == mine,
            Origin::Loaded { yours } => yours[usize::from(side == Side::White)],
            Origin::Played | Origin::Branched => false,
        };
        is_named || (self.is_played && self.is_scored() && !self.players()[side].is_computer())
    }

    /// The clocks as they are after `ply` turns. Going back takes away increments, and gives nothing back.
    pub(super) fn clocks_at(&self, ply: usize) -> Option<Clocks> {
        let mut clocks = self.clocks?;
        if ply < self.game().moves().len() {
            for (turn, &seconds) in self.game().turns().zip(&self.seconds_left).skip(ply) {
                clocks.limit(turn.before.mover(), Duration::from_secs(seconds.into()));
            }
        }
        Some(clocks)
    }

    /// Makes a move at the end of the main line.
    pub(super) fn play(&mut self, chosen: Move) -> Result<Turn, IllegalMove> {
        let turn = self.record.game.play(chosen)?;
        if let Some(clocks) = &mut self.clocks {
            let side = turn.before.mover();
            self.seconds_left.resize(self.record.game.moves().len() - 1, u16::MAX);
            self.seconds_left.push(clocks.whole_seconds(side));
            if chosen == Move::Pass { clocks.start_turn() } else { clocks.press(side) }
        }
        self.record.side_lines.retain(|line| !begins_with(&self.record.game, line));
        self.mark_played();
        Ok(turn)
    }

    /// Makes `line` the main line of an unfinished game. What it leaves out becomes a side line.
    pub(super) fn take_line(&mut self, line: Game) {
        let shared = lines::fork(self.game(), &line);
        self.clocks = self.clocks_at(shared);
        self.seconds_left.truncate(shared);
        self.dealt = self.dealt.min(shared);
        let old = mem::replace(&mut self.record.game, line);
        self.add_side_line(&old);
        self.is_changed = true;
    }

    /// Ends it without a move.
    pub(super) fn end(&mut self, result: GameResult) {
        self.mark_played();
        self.record.result = Some(result);
    }

    /// What a file said of the game does not hold once it is played on.
    pub(super) fn mark_played(&mut self) {
        if !mem::replace(&mut self.is_played, true) {
            (self.record.result, self.record.event) = (None, None);
            self.record.date.take_if(|_| self.id.is_none());
        }
        self.is_changed = true;
    }

    /// Takes the moves, the names and any result of a friend's link, unless the game has ended.
    pub(super) fn follow_link(&mut self, link: Record) {
        if self.is_finished() || link.game.start() != self.game().start() {
            return;
        }
        if !begins_with(self.game(), &link.game) {
            self.take_line(link.game);
        }
        for side in Side::BOTH {
            if let Name::Person(name) = Name::parse(link.names[side].as_deref().unwrap_or_default()) {
                self.record.names[side] = Some(name.to_string());
            }
        }
        self.seat(&Players::of(&self.players()).told_apart());
        link.result.into_iter().for_each(|result| self.end(result));
    }

    pub(super) fn seat(&mut self, players: &BySide<Player>) {
        self.record.names = BySide::from_fn(|side| players[side].name.written());
        self.numbers = BySide::from_fn(|side| players[side].number);
        self.is_changed = true;
    }

    /// Gives the place of `before`, in a game that was played here, to `after`.
    pub(super) fn rename(&mut self, before: &Player, after: &Player) {
        let players = self.players();
        if self.is_played && [&players.black, &players.white].contains(&before) {
            self.seat(&BySide::from_fn(|side| {
                if players[side] == *before { after } else { &players[side] }.clone()
            }));
        }
    }

    pub(super) fn add_side_line(&mut self, line: &Game) {
        self.is_changed |= !begins_with(self.game(), line) && lines::add(&mut self.record.side_lines, line);
    }

    /// Sets the note on the last move of `line`. An empty one removes it.
    pub(super) fn set_note(&mut self, line: &Game, note: &str) {
        if note.is_empty() {
            self.is_changed |= self.record.comments.remove(line.moves()).is_some();
        } else {
            self.add_side_line(line);
            self.record.comments.insert(line.moves().to_vec(), note.into());
            self.is_changed = true;
        }
    }

    pub(super) fn note_help(&mut self) {
        let is_news = !self.is_finished() && !mem::replace(&mut self.is_helped, true);
        self.is_changed |= is_news && self.is_played;
    }

    /// Notes the computer's level. A game that is played at two does not count towards a strength.
    pub(super) fn play_at(&mut self, level: Level) {
        self.is_to_rate &= self.level.replace(level).is_none_or(|old| old == level);
    }

    pub(super) fn forget_level(&mut self) {
        self.level = None;
    }

    /// Whether it was to count towards a strength, which from now on it is not.
    pub(super) fn stop_rating(&mut self) -> bool {
        self.is_changed |= self.is_to_rate;
        mem::take(&mut self.is_to_rate)
    }

    pub(super) fn set_clocks(&mut self, clocks: Option<Clocks>) {
        (self.clocks, self.seconds_left, self.is_changed) = (clocks, Vec::new(), true);
    }

    pub(super) fn restart_turn(&mut self) {
        self.clocks.iter_mut().for_each(Clocks::start_turn);
    }

    /// Charges `time` to `side`, which may end the game. Gives a warning if a person's time has become short.
    pub(super) fn run_clock(&mut self, side: Side, time: Duration, is_computer: bool) -> Option<ClockNews> {
        let warning = self.clocks.as_mut()?.run(side, time, is_computer);
        if let Some(loser) = self.clocks?.loser() {
            self.end(GameResult::loss_on_time(loser));
        }
        warning
    }

    /// Whether it has changed since the last call, and has anything of the player's in it.
    pub(super) fn take_change(&mut self) -> bool {
        let has_study = !self.record.side_lines.is_empty() || !self.record.comments.is_empty();
        mem::take(&mut self.is_changed) && (self.is_played || self.id.is_some() || has_study)
    }

    /// Gives it its place among the kept games.
    pub(super) fn enrol(&mut self, id: GameId, began: u64, date: Option<String>) {
        (self.id, self.began, self.revision) = (Some(id), began, 0);
        if self.is_played {
            self.record.date = self.record.date.take().or(date);
        }
    }

    pub(super) fn count_save(&mut self) {
        self.revision = self.revision.saturating_add(1);
    }

    /// Whether this is `other` as it might have gone on.
    pub(super) fn continues(&self, other: &KeptGame) -> bool {
        let ends_alike = self.game() == other.game() && self.ending() == other.ending();
        begins_with(self.game(), other.game()) && (ends_alike || !other.is_finished())
    }

    /// Takes in every move and note of another version of this game.
    pub(super) fn absorb(&mut self, other: &KeptGame) {
        if other.game().start() == self.game().start() {
            other.record.side_lines.iter().chain([other.game()]).for_each(|line| self.add_side_line(line));
            for (moves, note) in &other.record.comments {
                self.record.comments.entry(moves.clone()).or_insert_with(|| note.clone());
            }
        }
        for id in &other.matches {
            if !self.matches.contains(id) {
                self.matches.push(*id);
            }
        }
        self.is_helped |= other.is_helped;
        (self.revision, self.is_changed) = (self.revision.max(other.revision), false);
    }

    /// One game that has all that is in two versions of it. A finished one gives the main line, or else
    /// the later.
    pub(super) fn merged(&self, other: &KeptGame) -> KeptGame {
        if self.is_deleted || other.is_deleted {
            return max_by_key(self, other, |game| (game.revision, !game.is_deleted)).clone();
        }
        let rank = |game: &KeptGame| (game.is_finished(), game.revision);
        let (first, second) = if rank(other) > rank(self) { (other, self) } else { (self, other) };
        let mut merged = first.clone();
        merged.absorb(second);
        if merged != *first {
            merged.count_save();
        }
        merged
    }
}

impl From<KeptGame> for SavedGame {
    fn from(game: KeptGame) -> SavedGame {
        let record = game.record;
        SavedGame {
            id: game.id,
            began: game.began,
            revision: game.revision,
            origin: game.origin,
            matches: game.matches,
            date: record.date,
            event: record.event,
            black: record.names.black,
            white: record.names.white,
            numbers: Side::BOTH.map(|side| game.numbers[side].unwrap_or(0)),
            level: game.level,
            moves: spell(record.game.moves()),
            result: record.result,
            counts: game.counts.map(|counts| [counts.black, counts.white]),
            dealt: game.dealt,
            unplayed: !game.is_played,
            helped: game.is_helped,
            to_rate: game.is_to_rate,
            deleted: game.is_deleted,
            side_lines: record.side_lines.iter().map(|line| spell(line.moves())).collect(),
            seconds_left: game.seconds_left,
            clocks: game.clocks,
            start: SavedStart::of(record.game.start()),
            notes: record.comments.into_iter().map(|(moves, note)| (spell(&moves), note)).collect(),
        }
    }
}

impl TryFrom<SavedGame> for KeptGame {
    type Error = String;

    fn try_from(saved: SavedGame) -> Result<KeptGame, String> {
        let start = SavedStart::position(saved.start.as_ref())?;
        let note = |(moves, note): (String, String)| Ok((replay(start, &moves)?.moves().to_vec(), note));
        let record = Record {
            game: replay(start, &saved.moves)?,
            names: BySide { black: saved.black, white: saved.white },
            event: saved.event,
            date: saved.date,
            result: saved.result,
            side_lines: saved.side_lines.iter().map(|line| replay(start, line)).collect::<Result<_, _>>()?,
            comments: saved.notes.into_iter().map(note).collect::<Result<_, String>>()?,
        };
        let [black, white] = saved.numbers.map(|number| Some(number).filter(|&number| number > 0));
        Ok(KeptGame {
            id: saved.id,
            began: saved.began,
            revision: saved.revision,
            is_changed: false,
            origin: saved.origin,
            matches: saved.matches,
            numbers: BySide { black, white },
            is_played: !saved.unplayed,
            dealt: saved.dealt.min(record.game.moves().len()),
            level: saved.level,
            is_helped: saved.helped,
            is_to_rate: saved.to_rate,
            is_deleted: saved.deleted,
            clocks: saved.clocks,
            seconds_left: saved.seconds_left,
            counts: saved.counts.map(|[black, white]| BySide { black, white }),
            record,
        })
    }
}
