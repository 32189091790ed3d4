//! Describes the desktop in words, for a screen reader and for interactive help, and does what a reader asks.

use crate::messages::{Phrase, Token};
use crate::wimp::windows::Window;
use crate::wimp::workspace::{Hit, Workspace};
use crate::wimp::{
    AccessRequest, AccessTree, Button, Class, Kind, Node, NodeId, Point, Programs, Rect, Role,
};

pub fn tree(workspace: &Workspace, title: &str) -> AccessTree {
    let (style, id) = (workspace.style(), NodeId::of("desktop"));
    let windows = workspace.windows().in_tour_order().map(|window| window.node(style));
    let menus = workspace.menus().iter().enumerate().map(|(level, pane)| pane.node(level, style));
    let screen = Rect::at(Point::ORIGIN, style.screen);
    let root = Node::new(id, Role::Desktop, title.into(), screen, windows.chain(menus).collect());
    AccessTree { root, focus: focused_node(workspace).map_or(id, |node| node.id), language: style.language }
}

pub fn focused_node(workspace: &Workspace) -> Option<Node> {
    let style = workspace.style();
    if let Some(level) = workspace.focused_menu() {
        let pane = &workspace.menus()[level];
        let mut menu = pane.node(level, style);
        return Some(pane.highlight().map(|row| menu.children.remove(row)).unwrap_or(menu));
    }
    let window = workspace.windows().focused()?;
    Some(
        window
            .controls()
            .focused()
            .map_or_else(|| window.node(style), |index| window.control_node(index, style)),
    )
}

/// Quick to ask, since no other control is described.
pub fn focused_field(workspace: &Workspace) -> Option<Node> {
    let window = workspace.windows().focused().filter(|_| workspace.focused_menu().is_none())?;
    let index = window.controls().focused()?;
    matches!(window.controls()[index].control.kind, Kind::Field { .. })
        .then(|| window.control_node(index, workspace.style()))
}

pub fn serve(workspace: &mut Workspace, programs: &dyn Programs, node: NodeId, request: AccessRequest) {
    for level in 0..workspace.menus().len() {
        let rows = workspace.menus()[level].node(level, workspace.style()).children;
        if let Some(row) = rows.iter().position(|child| child.id == node) {
            workspace.use_keyboard(true);
            workspace.highlight_row(level, Some(row));
            if request == AccessRequest::Activate {
                workspace.choose_row(programs, level, false);
            }
            return;
        }
    }
    let modal = workspace.windows().topmost(Class::Modal).map(std::slice::from_ref);
    let usable = modal.unwrap_or(workspace.windows().all());
    let closed =
        usable.iter().find(|window| window.close_node(workspace.style()).is_some_and(|it| it.id == node));
    if let Some(id) = closed.map(Window::id).filter(|_| request == AccessRequest::Activate) {
        workspace.close_menus();
        return workspace.close(id, Button::Select);
    }
    let found = usable.iter().find_map(|window| {
        let index = window.controls().focusable().find(|&index| window.node_id(Some(index)) == node)?;
        Some((window.id(), window.class(), index, window.controls()[index].control.kind.clone()))
    });
    let Some((id, class, index, kind)) = found else { return };
    if class != Class::Transient {
        workspace.close_menus();
    }
    workspace.use_keyboard(true);
    workspace.windows_mut().set_steering(None);
    workspace.windows_mut().give_focus(id);
    workspace.move_focus(Some(index));
    match (request, kind) {
        (AccessRequest::Activate, _) => workspace.activate(programs, id, index),
        (AccessRequest::SetText(text), Kind::Field { limit, edit, .. }) => {
            workspace.act([edit(text.chars().filter(|symbol| !symbol.is_control()).take(limit).collect())]);
        }
        (AccessRequest::PlaceCaret(caret), Kind::Field { .. })
            if let Some(window) = workspace.windows_mut().get_mut(id) =>
        {
            window.controls_mut().put_caret(index, caret);
        }
        _ => {}
    }
    workspace.show_focus(programs);
}

pub fn help(workspace: &Workspace) -> Phrase {
    let row_help = |level: usize| {
        workspace.menus()[level].highlighted().map_or(Token::HelpMenu.into(), |(item, _)| item.help)
    };
    let Some(at) = workspace.visible_pointer() else {
        let in_window =
            || workspace.windows().focused().map(|window| window.help(window.controls().focused()));
        return workspace
            .focused_menu()
            .map(row_help)
            .or_else(in_window)
            .unwrap_or(Token::HelpBackdrop.into());
    };
    match workspace.hit(at) {
        Hit::Menu(level) => row_help(level),
        Hit::Window(window) => match window.frame().part_at(at) {
            Some(part) => part.help().into(),
            None => window.help(window.controls().at(at, |control| control.help.is_some())),
        },
        Hit::Backdrop => Token::HelpBackdrop.into(),
    }
}
