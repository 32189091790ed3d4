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
        self.status_lines.retain(|id| nodes.contains_key(id));
        for (&id, node) in nodes.iter_mut().filter(|(_, node)| node.role() == accesskit::Role::Label) {
            let text = node.value().unwrap_or_default().to_owned();
            if self.status_lines.contains(&id) || sentences.iter().any(|sentence| text.contains(sentence)) {
                self.status_lines.insert(id);
                node.set_role(accesskit::Role::Status);
                node.set_label(text);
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
