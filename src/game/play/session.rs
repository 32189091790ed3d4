//! The one value that a front end holds. It hands each command to the part whose job it is.

use std::mem;
use std::time::Duration;

use super::adviser::Adviser;
use super::clock::Clocks;
use super::matchplay::Match;
use super::openings::opening_name;
use super::players::Players;
use super::question::Work;
use super::rating::Rating;
use super::review::{EarlierLines, SideLines};
use super::{
    Answer, ClockNews, Command, Event, History, Mode, Name, OpeningName, OpeningNews, Player, Purpose, Query,
    Question, RatedGame, Refusal, Review, ReviewCommand, ScoreLine, Scoresheet, SideLine, StrengthNews,
    TimeLeft,
};
use crate::engine::{Level, Line, Seed};
use crate::formats::{self, Format, Record};
use crate::game::analysis::{Advice, Analysis};
use crate::game::folder::FileName;
use crate::messages::{Language, Token};
use crate::rules::{BySide, Game, IllegalMove, Move, Position, Side, Square, Squares};
use crate::settings::choices::{Choice, Choices, LevelChoice};
use crate::settings::storage::{Saved, Update};

/// The format for saving when none is named. It keeps the players' names, and any starting position.
pub const USUAL_FORMAT: Format = Format::Ggf;
/// Endings of files that we read but do not write as games.
const UNWRITTEN_ENDINGS: [&str; 2] = ["png", "wtb"];
/// Odd, and far from any small number, so that the games of neighbouring seeds never meet.
const SEED_STEP: u64 = 0x9e37_79b9_7f4a_7c15;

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

/// Counts the changes to the match.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Revision(u64);

/// What has changed since it was last handed over to be stored.
#[derive(Clone, Copy, Debug, Default)]
struct Unsaved {
    history: bool,
    strengths: bool,
    /// The choices as they were before they changed.
    choices: Option<Choices>,
}

/// A match, the player's choices, and whatever is being asked of the engine.
#[derive(Clone, Debug)]
pub struct Session {
    history: History,
    choices: Choices,
    /// Moves on with each new game, or the computer would play every game alike.
    seed: Seed,
    adviser: Adviser,
    review: Option<Review>,
    side_lines: SideLines,
    earlier_lines: EarlierLines,
    rating: Rating,
    revision: Revision,
    unsaved: Unsaved,
}

impl Session {
    /// Resumes `history`, or with none starts a match between two unnamed people.
    pub fn new(history: Option<History>, choices: Choices, seed: Seed) -> Session {
        Session {
            history: history.unwrap_or_else(|| History::new(&choices, seed)),
            choices,
            seed,
            adviser: Adviser::default(),
            review: None,
            side_lines: SideLines::default(),
            earlier_lines: EarlierLines::default(),
            rating: Rating::default(),
            revision: Revision::default(),
            unsaved: Unsaved::default(),
        }
    }

    /// Resumes what was stored, and does what `flags` ask. Also gives what to say first, which on a first
    /// start is nothing: the names should be asked for.
    pub fn start(saved: &mut Saved, flags: MatchFlags) -> (Session, Vec<Event>) {
        let MatchFlags { names, level, seed, game } = flags;
        let choices = Choices { system_language: saved.system_language, ..saved.choices() };
        let mut session = Session::new(saved.load(), choices, seed);
        session.rating = Rating::new(saved.load().unwrap_or_default());
        if let Some(level) = level {
            session.choose(Choice::Level(level));
        }
        let events = match game {
            Some(record) => {
                let names =
                    BySide::from_fn(|side| names[side].clone().or_else(|| record.names[side].clone()));
                session.load(Record { names, ..record })
            }
            None if names != BySide::default() => {
                session.new_match(&BySide::from_fn(|side| names[side].clone().unwrap_or_default()))
            }
            None if session.has_names() => session.resumed(),
            None => Vec::new(),
        };
        (session, events)
    }

