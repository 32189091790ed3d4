//! GGF, SGF and PGN, in the dialects that other programs write.

use reversi::internals::formats::{Format, GameResult, MAX_DEPTH, MAX_GAMES, Record, write};
use reversi::rules::{BySide, Game, Side};

use crate::support::{
    BLACK_STUCK, DRAW, WIPE_OUT, collection, game, notes, record, refusal, summary, written,
};

const BOARD: &str = "BO[8 -------- -------- -------- ---O*--- ---*O--- -------- -------- -------- *]";

fn ggf(properties: &str) -> String {
    format!("(;GM[Othello]{BOARD}{properties};)\n")
}

#[test]
fn every_dialect_gives_the_same_game() {
    for text in [
        &ggf("B[f5]W[d6]B[c3]"),
        &format!("1 {}", ggf("TY[s8r20]KB[B3/2.0]RE[?]B[F5//0.01]W[D6/-2.5/1:03]B[C3/1]")),
        &ggf("B[f5]\r\n W[d6]\r\n B[c3]").replace("Othello", "OTHELLO").replace(' ', ""),
        "(;GM[2]FF[4]SZ[8];B[fe];W[df];B[cc])",
        "\u{feff}(\n;GM[2]\nC[a \\] and a (;B[aa\\])] ; B [fe] ;W[df](;B[cc])(;B[ce];W[fd]))",
        "(;FF[4]GM[2]SZ[8]AB[e4][d5]AW[d4][e5]PL[B]\nB[f5];W[d6];\nB[c3];\n)",
        "(;GM[2];AW[dd:ee]AB[ed][de](;B[fe](;W[df](;B[cc]))(;W[ff])))",
        "[Event \"?\"]\n[Result \"*\"]\n\n1. f5 {a [comment]} d6 2. c3 *",
        "[Event \"x\"]\r[FEN \"8/8/8/3pP3/3Pp3/8/8/8 b - - 0 1\"]\r\
         1.F5! $1 (1. d3 (1. c4)) 1...D6 ; so\r2.C3 33-31",
        "1. f5 d6 {the perpendicular} 2. c3",
        "1. f5 d6 2. c3 1-0",
    ] {
        let games = collection(text);
        assert_eq!((summary(&games), notes(&games)), (vec!["f5d6c3".into()], vec![]), "{text}");
    }
}

#[test]
fn a_missed_turn_may_be_written_or_left_out() {
    let expected = game(&format!("{BLACK_STUCK}e3"));
    for (format, ours, others) in [
        (Format::Ggf, "B[PA]", ["", "B[pass]", "B[PA//0.01]"]),
        (Format::Sgf, ";B[]", ["", ";B[tt]", ";B[PA]"]),
        (Format::Pgn, "pass", ["", "PA", "@@@@"]),
    ] {
        let text = written(expected.clone(), format);
        assert!(text.contains(ours));
        for other in others {
            assert_eq!(record(text.replace(ours, other)).game, expected);
        }
    }
}

#[test]
fn after_a_last_pass_by_black_white_is_to_move() {
    let text = written(game(BLACK_STUCK), Format::Ggf).replace(";)", "B[PA];)");
    assert_eq!(record(text).game.position().mover(), Side::White);
}

#[test]
fn each_format_gives_the_result_in_its_own_way() {
    for (format, wipe_out, draw, unfinished) in [
        (Format::Ggf, "RE[+64.000]", "RE[+0.000]", "RE[?]"),
        (Format::Sgf, "RE[B+13]", "RE[0]", "SZ[8]\n;B[fe];W[df])"),
        (Format::Pgn, "[Result \"1-0\"]", "[Result \"1/2-1/2\"]", "\n\n1. f5 d6 *\n"),
    ] {
        for (moves, expected) in [(WIPE_OUT, wipe_out), (DRAW, draw), ("f5d6", unfinished)] {
            assert!(written(game(moves), format).contains(expected), "{expected}");
        }
    }
}

#[test]
fn fen_has_row_8_first_and_black_in_lower_case() {
    let start = Game::new(*game("f5d6c3").position());
    assert!(written(start, Format::Pgn).contains("[FEN \"8/8/3P4/3Ppp2/3pp3/2p5/8/8 w - - 0 1\"]"));
}

