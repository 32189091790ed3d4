//! Reversi itself: the match on the desktop, with its windows and menus.

mod board;
pub mod choices;
mod counter;
pub mod game_list;
mod game_window;
mod input;
pub mod menus;
mod pacing;
mod panel;
pub mod review;
pub mod save;
pub mod scoresheet;
mod table;

use std::mem;
use std::time::Duration;

pub use board::BOARD;
use counter::Flip;
use game_list::GameList;
pub use game_window::STATUS_LINE;
use save::SaveName;
pub use save::{SaveKind, Subject};

use super::action::Action;
use super::effects::{Effect, Effects};
use super::{Job, Request, WindowId};
use crate::messages::Token;
use crate::play::{
    Answer, Choice, Command, Event, Mode, Query, Question, ReviewCommand, Session, Sound, SquareEntry,
};
use crate::record::Format;
use crate::rules::{BySide, Side, Square};
use crate::wimp::{ControlId, InfoBox, Sprite, Style, sprite};

pub const ICON: Sprite = sprite!("reversi");

#[derive(Clone, Debug)]
pub enum GameAction {
    Apply(Command),
    /// A character of a square's name.
    Type(char),
    RubOut,
    Escape,
    NextLegalMove,
    SayRow,
    SayColumn,
    AskNames,
    EditName(Side, String),
    TypeComputer,
    AcceptNames,
    EditSaveName(String),
    Save(SaveKind),
    Copy(Format),
    Paste,
    SelectListed(usize),
    LoadListed(usize),
}

impl GameAction {
    /// Whether it makes sense while the game window is closed.
    pub fn needs_no_board(&self) -> bool {
        matches!(self, GameAction::Paste | GameAction::Apply(Command::Choose(_)))
    }
}

#[derive(Clone)]
pub struct Reversi {
    session: Session,
    /// Whether its icon is on the icon bar.
    running: bool,
    /// Whether the game window is open. The computer plays only when it can be watched.
    watched: bool,
    scoresheet_shown: bool,
    /// The names so far, while they are being typed.
    naming: Option<BySide<String>>,
    entry: SquareEntry,
    /// Whether the last key finished a typed square.
    just_typed: bool,
    /// The control that has the focus, and the last square to have had it.
    focus: Option<ControlId>,
    cursor: Square,
    status: Vec<String>,
    flip: Option<Flip>,
    /// The computer's move, held back until the last one has been seen.
    held: Option<(Question, Answer)>,
    /// When what is on the board came into view.
    shown_since: Duration,
    now: Duration,
    save_name: SaveName,
    game_list: GameList,
}

pub fn info(style: Style) -> InfoBox {
    let text = |token| style.text(token).to_owned();
    InfoBox([
        text(Token::AppName),
        text(Token::AppPurpose),
        text(Token::AppAuthor),
        env!("CARGO_PKG_VERSION").into(),
    ])
}

