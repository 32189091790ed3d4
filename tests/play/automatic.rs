//! Automatic, against scripted players of different styles and strengths.

use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::SliceRandom;
use reversi::internals::engine::Level;
use reversi::internals::formats::Turning;
use reversi::internals::game::play::{Command, Mode, Name, PersonsResult, Query, Strengths};
use reversi::internals::messages::Language;
use reversi::internals::settings::choices::{Choice, Choices, LevelChoice};
use reversi::rules::{Move, Position, Side, Square};

use crate::table::{Table, new_match, words};

/// What a script thinks of the position that its move leads to, for `Side`.
type Script = fn(&Position, Side) -> i32;

fn counters(position: &Position, side: Side) -> i32 {
    i32::from(position.count(side)) - i32::from(position.count(side.opponent()))
}

fn corners(position: &Position, side: Side) -> i32 {
    let owner =
        |name: &str| position.at(name.parse().unwrap()).map_or(0, |at| if at == side { 1 } else { -1 });
    let worth = |(corner, beside)| if owner(corner) == 0 { -3 * owner(beside) } else { 8 * owner(corner) };
    [("a1", "b2"), ("h1", "g2"), ("a8", "b7"), ("h8", "g7")].map(worth).iter().sum()
}

fn mobility(position: &Position, side: Side) -> i32 {
    let moves = i32::from(position.legal_squares().len());
    2 * corners(position, side) + if position.mover() == side { moves } else { -moves }
}

fn minimax(position: &Position, side: Side, plies: u8) -> i32 {
    if position.is_over() {
        return 100 * counters(position, side);
    } else if plies == 0 {
        return mobility(position, side);
    }
    let moves =
        position.legal_squares().iter().map(Move::Place).chain(position.must_pass().then_some(Move::Pass));
    let values = moves.map(|played| minimax(&position.play(played).unwrap(), side, plies - 1));
    if position.mover() == side { values.max() } else { values.min() }.unwrap()
}

const SCRIPTS: [(&str, Script); 5] = [
    ("plays at random", |_, _| 0),
    ("turns the most", counters),
    ("likes corners", corners),
    ("counts mobility", mobility),
    ("searches three plies", |position, side| minimax(position, side, 2)),
];

fn automatic(seed: u64) -> Table {
    let choices = Choices { level: LevelChoice::Automatic, swap_colours: true, ..Choices::default() };
    let mut table = Table::resume(None, choices, seed);
    table.session.apply(new_match("Ann", "COMPUTER"));
    table
}

/// Plays Ann's side to the end of the game, and checks that the level holds throughout.
fn play_game(table: &mut Table, script: Script, random: &mut StdRng) {
    let level = table.session.level();
    table.settle();
    while !table.session.is_over() {
        let position = *table.session.position();
        let mut squares: Vec<Square> = position.legal_squares().iter().collect();
        squares.shuffle(random);
        let worth = |&square: &Square| script(&position.play(Move::Place(square)).unwrap(), position.mover());
        table.session.apply(squares.into_iter().max_by_key(worth).map_or(Command::MissTurn, Command::Play));
        table.settle();
        assert_eq!(table.session.level(), level);
    }
}

/// The script's share of the points from the eleventh game on, in hundredths, and its last level.
fn share(script: Script, games: usize, seed: u64) -> (usize, Level) {
    let (mut table, mut random) = (automatic(seed), StdRng::seed_from_u64(seed));
    for _ in 0..games {
        play_game(&mut table, script, &mut random);
        table.session.apply(Command::NextGame);
    }
    let lines = &table.session.scoresheet().lines()[10..];
    let points = lines.iter().map(|line| match line.winner() {
        Some(side) if line.players[side].is_computer() => 0,
        Some(_) => 100,
        None => 50,
    });
    (points.sum::<usize>() / lines.len(), table.session.level())
}

#[test]
fn every_script_gets_an_even_game_from_the_eleventh_on() {
    let found = SCRIPTS.map(|(name, script)| (name, share(script, 40, 1)));
    assert!(found.iter().all(|(_, (share, _))| (40..=60).contains(share)), "{found:?}");
    assert!(found[4].1.1 > found[1].1.1, "{found:?}");
}

