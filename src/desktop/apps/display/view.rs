//! The Display window: a column of labels, and a column of controls.

use super::{DisplayAction, DisplayMenu, Popup, Toggle, toggles};
use crate::desktop::shell::Context;
use crate::messages::Token;
use crate::settings::preferences::Chosen;
use crate::wimp::{Align, Control, DEFAULT_BUTTON_HEIGHT, FIELD_HEIGHT, Kind, Rect, Size, View};

const MARGIN: i32 = 6;
const ROW: i32 = 30;
const ROWS: i32 = 6;
/// Where the controls start, after their labels.
const INDENT: i32 = 100;
/// What an option button adds to the width of its label.
const OPTION_TRIM: i32 = 30;
const OK_WIDTH: i32 = 90;

pub fn size(context: &Context) -> Size {
    let options = context.style.widest(toggles(context).map(|toggle| toggle.label)) + OPTION_TRIM;
    Size::new(INDENT + options.max(184) + MARGIN, ROWS * ROW + DEFAULT_BUTTON_HEIGHT + 2 * MARGIN)
}

pub fn view(context: &Context) -> View {
    let (style, size) = (context.style, size(context));
    let mut rows = (0..ROWS)
        .map(|row| Rect::new(INDENT, MARGIN + row * ROW, size.width - INDENT - MARGIN, FIELD_HEIGHT));
    let mut controls = Vec::new();
    for (popup, rect) in Popup::ALL.into_iter().zip(&mut rows) {
        let present = popup.present(context);
        let label = style.text(present.label());
        let caption = Control::text(Rect { x: 2, width: INDENT - 8, ..rect }, Align::Right, label);
        let field =
            Control::new(Kind::Popup(present.value(style.language)), rect, label).named(present.key());
        controls.push(caption.spoken(String::new()).help(popup.help()));
        controls.push(field.help(popup.help()).menu(DisplayMenu::Values(popup)));
    }
    for (Toggle { name, label, help, on, action }, rect) in toggles(context).into_iter().zip(rows) {
        controls.push(
            Control::new(Kind::Option, rect, style.text(label)).named(name).help(help).on(on).action(action),
        );
    }
    let ok = Rect::new(size.width - MARGIN - OK_WIDTH, MARGIN + ROWS * ROW, OK_WIDTH, DEFAULT_BUTTON_HEIGHT);
    let ok = Control::new(Kind::DefaultButton, ok, style.text(Token::Ok));
    controls.push(ok.named("ok").help(Token::HelpDisplayOk).action(DisplayAction::Close));
    View {
        menu: Some(DisplayMenu::Icon.into()),
        ..View::new(style.text(Token::DisplayTitle), Token::HelpDisplay, controls)
    }
}
