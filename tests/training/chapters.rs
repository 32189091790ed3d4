//! Proves the course's positions again, and works through them.

use std::num::NonZeroUsize;

use reversi::internals::engine::Solver;
use reversi::internals::engine::kernel::Vectors;
use reversi::internals::game::analysis::{Comparison, Idea};
use reversi::internals::game::training::{CHAPTER_LENGTH, EXAMPLES, SetName, Standing, TrainerCommand};
use reversi::internals::messages::Language;
use reversi::rules::Move;

use crate::learner::{Learner, assert_has};

/// What the manual promises, in hundredths of a counter.
const MARGIN: i32 = 600;

#[test]
fn each_answer_is_the_one_best_move_and_shows_its_chapters_idea() {
    let mut solver = Solver::new(Vectors::default(), NonZeroUsize::MIN);
    assert_eq!(EXAMPLES.len(), Idea::all().count() * CHAPTER_LENGTH);
    for example in EXAMPLES.iter() {
        let Comparison { position, best, played } = &example.pair;
        assert_eq!(example.pair.explanation().idea(), Some(example.idea), "{position:?}");
        for tried in position.legal_squares().iter().map(Move::Place) {
            let value = -100 * solver.solve(&position.play(tried).unwrap()).unwrap().lead;
            match [best, played].into_iter().find(|line| line.first() == tried) {
                Some(line) => assert_eq!(value, i32::from(line.score.0), "{tried} in {position:?}"),
                None => assert!(value + MARGIN <= i32::from(best.score.0), "{tried} in {position:?}"),
            }
        }
        assert!(i32::from(best.score.0 - played.score.0) >= MARGIN && best.score.0 > 0);
    }
}

#[test]
fn a_chapter_shows_then_offers_a_choice_then_sets_puzzles_and_is_remembered() {
    let mut learner = Learner::new();
    let mut said = learner.ask(TrainerCommand::Teach(Idea::Parity));
    assert_has(&said, Language::English.text(Idea::Parity.teaching()));
    for (index, example) in EXAMPLES.iter().filter(|example| example.idea == Idea::Parity).enumerate() {
        let [best, worse] =
            [&example.pair.best, &example.pair.played].map(|line| line.first().square().unwrap());
        let why = example.pair.why_not(Language::English);
        assert_has(&said, [&why, "Which is better", "Find the best move"][index.div_ceil(3).min(2)]);
        assert_eq!(learner.play(worse).contains("will come back"), index > 3);
        learner.ask(TrainerCommand::Retry);
        assert_has(&learner.play(best), if index == 0 { "Right" } else { &why });
        assert_eq!(learner.standing(), Standing::Finished);
        said = learner.ask(TrainerCommand::Next);
    }
    learner.come_back(0);
    assert_has(&learner.ask(TrainerCommand::Resume), "Sacrifices, 1 of 10 (0 done)");
    assert_has(&learner.open(SetName::Chapter(Idea::Parity)), "(10 done)");
}
