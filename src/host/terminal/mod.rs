//! `reversi text`: the same match in a terminal. A line goes in and sentences come out, one a line,
//! with no prompt and no escape code to trouble speech or braille.

mod board;
mod choosing;
mod console;
mod editing;
mod files;
mod puzzles;
mod request;
mod reviewing;

use std::fmt::Display;
use std::io::{self, BufReader, Stdin};
use std::ops::ControlFlow;
use std::time::Instant;

use super::cli::{Failure, MatchOptions, options, startup};
use crate::desktop::board::Board;
use crate::engine::{Cancel, Computer};
use crate::game::play::{
    Command, Event, KeyAction, LETTER_KEYS, Offer, Purpose, Query, ReviewCommand, SURVEY_KEYS, Session,
    SquareEntry, Survey, Typed,
};
use crate::game::training::Trainer;
use crate::host::native::speech::Narrator;
use crate::host::native::store::Store;
use crate::messages::{Language, Token};
use crate::rules::{BySide, Column, Position, Row, Side, Square};
use crate::settings::preferences::{Chosen, Preference, Preferences};
use crate::settings::storage::{Saved, Update};
use request::{Request, WORDS, Word};

#[derive(Debug, clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    options: MatchOptions,
}

pub fn run(arguments: Arguments, lang: Option<Language>) -> Result<(), Failure> {
    let file = startup::read_file(&arguments.options)?;
    let mut store = Store::open(arguments.options.data_dir.as_deref());
    let mut saved = Saved::open(&mut store, options::system_language());
    let preferences = Preferences::load(&mut saved);
    let (session, events) =
        Session::start(&mut saved, startup::match_flags(&arguments.options, file.as_ref()));
    let trainer = Trainer::new(saved.load().unwrap_or_default());
    saved.close();
    let mut terminal = Terminal {
        session,
        trainer,
        preferences,
        store,
        input: BufReader::with_capacity(1 << 20, io::stdin()),
        saved_at: Instant::now(),
        computer: Computer::default(),
        narrator: Narrator::start()?,
        entry: SquareEntry::default(),
        offered: None,
        clock_read: Instant::now(),
    };
    terminal.set_preference(Preference::Language(lang.or(preferences.language)));
    if arguments.options.speech {
        terminal.prefer(Preference::Speech(true))?;
    }
    terminal.tell_notices()?;
    terminal.say(Token::TermWelcome, &[])?;
    terminal.tell(&events)?;
    if let Some(games) = file {
        terminal.tell_notes(games.notes())?;
        if games.len() > 1 {
            terminal.choose_game(&games)?;
        }
    }
    if !terminal.session.has_names() {
        terminal.ask_names()?;
    }
    terminal.settle()?;
    while let Some(line) = terminal.read_line()?
        && terminal.obey(&line)?.is_continue()
    {}
    Ok(terminal.finish()?)
}

struct Terminal {
    session: Session,
    trainer: Trainer,
    preferences: Preferences,
    store: Store,
    input: BufReader<Stdin>,
    saved_at: Instant,
    computer: Computer,
    narrator: Narrator,
    entry: SquareEntry,
    /// What J has stepped to, which an empty line does.
    offered: Option<Command>,
    /// When the session was last told the time.
    clock_read: Instant,
}

/// A closed pipe ends the game early, and must lose no move.
impl Drop for Terminal {
    fn drop(&mut self) {
        self.store_session();
    }
}

impl Terminal {
    fn obey(&mut self, line: &str) -> io::Result<ControlFlow<()>> {
        self.run_clock()?;
        let Some(requests) = request::parse(line) else {
            self.entry.cancel();
            self.say(Token::TermUnknown, &[&console::excerpt(line)])?;
            return Ok(ControlFlow::Continue(()));
        };
        for request in requests {
            if !matches!(request, Request::Half(_)) {
                self.entry.cancel();
            }
            match request {
                Request::Key(KeyAction::Quit) => return Ok(ControlFlow::Break(())),
                Request::Key(action) => self.press(action)?,
                Request::Word(word, rest) => self.obey_word(word, rest)?,
                Request::Half(symbol) => self.type_half(symbol)?,
                Request::Survey(survey, square) => self.survey(survey, square)?,
                Request::Return => self.press_return()?,
                // What follows a refused move was meant for another position.
                Request::Apply(command) => {
                    if !self.try_command(command)? {
                        break;
                    }
                }
            }
        }
        Ok(ControlFlow::Continue(()))
    }

