//! The desktop as a screen reader sees it.

use super::Rect;

/// Stays the same for as long as the thing that it names is on the desktop.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NodeId(pub u64);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Role {
    /// The root, which is the host's window.
    Desktop,
    Window,
    /// A modal box.
    Alert,
    IconBar,
    Menu,
    MenuItem,
    Button,
    /// A button that opens a menu.
    MenuButton,
    Option,
    Radio,
    /// A writable field.
    Field,
    Label,
    Picture,
    Group,
    List,
    ListItem,
    Grid,
    Row,
    Cell,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Node {
    pub id: NodeId,
    pub role: Role,
    pub label: String,
    /// What the thing is for.
    pub help: &'static str,
    /// The text of a writable field.
    pub value: Option<String>,
    /// In a writable field with the focus, how many characters lie before the caret.
    pub caret: Option<usize>,
    /// For an option, a radio button, a list item or a menu row that can be ticked.
    pub on: Option<bool>,
    pub enabled: bool,
    /// It accepts [`AccessRequest::Focus`] and [`AccessRequest::Activate`].
    pub interactive: bool,
    /// A menu row with a submenu.
    pub opens_menu: bool,
    pub bounds: Rect,
    pub children: Vec<Node>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AccessTree {
    pub root: Node,
    pub focus: NodeId,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AccessRequest {
    Focus,
    Activate,
    /// Replaces the text of a writable field.
    SetText(String),
}
