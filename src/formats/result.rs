//! A recorded result: who won, by how much and why, and how each format spells it.

use std::cmp::Reverse;
use std::fmt;

use serde::{Deserialize, Serialize};

use crate::messages::{Language, Token, side_name};
use crate::rules::{BySide, Outcome, Position, Side};

/// It is stored as SGF spells it, with any margin after the cause.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct GameResult {
    outcome: Outcome,
    /// A draw has neither a margin nor a cause.
    margin: Option<Margin>,
    cause: Option<Cause>,
}

/// Why a game was not decided by counting.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Resignation,
    Time,
    /// The loser left, or broke a rule.
    Forfeit,
    Agreement,
}

/// The winner's lead, in thousandths of a counter, since a komi may be a fraction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Margin(u32);

impl Margin {
    /// All the counters, which is what servers give for a resignation.
    const WIDEST: Margin = Margin(64_000);

    fn of(counters: f64) -> Option<Margin> {
        Some(Margin((counters.abs() * 1000.0).round() as u32)).filter(|margin| margin.0 > 0)
    }

    fn counters(self) -> f64 {
        f64::from(self.0) / 1000.0
    }

    /// The two ways to count a finished board: as the counters lie, and with empty squares to the winner.
    fn on_board(end: &Position) -> [Option<Margin>; 2] {
        let plain = end.count(Side::Black).abs_diff(end.count(Side::White));
        [plain.into(), end.final_lead(Side::Black).into()].map(Margin::of)
    }
}

impl fmt::Display for Margin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.counters().fmt(f)
    }
}

impl Cause {
    /// Time comes first, since PGN calls it "time forfeit".
    const SPELLINGS: [(Cause, &str, &[&str]); 4] = [
        (Cause::Time, "t", &["time", "temps"]),
        (Cause::Forfeit, "f", &["forfeit", "forfait", "disconnect", "abandoned", "infraction"]),
        (Cause::Resignation, "r", &["resign", "abandon"]),
        (Cause::Agreement, "s", &["agree", "accord"]),
    ];

    /// The cause that `text` names, by a word or by a letter.
    pub(super) fn named_in(text: &str) -> Option<Cause> {
        let text = text.to_lowercase();
        let has_letter = |letter| text.split(['+', ':', ' ']).any(|word| word == letter);
        let mut spellings = Cause::SPELLINGS.into_iter();
        let found = spellings
            .find(|&(_, letter, stems)| has_letter(letter) || stems.iter().any(|stem| text.contains(stem)));
        found.map(|(cause, ..)| cause)
    }

    /// The cause, if `text` names nobody: `resignation`, `time forfeit`.
    pub(super) fn alone_in(text: &str) -> Option<Cause> {
        let is_plain =
            |word: &Word| matches!(word, Word::Cause | Word::By | Word::Filler | Word::Wins | Word::Loses);
        Cause::named_in(text).filter(|_| Word::all_in(text).is_some_and(|words| words.iter().all(is_plain)))
    }

    /// As PGN's `Termination` has it.
    pub(super) fn word(self) -> &'static str {
        ["resignation", "time forfeit", "forfeit", "agreement"][self as usize]
    }
}

/// The part that a word has in a sentence about a result.
#[derive(Clone, Copy, PartialEq)]
enum Word {
    Side(Side),
    Number(f64),
    Draw,
    Wins,
    Loses,
    Cause,
    By,
    Filler,
}

impl Word {
    /// `None` if any word is unknown, since it might change the sense of the rest.
    fn all_in(text: &str) -> Option<Vec<Word>> {
        let text = text.to_lowercase();
        let words = text.split(|symbol: char| !symbol.is_alphanumeric() && !"./".contains(symbol));
        let mut words = words.map(|word| word.trim_matches('.')).filter(|word| !word.is_empty());
        let mut found = Vec::new();
        while let Some(word) = words.next() {
            found.push(match word {
                "b" | "black" | "noir" | "noirs" => Word::Side(Side::Black),
                "w" | "white" | "blanc" | "blancs" => Word::Side(Side::White),
                "draw" | "drawn" | "tie" | "tied" | "nul" | "nulle" | "1/2" | "½" => Word::Draw,
                "win" | "wins" | "won" | "winner" | "beat" | "gagne" | "gagnent" | "victoire" => Word::Wins,
                "lose" | "loses" | "lost" | "loss" | "perd" | "perdent" => Word::Loses,
                "by" | "on" | "par" | "au" => Word::By,
                "the" | "game" | "has" | "for" | "to" | "at" | "in" | "of" | "out" | "ran" | "up"
                | "discs" | "disks" | "counters" | "points" | "les" | "de" | "des" | "partie" | "match"
                | "pions" => Word::Filler,
                // The number that follows is no margin.
                "move" | "coup" | "round" => words.next().map(|_| Word::Filler)?,
                _ if Cause::named_in(word).is_some() => Word::Cause,
                _ => Word::Number(word.parse().ok()?),
            });
        }
        Some(found)
    }
}

