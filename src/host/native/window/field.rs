//! The writable field that an input method is typing into.

use crate::wimp::{AccessRequest, Input, Node};

/// What an input method has made of the latest keys.
#[derive(Default)]
pub struct Composition {
    /// Text that is settled.
    pub done: String,
    /// Text that is shown after it, and that the next composition replaces.
    pub pending: String,
}

pub struct Field {
    node: Node,
    /// The text on each side of what is pending.
    around: Option<(String, String)>,
}

impl Field {
    /// The field as it is now. If it is the `last` one, a composition that is under way goes on.
    pub fn new(node: Node, last: Option<Field>) -> Field {
        Field { around: last.filter(|last| last.node.id == node.id).and_then(|last| last.around), node }
    }

    pub fn node(&self) -> &Node {
        &self.node
    }

    pub fn edit(&mut self, Composition { done, pending }: Composition) -> Vec<Input> {
        if self.around.is_none() && done.is_empty() && pending.is_empty() {
            return Vec::new();
        }
        let (before, after) = self.around.take().unwrap_or_else(|| {
            let mut text = self.node.value.as_deref().unwrap_or_default().chars();
            (text.by_ref().take(self.node.caret.unwrap_or(usize::MAX)).collect(), text.collect())
        });
        let before = before + &done;
        let caret = before.chars().chain(pending.chars()).count();
        let requests =
            [AccessRequest::SetText(format!("{before}{pending}{after}")), AccessRequest::PlaceCaret(caret)];
        self.around = (!pending.is_empty()).then_some((before, after));
        requests.map(|request| Input::Access(self.node.id, request)).into()
    }
}

#[cfg(test)]
mod tests {
    use super::{AccessRequest, Composition, Field, Input, Node};
    use crate::wimp::{NodeId, Rect, Role};

    #[test]
    fn pending_text_is_shown_at_the_caret_and_replaced_until_it_is_settled() {
        let mut node = Node::new(NodeId(1), Role::Field, String::new(), Rect::default(), Vec::new());
        (node.value, node.caret) = (Some("(é)".into()), Some(2));
        let mut field = None;
        for (done, pending, shown, caret) in [
            ("", "たか", "(éたか)", 4),
            ("高", "な", "(é高な)", 4),
            ("", "", "(é高)", 3),
            ("梨", "", "(é高梨)", 4),
        ] {
            let composition = Composition { done: done.into(), pending: pending.into() };
            let last = field.take();
            let inputs = field.insert(Field::new(node.clone(), last)).edit(composition);
            let expected = [AccessRequest::SetText(shown.into()), AccessRequest::PlaceCaret(caret)];
            assert_eq!(inputs, expected.map(|request| Input::Access(node.id, request)));
            (node.value, node.caret) = (Some(shown.into()), Some(caret));
        }
    }
}
