//! The list's window: the search, the next moves and the games.

use super::{GameList, LONGEST_SEARCH, ListAction};
use crate::desktop::apps::Message;
use crate::desktop::apps::reversi::GameAction;
use crate::formats::Entry;
use crate::messages::Token;
use crate::rules::Side;
use crate::wimp::table::{self, Columns, ROW};
use crate::wimp::{
    Align, Area, Cargo, Class, Colour, Control, ControlId, FIELD_HEIGHT, Kind, Rect, Scrolling, Size, Spot,
    Style, Template, TextColumn, View, button_width,
};

pub const SEARCH_FIELD: ControlId = ControlId::new("search");
const GAP: i32 = 8;
const SEARCH_HEIGHT: i32 = FIELD_HEIGHT + GAP;
/// The left, the width and the alignment of a next move's square, games and score.
const MOVE_COLUMNS: [(i32, i32, Align); 3] =
    [(8, 20, Align::Left), (28, 52, Align::Right), (80, 48, Align::Right)];
const MOVE_WIDTH: i32 = 130;
/// In less than this the search takes two rows, and the games lose their numbers and events.
const WIDE: i32 = 560;
/// The next moves give way before the games do.
const FEWEST_GAMES: i32 = 3;

pub fn template() -> Template {
    let (size, smallest) = (Size::new(580, 14 * ROW), Size::new(2 * MOVE_WIDTH + GAP, 11 * ROW));
    Template {
        class: Class::Ordinary(Scrolling::Vertical),
        spot: Spot(50, 60),
        size,
        smallest,
        largest: Size::new(1000, 4000),
    }
}

fn columns(width: i32) -> Columns<5> {
    if width < WIDE {
        let (name, none) = (((width - 48 - 4 * GAP) / 2, Align::Left), (0, Align::Left));
        return [none, name, (48, Align::Centre), name, none];
    }
    let name = (width - 150) * 3 / 10;
    [
        (52, Align::Right),
        (name, Align::Left),
        (48, Align::Centre),
        (name, Align::Left),
        (width - 148 - 2 * name, Align::Left),
    ]
}

impl GameList {
    pub fn view(&self, style: Style, area: Area) -> View {
        let (width, count) = (area.size.width, self.found.indices.len());
        let lines =
            area.rows(count, ROW).filter_map(|row| Some(self.line(row, self.entry(row)?, width, style)));
        let extent = Size::new(0, count as i32 * ROW);
        let list = Control::new(Kind::List, Rect::new(0, 0, width, extent.height), "").children(lines);

        let (mut pane, top) = self.search_bar(width, style);
        let room = Rect::new(0, top, width, area.size.height - top - (1 + FEWEST_GAMES) * ROW);
        let top = top + self.add_next_moves(&mut pane, room, style) * ROW;
        let labels =
            [Token::ColumnGame, Token::ValueBlack, Token::ColumnScore, Token::ValueWhite, Token::ColumnEvent];
        let headings = table::cells(&columns(width), labels.map(|label| style.text(label).into()));
        pane.push(Control::new(Kind::Line(headings), Rect::new(0, top, width, ROW), "").named("headings"));

        let title = match count == self.games.len() {
            true => self.source.clone(),
            false => style.language.fill(Token::ListTitle, &[&self.source, &count, &self.games.len()]),
        };
        let has_words = !self.search.words.is_empty();
        View {
            background: Colour::White,
            pane,
            pane_height: top + ROW + 1,
            extent,
            follow: Some(Rect::new(0, 0, 1 + self.searches as i32 % 2, ROW)),
            escape: has_words.then(|| ListAction::Search(String::new()).into()),
            ..View::new(title, Token::HelpGameList, vec![list])
        }
    }

    /// What else can be done with these games: a button's label, help and action.
    fn offer(&self) -> Option<(Token, Token, GameAction)> {
        if self.has_other_years {
            return Some((Token::ListAllYears, Token::HelpListAllYears, ListAction::AllYears.into()));
        }
        let first = self.games.get(0)?.record().ok()?;
        let puzzles = Message::TakePuzzles { source: self.source.clone(), games: self.games.clone() };
        let has_more_to_play = !first.game.position().is_over();
        has_more_to_play.then_some((Token::PuzzleOpenItem, Token::HelpPuzzleOpen, GameAction::Send(puzzles)))
    }

