//! The dialogue of choices for playing by ear. The speaking itself is the desktop's.

use std::convert::Infallible;

use crate::desktop::apps::Message;
use crate::desktop::shell::{Context, Program, Shell};
use crate::messages::Token;
use crate::settings::preferences::{Chosen, Preference};
use crate::wimp::{
    Area, Class, Control, ControlId, DEFAULT_BUTTON_HEIGHT, FIELD_HEIGHT, Kind, ProgramAction, Rect,
    Scrolling, Size, Style, Template, View,
};

const ROW: i32 = 27;
const MARGIN: i32 = 8;
const LEGEND: i32 = 20;
/// What a button adds to the width of its label.
const BUTTON_TRIM: i32 = 30;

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

    fn template(&self, _: &SpeechWindow, room: Size, context: &Context) -> Template {
        Template::fixed(Class::Ordinary(Scrolling::None), lay_out(context, room.width).1)
    }

    fn view(&self, _: &SpeechWindow, area: Area, context: &Context) -> View {
        let (controls, _) = lay_out(context, area.size.width);
        View::new(context.style.text(Token::ChoiceSpeech), Token::HelpSpeechChoices, controls)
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

fn lay_out(&Context { preferences, style, .. }: &Context, room: i32) -> (Vec<Control>, Size) {
    let switches = [
        (Preference::Speech(preferences.speech), Token::HelpSpeech),
        (Preference::TypingEcho(preferences.typing_echo), Token::HelpTypingEcho),
        (Preference::PhoneticLetters(preferences.phonetic_letters), Token::HelpPhoneticLetters),
    ];
    let left = style.widest(switches.map(|(choice, _)| choice.label())) + BUTTON_TRIM + 2 * MARGIN;
    let switch = |((choice, help), row): ((Preference, Token), i32)| {
        let (values, rect) =
            (choice.alternatives(), Rect::new(MARGIN, MARGIN + row * ROW, left, FIELD_HEIGHT));
        let on = values[0] == choice;
        let option = Control::new(Kind::Option, rect, style.text(choice.label())).help(help).on(on);
        option.id(ControlId::new(choice.key())).action(SpeechAction::Prefer(values[usize::from(on)]))
    };
    let mut controls: Vec<_> = switches.into_iter().zip(0..).map(switch).collect();

    let (wording, rate) =
        (Preference::Wording(preferences.wording), Preference::SpeechRate(preferences.speech_rate));
    let wording_box = Rect::new(MARGIN, 2 * MARGIN + 3 * ROW, left, group_height(wording));
    let right = style.widest([rate.label()]) + BUTTON_TRIM + 2 * MARGIN;
    let beside = Rect::new(wording_box.right() + MARGIN, MARGIN, right, group_height(rate));
    let below = Rect { y: wording_box.bottom() + MARGIN, height: beside.height, ..wording_box };
    let rate_box = if beside.right() + MARGIN <= room { beside } else { below };
    let ok = Rect::new(rate_box.right() - 90, rate_box.bottom() + MARGIN, 90, DEFAULT_BUTTON_HEIGHT);
    controls.extend([
        radio_group(wording, Token::HelpWording, wording_box, style),
        radio_group(rate, Token::HelpSpeechRate, rate_box, style),
        Control::new(Kind::DefaultButton, ok, style.text(Token::Ok))
            .named("ok")
            .help(Token::HelpChoicesOk)
            .action(SpeechAction::Close),
    ]);
    (controls, Size::new(ok.right() + MARGIN, ok.bottom() + MARGIN))
}

fn group_height(choice: Preference) -> i32 {
    LEGEND + choice.alternatives().len() as i32 * ROW + MARGIN
}

fn radio_group(choice: Preference, help: Token, rect: Rect, style: Style) -> Control {
    let buttons = choice.alternatives().into_iter().enumerate().map(|(index, value)| {
        let top = rect.y + LEGEND + index as i32 * ROW;
        let rect = Rect::new(rect.x + MARGIN, top, rect.width - 2 * MARGIN, FIELD_HEIGHT);
        let button = Control::new(Kind::Radio, rect, value.value(style.language)).help(help);
        button
            .id(ControlId::new(choice.key()).nth(index))
            .on(value == choice)
            .action(SpeechAction::Prefer(value))
    });
    Control::new(Kind::GroupBox, rect, style.text(choice.label())).children(buttons)
}
