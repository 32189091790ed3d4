//! The opening book, and the drill.

use std::collections::HashSet;

use reversi::internals::engine::Seed;
use reversi::internals::game::play::{Book, BookMove, OpeningName};
use reversi::internals::game::training::{Day, SetName, Standing, TrainerCommand};
use reversi::internals::messages::Language;
use reversi::rules::{Game, Move, Side};
use tempfile::TempDir;

use crate::learner::{Learner, assert_has, position, square};
use crate::text::{ANN_AND_BOB, assert_says, run};

const FILE: &[u8] = include_bytes!("../../resources/book.bin");

fn book() -> &'static Book {
    Book::standard().unwrap()
}

fn drill(name: &str, side: Side, seed: u64) -> Learner {
    let mut learner = Learner::new();
    learner.ask(TrainerCommand::Drill(OpeningName::matching(name)[0], side, Seed(seed)));
    learner
}

#[test]
fn the_file_is_small_and_must_be_whole() {
    assert!(FILE.len() <= 300_000);
    assert!(Book::read(&FILE[..1000]).is_none());
}

#[test]
fn a_position_is_found_each_way_round_and_in_any_order() {
    let values = |moves: &str| book().moves(&position(moves)).iter().map(|one| one.value).collect::<Vec<_>>();
    let tigers = ["f5d6c3d3c4", "f5d6c4d3c3", "c4e3f6e6f5", "e6f4c3c4d3", "d3c5f6f5e6"];
    assert_eq!(tigers.map(values).to_vec(), vec![values(tigers[0]); 5]);
    assert_eq!(
        tigers.map(|moves| book().moves(&position(moves))[0].square.to_string()),
        ["f4", "f4", "c5", "d6", "e3"]
    );
    assert_eq!(values("f5d6c3d3c4b3b2"), []);
}

#[test]
fn every_named_opening_is_in_the_book_and_its_values_agree() {
    for turn in OpeningName::all().flat_map(|name| name.game().turns().collect::<Vec<_>>()) {
        let (moves, played) = (book().moves(&turn.after), book().find(&turn.before, turn.played).unwrap());
        assert_eq!(moves.len(), usize::from(turn.after.legal_squares().len()));
        assert_eq!((played.value.0, played.stays_in_book), (-moves[0].value.0, true));
    }
}

#[test]
fn the_tree_has_each_opening_under_its_parent() {
    let mut above = Vec::new();
    for branch in OpeningName::tree() {
        above.truncate(branch.depth);
        assert_eq!(above.last().copied(), branch.parent);
        above.push(branch.opening);
    }
    assert_eq!(OpeningName::tree().len(), OpeningName::all().count());
}

#[test]
fn each_sides_departure_is_told_but_not_from_a_dealt_opening() {
    let mut game = Game::default();
    for name in ["f5", "d6", "c3", "d3", "c4", "f4", "e3", "f3", "f2"] {
        game.play(Move::Place(square(name))).unwrap();
    }
    let said = |dealt| {
        book()
            .departures(&game, dealt)
            .iter()
            .map(|news| news.sentence(Language::English))
            .collect::<Vec<_>>()
    };
    assert_says(
        &said(0).join(" "),
        &["Black left the book at move 9 with f2 (-", "was better. White was still in the book at move 8."],
    );
    assert_eq!(said(9), [""; 0]);
}

#[test]
fn the_replies_are_sound_and_vary_and_no_sound_move_is_wrong() {
    for side in Side::BOTH {
        let lines = (0..6).map(|seed| {
            let (mut learner, mut said) = (drill("tiger", side, seed), String::new());
            while learner.standing() == Standing::ToMove {
                let moves = book().moves(&learner.position());
                let turns = learner.trainer.exercise().unwrap().game().moves().len();
                let wanted = ["f5", "d6", "c3", "d3", "c4"].get(turns).map(|name| square(name));
                let last_sound =
                    moves.iter().rfind(|one| one.is_sound && one.stays_in_book).unwrap_or(&moves[0]);
                said += &learner.play(wanted.unwrap_or(last_sound.square));
            }
            assert_says(&said, &["That is the opening: Tiger.", "The book ends here."]);
            let game = learner.trainer.exercise().unwrap().game();
            assert!(
                game.turns().skip(5).all(|turn| book().find(&turn.before, turn.played).unwrap().is_sound)
            );
            assert_eq!(learner.trainer.due_count(Day(learner.today.0 + 2)), 0);
            game.moves().to_vec()
        });
        assert!(lines.collect::<HashSet<_>>().len() > 1, "{side:?}");
    }
}

#[test]
fn an_opening_may_be_played_another_way_round_and_in_another_order() {
    let mut learner = drill("tiger", Side::Black, 1);
    assert_has(&learner.play(square("c4")), "White plays e3");
    assert_has(&learner.play(square("f5")), "White plays e6");
    assert_has(&learner.play(square("f6")), "That is the opening: Tiger.");
}

#[test]
fn a_sound_move_of_another_opening_is_no_miss() {
    let mut learner = drill("tiger", Side::White, 1);
    assert_has(&learner.play(square("f6")), "is sound too, but Tiger goes on with d6");
    learner.ask(TrainerCommand::Retry);
    assert_has(&learner.play(square("d6")), "Right: d6");
    learner.come_back(2);
    assert_eq!(learner.trainer.due_count(learner.today), 0);
}

#[test]
fn a_miss_comes_back_as_a_puzzle() {
    let mut learner = drill("diagonal", Side::Black, 1);
    learner.play(square("f5"));
    let missed = learner.position();
    let BookMove { square: worst, .. } = *book().moves(&missed).last().unwrap();
    assert_says(&learner.play(worst), &["is not sound here", "come back in 2 days"]);
    learner.ask(TrainerCommand::Retry);
    assert_eq!((learner.position(), learner.standing()), (missed, Standing::ToMove));
    learner.come_back(2);
    learner.open(SetName::Mistakes);
    assert_eq!(learner.position(), missed);
}

#[test]
fn the_terminal_has_the_book_the_names_and_the_drill() {
    let folder = TempDir::new().unwrap();
    let input = "book\nopening zzz\nopening mimu\nopening TIGER\nopening\nbook\nb3 b2\nbook\ndrill cow white\nf6\nx\n";
    let phrases = [
        "Book: d3 ",
        "No opening is called \"zzz\"",
        "Which opening? Mimura Variation II, Mimura.",
        "Tiger: f5 ",
        "Aubrey (b3)",
        "Opening: Tiger.",
        "Book: f4 ",
        "Out of book.",
        "Drill: Cow, as White.",
        "Black plays f5",
        "Right: f6",
        "Back to the game.",
    ];
    assert_says(&run(folder.path(), ANN_AND_BOB, input), &phrases);
    let said = run(folder.path(), &["--lang", "fr"], "ouverture parallele\nbibliotheque\nreviser blanc\n");
    assert_says(&said, &["Parallèle : f5 ", "Bibliothèque : ", "Révision : Parallèle, avec Blanc."]);
}
