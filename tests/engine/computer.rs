//! The levels, as the rest of the program meets them.

use std::collections::HashSet;
use std::time::Duration;

use proptest::prelude::{prop_assert, prop_assert_eq, proptest};
use rand::rngs::StdRng;
use rand::{Rng, SeedableRng};
use reversi::internals::engine::{Cancel, Computer, Effort, Level, Seed};
use reversi::rules::{Move, Opening, Outcome, Position, Side};

use crate::support::{options, played_to, scattered, seeded};

/// A level, hurried if it is one that would take long.
fn brisk(level: Level) -> Effort {
    let time = (level == Level::Champion).then_some(Duration::from_millis(2));
    Effort { time, depth: (Level::Fifteen..Level::Champion).contains(&level).then_some(3), ..level.into() }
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
fn stronger_levels_beat_weaker_ones() {
    let named =
        [Level::One, Level::Minimum, Level::Medium, Level::Maximum, Level::Five, Level::Club, Level::Expert];
    for (pair, games) in named.windows(2).zip([400, 400, 400, 200, 20, 20]) {
        let wins = (0..games).filter(|&seed| {
            let stronger = Side::BOTH[seed as usize % 2];
            let end = play_out(Position::default(), |side| pair[usize::from(side == stronger)], seed);
            end.outcome() == Some(Outcome::Win(stronger))
        });
        assert!(wins.count() as u64 * 100 > games * 55, "{pair:?}");
    }
}

/// Games of each level against itself, as the first release played them under `gtp --seed 1`.
#[test]
fn the_three_levels_of_1995_play_as_they_always_have() {
    let known = [
        (
            Level::Minimum,
            "c4e3f4c3c2g5e6f6d3e7f2c5h6f3f5h4e8f7d6d8f8c1b6f1b4b3h5d7d2a4a3d1a5g3h3g4g1b5g6a2c8a6c6c7b8g8a7h1a1a8b1g7e2b7e1g2h7b2h2h8",
        ),
        (
            Level::Medium,
            "f5f6d3c5f7f3f4g3c6f8e6e3h3c7b5a4a5a6c8f2c3h4g5h6h5d6e1g4d2f1e2b4b6b8a3c1d8d1a8b3g6c4c2h2e8d7g1h1a7g7h8e7g2b2b1g8b7a1h7a2",
        ),
        (
            Level::Maximum,
            "e6f6g6d6c6e3f5d7c8d8e8f7f8h6h5h4c7f4c3c4e7c2g3g5c5f2b3a3c1d1e1b4a5a4g4a6e2f3h3d3f1b5d2b6h7g2g1h1a2a1a7a8h2h8b2b1g7g8passb8b7",
        ),
    ];
    for (level, expected) in known {
        let (mut position, mut moves) = (Position::default(), String::new());
        let mut seeds = StdRng::seed_from_u64(1);
        while let Some(chosen) = choice(&mut Computer::default(), &position, level.into(), seeds.next_u64()) {
            position = position.play(chosen).unwrap();
            moves += &chosen.to_string();
        }
        assert_eq!(moves, expected, "{level:?}");
    }
}

#[test]
fn no_level_above_maximum_walks_into_a_wipe_out() {
    let after = |position: &Position| {
        options(position).into_iter().map(|chosen| position.play(chosen).unwrap()).collect::<Vec<_>>()
    };
    let is_fatal = |next: &Position| after(next).iter().any(|end| end.count(next.mover().opponent()) == 0);
    let is_a_trap = |position: &Position| {
        let fatal: HashSet<bool> = after(position).iter().map(is_fatal).collect();
        fatal.len() == 2
    };
    let traps: Vec<_> =
        (0..6000).map(|seed| played_to(53 - seed as u8 % 6, seed)).filter(is_a_trap).take(12).collect();
    assert!(traps.len() >= 5, "only {} traps were found", traps.len());
    let mut computer = Computer::default();
    for level in Level::ALL.into_iter().filter(|level| level.searches()) {
        for (seed, trap) in (0..).zip(traps.iter().cycle().take(24)) {
            let chosen = choice(&mut computer, trap, brisk(level), seed).unwrap();
            assert!(!is_fatal(&trap.play(chosen).unwrap()), "{level:?} {trap:?}");
        }
    }
}

#[test]
fn a_level_is_spelt_by_its_name_or_its_number() {
    for (number, level) in (1..).zip(Level::ALL) {
        assert_eq!(
            [level.to_string().to_uppercase(), format!("{number}")].map(|text| text.parse()),
            [Ok(level); 2]
        );
    }
    assert!(["0", "21", "", "auto", "-1"].iter().all(|text| text.parse::<Level>().is_err()));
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

#[cfg(target_os = "linux")]
#[test]
fn a_cancelled_search_ends_with_no_answer() {
    let effort =
        Effort { time: Some(Duration::MAX), threads: 2.try_into().unwrap(), ..Level::Champion.into() };
    let (cancel, this_thread) = (Cancel::default(), std::fs::read_link("/proc/thread-self").unwrap());
    let canceller = cancel.clone();
    let watcher = std::thread::spawn(move || {
        crate::thinking::await_a_search(this_thread);
        canceller.cancel();
    });
    assert_eq!(Computer::default().choose(&Position::default(), effort, Seed(1), &cancel), None);
    assert!(cancel.is_cancelled(), "the search gave up by itself");
    watcher.join().unwrap();
}
