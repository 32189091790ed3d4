//! A move with its line played out, and the facts that can be read from it.

use super::geography::{
    CORNERS, RIM, diagonal, empty_corner_beside, flanks, frontier, moves_of, neighbours, open_c_squares,
    open_x_squares, region, safe_moves, stable, unbalanced_edges, walls,
};
use super::reason::{Fact, Reason};
use crate::engine::Line;
use crate::rules::{Game, Move, Position, Side, Square, Squares, Turn};

/// A larger region is not played out as one.
const LARGEST_REGION: u8 = 7;
/// More bad moves than this are too many to name.
const MOST_BAD_MOVES: u8 = 5;
const FEW_MOVES: u8 = 2;
/// A move that touches no more empty squares than this is inside.
const MOST_OPENINGS: u8 = 3;
/// One that touches this many sticks out.
const MANY_OPENINGS: u8 = 6;

/// Each method that returns a [`Reason`] returns a true one. `within` limits its number of turns.
pub(super) struct Candidate {
    square: Square,
    /// Never empty.
    turns: Vec<Turn>,
}

impl Candidate {
    /// `None` unless the line starts by placing a counter.
    pub fn new(position: &Position, line: &Line) -> Option<Candidate> {
        let mut game = Game::new(*position);
        let turns: Vec<Turn> = line.moves.iter().map_while(|&played| game.play(played).ok()).collect();
        let Move::Place(square) = turns.first()?.played else { return None };
        Some(Candidate { square, turns })
    }

    /// The same move, with the opponent's answer in `reason` in place of its own line, if that is legal.
    pub fn answered_as_in(&self, reason: &Reason) -> Option<Candidate> {
        let (&[_, reply], mut game) = (&reason.moves[..], Game::new(*self.after())) else { return None };
        Some(Candidate { square: self.square, turns: vec![self.turns[0], game.play(reply).ok()?] })
    }

    pub fn square(&self) -> Square {
        self.square
    }

    pub fn before(&self) -> &Position {
        &self.turns[0].before
    }

    pub fn after(&self) -> &Position {
        &self.turns[0].after
    }

    fn own(&self) -> Side {
        self.before().mover()
    }

    fn other(&self) -> Side {
        self.own().opponent()
    }

    /// The opponent's answer.
    pub fn reply(&self) -> Option<Square> {
        self.placed(self.other(), 2).next().map(|(_, square, _)| square)
    }

    /// A fact that holds after so many turns.
    fn reason(&self, turns: usize, fact: Fact) -> Reason {
        Reason { moves: self.turns[..turns].iter().map(|turn| turn.played).collect(), fact }
    }

    /// The counters that `side` places, each with the number of turns so far.
    fn placed(&self, side: Side, within: usize) -> impl Iterator<Item = (usize, Square, &Turn)> {
        (1..).zip(&self.turns).take(within).filter_map(move |(turns, turn)| match turn.played {
            Move::Place(square) if turn.before.mover() == side => Some((turns, square, turn)),
            _ => None,
        })
    }

    fn corners(&self, side: Side, within: usize) -> Squares {
        self.placed(side, within).map(|(_, square, _)| square).collect::<Squares>() & CORNERS
    }

    pub fn corners_won(&self, within: usize) -> Squares {
        self.corners(self.own(), within)
    }

    pub fn corners_lost(&self, within: usize) -> Squares {
        self.corners(self.other(), within)
    }

    /// The corners that the opponent can take at once.
    pub fn corners_open(&self) -> Squares {
        self.after().legal_squares() & CORNERS
    }

    /// The corners that the opponent could not take before the move, and now can.
    pub fn corners_given(&self) -> Squares {
        self.corners_open() & !moves_of(self.before(), self.other())
    }

    pub fn wiped_out(&self, within: usize) -> Option<Reason> {
        let last = self.placed(self.other(), within).find(|(.., turn)| turn.after.count(self.own()) == 0)?;
        Some(self.reason(last.0, Fact::WipedOut))
    }

    pub fn wipes_out(&self, within: usize) -> Option<Reason> {
        let last = self.placed(self.own(), within).find(|(.., turn)| turn.after.count(self.other()) == 0)?;
        Some(self.reason(last.0, Fact::WipesOut))
    }

