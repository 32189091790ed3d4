//! Two sessions that play each other by link.

use reversi::internals::formats::link::{self, Link};
use reversi::internals::game::play::{Command, Mismatch};
use reversi::internals::messages::Language;
use reversi::rules::Side;

use crate::table::{DRAW, ONE_SQUARE_LEFT, Table, WIPE_OUT, new_match, record, square, squares};

/// As it arrives, having been an address.
fn link_from(sender: &Table, with_name: bool) -> Link {
    let address = sender.session.link(with_name).unwrap().write("https://example.org/");
    link::read(link::fragment_of(&address).unwrap()).unwrap()
}

fn open(receiver: &mut Table, link: Link) -> String {
    assert_eq!(receiver.session.mismatch(&link), None);
    receiver.say(Command::Link(link.into()))
}

/// Ann is Black. Each has a match against the computer, and each move is sent when the turn changes hands.
fn friends_after(transcript: &str) -> [Table; 2] {
    let mut friends = [Table::new("Ann", "COMPUTER"), Table::new("COMPUTER", "Bob")];
    friends[0].play("d3");
    friends[0].say(Command::PlayByLink);
    for square in squares(transcript) {
        let [ann, bob] = &mut friends;
        let is_anns = ann.session.position().mover() == Side::Black;
        let (mover, other) = if is_anns { (ann, bob) } else { (bob, ann) };
        mover.say(Command::Play(square));
        mover.settle();
        open(other, link_from(mover, false));
    }
    friends
}

#[test]
fn both_friends_end_with_the_game_and_its_result() {
    for transcript in [WIPE_OUT, DRAW, ONE_SQUARE_LEFT] {
        let [mut ann, bob] = friends_after(transcript);
        assert!(ann.session.game().moves().starts_with(record(transcript).game.moves()));
        assert_eq!(ann.session.game(), bob.session.game());
        assert_eq!([&ann, &bob].map(|table| table.session.is_over()), [true; 2]);
        ann.say(Command::BackToMatch);
        assert_eq!((ann.ply(), ann.session.scoresheet().lines().len()), (1, 0));
    }
}

#[test]
fn the_friends_moves_cannot_be_made_here() {
    let [mut ann, bob] = friends_after("f5");
    for command in [Command::Play(square("d6")), Command::Draw] {
        ann.say(command);
    }
    assert_eq!((ann.ply(), ann.session.is_over()), (1, false));
    let row = |table: &Table| table.session.your_games().sentence(0, Language::English);
    assert!(row(&ann).contains("their turn") && row(&bob).contains("your turn"), "{}", row(&bob));
}

#[test]
fn a_name_goes_only_if_it_is_sent() {
    let [ann, mut bob] = friends_after("f5");
    assert_eq!(bob.session.players().black.typed_name(), "");
    open(&mut bob, link_from(&ann, true));
    assert_eq!(Side::BOTH.map(|side| bob.session.name(side, Language::English)), ["Ann", "Bob"]);
}

#[test]
fn a_link_that_does_not_fit_is_named_and_loses_nothing() {
    let [mut ann, bob] = friends_after("f5d6c3");
    let with_moves = |moves| Link { game: record(moves).game, ..link_from(&bob, false) };
    let mismatch = |moves| ann.session.mismatch(&with_moves(moves)).map(|found| found.1);
    assert_eq!(mismatch("f5d6"), Some(Mismatch::Old { link: 2, game: 3 }));
    assert_eq!(mismatch("f5f6e6f4"), Some(Mismatch::Differs { number: 2 }));
    assert_eq!(mismatch("f5d6c3d3c4f4"), Some(Mismatch::Differs { number: 5 }));

    let games = ann.session.your_games().games().len();
    ann.say(Command::Link(with_moves("f5f6").into()));
    assert_eq!((ann.ply(), ann.session.side_lines().count()), (2, 1));
    ann.say(Command::Link(with_moves("f5").into()));
    assert_eq!((ann.ply(), ann.session.your_games().games().len()), (1, games + 1));
}

#[test]
fn a_resignation_is_sent_and_another_game_swaps_the_colours() {
    let [mut ann, mut bob] = friends_after("f5");
    ann.say(Command::Resign);
    assert!(open(&mut bob, link_from(&ann, false)).contains("(White) wins by resignation"));
    ann.say(Command::NextGame);
    assert!(open(&mut bob, link_from(&ann, false)).contains("you are Black"));
    assert_eq!((bob.ply(), ann.session.link_side()), (0, Some(Side::White)));
}

#[test]
fn links_of_moves_alone_continue_one_game_beside_the_match() {
    let mut table = Table::after("d3");
    for end in (2..=WIPE_OUT.len()).step_by(4) {
        open(&mut table, link::read(&WIPE_OUT[..end]).unwrap());
        table.play(WIPE_OUT.get(end..end + 2).unwrap_or_default());
    }
    assert_eq!((table.session.is_over(), table.session.your_games().games().len()), (true, 2));
    table.say(Command::Undo);
    assert_eq!((table.ply(), table.session.scoresheet().lines().len()), (1, 0));
    table.say(new_match("Eve", "Fay"));
    assert!(matches!(table.session.mismatch(&link::read("e6f4").unwrap()), Some((_, Mismatch::Old { .. }))));
}