#[test]
fn names_events_and_dates_are_read() {
    for (text, date) in [
        (ggf("PC[Paris]PB[Zoë]PW[?]DT[2003.12.15_12:33:18.MST]"), "2003-12-15"),
        (ggf("PC[Paris]PB[ Zoë ]DT[951782400]"), "2000-02-29"),
        ("(;GM[2]EV[Paris]PC[a café]PB[Zo\\\në]DT[last spring])".into(), "last spring"),
        ("[Event \"Paris\"][Black \"Zoë\"][White \"?\"][Date \"1977.??.??\"]".into(), "1977"),
    ] {
        let record = record(text);
        assert_eq!(record.names, BySide { black: Some("Zoë".into()), white: None });
        assert_eq!((record.event.as_deref(), record.date.as_deref()), (Some("Paris"), Some(date)));
    }
    assert_eq!(record("[Black \"Al \"Ace\" B\"]").names.black.unwrap(), "Al \"Ace\" B");
}

#[test]
fn guesses_are_noted() {
    let western = collection(b"(;GM[2]PB[Zo\xeb \x8cil])");
    assert_eq!(western.get(0).unwrap().names().black.as_deref(), Some("Zoë Œil"));
    assert!(notes(&western)[0].contains("Windows-1252"));
    let handicap = collection("(;GM[2]AB[aa];B[fe])");
    assert_eq!(handicap.get(0).unwrap().counts(), Some(BySide { black: 5, white: 1 }));
    assert!(notes(&handicap)[0].starts_with("game 1 does not set up the centre"));
    for format in [Format::Ggf, Format::Sgf, Format::Pgn] {
        let games = collection(format!("\r\nOur games\r\n{}", written(game("f5"), format)));
        assert_eq!(notes(&games), ["line 2: \"Our games\" is not part of a game, and was skipped"]);
    }
}

#[test]
fn a_game_that_we_cannot_play_does_not_block_the_rest() {
    let games = collection(
        [
            "(;GM[Othello]PB[Small]TY[4]BO[4 ---- -O*- -*O- ---- *]B[A2];)\n",
            &ggf("TY[8a]B[f5]"),
            &ggf("B[f5]W[f5]"),
            &ggf("B[f5]W[d6").replace(";)", ""),
            &ggf("B[f5]W[d6]").replace(";)", ""),
            &ggf("TY[8kr20]B[d3]"),
        ]
        .concat(),
    );
    let expected = [
        "the board is of size 4, and only 8×8 can be played",
        "anti-Reversi, where the fewest counters win, cannot be played",
        "move 2, f5: that square is taken",
        "the game breaks off before its closing bracket",
        "the game breaks off before its closing bracket",
        "d3",
    ];
    assert_eq!(summary(&games), expected);
    let small = games.get(0).unwrap();
    assert_eq!((small.names().black.as_deref(), small.counts()), (Some("Small"), None));
    let pgn = collection("[Event \"a\"]\n1. f5 f5 2. c3 *\n[Event \"b\"]\n1. d3\n[Event \"c\"]\n1. c4 *");
    assert_eq!(summary(&pgn), ["move 2, f5: that square is taken", "d3", "c4"]);
}

#[test]
fn a_refusal_names_the_place_and_the_cause() {
    for (text, expected) in [
        ("(;GM[2];B[fe];B[df])", "move 2, d6: it is White's turn"),
        ("(;GM[2];B[fe];W[])", "move 2, pass: White has a move and cannot miss a turn"),
        ("(;GM[2];B[zz])", "move 1, zz: that is not a square from a1 to h8, or a pass"),
        ("(;GM[1]SZ[19];B[pd])", "this is another game than Reversi (GM[1])"),
        ("(;GM[2]SZ[10])", "the board is of size 10, and only 8×8 can be played"),
        ("(;GM[2]\n;B[fe]\n;AB[aa])", "line 3: counters are set up after the first move"),
        ("(;GM[2]\r;B[fe] d6)", "line 2: \"d6\" does not belong here"),
        ("(;GM[2];B[fe]", "the game breaks off before its closing bracket"),
        (&ggf("").replace("O*-", "O*"), "line 1: the board has 63 squares instead of 64"),
        ("[FEN \"8/8 b\"]", "line 1: \"8/8 b\" does not describe a starting position"),
        ("[Event \"a\"]\n[Black Bob]\n1. f5", "line 2: \"[Black Bob]\" does not belong here"),
        ("[Event \"a\"]\n1. f5 {never closed d6", "the game breaks off before its closing bracket"),
    ] {
        assert_eq!(refusal(text), expected, "{text}");
    }
}

