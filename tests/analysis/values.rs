//! The values that an analysis reaches, and what it makes of them.

use reversi::internals::engine::{Cancel, Line, Reach, Score};
use reversi::internals::game::analysis::{Analysis, Comparison, Conclusion, Grade, SearchRequest};
use reversi::rules::{Game, Opening, Position, Side};
use serde::{Deserialize, Serialize};

use crate::support::{FFO_40, LOST_LATE, after, analyst, answer, completed, ending, game, minimax, place};

const WIPE_OUT: &str = "e6f4e3f6g5d6e7f5c5";

fn glanced(game: &Game) -> Analysis {
    completed(Analysis::new(game).reaching(Reach::GLANCE))
}

#[test]
fn exact_values_are_those_of_minimax_and_exact_lines_reach_them() {
    for entry in completed(Analysis::new(&ending(LOST_LATE, 51))).moves() {
        let Comparison { position, best, played } = entry.comparison.unwrap();
        assert_eq!((best.score.0, best.exact), (minimax(&position), true));
        assert_eq!(played.score.0, -minimax(&after(&position, &[entry.played])));
        for line in [best, played] {
            let end = after(&position, &line.moves);
            let sign = if end.mover() == position.mover() { 1 } else { -1 };
            assert_eq!((end.is_over(), sign * minimax(&end)), (true, line.score.0));
        }
    }
}

#[test]
fn a_game_is_not_lost_at_a_move_after_which_it_can_be_won() {
    let analysis = completed(Analysis::new(&ending(LOST_LATE, 36)));
    assert_eq!(analysis.lead(0).map(|lead| (lead.black, lead.exact)), Some((Score(400), true)));
    let Conclusion::LostAt(entry) = analysis.conclusion() else { panic!("{:?}", analysis.conclusion()) };
    assert_eq!((entry.side, entry.mistake().unwrap().is_exact()), (Side::Black, true));
    assert_eq!(analysis.key_moves(|_| true)[0], entry);
}

#[test]
fn the_position_on_show_gets_the_exact_value_of_every_move() {
    let (mut analysis, mut analyst) = (Analysis::new(&game(FFO_40)), analyst());
    while let Some(request) = analysis.next_request(Some(0)) {
        analysis.learn(&request, request.answer(&mut analyst, &Cancel::default()).unwrap());
    }
    let values: Vec<_> = analysis.lines(0).iter().map(|line| (line.first(), line.score.0)).collect();
    assert_eq!(values[..2], [(place("a2"), 3800), (place("c7"), 3600)]);
    assert!(analysis.lines(0).iter().all(|line| line.exact));
}

#[test]
fn looking_deeper_proves_two_more_moves() {
    let proved = |analysis: &Analysis| {
        analysis.moves().filter(|it| it.comparison.as_ref().unwrap().is_exact()).count()
    };
    let mut analysis = glanced(&ending(LOST_LATE, 39));
    let before = proved(&analysis);
    analysis.look_deeper();
    assert!(!analysis.is_complete());
    assert_eq!(proved(&completed(analysis)), before + 2);
}

#[test]
fn every_swing_of_the_graph_is_the_loss_of_a_move() {
    let analysis =
        completed(Analysis::new(&game(&WIPE_OUT[..12])).reaching(Reach { depth: 11, ..Reach::GLANCE }));
    for entry in analysis.moves() {
        let [before, after] = [entry.ply - 1, entry.ply].map(|ply| analysis.lead(ply).unwrap().black.0);
        let lost = if entry.side == Side::Black { before - after } else { after - before };
        assert_eq!(Score(lost), entry.comparison.unwrap().loss(), "move {}", entry.number);
    }
}

#[test]
fn given_moves_and_hints_are_not_blamed() {
    let game = game(WIPE_OUT);
    let analysis = glanced(&game);
    let worst = analysis.key_moves(|_| true).remove(0);
    assert_eq!((worst.number, worst.grade()), (8, Some(Grade::Blunder)));

    let given = analysis.clone().excusing(8, Vec::new());
    assert_eq!((given.mistakes().count(), given.total_loss(Side::White).counters), (0, 0));
    assert_eq!(given.conclusion(), Conclusion::NoMistake(Some(Side::White)));
    let hinted = analysis.excusing(0, vec![(worst.mistake().unwrap().position, worst.played)]);
    assert!(hinted.mistakes().all(|entry| entry.number != 8));
}

#[test]
fn a_persons_mistakes_come_before_the_computers() {
    let analysis = glanced(&ending(LOST_LATE, 30));
    for person in Side::BOTH {
        assert_eq!(analysis.key_moves(|side| side == person)[0].side, person);
    }
}

#[test]
fn a_small_loss_is_a_mistake_only_if_it_is_proved_to_change_the_result() {
    let grade = |best, played, exact| {
        let line = |score| Line { moves: Vec::new(), score: Score(score), exact };
        Comparison { position: Position::default(), best: line(best), played: line(played) }.grade()
    };
    assert_eq!([grade(0, -200, true), grade(0, -200, false)], [Some(Grade::Mistake), None]);
    let by_loss = [200, 400, 800, 1600].map(|loss| grade(3000, 3000 - loss, true));
    assert_eq!(by_loss, [None, Some(Grade::Slip), Some(Grade::Mistake), Some(Grade::Blunder)]);
    assert_eq!([749, 750].map(|loss| grade(0, -loss, false)), [Some(Grade::Slip), Some(Grade::Mistake)]);
}

#[test]
fn a_free_opening_is_valued_while_its_centre_is_filling() {
    let mut game = Game::new(Position::start(Opening::Free));
    game.play(place("d4")).unwrap();
    let analysis = completed(Analysis::new(&game));
    assert_eq!([0, 1].map(|ply| analysis.lines(ply).len()), [4, 3]);
}

#[test]
fn a_cancelled_request_has_no_answer() {
    let cancel = Cancel::default();
    cancel.cancel();
    assert_eq!(SearchRequest::hint(Position::default()).answer(&mut analyst(), &cancel), None);
}

#[test]
fn a_request_and_its_answer_can_be_sent_to_a_worker() {
    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    struct Parcel {
        request: SearchRequest,
        lines: Vec<Line>,
    }
    let position = *game("d3c3b3b2f5a3a1c1").position();
    let request = SearchRequest::every_move(position, Reach::GLANCE);
    let parcel = Parcel { request, lines: answer(request) };
    assert!(position.must_pass());
    assert_eq!(toml::from_str::<Parcel>(&toml::to_string(&parcel).unwrap()).unwrap(), parcel);
}

#[test]
fn the_four_first_moves_are_worth_the_same() {
    for first in ["f5", "d3", "c4", "e6"] {
        let entry = glanced(&game(first)).moves().next().unwrap();
        assert_eq!(entry.comparison.unwrap().loss(), Score(0), "{first}");
    }
}
