//! Loading: one game goes straight to the board, and many are offered in a list that can be searched.

mod view;

use std::rc::Rc;

use super::action::{GameAction, GameWindow, ListAction};
use super::live_match::LiveMatch;
use crate::desktop::shell::{Job, Shell};
use crate::formats::{Collection, Entry, FoundGames, GameSearch, Problem, Record};
use crate::game::folder::{Directory, FileName};
use crate::game::play::{Command, GameId};
use crate::messages::Token;
use crate::rules::{BySide, Game, Move, Position, Side};
use crate::wimp::layout::{Arrange, Plan, button, buttons};
use crate::wimp::{Key, Keystroke, Style, View, question_box};
use view::{LINE, LONGEST_SEARCH, ListView};

/// More guesses than this would not fit a message box.
const MOST_NOTES: usize = 3;

#[derive(Clone, Debug, Default)]
pub struct GameList {
    source: String,
    /// Where the last file was opened from.
    directory: Directory,
    games: Rc<Collection>,
    /// If these are Your games, the identity of each.
    kept: Vec<GameId>,
    search: GameSearch,
    found: Rc<FoundGames>,
    /// How many searches there have been. Each shows its games from the top.
    searches: usize,
    selected: usize,
    /// Whether these games are one of several WTHOR years in the Games folder.
    has_other_years: bool,
    /// A board that is waiting to be told who moves.
    unturned: BySide<Game>,
}

impl GameList {
    pub fn view(&self, style: Style) -> ListView<'_> {
        let &GameList {
            ref source,
            ref games,
            ref search,
            ref found,
            searches,
            selected,
            has_other_years,
            ..
        } = self;
        ListView { style, source, games, search, found, searches, selected, has_other_years }
    }

    fn entry(&self, row: usize) -> Option<(usize, &Entry)> {
        let index = *self.found.indices.get(row)?;
        Some((index, self.games.get(index)?))
    }

    fn refresh(&mut self) {
        (self.found, self.selected) = (self.search.run(&self.games).into(), 0);
        self.searches += 1;
    }

    pub fn note_files(&mut self, names: &[FileName]) {
        let years = || names.iter().filter(|name| name.is_wthor_year());
        self.has_other_years =
            years().nth(1).is_some() && years().any(|year| year.to_string() == self.source);
    }

    /// Anywhere in the list's window, what is typed is a search and never a command.
    pub fn claim_key(&self, stroke: Keystroke, shell: &Shell) -> Option<GameAction> {
        shell
            .focus::<GameWindow>()
            .filter(|&(window, _)| window == GameWindow::GameList && !stroke.modifiers.ctrl)?;
        let mut words = self.search.words.clone();
        match stroke.as_typed().key {
            Key::Char(symbol) => {
                words.extend(Some(symbol).filter(|_| words.chars().count() < LONGEST_SEARCH))
            }
            Key::Backspace => drop(words.pop()),
            _ => return None,
        }
        Some(GameAction::List(ListAction::Search(words)))
    }

    pub fn read(&mut self, directory: Directory, name: FileName, shell: &mut Shell) {
        self.directory.clone_from(&directory);
        shell.start(Job::Read(name).within(directory));
    }

    pub fn close(&mut self) {
        *self = GameList { directory: self.directory.clone(), ..GameList::default() };
    }

    /// Lists Your games.
    pub fn show_kept(&mut self, game: &mut LiveMatch, shell: &mut Shell) {
        let (yours, language) = (game.session().your_games(), shell.language());
        yours.damage(language).iter().for_each(|damage| shell.tell(damage));
        if yours.games().is_empty() {
            shell.close(GameWindow::GameList);
            return shell.tell(language.text(Token::GamesNone));
        }
        *self = GameList {
            source: language.text(Token::GamesTitle).into(),
            games: yours.collection(language).into(),
            kept: yours.games().iter().filter_map(|game| game.id()).collect(),
            directory: self.directory.clone(),
            searches: self.searches,
            ..GameList::default()
        };
        self.refresh();
        shell.open(GameWindow::GameList);
        shell.focus_control(GameWindow::GameList, LINE);
    }

    pub fn shows_kept(&self) -> bool {
        !self.kept.is_empty()
    }

    pub fn offer(&mut self, source: String, games: Rc<Collection>, game: &mut LiveMatch, shell: &mut Shell) {
        let language = shell.language();
        let notes: Vec<String> =
            games.notes().iter().take(MOST_NOTES).map(|note| capitalised(&note.sentence(language))).collect();
        if play_pasted_move(&games, game, shell) {
            return;
        } else if let (1, Some(entry)) = (games.len(), games.get(0)) {
            self.load(entry.clone(), game, shell);
        } else {
            game.say(language.fill(Token::ChooseAGame, &[&source, &games.len()]), shell);
            if source.to_lowercase().ends_with(".wtb") {
                shell.start(Job::Catalogue(None).within(self.directory.clone()));
            }
            let (directory, searches) = (self.directory.clone(), self.searches);
            *self = GameList { source, games, directory, searches, ..GameList::default() };
            self.refresh();
            shell.open(GameWindow::GameList);
            shell.focus_control(GameWindow::GameList, LINE);
        }
        if !notes.is_empty() {
            shell.tell(&notes.join("\n"));
        }
    }

    pub(super) fn act(&mut self, action: ListAction, game: &mut LiveMatch, shell: &mut Shell) {
        match action {
            ListAction::Select(row) => self.selected = row,
            ListAction::Load(row)
                if let Some(&id) = self.entry(row).and_then(|(index, _)| self.kept.get(index)) =>
            {
                game.command(Command::Open(id), shell);
                self.go_to_position(game, shell);
                game.open(shell);
            }
            ListAction::Load(row) => {
                if let Some(entry) = self.entry(row).map(|(_, entry)| entry.clone()) {
                    self.load(entry, game, shell);
                }
            }
            ListAction::Search(words) => {
                self.search.words = words;
                self.refresh();
                shell.focus_control(GameWindow::GameList, view::SEARCH_FIELD);
                shell.say(self.found.sentence(&self.games, shell.language()));
            }
            ListAction::GoToGames => shell.focus_control(GameWindow::GameList, LINE.nth(self.selected)),
            ListAction::TogglePosition => {
                self.search.position = self.search.position.xor(Some(*game.session().position()));
                self.refresh();
                shell.say(self.found.sentence(&self.games, shell.language()));
            }
            ListAction::AsSide(side) => {
                self.search.side = side;
                self.refresh();
                shell.say(self.found.sentence(&self.games, shell.language()));
            }
            ListAction::Sort(key) => {
                self.search.order = self.search.order.by(key);
                self.refresh();
                shell.say(self.search.order.sentence(shell.language()));
            }
            ListAction::Play(square) => {
                if !shell.is_open(GameWindow::Game) {
                    game.open(shell);
                    shell.open(GameWindow::GameList);
                }
                game.command(Command::Play(square), shell);
            }
            ListAction::AllYears => {
                shell.start(Job::Read(FileName::all_years()).within(self.directory.clone()))
            }
            ListAction::LoadBoard(mover) => {
                let record = Record { game: self.unturned[mover].clone(), ..Record::default() };
                shell.close(GameWindow::WhoMoves);
                game.load(record, shell);
            }
        }
    }

    /// A list that is narrowed to the position follows the board.
    pub(super) fn follow_board(&mut self, &now: &Position, shell: &mut Shell) {
        if self.search.position.is_some_and(|searched| searched != now) {
            self.search.position = Some(now);
            let place = (self.found.clone(), self.selected, self.searches);
            self.refresh();
            // Opening one of the games may only turn the board.
            if place.0.indices == self.found.indices {
                (_, self.selected, self.searches) = place;
            }
            shell.redescribe();
        }
    }

    /// A game that was found by its position opens there.
    fn go_to_position(&self, game: &mut LiveMatch, shell: &mut Shell) {
        if let Some(ply) = self.search.ply_in(game.session().game()) {
            game.command(Command::LookBackTo(ply), shell);
        }
    }

    fn load(&mut self, entry: Entry, game: &mut LiveMatch, shell: &mut Shell) {
        match entry.record() {
            Ok(record) => {
                game.load(record.clone(), shell);
                self.go_to_position(game, shell);
            }
            Err(why) if let Some(games) = why.games_by_mover() => {
                self.unturned = games;
                shell.say(shell.language().text(Token::WhoMovesQuestion).into());
                shell.open(GameWindow::WhoMoves);
            }
            Err(why) => shell.tell(&why.sentence(shell.language())),
        }
    }
}

