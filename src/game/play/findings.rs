//! What a review says about a move or a game.

use std::fmt::Display;

use super::scoresheet::ending_in_words;
use super::wording::list;
use super::{BookNews, OpeningName, SideLine};
use crate::engine::{Line, Score};
use crate::formats::GameResult;
use crate::game::analysis::{
    Comparison, Conclusion, Grade, Habit, Lead, Origin, Progress, ReviewedMove, TOURNAMENT_LOSS, TotalLoss,
    counters, line_in_words, moves_in_words, signed_counters,
};
use crate::messages::{Language, Token, side_name};
use crate::rules::{BySide, Move, Side, Turn};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Finding {
    Start,
    Move(ReviewedMove),
    /// What is wrong with a mistake.
    Reason(Comparison),
    Lead(Lead),
    Values(Vec<Line>),
    BestLine(Line),
    Opening(OpeningName),
    /// How the game ended, if not on the board.
    Ending(GameResult),
    Book(BookNews),

    Working(Progress),
    Deepening(Progress),
    Conclusion(Conclusion),
    Losses {
        totals: BySide<TotalLoss>,
        is_whole_game: bool,
    },
    Habit(Habit),
    /// With its rank, from 1.
    KeyMove(usize, ReviewedMove),
    NoKeyMoves,
    /// The number of the first move from which every value is exact.
    ProvedFrom(usize),
    AllProved,
    NothingProved,
    /// Holds the empty squares from which values are to be exact.
    LookingDeeper(u8),

    SideLineStarts,
    /// With its place in the list, from 1.
    SideLine(usize, SideLine),
    NoSideLine,
    BackInGame,

    ShowingPlayed(Move),
    ShowingBetter(Move),
    Shown(Turn),
    ShownCounts(BySide<u8>),
    NothingToShow,
}

impl Finding {
    pub fn sentence(&self, language: Language) -> String {
        let say = |token, parameters: &[&dyn Display]| language.fill(token, parameters);
        match self {
            Finding::Start => say(Token::FindingStart, &[]),
            Finding::Move(entry) => about_move(wording(entry), entry, language),
            Finding::Reason(mistake) => mistake.why_not(language),
            Finding::Lead(lead) => who_leads(*lead, language),
            Finding::Values(lines) => values(lines, language),
            Finding::BestLine(line) => line_in_words(line, language),
            Finding::Opening(name) => say(Token::SayOpening, &[&name.text(language)]),
            Finding::Ending(ending) => ending_in_words(*ending, language),
            Finding::Book(news) => news.sentence(language),
            Finding::Working(at) => say(Token::FindingWorking, &[&at.valued, &at.total]),
            Finding::Deepening(at) => say(Token::FindingDeepening, &[&at.deepened, &at.total]),
            Finding::Conclusion(conclusion) => conclude(conclusion, language),
            Finding::Habit(habit) => habit.sentence(language),
            Finding::Losses { totals, is_whole_game } => {
                let [black, white] =
                    Side::BOTH.map(|side| amount(totals[side].counters, totals[side].exact, language));
                let token = if *is_whole_game { Token::FindingLosses } else { Token::FindingFewLosses };
                say(token, &[&black, &white, &counters(TOURNAMENT_LOSS)])
            }
            Finding::KeyMove(rank, entry) => {
                let reason = entry.mistake().map(|mistake| mistake.why_not(language)).unwrap_or_default();
                say(Token::FindingKeyMove, &[rank, &about_move(wording(entry), entry, language), &reason])
            }
            Finding::NoKeyMoves => say(Token::FindingNoKeyMoves, &[]),
            Finding::ProvedFrom(number) => say(Token::FindingProvedFrom, &[number]),
            Finding::AllProved => say(Token::FindingAllProved, &[]),
            Finding::NothingProved => say(Token::FindingNothingProved, &[]),
            Finding::LookingDeeper(empties) => say(Token::FindingLookingDeeper, &[empties]),
            Finding::SideLineStarts => say(Token::FindingSideLineStarts, &[]),
            Finding::SideLine(place, line) => {
                say(Token::FindingSideLine, &[place, &line.number, &moves_in_words(&line.moves, language)])
            }
            Finding::NoSideLine => say(Token::FindingNoSideLine, &[]),
            Finding::BackInGame => say(Token::FindingBackInGame, &[]),
            Finding::ShowingPlayed(played) => say(Token::FindingShowingPlayed, &[played]),
            Finding::ShowingBetter(better) => say(Token::FindingShowingBetter, &[better]),
            Finding::Shown(turn) => {
                let token =
                    if turn.played == Move::Pass { Token::FindingShownMiss } else { Token::FindingShown };
                say(token, &[&side_name(turn.before.mover(), language), &turn.played])
            }
            Finding::ShownCounts(counts) => say(Token::FindingShownCounts, &[&counts.black, &counts.white]),
            Finding::NothingToShow => say(Token::FindingNothingToShow, &[]),
        }
    }
}

