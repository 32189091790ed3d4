//! Seeded random input over the whole desktop. The long runs are ignored tests; `docs/architecture.md`
//! has their command.

use std::fs;

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use reversi::internals::desktop::apps::ChoicesWindow;
use reversi::internals::desktop::apps::puzzles::Puzzles;
use reversi::internals::desktop::apps::reversi::GameWindow;
use reversi::internals::desktop::shell::Keymap;
use reversi::internals::engine::Level;
use reversi::internals::game::folder::{Directory, FileName};
use reversi::internals::settings::choices::{
    Choice, Choices, Dwell, GameStart, Handicap, Named, Pace, Switches,
};
use reversi::internals::wimp::{AccessRequest, Input, Key, Role};

use crate::files::THREE_GAMES;
use crate::gestures::gesture;
use crate::rig::{DRAW, Rig, flatten};
use reversi::internals::desktop::apps::Message;

/// Chance alone would seldom open some programs, so the storm calls on each in turn.
const CALLS: [fn(&mut Rig); 14] = [
    |rig| rig.desktop.send(Message::Run("!Reversi")),
    |rig| rig.desktop.send(Message::ShowGames { by_key: true }),
    |rig| rig.desktop.send(Message::Run("!Puzzles")),
    |rig| rig.desktop.send(Message::EditPosition(*rig.session().position())),
    |rig| rig.desktop.send(Message::OpenFile(Directory::ROOT, FileName::new("shot.png").unwrap())),
    |rig| rig.desktop.send(Message::Run("!Menu")),
    |rig| rig.desktop.send(Message::Run("ReadMe")),
    |rig| rig.desktop.send(Message::Choose(ChoicesWindow::Speech)),
    |rig| rig.desktop.send(Message::Choose(ChoicesWindow::Switches)),
    |rig| rig.desktop.send(Message::ChooseKeys),
    |rig| rig.desktop.send(Message::ShowOpenings(None)),
    |rig| rig.desktop.send(Message::Transcribe),
    |rig| activate_icon(rig, 1),
    |rig| activate_icon(rig, 0),
];
const GESTURES_A_CALL: usize = 15;

/// Counts from the right of the icon bar, since the language may have changed.
fn activate_icon(rig: &mut Rig, place: usize) {
    let windows = rig.desktop.access_tree().root.children;
    let bar = windows.iter().find(|window| window.role == Role::IconBar).expect("there is an icon bar");
    let icon = flatten(bar).into_iter().filter(|node| node.interactive).nth_back(place).unwrap();
    rig.input(Input::Access(icon.id, AccessRequest::Activate));
}

/// Puts back what would give the keys other meanings.
fn use_plain_keys(rig: &mut Rig) {
    rig.desktop.change_choice(Choice::Switches(Switches::Off));
    rig.desktop.change_choice(Choice::Dwell(Dwell::Off));
    rig.desktop.set_keymap(Keymap::default());
}

fn restock(rig: &mut Rig, random: &mut StdRng) {
    let _ = fs::remove_dir_all(rig.games_folder());
    rig.put_file("many.ggf", THREE_GAMES);
    rig.put_file("bad.txt", "d3d4");
    fs::create_dir_all(rig.games_folder().join("Club/Old")).unwrap();
    image::RgbImage::new(300, 200).save(rig.games_folder().join("shot.png")).unwrap();
    let endgame = "XXXXXXXOXXXXXXOOXXOXXOXOXOXXOXXOXOOXXOO-XOXOO-O--OOOOO--O-OOOO-- X";
    let pastes = [DRAW, &DRAW[..100], endgame, &endgame[..64], THREE_GAMES, "d3", "nonsense"];
    rig.clipboard = (*pastes.choose(random).unwrap()).into();
    (rig.said, rig.spoken, rig.sounds) = Default::default();
}

/// Gets out of any menu or question, opens a program, and now and then takes up a switch or dwelling.
fn call_on(rig: &mut Rig, call: fn(&mut Rig), random: &mut StdRng) {
    use_plain_keys(rig);
    let is_held = |rig: &Rig| {
        rig.desktop.access_tree().root.children.iter().any(|top| matches!(top.role, Role::Menu | Role::Alert))
    };
    for _ in 0..40 {
        if is_held(rig) {
            rig.wait(900).key(Key::Escape);
        }
    }
    restock(rig, random);
    call(rig);
    let aids =
        [Choice::Switches(Switches::One), Choice::Switches(Switches::Two), Choice::Dwell(Dwell::Short)];
    aids.get(random.random_range(0..12)).into_iter().for_each(|&aid| rig.desktop.change_choice(aid));
}

