//! Checks what a reason claims, by the rules and plain coordinates alone.

use reversi::internals::game::analysis::{Fact, Reason};
use reversi::rules::{BySide, Move, Position, Side, Square, Squares};

use crate::support::after;

fn place(square: Square) -> (u8, u8) {
    (square.column().index(), square.row().index())
}

fn on_rim(index: u8) -> bool {
    index == 0 || index == 7
}

/// 2 for a corner, and 1 for the rest of an edge.
fn rims(square: Square) -> usize {
    usize::from(on_rim(place(square).0)) + usize::from(on_rim(place(square).1))
}

fn touch(a: Square, b: Square) -> bool {
    a != b && place(a).0.abs_diff(place(b).0) <= 1 && place(a).1.abs_diff(place(b).1) <= 1
}

fn share_an_edge(a: Square, b: Square) -> bool {
    let (a, b) = (place(a), place(b));
    a.0 == b.0 && on_rim(a.0) || a.1 == b.1 && on_rim(a.1)
}

fn those(is_wanted: impl Fn(Square) -> bool) -> Squares {
    Square::all().filter(|&square| is_wanted(square)).collect()
}

fn by_empty_corner(position: &Position, square: Square) -> bool {
    position.empty_squares().iter().any(|corner| rims(corner) == 2 && touch(corner, square))
}

pub fn is_x_square(position: &Position, square: Square) -> bool {
    rims(square) == 0 && by_empty_corner(position, square)
}

pub fn is_c_square(position: &Position, square: Square) -> bool {
    rims(square) == 1 && by_empty_corner(position, square)
}

fn moves_of(position: &Position, side: Side) -> Squares {
    Position::new(BySide::from_fn(|side| position.counters(side)), side).unwrap().legal_squares()
}

fn safe(position: &Position) -> Squares {
    let had = moves_of(position, position.mover().opponent());
    let opens_corner = |square| {
        let replies = after(position, &[Move::Place(square)]).legal_squares();
        replies.iter().any(|reply| rims(reply) == 2 && !had.contains(reply))
    };
    position
        .legal_squares()
        .iter()
        .filter(|&square| !is_x_square(position, square) && !opens_corner(square))
        .collect()
}

fn frontier(position: &Position, side: Side) -> Squares {
    let is_open = |square| position.empty_squares().iter().any(|empty| touch(square, empty));
    those(|square| position.at(square) == Some(side) && rims(square) == 0 && is_open(square))
}

fn noise(position: &Position, square: Square) -> Squares {
    position.turned_by(square) & frontier(&after(position, &[Move::Place(square)]), position.mover())
}

fn is_a_row(squares: Squares) -> bool {
    let all: Vec<_> = squares.iter().map(Square::index).collect();
    [1, 8].into_iter().any(|step| all.windows(2).all(|pair| pair[1] - pair[0] == step))
}

fn is_wall(position: &Position, side: Side, wall: Squares) -> bool {
    wall.len() >= 4 && is_a_row(wall) && wall & frontier(position, side) == wall
}

fn is_unbalanced(position: &Position, side: Side, five: Squares) -> bool {
    let rest = those(|square| five.iter().all(|own| share_an_edge(square, own))) & !five;
    five.len() == 5
        && is_a_row(five)
        && five & position.counters(side) == five
        && (rest.len(), rest & position.empty_squares()) == (3, rest)
        && five.iter().all(|square| rims(square) == 1)
}

fn is_wedge(position: &Position, square: Square) -> bool {
    let flanks = those(|flank| touch(flank, square) && share_an_edge(flank, square));
    rims(square) == 1 && flanks & position.counters(position.mover()) == flanks
}

fn is_region(position: &Position, region: Squares) -> bool {
    let outside = position.empty_squares() ^ region;
    region.iter().all(|a| position.at(a).is_none() && outside.iter().all(|b| !touch(a, b)))
}

fn diagonal(corner: Square) -> Squares {
    those(|square| place(square).0.abs_diff(place(corner).0) == place(square).1.abs_diff(place(corner).1))
}

/// Whether the counters keep their colour in several ways of ending the game, each of which tries to turn them.
fn stay(position: &Position, counters: Squares) -> bool {
    (0..8).all(|way| {
        let mut position = *position;
        while !position.is_over() {
            let moves: Vec<_> = position.legal_squares().iter().collect();
            if moves.iter().any(|&square| !(position.turned_by(square) & counters).is_empty()) {
                return false;
            }
            let chosen =
                moves.get(way * 5 % moves.len().max(1)).map_or(Move::Pass, |&square| Move::Place(square));
            position = after(&position, &[chosen]);
        }
        true
    })
}