    /// The only way to change anything. It never waits for the engine.
    pub fn apply(&mut self, command: Command) -> Vec<Event> {
        match command {
            Command::Play(square) => self.persons_move(Move::Place(square)),
            Command::MissTurn => self.persons_move(Move::Pass),
            Command::ForcedMiss if self.due() == Some(Command::ForcedMiss) => self.make_move(Move::Pass),
            Command::ForcedMiss => Vec::new(),
            Command::NextGame => self.next_game(),
            Command::NewMatch(names) => self.new_match(&names),
            Command::Rename(side, typed) => self.rename(side, Name::parse(&typed)),
            Command::SetMode(mode) => self.set_mode(mode),
            Command::Undo if self.review.is_some() => self.direct_review(ReviewCommand::Back),
            Command::Redo if self.review.is_some() => self.direct_review(ReviewCommand::Forward),
            Command::Undo if !self.can_undo() => Refusal::NothingToUndo.into(),
            Command::Redo if !self.can_redo() => Refusal::NothingToRedo.into(),
            Command::Undo => self.step(History::undo),
            Command::Redo => self.step(History::redo),
            Command::Hint => self.ask_for_hint(),
            Command::Choose(choice) => self.choose(choice),
            Command::Load(record) => self.load(record),
            Command::Ask(query) => self.reply(query),
            Command::Review(command) => self.direct_review(command),
            Command::Answer(answer) => self.accept(answer),
            Command::Elapse(time) => self.elapse(time),
        }
    }

    /// What happens next by itself, with no thinking: a turn missed without asking, or a step of "Show me".
    pub fn due(&self) -> Option<Command> {
        if let Some(review) = &self.review {
            return review.is_demonstrating().then_some(Command::Review(ReviewCommand::ShowNext));
        }
        let state = self.current();
        let unasked = state.is_computers_turn() || self.choices.auto_miss;
        (unasked && !state.is_paused() && state.must_pass()).then_some(Command::ForcedMiss)
    }

    /// What the engine should be thinking about now.
    pub fn question(&self) -> Option<Question> {
        self.question_of_game().or_else(|| Some(Question::inquire(Purpose::Review, self.rating.request()?)))
    }

    /// What has changed since the last call, for the host to store.
    pub fn take_updates(&mut self) -> Vec<Update> {
        let Unsaved { history, strengths, choices } = mem::take(&mut self.unsaved);
        let history = history.then(|| Update::whole(self.history.clone()));
        let strengths = strengths.then(|| Update::whole(self.rating.strengths().clone()));
        let choices = choices.and_then(|before| Update::choices(&before, &self.choices));
        [history, strengths, choices].into_iter().flatten().collect()
    }

    // What can be seen.

    /// The position on show: the review's, if one is open.
    pub fn position(&self) -> &Position {
        self.review.as_ref().map_or(self.game().position(), Review::position)
    }

    /// The whole game, wherever a review has stepped to.
    pub fn game(&self) -> &Game {
        self.current().game()
    }

    /// On the board, or on time.
    pub fn is_over(&self) -> bool {
        self.current().is_over()
    }

    /// How the game ended, if it has.
    pub fn result(&self) -> Option<ScoreLine> {
        self.current().result()
    }

    /// The last counter played before the position on show.
    pub fn last_move(&self) -> Option<Square> {
        self.game_on_show().moves().iter().rev().find_map(|played| match played {
            Move::Place(square) => Some(*square),
            Move::Pass => None,
        })
    }

    /// The square to mark as advice. In a review it is the better move than the mistake on show.
    pub fn hint(&self) -> Option<Square> {
        self.adviser.advice().map(|advice| advice.square).or_else(|| self.review.as_ref()?.better_square())
    }

    /// In a review, the mistake that is about to be made on the board.
    pub fn mistaken_square(&self) -> Option<Square> {
        match self.review.as_ref()?.mistake_on_show()?.played.first() {
            Move::Place(square) => Some(square),
            Move::Pass => None,
        }
    }

