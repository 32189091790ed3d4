//! One puzzle, or one step of the lesson, as it is being played.

use super::chapter::Guidance;
use super::drill::{Drill, DrillNews};
use super::lesson::Step;
use super::puzzle::Goal;
use super::remark::Remark;
use super::set::Subject;
use crate::engine::{Line, Reach, Score};
use crate::game::analysis::{Comparison, SearchRequest};
use crate::game::play::{Book, Event, Refusal};
use crate::messages::Token;
use crate::rules::{Game, IllegalMove, Move, Position, Side, Square, Squares, Turn};

/// A file's problems are meant to be hard, so they are worth a longer wait than a review's moves.
const FOR_A_FILE: Reach = Reach { depth: 18, exact_empties: 26, ..Reach::REVIEW };
/// Estimates that differ by less than this cannot be told apart.
const DOUBT: Score = Score(200);

/// What an exercise is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stage {
    /// The learner's move.
    Choosing,
    /// The engine's opinion of the move made from this position.
    Judging(Position, Square),
    /// The engine's hint.
    Hinting,
    /// The engine's defence.
    Defending,
    /// The moment to play this move, which is the defence's or a missed turn.
    Replying(Move),
    Over,
}

/// How the exercise stands, and so what the learner should do next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    ToMove,
    MustMiss,
    Waiting,
    /// A wrong move is on the board.
    Astray,
    Finished,
}

#[derive(Clone, Debug)]
pub struct Exercise {
    subject: Subject,
    game: Game,
    stage: Stage,
    /// How many moves came before the wrong one that is on the board.
    wrong_at: Option<usize>,
    /// Whether the game goes on after the defence's reply, as an endgame does.
    plays_on: bool,
    hint: Option<Square>,
    /// The squares that the last remark is about.
    marked: Squares,
}

