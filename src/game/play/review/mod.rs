//! A game being stepped through, with the engine's opinion of each position.

mod demonstration;
mod report;
mod side_lines;

use super::Finding;
use crate::engine::Line;
use crate::game::analysis::{Analysis, Comparison, ReviewedMove, SearchRequest};
use crate::rules::{BySide, Game, IllegalMove, Move, Position, Square};
use demonstration::Demonstration;
pub use side_lines::SideLine;
pub(super) use side_lines::{ShelvedLines, SideLines};

/// A ply is a number of turns from the start, missed turns included: it names a position.
#[derive(Clone, Debug)]
pub struct Review {
    game: Analysis,
    /// The side line on show, which starts with the game's own moves. The ply is always beyond those.
    side_line: Option<Analysis>,
    ply: usize,
    selection: Selection,
    demonstration: Option<Demonstration>,
    is_person: BySide<bool>,
}

/// What the player has picked out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Selection {
    /// Nothing yet.
    Overview,
    /// The position on show, and so the move that led to it.
    Position,
    /// The mistake that is about to be made in the position on show.
    Mistake,
    /// Likewise, as one of the key moves.
    KeyMove,
}

impl Review {
    pub(super) fn new(game: Analysis, is_person: BySide<bool>) -> Review {
        let (ply, selection) = (game.last_ply(), Selection::Overview);
        Review { game, side_line: None, ply, selection, demonstration: None, is_person }
    }

    /// Of the game itself.
    pub fn analysis(&self) -> &Analysis {
        &self.game
    }

    /// Of the side line if one is on show, or else of the game.
    pub fn on_show(&self) -> &Analysis {
        self.side_line.as_ref().unwrap_or(&self.game)
    }

    pub fn ply(&self) -> usize {
        self.ply
    }

    pub fn last_ply(&self) -> usize {
        self.on_show().last_ply()
    }

    pub fn selection(&self) -> Selection {
        self.selection
    }

    fn is_before_mistake(&self) -> bool {
        matches!(self.selection, Selection::Mistake | Selection::KeyMove)
    }

    /// The ply that the selected move leads to.
    pub fn selected_ply(&self) -> usize {
        self.ply + usize::from(self.is_before_mistake())
    }

    pub fn selected_move(&self) -> Option<ReviewedMove> {
        self.on_show().moves().find(|entry| entry.ply == self.selected_ply())
    }

    /// The mistake that is about to be made on the board.
    pub fn mistake_on_show(&self) -> Option<Comparison> {
        let entry =
            self.selected_move().filter(|_| self.is_before_mistake() && self.demonstration.is_none())?;
        entry.mistake().cloned()
    }

    pub fn position(&self) -> &Position {
        self.demonstration.as_ref().map_or(self.on_show().position(self.ply), Demonstration::position)
    }

    /// The moves that lead to the position on show.
    pub(super) fn game_on_show(&self) -> Game {
        let (whole, shown) = (self.on_show().game(), self.demonstration.as_ref().map(Demonstration::moves));
        let mut game = Game::new(*whole.start());
        let moves = whole.moves()[..self.ply].iter().chain(shown.into_iter().flatten());
        moves.take_while(|&&played| game.play(played).is_ok()).for_each(drop);
        game
    }

    /// Each legal move's line in the position on show, best first, once known.
    pub fn values(&self) -> &[Line] {
        if self.demonstration.is_some() { &[] } else { self.on_show().lines(self.ply) }
    }

    /// The square to mark as the better move.
    pub(super) fn better_square(&self) -> Option<Square> {
        match self.mistake_on_show()?.best.first() {
            Move::Place(square) => Some(square),
            Move::Pass => None,
        }
    }

    /// If a side line is on show, how many turns it shares with the game.
    pub fn fork(&self) -> Option<usize> {
        Some(side_lines::fork(self.game.game(), self.side_line.as_ref()?.game()))
    }

    /// Whether the board has left the game, for a side line or a demonstration.
    pub fn has_left_game(&self) -> bool {
        self.side_line.is_some() || self.demonstration.is_some()
    }

    pub fn key_moves(&self) -> Vec<ReviewedMove> {
        self.game.key_moves(|side| self.is_person[side])
    }

    /// The mistakes that people made, once the review is sure of them.
    pub fn persons_mistakes(&self) -> Vec<Comparison> {
        let by_people = self.game.mistakes().filter(|entry| self.is_person[entry.side]);
        by_people.filter_map(|entry| entry.comparison).filter(|_| self.game.is_complete()).collect()
    }

