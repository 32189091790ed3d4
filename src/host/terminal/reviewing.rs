//! The review, in words.

use std::io;

use super::Terminal;
use crate::game::analysis::{Progress, ReviewedMove};
use crate::game::play::{Command, Event, Finding, Purpose, Review, ReviewCommand};
use crate::messages::Token;
use crate::rules::Position;

/// How many positions go by between two reports of progress.
const REPORT_EVERY: usize = 20;

impl Terminal {
    /// Values every position, then says the costly moves and the summary.
    pub(super) fn review(&mut self) -> io::Result<()> {
        self.finish_review()?;
        self.tell_moves(|entry| entry.grade().is_some())?;
        self.command(Command::Review(ReviewCommand::Summarise))?;
        self.say(Token::TermReviewMore, &[])?;
        self.say(Token::TermReviewing, &[])
    }

    /// Opens the review first, if need be.
    pub(super) fn in_review(&mut self, command: ReviewCommand) -> io::Result<()> {
        self.finish_review()?;
        self.command(Command::Review(command))
    }

    pub(super) fn look_deeper(&mut self) -> io::Result<()> {
        self.in_review(ReviewCommand::LookDeeper)?;
        self.in_review(ReviewCommand::Summarise)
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
            |review: &Review| Some(review.on_show().moves().find(|entry| entry.number >= number)?.ply);
        let ply = if number == 0 { 0 } else { self.session.review().and_then(ply_of).unwrap_or(usize::MAX) };
        self.command(Command::Review(ReviewCommand::Select(ply)))
    }

    /// Lists the side lines, or goes to the one whose number is typed.
    pub(super) fn side_lines(&mut self, typed: &str) -> io::Result<()> {
        let lines: Vec<_> = (1..)
            .zip(self.session.side_lines())
            .map(|(place, line)| Finding::SideLine(place, line))
            .collect();
        match typed.parse::<usize>() {
            Ok(place) if (1..=lines.len()).contains(&place) => {
                self.in_review(ReviewCommand::SideLine(place - 1))
            }
            _ if typed.is_empty() && !lines.is_empty() => self.tell_findings(lines),
            _ => self.tell_findings([Finding::NoSideLine]),
        }
    }

    /// A terminal cannot fill in values later, so a step in a review is told once they are known.
    pub(super) fn apply_thoughtfully(&mut self, command: Command) -> io::Result<Vec<Event>> {
        let mut events = self.apply_quietly(command);
        while is_step(&events)
            && let Some(answer) = self.think(|purpose| purpose == Purpose::Review)
        {
            let fuller = self.apply_quietly(answer);
            if is_step(&fuller) {
                events.retain(|event| !matches!(event, Event::Finding(_)));
                events.splice(0..0, fuller);
            }
        }
        self.tell(&events)?;
        Ok(events)
    }

    /// When another position has come up, says each legal move's value if that has been chosen.
    pub(super) fn tell_values(&mut self, before: Position, events: &[Event]) -> io::Result<()> {
        let is_new = if self.session.review().is_some() {
            is_step(events)
        } else {
            *self.session.position() != before
        };
        while is_new && let Some(answer) = self.think(|purpose| purpose == Purpose::Review) {
            self.apply_quietly(answer);
        }
        match self.session.move_values() {
            lines if is_new && !lines.is_empty() && !self.session.position().must_pass() => {
                self.tell_findings([Finding::Values(lines.to_vec())])
            }
            _ => Ok(()),
        }
    }

    fn finish_review(&mut self) -> io::Result<()> {
        if self.session.review().is_none() {
            self.apply(Command::Review(ReviewCommand::Open))?;
        }
        let progress =
            |terminal: &Terminal| terminal.session.review().map(|review| review.analysis().progress());
        while let Some(answer) = self.think(|purpose| purpose == Purpose::Review) {
            let before = progress(self);
            // The last answer brings the summary, which is better said after the costly moves.
            self.apply_quietly(answer);
            self.tell_findings(before.zip(progress(self)).and_then(|(before, now)| milestone(before, now)))?;
        }
        self.keep_mistakes();
        Ok(())
    }

    fn tell_moves(&mut self, is_wanted: impl Fn(&ReviewedMove) -> bool) -> io::Result<()> {
        let entries = self.session.review().into_iter().flat_map(|review| review.on_show().moves());
        self.tell_findings(entries.filter(is_wanted).map(Finding::Move).collect::<Vec<_>>())
    }

    fn tell_findings(&mut self, findings: impl IntoIterator<Item = Finding>) -> io::Result<()> {
        self.tell(&findings.into_iter().map(|finding| Event::Finding(finding.into())).collect::<Vec<_>>())
    }
}

fn is_step(events: &[Event]) -> bool {
    matches!(events.first(), Some(Event::Finding(finding)) if matches!(**finding, Finding::Start | Finding::Move(_)))
}

fn milestone(before: Progress, now: Progress) -> Option<Finding> {
    let passes =
        |before: usize, done: usize| before / REPORT_EVERY < done / REPORT_EVERY && done + 1 < now.total;
    if now.valued > before.valued {
        passes(before.valued, now.valued).then_some(Finding::Working(now))
    } else {
        passes(before.deepened, now.deepened).then_some(Finding::Deepening(now))
    }
}
