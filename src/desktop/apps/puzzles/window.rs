//! The window: a board, what to find on it, and what came of the last move.

use std::rc::Rc;

use super::{Puzzles, PuzzlesAction, PuzzlesMenu};
use crate::desktop::board::{Marks, Split, counter};
use crate::game::play::Event;
use crate::game::training::{Exercise, Remark, SetName, SetTitle, TrainerCommand};
use crate::messages::Token;
use crate::rules::{Move, Position, Side, Turn};
use crate::wimp::{Align, Colour, Control, ControlId, Kind, Point, Rect, Shape, Size, Style, View};

pub const NEXT: ControlId = ControlId::new("next");
pub const RETRY: ControlId = ControlId::new("retry");
pub const MISS: ControlId = ControlId::new("miss");

const LINE: i32 = 20;
/// What the tools take from the title bar.
const TITLE_TOOLS: i32 = 80;
const PADDING: i32 = 5;

fn marks(exercise: &Exercise) -> Marks<'static> {
    let placed = |turn: Turn| if let Move::Place(square) = turn.played { Some(square) } else { None };
    Marks {
        last_move: exercise.game().turns().filter_map(placed).last(),
        hint: exercise.hint(),
        legal: exercise.ringed(),
        reason: exercise.marked(),
        ..Marks::default()
    }
}

impl Puzzles {
    pub(super) fn main_view(&self, style: Style, size: Size) -> View {
        let controls =
            self.trainer.exercise().map_or(Vec::new(), |exercise| self.controls(exercise, style, size));
        let place = self.trainer.introduction().first().map(|place| place.sentence(style.language));
        let place = place.as_deref().unwrap_or_default().trim_end_matches('.');
        let title = Some(style.language.fill(Token::PuzzlesTitle, &[&place]))
            .filter(|title| style.look.font.width(title) + TITLE_TOOLS <= size.width)
            .unwrap_or(place.into());
        View {
            menu: Some(PuzzlesMenu::Main.into()),
            receiver: Some(Rc::new(|cargo, _| PuzzlesAction::Receive(cargo).into())),
            escape: Some(PuzzlesAction::Escape.into()),
            keep_clear: vec![Split::of(size).board_rect()],
            ..View::new(title, Token::HelpPuzzlesWindow, controls)
        }
    }

    fn controls(&self, exercise: &Exercise, style: Style, size: Size) -> Vec<Control> {
        let mut split = Split::of(size);
        let ([set, previous, next], [miss, hint, retry]) = (split.top_row(), split.bottom_row());
        let button = |rect, label, help: Token, command: TrainerCommand| {
            Control::new(Kind::Button, rect, style.text(label)).help(help).action(command)
        };
        let play = |square| TrainerCommand::Play(Move::Place(square));
        let name = style.text(match self.trainer.title() {
            Some(SetTitle::Named(name)) => name.token(),
            _ => Token::SetFile,
        });
        let mut controls = vec![
            self.board.control(exercise.game().position(), &marks(exercise), style, split.board, play),
            Control::new(Kind::Button, set, name)
                .spoken(format!("{}, {name}", style.text(Token::SetMenu)))
                .named("set")
                .help(Token::HelpPuzzleSet)
                .menu(PuzzlesMenu::Sets),
            button(previous, Token::PuzzlePreviousButton, Token::KeyPuzzlePrevious, TrainerCommand::Previous)
                .named("previous"),
            button(next, Token::PuzzleNextButton, Token::KeyPuzzleNext, TrainerCommand::Next).id(NEXT),
            button(hint, Token::HintItem, Token::HelpPuzzleHint, TrainerCommand::Hint).named("hint"),
            button(retry, Token::PuzzleRetryButton, Token::KeyPuzzleRetry, TrainerCommand::Retry).id(RETRY),
        ];
        // A puzzle misses a turn by itself, and the lesson teaches it.
        if self.trainer.title() == Some(&SetTitle::Named(SetName::Lesson)) {
            let pass = TrainerCommand::Play(Move::Pass);
            controls.push(button(miss, Token::PuzzleMissButton, Token::LetterMiss, pass).id(MISS));
        } else {
            controls.push(score(exercise.game().position(), style, miss));
        }
        controls.extend(self.words(exercise, style, split.panel));
        controls
    }

    /// The task, and under it the remarks. If they do not all fit, the moves give way, and then the task.
    fn words(&self, exercise: &Exercise, style: Style, panel: Rect) -> Vec<Control> {
        let room = panel.inset(PADDING);
        let height = |text: &str| style.look.font.wrap(text, room.width).len() as i32 * LINE;
        let thinking = self.trainer.request().map(|_| Remark::Plain(Token::PuzzleThinking));
        let remarks = |is_wanted: fn(&&Remark) -> bool| {
            let shown = self
                .remarks
                .iter()
                .filter(|remark| !matches!(remark, Remark::Place { .. } | Remark::Task(_)));
            let sentences =
                shown.filter(is_wanted).chain(&thinking).map(|remark| remark.sentence(style.language));
            sentences.collect::<Vec<_>>().join(" ")
        };
        let task = exercise.task().sentence(style.language);
        let (all, verdict) = (
            remarks(|_| true),
            remarks(|remark| !matches!(remark, Remark::Game(Event::Moved { .. } | Event::Missed(_)))),
        );
        let fits = |said: &str| height(&task) + LINE / 2 + height(said) <= room.height;
        let (task, said) = match (fits(&all), fits(&verdict) || verdict.is_empty()) {
            (true, _) => (task, all),
            (_, true) => (task, verdict),
            _ => (String::new(), verdict),
        };
        let top = room.y + if task.is_empty() { 0 } else { height(&task) + LINE / 2 };
        let paragraphs = [("task", room.y, task, Colour::Black), ("remarks", top, said, Colour::DarkBlue)];
        let texts = paragraphs.into_iter().filter(|paragraph| !paragraph.2.is_empty()).map(
            |(name, y, text, colour)| {
                let rect = Rect { y, height: height(&text).min(room.bottom() - y), ..room };
                Control::text(rect, Align::Left, text)
                    .colour(colour)
                    .named(name)
                    .help(Token::HelpPuzzleWords)
                    .readable()
            },
        );
        let sheet = Rect::at(Point::ORIGIN, panel.size());
        let paper =
            [Shape::Fill(sheet, Colour::White)].into_iter().chain(Shape::outline(sheet, 1, Colour::Black));
        [Control::picture(panel, paper.collect())].into_iter().chain(texts).collect()
    }
}

/// Each side's count, beside a small counter.
fn score(position: &Position, style: Style, rect: Rect) -> Control {
    let art = Side::BOTH.into_iter().zip([0, rect.width / 2]).flat_map(|(side, x)| {
        let count = Rect::new(x + 20, 0, rect.width / 2 - 20, rect.height);
        let count =
            Shape::centred_text(count, position.count(side).to_string(), style.look.font, Colour::Black);
        counter(Rect::new(x, (rect.height - 22) / 2, 22, 22), side, 1.0).into_iter().chain([count])
    });
    Control::picture(rect, art.collect())
}
