//! The position editor, in words.

use std::io;

use super::request::{self, Request, Word, means, split_first_word};
use super::{Terminal, console};
use crate::formats::Record;
use crate::game::play::{Command, KeyAction};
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

impl Terminal {
    /// Starts from the position on show, and stays until the player plays, reviews or leaves.
    pub(super) fn edit(&mut self) -> io::Result<()> {
        let mut draft = Draft::new(*self.session.position());
        self.say(Token::TermEditWelcome, &[])?;
        while let Some(line) = self.read_reply()?
            && !line.eq_ignore_ascii_case("x")
        {
            let reviews = means(&line, Token::TermWordReview);
            if !reviews && !means(&line, Token::EditorPlay) {
                self.obey_editor(&line, &mut draft)?;
                continue;
            }
            match draft.finish() {
                Ok(position) => {
                    let load = Command::Load(Record { game: Game::new(position), ..Record::default() });
                    // The computer must not move before the review opens.
                    return if reviews {
                        self.apply(load).and_then(|_| self.review())
                    } else {
                        self.command(load)
                    };
                }
                Err(cause) => self.say_line(&cause.sentence(self.language()))?,
            }
        }
        self.back_to_game()
    }

    fn obey_editor(&mut self, line: &str, draft: &mut Draft) -> io::Result<()> {
        let language = self.language();
        if let Some(edits) = edits(line) {
            return edits.into_iter().try_for_each(|edit| self.say_line(&draft.edit(edit, language)));
        }
        match request::parse(line).as_deref().unwrap_or_default() {
            [Request::Key(KeyAction::Apply(Command::Undo))] => {
                self.say_line(&draft.edit(Edit::Undo, language))
            }
            [Request::Key(KeyAction::ListKeys)] => self.list_editor_words(),
            [Request::Word(Word::Board, _)] => self.draw(draft.position(), false),
            [request] if let queries @ [_, ..] = &request.queries()[..] => {
                queries.iter().try_for_each(|&query| self.say_line(&draft.describe(query, language)))
            }
            _ => self.say(Token::TermUnknown, &[&console::excerpt(line)]),
        }
    }

    fn list_editor_words(&mut self) -> io::Result<()> {
        let language = self.language();
        let word = |token: Token| language.text(token).to_lowercase();
        let [black, white, empty] = COLOURS.map(|colour| word(colour.0));
        self.say(Token::TermEditPaint, &[&black, &white, &empty])?;
        self.say(Token::TermEditMover, &[&black, &white])?;
        let endings =
            [(Token::EditorPlay, Token::HelpEditorPlay), (Token::TermWordReview, Token::HelpEditorReview)];
        for (name, help) in TOOLS.map(|tool| (tool.0, tool.1)).into_iter().chain(endings) {
            self.say(Token::TermKey, &[&word(name), &language.text(help)])?;
        }
        self.say(Token::TermAsideHelp, &[&language.text(Token::TermWordBoard)])?;
        self.say(Token::TermKey, &[&'X', &language.text(Token::TermEditLeave)])
    }
}
