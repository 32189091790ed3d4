//! The desktop's tree in AccessKit's terms, kept so that only changes are sent.

use std::collections::{HashMap, HashSet};

use accesskit::{Action, Affine, HasPopup, Live, TextPosition, TextSelection, TreeId, TreeUpdate};

use crate::wimp::{AccessTree, Node, Rect, Role};

/// Two nodes are ours and not the desktop's: the one that speaks, and the run of text in each field.
const ANNOUNCER: accesskit::NodeId = accesskit::NodeId(0xA110_07CE_A110_07CE);
const TEXT_RUN: u64 = 0x7E87_7E87_7E87_7E87;

type Nodes = Vec<(accesskit::NodeId, accesskit::Node)>;

#[derive(Default)]
pub struct Mirror {
    sent: HashMap<accesskit::NodeId, accesskit::Node>,
    focus: u64,
    last_sentence: Option<String>,
    /// The node that has the last sentence in place of its description.
    messenger: Option<accesskit::NodeId>,
}

impl Mirror {
    /// What has changed since the last call.
    pub fn update(&mut self, tree: &AccessTree, scale: u8) -> TreeUpdate {
        let (root_id, mut nodes) = (accesskit::NodeId(tree.root.id.0), Nodes::new());
        let mut seen = HashSet::from([tree.root.id.0]);
        let mut root = convert(&tree.root, &mut seen, &mut nodes);
        root.set_transform(Affine::scale(scale.into()));
        root.push_child(ANNOUNCER);
        nodes.extend([(root_id, root), (ANNOUNCER, announcer(self.last_sentence.as_deref()))]);
        // AccessKit panics at a focus that is not in the tree.
        self.focus = if seen.contains(&tree.focus.0) { tree.focus.0 } else { root_id.0 };
        if let Some((_, node)) = nodes.iter_mut().find(|(id, _)| Some(*id) == self.messenger) {
            node.set_description(self.last_sentence.clone().unwrap_or_default());
        }
        // It gets its own description back after the focus has left it, or that would be read out too.
        self.messenger.take_if(|id| id.0 != self.focus);
        let changed = nodes.iter().filter(|(id, node)| self.sent.get(id) != Some(node)).cloned().collect();
        let info = self.sent.is_empty().then(|| accesskit::TreeInfo::new(root_id));
        self.sent = nodes.into_iter().collect();
        TreeUpdate { tree: info, ..self.change(changed) }
    }

    /// Has a sentence read out, from a live node and perhaps as the focus's description too. Either
    /// is read when its text changes, so it is cleared before it repeats itself.
    pub fn announce(&mut self, sentence: &str, describe_focus: bool) -> Vec<TreeUpdate> {
        let again = self.last_sentence.replace(sentence.into()).as_deref() == Some(sentence);
        self.messenger = describe_focus.then_some(accesskit::NodeId(self.focus));
        again.then_some(None).into_iter().chain([Some(sentence)]).map(|text| self.show(text)).collect()
    }

    fn show(&mut self, sentence: Option<&str>) -> TreeUpdate {
        let mut nodes = vec![(ANNOUNCER, announcer(sentence))];
        if let Some((id, mut node)) = self.messenger.and_then(|id| Some((id, self.sent.get(&id)?.clone()))) {
            node.set_description(sentence.unwrap_or_default());
            nodes.push((id, node));
        }
        self.sent.extend(nodes.iter().cloned());
        self.change(nodes)
    }

    fn change(&self, nodes: Nodes) -> TreeUpdate {
        TreeUpdate { nodes, tree: None, tree_id: TreeId::ROOT, focus: accesskit::NodeId(self.focus) }
    }
}

fn announcer(sentence: Option<&str>) -> accesskit::Node {
    let mut node = accesskit::Node::new(accesskit::Role::Status);
    if let Some(sentence) = sentence {
        node.set_label(sentence);
        node.set_live(Live::Polite);
    }
    node
}

pub fn to_rect(rect: Rect) -> accesskit::Rect {
    accesskit::Rect::new(rect.x.into(), rect.y.into(), rect.right().into(), rect.bottom().into())
}

/// Returns the node, and adds all that is inside it to `nodes`.
fn convert(from: &Node, seen: &mut HashSet<u64>, nodes: &mut Nodes) -> accesskit::Node {
    let mut node = describe(from);
    if from.role == Role::Field {
        add_text(from, &mut node, nodes);
    }
    for child in &from.children {
        // AccessKit panics at a node that is there twice.
        if seen.insert(child.id.0) {
            let (id, converted) = (accesskit::NodeId(child.id.0), convert(child, seen, nodes));
            nodes.push((id, converted));
            node.push_child(id);
        }
    }
    node
}

