//! The review, checked against plain minimax on the ends of real games.

use reversi::internals::engine::Score;
use reversi::internals::formats::{Format, Record};
use reversi::internals::game::analysis::Conclusion;
use reversi::internals::game::play::{Command, Finding, Mode, Purpose, ReviewCommand};
use reversi::internals::messages::Language;
use reversi::internals::settings::choices::Choice;
use reversi::rules::{Game, Move, Position, Side};

use crate::table::{DRAW, Table, WIPE_OUT, record, square, words};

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

/// The finished review of the game that was thrown away, and what it said on finishing.
fn reviewed() -> (Table, String) {
    let mut table = Table::new("Ann", "Bob");
    table.session.apply(Command::Load(Record { game: thrown_away().0, ..table.session.record() }));
    direct(&mut table, ReviewCommand::Open);
    assert!(direct(&mut table, ReviewCommand::Summarise).starts_with("Reviewed 1 of "));
    let summary = words(&table.settle(), Language::English);
    (table, summary)
}

#[test]
fn a_review_finds_exact_values_and_the_move_that_lost() {
    let ((game, culprit), (table, summary)) = (thrown_away(), reviewed());
    let review = table.session.review().unwrap();
    let Finding::Conclusion(Conclusion::LostAt(blunder)) = review.conclusion() else { panic!("{summary}") };
    for (ply, turn) in game.turns().enumerate() {
        let lead = review.analysis().lead(ply + 1).unwrap();
        assert_eq!((lead.black, lead.exact), (Score(100 * minimax(&turn.after)), true));
    }
    assert_eq!((blunder.side, review.own_moves().iter().filter(|it| it.is_mistake).count()), (culprit, 1));
    assert_eq!(review.key_moves(), [blunder]);
    for part in ["lost the game at move", "gave away", "Key move 1.", "Every value is proved."] {
        assert!(summary.contains(part), "{summary}");
    }
}

#[test]
fn the_mistakes_of_strangers_are_not_yours() {
    let mut table = Table::new("Ann", "Bob");
    table.session.apply(Command::Load(Record { game: thrown_away().0, ..Record::default() }));
    direct(&mut table, ReviewCommand::Open);
    table.settle();
    let review = table.session.review().unwrap();
    assert_eq!((review.key_moves().len(), review.own_moves().len()), (1, 0));
}

#[test]
fn a_few_moves_are_not_set_beside_a_tournament_players_whole_game() {
    let (_, summary) = reviewed();
    assert!(summary.contains("gave away") && !summary.contains("tournament"), "{summary}");
}

#[test]
fn selecting_a_mistake_shows_the_position_in_which_it_was_made() {
    let (mut table, _) = reviewed();
    let blunder = table.session.review().unwrap().key_moves().remove(0);
    let mistake = blunder.mistake().unwrap();
    table.session.apply(Command::Choose(Choice::MoveValues(true)));
    for command in [ReviewCommand::Select(blunder.ply), ReviewCommand::KeyMove(None)] {
        let said = direct(&mut table, command);
        assert!(said.contains(&format!("{} was better.", mistake.best.first())), "{said}");
        assert!(said.ends_with(&mistake.why_not(Language::English)), "{said}");
        let session = &table.session;
        assert_eq!(*session.position(), mistake.position);
        let marked = [session.mistaken_square(), session.hint()].map(|square| Move::Place(square.unwrap()));
        assert_eq!(marked, [blunder.played, mistake.best.first()]);
        assert_eq!(session.move_values().len(), moves_in(&mistake.position).len());
    }
}

#[test]
fn show_me_plays_out_the_punishment_and_then_the_better_line() {
    let (mut table, _) = reviewed();
    let mistake = table.session.review().unwrap().key_moves().remove(0).comparison.unwrap();
    direct(&mut table, ReviewCommand::ShowMe);
    let mut boards = Vec::new();
    while let Some(step) = table.session.due() {
        boards.push(*table.session.position());
        table.session.apply(step);
    }
    let at =
        |played| boards.iter().position(|&board| board == mistake.position.play(played).unwrap()).unwrap();
    assert!(at(mistake.played.first()) + 1 < at(mistake.best.first()));
    assert_eq!((*table.session.position(), table.session.side_lines().count()), (mistake.position, 0));
}

