//! Random games through each writer and back, and damaged files through each reader.

use proptest::collection::vec;
use proptest::prelude::{Just, ProptestConfig, Strategy, any};
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use proptest::{option, prop_assert, prop_assert_eq, prop_oneof, proptest};
use reversi::internals::formats::{Format, Record, printable, read, write};
use reversi::internals::messages::Language;
use reversi::rules::{BySide, Game, Move, Opening, Position, Side, Square, Squares};

use crate::support::{collection, record};

const TAGGED: [Format; 3] = [Format::Ggf, Format::Sgf, Format::Pgn];

fn starts() -> impl Strategy<Value = Position> {
    let set_up =
        (any::<[u64; 3]>(), any::<bool>(), select(&Side::BOTH[..])).prop_map(|(bits, sparse, mover)| {
            let taken = if sparse { bits[0] & bits[1] & bits[1].rotate_left(7) } else { bits[0] | bits[1] };
            let [black, white] = [bits[2], !bits[2]].map(|own| Squares::from_bits(taken & own));
            Position::new(BySide { black, white }, mover).unwrap()
        });
    prop_oneof![Just(Position::default()), Just(Position::start(Opening::Free)), set_up]
}

fn games() -> impl Strategy<Value = Game> {
    (starts(), vec(any::<Index>(), 0..90)).prop_map(|(start, choices)| {
        let mut game = Game::new(start);
        for choice in choices {
            let squares: Vec<Square> = game.position().legal_squares().iter().collect();
            let chosen = if squares.is_empty() { Move::Pass } else { Move::Place(*choice.get(&squares)) };
            if game.play(chosen).is_err() {
                break;
            }
        }
        game
    })
}

/// Names made of everything that means something in some format, or to a terminal.
fn names() -> impl Strategy<Value = Option<String>> {
    const PIECES: [&str; 22] = [
        "]",
        "[",
        "\\",
        "\"",
        "\"]",
        "{",
        "}",
        ";)",
        "(;GM[Othello",
        "]B[f5]",
        "[Event \"",
        "\n",
        "\r",
        "\0",
        "\u{1b}[2J",
        "\u{9b}",
        "\u{202e}",
        "%0",
        " ",
        "Zoë",
        "村上",
        "］",
    ];
    option::of(vec(select(&PIECES[..]), 0..6).prop_map(|pieces| format!("A{}", pieces.concat())))
}

fn records() -> impl Strategy<Value = Record> {
    let dates =
        option::of(select(&["1977", "1977-10", "1977-10-29", "last [spring]"][..]).prop_map(String::from));
    (games(), names(), names(), names(), dates).prop_map(|(game, black, white, event, date)| Record {
        game,
        names: BySide { black, white },
        event,
        date,
        ..Record::default()
    })
}

fn cleaned(record: &Record) -> Record {
    let clean = |name: &Option<String>| name.as_deref().map(|name| printable(name).trim().to_owned());
    let names = BySide::from_fn(|side| clean(&record.names[side]));
    Record { names, event: clean(&record.event), ..record.clone() }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 400,
        rng_seed: RngSeed::Fixed(1995),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_transcript_keeps_the_start_and_the_moves(original in records()) {
        prop_assert_eq!(record(write(&original, Format::Transcript)).game, original.game);
    }

    #[test]
    fn a_board_keeps_the_last_position(original in records()) {
        prop_assert_eq!(record(write(&original, Format::Board)).game, Game::new(*original.game.position()));
    }

    #[test]
    fn the_other_formats_keep_everything_but_control_characters(originals in vec(records(), 1..4)) {
        for format in TAGGED {
            let text: String = originals.iter().map(|original| write(original, format)).collect();
            prop_assert!(text.split('\n').all(|line| printable(line) == line));
            let games = collection(&text);
            let copies: Vec<Record> = games.iter().map(|entry| entry.record().unwrap().clone()).collect();
            prop_assert_eq!(copies, originals.iter().map(cleaned).collect::<Vec<_>>());
            prop_assert_eq!(games.notes(), []);
        }
    }

    #[test]
    fn a_list_of_transcripts_comes_back_whole_or_with_a_note(originals in vec(records(), 2..5)) {
        let text: String = originals.iter().map(|each| write(each, Format::Transcript)).collect();
        let games = collection(text);
        let copies = games.iter().map(|entry| entry.record().ok().map(|copy| &copy.game));
        prop_assert!(copies.eq(originals.iter().map(|each| Some(&each.game))) || !games.notes().is_empty());
    }

    #[test]
    fn a_damaged_file_is_read_or_refused_in_one_safe_line(
        original in records(),
        format in select(&Format::ALL[..]),
        damage in vec(any::<(Index, u8)>(), 1..4),
        length in option::of(any::<Index>()),
    ) {
        let mut bytes = write(&original, format).into_bytes();
        for (place, byte) in damage {
            *place.get_mut(&mut bytes) = byte;
        }
        bytes.truncate(length.map_or(usize::MAX, |length| length.index(bytes.len())));
        let sentences = match read(&bytes) {
            Ok(games) => games.notes().iter().map(|note| note.sentence(Language::French)).collect(),
            Err(error) => error.sentence(Language::French),
        };
        prop_assert_eq!(printable(&sentences), sentences);
    }
}
