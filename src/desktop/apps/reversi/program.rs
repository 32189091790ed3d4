//! Reversi as the desktop sees it: its icon, its keys, and what each command and message does.

use super::action::{Finality, GameAction, GameMenu, GameWindow, LinkAction, SaveKind};
use super::by_link::LinkQuestion;
use super::game_list::{self, GameList};
use super::live_match::LiveMatch;
use super::save::{self, SaveName};
use super::{kept_games, menus, review, scoresheet, strength};
use crate::desktop::apps::{ChoicesWindow, Message};
use crate::desktop::shell::{
    Context, DiscEntry, Icons, Job, Keymap, Manifest, Needs, Notification, PageRequest, Program, Reply, Shell,
};
use crate::formats::link::Link;
use crate::formats::{Format, Record};
use crate::game::commands::{Available, COMMANDS, CommandEntry, Intent};
use crate::game::folder::Directory;
use crate::game::play::{Backup, Command, Event, Results, Session};
use crate::messages::Token;
use crate::rules::{BySide, Game, Side};
use crate::settings::storage::Mergeable;
use crate::wimp::layout::{Plan, control};
use crate::wimp::{Button, Cargo, Chord, ControlId, Key, Keystroke, Kind, Menu, Sprite, info_box, sprite};

/// On the disc.
const NAME: &str = "!Reversi";
/// On the icon bar.
const ICON: ControlId = ControlId::new("reversi");
const SPRITE: Sprite = sprite!("reversi");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Launch {
    /// Reversi waits on the icon bar, unless its window was open last time.
    Desktop,
    /// The game window opens at once.
    Game,
    /// Likewise, and quitting Reversi leaves the program.
    GameAlone,
}

#[derive(Clone)]
pub struct Reversi {
    game: LiveMatch,
    save_name: SaveName,
    game_list: GameList,
    /// As they were when their window opened.
    results: Vec<Results>,
    /// What is in the note's box.
    note: String,
    link_question: Option<LinkQuestion>,
    launch: Launch,
    /// Whether its icon is on the icon bar.
    is_running: bool,
}

impl Reversi {
    /// `events` is what the session has to say at the start: that it was resumed, for instance.
    pub fn new(session: Session, events: Vec<Event>, launch: Launch) -> Reversi {
        let (save_name, game_list) = (SaveName::default(), GameList::default());
        Reversi {
            game: LiveMatch::new(session, events),
            save_name,
            game_list,
            results: Vec::new(),
            note: String::new(),
            link_question: None,
            launch,
            is_running: true,
        }
    }

    /// Whether the desktop is what the player meets first.
    pub fn waits_on_icon_bar(&self) -> bool {
        self.launch == Launch::Desktop
    }

    pub fn session(&self) -> &Session {
        self.game.session()
    }

