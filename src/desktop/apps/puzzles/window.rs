//! The window: a board, what to find on it, and what came of the last move.

use std::rc::Rc;

use super::action::{PuzzlesAction, PuzzlesMenu};
use crate::desktop::board::{Board, Marks, beside_panel, counter};
use crate::game::play::Event;
use crate::game::training::{Exercise, Remark, SetName, SetTitle, Trainer, TrainerCommand};
use crate::messages::Token;
use crate::rules::{Move, Position, Side};
use crate::wimp::layout::{
    Arrange, Element, Plan, Stack, button, buttons, caption, column, corner, first_that_fits, picture, row,
    space, text,
};
use crate::wimp::{Align, Colour, ControlId, Rect, Shape, Size, Spot, Style, View};

pub const NEXT: ControlId = ControlId::new("next");
pub const RETRY: ControlId = ControlId::new("retry");
pub const MISS: ControlId = ControlId::new("miss");

pub fn plan<'a>(trainer: &Trainer, board: &'a Board, remarks: &[Remark], style: Style) -> Plan<'a> {
    let content = trainer.exercise().map_or_else(space, |exercise| {
        let play = |square| TrainerCommand::Play(Move::Place(square));
        let board = board.element(*exercise.game().position(), marks(exercise), play);
        beside_panel(board, panel(trainer, exercise, remarks, style))
    });
    let place = trainer.introduction().first().map(|place| place.sentence(style.words()));
    let place = place.as_deref().unwrap_or_default().trim_end_matches('.');
    let view = View {
        menu: Some(PuzzlesMenu::Main.into()),
        receiver: Some(Rc::new(|cargo, _| PuzzlesAction::Receive(cargo).into())),
        escape: Some(PuzzlesAction::Escape.into()),
        ..View::titled(style.language.fill(Token::PuzzlesTitle, &[&place]), Token::HelpPuzzlesWindow)
    };
    Plan::stretching(view, content).short_title(place).at(Spot(60, 30))
}

fn marks(exercise: &Exercise) -> Marks<'static> {
    Marks {
        last_move: exercise.game().moves().iter().rev().find_map(|played| played.square()),
        hint: exercise.hint(),
        legal: exercise.ringed(),
        reason: exercise.marked(),
        ..Marks::default()
    }
}

fn panel(trainer: &Trainer, exercise: &Exercise, remarks: &[Remark], style: Style) -> Stack<'static> {
    let name = style.text(match trainer.title() {
        Some(SetTitle::Named(SetName::Chapter(_))) => Token::SetCourse,
        Some(SetTitle::Named(name)) => name.token(),
        Some(SetTitle::Drill(_)) => Token::SetDrill,
        Some(SetTitle::KeyMoves) => Token::SetMistakes,
        _ => Token::SetFile,
    });
    let set = button(name).spoken(format!("{}, {name}", style.text(Token::SetMenu))).named("set");
    let button =
        |label, help: Token, command: TrainerCommand| button(style.text(label)).help(help).action(command);
    let top = [
        set.help(Token::HelpPuzzleSet).menu(PuzzlesMenu::Sets),
        button(Token::PuzzlePreviousButton, Token::KeyPuzzlePrevious, TrainerCommand::Previous)
            .named("previous"),
        button(Token::PuzzleNextButton, Token::KeyPuzzleNext, TrainerCommand::Next).id(NEXT),
    ];
    // A puzzle misses a turn by itself, and the lesson teaches it.
    let miss = match trainer.title() == Some(&SetTitle::Named(SetName::Lesson)) {
        true => button(Token::PuzzleMissButton, Token::LetterMiss, TrainerCommand::Play(Move::Pass))
            .id(MISS)
            .into(),
        false => score(exercise.game().position()),
    };
    let bottom = [
        miss,
        button(Token::HintItem, Token::HelpPuzzleHint, TrainerCommand::Hint).named("hint").into(),
        button(Token::PuzzleRetryButton, Token::KeyPuzzleRetry, TrainerCommand::Retry).id(RETRY).into(),
    ];
    let thinking = trainer.request().map(|_| Remark::Plain(Token::PuzzleThinking));
    let words = words(exercise, remarks.iter().chain(&thinking), style);
    column()
        .with(buttons(top.map(|button| button.wide(88))))
        .with(words.tall(290).grows())
        .with(buttons(bottom.map(|button| button.wide(84))).with(corner()))
}

/// The task, and under it the remarks. If they do not all fit, the moves give way, and then the task.
fn words<'a>(
    exercise: &Exercise,
    remarks: impl Iterator<Item = &'a Remark> + Clone,
    style: Style,
) -> Element<'static> {
    let remarks = remarks.filter(|remark| !matches!(remark, Remark::Place { .. } | Remark::Task(_)));
    let is_move = |remark: &Remark| matches!(remark, Remark::Game(Event::Moved { .. } | Event::Missed(_)));
    let [all, verdict] = [true, false].map(|with_moves| {
        let kept = remarks.clone().filter(|remark| with_moves || !is_move(remark));
        kept.map(|remark| remark.sentence(style.words())).collect::<Vec<_>>().join(" ")
    });
    let task = exercise.task().sentence(style.words());
    let page = |task: &str, said: &str| {
        let paragraphs = [("task", task, Colour::Black), ("remarks", said, Colour::DarkBlue)];
        let paragraphs = paragraphs.into_iter().filter(|(_, words, _)| !words.is_empty());
        column().gap(10).with_all(paragraphs.map(|(name, words, colour)| {
            text(Align::Left, words).colour(colour).named(name).help(Token::HelpPuzzleWords).readable()
        }))
    };
    let last = (!verdict.is_empty()).then(|| page("", &verdict));
    let paper =
        |rect: Rect| vec![Shape::Fill(rect, Colour::Black), Shape::Fill(rect.inset(1), Colour::White)];
    first_that_fits([page(&task, &all), page(&task, &verdict)].into_iter().chain(last))
        .padded(5, 5)
        .painted(paper)
}

/// Each side's count, beside a small counter.
fn score(position: &Position) -> Element<'static> {
    let halves = Side::BOTH.map(|side| {
        let count = caption(Align::Centre, position.count(side).to_string()).at_least(18, 0).grows();
        row().gap(0).with(picture(Size::new(22, 22), move |rect| counter(rect, side, 1.0))).with(count)
    });
    buttons(halves).gap(0).into()
}
