//! All the programs together, with what they share. The toolkit sees them as one.

use std::mem;

use super::context::{Hands, style_for};
use super::services::{Agreed, Services};
use super::task::{Hosted, Task};
use super::{
    Context, KeyGroup, Keymap, Needs, Notification, Request, Shell, SystemWindow, TaskId, TaskUsage,
};
use crate::game::play::{Purpose, Question};
use crate::game::training::Day;
use crate::messages::Token;
use crate::settings::choices::{Backdrop, Choice, Choices};
use crate::settings::storage::Shared;
use crate::wimp::layout::{Plan, space};
use crate::wimp::{
    self, Action, Keystroke, Menu, MenuName, Programs, Shape, Size, Sprite, Style, View, Wimp, WindowId,
    WindowName, WindowStatus, sprite,
};

#[derive(Clone)]
pub struct Tasks {
    list: Vec<Task>,
    context: Context,
    services: Services,
}

impl Tasks {
    pub fn new(
        list: Vec<Task>,
        choices: Choices,
        keymap: Shared<Keymap>,
        hands: Hands,
        screen: Size,
    ) -> Tasks {
        let mut disc: Vec<_> = list.iter().flat_map(|task| task.0.registration().disc).collect();
        disc.sort_by_key(|entry| entry.name);
        let context = Context {
            style: style_for(&choices, keymap.names(hands.only_touch()), hands, screen.as_screen()),
            hands,
            choices,
            keymap,
            today: Day::default(),
            window: WindowStatus::default(),
            page: None,
            disc,
            keys: KeyGroup::gather(list.iter().map(|task| task.0.registration().keys)),
            open: Vec::new(),
        };
        Tasks { list, context, services: Services::default() }
    }

    pub fn context(&self) -> &Context {
        &self.context
    }

    pub fn context_mut(&mut self) -> &mut Context {
        &mut self.context
    }

    pub fn choose(&mut self, choice: Choice) {
        let Context { choices, hands, style, .. } = &mut self.context;
        choices.set(choice);
        *style = style_for(choices, style.keys, *hands, style.screen);
    }

    /// Changes the keymap, and stores whatever is then new in it.
    pub fn change_keys(&mut self, change: impl FnOnce(&mut Shared<Keymap>)) {
        let before = Keymap::clone(&self.context.keymap);
        change(&mut self.context.keymap);
        self.context
            .keymap
            .take_update()
            .into_iter()
            .for_each(|it| self.services.request(Request::Store(it)));
        if *self.context.keymap != before {
            self.name_keys();
        }
    }

    pub fn set_hands(&mut self, hands: Hands) {
        if mem::replace(&mut self.context.hands, hands) != hands {
            self.name_keys();
        }
    }

    /// Call it only after a change, since the names are never freed.
    fn name_keys(&mut self) {
        let Context { choices, keymap, hands, style, .. } = &mut self.context;
        *style = style_for(choices, keymap.names(hands.only_touch()), *hands, style.screen);
    }

    pub fn services(&self) -> &Services {
        &self.services
    }

    pub fn services_mut(&mut self) -> &mut Services {
        &mut self.services
    }

    pub fn ids(&self) -> impl Iterator<Item = TaskId> + use<> {
        (0..self.list.len()).map(TaskId)
    }

    fn each(&self) -> impl DoubleEndedIterator<Item = &dyn Hosted> {
        self.list.iter().map(|task| &*task.0)
    }

    #[cfg(feature = "internals")]
    pub fn program<P: std::any::Any>(&self) -> Option<&P> {
        self.each().find_map(|task| (task as &dyn std::any::Any).downcast_ref())
    }

    pub fn needs(&self) -> impl Iterator<Item = Needs> {
        self.each().map(|task| task.needs(&self.context))
    }

    /// The most pressing of the programs' questions. The others wait their turn.
    pub fn question(&self) -> Option<Question> {
        let questions = self.needs().filter_map(|needs| needs.question);
        questions.min_by_key(|question| question.purpose() == Purpose::Review)
    }

