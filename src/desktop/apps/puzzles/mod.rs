//! `!Puzzles`: the lesson, the course, the built-in puzzles, the player's own mistakes and files of positions.

mod action;
mod menus;
mod window;

use std::rc::Rc;
use std::time::Duration;

use crate::desktop::apps::Message;
use crate::desktop::board::{self, Board, BoardKey, Pressed};
use crate::desktop::shell::{
    Context, DiscEntry, Icons, Job, Manifest, Needs, Notification, Program, Reply, Shell,
};
use crate::engine::Seed;
use crate::game::folder::FileName;
use crate::game::play::{Event, Importance, Purpose, Query, Question};
use crate::game::training::{Exercise, Remark, Standing, Trainer, TrainerCommand};
use crate::messages::Token;
use crate::rules::Move;
use crate::settings::storage::{Saved, Shared};
use crate::wimp::layout::{Plan, control};
use crate::wimp::{Binding, Button, Cargo, Chord, Key, Keystroke, Kind, Menu, Sprite, info_box, sprite};
pub use action::PuzzlesWindow;
use action::{PuzzlesAction, PuzzlesMenu};

const NAME: &str = "!Puzzles";
const SPRITE: Sprite = sprite!("puzzles");

#[derive(Clone, Debug, Default)]
pub struct Puzzles {
    trainer: Trainer,
    board: Board,
    /// Whether its icon is on the icon bar.
    is_running: bool,
    /// What has been said since the learner last did something.
    remarks: Vec<Remark>,
    /// When the position on the board came into view.
    shown_since: Duration,
    /// The files of the Games folder.
    files: Rc<[FileName]>,
}

impl Puzzles {
    #[cfg(feature = "internals")]
    pub fn trainer(&self) -> &Trainer {
        &self.trainer
    }

    /// Opens the window, and then does `command`.
    fn open(&mut self, command: TrainerCommand, shell: &mut Shell) {
        self.is_running = true;
        shell.open(PuzzlesWindow::Main);
        shell.focus_control(PuzzlesWindow::Main, board::cell(self.board.cursor()));
        shell.send(Message::ListGames);
        // The window needs something to show even if the set that is asked for is empty.
        if !matches!(command, TrainerCommand::Resume) && self.trainer.exercise().is_none() {
            self.trainer.apply(TrainerCommand::Resume, shell.today());
        }
        self.command(command, shell);
    }

    fn command(&mut self, command: TrainerCommand, shell: &mut Shell) {
        self.board.rub_out();
        let leaves_button = matches!(command, TrainerCommand::Next | TrainerCommand::Retry);
        let remarks = self.apply(command, shell);
        // A key pressed while waiting leaves the verdict on show, since it may not have been read.
        if remarks != [Remark::Refused(Token::PuzzleWait)] {
            self.remarks = remarks;
        }
        if leaves_button {
            shell.focus_control(PuzzlesWindow::Main, board::cell(self.board.cursor()));
        }
    }

    /// Applies a command that the learner did not give. Its remarks are added to those on show.
    fn proceed(&mut self, command: TrainerCommand, shell: &mut Shell) {
        let remarks = self.apply(command, shell);
        self.remarks.extend(remarks);
    }

    fn apply(&mut self, command: TrainerCommand, shell: &mut Shell) -> Vec<Remark> {
        let position = |trainer: &Trainer| trainer.exercise().map(|exercise| *exercise.game().position());
        let before = position(&self.trainer);
        // The engine's verdict and reply are spoken in full, even if the learner presses a key.
        let is_automatic = matches!(command, TrainerCommand::Learn(_) | TrainerCommand::Reply);
        let importance = if is_automatic { Importance::Lasting } else { Importance::Passing };
        let remarks = self.trainer.apply(command, shell.today());
        self.store(shell);
        if position(&self.trainer) != before {
            self.shown_since = shell.now();
            self.board.stop_animation();
        }
        for remark in &remarks {
            shell.announce(remark.worded(shell.words(), shell.choices().wording), importance);
            match *remark {
                Remark::Game(Event::Moved { square, turned, .. }) if shell.choices().animation => {
                    self.board.animate(square, turned)
                }
                Remark::Hint(square) => shell.focus_control(PuzzlesWindow::Main, board::cell(square)),
                _ => {}
            }
        }
        if let Some(sound) = remarks.iter().rev().find_map(Remark::sound) {
            shell.play(sound);
        }
        remarks
    }

    fn store(&mut self, shell: &mut Shell) {
        self.trainer.take_update().into_iter().for_each(|update| shell.store(update));
    }

    fn reply_time(&self, context: &Context) -> Option<Duration> {
        (context.is_open(PuzzlesWindow::Main) && self.trainer.has_reply())
            .then(|| self.shown_since + context.choices.pace.duration())
    }

