//! A game being stepped through, with the engine's opinion of each position.

mod demonstration;

use super::lines;
use super::openings::{Book, opening_name};
use super::{Event, Finding, Refusal, ReviewCommand};
use crate::engine::Line;
use crate::formats::GameResult;
use crate::game::analysis::{
    Analysis, Comparison, Habit, Idea, Origin, OwnMove, ReviewedMove, SearchRequest,
};
use crate::rules::{BySide, Game, Move, Position, Square};
use demonstration::Demonstration;

/// With fewer moves than this, a total loss cannot fairly be set beside a tournament player's.
const WHOLE_GAME: usize = 50;

/// A ply is a number of turns from the start, missed turns included: it names a position.
#[derive(Clone, Debug)]
pub struct Review {
    game: Analysis,
    /// The side line on show, which starts with the game's own moves. The ply is always beyond those.
    side_line: Option<Analysis>,
    ply: usize,
    selection: Selection,
    demonstration: Option<Demonstration>,
    habit: Option<Habit>,
    background: Background,
}

/// What a review is told of its game, besides the moves.
#[derive(Clone, Copy, Debug)]
pub(super) struct Background {
    pub is_person: BySide<bool>,
    /// Whose mistakes become puzzles.
    pub is_yours: BySide<bool>,
    /// The result, if the board does not give it.
    pub ending: Option<GameResult>,
    pub shows_values: bool,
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
    pub(super) fn new(game: Analysis, background: Background) -> Review {
        let (ply, selection) = (game.last_ply(), Selection::Overview);
        Review { game, side_line: None, ply, selection, demonstration: None, habit: None, background }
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
        self.mistake_on_show()?.best.first().square()
    }

    /// If a side line is on show, how many turns it shares with the game.
    pub fn fork(&self) -> Option<usize> {
        Some(lines::fork(self.game.game(), self.side_line.as_ref()?.game()))
    }

    /// Whether the board has left the game, for a side line or a demonstration.
    pub fn has_left_game(&self) -> bool {
        self.side_line.is_some() || self.demonstration.is_some()
    }

    pub fn key_moves(&self) -> Vec<ReviewedMove> {
        self.game.key_moves(|side| self.background.is_person[side])
    }

    /// The moves that the people here made. There are none until the key moves are on show.
    pub fn own_moves(&self) -> Vec<OwnMove> {
        let (keys, progress) = (self.key_moves(), self.game.progress());
        let own = self
            .game
            .moves()
            .filter(|entry| self.background.is_yours[entry.side] && progress.valued == progress.total);
        own.filter_map(|entry| {
            let (is_mistake, is_key) = (entry.grade().is_some(), keys.contains(&entry));
            Some(OwnMove { comparison: entry.comparison?, is_mistake, is_key })
        })
        .collect()
    }

    /// The player's costliest habit, over this game and the earlier ones.
    pub fn habit(&self) -> Option<Habit> {
        self.habit
    }

    /// The ideas in the selected mistake's reasons, or else that of the habit.
    pub fn ideas(&self) -> Vec<Idea> {
        let of_mistake = self.selected_move().and_then(|entry| Some(entry.mistake()?.explanation().ideas()));
        match self.selection {
            Selection::Overview => self.habit.iter().map(|habit| habit.idea).collect(),
            _ => of_mistake.unwrap_or_default(),
        }
    }

    fn go_to(&mut self, ply: usize) {
        self.ply = ply.min(self.last_ply());
        (self.selection, self.demonstration) = (Selection::Position, None);
        if self.fork().is_some_and(|fork| self.ply <= fork) {
            self.side_line = None;
        }
    }

    /// Shows the position after the move, or the one in which it was made if it is a mistake in the game.
    fn select(&mut self, ply: usize) {
        self.go_to(ply);
        if self.side_line.is_none() && self.selected_move().is_some_and(|entry| entry.grade().is_some()) {
            (self.ply, self.selection) = (self.ply - 1, Selection::Mistake);
        }
    }

    /// False if there is no such key move.
    fn select_key_move(&mut self, index: usize) -> bool {
        let Some(entry) = self.key_moves().into_iter().nth(index) else { return false };
        self.side_line = None;
        self.go_to(entry.ply - 1);
        self.selection = Selection::KeyMove;
        true
    }

    /// The place among the key moves of the one after that which is selected, going round to the first.
    fn next_key_move(&self) -> usize {
        let keys = self.key_moves();
        let current =
            keys.iter().position(|entry| self.is_before_mistake() && entry.ply == self.selected_ply());
        current.map_or(0, |index| (index + 1) % keys.len())
    }

    /// Goes back to where the game was left.
    fn return_to_game(&mut self) {
        if let Some(fork) = self.fork().filter(|_| self.demonstration.is_none()) {
            self.go_to(fork);
        }
        self.demonstration = None;
    }

