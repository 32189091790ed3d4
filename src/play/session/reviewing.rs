//! The review's commands.

use super::{Hint, Session};
use crate::engine::Assessment;
use crate::play::matchplay::Match;
use crate::play::{Event, Finding, Refusal, Review, ReviewCommand};

impl Session {
    pub(super) fn direct_review(&mut self, command: ReviewCommand) -> Vec<Event> {
        let Some(review) = &mut self.review else {
            return match command {
                ReviewCommand::Open => self.open_review(),
                ReviewCommand::Close => Vec::new(),
                _ => Refusal::NotReviewing.into(),
            };
        };
        match command {
            ReviewCommand::Open | ReviewCommand::Summarise => return vec![Event::Finding(review.summary())],
            ReviewCommand::Close => return self.close_review(),
            ReviewCommand::PlayOn => {
                let ply = review.ply();
                return self.play_on_from(ply);
            }
            ReviewCommand::GoTo(ply) => review.go_to(ply),
            ReviewCommand::Back => review.go_to(review.ply().saturating_sub(1)),
            ReviewCommand::Forward => review.go_to(review.ply() + 1),
        }
        review.findings_here().into_iter().map(Event::Finding).collect()
    }

    fn open_review(&mut self) -> Vec<Event> {
        self.hint = Hint::Unwanted;
        self.review = Some(Review::new(&self.current().game));
        vec![Event::ReviewOpened]
    }

    fn close_review(&mut self) -> Vec<Event> {
        self.review = None;
        self.with_standing(Event::ReviewClosed)
    }

    fn play_on_from(&mut self, ply: usize) -> Vec<Event> {
        let state = self.current();
        if ply == state.ply() {
            return self.close_review();
        }
        let mut game = state.game.clone();
        while game.moves().len() > ply && game.undo().is_some() {}
        let branch = Match::new(state.players.clone(), state.scoresheet.clone(), game);
        self.begin(Match { scored: false, ..branch }, Event::PlayingOn)
    }

    /// Takes in the value of one more position. The last one brings the summary.
    pub(super) fn learn(&mut self, found: Assessment) -> Vec<Event> {
        let Some(review) = &mut self.review else { return Vec::new() };
        review.learn(found);
        review.progress().is_complete().then(|| Event::Finding(review.summary())).into_iter().collect()
    }

    /// The hint in a review: what each legal move is worth.
    pub(super) fn values_in_words(&self) -> Vec<Event> {
        match &self.review {
            Some(review) if !self.position().legal_squares().is_empty() => {
                vec![Event::Finding(match review.values() {
                    [] => Finding::Working(review.progress()),
                    values => Finding::Values(values.to_vec()),
                })]
            }
            _ => vec![Event::LegalMoves(self.position().mover(), self.position().legal_squares())],
        }
    }
}