    /// The opponent takes one of the corners `among`: at once if that is legal, or else in the line.
    pub fn loses_corner(&self, among: Squares, within: usize) -> Option<Reason> {
        if let Some(corner) = (self.corners_open() & among).iter().next() {
            let moves = [self.square, corner].map(Move::Place).into();
            return Some(Reason { moves, fact: Fact::LosesCorner(corner) });
        }
        let (turns, corner, _) =
            self.placed(self.other(), within).find(|at| (among & CORNERS).contains(at.1))?;
        Some(self.reason(turns, Fact::LosesCorner(corner)))
    }

    /// A corner that could be taken at once is not won by putting it off.
    pub fn wins_corner(&self, among: Squares, within: usize) -> Option<Reason> {
        let among = among & CORNERS & !self.corners_put_off();
        let (turns, corner, _) = self.placed(self.own(), within).find(|at| among.contains(at.1))?;
        Some(self.reason(turns, Fact::WinsCorner(corner)))
    }

    fn corners_put_off(&self) -> Squares {
        self.before().legal_squares() & CORNERS & !Squares::from(self.square)
    }

    /// The move passes over a corner, which is still there for the mover after the reply.
    pub fn leaves_corner(&self) -> Option<Reason> {
        let waiting =
            self.corners_put_off() & !self.corners_open() & self.turns.get(1)?.after.legal_squares();
        let corner = waiting.iter().next().filter(|_| !CORNERS.contains(self.square))?;
        Some(self.reason(1, Fact::LeavesCorner(corner)))
    }

    pub fn saves_corner(&self) -> Option<Reason> {
        let threatened = moves_of(self.before(), self.other()) & CORNERS & self.after().empty_squares();
        let corner = threatened.iter().next().filter(|_| self.corners_open().is_empty())?;
        Some(self.reason(1, Fact::SavesCorner(corner)))
    }

    pub fn x_square(&self) -> Option<Reason> {
        let corner = empty_corner_beside(self.before(), self.square)?;
        open_x_squares(self.before()).contains(self.square).then(|| self.reason(1, Fact::XSquare(corner)))
    }

    pub fn turns_x_square(&self) -> Option<Reason> {
        let turned = (self.before().turned_by(self.square) & open_x_squares(self.after())).iter().next()?;
        Some(self.reason(1, Fact::TurnsXSquare(turned)))
    }

    pub fn c_square(&self) -> Option<Reason> {
        let corner = empty_corner_beside(self.before(), self.square)?;
        open_c_squares(self.before()).contains(self.square).then(|| self.reason(1, Fact::CSquare(corner)))
    }

    /// Whether the move is on an edge, with no counter of the mover's next to it there.
    pub fn is_alone_on_edge(&self) -> bool {
        flanks(self.square).is_some_and(|flanks| (flanks & self.after().counters(self.own())).is_empty())
    }

    /// The counters that the move turns and leaves on the frontier.
    pub fn exposed(&self) -> Squares {
        exposed_by(&self.turns[0], self.square)
    }

    pub fn loud(&self) -> Option<Reason> {
        let is_loud = self.exposed().len() >= 2 && !CORNERS.contains(self.square);
        is_loud.then(|| self.reason(1, Fact::Loud(self.exposed())))
    }

    pub fn quiet(&self) -> Option<Reason> {
        let is_quiet = self.exposed().len() <= 1 && safe_moves(self.before()).contains(self.square);
        is_quiet.then(|| self.reason(1, Fact::Quiet(self.exposed().len())))
    }

    pub fn allows_quiet_move(&self) -> Option<Reason> {
        let (turns, reply, turn) = self.placed(self.other(), 2).next()?;
        let is_quiet = exposed_by(turn, reply).len() <= 1 && (self.replies() & !CORNERS).contains(reply);
        (is_quiet && self.loses_edge().is_none()).then(|| self.reason(turns, Fact::AllowsQuietMove(reply)))
    }

    /// The empty squares that touch the move.
    pub fn openings(&self) -> Squares {
        neighbours(self.square.into()) & self.after().empty_squares()
    }

