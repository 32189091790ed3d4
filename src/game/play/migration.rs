//! Versions 1 and 2 of `match.toml`, in which old games were kept only for Undo.
//!
//! Each identity is worked out from what the file says. So carrying a file in again, after a kill or from
//! a second copy that started from it, doubles no game.

use std::collections::HashMap;

use serde::Deserialize;

use super::clock::Clocks;
use super::matchplay::SavedMatch;
use super::players::Players;
use super::saved::{SavedGame, SavedStart, SideName, replay, spell};
use super::{GameId, KeptGame, MatchId, Mode, Name, Origin, Player};
use crate::engine::Level;
use crate::formats::GameResult;
use crate::rules::{BySide, Side};

/// A match as it stood, with the game that was on its board.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct OldMatch {
    black: Name,
    white: Name,
    mode: Option<Mode>,
    swapped: bool,
    moves: String,
    undone: String,
    scored: Option<bool>,
    given: usize,
    preset: usize,
    level: Option<Level>,
    rated: bool,
    /// How many lines, left out here, begin the scoresheet of the match that is one step nearer the board.
    shared: usize,
    clocks: Option<Clocks>,
    start: Option<SavedStart>,
    heading: Option<Heading>,
    scoresheet: Vec<OldLine>,
}

/// What a loaded game's file said.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Heading {
    black: Option<String>,
    white: Option<String>,
    event: Option<String>,
    date: Option<String>,
    result: Option<GameResult>,
}

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct OldLine {
    #[serde(default)]
    black: Name,
    black_number: Option<u8>,
    #[serde(default)]
    white: Name,
    white_number: Option<u8>,
    counts: [u8; 2],
    out_of_time: Option<Loser>,
}

