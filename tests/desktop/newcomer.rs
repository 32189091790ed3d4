//! The first five minutes, with the left button and no manual.

use reversi::internals::desktop::apps::reversi::GameWindow;
use reversi::internals::game::play::Mode;
use reversi::internals::messages::Language;
use reversi::internals::settings::choices::Choices;
use reversi::internals::wimp::{Button, Input, Key, Point, Shape, Size};
use reversi::rules::Side;

use crate::rig::{BLACK_IS_STUCK, Rig, WIPE_OUT, pixels_in};

fn names(rig: &Rig) -> [String; 2] {
    Side::BOTH.map(|side| rig.session().name(side, Language::English))
}

pub fn toggle_size(rig: &Rig) -> Point {
    let window = rig.bounds(GameWindow::Game);
    Point::new(window.right() - 10, window.y + 10)
}

#[test]
fn running_reversi_opens_the_game() {
    assert!(Rig::new().double_click("!Reversi").is_open(GameWindow::Game));
    assert!(Rig::new().double_click("!Menu").click("Run").is_open(GameWindow::Game));
}

#[test]
fn the_left_button_alone_plays_the_computer_undoes_asks_a_hint_finishes_and_plays_again() {
    let mut rig = Rig::new();
    rig.click("Reversi").click("Computer as White").click("Start");
    assert_eq!(rig.click("f5").wait(1000).turns(), 2);
    assert_eq!(rig.click("Undo").turns(), 0);
    assert!(rig.click("Hint").said.iter().any(|said| said.starts_with("Hint:")));
    while !rig.session().position().is_over() {
        match rig.session().position().legal_squares().iter().next() {
            Some(square) => rig.click(&square.to_string()),
            None => rig.click("Miss a turn"),
        }
        .wait(1500);
    }
    assert!(rig.find("See the review").is_some());
    assert_eq!(rig.click("Play again").counts(), [2, 2]);
    assert!(rig.find("Play again").is_none() && rig.click("Menu").has_menu());
}

#[test]
fn a_name_is_edited_in_mid_game_and_f1_then_brings_in_the_computer() {
    let mut rig = Rig::new();
    rig.click("Reversi").click("d3").click("Black's name").text("Alex").key(Key::Function(1));
    assert_eq!((names(&rig), rig.turns()), (["Alex".into(), "Computer".into()], 1));
    assert_eq!(rig.wait(1000).turns(), 2);
    rig.click("White's name").text("Max\n");
    assert_eq!((names(&rig)[1].as_str(), rig.session().mode()), ("Max", Mode::TwoPlayers));
    rig.click("White's name").ctrl(Key::Char('u')).text("oops").key(Key::Escape);
    assert_eq!(names(&rig)[1], "Max");
}

#[test]
fn a_half_typed_name_is_kept_whatever_comes_next() {
    for button in ["Next game", "Miss a turn", "f5"] {
        assert_eq!(names(Rig::new().click("Reversi").text("Ale").click(button))[0], "Ale", "{button}");
        assert_eq!(
            names(Rig::playing("", "", Choices::default()).click("Black's name").text("Ale").click(button))
                [0],
            "Ale"
        );
    }
}

#[test]
fn escape_at_the_first_names_backs_out() {
    let mut rig = Rig::new();
    rig.text("\nAl").key(Key::Escape);
    assert!(!rig.is_open(GameWindow::Game) && !rig.session().has_names());
}

#[test]
fn the_match_score_follows_a_change_of_name_and_the_moves_are_listed() {
    let mut rig = Rig::two_players();
    rig.text(WIPE_OUT).text("yf5d6c3").click("Black's name").ctrl(Key::Char('u')).text("Anna\n");
    assert!(rig.find("Games won: Anna 1, Bob 0").is_some());
    assert_eq!(rig.node("Moves so far").label, "Moves so far, 1 f5, 2 d6, 3 c3");
}

#[test]
fn a_refused_click_shows_the_legal_moves_for_a_moment() {
    let mut rig = Rig::two_players();
    let f5 = rig.node("f5").bounds.inset(4);
    let plain = pixels_in(&rig.frame(), f5);
    assert!(pixels_in(&rig.click("a1").frame(), f5) != plain);
    assert!(pixels_in(&rig.wait(2000).frame(), f5) == plain);
}

#[test]
fn the_panel_and_the_button_say_when_a_turn_must_be_missed() {
    let mut rig = Rig::two_players();
    rig.text(BLACK_IS_STUCK);
    assert!(rig.find("No move").is_some() && rig.node("Miss a turn").label == "Miss a turn, No move");
}

#[test]
fn the_second_half_of_a_double_click_lands_on_nothing_else() {
    let mut rig = Rig::two_players();
    rig.input(Input::Resized(Size::new(1024, 768))).text("f5");
    let at = toggle_size(&rig);
    rig.click_at(Button::Select, at);
    let (said, window) = (rig.said.len(), rig.bounds(GameWindow::Game));
    assert!(rig.names().len() > 64 && window.width == 1024);
    rig.wait(100).click_at(Button::Select, at);
    assert_eq!((rig.said.len(), rig.turns(), rig.has_menu()), (said, 1, false));
}

#[test]
fn letters_grow_with_the_board() {
    let height_of_a = |rig: &Rig| {
        let mut layers = rig.desktop.scene().layers.into_iter();
        layers.find_map(|layer| match layer.shape {
            Shape::Text { text, font, .. } if text == "A" => Some(font.height()),
            _ => None,
        })
    };
    let mut rig = Rig::two_players();
    assert_eq!(height_of_a(&rig), Some(16));
    rig.input(Input::Resized(Size::new(1920, 1080)));
    rig.click_at(Button::Select, toggle_size(&rig));
    assert_eq!(height_of_a(&rig), Some(32));
    assert_eq!(rig.desktop.scene().shortened, [""; 0]);
}

#[test]
fn on_a_phone_the_game_fills_the_screen_with_the_panel_under_the_board() {
    let mut rig = Rig::two_players();
    rig.input(Input::Resized(Size::new(390, 844)));
    let (board, undo) = (rig.node("Board").bounds, rig.node("Undo").bounds);
    assert!(rig.node("a1").bounds.width >= 40 && undo.y > board.bottom() && undo.bottom() < 777);
    assert_eq!((rig.bounds(GameWindow::Game).width, rig.desktop.scene().shortened), (390, vec![]));
}

#[test]
fn answer_the_message_first_goes_with_the_message() {
    let mut rig = Rig::two_players();
    rig.text("f5").desktop.tell("The disc is full");
    assert!(rig.click_at(Button::Select, Point::new(2, 2)).find("Answer the message first.").is_some());
    assert!(rig.click("OK").find("Answer the message first.").is_none());
    assert!(rig.find("Black plays f5").is_some());
}

#[test]
fn a_refused_name_that_was_given_up_is_not_offered_again() {
    let mut rig = Rig::two_players();
    rig.key(Key::Function(3)).text(":\n").key(Key::Return);
    assert_eq!(rig.focus().value.as_deref(), Some("Game1:"));
    rig.key(Key::Escape).choose(&["Save", "Picture of board"]);
    assert_eq!(rig.focus().value.as_deref(), Some("Game1"));
}

#[test]
fn j_before_the_computers_reply_acts_after_it() {
    let mut rig = Rig::playing("Ann", "COMPUTER", Choices::default());
    assert_eq!(rig.text("j\nj").wait(1000).text("\n").turns(), 3);
}
