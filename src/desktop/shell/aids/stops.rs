//! Where the light can stop in the window or menu that has the focus, and in what order.

use super::desk::Desk;
use super::pad::{Pad, PadKey};
use crate::messages::{Language, Token};
use crate::wimp::{Key, Node, NodeId, Role};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    Control(NodeId),
    /// A list, a grid or one of its rows.
    Group(NodeId),
    PadRow(usize),
    Pad(PadKey),
}

/// What there is to scan.
pub struct Course {
    /// The window or the menu.
    pub container: Node,
    pub focus: NodeId,
    is_steering: bool,
    capitals: bool,
}

fn descendants(node: &Node) -> Vec<&Node> {
    node.children.iter().flat_map(|child| [child].into_iter().chain(descendants(child))).collect()
}

fn controls_in(node: &Node) -> impl Iterator<Item = Stop> {
    descendants(node).into_iter().filter(|node| node.interactive).map(|node| Stop::Control(node.id))
}

impl Course {
    pub fn new(desk: &Desk, capitals: bool) -> Course {
        let tree = desk.access_tree();
        let container = tree.path_to_focus().get(1).copied().unwrap_or(&tree.root).clone();
        Course { container, focus: tree.focus, is_steering: desk.wimp.is_steering(), capitals }
    }

    pub fn node(&self, id: NodeId) -> Option<&Node> {
        descendants(&self.container).into_iter().find(|node| node.id == id)
    }

    pub fn role(&self, stop: Stop) -> Option<Role> {
        let (Stop::Control(id) | Stop::Group(id)) = stop else { return None };
        Some(self.node(id)?.role)
    }

    /// The legal moves, for instance. They come first, so that a move takes one press.
    pub fn likely(&self) -> Vec<Stop> {
        let likely = descendants(&self.container).into_iter().filter(|node| node.likely && !self.is_steering);
        likely.map(|node| Stop::Control(node.id)).collect()
    }

    pub fn holds_focus(&self, stop: Stop) -> bool {
        let Stop::Group(id) = stop else { return stop == Stop::Control(self.focus) };
        self.node(id).is_some_and(|group| descendants(group).iter().any(|node| node.id == self.focus))
    }

    /// Whether there is more than one thing to do with a control, so that choosing it opens a pad.
    pub fn has_pad(&self, stop: Stop) -> bool {
        self.container.role == Role::IconBar || matches!(self.role(stop), Some(Role::Field | Role::ListItem))
    }

    /// `path` is what has been chosen on the way in, here and below.
    pub fn pad(&self, path: &[Stop]) -> Pad {
        let entered = path.iter().find(|stop| matches!(stop, Stop::Control(_)));
        match (entered.and_then(|&stop| self.role(stop)), self.container.role) {
            _ if self.is_steering => Pad::of(&[
                &[PadKey::plain(Token::PadLeft, Key::Left), PadKey::plain(Token::PadRight, Key::Right)],
                &[
                    PadKey::plain(Token::PadUp, Key::Up),
                    PadKey::plain(Token::PadDown, Key::Down),
                    PadKey::plain(Token::PadDone, Key::Return),
                ],
            ]),
            (Some(Role::Field), _) => Pad::letters(self.capitals),
            (Some(_), Role::IconBar) => Pad::of(&[&[PadKey::Open, PadKey::MENU, PadKey::Done]]),
            (Some(_), _) => Pad::of(&[&[PadKey::Open, PadKey::MENU], &[PadKey::NEXT_PAGE, PadKey::Done]]),
            (None, Role::Menu | Role::Alert) => Pad::of(&[&[PadKey::BACK]]),
            (None, _) => Pad::of(&[&[PadKey::MENU, PadKey::BACK], &[PadKey::NEXT_WINDOW]]),
        }
    }

    pub fn stops(&self, path: &[Stop]) -> Vec<Stop> {
        let rows = self.pad(path).into_rows();
        let keys = rows.iter().flatten().copied().map(Stop::Pad);
        match path.last().copied() {
            _ if self.is_steering => keys.collect(),
            None if self.container.role == Role::IconBar => {
                controls_in(&self.container).chain(keys).collect()
            }
            None => {
                // A stop that came twice would send the light back, and it would never reach the pad.
                let likely = self.likely();
                let others = outermost(&self.container).into_iter().filter(|stop| !likely.contains(stop));
                likely.iter().copied().chain(others).chain(keys).collect()
            }
            Some(Stop::Group(id)) => match self.node(id) {
                Some(grid) if grid.role == Role::Grid => {
                    grid.children.iter().map(|row| Stop::Group(row.id)).collect()
                }
                group => group.into_iter().flat_map(controls_in).collect(),
            },
            Some(Stop::PadRow(row)) => rows.get(row).into_iter().flatten().copied().map(Stop::Pad).collect(),
            Some(stop) if self.role(stop) == Some(Role::Field) => (0..rows.len()).map(Stop::PadRow).collect(),
            Some(_) => keys.collect(),
        }
    }

    pub fn label(&self, stop: Stop, path: &[Stop], language: Language) -> String {
        match stop {
            Stop::Pad(key) => key.label(language),
            Stop::PadRow(row) => {
                let keys = self.pad(path).into_rows().into_iter().nth(row).unwrap_or_default();
                let labels: Vec<_> = keys.into_iter().map(|key| key.label(language)).collect();
                match &labels[..] {
                    [first, _, _, .., last] => language.fill(Token::ScanFromTo, &[first, last]),
                    few => few.join(", "),
                }
            }
            Stop::Control(id) | Stop::Group(id) => match self.node(id) {
                Some(node) if node.role == Role::Row => {
                    let above = self.stops(path).into_iter().take_while(|&other| other != stop).count();
                    language.fill(Token::ScanRow, &[&(above + 1)])
                }
                Some(node) if !node.label.is_empty() => node.label.clone(),
                _ => language.text(Token::ScanList).into(),
            },
        }
    }
}

/// A list or a grid counts once, and is entered by choosing it.
fn outermost(node: &Node) -> Vec<Stop> {
    let stops = node.children.iter().flat_map(|child| match child.role {
        Role::List | Role::Grid => {
            controls_in(child).next().map(|_| Stop::Group(child.id)).into_iter().collect()
        }
        _ => [Stop::Control(child.id)]
            .into_iter()
            .filter(|_| child.interactive)
            .chain(outermost(child))
            .collect::<Vec<_>>(),
    });
    stops.collect()
}
