//! The desktop as a screen reader sees it.

use std::hash::Hash;

use super::Rect;
use super::names::fingerprint;
use crate::messages::{Language, Token};

/// Stays the same for as long as the thing that it names is on the desktop.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Default)]
pub struct NodeId(pub u64);

impl NodeId {
    pub(super) fn of(key: impl Hash) -> NodeId {
        NodeId(fingerprint(key))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Default)]
pub enum Role {
    /// The root, which is the host's window.
    #[default]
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

#[derive(Clone, Debug, PartialEq, Eq, Default)]
pub struct Node {
    pub id: NodeId,
    pub role: Role,
    pub label: String,
    /// What the thing is for.
    pub help: &'static str,
    /// The text of a writable field, or what has been typed so far of the name of a grid's cell.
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
    /// Among the things most often wanted, as a legal move is.
    pub likely: bool,
    pub bounds: Rect,
    pub children: Vec<Node>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AccessTree {
    pub root: Node,
    pub focus: NodeId,
    pub language: Language,
}

impl AccessTree {
    /// The nodes from the root to the focus, or the root alone if the focus is not in the tree.
    pub fn path_to_focus(&self) -> Vec<&Node> {
        let mut path = self.root.ancestry(self.focus).unwrap_or_else(|| vec![&self.root]);
        path.reverse();
        path
    }
}

impl Node {
    /// One that can only be read.
    pub fn new(id: NodeId, role: Role, label: String, bounds: Rect, children: Vec<Node>) -> Node {
        Node { id, role, label, enabled: true, bounds, children, ..Node::default() }
    }

    fn ancestry(&self, id: NodeId) -> Option<Vec<&Node>> {
        let inner = || self.children.iter().find_map(|child| child.ancestry(id));
        let mut path = if self.id == id { Vec::new() } else { inner()? };
        path.push(self);
        Some(path)
    }

    /// Whether its name is this sentence, so that nobody needs to hear both.
    pub fn is_called(&self, sentence: &str) -> bool {
        self.label.trim_end_matches('.') == sentence.trim_end_matches('.')
    }

    /// A grid's name and size.
    #[cfg_attr(not(target_os = "linux"), allow(dead_code, reason = "only for Orca"))]
    pub fn as_table(&self, language: Language) -> String {
        let columns = self.children.first().map_or(0, |row| row.children.len());
        language.fill(Token::RoleTable, &[&self.label, &self.children.len(), &columns])
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AccessRequest {
    Focus,
    Activate,
    /// Replaces the text of a writable field.
    #[cfg_attr(not(target_os = "linux"), allow(dead_code, reason = "not every host serves a screen reader"))]
    SetText(String),
    /// Puts a writable field's caret after this many characters.
    #[cfg_attr(any(windows, target_os = "macos"), allow(dead_code, reason = "these hosts send keys"))]
    PlaceCaret(usize),
}
