//! The accessibility tree in ARIA's terms. The script keeps an element for each node, over the pixels that
//! it stands for.

use std::collections::HashMap;

use serde::Serialize;

use crate::wimp::{AccessTree, Node, NodeId, Point, Rect, Role, Scale};

#[derive(Serialize)]
pub struct Outline<'a> {
    language: &'static str,
    focus: String,
    root: Element<'a>,
}

#[derive(Serialize)]
struct Element<'a> {
    id: String,
    attributes: Vec<(&'static str, &'a str)>,
    /// Left, top, width and height in the device's pixels, from its parent's corner.
    place: [i32; 4],
    text: Option<&'a str>,
    /// The text and the caret of a writable field.
    field: Option<(&'a str, Option<usize>)>,
    children: Vec<Element<'a>>,
}

/// An id as the script has it, since its numbers have too few digits.
fn element_id(id: NodeId) -> String {
    format!("n{:x}", id.0)
}

pub fn node_id(element: &str) -> Option<NodeId> {
    u64::from_str_radix(element.strip_prefix('n')?, 16).ok().map(NodeId)
}

/// Tab stops once in a grid or a list, where the arrows move. This remembers at which member.
#[derive(Default)]
pub struct TabStops(HashMap<NodeId, NodeId>);

impl TabStops {
    fn choose(&mut self, node: &Node, focus: NodeId, before: &TabStops) {
        if !matches!(node.role, Role::Grid | Role::List) {
            return node.children.iter().for_each(|child| self.choose(child, focus, before));
        }
        let members = interactive_within(node);
        let is_last = |member: &Node| before.0.get(&node.id) == Some(&member.id);
        let best = members
            .iter()
            .min_by_key(|member| (member.id != focus, member.on != Some(true), !is_last(member)));
        self.0.extend(best.map(|member| (node.id, member.id)));
    }
}

fn interactive_within(node: &Node) -> Vec<&Node> {
    let own_and_inner = |child| {
        [child].into_iter().filter(|child: &&Node| child.interactive).chain(interactive_within(child))
    };
    node.children.iter().flat_map(own_and_inner).collect()
}

/// What a node inherits from those around it.
#[derive(Clone, Copy)]
struct Surroundings<'a> {
    /// The nearest name, since ARIA wants one for each list box and the desktop's go by their window's.
    name: &'a str,
    parent_role: Option<&'static str>,
    corner: Point,
    /// Inside a grid or a list, its one Tab stop.
    tab_stop: Option<NodeId>,
    is_behind_alert: bool,
}

struct Describer<'a> {
    scale: Scale,
    focus: NodeId,
    stops: &'a TabStops,
}

impl<'a> Outline<'a> {
    pub fn new(tree: &'a AccessTree, scale: Scale, stops: &mut TabStops) -> Outline<'a> {
        let before = std::mem::take(stops);
        stops.choose(&tree.root, tree.focus, &before);
        let outside = Surroundings {
            name: "",
            parent_role: None,
            corner: Point::ORIGIN,
            tab_stop: None,
            is_behind_alert: false,
        };
        let root = Describer { scale, focus: tree.focus, stops }.element(&tree.root, outside);
        Outline { language: tree.language.tag(), focus: element_id(tree.focus), root }
    }
}

impl Describer<'_> {
    fn element<'a>(&self, node: &'a Node, around: Surroundings<'a>) -> Element<'a> {
        let (role, area) = (role(node, around.parent_role), node.bounds.scaled(self.scale));
        let name = if node.label.is_empty() { around.name } else { &node.label };
        let inside = Surroundings {
            name,
            parent_role: role,
            corner: area.origin(),
            tab_stop: self.stops.0.get(&node.id).copied().or(around.tab_stop),
            is_behind_alert: node.children.iter().any(|child| child.role == Role::Alert),
        };
        // ARIA allows nothing inside these.
        let is_leaf = node.role == Role::Field || matches!(role, Some("button" | "option" | "img"));
        let children = node.children.iter().filter(|_| !is_leaf).map(|child| self.element(child, inside));
        let is_text = matches!(role, None | Some("note" | "listitem")) && node.role != Role::Field;
        let mut attributes = states(node, role);
        let is_named = role == Some("listbox") || !(is_text || node.label.is_empty());
        attributes.extend(is_named.then_some(("aria-label", name)));
        attributes.extend(self.tab_index(node, around).map(|index| ("tabindex", index)));
        attributes.extend((around.is_behind_alert && node.role != Role::Alert).then_some(("inert", "")));
        let Rect { x, y, width, height } = area;
        Element {
            id: element_id(node.id),
            attributes,
            place: [x - around.corner.x, y - around.corner.y, width, height],
            text: is_text.then_some(&node.label),
            field: node.value.as_deref().filter(|_| node.role == Role::Field).map(|text| (text, node.caret)),
            children: if is_text { Vec::new() } else { children.collect() },
        }
    }

    fn tab_index(&self, node: &Node, around: Surroundings) -> Option<&'static str> {
        let is_stop = node.interactive
            && node.role != Role::MenuItem
            && around.tab_stop.is_none_or(|stop| stop == node.id);
        if is_stop || node.id == self.focus { Some("0") } else { node.interactive.then_some("-1") }
    }
}

fn states<'a>(node: &'a Node, role: Option<&'static str>) -> Vec<(&'static str, &'a str)> {
    let on = if node.on == Some(true) { "true" } else { "false" };
    let states = [
        role.map(|role| ("role", role)),
        match role {
            Some("checkbox" | "radio" | "menuitemcheckbox") => Some(("aria-checked", on)),
            Some("option") => node.on.map(|_| ("aria-selected", on)),
            Some("alertdialog") => Some(("aria-modal", "true")),
            _ => None,
        },
        // A reader would repeat the same help at every step across a grid.
        (!node.help.is_empty() && node.role != Role::Cell).then_some(("aria-description", node.help)),
        (node.opens_menu || node.role == Role::MenuButton).then_some(("aria-haspopup", "menu")),
        (!node.enabled).then_some(("aria-disabled", "true")),
    ];
    states.into_iter().flatten().collect()
}

/// `None` for plain text, and for a field, which is a real one.
fn role(node: &Node, parent: Option<&str>) -> Option<&'static str> {
    let holds_only = |role| !node.children.is_empty() && node.children.iter().all(|child| child.role == role);
    let holds_controls = || !interactive_within(node).is_empty();
    Some(match node.role {
        Role::Desktop => "application",
        Role::Window => "dialog",
        Role::Alert => "alertdialog",
        Role::IconBar => "toolbar",
        Role::Menu => "menu",
        Role::MenuItem if node.on.is_some() => "menuitemcheckbox",
        Role::MenuItem => "menuitem",
        Role::Option => "checkbox",
        Role::Radio => "radio",
        Role::Field => return None,
        Role::Grid if holds_only(Role::Row) => "grid",
        Role::Row if parent == Some("grid") => "row",
        Role::Cell if parent == Some("row") => "gridcell",
        Role::List if holds_only(Role::ListItem) && holds_controls() => "listbox",
        Role::List if holds_only(Role::ListItem) => "list",
        Role::ListItem if parent == Some("listbox") => "option",
        Role::ListItem if parent == Some("list") => "listitem",
        Role::Group | Role::Grid | Role::Row | Role::List => "group",
        _ if holds_controls() => "group",
        Role::Button | Role::MenuButton => "button",
        Role::Picture => "img",
        Role::ListItem | Role::Cell if node.interactive => "button",
        Role::Label if node.interactive => "note",
        Role::Label | Role::ListItem | Role::Cell => return None,
    })
}
