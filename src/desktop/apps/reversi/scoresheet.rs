//! The scoresheet: each finished game, then each player's totals.

use super::action::GameMenu;
use crate::game::play::{Command, Event, ScoreLine, Session, Total};
use crate::messages::Token;
use crate::wimp::layout::{
    Arrange, Column, Line, Plan, column, control, line, lines, space, text, underlined,
};
use crate::wimp::{Align, Colour, ControlId, Kind, Spot, Style, View};

const LINE: ControlId = ControlId::new("line");

/// A narrow sheet leaves out what the rest implies: the winners, and the totals of losses and counters.
fn game_columns(style: Style) -> [Column; 5] {
    let least = if style.is_narrow() { 88 } else { 56 };
    let name = |align| Column::new(100, align).shrinks_to(least).grows().abridges();
    let (number, score) = (Column::new(48, Align::Left), Column::new(64, Align::Centre));
    [number, name(Align::Right), score, name(Align::Left), name(Align::Left).optional()]
}

const TOTALS: [Token; 5] =
    [Token::ColumnTotals, Token::ColumnWon, Token::ColumnDrawn, Token::ColumnLost, Token::ColumnCounters];

fn total_columns(style: Style) -> [Column; 5] {
    let [_, won, drawn, lost, counters] =
        TOTALS.map(|label| Column::new(68, Align::Right).shrinks_to(style.widest([label])));
    [
        Column::new(132, Align::Left).shrinks_to(if style.is_narrow() { 88 } else { 64 }).grows().abridges(),
        won,
        drawn,
        lost.optional(),
        counters.optional(),
    ]
}

pub fn plan(session: &Session, style: Style) -> Plan<'_> {
    let (games, language) = (session.scoresheet().lines(), style.language);
    let heading = |columns: [Column; 5], labels: [Token; 5]| {
        let labels = line("").texts(columns.map(Column::wraps), labels.map(|label| style.text(label)));
        underlined(labels.control(|line| line.colour(Colour::DarkBlue)))
    };
    let labels = [Token::ColumnGame, Token::ValueBlack, Token::ColumnScore, Token::ValueWhite, Token::Winner];
    let sheet = column().gap(0).with(heading(game_columns(style), labels));
    let sheet = if games.is_empty() {
        sheet.with(text(Align::Left, Event::NoScores.sentence(language)).readable().padded(8, 4).wide(0))
    } else {
        let totals = session.scoresheet().totals().into_iter().zip(games.len()..);
        let list = column()
            .gap(0)
            .with(lines(games.len(), move |index| game_line(index, &games[index], style)))
            .with(space().at_least(0, 22))
            .with(heading(total_columns(style), TOTALS))
            .with_all(totals.map(|(total, index)| total_line(index, total, style)));
        sheet.with(list.inside(control(Kind::List, ""))).with(space().at_least(0, 4).followed())
    };
    let view = View {
        beside_board: !style.is_narrow(),
        background: Colour::White,
        menu: Some(GameMenu::MAIN.into()),
        ..View::titled(style.text(Token::ScoresheetTitle), Token::HelpScoresheet)
    };
    // On the left if it can clear the board there, and otherwise over the players' side.
    Plan::list(view, 6, sheet).at(Spot(if style.screen.width > 900 { 4 } else { 100 }, 100))
}

fn game_line(index: usize, game: &ScoreLine, style: Style) -> Line<'static> {
    let language = style.language;
    let name = |side| game.players[side].name(language);
    let winner = game.winner().map_or_else(|| language.text(Token::Drawn).into(), name);
    let score = game.score(language);
    let (number, players) = (index + 1, &game.players);
    let cells =
        [number.to_string(), players.black.name(language), score, players.white.name(language), winner];
    line(Event::ScoreLine { number, line: game.clone() }.sentence(language))
        .texts(game_columns(style), cells)
        .control(|line| match game.game {
            Some(id) => line.id(LINE.nth(index)).help(Token::HelpScoreLine).action(Command::Open(id)),
            None => line.id(LINE.nth(index)).readable(),
        })
}

fn total_line(index: usize, total: Total, style: Style) -> Line<'static> {
    let language = style.language;
    let [wins, draws, losses, counters] =
        [total.wins, total.draws, total.losses, total.counters].map(|count| count.to_string());
    let cells = [total.player.name(language), wins, draws, losses, counters];
    line(Event::Total(total).sentence(language))
        .texts(total_columns(style), cells)
        .control(|line| line.id(LINE.nth(index)).readable())
}