    fn press(&mut self, action: KeyAction) -> io::Result<()> {
        match action {
            KeyAction::Apply(command) => self.command(command),
            KeyAction::Prefer(preference) => self.prefer(preference),
            KeyAction::AskNames => self.ask_names(),
            KeyAction::ShowScoresheet => self.command(Command::Ask(Query::Scoresheet)),
            KeyAction::ShowStrength => self.command(Command::Ask(Query::Strength)),
            KeyAction::HideScoresheet | KeyAction::Quit => self.command(Command::Ask(Query::Turn)),
            KeyAction::NextLegalMove => self.step(),
            KeyAction::SayRow => Row::all().try_for_each(|row| self.command(Command::Ask(Query::Row(row)))),
            KeyAction::SayColumn => {
                Column::all().try_for_each(|at| self.command(Command::Ask(Query::Column(at))))
            }
            KeyAction::ListKeys => self.list_keys(),
        }
    }

    fn obey_word(&mut self, word: Word, rest: &str) -> io::Result<()> {
        match word {
            Word::Board => self.draw(self.session.position(), self.session.choices().legal_move_marks),
            Word::Edit => self.edit(),
            Word::Lesson => self.puzzles(self.language().text(Token::SetLesson)),
            Word::Puzzles => self.puzzles(rest),
            Word::Mode => self.set_mode(rest),
            Word::Set => self.set_choice(rest),
            Word::Review => self.review(),
            Word::Moves => self.list_moves(),
            Word::Go => self.go_to_move(rest),
            Word::Key => self.in_review(ReviewCommand::KeyMove(None)),
            Word::Show => self.in_review(ReviewCommand::ShowMe),
            Word::Deeper => self.look_deeper(),
            Word::SideLines => self.side_lines(rest),
            Word::Back => self.command(Command::Review(ReviewCommand::Return)),
            Word::Continue => self.command(Command::Review(ReviewCommand::PlayOn)),
            Word::Close => self.command(Command::Review(ReviewCommand::Close)),
            Word::Load => self.load(rest),
            Word::Save => self.save(rest),
            Word::Paste => self.paste(rest),
            Word::Copy => self.copy(rest),
        }
    }

    fn draw(&self, position: &Position, marks: bool) -> io::Result<()> {
        board::draw(position, marks, self.language()).iter().try_for_each(|line| self.write_line(line))
    }

    fn type_half(&mut self, symbol: char) -> io::Result<()> {
        match self.entry.push(symbol) {
            Typed::Whole(square) => self.command(Command::Play(square)),
            Typed::Half | Typed::Other => self.say(Token::TermHalf, &[&self.entry.to_string()]),
        }
    }

    /// There is no cursor, so the square is the one named, or stepped to, or last played.
    fn survey(&mut self, survey: Survey, named: Option<Square>) -> io::Result<()> {
        let offered = if let Some(Command::Play(square)) = self.offered { Some(square) } else { None };
        let cursor = named.or(offered).or(self.session.last_move()).unwrap_or(Board::default().cursor);
        self.command(Command::Ask(Query::Survey(survey, cursor)))
    }

    fn press_return(&mut self) -> io::Result<()> {
        self.command(self.offered.clone().unwrap_or(Command::Ask(Query::Turn)))
    }

    /// Offers the next thing worth doing, so that this key and Return play a whole match.
    fn step(&mut self) -> io::Result<()> {
        let from = if let Some(Command::Play(square)) = self.offered { Some(square) } else { None };
        let (command, name) = match self.session.next_to_offer(from) {
            Offer::Square(square) => {
                self.offered = Some(Command::Play(square));
                return self.command(Command::Ask(Query::Square(square)));
            }
            Offer::NextGame => (Command::NextGame, Token::NextButton),
            Offer::MissTurn => (Command::MissTurn, Token::MissButton),
        };
        self.offered = Some(command);
        self.say(name, &[])
    }

