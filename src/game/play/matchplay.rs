//! One match as it stands: its players, its scoresheet and the game on the board.

use std::time::Duration;

use super::clock::Clocks;
use super::openings::dealt_opening;
use super::players::Players;
use super::saved::{Heading, SavedLine, SavedMatch, replay, words};
use super::{ClockNews, Mode, Name, OpeningNews, Refusal, ScoreLine, Scoresheet};
use crate::engine::{Level, Seed};
use crate::formats::{GameResult, Record};
use crate::rules::{BySide, Game, IllegalMove, Move, Opening, Position, Side, Turn};
use crate::settings::choices::Choices;

/// A game in which only the computer has moved, and no more often than this, has not really begun.
const FALSE_START: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Match {
    players: Players,
    /// If the game is scored and over, the last line is its own.
    scoresheet: Scoresheet,
    game: Game,
    /// The moves that Redo would make, the next one last.
    undone: Vec<Move>,
    scored: bool,
    /// How many turns the game came with. Undo from there brings back the game that it replaced.
    loaded_plies: usize,
    /// If the game was loaded, what its file said about those turns.
    heading: Option<Box<Heading>>,
    /// How many of the first turns were an opening that the players were handed, and did not choose.
    opening_plies: usize,
    clocks: Option<Clocks>,
    /// What the computer has played this game at, or what Automatic has picked for it.
    level: Option<Level>,
    /// Whether its end will count towards a person's strength.
    rated: bool,
}

impl Match {
    /// A game that is over already was not played in this match, and is not scored.
    fn new(players: Players, scoresheet: Scoresheet, game: Game) -> Match {
        let (scored, loaded_plies) = (!game.position().is_over(), game.moves().len());
        Match {
            players,
            scoresheet,
            game,
            undone: Vec::new(),
            scored,
            loaded_plies,
            heading: None,
            opening_plies: 0,
            clocks: None,
            level: None,
            rated: false,
        }
    }

    /// A game of the match's own, as opposed to one from a file.
    pub fn fresh(players: Players, scoresheet: Scoresheet, choices: &Choices, seed: Seed) -> Match {
        let game = super::openings::starting_game(choices.opening, seed);
        let (opening_plies, clocks) = (game.moves().len(), Clocks::new(choices.clock, choices.increment));
        Match { opening_plies, clocks, rated: true, ..Match::new(players, scoresheet, game) }
    }

    /// This match with a game from a file on the board, or a new match if the file names other players.
    pub fn with_loaded(&self, record: Record) -> Match {
        let names = BySide::from_fn(|side| Name::parse(record.names[side].as_deref().unwrap_or_default()));
        let (heading, game) = Heading::apart(record);
        // A game with no names goes to the people who are playing, but not to those of another file.
        let are_from_file =
            self.standing_heading().is_some_and(Heading::names_anyone) && self.scoresheet.lines().is_empty();
        let is_theirs = names == BySide::default() && !are_from_file;
        let opening_plies = dealt_opening(&game);
        let next = if is_theirs || names == BySide::from_fn(|side| self.players.player(side).name) {
            Match::new(self.players.clone(), self.scoresheet.clone(), game)
        } else {
            Match::new(Players::new(names), Scoresheet::default(), game)
        };
        Match { heading: Some(heading.into()), opening_plies, ..next }
    }

    /// This match with `game` on the board, off the scoresheet.
    pub fn branch(&self, game: Game) -> Match {
        Match { scored: false, ..Match::new(self.players.clone(), self.scoresheet.clone(), game) }
    }

