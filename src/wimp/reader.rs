//! Describes the desktop in words, for a screen reader and for interactive help.

use std::hash::Hash;

use super::names::fingerprint;
use super::pointer::Hit;
use super::window::Window;
use super::{AccessRequest, AccessTree, Class, Kind, Node, NodeId, Programs, Role, Signal, Wimp};
use crate::messages::{Phrase, Token};

fn node_id(key: impl Hash) -> NodeId {
    NodeId(fingerprint(key))
}

impl Window {
    fn node_id(&self, index: Option<usize>) -> NodeId {
        node_id(("window", self.id, index.map(|index| self.controls[index].id)))
    }
}

impl Wimp {
    pub fn access_tree(&self, title: &str) -> AccessTree {
        let windows =
            self.tour.iter().filter_map(|&id| self.window(id)).map(|window| self.window_node(window));
        let menus = (0..self.menus.panes.len()).map(|level| self.menu_node(level));
        let root_id = node_id("desktop");
        let root = Node::new(
            root_id,
            Role::Desktop,
            title.into(),
            self.screen_rect(),
            windows.chain(menus).collect(),
        );
        AccessTree {
            root,
            focus: self.focused_node().map_or(root_id, |node| node.id),
            language: self.style.language,
        }
    }

    /// The innermost open menu, unless a dialogue of its own has the keys.
    fn focused_level(&self) -> Option<usize> {
        self.menus.panes.len().checked_sub(1).filter(|_| self.topmost(Class::Transient).is_none())
    }

    /// The menu row, control or window that has the focus.
    pub fn focused_node(&self) -> Option<Node> {
        if let Some(level) = self.focused_level() {
            let mut menu = self.menu_node(level);
            return Some(
                self.menus.panes[level].highlight.map(|row| menu.children.remove(row)).unwrap_or(menu),
            );
        }
        let window = self.owner()?;
        Some(
            window
                .focused()
                .map_or_else(|| self.window_node(window), |index| self.control_node(window, index)),
        )
    }

    fn window_node(&self, window: &Window) -> Node {
        let role = match window.template.class {
            Class::IconBar => Role::IconBar,
            Class::Modal => Role::Alert,
            Class::Ordinary(_) | Class::Transient => Role::Window,
        };
        let children = self.child_nodes(window, None);
        let node =
            Node::new(window.node_id(None), role, window.view.title.clone(), window.frame.outer, children);
        Node { help: self.style.text(window.view.help), ..node }
    }

    fn child_nodes(&self, window: &Window, parent: Option<usize>) -> Vec<Node> {
        let children = (parent.unwrap_or(0)..window.controls.len())
            .filter(|&index| window.controls[index].parent == parent);
        let nodes = children.map(|index| self.control_node(window, index));
        nodes.filter(|node| !node.label.is_empty() || !node.children.is_empty()).collect()
    }

    fn control_node(&self, window: &Window, index: usize) -> Node {
        let placed = &window.controls[index];
        let control = &placed.control;
        let value = if let Kind::Field { text, .. } = &control.kind { Some(text.clone()) } else { None };
        let caret = value.as_ref().filter(|_| window.focused() == Some(index));
        let half_typed =
            (control.role() == Role::Grid && control.spoken.is_some()).then(|| control.label.clone());
        let children = self.child_nodes(window, Some(index));
        Node {
            help: control.help.map_or("", |help| self.style.text(help)),
            caret: caret.map(|text| window.caret.min(text.chars().count())),
            value: value.or(half_typed),
            on: control.on,
            interactive: control.takes_focus(),
            likely: control.likely,
            ..Node::new(window.node_id(Some(index)), control.role(), control.name(), control.rect, children)
        }
    }

    fn menu_node(&self, level: usize) -> Node {
        let pane = &self.menus.panes[level];
        let rows = pane.rows(self.style.look).enumerate().map(|(row, (item, rect))| Node {
            help: self.style.text(item.help),
            on: item.ticked,
            enabled: item.enabled,
            interactive: item.enabled,
            opens_menu: item.leads_on(),
            ..Node::new(
                node_id((level, &pane.menu.title, row)),
                Role::MenuItem,
                item.label.clone(),
                rect,
                Vec::new(),
            )
        });
        Node::new(
            node_id((level, &pane.menu.title)),
            Role::Menu,
            pane.menu.title.clone(),
            pane.outer,
            rows.collect(),
        )
    }

    pub(super) fn serve_reader(&mut self, programs: &dyn Programs, node: NodeId, request: AccessRequest) {
        for level in 0..self.menus.panes.len() {
            if let Some(row) = self.menu_node(level).children.iter().position(|child| child.id == node) {
                self.keyboard_in_use = true;
                self.highlight_row(level, Some(row));
                if request == AccessRequest::Activate {
                    self.choose_row(programs, level, false);
                }
                return;
            }
        }
        let modal = self.topmost(Class::Modal).map(|window| window.id);
        let found =
            self.stack.iter().filter(|window| modal.is_none_or(|id| id == window.id)).find_map(|window| {
                let usable = |&index: &usize| window.controls[index].control.takes_focus();
                let index = (0..window.controls.len())
                    .filter(usable)
                    .find(|&index| window.node_id(Some(index)) == node)?;
                Some((window.id, window.template.class, index))
            });
        let Some((id, class, index)) = found else { return };
        if class != Class::Transient {
            self.close_menus();
        }
        (self.keyboard_in_use, self.steering) = (true, None);
        self.give_focus(id);
        self.move_focus(Some(index));
        match (request, self.window(id).map(|window| &window.controls[index].control.kind)) {
            (AccessRequest::Activate, _) => self.activate(programs, id, index),
            (AccessRequest::SetText(text), Some(Kind::Field { limit, edit, .. })) => {
                let text = text.chars().filter(|symbol| !symbol.is_control()).take(*limit).collect();
                self.signals.push_back(Signal::Act(edit(text)));
            }
            #[cfg(any(target_family = "wasm", feature = "internals"))]
            (AccessRequest::PlaceCaret(caret), Some(Kind::Field { .. })) => {
                self.window_mut(id).into_iter().for_each(|window| window.caret = caret);
            }
            _ => {}
        }
        self.show_focus(programs);
    }

    /// What the thing under the pointer is for, or the thing with the focus if a key was used last.
    pub fn help(&self) -> Phrase {
        let row_help = |level: usize| {
            self.menus.panes[level].highlighted().map_or(Token::HelpMenu.into(), |item| item.help)
        };
        let control_help = |window: &Window, index: Option<usize>| {
            index.and_then(|index| window.controls[index].control.help).unwrap_or(window.view.help)
        };
        let Some(at) = self.pointer.filter(|_| !self.pointer_hidden) else {
            let in_window = || self.owner().map(|window| control_help(window, window.focused()));
            return self
                .focused_level()
                .map(row_help)
                .or_else(in_window)
                .unwrap_or(Token::HelpBackdrop.into());
        };
        match self.hit(at) {
            Hit::Menu(level) => row_help(level),
            Hit::Window(window) => match window.frame.part_at(at) {
                Some(part) => part.help().into(),
                None => control_help(window, window.control_at(at, |control| control.help.is_some())),
            },
            Hit::Backdrop => Token::HelpBackdrop.into(),
        }
    }
}
