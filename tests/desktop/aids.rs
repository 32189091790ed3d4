//! Playing with two switches, with one, by dwelling and with the left button alone.

use std::collections::HashSet;
use std::fs;

use reversi::internals::desktop::apps::reversi::GameWindow;
use reversi::internals::settings::choices::{Choice, Choices, Dwell, ScanSpeed, Switches};
use reversi::internals::wimp::{Button, Input, Key, Node, NodeId, Point, Role};
use reversi::rules::Side;

use crate::player::{Player, Way};
use crate::rig::{Rig, flatten};
use crate::tour::{Stop, tour};

const SPACE: Key = Key::Char(' ');

fn play_a_move(player: &mut Player) {
    let (position, turns) = (*player.rig.session().position(), player.rig.turns());
    player.presses = 0;
    match position.legal_squares().iter().next() {
        Some(square) => player.press(&square.to_string()),
        None => player.press("Miss a turn"),
    };
    assert!(player.rig.turns() > turns && player.presses <= 3, "{} presses", player.presses);
    for _ in 0..20 {
        if player.rig.session().awaits_computer() {
            player.rig.wait(500);
        }
    }
}

fn from_first_start_to_quitting(way: Way) {
    let mut player = Player::arrive(way);
    // With Return alone the names have been passed on the way in.
    if player.rig.find("Start").is_none() {
        player.open_menu().press("Game").press("New match");
    }
    player.spell("Black's name", "Ada").press("Mode");
    let row = |player: &Player, index: usize| {
        let tree = player.rig.desktop.access_tree();
        tree.root.children.last().unwrap().children[index].label.clone()
    };
    player.press("Computer plays White").press("Start").press("Level");
    let tree = player.rig.desktop.access_tree();
    let easiest = tree.root.children.last().unwrap().children.iter().find(|row| row.label.starts_with('1'));
    player.press(&easiest.unwrap().label);
    assert_eq!(player.rig.session().level().number(), 1);
    assert_eq!(player.rig.session().players()[Side::Black].typed_name(), "Ada");
    assert!(player.rig.session().mode().computer_plays(Side::White));

    play_a_move(&mut player);
    assert_eq!(player.press("Undo").rig.turns(), 0);
    while !player.rig.session().is_over() {
        play_a_move(&mut player);
    }
    player.open_menu().press("File").press("Save");
    let format = row(&player, 0);
    player.press(&format).press("OK");
    assert_eq!(fs::read_dir(player.rig.games_folder()).unwrap().count(), 1);

    player.rig.thinks = false;
    assert!(player.press("Review").rig.session().review().is_some());
    assert!(player.open_icon_menu("Task Manager").press("Exit").rig.exited);
}

#[test]
fn space_and_return_play_from_a_first_start() {
    from_first_start_to_quitting(Way::TwoSwitches(SPACE));
}

#[test]
fn one_switch_plays_from_a_first_start() {
    from_first_start_to_quitting(Way::OneSwitch(Key::Return));
}

#[test]
fn a_pointer_with_no_buttons_plays_from_a_first_start() {
    from_first_start_to_quitting(Way::Dwell);
}

#[test]
fn the_left_button_plays_from_a_first_start() {
    from_first_start_to_quitting(Way::LeftButton);
}

#[test]
fn j_and_return_or_space_alone_get_in_too_and_leave_no_name_behind() {
    for way in [Way::TwoSwitches(Key::Char('j')), Way::OneSwitch(SPACE)] {
        let mut player = Player::arrive(way);
        assert_eq!(player.rig.focus().value.as_deref(), Some(""));
        assert_eq!(player.press("Start").press("f5").rig.turns(), 1);
    }
}

#[test]
fn any_other_key_puts_the_offer_away() {
    let mut rig = Rig::new();
    assert!(rig.text("\njjj").desktop.lit().is_some());
    assert_eq!(rig.text("o").focus().value.as_deref(), Some("jjjo"));
    assert_eq!((rig.desktop.lit(), rig.desktop.choices().switches), (None, Switches::Off));
}

fn scanning(switches: Switches, choices: Choices, black: &str, white: &str) -> Rig {
    Rig::playing(black, white, Choices { switches, ..choices })
}

