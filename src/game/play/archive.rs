//! Every game that is kept, shared by all copies of the program.
//!
//! A game is one line of JSON in one of a fixed set of files, chosen by its identity. So a move reads and
//! writes one small file, a damaged line costs one game, and the rest are read only when they are asked for.

use std::borrow::Cow;
use std::cell::OnceCell;
use std::collections::BTreeMap;
use std::mem;
use std::sync::LazyLock;

use super::{GameId, KeptGame, MatchId, Player, Scoresheet};
use crate::formats::date::civil;
use crate::settings::storage::{Reader, StoredFile, Update};

/// A prime, since a browser's clock gives identities that end in zeros.
const FILES: u64 = 127;

static FILE_NAMES: LazyLock<Vec<String>> =
    LazyLock::new(|| (0..FILES).map(|number| format!("played/{number:03}.jsonl")).collect());

#[derive(Clone, Debug, Default)]
pub(super) struct Archive {
    reader: Reader,
    /// The games that this copy has saved, which may not have reached the files.
    own: BTreeMap<GameId, KeptGame>,
    /// Those that have yet to be handed over, each with the revision that its file should have.
    unsaved: BTreeMap<GameId, u32>,
    last_stamp: u64,
    /// That of the match on the board, once it has been asked for.
    scoresheet: OnceCell<KnownSheet>,
}

#[derive(Clone, Debug)]
struct KnownSheet {
    id: MatchId,
    sheet: Scoresheet,
    /// When its last game began.
    latest: u64,
}

impl Archive {
    pub fn new(reader: Reader) -> Archive {
        Archive { reader, ..Archive::default() }
    }

    pub fn reader(&self) -> &Reader {
        &self.reader
    }

    /// Makes later games come after one that began at `stamp`, even if the clock has been put back.
    pub fn follow(&mut self, stamp: u64) {
        self.last_stamp = self.last_stamp.max(stamp);
    }

    /// The time, but never the same twice.
    fn stamp(&mut self) -> u64 {
        self.last_stamp = self.reader.now().microseconds.max(self.last_stamp.saturating_add(1));
        self.last_stamp
    }

    pub fn new_match(&mut self) -> MatchId {
        MatchId(self.stamp())
    }

    pub fn game(&self, id: GameId) -> Option<KeptGame> {
        self.latest(id).filter(|game| !game.is_deleted())
    }

    /// The game, or its tombstone.
    pub fn latest(&self, id: GameId) -> Option<KeptGame> {
        let (text, start) = (self.reader.text(file_of(id).name).unwrap_or_default(), line_start(id));
        let stored = text.lines().filter(|line| line.starts_with(&start)).find_map(read_line);
        match self.own.get(&id) {
            Some(own) => Some(latest(own, stored)),
            None => stored,
        }
    }

    /// Every game, oldest first, and how many lines could not be read.
    pub fn all(&self) -> (Vec<KeptGame>, usize) {
        self.select(|_| true, |_| true)
    }

    /// The games that count in a match, oldest first.
    pub fn games_of(&self, id: MatchId) -> Vec<KeptGame> {
        let digits = id.0.to_string();
        self.select(|line| line.contains(&digits), |game| game.matches().contains(&id)).0
    }

    fn select(
        &self,
        might_be: impl Fn(&str) -> bool,
        is: impl Fn(&KeptGame) -> bool,
    ) -> (Vec<KeptGame>, usize) {
        let (games, damaged) = self.read(might_be, &is);
        let mut games: Vec<_> = games.into_values().filter(|game| is(game) && !game.is_deleted()).collect();
        games.sort_by_cached_key(KeptGame::began);
        (games, damaged)
    }

    /// Games and tombstones. `might_be` is a quick test of a line, which saves reading it.
    fn read(
        &self,
        might_be: impl Fn(&str) -> bool,
        is: impl Fn(&KeptGame) -> bool,
    ) -> (BTreeMap<Option<GameId>, KeptGame>, usize) {
        let (mut games, mut damaged) = (BTreeMap::new(), 0);
        for text in FILE_NAMES.iter().filter_map(|name| self.reader.text(name)) {
            for line in text.lines().filter(|line| !line.trim().is_empty() && might_be(line)) {
                match read_line(line) {
                    Some(game) => drop(games.insert(game.id(), game)),
                    None => damaged += 1,
                }
            }
        }
        for own in self.own.values().filter(|own| is(own)) {
            let stored = games.remove(&own.id());
            games.insert(own.id(), latest(own, stored));
        }
        (games, damaged)
    }

    /// It is remembered until [`Archive::forget_scoresheet`], which must come before another match's.
    pub fn scoresheet(&self, id: MatchId) -> &Scoresheet {
        let read = || {
            let games = self.games_of(id);
            let latest = games.iter().rfind(|game| game.is_finished()).map_or(0, KeptGame::began);
            KnownSheet { id, sheet: games.iter().filter_map(KeptGame::result).collect(), latest }
        };
        &self.scoresheet.get_or_init(read).sheet
    }

    /// For a match that has only now begun, and so has no games to look for.
    pub fn start_scoresheet(&mut self, id: MatchId) {
        self.scoresheet = OnceCell::from(KnownSheet { id, sheet: Scoresheet::default(), latest: 0 });
    }

    /// Puts a game that has just ended on the scoresheet, without reading the others again.
    fn score(&mut self, game: &KeptGame) {
        let (Some(line), Some(known)) = (game.result(), self.scoresheet.get_mut()) else { return };
        if game.matches().contains(&known.id) && game.began() > known.latest {
            known.latest = game.began();
            known.sheet.push(line);
        } else if game.matches().contains(&known.id) {
            self.forget_scoresheet();
        }
    }