impl GameResult {
    pub fn resignation(loser: Side) -> GameResult {
        GameResult::win(loser.opponent()).because(Some(Cause::Resignation))
    }

    pub fn loss_on_time(loser: Side) -> GameResult {
        GameResult::win(loser.opponent()).because(Some(Cause::Time))
    }

    pub fn agreed_draw() -> GameResult {
        GameResult { outcome: Outcome::Draw, margin: None, cause: None }
    }

    pub(super) fn win(winner: Side) -> GameResult {
        GameResult { outcome: Outcome::Win(winner), margin: None, cause: None }
    }

    /// From Black's lead in counters.
    pub(super) fn from_lead(lead: f64) -> GameResult {
        match Margin::of(lead) {
            Some(_) => GameResult::win(if lead > 0.0 { Side::Black } else { Side::White }).by(Some(lead)),
            None => GameResult::agreed_draw(),
        }
    }

    /// What a finished board gives, counted as it lies.
    pub(super) fn of_board(end: &Position) -> Option<GameResult> {
        Some(GameResult { outcome: end.outcome()?, margin: Margin::on_board(end)[0], cause: None })
    }

    pub(super) fn by(self, counters: Option<f64>) -> GameResult {
        let stated = counters.and_then(Margin::of).filter(|_| self.outcome != Outcome::Draw);
        GameResult { margin: self.margin.or(stated), ..self }.because(None)
    }

    /// With a cause, the widest margin says nothing more.
    pub(super) fn because(self, cause: Option<Cause>) -> GameResult {
        let cause = cause.or(self.cause).filter(|_| self.outcome != Outcome::Draw);
        GameResult {
            cause,
            margin: self.margin.filter(|&by| by != Margin::WIDEST || cause.is_none()),
            ..self
        }
    }

    /// Just who won.
    pub(super) fn bare(self) -> GameResult {
        GameResult { margin: None, cause: None, ..self }
    }

    /// All that is in this and `other`, unless they disagree. The board at `end` can be counted in two ways.
    pub(super) fn with(self, other: GameResult, end: &Position) -> Option<GameResult> {
        // GGF writes a forfeit as a resignation, with a comment.
        let refined =
            other.cause.filter(|&cause| (self.cause, cause) == (Some(Cause::Resignation), Cause::Forfeit));
        let own = self.because(refined.or(self.cause).or(other.cause));
        let other = other.because(other.cause.or(own.cause));
        let is_counted = |margin| end.is_over() && Margin::on_board(end).contains(&Some(margin));
        let margins_agree = own
            .margin
            .zip(other.margin)
            .is_none_or(|(one, two)| one == two || is_counted(one) && is_counted(two));
        (own.outcome == other.outcome && own.cause == other.cause && margins_agree)
            .then_some(GameResult { margin: own.margin.or(other.margin), ..own })
    }

    /// Whether something other than the counters decided the game.
    pub(super) fn is_not_counted(self) -> bool {
        self.cause.is_some()
    }

    pub fn outcome(self) -> Outcome {
        self.outcome
    }

    pub fn margin(self) -> Option<Margin> {
        self.margin
    }

    /// A draw that has to be recorded was agreed.
    pub fn cause(self) -> Option<Cause> {
        self.cause.or((self.outcome == Outcome::Draw).then_some(Cause::Agreement))
    }

    /// The side whose time ran out, if that is how the game ended.
    pub fn loser_on_time(self) -> Option<Side> {
        match (self.outcome, self.cause) {
            (Outcome::Win(winner), Some(Cause::Time)) => Some(winner.opponent()),
            _ => None,
        }
    }

    /// Whether this is more than the board at `end` shows, counted in either way.
    pub fn overrules(self, end: &Position) -> bool {
        end.outcome() != Some(self.outcome)
            || self.cause.is_some()
            || self.margin.is_some() && !Margin::on_board(end).contains(&self.margin)
    }

    /// Whether every format would write just this from the board at `end`.
    pub(super) fn goes_without_saying(self, end: &Position) -> bool {
        !self.overrules(end) && (self.margin.is_none() || Margin::on_board(end) == [self.margin; 2])
    }

    /// Whether the game was played out to another result, and no cause says why.
    pub(super) fn contradicts(self, end: &Position) -> bool {
        end.is_over() && self.cause.is_none() && self.overrules(end)
    }

