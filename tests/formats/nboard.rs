use reversi::internals::formats::Format;
use reversi::rules::{Game, Move};

use crate::program::{Engine, reversi, run};
use crate::support::{BLACK_STUCK, DRAW, WIPE_OUT, game, written};

fn set_game(game: Game) -> String {
    format!("set game {}", written(game, Format::Ggf).trim_end())
}

/// What follows `start` on the next line that has it.
fn wait_for(engine: &mut Engine, start: &str) -> String {
    std::iter::from_fn(|| engine.line()).find_map(|line| line.strip_prefix(start).map(String::from)).unwrap()
}

/// The words of each line of `output` that starts with `first`.
fn replies<'a>(output: &'a str, first: &str) -> Vec<Vec<&'a str>> {
    let lines = output.lines().map(|line| line.split(' ').collect::<Vec<_>>());
    lines.filter(|words| words[0] == first).collect()
}

/// An engine in a search that would outlast the test.
#[cfg(target_os = "linux")]
fn deep_in_thought(command: &str) -> Engine {
    let mut engine = Engine::start(&mut reversi(&["nboard", "--move-time", "3600000"]));
    engine.send(&format!("set depth 60\n{}\nping 1\n{command}", set_game(game(&DRAW[..30]))));
    assert_eq!(wait_for(&mut engine, "pong "), "1");
    engine.await_a_search();
    engine
}

#[test]
fn a_whole_game_is_played_with_its_missed_turns() {
    let mut engine = Engine::start(&mut reversi(&["nboard", "--move-time", "10"]));
    let mut game = game(BLACK_STUCK);
    engine.send(&format!("nboard 2\nset depth 2\nset contempt 0\n{}", set_game(game.clone())));
    while !game.position().is_over() {
        engine.send("go");
        let reply = wait_for(&mut engine, "=== ");
        let chosen =
            if reply.starts_with("PA") { Move::Pass } else { Move::Place(reply[..2].parse().unwrap()) };
        game.play(chosen).unwrap();
        engine.send(&format!("move {reply}"));
    }
    assert_eq!(game.moves()[8], Move::Pass);
    engine.send("learn\nquit");
    assert_eq!((engine.line().as_deref(), engine.line()), (Some("learned"), None));
}

#[cfg(target_os = "linux")]
#[test]
fn ping_stops_any_thinking() {
    for command in ["go", "hint 3", "analyze"] {
        let mut engine = deep_in_thought(command);
        engine.send("ping 2\nlearn");
        assert_eq!(wait_for(&mut engine, "pong "), "2");
        assert_eq!(engine.line().as_deref(), Some("learned"), "nothing stale may follow the pong");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_quit_during_a_search_stops_it() {
    let mut engine = deep_in_thought("analyze");
    engine.send("quit");
    assert_eq!(engine.line(), None);
}

#[test]
fn a_script_gets_its_answers_however_it_ends() {
    for ending in ["", "\nquit\n", "\nping 1\n"] {
        let finished = run(&["nboard", "--move-time", "30"], format!("move f5\r\ngo\r\ngo{ending}"));
        let moves = replies(&finished.output, "===");
        assert_eq!((finished.status, moves.len()), (Some(0), 2));
        assert!(moves.iter().all(|words| ["F4", "D6", "F6"].contains(&&words[1][..2])), "{moves:?}");
    }
}

#[test]
fn a_hint_near_the_end_is_exact_and_for_the_mover() {
    let before_the_end = game(&WIPE_OUT[..16]);
    let first = run(&["nboard", "--move-time", "50"], format!("{}\nhint 2", set_game(before_the_end)));
    let hints = replies(&first.output, "search");
    assert_eq!((hints.len(), hints[0][1]), (2, "C5"));
    assert_eq!(hints[0][2], "64.00");
    let script = format!("{}\nhint 9\nmove PA\nhint 9", set_game(game(&DRAW[..118])));
    let last = run(&["nboard", "--level", "minimum"], script);
    assert_eq!(last.output, "search PA 0.00 0 100%\nsearch H8 0.00 0 100%\n");
}

#[test]
fn analysis_covers_every_position() {
    let finished = run(&["nboard"], format!("set depth 2\n{}\nanalyze", set_game(game(WIPE_OUT))));
    let lines = replies(&finished.output, "analysis");
    assert!(lines.iter().map(|words| words[1].parse()).eq((0..=9).rev().map(Ok::<u8, _>)), "{lines:?}");
    assert_eq!([lines[0][2], lines[1][2]], ["64.00"; 2], "both are Black's, though the movers differ");
}

#[test]
fn a_bad_line_is_named_and_changes_nothing() {
    let script = b"move f5\nmove d4\nset depth x\nset game (;GM[Othello]B[a1];)\nfly \xff\n\nmove d6\nping 3";
    let finished = run(&["nboard"], script);
    let expected = [
        "status \"move d4\": that square is taken",
        "status \"set depth x\": it should look like \"set depth 12\"",
        "status \"set game (;GM[Othello]B[...\": move 1, a1: that move traps nothing",
        "pong 3",
    ];
    assert_eq!(finished.output.lines().collect::<Vec<_>>(), expected);
    assert!(finished.errors.contains("\"fly \u{fffd}\": there is no such command"));
}

#[test]
fn the_greeting_clears_the_status() {
    assert_eq!(run(&["nboard"], "nboard 2").output, "set myname Reversi\nstatus\n");
}

#[cfg(target_os = "linux")]
#[test]
fn either_protocol_ends_its_search_when_both_pipes_close() {
    use crate::program::ends_when_abandoned;

    assert!(ends_when_abandoned("nboard", "set depth 60\nmove f5\nmove d6\ngo"));
    assert!(ends_when_abandoned("gtp", "play b f5\nplay w d6\ngenmove b"));
}
