//! Reversi as the desktop sees it: each call goes to the file whose job it is.

use super::game_window::GameView;
use super::save_box;
use crate::rules::{BySide, Side};
use crate::wimp::info_box;
use crate::wimp::layout::{Plan, control};
use std::mem;

use super::windows::{ICON, NAME};
use super::{
    GameAction, GameMenu, GameWindow, Reversi, choices, game_list, keys, menus, review, scoresheet, strength,
};
use crate::desktop::apps::Message;
use crate::desktop::shell::{
    Context, DiscEntry, Icons, Job, Manifest, Needs, Notification, PageRequest, Program, Reply, Shell,
};
use crate::game::folder::Directory;
use crate::game::play::{Command, Query};
use crate::messages::Token;
use crate::wimp::{Button, Cargo, Keystroke, Kind, Menu, Sprite, sprite};

const SPRITE: Sprite = sprite!("reversi");

impl Program for Reversi {
    type Window = GameWindow;
    type Menu = GameMenu;
    type Action = GameAction;
    type Message = Message;

    fn manifest(&self) -> Manifest<Self> {
        Manifest {
            disc: vec![DiscEntry::new(NAME, SPRITE, Token::HelpReversiApp)],
            kept: vec![
                ("game", GameWindow::Game),
                ("scoresheet", GameWindow::Scoresheet),
                ("choices", GameWindow::Choices),
                ("review", GameWindow::Review),
                ("game-list", GameWindow::GameList),
            ],
            keys_heading: Token::KeysPlaying.into(),
            typed_keys: vec![(Token::NameSquareKeys.into(), Token::KeySquare.into())],
            keys: keys::bindings(),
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
        Icons {
            applications: self.presence.running.then_some(icon).into_iter().collect(),
            ..Icons::default()
        }
    }

    fn plan<'a>(&'a self, window: &'a GameWindow, context: &'a Context) -> Plan<'a> {
        let (style, session) = (context.style, &self.session);
        match *window {
            GameWindow::Game => {
                let name = |side| {
                    self.typing.name(side).map_or_else(|| session.name(side, style.language), String::from)
                };
                let game = GameView {
                    session,
                    board: &self.board,
                    context,
                    names: BySide { black: name(Side::Black), white: name(Side::White) },
                    is_naming: self.is_naming(),
                    mode: self.mode(),
                    points_out_moves: self.pacing.marks_until.is_some(),
                    status: self.aside.as_ref().map_or(&self.status[..], std::slice::from_ref),
                };
                game.plan()
            }
            GameWindow::Scoresheet => scoresheet::plan(session, style),
            GameWindow::Strength => strength::plan(session, style),
            GameWindow::Choices => choices::plan(session.choices(), context),
            GameWindow::Review => review::plan(session, style),
            GameWindow::GameList => self.game_list.view(style).plan(),
            GameWindow::WhoMoves => game_list::who_moves::plan(style),
            GameWindow::Save(kind) => save_box::plan(kind, self.save_name.offered(style.language), style),
            GameWindow::Info => info_box(style, [Token::AppName, Token::AppPurpose, Token::AppAuthor]),
        }
    }

    fn menu(&self, menu: &GameMenu, context: &Context) -> Menu {
        let style = context.style;
        match *menu {
            GameMenu::Icon => menus::icon(style),
            GameMenu::Main => menus::main(self, context),
            GameMenu::Game => menus::game(&self.session, style),
            GameMenu::Mode => menus::mode(self.mode(), style),
            GameMenu::Choice(label) => choices::menu(self.session.choices(), label, context),
            GameMenu::Save => menus::save(style),
            GameMenu::Download => super::web_page::download_menu(style),
            GameMenu::Copy => menus::copy(style),
        }
    }

    fn claim_key(&self, stroke: Keystroke, bound: Option<GameAction>, shell: &Shell) -> Option<GameAction> {
        self.game_list.claim_key(stroke, shell).or_else(|| self.key_action(stroke, bound, shell))
    }

    fn needs(&self, _: &Context) -> Needs {
        Needs { deadline: self.deadline(), question: self.question(), ..Needs::default() }
    }

    fn act(&mut self, action: GameAction, shell: &mut Shell) {
        self.board.follow_focus(shell.focused_control());
        match action {
            GameAction::Apply(command) => self.command(command, shell),
            GameAction::Prefer(preference) => shell.prefer(preference),
            GameAction::Send(message) => shell.send(message),
            GameAction::Open(window) => self.open(window, shell),
            GameAction::Close(window) => shell.close(window),
            GameAction::Quit => self.quit(shell),
            GameAction::Type(symbol) => self.type_symbol(symbol, shell),
            GameAction::RubOut => drop(self.board.entry.cancel()),
            GameAction::Escape => self.escape(shell),
            GameAction::NextLegalMove => self.next_legal_move(shell),
            GameAction::SayRow | GameAction::SayColumn => {
                let (row, column) = self.board.take_lines();
                let query =
                    if let GameAction::SayRow = action { Query::Row(row) } else { Query::Column(column) };
                self.apply(Command::Ask(query), shell);
            }
            GameAction::Survey(survey) => {
                self.apply(Command::Ask(Query::Survey(survey, self.board.cursor)), shell)
            }
            GameAction::AskNames => self.ask_names(shell),
            GameAction::EditName(side, name) => self.edit_name(side, name),
            GameAction::TypeComputer => self.type_computer(shell),
            GameAction::AcceptNames => self.accept_names(shell),
            GameAction::EditSaveName(name) => self.save_name.typed = Some(name),
            GameAction::Save(kind) => self.save(kind, Directory::ROOT, shell),
            GameAction::Copy(format) => shell.start(Job::Copy(self.session.write(format))),
            GameAction::CopyLink => self.copy_link(shell),
            GameAction::Download(format) => self.download(format, shell),
            GameAction::PickFiles => shell.ask_page(PageRequest::PickFiles),
            GameAction::Paste => shell.start(Job::Paste),
            GameAction::List(action) => self.act_on_list(action, shell),
        }
    }

    fn receive(&mut self, message: Message, shell: &mut Shell) {
        match message {
            Message::TakeGames { source, games } => self.offer_games(source, games, shell),
            Message::TakePosition { position, review } => self.take_position(position, review, shell),
            #[cfg(any(target_family = "wasm", feature = "internals"))]
            Message::TakeLinkedGame(game) => self.take_linked_game(game, shell),
            Message::Run(NAME) => self.open(GameWindow::Game, shell),
            Message::OpenFile(directory, name) if !name.has_ending("png") => {
                self.directory.clone_from(&directory);
                shell.start(Job::Read(name).within(directory));
            }
            Message::SaveIn(directory) => {
                if let Some(&GameWindow::Save(kind)) = shell.open_windows().last() {
                    self.save(kind, directory, shell);
                }
            }
            Message::Listed(names) => self.save_name.avoid(&names, shell.language()),
            _ => {}
        }
    }

    fn notify(&mut self, notification: Notification, shell: &mut Shell) {
        match notification {
            Notification::Starting => {
                self.presence.running = true;
                self.share_choices(shell);
                let events = mem::take(&mut self.told);
                self.report(events, shell);
                self.store(shell);
            }
            Notification::Started => self.launch(shell),
            Notification::Quit => self.stop(shell),
            Notification::Aside(sentence) => self.aside = sentence,
            Notification::Tick => self.tick(shell),
            Notification::Settled => {
                self.settled(shell);
                self.keep_list_in_step(shell);
            }
            Notification::PreferencesChanged(before) => {
                self.session.follow_preferences(&before, shell.preferences());
                self.store(shell);
            }
            Notification::Answer(answer) => self.answered(answer, shell),
            Notification::Reply(Reply::Games { source, games }) => {
                self.offer_games(source, games.into(), shell)
            }
            Notification::Reply(Reply::LinkedGame(game)) => self.take_linked_game(game, shell),
            Notification::Reply(Reply::Catalogued(_, Ok(Some((entries, _))))) => {
                let names: Vec<_> = entries.into_iter().map(|info| info.name).collect();
                self.game_list.note_files(&names);
            }
            Notification::Status(sentence) => self.show_status(vec![sentence]),
            _ => {}
        }
    }

    fn reopen(&mut self, window: GameWindow, shell: &mut Shell) {
        // What these two held is not kept.
        if !matches!(window, GameWindow::Review | GameWindow::GameList) {
            self.open(window, shell);
        }
    }

    fn on_close(&mut self, window: GameWindow, _: Button, shell: &mut Shell) {
        self.closed(window, shell);
    }
}
