//! The match in play: whose turn it is, how a game ends, and which game comes next.

use std::time::Duration;

use super::by_link::Mismatch;
use super::clock::Clocks;
use super::games::{Games, Revision};
use super::ladder::Ladder;
use super::lines::counters_placed;
use super::matchplay::Match;
use super::players::Players;
use super::question::Work;
use super::rating::Rating;
use super::{
    Backup, Event, GameId, History, KeptGame, Mode, Name, OpeningNews, Player, RatedGame, Refusal, ScoreLine,
    Scoresheet, SideLine, Strengths, TimeLeft, YourGames, correspondence,
};
use crate::engine::{Level, Seed};
use crate::formats::link::Link;
use crate::formats::{GameResult, Record, Turning};
use crate::messages::Language;
use crate::rules::{BySide, Game, IllegalMove, Move, Side};
use crate::settings::choices::{Choice, Choices};
use crate::settings::storage::{Reader, Shared, Stored, Update};

/// Odd, and far from any small number, so that the games of neighbouring seeds never meet.
const SEED_STEP: u64 = 0x9e37_79b9_7f4a_7c15;
/// The computer hears of no draw while more squares than this are empty.
const MOST_EMPTY_FOR_DRAW: u8 = 32;

/// It knows nothing of hints or the review, and only a [`Session`](super::Session) can change it.
#[derive(Clone, Debug)]
pub struct Referee {
    games: Games,
    rating: Rating,
    choices: Choices,
    /// The choices as they were when they were last handed over to be stored.
    stored_choices: Choices,
    /// Moves on with each new game, or the computer would play every game alike.
    seed: Seed,
}

/// What can be seen.
impl Referee {
    pub fn choices(&self) -> &Choices {
        &self.choices
    }

    pub fn revision(&self) -> Revision {
        self.games.revision()
    }

    pub fn history(&self) -> &History {
        self.games.history()
    }

    pub(super) fn board(&self) -> &Match {
        self.games.board()
    }

    /// The whole game, wherever a review has stepped to.
    pub fn game(&self) -> &Game {
        self.board().game()
    }

    /// The game on the board, with all that is kept about it.
    pub fn kept_game(&self) -> &KeptGame {
        self.board().kept()
    }

    /// The game and its players.
    pub fn record(&self) -> Record {
        self.board().record()
    }

    pub fn side_lines(&self) -> impl Iterator<Item = SideLine> {
        self.board().side_lines().map(|line| SideLine::new(self.game(), line))
    }

    /// How many of the game's first turns nobody here chose, and so nobody is to blame for.
    pub fn dealt_plies(&self) -> usize {
        self.board().dealt_plies()
    }

    /// Whether the board shows the end of a finished game.
    pub fn is_over(&self) -> bool {
        self.board().is_over()
    }

    /// How the game ended, if it has.
    pub fn result(&self) -> Option<ScoreLine> {
        self.board().result()
    }

    /// Whether the computer is waiting after an Undo. Playing any square, or M, sets it going.
    pub fn is_paused(&self) -> bool {
        self.board().is_paused()
    }

    /// `None` in a game with no clocks.
    pub fn time_left(&self) -> Option<BySide<TimeLeft>> {
        self.board().time_left()
    }

    pub fn players(&self) -> BySide<Player> {
        self.board().players().told_apart()
    }

    /// The name of whoever plays `side`, as it is shown.
    pub fn name(&self, side: Side, language: Language) -> String {
        self.board().players().player(side).name(language)
    }

    pub fn mode(&self) -> Mode {
        self.board().players().mode()
    }

    /// False on a first start, when the names should be asked for, until any match has been begun.
    pub fn has_names(&self) -> bool {
        self.history().is_begun()
    }

    pub fn scoresheet(&self) -> &Scoresheet {
        self.games.scoresheet()
    }

    /// The games of this match that Black has won, and then White. Unlike the scoresheet, it reads nothing.
    pub fn wins(&self) -> [u32; 2] {
        self.history().wins()
    }

    /// It reads them all, so it is for opening the list, and not for drawing it.
    pub fn your_games(&self) -> YourGames {
        YourGames::new(self.games.archive().all())
    }