fn capitalised(sentence: &str) -> String {
    let mut symbols = sentence.chars();
    symbols.next().into_iter().flat_map(char::to_uppercase).chain(symbols).collect()
}

/// One square is a friend's reply, unless the game on the board is over and another could start there.
fn play_pasted_move(games: &Collection, game: &mut LiveMatch, shell: &mut Shell) -> bool {
    let position = *game.session().position();
    let Some(reply) = games.lone_move().filter(|_| games.is_empty() || !position.is_over()) else {
        return false;
    };
    game.open(shell);
    match reply.played {
        _ if reply.side == Some(position.mover().opponent()) && !position.is_over() => {
            let cause = Problem::TurnOf(position.mover()).sentence(shell.language());
            shell.tell(&shell.language().fill(Token::CannotPaste, &[&cause]));
        }
        Move::Place(square) => game.command(Command::Play(square), shell),
        Move::Pass => game.command(Command::MissTurn, shell),
    }
    true
}

/// The question about a board that does not say whose turn it is.
pub fn who_moves(style: Style) -> Plan<'static> {
    let answers = [
        button(style.text(Token::ValueBlack)).named("black").action(ListAction::LoadBoard(Side::Black)),
        button(style.text(Token::ValueWhite)).named("white").action(ListAction::LoadBoard(Side::White)),
        button(style.text(Token::Cancel)).named("cancel").action(GameAction::Close(GameWindow::WhoMoves)),
    ];
    let view = View::titled(style.text(Token::WhoMovesTitle), Token::HelpWhoMoves);
    question_box(
        view,
        style.text(Token::WhoMovesQuestion),
        buttons(answers.map(|answer| answer.wide(0))).gap(12),
    )
}
