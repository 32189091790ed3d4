//! Playing against the clock.

use std::time::Duration;

use reversi::internals::engine::Level;
use reversi::internals::formats::{self, Format};
use reversi::internals::game::play::{Command, Query, ReviewCommand};
use reversi::internals::messages::Language;
use reversi::internals::settings::choices::{Choice, Choices, Increment, Minutes};
use reversi::rules::Side;

use crate::memory::Memory;
use crate::table::{Table, WIPE_OUT, new_match, square};

fn timed(black: &str, white: &str, increment: u8) -> Table {
    let choices = Choices { clock: Minutes(1), increment: Increment(increment), ..Choices::default() };
    let mut table = Table::resume(None, choices, 1);
    table.session.apply(new_match(black, white));
    table
}

fn wait(table: &mut Table, seconds: u64) -> String {
    table.say(Command::Elapse(Duration::from_secs(seconds)))
}

fn shown(table: &Table) -> [String; 2] {
    Side::BOTH.map(|side| table.session.time_left().unwrap()[side].to_string())
}

fn reopened(table: &mut Table) -> Table {
    let memory = Memory::default();
    table.save(&memory);
    Table::open(&memory)
}

#[test]
fn there_are_no_clocks_until_they_are_chosen_and_then_not_in_the_middle_of_a_game() {
    let mut table = Table::after("f5");
    assert_eq!(table.choose(Choice::Clock(Minutes(5))), "Clock: 5 minutes. It applies from the next game.");
    assert_eq!(wait(&mut table, 1000), "");
    assert_eq!(table.say(Command::Ask(Query::Time)), "This game has no clocks.");
    table.session.apply(Command::NextGame);
    assert_eq!(shown(&table), ["5:00", "5:00"]);
    table.play("f5");
    table.choose(Choice::Clock(Minutes(0)));
    assert_eq!(table.session.time_left(), None);
}

#[test]
fn the_movers_clock_runs_from_the_first_move_gains_its_increment_and_stops_for_a_review() {
    let mut table = timed("Ann", "Bob", 5);
    wait(&mut table, 3);
    table.play("f5");
    assert_eq!(wait(&mut table, 45), "Only 15 seconds left for White.");
    table.session.apply(Command::Review(ReviewCommand::Open));
    assert_eq!(wait(&mut table, 1000), "");
    table.session.apply(Command::Review(ReviewCommand::Close));
    assert_eq!(
        table.say(Command::Ask(Query::Time)),
        "Time left: Black 1 minute 5 seconds, White 15 seconds."
    );
    assert_eq!(shown(&reopened(&mut table)), ["1:05", "0:15"]);
}

#[test]
fn a_loss_on_time_reaches_the_scoresheet_and_the_saved_file() {
    let mut table = timed("Ann", "Bob", 0);
    table.play("f5d6c3");
    assert_eq!(wait(&mut table, 60), "Game over: Ann (Black) wins on time.");
    let mut table = reopened(&mut table);
    assert_eq!(table.say(Command::Play(square("d3"))), "The game has ended: press Y for the next one.");
    assert_eq!(table.say(Command::Ask(Query::Turn)), "The game has ended: White ran out of time.");
    assert!(table.say(Command::Ask(Query::Scoresheet)).contains("won on time by Ann. Total for Ann: 1 won"));
    for format in [Format::Ggf, Format::Sgf, Format::Pgn] {
        let games = formats::read(table.session.export().text(format).as_bytes()).unwrap();
        let result = games.get(0).unwrap().record().unwrap().result;
        assert_eq!(result.unwrap().loser_on_time(), Some(Side::White), "{format:?}");
    }
    table.session.apply(Command::Review(ReviewCommand::Open));
    assert!(
        table.session.review().unwrap().ending().unwrap().sentence(Language::English).contains("out of time")
    );
    table.session.apply(Command::Review(ReviewCommand::Close));
    assert_eq!(table.say(Command::Undo), "Back before the end. The result stands. White to play (Bob).");
    table.play("d3");
    assert_eq!((table.games_scored(), table.ply(), table.session.time_left()), (1, 4, None));
}

#[test]
fn no_clock_runs_while_looking_back() {
    for moves in [WIPE_OUT, &WIPE_OUT[..8]] {
        let mut table = timed("Ann", "Bob", 0);
        table.play(moves);
        let before = (table.session.record(), table.session.scoresheet().clone());
        (0..2).for_each(|_| drop(table.session.apply(Command::Undo)));
        assert_eq!(wait(&mut table, 600), "");
        (0..2).for_each(|_| drop(table.session.apply(Command::Redo)));
        assert_eq!((table.session.record(), table.session.scoresheet().clone()), before);
    }
}

#[test]
fn undo_takes_back_the_increment_and_gives_back_no_time() {
    let mut table = timed("Ann", "Bob", 20);
    for _ in 0..4 {
        table.play("d3");
        wait(&mut table, 5);
        table.session.apply(Command::Undo);
    }
    assert_eq!(shown(&table), ["1:00", "0:40"]);
}

#[test]
fn the_computer_budgets_its_time_and_never_loses_on_it() {
    let mut table = timed("COMPUTER", "COMPUTER", 0);
    table.choose(Choice::Level(Level::Minimum.into()));
    table.step();
    table.choose(Choice::Level(Level::Champion.into()));
    let question = table.session.question();
    wait(&mut table, 1);
    assert_eq!(table.session.question(), question, "a tick must not restart the search");

    // It is charged all that it allows itself, and a tenth of a second more, but a quick level finds the moves.
    table.choose(Choice::Level(Level::Maximum.into()));
    while !table.session.is_over() {
        let allowed =
            table.session.question().and_then(|question| question.time_allowed()).unwrap_or_default();
        table.session.apply(Command::Elapse(allowed + Duration::from_millis(100)));
        table.step();
    }
    assert!(shown(&table).iter().all(|left| left.as_str() > "0:01"), "{:?}", shown(&table));

    table.session.apply(Command::NextGame);
    table.step();
    assert_eq!(wait(&mut table, 100_000), "");
    table.settle();
    assert!(table.session.position().is_over());
}
