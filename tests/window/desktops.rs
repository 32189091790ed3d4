//! The program under GNOME's compositor and Weston, and through PulseAudio and PipeWire.
//!
//! These are slow, so they are ignored unless `scripts/test-desktops` asks for them.

use std::process::Command;

use reversi::internals::wimp::{Point, Rect, Size};
use reversi::rules::{Move, Position, Side};

use crate::compositor::{Compositor, XWayland};
use crate::display::Display;
use crate::games::{DRAWN, SHORTEST, game, square_played, transcript, typed};
use crate::mouse::click_game;
use crate::program::{Machine, Program, TWO_PLAYERS, click};
use crate::sound_server::{Kind, SoundServer};

/// In hundredths of a second, each less than its true length by what a busy machine may drop.
const BEEP: usize = 7;
const WINNING_TUNE: usize = 140;
const LOSING_TUNE: usize = 155;
const DRAWING_TUNE: usize = 118;
/// The height of our title bar, and the width of each of its buttons.
const BAR: i32 = 32;

type Start = fn(&Display, u16, XWayland) -> Compositor;

/// Returns once the window has the keyboard and the pointer is in step.
fn open(machine: &Machine, desktop: &Compositor, command: Command) -> Program {
    let mut program = desktop.spawn(command);
    machine.see("the window", |picture| {
        program.assert_running();
        picture.frame()
    });
    // A compositor inside X11 follows the pointer's movements, so a corner puts the two in one place.
    machine.act("mousemove 9999 9999 mousemove 0 0");
    program
}

fn frame_becomes(machine: &Machine, what: &str, test: impl Fn(Rect) -> bool) -> Rect {
    let mut last = None;
    // Twice alike, since a picture may be taken while the compositor is drawing.
    machine.see(&format!("the frame to be {what}"), |picture| {
        let now = picture.frame().filter(|&frame| test(frame));
        now.filter(|_| std::mem::replace(&mut last, now) == now)
    })
}

/// The compositor takes over a drag some time after the press, so the pointer goes to and fro until then.
fn drag(machine: &Machine, from: Point, step: Point, has_changed: impl Fn(Rect) -> bool) -> Rect {
    machine.act(&format!("mousemove {} {} mousedown 1", from.x, from.y));
    let mut places = [from + step, from + step + step].into_iter().cycle();
    let frame = machine.see("the drag to take", |picture| {
        let Point { x, y } = places.next()?;
        picture.frame().filter(|&frame| has_changed(frame)).or_else(|| {
            machine.act(&format!("mousemove {x} {y}"));
            None
        })
    });
    machine.act("mouseup 1");
    frame
}

/// The middle of a button of the title bar, counting from the right.
fn button(frame: Rect, nth: i32) -> Point {
    Point::new(frame.right() - nth * BAR + BAR / 2 - 2, frame.y + BAR / 2)
}

fn use_the_window(start: Start, xwayland: XWayland, moves: &str) {
    let machine = Machine::with_screen(1000, 760);
    let desktop = start(&machine.display, 1, xwayland);
    let program = open(&machine, &desktop, desktop.reversi(&TWO_PLAYERS));
    click_game(&machine, machine.board(), moves);
    assert_eq!(transcript(&program.hear_until("Game over")), moves);
    machine.type_text(&format!("y{}", typed(game(moves).moves())));
    assert_eq!(transcript(&program.hear_until("Game over")), moves);

    machine.press("ctrl+c");
    program.hear("Copied");
    desktop.clipboard_becomes(moves);
    desktop.copy("f5d6c3");
    let first = frame_becomes(&machine, "active", |_| true);
    // That program took the keyboard, which a click on the icon bar brings back.
    machine.act(&click(Point::new(first.centre().x, first.bottom() - 20)));
    machine.press("ctrl+v");
    program.hear("3 moves");

    machine.act(&click(button(first, 2)));
    let maximised = frame_becomes(&machine, "maximised", |frame| frame.width == 1000);
    machine.see("the icon bar in the corner", |picture| picture.has_icon_bar_in_its_corner().then_some(()));
    machine.act(&click(button(maximised, 2)));
    let frame = frame_becomes(&machine, "restored", |frame| frame.size() == first.size());

    // A last step may be drawn late, so neither drag takes the Close button far.
    drag(&machine, Point::new(frame.x + 1, frame.centre().y), Point::new(20, 0), |now| {
        now.width != frame.width
    });
    let moved = drag(&machine, Point::new(frame.centre().x, frame.y + BAR / 2), Point::new(0, 9), |now| {
        now.y != frame.y
    });
    machine.act(&click(button(moved, 1)));
    program.ends_well();
}