    /// The squares that the reason for the hint, or for the mistake on show, is about.
    pub fn reason_squares(&self) -> Squares {
        let of_mistake = || Some(self.review.as_ref()?.mistake_on_show()?.reason()?.squares());
        self.adviser.advice().map(Advice::squares).or_else(of_mistake).unwrap_or_default()
    }

    /// The values to show on the board, best first. A side line has them whatever the choice.
    pub fn move_values(&self) -> &[Line] {
        match &self.review {
            Some(review) if self.choices.move_values || review.fork().is_some() => review.values(),
            None if self.choices.move_values => self.adviser.values(self.position()),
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

    pub fn players(&self) -> BySide<Player> {
        self.current().players().told_apart()
    }

    /// The name of whoever plays `side`, as it is shown.
    pub fn name(&self, side: Side, language: Language) -> String {
        self.current().players().player(side).name(language)
    }

    pub fn mode(&self) -> Mode {
        self.current().players().mode()
    }

    pub fn scoresheet(&self) -> &Scoresheet {
        self.current().scoresheet()
    }

    /// False on a first start, when the names should be asked for, until any match has been begun.
    pub fn has_names(&self) -> bool {
        self.history.is_begun()
    }

    /// Whether the computer is waiting after an Undo. Playing any square, or M, sets it going.
    pub fn is_paused(&self) -> bool {
        self.current().is_paused()
    }

    /// Whether the next move is one that the computer is about to make.
    pub fn awaits_computer(&self) -> bool {
        self.review.is_none() && self.current().is_computers_turn() && !self.is_paused()
    }

    pub fn can_undo(&self) -> bool {
        match &self.review {
            Some(review) => review.ply() > 0,
            None => self.history.can_undo(self.choices.auto_miss),
        }
    }

    pub fn can_redo(&self) -> bool {
        self.review.as_ref().map_or(self.history.can_redo(), |review| review.ply() < review.last_ply())
    }

    pub fn undo_goes_back_a_game(&self) -> bool {
        self.history.undo_goes_back_a_game()
    }

    pub fn review(&self) -> Option<&Review> {
        self.review.as_ref()
    }

    /// The side lines of the game on the board.
    pub fn side_lines(&self) -> impl Iterator<Item = SideLine> {
        self.side_lines.of(self.game()).map(|line| SideLine::new(self.game(), line))
    }

    /// How many of the game's first turns nobody here chose, and so nobody is to blame for.
    pub fn dealt_plies(&self) -> usize {
        self.current().dealt_plies()
    }

    /// The name of the opening, as far as the position on show.
    pub fn opening_name(&self) -> Option<OpeningName> {
        opening_name(self.game(), self.game_on_show().moves().len())
    }

    /// The level that the computer plays this game at.
    pub fn level(&self) -> Level {
        match self.choices.level {
            LevelChoice::Fixed(level) => level,
            LevelChoice::Automatic => self.current().level().unwrap_or_else(|| self.even_level()),
        }
    }

    /// Whether the question is about how well the last game was played, which takes a moment.
    pub fn is_judging(&self) -> bool {
        self.rating.request().is_some() && self.question_of_game().is_none()
    }

    /// The person whose strength is on show: the computer's opponent, or else whoever is to move.
    pub fn rated_player(&self) -> Player {
        self.current().players().player(self.mode().lone_person().unwrap_or(self.game().position().mover()))
    }

    /// That person's games against the computer, oldest first.
    pub fn rated_games(&self) -> &[RatedGame] {
        self.rating.strengths().games(&self.rated_player().name)
    }

    /// `None` in a game with no clocks.
    pub fn time_left(&self) -> Option<BySide<TimeLeft>> {
        self.current().clocks().map(|clocks| clocks.show())
    }

    /// Whose clock [`Command::Elapse`] would run.
    pub fn running_clock(&self) -> Option<Side> {
        let is_stopped = self.review.is_some() || self.is_over() || self.is_paused() || self.due().is_some();
        self.current().clocks().filter(|_| !is_stopped).map(|_| self.position().mover())
    }

    /// How much time can elapse before a clock shows something else.
    pub fn until_clock_changes(&self) -> Option<Duration> {
        Some(self.current().clocks()?.until_next_second(self.running_clock()?))
    }

    pub fn choices(&self) -> &Choices {
        &self.choices
    }

    #[cfg(feature = "internals")]
    pub fn history(&self) -> &History {
        &self.history
    }

    pub fn revision(&self) -> Revision {
        self.revision
    }

    /// The game and its players.
    pub fn record(&self) -> Record {
        Record { side_lines: self.side_lines.of(self.game()).cloned().collect(), ..self.current().record() }
    }

    /// For a file or the clipboard: the whole game or, as a board, the position on show.
    pub fn write(&self, format: Format) -> String {
        let on_show = || Record { game: Game::new(*self.position()), ..Record::default() };
        formats::write(&if format == Format::Board { on_show() } else { self.record() }, format)
    }

    /// The name and the text of a saved game, or why the name will not do. A typed ending outranks `format`.
    pub fn file_to_save(
        &self,
        typed: &str,
        format: Format,
        language: Language,
    ) -> Result<(FileName, String), String> {
        let name = FileName::new(typed).map_err(|why| why.sentence(language))?;
        if UNWRITTEN_ENDINGS.iter().any(|ending| name.has_ending(ending)) {
            let endings = Format::ALL.map(|format| format!(".{}", format.extension()));
            return Err(language.fill(Token::TermOneOf, &[&endings.join(", ")]));
        }
        let format = name.format().unwrap_or(format);
        let name = name.with_ending(format.extension()).map_err(|why| why.sentence(language))?;
        Ok((name, self.write(format)))
    }

    /// What to tell a player who comes back to this match.
    pub fn resumed(&self) -> Vec<Event> {
        self.with_standing(Event::Resumed(self.current().players().both()))
    }

    fn current(&self) -> &Match {
        self.history.current()
    }

    /// Every change to the history comes through here, so that it is stored and no hint outlives it.
    fn edit(&mut self) -> &mut History {
        self.revision.0 += 1;
        self.unsaved.history = true;
        self.adviser.drop_hint();
        &mut self.history
    }

    fn game_on_show(&self) -> Game {
        self.review.as_ref().map_or_else(|| self.game().clone(), Review::game_on_show)
    }

    fn reply(&self, query: Query) -> Vec<Event> {
        match query {
            Query::Turn => self.standing(),
            Query::Scoresheet => Event::of_scoresheet(self.scoresheet()),
            Query::Strength => self.rating.report(self.rated_player()).map(Event::Strength).collect(),
            Query::Time => vec![Event::Clock(ClockNews::Time(self.time_left()))],
            Query::Opening => vec![Event::Opening(OpeningNews::Named(self.opening_name()))],
            _ => query.about(self.position(), self.game_on_show().turns()).into_iter().collect(),
        }
    }

    /// Whose turn it is in the position on show, or why it is nobody's.
    fn standing(&self) -> Vec<Event> {
        let position = self.position();
        let to_play = || Event::ToPlay(position.mover(), self.current().players().player(position.mover()));
        match self.review {
            _ if position.is_over() => vec![Event::Ended(position.counts())],
            Some(_) => vec![to_play()],
            None if let Some(side) = self.current().out_of_time() => {
                vec![Event::Clock(ClockNews::RanOut(side))]
            }
            None if self.is_paused() => vec![to_play(), Event::Paused],
            None => vec![self.reminder_to_miss().unwrap_or_else(to_play)],
        }
    }

    fn with_standing(&self, news: Event) -> Vec<Event> {
        [news].into_iter().chain(self.standing()).collect()
    }

    // Taking turns.

    fn persons_move(&mut self, chosen: Move) -> Vec<Event> {
        if let Some(review) = &mut self.review {
            let events = review.try_move(chosen);
            if let Some(line) = review.side_line() {
                self.side_lines.add(review.analysis().game(), line);
            }
            return events;
        }
        if self.is_paused() {
            self.edit().current_mut().unpause();
            return vec![Event::Unpaused];
        }
        if let Some(refusal) = self.current().objection_to_person(chosen) {
            return refusal.into();
        }
        self.edit().play_on();
        self.make_move(chosen)
    }

    fn make_move(&mut self, chosen: Move) -> Vec<Event> {
        match self.edit().begin().play(chosen) {
            Ok(turn) => {
                [Some(turn.into()), self.finish(), self.reminder_to_miss()].into_iter().flatten().collect()
            }
            Err(why) => Refusal::Illegal(chosen, why).into(),
        }
    }

    /// The result, if the game has just ended.
    fn finish(&mut self) -> Option<Event> {
        let line = self.result()?;
        let level = self.history.current_mut().take_rated_level();
        if let Some((side, level)) = self.mode().lone_person().zip(level) {
            let turns = self.history.current().game().turns().skip(self.dealt_plies());
            self.rating.add_game(&line, side, level, turns);
            self.unsaved.strengths = true;
        }
        Some(Event::GameOver(line))
    }

    fn reminder_to_miss(&self) -> Option<Event> {
        let state = self.current();
        let waits = state.must_pass() && !state.is_computers_turn() && !self.choices.auto_miss;
        waits.then(|| Event::MustMiss(state.game().position().mover()))
    }

    /// Undo or Redo.
    fn step(&mut self, step: fn(&mut History, bool) -> Event) -> Vec<Event> {
        let (before, auto_miss) = (self.game().clone(), self.choices.auto_miss);
        let news = step(self.edit(), auto_miss);
        if let Event::BroughtBack(_) = news {
            self.earlier_lines.put(&before, &self.side_lines);
            self.side_lines = self.earlier_lines.take(self.history.current().game());
        }
        self.with_standing(news)
    }

    fn set_mode(&mut self, mode: Mode) -> Vec<Event> {
        let state = self.edit().begin();
        state.set_mode(mode);
        // Whoever hands the turn to the computer wants it to move.
        state.unpause();
        [Some(Event::ModeSet(mode)), self.pick_level(), self.reminder_to_miss()]
            .into_iter()
            .flatten()
            .collect()
    }

    fn rename(&mut self, side: Side, name: Name) -> Vec<Event> {
        if name == Name::Computer {
            return self.set_mode(self.mode().with(side, true));
        }
        self.edit().begin().rename(side, name);
        let renamed = Event::Renamed(side, self.players()[side].clone());
        [renamed].into_iter().chain(self.reminder_to_miss()).collect()
    }

    fn elapse(&mut self, time: Duration) -> Vec<Event> {
        let Some(side) = self.running_clock() else { return Vec::new() };
        let before = self.time_left();
        // Not an edit: a hint outlives a tick.
        let warning = self.history.current_mut().run_clock(side, time);
        self.unsaved.history |= self.time_left() != before;
        if self.is_over() {
            self.edit();
        }
        self.finish().or(warning.map(Event::Clock)).into_iter().collect()
    }

    // Putting another game on the board.

    fn next_game(&mut self) -> Vec<Event> {
        let (players, swap) = (self.current().players(), self.choices.swap_colours);
        let players = if swap { players.with_colours_swapped() } else { players.clone() };
        let news = if swap { Event::ColoursSwapped(players.both()) } else { Event::NewGame };
        self.begin(Match::fresh(players, self.scoresheet().clone(), &self.choices, self.next_seed()), news)
    }

    fn new_match(&mut self, typed: &BySide<String>) -> Vec<Event> {
        let players = Players::new(BySide::from_fn(|side| Name::parse(&typed[side])));
        let news = Event::NewMatch(players.both());
        self.begin(Match::fresh(players, Scoresheet::default(), &self.choices, self.next_seed()), news)
    }

    fn load(&mut self, mut record: Record) -> Vec<Event> {
        let side_lines = SideLines::new(record.game.clone(), mem::take(&mut record.side_lines));
        let moves = record.game.moves().iter().filter(|&&played| played != Move::Pass).count();
        let events = self.begin(self.current().with_loaded(record), Event::Loaded { moves });
        self.side_lines = side_lines;
        events
    }

    fn begin(&mut self, next: Match, news: Event) -> Vec<Event> {
        let names_said = matches!(news, Event::NewMatch(_) | Event::ColoursSwapped(_));
        let is_next_game = matches!(news, Event::NewGame | Event::ColoursSwapped(_));
        let same_match = is_next_game
            || (next.players() == self.current().players() && next.scoresheet() == self.scoresheet());
        self.review = None;
        self.earlier_lines.put(self.history.current().game(), &mem::take(&mut self.side_lines));
        self.seed = self.next_seed();
        self.edit().replace(next);
        let mut events = vec![news];
        events.extend(self.current().balanced_opening().map(Event::Opening));
        events.extend(self.pick_level().or_else(|| self.offer_of_automatic().filter(|_| is_next_game)));
        // With the names said twice, the status line would have no room to mention Undo.
        if !names_said {
            events.extend(self.standing());
        }
        events.extend(self.history.has_earlier().then_some(if same_match {
            Event::Kept
        } else {
            Event::MatchKept
        }));
        events
    }

    fn next_seed(&self) -> Seed {
        Seed(self.seed.0.wrapping_add(SEED_STEP))
    }

    // Choices.

    fn choose(&mut self, choice: Choice) -> Vec<Event> {
        let before = self.choices;
        self.choices.set(choice);
        self.unsaved.choices.get_or_insert(before);
        let mut events = vec![Event::Chosen(choice)];
        match choice {
            _ if self.choices == before => {}
            Choice::Level(_) => events.extend(self.change_level()),
            Choice::Opening(_) if self.current().is_unplayed() => {
                let fresh = Match::fresh(
                    self.current().players().clone(),
                    self.scoresheet().clone(),
                    &self.choices,
                    self.seed,
                );
                events.extend(fresh.balanced_opening().map(Event::Opening));
                self.review = None;
                *self.edit().current_mut() = fresh;
                self.pick_level();
            }
            Choice::Clock(_) | Choice::Increment(_) if self.change_clocks() => {}
            Choice::Opening(_) | Choice::Clock(_) | Choice::Increment(_) => events.push(Event::ChoiceWaits),
            _ => {}
        }
        events
    }

    /// Gives the chosen clocks to the game on the board, unless that has begun. They can always be taken away.
    fn change_clocks(&mut self) -> bool {
        let (state, clocks) = (self.current(), Clocks::new(self.choices.clock, self.choices.increment));
        let applies = !state.is_over() && (clocks.is_none() || state.is_false_start());
        if applies && clocks != state.clocks() {
            self.edit().current_mut().set_clocks(clocks);
        }
        applies || clocks.is_none()
    }

    fn even_level(&self) -> Level {
        self.rating.strengths().level_for(&self.rated_player().name)
    }

    fn plays_automatic(&self) -> bool {
        self.choices.level == LevelChoice::Automatic && self.mode() != Mode::TwoPlayers
    }

    /// Has Automatic pick its level, if this game has none yet. Says so if it differs from the last game's.
    fn pick_level(&mut self) -> Option<Event> {
        if !self.plays_automatic() || self.current().level().is_some() || self.is_over() {
            return None;
        }
        let (level, before) = (self.even_level(), self.rated_games().last().map(|game| game.level));
        self.edit().current_mut().play_at(level);
        (before != Some(level)).then_some(Event::Strength(StrengthNews::Automatic { level, before }))
    }

    fn change_level(&mut self) -> Option<Event> {
        let level =
            if self.choices.level == LevelChoice::Automatic { self.even_level() } else { self.level() };
        if !self.is_over() && self.current().level().is_some_and(|old| old != level) {
            self.edit().current_mut().forget_level();
        }
        self.pick_level();
        self.plays_automatic().then_some(Event::Strength(StrengthNews::Automatic { level, before: None }))
    }

    /// For a newcomer who has left the level alone, after each of their first two games.
    fn offer_of_automatic(&self) -> Option<Event> {
        let is_newcomer = self.mode().lone_person().is_some() && (1..=2).contains(&self.rated_games().len());
        (is_newcomer && self.choices.level == LevelChoice::default())
            .then_some(Event::Strength(StrengthNews::OfferAutomatic))
    }

    // The engine.

    fn question_of_game(&self) -> Option<Question> {
        let (state, position) = (self.current(), *self.game().position());
        match &self.review {
            Some(review) => Some(Question::inquire(Purpose::Review, review.next_request()?)),
            None if state.is_paused() || state.is_over() || position.must_pass() => None,
            None if state.is_computers_turn() => {
                let time = state.clocks().map(|clocks| clocks.budget(&position));
                let work = Work::Choose { position, level: self.level(), seed: self.seed, time };
                Some(Question { purpose: Purpose::Move, work })
            }
            None => self.adviser.question(position, self.choices.move_values),
        }
    }

    fn accept(&mut self, Answer { question, lines }: Answer) -> Vec<Event> {
        if self.question().as_ref() != Some(&question) {
            return Vec::new();
        }
        let position = *self.game().position();
        match question.work {
            Work::Choose { level, .. } => {
                self.history.current_mut().play_at(level);
                return lines.first().map_or_else(Vec::new, |line| self.make_move(line.first()));
            }
            Work::Inquire(_) if self.is_judging() => self.unsaved.strengths |= self.rating.learn(&lines),
            Work::Inquire(request) if let Some(review) = &mut self.review => {
                return review.learn(&request, &lines);
            }
            Work::Inquire(_) if question.purpose == Purpose::Hint => {
                return self.adviser.learn_hint(position, &lines).map(Event::from).into_iter().collect();
            }
            Work::Inquire(_) => self.adviser.learn_values(position, lines),
        }
        Vec::new()
    }

    fn ask_for_hint(&mut self) -> Vec<Event> {
        match &self.review {
            Some(review) => review.values_in_words(),
            _ if self.is_over() => Refusal::Illegal(Move::Pass, IllegalMove::GameOver).into(),
            _ if self.current().is_computers_turn() => Refusal::ComputersTurn.into(),
            _ if self.position().must_pass() => vec![Event::MustMiss(self.position().mover())],
            _ => self.adviser.ask_for_hint().map(Event::from).into_iter().collect(),
        }
    }

    fn direct_review(&mut self, command: ReviewCommand) -> Vec<Event> {
        let game = self.history.current().game();
        match (&mut self.review, command) {
            (None, ReviewCommand::Open) => {
                self.adviser.drop_hint();
                let analysis = Analysis::new(game).excusing(self.dealt_plies(), self.adviser.hints_given());
                let is_person = BySide::from_fn(|side| !self.mode().computer_plays(side));
                self.review = Some(Review::new(analysis, is_person));
                vec![Event::ReviewOpened]
            }
            (None, ReviewCommand::Close | ReviewCommand::ShowNext) => Vec::new(),
            (None, _) => Refusal::NotReviewing.into(),
            (Some(review), ReviewCommand::PlayOn) if review.game_on_show() != *game => {
                let branch = self.history.current().branch(review.game_on_show());
                self.begin(branch, Event::PlayingOn)
            }
            (Some(_), ReviewCommand::Close | ReviewCommand::PlayOn) => {
                self.review = None;
                self.with_standing(Event::ReviewClosed)
            }
            (Some(review), _) => review.obey(command, self.side_lines.of(game)),
        }
    }
}
