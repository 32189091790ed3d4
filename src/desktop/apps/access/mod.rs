//! The dialogue of choices for switches, dwelling and the long press. The desktop does the rest.

use crate::desktop::apps::Message;
use crate::desktop::shell::{Context, Program, Shell};
use crate::messages::Token;
use crate::settings::preferences::{Chosen, Preference};
use crate::wimp::{
    Align, Area, Class, Control, DEFAULT_BUTTON_HEIGHT, FIELD_HEIGHT, Item, Kind, Menu, ProgramAction, Rect,
    Scrolling, Size, Template, View, button_width,
};

const MARGIN: i32 = 6;
const ROW: i32 = 30;
const VALUE_WIDTH: i32 = 200;
const NARROWEST: i32 = 280;
const OK_WIDTH: i32 = 90;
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

/// The box of each choice's label and of its field. Where the width is short, the label goes above.
fn lay_out(context: &Context, room: i32) -> ([(Rect, Rect); 3], Size) {
    let labels = context.style.widest(choices(context).map(Chosen::label)) + MARGIN;
    let beside = labels + VALUE_WIDTH + 3 * MARGIN;
    let (width, rows) = if beside <= room { (beside, 1) } else { (NARROWEST.max(labels + 2 * MARGIN), 2) };
    let row = |number| Rect::new(MARGIN, MARGIN + number * ROW, width - 2 * MARGIN, FIELD_HEIGHT);
    let boxes = [0, 1, 2].map(|number| match rows {
        1 => (
            Rect { width: labels, ..row(number) },
            Rect { x: labels + 2 * MARGIN, width: VALUE_WIDTH, ..row(number) },
        ),
        _ => (row(2 * number), row(2 * number + 1)),
    });
    (boxes, Size::new(width, (3 * rows + 1) * ROW + DEFAULT_BUTTON_HEIGHT + 2 * MARGIN))
}

impl Program for AccessChoices {
    type Window = AccessWindow;
    type Menu = AccessMenu;
    type Action = AccessAction;
    type Message = Message;

    fn template(&self, _: &AccessWindow, room: Size, context: &Context) -> Template {
        Template::fixed(Class::Ordinary(Scrolling::None), lay_out(context, room.width).1)
    }

    fn view(&self, _: &AccessWindow, area: Area, context: &Context) -> View {
        let (style, (boxes, size)) = (context.style, lay_out(context, area.size.width));
        let row =
            |below| Rect::new(MARGIN, boxes[2].1.y + below * ROW, size.width - 2 * MARGIN, FIELD_HEIGHT);
        let mut controls = Vec::new();
        for (number, (choice, (caption, field))) in choices(context).into_iter().zip(boxes).enumerate() {
            let (label, align) =
                (style.text(choice.label()), if caption.y < field.y { Align::Left } else { Align::Right });
            let field = Control::new(Kind::Popup(choice.value(style.language)), field, label);
            controls.push(Control::text(caption, align, label).spoken(String::new()));
            controls.push(field.named(choice.key()).help(HELP[number]).menu(AccessMenu(number)));
        }
        let long_press = context.preferences.long_press;
        let width = OK_WIDTH.min(row(2).width - button_width(style, [Token::ChangeKeysItem]) - MARGIN);
        let ok = Rect::new(row(2).right() - width, row(2).y, width, DEFAULT_BUTTON_HEIGHT);
        let keys = Rect { y: ok.y + 4, width: ok.x - 2 * MARGIN, ..row(2) };
        controls.extend([
            Control::new(Kind::Option, row(1), style.text(Token::ChoiceLongPress))
                .help(Token::HelpLongPress)
                .on(long_press)
                .action(AccessAction::Prefer(Preference::LongPress(!long_press))),
            Control::new(Kind::Button, keys, style.text(Token::ChangeKeysItem))
                .help(Token::HelpChangeKeys)
                .action(AccessAction::ChangeKeys),
            Control::new(Kind::DefaultButton, ok, style.text(Token::Ok))
                .help(Token::HelpChoicesOk)
                .action(AccessAction::Close),
        ]);
        View::new(style.text(Token::AccessTitle), Token::HelpAccess, controls)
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
