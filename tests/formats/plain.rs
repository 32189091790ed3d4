//! Transcripts, boards and OBF, as people save them.

use reversi::internals::formats::{Format, MAX_GAMES, read};
use reversi::internals::messages::Language;
use reversi::rules::{BySide, Move, Opening, Position, Side};

use crate::support::{
    BLACK_STUCK, DRAW, START_CELLS, WIPE_OUT, collection, game, notes, record, refusal, summary, written,
};

#[test]
fn every_spelling_of_a_transcript_is_the_same_game_with_nothing_to_note() {
    for text in [
        "f5d6c3d3c4",
        "F5D6C3D3C4\r\n",
        "F5d6C3d3C4",
        "f5D6c3D3c4",
        "\u{feff}  f5 d6\tc3, d3; c4. \n\n\u{1a}",
        "f5\rd6\rc3\rd3\rc4\r",
        "f5 d6\r\n\r\nc3 d3\r\n\r\nc4\r\n",
        "f5d6c3\nd3c4",
        "1. f5 d6\n2. c3 d3\n3. c4",
        "1.f5 2.d6 3.c3 4.d3 5.c4",
        "1) f5-d6 2) c3-d3 3) c4",
        "1 f5 d6\n2 c3 d3\n3 c4",
        "5F 6D 3C 3D 4C",
        "1. 5f6d 2. 3c3d 3. 4c",
        "ｆ５　Ｄ６，ｃ３ｄ３ｃ４",
        "f5\u{a0}d6\u{200b}c3 – d3 c4",
        "\"f5\",\"d6\",\"c3\",\"d3\",\"c4\"",
    ] {
        let games = collection(text);
        assert_eq!((summary(&games), notes(&games)), (vec!["f5d6c3d3c4".into()], vec![]), "{text:?}");
    }
}

#[test]
fn a_file_is_read_in_each_unicode_that_notepad_offers() {
    let text = "\u{feff}ｆ５d6\r\n";
    let utf16 = |bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>();
    for bytes in [utf16(u16::to_le_bytes), utf16(u16::to_be_bytes), text.into(), text[3..].into()] {
        let games = collection(bytes);
        assert_eq!((summary(&games), notes(&games)), (vec!["f5d6".into()], vec![]));
    }
}

#[test]
fn wide_text_that_we_do_not_read_is_named() {
    let utf16 = |bytes: fn(u16) -> [u8; 2]| "f5d6c3\r\n".encode_utf16().flat_map(bytes).collect::<Vec<u8>>();
    let utf32 = |bytes: fn(u32) -> [u8; 4]| "\u{feff}f5d6c3".chars().map(u32::from).flat_map(bytes).collect();
    for bytes in
        [utf16(u16::to_le_bytes), utf16(u16::to_be_bytes), utf32(u32::to_le_bytes), utf32(u32::to_be_bytes)]
    {
        assert!(refusal(&bytes).ends_with("save it as UTF-8"), "{bytes:?}");
    }
}

#[test]
fn a_missed_turn_may_be_written_in_any_way_or_left_out() {
    let expected = game(&format!("{BLACK_STUCK}e3"));
    assert!(expected.moves().contains(&Move::Pass));
    for pass in ["", "PA", "ps", " pass ", "Pass", "--", " — ", "@@@@", "\n--\n"] {
        assert_eq!(record(format!("{BLACK_STUCK}{pass}e3")).game, expected, "{pass:?}");
    }
    assert!(record(BLACK_STUCK).game.position().must_pass());
    assert_eq!(record(format!("{WIPE_OUT} PA PA")).game, game(WIPE_OUT));
}

#[test]
fn numbered_moves_in_mixed_case_load() {
    let position = *record("1. F5 f4 2. F3 g4").game.position();
    assert_eq!((position.counts(), position.mover()), (BySide { black: 4, white: 4 }, Side::Black));
}

