//! The one value that a front end holds. It hands each command to the part whose job it is.

use std::mem;
use std::time::Duration;

use super::adviser::{Adviser, VALUES};
use super::archive::Archive;
use super::by_link::{self, LinkNews, Mismatch};
use super::clock::Clocks;
use super::lines::counters_placed;
use super::matchplay::Match;
use super::openings::opening_name;
use super::players::Players;
use super::question::Work;
use super::rating::Rating;
use super::review::Background;
use super::{
    Answer, Backup, Book, ClockNews, Command, Event, GameId, History, KeptGame, Mode, Name, OpeningName,
    OpeningNews, Origin, Player, Purpose, Query, Question, RatedGame, Refusal, Review, ReviewCommand,
    ScoreLine, Scoresheet, SideLine, StrengthNews, Strengths, TimeLeft, YourGames,
};
use crate::engine::{Level, Line, Seed};
use crate::formats::link::{Envelope, Link};
use crate::formats::{self, Format, GameResult, Loss, Record, Turning};
use crate::game::analysis::{Advice, Analysis, Idea, SearchRequest};
use crate::game::folder::FileName;
use crate::messages::{Language, Token};
use crate::rules::{BySide, Game, IllegalMove, Move, Position, Side, Square, Squares};
use crate::settings::choices::{Choice, Choices, LevelChoice};
use crate::settings::storage::{Reader, Saved, Shared, Stored, Update};

/// The format for saving when none is named. It keeps the players' names, and any starting position.
pub const USUAL_FORMAT: Format = Format::Ggf;
/// Endings of files that we read but do not write as games.
const UNWRITTEN_ENDINGS: [&str; 2] = ["png", "wtb"];
/// Odd, and far from any small number, so that the games of neighbouring seeds never meet.
const SEED_STEP: u64 = 0x9e37_79b9_7f4a_7c15;

/// In characters.
pub const LONGEST_NOTE: usize = 2_000;
/// The computer hears of no draw while more squares than this are empty.
const MOST_EMPTY_FOR_DRAW: u8 = 32;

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
    /// The history came from an old file, which must stay until its games are safe.
    old_games: bool,
    /// The choices as they were before they changed.
    choices: Option<Choices>,
}

/// A match, the player's choices, and whatever is being asked of the engine.
#[derive(Clone, Debug)]
pub struct Session {
    history: History,
    archive: Archive,
    choices: Choices,
    /// Moves on with each new game, or the computer would play every game alike.
    seed: Seed,
    adviser: Adviser,
    review: Option<Review>,
    /// The side that has offered a draw.
    draw_offer: Option<Side>,
    rating: Rating,
    revision: Revision,
    unsaved: Unsaved,
}

impl Session {
    /// A session with no stored files. It resumes `history`, or starts a match between two unnamed people.
    #[cfg(feature = "internals")]
    pub fn new(history: Option<History>, choices: Choices, seed: Seed) -> Session {
        Session::resume(history, choices, seed, Reader::default())
    }

    fn resume(mut history: Option<History>, choices: Choices, seed: Seed, reader: Reader) -> Session {
        let mut archive = Archive::new(reader.clone());
        let mut old_games = history.as_mut().map_or(Some(Vec::new()), History::take_old_games);
        if let Some(games) = &mut old_games {
            let copies = reader.texts_of_copies(History::FILE.name);
            games.extend(
                copies.iter().filter_map(|text| History::parse(text).ok()?.take_old_games()).flatten(),
            );
        }
        let has_old_games = old_games.as_ref().is_some_and(|games| !games.is_empty());
        old_games.into_iter().flatten().for_each(|game| archive.take_in(game));
        archive.follow(history.as_ref().map_or(0, History::latest_stamp));
        let first = || History::new(Match::fresh(archive.new_match(), Players::default(), &choices, seed));
        let mut session = Session {
            history: history.unwrap_or_else(first),
            archive,
            choices,
            seed,
            adviser: Adviser::default(),
            review: None,
            draw_offer: None,
            rating: Rating::default(),
            revision: Revision::default(),
            unsaved: Unsaved { history: has_old_games, old_games: has_old_games, choices: None },
        };
        session.catch_up();
        if has_old_games {
            session.count_wins();
        }
        session
    }

