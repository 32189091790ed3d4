//! Scales, sizes and depths of the screen, with and without a window manager.

use std::fs;
use std::process::Stdio;

use reversi::internals::wimp::{Point, Rect, Size};
use x11rb::protocol::xproto::{AtomEnum, ConnectionExt, PropMode};
use x11rb::wrapper::ConnectionExt as _;

use crate::display::{Display, Process};
use crate::games::{SHORTEST, game, transcript};
use crate::mouse::click_game;
use crate::program::{Machine, Program, TWO_PLAYERS, eventually};

fn start_openbox(machine: &Machine) -> Process {
    let mut command = machine.display.command("openbox");
    command.env("HOME", machine.path("")).env_remove("XDG_CONFIG_HOME").env_remove("XDG_CACHE_HOME");
    command.arg("--startup").arg(format!("touch {}", machine.path("managed").display()));
    let openbox = Process(
        command
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()
            .expect("openbox, which scripts/test installs"),
    );
    eventually("the window manager", || machine.path("managed").exists().then_some(()));
    openbox
}

/// The inside of the program's window.
fn window(machine: &Machine) -> Rect {
    let (connection, root) = (&machine.display.connection, machine.display.root);
    // A search fails if the window manager destroys a window of its own meanwhile.
    let id = eventually("the window", || {
        let mut search = machine.display.command("xdotool");
        let found = search.args(["search", "--onlyvisible", "--class", "Reversi"]).output().unwrap();
        found.status.success().then(|| str::from_utf8(&found.stdout).unwrap().trim().parse().unwrap())
    });
    let size = connection.get_geometry(id).unwrap().reply().unwrap();
    let corner = connection.translate_coordinates(id, root, 0, 0).unwrap().reply().unwrap();
    Rect::new(corner.dst_x.into(), corner.dst_y.into(), size.width.into(), size.height.into())
}

fn window_becomes(machine: &Machine, test: impl Fn(Rect) -> bool) -> Rect {
    eventually("the window to change", || Some(window(machine)).filter(|&area| test(area)))
}

/// With no wait for an icon bar, which a frame or another depth would hide from the test.
fn spawn(machine: &Machine, flags: &[&str]) -> Program {
    let program = Program::spawn(machine.reversi(flags), machine.path("errors"));
    window(machine);
    program
}

#[test]
fn a_scale_that_does_not_fit_becomes_the_largest_that_does_and_clicks_find_their_squares() {
    let machine = Machine::with_screen(1366, 768);
    let program = machine.start(&[&TWO_PLAYERS[..], &["--scale", "2"]].concat());
    program.hear("Scale 2 does not fit this screen, so the scale is 1.5.");
    assert_eq!(window(&machine).size(), Size::new(1200, 720));
    let board = machine.board();
    click_game(&machine, board, SHORTEST);
    assert_eq!(transcript(&program.hear_until("Game over")), SHORTEST);
    machine.see_position(board, game(SHORTEST).position());
}

#[test]
fn the_window_follows_the_desktops_dots_to_the_inch_and_is_sharp() {
    for (dpi, size) in [(144, Size::new(1200, 856)), (192, Size::new(1336, 960))] {
        let machine = Machine::with_screen(1400, 1000);
        let (Display { connection, root, .. }, setting) = (&machine.display, format!("Xft.dpi:\t{dpi}\n"));
        let set = connection.change_property8(
            PropMode::REPLACE,
            *root,
            AtomEnum::RESOURCE_MANAGER,
            AtomEnum::STRING,
            setting.as_bytes(),
        );
        set.unwrap().check().unwrap();
        let _program = spawn(&machine, &TWO_PLAYERS);
        assert_eq!(window(&machine).size(), size);
        machine.see("a sharp board", |picture| picture.is_sharp(picture.board()?).then_some(()));
    }
}

#[test]
fn f11_fills_the_screen_and_goes_back_with_a_window_manager_or_without() {
    for is_managed in [true, false] {
        let machine = Machine::with_screen(1280, 720);
        let _openbox = is_managed.then(|| start_openbox(&machine));
        let program = spawn(&machine, &TWO_PLAYERS);
        let (normal, board) = (window(&machine), machine.board().0);
        machine.press("F11");
        program.hear("Full screen: on");
        window_becomes(&machine, |area| area == Rect::new(0, 0, 1280, 720));
        machine.see("a larger board", |picture| picture.board().filter(|now| now.0.width > board.width));
        machine.press("F11");
        program.hear("Full screen: off");
        window_becomes(&machine, |area| area == normal);
        machine.see("the board as it was", |picture| picture.board().filter(|now| now.0 == board));
    }
}

