//! The position editor, which Reversi's menu opens and which hands its position back to Reversi.

mod window;

use crate::wimp::layout::Plan;
use std::convert::Infallible;
use window::{BRUSHES, EditorAction, brush_name};

use crate::desktop::apps::Message;
use crate::desktop::board::{self, Board, BoardKey, Pressed};
use crate::desktop::shell::{Context, Manifest, Notification, Program, Shell};
use crate::game::play::{Query, Sound};
use crate::game::training::{Draft, Edit};
use crate::messages::Token;
use crate::rules::Squares;
use crate::wimp::{Chord, Key, Keystroke};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct EditorWindow;

#[derive(Clone, Debug, Default)]
pub struct Editor {
    draft: Draft,
    board: Board,
    brush: usize,
    status: String,
    /// The squares that made the position impossible.
    at_fault: Squares,
}

impl Program for Editor {
    type Window = EditorWindow;
    type Menu = Infallible;
    type Action = EditorAction;
    type Message = Message;

    fn manifest(&self) -> Manifest<Self> {
        let letter = |letter| Chord::plain(Key::Char(letter));
        let keys = [
            (letter('p'), EditorAction::NextBrush, Token::KeyEditorBrush),
            (letter('m'), EditorAction::OtherMover, Token::KeyEditorMover),
            (letter('r'), EditorAction::Edit(Edit::Turn), Token::HelpEditorTurn),
            (letter('i'), EditorAction::Edit(Edit::Mirror), Token::HelpEditorMirror),
            (letter('u'), EditorAction::Edit(Edit::Undo), Token::KeyEditorUndo),
            (letter('y'), EditorAction::Finish { review: false }, Token::HelpEditorPlay),
            (Chord::function(5), EditorAction::Finish { review: true }, Token::HelpEditorReview),
        ];
        let keys = keys.map(|(chord, action, help)| (chord, action, help.into())).into();
        let title = Token::EditorTitle.into();
        Manifest { name: Some(title), keys_heading: title, keys, ..Manifest::default() }
    }

    fn plan<'a>(&'a self, _: &EditorWindow, context: &'a Context) -> Plan<'a> {
        window::plan(
            &self.board,
            *self.draft.position(),
            self.at_fault,
            self.brush,
            &self.status,
            context.style,
        )
    }

    fn claim_key(
        &self,
        stroke: Keystroke,
        bound: Option<EditorAction>,
        shell: &Shell,
    ) -> Option<EditorAction> {
        bound.or(BoardKey::of(stroke).map(EditorAction::Key)).filter(|_| shell.has_focus())
    }

    fn act(&mut self, action: EditorAction, shell: &mut Shell) {
        let position = *self.draft.position();
        match action {
            EditorAction::Paint(square) => {
                let colour = BRUSHES[self.brush].filter(|&side| position.at(square) != Some(side));
                self.edit(Edit::Paint(square, colour), shell);
            }
            EditorAction::Edit(edit) => self.edit(edit, shell),
            EditorAction::OtherMover => self.edit(Edit::Mover(position.mover().opponent()), shell),
            EditorAction::Brush(index) => self.take_brush(index, shell),
            EditorAction::NextBrush => self.take_brush((self.brush + 1) % BRUSHES.len(), shell),
            EditorAction::Key(key) => self.press(key, shell),
            EditorAction::Finish { review } => self.finish(review, shell),
            EditorAction::Escape if self.board.rub_out() => {}
            EditorAction::Escape => shell.close(EditorWindow),
        }
    }

    fn receive(&mut self, message: Message, shell: &mut Shell) {
        if let Message::EditPosition(position) = message {
            self.draft.start_from(position);
            self.at_fault = Squares::NONE;
            shell.open(EditorWindow);
            shell.focus_control(EditorWindow, board::cell(self.board.cursor()));
            self.say(shell.words().text(Token::EditorWelcome).into(), shell);
        }
    }

    fn notify(&mut self, notification: Notification, shell: &mut Shell) {
        if let Notification::Settled = notification {
            self.board.follow_focus(shell.focused_control());
        }
    }
}

impl Editor {
    fn say(&mut self, sentence: String, shell: &mut Shell) {
        shell.say(sentence.clone());
        self.status = sentence;
    }

    fn edit(&mut self, edit: Edit, shell: &mut Shell) {
        self.board.rub_out();
        self.at_fault = Squares::NONE;
        let sentence = self.draft.edit(edit, shell.language());
        self.say(sentence, shell);
    }

    fn take_brush(&mut self, index: usize, shell: &mut Shell) {
        self.brush = index;
        let language = shell.language();
        self.say(language.fill(Token::EditorBrushIs, &[&language.text(brush_name(BRUSHES[index]))]), shell);
    }

    fn press(&mut self, key: BoardKey, shell: &mut Shell) {
        match self.board.press(key, self.draft.position()) {
            Pressed::Typed(square) => {
                shell.focus_typed(EditorWindow, board::cell(square));
                self.act(EditorAction::Paint(square), shell);
            }
            Pressed::Step(Some(square)) => {
                shell.focus_control(EditorWindow, board::cell(square));
                shell.show_focus();
            }
            Pressed::Step(None) => self.ask(Query::LegalMoves, shell),
            Pressed::Ask(query) => self.ask(query, shell),
            Pressed::Nothing => {}
        }
    }

    fn ask(&mut self, query: Query, shell: &mut Shell) {
        self.say(self.draft.describe(query, shell.language()), shell);
    }

    fn finish(&mut self, review: bool, shell: &mut Shell) {
        match self.draft.finish() {
            Ok(position) => {
                shell.close(EditorWindow);
                shell.send(Message::TakePosition { position, review });
            }
            Err(cause) => {
                self.at_fault = cause.squares();
                self.say(cause.sentence(shell.language()), shell);
                shell.play(Sound::Bell);
            }
        }
    }
}