    pub(super) fn go_to(&mut self, ply: usize) {
        self.ply = ply.min(self.last_ply());
        (self.selection, self.demonstration) = (Selection::Position, None);
        if self.fork().is_some_and(|fork| self.ply <= fork) {
            self.side_line = None;
        }
    }

    /// Shows the position after the move, or the one in which it was made if it is a mistake in the game.
    pub(super) fn select(&mut self, ply: usize) {
        self.go_to(ply);
        if self.side_line.is_none() && self.selected_move().is_some_and(|entry| entry.grade().is_some()) {
            (self.ply, self.selection) = (self.ply - 1, Selection::Mistake);
        }
    }

    /// False if there is no such key move.
    pub(super) fn select_key_move(&mut self, index: usize) -> bool {
        let Some(entry) = self.key_moves().into_iter().nth(index) else { return false };
        self.side_line = None;
        self.go_to(entry.ply - 1);
        self.selection = Selection::KeyMove;
        true
    }

    /// The place among the key moves of the one after that which is selected, going round to the first.
    pub(super) fn next_key_move(&self) -> usize {
        let keys = self.key_moves();
        let current =
            keys.iter().position(|entry| self.is_before_mistake() && entry.ply == self.selected_ply());
        current.map_or(0, |index| (index + 1) % keys.len())
    }

    /// Goes back to where the game was left.
    pub(super) fn return_to_game(&mut self) {
        if let Some(fork) = self.fork().filter(|_| self.demonstration.is_none()) {
            self.go_to(fork);
        }
        self.demonstration = None;
    }

    /// Plays a move on the board on show. Unless it is the next move anyway, it starts a side line.
    pub(super) fn try_move(&mut self, chosen: Move) -> Result<(), IllegalMove> {
        self.position().play(chosen)?;
        let mut game = self.game_on_show();
        game.play(chosen)?;
        self.show_line(&game);
        Ok(())
    }

    /// Goes to the end of `line`, keeping what is known of the moves that it shares with the one on show.
    pub(super) fn show_line(&mut self, line: &Game) {
        let shared = side_lines::fork(self.on_show().game(), line);
        if shared < line.moves().len() {
            let mut branch = self.on_show().up_to(shared);
            line.moves()[shared..].iter().take_while(|&&played| branch.play(played).is_ok()).for_each(drop);
            self.side_line = Some(branch);
        }
        self.go_to(line.moves().len());
    }

    /// Plays out the selected mistake, or else the best line, or at the end of the game the first key move.
    pub(super) fn demonstrate(&mut self) -> Option<Finding> {
        self.demonstration = None;
        if self.selection == Selection::Overview || self.position().is_over() && self.side_line.is_none() {
            self.select_key_move(0);
        } else if self.selection == Selection::Position {
            self.select(self.ply);
        }
        let (demonstration, opening) = match self.mistake_on_show() {
            Some(mistake) => Demonstration::of_mistake(&mistake),
            None => Demonstration::of_best(self.position(), self.values().first()?),
        };
        self.demonstration = Some(demonstration);
        Some(opening)
    }

    pub fn is_demonstrating(&self) -> bool {
        self.demonstration.is_some()
    }

    /// Takes the demonstration a step on, or ends it.
    pub(super) fn demonstrate_next(&mut self) -> Option<Finding> {
        let step = self.demonstration.as_mut()?.advance();
        self.demonstration.take_if(|_| step.is_none());
        step
    }

    pub(super) fn look_deeper(&mut self) {
        self.game.look_deeper();
        self.side_line.iter_mut().for_each(Analysis::look_deeper);
    }

    /// Nothing is asked during a demonstration, so that its lines and its pace hold still.
    pub(super) fn next_request(&self) -> Option<SearchRequest> {
        match &self.side_line {
            _ if self.demonstration.is_some() => None,
            Some(line) => {
                let beyond_fork = (self.fork()? + 1..=line.last_ply()).rev();
                (line.request_about(self.ply))
                    .or_else(|| beyond_fork.into_iter().find_map(|ply| line.glance(ply)))
                    .or_else(|| self.game.next_request(None))
            }
            None => self.game.next_request(Some(self.ply)),
        }
    }

    pub(super) fn learn(&mut self, request: &SearchRequest, lines: &[Line]) {
        self.game.learn(request, lines.to_vec());
        self.side_line.iter_mut().for_each(|line| line.learn(request, lines.to_vec()));
    }
}
