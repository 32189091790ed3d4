//! Every control and every command can be reached with single keys.

use std::collections::HashSet;

use reversi::internals::desktop::shell::WebPage;
use reversi::internals::messages::{Language, Token};
use reversi::internals::settings::choices::Choices;
use reversi::internals::wimp::Key;

use crate::rig::{Rig, flatten, help_tokens};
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
    Token::HelpOpeningMoves,
    Token::HelpLinkQuestion,
    Token::HelpCount,
    Token::HelpTurn,
    Token::HelpTyped,
];

/// The help of what keys reach in a page's menus, a game by link and a searched list. The tour takes
/// each of those for one that it has seen.
fn reached_off_the_tour() -> Vec<&'static str> {
    let mut page = Rig::two_players();
    page.text("d3");
    page.desktop.enter_page(WebPage { address: "index.html".into(), can_share: false, is_hidden: false });
    let [mut game, mut file, mut linked] = [(); 3].map(|()| page.clone());
    game.choose(&["Game"]);
    file.choose(&["File"]);
    linked.choose(&["Game", Language::English.text(Token::LinkStartItem)]).text("f5");
    page.ctrl(Key::Char('g')).text("a");
    let walks = [(game, Key::Down), (file, Key::Down), (linked, Key::Tab), (page, Key::Tab)];
    let walk = |(mut rig, key): (Rig, Key)| (0..30).map(move |_| rig.key(key).focus().help);
    walks.into_iter().flat_map(walk).collect()
}

/// Each control and menu row names its help, so the help in the Messages file lists them all,
/// including any in a window that no key opens.
#[test]
fn every_control_and_command_can_be_reached_by_keys() {
    let mut reached: HashSet<_> = reached_off_the_tour().into_iter().collect();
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
