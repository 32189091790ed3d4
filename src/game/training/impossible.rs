//! Why no game can reach a position. These tests never refuse a real one, but cannot catch every false one.

use crate::game::analysis::ray;
use crate::game::play::handicap;
use crate::messages::{Language, Token};
use crate::rules::{BySide, Position, Side, Square, Squares};
use crate::settings::choices::Named;

const DIRECTIONS: [(i8, i8); 8] = [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Impossible {
    /// These are empty, although there are counters outside the centre.
    CentreEmpty(Squares),
    /// No order of moves gives each of these something to trap.
    Stranded(Squares),
    /// The first four counters were not placed in turn.
    UnevenStart,
    /// No counter can be the one that was played last.
    NoLastMove,
    /// This side must have moved last, and the other has a move.
    MovesTwice(Side),
    /// Possible, but there is nothing to play.
    GameOver,
}

/// Whether two squares of `among` run straight out from `square`: one to trap, and one to trap it against.
fn has_line(square: Square, among: Squares) -> bool {
    DIRECTIONS
        .into_iter()
        .any(|way| ray(square, way).take(2).filter(|&next| among.contains(next)).count() == 2)
}

/// The counters that cannot be added one at a time, starting from the centre.
fn stranded(taken: Squares) -> Squares {
    let mut reached = Squares::CENTRE;
    while let Some(next) = (taken & !reached).iter().find(|&square| has_line(square, reached)) {
        reached = reached | next.into();
    }
    taken & !reached
}

/// A move leaves three of its colour in a line.
fn may_have_just_moved(position: &Position, side: Side) -> bool {
    let own = position.counters(side);
    (own & !Squares::CENTRE).iter().any(|square| has_line(square, own))
}

impl Impossible {
    pub fn of(position: &Position) -> Option<Impossible> {
        let (taken, mover) = (!position.empty_squares(), position.mover());
        let (gaps, astray) = (Squares::CENTRE & !taken, stranded(taken));
        if (taken & !Squares::CENTRE).is_empty() {
            let BySide { black, white } = position.counts();
            return (black != white + u8::from(mover == Side::White)).then_some(Impossible::UnevenStart);
        }
        let counters = BySide::from_fn(|side| position.counters(side));
        let other_missed = Position::new(counters, mover.opponent()).is_some_and(|turn| turn.must_pass());
        match [mover.opponent(), mover].map(|side| may_have_just_moved(position, side)) {
            _ if handicap(position) > 0 => None,
            _ if !gaps.is_empty() => Some(Impossible::CentreEmpty(gaps)),
            _ if !astray.is_empty() => Some(Impossible::Stranded(astray)),
            [false, false] => Some(Impossible::NoLastMove),
            _ if position.is_over() => Some(Impossible::GameOver),
            [false, true] if !other_missed => Some(Impossible::MovesTwice(mover)),
            _ => None,
        }
    }

    /// The squares at fault.
    pub fn squares(self) -> Squares {
        match self {
            Impossible::CentreEmpty(squares) | Impossible::Stranded(squares) => squares,
            _ => Squares::NONE,
        }
    }

    pub fn sentence(self, language: Language) -> String {
        let first = self.squares().iter().next().map_or(String::new(), |square| square.to_string());
        match self {
            Impossible::CentreEmpty(_) => language.fill(Token::ImpossibleCentre, &[&first]),
            Impossible::Stranded(_) => language.fill(Token::ImpossibleStranded, &[&first]),
            Impossible::UnevenStart => language.text(Token::ImpossibleStart).into(),
            Impossible::NoLastMove => language.text(Token::ImpossibleNoLastMove).into(),
            Impossible::MovesTwice(side) => {
                let [own, other] = [side, side.opponent()].map(|side| language.text(side.token()));
                language.fill(Token::ImpossibleTwice, &[&own, &other])
            }
            Impossible::GameOver => language.text(Token::ImpossibleOver).into(),
        }
    }
}
