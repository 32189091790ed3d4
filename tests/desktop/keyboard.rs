//! Playing with no mouse, with unsteady hands, and by ear.

use reversi::internals::desktop::apps::reversi::{GameWindow, Launch};
use reversi::internals::desktop::shell::Layout;
use reversi::internals::game::commands::COMMANDS;
use reversi::internals::settings::choices::{Choices, KeyPause};
use reversi::internals::wimp::{AccessRequest, Input, Key, Keystroke, Point, Role};

use crate::rig::{Rig, flatten, session};

fn held(key: Key) -> Input {
    Input::Key(Keystroke { repeat: true, ..key.into() })
}

#[test]
fn two_keys_play_a_whole_match_with_missed_turns_and_next_games() {
    let mut rig = Rig::new();
    rig.text("\n\n\n");
    for press in 0.. {
        let missed = rig.said.iter().any(|said| said.ends_with("misses a turn."));
        if missed && rig.session().scoresheet().lines().len() >= 2 {
            break;
        }
        assert!(press < 1000, "stuck after {:?}", rig.last_said());
        rig.text(&"j".repeat(1 + press % 7)).key(Key::Return);
    }
    assert!(!rig.said.iter().any(|said| said.starts_with("You cannot")));
}

#[test]
fn the_arrows_move_a_cursor_that_stops_at_the_edge_and_space_plays() {
    let mut rig = Rig::two_players();
    for _ in 0..9 {
        rig.key(Key::Up);
    }
    assert_eq!(rig.focus().label, "d1, empty");
    assert_eq!(rig.key(Key::Down).key(Key::Down).focus().label, "d3, empty, legal, turns 1");
    assert_eq!(rig.text(" ").turns(), 1);
}

#[test]
fn a_held_key_acts_once_except_for_movement_and_text() {
    let mut rig = Rig::two_players();
    assert_eq!(rig.text("f5d6u").input(held(Key::Char('u'))).turns(), 1);
    assert!(rig.input(held(Key::Left)).focus().label.starts_with("c6"));
    rig.text("pa").input(held(Key::Char('a'))).input(held(Key::Return));
    assert_eq!(rig.focus().value.as_deref(), Some("aa"));
    assert!(!Rig::two_players().text("x").input(held(Key::Char('x'))).exited);
}

#[test]
fn escape_returns_the_focus_to_where_it_was() {
    for opener in
        [Key::Function(10), Key::Menu, Key::Char('?'), Key::Function(3), Key::Function(7), Key::Function(12)]
    {
        let mut rig = Rig::two_players();
        let square = rig.key(Key::Left).focus().id;
        assert_ne!(rig.key(opener).focus().id, square, "{opener:?}");
        assert_eq!(rig.key(Key::Escape).focus().id, square, "{opener:?}");
    }
}

#[test]
fn windows_are_moved_sized_and_closed_with_no_chord() {
    let mut rig = Rig::two_players();
    let start = rig.bounds(GameWindow::Game);
    let window_menu = |rig: &mut Rig, row: &str| {
        rig.key(Key::Function(4));
        for _ in 0..6 {
            if rig.focus().label != row {
                rig.key(Key::Down);
            }
        }
        rig.key(Key::Return);
    };
    window_menu(&mut rig, "Move");
    assert_eq!(rig.key(Key::Left).key(Key::Return).bounds(GameWindow::Game), start.moved(Point::new(-16, 0)));
    window_menu(&mut rig, "Change size");
    assert_eq!(rig.key(Key::Left).bounds(GameWindow::Game).width, start.width - 16);
    assert_eq!(rig.key(Key::Escape).bounds(GameWindow::Game).width, start.width);
    window_menu(&mut rig, "Toggle size");
    assert_eq!(rig.bounds(GameWindow::Game).width, 640);
    window_menu(&mut rig, "Send to back");
    assert_eq!(rig.desktop.windows()[1], rig.id(GameWindow::Game));
    window_menu(&mut rig, "Close");
    assert_eq!(rig.desktop.windows().len(), 2);
}

