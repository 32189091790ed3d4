//! Names in a script that our own font lacks. `scripts/test-desktops` installs a font and an input method.

use std::fs;
use std::process::{Command, Stdio};

use reversi::rules::Position;

use crate::bus::give_bus;
use crate::compositor::Compositor;
use crate::display::Process;
use crate::program::{Machine, Program, eventually};

#[test]
#[ignore = "slow"]
fn a_japanese_name_is_drawn_from_the_machines_fonts_or_else_as_question_marks() {
    let screen = |name, has_fonts: bool| {
        let machine = Machine::new();
        let mut command = machine.reversi(&["--play", "--black", name, "--white", "Bob"]);
        command.env("HOME", machine.path("")).env_remove("XDG_DATA_HOME");
        command.env("XDG_DATA_DIRS", if has_fonts { "/usr/share" } else { "/nowhere" });
        let _program = machine.launch(command);
        machine.board();
        machine.display.pixels(machine.display.area)
    };
    let unknown = screen("??", true);
    assert!(screen("高梨", false) == unknown);
    let drawn = screen("高梨", true);
    assert!(drawn != unknown && drawn != screen("村上", true));
}

/// Fcitx, with every field starting in Korean, which needs no dictionary and so always gives one answer.
struct InputMethod {
    _processes: [Process; 2],
    remote: Command,
}

impl InputMethod {
    fn start(machine: &Machine, command: impl Fn(&str) -> Command) -> InputMethod {
        let folder = machine.path("fcitx5");
        fs::create_dir(&folder).unwrap();
        let profile = "[Groups/0]\nName=Default\nDefault Layout=us\nDefaultIM=hangul\n\
                       [Groups/0/Items/0]\nName=keyboard-us\n[Groups/0/Items/1]\nName=hangul\n[GroupOrder]\n0=Default\n";
        fs::write(folder.join("profile"), profile).unwrap();
        fs::write(folder.join("config"), "[Behavior]\nActiveByDefault=True\n").unwrap();
        let (mut fcitx, mut remote, mut owner) =
            (command("fcitx5"), command("fcitx5-remote"), command("dbus-send"));
        let bus = give_bus(&mut fcitx, &folder);
        for client in [&mut remote, &mut owner] {
            client.envs(fcitx.get_envs().filter_map(|(name, value)| Some((name, value?))));
        }
        // Asking Fcitx itself too soon would have the bus start another.
        owner.args([
            "--print-reply",
            "--dest=org.freedesktop.DBus",
            "/",
            "org.freedesktop.DBus.GetNameOwner",
        ]);
        owner.arg("string:org.fcitx.Fcitx5");
        fcitx.env("HOME", &folder).env("XDG_CONFIG_HOME", machine.path("")).env("XMODIFIERS", "@im=fcitx");
        let process = Process(fcitx.stdout(Stdio::null()).stderr(Stdio::null()).spawn().expect("fcitx5"));
        let answers = |client: &mut Command| client.output().unwrap().status.success();
        eventually("the input method", || (answers(&mut owner) && answers(&mut remote)).then_some(()));
        InputMethod { _processes: [process, bus], remote }
    }

    fn becomes_active(&mut self) {
        let is_so = |state: Vec<u8>| state.starts_with(b"2").then_some(());
        eventually("the input method to follow the field", || is_so(self.remote.output().unwrap().stdout));
    }
}

fn type_a_korean_name(machine: &Machine, program: &Program, mut method: InputMethod) {
    method.becomes_active();
    // The x is a consonant that is shown and then taken back.
    machine.press("r l a space g k s x BackSpace Return F1 Return");
    program.hear("김 한 is Black");
    // Outside a field, keys are commands again, as soon as the input method has heard so.
    let board = machine.board();
    machine.see("a move", |picture| {
        let has_moved = !picture.shows(board, &Position::default());
        has_moved.then_some(()).or_else(|| {
            machine.press("f 5");
            None
        })
    });
    program.hear("Black plays f5");
    drop(method);
    machine.press("u");
    program.hear("Took back");
}

#[test]
#[ignore = "slow"]
fn a_name_is_typed_through_an_input_method_on_x11() {
    let machine = Machine::new();
    let method = InputMethod::start(&machine, |program| machine.display.command(program));
    let mut command = machine.reversi(&["--play"]);
    command.env("XMODIFIERS", "@im=fcitx");
    type_a_korean_name(&machine, &machine.launch(command), method);
}

#[test]
#[ignore = "slow"]
fn a_name_is_typed_through_an_input_method_on_wayland() {
    let machine = Machine::new();
    let sway = Compositor::sway(&machine.display, "xwayland disable");
    let method = InputMethod::start(&machine, |program| {
        let mut command = sway.command(program);
        command.env_remove("DISPLAY");
        command
    });
    type_a_korean_name(&machine, &sway.start_reversi(&["--play"]), method);
}