/// Panics if any of the reason's moves is illegal.
pub fn is_true(start: &Position, Reason { moves, fact }: &Reason) -> bool {
    let (own, other) = (start.mover(), start.mover().opponent());
    let Move::Place(first) = moves[0] else { return false };
    let (next, end) = (after(start, &moves[..1]), after(start, moves));
    let is_last = |side: Side, square| moves.last() == Some(&Move::Place(square)) && end.mover() != side;
    let fills = |side, region: Squares| {
        is_region(start, region)
            && region.contains(first)
            && (region & end.empty_squares()).is_empty()
            && region.iter().any(|square| is_last(side, square))
    };
    let is_starved = |side, left| end.mover() == side && end.legal_squares() == left && safe(&end).is_empty();
    let is_won = |before: &Position, won: Squares| {
        let side = before.mover();
        won & end.counters(side) & !before.counters(side) == won && stay(&end, won)
    };
    let on_edge = |turned: Squares| turned & those(|square| rims(square) > 0);
    let is_empty_corner = |corner| rims(corner) == 2 && end.at(corner).is_none();
    let (had, replies) = (moves_of(start, other), next.legal_squares());
    match *fact {
        Fact::WipedOut => end.count(own) == 0,
        Fact::WipesOut => end.count(other) == 0,
        Fact::LosesCorner(corner) => rims(corner) == 2 && is_last(other, corner),
        Fact::WinsCorner(corner) => {
            rims(corner) == 2
                && is_last(own, corner)
                && start.legal_squares().contains(corner) == (corner == first)
        }
        Fact::SavesCorner(corner) => {
            is_empty_corner(corner) && had.contains(corner) && !replies.contains(corner)
        }
        Fact::LeavesCorner(corner) => {
            is_empty_corner(corner) && start.legal_squares().contains(corner) && !replies.contains(corner)
        }
        Fact::XSquare(corner) => is_empty_corner(corner) && touch(first, corner) && rims(first) == 0,
        Fact::CSquare(corner) => is_empty_corner(corner) && touch(first, corner) && rims(first) == 1,
        Fact::TurnsXSquare(square) => start.turned_by(first).contains(square) && is_x_square(&next, square),
        Fact::Loud(turned) => turned == noise(start, first) && turned.len() > 1,
        Fact::Quiet(count) => count == noise(start, first).len() && count <= 1,
        Fact::AllowsQuietMove(reply) => {
            is_last(other, reply) && moves.len() == 2 && noise(&next, reply).len() <= 1
        }
        Fact::Inside(open) => {
            rims(first) == 0 && open == those(|square| touch(square, first) && next.at(square).is_none())
        }
        Fact::LeavesCentre => rims(first) == 1 && safe(start).iter().any(|square| rims(square) == 0),
        Fact::SticksOut(open) => {
            open.len() >= 6 && open == those(|square| touch(square, first) && next.at(square).is_none())
        }
        Fact::TakesCentre(turned) => {
            let centre = those(|square| matches!(place(square), (3 | 4, 3 | 4)));
            rims(first) == 0 && turned == start.turned_by(first) & centre && !turned.is_empty()
        }
        Fact::HasMoves(left) => end.mover() == own && left == safe(&end),
        Fact::BuildsWall(wall) => is_wall(&next, own, wall) && !is_wall(start, own, wall),
        Fact::BreaksWall(wall) => is_wall(start, other, wall) && !(wall & start.turned_by(first)).is_empty(),
        Fact::MissesTurn => end.mover() == own && end.must_pass(),
        Fact::ForcesMiss => end.mover() == other && end.must_pass(),
        Fact::RunsOut(left) => is_starved(own, left),
        Fact::Squeezes(left) => is_starved(other, left),
        Fact::OpensMoves(new) => new == safe(&next) & !had && !new.is_empty(),
        Fact::Restricts(left) => left == safe(&next),
        Fact::Leaves(left) => left == replies,
        Fact::Denies(square) => had.contains(square) && !replies.contains(square),
        Fact::GetsThereFirst => had.contains(first),
        Fact::TakesEdge(turned) => turned == on_edge(start.turned_by(first)) && !turned.is_empty(),
        Fact::LosesEdge(reply) => is_last(other, reply) && !on_edge(next.turned_by(reply)).is_empty(),
        Fact::OnlySafeMove => safe(start) == first.into(),
        Fact::GainsTempo => (safe(&next) & !had).is_empty(),
        Fact::Reserves(square) => {
            let mut between = (1..moves.len()).map(|turns| after(start, &moves[..turns]));
            is_last(own, square)
                && between.all(|at| at.mover() == own || !at.legal_squares().contains(square))
        }
        Fact::AllowsWedge(square) => is_last(other, square) && is_wedge(&end, square),
        Fact::Wedges(square) => is_last(own, square) && is_wedge(&end, square),
        Fact::Unbalances(five) => is_unbalanced(&next, own, five),
        Fact::AttacksEdge(five) => {
            let gap =
                those(|square| is_c_square(&next, square) && five.iter().all(|it| share_an_edge(square, it)));
            is_unbalanced(&next, other, five)
                && is_x_square(start, first)
                && (gap & !five).iter().all(|gap| touch(gap, first))
        }
        Fact::Secures(won) => moves.len() == 1 && is_won(start, won),
        Fact::ConcedesStable(won) => moves.len() == 2 && is_won(&next, won),
        Fact::HoldsDiagonal(corner) => {
            is_empty_corner(corner)
                && !replies.contains(corner)
                && (diagonal(corner) & next.counters(other)).is_empty()
        }
        Fact::CutsDiagonal(corner) => {
            let held = |position: &Position| (diagonal(corner) & position.counters(own)).len();
            held(start) == 0 && held(&next) > 0 && moves_of(&next, own).contains(corner)
        }
        Fact::EvenRegion(region) => region.len() % 2 == 0 && fills(other, region),
        Fact::OddRegion(region) => region.len() % 2 == 1 && fills(own, region),
        Fact::Sacrifices(corner) => {
            is_empty_corner(corner) && (replies.contains(corner) || rims(first) == 0 && touch(first, corner))
        }
        Fact::Ends { own: mine, other: theirs } => {
            end.is_over() && (end.count(own), end.count(other)) == (mine, theirs)
        }
    }
}
