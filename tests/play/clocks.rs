//! Playing against the clock.

use std::time::Duration;

use reversi::internals::engine::Level;
use reversi::internals::formats::{self, Format};
use reversi::internals::game::play::{Command, History, Query, ReviewCommand};
use reversi::internals::settings::choices::{Choice, Choices, Increment, Minutes};
use reversi::rules::Side;

use crate::table::{Table, new_match, square};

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

fn reopened(table: &Table) -> Table {
    let history: History = toml::from_str(&toml::to_string(table.session.history()).unwrap()).unwrap();
    Table::resume(Some(history), *table.session.choices(), 1)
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
fn the_movers_clock_runs_gains_its_increment_and_stops_for_a_review() {
    let mut table = timed("Ann", "Bob", 5);
    wait(&mut table, 3);
    table.play("f5");
    assert_eq!(wait(&mut table, 45), "Only 15 seconds left for White.");
    table.session.apply(Command::Review(ReviewCommand::Open));
    assert_eq!(wait(&mut table, 1000), "");
    table.session.apply(Command::Review(ReviewCommand::Close));
    assert_eq!(
        table.say(Command::Ask(Query::Time)),
        "Time left: Black 1 minute 2 seconds, White 15 seconds."
    );
    assert_eq!(shown(&reopened(&table)), ["1:02", "0:15"]);
}

#[test]
fn a_loss_on_time_reaches_the_scoresheet_and_the_saved_file() {
    let mut table = timed("Ann", "Bob", 0);
    table.play("f5d6c3");
    assert_eq!(wait(&mut table, 60), "Game over: Ann (Black) wins on time.");
    let mut table = reopened(&table);
    assert_eq!(table.say(Command::Play(square("d3"))), "The game has ended: press Y for the next one.");
    assert_eq!(table.say(Command::Ask(Query::Turn)), "The game has ended: White ran out of time.");
    assert!(table.say(Command::Ask(Query::Scoresheet)).contains("won on time by Ann. Total for Ann: 1 won"));
    for format in [Format::Ggf, Format::Sgf, Format::Pgn] {
        let games = formats::read(table.session.write(format).as_bytes()).unwrap();
        let result = games.get(0).unwrap().record().unwrap().result;
        assert_eq!(result.unwrap().loser_on_time(), Some(Side::White), "{format:?}");
    }
    assert!(table.say(Command::Undo).starts_with("The game goes on, without clocks."));
    assert_eq!((table.games_scored(), table.ply(), table.session.time_left()), (0, 3, None));
}

#[test]
fn the_computer_budgets_its_time_and_never_loses_on_it() {
    let mut table = timed("COMPUTER", "COMPUTER", 0);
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
    assert_eq!(wait(&mut table, 100_000), "");
    table.settle();
    assert!(table.session.position().is_over());
}
