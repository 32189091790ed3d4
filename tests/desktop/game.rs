//! Playing a match, with the faults that players have met in other programs.

use reversi::internals::desktop::apps::reversi::{GameWindow, Launch};
use reversi::internals::desktop::shell::Layout;
use reversi::internals::engine::{Cancel, Computer};
use reversi::internals::game::play::{Mode, Sound};
use reversi::internals::messages::Language;
use reversi::internals::settings::choices::{Choices, GameStart};
use reversi::internals::wimp::{Button, Input, Key, Point, Size};
use reversi::rules::Side;

use crate::rig::{BLACK_IS_STUCK, DRAW, Rig, WIPE_OUT, pixels_in, session};

fn legal(rig: &Rig) -> String {
    format!("{:?}", rig.session().position().legal_squares())
}

fn board(rig: &mut Rig) -> Vec<u32> {
    let area = rig.node("Board").bounds;
    pixels_in(&rig.frame(), area)
}

#[test]
fn one_click_or_return_opens_the_game_and_asks_for_names() {
    let (mut by_mouse, mut by_key) = (Rig::new(), Rig::new());
    assert!(!by_mouse.is_open(GameWindow::Game));
    assert_eq!(by_mouse.click("Reversi").focus().label, "Black's name");
    assert_eq!(by_key.key(Key::Return).focus().label, "Black's name");
}

#[test]
fn no_letter_of_a_name_is_a_command() {
    for (black, white) in [("Max", "Mary"), ("Yves", "Zoë")] {
        let mut rig = Rig::new();
        rig.text(&format!("\n{black}\n{white}\n"));
        assert_eq!(Side::BOTH.map(|side| rig.session().name(side, Language::English)), [black, white]);
        assert!(!rig.exited && rig.sounds.is_empty());
    }
}

#[test]
fn f1_types_the_computer_and_the_mode_agrees_at_once() {
    let mut rig = Rig::new();
    rig.text("\n\n").key(Key::Function(1));
    assert_eq!(rig.focus().value.as_deref(), Some("COMPUTER"));
    assert_eq!(rig.node("Mode").label, "Mode, Computer plays White");
    rig.text("\nf5").wait(1000);
    assert_eq!(rig.turns(), 2);
}

#[test]
fn a_whole_match_needs_only_the_mouse() {
    let mut rig = Rig::new();
    rig.click("Reversi");
    for square in DRAW.as_bytes().chunks(2) {
        if rig.session().position().must_pass() {
            rig.click("Miss a turn");
        }
        rig.click(str::from_utf8(square).unwrap());
    }
    assert_eq!(rig.last_said(), "Game over: a draw, 32-32.");
    assert_eq!(rig.sounds.last(), Some(&Some(Sound::Draw)));
    assert_eq!(rig.click("Next game").counts(), [2, 2]);
}

#[test]
fn squares_are_typed_in_either_order_in_any_case_and_on_a_french_top_row() {
    for typed in ["f5d6c3d3c4", "5F6D3C3D4C", "f5\nd6\nc3\nd3\nc4\n", "(f-d\"c\"d'c"] {
        let mut rig = Rig::two_players();
        assert_eq!(rig.text(typed).counts(), [6, 3], "{typed}");
        assert_eq!(legal(&rig), "{b3, f3, f4, b5, g5, g6}");
        assert!(!rig.sounds.contains(&Some(Sound::Bell)));
    }
}

#[test]
fn a_half_typed_square_shows_until_it_is_cancelled() {
    for cancel in [Key::Escape, Key::Backspace] {
        let mut rig = Rig::two_players();
        assert_eq!(rig.text("3").node("Move").label, "Move, 3_");
        assert_eq!(rig.key(cancel).text("d").turns(), 0);
    }
}

#[test]
fn a_refusal_rings_and_says_why() {
    let mut rig = Rig::two_players();
    for (typed, why) in [("m", "you have a move"), ("d4", "taken"), ("a1", "traps no counters")] {
        assert!(rig.text(typed).last_said().contains(why), "{}", rig.last_said());
        assert!(rig.find(rig.last_said()).is_some(), "the status line shows it");
    }
    assert_eq!(rig.sounds, [Some(Sound::Bell); 3]);
}

#[test]
fn a_player_with_no_move_misses_a_turn_and_the_game_goes_on() {
    let mut rig = Rig::two_players();
    assert!(rig.text(BLACK_IS_STUCK).last_said().contains("must miss a turn"));
    rig.text("m");
    assert_eq!(legal(&rig), "{e3, f6}");
}

