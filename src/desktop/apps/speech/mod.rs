//! The dialogue of choices for playing by ear. The speaking itself is the desktop's.

use crate::wimp::layout::{Arrange, Plan, at_right, column, default_button, flow, group, option, radio};
use std::convert::Infallible;

use crate::desktop::apps::Message;
use crate::desktop::shell::{Context, Program, Shell};
use crate::messages::Token;
use crate::settings::preferences::{Chosen, Preference};
use crate::wimp::{ControlId, ProgramAction, View};

#[derive(Clone, Debug)]
pub struct SpeechChoices;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SpeechWindow;

#[derive(Clone, Debug)]
pub enum SpeechAction {
    Prefer(Preference),
    Close,
}

impl ProgramAction for SpeechAction {}

impl Program for SpeechChoices {
    type Window = SpeechWindow;
    type Menu = Infallible;
    type Action = SpeechAction;
    type Message = Message;

    fn plan<'a>(&'a self, _: &SpeechWindow, &Context { preferences, style, .. }: &'a Context) -> Plan<'a> {
        let switches = [
            (Preference::Speech(preferences.speech), Token::HelpSpeech),
            (Preference::TypingEcho(preferences.typing_echo), Token::HelpTypingEcho),
            (Preference::PhoneticLetters(preferences.phonetic_letters), Token::HelpPhoneticLetters),
        ];
        let switches = switches.map(|(choice, help)| {
            let values = choice.alternatives();
            let on = values[0] == choice;
            option(style.text(choice.label()), on)
                .help(help)
                .named(choice.key())
                .action(SpeechAction::Prefer(values[usize::from(on)]))
        });
        let radios = |choice: Preference, help: Token| {
            let radios = choice.alternatives().into_iter().enumerate().map(|(index, value)| {
                let radio = radio(value.value(style.language), value == choice).help(help);
                radio.id(ControlId::new(choice.key()).nth(index)).action(SpeechAction::Prefer(value))
            });
            group(style.text(choice.label()), column().with_all(radios))
        };
        let ok = default_button(style.text(Token::Ok))
            .named("ok")
            .help(Token::HelpChoicesOk)
            .action(SpeechAction::Close);
        let left = column()
            .with_all(switches)
            .with(radios(Preference::Wording(preferences.wording), Token::HelpWording));
        let right = column()
            .with(radios(Preference::SpeechRate(preferences.speech_rate), Token::HelpSpeechRate))
            .with(at_right().with(ok.wide(90)));
        let view = View::titled(style.text(Token::ChoiceSpeech), Token::HelpSpeechChoices);
        Plan::dialogue(view, flow().gap(8).with(left.grows()).with(right.grows()))
    }

    fn act(&mut self, action: SpeechAction, shell: &mut Shell) {
        match action {
            SpeechAction::Prefer(preference) => shell.prefer(preference),
            SpeechAction::Close => shell.close(SpeechWindow),
        }
    }

    fn receive(&mut self, message: Message, shell: &mut Shell) {
        if let Message::ChooseSpeech = message {
            shell.open(SpeechWindow);
        }
    }
}
