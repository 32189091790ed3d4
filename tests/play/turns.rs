//! Rules and turns, as a match applies and tells them.

use reversi::internals::engine::Level;
use reversi::internals::game::commands::{COMMANDS, CommandEntry};
use reversi::internals::game::play::{
    Command, Event, Offer, Query, Sound, SquareEntry, Typed, describe_square,
};
use reversi::internals::messages::Language;
use reversi::internals::settings::choices::{Choice, Choices, GameStart};
use reversi::rules::{BySide, Move, Side, Squares};

use crate::table::{
    BLACK_STUCK, DRAW, ONE_SQUARE_LEFT, Table, WIPE_OUT, new_match, record, set, square, words,
};

fn last_words(transcript: &str) -> (String, Table) {
    let mut table = Table::new("Ann", "Bob");
    (table.play(transcript).last().unwrap().sentence(Language::English), table)
}

#[test]
fn rows_and_columns_are_the_right_way_round() {
    let table = Table::after("f5d6c3d3c4");
    assert_eq!(table.session.position().counts(), BySide { black: 6, white: 3 });
    assert_eq!(table.session.position().legal_squares(), set("b3f3f4b5g5g6"));
}

#[test]
fn a_move_says_what_it_turned() {
    let events = Table::new("Ann", "Bob").play("f5");
    assert_eq!(events, [Event::Moved { side: Side::Black, square: square("f5"), turned: set("e5") }]);
    assert_eq!(words(&events, Language::English), "Black plays f5, turning 1 counter.");
    assert_eq!(words(&events, Language::French), "Noir joue f5 et retourne 1 pion.");
    assert_eq!(events[0].sound(), Some(Sound::Move));
}

#[test]
fn a_player_with_no_move_is_told_so_and_the_game_goes_on() {
    let (said, mut table) = last_words(BLACK_STUCK);
    assert_eq!(said, "Black has no move and must miss a turn: press M.");
    assert_eq!(table.pending(), None);
    assert_eq!(table.say(Command::Play(square("e3"))), said);
    assert_eq!(table.say(Command::MissTurn), "Black has no move and misses a turn.");
    assert_eq!(table.session.position().legal_squares(), set("e3f6"));
}

#[test]
fn a_turn_is_missed_automatically_by_choice_and_only_once() {
    let mut table = Table::after(BLACK_STUCK);
    table.choose(Choice::AutoMiss(true));
    let due = table.session.due().unwrap();
    assert_eq!(table.session.apply(due.clone()), [Event::Missed(Side::Black)]);
    assert_eq!(table.session.apply(due), []);
}

#[test]
fn each_refusal_gives_its_reason_rings_the_bell_and_changes_nothing() {
    let cases = [
        (Table::after(""), Command::MissTurn, "You cannot miss a turn: you have a move."),
        (Table::after(""), Command::Play(square("d4")), "You cannot play d4: that square is taken."),
        (Table::after(""), Command::Play(square("a1")), "You cannot play a1: it traps no counters."),
        (Table::after(""), Command::Redo, "There is nothing to redo."),
        (
            Table::after(WIPE_OUT),
            Command::Play(square("a1")),
            "The game has ended: press Y for the next one.",
        ),
        (Table::new("computer", "Bob"), Command::Play(square("f5")), "It is the computer's turn."),
    ];
    for (mut table, command, reason) in cases {
        let before = (table.session.history().clone(), table.session.revision());
        let events = table.session.apply(command);
        assert_eq!(words(&events, Language::English), reason);
        assert_eq!(events[0].sound(), Some(Sound::Bell));
        assert_eq!((table.session.history().clone(), table.session.revision()), before);
    }
}

#[test]
fn each_kind_of_ending_is_said_and_scored_once() {
    for (transcript, sentence) in [
        (WIPE_OUT, "Game over: Ann (Black) wins 13-0."),
        (ONE_SQUARE_LEFT, "Game over: Ann (Black) wins 48-15."),
        (DRAW, "Game over: a draw, 32-32."),
    ] {
        let (said, table) = last_words(transcript);
        assert_eq!((said.as_str(), table.games_scored()), (sentence, 1));
    }
    let draw = Table::new("Ann", "Bob").play(DRAW);
    assert_eq!(draw.iter().filter(|event| matches!(event, Event::Missed(_))).count(), 2);
    assert_eq!(draw.last().unwrap().sound(), Some(Sound::Draw));
}

#[test]
fn the_tune_is_a_loss_only_when_the_computer_beats_a_person() {
    let tune = |black, white| {
        let mut table = Table::new(black, white);
        table.session.apply(Command::Load(record(&ONE_SQUARE_LEFT[..ONE_SQUARE_LEFT.len() - 2])));
        table.settle();
        if table.session.position().must_pass() {
            table.session.apply(Command::MissTurn);
        }
        let mut events = table.settle();
        if !table.session.position().is_over() {
            events = table.play("b8");
        }
        assert_eq!(table.session.scoresheet().lines()[0].winner(), Some(Side::Black));
        events.last().and_then(Event::sound)
    };
    assert_eq!(tune("Ann", "Bob"), Some(Sound::Win));
    assert_eq!(tune("Ann", "computer"), Some(Sound::Win));
    assert_eq!(tune("computer", "Bob"), Some(Sound::Loss));
}