    pub fn forget_scoresheet(&mut self) {
        self.scoresheet.take();
    }

    /// Saves a game. If another copy has meanwhile played it differently, this becomes a game of its own.
    pub fn keep(&mut self, game: &mut KeptGame) -> GameId {
        let newer =
            game.id().and_then(|id| self.latest(id)).filter(|other| other.revision() > game.revision());
        let id = match (game.id(), newer) {
            (Some(id), None) => id,
            (Some(id), Some(other)) if game.continues(&other) => {
                game.absorb(&other);
                id
            }
            _ => self.enrol(game, None),
        };
        self.unsaved.entry(id).or_insert(game.revision());
        game.count_save();
        self.own.insert(id, game.clone());
        self.score(game);
        id
    }

    /// Dates a new game, and gives it `id` or else a new identity.
    pub fn enrol(&mut self, game: &mut KeptGame, id: Option<GameId>) -> GameId {
        let (stamp, seconds) = (self.stamp(), self.reader.now().local_seconds);
        let (id, (year, month, day)) = (id.unwrap_or(GameId::new(stamp)), civil(seconds));
        game.enrol(id, stamp, (seconds > 0).then(|| format!("{year}-{month:02}-{day:02}")));
        id
    }

    /// Adds a game from elsewhere, merging it with any version that is here.
    pub fn take_in(&mut self, game: KeptGame) {
        let Some(id) = game.id() else { return };
        let merged = self.own.get(&id).map(|own| own.merged(&game));
        self.unsaved.insert(id, 0);
        self.own.insert(id, merged.unwrap_or(game));
        self.forget_scoresheet();
    }

    /// Takes in a backup's games, even those that have been deleted here, and says how many were missing.
    pub fn restore(&mut self, games: &[KeptGame]) -> usize {
        let (known, mut added) = (self.read(|_| true, |_| true).0, 0);
        for mut game in games.iter().cloned() {
            let here = known.get(&game.id());
            if let Some(tombstone) = here.filter(|here| here.is_deleted()) {
                game.absorb(tombstone);
            }
            added += usize::from(here.is_none_or(KeptGame::is_deleted) && game.has_moves());
            if here != Some(&game) {
                self.take_in(game);
            }
        }
        added
    }

    /// In every game of a match.
    pub fn rename(&mut self, id: MatchId, before: &Player, after: &Player) {
        for mut game in self.games_of(id) {
            game.rename(before, after);
            if game.take_change() {
                self.keep(&mut game);
            }
        }
    }

    pub fn delete(&mut self, id: GameId) {
        self.game(id).into_iter().for_each(|game| self.take_in(game.tombstone()));
    }

    /// One update for each file that has changed since the last call.
    pub fn take_updates(&mut self) -> Vec<Update> {
        let mut files: BTreeMap<&str, Vec<Change>> = BTreeMap::new();
        for (id, expected) in mem::take(&mut self.unsaved) {
            let change = self.own.get(&id).map(|game| Change { id, expected, game: game.clone() });
            files.entry(file_of(id).name).or_default().extend(change);
        }
        let update = |changes: Vec<Change>| {
            Update::edit(file_of(changes[0].id), move |present| {
                let mut lines: Vec<Cow<str>> = present.unwrap_or_default().lines().map(Cow::from).collect();
                changes.iter().for_each(|change| change.apply(&mut lines));
                lines.push("".into());
                lines.join("\n")
            })
        };
        files.into_values().map(update).collect()
    }
}

struct Change {
    id: GameId,
    expected: u32,
    game: KeptGame,
}

impl Change {
    /// Leaves every other line as it is, even one that cannot be read.
    fn apply(&self, lines: &mut Vec<Cow<str>>) {
        let start = line_start(self.id);
        let readable = |(index, line): (usize, &Cow<str>)| Some((index, read_line(line)?));
        let found = lines.iter().enumerate().filter(|(_, line)| line.starts_with(&start)).find_map(readable);
        match found {
            Some((index, stored)) if stored.revision() > self.expected => {
                lines[index] = write_line(&stored.merged(&self.game)).into();
            }
            Some((index, _)) => lines[index] = write_line(&self.game).into(),
            None => lines.push(write_line(&self.game).into()),
        }
    }
}

fn latest(own: &KeptGame, stored: Option<KeptGame>) -> KeptGame {
    stored
        .filter(|stored| stored.revision() > own.revision() || own.is_deleted())
        .map_or_else(|| own.clone(), |stored| stored.merged(own))
}

fn file_of(id: GameId) -> StoredFile {
    StoredFile { name: &FILE_NAMES[(id.number() % FILES) as usize], version: 1, per_copy: false }
}

fn line_start(id: GameId) -> String {
    format!("{{\"id\":{},", id.number())
}

pub(super) fn read_line(line: &str) -> Option<KeptGame> {
    serde_json::from_str(line).ok().filter(|game: &KeptGame| game.id().is_some())
}

/// In ASCII alone, so that a damaged byte cannot change how the other lines are decoded.
pub(super) fn write_line(game: &KeptGame) -> String {
    let mut line = String::new();
    for unit in serde_json::to_string(game).unwrap_or_default().encode_utf16() {
        match u8::try_from(unit) {
            Ok(byte) if byte.is_ascii() => line.push(byte.into()),
            _ => line += &format!("\\u{unit:04x}"),
        }
    }
    line
}
