//! What people really paste: diagrams, and games among other things.

use std::fs;
use std::path::Path;

use reversi::internals::formats::{Format, GameResult, read, read_pasted};
use reversi::rules::{BySide, Game, Side};

use crate::support::{BLACK_STUCK, collection, game, notes, record, refusal, summary, written};

const TIGER: &str = "f5d6c3d3c4";

fn sample(name: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/formats/samples").join(name))
        .unwrap()
}

/// The position after the tiger, with each row drawn from its number and its cells.
fn diagram(row: impl Fn(usize, &str) -> String) -> String {
    let board = written(game(TIGER), Format::Board);
    (0..8).map(|index| row(index + 1, &board[8 * index..8 * index + 8]) + "\n").collect()
}

fn spaced(cells: &str, gap: &str) -> String {
    cells.chars().map(String::from).collect::<Vec<_>>().join(gap)
}

fn usual_diagram() -> String {
    "  a b c d e f g h\n".to_owned() + &diagram(|number, cells| format!("{number} {}", spaced(cells, " ")))
}

#[test]
fn each_sample_gives_its_boards() {
    let table = sample("expected.tsv");
    let rows: Vec<_> = table.lines().map(|row| row.split_once('\t').unwrap()).collect();
    for file in rows.chunk_by(|one, next| one.0 == next.0) {
        let games = collection(sample(file[0].0));
        let boards = games.iter().map(|entry| written(entry.record().unwrap().game.clone(), Format::Board));
        let expected: String = file.iter().map(|(_, board)| format!("{board}\n")).collect();
        assert_eq!(boards.collect::<String>(), expected, "{}", file[0].0);
    }
}

#[test]
fn a_diagram_is_eight_rows_of_eight_whatever_surrounds_them() {
    let rule = "+---+---+---+---+---+---+---+---+";
    let alphabet = |[black, white, empty]: [&str; 3]| {
        usual_diagram().replace('X', black).replace('O', white).replace('-', empty)
    };
    let upside_down: String = usual_diagram().lines().rev().map(|row| format!("{row}\n")).collect();
    let mirrored = diagram(|number, cells| format!("{number} {}", cells.chars().rev().collect::<String>()));
    let margins = ["", "  White to move", " X: 6   O: 3", "  last: c4 d3", "", "  12 empties", "", ""];
    for text in [
        alphabet(["●", "○", "・"]) + "白番",
        alphabet(["⚫\u{fe0f}", "⚪\u{fe0f}", "🟩"]) + "White's turn",
        alphabet(["#", "o", "+"]) + "Turn: o",
        alphabet(["B", "W", "_"]) + "Black: 6, White: 3\nTrait aux Blancs",
        format!("Problem 4: White to play and win\n\n{}", usual_diagram()),
        usual_diagram().replace("1 - -", "1 * -") + "(O) to move",
        usual_diagram().replace("X X X", "X(X)X") + "O",
        upside_down + "White to move",
        format!("  hgfedcba\n{mirrored}O"),
        diagram(|number, cells| format!("> {number}|{}|{number}{}", spaced(cells, " "), margins[number - 1])),
        diagram(|number, cells| format!("{number}. {}{}", spaced(cells, " "), margins[number - 1])),
        diagram(|number, cells| format!("{cells} {number}")) + "O",
        diagram(|number, cells| format!("{} {}", number - 1, spaced(cells, "  "))) + "O",
        diagram(|number, cells| format!("{rule}\n{number} | {} |", spaced(cells, " | ").replace('-', " ")))
            + rule
            + "\nO",
        diagram(|_, cells| format!("|{}|", spaced(cells, "|").replace('-', " "))) + "O",
        format!("┌────────┐\n{}└────────┘\nO", diagram(|_, cells| format!("│{cells}│"))),
        diagram(|_, cells| format!("['{}'],", spaced(cells, "', '"))) + "O",
        format!("Last move: c4\n{}Legal moves: b3 b5 b6 d2 e3 f3\nWhite to move", usual_diagram()),
        format!(
            "|  5: C4/0.00/1.2\n|heron (1720.0 *) 14:59\n{}O to move\nLegal moves: b3 b2\nLast move: f5",
            usual_diagram()
        ),
        format!("--------\n{}--------\nWhite to move", diagram(|number, cells| format!("{number}|{cells}|"))),
        format!("Problem 1: {}", written(game(TIGER), Format::Board)),
        format!("https://example.org/?board={}&turn=white", &written(game(TIGER), Format::Board)[..64]),
    ] {
        assert_eq!(record(&text).game, Game::new(*game(TIGER).position()), "{text}");
    }
}

