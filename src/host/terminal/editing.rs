//! The position editor, in words.

use std::io;

use super::request::{self, Request, means, split_first_word};
use super::text_game::TextGame;
use super::{board, reviewing};
use crate::desktop::board::Board;
use crate::formats::Record;
use crate::game::commands::Intent;
use crate::game::play::Command;
use crate::game::training::{Draft, Edit};
use crate::messages::Token;
use crate::rules::{Game, Side, Square};

const COLOURS: [(Token, Option<Side>); 3] = [
    (Token::ValueBlack, Some(Side::Black)),
    (Token::ValueWhite, Some(Side::White)),
    (Token::EditorEmpty, None),
];
/// Each word, its help and what it does.
const TOOLS: [(Token, Token, Edit); 5] = [
    (Token::EditorTurn, Token::HelpEditorTurn, Edit::Turn),
    (Token::EditorMirror, Token::HelpEditorMirror, Edit::Mirror),
    (Token::EditorClear, Token::HelpEditorClear, Edit::Clear),
    (Token::EditorReset, Token::HelpEditorReset, Edit::Reset),
    (Token::LetterUndo, Token::KeyEditorUndo, Edit::Undo),
];

/// `None` unless all of the line is understood.
fn edits(line: &str) -> Option<Vec<Edit>> {
    if let Some(tool) = TOOLS.iter().find(|tool| means(line, tool.0)) {
        return Some(vec![tool.2]);
    }
    let (first, rest) = split_first_word(line);
    let colour = COLOURS.iter().find(|colour| means(first, colour.0))?.1;
    if rest.is_empty() {
        return Some(vec![Edit::Mover(colour?)]);
    }
    let names = rest.split([' ', ',']).filter(|name| !name.is_empty());
    names.map(|name| Some(Edit::Paint(name.parse::<Square>().ok()?, colour))).collect()
}

/// Starts from the position on show, and stays until the player plays, reviews or leaves.
pub(super) fn edit(game: &mut TextGame) -> io::Result<()> {
    let mut draft = Draft::new(*game.session().position());
    game.say(Token::TermEditWelcome, &[])?;
    while let Some(line) = game.read_reply()?
        && !line.eq_ignore_ascii_case("x")
    {
        let reviews = means(&line, Token::TermWordReview);
        if !reviews && !means(&line, Token::EditorPlay) {
            obey_editor(game, &line, &mut draft)?;
            continue;
        }
        match draft.finish() {
            Ok(position) => {
                let load = Command::Load(Record { game: Game::new(position), ..Record::default() });
                // The computer must not move before the review opens.
                return if reviews {
                    game.apply(load).and_then(|()| reviewing::review(game))
                } else {
                    game.command(load)
                };
            }
            Err(cause) => game.say_line(&cause.sentence(game.language()))?,
        }
    }
    game.resume()
}

fn obey_editor(game: &mut TextGame, line: &str, draft: &mut Draft) -> io::Result<()> {
    let language = game.language();
    if let Some(edits) = edits(line) {
        return edits.into_iter().try_for_each(|edit| game.say_line(&draft.edit(edit, language)));
    }
    match request::parse(line).as_deref().unwrap_or_default() {
        [Request::Do(Intent::Apply(Command::Undo), _)] => game.say_line(&draft.edit(Edit::Undo, language)),
        [Request::Do(Intent::ListKeys, _)] => list_editor_words(game),
        [Request::Do(Intent::DrawBoard, _)] => board::draw(draft.position(), false, game.language()),
        [Request::Do(intent, _)]
            if let queries @ [_, ..] = &request::queries(intent, Board::default().cursor())[..] =>
        {
            queries.iter().try_for_each(|&query| game.say_line(&draft.describe(query, language)))
        }
        _ => game.say_unknown(line),
    }
}

fn list_editor_words(game: &mut TextGame) -> io::Result<()> {
    let language = game.language();
    let word = |token: Token| language.text(token).to_lowercase();
    let [black, white, empty] = COLOURS.map(|colour| word(colour.0));
    game.say(Token::TermEditPaint, &[&black, &white, &empty])?;
    game.say(Token::TermEditMover, &[&black, &white])?;
    let endings =
        [(Token::EditorPlay, Token::HelpEditorPlay), (Token::TermWordReview, Token::HelpEditorReview)];
    for (name, help) in TOOLS.map(|tool| (tool.0, tool.1)).into_iter().chain(endings) {
        game.say(Token::TermKey, &[&word(name), &language.text(help)])?;
    }
    game.say(Token::TermAsideHelp, &[&language.text(Token::TermWordBoard)])?;
    game.say(Token::TermKey, &[&'X', &language.text(Token::TermEditLeave)])
}