#[test]
#[ignore = "slow"]
fn under_mutter_the_window_is_played_copied_from_moved_sized_maximised_and_closed() {
    use_the_window(Compositor::mutter, XWayland::Beside, DRAWN);
    use_the_window(Compositor::mutter, XWayland::Absent, SHORTEST);
}

#[test]
#[ignore = "slow"]
fn under_weston_the_window_is_played_copied_from_moved_sized_maximised_and_closed() {
    use_the_window(Compositor::weston, XWayland::Beside, DRAWN);
    use_the_window(Compositor::weston, XWayland::Absent, SHORTEST);
}

#[test]
#[ignore = "slow"]
fn at_200_per_cent_the_desktop_is_twice_the_size_and_sharp() {
    for start in [Compositor::mutter as Start, Compositor::weston] {
        let machine = Machine::with_screen(2000, 1200);
        let desktop = start(&machine.display, 2, XWayland::Beside);
        let program = open(&machine, &desktop, desktop.reversi(&TWO_PLAYERS));
        // A frame of twice the usual thickness.
        frame_becomes(&machine, "doubled", |frame| frame.size() == Size::new(1600 + 16, 1008 + 72));
        let board = machine.board();
        click_game(&machine, board, SHORTEST);
        assert_eq!(transcript(&program.hear_until("Game over")), SHORTEST);
        machine.see_position(board, game(SHORTEST).position());
        machine.see("a sharp board", |picture| picture.is_sharp(board).then_some(()));
    }
}

fn hear_every_beep(kind: Kind) {
    let (machine, mut server) = (Machine::new(), SoundServer::new(kind));
    let mut command = machine.reversi(&TWO_PLAYERS);
    server.serve(&mut command);
    let program = machine.launch(command);
    let play = |moves: &str| {
        machine.type_text(moves);
        program.hear(&format!("plays {}", &moves[moves.len() - 2..]));
        moves.len() / 2
    };
    play("e6");
    server.start();
    // Each of these opens the device afresh.
    for square in ["f4", "e3", "f6"] {
        server.falls_idle();
        server.hear(|| play(square) * BEEP);
    }
    // The server goes while the device is open.
    server.stop();
    play("g5");
    server.start();
    server.falls_idle();
    server.hear(|| play("d6e7f5c5") * BEEP + WINNING_TUNE);
    server.falls_idle();
    machine.press("x");
    program.ends_well();
}

#[test]
#[ignore = "slow"]
fn through_pulseaudio_every_beep_is_heard_and_a_missing_server_costs_only_the_sound() {
    hear_every_beep(Kind::PulseAudio);
}

#[test]
#[ignore = "slow"]
fn through_pipewire_every_beep_is_heard_and_a_missing_server_costs_only_the_sound() {
    hear_every_beep(Kind::PipeWire);
}

/// Follows the game through the player's move and the computer's answers. Returns how many there were.
fn follow(program: &Program, position: &mut Position) -> usize {
    let mut moves = 0;
    loop {
        moves += 1;
        let heard = program.hear_until_one("a move", |sentence| square_played(sentence).is_some());
        *position = position.play(Move::Place(transcript(&heard).parse().unwrap())).unwrap();
        if position.must_pass() && position.mover() == Side::White {
            program.hear("White has no move and misses a turn");
            *position = position.play(Move::Pass).unwrap();
        }
        if position.is_over() || position.mover() == Side::Black {
            return moves;
        }
    }
}

#[test]
#[ignore = "slow"]
fn under_mutter_with_xwayland_and_pulseaudio_the_computer_is_played_to_the_end_and_all_is_heard() {
    let (machine, mut server) = (Machine::with_screen(1000, 760), SoundServer::new(Kind::PulseAudio));
    server.start();
    let desktop = Compositor::mutter(&machine.display, 1, XWayland::Beside);
    let mut command = desktop.reversi(&[]);
    server.serve(&mut command);
    let program = open(&machine, &desktop, command);
    machine.act(&click(machine.see("the icon", |picture| picture.inside_frame()?.icon_bar_icon())));
    let (board, mut position) = (machine.board(), Position::default());
    machine.press("A n n Return F1 Return");
    program.hear("Ann is Black");

    while !position.is_over() {
        let turn = || {
            match position.legal_squares().iter().next() {
                Some(square) => drop(machine.act(&click(board.centre_of(square)))),
                None => {
                    machine.press("m");
                    position = position.play(Move::Pass).unwrap();
                }
            }
            let beeps = follow(&program, &mut position) * BEEP;
            beeps
                + match position.is_over().then(|| program.hear("Game over")) {
                    None => 0,
                    Some(result) if result.contains("draw") => DRAWING_TUNE,
                    Some(result) if result.contains("Ann (Black) wins") => WINNING_TUNE,
                    Some(_) => LOSING_TUNE,
                }
        };
        server.hear(turn);
    }
    machine.act("mousemove 0 0");
    machine.see_position(board, &position);
}