    pub fn inside(&self) -> Option<Reason> {
        let is_inside = self.openings().len() <= MOST_OPENINGS
            && (safe_moves(self.before()) & !RIM).contains(self.square);
        is_inside.then(|| self.reason(1, Fact::Inside(self.openings())))
    }

    pub fn leaves_centre(&self) -> Option<Reason> {
        let had_choice = !(safe_moves(self.before()) & !RIM).is_empty();
        (had_choice && (RIM & !CORNERS).contains(self.square)).then(|| self.reason(1, Fact::LeavesCentre))
    }

    pub fn sticks_out(&self) -> Option<Reason> {
        (self.openings().len() >= MANY_OPENINGS).then(|| self.reason(1, Fact::SticksOut(self.openings())))
    }

    pub fn takes_centre(&self) -> Option<Reason> {
        let turned = self.before().turned_by(self.square) & Squares::CENTRE;
        let is_sound = (safe_moves(self.before()) & !RIM).contains(self.square);
        (is_sound && !turned.is_empty()).then(|| self.reason(1, Fact::TakesCentre(turned)))
    }

    /// The mover's safe moves after the reply.
    pub fn has_moves(&self) -> Option<Reason> {
        let safe = safe_moves(&self.turns.get(1)?.after);
        Some(self.reason(2, Fact::HasMoves(safe)))
    }

    pub fn builds_wall(&self) -> Option<Reason> {
        let is_new = |wall: &Squares| (*wall & !self.before().counters(self.own())).len() >= 2;
        let wall = walls(self.after(), self.own()).filter(is_new).max_by_key(|wall| wall.len())?;
        Some(self.reason(1, Fact::BuildsWall(wall)))
    }

    pub fn breaks_wall(&self) -> Option<Reason> {
        let turned = self.before().turned_by(self.square) & neighbours(self.square.into());
        let broken = walls(self.before(), self.other()).filter(|&wall| !(wall & turned).is_empty());
        Some(self.reason(1, Fact::BreaksWall(broken.max_by_key(|wall| wall.len())?)))
    }

    /// The first time that a move by `side` leaves the other no safe move: its turn, and the moves left.
    fn starved_by(&self, side: Side, within: usize) -> Option<(usize, Squares)> {
        let is_starved = |after: &Position| {
            let moves = after.legal_squares();
            !after.is_over()
                && moves.len() <= MOST_BAD_MOVES
                && (safe_moves(after) | moves & CORNERS).is_empty()
        };
        let (turns, _, turn) = self.placed(side, within).find(|(.., turn)| is_starved(&turn.after))?;
        Some((turns, turn.after.legal_squares()))
    }

    pub fn runs_out(&self, within: usize) -> Option<Reason> {
        let (turns, left) = self.starved_by(self.other(), within)?;
        Some(self.reason(turns, if left.is_empty() { Fact::MissesTurn } else { Fact::RunsOut(left) }))
    }

    pub fn squeezes(&self, within: usize) -> Option<Reason> {
        let (turns, left) = self.starved_by(self.own(), within)?;
        Some(self.reason(turns, if left.is_empty() { Fact::ForcesMiss } else { Fact::Squeezes(left) }))
    }

    pub fn forces_miss(&self, within: usize) -> Option<Reason> {
        let (turns, ..) = self.placed(self.own(), within).find(|(.., turn)| turn.after.must_pass())?;
        Some(self.reason(turns, Fact::ForcesMiss))
    }

    pub fn misses_turn(&self, within: usize) -> Option<Reason> {
        let (turns, ..) = self.placed(self.other(), within).find(|(.., turn)| turn.after.must_pass())?;
        Some(self.reason(turns, Fact::MissesTurn))
    }

    /// The opponent's safe moves.
    pub fn replies(&self) -> Squares {
        safe_moves(self.after())
    }

    /// Those that were not legal before the move.
    pub fn new_replies(&self) -> Squares {
        self.replies() & !moves_of(self.before(), self.other())
    }

    pub fn opens_moves(&self) -> Option<Reason> {
        (!self.new_replies().is_empty()).then(|| self.reason(1, Fact::OpensMoves(self.new_replies())))
    }

