//! The review, in words.

use std::io;

use super::console;
use super::text_game::TextGame;
use crate::formats::Format;
use crate::game::analysis::{Progress, ReviewedMove};
use crate::game::play::{Command, Event, Finding, Review, ReviewCommand};
use crate::messages::Token;

/// How many positions go by between two reports of progress.
const REPORT_EVERY: usize = 20;

/// Values every position, then says the costly moves and the summary.
pub(super) fn review(game: &mut TextGame) -> io::Result<()> {
    finish_review(game)?;
    tell_moves(game, |review| review.analysis().mistakes().collect())?;
    game.command(Command::Review(ReviewCommand::Summarise))?;
    game.say(Token::TermReviewMore, &[])?;
    game.say(Token::TermReviewing, &[])
}

/// Opens the review first, if need be.
pub(super) fn in_review(game: &mut TextGame, command: ReviewCommand) -> io::Result<()> {
    finish_review(game)?;
    game.command(Command::Review(command))
}

pub(super) fn look_deeper(game: &mut TextGame) -> io::Result<()> {
    in_review(game, ReviewCommand::LookDeeper)?;
    in_review(game, ReviewCommand::Summarise)
}

/// Outside a review, the moves come without verdicts.
pub(super) fn list_moves(game: &mut TextGame) -> io::Result<()> {
    if game.session().review().is_some() {
        return tell_moves(game, |review| review.on_show().moves().collect());
    }
    match game.session().game().moves() {
        [] => game.tell(&[Event::LastMove(None)]),
        _ => console::write_line(game.session().export().text(Format::Transcript).trim_end()),
    }
}

pub(super) fn go_to_move(game: &mut TextGame, typed: &str) -> io::Result<()> {
    let Ok(number) = typed.parse::<usize>() else { return game.say(Token::TermNeedsNumber, &[]) };
    finish_review(game)?;
    let ply_of = |review: &Review| Some(review.on_show().moves().find(|entry| entry.number >= number)?.ply);
    let ply = if number == 0 { 0 } else { game.session().review().and_then(ply_of).unwrap_or(usize::MAX) };
    game.command(Command::Review(ReviewCommand::Select(ply)))
}

/// Lists the side lines, or goes to the one whose number is typed.
pub(super) fn side_lines(game: &mut TextGame, typed: &str) -> io::Result<()> {
    let lines: Vec<_> =
        (1..).zip(game.session().side_lines()).map(|(place, line)| Finding::SideLine(place, line)).collect();
    match typed.parse::<usize>() {
        Ok(place) if (1..=lines.len()).contains(&place) => {
            in_review(game, ReviewCommand::SideLine(place - 1))
        }
        _ if typed.is_empty() && !lines.is_empty() => game.tell_findings(lines),
        _ => game.tell_findings([Finding::NoSideLine]),
    }
}

pub(super) fn finish_review(game: &mut TextGame) -> io::Result<()> {
    if game.session().review().is_none() {
        game.apply(Command::Review(ReviewCommand::Open))?;
    }
    let progress = |game: &TextGame| game.session().review().map(|review| review.analysis().progress());
    // The last answer brings the summary, which is better said after the costly moves.
    while let (before, Some(_)) = (progress(game), game.analyse()) {
        game.tell_findings(before.zip(progress(game)).and_then(|(before, now)| milestone(before, now)))?;
    }
    game.keep_mistakes();
    Ok(())
}

fn tell_moves(game: &mut TextGame, pick: fn(&Review) -> Vec<ReviewedMove>) -> io::Result<()> {
    let entries = game.session().review().map(pick).unwrap_or_default();
    game.tell_findings(entries.into_iter().map(Finding::Move))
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
