//! The review, checked against plain minimax on the ends of real games.

use reversi::internals::engine::Score;
use reversi::internals::play::{Command, Event, Finding, Mode, Purpose, ReviewCommand};
use reversi::internals::record::Record;
use reversi::rules::{Game, Move, Position, Side};

use crate::table::{DRAW, Table, WIPE_OUT, record, square};

fn moves_in(position: &Position) -> Vec<Move> {
    position
        .legal_squares()
        .iter()
        .map(Move::Place)
        .chain(position.must_pass().then_some(Move::Pass))
        .collect()
}

/// Black's final lead with perfect play.
fn minimax(position: &Position) -> i16 {
    let leads = moves_in(position).into_iter().map(|played| minimax(&position.play(played).unwrap()));
    let best = if position.mover() == Side::Black { leads.max() } else { leads.min() };
    best.unwrap_or_else(|| {
        let margin = i16::from(position.count(Side::Black)) - i16::from(position.count(Side::White));
        margin + margin.signum() * i16::from(position.empty_squares().len())
    })
}

/// The end of the drawn game, in which the side that is not losing first plays its worst move.
pub fn thrown_away() -> (Game, Side) {
    let mut game = Game::new(*record(&DRAW[..102]).game.position());
    let sign = |side| if side == Side::Black { 1 } else { -1 };
    let mut culprit = None;
    while !game.position().is_over() {
        let position = *game.position();
        let value = |played: &Move| sign(position.mover()) * minimax(&position.play(*played).unwrap());
        let mut moves = moves_in(&position);
        moves.sort_by_key(value);
        let (worst, best) = (moves[0], moves[moves.len() - 1]);
        let blunders = culprit.is_none() && value(&best) >= 0 && value(&worst) < 0;
        culprit = culprit.or(blunders.then_some(position.mover()));
        game.play(if blunders { worst } else { best }).unwrap();
    }
    (game, culprit.unwrap())
}

fn direct(table: &mut Table, command: ReviewCommand) -> String {
    table.say(Command::Review(command))
}

#[test]
fn a_review_finds_exact_values_and_the_move_that_lost() {
    let (game, culprit) = thrown_away();
    let mut table = Table::new("Ann", "Bob");
    table.session.apply(Command::Load(Record { game: game.clone(), ..Record::default() }));
    direct(&mut table, ReviewCommand::Open);
    assert!(direct(&mut table, ReviewCommand::Summarise).starts_with("Reviewed 1 of "));
    let [Event::Finding(Finding::LostAt(blunder))] = table.settle()[..] else { panic!("no summary") };

    let review = table.session.review().unwrap();
    assert!(review.progress().is_complete());
    for (ply, turn) in game.turns().enumerate() {
        let lead = review.lead(ply + 1).unwrap();
        assert_eq!((lead.black, lead.exact), (Score(100 * minimax(&turn.after)), true));
    }
    assert_eq!(review.moves().filter(|entry| entry.is_costly()).collect::<Vec<_>>(), [blunder]);
    assert_eq!(blunder.side, culprit);

    let better = blunder.better().unwrap();
    assert!(direct(&mut table, ReviewCommand::GoTo(blunder.ply)).contains(&format!("{better} was better.")));
    assert_eq!(table.session.hint().map(Move::Place), Some(better));
    direct(&mut table, ReviewCommand::Back);
    let position = *table.session.position();
    assert_eq!(minimax(&position.play(better).unwrap()), minimax(&position));
    assert_eq!(table.session.review().unwrap().values().len(), moves_in(&position).len());
}

#[test]
fn stepping_changes_the_position_on_show_and_not_the_match() {
    let mut table = Table::after("f5d6c3");
    let revision = table.session.revision();
    direct(&mut table, ReviewCommand::Open);
    assert_eq!(table.say(Command::Undo), "Move 2, White d6.");
    assert_eq!(
        (table.session.position(), table.session.last_move()),
        (record("f5d6").game.position(), Some(square("d6")))
    );
    assert!(table.say(Command::Play(square("c3"))).starts_with("This is a review"));
    assert_eq!(direct(&mut table, ReviewCommand::GoTo(0)), "The start of the game.");
    assert_eq!(direct(&mut table, ReviewCommand::GoTo(99)), "Move 3, Black c3.");
    assert_eq!(direct(&mut table, ReviewCommand::Close), "Review closed. White to play (Bob).");
    assert_eq!(table.session.revision(), revision);
}

#[test]
fn the_computer_does_not_move_during_a_review() {
    let mut table = Table::after("f5");
    table.session.apply(Command::SetMode(Mode::ComputerWhite));
    let answer = table.pending().unwrap();
    direct(&mut table, ReviewCommand::Open);
    assert_eq!(table.session.question().unwrap().purpose(), Purpose::Review);
    assert_eq!((table.session.apply(answer), table.ply()), (vec![], 1));
}

#[test]
fn playing_on_never_changes_the_scoresheet() {
    let mut table = Table::after(WIPE_OUT);
    let sheet = table.session.scoresheet().clone();
    for command in [ReviewCommand::Open, ReviewCommand::GoTo(8), ReviewCommand::PlayOn] {
        direct(&mut table, command);
    }
    for (command, ply) in [(Command::Play(square("c5")), 9), (Command::Undo, 8), (Command::Undo, 9)] {
        table.session.apply(command);
        assert_eq!((table.ply(), table.session.scoresheet()), (ply, &sheet));
    }
}

#[test]
fn every_swing_of_the_graph_is_the_cost_of_a_move() {
    let mut table = Table::after(&WIPE_OUT[..12]);
    direct(&mut table, ReviewCommand::Open);
    table.settle();
    let review = table.session.review().unwrap();
    for entry in review.moves() {
        let [before, after] = [entry.ply - 1, entry.ply].map(|ply| review.lead(ply).unwrap().black.0);
        let lost = if entry.side == Side::Black { before - after } else { after - before };
        assert_eq!(Score(lost), entry.verdict.unwrap().cost(), "move {}", entry.number);
    }
}

#[test]
fn nobody_is_behind_before_anything_has_happened() {
    for moves in ["", "d3"] {
        let mut table = Table::after(moves);
        direct(&mut table, ReviewCommand::Open);
        table.settle();
        assert!(!direct(&mut table, ReviewCommand::Summarise).contains("behind"), "{moves}");
    }
}
