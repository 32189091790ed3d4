//! The review's commands.

use super::Session;
use crate::engine::Line;
use crate::game::analysis::{Analysis, SearchRequest};
use crate::game::play::matchplay::Match;
use crate::game::play::{Event, Finding, Refusal, Review, ReviewCommand, SideLine};
use crate::rules::{BySide, Move};

fn events(findings: impl IntoIterator<Item = Finding>) -> Vec<Event> {
    findings.into_iter().map(|finding| Event::Finding(finding.into())).collect()
}

impl Session {
    pub(super) fn direct_review(&mut self, command: ReviewCommand) -> Vec<Event> {
        let Some(review) = &mut self.review else {
            return match command {
                ReviewCommand::Open => self.open_review(),
                ReviewCommand::Close | ReviewCommand::ShowNext => Vec::new(),
                _ => Refusal::NotReviewing.into(),
            };
        };
        let mut news = None;
        match command {
            ReviewCommand::Open | ReviewCommand::Summarise => return events(review.summary()),
            ReviewCommand::Close => return self.close_review(),
            ReviewCommand::PlayOn => return self.play_on(),
            ReviewCommand::LookDeeper => return events([look_deeper(review)]),
            ReviewCommand::ShowMe => return events([review.demonstrate().unwrap_or(Finding::NothingToShow)]),
            ReviewCommand::ShowNext if !review.is_demonstrating() => return Vec::new(),
            ReviewCommand::ShowNext => {
                if let Some(step) = review.demonstrate_next() {
                    return events([step]);
                }
            }
            ReviewCommand::GoTo(ply) => review.go_to(ply),
            ReviewCommand::Select(ply) => review.select(ply),
            ReviewCommand::Back => review.go_to(review.ply().saturating_sub(1)),
            ReviewCommand::Forward => review.go_to(review.ply() + 1),
            ReviewCommand::KeyMove(index) => {
                if !review.select_key_move(index.unwrap_or_else(|| review.next_key_move())) {
                    return events([Finding::NoKeyMoves]);
                }
            }
            ReviewCommand::SideLine(index) => match self.side_lines.of(&self.history.current.game).nth(index)
            {
                Some(line) => review.show_line(line),
                None => return events([Finding::NoSideLine]),
            },
            ReviewCommand::Return => {
                review.return_to_game();
                news = review.fork().is_none().then_some(Finding::BackInGame);
            }
        }
        events(news.into_iter().chain(review.findings_here()))
    }

    fn open_review(&mut self) -> Vec<Event> {
        self.adviser.drop_hint();
        let state = self.current();
        let analysis = Analysis::new(&state.game).excusing(self.given_plies(), self.adviser.hints_given());
        let is_person = BySide::from_fn(|side| !state.players.mode.computer_plays(side));
        self.review = Some(Review::new(analysis, is_person));
        vec![Event::ReviewOpened]
    }

    fn close_review(&mut self) -> Vec<Event> {
        self.review = None;
        self.with_standing(Event::ReviewClosed)
    }

    fn play_on(&mut self) -> Vec<Event> {
        let state = self.current();
        let Some(game) = self.review.as_ref().map(Review::game_on_show).filter(|game| *game != state.game)
        else {
            return self.close_review();
        };
        let branch = Match::new(state.players.clone(), state.scoresheet.clone(), game);
        self.begin(Match { scored: false, ..branch }, Event::PlayingOn)
    }

    /// A move on the board during a review, which leaves the match as it is.
    pub(super) fn try_in_review(&mut self, chosen: Move) -> Vec<Event> {
        let Some(review) = &mut self.review else { return Refusal::NotReviewing.into() };
        let position = *review.position();
        match review.try_move(chosen) {
            Err(_) if position.must_pass() => return Refusal::NoMove(position.mover()).into(),
            Err(why) => return Refusal::Illegal(chosen, why).into(),
            Ok(()) if review.fork().is_some() => {
                self.side_lines.add(review.analysis().game(), review.on_show().game())
            }
            Ok(()) => {}
        }
        let reminder = review.position().must_pass().then(|| Event::MustMiss(review.position().mover()));
        events(review.findings_here()).into_iter().chain(reminder).collect()
    }

    /// The side lines of the game on the board.
    pub fn side_lines(&self) -> impl Iterator<Item = SideLine> {
        self.side_lines.of(self.game()).map(|line| SideLine::new(self.game(), line))
    }

    /// Takes in an answer. The last for a side line brings its values, and the last of all the summary.
    pub(super) fn learn(&mut self, request: &SearchRequest, lines: &[Line]) -> Vec<Event> {
        let Some(review) = &mut self.review else { return Vec::new() };
        let awaits_values = |review: &Review| {
            review.fork().is_some() && review.on_show().request_about(review.ply()).is_some()
        };
        let (was_awaiting, was_complete) = (awaits_values(review), review.analysis().is_complete());
        review.learn(request, lines);
        if !was_complete && review.analysis().is_complete() {
            events(review.summary())
        } else if was_awaiting && !awaits_values(review) {
            events(review.findings_here())
        } else {
            Vec::new()
        }
    }

    /// The hint in a review: what each legal move is worth, and the best line.
    pub(super) fn values_in_words(&self) -> Vec<Event> {
        match &self.review {
            Some(review) if !self.position().legal_squares().is_empty() => match review.values() {
                [] => events([Finding::Working(review.on_show().progress())]),
                lines => {
                    let best = review.on_show().best_line(review.ply()).map(Finding::BestLine);
                    events([Finding::Values(lines.to_vec())].into_iter().chain(best))
                }
            },
            _ => vec![Event::LegalMoves(self.position().mover(), self.position().legal_squares())],
        }
    }
}

/// One step at a time, so that a double click does not cost minutes.
fn look_deeper(review: &mut Review) -> Finding {
    let analysis = review.analysis();
    if !analysis.is_complete() || analysis.lead(0).is_some_and(|lead| lead.exact) {
        return review.certainty();
    }
    review.look_deeper();
    Finding::LookingDeeper(review.analysis().goal().exact_empties)
}
