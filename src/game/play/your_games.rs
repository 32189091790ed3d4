//! The list of every kept game, and the results in it.

use std::collections::BTreeMap;

use super::lines::counters_placed;
use super::scoresheet::cause_in_words;
use super::{KeptGame, LinkNews, Player, Total};
use crate::engine::Level;
use crate::formats::{Collection, Record};
use crate::messages::{Language, Token};
use crate::rules::{BySide, Side};

/// The kept games as they were when they were asked for, newest first.
#[derive(Clone, Debug, Default)]
pub struct YourGames {
    games: Vec<KeptGame>,
    damaged: usize,
}

/// How one person has done against one opponent, or against the computer at one level.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Results {
    pub total: Total,
    pub opponent: Player,
    pub level: Option<Level>,
}

impl YourGames {
    pub(super) fn new((mut games, damaged): (Vec<KeptGame>, usize)) -> YourGames {
        games.retain(KeptGame::has_moves);
        games.reverse();
        YourGames { games, damaged }
    }

    pub fn games(&self) -> &[KeptGame] {
        &self.games
    }

    /// A game with its number in the list, its date, its players and its result.
    pub fn sentence(&self, index: usize, language: Language) -> String {
        let Some(game) = self.games.get(index) else { return String::new() };
        let BySide { black, white } = names(game, language);
        let counts = game.game().position().counts();
        let score = game.is_finished().then(|| format!("{}-{}", counts.black, counts.white));
        let result = score.into_iter().chain(remark(game, language)).collect::<Vec<_>>().join(", ");
        let date = game.record().date.as_deref().unwrap_or(language.text(Token::GamesNoDate));
        language.fill(Token::GamesLine, &[&(index + 1), &date, &black, &white, &result])
    }

    /// What to tell the player, if some stored games cannot be read.
    pub fn damage(&self, language: Language) -> Option<String> {
        (self.damaged > 0).then(|| language.fill(Token::GamesDamaged, &[&self.damaged]))
    }

    /// The games in the same order, to be listed and searched as a file's are.
    pub fn collection(&self, language: Language) -> Collection {
        let listed = |game: &KeptGame| {
            let Record { game: moves, date, result, event, .. } = game.record();
            let BySide { black, white } = names(game, language);
            let remarks = remark(game, language).into_iter().chain(event.clone());
            let event = remarks.reduce(|remark, event| format!("{remark}, {event}"));
            let names = BySide { black: Some(black), white: Some(white) };
            Record {
                game: moves.clone(),
                names,
                date: date.clone(),
                event,
                result: *result,
                ..Record::default()
            }
        };
        self.games.iter().map(listed).collect()
    }

    /// Of the games that were scored. Two people who have played each other have one row between them.
    pub fn results(&self) -> Vec<Results> {
        let mut rows = BTreeMap::new();
        for game in self.games.iter().filter(|game| game.is_scored()) {
            let Some(line) = game.result() else { continue };
            let order = |side| (line.players[side].is_computer(), line.players[side].name(Language::English));
            let side = if order(Side::White) < order(Side::Black) { Side::White } else { Side::Black };
            let (player, opponent) = (&line.players[side], &line.players[side.opponent()]);
            let level = game.level().filter(|_| opponent.is_computer());
            let new = || Results { total: Total::new(player.clone()), opponent: opponent.clone(), level };
            if !player.is_computer() {
                rows.entry((order(side), order(side.opponent()), level))
                    .or_insert_with(new)
                    .total
                    .add(&line, side);
            }
        }
        rows.into_values().collect()
    }
}

fn names(game: &KeptGame, language: Language) -> BySide<String> {
    let players = game.players();
    BySide::from_fn(|side| {
        name_at(&players[side], game.level().filter(|_| players[side].is_computer()), language)
    })
}

/// What the counts do not say of how a game stands.
fn remark(game: &KeptGame, language: Language) -> Option<String> {
    match game.record().ruling() {
        Some(ending) => Some(cause_in_words(ending, language)),
        None if game.is_finished() => None,
        None if let Some(news) = LinkNews::of(game, game.game()) => Some(language.text(news.label()).into()),
        None => Some(language.fill(Token::GamesUnfinished, &[&counters_placed(game.game().moves())])),
    }
}

fn name_at(player: &Player, level: Option<Level>, language: Language) -> String {
    let name = player.name(language);
    level.map_or(name.clone(), |level| language.fill(Token::GamesAtLevel, &[&name, &level.number()]))
}

impl Results {
    /// The opponent, with the computer's level.
    pub fn against(&self, language: Language) -> String {
        name_at(&self.opponent, self.level, language)
    }

    pub fn sentence(&self, language: Language) -> String {
        let Total { player, wins, draws, losses, .. } = &self.total;
        language.fill(
            Token::GamesResults,
            &[&player.name(language), &self.against(language), wins, draws, losses],
        )
    }
}