impl Exercise {
    pub(super) fn new(subject: Subject) -> Exercise {
        let game = Game::new(subject.position());
        let stage = if let Subject::Drill(drill) = subject {
            stage_of(drill, game.position())
        } else {
            Stage::Choosing
        };
        let (hint, marked) = match subject {
            Subject::Example(example) => {
                let answer = example.pair.best.first().square();
                (answer.filter(|_| example.guidance == Guidance::Shown), example.marked())
            }
            _ => (None, Squares::NONE),
        };
        Exercise { subject, game, stage, wrong_at: None, plays_on: true, hint, marked }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub(super) fn subject(&self) -> Subject {
        self.subject
    }

    pub(super) fn has_reply(&self) -> bool {
        matches!(self.stage, Stage::Replying(_))
    }

    pub fn task(&self) -> Remark {
        Remark::Task(self.subject)
    }

    pub fn hint(&self) -> Option<Square> {
        self.hint
    }

    pub fn marked(&self) -> Squares {
        self.marked
    }

    /// The squares to ring as playable.
    pub fn ringed(&self) -> Squares {
        let is_hidden = matches!(self.subject, Subject::Step(step) if !step.shows_rings());
        if self.is_learners_turn() && !is_hidden {
            self.game.position().legal_squares()
        } else {
            Squares::NONE
        }
    }

    pub fn standing(&self) -> Standing {
        match self.stage {
            Stage::Judging(..) | Stage::Defending | Stage::Replying(_) => Standing::Waiting,
            _ if self.wrong_at.is_some() => Standing::Astray,
            Stage::Over => Standing::Finished,
            _ if self.game.position().must_pass() => Standing::MustMiss,
            Stage::Choosing | Stage::Hinting => Standing::ToMove,
        }
    }

    fn learner(&self) -> Side {
        self.game.start().mover()
    }

    fn is_learners_turn(&self) -> bool {
        matches!(self.stage, Stage::Choosing | Stage::Hinting)
    }

    /// Why the learner cannot move just now, if they cannot.
    fn obstacle(&self) -> Option<Remark> {
        let token = match self.standing() {
            _ if self.is_learners_turn() => return None,
            Standing::Astray => Token::PuzzleTryAgain,
            Standing::Finished => Token::PuzzleGoOn,
            _ => Token::PuzzleWait,
        };
        Some(Remark::Refused(token))
    }

    pub(super) fn play(&mut self, chosen: Move) -> Vec<Remark> {
        if let Some(obstacle) = self.obstacle() {
            return vec![obstacle];
        }
        let before = *self.game.position();
        let moved = match self.make(chosen) {
            Ok(moved) => moved,
            Err(_) if before.must_pass() => {
                return vec![Event::Refused(Refusal::NoMove(before.mover())).into()];
            }
            Err(why) => return vec![Event::Refused(Refusal::Illegal(chosen, why)).into()],
        };
        (self.hint, self.marked) = (None, Squares::NONE);
        let verdict = match (self.subject, chosen) {
            (Subject::Step(step), _) => {
                self.judge_step(step, Turn { before, played: chosen, after: *self.game.position() })
            }
            (Subject::Drill(drill), _) => self.judge_drill(drill, &before, chosen),
            (_, Move::Place(square)) if self.wrong_at.is_none() => {
                self.stage = Stage::Judging(before, square);
                Vec::new()
            }
            _ => self.carry_on(),
        };
        [moved].into_iter().chain(verdict).collect()
    }

    pub(super) fn ask_hint(&mut self) -> Vec<Remark> {
        match (self.obstacle(), self.subject) {
            (Some(obstacle), _) => vec![obstacle],
            (None, Subject::Step(step)) => {
                self.hint = step.answers(self.game.position()).iter().next();
                vec![self.hint.map_or(Event::MustMiss(self.learner()).into(), Remark::Hint)]
            }
            (None, Subject::Drill(drill)) => {
                self.hint = drill.next_move(self.game.position()).map(|best| best.square);
                self.hint.map(Remark::Hint).into_iter().collect()
            }
            (None, _) => {
                self.stage = Stage::Hinting;
                Vec::new()
            }
        }
    }

    /// Plays the reply that is waiting, if one is.
    pub(super) fn reply(&mut self) -> Vec<Remark> {
        let Stage::Replying(reply) = self.stage else { return Vec::new() };
        let moved = self.make(reply).ok();
        self.stage = Stage::Over;
        let rest = if self.plays_on { self.carry_on() } else { Vec::new() };
        moved.into_iter().chain(rest).collect()
    }

    /// Goes back to before the wrong move, or else to the start.
    pub(super) fn retry(&mut self) {
        let kept = self.game.moves()[..self.wrong_at.unwrap_or(0)].to_vec();
        *self = Exercise::new(self.subject);
        for played in kept {
            let _ = self.game.play(played);
            self.stage = Stage::Choosing;
        }
    }

    /// Decides whose turn it is now.
    fn carry_on(&mut self) -> Vec<Remark> {
        let position = self.game.position();
        if let Subject::Drill(drill) = self.subject {
            self.stage = stage_of(drill, position);
            let end = (self.stage == Stage::Over).then_some(DrillNews::Finished);
            return drill.arrival(position).into_iter().chain(end).map(Remark::Drill).collect();
        }
        self.stage = match position.mover() == self.learner() {
            _ if position.is_over() => Stage::Over,
            _ if position.must_pass() => Stage::Replying(Move::Pass),
            true => Stage::Choosing,
            false => Stage::Defending,
        };
        let next = if self.wrong_at.is_some() { Token::PuzzleTryAgain } else { Token::PuzzleSolved };
        let ending = [Event::Ended(position.counts()).into(), Remark::Plain(next)];
        if position.is_over() { ending.into() } else { Vec::new() }
    }

    fn make(&mut self, played: Move) -> Result<Remark, IllegalMove> {
        let before = self.game.play(played)?.before;
        Ok(Remark::Game(match played {
            Move::Place(square) => {
                Event::Moved { side: before.mover(), square, turned: before.turned_by(square) }
            }
            Move::Pass => Event::Missed(before.mover()),
        }))
    }

    fn judge_step(&mut self, step: &Step, turn: Turn) -> Vec<Remark> {
        let Some(verdict) = step.judge(turn) else { return self.carry_on() };
        self.stage = verdict.reply.map_or(Stage::Over, |square| Stage::Replying(Move::Place(square)));
        self.marked = verdict.marked;
        if verdict.is_right {
            return vec![Remark::StepDone(verdict.token, turn.after.counts())];
        }
        (self.wrong_at, self.plays_on) = (Some(0), false);
        vec![Remark::StepFailed(verdict.token, verdict.count), Remark::Plain(Token::PuzzleTryAgain)]
    }

    fn judge_drill(&mut self, drill: Drill, before: &Position, played: Move) -> Vec<Remark> {
        let news = drill.judge(before, played);
        let rest = if news.is_some_and(DrillNews::needs_another_try) {
            (self.stage, self.wrong_at) = (Stage::Over, Some(self.game.moves().len() - 1));
            vec![Remark::Plain(Token::PuzzleTryAgain)]
        } else {
            self.carry_on()
        };
        news.map(Remark::Drill).into_iter().chain(rest).collect()
    }

    pub(super) fn request(&self) -> Option<SearchRequest> {
        let puzzle = self.subject.puzzle()?;
        let reach = if puzzle.goal == Goal::BestMove { FOR_A_FILE } else { Reach::REVIEW };
        match self.stage {
            Stage::Judging(before, square) if let Some(earlier) = self.move_to_beat() => {
                Some(SearchRequest::compare_both(before, Move::Place(square), earlier, reach))
            }
            Stage::Judging(before, square) => {
                Some(SearchRequest::compare(before, Move::Place(square), reach))
            }
            Stage::Hinting | Stage::Defending => Some(SearchRequest::best(*self.game.position(), reach)),
            Stage::Choosing | Stage::Replying(_) | Stage::Over => None,
        }
    }

    /// The move of the game, while the learner's first try at doing better is being judged.
    fn move_to_beat(&self) -> Option<Move> {
        let Goal::BetterThan(square) = self.subject.puzzle()?.goal else { return None };
        (self.game.moves().len() == 1).then_some(Move::Place(square))
    }

    /// Takes the answer to [`request`](Exercise::request).
    pub(super) fn learn(&mut self, lines: &[Line]) -> Vec<Remark> {
        match (self.stage, lines.first().map(Line::first)) {
            (Stage::Judging(before, square), _) => {
                let to_beat = lines.iter().find(|line| Some(line.first()) == self.move_to_beat());
                let pair = Comparison::of(before, Move::Place(square), lines);
                pair.map_or(Vec::new(), |pair| self.judge(pair, to_beat))
            }
            (Stage::Hinting, Some(Move::Place(square))) => {
                (self.stage, self.hint) = (Stage::Choosing, Some(square));
                vec![Remark::Hint(square)]
            }
            (Stage::Defending, Some(reply)) => {
                self.stage = Stage::Replying(reply);
                Vec::new()
            }
            _ => Vec::new(),
        }
    }

    /// The first move must be as good as the best. After it, any move that still wins will do.
    fn judge(&mut self, pair: Comparison, to_beat: Option<&Line>) -> Vec<Remark> {
        let earlier_moves = self.game.moves().len() - 1;
        // A drill's miss comes back as a puzzle, and what was sound there is sound here.
        let in_book = Book::standard().and_then(|book| book.find(&pair.position, pair.played.first()));
        let is_best = if pair.is_exact() { pair.loss() == Score(0) } else { pair.loss() < DOUBT };
        let is_best = is_best
            || matches!(self.subject, Subject::Puzzle(_)) && in_book.is_some_and(|played| played.is_sound);
        let still_wins = earlier_moves > 0 && pair.played.score > Score(0);
        self.plays_on = pair.is_exact() && !matches!(self.subject, Subject::Example(_));
        let refutation = pair.played.moves.get(1).copied();
        let mut remarks = if !is_best && !still_wins {
            self.wrong_at = Some(earlier_moves);
            self.marked = pair.explanation().about(pair.played.first()).squares();
            match to_beat.filter(|old| pair.played.score.0 - old.score.0 >= DOUBT.0) {
                Some(old) => vec![Remark::Better(pair, old.clone())],
                None => vec![Remark::Wrong(pair)],
            }
        } else if let Subject::Example(example) = self.subject
            && example.guidance != Guidance::Shown
        {
            vec![Remark::Right(pair), Remark::Why(&example.pair)]
        } else if earlier_moves == 0 {
            vec![Remark::Right(pair)]
        } else {
            (!is_best).then_some(Remark::StillWins(pair)).into_iter().collect()
        };
        if !self.plays_on && self.wrong_at.is_none() {
            self.stage = Stage::Over;
            remarks.push(Remark::Plain(Token::PuzzleSolved));
            return remarks;
        }
        remarks.extend(self.carry_on());
        if let (Stage::Defending, Some(reply)) = (self.stage, refutation) {
            self.stage = Stage::Replying(reply);
        }
        match (self.stage, self.wrong_at) {
            (Stage::Over, _) => {}
            (_, Some(_)) if self.plays_on => remarks.push(Remark::Plain(Token::PuzzlePlayOnOrRetry)),
            (_, Some(_)) => remarks.push(Remark::Plain(Token::PuzzleTryAgain)),
            (_, None) => remarks.extend((earlier_moves == 0).then_some(Remark::Plain(Token::PuzzlePlayOut))),
        }
        remarks
    }
}

fn stage_of(drill: Drill, position: &Position) -> Stage {
    match drill.next_move(position) {
        Some(_) if position.mover() == drill.learner() => Stage::Choosing,
        Some(reply) => Stage::Replying(Move::Place(reply.square)),
        None => Stage::Over,
    }
}
