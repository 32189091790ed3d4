//! The one value that a front end holds. It hands each command to the referee, the adviser or the review.

use std::ops::Deref;
use std::time::Duration;

use super::adviser::{Adviser, VALUES};
use super::openings::opening_name;
use super::question::Work;
use super::review::Background;
use super::{
    Answer, Book, ClockNews, Command, Event, Export, History, Name, OpeningName, OpeningNews, Origin,
    Purpose, Query, Question, Referee, Refusal, Review, ReviewCommand,
};
use crate::engine::{Line, Seed};
use crate::formats::{self, Record};
use crate::game::analysis::{Advice, Analysis, Idea, SearchRequest};
use crate::rules::{BySide, Game, IllegalMove, Move, Position, Side, Square, Squares};
use crate::settings::choices::{Choice, Choices, LevelChoice};
use crate::settings::storage::{Saved, Shared, Update};

/// In characters.
pub const LONGEST_NOTE: usize = 2_000;

/// What the command line, or a page's address, asks of the match.
#[derive(Clone, Debug)]
pub struct MatchFlags {
    pub names: BySide<Option<String>>,
    /// A choice like any other, which is remembered.
    pub level: Option<LevelChoice>,
    pub seed: Seed,
    pub game: Option<Record>,
}

/// The next thing worth doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offer {
    Square(Square),
    MissTurn,
    NextGame,
}

/// A match, and the engine's help with it. What a review leaves alone is read straight from the [`Referee`].
#[derive(Clone, Debug)]
pub struct Session {
    referee: Referee,
    adviser: Adviser,
    review: Option<Review>,
}

impl Deref for Session {
    type Target = Referee;

    fn deref(&self) -> &Referee {
        &self.referee
    }
}

/// What is on show.
impl Session {
    pub fn review(&self) -> Option<&Review> {
        self.review.as_ref()
    }

    /// The review's position, if one is open.
    pub fn position(&self) -> &Position {
        self.review.as_ref().map_or(self.game().position(), Review::position)
    }

    /// The moves that led to the position on show.
    pub fn game_on_show(&self) -> Game {
        self.review.as_ref().map_or_else(|| self.game().clone(), Review::game_on_show)
    }

    /// The last counter played before the position on show.
    pub fn last_move(&self) -> Option<Square> {
        self.game_on_show().moves().iter().rev().find_map(|played| played.square())
    }

    /// The name of the opening, as far as the position on show.
    pub fn opening_name(&self) -> Option<OpeningName> {
        opening_name(self.game(), self.game_on_show().moves().len())
    }

    /// The note on the move on show.
    pub fn note(&self) -> Option<&str> {
        self.kept_game().record().comments.get(self.selected_line().moves()).map(String::as_str)
    }

    /// The moves up to the one that a note would go on.
    fn selected_line(&self) -> Game {
        self.review.as_ref().map_or_else(|| self.game().clone(), Review::selected_line)
    }

    /// The square to mark as advice. In a review it is the better move than the mistake on show.
    pub fn hint(&self) -> Option<Square> {
        self.adviser.advice().map(|advice| advice.square).or_else(|| self.review.as_ref()?.better_square())
    }

    /// In a review, the mistake that is about to be made on the board.
    pub fn mistaken_square(&self) -> Option<Square> {
        self.review.as_ref()?.mistake_on_show()?.played.first().square()
    }

    /// The squares that the reason for the hint, or for the mistake on show, is about.
    pub fn reason_squares(&self) -> Squares {
        let of_mistake = || Some(self.review.as_ref()?.mistake_on_show()?.explanation().squares());
        self.adviser.advice().map(Advice::squares).or_else(of_mistake).unwrap_or_default()
    }

    /// The ideas behind the hint, or behind what the review has selected, with the main one first.
    pub fn ideas(&self) -> Vec<Idea> {
        let of_hint = self.adviser.advice().map(|advice| advice.explanation().ideas());
        of_hint.or_else(|| self.review.as_ref().map(Review::ideas)).unwrap_or_default()
    }

    /// The values to show on the board, best first. A side line has them whatever the choice.
    pub fn move_values(&self) -> &[Line] {
        match &self.review {
            Some(review) if review.shows_values() || review.fork().is_some() => review.values(),
            None if self.choices().move_values => self.adviser.values(self.position()),
            _ => &[],
        }
    }