impl Reversi {
    pub fn new(session: Session) -> Reversi {
        Reversi {
            cursor: session.last_move().unwrap_or_else(board::first_cursor),
            session,
            running: false,
            watched: false,
            scoresheet_shown: false,
            naming: None,
            entry: SquareEntry::default(),
            just_typed: false,
            focus: None,
            status: Vec::new(),
            flip: None,
            held: None,
            shown_since: Duration::ZERO,
            now: Duration::ZERO,
            save_name: SaveName::default(),
            game_list: GameList::default(),
        }
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    pub fn game_list(&self) -> &GameList {
        &self.game_list
    }

    pub fn is_running(&self) -> bool {
        self.running
    }

    pub fn set_running(&mut self, running: bool) {
        self.running = running;
    }

    pub fn perform(&mut self, action: GameAction, effects: &mut Effects) {
        match action {
            GameAction::Apply(command) => self.command(command, effects),
            GameAction::Type(symbol) => self.type_symbol(symbol, effects),
            GameAction::RubOut => drop(self.entry.cancel()),
            GameAction::Escape => self.escape(effects),
            GameAction::NextLegalMove => self.next_legal_move(effects),
            GameAction::SayRow => {
                let row = mem::take(&mut self.entry).row().unwrap_or(self.cursor.row());
                self.apply(Command::Ask(Query::Row(row)), effects);
            }
            GameAction::SayColumn => {
                let column = mem::take(&mut self.entry).column().unwrap_or(self.cursor.column());
                self.apply(Command::Ask(Query::Column(column)), effects);
            }
            GameAction::AskNames => self.ask_names(effects),
            GameAction::EditName(side, name) => self.edit_name(side, name),
            GameAction::TypeComputer => self.type_computer(effects),
            GameAction::AcceptNames => self.accept_names(effects),
            GameAction::EditSaveName(name) => self.save_name.typed = Some(name),
            GameAction::Save(kind) => self.save(kind, effects),
            GameAction::Copy(format) => effects.start(Job::Copy(self.session.write(format))),
            GameAction::Paste => effects.start(Job::Paste),
            GameAction::SelectListed(index) => self.game_list.selected = Some(index),
            GameAction::LoadListed(index) => self.load_listed(index, effects),
        }
    }

    /// The one way in to the match.
    fn apply(&mut self, command: Command, effects: &mut Effects) {
        let (revision, position) = (self.session.revision().history, *self.session.position());
        let was_reviewing = self.session.review().is_some();
        let plays_on = matches!(command, Command::Review(ReviewCommand::PlayOn));
        let events = self.session.apply(command);
        if revision != self.session.revision().history || was_reviewing {
            self.shown_since = self.now;
        }
        if position != *self.session.position() {
            self.flip = None;
        }
        if was_reviewing && self.session.review().is_none() {
            effects.act(Action::Close(WindowId::Review));
            if plays_on {
                effects.push(Effect::Front(WindowId::Game));
            }
        }
        self.report(&events, effects);
    }

    /// The one way out: each event is a sentence, and perhaps a sound and an animation.
    pub fn report(&mut self, events: &[Event], effects: &mut Effects) {
        self.say(events.iter().map(|event| event.sentence(self.session.language())).collect(), effects);
        if let Some(sound) = events.iter().rev().find_map(Event::sound) {
            self.sound(sound, effects);
        }
        for event in events {
            match *event {
                Event::Moved { square, turned, .. } if self.session.choices().animation => {
                    self.flip = Some(Flip { from: square, turned, since: self.now });
                }
                Event::Chosen(Choice::Sound(false)) => effects.request(Request::Silence),
                Event::Hint(square) => effects.push(Effect::Focus(WindowId::Game, board::cell(square))),
                Event::NewGame | Event::NewMatch(_) | Event::ColoursSwapped(_) | Event::Loaded { .. } => {
                    self.save_name.typed = None;
                }
                _ => {}
            }
        }
    }

    pub fn say(&mut self, sentences: Vec<String>, effects: &mut Effects) {
        if !sentences.is_empty() {
            sentences.iter().for_each(|sentence| effects.request(Request::Say(sentence.clone())));
            self.status = sentences;
        }
    }

    pub fn sound(&self, sound: Sound, effects: &mut Effects) {
        if self.session.choices().sound {
            effects.request(Request::Play(sound));
        }
    }

    /// Opens the game window, or the scoresheet or the review, which are never open without it.
    pub fn open(&mut self, window: WindowId, effects: &mut Effects) {
        if window != WindowId::Scoresheet || !self.watched {
            self.running = true;
            effects.push(Effect::Front(WindowId::Game));
            if !mem::replace(&mut self.watched, true) {
                self.greet(effects);
            }
        }
        if window == WindowId::Scoresheet {
            self.scoresheet_shown = true;
            effects.push(Effect::Offer(window));
        } else if window == WindowId::Review {
            self.naming = None;
            self.apply(Command::Review(ReviewCommand::Open), effects);
            effects.push(Effect::Front(window));
            effects.push(Effect::MakeRoomFor(window));
            self.focus_review_list(effects);
        }
    }

    fn greet(&mut self, effects: &mut Effects) {
        self.shown_since = self.now;
        effects.push(Effect::Focus(WindowId::Game, board::cell(self.cursor)));
        if !self.session.has_names() {
            self.ask_names(effects);
        } else if self.status.is_empty() {
            self.apply(Command::Ask(Query::Turn), effects);
        }
    }

    pub fn closed(&mut self, window: WindowId, effects: &mut Effects) {
        match window {
            WindowId::Game => {
                (self.watched, self.naming, self.flip) = (false, None, None);
                self.entry.cancel();
                self.status.clear();
                effects.act(Action::Close(WindowId::Review));
                effects.act(Action::Close(WindowId::Scoresheet));
            }
            WindowId::Review if self.watched => self.apply(Command::Review(ReviewCommand::Close), effects),
            WindowId::Review => drop(self.session.apply(Command::Review(ReviewCommand::Close))),
            WindowId::Scoresheet => self.scoresheet_shown = false,
            WindowId::GameList => self.game_list = GameList::default(),
            _ => {}
        }
    }

    /// The mode on the button, which agrees with the names even while they are being typed.
    pub fn mode(&self) -> Mode {
        self.naming.as_ref().map_or(self.session.mode(), input::mode_of)
    }
}
