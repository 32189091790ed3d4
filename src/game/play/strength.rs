//! How strong each person is, measured in levels.
//!
//! Results move a strength by a fixed step, so wins and losses can differ by no more than the distance that
//! it has travelled: that is what makes Automatic even for any style of play. The quality of the moves
//! only gets it there sooner.

use serde::{Deserialize, Serialize};

use super::{Name, Player};
use crate::engine::Level;
use crate::messages::{Language, Token};
use crate::settings::storage::{Mergeable, Stored, StoredFile};

/// Whoever has gone longest without a game makes room for a newcomer.
const KEPT_PEOPLE: usize = 40;
const KEPT_RATED_GAMES: usize = 100;
/// The odds of beating the level below are e to this power: about 73 to 27.
const LOG_ODDS_A_LEVEL: f32 = 1.0;
/// A strength can go beyond the ladder, so that one lucky game does not take someone off its end.
const OVERHANG: f32 = 2.0;
/// For this many games, the moves say more than the results do.
const PLACING_GAMES: u32 = 4;
/// Levels, and the counters that each gives away in a usual game.
const USUAL_LOSSES: [(f32, f32); 6] =
    [(1.0, 300.0), (4.0, 195.0), (6.5, 113.0), (8.5, 66.0), (12.0, 27.0), (16.0, 4.0)];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum PersonsResult {
    Won,
    Drawn,
    Lost,
}

impl PersonsResult {
    fn points(self) -> f32 {
        match self {
            PersonsResult::Won => 1.0,
            PersonsResult::Drawn => 0.5,
            PersonsResult::Lost => 0.0,
        }
    }
}

/// A place on the ladder, in hundredths of a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Strength(i16);

impl Strength {
    fn new(levels: f32) -> Strength {
        Strength((100.0 * levels.clamp(1.0 - OVERHANG, 20.0 + OVERHANG)).round() as i16)
    }

    fn levels(self) -> f32 {
        f32::from(self.0) / 100.0
    }

    /// From 1 to 20.
    pub fn on_ladder(self) -> f32 {
        self.levels().clamp(1.0, 20.0)
    }

    pub fn level(self) -> Level {
        Level::numbered(self.on_ladder().round() as u8).unwrap_or_default()
    }

    /// Of the level that gives away this many counters in a game.
    fn of_loss(loss: u16) -> Strength {
        let loss = f32::from(loss);
        let between = |pair: &[(f32, f32)]| {
            let ((weak, more), (strong, less)) = (pair[0], pair[1]);
            (strong - weak) * ((more - loss) / (more - less)).clamp(0.0, 1.0)
        };
        Strength::new(1.0 + USUAL_LOSSES.windows(2).map(between).sum::<f32>())
    }
}

/// One game against the computer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RatedGame {
    pub number: u32,
    pub level: Level,
    pub result: PersonsResult,
    /// After the game.
    pub strength: Strength,
    /// In counters, over the person's moves. `None` if they were not judged.
    pub loss: Option<u16>,
    /// When the game began, which tells it from every other. Zero in the first version of the file.
    #[serde(default)]
    began: u64,
}

impl RatedGame {
    /// The same in every copy and backup, and greater for a later game.
    fn key(&self) -> u64 {
        let made_up = u64::from(self.number) << 24 | u64::from(self.strength.0.cast_unsigned()) << 8;
        if self.began > 0 { self.began } else { made_up | u64::from(self.level.number()) }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Profile {
    name: Name,
    /// A running mean of the strength that the person's moves suggest.
    form: Option<Strength>,
    /// Oldest first.
    games: Vec<RatedGame>,
}

/// Everyone's games, with whoever played most recently last.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Strengths {
    people: Vec<Profile>,
}

impl Stored for Strengths {
    const FILE: StoredFile = StoredFile { name: "strengths.toml", version: 2, per_copy: false };
}

impl Mergeable for Strengths {
    const SHARED_SINCE: u32 = 2;

    /// Counts each game that is new in `mine` on top of theirs.
    fn merge(base: &Strengths, mine: &Strengths, theirs: &Strengths) -> Strengths {
        let mut merged = theirs.clone();
        for profile @ Profile { name, games, .. } in &mine.people {
            if merged.index_of(name).is_none() && base.index_of(name).is_none() {
                merged.add_profile(profile.clone());
                continue;
            }
            for game in games.iter().filter(|game| !base.games(name).contains(game)) {
                let known = merged.games(name);
                let is_forgotten = known.len() == KEPT_RATED_GAMES && game.key() < known[0].key();
                if !is_forgotten && !known.iter().any(|other| other.key() == game.key()) {
                    merged.add_result(name, game.key(), game.level, game.result);
                }
                game.loss.into_iter().for_each(|loss| merged.add_loss(game.key(), loss));
            }
        }
        merged
    }
}

impl Strengths {
    fn index_of(&self, name: &Name) -> Option<usize> {
        let folded = |name: &Name| name.written().map(|name| name.to_lowercase());
        self.people.iter().position(|profile| folded(&profile.name) == folded(name))
    }

