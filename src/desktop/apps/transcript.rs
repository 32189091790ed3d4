//! The window in which a paper transcript is copied in. Nobody replies, and Reversi gets the finished game.

use std::convert::Infallible;

use crate::desktop::apps::Message;
use crate::desktop::board::{self, Board, BoardKey, Marks, Pressed, beside_panel};
use crate::desktop::shell::{Context, Manifest, Notification, Program, Shell};
use crate::formats::numbered_moves;
use crate::game::play::{Query, Sound};
use crate::game::transcription::{Detail, Transcription};
use crate::messages::Token;
use crate::rules::Square;
use crate::settings::storage::{Saved, Update};
use crate::wimp::layout::{
    Arrange, Plan, button, buttons, column, control, corner, display, first_that_fits, form,
};
use crate::wimp::{Align, Chord, ControlId, Key, Keystroke, Kind, ProgramAction, Spot, View};

const LONGEST_DETAIL: usize = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TranscriptWindow;

#[derive(Clone, Debug)]
pub enum TranscriptAction {
    Place(Square),
    TakeBack,
    Key(BoardKey),
    Edit(Detail, String),
    /// Return in a field goes to the next, and in the last keeps the game.
    Leave(Detail),
    Keep,
    Escape,
}

impl ProgramAction for TranscriptAction {}

/// What has been entered outlasts the window and the program, so that closing either by mistake loses nothing.
#[derive(Clone, Debug, Default)]
pub struct Transcript {
    transcription: Transcription,
    board: Board,
    status: String,
}

fn field_id(detail: Detail) -> ControlId {
    ControlId::new("detail").keyed(detail)
}

impl Program for Transcript {
    type Window = TranscriptWindow;
    type Menu = Infallible;
    type Action = TranscriptAction;
    type Message = Message;

    fn manifest(&self) -> Manifest<Self> {
        let keys = vec![
            (Chord::plain(Key::Char('u')), TranscriptAction::TakeBack, Token::HelpTranscriptUndo.into()),
            (Chord::function(3), TranscriptAction::Keep, Token::HelpTranscriptKeep.into()),
        ];
        let title = Token::TranscriptTitle.into();
        let kept = vec![("transcript", TranscriptWindow)];
        Manifest { name: Some(title), keys_heading: title, keys, kept, ..Manifest::default() }
    }

    fn load(&mut self, saved: &mut Saved) {
        self.transcription = saved.load().unwrap_or_default();
    }

    fn plan<'a>(&'a self, _: &TranscriptWindow, context: &'a Context) -> Plan<'a> {
        let (style, game) = (context.style, self.transcription.game());
        let fields = Detail::ALL.into_iter().fold(form(), |form, detail| {
            let (label, typed) = (style.text(detail.label()), self.transcription.detail(detail));
            let kind =
                Kind::field(typed.into(), LONGEST_DETAIL, move |typed| TranscriptAction::Edit(detail, typed));
            let help = if detail == Detail::Result {
                Token::HelpTranscriptResult
            } else {
                Token::HelpTranscriptDetail
            };
            let field = control(kind, label).id(field_id(detail)).help(help);
            form.field(label, help, field.action(TranscriptAction::Leave(detail)).wide(120).grows())
        });
        let words = display(Align::Left, "", &self.status)
            .named("words")
            .help(Token::HelpTranscriptWindow)
            .readable();
        let button = |label: Token, help: Token, action| button(style.text(label)).help(help).action(action);
        let actions = buttons([
            button(Token::LetterUndo, Token::HelpTranscriptUndo, TranscriptAction::TakeBack),
            button(Token::TranscriptKeep, Token::HelpTranscriptKeep, TranscriptAction::Keep),
        ]);
        let panel = column().with(first_that_fits([words]).at_least(0, 62).tall(160).grows());
        // On a phone the fields may be out of view, and Undo is needed beside the board.
        let panel = match style.is_narrow() {
            true => panel.with(actions).with(fields),
            false => panel.with(fields).with(actions.with(corner())),
        };
        let numbers: Vec<_> = numbered_moves(&game).collect();
        let marks = Marks { last_move: numbers.last().map(|last| last.square), numbers, ..Marks::default() };
        let board = self.board.element(*game.position(), marks, TranscriptAction::Place);
        let view = View {
            escape: Some(TranscriptAction::Escape.into()),
            ..View::titled(style.text(Token::TranscriptTitle), Token::HelpTranscriptWindow)
        };
        Plan::stretching(view, beside_panel(board, panel)).at(Spot(40, 40))
    }

