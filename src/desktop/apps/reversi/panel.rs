//! Beside the board: the players, the buttons, the match score, and the moves or the result.

use super::layout::GameLayout;
use super::{GameAction, GameMenu, GameWindow, Reversi, player_box};
use crate::desktop::apps::Message;
use crate::desktop::shell::Context;
use crate::game::play::{Command, Event, OpeningNews};
use crate::messages::Token;
use crate::rules::{Move, Side};
use crate::wimp::{
    Align, Colour, Control, ControlId, DEFAULT_BUTTON_HEIGHT, FIELD_HEIGHT, Kind, Point, Rect, Shape, Size,
};

const GAP: i32 = 4;
const LINE: i32 = 17;
const RESULT: i32 = 68;

/// Hands out strips of the panel from the top.
struct Strips<'a> {
    layout: &'a GameLayout,
    rest: Rect,
}

impl Strips<'_> {
    /// `height` is at the normal zoom. `None` if there is no room left for it.
    fn take(&mut self, height: i32) -> Option<Rect> {
        let strip = Rect { height: self.layout.zoom.of(height), ..self.rest };
        let used = strip.height + self.layout.zoom.of(3);
        (strip.height <= self.rest.height).then(|| {
            self.rest = Rect { y: self.rest.y + used, height: self.rest.height - used, ..self.rest };
            strip
        })
    }
}

/// Shares `rect` among buttons with these labels, each getting an equal part of what is spare.
fn buttons<const N: usize>(layout: &GameLayout, rect: Rect, labels: [Token; N]) -> [Control; N] {
    let (style, gap) = (layout.style, layout.zoom.of(GAP));
    let spare = rect.width + gap - labels.iter().map(|&label| style.widest([label]) + gap).sum::<i32>();
    let mut x = rect.x;
    labels.map(|label| {
        let place = Rect { x, width: style.widest([label]) + spare / N as i32, ..rect };
        x = place.right() + gap;
        Control::new(Kind::Button, place, style.text(label))
    })
}

impl Reversi {
    pub(super) fn panel(&self, context: &Context, layout: &GameLayout) -> Vec<Control> {
        let (mut strips, mut controls) = (Strips { layout, rest: layout.panel }, Vec::new());
        let is_over = self.session.is_over() && self.session.review().is_none() && !self.is_naming();
        if layout.is_stacked() {
            let is_short = layout.panel.height < player_box::HEIGHT + FIELD_HEIGHT + RESULT + 8;
            let both = strips.take(player_box::HEIGHT).unwrap_or(layout.panel);
            let half = |side: Side| Rect {
                x: both.x + side as i32 * (both.width / 2 + 1),
                width: both.width / 2 - 1,
                ..both
            };
            match is_over && is_short {
                true => controls.extend(self.result(layout, both)),
                false => controls.extend(Side::BOTH.map(|side| self.player_box(side, layout, half(side)))),
            }
        } else {
            for side in Side::BOTH {
                controls.extend(
                    strips.take(player_box::HEIGHT - 2).map(|rect| self.player_box(side, layout, rect)),
                );
            }
        }
        if self.is_naming() {
            let row = strips.take(DEFAULT_BUTTON_HEIGHT).unwrap_or(strips.rest);
            controls.extend(start_row(layout, row));
        } else {
            controls.extend(strips.take(FIELD_HEIGHT).into_iter().flat_map(|rect| tools(layout, rect)));
            let result = if is_over { strips.take(RESULT) } else { None };
            controls.extend(result.into_iter().flat_map(|rect| self.result(layout, rect)));
            controls
                .extend(strips.take(22).into_iter().flat_map(|rect| self.score_row(context, layout, rect)));
        }
        if context.preferences.keyboard {
            controls.extend(self.chief_keys(context, &mut strips));
        }
        controls.extend(self.opening_name(&mut strips));
        if !self.is_naming() && strips.rest.height >= layout.zoom.of(LINE) + 4 {
            controls.push(self.move_list(layout, strips.rest));
        }
        controls
    }

