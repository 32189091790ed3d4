//! A game being copied in from a paper transcript: its squares in order, and then its names, date and result.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::formats::{GameResult, Record, date, label, numbered_moves, play_written};
use crate::messages::{Language, Token};
use crate::rules::{BySide, Game, Move, Side, Square};
use crate::settings::choices::Named;
use crate::settings::storage::{Stored, StoredFile};

/// What is written at the head of a transcript.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Detail {
    Black,
    White,
    Date,
    Event,
    Result,
}

impl Detail {
    pub const ALL: [Detail; 5] = [Detail::Black, Detail::White, Detail::Date, Detail::Event, Detail::Result];

    pub fn label(self) -> Token {
        [Token::ValueBlack, Token::ValueWhite, Token::ColumnDate, Token::ColumnEvent, Token::TranscriptResult]
            [self as usize]
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Transcription {
    squares: Vec<Square>,
    details: BTreeMap<Detail, String>,
}

impl Stored for Transcription {
    const FILE: StoredFile = StoredFile { name: "transcript.toml", version: 1, per_copy: true };
}

impl Transcription {
    /// A turn that must be missed is missed at once, so the side to move always has the next number.
    pub fn game(&self) -> Game {
        let mut game = Game::default();
        for &square in &self.squares {
            if game.play(Move::Place(square)).is_err() {
                break;
            }
            let _ = game.play(Move::Pass);
        }
        game
    }

    pub fn detail(&self, detail: Detail) -> &str {
        self.details.get(&detail).map_or("", String::as_str)
    }

    pub fn set(&mut self, detail: Detail, typed: String) {
        self.details.insert(detail, typed);
    }

    /// Gives the next number to `square`. Either way it returns what to tell the player.
    pub fn place(&mut self, square: Square, language: Language) -> Result<String, String> {
        let mut game = self.game();
        let (number, side) = (next_number(&game), game.position().mover());
        if let Err(why) = play_written(&mut game, None, Move::Place(square)) {
            return Err(language.fill(Token::TranscriptRefused, &[&number, &square, &why.sentence(language)]));
        }
        self.squares.truncate(number - 1);
        self.squares.push(square);
        let name = |side: Side| language.text(side.token());
        let placed = language.fill(Token::TranscriptPlaced, &[&number, &name(side), &square]);
        Ok(match game.position() {
            now if now.must_pass() => {
                placed + " " + &language.fill(Token::TranscriptMissed, &[&name(now.mover())])
            }
            now if now.is_over() => placed + " " + &self.prompt(language),
            _ => placed,
        })
    }

    pub fn take_back(&mut self, language: Language) -> String {
        self.squares.pop();
        self.prompt(language)
    }

    /// What is wanted next.
    pub fn prompt(&self, language: Language) -> String {
        let game = self.game();
        let (counts, mover) = (game.position().counts(), language.text(game.position().mover().token()));
        match game.position().is_over() {
            true => language.fill(Token::TranscriptOver, &[&counts.black, &counts.white]),
            false => language.fill(Token::TranscriptNext, &[&next_number(&game), &mover]),
        }
    }

    /// The game, or what to tell the player if it has no move or its result makes no sense. The date and the
    /// event stay, for the next round.
    pub fn finish(&mut self, language: Language) -> Result<Record, String> {
        let (game, written) = (self.game(), self.detail(Detail::Result).trim());
        let text = |detail| label(self.detail(detail));
        let names = BySide { black: text(Detail::Black), white: text(Detail::White) };
        let result = GameResult::from_words_about(written, &names);
        if game.moves().is_empty() {
            return Err(self.prompt(language));
        } else if result.is_none() && !written.is_empty() {
            return Err(language.text(Token::TranscriptBadResult).into());
        }
        let record = Record {
            names,
            date: date::read(self.detail(Detail::Date)),
            event: text(Detail::Event),
            result: result.filter(|result| result.overrules(game.position())),
            game,
            ..Record::default()
        };
        self.squares.clear();
        self.details.retain(|detail, _| matches!(detail, Detail::Date | Detail::Event));
        Ok(record)
    }
}

fn next_number(game: &Game) -> usize {
    numbered_moves(game).count() + 1
}
