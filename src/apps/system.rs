//! The desktop's own furniture: the icon bar, its menus and interactive help.

use super::WindowId;
use super::action::{Action, MenuId};
use super::filer::Folder;
use super::programs::Apps;
use super::reversi::ICON;
use crate::messages::Token;
use crate::wimp::{
    self, Align, Class, Colour, Control, ControlId, Item, Kind, Menu, Rect, Scrolling, Size, Spot, Style,
    Template, View, sprite,
};

pub const DRIVE_ICON: ControlId = ControlId(Token::HelpDrive, 0);
pub const REVERSI_ICON: ControlId = ControlId(Token::HelpReversiIcon, 0);

pub fn icon_bar(style: Style, size: Size, reversi_is_running: bool) -> View<Apps> {
    let icon = |kind, label, help| Control::new(kind, Rect::default(), style.text(label)).help(help);
    let drive = icon(Kind::Icon(sprite!("drive")), Token::DriveLabel, DRIVE_ICON.0)
        .spoken(style.text(Token::DriveName).into())
        .action(Action::Open(WindowId::Filer(Folder::Disc)))
        .menu(MenuId::Drive);
    let acorn =
        icon(Kind::BareIcon(sprite!("acorn")), Token::TaskManager, Token::HelpAcorn).menu(MenuId::Task);
    let reversi = icon(Kind::BareIcon(ICON), Token::AppName, REVERSI_ICON.0)
        .action(Action::Open(WindowId::Game))
        .menu(MenuId::ReversiIcon);
    let applications = [Some(acorn), reversi_is_running.then_some(reversi)].into_iter().flatten().collect();
    View { menu: Some(MenuId::Task), ..wimp::icon_bar(style, size, vec![drive], applications) }
}

pub fn task_menu(style: Style) -> Menu<Apps> {
    let item = |label, help, action| Item::action(style.text(label), help, action);
    let items = vec![
        item(Token::HelpTitleBar, Token::HelpHelpApp, Action::Open(WindowId::Help)),
        item(Token::KeysTitle, Token::HelpKeysItem, Action::Open(WindowId::Keys)).shortcut("?"),
        item(Token::Shutdown, Token::HelpShutdown, Action::Shutdown).separated(),
    ];
    Menu { title: style.text(Token::TaskMenu).into(), items }
}

pub fn drive_menu(style: Style) -> Menu<Apps> {
    let item =
        |label, help, folder| Item::action(style.text(label), help, Action::Open(WindowId::Filer(folder)));
    let items = vec![
        item(Token::DriveOpen, Token::HelpDrive, Folder::Disc),
        item(Token::DriveGames, Token::HelpGamesFolder, Folder::Games),
    ];
    Menu { title: "ADFS".into(), items }
}

pub fn help_template() -> Template {
    Template { spot: Spot(50, 100), ..Template::fixed(Class::Ordinary(Scrolling::None), Size::new(617, 82)) }
}

pub fn help_view(style: Style, size: Size, help: Token) -> View<Apps> {
    let text =
        Control::text(Rect::new(6, 2, size.width - 12, size.height - 4), Align::Left, style.text(help));
    View {
        background: Colour::White,
        ..View::new(style.text(Token::HelpTitleBar), Token::HelpHelpWindow, vec![text])
    }
}