    /// Reads a stored match, replaying every move. `lines` is the whole scoresheet of the next nearer
    /// match, and becomes that of this one, which keeps only the lines after the shared ones.
    pub fn read(saved: SavedMatch, lines: &mut Vec<ScoreLine>) -> Result<(usize, Match), String> {
        let SavedMatch { black, white, scored, given: loaded_plies, heading, level, rated, .. } = saved;
        let players = Players::from_parts(BySide { black, white }, saved.mode, saved.swapped);
        let mut game = Game::new(saved.start.map(Position::try_from).transpose()?.unwrap_or_default());
        replay(&mut game, &saved.moves)?;
        let mut undone = replay(&mut game.clone(), &saved.undone)?;
        undone.reverse();
        lines.truncate(saved.shared);
        let shared = lines.len();
        lines.extend(saved.scoresheet.into_iter().map(ScoreLine::from));
        let opening_plies = saved.preset.min(game.moves().len());
        let is_possible =
            |clocks: &Clocks| clocks.loser().is_none() || undone.is_empty() && !game.position().is_over();
        let clocks = saved.clocks.filter(is_possible);
        let new = Match::new(players, Scoresheet::default(), game);
        let mut state =
            Match { undone, scored, loaded_plies, heading, opening_plies, clocks, level, rated, ..new };
        // Undo takes a finished game's line off the sheet, so a file edited by hand must not lack it.
        let last = lines.last().map(|line| line.counts);
        lines.extend(state.result().filter(|line| scored && Some(line.counts) != last));
        state.scoresheet.lines = lines[shared..].to_vec();
        Ok((shared, state))
    }

    /// `shared` is how many lines have been left off the start of the scoresheet.
    pub fn saved(&self, shared: usize) -> SavedMatch {
        let ((BySide { black, white }, mode, swapped), start) =
            (self.players.clone().into_parts(), self.game.start());
        SavedMatch {
            black,
            white,
            mode: Some(mode),
            swapped,
            moves: words(self.game.moves().iter()),
            undone: words(self.undone.iter().rev()),
            scored: self.scored,
            given: self.loaded_plies,
            preset: self.opening_plies,
            level: self.level,
            rated: self.rated,
            clocks: self.clocks,
            start: (*start != Position::default()).then(|| start.into()),
            heading: self.heading.clone(),
            shared,
            scoresheet: self.scoresheet.lines.iter().cloned().map(SavedLine::from).collect(),
        }
    }

