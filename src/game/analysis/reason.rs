//! Why one move is worse than another: a fact that is true of its line, and not of the better one's.

use super::geography::{Edge, flanks, frontier, is_corner, regions};
use crate::engine::Line;
use crate::messages::{Language, Token};
use crate::rules::{Game, Move, Position, Side, Square, Squares, Turn};

/// The move and its reply.
const AT_ONCE: usize = 2;
/// A fact within this many turns is plain to see, and is given before any other.
const SOON: usize = 4;
/// No fact lies further off than this, unless both lines reach the end of the game.
const HORIZON: usize = 8;
// The least differences that are worth a sentence.
const MOBILITY_GAP: i32 = 3;
const FRONTIER_GAP: u8 = 3;
const EDGE_GAP: u8 = 4;
/// With fewer empty squares than this, a game turns on counting and not on moves in hand.
const MIDGAME_EMPTIES: u8 = 12;
/// A larger region is not played out as one.
const LARGEST_REGION: u8 = 8;

/// How many moves the mover has after some turns, and how many the opponent had one turn earlier.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mobility {
    pub own: u8,
    pub other: u8,
}

/// Each is told of the worse line, from the side of the player who chose it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The opponent's move on `last` takes the mover's last counter.
    AllowsWipeOut {
        last: Square,
    },
    /// In the better line, the mover's move on `last` takes the opponent's last counter.
    MissesWipeOut {
        last: Square,
    },
    GivesUpCorner(Square),
    MissesCorner(Square),
    /// The opponent plays on an edge, between two of the mover's counters.
    LetsWedgeIn {
        square: Square,
        between: Squares,
    },
    /// After the opponent's move on `after`, the mover must miss a turn.
    RunsOutOfMoves {
        after: Square,
    },
    /// `squares` are the moves that only the worse line gives the opponent, or takes from the mover.
    LosesMobility {
        turns: usize,
        worse: Mobility,
        better: Mobility,
        squares: Squares,
    },
    /// The counts are of the mover's counters beside an empty square. `exposed` are so only in the worse line.
    OpensFrontier {
        worse: u8,
        better: u8,
        exposed: Squares,
    },
    /// The opponent has the last move of `region`, on `last`, and in the better line the mover has.
    HandsOverLastMove {
        region: Squares,
        last: Square,
    },
    /// The counts are of the mover's counters on the edge when the game ends.
    LosesEdge {
        edge: Edge,
        worse: u8,
        better: u8,
    },
}

impl Reason {
    /// The plainest difference between two lines from `position`, if there is one.
    pub fn between(position: &Position, better: &Line, worse: &Line) -> Option<Reason> {
        let lines = Contrast {
            mover: position.mover(),
            better: turns(position, better),
            worse: turns(position, worse),
        };
        if better.first() == worse.first() || lines.better.is_empty() || lines.worse.is_empty() {
            return None;
        }
        (lines.wipe_out())
            .or_else(|| lines.corner(AT_ONCE))
            .or_else(|| lines.wedge(SOON))
            .or_else(|| lines.corner(SOON))
            .or_else(|| lines.missed_turn(SOON))
            .or_else(|| lines.mobility(AT_ONCE))
            .or_else(|| lines.frontier())
            .or_else(|| lines.wedge(HORIZON))
            .or_else(|| lines.corner(HORIZON))
            .or_else(|| lines.last_move())
            .or_else(|| (SOON..=HORIZON).step_by(2).find_map(|turns| lines.mobility(turns)))
            .or_else(|| lines.edge())
            .or_else(|| lines.corner(lines.end()?))
    }

    /// The squares to mark on the board.
    pub fn squares(self) -> Squares {
        match self {
            Reason::AllowsWipeOut { last: square }
            | Reason::MissesWipeOut { last: square }
            | Reason::GivesUpCorner(square)
            | Reason::MissesCorner(square)
            | Reason::RunsOutOfMoves { after: square } => square.into(),
            Reason::LetsWedgeIn { square, between } => between | square.into(),
            Reason::LosesMobility { squares, .. }
            | Reason::OpensFrontier { exposed: squares, .. }
            | Reason::HandsOverLastMove { region: squares, .. } => squares,
            Reason::LosesEdge { edge, .. } => edge.squares(),
        }
    }

