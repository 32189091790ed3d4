//! The Save box.

use super::action::{GameAction, SaveKind};
use crate::messages::Token;
use crate::wimp::layout::{Arrange, Plan, centred, column, control, default_button, row};
use crate::wimp::{Cargo, Kind, Style, View, sprite};

const LONGEST_NAME: usize = 120;

pub fn plan(kind: SaveKind, name: String, style: Style) -> Plan<'static> {
    let sprite = if let SaveKind::Game(_) = kind { sprite!("game_file") } else { sprite!("picture_file") };
    let icon = control(Kind::BareIcon(sprite), style.text(Token::SaveMenu))
        .named("icon")
        .help(Token::HelpSaveIcon)
        .action(GameAction::Save(kind))
        .draggable(Cargo::Save);
    let field =
        control(Kind::field(name, LONGEST_NAME, GameAction::EditSaveName), style.text(Token::FileNameField));
    let ok = default_button(style.text(Token::Ok)).named("ok").help(Token::HelpSaveOk);
    let field = field.named("name").help(Token::HelpFileName).wide(86).grows();
    let content =
        column().with(centred(icon.wide(42))).with(row().with(field).with(ok.action(GameAction::Save(kind))));
    Plan::dialogue(View::titled(style.text(Token::SaveTitle), Token::HelpSaveBox), content).transient()
}