    fn press(&mut self, key: BoardKey, shell: &mut Shell) {
        let Some(exercise) = self.trainer.exercise() else { return };
        match self.board.press(key, exercise.game().position()) {
            Pressed::Typed(square) => {
                shell.focus_typed(PuzzlesWindow::Main, board::cell(square));
                self.command(TrainerCommand::Play(Move::Place(square)), shell);
            }
            // This key and Return are enough to work through a set.
            Pressed::Step(square) => {
                let target = match (exercise.standing(), square) {
                    (Standing::Waiting, _) => {
                        return shell.say(shell.language().text(Token::PuzzleWait).into());
                    }
                    (Standing::Astray, _) => window::RETRY,
                    (Standing::Finished, _) => window::NEXT,
                    (Standing::MustMiss, _) | (_, None) => window::MISS,
                    (Standing::ToMove, Some(square)) => board::cell(square),
                };
                if let (true, Some(square)) = (shell.focused_control() == Some(target), square) {
                    self.ask(Query::Square(square), shell);
                }
                shell.focus_control(PuzzlesWindow::Main, target);
                shell.show_focus();
            }
            Pressed::Ask(query) => self.ask(query, shell),
            Pressed::Nothing => {}
        }
    }

    fn ask(&mut self, query: Query, shell: &mut Shell) {
        let Some(game) = self.trainer.exercise().map(Exercise::game) else { return };
        let Some(event) = query.about(game.position(), game.turns()) else { return };
        shell.say(event.worded(shell.words(), shell.choices().wording));
        self.remarks = vec![event.into()];
    }

    fn review(&self, shell: &mut Shell) {
        if let Some(exercise) = self.trainer.exercise() {
            shell.send(Message::TakePosition { position: *exercise.game().start(), review: true });
        }
    }
}

impl Program for Puzzles {
    type Window = PuzzlesWindow;
    type Menu = PuzzlesMenu;
    type Action = PuzzlesAction;
    type Message = Message;

    fn manifest(&self) -> Manifest<Self> {
        Manifest {
            disc: vec![DiscEntry::new(NAME, SPRITE, Token::HelpPuzzlesApp)],
            kept: vec![("puzzles", PuzzlesWindow::Main)],
            keys_heading: Token::PuzzlesName.into(),
            keys: keys(),
            ..Manifest::default()
        }
    }

    fn load(&mut self, saved: &mut Saved) {
        self.trainer = Trainer::new(Shared::load(saved));
    }

    fn icons(&self, context: &Context) -> Icons {
        let icon = control(Kind::BareIcon(SPRITE), context.style.text(Token::PuzzlesName))
            .named("puzzles")
            .help(Token::HelpPuzzlesIcon)
            .action(PuzzlesAction::Open)
            .menu(PuzzlesMenu::Icon)
            .receives(Rc::new(|cargo, _| PuzzlesAction::Receive(cargo).into()));
        Icons { applications: self.is_running.then_some(icon).into_iter().collect(), ..Icons::default() }
    }

    fn plan<'a>(&'a self, window: &PuzzlesWindow, context: &'a Context) -> Plan<'a> {
        match window {
            PuzzlesWindow::Main => window::plan(&self.trainer, &self.board, &self.remarks, context.style),
            PuzzlesWindow::Info => {
                info_box(context.style, [Token::PuzzlesName, Token::PuzzlesPurpose, Token::AppAuthor])
            }
        }
    }

    fn menu(&self, menu: &PuzzlesMenu, context: &Context) -> Menu {
        match menu {
            PuzzlesMenu::Icon => menus::icon(context.style),
            PuzzlesMenu::Main => menus::main(context.style),
            PuzzlesMenu::Sets => menus::sets(&self.trainer, &self.files, context),
            PuzzlesMenu::Chapters => menus::chapters(&self.trainer, context),
            PuzzlesMenu::Files => menus::files(&self.files, context.style),
        }
    }

    fn claim_key(
        &self,
        stroke: Keystroke,
        bound: Option<PuzzlesAction>,
        shell: &Shell,
    ) -> Option<PuzzlesAction> {
        bound
            .or(BoardKey::of(stroke).map(PuzzlesAction::Key))
            .filter(|_| shell.has_focus() && shell.context().is_open(PuzzlesWindow::Main))
    }

    /// It thinks and replies only while its window is open.
    fn needs(&self, context: &Context) -> Needs {
        let request = self.trainer.request().filter(|_| context.is_open(PuzzlesWindow::Main));
        Needs {
            deadline: self.reply_time(context).into_iter().chain(self.board.deadline()).min(),
            question: request.map(|request| Question::inquire(Purpose::Hint, request)),
            ..Needs::default()
        }
    }