#[test]
fn a_side_line_has_values_and_leaves_the_match_alone() {
    let (mut table, _) = reviewed();
    let (revision, mistake) =
        (table.session.revision(), table.session.review().unwrap().key_moves().remove(0).comparison.unwrap());
    let Move::Place(better) = mistake.best.first() else { panic!("a missed turn is no choice") };
    direct(&mut table, ReviewCommand::KeyMove(None));
    assert!(table.say(Command::Play(better)).contains("This is a side line."));
    let said = words(&table.settle(), Language::English);
    assert!(said.contains("the best move") && said.contains("The best line is"), "{said}");
    assert_eq!(table.session.move_values()[0].score, Score(-mistake.best.score.0));

    assert!(direct(&mut table, ReviewCommand::Return).starts_with("Back in the game."));
    assert_eq!((*table.session.position(), table.session.revision()), (mistake.position, revision));
    direct(&mut table, ReviewCommand::SideLine(0));
    assert_eq!(table.session.last_move(), Some(better));
}

#[test]
fn side_lines_go_to_sgf_and_come_back_but_not_to_the_next_game() {
    let mut table = Table::after("f5d6c3");
    direct(&mut table, ReviewCommand::Open);
    for (ply, moves) in [(1, "f6e6"), (1, "f6e6f4"), (2, "c5"), (0, "f5d6")] {
        direct(&mut table, ReviewCommand::Return);
        direct(&mut table, ReviewCommand::GoTo(ply));
        table.play(moves);
    }
    direct(&mut table, ReviewCommand::Close);
    let mut other = Table::new("Ann", "Bob");
    let saved =
        reversi::internals::formats::read(table.session.export().text(Format::Sgf).as_bytes()).unwrap();
    other.session.apply(Command::Load(saved.get(0).unwrap().record().unwrap().clone()));
    let mut lines: Vec<_> = other.session.side_lines().map(|line| (line.number, line.moves.len())).collect();
    lines.sort_unstable();
    assert_eq!((lines, other.session.game()), (vec![(2, 3), (3, 1)], &record("f5d6c3").game));
    other.session.apply(Command::NextGame);
    assert_eq!(other.session.side_lines().count(), 0);
    other.session.apply(Command::Undo);
    assert_eq!(other.session.side_lines().count(), 2);
}

#[test]
fn move_values_show_during_play_on_a_persons_turn() {
    let mut table = Table::after(&DRAW[..102]);
    assert_eq!(table.session.question(), None);
    table.session.apply(Command::Choose(Choice::MoveValues(true)));
    table.settle();
    let position = *table.session.position();
    let values = table.session.move_values();
    assert_eq!(
        (values.len(), values[0].score.0.abs()),
        (moves_in(&position).len(), 100 * minimax(&position).abs())
    );
    table.play(&values[0].first().to_string());
    assert_eq!(table.session.move_values(), []);
}

#[test]
fn stepping_changes_the_position_on_show_and_not_the_match() {
    let mut table = Table::after("f5d6c3");
    let revision = table.session.revision();
    direct(&mut table, ReviewCommand::Open);
    assert_eq!(table.say(Command::Undo), "Move 2, White d6. Opening: Perpendicular.");
    assert_eq!(
        (table.session.position(), table.session.last_move()),
        (record("f5d6").game.position(), Some(square("d6")))
    );
    assert!(table.say(Command::Play(square("c3"))).starts_with("Move 3, Black c3."));
    assert_eq!(direct(&mut table, ReviewCommand::GoTo(0)), "The start of the game.");
    assert!(direct(&mut table, ReviewCommand::GoTo(99)).starts_with("Move 3, Black c3."));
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
fn nobody_is_behind_before_anything_has_happened() {
    for moves in ["", "d3"] {
        let mut table = Table::after(moves);
        direct(&mut table, ReviewCommand::Open);
        table.settle();
        assert!(!direct(&mut table, ReviewCommand::Summarise).contains("behind"), "{moves}");
    }
}
