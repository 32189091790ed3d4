//! One thing that can be said of a move, and checked on the board by the rules alone.

use std::fmt::Display;

use super::geography::{diagonal, flanks};
use super::idea::Idea;
use super::words::all_moves_in_words;
use crate::messages::{Language, Token, side_name};
use crate::rules::{Move, Side, Square, Squares};

/// A fact, with the moves after which it holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reason {
    /// From the position on show. The first is the move that the reason is about.
    pub moves: Vec<Move>,
    pub fact: Fact,
}

/// Told from the side of the mover. A safe move is neither an X-square nor opens a corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fact {
    WipedOut,
    WipesOut,
    /// The last of the moves is the opponent's, on this corner.
    LosesCorner(Square),
    /// The last of the moves is the mover's, on this corner.
    WinsCorner(Square),
    /// The opponent was threatening this corner, and now cannot take it.
    SavesCorner(Square),
    /// The mover could have taken this corner, and the opponent now cannot.
    LeavesCorner(Square),
    /// The move lies diagonally beside this empty corner.
    XSquare(Square),
    /// The move turns this X-square, whose corner is empty.
    TurnsXSquare(Square),
    /// The move lies on an edge beside this empty corner.
    CSquare(Square),
    /// The move turns these counters, and they are left on the frontier.
    Loud(Squares),
    /// The move turns only this many counters that are left on the frontier.
    Quiet(u8),
    /// The move is off the edges, and touches only these empty squares.
    Inside(Squares),
    /// The move is on an edge, though there is a safe one that is not.
    LeavesCentre,
    /// The move touches these empty squares, which are most of those around it.
    SticksOut(Squares),
    /// The move is off the edges, and turns these of the four counters in the centre.
    TakesCentre(Squares),
    /// The mover's safe moves are these.
    HasMoves(Squares),
    BuildsWall(Squares),
    BreaksWall(Squares),
    /// The mover must miss a turn.
    MissesTurn,
    /// The opponent must miss a turn.
    ForcesMiss,
    /// The mover has only these moves, and none is safe.
    RunsOut(Squares),
    /// The opponent has only these moves, and none is safe.
    Squeezes(Squares),
    /// The move gives the opponent these safe moves, which were not legal before.
    OpensMoves(Squares),
    /// The opponent's safe moves are these.
    Restricts(Squares),
    /// The opponent could play here, and after the move cannot.
    Denies(Square),
    /// The opponent could have played on the square of the move.
    GetsThereFirst,
    /// These are all of the opponent's moves.
    Leaves(Squares),
    /// The move turns these counters along an edge.
    TakesEdge(Squares),
    /// The opponent's reply here turns counters along an edge.
    LosesEdge(Square),
    /// Every other move is unsafe.
    OnlySafeMove,
    /// The opponent's reply here turns at most one counter that is left on the frontier.
    AllowsQuietMove(Square),
    /// The opponent has no safe move that was not legal before.
    GainsTempo,
    /// The opponent cannot play here, and the last of the moves is the mover's, on this square.
    Reserves(Square),
    /// The last of the moves is the opponent's, on an edge between two of the mover's counters.
    AllowsWedge(Square),
    /// The last of the moves is the mover's, on an edge between two of the opponent's counters.
    Wedges(Square),
    Unbalances(Squares),
    /// The move is the X-square at the open end of this unbalanced edge.
    AttacksEdge(Squares),
    /// The move places or turns these counters, which can never be turned back.
    Secures(Squares),
    /// The opponent's reply does so.
    ConcedesStable(Squares),
    /// Every counter on the long diagonal is the mover's, and the opponent cannot take this corner of it.
    HoldsDiagonal(Square),
    /// The move gives the mover a counter on the long diagonal, and so threatens this corner of it.
    CutsDiagonal(Square),
    /// The move is in this region, and the last of the moves is the opponent's, and fills it.
    EvenRegion(Squares),
    /// The move is in this region, and the last of the moves is the mover's, and fills it.
    OddRegion(Squares),
    /// The opponent can take this corner at once, or the move is its X-square.
    Sacrifices(Square),
    /// The game is over, with these counts.
    Ends {
        own: u8,
        other: u8,
    },
}

impl Reason {
    pub fn idea(&self) -> Idea {
        self.wording().0
    }

    /// The squares to mark on the board.
    pub fn squares(&self) -> Squares {
        match self.fact {
            Fact::AllowsWedge(square) | Fact::Wedges(square) => {
                flanks(square).unwrap_or_default() | square.into()
            }
            Fact::HoldsDiagonal(corner) | Fact::CutsDiagonal(corner) => diagonal(corner),
            _ => self.wording().2,
        }
    }

    /// `subject` is the word for the first move: its square, or "It".
    pub(super) fn sentence(&self, subject: &str, mover: Side, language: Language) -> String {
        let (_, token, squares) = self.wording();
        let names: Vec<String> = squares.iter().map(|square| square.to_string()).collect();
        let (count, second_count) = match self.fact {
            Fact::Quiet(count) => (count, 0),
            Fact::Ends { own, other } => (own, other),
            _ => (squares.len(), 0),
        };
        let span =
            format!("{}-{}", names.first().map_or("", |name| name), names.last().map_or("", |name| name));
        let parameters: [&dyn Display; 8] = [
            &subject,
            &side_name(mover, language),
            &side_name(mover.opponent(), language),
            &all_moves_in_words(&self.moves, language),
            &names.join(" "),
            &count,
            &second_count,
            &span,
        ];
        language.fill(token, &parameters)
    }

