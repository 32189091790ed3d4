//! Random games through each writer and back, and damaged files through each reader.

use std::collections::BTreeSet;

use proptest::collection::vec;
use proptest::prelude::{Just, ProptestConfig, Strategy, any};
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use proptest::{option, prop_assert, prop_assert_eq, prop_oneof, proptest};
use reversi::internals::formats::{Format, GameResult, Loss, Record, Turning, printable, read, write};
use reversi::internals::messages::Language;
use reversi::rules::{BySide, Game, Move, Opening, Position, Side, Square, Squares};

use crate::support::{collection, record, summary};

const TAGGED: [Format; 4] = [Format::Ggf, Format::Sgf, Format::Pgn, Format::Grid];
const READ: [Format; 6] =
    [Format::Transcript, Format::Board, Format::Ggf, Format::Sgf, Format::Pgn, Format::Grid];

fn starts() -> impl Strategy<Value = Position> {
    let set_up =
        (any::<[u64; 3]>(), any::<bool>(), select(&Side::BOTH[..])).prop_map(|(bits, sparse, mover)| {
            let taken = if sparse { bits[0] & bits[1] & bits[1].rotate_left(7) } else { bits[0] | bits[1] };
            let [black, white] = [bits[2], !bits[2]].map(|own| Squares::from_bits(taken & own));
            Position::new(BySide { black, white }, mover).unwrap()
        });
    prop_oneof![Just(Position::default()), Just(Position::start(Opening::Free)), set_up]
}

fn played_on(mut game: Game, choices: &[Index]) -> Game {
    for choice in choices {
        let squares: Vec<Square> = game.position().legal_squares().iter().collect();
        let chosen = if squares.is_empty() { Move::Pass } else { Move::Place(*choice.get(&squares)) };
        if game.play(chosen).is_err() {
            break;
        }
    }
    game
}

