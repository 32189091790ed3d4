//! Two copies that share their files, doing everything at random. Nothing may lose or falsify a game.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use rand::rngs::StdRng;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};
use reversi::internals::formats::Record;
use reversi::internals::game::play::{Command, Event, GameId, KeptGame, Origin, ReviewCommand, Session};
use reversi::internals::settings::choices::{Choice, GameStart, Handicap, Increment, Minutes};
use reversi::rules::{BySide, Game, Side};

use crate::memory::Memory;
use crate::table::{DRAW, Table, WIPE_OUT, link, new_match, record};

fn any_move(session: &Session, random: &mut StdRng) -> Command {
    session.position().legal_squares().iter().choose(random).map_or(Command::MissTurn, Command::Play)
}

fn any_command(session: &Session, known: &BTreeMap<GameId, KeptGame>, random: &mut StdRng) -> Command {
    let nearly_over = record(&DRAW[..2 * random.random_range(54..=60)]);
    let review = Command::Review;
    match random.random_range(0..100) {
        0..12 => Command::Undo,
        12..19 => Command::Redo,
        19..23 => Command::NextGame,
        23 => new_match(["Ann", "Cy", ""].choose(random).unwrap(), ["Bob", ""].choose(random).unwrap()),
        24..28 => Command::Load(nearly_over),
        28 => {
            let names = BySide { black: Some("Yves".into()), white: Some("Zoë".into()) };
            Command::Load(Record { names, ..record(WIPE_OUT) })
        }
        // This is what the editor sends.
        29 => Command::Load(Record { game: Game::new(*nearly_over.game.position()), ..Record::default() }),
        30..32 => link(random.random_range(1..4), Side::White, nearly_over),
        32..35 if let Some(&id) = known.keys().choose(random) => Command::Open(id),
        35..38 => review(ReviewCommand::Open),
        38..42 => review(ReviewCommand::GoTo(random.random_range(0..=session.game().moves().len()))),
        42..50 => review(*[ReviewCommand::Close, ReviewCommand::PlayOn].choose(random).unwrap()),
        50..55 => Command::Elapse(Duration::from_secs(random.random_range(0..90))),
        55..58 => {
            let choices = [
                Choice::Clock(Minutes(1)),
                Choice::Increment(Increment(20)),
                Choice::Opening(GameStart::Balanced),
                Choice::Handicap(Handicap(random.random_range(0..2))),
                Choice::SwapColours(random.random()),
            ];
            Command::Choose(*choices.choose(random).unwrap())
        }
        58 => Command::Resign,
        59..61 => Command::Draw,
        61..63 => Command::Note(format!("née {}", random.random::<u8>())),
        _ => any_move(session, random),
    }
}

fn lines(game: &KeptGame) -> impl Iterator<Item = &Game> {
    game.record().side_lines.iter().chain([game.game()])
}

fn holds(game: &KeptGame, line: &Game) -> bool {
    lines(game).any(|own| own.start() == line.start() && own.moves().starts_with(line.moves()))
}

fn check_nothing_is_lost(before: &BTreeMap<GameId, KeptGame>, now: &BTreeMap<GameId, KeptGame>) {
    for (id, old) in before.iter().filter(|&(id, old)| now.get(id) != Some(old)) {
        let new = now.get(id).unwrap_or_else(|| panic!("{old:?} has gone"));
        assert!(lines(old).all(|line| holds(new, line)), "moves have gone from {old:?}\n{new:?}");
        assert!(old.record().comments.keys().all(|moves| new.record().comments.contains_key(moves)));
        if old.is_finished() {
            assert_eq!(
                (new.game(), new.result(), new.is_scored()),
                (old.game(), old.result(), old.is_scored())
            );
        }
    }
}

fn sheet(session: &mut Session) -> Vec<GameId> {
    session.apply(Command::Refresh);
    session.scoresheet().lines().iter().map(|line| line.game.unwrap()).collect()
}

fn check_scoresheet(session: &Session, games: &BTreeMap<GameId, KeptGame>) {
    let mut seen = BTreeSet::new();
    for line in session.scoresheet().lines() {
        let game = &games[&line.game.unwrap()];
        assert!(seen.insert(line.game) && game.origin() != Origin::Branched);
        assert_eq!(game.result().as_ref(), Some(line));
        assert!(game.game().start().empty_squares().len() > 50, "a set-up position was scored");
    }
    let game = session.kept_game();
    assert_eq!(seen.contains(&game.id()), game.is_finished() && game.is_scored(), "{game:?}");
}

#[test]
fn no_game_goes_no_result_changes_and_the_scoresheet_agrees() {
    let (mut finished, mut branched, mut on_time) = (0, 0, 0);
    for seed in 0..std::env::var("REVERSI_SEEDS").map_or(6, |count| count.parse().unwrap()) {
        let mut random = StdRng::seed_from_u64(seed);
        let first = Memory::default();
        let memories = [first.second_copy(), first];
        let mut copies = memories.each_ref().map(Table::open);
        let mut games = BTreeMap::new();
        for step in 0..400 {
            let copy = usize::from(step / 20 % 3 > 0);
            if random.random_range(0..25) == 0 {
                copies[copy] = Table::open(&memories[copy]);
            }
            let session = &mut copies[copy].session;
            let (command, sheet_before) = (any_command(session, &games, &mut random), sheet(session));
            println!("seed {seed}, step {step}, copy {copy}: {command:?}");
            let events = session.apply(command);
            session.take_updates().iter().for_each(|update| memories[copy].save(update));

            // The other copy's view is what has reached the files.
            let stored = Table::open(&memories[1 - copy]).session.your_games();
            let now: BTreeMap<_, _> =
                stored.games().iter().map(|game| (game.id().unwrap(), game.clone())).collect();
            check_nothing_is_lost(&games, &now);
            games = now;
            if events.iter().any(|event| matches!(event, Event::Moved { .. })) {
                assert!(holds(&games[&session.kept_game().id().unwrap()], session.game()));
            }
            let changes_match = |event: &Event| {
                matches!(
                    event,
                    Event::NewMatch(_) | Event::Loaded { .. } | Event::Opened(_) | Event::BroughtBack(_)
                )
            };
            let sheet_now = sheet(session);
            assert!(events.iter().any(changes_match) || sheet_before.iter().all(|id| sheet_now.contains(id)));
            check_scoresheet(session, &games);
        }
        let count = |test: fn(&KeptGame) -> bool| games.values().filter(|game| test(game)).count();
        finished += count(KeptGame::is_finished);
        branched += count(|game| game.origin() == Origin::Branched);
        on_time += count(|game| game.ending().is_some_and(|ending| ending.loser_on_time().is_some()));
    }
    assert!(finished > 20 && branched > 5 && on_time > 0, "too tame: {finished} {branched} {on_time}");
}