    /// The fact's idea, its sentence, and the squares that the sentence names.
    fn wording(&self) -> (Idea, Token, Squares) {
        // A fact that holds at once needs no list of moves.
        let told = |at_once, now, later| if self.moves.len() <= at_once { now } else { later };
        let none = Squares::NONE;
        match self.fact {
            Fact::WipedOut => (Idea::Mobility, Token::ReasonWipedOut, none),
            Fact::WipesOut => {
                (Idea::Mobility, told(1, Token::ReasonWipesOutNow, Token::ReasonWipesOut), none)
            }
            Fact::LosesCorner(at) => {
                (Idea::Corners, told(2, Token::ReasonGivesCorner, Token::ReasonLosesCorner), at.into())
            }
            Fact::WinsCorner(at) => {
                (Idea::Corners, told(1, Token::ReasonTakesCorner, Token::ReasonWinsCorner), at.into())
            }
            Fact::SavesCorner(at) => (Idea::Corners, Token::ReasonSavesCorner, at.into()),
            Fact::LeavesCorner(at) => (Idea::Tempo, Token::ReasonLeavesCorner, at.into()),
            Fact::XSquare(at) => (Idea::XSquares, Token::ReasonXSquare, at.into()),
            Fact::TurnsXSquare(at) => (Idea::XSquares, Token::ReasonTurnsXSquare, at.into()),
            Fact::CSquare(at) => (Idea::CSquares, Token::ReasonCSquare, at.into()),
            Fact::Loud(turned) => (Idea::QuietMoves, Token::ReasonLoud, turned),
            Fact::Quiet(0) => (Idea::QuietMoves, Token::ReasonSilent, none),
            Fact::Quiet(_) => (Idea::QuietMoves, Token::ReasonQuiet, none),
            Fact::AllowsQuietMove(at) => (Idea::QuietMoves, Token::ReasonAllowsQuiet, at.into()),
            Fact::Inside(open) => (
                Idea::QuietMoves,
                if open.is_empty() { Token::ReasonFillsHole } else { Token::ReasonInside },
                open,
            ),
            Fact::LeavesCentre => (Idea::QuietMoves, Token::ReasonLeavesCentre, none),
            Fact::SticksOut(open) => (Idea::QuietMoves, Token::ReasonSticksOut, open),
            Fact::TakesCentre(turned) => (Idea::QuietMoves, Token::ReasonTakesCentre, turned),
            Fact::HasMoves(safe) => (Idea::Mobility, Token::ReasonHasMoves, safe),
            Fact::BuildsWall(wall) => (Idea::Walls, Token::ReasonBuildsWall, wall),
            Fact::BreaksWall(wall) => (Idea::Walls, Token::ReasonBreaksWall, wall),
            Fact::MissesTurn => (Idea::Mobility, Token::ReasonMissesTurn, none),
            Fact::ForcesMiss => {
                (Idea::Mobility, told(1, Token::ReasonForcesMissNow, Token::ReasonForcesMiss), none)
            }
            Fact::RunsOut(left) => (Idea::Mobility, Token::ReasonRunsOut, left),
            Fact::Squeezes(left) => {
                (Idea::Mobility, told(1, Token::ReasonSqueezesNow, Token::ReasonSqueezes), left)
            }
            Fact::OpensMoves(new) => (Idea::Mobility, Token::ReasonOpensMoves, new),
            Fact::Restricts(safe) => (Idea::Mobility, Token::ReasonRestricts, safe),
            Fact::Denies(at) => (Idea::Mobility, Token::ReasonDenies, at.into()),
            Fact::GetsThereFirst => (Idea::Mobility, Token::ReasonFirst, none),
            Fact::Leaves(left) => (Idea::Mobility, Token::ReasonLeaves, left),
            Fact::TakesEdge(turned) => (Idea::Tempo, Token::ReasonTakesEdge, turned),
            Fact::LosesEdge(at) => (Idea::Tempo, Token::ReasonLosesEdge, at.into()),
            Fact::OnlySafeMove => (Idea::Mobility, Token::ReasonOnlySafe, none),
            Fact::GainsTempo => (Idea::Tempo, Token::ReasonTempo, none),
            Fact::Reserves(at) => (Idea::Tempo, Token::ReasonReserves, at.into()),
            Fact::AllowsWedge(at) => {
                (Idea::Wedges, told(2, Token::ReasonAllowsWedgeNow, Token::ReasonAllowsWedge), at.into())
            }
            Fact::Wedges(at) => {
                (Idea::Wedges, told(1, Token::ReasonWedgesNow, Token::ReasonWedges), at.into())
            }
            Fact::Unbalances(edge) => (Idea::UnbalancedEdges, Token::ReasonUnbalances, edge),
            Fact::AttacksEdge(edge) => (Idea::UnbalancedEdges, Token::ReasonAttacksEdge, edge),
            Fact::Secures(kept) => (Idea::StableCounters, Token::ReasonSecures, kept),
            Fact::ConcedesStable(lost) => (Idea::StableCounters, Token::ReasonConcedesStable, lost),
            Fact::HoldsDiagonal(at) => (Idea::Diagonals, Token::ReasonHoldsDiagonal, at.into()),
            Fact::CutsDiagonal(at) => (Idea::Diagonals, Token::ReasonCutsDiagonal, at.into()),
            Fact::EvenRegion(region) => (Idea::Parity, Token::ReasonEvenRegion, region),
            Fact::OddRegion(region) => {
                (Idea::Parity, told(1, Token::ReasonLastSquare, Token::ReasonOddRegion), region)
            }
            Fact::Sacrifices(at) => (Idea::Sacrifices, Token::ReasonSacrifices, at.into()),
            Fact::Ends { .. } => (Idea::Counting, Token::ReasonEnds, none),
        }
    }
}