    fn obey(&mut self, intent: Intent, shell: &mut Shell) {
        let game = &mut self.game;
        match intent {
            Intent::Apply(Command::Resign) => self.open(GameWindow::Confirm(Finality::Resign), shell),
            Intent::DeleteGame => self.open(GameWindow::Confirm(Finality::Delete), shell),
            Intent::YourGames => self.game_list.show_kept(game, shell),
            Intent::Results => {
                self.results = game.session().your_games().results();
                shell.open(GameWindow::Results);
            }
            Intent::Note => {
                self.note = game.session().note().unwrap_or_default().into();
                shell.open(GameWindow::Note);
                shell.focus_control(GameWindow::Note, kept_games::NOTE_FIELD);
            }
            Intent::BackUp => save::back_up(game.session(), shell),
            Intent::Restore if shell.context().page.is_some() => shell.ask_page(PageRequest::PickFiles),
            Intent::Restore => {
                game.say(shell.language().text(Token::PromptRestore).into(), shell);
                shell.send(Message::ShowGames { by_key: shell.focus_is_shown() });
            }
            Intent::Apply(command) => game.command(command, shell),
            Intent::InReview(command) => game.command(Command::Review(command), shell),
            Intent::Choose(choice) => shell.choose(choice),
            Intent::Survey(_) | Intent::SayRow | Intent::SayColumn => game.presenter().ask(&intent, shell),
            Intent::NewMatch => game.ask_names(shell),
            Intent::NextLegalMove => game.next_legal_move(shell),
            Intent::Explain => game.presenter().explain(shell),
            Intent::RubOut => _ = game.presenter().board_mut().rub_out(),
            Intent::TypeComputer => game.type_computer(shell),
            Intent::ShowScoresheet => self.open(GameWindow::Scoresheet, shell),
            Intent::HideScoresheet => shell.close(GameWindow::Scoresheet),
            Intent::ShowStrength => self.open(GameWindow::Strength, shell),
            Intent::Practise if let Some(review) = game.session().review() => {
                shell.send(Message::Practise(review.key_moves().into()))
            }
            Intent::Review | Intent::Practise => self.open(GameWindow::Review, shell),
            Intent::Save => self.open(GameWindow::Save(SaveKind::USUAL), shell),
            Intent::Quit => self.quit(shell),
            Intent::ListKeys => shell.send(Message::ListKeys),
            Intent::Info => shell.open(GameWindow::Info),
            Intent::Choices => shell.send(Message::Choose(ChoicesWindow::Game)),
            Intent::AccessChoices => shell.send(Message::Choose(ChoicesWindow::Switches)),
            Intent::Transcribe => shell.send(Message::Transcribe),
            Intent::EditPosition => shell.send(Message::EditPosition(*game.session().position())),
            Intent::Openings => shell.send(Message::ShowOpenings(game.session().opening_name())),
            Intent::Load => shell.send(Message::ShowGames { by_key: shell.focus_is_shown() }),
            Intent::Puzzles => shell.send(Message::Run("!Puzzles")),
            Intent::ReadMe => shell.send(Message::Run("ReadMe")),
            Intent::Paste => shell.start(Job::Paste),
            Intent::Copy => game.presenter().copy(Format::Transcript, shell),
            Intent::PickFiles => shell.ask_page(PageRequest::PickFiles),
            Intent::CopyLink => {
                if let Some(page) = &shell.context().page {
                    let link = Link { game: game.session().record().game, envelope: None };
                    shell.start(Job::Copy(link.write(&page.address)));
                }
            }
            // The others lead to a submenu, or have only a word in the terminal.
            _ => {}
        }
    }

    /// The scoresheet and the review are never open without the game's window.
    fn open(&mut self, window: GameWindow, shell: &mut Shell) {
        if let GameWindow::Scoresheet | GameWindow::Strength = window {
            self.game.presenter().refresh();
        }
        match window {
            GameWindow::Game => self.game.open(shell),
            GameWindow::Review => self.game.open_review(shell),
            GameWindow::Confirm(finality) => {
                shell.say(shell.language().text(kept_games::question(finality)).into());
                shell.open(window);
                shell.focus_control(window, kept_games::CANCEL);
            }
            GameWindow::Scoresheet => {
                if !shell.is_open(GameWindow::Game) {
                    self.game.open(shell);
                }
                if shell.focus_is_shown() { shell.open(window) } else { shell.show(window) }
            }
            _ => shell.open(window),
        }
    }

    /// Puzzles takes its own part from the same message.
    fn restore(&mut self, backup: &Backup, shell: &mut Shell) {
        if let Some(keys) = backup.keys() {
            shell.set_keymap(Keymap::merge(&Keymap::default(), &keys, &shell.context().keymap));
        }
        backup.choices(shell.choices()).into_iter().for_each(|choice| shell.choose(choice));
        // It is done after the choices, so that it has the last word.
        shell.send(GameAction::Open(GameWindow::Game));
        shell.send(Command::Restore(backup.clone().into()));
    }

    fn launch(&mut self, shell: &mut Shell) {
        let wants_game = self.launch != Launch::Desktop || shell.choices().keyboard;
        if wants_game || shell.is_open(GameWindow::Game) {
            shell.banner(Vec::new());
        }
        if shell.is_open(GameWindow::Game) && shell.context().style.is_narrow() {
            // Whatever was in front stays there, since the game would hide all of it.
        } else if wants_game {
            self.game.open(shell);
        } else if shell.is_open(GameWindow::Game) {
            shell.give_focus(GameWindow::Game);
        } else {
            point_to_icon(shell);
        }
    }

