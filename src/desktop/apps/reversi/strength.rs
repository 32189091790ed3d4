//! A person's strength and loss, game by game, as two small charts.

use super::GameMenu;
use crate::game::play::{Event, RatedGame, Session, StrengthNews};
use crate::messages::Token;
use crate::wimp::{
    Align, Class, Colour, Control, ControlId, Kind, Point, Rect, Scrolling, Shape, Size, Spot, Style,
    Template, View,
};

const MARGIN: i32 = 8;
const LINE: i32 = 20;
/// The latest games each have a column this wide in both charts.
const COLUMN: i32 = 9;
const CHART_HEIGHT: i32 = 82;
const SUMMARY_HEIGHT: i32 = 3 * LINE;
/// Wide enough for forty games.
const SIZE: Size =
    Size::new(40 * COLUMN + 2 + 2 * MARGIN, SUMMARY_HEIGHT + 2 * (LINE + CHART_HEIGHT) + 3 * MARGIN);
/// The chart of losses reaches the next multiple of this.
const LOSS_STEP: u16 = 50;

pub fn template() -> Template {
    // It can shrink, so as to lie beside the board on a small screen.
    Template {
        spot: Spot(100, 20),
        smallest: Size::new(280, 160),
        ..Template::fixed(Class::Ordinary(Scrolling::Vertical), SIZE)
    }
}

pub fn view(session: &Session, style: Style, size: Size) -> View {
    let (games, width) = (session.rated_games(), size.width - 2 * MARGIN);
    let games = &games[games.len().saturating_sub(((width - 2) / COLUMN) as usize)..];
    let summary = Event::Strength(StrengthNews::Summary(session.rated_player(), games.last().copied()));
    let rect = Rect::new(MARGIN, MARGIN, width, SUMMARY_HEIGHT);
    let mut controls = vec![Control::text(rect, Align::Left, summary.sentence(style.language)).readable()];

    let most = games.iter().filter_map(|game| game.loss).max().unwrap_or(0).div_ceil(LOSS_STEP).max(1);
    let most = f32::from(most) * f32::from(LOSS_STEP);
    let strengths =
        Chart { id: "strength", title: style.text(Token::StrengthChart).into(), colour: Colour::DarkBlue };
    let losses =
        Chart { id: "loss", title: style.language.fill(Token::LossChart, &[&most]), colour: Colour::Red };
    let chart = Rect::new(MARGIN, rect.bottom() + LINE, width, CHART_HEIGHT);
    controls.extend(strengths.controls(chart, games, |game| game.strength.on_ladder() / 20.0, style));
    let chart = Rect { y: chart.bottom() + MARGIN + LINE, ..chart };
    controls.extend(losses.controls(chart, games, |game| f32::from(game.loss.unwrap_or(0)) / most, style));
    View {
        extent: Size::new(0, SIZE.height),
        menu: Some(GameMenu::Main.into()),
        ..View::new(style.text(Token::StrengthTitle), Token::HelpStrength, controls)
    }
}

struct Chart {
    id: &'static str,
    title: String,
    colour: Colour,
}

impl Chart {
    /// Its caption, and a list with a bar for each game. `share` is of the chart's height.
    fn controls(
        self,
        rect: Rect,
        games: &[RatedGame],
        share: impl Fn(&RatedGame) -> f32,
        style: Style,
    ) -> [Control; 2] {
        let inside = rect.inset(1);
        let bars = games.iter().zip(0..).map(|(game, column)| {
            let height = (share(game) * inside.height as f32).ceil() as i32;
            let bar = Rect::new(1, inside.height - height, COLUMN - 2, height);
            let cell = Rect { x: inside.x + column * COLUMN, width: COLUMN, ..inside };
            Control::new(
                Kind::Cell,
                cell,
                Event::Strength(StrengthNews::Game(*game)).sentence(style.language),
            )
            .id(ControlId::new(self.id).nth(column as usize))
            .help(Token::HelpStrengthGame)
            .art(vec![Shape::Fill(bar, self.colour)])
            .readable()
        });
        let ground = Rect::at(Point::ORIGIN, rect.size());
        let mut art = vec![Shape::Fill(ground, Colour::White)];
        art.extend(Shape::outline(ground, 1, Colour::Black));
        let quarter = |nth: i32| Rect::new(1, 1 + nth * inside.height / 4, inside.width, 1);
        art.extend((1..4).map(|nth| Shape::rule(quarter(nth), Colour::Grey2)));
        let caption =
            Control::text(Rect { y: rect.y - LINE, height: LINE, ..rect }, Align::Left, self.title.clone());
        [
            caption.spoken(String::new()),
            Control::new(Kind::List, rect, self.title.clone()).art(art).children(bars),
        ]
    }
}
