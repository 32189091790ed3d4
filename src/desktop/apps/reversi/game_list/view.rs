//! The list's window: the search, the next moves and the games.

use std::rc::Rc;

use crate::desktop::apps::Message;
use crate::desktop::apps::reversi::action::ListAction;
use crate::formats::{Collection, FoundGames, GameSearch, SortKey};
use crate::messages::Token;
use crate::rules::{BySide, Side};
use crate::settings::choices::Named;
use crate::wimp::layout::{
    Arrange, Column, Element, Line, Plan, Shown, button, caption, column, control, flow, grid, headings,
    line, lines, option, radio, row, underlined,
};
use crate::wimp::{Align, Cargo, Colour, Control, ControlId, Kind, Size, Spot, Style, View};

pub const SEARCH_FIELD: ControlId = ControlId::new("search");
/// Each game's line has this id, with its row as the number.
pub const LINE: ControlId = ControlId::new("line");
pub const LONGEST_SEARCH: usize = 60;
const FEWEST_MOVES: usize = 3;
/// The place of the last column.
const EVENT: usize = 5;

/// All that the window shows.
#[derive(Clone, Copy)]
pub struct ListView<'a> {
    pub style: Style,
    pub source: &'a str,
    pub games: &'a Rc<Collection>,
    pub search: &'a GameSearch,
    pub found: &'a FoundGames,
    /// How many searches there have been. Each shows its games from the top.
    pub searches: usize,
    pub selected: usize,
    pub has_other_years: bool,
}

/// A list with little room leaves out the numbers and the events; or the names, for a game that has none. A date
/// is never cut. On a narrow screen the event goes under the rest.
fn columns(has_names: bool, style: Style) -> impl Iterator<Item = (usize, Column)> {
    let (number, score) = (Column::new(52, Align::Right), Column::new(48, Align::Centre));
    let [name, event] = [115, 128].map(|width| Column::new(width, Align::Left).grows());
    let (name, date) = (name.abridges(), Column::new(88, Align::Left).shrinks_to(80));
    let date = if style.is_narrow() { date.optional() } else { date };
    let all = match has_names {
        true => [number.optional(), name.shrinks_to(56), score, name.shrinks_to(56), date, event.optional()],
        false => [number, name.optional(), score, name.optional(), date.optional(), event.shrinks_to(80)],
    };
    all.into_iter()
        .enumerate()
        .skip(usize::from(style.is_narrow() && has_names))
        .take_while(move |&(index, _)| index < EVENT || !style.is_narrow())
}

