//! Puzzles as the desktop sees it.

use std::rc::Rc;

use super::{NAME, Puzzles, PuzzlesAction, PuzzlesMenu, PuzzlesWindow, menus};
use crate::desktop::board::{BoardKey, Split};
use crate::desktop::shell::{
    Context, DiscEntry, Icons, Job, Manifest, Message, Needs, Notification, Program, Reply, Shell,
};
use crate::game::play::{Purpose, Question};
use crate::game::training::{Trainer, TrainerCommand};
use crate::messages::Token;
use crate::rules::Move;
use crate::settings::storage::Saved;
use crate::wimp::{
    Area, Binding, Cargo, Chord, Control, InfoBox, Key, Keystroke, Kind, Menu, Rect, Size, Spot, Sprite,
    Style, Template, View, Vocabulary, sprite,
};

const SPRITE: Sprite = sprite!("puzzles");

fn info(style: Style) -> InfoBox {
    let [name, purpose, author] =
        [Token::PuzzlesName, Token::PuzzlesPurpose, Token::AppAuthor].map(|token| style.text(token));
    InfoBox([name, purpose, author, env!("CARGO_PKG_VERSION")].map(String::from))
}

fn keys() -> Vec<Binding<PuzzlesAction>> {
    let letter = |letter| Chord::plain(Key::Char(letter));
    let keys = [
        (letter('n'), TrainerCommand::Next.into(), Token::KeyPuzzleNext),
        (letter('p'), TrainerCommand::Previous.into(), Token::KeyPuzzlePrevious),
        (letter('u'), TrainerCommand::Retry.into(), Token::KeyPuzzleRetry),
        (letter('i'), TrainerCommand::Hint.into(), Token::LetterHint),
        (letter('m'), TrainerCommand::Play(Move::Pass).into(), Token::LetterMiss),
        (letter('w'), TrainerCommand::Resume.into(), Token::KeyPuzzleTask),
        (letter('x'), PuzzlesAction::Quit, Token::KeyPuzzleQuit),
        (Chord::function(5), PuzzlesAction::Review, Token::HelpEditorReview),
        (Chord::ctrl(Key::Char('v')), PuzzlesAction::Paste, Token::KeyPuzzlePaste),
    ];
    keys.map(|(chord, action, help)| (chord, action, help.into())).into()
}

impl Vocabulary for Puzzles {
    type Window = PuzzlesWindow;
    type Menu = PuzzlesMenu;
    type Action = PuzzlesAction;
}

impl Program for Puzzles {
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

    fn memory(&self) -> usize {
        self.trainer.memory()
    }

    fn icons(&self, context: &Context) -> Icons<Self> {
        let icon =
            Control::new(Kind::BareIcon(SPRITE), Rect::default(), context.style.text(Token::PuzzlesName))
                .named("puzzles")
                .help(Token::HelpPuzzlesIcon)
                .action(PuzzlesAction::Open)
                .menu(PuzzlesMenu::Icon)
                .receives(Rc::new(|cargo, _| PuzzlesAction::Receive(cargo)));
        Icons { applications: self.is_running.then_some(icon).into_iter().collect(), ..Icons::default() }
    }

    fn template(&self, window: &PuzzlesWindow, room: Size, context: &Context) -> Template {
        match window {
            PuzzlesWindow::Main => Split::template(Spot(60, 30), room),
            PuzzlesWindow::Info => info(context.style).template(context.style, room),
        }
    }

    fn view(&self, window: &PuzzlesWindow, area: Area, context: &Context) -> View<Self> {
        match window {
            PuzzlesWindow::Main => self.main_view(context.style, area.size),
            PuzzlesWindow::Info => info(context.style).view(context.style, area.size),
        }
    }

    fn menu(&self, menu: &PuzzlesMenu, context: &Context) -> Menu<Self> {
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
        shell: &Shell<Self>,
    ) -> Option<PuzzlesAction> {
        bound
            .or(BoardKey::of(stroke).map(PuzzlesAction::Key))
            .filter(|_| shell.has_focus() && self.is_watched)
    }

    fn needs(&self) -> Needs {
        let inquiry = self.trainer.inquiry().filter(|_| self.is_watched);
        Needs {
            deadline: self.reply_time().into_iter().chain(self.board.deadline()).min(),
            question: inquiry.map(|inquiry| Question::inquire(Purpose::Hint, inquiry)),
            ..Needs::default()
        }
    }

    fn act(&mut self, action: PuzzlesAction, shell: &mut Shell<Self>) {
        self.board.follow_focus(Puzzles::focused(shell));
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

    fn notify(&mut self, notification: Notification<Self>, shell: &mut Shell<Self>) {
        match notification {
            Notification::Message(Message::Run(NAME)) | Notification::Reopen(PuzzlesWindow::Main) => {
                self.open(TrainerCommand::Resume, shell)
            }
            Notification::Closed(PuzzlesWindow::Main, _) => {
                self.is_watched = false;
                self.board.stop_animation();
            }
            Notification::Quit => self.is_running = false,
            Notification::Tick => {
                self.board.tick(shell.now());
                if self.reply_time().is_some_and(|time| time <= shell.now()) {
                    self.proceed(TrainerCommand::Reply, shell);
                }
            }
            Notification::Settled => self.board.follow_focus(Puzzles::focused(shell)),
            Notification::Answer(answer) => self.proceed(TrainerCommand::Learn(answer.lines().into()), shell),
            Notification::Reply(Reply::Games { source, games }) => {
                self.open(TrainerCommand::OpenFile { source, games: games.into() }, shell)
            }
            Notification::Message(Message::TakePuzzles { source, games }) => {
                self.open(TrainerCommand::OpenFile { source, games }, shell)
            }
            Notification::Message(Message::LoadInto(NAME, directory, name)) => {
                shell.start(Job::Read(name).within(directory))
            }
            Notification::Message(Message::ShowMoves { pace, animation }) => {
                (self.pace, self.animates) = (pace, animation)
            }
            Notification::Message(Message::Listed(names)) => self.files = names,
            Notification::Message(Message::Mistakes(mistakes)) => {
                self.trainer.add_mistakes(&mistakes, shell.today());
                self.store(shell);
            }
            _ => {}
        }
    }
}
