//! Playing against the clock.

use std::time::Duration;

use super::Session;
use crate::game::play::clock::Clocks;
use crate::game::play::{ClockNews, Event, TimeLeft};
use crate::rules::{BySide, Side};

impl Session {
    /// `None` in a game with no clocks.
    pub fn time_left(&self) -> Option<BySide<TimeLeft>> {
        self.current().clocks.map(|clocks| clocks.show())
    }

    /// Whose clock [`Command::Elapse`](crate::game::play::Command::Elapse) would run.
    pub fn running_clock(&self) -> Option<Side> {
        let state = self.current();
        let is_stopped =
            self.review.is_some() || state.is_over() || state.is_paused() || self.due().is_some();
        state.clocks.filter(|_| !is_stopped).map(|_| state.position().mover())
    }

    /// How much time can elapse before a clock shows something else.
    pub fn until_clock_changes(&self) -> Option<Duration> {
        Some(self.current().clocks?.until_next_second(self.running_clock()?))
    }

    pub(super) fn elapse(&mut self, mut time: Duration) -> Vec<Event> {
        let (Some(side), Some(mut clocks)) = (self.running_clock(), self.current().clocks) else {
            return Vec::new();
        };
        let is_computer = self.mode().computer_plays(side);
        if is_computer {
            // Its budget sees to that, but it must not lose for a machine that was put to sleep either.
            time = time.min(clocks.left(side).saturating_sub(Duration::from_secs(1)));
        }
        let before = clocks.show()[side];
        clocks.run(side, time);
        let after = clocks.show()[side];
        // Not an edit: a hint outlives a tick.
        self.history.current.clocks = Some(clocks);
        self.is_clock_unsaved |= after != before;
        if clocks.loser().is_some() {
            self.edit().current.end_on_time();
            self.finish().into_iter().collect()
        } else if after.is_short() && !before.is_short() && !is_computer {
            vec![Event::Clock(ClockNews::Short(side, after))]
        } else {
            Vec::new()
        }
    }

    pub(super) fn chosen_clocks(&self) -> Option<Clocks> {
        Clocks::new(self.choices.clock, self.choices.increment)
    }

    /// Gives the chosen clocks to the game on the board, unless that has begun. They can always be taken away.
    pub(super) fn change_clocks(&mut self) -> bool {
        let (state, clocks) = (self.current(), self.chosen_clocks());
        let applies = !state.is_over() && (clocks.is_none() || state.is_false_start());
        if applies && clocks != state.clocks {
            self.edit().current.clocks = clocks;
        }
        applies || clocks.is_none()
    }
}
