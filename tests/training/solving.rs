//! Right moves, wrong moves and the defence.

use reversi::internals::game::training::{COURSE, SetName, Standing, TrainerCommand};
use reversi::rules::{Move, Position, Square};

use crate::course::{answers, minimax};
use crate::learner::{Learner, assert_has, position, square};

/// The first of the FFO's endgame problems, of which g8 wins by 18 and h1 by 12.
pub const FFO_1: &str = "--XXXXX--OOOXX-O-OOOXXOX-OXOXOXXOXXXOXXX--XOXOXX-XXXOOO--OOOOO-- X";

fn values(position: &Position) -> Vec<(Square, i32)> {
    let value = |square| (square, -minimax(&position.play(Move::Place(square)).unwrap()));
    position.legal_squares().iter().map(value).collect()
}

fn as_board(position: &Position) -> String {
    format!("{position:?}")
        .replace("Black to move", "X")
        .replace("White to move", "O")
        .replace([' ', '\n'], "")
}

fn file_of(position: &Position) -> String {
    let board = as_board(position);
    format!("{} {}", &board[..64], &board[64..])
}

#[test]
fn best_play_wins_each_easy_puzzle_by_exactly_its_margin_so_the_defence_is_perfect() {
    let mut learner = Learner::new();
    learner.open(SetName::Easy);
    for (answer, lead) in answers().into_iter().skip(120).take(120) {
        let side = learner.position().mover();
        let mut said = learner.play(answer);
        assert_has(&said, &format!("Right: {answer} wins by {lead}."));
        while learner.standing() == Standing::ToMove {
            said = learner.play(values(&learner.position()).into_iter().max_by_key(|pair| pair.1).unwrap().0);
        }
        let end = learner.position();
        assert_eq!(minimax(&end) * if end.mover() == side { 1 } else { -1 }, lead, "{end:?}");
        assert_has(&said, "Solved.");
        learner.ask(TrainerCommand::Next);
    }
    assert_has(&learner.ask(TrainerCommand::Resume), "Medium, 1 of 120");
}

#[test]
fn a_wrong_move_is_refuted_on_the_board_and_can_be_taken_back() {
    let (mut learner, mut with_reason) = (Learner::new(), 0);
    learner.open(SetName::Easy);
    for puzzle in &COURSE[120..240] {
        let (wrong, value) = values(&puzzle.position).into_iter().min_by_key(|pair| pair.1).unwrap();
        let said = learner.play(wrong);
        assert_has(&said, &format!("Not {wrong}: it "));
        let reply = learner.trainer.exercise().unwrap().game().turns().nth(1).unwrap();
        assert_eq!(minimax(&reply.after), value, "the reply gives something away");
        assert_has(&said, &format!("The refutation is {}", reply.played));
        with_reason += usize::from(said.contains(". It "));
        assert_eq!(learner.standing(), Standing::Astray);
        learner.ask(TrainerCommand::Retry);
        assert_eq!((learner.position(), learner.standing()), (puzzle.position, Standing::ToMove));
        learner.ask(TrainerCommand::Next);
    }
    assert!(with_reason > 40, "{with_reason}");
}

#[test]
fn any_move_as_good_as_the_best_is_right_and_no_other() {
    let (mut learner, mut ties) = (Learner::new(), 0);
    for (puzzle, (answer, _)) in COURSE.iter().zip(answers()).skip(160).take(60) {
        let position = puzzle.position.play(Move::Place(answer)).unwrap();
        let values = values(&position);
        let best = values.iter().map(|pair| pair.1).max();
        ties += values.iter().filter(|pair| Some(pair.1) == best).count().saturating_sub(1);
        for (square, value) in values {
            learner.open_file(&file_of(&position));
            assert_eq!(
                learner.play(square).contains("Right:"),
                Some(value) == best,
                "{square} in {position:?}"
            );
        }
    }
    assert!(ties > 0);
}

#[test]
fn after_the_first_move_a_smaller_win_will_do_and_throwing_the_win_away_will_not() {
    let (mut learner, mut seen) = (Learner::new(), [false; 2]);
    for (puzzle, (answer, lead)) in COURSE.iter().zip(answers()).skip(200).take(30) {
        learner.open_file(&file_of(&puzzle.position));
        learner.play(answer);
        let second = learner.position();
        for (square, value) in values(&second).into_iter().filter(|pair| pair.1 < lead) {
            let earlier = learner.trainer.clone();
            assert_has(&learner.play(square), if value > 0 { "still wins" } else { "Not " });
            seen[usize::from(value > 0)] = true;
            if value <= 0 {
                learner.ask(TrainerCommand::Retry);
                assert_eq!(learner.position(), second);
            }
            learner.trainer = earlier;
        }
    }
    assert_eq!(seen, [true; 2]);
}

#[test]
fn a_file_opens_as_a_set_and_says_what_it_leaves_out() {
    let (mut learner, over) = (Learner::new(), "e6f4e3f6g5d6e7f5c5");
    let said = learner.open_file(&format!(
        "{FFO_1}; G8:+18; H1:+12;\n{}\n{}",
        file_of(&position(over)),
        file_of(&position("f5d6"))
    ));
    assert_has(&said, "file, 1 of 2 (0 done). Black to play. Find the best move. Left out 1 game");
    assert_has(&learner.play(square("h1")), "Not h1: it wins by 12, and the best move wins by 18.");
    learner.ask(TrainerCommand::Retry);
    assert_has(&learner.ask(TrainerCommand::Hint), "g8");
    assert_has(&learner.play(square("a1")), "traps no counters");
    assert_has(&learner.play(square("g8")), "Right: g8 wins by 18.");
    let before = learner.position();
    assert_has(&learner.open_file(over), "file has no position with a move to find.");
    assert_eq!(learner.position(), before);
}
