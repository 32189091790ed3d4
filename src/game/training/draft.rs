//! A position that is being set up by hand, and may for now be impossible.

use super::impossible::Impossible;
use crate::game::play::Query;
use crate::messages::{Language, Token};
use crate::rules::{BySide, Position, Side, Square, Squares, Symmetry};
use crate::settings::choices::Named;

const MOST_UNDONE: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    /// `None` empties the square.
    Paint(Square, Option<Side>),
    Mover(Side),
    /// A quarter turn clockwise.
    Turn,
    /// Left for right.
    Mirror,
    Clear,
    /// Back to the position before the first move.
    Reset,
    Undo,
}

#[derive(Clone, Debug, Default)]
pub struct Draft {
    position: Position,
    earlier: Vec<Position>,
}

impl Draft {
    pub fn new(position: Position) -> Draft {
        Draft { position, earlier: Vec::new() }
    }

    /// Replaces the position, as a change that Undo can take back.
    pub fn start_from(&mut self, position: Position) {
        self.earlier.extend((position != self.position).then_some(self.position));
        self.earlier.drain(..self.earlier.len().saturating_sub(MOST_UNDONE));
        self.position = position;
    }

    pub fn describe(&self, query: Query, language: Language) -> String {
        let to_move = || language.fill(Token::EditorToMove, &[&language.text(self.position.mover().token())]);
        query.about(&self.position, []).map_or_else(to_move, |event| event.sentence(language))
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The position, if a game can go on from it.
    pub fn finish(&self) -> Result<Position, Impossible> {
        Impossible::of(&self.position).map_or(Ok(self.position), Err)
    }

    /// Makes the change, and says what it was.
    pub fn edit(&mut self, edit: Edit, language: Language) -> String {
        let before = self.position;
        let arranged = |counters: &dyn Fn(Side) -> Squares, mover| {
            Position::new(BySide::from_fn(counters), mover).unwrap_or(before)
        };
        let say = |token: Token| language.text(token).to_owned();
        let (after, sentence) = match edit {
            Edit::Paint(square, colour) => {
                let painted = |side| {
                    let others = before.counters(side) & !Squares::from(square);
                    if colour == Some(side) { others | square.into() } else { others }
                };
                let name = language.text(colour.map_or(Token::EditorEmpty, Side::token)).to_lowercase();
                (arranged(&painted, before.mover()), language.fill(Token::EditorPainted, &[&square, &name]))
            }
            Edit::Mover(mover) => (
                arranged(&|side| before.counters(side), mover),
                language.fill(Token::EditorToMove, &[&language.text(mover.token())]),
            ),
            Edit::Turn => (Symmetry::CLOCKWISE.position(&before), say(Token::EditorTurned)),
            Edit::Mirror => (Symmetry::MIRROR.position(&before), say(Token::EditorMirrored)),
            Edit::Clear => (arranged(&|_| Squares::NONE, before.mover()), say(Token::EditorCleared)),
            Edit::Reset => (Position::default(), say(Token::EditorWasReset)),
            Edit::Undo => {
                let earlier = self.earlier.pop();
                self.position = earlier.unwrap_or(before);
                return say(if earlier.is_some() { Token::EditorUndone } else { Token::RefuseUndo });
            }
        };
        self.start_from(after);
        sentence
    }
}