    /// Resumes what was stored, and does what `flags` ask. Also gives what to say first, which on a first
    /// start is nothing: the names should be asked for.
    pub fn start(saved: &mut Saved, flags: MatchFlags) -> (Session, Vec<Event>) {
        let MatchFlags { names, level, seed, game } = flags;
        let choices = Choices { system_language: saved.system_language, ..saved.choices() };
        let mut session = Session::resume(saved.load(), choices, seed, saved.reader());
        session.rating = Rating::new(Shared::load(saved));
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
        let events = self.obey(command);
        self.keep();
        if events.iter().any(Event::may_change_wins) {
            self.count_wins();
        }
        events
    }

    fn obey(&mut self, command: Command) -> Vec<Event> {
        match command {
            Command::Play(square) => self.persons_move(Move::Place(square)),
            Command::MissTurn => self.persons_move(Move::Pass),
            Command::ForcedMiss if self.due() == Some(Command::ForcedMiss) => self.make_move(Move::Pass),
            Command::ForcedMiss => Vec::new(),
            Command::NextGame if let Some(mine) = self.link_side() => self.begin_by_link(mine.opponent()),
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
            Command::LookBackTo(ply) => self.look_back_to(ply),
            Command::Transcribe(record) => self.transcribe(record),
            Command::Turn(turning) => self.turn(turning),
            Command::Open(id) => self.open(id),
            Command::Link(link) => self.follow_link(*link),
            Command::PlayByLink => self.begin_by_link(Side::Black),
            Command::BackToMatch if self.can_go_back_to_match() => {
                self.step(|history, _| history.go_back_a_game())
            }
            Command::BackToMatch => Refusal::NothingToUndo.into(),
            Command::Delete(id) => self.delete(id),
            Command::Restore(backup) => self.restore(&backup),
            Command::Refresh => {
                self.refresh();
                Vec::new()
            }
            Command::Note(note) => self.set_note(&note),
            Command::Resign => self.end_early(|session, side| session.end(GameResult::resignation(side))),
            Command::Draw if self.link_side().is_some() => Refusal::NotByLink.into(),
            Command::Draw => self.end_early(Session::offer_draw),
            Command::Ask(query) => {
                if query == Query::Book && Book::standard().is_some_and(|book| book.contains(self.position()))
                {
                    self.annotate().note_help();
                }
                self.reply(query)
            }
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
        let unasked = state.is_computers_turn() || self.misses_unasked();
        (unasked && !state.is_paused() && state.must_pass()).then_some(Command::ForcedMiss)
    }

    /// What the engine should be thinking about now.
    pub fn question(&self) -> Option<Question> {
        self.question_of_game().or_else(|| Some(Question::inquire(Purpose::Review, self.rating.request()?)))
    }

    /// What has changed since the last call, for the host to store in this order.
    pub fn take_updates(&mut self) -> Vec<Update> {
        let mut updates = self.archive.take_updates();
        if mem::take(&mut self.unsaved.history) {
            let update = Update::whole(self.history.clone());
            updates.push(if self.unsaved.old_games { update.after_the_others() } else { update });
        }
        updates.extend(self.rating.strengths_mut().take_update());
        updates
            .extend(self.unsaved.choices.take().and_then(|before| Update::choices(&before, &self.choices)));
        updates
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

    /// Whether the board shows the end of a finished game.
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
        self.archive.scoresheet(self.current().id())
    }

    /// The games of this match that Black has won, and then White. Unlike the scoresheet, it reads nothing.
    pub fn wins(&self) -> [u32; 2] {
        self.history.wins()
    }

    /// The game on the board, with all that is kept about it.
    pub fn kept_game(&self) -> &KeptGame {
        self.current().kept()
    }

    /// Our side, if the game on the board is by link.
    pub fn link_side(&self) -> Option<Side> {
        self.kept_game().origin().link_side()
    }

    /// What to send to the friend, in a game by link.
    pub fn link(&self, with_name: bool) -> Option<Link> {
        let (kept, mine) = (self.kept_game(), self.link_side()?);
        let envelope = Envelope {
            game: kept.id()?.number(),
            to: mine.opponent(),
            name: self.own_name().filter(|_| with_name),
            resigns: kept.ending() == Some(GameResult::resignation(mine)),
        };
        Some(Link { game: kept.game().clone(), envelope: Some(envelope) })
    }

    /// The kept game that a link belongs to, and why it does not simply continue that.
    pub fn mismatch(&self, link: &Link) -> Option<(GameId, Mismatch)> {
        let kept = self.game_of_link(link)?;
        kept.id().zip(Mismatch::between(&kept, link))
    }

    /// It reads them all, so it is for opening the list, and not for drawing it.
    pub fn your_games(&self) -> YourGames {
        YourGames::new(self.archive.all())
    }

    /// Every game, with the other files as they were last stored.
    pub fn backup(&self) -> Backup {
        Backup::new(self.archive.all().0, |name| self.archive.reader().text(name))
    }

    /// The note on the move on show.
    pub fn note(&self) -> Option<&str> {
        self.kept_game().record().comments.get(self.selected_line().moves()).map(String::as_str)
    }

    /// Whether [`Command::Resign`] and [`Command::Draw`] would be heard.
    pub fn can_end_early(&self) -> bool {
        !self.kept_game().is_finished() && self.mode() != Mode::ComputerBoth
    }

    pub fn can_go_back_to_match(&self) -> bool {
        self.current().is_opened() && self.history.has_earlier()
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
            None => self.history.can_undo(self.misses_unasked()),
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
        self.current().side_lines().map(|line| SideLine::new(self.game(), line))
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
            LevelChoice::Automatic => self.kept_game().level().unwrap_or_else(|| self.even_level()),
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

    /// Whose clock [`Command::Elapse`] would run. None does before the first move, or while looking back.
    pub fn running_clock(&self) -> Option<Side> {
        let runs = self.current().is_live() && self.review.is_none() && self.due().is_none();
        self.current().clocks().filter(|_| runs).map(|_| self.position().mover())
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
        self.current().record()
    }

    /// For a file or the clipboard: the whole game or, as a board, the position on show.
    pub fn write(&self, format: Format) -> String {
        let on_show = || Record { game: Game::new(*self.position()), ..Record::default() };
        let record = if format == Format::Board { on_show() } else { self.record() };
        formats::write_in(&record, format, self.choices.language())
    }

    /// What writing the game in `format` leaves out. Nobody needs to be told that a position is not a game,
    /// or that the moves of their own game lack their name and the date.
    pub fn loss_note(&self, format: Format) -> Option<String> {
        let mut losses = Loss::of(&self.record(), format);
        let is_own = !matches!(self.kept_game().origin(), Origin::Loaded { .. });
        let is_plain = |loss: &Loss| is_own && matches!(loss, Loss::Names | Loss::Date);
        losses.retain(|loss| format != Format::Board && !is_plain(loss));
        Loss::sentence(&losses, self.choices.language())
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

    /// For a change to the game that leaves the board, and so any hint, as it is.
    fn annotate(&mut self) -> &mut KeptGame {
        self.unsaved.history = true;
        self.history.current_mut().kept_mut()
    }

    /// Hands the game on the board to the archive, if it has changed.
    fn keep(&mut self) {
        let game = self.history.current_mut().kept_mut();
        if game.take_change() {
            self.archive.keep(game);
            self.unsaved.history = true;
        }
    }

    /// Squares a game that has come back to the board with the archive's, which either may be ahead of.
    fn catch_up(&mut self) {
        self.archive.forget_scoresheet();
        let (Some(id), revision) = (self.kept_game().id(), self.kept_game().revision()) else { return };
        match self.archive.game(id) {
            Some(stored) if stored.revision() > revision => self.edit().current_mut().catch_up(stored),
            Some(stored) if stored.revision() == revision => {}
            _ => self.archive.take_in(self.kept_game().clone()),
        }
    }

    fn refresh(&mut self) {
        self.archive.forget_scoresheet();
        self.rating.strengths_mut().refresh();
        self.count_wins();
    }

    fn count_wins(&mut self) {
        let (players, totals) = (self.players(), self.scoresheet().totals());
        let wins = |side: Side| {
            totals.iter().find(|total| total.player == players[side]).map_or(0, |total| total.wins)
        };
        self.unsaved.history |= self.history.set_wins(Side::BOTH.map(wins));
    }

    /// The moves up to the one that a note would go on.
    fn selected_line(&self) -> Game {
        self.review.as_ref().map_or_else(|| self.game().clone(), Review::selected_line)
    }

    fn note_on_show(&self) -> Option<Event> {
        self.note().map(|note| Event::Note(Some(note.into())))
    }

    /// The moves that led to the position on show.
    pub fn game_on_show(&self) -> Game {
        self.review.as_ref().map_or_else(|| self.game().clone(), Review::game_on_show)
    }

    fn reply(&mut self, query: Query) -> Vec<Event> {
        if let Query::Scoresheet | Query::Strength = query {
            self.refresh();
        }
        match query {
            Query::Note => vec![Event::Note(self.note().map(String::from))],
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
            None if let Some(ending) = self.result().and_then(|line| line.ending) => {
                vec![Event::EndedBy(ending)]
            }
            None if let Some(news) = self.link_news().filter(|_| !self.kept_game().is_finished()) => {
                vec![news]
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
                self.history.current_mut().kept_mut().add_side_line(line);
                self.unsaved.history = true;
            }
            return events;
        }
        if self.is_paused() {
            return self.resume_here().into_iter().chain([Event::Unpaused]).collect();
        }
        if let Some(refusal) = self.current().objection_to_person(chosen) {
            return refusal.into();
        }
        self.history.forget_later();
        self.make_move(chosen)
    }

    /// Makes the place on the board the end of a game that can go on. Says so if that takes a new game.
    fn resume_here(&mut self) -> Option<Event> {
        self.edit().resume_here().then_some(Event::PlayingOn)
    }

    fn make_move(&mut self, chosen: Move) -> Vec<Event> {
        let is_finished = self.kept_game().is_finished();
        let (branched, turn) = match is_finished.then(|| self.edit().current_mut().replay(chosen)).flatten() {
            Some(turn) => (None, Ok(turn)),
            None => (self.resume_here(), self.history.current_mut().play(chosen)),
        };
        let turn = match turn {
            Ok(turn) => turn,
            Err(why) => return Refusal::Illegal(chosen, why).into(),
        };
        // Between people, an offer stands until the other side answers it.
        let is_between_people = self.mode() == Mode::TwoPlayers;
        self.draw_offer.take_if(|side| *side != turn.before.mover() || !is_between_people);
        branched
            .into_iter()
            .chain([turn.into()])
            .chain(self.finish())
            .chain(self.link_news().filter(|_| !self.kept_game().is_finished() && self.due().is_none()))
            .chain(self.reminder_to_miss())
            .collect()
    }

    /// The result, if the game has just ended.
    fn finish(&mut self) -> Vec<Event> {
        if !self.is_over() {
            return Vec::new();
        }
        let person = self.mode().lone_person().filter(|_| self.kept_game().level().is_some());
        let to_rate = person.filter(|_| self.annotate().stop_rating());
        self.keep();
        let mut events = Vec::new();
        match to_rate {
            Some(_) if self.kept_game().is_helped() => events.push(Event::Helped),
            Some(side) => self.rating.add_game(self.history.current().kept(), side),
            None => {}
        }
        events.extend(self.result().map(Event::GameOver));
        events.extend(self.link_news());
        events
    }

    /// Does `act` for the person who may resign or offer a draw, or says why nobody may.
    fn end_early(&mut self, act: fn(&mut Session, Side) -> Vec<Event>) -> Vec<Event> {
        match self.mode() {
            Mode::ComputerBoth => Refusal::NoPerson.into(),
            _ if !self.can_end_early() => Refusal::Illegal(Move::Pass, IllegalMove::GameOver).into(),
            mode => {
                act(self, mode.lone_person().or(self.link_side()).unwrap_or(self.game().position().mover()))
            }
        }
    }

    fn end(&mut self, result: GameResult) -> Vec<Event> {
        (self.review, self.draw_offer) = (None, None);
        self.edit().begin().end(result);
        self.finish()
    }

    /// The computer's reply comes with the answer to [`Session::question`].
    fn offer_draw(&mut self, side: Side) -> Vec<Event> {
        let position = *self.game().position();
        let can_judge = position.mover() == side && !position.must_pass() && self.review.is_none();
        match self.mode() {
            Mode::TwoPlayers if self.draw_offer.is_some() => return self.end(GameResult::agreed_draw()),
            Mode::TwoPlayers => {}
            _ if can_judge && position.empty_squares().len() <= MOST_EMPTY_FOR_DRAW => {}
            _ => return vec![Event::DrawDeclined],
        }
        self.draw_offer = Some(side);
        (self.mode() == Mode::TwoPlayers).then_some(Event::DrawOffered(side)).into_iter().collect()
    }

    fn computer_weighs_draw(&self) -> bool {
        self.mode() != Mode::TwoPlayers && self.draw_offer == Some(self.game().position().mover())
    }

    fn set_note(&mut self, typed: &str) -> Vec<Event> {
        let (note, line) = (formats::printable(typed), self.selected_line());
        if note.chars().count() > LONGEST_NOTE {
            return Refusal::LongNote(LONGEST_NOTE).into();
        }
        self.annotate().set_note(&line, note.trim());
        self.reply(Query::Note)
    }

    fn reminder_to_miss(&self) -> Option<Event> {
        let state = self.current();
        let waits = state.must_pass() && !state.is_computers_turn() && !self.misses_unasked();
        waits.then(|| Event::MustMiss(state.game().position().mover()))
    }

    /// Undo or Redo.
    fn step(&mut self, step: fn(&mut History, bool) -> Event) -> Vec<Event> {
        let auto_miss = self.misses_unasked();
        let news = step(self.edit(), auto_miss);
        (self.review, self.draw_offer) = (None, None);
        if let Event::BroughtBack(_) = news {
            self.catch_up();
        }
        self.with_standing(news).into_iter().chain(self.note_on_show()).collect()
    }

    fn set_mode(&mut self, mode: Mode) -> Vec<Event> {
        if self.link_side().is_some() {
            return Refusal::NotByLink.into();
        }
        self.edit().begin().set_mode(mode);
        self.draw_offer = None;
        // Whoever hands the turn to the computer wants it to move.
        let branched = self.is_paused().then(|| self.resume_here()).flatten();
        [Some(Event::ModeSet(mode)), branched, self.pick_level(), self.reminder_to_miss()]
            .into_iter()
            .flatten()
            .collect()
    }

    /// A person's games in this match take the new name, so that their totals stay together.
    fn rename(&mut self, side: Side, name: Name) -> Vec<Event> {
        if name == Name::Computer {
            return self.set_mode(self.mode().with(side, true));
        }
        let before = self.players()[side].clone();
        self.edit().begin().rename(side, name);
        self.keep();
        let after = self.players()[side].clone();
        if !before.is_computer() && before != after {
            self.archive.rename(self.current().id(), &before, &after);
            self.annotate().rename(&before, &after);
        }
        [Event::Renamed(side, after)].into_iter().chain(self.reminder_to_miss()).collect()
    }

    fn elapse(&mut self, time: Duration) -> Vec<Event> {
        let Some(side) = self.running_clock() else { return Vec::new() };
        let (before, is_computer) = (self.time_left(), self.mode().computer_plays(side));
        // Not an edit: a hint outlives a tick.
        let warning = self.history.current_mut().kept_mut().run_clock(side, time, is_computer);
        self.unsaved.history |= self.time_left() != before;
        if self.is_over() {
            self.edit().current_mut().seat_players();
            return self.finish();
        }
        warning.map(Event::Clock).into_iter().collect()
    }

    // Putting another game on the board.

    fn next_game(&mut self) -> Vec<Event> {
        let (players, swap) = (self.current().players(), self.choices.swap_colours);
        let players = if swap { players.with_colours_swapped() } else { players.clone() };
        let news = if swap { Event::ColoursSwapped(players.both()) } else { Event::NewGame };
        self.begin(Match::fresh(self.current().id(), players, &self.choices, self.next_seed()), news)
    }

    fn new_match(&mut self, typed: &BySide<String>) -> Vec<Event> {
        let players = Players::new(BySide::from_fn(|side| Name::parse(&typed[side])));
        let news = Event::NewMatch(players.both());
        let id = self.archive.new_match();
        self.begin(Match::fresh(id, players, &self.choices, self.next_seed()), news)
    }

    fn load(&mut self, record: Record) -> Vec<Event> {
        let (moves, id) = (counters_placed(record.game.moves()), self.archive.new_match());
        self.begin(self.current().with_loaded(record, id), Event::Loaded { moves })
    }

    fn look_back_to(&mut self, ply: usize) -> Vec<Event> {
        if ply < self.game().moves().len() {
            self.review = None;
            self.edit().current_mut().undo_to(ply);
        }
        self.standing()
    }

    fn transcribe(&mut self, record: Record) -> Vec<Event> {
        let id = self.archive.new_match();
        let origin = self.current().with_loaded(record.clone(), id).kept().origin();
        let mut game = KeptGame::new(origin, record, 0, None);
        self.archive.keep(&mut game);
        let opened = game.id().map(|id| self.open(id)).unwrap_or_default();
        [Event::Transcribed].into_iter().chain(opened).collect()
    }

    /// The copy is for study, so that no game is scored twice. Undo brings the game back as it was.
    fn turn(&mut self, turning: Turning) -> Vec<Event> {
        match self.record().turned(turning) {
            Some(turned) => self.begin(self.current().with_copy(turned), Event::Turned),
            None => Refusal::CannotTurn.into(),
        }
    }

    fn open(&mut self, id: GameId) -> Vec<Event> {
        let Some(game) = self.archive.game(id) else { return Refusal::NoSuchGame.into() };
        if self.kept_game().id() == Some(id) {
            self.review = None;
            self.catch_up();
            self.edit().current_mut().go_to_end();
            return self.with_standing(Event::Opened(self.current().players().both()));
        }
        let new_id = self.archive.new_match();
        let next = self.current().with_opened(game, new_id);
        let news = Event::Opened(next.players().both());
        self.begin(next, news)
    }

    fn game_of_link(&self, link: &Link) -> Option<KeptGame> {
        match by_link::id_in(link) {
            Some(id) => self.archive.game(id).filter(|game| game.origin().link_side().is_some()),
            None => by_link::game_of_bare_link(self.archive.all().0, link),
        }
    }

    /// A link that its game cannot follow becomes a game of its own.
    fn follow_link(&mut self, link: Link) -> Vec<Event> {
        let can_follow =
            |game: &KeptGame| matches!(Mismatch::between(game, &link), None | Some(Mismatch::Differs { .. }));
        let (known, position) = (self.game_of_link(&link).filter(can_follow), *link.game.position());
        let free_id = by_link::id_in(&link).filter(|&id| self.archive.game(id).is_none());
        let mut record = Record { game: link.game, ..Record::default() };
        let mut game = match (known, &link.envelope) {
            (Some(game), _) => game,
            (None, None) if position.is_over() => return self.load(record),
            (None, envelope) => {
                let mine = envelope.as_ref().map_or(position.mover(), |envelope| envelope.to);
                self.new_link_game(
                    Origin::Link { mine, is_bare: envelope.is_none() },
                    *record.game.start(),
                    free_id,
                )
            }
        };
        if let Some(Envelope { to, name, resigns, .. }) = link.envelope {
            record.names[to.opponent()] = name;
            record.result = resigns.then(|| GameResult::resignation(to.opponent()));
        }
        game.follow_link(record);
        let mut events = vec![Event::Loaded { moves: counters_placed(game.game().moves()) }];
        events.extend(game.game().turns().filter(|turn| turn.played != Move::Pass).last().map(Event::from));
        self.open_link_game(game);
        events.extend(self.result().map_or_else(|| self.standing(), |line| vec![Event::GameOver(line)]));
        events
    }

    fn begin_by_link(&mut self, mine: Side) -> Vec<Event> {
        let mut game = self.new_link_game(Origin::Link { mine, is_bare: false }, Position::default(), None);
        let mut record = Record::default();
        if let Some(side) = self.link_side() {
            record.names[mine.opponent()] = self.players()[side.opponent()].name.written();
        }
        game.follow_link(record);
        self.open_link_game(game);
        self.with_standing(Event::Opened(self.current().players().both()))
    }

    fn new_link_game(&mut self, origin: Origin, start: Position, id: Option<GameId>) -> KeptGame {
        let names = BySide::from_fn(|side| self.own_name().filter(|_| origin.link_side() == Some(side)));
        let record = Record { game: Game::new(start), names, ..Record::default() };
        let mut game = KeptGame::new(origin, record, 0, Some(self.archive.new_match()));
        game.mark_played();
        self.archive.enrol(&mut game, id);
        game
    }

    fn open_link_game(&mut self, mut game: KeptGame) {
        if game.take_change() {
            self.archive.keep(&mut game);
        }
        if let Some(id) = game.id() {
            self.open(id);
        }
    }

    /// The name of the one person who is playing here, if there is just one.
    fn own_name(&self) -> Option<String> {
        self.players()[self.link_side().or(self.mode().lone_person())?].name.written()
    }

    fn link_news(&self) -> Option<Event> {
        LinkNews::of(self.kept_game(), self.game()).map(Event::Link)
    }

    /// Nobody should have to send a link just to miss a turn.
    fn misses_unasked(&self) -> bool {
        self.choices.auto_miss || self.link_side().is_some()
    }

    fn delete(&mut self, id: GameId) -> Vec<Event> {
        if self.kept_game().id() == Some(id) {
            let players = self.current().players().clone();
            self.begin(
                Match::fresh(self.current().id(), players, &self.choices, self.next_seed()),
                Event::NewGame,
            );
        }
        self.edit().forget(id);
        self.archive.delete(id);
        vec![Event::Deleted]
    }

    fn restore(&mut self, backup: &Backup) -> Vec<Event> {
        let before = self.your_games().games().len();
        backup.games().iter().for_each(|game| self.archive.take_in(game.clone()));
        if let Some(text) = backup.file(Strengths::FILE.name) {
            self.rating.strengths_mut().take_in(text);
        }
        if self.review.is_none() {
            self.catch_up();
        }
        let added = self.your_games().games().len().saturating_sub(before);
        vec![Event::Restored { added, lost: backup.games_lost() }]
    }

    fn begin(&mut self, next: Match, news: Event) -> Vec<Event> {
        let names_said = matches!(news, Event::NewMatch(_) | Event::ColoursSwapped(_));
        let is_next_game = matches!(news, Event::NewGame | Event::ColoursSwapped(_));
        let same_match = next.id() == self.current().id();
        (self.review, self.draw_offer) = (None, None);
        self.rating.strengths_mut().refresh();
        if !same_match && matches!(news, Event::Opened(_)) {
            self.archive.forget_scoresheet();
        } else if !same_match {
            self.archive.start_scoresheet(next.id());
            self.history.set_wins([0; 2]);
        }
        self.seed = self.next_seed();
        self.edit().replace(next);
        let mut events = vec![news];
        events.extend(self.current().start_in_words().map(Event::Opening));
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
            Choice::MoveValues(shows) if self.review.is_some() => {
                self.direct_review(ReviewCommand::ShowValues(shows));
            }
            Choice::Level(_) => events.extend(self.change_level()),
            Choice::Opening(_) | Choice::Handicap(_) if self.current().is_unplayed() => {
                let fresh = Match::fresh(
                    self.current().id(),
                    self.current().players().clone(),
                    &self.choices,
                    self.seed,
                );
                // A handicap has just been said, as the choice.
                let moves = fresh.start_in_words().filter(|news| matches!(news, OpeningNews::Balanced(_)));
                events.extend(moves.map(Event::Opening));
                self.review = None;
                *self.edit().current_mut() = fresh;
                self.pick_level();
            }
            Choice::Clock(_) | Choice::Increment(_) if self.change_clocks() => {}
            Choice::Opening(_) | Choice::Handicap(_) | Choice::Clock(_) | Choice::Increment(_) => {
                events.push(Event::ChoiceWaits)
            }
            _ => {}
        }
        events
    }

    /// Gives the chosen clocks to the game on the board, unless that has begun. They can always be taken away.
    fn change_clocks(&mut self) -> bool {
        let (state, clocks) = (self.current(), Clocks::new(self.choices.clock, self.choices.increment));
        let applies = !state.kept().is_finished()
            && (clocks.is_none() || (state.is_false_start() && self.link_side().is_none()));
        if applies && clocks != state.clocks() {
            self.edit().current_mut().kept_mut().set_clocks(clocks);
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
        if !self.plays_automatic() || self.kept_game().level().is_some() || self.kept_game().is_finished() {
            return None;
        }
        let (level, before) = (self.even_level(), self.rated_games().last().map(|game| game.level));
        self.edit().current_mut().kept_mut().play_at(level);
        (before != Some(level)).then_some(Event::Strength(StrengthNews::Automatic { level, before }))
    }

    fn change_level(&mut self) -> Option<Event> {
        let level =
            if self.choices.level == LevelChoice::Automatic { self.even_level() } else { self.level() };
        if !self.kept_game().is_finished() && self.kept_game().level().is_some_and(|old| old != level) {
            self.edit().current_mut().change_terms();
            self.annotate().forget_level();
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
            None if self.computer_weighs_draw() => {
                Some(Question::inquire(Purpose::Hint, SearchRequest::every_move(position, VALUES)))
            }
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
                self.history.current_mut().kept_mut().play_at(level);
                return lines.first().map_or_else(Vec::new, |line| self.make_move(line.first()));
            }
            Work::Inquire(_) if self.is_judging() => self.rating.learn(&lines),
            Work::Inquire(request) if let Some(review) = &mut self.review => {
                return review.learn(&request, &lines);
            }
            Work::Inquire(_) if self.computer_weighs_draw() => {
                self.draw_offer = None;
                let is_ahead = lines.first().is_none_or(|best| best.score.0 < 0);
                return if is_ahead {
                    vec![Event::DrawDeclined]
                } else {
                    self.end(GameResult::agreed_draw())
                };
            }
            Work::Inquire(_) if question.purpose == Purpose::Hint => {
                self.annotate().note_help();
                return self.adviser.learn_hint(position, &lines).map(Event::from).into_iter().collect();
            }
            Work::Inquire(_) => {
                self.annotate().note_help();
                self.adviser.learn_values(position, lines);
            }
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

    fn open_review(&mut self) -> Vec<Event> {
        self.adviser.drop_hint();
        self.annotate().note_help();
        let background = Background {
            is_person: BySide::from_fn(|side| !self.mode().computer_plays(side)),
            is_yours: BySide::from_fn(|side| self.kept_game().is_yours(side)),
            ending: self.record().ruling().filter(|result| result.cause().is_some()),
            shows_values: self.choices.move_values,
        };
        let analysis = Analysis::new(self.game()).excusing(self.dealt_plies(), self.adviser.hints_given());
        self.review = Some(Review::new(analysis, background));
        vec![Event::ReviewOpened]
    }

    fn direct_review(&mut self, command: ReviewCommand) -> Vec<Event> {
        let state = self.history.current();
        match (&mut self.review, command) {
            (None, ReviewCommand::Open) => self.open_review(),
            (None, ReviewCommand::Close | ReviewCommand::ShowNext | ReviewCommand::NoteHabit(_)) => {
                Vec::new()
            }
            (None, _) => Refusal::NotReviewing.into(),
            (Some(review), ReviewCommand::PlayOn)
                if review.game_on_show() != *state.game()
                    || (state.is_over() && !review.position().is_over()) =>
            {
                let branch = state.branch(review.game_on_show());
                self.begin(branch, Event::PlayingOn)
            }
            (Some(_), ReviewCommand::Close | ReviewCommand::PlayOn) => {
                self.review = None;
                self.with_standing(Event::ReviewClosed)
            }
            (Some(review), _) => {
                let before = review.selected_line();
                let mut events = review.obey(command, state.side_lines());
                events.extend(self.note_on_show().filter(|_| self.selected_line() != before));
                events
            }
        }
    }
}
