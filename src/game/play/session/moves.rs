//! Taking turns.

use super::Session;
use crate::game::play::{Event, Mode, Name, Player, Refusal};
use crate::rules::{BySide, IllegalMove, Move, Side};

impl Session {
    pub(super) fn persons_move(&mut self, chosen: Move) -> Vec<Event> {
        if self.current().is_paused() {
            self.edit().current.undone.clear();
            return vec![Event::Unpaused];
        }
        if let Some(refusal) = self.objection_to_person(chosen) {
            return refusal.into();
        }
        let history = self.edit();
        history.later.clear();
        // A loaded game that is played on becomes the player's own, to undo as far as they like.
        if history.current.scored {
            history.current.given = 0;
        }
        self.make_move(chosen)
    }

    fn objection_to_person(&self, chosen: Move) -> Option<Refusal> {
        let position = self.current().position();
        if self.current().out_of_time().is_some() {
            Some(Refusal::Illegal(chosen, IllegalMove::GameOver))
        } else if self.current().is_computers_turn() {
            Some(Refusal::ComputersTurn)
        } else if chosen != Move::Pass && position.must_pass() {
            Some(Refusal::NoMove(position.mover()))
        } else {
            position.play(chosen).err().map(|why| Refusal::Illegal(chosen, why))
        }
    }

    pub(super) fn make_move(&mut self, chosen: Move) -> Vec<Event> {
        let turn = match self.edit().current.play(chosen) {
            Ok(turn) => turn,
            Err(why) => return Refusal::Illegal(chosen, why).into(),
        };
        self.history.begun = true;
        let side = turn.before.mover();
        let mut events = vec![match chosen {
            Move::Place(square) => Event::Moved { side, square, turned: turn.before.turned_by(square) },
            Move::Pass => Event::Missed(side),
        }];
        events.extend(self.finish());
        events.extend(self.reminder_to_miss());
        events
    }

    /// The result, if the game has just ended.
    pub(super) fn finish(&mut self) -> Option<Event> {
        let line = self.current().result()?;
        self.rate_game(&line);
        Some(Event::GameOver(line))
    }

    pub(super) fn reminder_to_miss(&self) -> Option<Event> {
        let state = self.current();
        let waits = state.must_pass() && !state.is_computers_turn() && !self.choices.auto_miss;
        waits.then(|| Event::MustMiss(state.position().mover()))
    }

    pub(super) fn set_mode(&mut self, mode: Mode) -> Vec<Event> {
        let history = self.edit();
        history.begun = true;
        history.current.set_mode(mode);
        // Whoever hands the turn to the computer wants it to move.
        if history.current.is_paused() {
            history.current.undone.clear();
        }
        [Some(Event::ModeSet(mode)), self.pick_level(), self.reminder_to_miss()]
            .into_iter()
            .flatten()
            .collect()
    }

    /// A person's finished games keep up with their name, so that their totals stay together.
    pub(super) fn rename(&mut self, side: Side, typed: &str) -> Vec<Event> {
        let name = Name::parse(typed);
        if name == Name::Computer {
            return self.set_mode(self.mode().with(side, true));
        }
        let history = self.edit();
        history.begun = true;
        let state = &mut history.current;
        let before = state.players.told_apart()[side].clone();
        state.players.typed[side] = name;
        state.set_mode(state.players.mode.with(side, false));
        let after = state.players.told_apart()[side].clone();
        for line in &mut state.scoresheet.lines {
            for seat in Side::BOTH {
                if line.players[seat] == before && !before.is_computer() {
                    line.players[seat] = after.clone();
                }
            }
        }
        [Some(Event::Renamed(side, after)), self.reminder_to_miss()].into_iter().flatten().collect()
    }

    pub fn players(&self) -> BySide<Player> {
        self.current().players.told_apart()
    }

    pub(super) fn ask_for_hint(&mut self) -> Vec<Event> {
        let position = *self.current().position();
        match self.review {
            Some(_) => self.values_in_words(),
            _ if self.is_over() => Refusal::Illegal(Move::Pass, IllegalMove::GameOver).into(),
            _ if self.current().is_computers_turn() => Refusal::ComputersTurn.into(),
            _ if position.must_pass() => vec![Event::MustMiss(position.mover())],
            _ => self.adviser.ask_for_hint().map(|advice| Event::Hint(advice.into())).into_iter().collect(),
        }
    }
}
