//! All the programs together, with the icon bar and the message box, as the toolkit sees them.

use std::collections::VecDeque;

use super::alert::Alert;
use super::task::{Deed, Handle, Hosted, Task, WindowId};
use super::{Context, Needs};
use crate::messages::{Phrase, Token};
use crate::settings::preferences::{Backdrop, Era, Preferences, Wording};
use crate::wimp::{
    self, Area, Class, Menu, Programs, Shape, Size, Sprite, Style, Template, View, Vocabulary, sprite,
};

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

pub(super) fn style_for(preferences: &Preferences) -> Style {
    let look = match (preferences.high_contrast, preferences.look) {
        _ if preferences.light_on_dark => &wimp::LIGHT_ON_DARK,
        (true, _) => &wimp::HIGH_CONTRAST,
        (false, Era::ThreeD) => &wimp::THREE_D,
        (false, Era::Flat) => &wimp::FLAT,
    };
    Style { look, language: preferences.language(), brief: preferences.wording == Wording::Short }
}

impl Tasks {
    fn each(&self) -> impl DoubleEndedIterator<Item = &dyn Hosted> {
        self.list.iter().map(|task| &*task.0)
    }

    pub(super) fn needs(&self) -> impl Iterator<Item = Needs> {
        self.each().map(Hosted::needs)
    }

    /// The first program's devices are at the far left, and the last one's applications at the far right.
    fn icon_bar(&self, size: Size) -> View<Tasks> {
        let (mut devices, mut applications, mut menu) = (Vec::new(), Vec::new(), None);
        for icons in self.each().map(|task| task.icons(&self.context)) {
            devices.extend(icons.devices);
            applications.splice(..0, icons.applications);
            menu = menu.or(icons.backdrop_menu);
        }
        View { menu, ..wimp::icon_bar(self.style(), size, devices, applications) }
    }
}

impl Vocabulary for Tasks {
    type Window = WindowId;
    type Menu = Handle;
    type Action = Deed;
}

impl Programs for Tasks {
    fn style(&self) -> Style {
        self.context.style
    }

    fn template(&self, window: WindowId, room: Size) -> Template {
        let template = match window {
            WindowId::IconBar => Some(Template::fixed(Class::IconBar, Size::default())),
            WindowId::Message => {
                self.alerts.front().map(|alert| alert.message_box(self.style()).template(self.style(), room))
            }
            WindowId::Of(handle) => self.list[handle.task.0].0.template(window, room, &self.context),
        };
        template.unwrap_or(Template::fixed(Class::Transient, Size::default()))
    }

    fn view(&self, window: WindowId, area: Area) -> View<Tasks> {
        let view = match window {
            WindowId::IconBar => Some(self.icon_bar(area.size)),
            WindowId::Message => {
                self.alerts.front().map(|alert| alert.message_box(self.style()).view(self.style(), area.size))
            }
            WindowId::Of(handle) => self.list[handle.task.0].0.view(window, area, &self.context),
        };
        view.unwrap_or_else(|| View::new("", Token::HelpBackdrop, Vec::new()))
    }

    fn menu(&self, menu: Handle) -> Menu<Tasks> {
        let found = self.list[menu.task.0].0.menu(menu, &self.context);
        found.unwrap_or(Menu { title: String::new(), items: Vec::new() })
    }

    fn backdrop_menu(&self) -> Option<Handle> {
        self.each().find_map(|task| task.icons(&self.context).backdrop_menu)
    }

    fn backdrop_note(&self) -> Option<&str> {
        self.remark.as_deref().or(self.prompt.map(|phrase| self.style().text(phrase)))
    }

    fn backdrop_tile(&self) -> Option<Sprite> {
        let is_plain = self.style().look.palette.is_high_contrast();
        (self.context.preferences.backdrop == Backdrop::Textured && !is_plain).then_some(sprite!("backdrop"))
    }

    fn banner(&self) -> &[Shape] {
        &self.banner
    }

    fn offers_shortcut(&self, shortcut: &str) -> bool {
        self.context.offers_shortcut(shortcut)
    }

    fn always_shows_focus(&self) -> bool {
        self.context.preferences.keyboard
    }
}
