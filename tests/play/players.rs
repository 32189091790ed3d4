//! Names, modes, choices and the scoresheet.

use reversi::internals::formats::Record;
use reversi::internals::game::play::{Command, Mode, Name, Query};
use reversi::internals::messages::Language;
use reversi::internals::settings::choices::{Choice, Choices, Named};
use reversi::rules::BySide;

use reversi::rules::Side;

use crate::table::{DRAW, Table, WIPE_OUT, record};

#[test]
fn the_computers_name_in_either_language_and_any_case_sets_the_mode() {
    for (black, white, mode) in [
        ("Max", "Zoë", Mode::TwoPlayers),
        ("Computers", " cOmPuTeR ", Mode::ComputerWhite),
        ("ordinateur", "", Mode::ComputerBlack),
        ("COMPUTER", "ORDINATEUR", Mode::ComputerBoth),
    ] {
        assert_eq!(Table::new(black, white).session.mode(), mode);
    }
}

#[test]
fn names_lose_control_characters_and_are_bounded() {
    let [black, white] = Table::new(" Zoë\x1b\r\n\u{202e}B ", &"é".repeat(500)).names();
    assert_eq!((black.as_str(), white.chars().count()), ("Zoë B", Name::LONGEST));
}

#[test]
fn default_names_follow_the_language() {
    let table = Table::new(" ", "computer");
    assert_eq!(table.names(), ["Player 1", "Computer"]);
    assert_eq!(Side::BOTH.map(|side| table.session.name(side, Language::French)), ["Joueur 1", "Ordinateur"]);
}

#[test]
fn names_agree_with_the_mode_and_come_back() {
    let through_the_modes = |black, white| {
        let mut table = Table::new(black, white);
        let mut names = |&mode| {
            table.session.apply(Command::SetMode(mode));
            table.names().join("/")
        };
        Mode::VALUES.iter().rev().map(&mut names).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(through_the_modes("Ann", "Bob"), "Computer/Computer Computer/Bob Ann/Computer Ann/Bob");
    assert_eq!(
        through_the_modes("Ann", "computer"),
        "Computer/Computer Computer/Ann Ann/Computer Ann/Player 2"
    );
}

#[test]
fn the_computer_takes_over_in_mid_game_even_after_an_undo() {
    let mut table = Table::after("f5d6");
    table.session.apply(Command::Undo);
    assert_eq!(table.say(Command::SetMode(Mode::ComputerWhite)), "Computer plays White.");
    assert_eq!((table.settle().len(), table.ply()), (1, 2));
}

#[test]
fn totals_follow_the_players_when_colours_swap() {
    for (typed, first, second) in
        [(["Ann", "Bob"], "Ann", "Bob"), (["Jo", "Jo"], "Jo 1", "Jo 2"), (["", ""], "Player 1", "Player 2")]
    {
        let mut table = Table::new(typed[0], typed[1]);
        table.choose(Choice::SwapColours(true));
        for transcript in [WIPE_OUT, DRAW, WIPE_OUT, WIPE_OUT] {
            table.play(transcript);
            table.session.apply(Command::NextGame);
        }
        let said = table.say(Command::Ask(Query::Scoresheet));
        assert!(
            said.contains(&format!("Game 4: {second} (Black) 13, {first} (White) 0, won by {second}.")),
            "{said}"
        );
        assert!(said.contains(&format!("Total for {first}: 2 won, 1 drawn, 1 lost, 58 counters.")), "{said}");
        assert!(
            said.ends_with(&format!("Total for {second}: 1 won, 1 drawn, 2 lost, 45 counters.")),
            "{said}"
        );
    }
}

#[test]
fn the_computer_swaps_colours_too() {
    let mut table = Table::new("Ann", "computer");
    table.choose(Choice::SwapColours(true));
    assert_eq!(table.say(Command::NextGame), "New game: Computer is Black, Ann is White.");
    assert_eq!(table.session.mode(), Mode::ComputerBlack);
}

#[test]
fn a_change_of_mode_does_not_rewrite_a_finished_game() {
    let mut table = Table::after(WIPE_OUT);
    let before = table.session.scoresheet().clone();
    table.session.apply(Command::SetMode(Mode::ComputerBoth));
    assert_eq!(*table.session.scoresheet(), before);
}

#[test]
fn a_loaded_game_starts_a_new_match_only_if_it_names_other_players() {
    let mut table = Table::after(WIPE_OUT);
    for names in [BySide::default(), table.session.record().names] {
        table.session.apply(Command::Load(Record { names, ..record("f5") }));
        assert_eq!((table.names().join("/"), table.games_scored()), ("Ann/Bob".into(), 1));
    }
    let names = BySide { black: Some("Yves".into()), white: None };
    table.session.apply(Command::Load(Record { names, ..record("f5") }));
    assert_eq!((table.names().join("/"), table.games_scored()), ("Yves/Player 2".into(), 0));
    table.session.apply(Command::Load(record("d3")));
    assert_eq!(table.names().join("/"), "Player 1/Player 2", "Yves played the other file's game");
}

#[test]
fn every_value_of_every_choice_can_be_chosen() {
    let mut table = Table::new("Ann", "Bob");
    for choice in Choices::default().list().into_iter().flat_map(Choice::alternatives) {
        let was_set = table.session.choices().list().contains(&choice);
        table.session.take_updates();
        table.choose(choice);
        assert!(table.session.choices().list().contains(&choice));
        assert_eq!(table.session.take_updates().is_empty(), was_set, "{choice:?}");
    }
}

#[test]
fn keyboard_mode_turns_on_the_legal_move_marks() {
    let mut table = Table::new("Ann", "Bob");
    table.choose(Choice::Keyboard(true));
    assert!(table.session.choices().legal_move_marks);
}