    /// The next thing worth doing, so that one key and Return play a whole match: the legal square that
    /// follows `square` in reading order, going round to the first, or else the only thing left.
    pub fn next_to_offer(&self, square: Option<Square>) -> Offer {
        match self.position().legal_squares().next_after(square) {
            _ if self.is_over() && self.review.is_none() => Offer::NextGame,
            Some(next) => Offer::Square(next),
            None if self.position().is_over() => Offer::NextGame,
            None => Offer::MissTurn,
        }
    }

    pub fn can_undo(&self) -> bool {
        match &self.review {
            Some(review) => review.ply() > 0,
            None => self.history().can_undo(self.misses_unasked()),
        }
    }

    pub fn can_redo(&self) -> bool {
        self.review.as_ref().map_or(self.history().can_redo(), |review| review.ply() < review.last_ply())
    }

    pub fn export(&self) -> Export {
        let is_own = !matches!(self.kept_game().origin(), Origin::Loaded { .. });
        Export::new(self.record(), *self.position(), is_own, self.choices().language())
    }
}

/// What happens by itself.
impl Session {
    /// What needs no thinking: a turn missed without asking, or a step of "Show me".
    pub fn due(&self) -> Option<Command> {
        match &self.review {
            Some(review) => review.is_demonstrating().then_some(Command::Review(ReviewCommand::ShowNext)),
            None => self.is_miss_due().then_some(Command::ForcedMiss),
        }
    }

    /// What the engine should be thinking about now.
    pub fn question(&self) -> Option<Question> {
        self.question_of_game().or_else(|| Some(Question::inquire(Purpose::Review, self.rating().request()?)))
    }

    fn question_of_game(&self) -> Option<Question> {
        let position = *self.game().position();
        match &self.review {
            Some(review) => Some(Question::inquire(Purpose::Review, review.next_request()?)),
            None if self.is_paused() || self.is_over() || position.must_pass() => None,
            None if self.computer_weighs_draw() => {
                Some(Question::inquire(Purpose::Hint, SearchRequest::every_move(position, VALUES)))
            }
            None if self.awaits_computer() => {
                Some(Question { purpose: Purpose::Move, work: self.work_for_move() })
            }
            None => self.adviser.question(position, self.choices().move_values),
        }
    }

    /// Whether the question is about how well the last game was played, which takes a moment.
    pub fn is_judging(&self) -> bool {
        self.rating().request().is_some() && self.question_of_game().is_none()
    }

    /// Whether the next move is one that the computer is about to make.
    pub fn awaits_computer(&self) -> bool {
        self.review.is_none() && self.board().is_computers_turn() && !self.is_paused()
    }

    /// Whose clock [`Command::Elapse`] would run. None does before the first move, or while looking back.
    pub fn running_clock(&self) -> Option<Side> {
        let runs = self.board().is_live() && self.review.is_none() && !self.is_miss_due();
        self.board().clocks().filter(|_| runs).map(|_| self.position().mover())
    }

    /// How much time can elapse before a clock shows something else.
    pub fn until_clock_changes(&self) -> Option<Duration> {
        Some(self.board().clocks()?.until_next_second(self.running_clock()?))
    }
}

/// Changing it.
impl Session {
    /// A session with no stored files. It resumes `history`, or starts a match between two unnamed people.
    #[cfg(feature = "internals")]
    pub fn new(history: Option<History>, choices: Choices, seed: Seed) -> Session {
        let referee = Referee::new(history, Shared::default(), choices, seed, Default::default());
        Session { referee, adviser: Adviser::default(), review: None }
    }

    /// Resumes what was stored, and does what `flags` ask. Also gives what to say first, which on a first
    /// start is nothing: the names should be asked for.
    pub fn start(saved: &mut Saved, flags: MatchFlags) -> (Session, Vec<Event>) {
        let MatchFlags { names, level, seed, game } = flags;
        let choices = Choices { system_language: saved.system_language, ..saved.choices() };
        let mut referee = Referee::new(saved.load(), Shared::load(saved), choices, seed, saved.reader());
        if let Some(level) = level {
            referee.choose(Choice::Level(level));
        }
        let events = match game {
            Some(record) => {
                let names =
                    BySide::from_fn(|side| names[side].clone().or_else(|| record.names[side].clone()));
                referee.load(Record { names, ..record })
            }
            None if names != BySide::default() => {
                referee.new_match(&BySide::from_fn(|side| names[side].clone().unwrap_or_default()))
            }
            None if referee.has_names() => {
                referee.with_standing(Event::Resumed(referee.board().players().both()))
            }
            None => Vec::new(),
        };
        (Session { referee, adviser: Adviser::default(), review: None }, events)
    }

