//! What the screen reader has been told, kept so that only changes are sent and nothing is said twice.

use std::collections::HashSet;
use std::mem;

use accesskit::{Affine, Live, NodeId, TreeId, TreeInfo, TreeUpdate};

use super::nodes::{Nodes, convert, id_of};
use crate::messages::{Language, Token};
use crate::wimp::{AccessTree, Caret, Edit, Role, character_name};

/// The node that speaks, which is ours and not the desktop's.
const ANNOUNCER: NodeId = NodeId(0xA110_07CE_A110_07CE);

/// How a reader is made to speak without moving the focus.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Channel {
    Announcement,
    /// Orca 43 knows of no announcements, but reads out a change in the description of the focus.
    /// So do later versions, which would then say each sentence twice.
    Description,
}

#[derive(Default)]
pub struct Mirror {
    sent: Nodes,
    /// From the root to the focus.
    path: Vec<NodeId>,
    /// The labels that have shown a sentence as it was announced.
    status_lines: HashSet<NodeId>,
    /// The node that has given up its description to carry sentences.
    messenger: Option<NodeId>,
    caret: Caret,
}

impl Mirror {
    /// What has changed since the last call, and then the sentences, since a reader stops speaking when
    /// the focus moves.
    pub fn update(
        &mut self,
        tree: &AccessTree,
        scale: f64,
        sentences: Vec<String>,
        channel: Channel,
    ) -> Vec<TreeUpdate> {
        let mut nodes = Nodes::new();
        convert(&tree.root, tree.language, &mut nodes);
        self.mark_status_lines(&mut nodes, &sentences);
        nodes.insert(ANNOUNCER, accesskit::Node::new(accesskit::Role::Status));
        nodes.entry(id_of(&tree.root)).and_modify(|root| {
            root.set_transform(Affine::scale(scale));
            root.push_child(ANNOUNCER);
        });
        let sentences = self.follow_focus(tree, sentences, channel);
        self.hold_selections(&mut nodes);
        let focus = self.focus();
        // It gets its description back after the focus has left it, or that would be read out too.
        let messenger = self.messenger.take_if(|id| *id != focus).or(self.messenger);
        if let Some(node) = messenger.and_then(|id| nodes.get_mut(&id)) {
            node.clear_description();
        }
        let changed = nodes.iter().filter(|(id, node)| self.sent.get(id) != Some(node));
        let changed = changed.map(|(&id, node)| (id, node.clone())).collect();
        let info = self.sent.is_empty().then(|| TreeInfo::new(id_of(&tree.root)));
        self.sent = nodes;
        let mut updates = vec![TreeUpdate { tree: info, ..self.change(changed) }];
        updates.extend(sentences.iter().flat_map(|sentence| self.announce(sentence, channel)));
        updates
    }

    /// Adds to the sentences what a reader would miss at the focus, and drops what it will read there.
    fn follow_focus(&mut self, tree: &AccessTree, sentences: Vec<String>, channel: Channel) -> Vec<String> {
        let path = tree.path_to_focus();
        let before = mem::replace(&mut self.path, path.iter().copied().map(id_of).collect());
        let entered = path.iter().filter(|node| !before.contains(&id_of(node)));
        // AccessKit lacks AT-SPI's table interface, without which Orca takes a grid for mere layout.
        let grids = entered.clone().filter(|node| node.role == Role::Grid);
        let edit = path.last().and_then(|focus| unread(self.caret.follow(focus)?, tree.language));
        let is_new = |sentence: &String| !entered.clone().any(|node| node.is_called(sentence));
        (grids.map(|grid| grid.as_table(tree.language)))
            .chain(edit.filter(|_| channel == Channel::Description))
            .chain(sentences.into_iter().filter(is_new))
            .collect()
    }

    /// A reader may say a window's labels on entering it, but leaves out a status bar.
    fn mark_status_lines(&mut self, nodes: &mut Nodes, sentences: &[String]) {
        let is_text = |node: &accesskit::Node| {
            matches!(node.role(), accesskit::Role::Label | accesskit::Role::Paragraph)
        };
        self.status_lines.retain(|id| nodes.contains_key(id));
        for (&id, node) in nodes.iter_mut().filter(|(_, node)| is_text(node)) {
            let text = node.value().or(node.label()).unwrap_or_default().to_owned();
            if self.status_lines.contains(&id) || sentences.iter().any(|sentence| text.contains(sentence)) {
                self.status_lines.insert(id);
                node.set_role(accesskit::Role::Status);
                node.set_label(text);
            }
        }
    }