    /// Oldest first.
    pub fn games(&self, name: &Name) -> &[RatedGame] {
        self.index_of(name).map_or(&[], |index| latest(&self.people[index].games))
    }

    /// The level that would give `name` an even game.
    pub fn level_for(&self, name: &Name) -> Level {
        self.games(name).last().map_or(Level::Medium, |game| game.strength.level())
    }

    pub fn add_result(&mut self, name: &Name, began: u64, level: Level, result: PersonsResult) {
        let known = self.index_of(name).map(|index| self.people.remove(index));
        let mut profile =
            known.unwrap_or_else(|| Profile { name: name.clone(), form: None, games: Vec::new() });
        let (played, before) = match profile.games.last() {
            Some(last) => (last.number, last.strength),
            None => (0, Strength::new(level.number().into())),
        };
        let gap = f32::from(before.level().number()) - f32::from(level.number());
        let expected = 1.0 / (1.0 + (-LOG_ODDS_A_LEVEL * gap).exp());
        let step = 1.0 + 2.0 * 0.85_f32.powf(played as f32);
        let strength = Strength::new(before.levels() + step * (result.points() - expected));
        profile.games.push(RatedGame {
            number: played.saturating_add(1),
            level,
            result,
            strength,
            loss: None,
            began,
        });
        profile.games = latest(&profile.games).to_vec();
        self.add_profile(profile);
    }

    fn add_profile(&mut self, profile: Profile) {
        self.people.push(profile);
        self.people.drain(..self.people.len().saturating_sub(KEPT_PEOPLE));
    }

    /// Takes in how many counters were given away in a game, if that is its player's latest.
    pub fn add_loss(&mut self, began: u64, loss: u16) {
        let awaits = |game: &RatedGame| game.key() == began && game.loss.is_none();
        let profile = self.people.iter_mut().find(|profile| profile.games.last().is_some_and(awaits));
        let Some(Profile { form, games, .. }) = profile else { return };
        let Some(game) = games.last_mut() else { return };
        let (shown, strength) = (Strength::of_loss(loss).levels(), game.strength.levels());
        let old_form = form.map_or(shown, Strength::levels);
        let new_form = old_form + (shown - old_form) / game.number.clamp(1, 5) as f32;
        // Later, only a change of form counts: a style that the judge dislikes must not drag for ever.
        let change = match game.number {
            ..=PLACING_GAMES => (shown - strength) / (game.number.max(1) as f32 + 0.25),
            _ => (new_form - old_form) / 2.0,
        };
        *form = Some(Strength::new(new_form));
        (game.strength, game.loss) = (Strength::new(strength + change), Some(loss));
    }
}

fn latest(games: &[RatedGame]) -> &[RatedGame] {
    &games[games.len().saturating_sub(KEPT_RATED_GAMES)..]
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StrengthNews {
    /// The level that Automatic has picked for this game, and the person's last one.
    Automatic {
        level: Level,
        before: Option<Level>,
    },
    OfferAutomatic,
    /// A person, and their latest game.
    Summary(Player, Option<RatedGame>),
    Game(RatedGame),
}

impl StrengthNews {
    pub(super) fn sentence(&self, language: Language) -> String {
        match self {
            StrengthNews::Automatic { level, before } => {
                let token = match before {
                    Some(before) if level > before => Token::SayAutomaticUp,
                    Some(before) if level < before => Token::SayAutomaticDown,
                    _ => Token::SayAutomaticLevel,
                };
                language.fill(token, &[&level.number()])
            }
            StrengthNews::OfferAutomatic => language.text(Token::SayOfferAutomatic).into(),
            StrengthNews::Summary(player, None) => {
                language.fill(Token::SayNoStrength, &[&player.name(language)])
            }
            StrengthNews::Summary(player, Some(RatedGame { strength, number, .. })) => language
                .fill(Token::SayStrength, &[&player.name(language), &strength.level().number(), number]),
            StrengthNews::Game(RatedGame { number, level, result, strength, loss, .. }) => {
                let result = language.text(match result {
                    PersonsResult::Won => Token::RatedWon,
                    PersonsResult::Drawn => Token::RatedDrawn,
                    PersonsResult::Lost => Token::RatedLost,
                });
                let token = if loss.is_some() { Token::SayRatedGameLoss } else { Token::SayRatedGame };
                let (level, strength) = (level.number(), strength.level().number());
                language.fill(token, &[number, &result, &level, &strength, &loss.unwrap_or(0)])
            }
        }
    }
}