#[test]
fn the_light_keeps_the_players_pace_and_rests_when_left_alone() {
    let slow = Choices { scan_speed: ScanSpeed::Slower, ..Choices::default() };
    let mut rig = scanning(Switches::One, slow, "Ann", "Bob");
    let mut after = |milliseconds| rig.wait(milliseconds).desktop.lit().map(|lit| lit.0[..2].to_owned());
    assert_eq!([5900, 200, 3800, 200].map(&mut after).map(Option::unwrap), ["d3", "c4", "c4", "f5"]);
    assert_eq!(after(600_000), None);
    assert_eq!(rig.desktop.deadline(), None);
    assert!(rig.key(SPACE).desktop.lit().is_some() && rig.turns() == 0);
}

#[test]
fn the_light_waits_for_speech_and_everything_lit_is_spoken() {
    let speaking = Choices { speech: true, ..Choices::default() };
    let mut player = Player::new(scanning(Switches::One, speaking, "Ann", "Bob"), Way::OneSwitch(SPACE));
    for _ in 0..20 {
        player.step();
        let (lit, spoken) = (player.lit().0, player.rig.spoken.last().unwrap());
        assert!(spoken.contains(&lit), "{lit:?} is lit, but {spoken:?} is spoken");
    }
    player.rig.slow_voice = true;
    player.step();
    let lit = player.lit();
    assert_eq!(player.rig.wait(2000).desktop.lit(), Some(lit));
}

#[test]
fn one_switch_can_reach_the_menu_while_the_computer_plays_itself() {
    let rig = scanning(Switches::One, Choices::default(), "Ann", "Bob");
    let mut player = Player::new(rig, Way::OneSwitch(SPACE));
    player.rig.click("Mode");
    player.press("Computer plays both").open_menu();
    assert!(player.rig.has_menu() && (1..58).contains(&player.rig.turns()));
}

#[test]
fn at_the_end_of_a_game_the_light_goes_to_play_again() {
    let mut rig = scanning(Switches::Two, Choices::default(), "Ann", "Bob");
    rig.play(&crate::rig::WIPE_OUT[..16]);
    assert!((0..20).any(|_| rig.text(" ").desktop.lit().unwrap().0.starts_with("c5")));
    assert!(rig.text("\n").session().is_over());
    assert_eq!(rig.desktop.lit().unwrap().0, "Play again");
}

#[test]
fn a_switch_that_moves_the_game_window_plays_no_square() {
    let rig = scanning(Switches::Two, Choices::default(), "Ann", "Bob");
    let mut player = Player::new(rig, Way::TwoSwitches(SPACE));
    let start = player.rig.bounds(GameWindow::Game);
    player.open_menu().press("Window").press("Move");
    assert_eq!(player.lit().0, "Left");
    player.choose();
    player.choose_on_pad(|name| name == "Done");
    assert_eq!((player.rig.bounds(GameWindow::Game).x, player.rig.turns()), (start.x - 16, 0));
}

#[test]
fn a_long_press_opens_the_menu_and_does_nothing_else() {
    let mut player = Player::new(Rig::two_players(), Way::LeftButton);
    player.press("f5");
    for name in ["d6", "Undo"] {
        player.menu_at(player.rig.node(name).bounds.centre());
        assert!(player.rig.has_menu() && player.rig.turns() == 1, "{name}");
        player.rig.key(Key::Escape).wait(500);
    }
    player.rig.desktop.change_choice(Choice::LongPress(false));
    player.menu_at(player.rig.node("d6").bounds.centre());
    assert!(!player.rig.has_menu() && player.rig.turns() == 2);
}

#[test]
fn a_rest_clicks_once_despite_a_tremor_and_not_while_paused() {
    let dwelling = Choices { dwell: Dwell::Medium, ..Choices::default() };
    let mut player = Player::new(Rig::playing("Ann", "Bob", dwelling), Way::Dwell);
    let undo = player.press("f5").press("d6").press("Undo").rig.node("Undo").bounds.centre();
    assert_eq!(player.rig.input(Input::PointerMoved(undo + Point::new(3, 3))).wait(9000).turns(), 1);
    player.point_at(player.rig.desktop.pad_key("Pause").unwrap().centre());
    assert_eq!(player.press("d6").rig.turns(), 1);
}

