//! The desktop's nodes in AccessKit's terms.

use std::collections::HashMap;

use accesskit::{Action, HasPopup, NodeId, TextPosition, TextSelection};

use crate::messages::{Language, Token};
use crate::wimp::{Node, Rect, Role};

/// Makes the name of the run of text in a field from the field's own.
const TEXT_RUN: u64 = 0x7E87_7E87_7E87_7E87;
const LONGEST_LABEL: usize = 60;

pub type Nodes = HashMap<NodeId, accesskit::Node>;

pub fn id_of(node: &Node) -> NodeId {
    NodeId(node.id.0)
}

pub fn to_rect(rect: Rect) -> accesskit::Rect {
    accesskit::Rect::new(rect.x.into(), rect.y.into(), rect.right().into(), rect.bottom().into())
}

/// Adds a node, and all that is inside it.
pub fn convert(from: &Node, language: Language, nodes: &mut Nodes) {
    let mut node = describe(from, language);
    if from.role == Role::Field {
        add_text(from, &mut node, nodes);
    }
    nodes.insert(id_of(from), accesskit::Node::default());
    for child in &from.children {
        // AccessKit panics at a node that is there twice.
        if !nodes.contains_key(&id_of(child)) {
            convert(child, language, nodes);
            node.push_child(id_of(child));
        }
    }
    nodes.insert(id_of(from), node);
}

fn describe(from: &Node, language: Language) -> accesskit::Node {
    let mut node = accesskit::Node::new(role(from));
    node.set_bounds(to_rect(from.bounds));
    match node.role() {
        accesskit::Role::Label => node.set_value(from.label.as_str()),
        _ => node.set_label(from.label.as_str()),
    }
    if from.opens_menu {
        // AccessKit does not tell AT-SPI of a submenu.
        node.set_description(format!("{}. {}", language.text(Token::RoleSubmenu), from.help));
    } else if !from.help.is_empty() && from.role != Role::Cell {
        // A reader would repeat a cell's help at every step across its grid.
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
    let (id, text) = (NodeId(from.id.0 ^ TEXT_RUN), from.value.as_deref().unwrap_or_default());
    let mut run = accesskit::Node::new(accesskit::Role::TextRun);
    run.set_value(text);
    run.set_character_lengths(text.chars().map(|character| character.len_utf8() as u8).collect::<Vec<_>>());
    run.set_bounds(to_rect(from.bounds));
    nodes.insert(id, run);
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
        // Orca reads out every label each time that the focus returns to their window.
        Role::Label if node.interactive && node.label.len() > LONGEST_LABEL => To::Paragraph,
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
