//! The bitboard rules against published counts and a plain square-by-square version.

use proptest::prelude::{ProptestConfig, any, prop_assert_eq, proptest};
use proptest::test_runner::RngSeed;
use reversi::rules::{BySide, Game, IllegalMove, Move, Opening, Position, Side, Square, Squares};

fn perft(position: &Position, depth: u32) -> u64 {
    let squares = position.legal_squares();
    let below = |played| perft(&position.play(played).unwrap(), depth - 1);
    match depth {
        1 => u64::from(squares.len().max(1)),
        _ if position.is_over() => 1,
        _ if squares.is_empty() => below(Move::Pass),
        _ => squares.iter().map(Move::Place).map(below).sum(),
    }
}

/// Walks outwards from `square` one step at a time.
fn plainly_turned(position: &Position, square: Square) -> Squares {
    let mut turned = Vec::new();
    for (across, down) in [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)] {
        let (mut x, mut y) = (square.column().index() as i8, square.row().index() as i8);
        let mut line = Vec::new();
        while (0..8).contains(&(x + across)) && (0..8).contains(&(y + down)) {
            (x, y) = (x + across, y + down);
            let next = Square::from_index((y * 8 + x) as u8).unwrap();
            match position.at(next) {
                Some(side) if side != position.mover() => line.push(next),
                Some(_) => {
                    turned.append(&mut line);
                    break;
                }
                None => break,
            }
        }
    }
    turned.into_iter().filter(|_| position.at(square).is_none()).collect()
}

fn place(name: &str) -> Move {
    Move::Place(name.parse().unwrap())
}

#[test]
fn perft_matches_the_published_counts_to_depth_nine() {
    let counts: Vec<u64> = (1..=9).map(|depth| perft(&Position::default(), depth)).collect();
    assert_eq!(counts, [4, 12, 56, 244, 1396, 8200, 55092, 390_216, 3_005_288]);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, rng_seed: RngSeed::Fixed(1995), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn bitboards_agree_with_walking_the_board(bits in any::<[u64; 3]>(), mover in 0..2usize) {
        let taken = bits[0] | bits[1];
        let [black, white] = [taken & bits[2], taken & !bits[2]].map(Squares::from_bits);
        let position = Position::new(BySide { black, white }, Side::BOTH[mover]).unwrap();
        for square in Square::all() {
            let turned = plainly_turned(&position, square);
            let own = position.counters(position.mover()) | turned | square.into();
            let played = position.play(Move::Place(square)).ok();
            prop_assert_eq!(position.turned_by(square), turned);
            prop_assert_eq!(position.legal_squares().contains(square), !turned.is_empty());
            prop_assert_eq!(played.map(|next| next.counters(position.mover())), (!turned.is_empty()).then_some(own));
        }
    }
}

#[test]
fn each_refusal_names_its_rule() {
    let start = Position::default();
    assert_eq!(start.play(place("d4")), Err(IllegalMove::Taken));
    assert_eq!(start.play(place("a1")), Err(IllegalMove::TrapsNothing));
    assert_eq!(start.play(Move::Pass), Err(IllegalMove::MustPlay));
    assert_eq!(Position::start(Opening::Free).play(place("f5")), Err(IllegalMove::OutsideCentre));
}

#[test]
fn a_free_opening_gives_parallel_and_diagonal_starts() {
    let open = |names: [&str; 4]| {
        let mut game = Game::new(Position::start(Opening::Free));
        for name in names {
            game.play(place(name)).unwrap();
        }
        *game.position()
    };
    assert_eq!(open(["e4", "d4", "d5", "e5"]), Position::default());
    let parallel = open(["d4", "d5", "e4", "e5"]);
    assert_eq!(format!("{:?}", parallel.legal_squares()), "{c6, d6, e6, f6}");
}

#[test]
fn a_square_is_read_in_either_order_and_case() {
    assert_eq!("3D".parse::<Square>().unwrap().to_string(), "d3");
    for text in ["", "d", "d9", "i3", "dd", "d33", "é3"] {
        assert!(text.parse::<Square>().is_err(), "{text}");
    }
}