#[test]
fn the_key_list_has_every_letter_and_function_key() {
    let mut rig = Rig::new();
    let names = rig.text("?").names();
    let letters = COMMANDS.iter().filter_map(|entry| Some(entry.symbol()?.to_uppercase().to_string()));
    for key in letters.chain([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12].map(|number| format!("F{number}"))) {
        assert!(names.iter().any(|name| name.starts_with(&format!("{key},"))), "{key}");
    }
}

#[test]
fn keys_say_the_state_of_the_game() {
    let mut rig = Rig::two_players();
    rig.text("f5");
    let answers = ["k", "w", "v", "l", "4o", "z"].map(|keys| rig.text(keys).last_said().to_owned());
    let wanted = ["Black 4, White 1", "White to play", "f5, by Black", "f4, d6, f6", "Row 4", "Column f"];
    for (answer, wanted) in answers.iter().zip(wanted) {
        assert!(answer.contains(wanted), "{answer}");
    }
}

#[test]
fn keyboard_mode_opens_the_game_focused_with_the_keys_at_hand() {
    let rig = Rig::start(
        session(Choices { keyboard: true, ..Choices::default() }),
        Layout::default(),
        Launch::Desktop,
    );
    assert_eq!(rig.focus().label, "Black's name");
    assert!(rig.find("All the keys (?)").is_some());
}

#[test]
fn the_pause_after_each_key_ignores_a_tremor() {
    let mut rig = Rig::playing("Ann", "Bob", Choices { key_pause: KeyPause::Short, ..Choices::default() });
    rig.key(Key::Up).wait(100).key(Key::Up).wait(250).key(Key::Left);
    assert!(rig.focus().label.starts_with("c3"));
}

#[test]
fn a_screen_reader_finds_sixty_four_named_squares_and_plays_them() {
    let mut rig = Rig::two_players();
    let board = rig.node("Board");
    let squares: Vec<_> = flatten(&board).into_iter().filter(|node| node.role == Role::Cell).collect();
    assert_eq!((board.role, board.children.len(), squares.len()), (Role::Grid, 8, 64));
    assert_eq!(squares[37].label, "f5, empty, legal, turns 1");
    assert_eq!(rig.input(Input::Access(squares[0].id, AccessRequest::Focus)).focus().label, "a1, empty");
    assert!(
        rig.input(Input::Access(squares[37].id, AccessRequest::Activate))
            .last_said()
            .starts_with("Black plays f5")
    );
}

#[test]
fn with_speech_on_the_desktop_says_where_the_focus_goes() {
    let mut rig = Rig::playing("Ann", "Bob", Choices { speech: true, ..Choices::default() });
    rig.spoken.clear();
    rig.key(Key::Up).key(Key::Function(10)).key(Key::Down);
    assert_eq!(rig.spoken, ["d3, empty, legal, turns 1", "Reversi, Info, submenu", "Game, submenu"]);
    assert!(Rig::two_players().key(Key::Up).spoken.is_empty());
}

#[test]
fn j_does_not_step_through_the_computers_moves() {
    let mut rig = Rig::playing("Ann", "COMPUTER", Choices::default());
    rig.thinks = false;
    assert!(rig.text("f5j").focus().label.starts_with("f5"));
    assert!(rig.last_said().starts_with("White to play"));
}

#[test]
fn return_brings_the_game_back_after_it_is_closed_or_quit() {
    let mut rig = Rig::new();
    rig.key(Key::Return).text("Ann\nBob\n").ctrl(Key::Function(2));
    assert!(!rig.is_open(GameWindow::Game));
    assert!(rig.key(Key::Return).is_open(GameWindow::Game));
    assert!(rig.text("x").key(Key::Return).key(Key::Return).is_open(GameWindow::Game));
}
