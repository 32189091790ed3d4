//! A game being copied in from a paper transcript: its squares in order, and then its names and date.

use crate::formats::{Record, date, label, numbered_moves, play_written};
use crate::messages::{Language, Token};
use crate::rules::{BySide, Game, Move, Side, Square};
use crate::settings::choices::Named;

/// What is written at the head of a transcript.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Detail {
    Black,
    White,
    Date,
    Event,
}

impl Detail {
    pub const ALL: [Detail; 4] = [Detail::Black, Detail::White, Detail::Date, Detail::Event];

    pub fn label(self) -> Token {
        [Token::ValueBlack, Token::ValueWhite, Token::ColumnDate, Token::ColumnEvent][self as usize]
    }
}

#[derive(Clone, Debug, Default)]
pub struct Transcription {
    /// A turn that must be missed is missed at once, so the side to move always has the next number.
    game: Game,
    details: [String; 4],
}

impl Transcription {
    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn detail(&self, detail: Detail) -> &str {
        &self.details[detail as usize]
    }

    pub fn set(&mut self, detail: Detail, typed: String) {
        self.details[detail as usize] = typed;
    }

    /// Gives the next number to `square`. Either way it returns what to tell the player.
    pub fn place(&mut self, square: Square, language: Language) -> Result<String, String> {
        let (number, side) = (self.next_number(), self.game.position().mover());
        if let Err(why) = play_written(&mut self.game, None, Move::Place(square)) {
            return Err(language.fill(Token::TranscriptRefused, &[&number, &square, &why.sentence(language)]));
        }
        let name = |side: Side| language.text(side.token());
        let placed = language.fill(Token::TranscriptPlaced, &[&number, &name(side), &square]);
        Ok(match self.game.play(Move::Pass) {
            Ok(_) => placed + " " + &language.fill(Token::TranscriptMissed, &[&name(side.opponent())]),
            Err(_) if self.game.position().is_over() => placed + " " + &self.prompt(language),
            Err(_) => placed,
        })
    }

    /// Takes back the last number, with any turn that was missed after it.
    pub fn take_back(&mut self, language: Language) -> String {
        while self.game.undo() == Some(Move::Pass) {}
        self.prompt(language)
    }

    /// What is wanted next.
    pub fn prompt(&self, language: Language) -> String {
        let position = self.game.position();
        let counts = position.counts();
        match position.is_over() {
            true => language.fill(Token::TranscriptOver, &[&counts.black, &counts.white]),
            false => language.fill(
                Token::TranscriptNext,
                &[&self.next_number(), &language.text(position.mover().token())],
            ),
        }
    }

    fn next_number(&self) -> usize {
        numbered_moves(&self.game).count() + 1
    }

    /// The game, if it has a move. The date and the event stay, for the next round.
    pub fn finish(&mut self) -> Option<Record> {
        self.game.moves().first()?;
        let mut name = |detail: Detail| label(&std::mem::take(&mut self.details[detail as usize]));
        Some(Record {
            names: BySide { black: name(Detail::Black), white: name(Detail::White) },
            date: date::read(self.detail(Detail::Date)),
            event: label(self.detail(Detail::Event)),
            game: std::mem::take(&mut self.game),
            ..Record::default()
        })
    }
}
