//! The small windows about kept games: results, a move's note, and the question before what cannot be undone.

use super::action::{Finality, GameAction, GameWindow};
use crate::game::play::{Command, LONGEST_NOTE, Results, Session};
use crate::messages::Token;
use crate::wimp::layout::{
    Arrange, Column, Plan, button, buttons, column, control, default_button, line, lines, row, text,
    underlined,
};
use crate::wimp::{Align, Colour, ControlId, Kind, Style, View, question_box};

pub const NOTE_FIELD: ControlId = ControlId::new("note");
/// It has the focus at first, so that Return, like Escape, answers no.
pub const CANCEL: ControlId = ControlId::new("cancel");

pub fn results_plan(results: &[Results], style: Style) -> Plan<'_> {
    let columns = || {
        let (name, games) =
            (Column::new(130, Align::Left).shrinks_to(70).grows().abridges(), Column::new(60, Align::Right));
        [
            name,
            Column::new(170, Align::Left).shrinks_to(100).grows().abridges(),
            games,
            games.optional(),
            games,
        ]
    };
    let labels =
        [Token::NamePlayer, Token::ColumnOpponent, Token::ColumnWon, Token::ColumnDrawn, Token::ColumnLost];
    let heading = line("").texts(columns(), labels.map(|label| style.text(label)));
    let table = column().gap(0).with(underlined(heading.control(|line| line.colour(Colour::DarkBlue))));
    let table = if results.is_empty() {
        table.with(text(Align::Left, style.text(Token::GamesNoResults)).readable().padded(8, 4).wide(0))
    } else {
        let row = move |index: usize| {
            let (result, language) = (&results[index], style.language);
            let [wins, draws, losses] =
                [result.total.wins, result.total.draws, result.total.losses].map(|count| count.to_string());
            line(result.sentence(language))
                .texts(
                    columns(),
                    [result.total.player.name(language), result.against(language), wins, draws, losses],
                )
                .control(|line| line.id(ControlId::new("line").nth(index)).readable())
        };
        table.with(lines(results.len(), row).inside(control(Kind::List, "")))
    };
    let view = View {
        background: Colour::White,
        ..View::titled(style.text(Token::ResultsTitle), Token::HelpResults)
    };
    Plan::list(view, 6, table)
}

pub fn note_plan(note: &str, style: Style) -> Plan<'static> {
    let title = style.text(Token::NoteTitle);
    let field = control(Kind::field(note.to_owned(), LONGEST_NOTE, GameAction::EditNote), title);
    let field = field.id(NOTE_FIELD).help(Token::HelpNote).wide(200).grows();
    let ok =
        default_button(style.text(Token::Ok)).named("ok").help(Token::HelpNote).action(GameAction::KeepNote);
    Plan::dialogue(View::titled(title, Token::HelpNote), row().with(field).with(ok)).transient()
}

pub fn question(finality: Finality) -> Token {
    match finality {
        Finality::Resign => Token::AskResign,
        Finality::Delete => Token::AskDeleteGame,
    }
}

/// What a yes does to the game on the board.
pub fn command(finality: Finality, session: &Session) -> Option<Command> {
    match finality {
        Finality::Resign => Some(Command::Resign),
        Finality::Delete => session.kept_game().id().map(Command::Delete),
    }
}

pub fn question_plan(finality: Finality, style: Style) -> Plan<'static> {
    let (label, help) = match finality {
        Finality::Resign => (Token::ResignItem, Token::HelpResign),
        Finality::Delete => (Token::DeleteGameButton, Token::HelpDeleteGame),
    };

    let answers = [
        button(style.text(Token::Cancel)).id(CANCEL).action(GameAction::Close(GameWindow::Confirm(finality))),
        button(style.text(label)).named("agree").action(GameAction::Confirm(finality)),
    ];
    let answers = buttons(answers.map(|answer| answer.wide(0))).gap(12);
    question_box(View::titled(style.text(label), help), style.text(question(finality)), answers)
}