    /// Orca leaves the focus for whatever is newly selected, so a list tells of that only while it has
    /// the focus.
    fn hold_selections(&self, nodes: &mut Nodes) {
        let lists = nodes
            .iter()
            .filter(|(id, node)| node.role() == accesskit::Role::ListBox && !self.path.contains(id));
        let items: Vec<NodeId> = lists.flat_map(|(_, list)| list.children()).copied().collect();
        for id in items {
            if let Some(item) = nodes.get_mut(&id).filter(|item| item.is_selected().is_some()) {
                item.set_selected(self.sent.get(&id).and_then(|sent| sent.is_selected()).unwrap_or(false));
            }
        }
    }

    /// The words go as soon as they have come, or a reader that has yet to describe the focus would find
    /// them there as well.
    fn announce(&mut self, sentence: &str, channel: Channel) -> [TreeUpdate; 2] {
        let mut live = self.sent[&ANNOUNCER].clone();
        let mut silent = vec![(ANNOUNCER, live.clone())];
        live.set_label(sentence);
        live.set_live(Live::Polite);
        let (mut speaking, focus) = (vec![(ANNOUNCER, live)], self.focus());
        if let Some(node) = self.sent.get_mut(&focus).filter(|_| channel == Channel::Description) {
            self.messenger = Some(focus);
            node.set_description(sentence);
            speaking.push((focus, node.clone()));
            node.clear_description();
            silent.push((focus, node.clone()));
        }
        [self.change(speaking), self.change(silent)]
    }

    fn focus(&self) -> NodeId {
        self.path.last().copied().unwrap_or(ANNOUNCER)
    }

    fn change(&self, nodes: Vec<(NodeId, accesskit::Node)>) -> TreeUpdate {
        TreeUpdate { nodes, tree: None, tree_id: TreeId::ROOT, focus: self.focus() }
    }
}

/// Orca 43 asks for a line or a character of a field in a way that AccessKit does not answer. It manages
/// typing, deleting and a text of one character by itself.
fn unread(edit: Edit, language: Language) -> Option<String> {
    match edit {
        Edit::Entered(text) if text.chars().count() > 1 => Some(text),
        Edit::Moved(Some(character)) => Some(character_name(character, language)),
        Edit::Moved(None) => Some(language.text(Token::CaretAtEnd).into()),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::{AccessTree, Channel, Language, Mirror, Role};
    use crate::wimp::{Node, NodeId, Rect};

    fn node(id: u64, role: Role, label: &str, children: Vec<Node>) -> Node {
        Node { help: "Help.", ..Node::new(NodeId(id), role, label.into(), Rect::default(), children) }
    }

    fn tree(status: &str, focus: u64) -> AccessTree {
        let children = [(1, Role::Button, "OK"), (2, Role::Button, "Undo"), (3, Role::Label, status)];
        let children = children.map(|(id, role, label)| node(id, role, label, Vec::new())).into();
        let root = node(0, Role::Desktop, "root", children);
        AccessTree { root, focus: NodeId(focus), language: Language::English }
    }

    /// The descriptions that the first button is given, in order.
    fn descriptions(mirror: &mut Mirror, focus: u64, sentences: &[&str], channel: Channel) -> Vec<String> {
        let sentences = sentences.iter().map(|&sentence| sentence.into()).collect();
        let updates = mirror.update(&tree("", focus), 1.0, sentences, channel);
        let nodes = updates.iter().flat_map(|update| &update.nodes).filter(|(id, _)| id.0 == 1);
        nodes.map(|(_, node)| node.description().unwrap_or_default().into()).collect()
    }

    #[test]
    fn only_changes_are_sent_and_a_label_that_shows_a_sentence_is_a_status_bar() {
        let mut mirror = Mirror::default();
        let mut update = |status: &str, sentences| {
            mirror.update(&tree(status, 1), 1.0, sentences, Channel::Announcement).remove(0)
        };
        assert!(update("", Vec::new()).tree.is_some());
        assert_eq!(update("", Vec::new()).nodes, []);
        let [(id, status)] = update("Saved.", vec!["Saved.".into()]).nodes.try_into().unwrap();
        assert_eq!((id.0, status.role(), status.label()), (3, accesskit::Role::Status, Some("Saved.")));
    }

    #[test]
    fn the_focus_carries_sentences_only_for_a_reader_that_needs_it_and_gets_its_help_back() {
        let mirror = &mut Mirror::default();
        assert_eq!(descriptions(mirror, 1, &["Saved."], Channel::Announcement), ["Help."]);
        assert_eq!(descriptions(mirror, 1, &["Saved."], Channel::Description), ["Saved.", ""]);
        assert!(descriptions(mirror, 2, &[], Channel::Description).is_empty());
        assert_eq!(descriptions(mirror, 2, &[], Channel::Description), ["Help."]);
        assert!(descriptions(mirror, 1, &["OK."], Channel::Description).is_empty());
    }

    #[test]
    fn a_focus_that_is_not_in_the_tree_falls_to_the_root() {
        let updates = Mirror::default().update(&tree("", 9), 1.0, Vec::new(), Channel::Announcement);
        assert_eq!(updates[0].focus.0, 0);
    }
}