fn games() -> impl Strategy<Value = Game> {
    (starts(), vec(any::<Index>(), 0..90)).prop_map(|(start, choices)| played_on(Game::new(start), &choices))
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

/// Records with a result, side lines that leave the game or each other, and comments on any move.
fn annotated() -> impl Strategy<Value = Record> {
    let results =
        option::of(select(&["B+R", "W+T", "W+F", "B+R 12", "W+4 agreed", "B+2.5", "W+64", "B+", "0"][..]));
    let forks = vec((any::<[Index; 2]>(), vec(any::<Index>(), 1..4)), 0..4);
    let comments = vec((any::<[Index; 2]>(), names()), 0..4);
    (records(), results, forks, comments).prop_map(|(record, result, forks, comments)| {
        let mut lines = vec![record.game.clone()];
        let place = |lines: &[Game], [line, ply]: [Index; 2]| {
            let moves = line.get(lines).moves();
            moves[..ply.index(moves.len() + 1)].to_vec()
        };
        for (at, choices) in forks {
            let mut line = Game::new(*record.game.start());
            for played in place(&lines, at) {
                line.play(played).unwrap();
            }
            lines.push(played_on(line, &choices));
        }
        let words = |text: String| printable(&text).split_whitespace().collect::<Vec<_>>().join(" ");
        let comments =
            comments.into_iter().filter_map(|(at, text)| Some((place(&lines, at), words(text?)))).collect();
        lines.retain(|line| !record.game.moves().starts_with(line.moves()));
        let result = result.map(|text| GameResult::try_from(text.to_owned()).unwrap());
        cleaned(&Record { result, side_lines: lines, comments, ..record })
    })
}

/// Every move of every side line, as the moves that lead to it.
fn tree(record: &Record) -> BTreeSet<&[Move]> {
    let lines = record.side_lines.iter().map(Game::moves);
    lines.flat_map(|moves| (0..=moves.len()).map(move |length| &moves[..length])).collect()
}

/// What `copy` lacks of `original`, found by comparing the two.
fn differences(original: &Record, copy: &Record) -> BTreeSet<Loss> {
    let (was, is) = (original.ruling(), copy.result);
    let margin = |result: Option<GameResult>| result.and_then(GameResult::margin);
    let cause = |result: Option<GameResult>| result.and_then(GameResult::cause);
    let has_result = was.is_none() || is.is_some();
    [
        (Loss::Names, original.names != copy.names),
        (Loss::Event, original.event != copy.event),
        (Loss::Date, original.date != copy.date),
        (Loss::Result, original.outcome() != copy.outcome() || !has_result),
        (Loss::Margin, has_result && margin(was).is_some() && margin(was) != margin(is)),
        (Loss::Cause, has_result && cause(was).is_some() && cause(was) != cause(is)),
        (Loss::Comments, original.comments != copy.comments),
        (Loss::SideLines, tree(original) != tree(copy)),
    ]
    .into_iter()
    .filter_map(|(loss, differs)| differs.then_some(loss))
    .collect()
}

/// A grid cannot show that the last turn was missed, and a counted board may come back as a recorded result.
fn comparable(record: &Record) -> Record {
    let mut game = record.game.clone();
    if game.moves().last() == Some(&Move::Pass) {
        game.undo();
    }
    Record { game, result: record.ruling(), ..record.clone() }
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
            let copies: Vec<Record> = games.iter().map(|entry| comparable(entry.record().unwrap())).collect();
            prop_assert_eq!(
                copies,
                originals.iter().map(|original| comparable(&cleaned(original))).collect::<Vec<_>>()
            );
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
        format in select(&READ[..]),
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

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 60,
        rng_seed: RngSeed::Fixed(1995),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn between_any_two_formats_just_what_is_lost_is_noted(original in annotated()) {
        for from in READ {
            let source = record(write(&original, from));
            prop_assert_eq!(differences(&original, &source), Loss::of(&original, from), "{:?}", from);
            for to in READ {
                let copy = record(write(&source, to));
                prop_assert_eq!(differences(&source, &copy), Loss::of(&source, to), "{:?} {:?}", from, to);
            }
        }
    }

    #[test]
    fn a_move_that_cannot_be_read_is_named_even_at_the_end(
        choices in vec(any::<Index>(), 8..70),
        from_end in 0..3_usize,
        slip in select(&["z9", "i5", "c0", "5", "c", "xx"][..]),
    ) {
        let original = Record { game: played_on(Game::default(), &choices), ..Record::default() };
        let transcript = write(&original, Format::Transcript).replace("pa", "");
        let squares: Vec<&str> = (0..transcript.len() / 2).map(|at| &transcript[2 * at..][..2]).collect();
        for text in [
            transcript.clone(),
            squares.join(" "),
            squares.join("\n"),
            format!("{{\"moves\": {squares:?}}}"),
            format!("black,moves\nAnn,{transcript}"),
            write(&original, Format::Ggf),
            write(&original, Format::Pgn),
        ] {
            let square = squares[squares.len() - 1 - from_end];
            let at = text.rfind(square).unwrap();
            let damaged = [&text[..at], slip, &text[at + 2..]].concat();
            let is_named = |notes: Vec<String>| notes.iter().any(|note| note.contains(&format!("\"{slip}")));
            let games = read(damaged.as_bytes());
            prop_assert!(
                games.as_ref().map_or(true, |games| is_named(crate::support::notes(games))),
                "{}: {:?}", damaged, games.as_ref().map(summary)
            );
        }
    }

    #[test]
    fn a_game_turned_twice_is_itself_again(original in annotated()) {
        for turning in [Turning::HalfTurn, Turning::Mirror, Turning::OtherMirror] {
            let turned = original.turned(turning).unwrap();
            prop_assert_eq!(turned.game.position().counts(), original.game.position().counts());
            prop_assert_eq!(&turned.turned(turning).unwrap(), &original);
        }
    }
}