    /// The only way to change anything. It never waits for the engine.
    pub fn apply(&mut self, command: Command) -> Vec<Event> {
        let before = self.revision();
        let events = self.obey(command);
        if self.revision() != before {
            self.adviser.drop_hint();
        }
        if self.revision().has_jumped_since(before) {
            self.review = None;
        }
        self.referee.games_mut().keep();
        if events.iter().any(Event::may_change_wins) {
            self.referee.games_mut().count_wins();
        }
        events
    }

    /// What has changed since the last call, for the host to store in this order.
    pub fn take_updates(&mut self) -> Vec<Update> {
        self.referee.take_updates()
    }

    fn obey(&mut self, command: Command) -> Vec<Event> {
        let is_reviewing = self.review.is_some();
        match command {
            Command::Play(square) => self.persons_move(Move::Place(square)),
            Command::MissTurn => self.persons_move(Move::Pass),
            Command::ForcedMiss if self.due() == Some(Command::ForcedMiss) => {
                self.referee.make_move(Move::Pass)
            }
            Command::ForcedMiss => Vec::new(),
            Command::NextGame => self.referee.next_game(),
            Command::NewMatch(names) => self.referee.new_match(&names),
            Command::Rename(side, typed) => self.referee.rename(side, Name::parse(&typed)),
            Command::SetMode(mode) => self.referee.set_mode(mode),
            Command::Undo if is_reviewing => self.direct_review(ReviewCommand::Back),
            Command::Redo if is_reviewing => self.direct_review(ReviewCommand::Forward),
            Command::Undo if self.can_undo() => self.step(History::undo),
            Command::Redo if self.can_redo() => self.step(History::redo),
            Command::BackToMatch if self.can_go_back_to_match() => {
                self.step(|history, _| history.go_back_a_game())
            }
            Command::Undo | Command::BackToMatch => Refusal::NothingToUndo.into(),
            Command::Redo => Refusal::NothingToRedo.into(),
            Command::LookBackTo(ply) if ply < self.game().moves().len() => {
                self.referee.games_mut().jump().current_mut().undo_to(ply);
                self.standing()
            }
            Command::LookBackTo(_) => self.reply(Query::Turn),
            Command::Hint => self.ask_for_hint(),
            Command::Choose(choice) => {
                if let (Choice::MoveValues(shows), true) = (choice, is_reviewing) {
                    self.direct_review(ReviewCommand::ShowValues(shows));
                }
                self.referee.choose(choice)
            }
            Command::Load(record) => self.referee.load(record),
            Command::Transcribe(record) => self.referee.transcribe(record),
            Command::Turn(turning) => self.referee.turn(turning),
            Command::Open(id) => self.referee.open(id),
            Command::Link(link) => self.referee.follow_link(&link),
            Command::PlayByLink => self.referee.begin_by_link(Side::Black),
            Command::Delete(id) => self.referee.delete(id),
            Command::Restore(backup) => {
                let news = self.referee.restore(&backup);
                if !is_reviewing {
                    self.referee.games_mut().catch_up();
                }
                vec![news]
            }
            Command::Refresh => {
                self.referee.refresh();
                Vec::new()
            }
            Command::Note(note) => self.set_note(&note),
            Command::Resign => self.referee.resign(),
            Command::Draw => self.referee.draw(!is_reviewing),
            Command::Ask(query) => self.reply(query),
            Command::Review(command) => self.direct_review(command),
            Command::Answer(answer) => self.accept(answer),
            Command::Elapse(time) => {
                self.running_clock().map_or_else(Vec::new, |side| self.referee.run_clock(side, time))
            }
        }
    }

    fn persons_move(&mut self, chosen: Move) -> Vec<Event> {
        let Some(review) = &mut self.review else { return self.referee.persons_move(chosen) };
        let events = review.try_move(chosen);
        if let Some(line) = review.side_line() {
            self.referee.games_mut().annotate().add_side_line(line);
        }
        events
    }

    fn step(&mut self, step: fn(&mut History, bool) -> Event) -> Vec<Event> {
        self.review = None;
        self.referee.step(step).into_iter().chain(self.note_on_show()).collect()
    }

    fn note_on_show(&self) -> Option<Event> {
        self.note().map(|note| Event::Note(Some(note.into())))
    }

    fn set_note(&mut self, typed: &str) -> Vec<Event> {
        let (note, line) = (formats::printable(typed), self.selected_line());
        if note.chars().count() > LONGEST_NOTE {
            return Refusal::LongNote(LONGEST_NOTE).into();
        }
        self.referee.games_mut().annotate().set_note(&line, note.trim());
        self.reply(Query::Note)
    }

