//! The position in words, for a player who keeps it in mind.

use super::wording::list;
use crate::game::analysis::Edge;
use crate::messages::{Language, Token};
use crate::rules::{Move, Position, Side, Square, Squares, Turn};
use crate::settings::choices::{Named, Wording};

const EDGES: [(Token, Edge); 4] = [
    (Token::SurveyTop, Edge::Top),
    (Token::SurveyBottom, Edge::Bottom),
    (Token::SurveyLeft, Edge::Left),
    (Token::SurveyRight, Edge::Right),
];

/// A question that any board can answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Survey {
    /// The counters that the last move turned.
    Turned,
    /// The row, the column and both diagonals through the cursor.
    Lines,
    Counters(Side),
    CornersAndEdges,
}

/// What is on a board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sight {
    pub position: Position,
    /// The last turn before it in which a counter was played.
    pub last: Option<Turn>,
    pub cursor: Square,
}

impl Survey {
    pub fn sentence(self, sight: &Sight, language: Language, wording: Wording) -> String {
        let surveyor = Surveyor { position: &sight.position, language, wording };
        match self {
            Survey::Turned => surveyor.turned(sight.last),
            Survey::Lines => surveyor.lines(sight.cursor),
            Survey::Counters(side) => surveyor.counters(side),
            Survey::CornersAndEdges => {
                let corners = (Edge::Top.squares() | Edge::Bottom.squares())
                    & (Edge::Left.squares() | Edge::Right.squares());
                let edges = EDGES.map(|(name, edge)| (name, edge.squares() & !corners));
                let parts = [(Token::SurveyCorners, corners)].into_iter().chain(edges);
                surveyor.parts(parts.map(|(name, squares)| (language.text(name).into(), squares)))
            }
        }
    }
}

struct Surveyor<'a> {
    position: &'a Position,
    language: Language,
    wording: Wording,
}

impl Surveyor<'_> {
    fn turned(&self, last: Option<Turn>) -> String {
        let Some(Turn { before, played: Move::Place(square), .. }) = last else {
            return self.language.text(Token::SayNoLastMove).into();
        };
        let (side, turned) = (self.language.text(before.mover().token()), before.turned_by(square));
        match self.wording {
            _ if turned.is_empty() => self.language.fill(Token::SurveyTurnedNone, &[&square]),
            Wording::Full => self.language.fill(Token::SurveyTurned, &[&side, &square, &list(turned.iter())]),
            Wording::Short => self.language.fill(Token::SurveyTurnedShort, &[&square, &list(turned.iter())]),
        }
    }

    fn counters(&self, side: Side) -> String {
        let (name, counters) = (self.language.text(side.token()), self.position.counters(side));
        let token = match self.wording {
            _ if counters.is_empty() => Token::SurveyNoCounters,
            Wording::Full => Token::SurveyCounters,
            Wording::Short => Token::SurveyCountersShort,
        };
        self.language.fill(token, &[&name, &counters.len(), &list(counters.iter())])
    }

    fn lines(&self, cursor: Square) -> String {
        let offset = |square: Square| {
            let from_cursor = |own: u8, cursors: u8| i32::from(own) - i32::from(cursors);
            let across = from_cursor(square.column().index(), cursor.column().index());
            (across, from_cursor(square.row().index(), cursor.row().index()))
        };
        let line = |(right, down): (i32, i32)| -> Squares {
            Square::all().filter(|&square| offset(square).0 * down == offset(square).1 * right).collect()
        };
        let straight = [
            (self.language.fill(Token::SurveyRow, &[&cursor.row()]), line((1, 0))),
            (self.language.fill(Token::SurveyColumn, &[&cursor.column()]), line((0, 1))),
        ];
        // A corner has only one diagonal.
        let diagonals = [(1, 1), (-1, 1)].map(line).into_iter().filter_map(|squares| {
            let (first, last) = (squares.iter().next()?, squares.iter().skip(1).last()?);
            Some((self.language.fill(Token::SurveyDiagonal, &[&first, &last]), squares))
        });
        self.parts(straight.into_iter().chain(diagonals))
    }

    /// A sentence for each part of the board. The short wording leaves out the empty ones.
    fn parts(&self, parts: impl Iterator<Item = (String, Squares)>) -> String {
        let taken = !self.position.empty_squares();
        let told =
            parts.filter(|&(_, squares)| self.wording == Wording::Full || !(squares & taken).is_empty());
        let sentence =
            |(name, squares)| self.language.fill(Token::SayChosen, &[&name, &self.contents(squares)]);
        let sentences: Vec<String> = told.map(sentence).collect();
        if sentences.is_empty() {
            self.language.text(Token::SurveyAllEmpty).into()
        } else {
            sentences.join(" ")
        }
    }

    /// The counters in order. Neighbours in it that are of one colour share its name.
    fn contents(&self, squares: Squares) -> String {
        let counters: Vec<(Square, Side)> =
            squares.iter().filter_map(|square| Some((square, self.position.at(square)?))).collect();
        if counters.is_empty() {
            return self.language.text(Token::SayLineEmpty).into();
        }
        list(counters.chunk_by(|a, b| a.1 == b.1).map(|run| {
            let squares: Vec<String> = run.iter().map(|(square, _)| square.to_string()).collect();
            format!("{} {}", squares.join(" "), self.language.text(run[0].1.token()).to_lowercase())
        }))
    }
}