    fn claim_key(
        &self,
        stroke: Keystroke,
        bound: Option<TranscriptAction>,
        shell: &Shell,
    ) -> Option<TranscriptAction> {
        bound.or(BoardKey::of(stroke).map(TranscriptAction::Key)).filter(|_| shell.has_focus())
    }

    fn act(&mut self, action: TranscriptAction, shell: &mut Shell) {
        let before = self.transcription.clone();
        match action {
            TranscriptAction::Place(square) => self.place(square, shell),
            TranscriptAction::TakeBack => {
                self.board.rub_out();
                let prompt = self.transcription.take_back(shell.language());
                self.say(prompt, shell);
            }
            TranscriptAction::Key(key) => self.press(key, shell),
            TranscriptAction::Edit(detail, typed) => self.transcription.set(detail, typed),
            TranscriptAction::Leave(detail) if let Some(&next) = Detail::ALL.get(detail as usize + 1) => {
                shell.focus_control(TranscriptWindow, field_id(next));
            }
            TranscriptAction::Leave(_) | TranscriptAction::Keep => self.keep(shell),
            TranscriptAction::Escape if self.board.rub_out() => {}
            TranscriptAction::Escape => shell.close(TranscriptWindow),
        }
        if self.transcription != before {
            shell.store(Update::whole(self.transcription.clone()));
        }
    }

    fn receive(&mut self, message: Message, shell: &mut Shell) {
        if let Message::Transcribe = message {
            self.reopen(TranscriptWindow, shell);
        }
    }

    fn reopen(&mut self, window: TranscriptWindow, shell: &mut Shell) {
        shell.open(window);
        shell.focus_control(window, board::cell(self.board.cursor()));
        let prompt = self.transcription.prompt(shell.language());
        self.say(shell.words().fill(Token::TranscriptWelcome, &[&prompt]), shell);
    }

    fn notify(&mut self, notification: Notification, shell: &mut Shell) {
        if let Notification::Settled = notification {
            self.board.follow_focus(shell.focused_control());
        }
    }
}

impl Transcript {
    fn say(&mut self, sentence: String, shell: &mut Shell) {
        shell.say(sentence.clone());
        self.status = sentence;
    }

    fn refuse(&mut self, why: String, shell: &mut Shell) {
        self.say(why, shell);
        shell.play(Sound::Bell);
    }

    fn place(&mut self, square: Square, shell: &mut Shell) {
        self.board.rub_out();
        match self.transcription.place(square, shell.language()) {
            Ok(sentence) => self.say(sentence, shell),
            Err(why) => return self.refuse(why, shell),
        }
        if self.transcription.game().position().is_over() {
            shell.focus_control(TranscriptWindow, field_id(Detail::Black));
        }
    }

    fn press(&mut self, key: BoardKey, shell: &mut Shell) {
        match self.board.press(key, self.transcription.game().position()) {
            Pressed::Typed(square) => {
                shell.focus_typed(TranscriptWindow, board::cell(square));
                self.place(square, shell);
            }
            Pressed::Step(Some(square)) => {
                shell.focus_control(TranscriptWindow, board::cell(square));
                shell.show_focus();
            }
            Pressed::Step(None) => self.ask(Query::Turn, shell),
            Pressed::Ask(query) => self.ask(query, shell),
            Pressed::Nothing => {}
        }
    }

    fn ask(&mut self, query: Query, shell: &mut Shell) {
        let game = self.transcription.game();
        let reply = query.about(game.position(), game.turns()).map(|event| event.sentence(shell.words()));
        self.say(reply.unwrap_or_else(|| self.transcription.prompt(shell.language())), shell);
    }

    fn keep(&mut self, shell: &mut Shell) {
        match self.transcription.finish(shell.language()) {
            Ok(record) => {
                shell.close(TranscriptWindow);
                shell.send(Message::TakeTranscript(record.into()));
            }
            Err(why) => self.refuse(why, shell),
        }
    }
}