#[test]
fn a_maximised_window_comes_back_maximised_and_remembers_its_normal_size() {
    let machine = Machine::with_screen(1366, 768);
    let _openbox = start_openbox(&machine);
    let maximise =
        || machine.display.run("wmctrl", &["-r", "Reversi", "-b", "toggle,maximized_vert,maximized_horz"]);
    let program = spawn(&machine, &TWO_PLAYERS);
    let (normal, small) = (window(&machine), machine.board().0);
    maximise();
    let maximised = window_becomes(&machine, |area| area.width == 1366);
    let board =
        machine.see("a larger board", |picture| picture.board().filter(|now| now.0.width > small.width));
    machine.press("x");
    program.ends_well();
    machine.see("an empty screen", |picture| picture.desktop().is_none().then_some(()));

    let _program = spawn(&machine, &["--play"]);
    assert_eq!(window(&machine), maximised);
    machine.see("the board as it was", |picture| picture.board().filter(|now| now.0 == board.0));
    maximise();
    window_becomes(&machine, |area| area.size() == normal.size());
}

#[test]
fn a_change_of_scale_leaves_the_window_where_it_is() {
    let machine = Machine::with_screen(1280, 900);
    let _openbox = start_openbox(&machine);
    let program = spawn(&machine, &[&TWO_PLAYERS[..], &["--scale", "1.25"]].concat());
    machine.board();
    machine.display.run("wmctrl", &["-r", "Reversi", "-e", "0,30,40,-1,-1"]);
    let before = window_becomes(&machine, |area| area.x < 40);
    // The icon bar, Display's menu, and the second of the scales.
    machine.press("F12 End Left F10 Home Down Down Right Home Down Return");
    program.hear("Scale: 1");
    assert_eq!(
        window_becomes(&machine, |area| area.width != before.width),
        Rect::at(before.origin(), Size::new(800, 600))
    );
}

#[test]
fn a_scale_that_had_to_cut_the_window_short_gives_it_back() {
    let machine = Machine::with_screen(1366, 900);
    let program = spawn(&machine, &TWO_PLAYERS);
    machine.board();
    for (rows, sentence, size) in
        [("Down Down", "Scale: 1.25", (1280, 804)), ("Down", "Scale: 1", (1024, 768))]
    {
        machine.press(&format!("F12 End Left F10 Home Down Down Right Home {rows} Return"));
        program.hear(sentence);
        window_becomes(&machine, |area| (area.width, area.height) == size);
    }
}

#[test]
fn a_window_managers_rule_for_our_class_is_obeyed() {
    let machine = Machine::new();
    let rule = r#"<application class="Reversi"><position force="yes"><x>11</x><y>22</y></position><decor>no</decor></application>"#;
    let settings = format!(
        r#"<openbox_config xmlns="http://openbox.org/3.4/rc"><applications>{rule}</applications></openbox_config>"#
    );
    fs::create_dir_all(machine.path(".config/openbox")).unwrap();
    fs::write(machine.path(".config/openbox/rc.xml"), settings).unwrap();
    let _openbox = start_openbox(&machine);
    let _program = spawn(&machine, &TWO_PLAYERS);
    window_becomes(&machine, |area| area.origin().distance(Point::new(11, 22)) <= 1);
}

#[test]
fn the_window_opens_on_x11_if_the_compositor_and_the_input_method_that_are_named_have_gone() {
    let machine = Machine::new();
    let mut command = machine.reversi(&TWO_PLAYERS);
    command.env("XMODIFIERS", "@im=absent").env("WAYLAND_DISPLAY", machine.path("absent"));
    let program = machine.launch(command);
    machine.press("f 5");
    program.hear("Black plays f5");
}

#[test]
fn a_screen_of_30_bits_has_the_right_colours() {
    let machine = Machine::with_display(Display::with_depth(800, 600, 30));
    let _program = spawn(&machine, &TWO_PLAYERS);
    // 558800, with ten bits to a channel.
    let green = 341 << 20 | 546 << 10;
    eventually("a green board", || {
        let pixels = machine.display.pixels(machine.display.area);
        (pixels.iter().filter(|&&pixel| pixel == green).count() > 20_000).then_some(())
    });
}

#[test]
fn a_screen_of_fewer_than_24_bits_is_refused_in_one_line() {
    for depth in [8, 15, 16] {
        let machine = Machine::with_display(Display::with_depth(640, 480, depth));
        let output = machine.reversi(&[]).output().unwrap();
        let error = String::from_utf8(output.stderr).unwrap();
        assert_eq!((output.status.code(), error.lines().count()), (Some(1), 1), "{error}");
        assert!(error.contains("too few colours"), "{error}");
    }
}
