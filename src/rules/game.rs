use super::{IllegalMove, Move, Position};

/// A starting position and the legal moves made from it, missed turns included.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Game {
    start: Position,
    moves: Vec<Move>,
    position: Position,
}

/// One move of a game, between the positions that it joins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    /// The position in which the move was made.
    pub before: Position,
    /// The move.
    pub played: Move,
    /// The position that it led to.
    pub after: Position,
}

impl Game {
    /// A game with no moves yet.
    pub fn new(start: Position) -> Game {
        Game { start, moves: Vec::new(), position: start }
    }

    /// The position before the first move.
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// The position after the last move.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The moves so far, in order.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// Replays the game from its start.
    ///
    /// ```
    /// # use reversi::rules::*;
    /// let mut game = Game::default();
    /// for name in "f5 d6 c3".split(' ') {
    ///     game.play(Move::Place(name.parse()?))?;
    /// }
    /// let black_counts: Vec<u8> = game.turns().map(|turn| turn.after.count(Side::Black)).collect();
    /// assert_eq!(black_counts, [4, 3, 5]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn turns(&self) -> impl Iterator<Item = Turn> + '_ {
        self.moves.iter().scan(self.start, |position, &played| {
            let before = *position;
            *position = before.play(played).ok()?;
            Some(Turn { before, played, after: *position })
        })
    }

    /// Makes a move.
    ///
    /// # Errors
    /// Says which rule the move breaks, and leaves the game as it was.
    pub fn play(&mut self, chosen: Move) -> Result<Turn, IllegalMove> {
        let before = self.position;
        self.position = before.play(chosen)?;
        self.moves.push(chosen);
        Ok(Turn { before, played: chosen, after: self.position })
    }

    /// Takes back the last move and returns it.
    ///
    /// ```
    /// # use reversi::rules::*;
    /// let mut game = Game::default();
    /// for name in "f5 d6".split(' ') {
    ///     game.play(Move::Place(name.parse()?))?;
    /// }
    /// assert_eq!(game.undo(), Some(Move::Place("d6".parse()?)));
    /// assert_eq!(format!("{:?}", game.position()).replace(" \n", "\n"), "
    /// - - - - - - - -
    /// - - - - - - - -
    /// - - - - - - - -
    /// - - - O X - - -
    /// - - - X X X - -
    /// - - - - - - - -
    /// - - - - - - - -
    /// - - - - - - - - White to move");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn undo(&mut self) -> Option<Move> {
        let last = self.turns().last()?;
        self.position = last.before;
        self.moves.pop()
    }
}