    /// The game and its players.
    pub fn record(&self) -> Record {
        if let Some(heading) = self.standing_heading() {
            return heading.over(self.game.clone());
        }
        let names = BySide::from_fn(|side| self.players.player(side).name.written());
        let result = self.out_of_time().map(GameResult::loss_on_time);
        Record { game: self.game.clone(), names, result, ..Record::default() }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn players(&self) -> &Players {
        &self.players
    }

    pub fn scoresheet(&self) -> &Scoresheet {
        &self.scoresheet
    }

    pub fn lines_mut(&mut self) -> &mut Vec<ScoreLine> {
        &mut self.scoresheet.lines
    }

    pub fn clocks(&self) -> Option<Clocks> {
        self.clocks
    }

    pub fn level(&self) -> Option<Level> {
        self.level
    }

    /// How many of the game's first turns nobody here chose.
    pub fn dealt_plies(&self) -> usize {
        if self.ply() > self.opening_plies { self.opening_plies } else { self.undo_floor() }
    }

    /// The moves that a balanced game starts with, for someone who cannot see them.
    pub fn balanced_opening(&self) -> Option<OpeningNews> {
        let is_untouched = self.undo_floor() > 0 && self.ply() == self.undo_floor();
        is_untouched.then(|| OpeningNews::Balanced(self.game.moves().to_vec()))
    }

    /// Whether nobody has moved in a game with a usual start.
    pub fn is_unplayed(&self) -> bool {
        self.ply() == self.undo_floor() && self.is_false_start()
    }

    /// Whether `other` has the same players, with either colours, and the same scoresheet.
    pub fn is_same_match(&self, other: &Match) -> bool {
        [&self.players, &self.players.with_colours_swapped()].contains(&&other.players)
            && self.scoresheet == other.scoresheet
    }

    /// Whether `other` holds all that there is of this game.
    pub fn is_same_game(&self, other: &Match) -> bool {
        self.game == other.game
            && self.heading == other.heading
            && !self.can_redo()
            && self.out_of_time().is_none()
    }

    fn position(&self) -> &Position {
        self.game.position()
    }

    pub fn ply(&self) -> usize {
        self.game.moves().len()
    }

    /// The file's account of the game, which holds only until someone plays on.
    fn standing_heading(&self) -> Option<&Heading> {
        self.heading.as_deref().filter(|_| self.ply() == self.loaded_plies)
    }

    /// The side that has lost on time.
    pub fn out_of_time(&self) -> Option<Side> {
        self.clocks?.loser()
    }

    pub fn is_over(&self) -> bool {
        self.position().is_over() || self.out_of_time().is_some()
    }

    pub fn must_pass(&self) -> bool {
        self.position().must_pass() && !self.is_over()
    }

    pub fn is_computers_turn(&self) -> bool {
        !self.is_over() && self.players.mode().computer_plays(self.position().mover())
    }

    /// Whether the computer is waiting, so as not to play over moves that Redo could bring back.
    pub fn is_paused(&self) -> bool {
        self.is_computers_turn() && !self.undone.is_empty()
    }

    /// Changes who plays. A game that changes hands no longer counts towards a strength.
    pub fn set_mode(&mut self, mode: Mode) {
        self.rated &= mode == self.players.mode() || self.has_barely_begun();
        self.players.set_mode(mode);
        // What a person has spent on this turn is not the computer's to budget.
        self.clocks.iter_mut().for_each(Clocks::start_turn);
    }

    fn has_barely_begun(&self) -> bool {
        self.ply() <= self.opening_plies + FALSE_START
    }

    /// How many turns Undo must leave: a balanced opening is where its game starts.
    fn undo_floor(&self) -> usize {
        if self.heading.is_none() { self.opening_plies } else { 0 }
    }

    /// Whether only the computer has moved, and only a few times, so that the game is not worth keeping.
    pub fn is_false_start(&self) -> bool {
        self.undone.is_empty()
            && !self.is_over()
            && self.ply() <= self.undo_floor() + FALSE_START
            && is_opening(self.game.start())
            && self
                .game
                .turns()
                .skip(self.undo_floor())
                .all(|turn| self.players.mode().computer_plays(turn.before.mover()))
    }

    /// The game's line, if it is over.
    pub fn result(&self) -> Option<ScoreLine> {
        let line = || ScoreLine {
            players: self.players.told_apart(),
            counts: self.position().counts(),
            out_of_time: self.out_of_time(),
        };
        self.is_over().then(line)
    }

    /// Why a person cannot make this move now.
    pub fn objection_to_person(&self, chosen: Move) -> Option<Refusal> {
        if self.out_of_time().is_some() {
            Some(Refusal::Illegal(chosen, IllegalMove::GameOver))
        } else if self.is_computers_turn() {
            Some(Refusal::ComputersTurn)
        } else if chosen != Move::Pass && self.position().must_pass() {
            Some(Refusal::NoMove(self.position().mover()))
        } else {
            self.position().play(chosen).err().map(|why| Refusal::Illegal(chosen, why))
        }
    }

    pub fn unpause(&mut self) {
        if self.is_paused() {
            self.undone.clear();
        }
    }

    /// Makes a loaded game the player's own, to undo as far as they like.
    pub fn adopt(&mut self) {
        if self.scored {
            self.loaded_plies = 0;
        }
    }

    /// Gives `side` to a person. Their finished games take the new name, so that their totals stay together.
    pub fn rename(&mut self, side: Side, name: Name) {
        let before = self.players.told_apart()[side].clone();
        self.players.rename(side, name);
        self.set_mode(self.players.mode().with(side, false));
        let seats = self
            .scoresheet
            .lines
            .iter_mut()
            .flat_map(|line| [&mut line.players.black, &mut line.players.white]);
        for player in seats.filter(|player| **player == before && !before.is_computer()) {
            *player = self.players.told_apart()[side].clone();
        }
    }

    /// Notes the computer's level. A game that is played at two no longer counts towards a strength.
    pub fn play_at(&mut self, level: Level) {
        self.rated &= self.level.replace(level).is_none_or(|old| old == level);
    }

    pub fn forget_level(&mut self) {
        self.rated &= self.has_barely_begun();
        self.level = None;
    }

    /// The level, if the game that has just ended counts towards a strength. It counts only once.
    pub fn take_rated_level(&mut self) -> Option<Level> {
        self.level.filter(|_| self.rated).inspect(|_| self.rated = false)
    }

    pub fn set_clocks(&mut self, clocks: Option<Clocks>) {
        self.clocks = clocks;
    }

    /// Charges `time` to `side`, which may end the game. Gives a warning if a person's time has become short.
    pub fn run_clock(&mut self, side: Side, time: Duration) -> Option<ClockNews> {
        let warning = self.clocks.as_mut()?.run(side, time, self.players.mode().computer_plays(side));
        if self.out_of_time().is_some() {
            self.undone.clear();
            self.score_if_over();
        }
        warning
    }

    pub fn play(&mut self, chosen: Move) -> Result<Turn, IllegalMove> {
        let turn = self.advance(chosen)?;
        self.undone.clear();
        if let Some(clocks) = &mut self.clocks {
            if chosen == Move::Pass { clocks.start_turn() } else { clocks.press(turn.before.mover()) }
        }
        Ok(turn)
    }

    /// Takes back a loss on time. The clocks go, or it would happen again at once.
    pub fn play_on_without_clocks(&mut self) {
        if self.scored && self.out_of_time().is_some() {
            self.scoresheet.lines.pop();
        }
        self.clocks = None;
    }

    /// Where Undo would stop in this game. It goes no further back than a loaded game's end if `has_earlier`.
    pub fn ply_to_undo_to(&self, has_earlier: bool, auto_miss: bool) -> Option<usize> {
        let floor = if has_earlier { self.loaded_plies } else { 0 }.max(self.undo_floor());
        let turns = self.game.turns().enumerate().skip(floor);
        turns.filter(|(_, turn)| self.waits_at(&turn.before, auto_miss)).last().map(|(ply, _)| ply)
    }

    /// Returns how many turns it took back.
    pub fn undo_to(&mut self, ply: usize) -> usize {
        let turns = self.ply() - ply;
        (0..turns).for_each(|_| self.step_back());
        turns
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Returns how many turns it replayed.
    pub fn redo(&mut self, auto_miss: bool) -> usize {
        let from = self.ply();
        while self.step_forward().is_some_and(|turn| !self.waits_at(&turn.after, auto_miss)) {}
        self.ply() - from
    }

    /// Whether Undo and Redo may stop at `position`, without the next move being made again at once.
    fn waits_at(&self, position: &Position, auto_miss: bool) -> bool {
        let mode = self.players.mode();
        let unasked = mode.computer_plays(position.mover()) || (auto_miss && position.must_pass());
        mode == Mode::ComputerBoth || !unasked
    }

    fn step_back(&mut self) {
        let had_line = self.scored && self.position().is_over();
        if let Some(played) = self.game.undo() {
            self.undone.push(played);
            self.opening_plies = self.opening_plies.min(self.ply());
            self.clocks.iter_mut().for_each(Clocks::start_turn);
            if had_line {
                self.scoresheet.lines.pop();
            }
        }
    }

    fn step_forward(&mut self) -> Option<Turn> {
        let next = self.undone.pop()?;
        self.advance(next).ok()
    }

    fn advance(&mut self, chosen: Move) -> Result<Turn, IllegalMove> {
        let turn = self.game.play(chosen)?;
        self.score_if_over();
        Ok(turn)
    }

    fn score_if_over(&mut self) {
        if self.scored {
            self.scoresheet.lines.extend(self.result());
        }
    }
}

/// Whether a game from `start` begins in one of the usual ways, as opposed to a set-up position.
fn is_opening(start: &Position) -> bool {
    [Opening::Standard, Opening::Free].into_iter().any(|opening| *start == Position::start(opening))
}