    pub fn restricts(&self) -> Option<Reason> {
        (!self.replies().is_empty()).then(|| self.reason(1, Fact::Restricts(self.replies())))
    }

    pub fn denies(&self, square: Square) -> Option<Reason> {
        let lost = moves_of(self.before(), self.other()) & !self.after().legal_squares();
        let fact = if square == self.square { Fact::GetsThereFirst } else { Fact::Denies(square) };
        lost.contains(square).then(|| self.reason(1, fact))
    }

    pub fn leaves_few(&self) -> Option<Reason> {
        let left = self.after().legal_squares();
        (1..=FEW_MOVES).contains(&left.len()).then(|| self.reason(1, Fact::Leaves(left)))
    }

    pub fn takes_edge(&self) -> Option<Reason> {
        let turned = self.before().turned_by(self.square) & RIM;
        (!turned.is_empty() && !CORNERS.contains(self.square))
            .then(|| self.reason(1, Fact::TakesEdge(turned)))
    }

    pub fn loses_edge(&self) -> Option<Reason> {
        let reply = self.reply().filter(|&reply| !CORNERS.contains(reply))?;
        (!(self.after().turned_by(reply) & RIM).is_empty()).then(|| self.reason(2, Fact::LosesEdge(reply)))
    }

    pub fn only_safe_move(&self) -> Option<Reason> {
        let has_choice = self.before().legal_squares().len() > 1;
        (has_choice && safe_moves(self.before()) == self.square.into())
            .then(|| self.reason(1, Fact::OnlySafeMove))
    }

    pub fn gains_tempo(&self) -> Option<Reason> {
        let is_free = self.new_replies().is_empty() && self.corners_given().is_empty();
        (is_free && !self.after().is_over()).then(|| self.reason(1, Fact::GainsTempo))
    }

    pub fn reserves(&self, square: Square, within: usize) -> Option<Reason> {
        let (turns, ..) = self.placed(self.own(), within).skip(1).find(|at| at.1 == square)?;
        let is_private = self.turns[..turns]
            .iter()
            .all(|turn| turn.before.mover() == self.own() || !turn.before.legal_squares().contains(square));
        is_private.then(|| self.reason(turns, Fact::Reserves(square)))
    }

    fn wedge_by(&self, side: Side, within: usize) -> Option<(usize, Square)> {
        let is_wedge = |&(_, square, turn): &(usize, Square, &Turn)| {
            flanks(square).is_some_and(|pair| pair & turn.after.counters(side.opponent()) == pair)
                // A wedge matters for the corner that it attacks, so one end of its edge must be empty.
                && turn.after.empty_squares().iter().any(|end| CORNERS.contains(end) && in_line(end, square))
        };
        self.placed(side, within).find(is_wedge).map(|(turns, square, _)| (turns, square))
    }

    pub fn allows_wedge(&self, within: usize) -> Option<Reason> {
        self.wedge_by(self.other(), within)
            .map(|(turns, square)| self.reason(turns, Fact::AllowsWedge(square)))
    }

    pub fn wedges(&self, within: usize) -> Option<Reason> {
        self.wedge_by(self.own(), within).map(|(turns, square)| self.reason(turns, Fact::Wedges(square)))
    }

    pub fn unbalances(&self) -> Option<Reason> {
        let edge = unbalanced_edges(self.after(), self.own()).find(|edge| edge.contains(self.square))?;
        self.corners_open().is_empty().then(|| self.reason(1, Fact::Unbalances(edge)))
    }

    pub fn attacks_edge(&self) -> Option<Reason> {
        self.x_square()?;
        let is_at_open_end = |edge: &Squares| (*edge & neighbours(self.square.into())).len() == 1;
        let edge = unbalanced_edges(self.after(), self.other()).find(is_at_open_end)?;
        Some(self.reason(1, Fact::AttacksEdge(edge)))
    }

    /// The counters that the turn at `index` wins for good.
    pub fn secured(&self, index: usize) -> Squares {
        self.turns.get(index).map_or(Squares::NONE, |Turn { before, after, .. }| {
            stable(after, before.mover()) & !before.counters(before.mover())
        })
    }

