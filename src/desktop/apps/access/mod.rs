//! The dialogue of choices for switches, dwelling and the long press. The desktop does the rest.

use crate::desktop::apps::Message;
use crate::desktop::shell::{Context, Program, Shell};
use crate::messages::Token;
use crate::settings::preferences::{Chosen, Preference};
use crate::wimp::layout::{Arrange, Plan, button, control, default_button, form, option, row};
use crate::wimp::{Item, Kind, Menu, ProgramAction, View};

const HELP: [Token; 3] = [Token::HelpSwitches, Token::HelpScanSpeed, Token::HelpDwell];

#[derive(Clone, Debug)]
pub struct AccessChoices;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct AccessWindow;

/// The values of the choice on this row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct AccessMenu(usize);

#[derive(Clone, Debug)]
pub enum AccessAction {
    Prefer(Preference),
    ChangeKeys,
    Close,
}

impl ProgramAction for AccessAction {}

fn choices(Context { preferences, .. }: &Context) -> [Preference; 3] {
    [
        Preference::Switches(preferences.switches),
        Preference::ScanSpeed(preferences.scan_speed),
        Preference::Dwell(preferences.dwell),
    ]
}

impl Program for AccessChoices {
    type Window = AccessWindow;
    type Menu = AccessMenu;
    type Action = AccessAction;
    type Message = Message;

    fn plan<'a>(&'a self, _: &AccessWindow, context: &'a Context) -> Plan<'a> {
        let (style, long_press) = (context.style, context.preferences.long_press);
        let fields = choices(context).into_iter().enumerate().fold(form(), |fields, (number, choice)| {
            let label = style.text(choice.label());
            let field = control(Kind::Popup(choice.value(style.language)), label).named(choice.key());
            fields.field(
                label,
                HELP[number],
                field.help(HELP[number]).menu(AccessMenu(number)).at_least(200, 0),
            )
        });
        let hold = option(style.text(Token::ChoiceLongPress), long_press).help(Token::HelpLongPress);
        let keys = button(style.text(Token::ChangeKeysItem))
            .help(Token::HelpChangeKeys)
            .action(AccessAction::ChangeKeys);
        let ok = default_button(style.text(Token::Ok)).help(Token::HelpChoicesOk).action(AccessAction::Close);
        let fields = fields
            .with(hold.action(AccessAction::Prefer(Preference::LongPress(!long_press))))
            .with(row().with(keys.grows()).with(ok.wide(90)));
        Plan::dialogue(View::titled(style.text(Token::AccessTitle), Token::HelpAccess), fields)
    }

    fn menu(&self, &AccessMenu(row): &AccessMenu, context: &Context) -> Menu {
        let (present, style) = (choices(context)[row], context.style);
        let item = |value: Preference| {
            Item::action(value.value(style.language), HELP[row], AccessAction::Prefer(value))
                .ticked(value == present)
        };
        Menu {
            title: style.text(present.label()).into(),
            items: present.alternatives().into_iter().map(item).collect(),
        }
    }

    fn act(&mut self, action: AccessAction, shell: &mut Shell) {
        match action {
            AccessAction::Prefer(preference) => shell.prefer(preference),
            AccessAction::ChangeKeys => shell.send(Message::ChooseKeys),
            AccessAction::Close => shell.close(AccessWindow),
        }
    }

    fn receive(&mut self, message: Message, shell: &mut Shell) {
        if let Message::ChooseAccess = message {
            shell.open(AccessWindow);
        }
    }
}
