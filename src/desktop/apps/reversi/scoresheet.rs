//! The scoresheet: each finished game, then each player's totals.

use super::GameMenu;
use crate::game::play::{Event, ScoreLine, Session, Total};
use crate::messages::Token;
use crate::wimp::table::{self, Columns, ROW};
use crate::wimp::{
    Align, Area, Class, Colour, Control, Kind, Rect, Scrolling, Size, Spot, Style, Template, View,
};

const WIDTH: i32 = 452;
const NARROWEST: i32 = 270;

/// A narrow sheet leaves out what the rest implies: the winners, and the totals of losses and counters.
fn game_columns(width: i32) -> Columns<5> {
    let (name, winner) = if width < WIDTH { ((width - 144) / 2, 0) } else { (100, 100) };
    [(48, Align::Left), (name, Align::Right), (56, Align::Centre), (name, Align::Left), (winner, Align::Left)]
}

fn total_columns(width: i32) -> Columns<5> {
    let (name, lost, counters) = if width < WIDTH { (width - 152, 0, 0) } else { (148, 60, 76) };
    [
        (name, Align::Left),
        (60, Align::Right),
        (60, Align::Right),
        (lost, Align::Right),
        (counters, Align::Right),
    ]
}

pub fn template(room: Size) -> Template {
    // On the left if it can clear the board there, and otherwise over the players' side.
    let spot = Spot(if room.width > 2 * WIDTH { 4 } else { 100 }, 100);
    let (size, smallest) = (Size::new(WIDTH, 6 * ROW + 8), Size::new(NARROWEST, 4 * ROW));
    Template {
        class: Class::Ordinary(Scrolling::Vertical),
        spot,
        size,
        smallest,
        largest: Size::new(WIDTH, 4000),
    }
}

pub fn view(session: &Session, style: Style, area: Area) -> View {
    let (games, totals) = (session.scoresheet().lines(), session.scoresheet().totals());
    let width = area.size.width;
    let heading = |row, columns: &Columns<5>, labels: [Token; 5]| {
        table::heading(row, width, columns, labels.map(|label| style.text(label).into()))
    };
    let mut controls = vec![heading(
        0,
        &game_columns(width),
        [Token::ColumnGame, Token::ValueBlack, Token::ColumnScore, Token::ValueWhite, Token::Winner],
    )];
    let mut lines: Vec<_> =
        area.rows(games.len(), ROW).map(|index| game_line(index, &games[index], style, width)).collect();
    let totals_row = games.len() + 2;
    if games.is_empty() {
        let rect = Rect::new(8, ROW + 4, width - 16, 3 * ROW);
        controls.push(Control::text(rect, Align::Left, Event::NoScores.sentence(style.language)).readable());
    } else {
        let labels = [
            Token::ColumnTotals,
            Token::ColumnWon,
            Token::ColumnDrawn,
            Token::ColumnLost,
            Token::ColumnCounters,
        ];
        controls.push(heading(totals_row, &total_columns(width), labels));
    }
    let extent = Size::new(0, (totals_row + 1 + totals.len()) as i32 * ROW + 4);
    let totals =
        totals.into_iter().zip(totals_row + 1..).map(|(total, row)| total_line(row, total, style, width));
    if area.rows(games.len(), ROW).end == games.len() {
        lines.extend(totals);
    }
    controls
        .push(Control::new(Kind::List, Rect::new(0, ROW, width, extent.height - ROW), "").children(lines));
    View {
        background: Colour::White,
        extent,
        follow: Some(Rect::new(0, extent.height - ROW, width, ROW)),
        menu: Some(GameMenu::Main.into()),
        ..View::new(style.text(Token::ScoresheetTitle), Token::HelpScoresheet, controls)
    }
}

fn game_line(index: usize, line: &ScoreLine, style: Style, width: i32) -> Control {
    let (language, number) = (style.language, index + 1);
    let winner = line
        .winner()
        .map_or_else(|| style.text(Token::Drawn).into(), |side| line.players[side].name(language));
    let score = match line.out_of_time {
        Some(_) => style.text(Token::ScoreOnTime).into(),
        None => format!("{}-{}", line.counts.black, line.counts.white),
    };
    let cells = [
        number.to_string(),
        line.players.black.name(language),
        score,
        line.players.white.name(language),
        winner,
    ];
    let spoken = Event::ScoreLine { number, line: line.clone() }.sentence(language);
    table::line(number, width, &game_columns(width), cells, spoken).readable()
}

fn total_line(row: usize, total: Total, style: Style, width: i32) -> Control {
    let [wins, draws, losses, counters] =
        [total.wins, total.draws, total.losses, total.counters].map(|count| count.to_string());
    let cells = [total.player.name(style.language), wins, draws, losses, counters];
    table::line(row, width, &total_columns(width), cells, Event::Total(total).sentence(style.language))
        .readable()
}