    /// The end of a game, which nobody should be able to miss.
    fn result(&self, layout: &GameLayout, rect: Rect) -> Vec<Control> {
        let (style, zoom, position) = (layout.style, layout.zoom, self.session.position());
        let (language, inside) = (style.language, rect.inset(zoom.of(5)));
        let won = |name: &str, side: Side| {
            language.fill(Token::ResultWin, &[&name, &position.count(side), &position.count(side.opponent())])
        };
        let words = match self.session.result().and_then(|line| Some((line.winner()?, line.out_of_time))) {
            Some((side, None)) => won(&self.session.name(side, language), side),
            Some((side, Some(_))) => {
                language.fill(Token::ResultWinOnTime, &[&self.session.name(side, language)])
            }
            _ => language.fill(Token::ResultDraw, &[&position.count(Side::Black)]),
        };
        let whole = Rect::at(Point::ORIGIN, rect.size());
        let ground = [(0, Colour::Black), (1, Colour::Red), (3, Colour::Cream)]
            .map(|(by, colour)| Shape::Fill(whole.inset(by), colour));
        let row =
            Rect { y: inside.bottom() - zoom.of(FIELD_HEIGHT), height: zoom.of(FIELD_HEIGHT), ..inside };
        let [again, review] = buttons(layout, row, [Token::PlayAgainButton, Token::SeeReviewButton]);
        vec![
            Control::picture(rect, ground.into()),
            Control::text(Rect { height: row.y - inside.y, ..inside }, Align::Centre, words)
                .help(Token::HelpTurn),
            again.named("again").help(Token::HelpNextButton).action(Command::NextGame),
            review.named("see review").help(Token::KeyReview).action(GameAction::Open(GameWindow::Review)),
        ]
    }

    /// The games that each has won, Black's first, and the square being typed.
    fn score_row(&self, context: &Context, layout: &GameLayout, rect: Rect) -> [Control; 3] {
        let (style, players, totals) =
            (layout.style, self.session.players(), self.session.scoresheet().totals());
        let [black, white] = Side::BOTH.map(|side| {
            totals.iter().find(|total| total.player == players[side]).map_or(0, |total| total.wins)
        });
        let score = style.language.fill(Token::MatchScore, &[&black, &white]);
        let names = Side::BOTH.map(|side| players[side].name(style.language));
        let field = Rect { x: rect.right() - layout.zoom.of(40), width: layout.zoom.of(40), ..rect };
        let label = style.text(if context.preferences.sound { Token::TypedLabel } else { Token::SoundIsOff });
        let caption = Rect {
            x: field.x - 6 - style.look.font.width(label),
            width: style.look.font.width(label),
            ..rect
        };
        let typed = if self.board.entry.is_empty() {
            String::new()
        } else {
            format!("{}_", self.board.entry).to_uppercase()
        };
        [
            Control::text(Rect { width: caption.x - rect.x, ..rect }, Align::Left, score)
                .spoken(style.language.fill(Token::MatchScoreSpoken, &[&names[0], &black, &names[1], &white]))
                .help(Token::HelpMatchScore),
            Control::text(caption, Align::Right, label)
                .spoken(if context.preferences.sound { "" } else { label }.into()),
            Control::new(Kind::Display(Align::Centre, typed), field, style.text(Token::TypedLabel))
                .help(Token::HelpTyped),
        ]
    }

    fn opening_name(&self, strips: &mut Strips) -> Option<Control> {
        let (style, name) = (strips.layout.style, self.session.opening_name().filter(|_| !self.is_naming())?);
        let (spoken, rect) =
            (Event::Opening(OpeningNews::Named(Some(name))).sentence(style.language), strips.take(LINE)?);
        let name = name.text(style.language);
        // A long name loses its label, and then its variation.
        let shorter = [spoken.trim_end_matches('.'), name]
            .into_iter()
            .find(|text| style.look.font.width(text) <= rect.width);
        let text = shorter.or(name.split(" (").next())?.to_owned();
        Some(Control::text(rect, Align::Left, text).spoken(spoken).help(Token::HelpOpeningName))
    }