#[test]
fn nesting_and_number_have_limits() {
    let sgf = |depth| format!("(;GM[2];B[fe]{}{})", "(;".repeat(depth), ")".repeat(depth));
    let pgn = |depth| format!("[Event \"?\"] 1. f5 {}{}", "(".repeat(depth), ")".repeat(depth));
    for nested in [sgf, pgn] {
        assert_eq!(record(nested(MAX_DEPTH)).game, game("f5"));
        assert_eq!(
            refusal(nested(MAX_DEPTH + 1)),
            "line 1: variations are nested deeper than the limit of 1000"
        );
    }
    for empty_game in ["(;GM[2])", "[Event \"\"]*"] {
        assert_eq!(refusal(empty_game.repeat(MAX_GAMES + 1)), "it has more than the limit of 500000 games");
    }
}

#[test]
fn an_encoding_that_the_file_names_is_used() {
    for (file, name) in [
        // In Shift-JIS the second byte of this character is that of a backslash.
        (&b"(;GM[2]CA[Shift_JIS]PW[\x94\x5c];B[fe];W[df]C[\x94\x5c];B[cc])"[..], "能"),
        (b"(;GM[2]CA[GB2312]PW[\xc0\xee\xc4\xc8];B[fe];W[df];B[cc])", "李娜"),
        (b"(;GM[2]CA[ISO-8859-2]PW[\xa3ukasz];B[fe];W[df];B[cc])", "Łukasz"),
        ("(;GM[2]CA[Shift_JIS]PW[能];B[fe];W[df];B[cc])".as_bytes(), "能"),
    ] {
        let games = collection(file);
        assert_eq!((summary(&games), notes(&games)), (vec!["f5d6c3".into()], Vec::new()));
        assert_eq!(games.get(0).unwrap().names().white.as_deref(), Some(name));
    }
    let falsely_named = collection(b"(;GM[2]CA[UTF-8]PW[S\xf8ren];B[fe])");
    assert_eq!(falsely_named.get(0).unwrap().names().white.as_deref(), Some("Søren"));
    assert!(notes(&falsely_named)[0].contains("Western European"));
}

#[test]
fn a_file_from_japanese_windows_keeps_its_names() {
    let games = collection(b"(;GM[2]PB[\x96\xb6\x92\x4a]PW[\x8c\x49\x90\x58\x94\x5c];B[fe];W[df];B[cc])");
    assert_eq!(summary(&games), ["f5d6c3"]);
    assert_eq!(games.get(0).unwrap().names().white.as_deref(), Some("栗森能"));
    assert_eq!(notes(&games), ["the text is not Unicode, and was read as Shift_JIS"]);
}

#[test]
fn an_escaped_bracket_that_may_hide_a_property_is_noted() {
    let noted = |text: &str| notes(&collection(format!("(;GM[Othello]TY[8]B[f5]{text};)")));
    assert!(noted(r"C[C:\games\]W[d6]")[0].contains("may have been meant to end it"));
    assert_eq!(noted(r"PB[Ann [club\] Smith]"), Vec::<String>::new());
}

#[test]
fn a_loss_on_time_is_kept_by_each_format_that_has_a_result() {
    for loser in Side::BOTH {
        let lost =
            Record { game: game("f5d6"), result: Some(GameResult::loss_on_time(loser)), ..Record::default() };
        for format in [Format::Ggf, Format::Sgf, Format::Pgn] {
            assert_eq!(record(write(&lost, format)).result.and_then(GameResult::loser_on_time), Some(loser));
        }
    }
}

#[test]
fn pgn_that_stops_before_its_result_is_cut_short() {
    let cut = |result| format!("[Event \"?\"]\n[Result \"{result}\"]\n\n1. f5 d6 2. c3");
    assert!(refusal(cut("1-0")).starts_with("line 4: the game is cut short"));
    assert_eq!(notes(&collection(cut("*"))), ["game 1 has no closing result, and may be cut short"]);
    assert_eq!(record(format!("[Result \"64-0\"]\n{WIPE_OUT}")).game, game(WIPE_OUT));
}

#[test]
fn the_first_of_two_dates_is_kept() {
    let edax = "[Event \"?\"]\n[Date \"2026.??.??\"]\n[Date \"0.0.0\"]\n 1. f5 *";
    assert_eq!(record(edax).date.as_deref(), Some("2026"));
}

#[test]
fn no_bracket_is_written_inside_a_ggf_value() {
    let named = Record { event: Some(r"Open [A] \x5d\".into()), ..Record::default() };
    let text = write(&named, Format::Ggf);
    assert!(text.contains(r"PC[Open [A\x5d \\x5d\\]TY"), "{text}");
    assert_eq!(record(text), named);
}
