//! All the programs together, as the toolkit sees them.

use std::collections::VecDeque;

use super::action::{Action, MenuId};
use super::filer::Filer;
use super::notice::Notice;
use super::reversi::{self, Reversi};
use super::{WindowId, disc_menu, page, system};
use crate::messages::Token;
use crate::play::Look;
use crate::wimp::{self, Area, Class, Menu, Programs, Size, Spot, Style, Template, View};

#[derive(Clone)]
pub struct Apps {
    pub reversi: Reversi,
    pub filer: Filer,
    /// The first is in the message box.
    pub notices: VecDeque<Notice>,
    /// What the interactive help window says.
    pub help: Token,
    /// The line on the backdrop that says what to do next.
    pub prompt: Option<Token>,
    /// How far across the game window the review begins, where it covers the status line.
    pub review_edge: Option<i32>,
    pub largest_scale: u8,
}

impl Apps {
    fn with_notice<T>(&self, read: impl FnOnce(&Notice) -> T) -> T {
        read(self.notices.front().unwrap_or(&Notice::default()))
    }
}

impl Programs for Apps {
    type Window = WindowId;
    type Menu = MenuId;
    type Action = Action;

    fn style(&self) -> Style {
        let session = self.reversi.session();
        let look = match (session.choices().high_contrast, session.choices().look) {
            (true, _) => &wimp::HIGH_CONTRAST,
            (false, Look::ThreeD) => &wimp::THREE_D,
            (false, Look::Flat) => &wimp::FLAT,
        };
        Style { look, language: session.language() }
    }

    fn template(&self, window: WindowId, room: Size) -> Template {
        let style = self.style();
        match window {
            WindowId::IconBar => Template::fixed(Class::IconBar, Size::default()),
            WindowId::Message => self.with_notice(|notice| notice.message_box(style).template(style)),
            WindowId::Filer(folder) => Filer::template(folder, room),
            WindowId::Rename => Filer::rename_template(),
            WindowId::ReadMe => page::template(Spot(60, 50), room),
            WindowId::Keys => page::template(Spot(100, 50), room),
            WindowId::DiscMenu => disc_menu::template(),
            WindowId::Help => system::help_template(),
            WindowId::Info => reversi::info(style).template(style),
            WindowId::Game => self.reversi.game_template(style, room),
            WindowId::Scoresheet => reversi::scoresheet::template(room),
            WindowId::Choices => reversi::choices::template(style),
            WindowId::Review => reversi::review::template(room),
            WindowId::GameList => reversi::game_list::template(),
            WindowId::Save(_) => reversi::save::template(),
        }
    }

    fn view(&self, window: WindowId, area: Area) -> View<Apps> {
        let (style, session) = (self.style(), self.reversi.session());
        match window {
            WindowId::IconBar => system::icon_bar(style, area.size, self.reversi.is_running()),
            WindowId::Message => self.with_notice(|notice| notice.message_box(style).view(style)),
            WindowId::Filer(folder) => self.filer.view(folder, style, area),
            WindowId::Rename => self.filer.rename_view(style),
            WindowId::ReadMe => page::readme(style, area),
            WindowId::Keys => page::key_list(style, area),
            WindowId::DiscMenu => disc_menu::view(style),
            WindowId::Help => system::help_view(style, area.size, self.help),
            WindowId::Info => reversi::info(style).view(style, area.size),
            WindowId::Game => self.reversi.game_view(style, area.size, self.review_edge),
            WindowId::Scoresheet => reversi::scoresheet::view(session, style, area),
            WindowId::Choices => reversi::choices::view(session.choices(), style),
            WindowId::Review => reversi::review::view(session, style, area),
            WindowId::GameList => self.reversi.game_list().view(style, area),
            WindowId::Save(kind) => self.reversi.save_view(kind, style),
        }
    }

    fn menu(&self, menu: MenuId) -> Menu<Apps> {
        let style = self.style();
        match menu {
            MenuId::Task => system::task_menu(style),
            MenuId::Drive => system::drive_menu(style),
            MenuId::Filer(folder) => self.filer.menu(folder, style),
            MenuId::Selection => self.filer.selection_menu(style),
            MenuId::ReversiIcon => reversi::menus::icon(style),
            MenuId::Reversi => reversi::menus::main(&self.reversi, style),
            MenuId::Game => reversi::menus::game(self.reversi.session(), style),
            MenuId::Mode => reversi::menus::mode(self.reversi.mode(), style),
            MenuId::Choice(label) => {
                reversi::choices::menu(self.reversi.session().choices(), label, self.largest_scale, style)
            }
            MenuId::Save => reversi::menus::save(style),
            MenuId::Copy => reversi::menus::copy(style),
        }
    }

    fn backdrop(&self) -> (MenuId, Option<&'static str>) {
        (MenuId::Task, self.prompt.map(|token| self.style().text(token)))
    }

    fn always_shows_focus(&self) -> bool {
        self.reversi.session().choices().keyboard
    }
}
