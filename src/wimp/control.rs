//! A control describes itself once. Drawing, hit-testing, Tab order, help and the accessibility
//! tree all read that description.

use std::hash::Hash;
use std::rc::Rc;

use super::names::fingerprint;
use super::{Action, Align, Colour, MenuName, Rect, Role, Shape, Sprite};
use crate::messages::Phrase;

/// Names a control within its window. The members of a list or a grid share a name, and differ in number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ControlId {
    pub name: &'static str,
    pub number: u64,
}

impl ControlId {
    pub const fn new(name: &'static str) -> ControlId {
        ControlId { name, number: 0 }
    }

    pub const fn nth(self, number: usize) -> ControlId {
        ControlId { number: number as u64, ..self }
    }

    /// For a member that keeps its identity when others come and go.
    pub fn keyed(self, key: impl Hash) -> ControlId {
        ControlId { number: fingerprint(key), ..self }
    }
}

/// One piece of a list's line, placed from the line's corner.
#[derive(Clone, Debug)]
pub struct TextColumn {
    pub rect: Rect,
    pub align: Align,
    pub text: String,
}

#[derive(Clone, Default)]
pub enum Kind {
    /// The label, wrapped.
    Text(Align),
    /// The label in the large font.
    Heading(Align),
    /// A sunken box that shows this text.
    Display(Align, String),
    /// A writable field. `edit` makes the action that stores new text.
    Field {
        text: String,
        limit: usize,
        edit: Rc<dyn Fn(String) -> Action>,
    },
    Button,
    /// The button that Return presses when the focus is not on show.
    DefaultButton,
    /// This value, beside the little button that opens a menu.
    Popup(String),
    Option,
    Radio,
    /// A sprite above its label.
    Icon(Sprite),
    /// A sprite whose label is only spoken.
    BareIcon(Sprite),
    /// A line of a list.
    Line(Vec<TextColumn>),
    /// Draws only its art.
    #[default]
    Picture,
    /// A grooved line across the top of its box.
    Rule,
    GroupBox,
    /// Its children are one stop for Tab, and the arrows move among them.
    List,
    /// Likewise, for rows of cells. If it has a spoken name, its label is what has been typed of a cell's.
    Grid,
    Row,
    Cell,
}

impl Kind {
    pub fn field<A: Into<Action>>(text: String, limit: usize, edit: impl Fn(String) -> A + 'static) -> Self {
        Kind::Field { text, limit, edit: Rc::new(move |text| edit(text).into()) }
    }
}

/// What a dragged icon stands for, which decides where it can be dropped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cargo {
    /// Something to load, for a program.
    Load,
    /// A file, for a program or another directory.
    File,
    /// Something to save, for a disc.
    Save,
}

/// Makes the action for something dropped on a place that keeps files. True if Shift was held.
pub type Receiver = Rc<dyn Fn(Cargo, bool) -> Action>;

#[derive(Clone, Default)]
pub struct Control {
    pub(super) kind: Kind,
    pub(super) rect: Rect,
    pub(super) label: String,
    pub(super) spoken: Option<String>,
    pub(super) help: Option<Phrase>,
    pub(super) id: Option<ControlId>,
    pub(super) colour: Colour,
    pub(super) art: Vec<Shape>,
    pub(super) on: Option<bool>,
    pub(super) readable: bool,
    pub(super) likely: bool,
    pub(super) action: Option<Action>,
    pub(super) select: Option<Action>,
    pub(super) adjust: Option<Action>,
    pub(super) menu: Option<MenuName>,
    pub(super) cargo: Option<Cargo>,
    pub(super) accepts: Option<Cargo>,
    pub(super) receiver: Option<Receiver>,
    pub(super) adjust_twice: Option<Action>,
    pub(super) children: Vec<Control>,
}

impl Control {
    pub fn new(kind: Kind, rect: Rect, label: impl Into<String>) -> Self {
        Control { kind, rect, label: label.into(), ..Control::default() }
    }

    /// Decoration, which a screen reader passes over. The shapes are placed from the corner of `rect`.
    pub fn picture(rect: Rect, art: Vec<Shape>) -> Self {
        Control::new(Kind::Picture, rect, "").art(art)
    }

    pub fn help(self, help: impl Into<Phrase>) -> Self {
        Control { help: Some(help.into()), ..self }
    }

    /// A control with no id of its own is numbered in turn, under its parent's name.
    pub fn id(self, id: ControlId) -> Self {
        Control { id: Some(id), ..self }
    }

    pub fn named(self, name: &'static str) -> Self {
        self.id(ControlId::new(name))
    }

