//! Random commands, with what must hold after each.

use std::time::Duration;

use rand::rngs::StdRng;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};
use reversi::internals::engine::Level;
use reversi::internals::game::play::{Command, Event, History, Mode, Purpose, Query, ReviewCommand, Session};
use reversi::internals::messages::Language;
use reversi::internals::settings::choices::{Choice, LevelChoice, Named};
use reversi::rules::{Side, Square};

use crate::table::{BLACK_STUCK, DRAW, Table, WIPE_OUT, new_match, record, words};

/// Three lines of fifty characters.
const STATUS_LINE: usize = 150;

fn any_command(session: &Session, random: &mut StdRng) -> Command {
    let square = Square::all().choose(random).unwrap();
    let mut name = || *["Ann", "", "computer", "Game over", "Zoë \"%1\" \\ ]"].choose(random).unwrap();
    let names = new_match(name(), name());
    match random.random_range(0..100) {
        0..3 => Command::Elapse(Duration::from_secs(random.random_range(0..900))),
        3..50 => {
            session.position().legal_squares().iter().choose(random).map_or(Command::MissTurn, Command::Play)
        }
        50..60 => Command::Undo,
        60..68 => Command::Redo,
        68..70 => Command::NextGame,
        70 => names,
        71..74 => Command::SetMode(*Mode::VALUES.choose(random).unwrap()),
        74..77 => {
            Command::Load(record([BLACK_STUCK, WIPE_OUT, &DRAW[..100], &DRAW[..112]].choose(random).unwrap()))
        }
        77..83 => {
            let choices = session.choices().list().into_iter().flat_map(Choice::alternatives);
            let quick = |choice: &Choice| !matches!(choice, Choice::Level(LevelChoice::Fixed(level)) if *level > Level::Maximum);
            Command::Choose(choices.filter(quick).choose(random).unwrap())
        }
        83..85 => Command::Review(ReviewCommand::Open),
        85..92 => {
            let go_to = ReviewCommand::GoTo(random.random_range(0..70));
            let select = ReviewCommand::Select(random.random_range(0..70));
            let [close, play_on] = [ReviewCommand::Close, ReviewCommand::PlayOn];
            let commands = [
                go_to,
                select,
                close,
                close,
                play_on,
                play_on,
                ReviewCommand::Summarise,
                ReviewCommand::SideLine(0),
                ReviewCommand::Return,
                ReviewCommand::ShowMe,
            ];
            Command::Review(*commands.choose(random).unwrap())
        }
        92..96 => {
            let (row, column) = (Query::Row(square.row()), Query::Column(square.column()));
            Command::Ask(
                *[
                    Query::Score,
                    Query::Turn,
                    Query::LastMove,
                    Query::LegalMoves,
                    Query::Time,
                    Query::Opening,
                    Query::Strength,
                    row,
                    column,
                ]
                .choose(random)
                .unwrap(),
            )
        }
        _ => [Command::Play(square), Command::MissTurn, Command::ForcedMiss, Command::Hint]
            .choose(random)
            .unwrap()
            .clone(),
    }
}

fn check_sentences(events: &[Event]) {
    for event in events {
        let sentence = event.sentence(Language::English);
        let is_move = sentence.starts_with("Black plays") || sentence.starts_with("White plays");
        assert_eq!(is_move, matches!(event, Event::Moved { .. }), "{sentence}");
        assert_eq!(sentence.starts_with("Game over"), matches!(event, Event::GameOver(_)), "{sentence}");
    }
    for line in Language::ALL.map(|language| words(events, language)) {
        // The status line drops the earliest sentences to make room for these.
        let may_overflow = events.iter().any(|event| {
            matches!(
                event,
                Event::Hint(_) | Event::Strength(_) | Event::Opening(_) | Event::Helped | Event::PlayingOn
            )
        });
        assert!(
            (may_overflow || line.chars().count() <= STATUS_LINE) && !line.contains(['{', '}']),
            "{line}"
        );
    }
}

fn check_nobody_is_stuck(session: &Session) {
    let position = session.position();
    let computers_turn = !session.is_over() && session.mode().computer_plays(position.mover());
    let thinking = session.question().is_some_and(|question| question.purpose() == Purpose::Move);
    if session.review().is_some() || !computers_turn {
        assert!(!thinking);
    } else {
        assert_eq!(thinking || session.due().is_some(), !session.is_paused());
        assert!(
            !session.is_paused() || session.mode() == Mode::ComputerBoth || session.kept_game().is_finished()
        );
    }
    for side in Side::BOTH {
        let computers = ["Computer", "Ordinateur"].contains(&session.name(side, Language::English).as_str());
        assert_eq!(computers, session.mode().computer_plays(side));
    }
}

fn apply_and_check(session: &mut Session, command: Command) {
    let before = session.clone();
    let events = session.apply(command.clone());
    check_sentences(&events);
    check_nobody_is_stuck(session);
    let is_tick = matches!(command, Command::Elapse(_));
    let is_saved = !session.take_updates().is_empty();
    assert!(is_tick || is_saved || session.history() == before.history());
    assert!(session.game() == before.game() || session.revision() != before.revision());
    let refused = matches!(events[..], [Event::Refused(_)]);
    assert!(!refused || session.revision() == before.revision());
    match command {
        Command::Undo if before.review().is_none() => assert_eq!(before.can_undo(), !refused),
        Command::Redo if before.review().is_none() => assert_eq!(before.can_redo(), !refused),
        Command::NewMatch(_) | Command::Load(_) => {}
        _ if events.iter().any(|event| matches!(event, Event::GameOver(_))) => {
            assert!(
                before.scoresheet().lines().iter().all(|line| session.scoresheet().lines().contains(line))
            );
        }
        _ => assert_eq!(session.scoresheet(), before.scoresheet(), "{command:?}"),
    }
    let replaced = matches!(command, Command::NextGame | Command::NewMatch(_) | Command::Load(_));
    if replaced && before.game().moves().len() > before.dealt_plies() + 4 && before.game() != session.game() {
        let mut undone = session.clone();
        undone.apply(Command::Undo);
        let kept = |session: &Session| (session.record(), session.scoresheet().clone());
        assert_eq!(kept(&undone), kept(&before));
    }
}

#[test]
fn a_storm_of_commands_breaks_nothing_and_survives_saving() {
    let mut games_scored = 0;
    for seed in 0..8 {
        let mut random = StdRng::seed_from_u64(seed);
        let mut table = Table::new("Ann", "Bob");
        let mut held: Vec<Command> = Vec::new();
        for step in 0..2500 {
            // Searching is left to the ends of games, where it takes no time.
            let quick = table.session.question().is_none_or(|question| question.purpose() == Purpose::Move)
                || (table.session.review().is_none() && table.session.position().empty_squares().len() < 10);
            held.extend(quick.then(|| table.pending()).flatten());
            let command = match random.random_range(0..10) {
                0..3 => held.pop(),
                3 => held.drain(..).next(),
                _ => None,
            };
            let command = command.unwrap_or_else(|| any_command(&table.session, &mut random));
            apply_and_check(&mut table.session, command);
            games_scored = games_scored.max(table.games_scored());
            if step % 50 == 0 {
                let saved = toml::to_string(table.session.history()).unwrap();
                assert_eq!(toml::from_str::<History>(&saved).unwrap(), *table.session.history(), "{saved}");
            }
        }
    }
    assert!(games_scored > 1, "the storm hardly finished a game");
}