    /// Every game, with the other files as they were last stored.
    pub fn backup(&self) -> Backup {
        let archive = self.games.archive();
        Backup::new(archive.all().0, |name| archive.reader().text(name))
    }

    /// Our side, if the game on the board is by link.
    pub fn link_side(&self) -> Option<Side> {
        self.kept_game().origin().link_side()
    }

    /// What to send to the friend, in a game by link.
    pub fn link(&self, with_name: bool) -> Option<Link> {
        correspondence::outgoing(self.board(), with_name)
    }

    /// The kept game that a link belongs to, and why it does not simply continue that.
    pub fn mismatch(&self, link: &Link) -> Option<(GameId, Mismatch)> {
        let kept = correspondence::game_of(link, self.games.archive())?;
        kept.id().zip(Mismatch::between(&kept, link))
    }

    /// Whether a resignation or the offer of a draw would be heard.
    pub fn can_end_early(&self) -> bool {
        !self.kept_game().is_finished() && self.mode() != Mode::ComputerBoth
    }

    pub fn can_go_back_to_match(&self) -> bool {
        self.board().is_opened() && self.history().has_earlier()
    }

    /// The level that the computer plays this game at.
    pub fn level(&self) -> Level {
        self.ladder().level(self.board())
    }

    fn ladder(&self) -> Ladder<'_> {
        Ladder::new(self.choices.level, &self.rating)
    }

    /// The person whose strength is on show: the computer's opponent, or else whoever is to move.
    pub fn rated_player(&self) -> Player {
        self.board().rated_player()
    }

    /// That person's games against the computer, oldest first.
    pub fn rated_games(&self) -> &[RatedGame] {
        self.rating.strengths().games(&self.rated_player().name)
    }

    pub(super) fn rating(&self) -> &Rating {
        &self.rating
    }

    /// Whether a turn with no move is missed without asking. Nobody should have to send a link just for that.
    pub(super) fn misses_unasked(&self) -> bool {
        self.choices.auto_miss || self.link_side().is_some()
    }

    pub(super) fn is_miss_due(&self) -> bool {
        let board = self.board();
        (board.is_computers_turn() || self.misses_unasked()) && !board.is_paused() && board.must_pass()
    }

    /// What the computer needs to know to choose its move.
    pub(super) fn work_for_move(&self) -> Work {
        let position = *self.game().position();
        let time = self.board().clocks().map(|clocks| clocks.budget(&position));
        Work::Choose { position, level: self.level(), seed: self.seed, time }
    }

    pub(super) fn computer_weighs_draw(&self) -> bool {
        self.mode() != Mode::TwoPlayers && self.board().draw_offer() == Some(self.game().position().mover())
    }

    pub(super) fn standing(&self) -> Vec<Event> {
        self.board().standing(self.misses_unasked())
    }

    pub(super) fn with_standing(&self, news: Event) -> Vec<Event> {
        [news].into_iter().chain(self.standing()).collect()
    }
}

/// Starting and storing.
impl Referee {
    pub(super) fn new(
        history: Option<History>,
        strengths: Shared<Strengths>,
        choices: Choices,
        seed: Seed,
        reader: Reader,
    ) -> Referee {
        let games = Games::resume(history, reader, |id| Match::fresh(id, Players::default(), &choices, seed));
        Referee { games, rating: Rating::new(strengths), choices, stored_choices: choices, seed }
    }

    pub(super) fn games_mut(&mut self) -> &mut Games {
        &mut self.games
    }

    pub(super) fn rating_mut(&mut self) -> &mut Rating {
        &mut self.rating
    }

    /// Takes in what other copies have stored.
    pub(super) fn refresh(&mut self) {
        self.games.archive_mut().forget_scoresheet();
        self.games.count_wins();
        self.rating.strengths_mut().refresh();
    }

    pub(super) fn restore(&mut self, backup: &Backup) -> Event {
        let added = self.games.archive_mut().restore(backup.games());
        if let Some(text) = backup.file(Strengths::FILE.name) {
            self.rating.strengths_mut().take_in(text);
        }
        Event::Restored { added, lost: backup.games_lost() }
    }