    fn act(&mut self, action: PuzzlesAction, shell: &mut Shell) {
        self.board.follow_focus(shell.focused_control());
        match action {
            PuzzlesAction::Train(command @ TrainerCommand::Open(_)) => self.open(command, shell),
            PuzzlesAction::Train(command) => self.command(command, shell),
            PuzzlesAction::Key(key) => self.press(key, shell),
            PuzzlesAction::Read(name) => shell.start(Job::Read(name)),
            PuzzlesAction::Paste => shell.start(Job::Paste),
            PuzzlesAction::Receive(Cargo::File) => shell.send(Message::DroppedOn(NAME)),
            PuzzlesAction::Receive(_) => shell.tell(shell.language().text(Token::CannotDropThere)),
            PuzzlesAction::Review => self.review(shell),
            PuzzlesAction::Open => self.open(TrainerCommand::Resume, shell),
            PuzzlesAction::Escape if self.board.rub_out() => {}
            PuzzlesAction::Escape => shell.close(PuzzlesWindow::Main),
            PuzzlesAction::Quit => {
                self.is_running = false;
                shell.close_menus();
                shell.close(PuzzlesWindow::Main);
            }
        }
    }

    fn receive(&mut self, message: Message, shell: &mut Shell) {
        match message {
            Message::Run(NAME) => self.open(TrainerCommand::Resume, shell),
            Message::TakePuzzles { source, games } => {
                self.open(TrainerCommand::OpenFile { source, games }, shell)
            }
            Message::LoadInto(NAME, directory, name) => shell.start(Job::Read(name).within(directory)),
            Message::Restore(backup) => {
                self.trainer.restore(&backup);
                self.store(shell);
            }
            Message::Drill(opening, learner) => {
                self.open(TrainerCommand::Drill(opening, learner, Seed(shell.now().as_nanos() as u64)), shell)
            }
            Message::Listed(names) => self.files = names,
            Message::Practise(moves) => self.open(TrainerCommand::Practise(moves), shell),
            Message::Teach(idea) => self.open(TrainerCommand::Teach(idea), shell),
            Message::Reviewed(moves) => {
                self.trainer.add_game(&moves, shell.today());
                shell.send(Message::Habit(self.trainer.costliest_habit()));
                self.store(shell);
            }
            _ => {}
        }
    }

    fn notify(&mut self, notification: Notification, shell: &mut Shell) {
        match notification {
            Notification::Quit => self.is_running = false,
            Notification::Tick => {
                self.board.tick(shell.now());
                if self.reply_time(shell.context()).is_some_and(|time| time <= shell.now()) {
                    self.proceed(TrainerCommand::Reply, shell);
                }
            }
            Notification::Settled => self.board.follow_focus(shell.focused_control()),
            Notification::Answer(answer) => self.proceed(TrainerCommand::Learn(answer.lines().into()), shell),
            Notification::Reply(Reply::Games { source, games }) => {
                self.open(TrainerCommand::OpenFile { source, games: games.into() }, shell)
            }
            _ => {}
        }
    }

    fn reopen(&mut self, _: PuzzlesWindow, shell: &mut Shell) {
        self.open(TrainerCommand::Resume, shell);
    }

    fn on_close(&mut self, window: PuzzlesWindow, _: Button, _: &mut Shell) {
        if window == PuzzlesWindow::Main {
            self.board.stop_animation();
        }
    }
}

fn keys() -> Vec<Binding<PuzzlesAction>> {
    let letter = |letter| Chord::plain(Key::Char(letter));
    let keys = [
        (letter('n'), PuzzlesAction::Train(TrainerCommand::Next), Token::KeyPuzzleNext),
        (letter('p'), PuzzlesAction::Train(TrainerCommand::Previous), Token::KeyPuzzlePrevious),
        (letter('u'), PuzzlesAction::Train(TrainerCommand::Retry), Token::KeyPuzzleRetry),
        (letter('i'), PuzzlesAction::Train(TrainerCommand::Hint), Token::LetterHint),
        (letter('m'), PuzzlesAction::Train(TrainerCommand::Play(Move::Pass)), Token::LetterMiss),
        (letter('w'), PuzzlesAction::Train(TrainerCommand::Resume), Token::KeyPuzzleTask),
        (letter('x'), PuzzlesAction::Quit, Token::KeyPuzzleQuit),
        (Chord::function(5), PuzzlesAction::Review, Token::HelpEditorReview),
        (Chord::ctrl(Key::Char('v')), PuzzlesAction::Paste, Token::KeyPuzzlePaste),
    ];
    keys.map(|(chord, action, help)| (chord, action, help.into())).into()
}