#[test]
fn a_refusal_names_the_place_and_the_cause() {
    let not_a_square = "that is not a square from a1 to h8, or a pass";
    for (text, expected) in [
        ("d3d4d5", "move 2, d4: that square is taken".into()),
        ("d3\nd4\nd5", "move 2, d4: that square is taken".into()),
        ("f5 d6\nc3 d3\nf5 f4", "move 5, f5: that square is taken".into()),
        ("f5PA", "move 2, pass: White has a move and cannot miss a turn".into()),
        ("f5a1", "move 2, a1: that move traps nothing".into()),
        (&format!("{WIPE_OUT}a1"), "move 10, a1: the game is already over".into()),
        ("f5d6z9d3", format!("move 3, z9: {not_a_square}")),
        ("i5d6c3d3", format!("move 1, i5: {not_a_square}")),
        ("f5 d6\nc", format!("move 3, c: {not_a_square}")),
        ("f5 46 d6", format!("move 2, 46: {not_a_square}")),
        ("5f6d3", format!("move 3, 3: {not_a_square}")),
        ("f5 d6 hello c3", format!("move 3, hello: {not_a_square}")),
        ("f5\u{1b}[2J", format!("move 2,  [2J: {not_a_square}")),
        (" \r\n", "there is nothing in it".into()),
    ] {
        assert_eq!(refusal(text), expected, "{text:?}");
    }
    for bytes in [&b"Dear Sir,\nThank you."[..], b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"] {
        assert!(refusal(bytes).starts_with("no game was found"));
    }
    let french = read(b"d3d4").unwrap_err().sentence(Language::French);
    assert_eq!(french, "coup 2, d4\u{a0}: cette case est occupée");
}

#[test]
fn a_title_is_skipped_and_the_player_is_told() {
    for title in ["My best game", "1977 final", "8e championnat", "# f5f6e6", "Game 1", "第1局", "2024-05-01"]
    {
        let games = collection(format!("{title}\nf5d6c3"));
        assert_eq!(summary(&games), ["f5d6c3"], "{title}");
        assert_eq!(notes(&games), [format!("line 1: \"{title}\" is not part of a game, and was skipped")]);
    }
    assert_eq!(summary(&collection("Tiger: f5d6c3\nRose: f5d6c5")), ["f5d6c3", "f5d6c5"]);
    assert_eq!(summary(&collection("Final\n--------\nf5d6c3")), ["f5d6c3"]);
}

#[test]
fn lines_are_games_or_parts_of_one_as_their_moves_allow() {
    let wrapped = DRAW.as_bytes().chunks(20).collect::<Vec<_>>().join(&b'\n');
    let games = collection([&wrapped[..], b"\n", &wrapped, b"\nf5d6c3\nf5d6d6\nd3c5f6\n"].concat());
    assert_eq!(summary(&games), [DRAW, DRAW, "f5d6c3", "move 3, d6: that square is taken", "d3c5f6"]);
    assert_eq!(games.notes(), []);
    assert_eq!(summary(&collection("1. f5 d6\n2. c3\n\n1. f5 f6\n2. e6")), ["f5d6c3", "f5f6e6"]);
}

#[test]
fn a_line_that_could_go_either_way_is_noted() {
    let joined = collection("f5f6\nd3c3c4");
    assert_eq!(summary(&joined), ["f5f6d3c3c4"]);
    assert!(notes(&joined)[0].starts_with("line 2 was read as more of the game before it"));
    let split = collection("f5d6\nf5f6");
    assert_eq!(summary(&split), ["f5d6", "f5f6"]);
    assert!(notes(&split)[0].starts_with("line 2 was read as a new game"));
}

#[test]
fn four_moves_in_the_centre_are_taken_for_a_free_opening() {
    let games = collection("d4e4d5e5f4");
    assert_eq!(*games.get(0).unwrap().record().unwrap().game.start(), Position::start(Opening::Free));
    assert_eq!(notes(&games), ["line 1 starts on the centre squares, and was read as a free opening"]);
}