    pub(super) fn take_updates(&mut self) -> Vec<Update> {
        let mut updates = self.games.take_updates();
        updates.extend(self.rating.strengths_mut().take_update());
        if self.stored_choices != self.choices {
            updates.extend(Update::choices(&self.stored_choices, &self.choices));
            self.stored_choices = self.choices;
        }
        updates
    }
}

/// Taking turns.
impl Referee {
    pub(super) fn persons_move(&mut self, chosen: Move) -> Vec<Event> {
        if self.is_paused() {
            return self.resume_here().into_iter().chain([Event::Unpaused]).collect();
        }
        if let Some(refusal) = self.board().objection_to_person(chosen) {
            return refusal.into();
        }
        self.games.edit().forget_later();
        self.make_move(chosen)
    }

    pub(super) fn make_move(&mut self, chosen: Move) -> Vec<Event> {
        let is_finished = self.kept_game().is_finished();
        let (branched, turn) = match is_finished.then(|| self.games.edit().current_mut().replay(chosen)) {
            Some(Some(turn)) => (None, Ok(turn)),
            _ => (self.resume_here(), self.games.edit().current_mut().play(chosen)),
        };
        let turn = match turn {
            Ok(turn) => turn,
            Err(why) => return Refusal::Illegal(chosen, why).into(),
        };
        branched
            .into_iter()
            .chain([turn.into()])
            .chain(self.finish())
            .chain(
                self.board().link_news().filter(|_| !self.kept_game().is_finished() && !self.is_miss_due()),
            )
            .chain(self.board().reminder(self.misses_unasked()))
            .collect()
    }

    /// Makes the place on the board the end of a game that can go on. Says so if that takes a new game.
    fn resume_here(&mut self) -> Option<Event> {
        self.games.edit().resume_here().then_some(Event::PlayingOn)
    }

    /// The result, if the game has just ended.
    fn finish(&mut self) -> Vec<Event> {
        if !self.is_over() {
            return Vec::new();
        }
        let person = self.mode().lone_person().filter(|_| self.kept_game().level().is_some());
        let to_rate = person.filter(|_| self.games.annotate().stop_rating());
        self.games.keep();
        let mut events = Vec::new();
        match to_rate {
            Some(_) if self.kept_game().is_helped() => events.push(Event::Helped),
            Some(side) => self.rating.add_game(self.games.board().kept(), side),
            None => {}
        }
        events.extend(self.result().map(Event::GameOver));
        events.extend(self.board().link_news());
        events
    }

    /// The person who may resign or offer a draw.
    fn side_to_end(&self) -> Result<Side, Refusal> {
        match self.mode() {
            Mode::ComputerBoth => Err(Refusal::NoPerson),
            _ if !self.can_end_early() => Err(Refusal::Illegal(Move::Pass, IllegalMove::GameOver)),
            mode => Ok(mode.lone_person().or(self.link_side()).unwrap_or(self.game().position().mover())),
        }
    }

    pub(super) fn resign(&mut self) -> Vec<Event> {
        self.side_to_end().map_or_else(Vec::from, |side| self.end(GameResult::resignation(side)))
    }

    /// Offers a draw, or accepts one. The computer's reply comes later, and only if it `can_think`.
    pub(super) fn draw(&mut self, can_think: bool) -> Vec<Event> {
        let (position, between_people) = (*self.game().position(), self.mode() == Mode::TwoPlayers);
        let can_judge =
            can_think && !position.must_pass() && position.empty_squares().len() <= MOST_EMPTY_FOR_DRAW;
        match self.side_to_end() {
            _ if self.link_side().is_some() => Refusal::NotByLink.into(),
            Err(refusal) => refusal.into(),
            Ok(_) if between_people && self.board().draw_offer().is_some() => self.answer_draw(true),
            Ok(side) if between_people || (can_judge && position.mover() == side) => {
                self.games.edit().current_mut().set_draw_offer(Some(side));
                between_people.then_some(Event::DrawOffered(side)).into_iter().collect()
            }
            Ok(_) => vec![Event::DrawDeclined],
        }
    }