#[test]
#[ignore = "plays 1,800 games"]
fn every_script_gets_an_even_game_with_any_seed() {
    let found =
        SCRIPTS.map(|(name, script)| (name, (1..=6).map(|seed| share(script, 60, seed)).collect::<Vec<_>>()));
    found.iter().for_each(|line| println!("{line:?}"));
    assert!(found.iter().flat_map(|line| &line.1).all(|(share, _)| (40..=60).contains(share)));
}

#[test]
fn a_change_of_level_is_said_at_the_next_game_and_each_person_has_their_own() {
    let (mut table, mut random) = (automatic(2), StdRng::seed_from_u64(2));
    let first = table.session.level();
    play_game(&mut table, SCRIPTS[4].1, &mut random);
    let said = table.say(Command::NextGame);
    let level = table.session.level();
    assert!(
        level > first && said.contains(&format!("Automatic goes up to level {}.", level.number())),
        "{said}"
    );
    assert!(table.say(new_match("Bob", "COMPUTER")).contains("Automatic plays at level 3."));
    table.session.apply(new_match("COMPUTER", "ANN"));
    assert_eq!(table.session.level(), level);
    let told = table.session.apply(Command::Ask(Query::Strength));
    assert!(words(&told, Language::English).contains("after 1 game. Game 1: "));
    assert!(words(&told, Language::French).contains("pions cédés"));
}

#[test]
fn a_game_counts_once_and_only_if_one_person_played_it_at_one_level() {
    let (mut table, mut random) = (automatic(3), StdRng::seed_from_u64(3));
    play_game(&mut table, counters, &mut random);
    table.session.apply(Command::Undo);
    play_game(&mut table, counters, &mut random);
    assert_eq!(table.session.rated_games().len(), 1);

    for change in [Command::Choose(Choice::Level(Level::Club.into())), Command::SetMode(Mode::ComputerBlack)]
    {
        let mut table = Table::new("Ann", "COMPUTER");
        for _ in 0..4 {
            table
                .session
                .apply(Command::Play(table.session.position().legal_squares().iter().next().unwrap()));
            table.settle();
        }
        table.session.apply(change);
        play_game(&mut table, counters, &mut random);
        assert_eq!(table.session.rated_games(), []);
    }
}

#[test]
fn a_newcomer_is_offered_automatic_and_nothing_is_chosen_for_them() {
    let (mut table, mut random) = (Table::new("Ann", "COMPUTER"), StdRng::seed_from_u64(4));
    let offers = [(); 3].map(|()| {
        play_game(&mut table, counters, &mut random);
        table.say(Command::NextGame).contains("set Level to Automatic")
    });
    assert_eq!(offers, [true, true, false]);
    assert_eq!(*table.session.choices(), Choices::default());
}

#[test]
fn the_stored_strengths_are_bounded() {
    let mut strengths = Strengths::default();
    let name = |number: u32| Name::parse(&format!("Player {number}"));
    for (began, number) in (1..).zip((0..500).chain([499; 500])) {
        strengths.add_result(&name(number), began, Level::Champion, PersonsResult::Won);
        strengths.add_loss(began, u16::MAX);
    }
    assert_eq!([0, 459, 460, 499].map(|number| strengths.games(&name(number)).len()), [0, 0, 1, 100]);
    assert_eq!(toml::from_str::<Strengths>(&toml::to_string(&strengths).unwrap()).unwrap(), strengths);
}

#[test]
fn a_hint_on_a_turned_copy_is_help_with_the_game_itself() {
    for asks in [false, true] {
        let mut table = automatic(1);
        table.session.apply(Command::Play("f5".parse().unwrap()));
        table.settle();
        table.session.apply(Command::Turn(Turning::HalfTurn));
        if asks {
            table.session.apply(Command::Hint);
            table.settle();
        }
        table.session.apply(Command::Undo);
        assert!(table.session.kept_game().is_scored());
        assert_eq!(table.session.kept_game().is_helped(), asks);
    }
}
