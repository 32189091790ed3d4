use std::path::Path;
use std::process::Command;

use reversi::internals::formats::Format;
use reversi::rules::{BySide, Game, Move, Side};

use crate::program::{Engine, reversi, run};
use crate::support::{BLACK_STUCK, DRAW, WIPE_OUT, game, record, written};

const RHINO: &str = "/usr/games/gtp-rhino";

fn ours(level: &str) -> Engine {
    Engine::start(&mut reversi(&["gtp", "--level", level, "--move-time", "10", "--seed", "1"]))
}

fn ask(engine: &mut Engine, request: &str) -> String {
    engine.send(request);
    let lines = std::iter::from_fn(|| engine.line().filter(|line| !line.is_empty()));
    lines.collect::<Vec<_>>().join("\n").trim_end().into()
}

fn tell(engine: &mut Engine, game: &Game, with_passes: bool) {
    assert_eq!(ask(engine, "clear_board"), "=");
    for turn in game.turns().filter(|turn| with_passes || turn.played != Move::Pass) {
        assert_eq!(ask(engine, &format!("play {:?} {}", turn.before.mover(), turn.played)), "=");
    }
}

fn generate(engine: &mut Engine, side: Side) -> Move {
    let reply = ask(engine, &format!("genmove {side:?}"));
    if reply == "= pass" { Move::Pass } else { Move::Place(reply[2..].parse().expect(&reply)) }
}

#[track_caller]
fn assert_board(engine: &mut Engine, game: &Game) {
    let drawn = record(&ask(engine, "showboard")[1..]).game;
    assert_eq!(written(drawn, Format::Board), written(game.clone(), Format::Board));
}

/// Plays to the end, refereed by the rules, and checks that both engines give the same score.
fn play_out(mut game: Game, mut engines: BySide<&mut Engine>, with_passes: bool) {
    for side in Side::BOTH {
        tell(engines[side], &game, with_passes);
    }
    while !game.position().is_over() {
        let side = game.position().mover();
        if game.position().must_pass() && !with_passes {
            game.play(Move::Pass).unwrap();
            continue;
        }
        let chosen = generate(engines[side], side);
        game.play(chosen).unwrap();
        assert_eq!(ask(engines[side.opponent()], &format!("play {side:?} {chosen}")), "=");
    }
    let [black, white] = Side::BOTH.map(|side| ask(engines[side], "final_score"));
    assert!(black.starts_with("= "));
    assert_eq!(black, white);
}

#[test]
fn whole_games_are_played_with_passes_written_or_not() {
    let (mut black, mut white) = (ours("club"), ours("minimum"));
    for with_passes in [true, false] {
        play_out(game(BLACK_STUCK), BySide { black: &mut black, white: &mut white }, with_passes);
    }
}

#[test]
fn whole_games_are_played_against_rhino() {
    assert!(Path::new(RHINO).exists(), "this test needs Debian's grhino package");
    let (mut us, mut rhino) = (ours("club"), Engine::start(Command::new(RHINO).arg("--level=1")));
    for opening in ["", BLACK_STUCK] {
        play_out(game(opening), BySide { black: &mut us, white: &mut rhino }, false);
        play_out(game(opening), BySide { black: &mut rhino, white: &mut us }, false);
    }
}

#[test]
fn the_score_gives_empty_squares_to_the_winner() {
    let mut engine = ours("minimum");
    for (moves, score) in [(WIPE_OUT, "= B+64"), (DRAW, "= 0")] {
        tell(&mut engine, &game(moves), false);
        assert_eq!(generate(&mut engine, Side::White), Move::Pass);
        assert_eq!(ask(&mut engine, "final_score"), score);
    }
}

#[test]
fn undo_takes_back_a_move_with_the_missed_turn_that_it_implied() {
    let mut engine = ours("minimum");
    tell(&mut engine, &game(&format!("{BLACK_STUCK}e3")), false);
    assert_eq!(ask(&mut engine, "undo"), "=");
    assert!(["= E3", "= F6"].contains(&ask(&mut engine, "reg_genmove w").as_str()));
    assert!(ask(&mut engine, "play w a8").starts_with("? illegal move"));
    assert_board(&mut engine, &game(BLACK_STUCK));
}

#[test]
fn a_short_clock_overrides_a_long_move_time() {
    let mut engine = Engine::start(&mut reversi(&["gtp", "--move-time", "3600000"]));
    tell(&mut engine, &game(&DRAW[..30]), true);
    assert_eq!(ask(&mut engine, "time_settings 100000 0 0"), "=");
    assert_eq!(ask(&mut engine, "time_left white 1 0"), "=");
    assert_ne!(generate(&mut engine, Side::White), Move::Pass);
}

#[test]
fn a_bad_line_is_named_and_the_next_is_answered() {
    let long = "x".repeat(100_000);
    let exchanges = [
        ("1 protocol_version", "=1 2"),
        ("# a comment\n\n\tname # another\r", "= Reversi"),
        ("known_command undo", "= true"),
        ("known_command fly", "= false"),
        ("7 fly", "?7 unknown command: \"7 fly\": there is no such command"),
        ("play b z9", "? syntax error: \"play b z9\": it should look like \"play black f5\""),
        ("play b d4", "? illegal move: \"play b d4\": that square is taken"),
        ("play b pass", "? illegal move: \"play b pass\": Black has a move and cannot miss a turn"),
        ("genmove w", "? illegal move: \"genmove w\": it is Black's turn"),
        ("boardsize 10", "? unacceptable size: \"boardsize 10\": only Othello on 8×8 squares can be played"),
        ("undo", "? cannot undo: \"undo\": no move has been made"),
        ("final_score", "? cannot score: \"final_score\": the game is not over"),
        (
            &long,
            &format!(
                "? syntax error: \"{}...\": the line is longer than the limit of 65536 bytes",
                &long[..24]
            ),
        ),
        ("set_game Othello", "="),
        ("komi 0.0", "="),
        ("quit\nname", "="),
    ];
    let finished = run(&["gtp"], exchanges.map(|(request, _)| request).join("\n"));
    assert_eq!(finished.output, exchanges.map(|(_, reply)| format!("{reply}\n\n")).concat());
    assert_eq!(finished.status, Some(0));
}

#[test]
fn an_absurd_number_of_threads_is_bad_usage() {
    let status = |threads| crate::program::run(&["gtp", "--threads", threads], "").status;
    assert_eq!(["0", "256", "257"].map(status), [Some(2), Some(0), Some(2)]);
}