#[test]
fn a_damaged_diagram_is_refused_at_its_line() {
    let bad_row = "this row of the board is not eight squares";
    for (from, to, expected) in [
        ("3 - - X", "3 - X", format!("line 4: {bad_row}")),
        ("3 - - X", "3 - - - X", format!("line 4: {bad_row}")),
        ("1 - - - - - - - -", "1 - - - - - - - 1", format!("line 2: {bad_row}")),
        ("1 - - -", "1 Q - -", format!("line 2: {bad_row}")),
        ("2 - - - - - - - -", "2 - - - - - - - O to move", format!("line 3: {bad_row}")),
        ("8 - - - - - - - -", "8 - - - - - - - - -", format!("line 9: {bad_row}")),
        ("7 - - - - - - - -\n", "", "line 1: the board has 56 squares instead of 64".into()),
        ("7 -", "6 -", "line 1: the board's rows are not numbered from 1 to 8".into()),
    ] {
        assert_eq!(refusal(usual_diagram().replace(from, to) + "White to move"), expected, "{to}");
    }
}

#[test]
fn a_board_that_names_no_mover_is_offered_for_either() {
    let games = collection(usual_diagram() + "Black: 6  White: 3");
    let fault = games.lone_fault().unwrap();
    assert_eq!(fault.games_by_mover().unwrap().white, Game::new(*game(TIGER).position()));
    assert!(refusal(usual_diagram()).ends_with("add \"Black to move\" or \"White to move\" after it"));
    assert_eq!(read((usual_diagram() + "b3").as_bytes()).unwrap_err().games_by_mover(), None);
}

#[test]
fn a_game_is_found_wherever_it_lies_and_the_rest_is_noted() {
    for text in [
        "Heron 23 - 41 Otter f5d6c3d3c4",
        "Ann v White f5d6c3d3c4 (0-1)",
        "F5d6C3d3C4   Parallel Tiger, No-Kung (t2)",
        "f5 d6 c3 d3 c4 -- A fine opening",
        "+f5-d6+c3-d3+c4: +18 10",
        "https://example.org/a1/7f3e9b/?id=a1b2&moves=f5%20d6%20c3%20d3%20c4&at=3d#top",
        "問題（手順f5d6c3d3c4）",
        "12,white,f5d6c3d3c4,33",
        "A1 f5d6c3d3c4",
        "https://example.org/g/2cd73fb1b27b?moves=f5d6c3d3c4&sid=a1b2c3d4e5f6",
        "moves;black\nf5d6c3d3c4;B3rry",
        "f5d6c3d3c4 B3 Bomber",
        "F5d6C3d3C4   Rose, e3 line",
        "f5d6c3d3c4 7-2 user_a1 vs Abe",
        "f5d6c3d3c4 7-2 c3po vs Abe",
        "Heron 6 - 3 Pa f5d6c3d3c4",
        "f5, BLACK\nd6, WHITE\nc3, BLACK\nd3, WHITE\nc4, BLACK",
        "Our games,,\nid,winner,game_moves\n1,-1,f5d6c3d3c4\nTotal,1,",
        "D3 Othello Club, table C4\nf5d6c3d3c4",
        "Room: B2\nf5d6c3d3c4\n33 - 31",
        "1. f5 the usual start\n2. d6 perpendicular\n3. c3\n4. d3\n5. c4 Tiger",
    ] {
        let games = collection(text);
        assert_eq!(summary(&games), [TIGER], "{text}");
        assert!(!games.notes().is_empty(), "{text}");
    }
    for text in [
        "1. f5! d6?! 2. c3 d3?? 3. c4",
        "B: f5 W: d6 B: c3 W: d3 B: c4",
        "(f5d6c3d3c4)",
        "1. f5 d6 2. c3 (best, not c5) d3 {+2} 3. c4",
        "Move 1: f5\nMove 2: White d6\nMove 3: c3\nMove 4: d3\nMove 5: c4",
        r#"{"id": "f5d6c3aa1", "position": {"moves": "f5d6c3d3c4"}}"#,
        "●f5 ○d6 ●c3 ○d3 ●c4",
    ] {
        assert_eq!(summary(&collection(text)), [TIGER], "{text}");
    }
    let names = "C4c3  Diagonal\nF5f6  Other\nF5a1d3  Damaged\nOne f5d6c3, two d3c5f6";
    let expected = ["c4c3", "f5f6", "move 2, a1: that move traps nothing", "f5d6c3", "d3c5f6"];
    assert_eq!(summary(&collection(names)), expected);
}