fn with(rig: &Rig, choice: Choice, way: Way) -> Player {
    let mut rig = rig.clone();
    rig.desktop.change_choice(choice);
    Player::new(rig, way)
}

fn front(rig: &Rig) -> NodeId {
    rig.desktop.access_tree().path_to_focus()[1].id
}

/// Going into a list can change its window, so what one round misses is sought by another that passes it by.
fn check_switches(stop: &Stop, switches: Switches, way: Way) {
    let mut unlit: Vec<&Node> =
        flatten(&stop.container).into_iter().filter(|node| node.interactive).collect();
    let is_done = (0..3).any(|passed_by| go_round(stop, (switches, way), passed_by, &mut unlit));
    assert!(
        is_done,
        "{way:?} misses {:?} in {:?}",
        unlit.first().map(|node| &node.label),
        stop.container.label
    );
}

/// Goes into every list, grid and row but the first few. True once every control and key has been lit.
fn go_round(
    Stop { container, visits, .. }: &Stop,
    (switches, way): (Switches, Way),
    passed_by: usize,
    unlit: &mut Vec<&Node>,
) -> bool {
    let mut player = with(&visits[0], Choice::Switches(switches), way);
    let is_group = |id| flatten(container).iter().any(|node| node.id == id && !node.interactive);
    let (mut entered, mut keys) = (HashSet::new(), HashSet::new());
    let wanted_keys = if matches!(container.role, Role::Menu | Role::Alert) { 1 } else { 3 };
    for _ in 0..600 {
        match player.lit() {
            _ if unlit.is_empty() && keys.len() == wanted_keys => return true,
            (_, Some(id)) if is_group(id) && entered.insert(id) && entered.len() > passed_by => {
                player.choose();
                continue;
            }
            (_, Some(id)) => unlit.retain(|node| node.id != id),
            // The pad's keys must lead where the keyboard's do.
            (name, None) if keys.insert(name.clone()) && switches == Switches::Two => {
                let key =
                    [("Menu", Key::Function(10)), ("Next window", Key::Function(6)), ("Back", Key::Escape)];
                let (mut by_key, mut by_switch) = (player.rig.clone(), player.clone());
                by_key.key(key.into_iter().find(|key| key.0 == name).unwrap().1);
                by_switch.choose();
                assert_eq!(front(&by_switch.rig), front(&by_key), "{name} in {:?}", container.label);
            }
            (_, None) => {}
        }
        player.step();
    }
    false
}

/// A rest must do what a click does, and the way to a menu what the middle button does.
fn check_pointers(Stop { container, visits, .. }: &Stop) {
    let mut tried = HashSet::new();
    for rig in visits.iter().filter(|rig| rig.focus().interactive && tried.insert(rig.focus().help)) {
        let target = rig.focus();
        let at = target.bounds.intersection(container.bounds).centre();
        let outcome =
            |rig: &Rig| (rig.exited, rig.turns(), rig.desktop.windows(), front(rig), rig.focus().id);
        let by_mouse =
            |button| outcome(rig.clone().input(Input::PointerMoved(at)).wait(1500).click_at(button, at));
        let mut dweller = with(rig, Choice::Dwell(Dwell::Medium), Way::Dwell);
        dweller.point_at(at);
        assert_eq!(outcome(&dweller.rig), by_mouse(Button::Select), "resting on {:?}", target.label);
        let menu = by_mouse(Button::Menu);
        if target.role != Role::Field && container.role != Role::Menu && menu.3 != container.id {
            for (dwell, way) in [(Dwell::Medium, Way::Dwell), (Dwell::Off, Way::LeftButton)] {
                let mut player = with(rig, Choice::Dwell(dwell), way);
                player.menu_at(at);
                assert_eq!(front(&player.rig), menu.3, "{way:?} and the menu of {:?}", target.label);
            }
        }
    }
}

/// `reach` shows that the tour comes to every control of every program.
#[test]
fn every_control_is_within_each_players_reach() {
    tour(Choices::default(), |stop| {
        check_switches(&stop, Switches::Two, Way::TwoSwitches(SPACE));
        check_switches(&stop, Switches::One, Way::OneSwitch(SPACE));
        check_pointers(&stop);
    });
}