/// The first token for what is proved, and the second for an estimate.
fn hedged(entry: &ReviewedMove, proved: Token, estimated: Token) -> Token {
    if entry.comparison.as_ref().is_some_and(Comparison::is_exact) { proved } else { estimated }
}

fn wording(entry: &ReviewedMove) -> Token {
    match (entry.origin, entry.comparison.as_ref().map(Comparison::loss)) {
        _ if entry.played == Move::Pass => Token::FindingMissed,
        _ if entry.grade().is_some() => hedged(entry, Token::FindingCostly, Token::FindingSeemsCostly),
        (Origin::Given, _) => Token::FindingGiven,
        (_, Some(Score(0))) => hedged(entry, Token::FindingBest, Token::FindingSeemsBest),
        (Origin::Hinted, _) => Token::FindingHinted,
        (Origin::Chosen, _) => Token::FindingMove,
    }
}

fn conclude(conclusion: &Conclusion, language: Language) -> String {
    let (entry, proved, estimated) = match conclusion {
        Conclusion::LostAt(entry) => (entry, Token::FindingLostAt, Token::FindingSeemsLostAt),
        Conclusion::Costliest(entry) => (entry, Token::FindingCostliest, Token::FindingSeemsCostliest),
        Conclusion::NoMistake(Some(side)) => {
            return language.fill(Token::FindingNoFault, &[&side_name(*side, language)]);
        }
        Conclusion::NoMistake(None) => return language.text(Token::FindingNoFaults).into(),
    };
    about_move(hedged(entry, proved, estimated), entry, language)
}

fn about_move(token: Token, entry: &ReviewedMove, language: Language) -> String {
    let mistake = entry.mistake();
    let cost = mistake.map(|it| amount(counters(it.loss()), it.is_exact(), language)).unwrap_or_default();
    let better = mistake.map_or(entry.played, |mistake| mistake.best.first());
    let grade = language.text(match entry.grade() {
        Some(Grade::Blunder) => Token::FindingBlunder,
        Some(Grade::Mistake) => Token::FindingMistake,
        Some(Grade::Slip) | None => Token::FindingSlip,
    });
    let side = side_name(entry.side, language);
    language.fill(token, &[&entry.number, &side, &entry.played, &cost, &better, &grade])
}

fn amount(counters: i32, exact: bool, language: Language) -> String {
    language.fill(if exact { Token::FindingCost } else { Token::FindingCostAbout }, &[&counters])
}

fn who_leads(Lead { black, exact }: Lead, language: Language) -> String {
    let side = side_name(if black.0 > 0 { Side::Black } else { Side::White }, language);
    let margin = counters(black).abs();
    let token = match (margin, exact) {
        (0, true) => Token::FindingDrawn,
        (0, false) => Token::FindingLevel,
        (_, true) => Token::FindingWins,
        (_, false) => Token::FindingLeads,
    };
    language.fill(token, &[&side, &margin])
}

fn values(lines: &[Line], language: Language) -> String {
    let each = lines.iter().map(|line| format!("{} {}", line.first(), value_in_words(line, language)));
    language.fill(Token::FindingValues, &[&list(each)])
}

/// As `+4`, or `about +4` for an estimate.
pub fn value_in_words(line: &Line, language: Language) -> String {
    let value = signed_counters(line.score);
    if line.exact { value } else { language.fill(Token::FindingValueAbout, &[&value]) }
}