#[test]
fn every_spelling_of_a_board_is_the_same_position() {
    let expected = *game("f5d6c3").position();
    let clean = written(game("f5d6c3"), Format::Board);
    assert_eq!(clean, "------------------X--------XX------OXX-----O-------------------- O\n");
    let spell =
        |[black, white, empty]: [&str; 3]| clean.replace('X', black).replace('O', white).replace('-', empty);
    let rows = || (0..8).map(|row| &clean[8 * row..8 * row + 8]);
    let drawn = (1..).zip(rows()).map(|(number, row)| format!("{number}{}{number}\n", row.replace("", " ")));
    for text in [
        spell(["X", "O", "-"]),
        spell(["*", "O", "-"]),
        spell(["b", "w", "."]),
        spell(["x ", "o ", ". "]),
        spell(["0", "1", "-"]),
        spell(["Ｘ", "Ｏ", "－"]),
        clean.replace(' ', ""),
        clean.replace(' ', "\r\n"),
        clean.replace(" O", " White to move"),
        clean.replace(" O", " O; D3:+0; G5:-2; --:-127; % a comment"),
        format!("{}\n{}", &clean[..32], &clean[32..]),
        rows().collect::<Vec<_>>().join("\n") + " O",
        rows().collect::<Vec<_>>().join("\n") + "\n\nO",
        format!("  A B C D E F G H\n{}  A B C D E F G H\nO to move", drawn.collect::<String>()),
    ] {
        let game = record(&text).game;
        assert_eq!((*game.start(), game.moves()), (expected, &[][..]), "{text}");
    }
}

#[test]
fn a_damaged_board_is_refused() {
    for (text, expected) in [
        (format!("{} X", &START_CELLS[1..]), "the board has 63 squares instead of 64"),
        (format!("{} X", &START_CELLS[9..]), "the board has 55 squares instead of 64"),
        (format!("{START_CELLS}- X"), "the board has 65 squares instead of 64"),
        (format!("{START_CELLS}O X"), "the board has 65 squares instead of 64"),
        (
            START_CELLS.into(),
            "the side to move (X or O) must follow the board: add \"Black to move\" or \"White to move\" after it",
        ),
        (START_CELLS.replacen('X', "Q", 1) + " X", "\"Q------XO---------------...\" does not belong here"),
    ] {
        assert_eq!(refusal(&text), format!("line 1: {expected}"), "{text}");
    }
    assert!(refusal(START_CELLS.replace('O', "0") + " X").contains("use the letter O for White"));
}

#[test]
fn a_board_whose_mover_is_stuck_is_not_finished() {
    let board = written(game(BLACK_STUCK), Format::Board);
    assert!(record(&board).game.position().must_pass());
    for moves in ["; e3", " e3", "\ne3"] {
        let game = record(board.trim_end().to_owned() + moves).game;
        assert_eq!(game.moves(), [Move::Pass, Move::Place("e3".parse().unwrap())]);
    }
}

#[test]
fn too_many_lines_are_refused_and_notes_do_not_pile_up() {
    assert_eq!(refusal("f5\n".repeat(MAX_GAMES + 1)), "it has more than the limit of 500000 lines");
    assert_eq!(
        refusal(format!("f5\n{}", "z".repeat(1_000_001))),
        "line 2: this line is longer than the limit of 1 MB"
    );
    let games = collection("A title\n".repeat(50) + "f5");
    assert_eq!(notes(&games)[10..], ["and 40 more notes"]);
}

#[test]
fn a_board_with_a_stray_character_is_a_fault_and_not_a_title() {
    let good = format!("{START_CELLS} X;");
    for bad in [good.replacen('-', "Z", 1), good.replace('-', "_")] {
        let games = collection(format!("{good}\n{bad}\n{good}"));
        assert_eq!(games.iter().map(|entry| entry.record().is_ok()).collect::<Vec<_>>(), [true, false, true]);
    }
}

#[test]
fn a_slip_on_a_numbered_line_does_not_start_another_game() {
    assert!(refusal("1. f5 d6\n2. d3 c3").starts_with("move 3, d3"));
}
