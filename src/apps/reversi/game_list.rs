//! Loading: one game goes straight to the board, and many are offered in a list.

use std::rc::Rc;

use super::{GameAction, GameWindow, Reversi};
use crate::desktop::Shell;
use crate::messages::Token;
use crate::play::Command;
use crate::record::{Collection, Entry};
use crate::wimp::table::{self, ROW};
use crate::wimp::{
    Align, Area, Cargo, Class, Colour, Control, Kind, Rect, Scrolling, Size, Spot, Style, Template, View,
};

/// More guesses than this would not fit a message box.
const MOST_NOTES: usize = 3;

#[derive(Clone, Debug, Default)]
pub struct GameList {
    source: String,
    games: Rc<Collection>,
    pub(super) selected: Option<usize>,
}

pub fn template() -> Template {
    let (size, smallest) = (Size::new(580, 12 * ROW), Size::new(480, 4 * ROW));
    Template {
        class: Class::Ordinary(Scrolling::Vertical),
        spot: Spot(50, 60),
        size,
        smallest,
        largest: Size::new(1000, 4000),
    }
}

fn capitalised(sentence: &str) -> String {
    let mut symbols = sentence.chars();
    symbols.next().into_iter().flat_map(char::to_uppercase).chain(symbols).collect()
}

impl Reversi {
    pub(super) fn offer_games(&mut self, source: String, games: Rc<Collection>, shell: &mut Shell<Self>) {
        let language = shell.language();
        let notes: Vec<String> =
            games.notes().iter().take(MOST_NOTES).map(|note| capitalised(&note.sentence(language))).collect();
        self.presence.running = true;
        if let (1, Some(entry)) = (games.len(), games.get(0)) {
            self.load(entry.clone(), shell);
        } else {
            self.say(vec![language.fill(Token::ChooseAGame, &[&source, &games.len()])], shell);
            self.game_list = GameList { source, games, selected: Some(0) };
            shell.open(GameWindow::GameList);
            shell.focus_control(GameWindow::GameList, table::LINE);
        }
        if !notes.is_empty() {
            shell.tell(&notes.join("\n"));
        }
    }

    pub(super) fn load_listed(&mut self, index: usize, shell: &mut Shell<Self>) {
        if let Some(entry) = self.game_list.games.get(index) {
            self.load(entry.clone(), shell);
        }
    }

    fn load(&mut self, entry: Entry, shell: &mut Shell<Self>) {
        match entry.record() {
            Ok(record) => {
                self.command(Command::Load(record.clone()), shell);
                self.open(GameWindow::Game, shell);
            }
            Err(why) => shell.tell(&why.sentence(shell.language())),
        }
    }
}

impl GameList {
    pub fn view(&self, style: Style, area: Area) -> View<Reversi> {
        let width = area.size.width;
        let name = (width - 150) * 3 / 10;
        let columns = [
            (52, Align::Right),
            (name, Align::Left),
            (48, Align::Centre),
            (name, Align::Left),
            (width - 148 - 2 * name, Align::Left),
        ];
        let rows = area.rows(self.games.len(), ROW).filter_map(|index| Some((index, self.games.get(index)?)));
        let lines = rows.map(|(index, entry)| {
            let [black, white] =
                [&entry.names().black, &entry.names().white].map(|name| name.clone().unwrap_or_default());
            let (score, remark, colour) = match entry.counts() {
                Some(counts) => {
                    let occasion: Vec<&str> = entry.date().into_iter().chain(entry.event()).collect();
                    (format!("{}-{}", counts.black, counts.white), occasion.join(" "), Colour::Black)
                }
                None => ("-".into(), style.text(Token::CannotPlay).into(), Colour::Red),
            };
            let cells = [(index + 1).to_string(), black, score, white, remark];
            let spoken = cells.iter().filter(|cell| !cell.is_empty()).cloned().collect::<Vec<_>>().join(", ");
            table::line(index, width, &columns, cells, spoken)
                .help(Token::HelpListedGame)
                .colour(colour)
                .on(self.selected == Some(index))
                .select(GameAction::SelectListed(index))
                .action(GameAction::LoadListed(index))
                .draggable(Cargo::Load)
        });
        let extent = Size::new(0, self.games.len() as i32 * ROW);
        let list = Control::new(Kind::List, Rect::new(0, 0, width, extent.height), "").children(lines);
        let labels =
            [Token::ColumnGame, Token::ValueBlack, Token::ColumnScore, Token::ValueWhite, Token::ColumnEvent];
        View {
            background: Colour::White,
            pane: vec![table::line(
                0,
                width,
                &columns,
                labels.map(|label| style.text(label).into()),
                String::new(),
            )],
            pane_height: ROW + 1,
            extent,
            ..View::new(self.source.clone(), Token::HelpGameList, vec![list])
        }
    }
}
