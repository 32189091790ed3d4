//! Says where the focus has gone, for a player who has speech but no screen reader.

use crate::apps::programs::Apps;
use crate::messages::Language;
use crate::play::Setting;
use crate::wimp::{NodeId, Role, Wimp};

#[derive(Clone, Debug, Default)]
pub struct Voice {
    title: String,
    focus: Option<NodeId>,
}

impl Voice {
    /// The words for whatever has changed since the last call.
    pub fn follow(&mut self, wimp: &Wimp<Apps>, language: Language) -> Option<String> {
        let (title, node) = (wimp.focused_title()?, wimp.focused_node()?);
        let mut words = Vec::new();
        if self.title != title {
            self.title = title.to_owned();
            words.push(self.title.clone());
        }
        if self.focus.replace(node.id) != Some(node.id) {
            let state = node
                .on
                .filter(|_| node.role != Role::ListItem)
                .map(|on| language.text(on.token()).to_owned());
            words.extend([Some(node.label), node.value, state].into_iter().flatten());
        }
        words.retain(|word| !word.is_empty());
        words.dedup();
        (!words.is_empty()).then(|| words.join(", "))
    }
}