#[test]
fn the_computer_misses_its_turn_as_a_step_of_its_own() {
    let mut table = Table::new("computer", "computer");
    table.session.apply(Command::Load(record(BLACK_STUCK)));
    assert_eq!(table.session.question(), None);
    assert_eq!(table.step().unwrap(), [Event::Missed(Side::Black)]);
    assert!(matches!(table.step().unwrap()[..], [Event::Moved { side: Side::White, .. }]));
}

#[test]
fn twenty_next_games_give_one_fresh_game_and_never_two_moves_in_a_turn() {
    let mut table = Table::new("computer", "computer");
    let mut answers = Vec::new();
    for _ in 0..20 {
        answers.extend(table.pending());
        table.session.apply(Command::NextGame);
    }
    answers.extend(table.pending());
    let events: Vec<Event> = answers.into_iter().flat_map(|answer| table.session.apply(answer)).collect();
    assert_eq!((events.len(), table.ply(), table.games_scored()), (1, 1, 0));
}

#[test]
fn a_seed_repeats_a_match_whose_games_differ() {
    let games = |seed| {
        let mut table =
            Table::resume(None, Choices { level: Level::Medium.into(), ..Choices::default() }, seed);
        [new_match("computer", "computer"), Command::NextGame].map(|command| {
            table.session.apply(command);
            table.settle();
            table.session.game().clone()
        })
    };
    assert_eq!(games(7), games(7));
    assert_ne!(games(7)[0], games(7)[1]);
    assert_ne!(games(7)[0], games(8)[0]);
}

#[test]
fn a_free_opening_fills_the_centre_either_way_and_turns_nothing() {
    for (transcript, black) in [("d4d5e4e5", "d4e4"), ("d4d5e5e4", "d4e5")] {
        let mut table = Table::new("Ann", "Bob");
        assert_eq!(table.choose(Choice::Opening(GameStart::Free)), "Opening: Free.");
        assert!(table.say(Command::Play(square("f5"))).ends_with("go on the centre squares."));
        assert!(
            words(&table.play(transcript), Language::English).starts_with("Black plays d4. White plays d5.")
        );
        assert_eq!(table.session.position().counters(Side::Black), set(black));
        assert!(table.choose(Choice::Opening(GameStart::Standard)).ends_with("from the next game."));
        assert_eq!(table.ply(), 4);
    }
}

#[test]
fn the_computer_plays_a_free_opening_to_the_end() {
    let mut table = Table::new("computer", "computer");
    table.choose(Choice::Opening(GameStart::Free));
    table.settle();
    assert!(table.session.game().start().empty_squares() == !Squares::NONE && table.games_scored() == 1);
}

#[test]
fn a_hint_is_a_legal_move_that_lasts_until_the_position_changes() {
    let mut table = Table::after(&DRAW[..100]);
    table.session.apply(Command::Hint);
    let late = table.pending().unwrap();
    let said = table.say(late.clone());
    let hint = table.session.hint().unwrap();
    assert!(said.starts_with(&format!("Hint: try {hint}. ")), "{said}");
    table.play(&hint.to_string());
    assert_eq!((table.session.apply(late), table.session.hint()), (vec![], None));
}

#[test]
fn queries_describe_the_position() {
    let mut table = Table::after("f5");
    let mut ask = |query| table.say(Command::Ask(query));
    assert_eq!(ask(Query::Score), "Score: Black 4, White 1.");
    assert_eq!(ask(Query::Turn), "White to play (Bob).");
    assert_eq!(ask(Query::LastMove), "Last move: f5, by Black.");
    assert_eq!(ask(Query::LegalMoves), "White can play f4, d6, f6.");
    assert_eq!(ask(Query::Row(square("a4").row())), "Row 4: d4 white, e4 black.");
    assert_eq!(ask(Query::Column(square("a4").column())), "Column a: empty.");
    let described = ["f4", "f5", "a1"]
        .map(|name| describe_square(square(name), table.session.position(), Language::English));
    assert_eq!(described, ["f4, empty, legal, turns 1", "f5, black", "a1, empty"]);
    let steps = [None, Some(square("f4")), Some(square("f6"))].map(|at| table.session.next_to_offer(at));
    assert_eq!(steps, ["f4", "d6", "f4"].map(|name| Offer::Square(square(name))));
}

#[test]
fn a_square_is_typed_in_either_order_and_either_case() {
    for typed in ["3D", "d3", "5 3d", "ad3"] {
        let mut entry = SquareEntry::default();
        assert_eq!(
            typed.chars().fold(Typed::Other, |_, symbol| entry.push(symbol)),
            Typed::Whole(square("d3"))
        );
        assert!(entry.is_empty());
    }
    let mut entry = SquareEntry::default();
    assert_eq!((entry.push('3'), entry.to_string()), (Typed::Half, "3".into()));
    assert_eq!((entry.cancel(), entry.push('d')), (true, Typed::Half));
}

#[test]
fn no_letter_key_is_part_of_a_square() {
    for symbol in COMMANDS.iter().filter_map(CommandEntry::symbol) {
        assert_eq!(SquareEntry::default().push(symbol), Typed::Other);
    }
}

#[test]
fn a_loaded_game_is_not_announced_or_scored_again() {
    let mut table = Table::new("Ann", "Bob");
    let said = table.say(Command::Load(record(WIPE_OUT)));
    assert_eq!(said, "Loaded a game of 9 moves. The game has ended: Black 13, White 0.");
    assert_eq!((table.games_scored(), table.session.game().moves()[8]), (0, Move::Place(square("c5"))));
}
