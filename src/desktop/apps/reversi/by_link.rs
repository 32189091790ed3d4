//! A friend by link: the buttons that send a move, and the question about a link that does not fit its game.

use super::action::{GameAction, GameWindow, LinkAction};
use crate::desktop::shell::{Job, PageRequest, Shell};
use crate::formats::link::Link;
use crate::game::play::{Command, GameId, Mismatch, Session};
use crate::messages::Token;
use crate::wimp::layout::{Arrange, Element, Plan, button, column, default_button, flow, option};
use crate::wimp::{ControlId, Style, View, question_box};

pub const SEND_BUTTON: ControlId = ControlId::new("send");

pub fn buttons<'a>(session: &Session, sends_name: bool, style: Style) -> Element<'a> {
    let send = button(style.text(Token::LinkSendButton)).id(SEND_BUTTON).help(Token::HelpLinkSend);
    let name =
        option(style.text(Token::LinkNameOption), sends_name).named("with name").help(Token::HelpLinkName);
    let back = button(style.text(Token::LinkBackButton)).named("my match").help(Token::HelpLinkBack);
    let back = session.can_go_back_to_match().then(|| back.action(Command::BackToMatch));
    let controls =
        [send.action(LinkAction::Send), name.action(LinkAction::ToggleName)].into_iter().chain(back);
    flow().with_all(controls.map(|control| control.grows())).into()
}

pub fn send(link: Option<Link>, shell: &mut Shell) {
    let Some((link, page)) = link.zip(shell.context().page.as_ref()) else { return };
    let address = link.write(&page.address);
    if page.can_share { shell.ask_page(PageRequest::Share(address)) } else { shell.start(Job::Copy(address)) }
}

/// A link that waits for the player to say what to do with it.
#[derive(Clone, Debug)]
pub struct LinkQuestion {
    link: Link,
    game: GameId,
    mismatch: Mismatch,
}

impl LinkQuestion {
    /// `None` if the link fits.
    pub fn about(link: &Link, session: &Session) -> Option<LinkQuestion> {
        session.mismatch(link).map(|(game, mismatch)| LinkQuestion { link: link.clone(), game, mismatch })
    }

    pub fn sentence(&self, style: Style) -> String {
        self.mismatch.sentence(style.language)
    }

    pub fn answer(self, uses_link: bool) -> Command {
        if uses_link { Command::Link(self.link.into()) } else { Command::Open(self.game) }
    }

    pub fn plan(question: Option<&LinkQuestion>, style: Style) -> Plan<'static> {
        let use_link = match question.map(|question| question.mismatch) {
            Some(Mismatch::Differs { .. }) => Token::LinkFollowButton,
            _ => Token::LinkSeparateButton,
        };
        let answers = [
            default_button(style.text(Token::LinkOpenOursButton))
                .named("ours")
                .action(LinkAction::Use(false)),
            button(style.text(use_link)).named("theirs").action(LinkAction::Use(true)),
            button(style.text(Token::Cancel))
                .named("cancel")
                .action(GameAction::Close(GameWindow::LinkQuestion)),
        ];
        let words = question.map(|question| question.sentence(style)).unwrap_or_default();
        let view = View::titled(style.text(Token::LinkTitle), Token::HelpLinkQuestion);
        question_box(view, &words, column().gap(8).with_all(answers))
    }
}