    /// Its controls and its height.
    fn search_bar(&self, width: i32, style: Style) -> (Vec<Control>, i32) {
        let (mut right, top) = (width, if width < WIDE { SEARCH_HEIGHT - GAP / 2 } else { 0 });
        let mut from_right = |width: i32| {
            right -= width + GAP;
            Rect::new(right, top + GAP / 2, width, FIELD_HEIGHT)
        };
        let button = self.offer().map(|(label, help, action)| {
            let rect = from_right(button_width(style, [label]));
            Control::new(Kind::Button, rect, style.text(label)).named("offer").help(help).action(action)
        });
        let rect = from_right(style.widest([Token::ListAtPosition]) + 34);
        let at_position = Control::new(Kind::Option, rect, style.text(Token::ListAtPosition))
            .named("at position")
            .help(Token::HelpListAtPosition)
            .on(self.search.position.is_some())
            .action(ListAction::TogglePosition);
        let label = Rect::new(GAP, GAP / 2, style.widest([Token::ListFind]) + GAP, FIELD_HEIGHT);
        let edit = Kind::field(self.search.words.clone(), LONGEST_SEARCH, ListAction::Search);
        let field = Control::new(
            edit,
            Rect {
                x: label.right(),
                width: if top > 0 { width } else { right } - GAP - label.right(),
                ..label
            },
            style.text(Token::ListFind),
        )
        .id(SEARCH_FIELD)
        .help(Token::HelpListFind)
        .action(ListAction::GoToGames);
        let label = Control::text(label, Align::Left, style.text(Token::ListFind)).spoken(String::new());
        ([label, field, at_position].into_iter().chain(button).collect(), top + SEARCH_HEIGHT)
    }

    /// Returns how many rows they take.
    fn add_next_moves(&self, pane: &mut Vec<Control>, room: Rect, style: Style) -> i32 {
        let (width, language) = (room.width, style.language);
        let across = (width / MOVE_WIDTH).max(1);
        let moves = &self.found.continuations;
        let moves = &moves[..moves.len().min(((room.height / ROW - 1).max(1) * across) as usize)];
        let Some(first) = moves.first() else { return 0 };
        let rows = (moves.len() as i32 + across - 1) / across;
        let cells = moves.iter().zip(0..).map(|(next, place)| {
            let share = next.percentage().map(|share| language.fill(Token::ListPercent, &[&share]));
            let texts = [next.square.to_string(), next.games.to_string(), share.unwrap_or_default()];
            let columns = MOVE_COLUMNS
                .into_iter()
                .zip(texts)
                .map(|((left, width, align), text)| TextColumn { left, width, align, text });
            let rect =
                Rect::new(place % across * MOVE_WIDTH, room.y + (1 + place / across) * ROW, MOVE_WIDTH, ROW);
            Control::new(Kind::Line(columns.collect()), rect, next.sentence(language))
                .id(ControlId::new("next move").nth(place as usize))
                .help(Token::HelpListNextMove)
                .colour(Colour::DarkBlue)
                .action(ListAction::Play(next.square))
        });
        let side = style.text(if first.side == Side::Black { Token::ValueBlack } else { Token::ValueWhite });
        let caption = Rect::new(GAP, room.y, width - 2 * GAP, ROW);
        pane.push(
            Control::text(caption, Align::Left, language.fill(Token::ListNextMoves, &[&side]))
                .spoken(String::new()),
        );
        let list = Control::new(
            Kind::List,
            Rect::new(0, caption.bottom(), width, rows * ROW),
            style.text(Token::ListNextMovesName),
        );
        pane.push(list.named("next moves").children(cells));
        1 + rows
    }

    fn line(&self, row: usize, (index, entry): (usize, &Entry), width: i32, style: Style) -> Control {
        let [black, white] =
            [&entry.names().black, &entry.names().white].map(|name| name.clone().unwrap_or_default());
        let (score, remark, colour) = match entry.counts() {
            Some(counts) => {
                let occasion: Vec<&str> = entry.date().into_iter().chain(entry.event()).collect();
                (format!("{}-{}", counts.black, counts.white), occasion.join(" "), Colour::Black)
            }
            None if entry.record().is_err_and(|fault| fault.games_by_mover().is_some()) => {
                ("-".into(), style.text(Token::WhoMovesTitle).into(), Colour::Black)
            }
            None => ("-".into(), style.text(Token::CannotPlay).into(), Colour::Red),
        };
        let mut cells = [(index + 1).to_string(), black, score, white, remark];
        let spoken = cells.iter().filter(|cell| !cell.is_empty()).cloned().collect::<Vec<_>>().join(", ");
        // With no names, the number and the remark are all that tell games apart.
        if width < WIDE && cells[1].is_empty() && cells[3].is_empty() {
            cells.swap(0, 1);
            cells.swap(3, 4);
        }
        table::line(row, width, &columns(width), cells, spoken)
            .help(Token::HelpListedGame)
            .colour(colour)
            .on(self.selected == row)
            .select(ListAction::Select(row))
            .action(ListAction::Load(row))
            .draggable(Cargo::Load)
    }
}
