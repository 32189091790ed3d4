//! A finger, on screens the size of a phone's.

use reversi::internals::desktop::apps::reversi::GameWindow;
use reversi::internals::desktop::apps::{ChoicesWindow, Message};
use reversi::internals::messages::{KeyNames, Language, Token, Words};
use reversi::internals::wimp::{AccessRequest, Button, Input, Key, Point, Rect, Role, Shape, Size};

use crate::rig::{DRAW, Rig, flatten};

const PHONES: [Size; 4] =
    [Size::new(360, 600), Size::new(390, 664), Size::new(844, 390), Size::new(932, 430)];

fn tap_at(rig: &mut Rig, at: Point) -> &mut Rig {
    rig.input(Input::Touched(at)).input(Input::Released(Button::Select, at)).wait(450)
}

fn tap<'a>(rig: &'a mut Rig, name: &str) -> &'a mut Rig {
    let at = rig.node(name).bounds.centre();
    tap_at(rig, at)
}

/// In five steps, each of `pause` milliseconds. The finger is still down.
fn slide(rig: &mut Rig, from: Point, step: Point, pause: u64) -> Point {
    rig.input(Input::Touched(from));
    (0..5).fold(from, |at, _| {
        rig.wait(pause).input(Input::PointerMoved(at + step));
        at + step
    })
}

fn swipe(rig: &mut Rig, from: Point, step: Point, pause: u64) {
    let end = slide(rig, from, step, pause);
    rig.input(Input::Released(Button::Select, end));
}

/// After one move, made by touch.
fn phone(screen: Size) -> Rig {
    let mut rig = Rig::two_players();
    rig.thinks = false;
    tap(rig.input(Input::Resized(screen)), "f5");
    assert_eq!(rig.turns(), 1);
    rig
}

fn with_choices(screen: Size) -> Rig {
    let mut rig = phone(screen);
    rig.desktop.send(Message::Choose(ChoicesWindow::Game));
    rig
}

pub fn shows(rig: &Rig, words: &str) -> bool {
    rig.desktop
        .scene()
        .layers
        .iter()
        .any(|layer| matches!(&layer.shape, Shape::Text { text, .. } if text == words))
}

#[test]
fn a_finger_that_slides_off_a_square_plays_nothing() {
    let mut rig = phone(PHONES[1]);
    let square = rig.node("d6").bounds.centre();
    swipe(&mut rig, square, Point::new(0, -12), 20);
    assert_eq!(rig.wait(2000).turns(), 1);
    assert_eq!(tap(&mut rig, "d6").turns(), 2);
}

#[test]
fn a_swipe_scrolls_with_the_finger_and_changes_no_choice() {
    let mut rig = with_choices(PHONES[1]);
    let (choices, option) = (*rig.desktop.choices(), rig.node("Swap colours each game").bounds);
    swipe(&mut rig, option.centre(), Point::new(0, -20), 200);
    assert_eq!(rig.wait(2000).node("Swap colours each game").bounds, option.moved(Point::new(0, -100)));
    assert_eq!(*rig.desktop.choices(), choices);
}

#[test]
fn a_flick_glides_on_until_it_slows_or_is_tapped() {
    let mut rig = with_choices(PHONES[1]);
    let (choices, top) = (*rig.desktop.choices(), |rig: &Rig| rig.node("OK").bounds.y);
    swipe(&mut rig, Point::new(100, 400), Point::new(0, -12), 20);
    let (lifted, mut tapped) = (top(&rig), rig.clone());
    assert!(top(rig.wait(3000)) < lifted - 100 && rig.desktop.deadline().is_none());
    let option = tapped.wait(50).node("Swap colours each game").bounds.centre();
    let stopped = top(tap_at(&mut tapped, option));
    assert!(stopped > top(&rig) && top(tapped.wait(3000)) == stopped);
    assert_eq!(*tapped.desktop.choices(), choices);
}

#[test]
fn a_dialogue_takes_the_screen_and_its_cross_goes_back() {
    for screen in PHONES {
        let mut rig = with_choices(screen);
        assert_eq!(rig.bounds(ChoicesWindow::Game), Rect::at(Point::ORIGIN, screen));
        assert!(!tap_at(&mut rig, Point::new(40, 40)).is_open(ChoicesWindow::Game));
        assert_eq!(tap(&mut rig, "d6").turns(), 2);
    }
}

#[test]
fn the_review_stays_clear_of_the_board_however_the_phone_is_turned() {
    let mut rig = Rig::two_players();
    rig.thinks = false;
    tap(rig.play(&DRAW[..20]).input(Input::Resized(PHONES[1])), "Review");
    for screen in PHONES.into_iter().chain([PHONES[0]]) {
        let review = rig.input(Input::Resized(screen)).bounds(GameWindow::Review);
        assert!(
            !review.overlaps(rig.board()) && Rect::at(Point::ORIGIN, screen).encloses(review),
            "{screen:?}"
        );
        assert_eq!(rig.desktop.windows().last(), Some(&rig.id(GameWindow::Review)));
    }
}

