//! Files as other programs save them: the game, the names and the result all arrive.

use std::fs;
use std::path::{Path, PathBuf};

use reversi::internals::formats::{Cause, Format, GameResult, Note, Record, write};
use reversi::internals::host::disc::read_games;
use reversi::rules::{Outcome, Side};

use crate::support::{WIPE_OUT, collection, game, notes, record, refusal, summary};

fn path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/formats/records").join(name)
}

fn converted(name: &str, format: Format) -> String {
    let games = read_games(&path(name)).unwrap();
    assert!(games.iter().all(|entry| entry.record().err().is_none_or(|fault| fault.is_variant())), "{name}");
    games.iter().filter_map(|entry| Some(write(entry.record().ok()?, format))).collect()
}

fn names(record: &Record) -> [Option<&str>; 2] {
    Side::BOTH.map(|side| record.names[side].as_deref())
}

#[test]
fn each_record_gives_its_game_names_and_result() {
    for row in fs::read_to_string(path("expected.tsv")).unwrap().lines() {
        let [name, expected, key] = row.split('\t').collect::<Vec<_>>()[..] else { panic!("{row}") };
        let format = Format::ALL.into_iter().find(|format| format.key() == key).unwrap();
        assert_eq!(converted(name, format).trim_end(), expected, "{name}");
    }
    for row in fs::read_to_string(path("ggf-contains.tsv")).unwrap().lines() {
        let (name, expected) = row.split_once('\t').unwrap();
        assert!(converted(name, Format::Ggf).contains(expected), "{name}: {}", converted(name, Format::Ggf));
    }
}

