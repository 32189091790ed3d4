//! The names of openings, and the balanced start.

use std::collections::HashSet;

use reversi::internals::engine::{Analyst, Cancel, Reach};
use reversi::internals::game::play::{Command, Query, ReviewCommand, canonical_form};
use reversi::internals::messages::Language;
use reversi::internals::settings::choices::{Choice, GameStart};

use crate::table::{Table, record, squares};

const BALANCED: &str = include_str!("../../resources/balanced-openings");

fn name(transcript: &str) -> Option<&'static str> {
    Table::after(transcript).session.opening_name().map(|name| name.text(Language::English))
}

#[test]
fn every_opening_is_named_each_way_round() {
    let lines = include_str!("../../resources/opening-names").lines().filter(|line| !line.starts_with('#'));
    let named: Vec<_> = lines.map(|line| line.split_once(' ').unwrap()).collect();
    assert!(named.len() >= 60);
    for (moves, expected) in named {
        for (transpose, turn) in [(false, 0), (true, 0), (false, 7), (true, 7)] {
            let image = squares(moves).map(|square| {
                let (column, row) = (square.column().index() ^ turn, square.row().index() ^ turn);
                let (column, row) = if transpose { (row, column) } else { (column, row) };
                format!("{}{}", char::from(b'a' + column), row + 1)
            });
            assert_eq!(name(&image.collect::<String>()), Some(expected), "{moves}");
        }
    }
}

#[test]
fn a_name_is_found_in_any_order_of_moves_and_outlasts_the_opening() {
    assert_eq!(["f5d6c3d3c4", "f5d6c4d3c3", "f5d6c3d3c4b5b4"].map(name), [Some("Tiger"); 3]);
    let mut table = Table::after("f5f6e6f4e3");
    assert_eq!(table.say(Command::Ask(Query::Opening)), "Opening: Cow.");
    table.session.apply(Command::Review(ReviewCommand::Open));
    table.session.apply(Command::Review(ReviewCommand::GoTo(2)));
    assert_eq!(table.session.opening_name().unwrap().text(Language::French), "Diagonale");
    assert_eq!(name("f5"), None);
}

#[test]
fn there_are_a_thousand_different_balanced_openings() {
    let ends: Vec<_> =
        BALANCED.lines().map(|line| *record(line.split_once(' ').unwrap().0).game.position()).collect();
    assert!(ends.iter().map(canonical_form).collect::<HashSet<_>>().len() >= 1000);
    // A shallower search than the generator's, so it is given more room.
    let (mut analyst, reach) =
        (Analyst::default(), Reach { depth: 10, exact_empties: 0, milliseconds: None });
    for end in ends.iter().step_by(40) {
        let score = analyst.best_line(end, |_| true, reach, &Cancel::default()).unwrap().score;
        assert!(score.0.abs() <= 200, "{score:?} {end:?}");
    }
}

#[test]
fn a_balanced_game_starts_with_moves_that_are_said_and_that_nobody_chose() {
    let mut table = Table::new("Ann", "Bob");
    assert!(table.choose(Choice::Opening(GameStart::Balanced)).contains("Balanced opening: "));
    assert_eq!((table.ply(), table.session.dealt_plies(), table.session.can_undo()), (8, 8, false));
    let mut starts = HashSet::from([*table.session.position()]);
    for _ in 0..20 {
        assert!(table.say(Command::NextGame).contains("Balanced opening: "));
        starts.insert(*table.session.position());
    }
    assert!(starts.len() > 19);

    for _ in 0..6 {
        table.session.apply(Command::Play(table.session.position().legal_squares().iter().next().unwrap()));
    }
    let mut other = Table::new("Ann", "Bob");
    other.session.apply(Command::Load(table.session.record()));
    assert_eq!([&table, &other].map(|table| table.session.dealt_plies()), [8, 8]);
    while table.session.can_undo() {
        table.session.apply(Command::Undo);
    }
    assert_eq!(table.ply(), 8);
}

#[test]
fn a_pasted_opening_is_given_once_it_is_played_on() {
    let mut table = Table::new("Ann", "Bob");
    table.session.apply(Command::Load(record("f5f6e6f4")));
    assert_eq!(table.session.dealt_plies(), 0);
    table.play("e3");
    assert_eq!(table.session.dealt_plies(), 4);
}