    fn note_help(&mut self) {
        self.referee.games_mut().note_help();
    }

    fn reply(&mut self, query: Query) -> Vec<Event> {
        let position = *self.position();
        match query {
            Query::Scoresheet | Query::Strength => self.referee.refresh(),
            Query::Book if Book::standard().is_some_and(|book| book.contains(&position)) => self.note_help(),
            _ => {}
        }
        match query {
            Query::Note => vec![Event::Note(self.note().map(String::from))],
            Query::Turn if self.review.is_none() => self.standing(),
            Query::Turn if position.is_over() => vec![Event::Ended(position.counts())],
            Query::Turn => {
                vec![Event::ToPlay(position.mover(), self.board().players().player(position.mover()))]
            }
            Query::Scoresheet => Event::of_scoresheet(self.scoresheet()),
            Query::Strength => self.rating().report(self.rated_player()).map(Event::Strength).collect(),
            Query::Time => vec![Event::Clock(ClockNews::Time(self.time_left()))],
            Query::Opening => vec![Event::Opening(OpeningNews::Named(self.opening_name()))],
            _ => query.about(&position, self.game_on_show().turns()).into_iter().collect(),
        }
    }

    fn accept(&mut self, Answer { question, lines }: Answer) -> Vec<Event> {
        if self.question().as_ref() != Some(&question) {
            return Vec::new();
        }
        let position = *self.game().position();
        match question.work {
            Work::Choose { level, .. } => {
                self.referee.games_mut().annotate().play_at(level);
                return lines.first().map_or_else(Vec::new, |line| self.referee.make_move(line.first()));
            }
            Work::Inquire(_) if self.is_judging() => self.referee.rating_mut().learn(&lines),
            Work::Inquire(request) if let Some(review) = &mut self.review => {
                return review.learn(&request, &lines);
            }
            Work::Inquire(_) if self.computer_weighs_draw() => {
                return self.referee.answer_draw(lines.first().is_some_and(|best| best.score.0 >= 0));
            }
            Work::Inquire(_) if question.purpose == Purpose::Hint => {
                self.note_help();
                return self.adviser.learn_hint(position, &lines).map(Event::from).into_iter().collect();
            }
            Work::Inquire(_) => {
                self.note_help();
                self.adviser.learn_values(position, lines);
            }
        }
        Vec::new()
    }

    fn ask_for_hint(&mut self) -> Vec<Event> {
        match &self.review {
            Some(review) => review.values_in_words(),
            _ if self.is_over() => Refusal::Illegal(Move::Pass, IllegalMove::GameOver).into(),
            _ if self.board().is_computers_turn() => Refusal::ComputersTurn.into(),
            _ if self.position().must_pass() => vec![Event::MustMiss(self.position().mover())],
            _ => self.adviser.ask_for_hint().map(Event::from).into_iter().collect(),
        }
    }

    fn open_review(&mut self) -> Vec<Event> {
        self.adviser.drop_hint();
        self.note_help();
        let background = Background {
            is_person: BySide::from_fn(|side| !self.mode().computer_plays(side)),
            is_yours: BySide::from_fn(|side| self.kept_game().is_yours(side)),
            ending: self.record().ruling().filter(|result| result.cause().is_some()),
            shows_values: self.choices().move_values,
        };
        let analysis = Analysis::new(self.game()).excusing(self.dealt_plies(), self.adviser.hints_given());
        self.review = Some(Review::new(analysis, background));
        vec![Event::ReviewOpened]
    }

    fn direct_review(&mut self, command: ReviewCommand) -> Vec<Event> {
        let board = self.referee.board();
        match (&mut self.review, command) {
            (None, ReviewCommand::Open) => self.open_review(),
            (None, ReviewCommand::Close | ReviewCommand::ShowNext | ReviewCommand::NoteHabit(_)) => {
                Vec::new()
            }
            (None, _) => Refusal::NotReviewing.into(),
            (Some(review), ReviewCommand::PlayOn)
                if review.game_on_show() != *board.game()
                    || (board.is_over() && !review.position().is_over()) =>
            {
                self.referee.play_on_from(review.game_on_show())
            }
            (Some(_), ReviewCommand::Close | ReviewCommand::PlayOn) => {
                self.review = None;
                self.with_standing(Event::ReviewClosed)
            }
            (Some(review), _) => {
                let before = review.selected_line();
                let mut events = review.obey(command, board.side_lines());
                events.extend(self.note_on_show().filter(|_| self.selected_line() != before));
                events
            }
        }
    }
}