    pub(super) fn answer_draw(&mut self, agrees: bool) -> Vec<Event> {
        self.games.edit().current_mut().set_draw_offer(None);
        if agrees { self.end(GameResult::agreed_draw()) } else { vec![Event::DrawDeclined] }
    }

    fn end(&mut self, result: GameResult) -> Vec<Event> {
        self.games.jump().begin().end(result);
        self.finish()
    }

    pub(super) fn run_clock(&mut self, side: Side, time: Duration) -> Vec<Event> {
        let is_computer = self.mode().computer_plays(side);
        let warning = self.games.tick(|game| game.run_clock(side, time, is_computer));
        if self.is_over() {
            self.games.edit().current_mut().seat_players();
            return self.finish();
        }
        warning.map(Event::Clock).into_iter().collect()
    }

    /// Undo or Redo.
    pub(super) fn step(&mut self, step: fn(&mut History, bool) -> Event) -> Vec<Event> {
        let auto_miss = self.misses_unasked();
        let news = step(self.games.jump(), auto_miss);
        if let Event::BroughtBack(_) = news {
            self.games.catch_up();
        }
        self.with_standing(news)
    }

    pub(super) fn set_mode(&mut self, mode: Mode) -> Vec<Event> {
        if self.link_side().is_some() {
            return Refusal::NotByLink.into();
        }
        self.games.edit().begin().set_mode(mode);
        // Whoever hands the turn to the computer wants it to move.
        let branched = self.is_paused().then(|| self.resume_here()).flatten();
        [
            Some(Event::ModeSet(mode)),
            branched,
            self.pick_level(),
            self.board().reminder(self.misses_unasked()),
        ]
        .into_iter()
        .flatten()
        .collect()
    }

    pub(super) fn rename(&mut self, side: Side, name: Name) -> Vec<Event> {
        if name == Name::Computer {
            return self.set_mode(self.mode().with(side, true));
        }
        [Event::Renamed(side, self.games.rename(side, name))]
            .into_iter()
            .chain(self.board().reminder(self.misses_unasked()))
            .collect()
    }
}

/// Putting another game on the board.
impl Referee {
    pub(super) fn next_game(&mut self) -> Vec<Event> {
        if let Some(mine) = self.link_side() {
            return self.begin_by_link(mine.opponent());
        }
        let (players, swap) = (self.board().players(), self.choices.swap_colours);
        let players = if swap { players.with_colours_swapped() } else { players.clone() };
        let news = if swap { Event::ColoursSwapped(players.both()) } else { Event::NewGame };
        self.begin(Match::fresh(self.board().id(), players, &self.choices, self.next_seed()), news)
    }

    pub(super) fn new_match(&mut self, typed: &BySide<String>) -> Vec<Event> {
        let players = Players::new(BySide::from_fn(|side| Name::parse(&typed[side])));
        let (news, id) = (Event::NewMatch(players.both()), self.games.archive_mut().new_match());
        self.begin(Match::fresh(id, players, &self.choices, self.next_seed()), news)
    }

    pub(super) fn load(&mut self, record: Record) -> Vec<Event> {
        let (moves, id) = (counters_placed(record.game.moves()), self.games.archive_mut().new_match());
        self.begin(self.board().with_loaded(record, id), Event::Loaded { moves })
    }

    pub(super) fn transcribe(&mut self, record: Record) -> Vec<Event> {
        let origin = self.board().with_loaded(record.clone(), self.board().id()).kept().origin();
        let id = self.games.archive_mut().keep(&mut KeptGame::new(origin, record, 0, None));
        [Event::Transcribed].into_iter().chain(self.open(id)).collect()
    }

    /// The copy is for study, so that no game is scored twice. Undo brings the game back as it was.
    pub(super) fn turn(&mut self, turning: Turning) -> Vec<Event> {
        match self.record().turned(turning) {
            Some(turned) => self.begin(self.board().with_copy(turned), Event::Turned),
            None => Refusal::CannotTurn.into(),
        }
    }

    pub(super) fn play_on_from(&mut self, line: Game) -> Vec<Event> {
        self.begin(self.board().branch(line), Event::PlayingOn)
    }

