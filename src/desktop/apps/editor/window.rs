//! The editor's window.

use super::{BRUSHES, Editor, EditorAction, brush_name};
use crate::desktop::board::{Marks, Split};
use crate::game::training::Edit;
use crate::messages::Token;
use crate::rules::Side;
use crate::settings::preferences::Setting;
use crate::wimp::{Align, Control, ControlId, Kind, Rect, Size, Style, View};

/// Each button's label, its help and what it does.
const TOOLS: [[(Token, Token, Edit); 2]; 2] = [
    [
        (Token::EditorTurn, Token::HelpEditorTurn, Edit::Turn),
        (Token::EditorClear, Token::HelpEditorClear, Edit::Clear),
    ],
    [
        (Token::EditorMirror, Token::HelpEditorMirror, Edit::Mirror),
        (Token::EditorReset, Token::HelpEditorReset, Edit::Reset),
    ],
];

impl Editor {
    pub(super) fn window(&self, style: Style, size: Size) -> View {
        let mut split = Split::of(size);
        let marks = Marks { reason: self.at_fault, ..Marks::default() };
        let mut controls =
            vec![self.board.control(self.draft.position(), &marks, style, split.board, EditorAction::Paint)];
        controls.extend(self.radios(style, &mut split));
        let button = |rect, label: Token, help: Token, action| {
            Control::new(Kind::Button, rect, style.text(label)).help(help).action(action)
        };
        for row in TOOLS {
            let tools = row.into_iter().zip(split.top_row::<2>());
            controls.extend(
                tools.map(|((label, help, edit), rect)| button(rect, label, help, EditorAction::Edit(edit))),
            );
        }
        let [undo, review, play] = split.bottom_row();
        let words = Control::new(Kind::Display(Align::Left, self.status.clone()), split.panel, "");
        controls.extend([
            words.named("words").help(Token::HelpEditorWords).readable(),
            button(undo, Token::LetterUndo, Token::KeyEditorUndo, EditorAction::Edit(Edit::Undo)),
            button(
                review,
                Token::ReviewTitle,
                Token::HelpEditorReview,
                EditorAction::Finish { review: true },
            ),
            button(play, Token::EditorPlay, Token::HelpEditorPlay, EditorAction::Finish { review: false }),
        ]);
        View {
            escape: Some(EditorAction::Escape.into()),
            keep_clear: vec![split.board_rect()],
            ..View::new(style.text(Token::EditorTitle), Token::HelpEditorWindow, controls)
        }
    }

    fn radios(&self, style: Style, split: &mut Split) -> Vec<Control> {
        let ([brush_label, brushes @ ..], [mover_label, movers @ ..]) =
            (split.top_row::<4>(), split.top_row::<4>());
        let label =
            |rect, group: Token| Control::text(rect, Align::Left, style.text(group)).spoken(String::new());
        let radio = |rect: Rect, group: Token, value: Token| {
            let spoken = format!("{}, {}", style.text(group), style.text(value));
            // The bold font needs the gap beside it too.
            let rect = Rect { width: rect.width + 4, ..rect };
            Control::new(Kind::Radio, rect, style.text(value)).spoken(spoken)
        };
        let brushes = BRUSHES.into_iter().zip(brushes).enumerate().map(|(index, (brush, rect))| {
            radio(rect, Token::EditorBrush, brush_name(brush))
                .id(ControlId::new("brush").nth(index))
                .help(Token::HelpEditorBrush)
                .on(index == self.brush)
                .action(EditorAction::Brush(index))
        });
        let movers = Side::BOTH.into_iter().zip(movers).map(|(side, rect)| {
            radio(rect, Token::EditorMover, side.token())
                .id(ControlId::new("mover").keyed(side))
                .help(Token::HelpEditorMover)
                .on(side == self.draft.position().mover())
                .action(EditorAction::Edit(Edit::Mover(side)))
        });
        let labels = [label(brush_label, Token::EditorBrush), label(mover_label, Token::EditorMover)];
        labels.into_iter().chain(brushes).chain(movers).collect()
    }
}