    /// Reads `1-0`, `33-31`, `W+4`, `B+R`, `draw`, `Black resigned` or `White wins on time`.
    pub fn from_words(text: &str) -> Option<GameResult> {
        let words = Word::all_in(text)?;
        let number = |word: &Word| if let Word::Number(number) = *word { Some(number) } else { None };
        let numbers: Vec<f64> = words.iter().filter_map(number).filter(|number| *number < 1000.0).collect();
        let named =
            words.iter().find_map(|word| if let Word::Side(side) = *word { Some(side) } else { None });
        let verb =
            words.iter().find(|word| matches!(word, Word::Wins | Word::Loses | Word::Cause | Word::By));
        let win = |side| GameResult::win(side).because(Cause::named_in(text));
        let result = match (named, verb, &numbers[..]) {
            _ if words.contains(&Word::Draw) => {
                return (verb != Some(&Word::Wins)).then(GameResult::agreed_draw);
            }
            (Some(side), ..) if text.contains('+') => win(side),
            (Some(side), Some(Word::Loses | Word::Cause), _) => win(side.opponent()),
            (Some(side), Some(Word::Wins | Word::By), _) | (Some(side), None, []) => win(side),
            (None, _, [0.0, 0.0]) => return None,
            (None, _, [1.0, 0.0]) => return Some(win(Side::Black)),
            (None, _, [0.0, 1.0]) => return Some(win(Side::White)),
            (Some(Side::White), _, [white, black]) | (_, _, [black, white]) => {
                GameResult::from_lead(black - white)
            }
            _ => return None,
        };
        let margin = match numbers[..] {
            [lead] => Some(lead),
            [one, other] => Some(one - other),
            _ => None,
        };
        Some(result.by(margin).because(Cause::named_in(text)))
    }

    /// As [`GameResult::from_words`], but a player's name may stand for the colour: `Ann resigned`.
    pub fn from_words_about(text: &str, names: &BySide<Option<String>>) -> Option<GameResult> {
        GameResult::from_words(text).or_else(|| {
            // A point with no space after it may be in a margin.
            let spaced =
                |text: &str| format!(" {} ", text.to_lowercase()).replace([',', ':'], " ").replace(". ", " ");
            let mut names = Side::BOTH.map(|side| (side, spaced(names[side].as_deref().unwrap_or("?"))));
            // One name may be part of the other.
            names.sort_by_key(|(_, name)| Reverse(name.len()));
            let with_colours = names
                .iter()
                .fold(spaced(text), |text, (side, name)| text.replace(name, &format!(" {side:?} ")));
            GameResult::from_words(&with_colours).filter(|_| names[0].1 != names[1].1)
        })
    }

    /// GGF must have a margin. It has no letter for a forfeit, and NBoard refuses its `:s` for an agreement.
    pub(super) fn ggf(self) -> String {
        let Outcome::Win(winner) = self.outcome else { return "+0.000".into() };
        let sign = if winner == Side::Black { '+' } else { '-' };
        let how = match self.cause {
            Some(Cause::Resignation | Cause::Forfeit) => ":r",
            Some(Cause::Time) => ":t",
            Some(Cause::Agreement) | None => "",
        };
        format!("{sign}{:.3}{how}", self.margin.unwrap_or(Margin::WIDEST).counters())
    }

    /// SGF has room for a cause or a margin, but not both.
    pub(super) fn sgf(self) -> String {
        let Outcome::Win(winner) = self.outcome else { return "0".into() };
        let how = match self.cause {
            Some(Cause::Resignation) => "R".into(),
            Some(Cause::Time) => "T".into(),
            Some(Cause::Forfeit) => "F".into(),
            Some(Cause::Agreement) | None => self.margin.map(|by| by.to_string()).unwrap_or_default(),
        };
        format!("{}+{how}", if winner == Side::Black { 'B' } else { 'W' })
    }

    /// For instance "White wins on time".
    pub fn sentence(self, language: Language) -> String {
        let Outcome::Win(winner) = self.outcome else { return language.text(Token::RecordedDraw).into() };
        let side = side_name(winner, language);
        let win = match self.margin {
            Some(margin) => language.fill(Token::RecordedWinsBy, &[&side, &margin]),
            None => language.fill(Token::RecordedWins, &[&side]),
        };
        let causes = [
            Token::RecordedResignation,
            Token::RecordedTime,
            Token::RecordedForfeit,
            Token::RecordedAgreement,
        ];
        self.cause.map_or(win.clone(), |cause| language.fill(causes[cause as usize], &[&win]))
    }
}

impl From<GameResult> for String {
    fn from(result: GameResult) -> String {
        match (result.cause, result.margin) {
            (Some(Cause::Agreement), _) => result.sgf() + " agreed",
            (Some(_), Some(margin)) => format!("{} {margin}", result.sgf()),
            _ => result.sgf(),
        }
    }
}

impl TryFrom<String> for GameResult {
    type Error = String;

    fn try_from(text: String) -> Result<GameResult, String> {
        let lead = || text.trim().parse().ok().map(GameResult::from_lead);
        GameResult::from_words(&text)
            .or_else(lead)
            .ok_or_else(|| format!("{text:?} is not a result such as B+4"))
    }
}
