//! The results of a match's games, and each player's totals.

use super::wording::side_name;
use super::{GameId, Player};
use crate::formats::{Cause, GameResult};
use crate::messages::{Language, Token};
use crate::rules::{BySide, Outcome, Side};

/// The finished games of a match, oldest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Scoresheet {
    lines: Vec<ScoreLine>,
}

/// A finished game, with those who were playing when it ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ScoreLine {
    /// `None` if its moves are not kept.
    pub game: Option<GameId>,
    pub players: BySide<Player>,
    pub counts: BySide<u8>,
    /// The result, if the counts do not decide it.
    pub ending: Option<GameResult>,
    /// The corners that Black was given.
    pub handicap: u8,
}

/// One player's results, with either colour.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Total {
    pub player: Player,
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
    pub counters: u32,
}

impl ScoreLine {
    /// `None` for a draw.
    pub fn winner(&self) -> Option<Side> {
        match self.ending.map_or(Outcome::from_counts(self.counts), GameResult::outcome) {
            Outcome::Win(side) => Some(side),
            Outcome::Draw => None,
        }
    }

    pub fn cause(&self) -> Option<Cause> {
        self.ending?.cause()
    }

    /// For a narrow column: `48-16`, or the word for what ended it, and then any handicap, as in `H2`.
    pub fn score(&self, language: Language) -> String {
        let score = match self.cause() {
            Some(Cause::Time) => language.text(Token::ScoreOnTime).into(),
            Some(Cause::Resignation) => language.text(Token::ScoreResigned).into(),
            Some(Cause::Agreement) => language.text(Token::ScoreAgreed).into(),
            Some(Cause::Forfeit) | None => format!("{}-{}", self.counts.black, self.counts.white),
        };
        if self.handicap == 0 {
            score
        } else {
            language.fill(Token::ScoreHandicap, &[&score, &self.handicap])
        }
    }

    /// What is said as the game ends.
    pub(super) fn announcement(&self, language: Language) -> String {
        let Some(side) = self.winner() else {
            let token = if self.cause().is_some() { Token::SayDrawAgreed } else { Token::SayDraw };
            return language.fill(token, &[&self.counts.black]);
        };
        let token = match self.cause() {
            Some(Cause::Time) => Token::SayWinOnTime,
            Some(Cause::Resignation) => Token::SayWinByResignation,
            _ => Token::SayWin,
        };
        let (name, colour) = (self.players[side].name(language), side_name(side, language));
        language.fill(token, &[&name, &colour, &self.counts[side], &self.counts[side.opponent()]])
    }

    /// The result in a few words, to stand beside the board.
    pub fn headline(&self, language: Language) -> String {
        let Some(side) = self.winner() else {
            let token = if self.cause().is_some() { Token::ResultDrawAgreed } else { Token::ResultDraw };
            return language.fill(token, &[&self.counts.black]);
        };
        let token = match self.cause() {
            Some(Cause::Time) => Token::ResultWinOnTime,
            Some(Cause::Resignation) => Token::ResultWinByResignation,
            _ => Token::ResultWin,
        };
        language.fill(
            token,
            &[&self.players[side].name(language), &self.counts[side], &self.counts[side.opponent()]],
        )
    }

    /// As it is read from the scoresheet.
    pub(super) fn sentence(&self, number: usize, language: Language) -> String {
        let (names, counts) = (BySide::from_fn(|side| self.players[side].name(language)), self.counts);
        let token = match (self.winner(), self.cause()) {
            (Some(_), Some(Cause::Time)) => Token::SayLineWonOnTime,
            (Some(_), Some(Cause::Resignation)) => Token::SayLineWonByResignation,
            (Some(_), _) => Token::SayLineWon,
            (None, Some(_)) => Token::SayLineDrawAgreed,
            (None, None) => Token::SayLineDrawn,
        };
        let winner = self.winner().map_or("", |side| &names[side]);
        let line = language
            .fill(token, &[&number, &names.black, &counts.black, &names.white, &counts.white, &winner]);
        if self.handicap == 0 {
            line
        } else {
            format!("{line} {}", language.fill(Token::SayHandicap, &[&self.handicap]))
        }
    }
}

impl Total {
    pub(super) fn new(player: Player) -> Total {
        Total { player, wins: 0, draws: 0, losses: 0, counters: 0 }
    }

    /// Counts a game in which the player had `side`.
    pub(super) fn add(&mut self, line: &ScoreLine, side: Side) {
        self.counters += u32::from(line.counts[side]);
        match line.winner() {
            Some(winner) if winner == side => self.wins += 1,
            Some(_) => self.losses += 1,
            None => self.draws += 1,
        }
    }
}

impl Scoresheet {
    pub fn lines(&self) -> &[ScoreLine] {
        &self.lines
    }

    pub(super) fn push(&mut self, line: ScoreLine) {
        self.lines.push(line);
    }

    /// A total for each player who has finished a game: more than two if the mode has changed.
    pub fn totals(&self) -> Vec<Total> {
        let mut totals: Vec<Total> = Vec::new();
        for (line, side) in self.lines.iter().flat_map(|line| Side::BOTH.map(|side| (line, side))) {
            let player = &line.players[side];
            let index = totals.iter().position(|total| total.player == *player).unwrap_or_else(|| {
                totals.push(Total::new(player.clone()));
                totals.len() - 1
            });
            totals[index].add(line, side);
        }
        totals
    }
}

impl FromIterator<ScoreLine> for Scoresheet {
    fn from_iter<I: IntoIterator<Item = ScoreLine>>(lines: I) -> Scoresheet {
        Scoresheet { lines: lines.into_iter().collect() }
    }
}

/// Why a game has ended, if not on the board, as in "White resigned".
pub(super) fn cause_in_words(ending: GameResult, language: Language) -> String {
    let Outcome::Win(winner) = ending.outcome() else { return language.text(Token::EndedDrawn).into() };
    let token = match ending.cause() {
        Some(Cause::Time) => Token::EndedOnTime,
        Some(Cause::Resignation) => Token::EndedResigned,
        _ => Token::EndedLost,
    };
    language.fill(token, &[&side_name(winner.opponent(), language)])
}

pub(super) fn ending_in_words(ending: GameResult, language: Language) -> String {
    language.fill(Token::SayEndedBy, &[&cause_in_words(ending, language)])
}