#[test]
fn a_long_menu_has_rows_for_a_finger_and_scrolls() {
    let mut rig = phone(PHONES[2]);
    let tree = tap(&mut rig, "Level").desktop.access_tree();
    let rows: Vec<_> = flatten(&tree.root).into_iter().filter(|node| node.role == Role::MenuItem).collect();
    let (level, last) = (rig.session().level(), rows.last().unwrap());
    assert!(rows.iter().all(|row| row.bounds.height >= 40) && last.bounds.y > PHONES[2].height);
    swipe(&mut rig, Point::new(last.bounds.centre().x, 350), Point::new(0, -60), 20);
    assert_eq!(rig.wait(3000).session().level(), level);
    assert_ne!(tap(&mut rig, &last.label).session().level(), level);
}

#[test]
fn a_tap_outside_a_menu_only_closes_it() {
    let mut rig = phone(PHONES[2]);
    let (menu, square) =
        (tap(&mut rig, "Menu").desktop.access_tree().root.children.pop().unwrap(), rig.node("d6"));
    assert!(menu.role == Role::Menu && !menu.bounds.overlaps(square.bounds));
    assert!(!tap(&mut rig, "d6").has_menu() && rig.turns() == 1);
}

#[test]
fn shortcuts_are_shown_only_once_a_key_has_been_pressed() {
    let mut rig = phone(PHONES[1]);
    assert!(tap(&mut rig, "Menu").has_menu() && !shows(&rig, "X"));
    assert!(shows(tap(rig.key(Key::Escape), "Menu"), "X"));
}

#[test]
fn no_message_for_touch_names_a_key_that_can_be_changed() {
    let marked = (1..=12).map(|number| format!("F{number}")).chain(('!'..='Z').map(String::from));
    let marked = marked.map(|key| (key, Some(["KEY".to_owned(), "KEY".to_owned()])));
    let [with_keys, by_touch] =
        [false, true].map(|by_touch| KeyNames::new(marked.clone().collect(), by_touch));
    for language in Language::ALL {
        let naming = |keys| {
            Token::ALL.iter().filter(move |&&token| Words { language, keys }.text(token).contains("KEY"))
        };
        assert!(naming(with_keys).count() > 20);
        assert_eq!(naming(by_touch).next(), None);
        assert!(
            Token::ALL.iter().all(|&token| !Words { language, keys: by_touch }.text(token).contains("[["))
        );
    }
    let english = Words { language: Language::English, keys: by_touch };
    assert_eq!(english.text(Token::SayKept), "Undo brings the last game back.");
    assert_eq!(english.text(Token::PromptNames), "Tap a name to type it.");
}

#[test]
fn no_help_for_touch_speaks_of_the_mouse_or_of_keys() {
    // These explain the keyboard, switches and dwelling themselves, or are never shown to a finger.
    let excused = [
        Token::HelpWindowMove,
        Token::HelpWindowResize,
        Token::HelpScrollArrow,
        Token::HelpSwitches,
        Token::HelpDwell,
        Token::HelpKeyLine,
        Token::ReadMeKeyboard,
    ];
    let banned =
        "lick Cliqu cliqu SELECT MENU ADJUST Return Entrée Escape Échap Shift Maj Ctrl wheel molette";
    let is_shown = |token: &&Token| {
        let name = format!("{token:?}");
        ["Help", "ReadMe", "Prompt", "Lesson", "Welcome"].iter().any(|part| name.contains(part))
            && !name.starts_with("Term")
            && !name.starts_with("Cli")
            && !excused.contains(token)
    };
    let keys = KeyNames::new(Default::default(), true);
    let texts = Token::ALL
        .iter()
        .filter(is_shown)
        .flat_map(|&token| Language::ALL.map(|language| Words { language, keys }.text(token)));
    let wrong: Vec<_> = texts.filter(|text| banned.split(' ').any(|word| text.contains(word))).collect();
    assert_eq!(wrong, [""; 0]);
}

#[test]
fn by_touch_the_readme_has_no_keys_and_the_list_of_keys_names_them_all() {
    let mut rig = phone(PHONES[1]);
    rig.desktop.send(Message::Run("ReadMe"));
    assert!(rig.find("The rules").is_some() && rig.find("Keys for the game").is_none());
    rig.desktop.send(Message::ListKeys);
    assert!(rig.node("1-8, A-H").label.contains("Play a square"));
}

#[test]
fn a_screen_reader_can_press_the_cross() {
    let mut rig = with_choices(PHONES[1]);
    let cross = rig.node("Close");
    assert_eq!(cross.bounds, Rect::new(0, 0, 44, 44));
    assert!(!rig.input(Input::Access(cross.id, AccessRequest::Activate)).is_open(ChoicesWindow::Game));
}

#[test]
fn a_message_that_is_too_long_for_the_screen_scrolls_to_its_button() {
    let mut rig = phone(PHONES[2]);
    rig.desktop.tell(&"This is one of a great many notes. ".repeat(30));
    assert!(rig.desktop.scene().shortened.is_empty() && rig.node("OK").bounds.y > PHONES[2].height);
    swipe(&mut rig, Point::new(420, 350), Point::new(0, -60), 20);
    assert!(tap(rig.wait(3000), "OK").find("OK").is_none());
}
