use super::{DisplayAction, DisplayMenu, FULL_SCREEN_KEY, Popup, Toggle, toggles};
use crate::desktop::shell::Context;
use crate::messages::Token;
use crate::settings::preferences::{Chosen, Preference};
use crate::wimp::{Item, Menu};

pub fn icon(context: &Context) -> Menu {
    let style = context.style;
    let submenu = |popup: Popup| {
        let label = style.text(popup.present(context).label());
        Item::submenu(label, popup.help(), DisplayMenu::Values(popup))
    };
    let [contrast, dark, full_screen] = toggles(context).map(|Toggle { label, help, on, action, .. }| {
        Item::action(style.text(label), help, action).ticked(on)
    });
    let last = [contrast, dark, full_screen.shortcut(FULL_SCREEN_KEY.name(style.language))];
    Menu {
        title: style.text(Token::DisplayTitle).into(),
        items: Popup::ALL.map(submenu).into_iter().chain(last).collect(),
    }
}

pub fn values(popup: Popup, context: &Context) -> Menu {
    let (present, style) = (popup.present(context), context.style);
    let row = |value: Preference| {
        let fits = !matches!(value, Preference::Scale(Some(scale)) if scale > context.window.largest_scale);
        let item = Item::action(value.value(style.language), Token::HelpValue, DisplayAction::Prefer(value));
        item.ticked(value == present).enabled(fits)
    };
    Menu {
        title: style.text(present.label()).into(),
        items: present.alternatives().into_iter().map(row).collect(),
    }
}
