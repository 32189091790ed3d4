//! Puzzles as the desktop sees it.

use crate::wimp::info_box;
use crate::wimp::layout::{Plan, control};
use std::rc::Rc;

use super::{NAME, Puzzles, PuzzlesAction, PuzzlesMenu, PuzzlesWindow, menus};
use crate::desktop::apps::Message;
use crate::desktop::board::BoardKey;
use crate::desktop::shell::{
    Context, DiscEntry, Icons, Job, Manifest, Needs, Notification, Program, Reply, Shell,
};
use crate::game::play::{Purpose, Question};
use crate::game::training::{Trainer, TrainerCommand};
use crate::messages::Token;
use crate::rules::Move;
use crate::settings::storage::Saved;
use crate::wimp::{Binding, Button, Cargo, Chord, Key, Keystroke, Kind, Menu, Sprite, sprite};

const SPRITE: Sprite = sprite!("puzzles");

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
        self.trainer = Trainer::new(saved.load().unwrap_or_default());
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
            PuzzlesWindow::Main => {
                super::window::plan(&self.trainer, &self.board, &self.remarks, context.style)
            }
            PuzzlesWindow::Info => {
                info_box(context.style, [Token::PuzzlesName, Token::PuzzlesPurpose, Token::AppAuthor])
            }
        }
    }

    fn menu(&self, menu: &PuzzlesMenu, context: &Context) -> Menu {
        match menu {
            PuzzlesMenu::Icon => menus::icon(context.style),
            PuzzlesMenu::Main => menus::main(context.style),
            PuzzlesMenu::Sets => menus::sets(self, context),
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
            .filter(|_| shell.has_focus() && self.is_watched)
    }

    fn needs(&self, context: &Context) -> Needs {
        let request = self.trainer.request().filter(|_| self.is_watched);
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
            PuzzlesAction::Escape if self.board.entry.cancel() => {}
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
            Message::Listed(names) => self.files = names,
            Message::Mistakes(mistakes) => {
                self.trainer.add_mistakes(&mistakes, shell.today());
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
            self.is_watched = false;
            self.board.stop_animation();
        }
    }
}