    /// What a screen reader says instead of the label.
    pub fn spoken(self, spoken: String) -> Self {
        Control { spoken: Some(spoken), ..self }
    }

    pub fn colour(self, colour: Colour) -> Self {
        Control { colour, ..self }
    }

    /// Shapes drawn over the control, placed from its top left corner.
    pub fn art(self, art: Vec<Shape>) -> Self {
        Control { art, ..self }
    }

    /// Ticked, or selected.
    pub fn on(self, on: bool) -> Self {
        Control { on: Some(on), ..self }
    }

    /// Lets the focus rest here although there is nothing to do, so that it can be read aloud.
    pub fn readable(self) -> Self {
        Control { readable: true, ..self }
    }

    /// Puts it among the first things that a switch comes to.
    pub fn likely(self, likely: bool) -> Self {
        Control { likely, ..self }
    }

    /// Done by Return and by a click, or by a double-click if a single one selects.
    pub fn action(self, action: impl Into<Action>) -> Self {
        Control { action: Some(action.into()), ..self }
    }

    /// Done by a single click, and when a key brings the focus here.
    pub fn select(self, action: impl Into<Action>) -> Self {
        Control { select: Some(action.into()), ..self }
    }

    pub fn adjust(self, action: impl Into<Action>) -> Self {
        Control { adjust: Some(action.into()), ..self }
    }

    /// Opened by the Menu button, and by a click or Return if there is no action.
    pub fn menu(self, menu: impl Into<MenuName>) -> Self {
        Control { menu: Some(menu.into()), ..self }
    }

    /// Dropping the control where its cargo is accepted does its action, so every drag has Return as a twin.
    pub fn draggable(self, cargo: Cargo) -> Self {
        Control { cargo: Some(cargo), ..self }
    }

    pub fn accepts(self, cargo: Cargo) -> Self {
        Control { accepts: Some(cargo), ..self }
    }

    /// Takes files, and things to save, that are dropped on it.
    pub fn receives(self, receiver: Receiver) -> Self {
        Control { receiver: Some(receiver), ..self }
    }

    /// Done by a double-click of Adjust, in place of its action.
    pub fn adjust_twice(self, action: impl Into<Action>) -> Self {
        Control { adjust_twice: Some(action.into()), ..self }
    }

    /// Their boxes are in the window's coordinates, like their parent's.
    pub fn children(self, children: impl IntoIterator<Item = Control>) -> Self {
        Control { children: children.into_iter().collect(), ..self }
    }

    pub(super) fn takes_focus(&self) -> bool {
        let acts = self.action.is_some() || self.select.is_some() || self.menu.is_some();
        acts || self.readable || self.is_field()
    }

    /// The action that selects it, unless it is selected already.
    pub(super) fn selector(&self) -> Option<Action> {
        self.select.clone().filter(|_| self.on == Some(false))
    }

    pub(super) fn is_field(&self) -> bool {
        matches!(self.kind, Kind::Field { .. })
    }

    /// Whether it is pressed, as opposed to being a place where the focus can be put down.
    pub(super) fn is_button(&self) -> bool {
        matches!(self.kind, Kind::Button | Kind::DefaultButton | Kind::Popup(_) | Kind::Option | Kind::Radio)
    }

    pub(super) fn role(&self) -> Role {
        match self.kind {
            Kind::Button | Kind::Popup(_) if self.action.is_none() && self.menu.is_some() => Role::MenuButton,
            Kind::Icon(_) if self.select.is_some() => Role::ListItem,
            Kind::Button | Kind::DefaultButton | Kind::Popup(_) | Kind::Icon(_) | Kind::BareIcon(_) => {
                Role::Button
            }
            Kind::Text(_) | Kind::Heading(_) | Kind::Display(..) => Role::Label,
            Kind::Field { .. } => Role::Field,
            Kind::Option => Role::Option,
            Kind::Radio => Role::Radio,
            Kind::Line(_) => Role::ListItem,
            Kind::Picture | Kind::Rule => Role::Picture,
            Kind::GroupBox => Role::Group,
            Kind::List => Role::List,
            Kind::Grid => Role::Grid,
            Kind::Row => Role::Row,
            Kind::Cell => Role::Cell,
        }
    }

    /// Its name for a screen reader, with any value that it shows but that cannot be edited.
    pub(super) fn name(&self) -> String {
        match (&self.spoken, &self.kind) {
            (Some(spoken), _) => spoken.clone(),
            (None, Kind::Display(_, value)) if self.label.is_empty() => value.clone(),
            (None, Kind::Display(_, value) | Kind::Popup(value)) => format!("{}, {value}", self.label),
            (None, _) => self.label.clone(),
        }
    }
}