    /// Quits Reversi, or leaves the whole program if Reversi has quit already.
    fn quit(&mut self, shell: &mut Shell) {
        if !self.is_running || self.launch == Launch::GameAlone {
            self.game.keep_names(shell);
            return shell.exit();
        }
        self.stop(shell);
        shell.send(Message::PointOut(NAME));
        shell.say(shell.words().text(Token::PromptLeave).into());
    }

    /// Takes the icon off the icon bar. The match is kept.
    fn stop(&mut self, shell: &mut Shell) {
        self.is_running = false;
        shell.close_menus();
        // The game goes first, so that the others close without remark.
        [GameWindow::Game].into_iter().chain(shell.open_windows()).for_each(|window| shell.close(window));
        shell.close(ChoicesWindow::Game);
        shell.silence();
    }

    fn settled(&mut self, shell: &mut Shell) {
        let windows: Vec<GameWindow> = shell.open_windows();
        if !self.is_running && !windows.is_empty() {
            self.is_running = true;
            shell.redescribe();
        }
        let prompt = match self.is_running {
            _ if windows.contains(&GameWindow::Game) => None,
            false => Some(Token::PromptLeave),
            true if shell.icon_has_focus(ICON) => Some(Token::PromptStart),
            true => Some(Token::PromptClick),
        };
        shell.prompt(prompt.map(Into::into));
        self.game.settled(shell);
        self.game_list.follow_board(self.game.session().position(), shell);
        let is_saving = windows.iter().any(|window| matches!(window, GameWindow::Save(_)));
        self.save_name.follow(self.game.session().revision(), is_saving || shell.message_is_open());
    }

    fn take_link(&mut self, link: Link, shell: &mut Shell) {
        if shell.context().page.is_none() {
            return self.load_for_two(link.game, shell);
        }
        self.link_question = LinkQuestion::about(&link, self.session());
        if let Some(question) = &self.link_question {
            shell.say(question.sentence(shell.context().style));
            return shell.open(GameWindow::LinkQuestion);
        }
        shell.close(GameWindow::LinkQuestion);
        self.game.command(Command::Link(link.into()), shell);
        self.game.open(shell);
    }

    /// Only a page can send a link back. Elsewhere its game is loaded, and the computer must not make the reply.
    fn load_for_two(&mut self, game: Game, shell: &mut Shell) {
        let colours = BySide { black: Token::ValueBlack, white: Token::ValueWhite };
        let has_computer = Side::BOTH.iter().any(|&side| self.session().mode().computer_plays(side));
        let names = BySide::from_fn(|side| has_computer.then(|| shell.language().text(colours[side]).into()));
        self.game.load(Record { game, names, ..Record::default() }, shell);
    }
}

/// Return will then open the game.
fn point_to_icon(shell: &mut Shell) {
    shell.focus_icon(ICON);
    if shell.focus_is_shown() {
        shell.show_focus();
    }
}

impl Program for Reversi {
    type Window = GameWindow;
    type Menu = GameMenu;
    type Action = GameAction;
    type Message = Message;