    /// Goes to the end of `line`, keeping what is known of the moves that it shares with the one on show.
    fn show_line(&mut self, line: &Game) {
        let shared = lines::fork(self.on_show().game(), line);
        if shared < line.moves().len() {
            let mut branch = self.on_show().up_to(shared);
            line.moves()[shared..].iter().take_while(|&&played| branch.play(played).is_ok()).for_each(drop);
            self.side_line = Some(branch);
        }
        self.go_to(line.moves().len());
    }

    /// Plays out the selected mistake, or else the best line, or at the end of the game the first key move.
    fn demonstrate(&mut self) -> Option<Finding> {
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
    fn demonstrate_next(&mut self) -> Option<Finding> {
        let step = self.demonstration.as_mut()?.advance();
        self.demonstration.take_if(|_| step.is_none());
        step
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

    pub fn shows_values(&self) -> bool {
        self.background.shows_values
    }

    pub fn ending(&self) -> Option<Finding> {
        self.background.ending.map(Finding::Ending)
    }

    /// The moves up to and including the selected one.
    pub(super) fn selected_line(&self) -> Game {
        lines::up_to(self.on_show().game(), self.selected_ply())
    }

    /// The side line on show.
    pub(super) fn side_line(&self) -> Option<&Game> {
        self.side_line.as_ref().map(Analysis::game)
    }

    /// Does any command that leaves the review open. `side_lines` are those of the game.
    pub(super) fn obey<'a>(
        &mut self,
        command: ReviewCommand,
        mut side_lines: impl Iterator<Item = &'a Game>,
    ) -> Vec<Event> {
        let mut news = None;
        match command {
            ReviewCommand::Close | ReviewCommand::PlayOn => return Vec::new(),
            ReviewCommand::Open | ReviewCommand::Summarise => return events(self.summary()),
            ReviewCommand::LookDeeper => return events([self.look_deeper()]),
            ReviewCommand::ShowMe => return events([self.demonstrate().unwrap_or(Finding::NothingToShow)]),
            ReviewCommand::ShowNext if !self.is_demonstrating() => return Vec::new(),
            ReviewCommand::ShowNext => {
                if let Some(step) = self.demonstrate_next() {
                    return events([step]);
                }
            }
            ReviewCommand::ShowValues(shows) => {
                self.background.shows_values = shows;
                return Vec::new();
            }
            ReviewCommand::NoteHabit(habit) => {
                self.habit = habit;
                return Vec::new();
            }
            ReviewCommand::GoTo(ply) => self.go_to(ply),
            ReviewCommand::Select(ply) => self.select(ply),
            ReviewCommand::Back => self.go_to(self.selected_ply().saturating_sub(1)),
            ReviewCommand::Forward => self.go_to(self.ply + 1),
            ReviewCommand::KeyMove(index) => {
                if !self.select_key_move(index.unwrap_or_else(|| self.next_key_move())) {
                    return events([Finding::NoKeyMoves]);
                }
            }
            ReviewCommand::SideLine(index) => match side_lines.nth(index) {
                Some(line) => self.show_line(line),
                None => return events([Finding::NoSideLine]),
            },
            ReviewCommand::Return => {
                self.return_to_game();
                news = self.fork().is_none().then_some(Finding::BackInGame);
            }
        }
        events(news.into_iter().chain(self.findings_here()))
    }

    /// Plays a move on the board on show. Unless it is the next move anyway, it starts a side line.
    pub(super) fn try_move(&mut self, chosen: Move) -> Vec<Event> {
        let (position, mut game) = (*self.position(), self.game_on_show());
        match game.play(chosen) {
            Err(_) if position.must_pass() => return Refusal::NoMove(position.mover()).into(),
            Err(why) => return Refusal::Illegal(chosen, why).into(),
            Ok(_) => self.show_line(&game),
        }
        let reminder = self.position().must_pass().then(|| Event::MustMiss(self.position().mover()));
        events(self.findings_here()).into_iter().chain(reminder).collect()
    }

    /// Goes one step deeper at a time, so that a double click does not cost minutes.
    fn look_deeper(&mut self) -> Finding {
        if !self.game.is_complete() || self.game.lead(0).is_some_and(|lead| lead.exact) {
            return self.certainty();
        }
        self.game.look_deeper();
        self.side_line.iter_mut().for_each(Analysis::look_deeper);
        Finding::LookingDeeper(self.game.goal().exact_empties)
    }

    /// Takes in an answer. The last for a side line brings its values, and the last of all the summary.
    pub(super) fn learn(&mut self, request: &SearchRequest, lines: &[Line]) -> Vec<Event> {
        let awaits_values = |review: &Review| {
            review.side_line.as_ref().is_some_and(|line| line.request_about(review.ply).is_some())
        };
        let (was_awaiting, was_complete) = (awaits_values(self), self.game.is_complete());
        self.game.learn(request, lines.to_vec());
        self.side_line.iter_mut().for_each(|line| line.learn(request, lines.to_vec()));
        if !was_complete && self.game.is_complete() {
            events(self.summary())
        } else if was_awaiting && !awaits_values(self) {
            events(self.findings_here())
        } else {
            Vec::new()
        }
    }

    /// The hint in a review: what each legal move is worth, and the best line.
    pub(super) fn values_in_words(&self) -> Vec<Event> {
        let legal = self.position().legal_squares();
        match self.values() {
            _ if legal.is_empty() => vec![Event::LegalMoves(self.position().mover(), legal)],
            [] => events([Finding::Working(self.on_show().progress())]),
            lines => {
                let best = self.on_show().best_line(self.ply).map(Finding::BestLine);
                events([Finding::Values(lines.to_vec())].into_iter().chain(best))
            }
        }
    }

    /// Where the game was lost, or how far the first pass has got.
    pub fn conclusion(&self) -> Finding {
        let progress = self.game.progress();
        match self.game.lead(0) {
            _ if progress.valued < progress.total => Finding::Working(progress),
            Some(lead) if self.game.last_ply() == 0 => Finding::Lead(lead),
            _ => Finding::Conclusion(self.game.conclusion()),
        }
    }

    /// Each side's total loss, or how far the first pass has got. A lone position has its best line instead.
    pub fn losses(&self) -> Finding {
        let progress = self.game.progress();
        if progress.valued < progress.total {
            return Finding::Working(progress);
        }
        if let Some(best) =
            self.game.best_line(0).filter(|line| self.game.last_ply() == 0 && !line.moves.is_empty())
        {
            return Finding::BestLine(best);
        }
        let chosen =
            self.game.moves().filter(|entry| entry.origin != Origin::Given && entry.played != Move::Pass);
        let totals = BySide::from_fn(|side| self.game.total_loss(side));
        Finding::Losses { totals, is_whole_game: chosen.count() >= WHOLE_GAME }
    }

    /// How far the deepening has got, or what it has proved.
    pub fn certainty(&self) -> Finding {
        if !self.game.is_complete() {
            return Finding::Deepening(self.game.progress());
        }
        let moves: Vec<_> = self.game.moves().collect();
        let proved =
            moves.iter().rev().take_while(|entry| entry.comparison.as_ref().is_some_and(|it| it.is_exact()));
        match proved.last() {
            Some(first) if first.ply == 1 => Finding::AllProved,
            Some(first) => Finding::ProvedFrom(first.number.max(1)),
            None if moves.is_empty() && self.game.lead(0).is_some_and(|lead| lead.exact) => {
                Finding::AllProved
            }
            None => Finding::NothingProved,
        }
    }

    /// Its name, and where each side left the book.
    pub fn opening(&self) -> Vec<Finding> {
        let name = opening_name(self.game.game(), self.game.last_ply()).map(Finding::Opening);
        let departures =
            Book::standard().map(|book| book.departures(self.game.game(), self.game.dealt_plies()));
        name.into_iter().chain(departures.into_iter().flatten().map(Finding::Book)).collect()
    }

    /// The conclusion comes first, since a status line may have room for no more.
    fn summary(&self) -> Vec<Finding> {
        match self.conclusion() {
            working @ Finding::Working(_) => vec![working],
            lead @ Finding::Lead(_) if self.position().is_over() => vec![lead],
            lead @ Finding::Lead(_) => vec![lead, self.losses()],
            conclusion => {
                let keys = (1..).zip(self.key_moves()).map(|(rank, entry)| Finding::KeyMove(rank, entry));
                [conclusion, self.losses()]
                    .into_iter()
                    .chain(self.ending())
                    .chain(keys)
                    .chain(self.habit.map(Finding::Habit))
                    .chain([self.certainty()])
                    .chain(self.opening())
                    .collect()
            }
        }
    }

    /// The selected move, and then what there is to say of it or of the position on show.
    fn findings_here(&self) -> Vec<Finding> {
        let arrival = self.selected_move().map_or(Finding::Start, Finding::Move);
        let place = self.fork().filter(|&fork| self.ply == fork + 1).map(|_| Finding::SideLineStarts);
        [arrival].into_iter().chain(self.details()).chain(place).collect()
    }

    /// The selected mistake's reason, who is ahead, a side line's best way on, and an opening just reached.
    pub fn details(&self) -> Vec<Finding> {
        let analysis = self.on_show();
        let reason = self.selected_move().and_then(|entry| entry.mistake().cloned()).map(Finding::Reason);
        let lead = analysis.lead(self.ply).filter(|_| !self.is_before_mistake()).map(Finding::Lead);
        let line =
            analysis.best_line(self.ply).filter(|line| self.side_line.is_some() && !line.moves.is_empty());
        let name_at = |ply| opening_name(analysis.game(), ply);
        let opening = name_at(self.ply).filter(|&name| name_at(self.ply.saturating_sub(1)) != Some(name));
        [reason, lead, line.map(Finding::BestLine), opening.map(Finding::Opening)]
            .into_iter()
            .flatten()
            .collect()
    }
}

fn events(findings: impl IntoIterator<Item = Finding>) -> Vec<Event> {
    findings.into_iter().map(Event::from).collect()
}
