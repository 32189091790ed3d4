//! Undo and Redo, and the commands that seem to throw a game away.

use reversi::internals::game::play::{Command, Event};
use reversi::internals::settings::choices::Choice;

use crate::table::{BLACK_STUCK, DRAW, Table, WIPE_OUT, new_match, record, square};

#[test]
fn every_step_back_and_forth_shows_what_was_there() {
    let view =
        |table: &Table| (*table.session.position(), table.session.last_move(), table.session.is_over());
    for transcript in [DRAW, &format!("{BLACK_STUCK}e3")] {
        let mut table = Table::new("Ann", "Bob");
        let mut views = vec![view(&table)];
        for turn in record(transcript).game.turns() {
            table.session.apply(turn.played.to_string().parse().map_or(Command::MissTurn, Command::Play));
            views.push(view(&table));
        }
        for expected in views.iter().rev().skip(1) {
            table.session.apply(Command::Undo);
            assert_eq!(view(&table), *expected);
        }
        assert!(!table.session.can_undo());
        for expected in &views[1..] {
            table.session.apply(Command::Redo);
            assert_eq!(view(&table), *expected);
        }
        assert!(!table.session.can_redo());
    }
}

#[test]
fn undo_steps_over_a_turn_that_would_be_missed_again_at_once() {
    let mut table = Table::after(BLACK_STUCK);
    table.choose(Choice::AutoMiss(true));
    table.settle();
    assert_eq!(table.say(Command::Undo), "Took back 2 moves. White to play (Bob).");
    assert_eq!(table.pending(), None);
    assert_eq!(table.say(Command::Redo), "Replayed 2 moves. White to play (Bob).");
}

#[test]
fn against_the_computer_undo_and_redo_stop_at_the_persons_turn() {
    let mut table = Table::new("Ann", "computer");
    table.play("f5");
    table.settle();
    let game = table.session.game().clone();
    table.session.apply(Command::Undo);
    assert_eq!((table.ply(), table.pending()), (0, None));
    table.session.apply(Command::Redo);
    assert_eq!(*table.session.game(), game);
}

#[test]
fn undo_when_only_the_computer_has_moved_is_harmless() {
    let mut table = Table::new("computer", "Ann");
    table.settle();
    assert_eq!(table.say(Command::Undo), "There is nothing to undo.");
    assert_eq!((table.ply(), table.pending()), (1, None));
}

#[test]
fn an_answer_to_a_move_that_was_undone_never_lands() {
    let mut table = Table::new("Ann", "computer");
    table.play("f5");
    let answer = table.pending().unwrap();
    table.session.apply(Command::Undo);
    assert_eq!(table.session.apply(answer.clone()), []);
    table.play("e6");
    assert_eq!((table.session.apply(answer), table.ply()), (vec![], 1));
}

#[test]
fn undo_pauses_the_computer_when_it_plays_itself() {
    let mut table = Table::new("computer", "computer");
    (0..5).for_each(|_| drop(table.step()));
    assert!(table.say(Command::Undo).ends_with("Paused: press M to carry on."));
    assert_eq!((table.ply(), table.pending()), (4, None));
    table.session.apply(Command::Redo);
    assert!(table.pending().is_some());
    table.session.apply(Command::Undo);
    assert_eq!(table.session.apply(Command::MissTurn), [Event::Unpaused]);
    table.settle();
    assert_eq!(table.games_scored(), 1);
}

#[test]
fn a_game_finished_twice_is_counted_once() {
    let mut table = Table::after(WIPE_OUT);
    table.session.apply(Command::Undo);
    assert_eq!(table.games_scored(), 1);
    table.play("c5");
    assert_eq!(table.games_scored(), 1);
    for command in [Command::NextGame, Command::Undo, Command::Undo, Command::Play(square("c5"))] {
        table.session.apply(command);
    }
    assert_eq!((table.games_scored(), table.games_kept()), (1, 1));
}

#[test]
fn undo_brings_back_what_was_replaced_and_redo_the_replacement() {
    let view = |table: &Table| (table.session.record(), table.session.scoresheet().clone());
    let load = Command::Load(record("d3c3b3b2"));
    for (command, lost) in
        [(Command::NextGame, "game"), (new_match("Max", "computer"), "match"), (load, "game")]
    {
        let mut table = Table::after(WIPE_OUT);
        table.session.apply(Command::NextGame);
        table.play("f5d6");
        let before = view(&table);
        assert!(table.say(command).ends_with(&format!("Undo (U) brings the last {lost} back.")));
        let after = view(&table);
        assert_eq!(table.say(Command::Undo), "Game brought back: Ann against Bob. Black to play (Ann).");
        assert_eq!(view(&table), before);
        table.session.apply(Command::Redo);
        assert_eq!(view(&table), after);
    }
}

#[test]
fn a_match_that_has_only_its_names_comes_back_too() {
    let mut table = Table::new("Ann", "Bob");
    table.session.apply(new_match("Max", "Mary"));
    table.session.apply(Command::Undo);
    assert_eq!(table.names(), ["Ann", "Bob"]);
}

#[test]
fn many_next_games_do_not_bury_the_abandoned_one() {
    for (black, white, swap) in
        [("Ann", "Bob", false), ("computer", "Bob", true), ("computer", "computer", false)]
    {
        let mut table = Table::new(black, white);
        table.choose(Choice::SwapColours(swap));
        table.session.apply(Command::Load(record(&DRAW[..40])));
        for _ in 0..31 {
            table.session.apply(Command::NextGame);
        }
        (0..20).for_each(|_| drop((table.step(), table.session.apply(Command::NextGame))));
        table.session.apply(Command::Undo);
        assert_eq!(*table.session.game(), record(&DRAW[..40]).game);
    }
}

#[test]
fn a_loaded_game_that_is_played_on_can_be_undone_move_by_move() {
    let mut table = Table::after("f5");
    table.session.apply(Command::Load(record("d3c3")));
    table.play("b3");
    let plies = [(); 4].map(|()| {
        table.session.apply(Command::Undo);
        table.ply()
    });
    assert_eq!((plies, table.session.last_move()), ([2, 1, 0, 1], Some(square("f5"))));
}