    fn chief_keys(&self, context: &Context, strips: &mut Strips) -> Vec<Control> {
        let style = strips.layout.style;
        let first = if self.is_naming() { Token::ChiefKeysName } else { Token::ChiefKeysMove };
        let line = |token| Some(Control::text(strips.take(16)?, Align::Left, style.text(token)));
        let second = if context.page.is_some() { Token::ChiefKeysPage } else { Token::ChiefKeysMenu };
        let mut controls: Vec<_> = [first, second].into_iter().filter_map(line).collect();
        controls.extend(strips.take(FIELD_HEIGHT).map(|rect| {
            let all = Control::new(Kind::Button, rect, style.text(Token::AllKeysButton));
            all.named("keys").help(Token::HelpKeysItem).action(GameAction::Send(Message::ListKeys))
        }));
        controls
    }

    /// As many of the latest moves as fit, numbered as the review numbers them.
    fn move_list(&self, layout: &GameLayout, rect: Rect) -> Control {
        let (style, moves) = (layout.style, self.session.game().moves());
        let (font, inside, line) =
            (style.look.font, Rect::at(Point::ORIGIN, rect.size()).inset(2), layout.zoom.of(LINE));
        let squares = moves.iter().filter(|&&played| played != Move::Pass);
        let entries: Vec<String> =
            (1..).zip(squares).map(|(number, square)| format!("{number} {square}")).collect();
        let columns = ((inside.width - 4) / font.width("60 d8  ")).max(1) as usize;
        let hidden = entries.len().div_ceil(columns).saturating_sub((inside.height / line) as usize);
        let texts = entries.iter().skip(hidden * columns).cloned().enumerate().map(|(index, text)| {
            let at = Point::new(
                4 + (index % columns) as i32 * (inside.width - 4) / columns as i32,
                (index / columns) as i32 * line + 1,
            );
            Shape::Text { at: inside.origin() + at, text, font, colour: Colour::Black }
        });
        let none = moves.is_empty().then(|| {
            let first_line = Rect::at(inside.origin(), Size::new(inside.width, line + 2));
            Shape::centred_text(first_line, style.text(Token::NoMovesYet).into(), font, Colour::Black)
        });
        let art = [Shape::Fill(inside, Colour::White)].into_iter().chain(texts).chain(none).collect();
        let spoken = [style.text(Token::MovesSoFar).to_owned()]
            .into_iter()
            .chain(entries.iter().cloned())
            .collect::<Vec<_>>()
            .join(", ");
        Control::new(Kind::Display(Align::Left, String::new()), rect, "")
            .spoken(spoken)
            .named("moves")
            .help(Token::HelpMovesSoFar)
            .art(art)
    }
}

const MENU_BUTTON: ControlId = ControlId::new("menu");

fn tools(layout: &GameLayout, rect: Rect) -> [Control; 4] {
    let [undo, hint, review, menu] =
        buttons(layout, rect, [Token::UndoButton, Token::HintItem, Token::ReviewTitle, Token::NameMenu]);
    [
        undo.named("undo").help(Token::HelpUndo).action(Command::Undo),
        hint.named("hint").help(Token::LetterHint).action(Command::Hint),
        review.named("review").help(Token::KeyReview).action(GameAction::Open(GameWindow::Review)),
        menu.id(MENU_BUTTON).help(Token::HelpMenuButton).menu(GameMenu::Main),
    ]
}

fn start_row(layout: &GameLayout, rect: Rect) -> [Control; 2] {
    let (style, zoom) = (layout.style, layout.zoom);
    let start = Rect { x: rect.right() - zoom.of(130), width: zoom.of(130), ..rect };
    let menu = Rect { width: zoom.of(72), ..rect.inset(zoom.of(4)) };
    [
        Control::new(Kind::DefaultButton, start, style.text(Token::StartButton))
            .named("start")
            .help(Token::HelpStartButton)
            .action(GameAction::AcceptNames),
        Control::new(Kind::Button, menu, style.text(Token::NameMenu))
            .id(MENU_BUTTON)
            .help(Token::HelpMenuButton)
            .menu(GameMenu::Main),
    ]
}
