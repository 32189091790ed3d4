//! Loading: one game goes straight to the board, and many are offered in a list.

use super::table::{self, ROW};
use super::{GameAction, Reversi};
use crate::apps::WindowId;
use crate::apps::action::Action;
use crate::apps::effects::{Effect, Effects};
use crate::apps::programs::Apps;
use crate::messages::Token;
use crate::play::Command;
use crate::record::{Collection, Entry};
use crate::wimp::{
    Align, Area, Class, Colour, Control, ControlId, Kind, Rect, Scrolling, Size, Spot, Style, Template, View,
};

/// More guesses than this would not fit a message box.
const MOST_NOTES: usize = 3;

#[derive(Clone, Debug, Default)]
pub struct GameList {
    source: String,
    games: Collection,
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
    pub fn offer_games(&mut self, source: String, games: Collection, effects: &mut Effects) {
        let language = self.session.language();
        let notes: Vec<String> =
            games.notes().iter().take(MOST_NOTES).map(|note| capitalised(&note.sentence(language))).collect();
        self.running = true;
        if let (1, Some(entry)) = (games.len(), games.get(0)) {
            self.load(entry.clone(), effects);
        } else {
            self.say(vec![language.fill(Token::ChooseAGame, &[&source, &games.len()])], effects);
            self.game_list = GameList { source, games, selected: Some(0) };
            effects.push(Effect::Front(WindowId::GameList));
            effects.push(Effect::Focus(WindowId::GameList, ControlId(Token::HelpListedGame, 0)));
        }
        if !notes.is_empty() {
            effects.tell(notes.join("\n"));
        }
    }

    pub(super) fn load_listed(&mut self, index: usize, effects: &mut Effects) {
        if let Some(entry) = self.game_list.games.get(index) {
            self.load(entry.clone(), effects);
        }
    }

    fn load(&mut self, entry: Entry, effects: &mut Effects) {
        match entry.record() {
            Ok(record) => {
                self.command(Command::Load(record.clone()), effects);
                effects.act(Action::Open(WindowId::Game));
            }
            Err(why) => effects.tell(why.sentence(self.session.language())),
        }
    }
}

impl GameList {
    pub fn view(&self, style: Style, area: Area) -> View<Apps> {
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
                .draggable(vec![(WindowId::Game, None)])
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
