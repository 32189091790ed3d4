//! Seeded random input over the whole desktop. The long runs are ignored tests; `docs/architecture.md`
//! has their command.

use std::fs;

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use reversi::internals::apps::puzzles::Puzzles;
use reversi::internals::apps::reversi::GameWindow;
use reversi::internals::desktop::Message;
use reversi::internals::engine::Level;
use reversi::internals::play::{Choices, Pace};
use reversi::internals::wimp::{AccessRequest, Button, Input, Key, Keystroke, Modifiers, Point, Size};
use reversi::rules::Position;

use crate::files::THREE_GAMES;
use crate::puzzles::run_puzzles;
use crate::rig::{DRAW, Rig, flatten};

const BUTTONS: [Button; 5] = [Button::Select, Button::Select, Button::Select, Button::Menu, Button::Adjust];
const SYMBOLS: &str = "12345678abcdefghmypsnqturijjjjjlkwvoz?x éŒ漢/.\0";
const KEYS: [Key; 18] = {
    use Key::{
        Backspace, Delete, Down, End, Escape, Home, Left, Menu, PageDown, PageUp, Return, Right, Tab, Up,
    };
    [
        Return, Return, Return, Escape, Backspace, Delete, Tab, Left, Right, Up, Down, Down, Down, Home, End,
        PageUp, PageDown, Menu,
    ]
};

/// Mostly on something, since points drawn evenly would seldom hit a control.
fn somewhere(rig: &Rig, random: &mut StdRng) -> Point {
    let tree = rig.desktop.access_tree();
    let top = tree.root.children.choose(random).unwrap();
    let area = match random.random_range(0..10) {
        0 => tree.root.bounds.inset(-40),
        1 => {
            let edges =
                [top.bounds.x + 10, top.bounds.x + 30, top.bounds.centre().x, top.bounds.right() - 10];
            let heights =
                [top.bounds.y + 10, top.bounds.y + 30, top.bounds.centre().y, top.bounds.bottom() - 10];
            return Point::new(*edges.choose(random).unwrap(), *heights.choose(random).unwrap());
        }
        2..6 => flatten(tree.root.children.last().unwrap()).choose(random).unwrap().bounds,
        _ => flatten(top).choose(random).unwrap().bounds,
    };
    Point::new(
        area.x + random.random_range(0..=area.width.max(0)),
        area.y + random.random_range(0..=area.height.max(0)),
    )
}

/// A few inputs that belong together, such as a press and its release.
fn gesture(rig: &Rig, random: &mut StdRng) -> Vec<Input> {
    let button = *BUTTONS.choose(random).unwrap();
    let kind = random.random_range(0..100);
    let key = match kind {
        0..25 => *KEYS.choose(random).unwrap(),
        25..45 => Key::Char(*SYMBOLS.chars().collect::<Vec<_>>().choose(random).unwrap()),
        45..51 => Key::Function(random.random_range(1..=12)),
        51..53 => Key::Char(*['c', 'v', 'u'].choose(random).unwrap()),
        53..58 => return [Key::Char('j'), Key::Return].map(|key| Input::Key(key.into())).into(),
        58 => {
            return vec![Input::Resized(Size::new(
                random.random_range(0..1100),
                random.random_range(0..800),
            ))];
        }
        59 => return vec![Input::PointerLeft],
        60..64 => {
            let requests =
                [AccessRequest::Focus, AccessRequest::Activate, AccessRequest::SetText("a\n/é".repeat(50))];
            let node = flatten(&rig.desktop.access_tree().root).choose(random).unwrap().id;
            return vec![Input::Access(node, requests.choose(random).unwrap().clone())];
        }
        _ => {
            let (at, to) = (somewhere(rig, random), somewhere(rig, random));
            let click = [Input::Pressed(button, at), Input::Released(button, at)];
            return match kind {
                64..80 => click.into(),
                80..86 => [click.clone(), click].concat(),
                86..91 => {
                    vec![Input::Pressed(button, at), Input::PointerMoved(to), Input::Released(button, to)]
                }
                91 => vec![Input::Pressed(button, at)],
                92 => vec![Input::Released(button, at)],
                93..96 => vec![Input::Wheel {
                    at,
                    notches: Point::new(random.random_range(-1..2), random.random_range(-9..10)),
                }],
                _ => vec![Input::PointerMoved(at)],
            };
        }
    };
    let modifiers = Modifiers {
        shift: random.random_ratio(1, 30),
        ctrl: (51..53).contains(&kind) || random.random_ratio(1, 50),
    };
    vec![Input::Key(Keystroke::new(key, modifiers, random.random_ratio(1, 20)))]
}

/// From whatever state it is in, a few keys lead to a new match in which a move can be made.
fn assert_not_stuck(rig: &Rig) {
    let mut rig = rig.clone();
    (rig.thinks, rig.frozen_disc) = (false, true);
    let press = |rig: &mut Rig, key| {
        rig.wait(900).key(key);
    };
    (0..40).for_each(|_| press(&mut rig, Key::Escape));
    [Key::Function(12), Key::Home, Key::Right, Key::Return, Key::Home]
        .into_iter()
        .for_each(|key| press(&mut rig, key));
    let program = rig.node("!Reversi").id;
    rig.input(Input::Access(program, AccessRequest::Activate));
    if !rig.is_open(GameWindow::Game) {
        press(&mut rig, Key::Return);
    }
    if rig.session().has_names() {
        [Key::Escape, Key::Char('p')].into_iter().for_each(|key| press(&mut rig, key));
    }
    [Key::Return, Key::Return, Key::Char('j'), Key::Return].into_iter().for_each(|key| press(&mut rig, key));
    assert_eq!(rig.turns(), 1, "stuck after {:?}", rig.last_said());
}