#[test]
fn a_finished_game_is_on_the_scoresheet_once() {
    let mut rig = Rig::two_players();
    rig.text(WIPE_OUT).text("uc5s");
    assert_eq!(
        rig.node("Game 1: Ann (Black) 13").label,
        "Game 1: Ann (Black) 13, Bob (White) 0, won by Ann."
    );
    assert_eq!(rig.names().iter().filter(|name| name.contains("won by")).count(), 1);
    assert!(rig.find("Total for Ann: 1 won").is_some());
    assert!(!rig.text("n").is_open(GameWindow::Scoresheet));
}

#[test]
fn q_stops_the_sound_at_once_and_t_restores_it() {
    let mut rig = Rig::two_players();
    rig.text("f5qd6a1tc3");
    assert_eq!(rig.sounds, [Some(Sound::Move), None, Some(Sound::Move)]);
}

#[test]
fn twenty_ys_while_the_computer_plays_itself_give_one_fresh_game() {
    let mut rig = Rig::playing("computer", "Ordinateur", Choices::default());
    assert_eq!(rig.wait(3000).turns(), 4);
    assert_eq!(rig.text(&"y".repeat(20)).turns(), 0);
    assert_eq!([(); 3].map(|()| rig.wait(700).turns()), [1, 2, 3]);
}

#[test]
fn each_of_the_computers_turns_stays_on_show_and_a_missed_one_is_said() {
    let mut rig = Rig::two_players();
    rig.text(BLACK_IS_STUCK).click("Mode").click("Computer plays both");
    assert_eq!(rig.wait(699).turns(), 8);
    assert_eq!(rig.wait(1).last_said(), "Black has no move and misses a turn.");
    assert_eq!(rig.wait(699).turns(), 9);
    assert!(
        rig.wait(1)
            .said
            .iter()
            .any(|said| said.starts_with("White plays e3") || said.starts_with("White plays f6"))
    );
}

#[test]
fn an_answer_to_a_position_that_was_undone_never_lands() {
    let mut rig = Rig::playing("Ann", "COMPUTER", Choices::default());
    rig.thinks = false;
    let question = rig.text("f5").desktop.question().unwrap();
    let answer = question.answer(&mut Computer::default(), &Cancel::default()).unwrap();
    rig.text("ud3").desktop.answer(answer);
    assert_eq!(rig.wait(5000).turns(), 1);
}

#[test]
fn while_the_computer_thinks_the_hourglass_runs_windows_drag_and_x_quits() {
    let mut rig = Rig::playing("Ann", "COMPUTER", Choices::default());
    rig.thinks = false;
    rig.click("f5").wait(300);
    let frames = [0, 100, 150].map(|pause| rig.wait(pause).frame().pixels().to_vec());
    assert!(frames[0] != frames[1] && frames[1] != frames[2]);
    let window = rig.bounds(GameWindow::Game);
    let title = Point::new(window.centre().x, window.y + 8);
    assert_eq!(
        rig.drag(Button::Select, title, title + Point::new(-20, 30)).bounds(GameWindow::Game).y,
        window.y + 30
    );
    assert!(rig.text("x").desktop.question().is_none());
}

#[test]
fn counters_are_seen_to_turn_and_then_the_desktop_rests() {
    let mut rig = Rig::two_players();
    let frames = [0, 60, 400].map(|pause| board(rig.text(if pause == 0 { "f5" } else { "" }).wait(pause)));
    assert!(frames[0] != frames[1] && frames[1] != frames[2]);
    assert_eq!(rig.desktop.deadline(), None);
}

#[test]
fn undoing_and_redoing_a_whole_game_draws_each_position_as_it_was() {
    let mut rig = Rig::playing(
        "Ann",
        "Bob",
        Choices { animation: false, legal_move_marks: true, ..Choices::default() },
    );
    rig.play(DRAW);
    let backwards: Vec<_> = (0..62).map(|_| board(rig.key(Key::Function(8)))).collect();
    assert_eq!(rig.turns(), 0);
    for earlier in backwards.iter().rev() {
        assert!(board(&mut rig) == *earlier);
        rig.key(Key::Function(9));
    }
    assert_eq!(rig.counts(), [32, 32]);
}

#[test]
fn p_destroys_nothing() {
    let mut rig = Rig::two_players();
    rig.text("f5d6pEve").key(Key::Escape);
    assert_eq!((rig.turns(), rig.session().name(Side::Black, Language::English).as_str()), (2, "Ann"));
    assert!(rig.text("pEve\nFay\n").last_said().contains("Undo"));
    assert_eq!(
        (rig.text("u").turns(), rig.session().name(Side::Black, Language::English).as_str()),
        (2, "Ann")
    );
}

