//! The lesson's words must be true of its boards.

use reversi::internals::game::training::{SetName, Standing, TrainerCommand};
use reversi::rules::Move;

use crate::learner::{Learner, assert_has, square};

/// The moves that each step accepts first, and what it says after the first of them.
const STEPS: [(&str, &str); 10] = [
    ("d3 c4 f5 e6", "turning 1 counter. The trapped counter"),
    ("g4", "turning 4 counters. All four"),
    ("f6", "turning 3 counters. Yes."),
    ("f5", "turning 4 counters. Four lines"),
    ("", "misses a turn. White now plays again."),
    ("a1", "yours for good"),
    ("c5 c7", "such as g2 and b7"),
    ("a1 h8", "You win, 40 to 24!"),
    ("c8", "turning 1 counter. You turned just one"),
    ("c1", "White must miss a turn."),
];

#[test]
fn each_step_takes_the_moves_that_it_asks_for_and_explains_the_others() {
    let mut learner = Learner::new();
    assert_has(&learner.ask(TrainerCommand::Resume), "Lesson, 1 of 10 (0 done). Trapping.");
    for (accepted, praise) in STEPS {
        let right: Vec<_> = accepted.split_whitespace().map(square).collect();
        for tried in learner.position().legal_squares().iter() {
            let said = learner.play(tried);
            assert_eq!(learner.standing() != Standing::Astray, right.contains(&tried), "{said}");
            assert_eq!(said.contains("Try again"), !right.contains(&tried), "{said}");
            learner.ask(TrainerCommand::Retry);
        }
        let mut said =
            learner.ask(TrainerCommand::Play(right.first().map_or(Move::Pass, |&at| Move::Place(at))));
        while learner.standing() == Standing::ToMove {
            said = learner.play(learner.position().legal_squares().iter().next().unwrap());
        }
        assert_has(&said, praise);
        learner.ask(TrainerCommand::Next);
    }
    learner.come_back(0);
    assert_has(&learner.ask(TrainerCommand::Resume), "Corners, 1 of 10");
}

#[test]
fn a_step_that_is_skipped_does_not_undo_the_later_ones() {
    let mut learner = at_step(2);
    for (accepted, _) in &STEPS[1..] {
        let first = accepted.split_whitespace().next();
        learner.ask(TrainerCommand::Play(first.map_or(Move::Pass, |name| Move::Place(square(name)))));
        while learner.standing() == Standing::ToMove {
            learner.play(learner.position().legal_squares().iter().next().unwrap());
        }
        learner.ask(TrainerCommand::Next);
    }
    learner.come_back(0);
    assert_has(&learner.open(SetName::Lesson), "Lesson, 1 of 10 (9 done).");
}

fn at_step(number: usize) -> Learner {
    let mut learner = Learner::new();
    learner.ask(TrainerCommand::Resume);
    (1..number).for_each(|_| drop(learner.ask(TrainerCommand::Next)));
    learner
}

#[test]
fn white_takes_the_corner_that_it_is_given() {
    assert_has(&at_step(7).play(square("g2")), "White plays h1");
}

#[test]
fn one_counter_beats_fifty_nine_however_it_is_played() {
    let mut waiting = vec![at_step(8).position()];
    assert_eq!((waiting[0].counts().black, waiting[0].counts().white), (1, 59));
    while let Some(position) = waiting.pop() {
        assert!(!position.is_over() || position.counts().black > position.counts().white);
        for square in position.legal_squares().iter() {
            let after = position.play(Move::Place(square)).unwrap();
            assert!(after.legal_squares().is_empty(), "White has a move");
            waiting.push(after.play(Move::Pass).unwrap_or(after));
        }
    }
}

#[test]
fn the_quiet_move_leaves_two_replies_and_the_greedy_one_ten() {
    let mut learner = at_step(9);
    assert_has(&learner.play(square("f5")), "turning 3 counters. That leaves White 10 moves.");
    learner.ask(TrainerCommand::Retry);
    learner.play(square("c8"));
    assert_eq!(learner.position().legal_squares().len(), 2);
}