#[test]
fn a_game_of_other_rules_is_left_out_whatever_holds_it() {
    for text in [
        r#"{"type": 1, "moves": ["f5"]}"#,
        r#"{"variant": "anti", "game": {"moves": "f5"}}"#,
        "rules,moves\nAnti-Reversi,f5d6c3",
        r#"{"type": 1.0, "moves": ["f5"]}"#,
        r#"{"gtype": "reversi_anti", "position": {"moves": [{"m": "f5"}]}}"#,
        r#"{"mode": "blitz", "variant": "anti", "moves": ["f5"]}"#,
        "(;GM[2]RU[Anti];B[fe])",
        "Rules: Anti-Othello (fewest discs win)\nf5d6c3",
        "Variant: anti\nf5d6c3",
        "[Variant \"Anti\"] 1. f5 *",
        "type,moves\n1,f5d6c3",
        "Anti,Moves\nTRUE,f5d6c3",
        r#"{"type": 1, "game": {"moves": "f5"}}"#,
        r#"{"anti": true, "moves": "f5"}"#,
        "(;GM[2]RU[Reverse];B[fe])",
    ] {
        assert!(refusal(text).starts_with("anti-Reversi"), "{text}");
    }
    assert_eq!(refusal(r#"{"type": 2, "moves": ["g6"]}"#), "this is another game than Reversi (type 2)");
    for text in [
        "Variant: 10x10\nf5d6c3",
        "Board,Moves\n10x10,f5d6c3",
        "[BoardSize \"10\"] 1. f5 *",
        r#"{"position": {"size": 10, "moves": [{"m": "f5"}]}}"#,
    ] {
        assert_eq!(refusal(text), refusal("(;GM[2]SZ[10];B[fe])"), "{text}");
    }
    for text in [
        "Variant: Tiger\nf5d6c3",
        "type,anti,size,moves\n0,FALSE,8x8,f5d6c3",
        r#"{"size": 1, "games": [{"moves": "f5d6c3"}]}"#,
    ] {
        assert_eq!(record(text).game, game("f5d6c3"), "{text}");
    }
}

#[test]
fn an_early_end_is_understood_whatever_holds_it() {
    let quest = |status| format!(r#"{{"moves": [{{"m": "f5"}}, {{"s": "{status}"}}]}}"#);
    for (text, winner, cause) in [
        (quest("WIN:RESIGN"), Side::White, Cause::Resignation),
        (quest("WIN:TIMEUP"), Side::White, Cause::Time),
        (quest("LOSE:RESIGN"), Side::Black, Cause::Resignation),
        (quest("LOSE:TIMEOUT"), Side::Black, Cause::Time),
        (quest("LOSE:DISCONNECT"), Side::Black, Cause::Forfeit),
        (r#"{"moves": ["f5"], "status": "White resigned"}"#.into(), Side::Black, Cause::Resignation),
        ("moves,status\nf5d6c3,Black timed out".into(), Side::White, Cause::Time),
        (
            "black,white,winner,termination,moves\nAnn,Bob,Bob,resign,f5d6c3".into(),
            Side::White,
            Cause::Resignation,
        ),
        ("f5d6c3\nResult: White wins on time".into(), Side::White, Cause::Time),
        ("(;GM[2]RE[W+Forfeit];B[fe])".into(), Side::White, Cause::Forfeit),
        ("(;GM[Othello]RE[+4.00:s]B[f5];)".into(), Side::Black, Cause::Agreement),
        ("[Result \"1-0\"][Termination \"abandoned\"] 1. f5 1-0".into(), Side::Black, Cause::Forfeit),
    ] {
        let result = record(&text).result.expect(&text);
        assert_eq!((result.outcome(), result.cause()), (Outcome::Win(winner), Some(cause)), "{text}");
        assert_eq!(GameResult::try_from(String::from(result)), Ok(result));
    }
    let unknown = collection(r#"{"moves": ["f5"], "status": "adjourned"}"#);
    assert_eq!(
        notes(&unknown),
        [
            "game 1: \"adjourned\" was left out of its result, as it was not understood or disagrees with the rest"
        ]
    );
}

#[test]
fn a_recorded_result_is_never_rewritten() {
    let moves = |format| write(&Record { game: game(WIPE_OUT), ..Record::default() }, format);
    let komi = collection(moves(Format::Ggf).replace("RE[+64.000]", "KM[+6]RE[-2.5]"));
    assert!(write(komi.get(0).unwrap().record().unwrap(), Format::Sgf).contains("RE[W+2.5]"));
    let note = "game 1 keeps its recorded result (White wins by 2.5), though its moves give another (Black wins by 13)";
    assert_eq!(notes(&komi), [note]);
    let drawn = record(moves(Format::Ggf).replace("RE[+64.000]", "KM[13]RE[0.000]"));
    assert_eq!(drawn.outcome(), Some(Outcome::Draw));
    assert!(notes(&collection("[Result \"1-0\"] 1. f5 0-1"))[0].contains("\"0-1\""));
    assert!(notes(&collection("(;GM[Othello]RE[+10:l]B[f5];)"))[0].contains("\"+10:l\" was left out"));
    let wipe_out = record(moves(Format::Sgf).replace("B+13", "B+64"));
    assert!(write(&wipe_out, Format::Sgf).contains("RE[B+64]") && wipe_out.ruling().is_none());
}

#[test]
fn labelled_lines_go_to_their_own_game_and_a_name_is_never_played() {
    for text in [
        "Black: c1\nWhite: Bob\nf5d6c3\nResult: W+R\nBlack: Cy\nWhite: d3\nf5f6e6",
        "f5d6c3\nBlack: c1\nWhite: Bob\nResult: W+R\nf5f6e6\nBlack: Cy\nWhite: d3",
        "f5d6c3\n\nBlack: c1\nWhite: Bob\nResult: W+R\n\nf5f6e6\n\nBlack: Cy\nWhite: d3",
    ] {
        let games = collection(text);
        assert_eq!(
            (summary(&games), notes(&games)),
            (vec!["f5d6c3".into(), "f5f6e6".into()], vec![]),
            "{text}"
        );
        let [first, second] = [0, 1].map(|index| games.get(index).unwrap().record().unwrap());
        assert_eq!(
            [names(first), names(second)],
            [["c1", "Bob"].map(Some), ["Cy", "d3"].map(Some)],
            "{text}"
        );
        assert_eq!([first.result, second.result], [Some(GameResult::resignation(Side::Black)), None]);
    }
    assert_eq!(record("Tournament: Pond Open\nf5d6c3").event.as_deref(), Some("Pond Open"));
    assert_eq!(record("Black: f5\nWhite: d6\nBlack: c3").game, game("f5d6c3"));
}

#[test]
fn older_sgf_has_long_names_and_a_stray_property_is_named() {
    let older = record("(;GaMe[2]SiZe[8]PlayerBlack[Ann];B[fe];White[df];Black[cc]Comment[Tiger])");
    assert_eq!((&older.game, names(&older)), (&game("f5d6c3"), [Some("Ann"), None]));
    assert_eq!(older.comments[older.game.moves()], "Tiger");
    assert!(notes(&collection("(;GM[2];B[fe];Q[df])"))[0].contains("Q[df]"));
}

#[test]
fn a_date_is_put_in_one_form_unless_that_would_be_a_guess() {
    for (written, expected) in [
        ("2019.3.7", "2019-03-07"),
        ("2019/03/07 14:30", "2019-03-07"),
        ("20190307", "2019-03-07"),
        ("1551960000000", "2019-03-07"),
        ("3/7/2019", "3/7/2019"),
        ("2019-2020", "2019-2020"),
    ] {
        assert_eq!(record(format!("[Date \"{written}\"] 1. f5 *")).date.unwrap(), expected);
    }
}

/// The result as it is stored, and the words that notes say were left out of it.
fn verdict(headings: &str, cells: &str, moves: &str) -> (Option<String>, Vec<String>) {
    let games = collection(format!("Black,White,{headings},Moves\nTom White,Tiernan,{cells},{moves}"));
    let left_out = games.notes().iter().filter_map(|note| match note {
        Note::UnreadResult { text, .. } => Some(text.clone()),
        _ => None,
    });
    (games.only_game().unwrap().result.map(String::from), left_out.collect())
}

#[test]
fn a_result_in_words_is_understood_whole_or_noted() {
    for (words, expected) in [
        ("Tom White won", "B+"),
        ("tiernan won on time", "W+T"),
        ("Tiernan resigned", "B+R"),
        ("Loss for Black", "W+"),
        ("Black by 12", "B+12"),
        ("White by resignation", "W+R"),
        ("White ran out of time", "B+T"),
        ("Black resigned at move 21", "W+R"),
        ("White won in round 3", "W+"),
        ("Victoire de Blanc", "W+"),
        ("27-37 (time)", "W+T 10"),
    ] {
        assert_eq!(verdict("Result", words, "f5d6c3"), (Some(expected.into()), vec![]), "{words}");
    }
    for words in ["White wins on tiebreak", "Cy won", "Timeout", "Double forfeit", "-12"] {
        for moves in ["f5d6c3", WIPE_OUT] {
            assert_eq!(verdict("Result", words, moves), (None, vec![words.into()]), "{words}");
        }
    }
    assert_eq!(verdict("Winner", "1", WIPE_OUT), (None, vec![]));
}

#[test]
fn several_fields_make_one_result_and_one_that_disagrees_is_noted() {
    for (headings, cells, expected, left_out) in [
        ("Result,Winner", "Resignation,Tiernan", "W+R", None),
        ("Outcome,Reason,Margin", "White wins,time,6", "W+T 6", None),
        ("Result,Winner", "44-20,Tiernan", "B+24", Some("Tiernan")),
        ("Result,Termination", "14-10,Black resigned", "W+R", Some("14-10")),
        ("Black score,White score,Winner", "44,20,Tiernan", "W+", Some("44-20")),
        ("Result,Termination", "1/2-1/2,time forfeit", "0", Some("time forfeit")),
    ] {
        let left_out = left_out.into_iter().map(String::from).collect();
        assert_eq!(verdict(headings, cells, "f5d6c3"), (Some(expected.into()), left_out), "{cells}");
    }
    assert_eq!(record("[Result \"1-0\"] 1. f5 40-24").result.map(String::from).unwrap(), "B+16");
    let twice = record("Year,Date,Notes,Comment,Moves\n2024,2024-03-07,first,second,f5d6c3");
    assert_eq!(
        (twice.date.unwrap(), &twice.comments[&vec![]]),
        ("2024-03-07".into(), &"first second".into())
    );
}

#[test]
fn one_note_lists_the_keys_and_remarks_that_were_not_read() {
    for (text, expected) in [
        ("Id,Player 1,Rating,Verdict,Moves\n7,Ann,1500,,f5d6c3\n8,Bob,1400,good,f5f6e6", "Player 1, Verdict"),
        ("Black,Noir,Moves\nAnn,Anne,f5 (best) d6 c3", "Anne, best"),
        ("[BlackElo \"1500\"][Annotator \"Ann\"] 1. f5 *", "Annotator"),
        (r#"{"variant": "Hexa", "moves": [{"move": "f5", "comment": "good"}]}"#, "Hexa, comment"),
    ] {
        assert_eq!(
            notes(&collection(text))[0],
            format!("these were not understood, and were left out: {expected}")
        );
    }
    assert!(notes(&collection("f5 d6 (a good move) c3"))[0].contains("a good move"));
}

#[test]
fn json_gives_its_names_and_result_however_they_are_nested() {
    for keys in [
        r#""players": [{"name": "Bob", "color": "white"}, {"name": "Ann", "color": "black"}], "result": "W+R""#,
        r#""black": {"username": "Ann"}, "white": "Bob", "result": {"winner": "white", "reason": "resign"}"#,
        r#""headers": {"Black": "Ann", "White": "Bob", "Result": "Ann resigned"}"#,
    ] {
        let games = collection(format!(r#"{{{keys}, "Moves": "f5d6c3"}}"#));
        let record = games.only_game().unwrap();
        assert_eq!((names(record), notes(&games)), (["Ann", "Bob"].map(Some), vec![]), "{keys}");
        assert_eq!(record.result, Some(GameResult::resignation(Side::Black)), "{keys}");
    }
    let damaged =
        format!(r#"{{"games": [{{"text": "f5d6c3"}}, {{"text": "z9{WIPE_OUT}{WIPE_OUT}{WIPE_OUT}"}}]}}"#);
    assert!(summary(&collection(damaged))[1].contains("z9"));
}

#[test]
fn a_fault_in_a_table_has_its_line_whatever_ends_the_lines() {
    for end in ["\n", "\r\n", "\r"] {
        let rows = ["Black,Moves", "Ann,f5d6c3", "", "Bob,f5f6e6", "Smith, J,f5d6c3"];
        assert!(summary(&collection(rows.join(end)))[2].contains("line 5"), "{end:?}");
    }
}

#[test]
fn a_backup_and_unmarked_wide_text_are_refused_with_their_cause() {
    assert!(refusal("{\"reversi-backup\":1}\n{\"moves\":\"f5\"}").contains("backup"));
    let wide: Vec<u8> =
        "Black: 高梨悠介\nWhite: Bob\nf5d6c3".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert!(refusal(wide).contains("UTF-16"));
}

#[test]
fn a_note_names_just_what_was_passed_over() {
    let sgf = collection("(;GM[2]FF[4]AP[Quarry]GN[Final]BR[1800]SO[];B[fe]BL[59]N[Start])");
    assert!(matches!(&notes(&sgf)[..], [note] if note.contains("GN, N")), "{:?}", notes(&sgf));
    assert!(notes(&collection("Round: 2\nf5d6c3"))[0].contains("\"Round: 2\""));
    let board = crate::support::START_CELLS;
    assert_eq!(notes(&collection(format!("White to move\n{board}"))), [""; 0]);
    assert!(notes(&collection(format!("White to move\n{board} X")))[0].contains("White to move"));
}
