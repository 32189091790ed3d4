//! `!Menu`: the magazine disc's own menu, which describes the game and runs it.

use crate::wimp::layout::{
    Arrange, Plan, at_right, button, centred, column, default_button, group, row, sprite_picture, text,
};
use std::convert::Infallible;

use crate::desktop::apps::Message;
use crate::desktop::shell::{Context, DiscEntry, Manifest, Program, Shell};
use crate::messages::Token;
use crate::wimp::{Align, View, sprite};

const NAME: &str = "!Menu";

#[derive(Clone, Debug)]
pub struct DiscMenu;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DiscMenuWindow;

impl Program for DiscMenu {
    type Window = DiscMenuWindow;
    type Menu = Infallible;
    type Action = Infallible;
    type Message = Message;

    fn manifest(&self) -> Manifest<Self> {
        let disc = vec![DiscEntry::new(NAME, sprite!("disc_menu"), Token::HelpMenuApp)];
        Manifest { disc, kept: vec![("menu", DiscMenuWindow)], ..Manifest::default() }
    }

    fn plan<'a>(&'a self, _: &DiscMenuWindow, &Context { style, .. }: &'a Context) -> Plan<'a> {
        let icon = column().with(sprite_picture(sprite!("reversi"))).padded(4, 12);
        let about = text(Align::Left, style.text(Token::DiscMenuText)).readable().at_least(0, 128);
        let read = button(style.text(Token::DiscMenuRead)).help(Token::HelpDiscMenuRead).named("read");
        let run = default_button(style.text(Token::DiscMenuRun)).help(Token::HelpDiscMenuRun).named("run");
        let answers = at_right()
            .gap(10)
            .with(read.action(Message::Run("ReadMe")).at_least(90, 0))
            .with(run.action(Message::Run("!Reversi")).at_least(98, 0));
        let content = column()
            .gap(8)
            .with(centred(sprite_picture(sprite!("banner")).optional()))
            .with(group(style.text(Token::DiscMenuItem), row().gap(8).with(icon).with(about.grows())))
            .with(answers);
        Plan::dialogue(View::titled(style.text(Token::DiscMenuTitle), Token::HelpDiscMenu), content.wide(388))
    }

    fn receive(&mut self, message: Message, shell: &mut Shell) {
        if let Message::Run(NAME) = message {
            shell.open(DiscMenuWindow);
        }
    }
}
