use std::fs;

use reversi::internals::host::disc::read_games;

use crate::support::{DRAW, WIPE_OUT, collection, notes, refusal, summary};

fn header(games: u32, names: u16) -> Vec<u8> {
    [
        &[20, 26, 1, 31][..],
        &games.to_le_bytes(),
        &names.to_le_bytes(),
        &1995_u16.to_le_bytes(),
        &[8, 0, 22, 0],
    ]
    .concat()
}

/// Games of tournament 0 between players 1 and 2, each with Black's count.
pub fn base(games: &[(&str, u8)]) -> Vec<u8> {
    let mut bytes = header(games.len() as u32, 0);
    for &(moves, count) in games {
        let codes = moves.as_bytes().chunks(2).map(|name| 10 * (name[1] - b'0') + name[0] - b'a' + 1);
        bytes.extend([0, 0, 1, 0, 2, 0, count, count].into_iter().chain(codes).chain([0; 60]).take(68));
    }
    bytes
}

fn names(width: usize, names: &[&[u8]]) -> Vec<u8> {
    let fields = names.iter().flat_map(|name| name.iter().copied().chain([0; 26]).take(width));
    header(0, names.len() as u16).into_iter().chain(fields).collect()
}

#[test]
fn names_come_from_the_files_beside_it_in_any_letter_case() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("any name");
    fs::write(&path, base(&[(DRAW, 32), (WIPE_OUT, 64)])).unwrap();
    assert_eq!(read_games(&path).unwrap().get(0).unwrap().names().black, None);

    fs::write(folder.path().join("wthor.jou"), names(20, &[b"???", b"Zo\xeb"])).unwrap();
    let lacking = |file| {
        format!("some names are missing, since {file} is older than the games or was not found with them")
    };
    assert_eq!(notes(&read_games(&path).unwrap()), ["WTHOR.JOU", "WTHOR.TRN"].map(lacking));

    fs::write(folder.path().join("wthor.jou"), names(20, &[b"???", b"Zo\xeb", b"Max"])).unwrap();
    fs::write(folder.path().join("Wthor.Trn"), names(26, &[b"Open"])).unwrap();
    let games = read_games(&path).unwrap();
    assert_eq!((summary(&games), notes(&games)), (vec![DRAW.into(), WIPE_OUT.into()], vec![]));
    let first = games.get(0).unwrap();
    let details =
        [first.names().black.as_deref(), first.names().white.as_deref(), first.event(), first.date()];
    assert_eq!(details, ["Zoë", "Max", "Open", "1995"].map(Some));
}

#[test]
fn damage_is_named_and_spares_the_other_games() {
    let whole = base(&[(WIPE_OUT, 31), ("f5i5", 0), (DRAW, 32)]);
    let games = collection(&whole[..whole.len() - 1]);
    let bad_move = "move 2, 59: that is not a square from a1 to h8, or a pass";
    assert_eq!(summary(&games), [WIPE_OUT, bad_move, "the file is cut short, with 2 of its 3 games"]);
    let other = "game 1 keeps its recorded result (White wins by 2), though its moves give another (Black wins by 13)";
    assert_eq!(
        notes(&games),
        ["the players have no names, since WTHOR.JOU was not found with the games", other]
    );
    assert_eq!(refusal(header(u32::MAX, 0)), "the file is cut short, with 0 of its 4294967295 games");
    assert!(refusal(names(20, &[b"Max"])).starts_with("this WTHOR file holds only names"));
}