    pub fn awaits_raw_key(&self) -> bool {
        self.needs().any(|needs| needs.raw_key)
    }

    /// The windows whose places are kept, under their names in the file.
    pub fn kept_windows(&self) -> Vec<(&'static str, WindowName)> {
        self.each().flat_map(|task| task.registration().kept).collect()
    }

    pub fn owner_of(&self, window: WindowId) -> Option<TaskId> {
        self.each().position(|task| task.family() == window.family()).map(TaskId)
    }

    fn call<T>(
        &mut self,
        wimp: &Wimp,
        task: TaskId,
        call: impl FnOnce(&mut dyn Hosted, &mut Shell) -> T,
    ) -> T {
        let hosted = &mut *self.list[task.0].0;
        let mut shell = Shell::new(task, hosted.family(), wimp, &self.context, &mut self.services);
        call(hosted, &mut shell)
    }

    pub fn call_all(&mut self, wimp: &Wimp, call: impl Fn(&mut dyn Hosted, &mut Shell)) {
        self.ids().for_each(|task| self.call(wimp, task, &call));
    }

    pub fn notify(&mut self, wimp: &Wimp, task: TaskId, notification: Notification) {
        self.call(wimp, task, |task, shell| task.notify(notification, shell));
    }

    pub fn act(&mut self, wimp: &Wimp, action: &Action) {
        match action.get::<Agreed>() {
            Some(&answer) => self.services.answer_alert(answer),
            None => self.call_all(wimp, |task, shell| task.act(action, shell)),
        }
    }

    /// Asks the program with the focus, and then the others unless it is to be asked `alone`.
    pub fn claim_key(&mut self, wimp: &Wimp, stroke: Keystroke, alone: bool) -> Option<Action> {
        let focused = wimp.windows().focus().and_then(|(window, _)| self.owner_of(window));
        let mut in_turn =
            focused.into_iter().chain(self.ids().filter(|&task| Some(task) != focused && !alone));
        in_turn.find_map(|task| self.call(wimp, task, |task, shell| task.claim_key(stroke, shell)))
    }

    /// Has the program take its icon away, and closes its windows.
    pub fn quit(&mut self, wimp: &Wimp, task: TaskId) {
        self.notify(wimp, task, Notification::Quit);
        let family = self.list[task.0].0.family();
        let own = wimp.windows().all().iter().map(|window| window.id()).filter(|id| id.family() == family);
        own.for_each(|id| self.services.close(id));
    }

    /// For each program that is running: one that is a module, or has a window or an icon.
    pub fn usage(&self, wimp: &Wimp) -> Vec<TaskUsage> {
        let running = |(hosted, task): (&dyn Hosted, TaskId)| {
            let own = wimp.windows().all().iter().filter(|window| window.id().family() == hosted.family());
            let (windows, registration): (usize, _) =
                (own.map(|window| window.bytes()).sum(), hosted.registration());
            let (name, is_module) = (registration.name?, registration.is_module);
            let is_running = is_module || windows > 0 || !hosted.icons(&self.context).applications.is_empty();
            is_running.then_some(TaskUsage { task, name, is_module, bytes: size_of_val(hosted) + windows })
        };
        self.each().zip(self.ids()).filter_map(running).collect()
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
            Some(SystemWindow::Message) => self.services.message_box(self.style()),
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
        let backdrop = self.services.backdrop();
        backdrop.remark.as_deref().or(backdrop.prompt.map(|phrase| self.style().text(phrase)))
    }

    fn backdrop_tile(&self) -> Option<Sprite> {
        let is_plain = self.style().look.palette.is_high_contrast();
        (self.context.choices.backdrop == Backdrop::Textured && !is_plain).then_some(sprite!("backdrop"))
    }

    fn banner(&self) -> &[Shape] {
        &self.services.backdrop().banner
    }

    fn offers_shortcut(&self, key: wimp::Chord) -> bool {
        !self.context.hands.only_touch() && (self.context.page.is_none() || !key.is_kept_by_browsers())
    }

    fn always_shows_focus(&self) -> bool {
        self.context.choices.keyboard
    }
}
