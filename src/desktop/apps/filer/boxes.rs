//! The dialogues that hang from the menu: one for a name, and "About this object".

use super::action::{FilerAction, Naming};
use super::folder::Appearance;
use crate::messages::Token;
use crate::wimp::layout::{
    Arrange, Plan, column, control, default_button, display, form, row, space, sprite_picture,
};
use crate::wimp::{Align, Kind, Style, View};

const LONGEST_NAME: usize = 120;
const INFO_WIDTH: i32 = 280;

pub fn name(naming: &Naming, offered: String, style: Style) -> Plan<'static> {
    let (title, help) = match naming {
        Naming::Rename => (Token::Rename, Token::HelpRename),
        Naming::Copy => (Token::CopyAs, Token::HelpCopyAs),
        Naming::NewDirectory(_) => (Token::NewDirectory, Token::HelpNewDirectory),
    };
    let field =
        control(Kind::field(offered, LONGEST_NAME, FilerAction::EditName), style.text(Token::FileNameField));
    let ok =
        default_button(style.text(Token::Ok)).named("ok").action(FilerAction::AcceptName(naming.clone()));
    let content = row().with(field.named("name").help(Token::HelpFileName).wide(184).grows()).with(ok);
    Plan::dialogue(View::titled(style.text(title), help), content).transient()
}

/// `object` has the details that full info shows.
pub fn info(object: Option<(Appearance, [String; 5])>, style: Style) -> Plan<'static> {
    let view = View::titled(style.text(Token::AboutObject), Token::HelpAboutObject);
    let Some((appearance, [access, size, kind, date, summary])) = object else {
        return Plan::dialogue(view, space().wide(INFO_WIDTH)).transient();
    };
    let field = |label: Token, value: &str| {
        let shown = style.look.font.abridged(value, 2 * INFO_WIDTH);
        display(Align::Centre, "", shown).spoken(format!("{}, {value}", style.text(label))).readable()
    };
    let rows = [
        (Token::ObjectType, kind),
        (Token::ObjectSize, size),
        (Token::ObjectAccess, access),
        (Token::ObjectDate, date),
    ];
    let details = rows.into_iter().fold(form(), |details, (label, value)| {
        details.field(style.text(label), Token::HelpAboutObject, field(label, &value))
    });
    let sprite = column().with(sprite_picture(appearance.sprites[0])).padded(4, 4);
    let content = column()
        .with(field(Token::InfoName, &appearance.name))
        .with(row().with(sprite).with(details.grows()))
        .with(field(Token::TypeGame, &summary).at_least(0, 42));
    Plan::dialogue(view, content.wide(INFO_WIDTH)).transient()
}