impl<'a> ListView<'a> {
    pub fn plan(self) -> Plan<'a> {
        let (style, count) = (self.style, self.found.indices.len());
        let title = match count == self.games.len() {
            true => self.source.into(),
            false => style.language.fill(Token::ListTitle, &[&self.source, &count, &self.games.len()]),
        };
        let view = View {
            beside_board: !style.is_narrow() || self.search.position.is_some(),
            background: Colour::White,
            edition: self.searches,
            escape: (!self.search.words.is_empty()).then(|| ListAction::Search(String::new()).into()),
            ..View::titled(title, Token::HelpGameList)
        };
        Plan::list(view, 11, lines(count, move |row| self.line(row)).inside(control(Kind::List, "")))
            .pane(
                column()
                    .gap(0)
                    .with(self.search_bar())
                    .with_all(self.sides())
                    .with_all(self.next_moves())
                    .with(self.headings()),
            )
            .at(Spot(50, 60))
    }

    /// A button for what else can be done with these games.
    fn offer(self) -> Option<Control> {
        let offer = |label, help: Token| button(self.style.text(label)).named("offer").help(help);
        if self.has_other_years {
            return Some(offer(Token::ListAllYears, Token::HelpListAllYears).action(ListAction::AllYears));
        }
        let has_more_to_play = !self.games.get(0)?.record().ok()?.game.position().is_over();
        let puzzles = Message::TakePuzzles { source: self.source.into(), games: self.games.clone() };
        has_more_to_play.then(|| offer(Token::PuzzleOpenItem, Token::HelpPuzzleOpen).action(puzzles))
    }

    fn search_bar(self) -> Element<'a> {
        let (style, find) = (self.style, self.style.text(Token::ListFind));
        let field = control(Kind::field(self.search.words.clone(), LONGEST_SEARCH, ListAction::Search), find)
            .id(SEARCH_FIELD)
            .help(Token::HelpListFind)
            .action(ListAction::GoToGames);
        let at_position = option(style.text(Token::ListAtPosition), self.search.position.is_some())
            .named("at position")
            .help(Token::HelpListAtPosition)
            .action(ListAction::TogglePosition);
        // Under a phone's board, the next moves need the room.
        let offer = self.offer().filter(|_| !style.is_narrow() || self.search.position.is_none());
        let search = row().gap(8).with(caption(Align::Left, find)).with(field.grows()).wide(200).grows();
        flow().gap(6).with(search).with(flow().gap(6).with(at_position).with_all(offer)).padded(8, 4)
    }

    /// There is no player to narrow to a colour until something has been typed.
    fn sides(self) -> Option<Element<'a>> {
        let sides = [
            (None, Token::ListEitherSide),
            (Some(Side::Black), Token::ListAsBlack),
            (Some(Side::White), Token::ListAsWhite),
        ];
        let radios = sides.map(|(side, label)| {
            let radio = radio(self.style.text(label), self.search.side == side).help(Token::HelpListSide);
            radio.id(ControlId::new("side").keyed(side)).action(ListAction::AsSide(side))
        });
        (!self.search.words.is_empty()).then(|| flow().gap(6).with_all(radios).padded(8, 2).wide(0))
    }

    fn headings(self) -> Element<'a> {
        let (style, order) = (self.style, self.search.order);
        let first = self.found.indices.first().and_then(|&index| self.games.get(index));
        let has_names = first.is_none_or(|entry| *entry.names() != BySide::default());
        let cells = columns(has_names, style).map(|(index, column)| {
            let key = SortKey::ALL[index];
            let label = key.label();
            let spoken = match order.key == key {
                true => order.sentence(style.language),
                false => style.language.fill(Token::ListSortBy, &[&style.text(label)]),
            };
            let heading = control(Kind::Line(Vec::new()), spoken).id(ControlId::new("heading").nth(index));
            let heading =
                heading.help(Token::HelpListHeading).on(order.key == key).action(ListAction::Sort(key));
            (column, style.text(label).into(), heading.colour(Colour::DarkBlue))
        });
        headings(cells).inside(control(Kind::List, style.text(Token::ListHeadings)).named("headings"))
    }

    /// A row for each, the commonest first. All but the first few give way to the games.
    fn next_moves(self) -> Option<Element<'a>> {
        let (style, moves) = (self.style, &self.found.continuations);
        let mover = style.text(moves.first()?.side.token());
        let [square, games, share, count] = [48, 58, 50, 58].map(|width| Column::new(width, Align::Right));
        let count = count.optional();
        let columns = [square, games, share, count, count, count];
        let labels = [
            Token::ColumnGames,
            Token::ColumnScore,
            Token::ColumnGamesWon,
            Token::ColumnGamesDrawn,
            Token::ColumnGamesLost,
        ];
        let [games, share, won, drawn, lost] = labels.map(|label| style.text(label));
        let heading = line("").texts(columns, [mover, games, share, won, drawn, lost]);
        // A cell that is wider than any window has a row to itself.
        let rows = grid(moves.len(), Size::new(4000, style.row_height()), Shown::First, move |index| {
            let next = &moves[index];
            let share = next.percentage().map(|share| style.language.fill(Token::ListPercent, &[&share]));
            let [games, won, drawn, lost] =
                [next.games, next.won, next.drawn, next.lost].map(|count| count.to_string());
            let texts = [next.square.to_string(), games, share.unwrap_or_default(), won, drawn, lost];
            line(next.sentence(style.language)).texts(columns, texts).control(|line| {
                let line = line.id(ControlId::new("next move").nth(index)).help(Token::HelpListNextMove);
                line.colour(Colour::DarkBlue).action(ListAction::Play(next.square))
            })
        });
        let list = control(Kind::List, style.text(Token::ListNextMovesName)).named("next moves");
        let rows = rows.at_least(0, moves.len().min(FEWEST_MOVES) as i32 * style.row_height());
        Some(column().gap(0).with(underlined(heading)).with(rows.inside(list)).wide(0))
    }

    fn line(self, row: usize) -> Line<'a> {
        let index = self.found.indices[row];
        let Some(entry) = self.games.get(index) else { return line("") };
        let [black, white] =
            [&entry.names().black, &entry.names().white].map(|name| name.clone().unwrap_or_default());
        let (score, remark, colour) = match entry.counts() {
            Some(counts) => (
                format!("{}-{}", counts.black, counts.white),
                entry.event().unwrap_or_default().into(),
                Colour::Black,
            ),
            None if entry.record().is_err_and(|fault| fault.games_by_mover().is_some()) => {
                ("-".into(), self.style.text(Token::WhoMovesTitle).into(), Colour::Black)
            }
            None => ("-".into(), self.style.text(Token::CannotPlay).into(), Colour::Red),
        };
        let columns = columns(!black.is_empty() || !white.is_empty(), self.style);
        let cells =
            [(index + 1).to_string(), black, score, white, entry.date().unwrap_or_default().into(), remark];
        let spoken = cells.iter().filter(|cell| !cell.is_empty()).cloned().collect::<Vec<_>>().join(", ");
        let line = columns.fold(line(spoken), |line, (index, column)| line.text(column, &cells[index]));
        line.note(self.style.is_narrow().then(|| cells[EVENT].clone())).control(|line| {
            line.id(LINE.nth(row))
                .help(Token::HelpListedGame)
                .colour(colour)
                .on(self.selected == row)
                .select(ListAction::Select(row))
                .action(ListAction::Load(row))
                .draggable(Cargo::Load)
        })
    }
}
