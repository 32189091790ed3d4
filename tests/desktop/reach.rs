//! Every control and every command can be reached with single keys.

use std::collections::HashSet;

use reversi::internals::messages::{Language, Token};
use reversi::internals::settings::choices::Choices;

use crate::rig::{flatten, help_tokens};
use crate::tour::tour;

/// Help for things that are only looked at, and for the mouse's tools, whose twins are in the Window menu.
const NEVER_FOCUSED: &[Token] = &[
    Token::HelpBackdrop,
    Token::HelpMenu,
    Token::HelpClose,
    Token::HelpTitle,
    Token::HelpAdjustSize,
    Token::HelpScrollArrow,
    Token::HelpScrollBar,
    Token::HelpBoard,
    Token::HelpStatus,
    Token::HelpMatchScore,
    Token::HelpMovesSoFar,
    Token::HelpTimeLeft,
    Token::HelpOpeningName,
    Token::HelpCount,
    Token::HelpTurn,
    Token::HelpTyped,
];

/// Each control and menu row names its help, so the help in the Messages file lists them all,
/// including any in a window that no key opens.
#[test]
fn every_control_and_command_can_be_reached_by_keys() {
    let mut reached = HashSet::new();
    tour(Choices::default(), |stop| {
        let focused: Vec<_> = stop.visits.iter().map(|rig| rig.focus()).collect();
        for node in flatten(&stop.container).into_iter().filter(|node| node.interactive) {
            let title = &stop.container.label;
            assert!(
                focused.iter().any(|focus| focus.id == node.id),
                "no key reaches {:?} in {title:?}",
                node.label
            );
        }
        reached.extend(focused.iter().map(|node| node.help).chain([stop.container.help]));
    });
    reached.extend(NEVER_FOCUSED.iter().map(|&token| Language::English.text(token)));
    let is_missed = |token: &Token| !reached.contains(Language::English.text(*token));
    let missed: Vec<_> = help_tokens().filter(is_missed).collect();
    assert!(missed.is_empty(), "no key reaches {missed:?}");
}
