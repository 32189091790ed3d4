//! Rewrites one program's windows and menus in the vocabulary that the toolkit uses for them all.

use std::rc::Rc;

use super::menu::{Source, Target};
use super::{Control, Item, Kind, Menu, Receiver, View, Vocabulary};

pub trait Translator<From: Vocabulary, To: Vocabulary> {
    fn window(&self, window: From::Window) -> To::Window;
    fn menu(&self, menu: From::Menu) -> To::Menu;
    /// A function, since a writable field makes its actions later.
    fn action(&self) -> impl Fn(From::Action) -> To::Action + 'static;
}

impl<P: Vocabulary> View<P> {
    pub fn translate<Q: Vocabulary>(self, by: &impl Translator<P, Q>) -> View<Q> {
        let View {
            title,
            help,
            background,
            pane_height,
            extent,
            follow,
            accepts,
            keep_clear,
            stays_put,
            shuns_caret,
            look,
            ..
        } = self;
        View {
            controls: translate_all(self.controls, by),
            pane: translate_all(self.pane, by),
            menu: self.menu.map(|menu| by.menu(menu)),
            receiver: translate_receiver(self.receiver, by),
            escape: self.escape.map(by.action()),
            blank_click: self.blank_click.map(by.action()),
            title,
            help,
            background,
            pane_height,
            extent,
            follow,
            accepts,
            keep_clear,
            stays_put,
            shuns_caret,
            look,
        }
    }
}

fn translate_receiver<P: Vocabulary, Q: Vocabulary>(
    receiver: Option<Receiver<P>>,
    by: &impl Translator<P, Q>,
) -> Option<Receiver<Q>> {
    let (receiver, action) = (receiver?, by.action());
    Some(Rc::new(move |cargo, shift| action(receiver(cargo, shift))))
}

fn translate_all<P: Vocabulary, Q: Vocabulary>(
    controls: Vec<Control<P>>,
    by: &impl Translator<P, Q>,
) -> Vec<Control<Q>> {
    controls.into_iter().map(|control| control.translate(by)).collect()
}

impl<P: Vocabulary> Control<P> {
    pub fn translate<Q: Vocabulary>(self, by: &impl Translator<P, Q>) -> Control<Q> {
        let Control {
            kind, rect, label, spoken, help, id, colour, art, on, readable, cargo, accepts, ..
        } = self;
        Control {
            kind: kind.translate(by.action()),
            action: self.action.map(by.action()),
            receiver: translate_receiver(self.receiver, by),
            adjust_twice: self.adjust_twice.map(by.action()),
            select: self.select.map(by.action()),
            adjust: self.adjust.map(by.action()),
            menu: self.menu.map(|menu| by.menu(menu)),
            children: translate_all(self.children, by),
            rect,
            label,
            spoken,
            help,
            id,
            colour,
            art,
            on,
            readable,
            likely: self.likely,
            cargo,
            accepts,
        }
    }
}

impl<P: Vocabulary> Kind<P> {
    fn translate<Q: Vocabulary>(self, action: impl Fn(P::Action) -> Q::Action + 'static) -> Kind<Q> {
        match self {
            Kind::Field { text, limit, edit } => Kind::field(text, limit, move |text| action(edit(text))),
            Kind::Display(align, text) => Kind::Display(align, text),
            Kind::Text(align) => Kind::Text(align),
            Kind::Heading(align) => Kind::Heading(align),
            Kind::Popup(value) => Kind::Popup(value),
            Kind::Icon(sprite) => Kind::Icon(sprite),
            Kind::BareIcon(sprite) => Kind::BareIcon(sprite),
            Kind::Line(columns) => Kind::Line(columns),
            Kind::Button => Kind::Button,
            Kind::DefaultButton => Kind::DefaultButton,
            Kind::Option => Kind::Option,
            Kind::Radio => Kind::Radio,
            Kind::Picture => Kind::Picture,
            Kind::Rule => Kind::Rule,
            Kind::GroupBox => Kind::GroupBox,
            Kind::List => Kind::List,
            Kind::Grid => Kind::Grid,
            Kind::Row => Kind::Row,
            Kind::Cell => Kind::Cell,
        }
    }
}

impl<P: Vocabulary> Menu<P> {
    pub fn translate<Q: Vocabulary>(self, by: &impl Translator<P, Q>) -> Menu<Q> {
        let item = |Item { label, help, shortcut, ticked, enabled, separated, target }| {
            let target = match target {
                Target::Action(action) => Target::Action(by.action()(action)),
                Target::Submenu(Source::Program(menu)) => Target::Submenu(Source::Program(by.menu(menu))),
                Target::Submenu(Source::Window) => Target::Submenu(Source::Window),
                Target::Dialogue(window) => Target::Dialogue(by.window(window)),
                Target::Window(command) => Target::Window(command),
            };
            Item { label, help, shortcut, ticked, enabled, separated, target }
        };
        Menu { title: self.title, items: self.items.into_iter().map(item).collect() }
    }
}