/// From whatever state it is in, a few keys lead to a new match in which a move can be made.
fn assert_not_stuck(rig: &Rig) {
    let mut rig = rig.clone();
    (rig.thinks, rig.frozen_disc) = (false, true);
    use_plain_keys(&mut rig);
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
    // A handicap takes the place of the opening.
    let Choices { opening, handicap, .. } = *rig.session().choices();
    let preset = if opening == GameStart::Balanced && handicap == Handicap(0) { 8 } else { 0 };
    assert_eq!(rig.turns(), preset + 1, "stuck after {:?}", rig.last_said());
}

/// Sends `count` inputs, drawing a frame after each gesture, and calls `checkpoint` ten times. Every
/// program must get a share, so one that is added to the desktop must be added to `CALLS`.
fn storm(seed: u64, count: usize, mut checkpoint: impl FnMut()) {
    let (mut rig, mut random) = (Rig::new(), StdRng::seed_from_u64(seed));
    let (mut sent, mut checked, mut gestures) = (0, 0, 0);
    let mut shares = vec![0; rig.desktop.focus_by_program().len()];
    while sent < count {
        if gestures % GESTURES_A_CALL == 0 {
            call_on(&mut rig, CALLS[gestures / GESTURES_A_CALL % CALLS.len()], &mut random);
        }
        gestures += 1;
        // The searching levels think for too long to be asked this often.
        let session = rig.session();
        let nearly_over = session.game().start().empty_squares().len() < 12;
        let by_ranking = !session.level().searches() && session.review().is_none();
        rig.thinks = nearly_over || (by_ranking && session.mode().computer_plays(session.position().mover()));
        let trainer = rig.desktop.program::<Puzzles>().unwrap().trainer();
        if let Some(exercise) = trainer.exercise().filter(|_| trainer.request().is_some()) {
            let is_quick = exercise.game().start().empty_squares().len() < 12;
            rig.thinks = is_quick && (rig.thinks || !rig.is_open(GameWindow::Game));
        }
        rig.wait(*[0, 0, 5, 40, 300, 900].choose(&mut random).unwrap());
        rig.thinks = false;
        for input in gesture(&rig, &mut random) {
            shares
                .iter_mut()
                .zip(rig.desktop.focus_by_program())
                .for_each(|(share, has)| *share += usize::from(has));
            rig.input(input);
            sent += 1;
        }
        rig.frame();
        rig.focus();
        if sent * 10 / count > checked {
            checked += 1;
            assert_not_stuck(&rig);
            // They have a fixed size, but the system supplies their pages only as searches come to touch them.
            rig.free_engine_tables();
            checkpoint();
        }
    }
    println!("inputs to each program: {shares:?}");
    assert!(shares.iter().all(|&share| share > count / 200), "a program was left out: {shares:?}");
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
    (1..=2).for_each(|seed| storm(seed, 2000, || ()));
}

/// Only a soak is long enough to meet these choices together.
#[test]
fn a_new_match_can_be_played_from_every_opening_with_every_handicap() {
    for &opening in GameStart::VALUES {
        for handicap in (0..=4).map(Handicap) {
            assert_not_stuck(&Rig::playing(
                "Ann",
                "Bob",
                Choices { opening, handicap, ..Choices::default() },
            ));
        }
    }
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
        println!("resident after {}0%: {}", resident_kb.len(), line.trim());
    });
    let (early, late) = resident_kb.split_at(3);
    assert!(*late.iter().max().unwrap() < early.iter().max().unwrap() + allowance_kb);
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "takes minutes"]
fn soak_with_a_million_inputs() {
    // The frame in use is anything up to 3.5 MB, and there are three of it at a checkpoint.
    assert_no_growth(12_000, |checkpoint| storm(1995, 1_000_000, checkpoint));
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "takes minutes"]
fn soak_with_a_thousand_games() {
    assert_no_growth(2_000, |checkpoint| computer_plays_itself(1000, checkpoint));
}