fn describe(from: &Node) -> accesskit::Node {
    let mut node = accesskit::Node::new(role(from));
    node.set_bounds(to_rect(from.bounds));
    match from.role {
        Role::Label => node.set_value(from.label.as_str()),
        _ => node.set_label(from.label.as_str()),
    }
    // A reader would repeat the same help at every step across a grid.
    if !from.help.is_empty() && from.role != Role::Cell {
        node.set_description(from.help);
    }
    match (from.role, from.on) {
        (Role::ListItem, Some(on)) => node.set_selected(on),
        (_, Some(on)) => node.set_toggled(on.into()),
        (_, None) => {}
    }
    if from.role == Role::Alert {
        node.set_modal();
    }
    if from.opens_menu || from.role == Role::MenuButton {
        node.set_has_popup(HasPopup::Menu);
    }
    if !from.enabled {
        node.set_disabled();
    }
    if from.interactive {
        node.add_action(Action::Focus);
        node.add_action(Action::Click);
    }
    node
}

/// A reader follows the text and the caret of a field through a run inside it.
fn add_text(from: &Node, field: &mut accesskit::Node, nodes: &mut Nodes) {
    let (id, text) = (accesskit::NodeId(from.id.0 ^ TEXT_RUN), from.value.as_deref().unwrap_or_default());
    let mut run = accesskit::Node::new(accesskit::Role::TextRun);
    run.set_value(text);
    run.set_character_lengths(text.chars().map(|character| character.len_utf8() as u8).collect::<Vec<_>>());
    run.set_bounds(to_rect(from.bounds));
    nodes.push((id, run));
    field.push_child(id);
    field.add_action(Action::SetValue);
    if let Some(caret) = from.caret {
        let caret = TextPosition { node: id, character_index: caret.min(text.chars().count()) };
        field.set_text_selection(TextSelection { anchor: caret, focus: caret });
    }
}

fn role(node: &Node) -> accesskit::Role {
    use accesskit::Role as To;
    match node.role {
        Role::Desktop => To::Window,
        Role::Window => To::Dialog,
        Role::Alert => To::AlertDialog,
        Role::IconBar => To::Toolbar,
        Role::Menu => To::Menu,
        Role::MenuItem if node.on.is_some() => To::MenuItemCheckBox,
        Role::MenuItem => To::MenuItem,
        Role::Button | Role::MenuButton => To::Button,
        Role::Option => To::CheckBox,
        Role::Radio => To::RadioButton,
        Role::Field => To::TextInput,
        Role::Label => To::Label,
        Role::Picture => To::Image,
        Role::Group => To::Group,
        // Lines of text are a plain list, or a reader would call each one "not selected".
        Role::List if node.children.iter().all(|item| item.on.is_none()) => To::List,
        Role::List => To::ListBox,
        Role::ListItem if node.on.is_none() => To::ListItem,
        Role::ListItem => To::ListBoxOption,
        Role::Grid => To::Grid,
        Role::Row => To::Row,
        Role::Cell => To::GridCell,
    }
}

#[cfg(test)]
mod tests {
    use super::{AccessTree, Mirror, Node, Rect, Role};
    use crate::wimp::NodeId;

    fn node(id: u64, label: &str, children: Vec<Node>) -> Node {
        Node {
            id: NodeId(id),
            role: Role::Button,
            label: label.into(),
            help: "",
            value: None,
            caret: None,
            on: None,
            enabled: true,
            interactive: true,
            opens_menu: false,
            bounds: Rect::default(),
            children,
        }
    }

    fn tree(second: &str, focus: u64) -> AccessTree {
        let children = vec![node(1, "first", Vec::new()), node(2, second, Vec::new())];
        AccessTree { root: node(0, "root", children), focus: NodeId(focus) }
    }

    #[test]
    fn only_changes_are_sent() {
        let mut mirror = Mirror::default();
        assert!(mirror.update(&tree("empty", 1), 1).tree.is_some());
        mirror.announce("Black plays f5", true);
        assert_eq!(mirror.update(&tree("empty", 1), 1).nodes, []);
        let update = mirror.update(&tree("black", 2), 1);
        assert_eq!(
            update.nodes.iter().map(|(id, node)| (id.0, node.label())).collect::<Vec<_>>(),
            [(2, Some("black"))]
        );
        assert_eq!(update.focus.0, 2);
    }

    #[test]
    fn a_focus_that_is_not_in_the_tree_falls_to_the_root() {
        assert_eq!(Mirror::default().update(&tree("empty", 9), 1).focus.0, 0);
    }
}
