//! Searching a collection, and a folder of years as one.

use std::fs;

use reversi::internals::formats::{Collection, GameSearch, Order, SortKey};
use reversi::internals::host::disc::read_games;
use reversi::internals::messages::Language;
use reversi::rules::Side;

use crate::program::run;
use crate::support::{BLACK_STUCK, DRAW, WIPE_OUT, collection, game, summary};
use crate::wthor::base;

fn reaching(games: &Collection, moves: &str) -> (Vec<usize>, Vec<String>) {
    let found = GameSearch { position: Some(*game(moves).position()), ..GameSearch::default() }.run(games);
    (found.indices, found.continuations.iter().map(|next| next.sentence(Language::English)).collect())
}

#[test]
fn every_word_must_be_in_a_name_the_event_or_the_date() {
    let games = collection(
        "(;GM[2]PB[Yang Zoë]PW[Xu]EV[Open]DT[1999])(;GM[2]PB[Xu]EV[Été]DT[2001-05])(;GM[2]PW[Xu];B[aa])",
    );
    for (words, expected) in
        [("", &[1, 0, 2][..]), ("xu", &[1, 0, 2]), ("ZOE, xu", &[0]), ("été 2001", &[1]), ("yang 2001", &[])]
    {
        assert_eq!(
            GameSearch { words: words.into(), ..GameSearch::default() }.run(&games).indices,
            expected,
            "{words}"
        );
    }
}

#[test]
fn a_position_is_reached_in_any_symmetry_and_order_and_its_moves_are_turned_to_match() {
    let games = collection(format!("{WIPE_OUT}\n{DRAW}\nf5d6c5\nf5f6e6\nf5d6"));
    let (indices, next) = reaching(&games, "f5d6");
    assert_eq!(indices, [0, 1, 2, 4]);
    assert_eq!(next[0], "c5: 2 games. Black scored 100%: 1 won, 0 drawn, 0 lost.");
    assert_eq!(next[1], "c7: 1 game. Black scored 50%: 0 won, 1 drawn, 0 lost.");
    let transposed = collection("f5d6c3d3c4f4c5\nf5d6c4d3c3f4f6\nf5d6c4d3c5f4e3");
    assert_eq!(
        reaching(&transposed, "f5d6c3d3c4f4"),
        (vec![0, 1], vec!["c5: 1 game.".into(), "f6: 1 game.".into()])
    );
}

#[test]
fn after_a_missed_turn_the_next_move_is_the_other_sides() {
    let games = collection(format!("[Result \"0-1\"] {BLACK_STUCK} e3 0-1"));
    assert_eq!(reaching(&games, BLACK_STUCK).1, ["e3: 1 game. White scored 100%: 1 won, 0 drawn, 0 lost."]);
}

#[test]
fn a_folder_of_years_is_one_list_in_order_and_a_bad_year_spoils_only_itself() {
    let folder = tempfile::tempdir().unwrap();
    let cut = base(&[(DRAW, 32)]);
    let files = [
        ("WTH_2000.WTB", base(&[(DRAW, 32)])),
        ("wth_1999.wtb", base(&[(WIPE_OUT, 64)])),
        ("WTH_1998.wtb", cut[..50].into()),
        ("notes.txt", b"f5".into()),
    ];
    files.iter().for_each(|(name, bytes)| fs::write(folder.path().join(name), bytes).unwrap());
    let games = read_games(folder.path()).unwrap();
    assert_eq!(
        summary(&games),
        ["WTH_1998.wtb: the file is cut short, with 0 of its 1 game", WIPE_OUT, DRAW]
    );
}

#[test]
fn the_terminal_searches_a_file_whose_name_we_would_not_give() {
    let data = tempfile::tempdir().unwrap();
    let name = if cfg!(windows) { "game 10.30.txt" } else { "game 10:30.txt" };
    fs::create_dir(data.path().join("Games")).unwrap();
    let games = "(;GM[2]PB[Ann]DT[1999];B[fe])(;GM[2]PB[Yang];B[dc];W[cc])";
    fs::write(data.path().join("Games").join(name), games).unwrap();
    let arguments = ["text", "--black", "A", "--white", "B", "--data-dir", data.path().to_str().unwrap()];
    let output = run(&arguments, format!("load {name}\nfind 1999\nyang\nposition\n2\ncopy\n")).output;
    for expected in ["1 of 2 games.\nGame 1: Ann", "1 of 2 games.\nGame 2: Yang", "d3: 1 game.", "\nd3c3\n"] {
        assert!(output.contains(expected), "{expected}: {output}");
    }
}

#[test]
fn strokes_and_ligatures_are_ignored_as_accents_are() {
    let games = collection(
        ["Łukasz", "Søren", "Groß", "Işık", "Cœur"].map(|name| format!("(;GM[2]PB[{name}])")).concat(),
    );
    for (index, words) in ["lukasz", "soren", "gross", "isik", "coeur"].into_iter().enumerate() {
        assert_eq!(GameSearch { words: words.into(), ..GameSearch::default() }.run(&games).indices, [index]);
    }
}

#[test]
fn a_list_is_sorted_by_any_column_and_narrowed_to_a_colour() {
    let games =
        collection("black,white,date,moves\nÉmile,Ann,1999,f5\nann,Zoe,,f5d6\nBob,Ann,2001-05,f5d6c3d3c4");
    let sorted = |order| GameSearch { order, ..GameSearch::default() }.run(&games).indices;
    let by = |key| Order::default().by(key);
    assert_eq!([sorted(Order::default()), sorted(by(SortKey::Date))], [[2, 0, 1], [0, 2, 1]]);
    assert_eq!(sorted(by(SortKey::Name(Side::Black))), [1, 2, 0]);
    assert_eq!(sorted(by(SortKey::Score)), [0, 2, 1]);
    assert_eq!(sorted(by(SortKey::Number).by(SortKey::Number)), [2, 1, 0]);
    let as_side = |side| {
        GameSearch { words: "ann".into(), side: Some(side), ..GameSearch::default() }.run(&games).indices
    };
    assert_eq!(Side::BOTH.map(as_side), [vec![1], vec![2, 0]]);
}

#[test]
fn the_terminal_copies_a_transcript_in_and_turns_it() {
    let data = tempfile::tempdir().unwrap();
    let arguments = ["text", "--black", "A", "--white", "B", "--data-dir", data.path().to_str().unwrap()];
    let typed = "transcribe\nd3 c5 a1 f6\nf6\n\nAnn\nBob\n2024.5.1\n\nwho knows\nWhite resigned\nstandardise\ncopy\ncopy grid\nu\ncopy\n";
    let output = run(&arguments, typed).output;
    for expected in [
        "Move 3, a1: that move traps nothing.",
        "Write the result as",
        "\nf5d6c3\n",
        "White: Bob\nDate: 2024-05-01\nResult: Black wins, by resignation\n",
        "\nd3c5f6\n",
    ] {
        assert!(output.contains(expected), "{expected}: {output}");
    }
}