    /// How a reason is told against the worse move, and in favour of the better.
    pub(super) fn wording(self) -> (Token, Token) {
        match self {
            Reason::AllowsWipeOut { .. } => (Token::ReasonWipedOut, Token::AdviceWipedOut),
            Reason::MissesWipeOut { .. } => (Token::ReasonWipeOut, Token::AdviceWipeOut),
            Reason::GivesUpCorner(_) => (Token::ReasonCornerLost, Token::AdviceCornerLost),
            Reason::MissesCorner(_) => (Token::ReasonCorner, Token::AdviceCorner),
            Reason::LetsWedgeIn { .. } => (Token::ReasonWedge, Token::AdviceWedge),
            Reason::RunsOutOfMoves { .. } => (Token::ReasonNoMove, Token::AdviceNoMove),
            Reason::LosesMobility { turns: AT_ONCE, .. } => (Token::ReasonMobility, Token::AdviceMobility),
            Reason::LosesMobility { .. } => (Token::ReasonMobilityLater, Token::AdviceMobilityLater),
            Reason::OpensFrontier { .. } => (Token::ReasonFrontier, Token::AdviceFrontier),
            Reason::HandsOverLastMove { .. } => (Token::ReasonLastMove, Token::AdviceLastMove),
            Reason::LosesEdge { .. } => (Token::ReasonEdge, Token::AdviceEdge),
        }
    }

    /// The parameters from `%4` on.
    pub(super) fn details(self, language: Language) -> Vec<String> {
        match self {
            Reason::AllowsWipeOut { last: square }
            | Reason::MissesWipeOut { last: square }
            | Reason::GivesUpCorner(square)
            | Reason::MissesCorner(square)
            | Reason::RunsOutOfMoves { after: square } => vec![square.to_string()],
            Reason::LetsWedgeIn { square, between } => {
                [square].into_iter().chain(between.iter()).map(|square| square.to_string()).collect()
            }
            Reason::LosesMobility { turns, worse, better, .. } => {
                [worse.own, worse.other, better.own, better.other, turns as u8]
                    .map(|count| count.to_string())
                    .into()
            }
            Reason::OpensFrontier { worse, better, .. } => vec![worse.to_string(), better.to_string()],
            Reason::HandsOverLastMove { region, .. } => {
                vec![region.iter().map(|square| square.to_string()).collect::<Vec<_>>().join(" ")]
            }
            Reason::LosesEdge { edge, worse, better } => {
                let name = language.text(match edge {
                    Edge::Top => Token::ReasonEdgeTop,
                    Edge::Bottom => Token::ReasonEdgeBottom,
                    Edge::Left => Token::ReasonEdgeLeft,
                    Edge::Right => Token::ReasonEdgeRight,
                });
                vec![name.into(), worse.to_string(), better.to_string()]
            }
        }
    }
}

fn turns(position: &Position, line: &Line) -> Vec<Turn> {
    let mut game = Game::new(*position);
    line.moves.iter().map_while(|&played| game.play(played).ok()).collect()
}

fn square_of(turn: &Turn) -> Option<Square> {
    match turn.played {
        Move::Place(square) => Some(square),
        Move::Pass => None,
    }
}

/// The moves of `side` among the first `within` turns.
fn moves_by(turns: &[Turn], side: Side, within: usize) -> impl Iterator<Item = (Square, &Turn)> {
    let own = turns.iter().take(within).filter(move |turn| turn.before.mover() == side);
    own.filter_map(|turn| Some((square_of(turn)?, turn)))
}

fn corners(turns: &[Turn], side: Side, within: usize) -> Squares {
    moves_by(turns, side, within).map(|(square, _)| square).filter(|&square| is_corner(square)).collect()
}

fn final_position(turns: &[Turn]) -> Option<Position> {
    turns.last().map(|turn| turn.after).filter(Position::is_over)
}

/// Whether the line is long enough to show that something does not happen in `within` turns.
fn covers(turns: &[Turn], within: usize) -> bool {
    turns.len() >= within || final_position(turns).is_some()
}

/// The two lines played out. Neither is empty.
struct Contrast {
    mover: Side,
    better: Vec<Turn>,
    worse: Vec<Turn>,
}

impl Contrast {
    /// The length of the longer line, if both reach the end of the game.
    fn end(&self) -> Option<usize> {
        final_position(&self.better).and(final_position(&self.worse))?;
        Some(self.better.len().max(self.worse.len()))
    }

    fn wipe_out(&self) -> Option<Reason> {
        let of = |turns: &[Turn], side| {
            turns.last().filter(|turn| turn.after.count(side) == 0).and_then(square_of)
        };
        let only = |this: &[Turn], that: &[Turn], side| {
            of(this, side).filter(|_| covers(that, this.len()) && of(that, side).is_none())
        };
        let allowed = only(&self.worse, &self.better, self.mover).map(|last| Reason::AllowsWipeOut { last });
        allowed
            .or(only(&self.better, &self.worse, self.mover.opponent())
                .map(|last| Reason::MissesWipeOut { last }))
    }