    pub fn secures(&self) -> Option<Reason> {
        Some(self.secured(0)).filter(|won| !won.is_empty()).map(|won| self.reason(1, Fact::Secures(won)))
    }

    pub fn concedes_stable(&self) -> Option<Reason> {
        Some(self.secured(1))
            .filter(|lost| !lost.is_empty())
            .map(|lost| self.reason(2, Fact::ConcedesStable(lost)))
    }

    /// The empty corners whose X-squares hold a counter of `side` after the move.
    fn corners_behind(&self, side: Side) -> Squares {
        neighbours(open_x_squares(self.after()) & self.after().counters(side)) & CORNERS
    }

    pub fn holds_diagonal(&self) -> Option<Reason> {
        let changed = self.before().turned_by(self.square) | self.square.into();
        let is_held = |&corner: &Square| {
            let line = diagonal(corner);
            (line & self.after().counters(self.other())).is_empty() && !(line & changed).is_empty()
        };
        let corner = (self.corners_behind(self.own()) & !self.corners_open()).iter().find(is_held)?;
        Some(self.reason(1, Fact::HoldsDiagonal(corner)))
    }

    pub fn cuts_diagonal(&self) -> Option<Reason> {
        let threats = moves_of(self.after(), self.own()) & !self.before().legal_squares();
        let is_cut = |&corner: &Square| {
            let held = |position: &Position| diagonal(corner) & position.counters(self.own());
            held(self.before()).is_empty() && !held(self.after()).is_empty()
        };
        let corner = (self.corners_behind(self.other()) & threats).iter().find(is_cut)?;
        Some(self.reason(1, Fact::CutsDiagonal(corner)))
    }

    /// The move's region, if `side` fills it, with the turn on which it does.
    fn region_filled_by(&self, side: Side, within: usize) -> Option<(usize, Squares)> {
        let region =
            Some(region(self.before(), self.square)).filter(|region| region.len() <= LARGEST_REGION)?;
        let fills = |&(_, square, turn): &(usize, Square, &Turn)| {
            region & turn.before.empty_squares() == square.into()
        };
        let is_one_of_several = region != self.before().empty_squares();
        self.placed(side, within).find(fills).filter(|_| is_one_of_several).map(|(turns, ..)| (turns, region))
    }

    /// The squares on which the mover fills the last of a region.
    pub fn last_moves(&self) -> Squares {
        let is_last = |&(_, square, turn): &(usize, Square, &Turn)| region(&turn.before, square).len() == 1;
        self.placed(self.own(), usize::MAX).filter(is_last).map(|(_, square, _)| square).collect()
    }

    pub fn even_region(&self, within: usize) -> Option<Reason> {
        let (turns, region) = self.region_filled_by(self.other(), within)?;
        (region.len() % 2 == 0).then(|| self.reason(turns, Fact::EvenRegion(region)))
    }

    pub fn odd_region(&self, within: usize) -> Option<Reason> {
        let (turns, region) = self.region_filled_by(self.own(), within)?;
        (region.len() % 2 == 1).then(|| self.reason(turns, Fact::OddRegion(region)))
    }

    /// The move offers a corner: at once, or by its X-square if the line goes on to lose it.
    pub fn sacrifices(&self) -> Option<Reason> {
        let behind = self.x_square().map_or(Squares::NONE, |reason| reason.squares());
        let corner = (self.corners_given() | behind & self.corners_lost(6)).iter().next()?;
        Some(self.reason(1, Fact::Sacrifices(corner)))
    }

    pub fn ends(&self) -> Option<Reason> {
        let end = self.turns.last().map(|turn| turn.after).filter(Position::is_over)?;
        Some(self.reason(
            self.turns.len(),
            Fact::Ends { own: end.count(self.own()), other: end.count(self.other()) },
        ))
    }
}

fn exposed_by(turn: &Turn, square: Square) -> Squares {
    turn.before.turned_by(square) & frontier(&turn.after, turn.before.mover())
}

fn in_line(a: Square, b: Square) -> bool {
    a.row() == b.row() || a.column() == b.column()
}