#[test]
fn a_damaged_game_among_other_things_is_refused_at_its_place() {
    for (text, place) in [
        ("Heron 23 - 41 Otter f5d6c3z9c4f4", "move 4, z9"),
        ("Heron 23 - 41 Otter z5d6c3d3c4f4", "move 1, z5"),
        ("https://example.org/?kifu=f5d6c3d3c&at=5", "move 5, c"),
        ("https://example.org/?kifu=f5d6c3a1c4&at=5", "move 4, a1"),
        ("(moves f5d6c3#3c4f4)", "move 4, #3c4f4"),
        ("f5 d6 c3 z9 Tiger", "move 4, z9"),
        ("f5 xx c3 d3 c4 Tiger", "move 2, xx"),
        ("1. f5 d6 2. c3 d3 3. 4 c4", "move 5, 4"),
        ("1. f5! d6 2. oops", "move 3, oops"),
        ("+f5-d6+3: +2 10", "move 3, "),
        ("+f5-d6-c3: +2 10", "move 3, c3: it is Black's turn"),
        ("BLACK, f5\nWHITE, d6\nWHITE, c3", "move 3, c3: it is Black's turn"),
        ("BLACK, f5\nWHITE, d6\nBLACK, c9", "move 3, c9"),
        ("Black: f5 White: d6 Black: c3 White: d3 Black: c9 White: f4", "move 5, c9"),
        ("B: f5 W: d6 B: c3 W: d3 B: c9", "move 5, c9"),
        ("●f5 ○d6 ●c3 ○d3 ●c ○f4", "move 5, "),
        ("https://example.org/?moves=f5%20d6%20c3%203%20c4%20f4", "move 4, 3"),
        ("1. f5\n2. d6\n3. 3?!\n4. d3", "move 3, 3"),
        (r#"["f5","d6","c3","f","f6"]"#, "move 4, f:"),
    ] {
        assert!(refusal(text).starts_with(place), "{text}: {}", refusal(text));
    }
}

#[test]
fn a_table_gives_a_game_and_its_names_for_each_row() {
    let table = "id,Black player,white_name,opening,moves\n\
                 a1b2c3d4e5,\"Smith, Ann\",Bob,f5d6,f5d6c3d3c4\n2,,,,f5d6d6\n3,cut\n4,,,,d3\n";
    for text in [format!("{table}```\n"), table.replace(',', ";").replace("h;", "h,")] {
        let games = collection(text);
        let short = "line 4: this row does not have as many columns as the headings";
        assert_eq!(summary(&games), [TIGER, "move 3, d6: that square is taken", short, "d3"]);
        let names = BySide { black: Some("Smith, Ann".into()), white: Some("Bob".into()) };
        assert_eq!(games.get(0).unwrap().names(), &names);
        assert_eq!(
            notes(&games),
            [
                "these were not understood, and were left out: opening",
                "the games were read from the column \"moves\""
            ]
        );
    }
}

#[test]
fn othello_quest_gives_its_names_date_and_ending() {
    let quest = sample("quest.json");
    let found = record(format!("5:::{quest}"));
    assert_eq!(found.names, BySide { black: Some("Heron".into()), white: Some("Otter".into()) });
    assert_eq!(found.date.as_deref(), Some("2025-03-11"));
    assert_eq!(collection(&quest).notes(), []);
    assert_eq!(collection(format!("[{quest},{quest}]")).len(), 2);
    assert!(collection(format!("[{quest},")).get(1).unwrap().record().is_err());
    assert_eq!(refusal(&quest[..900]), "the game breaks off before its closing bracket");
    assert!(refusal(quest.replace("\"c5\"", "\"c9\"")).starts_with("move 3, c9"));
    assert!(refusal(quest.replace("\"c5\"", "c5")).starts_with("line 1: the JSON is broken at column"));
    let late = record(r#"{"position": {"moves": [{"m": "f5"}, {"t": 9, "s": "LOSE:TIMEUP"}]}}"#);
    assert_eq!(late.result, Some(GameResult::loss_on_time(Side::White)));
}

#[test]
fn a_reply_is_one_square_however_it_is_dressed() {
    let lone_move = |text| read_pasted(text).ok()?.lone_move();
    for text in ["d6", " D6!\r\n", "6D", "2. d6", "White plays d6.", "ｄ６"] {
        assert_eq!(lone_move(text).map(|reply| reply.played.to_string()).as_deref(), Some("d6"), "{text}");
    }
    for text in ["", "pass", "A1 Club", BLACK_STUCK] {
        assert_eq!(lone_move(text), None, "{text}");
    }
}

#[test]
fn a_blank_line_does_not_end_a_column_of_moves_and_a_pass_may_be_japanese() {
    assert_eq!(summary(&collection("B: f5\nW: f6\n\nB: e6\nW: d6")), ["f5f6e6d6"]);
    assert_eq!(record(format!("{BLACK_STUCK} パス e3")).game, game(&format!("{BLACK_STUCK}e3")));
}

#[test]
fn a_black_corner_is_not_taken_for_a_label_and_a_short_game_keeps_its_names() {
    let rows: String = (2..=8).map(|number| format!(". . . W B . . . {number}\n")).collect();
    let found = record(format!("B . . . . . . . 1\n{rows}White to move"));
    assert_eq!(found.game.position().counts(), BySide { black: 8, white: 7 });
    assert_eq!(record("black,white,moves\nAnn,Bob,f5").names.black.as_deref(), Some("Ann"));
}

#[test]
fn icelandic_names_in_windows_1252_are_not_taken_for_cyrillic() {
    let found = record(b"(;GM[2]PB[\xde\xf3r]PW[\xc5sa];B[fe])");
    assert_eq!(found.names, BySide { black: Some("Þór".into()), white: Some("Åsa".into()) });
}

#[test]
fn a_game_is_found_after_a_line_of_many_false_starts() {
    for noise in ["1. ".repeat(100_000) + "pa zz", "zz=".repeat(100_000)] {
        assert_eq!(summary(&collection(format!("Notes {noise}\n{TIGER}"))), [TIGER]);
    }
}
