//! All the programs together, with the icon bar and the message box, as the toolkit sees them.

use crate::settings::choices::{Backdrop, Choices, Era, Wording};
use crate::wimp::View;
use crate::wimp::layout::{Plan, space};
use std::collections::VecDeque;

use super::alert::Alert;
use super::task::{Hosted, Task};
use super::{Context, Needs};
use crate::messages::{Phrase, Token};
use crate::wimp::{self, Menu, MenuName, Programs, Shape, Size, Sprite, Style, WindowId, WindowName, sprite};

/// The desktop's own windows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum SystemWindow {
    IconBar,
    Message,
}

impl SystemWindow {
    pub fn id(self) -> WindowId {
        WindowId::of(&self)
    }
}

#[derive(Clone)]
pub struct Tasks {
    pub(super) list: Vec<Task>,
    pub(super) context: Context,
    /// The first is in the message box.
    pub(super) alerts: VecDeque<Alert>,
    /// The line on the backdrop that says what to do next.
    pub(super) prompt: Option<Phrase>,
    pub(super) banner: Vec<Shape>,
    /// Takes its place until the next key or click.
    pub(super) remark: Option<String>,
}

pub(super) fn style_for(choices: &Choices, screen: Size) -> Style {
    let look = match (choices.high_contrast, choices.look) {
        _ if choices.light_on_dark => &wimp::LIGHT_ON_DARK,
        (true, _) => &wimp::HIGH_CONTRAST,
        (false, Era::ThreeD) => &wimp::THREE_D,
        (false, Era::Flat) => &wimp::FLAT,
    };
    Style {
        look,
        language: choices.language(),
        keys: None,
        brief: choices.wording == Wording::Short,
        screen,
        least_control: 22,
    }
}

impl Tasks {
    fn each(&self) -> impl DoubleEndedIterator<Item = &dyn Hosted> {
        self.list.iter().map(|task| &*task.0)
    }

    pub(super) fn needs(&self) -> impl Iterator<Item = Needs> {
        self.each().map(|task| task.needs(&self.context))
    }

    /// The first program's devices are at the far left, and the last one's applications at the far right.
    fn icon_bar(&self) -> Plan<'static> {
        let (mut devices, mut applications, mut menu) = (Vec::new(), Vec::new(), None);
        for icons in self.each().map(|task| task.icons(&self.context)) {
            devices.extend(icons.devices);
            applications.splice(..0, icons.applications);
            menu = menu.or(icons.backdrop_menu);
        }
        wimp::icon_bar(self.style(), devices, applications, menu)
    }
}

impl Programs for Tasks {
    fn style(&self) -> Style {
        self.context.style
    }

    fn plan<'a>(&'a self, window: &'a WindowName) -> Plan<'a> {
        let plan = match window.get() {
            Some(SystemWindow::IconBar) => Some(self.icon_bar()),
            Some(SystemWindow::Message) => {
                self.alerts.front().map(|alert| alert.message_box(self.style()).plan(self.style()))
            }
            None => self.each().find_map(|task| task.plan(window, &self.context)),
        };
        plan.unwrap_or_else(|| Plan::bare(View::titled("", Token::HelpBackdrop), space()).transient())
    }

    fn menu(&self, menu: &MenuName) -> Menu {
        self.each().find_map(|task| task.menu(menu, &self.context)).unwrap_or_default()
    }

    fn backdrop_menu(&self) -> Option<MenuName> {
        self.each().find_map(|task| task.icons(&self.context).backdrop_menu)
    }

    fn backdrop_note(&self) -> Option<&str> {
        self.remark.as_deref().or(self.prompt.map(|phrase| self.style().text(phrase)))
    }

    fn backdrop_tile(&self) -> Option<Sprite> {
        let is_plain = self.style().look.palette.is_high_contrast();
        (self.context.choices.backdrop == Backdrop::Textured && !is_plain).then_some(sprite!("backdrop"))
    }

    fn banner(&self) -> &[Shape] {
        &self.banner
    }

    fn offers_shortcut(&self, key: wimp::Chord) -> bool {
        self.context.page.is_none() || !key.is_kept_by_browsers()
    }

    fn always_shows_focus(&self) -> bool {
        self.context.choices.keyboard
    }
}
