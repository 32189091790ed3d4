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