    fn ask_names(&mut self) -> io::Result<()> {
        let mut names = BySide::<String>::default();
        for (side, question) in [(Side::Black, Token::TermAskBlack), (Side::White, Token::TermAskWhite)] {
            let Some(name) = self.ask_name(question)? else { return self.say(Token::TermCancelled, &[]) };
            // Someone who starts by typing a move does not want to be called f5.
            if let (false, Side::Black, Ok(square)) = (self.session.has_names(), side, name.parse()) {
                return self.command(Command::Play(square));
            }
            names[side] = name;
        }
        self.command(Command::NewMatch(names))
    }

    /// The welcome offers help, so asking for it is not giving a name.
    fn ask_name(&mut self, question: Token) -> io::Result<Option<String>> {
        loop {
            self.say(question, &[])?;
            match self.read_reply()? {
                Some(reply) if reply == "?" || request::means(&reply, Token::TermWordHelp) => {
                    self.list_keys()?
                }
                reply => return Ok(reply),
            }
        }
    }

    fn list_keys(&mut self) -> io::Result<()> {
        let language = self.language();
        self.say(Token::TermHelpMoves, &[])?;
        for key in LETTER_KEYS.iter().filter(|key| key.action != KeyAction::HideScoresheet) {
            self.say(Token::TermKey, &[&key.letter, &language.text(key.help)])?;
        }
        for key in SURVEY_KEYS {
            self.say(Token::TermKey, &[&&key.symbols[..1], &language.text(key.help)])?;
        }
        self.say(Token::TermHelpLetters, &[])?;
        WORDS.iter().try_for_each(|entry| self.say(entry.help, &[&language.text(entry.name)]))
    }

    fn command(&mut self, command: Command) -> io::Result<()> {
        self.try_command(command).map(drop)
    }

    /// Applies a command and all that follows from it. False if it was refused.
    fn try_command(&mut self, command: Command) -> io::Result<bool> {
        let before = *self.session.position();
        let events = self.apply_thoughtfully(command)?;
        self.settle()?;
        self.tell_values(before, &events)?;
        Ok(!matches!(events.first(), Some(Event::Refused(_))))
    }

    /// Lets the computer reply, until it is up to a person again.
    fn settle(&mut self) -> io::Result<()> {
        loop {
            let is_judging = self.session.is_judging();
            let next =
                self.session.due().or_else(|| self.think(|purpose| is_judging || purpose != Purpose::Review));
            let Some(command) = next else { return Ok(()) };
            self.run_clock()?;
            self.apply(command)?;
        }
    }

    /// Charges whoever is to move for the time since the last call, or the last command.
    fn run_clock(&mut self) -> io::Result<()> {
        self.apply(Command::Elapse(self.clock_read.elapsed())).map(drop)
    }

    fn think(&mut self, is_wanted: impl Fn(Purpose) -> bool) -> Option<Command> {
        let question = self.session.question().filter(|question| is_wanted(question.purpose()))?;
        question.answer(&mut self.computer, &Cancel::default()).map(Command::Answer)
    }

    fn apply(&mut self, command: Command) -> io::Result<Vec<Event>> {
        let events = self.apply_quietly(command);
        self.tell(&events)?;
        Ok(events)
    }

    fn apply_quietly(&mut self, command: Command) -> Vec<Event> {
        let before = *self.session.position();
        let events = self.session.apply(command);
        self.store_if_due();
        self.clock_read = Instant::now();
        self.offered.take_if(|_| *self.session.position() != before);
        events
    }

    fn store_session(&mut self) {
        self.session.take_updates().into_iter().for_each(|update| self.store.save(update));
    }

    fn prefer(&mut self, preference: Preference) -> io::Result<()> {
        self.set_preference(preference);
        self.say_line(&preference.sentence(self.language()))
    }

    fn set_preference(&mut self, preference: Preference) {
        let before = self.preferences;
        self.preferences.set(preference);
        self.session.follow_preferences(&before, &self.preferences);
        Update::choices(&before, &self.preferences).into_iter().for_each(|update| self.store.save(update));
        self.store_session();
    }

    fn language(&self) -> Language {
        self.preferences.language()
    }

    fn tell(&mut self, events: &[Event]) -> io::Result<()> {
        events.iter().try_for_each(|event| {
            let sentence = event.worded(self.language(), self.preferences.wording);
            self.announce(&sentence, event.importance(self.session.mode()))
        })
    }

    fn say(&mut self, token: Token, parameters: &[&dyn Display]) -> io::Result<()> {
        self.say_line(&self.language().fill(token, parameters))
    }
}