/// Sends `count` inputs, drawing a frame after each gesture, and calls `checkpoint` ten times.
fn storm(mut rig: Rig, seed: u64, count: usize, mut checkpoint: impl FnMut()) {
    let mut random = StdRng::seed_from_u64(seed);
    let (mut sent, mut checked) = (0, 0);
    while sent < count {
        // The searching levels think for too long to be asked this often.
        let session = rig.session();
        let nearly_over = session.game().start().empty_squares().len() < 12;
        let by_ranking = !session.level().searches() && session.review().is_none();
        rig.thinks = nearly_over || (by_ranking && session.mode().computer_plays(session.position().mover()));
        let trainer = rig.desktop.program::<Puzzles>().unwrap().trainer();
        if let Some(exercise) = trainer.exercise().filter(|_| trainer.inquiry().is_some()) {
            let is_quick = exercise.game().start().empty_squares().len() < 12;
            rig.thinks = is_quick && (rig.thinks || !rig.is_open(GameWindow::Game));
        }
        rig.wait(*[0, 0, 5, 40, 300, 900].choose(&mut random).unwrap());
        rig.thinks = false;
        for input in gesture(&rig, &mut random) {
            rig.input(input);
            sent += 1;
        }
        rig.frame();
        rig.focus();
        if random.random_ratio(1, 200) {
            let _ = fs::remove_dir_all(rig.games_folder());
            rig.put_file("many.ggf", THREE_GAMES);
            rig.put_file("bad.txt", "d3d4");
            let endgame = "XXXXXXXOXXXXXXOOXXOXXOXOXOXXOXXOXOOXXOO-XOXOO-O--OOOOO--O-OOOO-- X";
            let pastes = [DRAW, &DRAW[..100], endgame, &endgame[..64], THREE_GAMES, "d3", "nonsense"];
            rig.clipboard = (*pastes.choose(&mut random).unwrap()).into();
            (rig.said, rig.spoken, rig.sounds) = Default::default();
        }
        if sent * 10 / count > checked {
            checked += 1;
            assert_not_stuck(&rig);
            // They have a fixed size, but the system supplies their pages only as searches come to touch them.
            rig.free_engine_tables();
            checkpoint();
        }
    }
}

fn computer_plays_itself(games: usize, mut checkpoint: impl FnMut()) {
    let mut rig = Rig::playing(
        "COMPUTER",
        "COMPUTER",
        Choices { level: Level::Medium.into(), pace: Pace::Fast, ..Choices::default() },
    );
    rig.text("s");
    for game in 1..=games {
        for _ in 0..130 {
            if !rig.session().position().is_over() {
                rig.wait(250).frame();
            }
        }
        assert_eq!(rig.session().scoresheet().lines().len(), game);
        (rig.said, rig.sounds) = Default::default();
        rig.text("y");
        if game * 10 % games == 0 {
            checkpoint();
        }
    }
}

#[test]
fn a_storm_of_clicks_drags_keys_and_resizes_breaks_nothing() {
    (1..=3).for_each(|seed| storm(Rig::new(), seed, 2000, || ()));
}

#[test]
fn nor_does_one_that_starts_in_the_puzzles_or_the_editor() {
    let (mut puzzles, mut editor) = (Rig::new(), Rig::new());
    run_puzzles(&mut puzzles).text(&"n".repeat(60));
    storm(puzzles, 4, 600, || ());
    editor.desktop.send(Message::EditPosition(Position::default()));
    storm(editor, 5, 400, || ());
}

#[test]
fn the_computer_plays_itself_from_game_to_game() {
    computer_plays_itself(2, || ());
}

/// Runs `soak`, and checks that the memory in use after the first third never rises by `allowance_kb`.
#[cfg(target_os = "linux")]
fn assert_no_growth(allowance_kb: u64, soak: impl FnOnce(&mut dyn FnMut())) {
    let mut resident_kb: Vec<u64> = Vec::new();
    soak(&mut || {
        let status = fs::read_to_string("/proc/self/status").unwrap();
        let line = status.lines().find_map(|line| line.strip_prefix("VmRSS:")).unwrap();
        resident_kb.push(line.trim_end_matches("kB").trim().parse().unwrap());
    });
    println!("resident kB at each tenth: {resident_kb:?}");
    let (early, late) = resident_kb.split_at(3);
    assert!(*late.iter().max().unwrap() < early.iter().max().unwrap() + allowance_kb);
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "takes minutes"]
fn soak_with_a_million_inputs() {
    // The frame in use is anything up to 3.5 MB, and there are three of it at a checkpoint.
    assert_no_growth(12_000, |checkpoint| storm(Rig::new(), 1995, 1_000_000, checkpoint));
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "takes minutes"]
fn soak_with_a_thousand_games() {
    assert_no_growth(2_000, |checkpoint| computer_plays_itself(1000, checkpoint));
}
