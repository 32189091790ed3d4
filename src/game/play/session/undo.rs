//! Undo and Redo, within a game and from one game to another.

use super::Session;
use crate::game::play::{ClockNews, Event, History, Mode, Refusal};
use crate::rules::Position;

impl Session {
    pub fn can_undo(&self) -> bool {
        match &self.review {
            Some(review) => review.ply() > 0,
            None => {
                self.current().out_of_time().is_some()
                    || !self.history.earlier.is_empty()
                    || self.ply_to_undo_to().is_some()
            }
        }
    }

    pub fn can_redo(&self) -> bool {
        match &self.review {
            Some(review) => review.ply() < review.last_ply(),
            None => !self.history.later.is_empty() || !self.current().undone.is_empty(),
        }
    }

    /// The computer starts a new game so promptly that its first few moves must not stand in the way.
    pub fn undo_goes_back_a_game(&self) -> bool {
        self.current().is_false_start() && !self.history.earlier.is_empty()
    }

    pub(super) fn undo(&mut self) -> Vec<Event> {
        let news = if self.current().out_of_time().is_some() {
            self.edit().current.play_on_without_clocks();
            Event::Clock(ClockNews::Removed)
        } else if let Some(ply) = self.ply_to_undo_to() {
            let state = &mut self.edit().current;
            let turns = state.ply() - ply;
            (0..turns).for_each(|_| state.step_back());
            Event::Undone { turns }
        } else if self.can_undo() {
            self.bring_back(History::go_to_earlier);
            Event::BroughtBack(self.current().players.both())
        } else {
            return Refusal::NothingToUndo.into();
        };
        self.with_standing(news)
    }

    pub(super) fn redo(&mut self) -> Vec<Event> {
        let news = if !self.current().undone.is_empty() {
            let from = self.current().ply();
            while self.edit().current.step_forward().is_some_and(|turn| !self.waits_at(&turn.after)) {}
            Event::Redone { turns: self.current().ply() - from }
        } else if self.can_redo() {
            self.bring_back(History::go_to_later);
            Event::BroughtBack(self.current().players.both())
        } else {
            return Refusal::NothingToRedo.into();
        };
        self.with_standing(news)
    }

    fn bring_back(&mut self, go: fn(&mut History)) {
        self.shelved_lines.put(&self.history.current.game, &self.side_lines);
        go(self.edit());
        self.side_lines = self.shelved_lines.take(&self.history.current.game);
    }

    fn ply_to_undo_to(&self) -> Option<usize> {
        let state = self.current();
        if self.undo_goes_back_a_game() {
            return None;
        }
        let floor = if self.history.earlier.is_empty() { 0 } else { state.given }.max(state.first_ply());
        let turns = state.game.turns().enumerate().skip(floor);
        turns.filter(|(_, turn)| self.waits_at(&turn.before)).last().map(|(ply, _)| ply)
    }

    /// Whether Undo and Redo may stop at `position`, without the next move being made again at once.
    fn waits_at(&self, position: &Position) -> bool {
        let mode = self.mode();
        let unasked =
            mode.computer_plays(position.mover()) || (self.choices.auto_miss && position.must_pass());
        mode == Mode::ComputerBoth || !unasked
    }
}
