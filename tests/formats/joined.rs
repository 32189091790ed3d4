//! Files that were joined end to end. Every game is read, or something is refused.

use reversi::internals::formats::Format;

use crate::support::{DRAW, WIPE_OUT, collection, game, summary, written};
use crate::wthor::base;

#[test]
fn any_text_formats_may_follow_each_other() {
    let formats = [Format::Transcript, Format::Ggf, Format::Sgf, Format::Pgn];
    let texts = |moves: &str| {
        let others = formats.map(|format| written(game(moves), format));
        others.into_iter().chain([format!("{{\"moves\": \"{moves}\"}}\n")]).collect::<Vec<_>>()
    };
    for first in texts(DRAW) {
        for second in texts(WIPE_OUT) {
            let games = collection(format!("{first}{second}{first}"));
            assert_eq!(summary(&games), [DRAW, WIPE_OUT, DRAW], "{first}{second}");
        }
    }
    let late = format!("{DRAW}\n").repeat(200) + &written(game(WIPE_OUT), Format::Ggf);
    assert_eq!(summary(&collection(late))[199..], [DRAW, WIPE_OUT]);
    let board = written(game(DRAW), Format::Pgn) + &written(game("f5"), Format::Board);
    assert_eq!(collection(board).len(), 2);
}

#[test]
fn wthor_years_may_follow_each_other() {
    let years = [base(&[(DRAW, 32)]), base(&[(WIPE_OUT, 64), (DRAW, 32)])].concat();
    assert_eq!(summary(&collection(years)), [DRAW, WIPE_OUT, DRAW]);
}

#[test]
fn wthor_joined_to_text_is_a_fault() {
    let (year, text) = (base(&[(DRAW, 32)]), written(game(DRAW), Format::Ggf).into_bytes());
    for joined in [[&year[..], &text].concat(), [&text[..], &year].concat()] {
        let games = collection(joined);
        assert_eq!(games.iter().map(|entry| entry.record().is_ok()).collect::<Vec<_>>(), [true, false]);
    }
}

#[test]
fn a_bracket_or_a_quote_that_is_left_open_spoils_only_its_own_game() {
    let [sgf, pgn] = [Format::Sgf, Format::Pgn].map(|format| written(game(DRAW), format));
    let commented = pgn.replace("f4 2.", "f4 {good} 2.");
    let (json, row) = (format!("{{\"moves\": \"{DRAW}\"}}\n"), format!("Ann,{DRAW}\n"));
    let indented = format!("  {{\n    \"moves\": \"{DRAW}\"\n  }},\n");
    let cases = [
        ("", &sgf, "(;GM[2];B[fe];W[df]\n"),
        ("", &sgf, "(;GM[2];B[fe](;W[df]\n"),
        ("", &sgf, "(;GM[2];B[fe\n"),
        ("", &pgn, "[Event \"?\"]\n\n1. f5 {oops d6 *\n"),
        ("", &commented, "[Event \"?\"]\n\n1. f5 {oops d6 *\n"),
        ("", &json, "{\"moves\": [\"f5\",]}\n"),
        ("", &json, "{\"moves\": [\n"),
        ("", &indented, "  {\n    \"moves\": \"f5d6\n  },\n"),
        ("Black,moves\n", &row, "\"Bob,f5f6\n"),
        ("Black,moves\n", &row.replace("Ann", "\"Ann\""), "\"Bob,f5f6\n"),
    ];
    for (head, sound, broken) in cases {
        for line_end in ["\n", "\r\n"] {
            let text = [head, sound, broken, sound, broken, sound, sound].concat().replace('\n', line_end);
            let found: Vec<_> = summary(&collection(&text)).iter().map(|moves| moves == DRAW).collect();
            assert_eq!(found, [true, false, true, false, true, true], "{text}");
        }
    }
    let table = collection(format!("Black,moves\n{row}\"Bob,f5f6\n{row}Cy,f5d4\n\"Di,f5f6\n{row}"));
    assert_eq!(summary(&table)[4], "line 6: a quotation mark in this row is not closed");
}

#[test]
fn a_list_of_transcripts_on_one_line_is_a_game_each() {
    let games = collection(format!("[\"{WIPE_OUT}\",\"f5d6c3\", \"f5f6\"]"));
    assert_eq!(summary(&games), [WIPE_OUT, "f5d6c3", "f5f6"]);
    for one_game in [r#"["f5","d6","c3","d3","c4"]"#, r#""f5d6c3","d3c4""#] {
        assert_eq!(summary(&collection(one_game)), ["f5d6c3d3c4"]);
    }
}