    /// A corner that is merely put off, or exchanged for another, is no reason.
    fn corner(&self, within: usize) -> Option<Reason> {
        let (own, other, horizon) = (self.mover, self.mover.opponent(), within.max(HORIZON));
        let balance = |turns: &[Turn]| {
            i32::from(corners(turns, own, horizon).len()) - i32::from(corners(turns, other, horizon).len())
        };
        if !covers(&self.better, within)
            || !covers(&self.worse, within)
            || balance(&self.worse) >= balance(&self.better)
        {
            return None;
        }
        let only =
            |this, that, side| (corners(this, side, within) & !corners(that, side, horizon)).iter().next();
        let given_up = only(&self.worse, &self.better, other).map(Reason::GivesUpCorner);
        given_up.or(only(&self.better, &self.worse, own).map(Reason::MissesCorner))
    }

    fn wedge(&self, within: usize) -> Option<Reason> {
        let first = |turns: &[Turn], within| {
            moves_by(turns, self.mover.opponent(), within).find_map(|(square, turn)| {
                let between =
                    flanks(square).filter(|&pair| pair & turn.after.counters(self.mover) == pair)?;
                Some(Reason::LetsWedgeIn { square, between })
            })
        };
        first(&self.worse, within)
            .filter(|_| covers(&self.better, within) && first(&self.better, HORIZON).is_none())
    }

    fn missed_turn(&self, within: usize) -> Option<Reason> {
        let first = |turns: &[Turn], within| {
            let mut replies = moves_by(turns, self.mover.opponent(), within);
            replies
                .find(|(_, turn)| turn.after.must_pass())
                .map(|(after, _)| Reason::RunsOutOfMoves { after })
        };
        first(&self.worse, within)
            .filter(|_| covers(&self.better, within) && first(&self.better, HORIZON).is_none())
    }

    fn is_midgame(&self) -> bool {
        self.worse[0].before.empty_squares().len() >= MIDGAME_EMPTIES
    }

    /// The moves in hand after `turns`, an even number. A later gap must be wider to count.
    fn mobility(&self, turns: usize) -> Option<Reason> {
        let legal = |line: &[Turn]| {
            Some([line.get(turns - 1)?.after, line[turns - 2].after].map(|at| at.legal_squares()))
        };
        let ([own, other], [better_own, better_other]) = (legal(&self.worse)?, legal(&self.better)?);
        let worse = Mobility { own: own.len(), other: other.len() };
        let better = Mobility { own: better_own.len(), other: better_other.len() };
        let lead = |moves: Mobility| i32::from(moves.own) - i32::from(moves.other);
        let played: Squares = [&self.worse[0], &self.better[0]].into_iter().filter_map(square_of).collect();
        let squares =
            if worse.other > better.other { other & !better_other } else { better_own & !own } & !played;
        let gap = MOBILITY_GAP + i32::from(turns > AT_ONCE);
        let is_telling = self.is_midgame() && lead(better) - lead(worse) >= gap && !squares.is_empty();
        is_telling.then_some(Reason::LosesMobility { turns, worse, better, squares })
    }

    fn frontier(&self) -> Option<Reason> {
        let [worse, better] = [&self.worse, &self.better].map(|turns| frontier(&turns[0].after, self.mover));
        let reason =
            Reason::OpensFrontier { worse: worse.len(), better: better.len(), exposed: worse & !better };
        (self.is_midgame() && worse.len() >= better.len() + FRONTIER_GAP).then_some(reason)
    }

    /// A region that is merely exchanged for another is no reason.
    fn last_move(&self) -> Option<Reason> {
        self.end()?;
        let last_in = |turns: &[Turn], region: Squares| {
            let mut placed =
                turns.iter().rev().filter_map(|turn| Some((square_of(turn)?, turn.before.mover())));
            placed.find(|&(square, _)| region.contains(square))
        };
        let (mut lost, mut won) = (Vec::new(), 0);
        for region in
            regions(&self.worse[0].before).filter(|region| (2..=LARGEST_REGION).contains(&region.len()))
        {
            match last_in(&self.worse, region).zip(last_in(&self.better, region)) {
                Some(((_, worse), (_, better))) if worse == better => {}
                Some(((_, worse), _)) if worse == self.mover => won += 1,
                Some(((last, _), _)) => lost.push(Reason::HandsOverLastMove { region, last }),
                None => {}
            }
        }
        lost.first().copied().filter(|_| lost.len() > won)
    }

    fn edge(&self) -> Option<Reason> {
        let ends = [final_position(&self.worse)?, final_position(&self.better)?];
        let held = |squares: Squares| ends.map(|end| (end.counters(self.mover) & squares).len());
        let [rim_worse, rim_better] =
            held(Edge::ALL.into_iter().fold(Squares::NONE, |rim, edge| rim | edge.squares()));
        let counts = Edge::ALL.into_iter().map(|edge| (edge, held(edge.squares())));
        let (edge, [worse, better]) =
            counts.max_by_key(|(_, [worse, better])| better.saturating_sub(*worse))?;
        (better >= worse + EDGE_GAP && rim_better > rim_worse).then_some(Reason::LosesEdge {
            edge,
            worse,
            better,
        })
    }
}
