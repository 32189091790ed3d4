//! The review, in words.

use std::io;

use super::Terminal;
use crate::messages::Token;
use crate::play::{Command, Event, Finding, Purpose, Review, ReviewCommand, ReviewedMove};

/// How many positions go by between two reports of progress.
const REPORT_EVERY: usize = 20;

impl Terminal {
    /// Values every position, then says the costly moves and where the game was lost.
    pub(super) fn review(&mut self) -> io::Result<()> {
        self.finish_review()?;
        self.tell_moves(ReviewedMove::is_costly)?;
        self.command(Command::Review(ReviewCommand::Summarise))?;
        self.say(Token::TermReviewing, &[])
    }

    /// Outside a review, the moves come without verdicts.
    pub(super) fn list_moves(&mut self) -> io::Result<()> {
        if self.session.review().is_some() {
            return self.tell_moves(|_| true);
        }
        match self.session.game().moves() {
            [] => self.tell(&[Event::LastMove(None)]),
            _ => self.copy(""),
        }
    }

    pub(super) fn go_to_move(&mut self, typed: &str) -> io::Result<()> {
        let Ok(number) = typed.parse::<usize>() else { return self.say(Token::TermNeedsNumber, &[]) };
        self.finish_review()?;
        let ply_of =
            |review: &Review| review.moves().find(|entry| entry.number >= number).map(|entry| entry.ply);
        let ply = if number == 0 { 0 } else { self.session.review().and_then(ply_of).unwrap_or(usize::MAX) };
        self.command(Command::Review(ReviewCommand::GoTo(ply)))
    }

    /// After a step through a review, says each legal move's value if that has been chosen.
    pub(super) fn tell_values(&mut self, events: &[Event]) -> io::Result<()> {
        let stepped = matches!(events.first(), Some(Event::Finding(Finding::Start | Finding::Move(_))));
        if stepped && self.session.choices().move_values {
            self.apply(Command::Hint)?;
        }
        Ok(())
    }

    fn finish_review(&mut self) -> io::Result<()> {
        if self.session.review().is_none() {
            self.apply(Command::Review(ReviewCommand::Open))?;
        }
        while let Some(answer) = self.think(|purpose| purpose == Purpose::Review) {
            // The last answer brings the summary, which is better said after the costly moves.
            self.session.apply(answer);
            let progress = self.session.review().map(Review::progress);
            if let Some(progress) =
                progress.filter(|at| at.done % REPORT_EVERY == 0 && at.done + 1 < at.total)
            {
                self.tell(&[Event::Finding(Finding::Working(progress))])?;
            }
        }
        Ok(())
    }

    fn tell_moves(&mut self, is_wanted: impl Fn(&ReviewedMove) -> bool) -> io::Result<()> {
        let entries = self.session.review().into_iter().flat_map(Review::moves).filter(is_wanted);
        self.tell(&entries.map(|entry| Event::Finding(Finding::Move(entry))).collect::<Vec<_>>())
    }
}
