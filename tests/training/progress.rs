//! What is kept, and what comes back.

use reversi::internals::engine::{Line, Score};
use reversi::internals::game::analysis::{Comparison, Idea, OwnMove};
use reversi::internals::game::training::{COURSE, EXAMPLES, SetName, TrainerCommand};
use reversi::rules::{Move, Square};

use crate::course::answers;
use crate::learner::{Learner, assert_has, position, square};
use crate::solving::FFO_1;

fn wrong_move(number: usize) -> Square {
    COURSE[number].position.legal_squares().iter().find(|&square| square != answers()[number].0).unwrap()
}

/// A review's finding that the course's position of this number was misplayed.
fn mistake(number: usize, is_key: bool) -> OwnMove {
    let line = |square, score| Line { moves: vec![Move::Place(square)], score: Score(score), exact: false };
    let (best, played) = (line(answers()[number].0, 0), line(wrong_move(number), -1000));
    OwnMove {
        comparison: Comparison { position: COURSE[number].position, best, played },
        is_mistake: true,
        is_key,
    }
}

#[test]
fn a_missed_puzzle_comes_back_after_two_days_and_once_more_after_seven() {
    let (mut learner, answer) = (Learner::new(), answers()[0].0);
    learner.open(SetName::Beginner);
    assert_has(&learner.play(wrong_move(0)), "This puzzle will come back in 2 days.");
    learner.ask(TrainerCommand::Retry);
    learner.play(answer);
    learner.come_back(1);
    assert_has(&learner.open(SetName::Mistakes), "The next comes back in 1 day.");
    learner.come_back(1);
    assert_has(&learner.ask(TrainerCommand::Resume), "Beginner, 2 of 120 (1 done).");
    assert_has(&learner.open(SetName::Mistakes), "Mistakes, 1 of 1");
    learner.play(answer);
    learner.come_back(6);
    assert_eq!(learner.trainer.due_count(learner.today), 0);
    learner.come_back(1);
    learner.open(SetName::Mistakes);
    assert_eq!(learner.position(), COURSE[0].position);
    learner.play(answer);
    learner.come_back(100);
    assert_has(&learner.open(SetName::Mistakes), "There are no mistakes");
}

#[test]
fn a_games_key_moves_become_puzzles_once_and_a_deeper_look_replaces_them() {
    let mut learner = Learner::new();
    let game = |keys: [usize; 3]| [1, 2, 3, 4, 5].map(|number| mistake(number, keys.contains(&number)));
    for keys in [[1, 2, 3], [2, 4, 5], [2, 4, 5]] {
        learner.trainer.add_game(&game(keys), learner.today);
    }
    learner.come_back(0);
    let said = learner.open(SetName::Mistakes);
    assert_has(&said, "Mistakes, 1 of 3");
    assert_has(&said, &format!("In the game {} was played: find the better move.", wrong_move(2)));
    assert_has(&learner.play(answers()[2].0), "Right");
    learner.trainer.add_game(&game([2, 4, 5]), learner.today);
    assert_eq!(learner.trainer.due_count(learner.today), 2);
}

#[test]
fn a_move_that_beats_the_games_is_called_better_though_not_best() {
    let mut learner = Learner::new();
    let mut own = mistake(0, true);
    (own.comparison.position, own.comparison.played.moves) =
        (position(FFO_1), vec![Move::Place(square("a2"))]);
    learner.trainer.add_game(&[own], learner.today);
    learner.open(SetName::Mistakes);
    assert_has(&learner.play(square("h1")), "Better, though not best: h1 wins by 12, where a2 ");
    learner.ask(TrainerCommand::Retry);
    assert_has(&learner.play(square("a2")), "Not a2");
}

#[test]
fn the_costliest_habit_is_found_across_games_and_a_second_review_counts_nothing_twice() {
    let mut learner = Learner::new();
    let games = |idea, count| EXAMPLES.iter().filter(move |example| example.idea == idea).take(count);
    for example in games(Idea::XSquares, 10).chain(games(Idea::Parity, 3)).chain(games(Idea::XSquares, 10)) {
        let own = OwnMove { comparison: example.pair.clone(), is_mistake: true, is_key: false };
        learner.trainer.add_game(&[own], learner.today);
        learner.come_back(1);
    }
    let habit = learner.trainer.costliest_habit().unwrap();
    let cost: i32 = games(Idea::XSquares, 10).map(|example| i32::from(example.pair.loss().0) / 100).sum();
    assert_eq!((habit.idea, habit.mistakes, habit.counters), (Idea::XSquares, 10, cost));
}

#[test]
fn a_clock_that_was_wrong_does_not_put_a_puzzle_off_for_years() {
    let mut learner = Learner::new();
    learner.open(SetName::Beginner);
    learner.ask(TrainerCommand::Hint);
    assert_eq!(learner.trainer.due_count(learner.today), 0);
    learner.today.0 -= 3000;
    assert_eq!(learner.trainer.due_count(learner.today), 1);
}

#[test]
fn the_file_is_bounded_and_never_forgets_the_course() {
    let mut learner = Learner::new();
    learner.open(SetName::Beginner);
    learner.play(answers()[0].0);
    learner.come_back(0);
    let others: String = (1..9000).map(|id| format!(", {id}")).collect();
    let (head, solved) = learner.stored.as_ref().unwrap().split_once("solved").unwrap();
    learner.stored = Some(format!("{head}solved{}", solved.replacen("]\n", &format!("{others}]\n"), 1)));
    learner.come_back(0);
    (0..300).for_each(|number| learner.trainer.add_game(&[mistake(number, true)], learner.today));
    learner.come_back(0);
    assert_eq!(learner.trainer.due_count(learner.today), 200);
    let text = learner.stored.clone().unwrap();
    assert_eq!(text.lines().find(|line| line.starts_with("solved")).unwrap().split(',').count(), 5000);
    assert_has(&learner.open(SetName::Beginner), "(1 done)");
}

#[test]
fn version_1_of_the_file_opens() {
    let mut learner = Learner::new();
    learner.stored = Some(include_str!("samples/puzzles-1.toml").into());
    learner.come_back(10_000);
    assert_has(&learner.ask(TrainerCommand::Resume), "Beginner, 2 of 120 (1 done).");
    assert_has(&learner.open(SetName::Mistakes), "Mistakes, 1 of ");
    assert_has(&learner.open(SetName::Lesson), "Lesson, 2 of 10 (1 done).");
}