    fn manifest(&self) -> Manifest<Self> {
        let bindings = |entry: &'static CommandEntry| {
            let bind = |&key| Some((key, GameAction::Do(entry.intent.clone()), entry.key_help?.into()));
            entry.keys.iter().filter_map(bind)
        };
        let mut keys: Vec<_> = COMMANDS.iter().flat_map(bindings).collect();
        // The list of keys has the letters first, then the function keys, then those with Ctrl.
        keys.sort_by_key(|&(Chord(key, held), ..)| {
            (held.ctrl, if let Key::Function(number) = key { number } else { 0 })
        });
        Manifest {
            disc: vec![DiscEntry::new(NAME, SPRITE, Token::HelpReversiApp)],
            kept: vec![
                ("game", GameWindow::Game),
                ("scoresheet", GameWindow::Scoresheet),
                ("review", GameWindow::Review),
                ("game-list", GameWindow::GameList),
            ],
            keys_heading: Token::KeysPlaying.into(),
            typed_keys: vec![(Token::NameSquareKeys.into(), Token::KeySquare.into())],
            keys,
            ..Manifest::default()
        }
    }

    fn icons(&self, context: &Context) -> Icons {
        let icon = control(Kind::BareIcon(SPRITE), context.style.text(Token::AppName))
            .id(ICON)
            .help(Token::HelpReversiIcon)
            .action(GameAction::Open(GameWindow::Game))
            .menu(GameMenu::Icon)
            .accepts(Cargo::Load);
        Icons { applications: self.is_running.then_some(icon).into_iter().collect(), ..Icons::default() }
    }

    fn plan<'a>(&'a self, window: &'a GameWindow, context: &'a Context) -> Plan<'a> {
        let (style, session) = (context.style, self.session());
        match *window {
            GameWindow::Game => self.game.view(context).plan(),
            GameWindow::Scoresheet => scoresheet::plan(session, style),
            GameWindow::Strength => strength::plan(session, style),
            GameWindow::Review => review::plan(session, style),
            GameWindow::GameList => self.game_list.view(style).plan(),
            GameWindow::Results => kept_games::results_plan(&self.results, style),
            GameWindow::Note => kept_games::note_plan(&self.note, style),
            GameWindow::Confirm(finality) => kept_games::question_plan(finality, style),
            GameWindow::LinkQuestion => LinkQuestion::plan(self.link_question.as_ref(), style),
            GameWindow::WhoMoves => game_list::who_moves(style),
            GameWindow::Save(kind) => save::plan(kind, self.save_name.offered(kind, style.language), style),
            GameWindow::Info => info_box(style, [Token::AppName, Token::AppPurpose, Token::AppAuthor]),
        }
    }

    fn menu(&self, menu: &GameMenu, context: &Context) -> Menu {
        menus::menu(*menu, &self.game, context)
    }

    /// Its keys work whichever window has the focus.
    fn claim_key(&self, stroke: Keystroke, bound: Option<GameAction>, shell: &Shell) -> Option<GameAction> {
        let typed = stroke.chord().typed();
        let is_available = |action: &GameAction| {
            let intent = if let GameAction::Do(intent) = action { Some(intent) } else { None };
            match intent.and_then(CommandEntry::for_intent).map(|entry| entry.available) {
                // Between the two name fields a letter is no command, unless it is the way out.
                _ if self.game.is_naming() && typed.is_some() => {
                    intent == Some(&Intent::ListKeys)
                        || intent == Some(&Intent::Quit) && !shell.message_is_open()
                }
                Some(Available::Always) => true,
                Some(Available::WhileRunning) => self.is_running,
                _ => shell.is_open(GameWindow::Game),
            }
        };
        let own = || bound.or(typed.map(GameAction::Type)).filter(is_available);
        self.game_list.claim_key(stroke, shell).or_else(own)
    }

    fn needs(&self, context: &Context) -> Needs {
        self.game.needs(context)
    }

    fn act(&mut self, action: GameAction, shell: &mut Shell) {
        let game = &mut self.game;
        game.presenter().board_mut().follow_focus(shell.focused_control());
        match action {
            GameAction::Do(intent) => self.obey(intent, shell),
            GameAction::Open(window) => self.open(window, shell),
            GameAction::Close(window) => shell.close(window),
            GameAction::Type(symbol) => game.presenter().type_symbol(symbol, shell),
            GameAction::Escape => game.escape(shell),
            GameAction::EditName(side, name) => game.edit_name(side, name),
            GameAction::AcceptNames => game.accept_names(shell),
            GameAction::EditNote(note) => self.note = note,
            GameAction::KeepNote => {
                shell.close(GameWindow::Note);
                game.command(Command::Note(self.note.clone()), shell);
            }
            GameAction::Confirm(finality) => {
                shell.close(GameWindow::Confirm(finality));
                kept_games::command(finality, game.session())
                    .into_iter()
                    .for_each(|yes| game.command(yes, shell));
                if finality == Finality::Delete && self.game_list.shows_kept() {
                    self.game_list.show_kept(game, shell);
                }
            }
            GameAction::EditSaveName(kind, name) => self.save_name.edit(kind, name),
            GameAction::Link(LinkAction::Send) => game.send_link(shell),
            GameAction::Link(LinkAction::ToggleName) => game.toggle_name_in_link(),
            GameAction::Link(LinkAction::Use(uses_link)) => {
                shell.close(GameWindow::LinkQuestion);
                if let Some(question) = self.link_question.take() {
                    game.command(question.answer(uses_link), shell);
                    game.open(shell);
                }
            }
            GameAction::Save(kind) => self.save_name.save(kind, Directory::ROOT, game, shell),
            GameAction::Copy(format) => game.presenter().copy(format, shell),
            GameAction::Download(format) => save::download(format, game, shell),
            GameAction::List(action) => self.game_list.act(action, game, shell),
        }
    }

    fn receive(&mut self, message: Message, shell: &mut Shell) {
        match message {
            Message::TakeGames { source, games } => {
                self.game_list.offer(source, games, &mut self.game, shell)
            }
            Message::TakeTranscript(record) => {
                self.game.command(Command::Transcribe((*record).clone()), shell);
                self.game.open(shell);
            }
            Message::TakePosition { position, review } => {
                let record = Record { game: Game::new(position), ..Record::default() };
                self.game.command(Command::Load(record), shell);
                // Any earlier review must have closed first.
                shell.send(GameAction::Open(if review { GameWindow::Review } else { GameWindow::Game }));
            }
            #[cfg(any(target_family = "wasm", feature = "internals"))]
            Message::TakeLink(link) => self.take_link(link, shell),
            Message::Restore(backup) => self.restore(&backup, shell),
            Message::Habit(habit) => self.game.presenter().note_habit(habit, shell),
            Message::TakeOpening(opening) => {
                self.game.load(Record { game: opening.game(), ..Record::default() }, shell)
            }
            #[cfg(any(target_family = "wasm", feature = "internals"))]
            Message::Leaving => self.game.keep_names(shell),
            Message::Run(NAME) => self.game.open(shell),
            Message::OpenFile(directory, name) if !name.has_ending("png") => {
                self.game_list.read(directory, name, shell)
            }
            Message::SaveIn(directory) => {
                if let Some(&GameWindow::Save(kind)) = shell.open_windows().last() {
                    self.save_name.save(kind, directory, &mut self.game, shell);
                }
            }
            Message::Listed(names) => self.save_name.avoid(&names, shell.language()),
            _ => {}
        }
    }

    fn notify(&mut self, notification: Notification, shell: &mut Shell) {
        match notification {
            Notification::Starting => {
                self.is_running = true;
                self.game.presenter().start(shell);
            }
            Notification::Started => self.launch(shell),
            Notification::Quit => self.stop(shell),
            Notification::Tick => self.game.tick(shell),
            Notification::Settled => self.settled(shell),
            Notification::Chosen(choice) => self.game.presenter().follow_choice(choice, shell),
            Notification::Answer(answer) => self.game.presenter().answered(answer, shell),
            Notification::Status(sentence) => self.game.presenter().status_mut().show_report(sentence, shell),
            Notification::Aside(sentence) => self.game.presenter().status_mut().show_aside(sentence),
            Notification::Reply(Reply::Backup(backup)) => shell.send(Message::Restore(backup.into())),
            Notification::Reply(Reply::Games { source, games }) => {
                self.game_list.offer(source, games.into(), &mut self.game, shell)
            }
            Notification::Reply(Reply::Link(link)) => self.take_link(link, shell),
            Notification::Reply(Reply::Catalogued(_, Ok(Some((entries, _))))) => {
                let names: Vec<_> = entries.into_iter().map(|info| info.name).collect();
                self.game_list.note_files(&names);
            }
            _ => {}
        }
    }

    /// What a list held is not kept.
    fn reopen(&mut self, window: GameWindow, shell: &mut Shell) {
        match window {
            GameWindow::GameList => {}
            // A phone reloads a page whenever it likes, so there the review comes back.
            GameWindow::Review if !shell.context().style.is_narrow() => {}
            _ => self.open(window, shell),
        }
    }

    fn on_close(&mut self, window: GameWindow, _: Button, shell: &mut Shell) {
        match window {
            GameWindow::Game => {
                self.game.closed(shell);
                shell.close(GameWindow::Review);
                shell.close(GameWindow::Scoresheet);
                if self.is_running {
                    point_to_icon(shell);
                }
            }
            GameWindow::Review => self.game.presenter().review_closed(shell),
            GameWindow::GameList => self.game_list.close(),
            _ => {}
        }
    }
}
