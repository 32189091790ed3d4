//! The levels, as the rest of the program meets them.

use std::collections::HashSet;
use std::num::NonZeroUsize;
use std::thread;
use std::time::Duration;

use proptest::prelude::{prop_assert, prop_assert_eq, proptest};
use reversi::internals::engine::{Cancel, Computer, Effort, Level, Seed};
use reversi::rules::{Move, Opening, Outcome, Position, Side};

use crate::support::{options, played_to, scattered, seeded};

/// A level, hurried if it is one that would take long.
fn brisk(level: Level) -> Effort {
    let time = (level == Level::Champion).then_some(Duration::from_millis(2));
    Effort { time, depth: (level == Level::Master).then_some(5), ..level.into() }
}

fn choice(computer: &mut Computer, position: &Position, effort: Effort, seed: u64) -> Option<Move> {
    let found = computer.choose(position, effort, Seed(seed), &Cancel::default())?;
    assert_eq!(found.moves.len(), 1);
    Some(found.moves[0].played)
}

/// The last position of a game in which `level` gives each side's level.
fn play_out(mut position: Position, level: impl Fn(Side) -> Level, seed: u64) -> Position {
    let mut computer = Computer::default();
    while let Some(chosen) = choice(&mut computer, &position, brisk(level(position.mover())), seed) {
        position = position.play(chosen).unwrap();
    }
    position
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn any_set_up_gets_a_legal_move_and_a_value_for_each(position in scattered()) {
        let (mut computer, legal) = (Computer::default(), options(&position));
        for level in Level::ALL {
            let chosen = choice(&mut computer, &position, brisk(level), 1);
            prop_assert!(chosen.map_or(legal.is_empty(), |chosen| legal.contains(&chosen)), "{:?}", level);
        }
        let found = computer.assess(&position, Level::Expert.into(), &Cancel::default());
        let moves = found.map_or(Vec::new(), |found| found.moves);
        prop_assert!(moves.is_sorted_by(|a, b| a.score >= b.score));
        prop_assert_eq!(moves.len(), legal.len());
        prop_assert_eq!(moves.iter().map(|valued| valued.played).collect::<HashSet<_>>(), legal.into_iter().collect());
    }
}

#[test]
fn every_level_plays_a_free_opening_to_the_end() {
    for level in Level::ALL {
        assert!(play_out(Position::start(Opening::Free), |_| level, 3).is_over(), "{level:?}");
    }
}

#[test]
fn a_free_opening_is_assessed_and_ends_both_parallel_and_diagonal() {
    let (mut computer, start) = (Computer::default(), Position::start(Opening::Free));
    assert_eq!(computer.assess(&start, Level::Master.into(), &Cancel::default()).unwrap().moves.len(), 4);
    let is_diagonal = |seed| {
        let step = |at: Position, _| {
            at.play(choice(&mut computer, &at, Level::Master.into(), seed).unwrap()).unwrap()
        };
        let filled = (0..4).fold(start, step);
        filled.at("d4".parse().unwrap()) == filled.at("e5".parse().unwrap())
    };
    assert_eq!((0..20).map(is_diagonal).collect::<HashSet<_>>().len(), 2);
}

#[test]
fn the_simple_levels_choose_among_three_two_and_one() {
    // Without ties, that is: a tie for the last place lets more moves in.
    let variety = |level: Level, position: &Position| {
        let choices = (0..60).map(|seed| choice(&mut Computer::default(), position, level.into(), seed));
        choices.collect::<HashSet<_>>().len()
    };
    let positions: Vec<_> =
        (0..20).map(|seed| played_to(30, seed)).filter(|at| options(at).len() > 3).collect();
    let least = |level| positions.iter().map(|position| variety(level, position)).min().unwrap();
    assert_eq!([Level::Minimum, Level::Medium, Level::Maximum].map(least), [3, 2, 1]);
}

#[test]
fn each_level_beats_the_one_below() {
    for (pair, games) in Level::ALL.windows(2).zip([400, 400, 40, 20, 10]) {
        let wins = (0..games).filter(|&seed| {
            let stronger = Side::BOTH[seed as usize % 2];
            let end = play_out(Position::default(), |side| pair[usize::from(side == stronger)], seed);
            end.outcome() == Some(Outcome::Win(stronger))
        });
        assert!(wins.count() as u64 * 100 > games * 55, "{pair:?}");
    }
}

#[test]
fn a_move_does_not_depend_on_earlier_searches() {
    let mut used = Computer::default();
    for (seed, empties) in (0..).zip([50, 49, 48, 30, 29, 15, 14]) {
        let position = played_to(empties, 1);
        used.assess(&position, brisk(Level::Champion), &Cancel::default());
        for level in [Level::Expert, Level::Master, Level::Master] {
            let choose = |computer: &mut Computer| {
                computer.choose(&position, level.into(), Seed(seed), &Cancel::default())
            };
            assert_eq!(choose(&mut used), choose(&mut Computer::default()), "{level:?}");
        }
    }
}

#[test]
fn the_opening_varies_with_the_seed() {
    let mut computer = Computer::default();
    let opening = |seed| {
        let step = |at: Position, _| {
            at.play(choice(&mut computer, &at, brisk(Level::Master), seed).unwrap()).unwrap()
        };
        (0..6).fold(Position::default(), step)
    };
    // More than the four mirror images of one line.
    assert!((0..20).map(opening).collect::<HashSet<_>>().len() > 4);
}

#[test]
fn a_search_with_no_time_still_gives_a_move() {
    let effort = Effort { time: Some(Duration::ZERO), ..Level::Champion.into() };
    let position = played_to(40, 2);
    assert!(options(&position).contains(&choice(&mut Computer::default(), &position, effort, 1).unwrap()));
}

#[test]
fn a_cancelled_search_ends_with_no_answer() {
    let threads = NonZeroUsize::new(2).unwrap();
    let effort = Effort { time: Some(Duration::MAX), threads, ..Level::Champion.into() };
    let (mut computer, cancel) = (Computer::default(), Cancel::default());
    thread::scope(|scope| {
        let thinking = scope.spawn(|| computer.choose(&Position::default(), effort, Seed(1), &cancel));
        thread::sleep(Duration::from_millis(30));
        cancel.cancel();
        assert_eq!(thinking.join().unwrap(), None);
    });
}