    pub(super) fn open(&mut self, id: GameId) -> Vec<Event> {
        let Some(game) = self.games.archive().game(id) else { return Refusal::NoSuchGame.into() };
        if self.kept_game().id() == Some(id) {
            self.games.catch_up();
            self.games.jump().current_mut().go_to_end();
            return self.with_standing(Event::Opened(self.board().players().both()));
        }
        let new_id = self.games.archive_mut().new_match();
        let next = self.board().with_opened(game, new_id);
        let news = Event::Opened(next.players().both());
        self.begin(next, news)
    }

    pub(super) fn follow_link(&mut self, link: &Link) -> Vec<Event> {
        let Some(id) = correspondence::receive(link, &mut self.games) else {
            return self.load(Record { game: link.game.clone(), ..Record::default() });
        };
        self.open(id);
        let mut events = vec![Event::Loaded { moves: counters_placed(self.game().moves()) }];
        events.extend(self.game().turns().filter(|turn| turn.played != Move::Pass).last().map(Event::from));
        events.extend(self.result().map_or_else(|| self.standing(), |line| vec![Event::GameOver(line)]));
        events
    }

    pub(super) fn begin_by_link(&mut self, mine: Side) -> Vec<Event> {
        let id = correspondence::begin(mine, &mut self.games);
        self.open(id);
        self.with_standing(Event::Opened(self.board().players().both()))
    }

    pub(super) fn delete(&mut self, id: GameId) -> Vec<Event> {
        if self.kept_game().id() == Some(id) {
            self.begin(self.fresh_game(self.next_seed()), Event::NewGame);
        }
        self.games.delete(id);
        vec![Event::Deleted]
    }

    /// Makes a choice, and applies it to the game on the board as far as is fair.
    pub(super) fn choose(&mut self, choice: Choice) -> Vec<Event> {
        let before = self.choices;
        self.choices.set(choice);
        let consequence = match choice {
            _ if self.choices == before => None,
            Choice::Level(level) => Ladder::new(level, &self.rating).change_level(&mut self.games),
            Choice::Opening(_) | Choice::Handicap(_) if self.board().is_unplayed() => {
                *self.games.jump().current_mut() = self.fresh_game(self.seed);
                self.pick_level();
                // A handicap has just been said, as the choice.
                self.board()
                    .start_in_words()
                    .filter(|news| matches!(news, OpeningNews::Balanced(_)))
                    .map(Event::Opening)
            }
            Choice::Clock(_) | Choice::Increment(_)
                if self.games.offer_clocks(Clocks::new(self.choices.clock, self.choices.increment)) =>
            {
                None
            }
            Choice::Opening(_) | Choice::Handicap(_) | Choice::Clock(_) | Choice::Increment(_) => {
                Some(Event::ChoiceWaits)
            }
            _ => None,
        };
        [Event::Chosen(choice)].into_iter().chain(consequence).collect()
    }

    fn pick_level(&mut self) -> Option<Event> {
        Ladder::new(self.choices.level, &self.rating).pick_level(&mut self.games)
    }

    fn begin(&mut self, next: Match, news: Event) -> Vec<Event> {
        let names_said = matches!(news, Event::NewMatch(_) | Event::ColoursSwapped(_));
        let is_next_game = matches!(news, Event::NewGame | Event::ColoursSwapped(_));
        let kept = if next.id() == self.board().id() { Event::Kept } else { Event::MatchKept };
        self.rating.strengths_mut().refresh();
        self.seed = self.next_seed();
        self.games.replace(next);
        let mut events = vec![news];
        events.extend(self.board().start_in_words().map(Event::Opening));
        events.extend(
            self.pick_level()
                .or_else(|| self.ladder().offer_of_automatic(self.board()).filter(|_| is_next_game)),
        );
        // With the names said twice, the status line would have no room to mention Undo.
        if !names_said {
            events.extend(self.standing());
        }
        events.extend(self.history().has_earlier().then_some(kept));
        events
    }

    fn fresh_game(&self, seed: Seed) -> Match {
        Match::fresh(self.board().id(), self.board().players().clone(), &self.choices, seed)
    }

    fn next_seed(&self) -> Seed {
        Seed(self.seed.0.wrapping_add(SEED_STEP))
    }
}