#[derive(Clone, Copy, Deserialize)]
struct Loser(#[serde(with = "SideName")] Side);

/// What an old file holds, in today's terms. Both lists are oldest first.
pub(super) struct Migrated {
    pub matches: Vec<SavedMatch>,
    pub games: Vec<KeptGame>,
}

/// One old match, read.
struct Entry {
    old: OldMatch,
    game: SavedGame,
    /// How many turns were on the board, if that was not all of them.
    looked_back_to: Option<usize>,
    /// The counts at the end, if it is a scored game that has one.
    score: Option<[u8; 2]>,
    /// Its whole scoresheet, as places in the list of all lines.
    sheet: Vec<usize>,
    /// How many of those came before its own game.
    games_before: usize,
}

pub(super) fn migrate(
    earlier: Vec<OldMatch>,
    current: OldMatch,
    later: Vec<OldMatch>,
) -> Result<Migrated, String> {
    let mut lines = Vec::new();
    let current = Entry::read(current, &[], &mut lines)?;
    let mut outwards = |stack: Vec<OldMatch>| {
        let mut entries: Vec<Entry> = Vec::new();
        for old in stack.into_iter().rev() {
            entries.push(Entry::read(old, &entries.last().unwrap_or(&current).sheet, &mut lines)?);
        }
        Ok::<_, String>(entries)
    };
    let (earlier, later) = (outwards(earlier)?, outwards(later)?);
    let entries: Vec<Entry> = earlier.into_iter().rev().chain([current]).chain(later).collect();
    let mut migration = Migration::default();
    // Only a match's first game has nothing before it on the scoresheet.
    for entries in entries.chunk_by(|one, next| next.games_before > 0 || next.follows_at_start(one)) {
        migration.add_match(entries, &lines)?;
    }
    Ok(Migrated { matches: migration.matches, games: migration.games })
}

impl Entry {
    fn read(mut old: OldMatch, nearer: &[usize], lines: &mut Vec<OldLine>) -> Result<Entry, String> {
        let start = SavedStart::position(old.start.as_ref())?;
        let ply = replay(start, &old.moves)?.moves().len();
        let whole = replay(start, &format!("{} {}", old.moves, old.undone))?;
        let (length, end) = (whole.moves().len(), whole.position());
        let is_possible = |clocks: &Clocks| clocks.loser().is_none() || (ply == length && !end.is_over());
        let clocks = old.clocks.filter(is_possible);
        let lost_on_time = clocks.and_then(|clocks| clocks.loser()).map(GameResult::loss_on_time);
        let is_scored = old.scored.unwrap_or(true);
        let score = (is_scored && (end.is_over() || lost_on_time.is_some()))
            .then(|| Side::BOTH.map(|side| end.count(side)));

        let mut sheet = nearer[..old.shared.min(nearer.len())].to_vec();
        sheet.extend(lines.len()..lines.len() + old.scoresheet.len());
        lines.append(&mut old.scoresheet);
        let has_line =
            ply == length && score.is_some() && sheet.last().map(|&last| lines[last].counts) == score;

        let origin = match (&old.heading, is_scored) {
            (Some(_), _) => Origin::Loaded { yours: [false; 2] },
            (None, true) => Origin::Played,
            (None, false) => Origin::Branched,
        };
        let mut game = SavedGame {
            revision: 1,
            origin,
            level: old.level,
            moves: spell(whole.moves()),
            result: lost_on_time,
            dealt: old.preset,
            unplayed: length == old.given && lost_on_time.is_none(),
            helped: ply < length && !end.is_over(),
            to_rate: old.rated,
            clocks,
            start: old.start.take(),
            ..SavedGame::default()
        };
        match old.heading.take().filter(|_| game.unplayed) {
            Some(Heading { black, white, event, date, result }) => {
                game = SavedGame { black, white, event, date, result, ..game };
            }
            None => seat(&mut game, old.players().told_apart()),
        }
        let games_before = sheet.len() - usize::from(has_line);
        Ok(Entry { old, game, looked_back_to: (ply < length).then_some(ply), score, sheet, games_before })
    }

    /// Whether it goes on with the match of `before`, which had no finished game either.
    fn follows_at_start(&self, before: &Entry) -> bool {
        before.sheet.is_empty() && before.score.is_none() && before.old.players().are(&self.old.players())
    }
}

impl OldMatch {
    fn players(&self) -> Players {
        Players::from_parts(
            BySide { black: self.black.clone(), white: self.white.clone() },
            self.mode,
            self.swapped,
        )
    }
}

impl OldLine {
    fn players(&self) -> BySide<Player> {
        BySide {
            black: Player { name: self.black.clone(), number: self.black_number },
            white: Player { name: self.white.clone(), number: self.white_number },
        }
    }

    /// A game of which only this is known.
    fn game(&self, id: MatchId) -> SavedGame {
        let result = self.out_of_time.map(|Loser(side)| GameResult::loss_on_time(side));
        let mut game = SavedGame {
            revision: 1,
            matches: vec![id],
            counts: Some(self.counts),
            result,
            ..SavedGame::default()
        };
        seat(&mut game, self.players());
        game
    }
}

#[derive(Default)]
struct Migration {
    matches: Vec<SavedMatch>,
    games: Vec<KeptGame>,
    /// How often each text has been named, so that a game that was played twice is kept twice.
    named: HashMap<String, u64>,
}

impl Migration {
    fn add_match(&mut self, entries: &[Entry], lines: &[OldLine]) -> Result<(), String> {
        let sheet: Vec<&OldLine> =
            entries.last().iter().flat_map(|last| &last.sheet).map(|&at| &lines[at]).collect();
        let scores: Vec<_> = sheet.iter().map(|line| line.counts).collect();
        let games: String = entries.iter().map(|entry| describe(&entry.game)).collect();
        let id = MatchId(self.number_for(format!("{scores:?}{games}")));
        let mut lines_done = 0;
        for (index, entry) in entries.iter().enumerate() {
            let (mut game, line) = (entry.game.clone(), sheet.get(entry.games_before));
            for line in sheet.iter().take(entry.games_before).skip(lines_done) {
                self.add_game(line.game(id))?;
            }
            lines_done = lines_done.max(entry.games_before);
            // A finished game that was undone and then left was struck off the scoresheet.
            let kept_its_line =
                entries.get(index + 1).is_none_or(|next| next.games_before > entry.games_before);
            let counts = entry.score.is_some()
                && kept_its_line
                && line.is_none_or(|line| Some(line.counts) == entry.score);
            if counts {
                line.into_iter().for_each(|line| seat(&mut game, line.players()));
                (game.unplayed, lines_done) = (false, entry.games_before + 1);
            }
            if counts || (entry.score.is_none() && entry.old.scored.unwrap_or(true)) {
                game.matches.push(id);
            }
            let is_blank = game.unplayed && game.origin == Origin::Played;
            let OldMatch { mode, swapped, given, .. } = entry.old;
            let game =
                if is_blank { SavedGame { revision: 0, ..game }.try_into()? } else { self.add_game(game)? };
            self.matches.push(SavedMatch {
                id,
                black: entry.old.black.clone(),
                white: entry.old.white.clone(),
                mode,
                swapped,
                looked_back_to: entry.looked_back_to,
                arrived_with: given,
                opened: false,
                draw_offer: None,
                game,
            });
        }
        Ok(())
    }

    fn add_game(&mut self, game: SavedGame) -> Result<KeptGame, String> {
        let id = Some(GameId::new(self.number_for(describe(&game))));
        let game = KeptGame::try_from(SavedGame { id, began: self.games.len() as u64 + 1, ..game })?;
        self.games.push(game.clone());
        Ok(game)
    }

    /// FNV-1a, which unlike the standard library's hash is the same in every build.
    fn number_for(&mut self, text: String) -> u64 {
        let times = self.named.entry(text.clone()).and_modify(|times| *times += 1).or_default();
        let step = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
        text.bytes().chain(times.to_le_bytes()).fold(0xcbf2_9ce4_8422_2325, step) >> 1
    }
}

fn seat(game: &mut SavedGame, players: BySide<Player>) {
    (game.black, game.white) = (players.black.name.written(), players.white.name.written());
    game.numbers = Side::BOTH.map(|side| players[side].number.unwrap_or(0));
}

fn describe(game: &SavedGame) -> String {
    serde_json::json!([game.black, game.white, game.start, game.moves, game.counts, game.result]).to_string()
}