#[test]
fn a_name_comes_back_when_its_owner_takes_a_side_again() {
    let mut rig = Rig::two_players();
    rig.click("Mode").click("Computer plays White");
    assert_eq!(rig.node("White's name").value.as_deref(), Some("Computer"));
    rig.click("Mode").click("Two players");
    assert_eq!(
        (rig.node("White's name").value.as_deref(), rig.session().mode()),
        (Some("Bob"), Mode::TwoPlayers)
    );
}

#[test]
fn x_quits_reversi_and_then_the_program() {
    let mut rig = Rig::two_players();
    rig.text("f5sx");
    assert!(!rig.exited && rig.find("Reversi").is_none() && !rig.is_open(GameWindow::Scoresheet));
    assert!(rig.last_said().contains("X again"));
    assert_eq!(rig.clone().double_click("!Reversi").turns(), 1, "the match is kept");
    assert!(rig.text("x").exited);
    let mut alone = Rig::start(rig.session().clone(), Layout::default(), Launch::GameAlone);
    assert!(alone.text("X").exited);
}

#[test]
fn running_reversi_twice_gives_one_icon() {
    let mut rig = Rig::new();
    rig.text("x").double_click("!Menu").click("Run").key(Key::Function(6));
    rig.double_click("!Reversi");
    let bar = rig.node("Icon bar");
    let names: Vec<_> = bar.children[0].children.iter().map(|icon| icon.label.as_str()).collect();
    assert_eq!(names, ["Games, hard disc", "Disc drive", "Reversi", "Display", "Task Manager"]);
}

#[test]
fn choices_take_effect_at_once() {
    let mut rig = Rig::two_players();
    rig.choose(&["Choices..."]).click("Opening").click("Free").click("Language").click("Français");
    let session = rig.session();
    assert_eq!(
        (session.choices().opening, rig.desktop.choices().language(), rig.counts()),
        (GameStart::Free, Language::French, [0, 0])
    );
    assert!(rig.find("Partie suivante").is_some());
}

#[test]
fn the_next_start_has_the_windows_where_they_were() {
    let mut rig = Rig::two_players();
    let window = rig.text("s").bounds(GameWindow::Game);
    rig.drag(Button::Adjust, window.origin() + Point::new(200, 8), window.origin() + Point::new(180, 9));
    let stored = toml::to_string(&rig.desktop.layout()).unwrap();
    let next = Rig::start(rig.session().clone(), toml::from_str(&stored).unwrap(), Launch::Desktop);
    assert_eq!(next.bounds(GameWindow::Game).x, window.x - 20);
    assert_eq!(next.desktop.windows(), rig.desktop.windows());
}

#[test]
fn version_one_of_the_windows_file_still_opens_and_wild_places_are_tamed() {
    let layout: Layout = toml::from_str(include_str!("samples/windows-1.toml")).unwrap();
    assert_eq!(layout.desktop_size(), Some(Size::new(800, 600)));
    let rig = Rig::start(session(Choices::default()), layout, Launch::Desktop);
    assert_eq!(rig.bounds(GameWindow::Game).origin(), Point::new(11, 10));
    let wild = "open = ['game', 'unheard-of']\n[places]\ngame = [-2147483648, 2147483647, 2147483647, -5]";
    let rig = Rig::start(session(Choices::default()), toml::from_str(wild).unwrap(), Launch::Desktop);
    assert!(rig.desktop.access_tree().root.bounds.encloses(rig.bounds(GameWindow::Game)));
}

#[test]
fn the_computers_first_moves_do_not_hide_the_way_back_to_the_last_game() {
    let mut rig = Rig::playing("COMPUTER", "COMPUTER", Choices::default());
    let played = rig.wait(20_000).turns();
    assert!((1..=4).contains(&rig.text("y").wait(2000).turns()));
    assert!(rig.names().iter().any(|name| name.contains(" plays ") && name.ends_with("back.")));
    assert_eq!(rig.text("u").turns(), played);
}

#[test]
fn on_the_usual_screen_the_scoresheet_covers_none_of_the_game() {
    let mut rig = Rig::new();
    rig.input(Input::Resized(Size::new(1024, 768))).key(Key::Return).text("Ann\nBob\ns");
    assert!(!rig.bounds(GameWindow::Scoresheet).overlaps(rig.bounds(GameWindow::Game)));
}
