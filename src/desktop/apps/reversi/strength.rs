//! A person's strength and loss, game by game, as two small charts.

use super::action::GameMenu;
use crate::game::play::{Event, RatedGame, Session, StrengthNews};
use crate::messages::Token;
use crate::wimp::layout::{Arrange, Plan, Stack, caption, column, drawn, text};
use crate::wimp::{
    Align, Colour, Control, ControlId, Kind, Point, Rect, Scrolling, Shape, Spot, Style, View,
};

/// Each game has a column this wide in both charts.
const COLUMN: i32 = 9;
const MOST_GAMES: usize = 40;
const CHART_HEIGHT: i32 = 82;
/// The chart of losses reaches the next multiple of this.
const LOSS_STEP: u16 = 50;

pub fn plan(session: &Session, style: Style) -> Plan<'_> {
    let games = latest(session.rated_games(), MOST_GAMES);
    let summary = Event::Strength(StrengthNews::Summary(session.rated_player(), games.last().copied()));
    let most = games.iter().filter_map(|game| game.loss).max().unwrap_or(0).div_ceil(LOSS_STEP).max(1);
    let most = f32::from(most) * f32::from(LOSS_STEP);
    let [strengths, losses] =
        [style.text(Token::StrengthChart), &style.language.fill(Token::LossChart, &[&most])]
            .map(String::from);
    let content = column()
        .gap(8)
        .with(text(Align::Left, summary.sentence(style.language)).readable().at_least(0, 52))
        .with(chart("strength", strengths, Colour::DarkBlue, games, |game| game.strength.on_ladder() / 20.0))
        .with(chart("loss", losses, Colour::Red, games, move |game| {
            f32::from(game.loss.unwrap_or(0)) / most
        }));
    let view = View {
        menu: Some(GameMenu::MAIN.into()),
        ..View::titled(style.text(Token::StrengthTitle), Token::HelpStrength)
    };
    let content = content.padded(8, 8).wide(MOST_GAMES as i32 * COLUMN + 18);
    Plan::document(view, Scrolling::Vertical, content).at(Spot(100, 20))
}

fn latest(games: &[RatedGame], count: usize) -> &[RatedGame] {
    &games[games.len().saturating_sub(count)..]
}

/// A caption, and a list with a bar for each game. `share` is of the chart's height.
fn chart<'a>(
    name: &'static str,
    title: String,
    colour: Colour,
    games: &'a [RatedGame],
    share: impl Fn(&RatedGame) -> f32 + 'a,
) -> Stack<'a> {
    let caption = caption(Align::Left, &title);
    let bars = drawn(move |rect, style| {
        let inside = rect.inset(1);
        let bars = latest(games, (inside.width / COLUMN) as usize).iter().zip(0..).map(|(game, column)| {
            let height = (share(game) * inside.height as f32).ceil() as i32;
            let cell = Rect { x: inside.x + column * COLUMN, width: COLUMN, ..inside };
            Control::new(
                Kind::Cell,
                cell,
                Event::Strength(StrengthNews::Game(*game)).sentence(style.language),
            )
            .id(ControlId::new(name).nth(column as usize))
            .help(Token::HelpStrengthGame)
            .art(vec![Shape::Fill(Rect::new(1, inside.height - height, COLUMN - 2, height), colour)])
            .readable()
        });
        let ground = Rect::at(Point::ORIGIN, rect.size());
        let mut art = vec![Shape::Fill(ground, Colour::White)];
        art.extend(Shape::outline(ground, 1, Colour::Black));
        let quarter = |nth: i32| Rect::new(1, 1 + nth * inside.height / 4, inside.width, 1);
        art.extend((1..4).map(|nth| Shape::rule(quarter(nth), Colour::Grey2)));
        Control::new(Kind::List, rect, title).art(art).children(bars)
    });
    column().gap(0).with(caption).with(bars.at_least(0, CHART_HEIGHT))
}
