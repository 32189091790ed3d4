//! Finds every window and menu there is, using only single keys.

use std::collections::{BTreeSet, HashSet, VecDeque};

use reversi::internals::desktop::apps::reversi::{GameWindow, Launch};
use reversi::internals::desktop::shell::Layout;
use reversi::internals::game::play::Command;
use reversi::internals::settings::choices::Choices;
use reversi::internals::wimp::{Key, Node, NodeId, Role};

use crate::files::THREE_GAMES;
use crate::review::reviewing;
use crate::rig::{Rig, WIPE_OUT, flatten, session};

/// A window or menu, with the desktop as it is with the focus on each thing in it.
pub struct Stop {
    pub container: Node,
    pub visits: Vec<Rig>,
    /// Whether it is a window that was opened while the game's was.
    pub is_beside_game: bool,
}

fn container(rig: &Rig) -> Node {
    let tree = rig.desktop.access_tree();
    let holds_focus = |top: &Node| flatten(top).iter().any(|node| node.id == tree.focus);
    tree.root.children.iter().find(|top| holds_focus(top)).expect("a window or a menu has the focus").clone()
}

/// A window counts again when it has other sorts of control, as the game does while names are typed, and
/// when it has had to make room for the game.
fn identity(rig: &Rig, by: Key) -> (NodeId, BTreeSet<&'static str>, bool) {
    let container = container(rig);
    let controls = flatten(&container).into_iter().filter(|node| node.interactive).map(|node| node.help);
    (container.id, controls.collect(), is_beside_game(rig, by))
}

/// F6 raises a window where it is, and a box that hangs from a menu goes where the menu does.
fn is_beside_game(rig: &Rig, by: Key) -> bool {
    let container = container(rig);
    by != Key::Function(6)
        && !rig.has_menu()
        && matches!(container.role, Role::Window | Role::Alert)
        && rig.is_open(GameWindow::Game)
        && container.bounds != rig.bounds(GameWindow::Game)
}

fn after(rig: &Rig, key: Key) -> Rig {
    let mut next = rig.clone();
    next.key(key);
    next
}

fn visit_everything_in(start: Rig, by: Key) -> Stop {
    let (home, is_beside_game) = (container(&start), is_beside_game(&start, by));
    let mut seen = HashSet::from([start.focus().id]);
    let mut visits = vec![start];
    let mut done = 0;
    while let Some(rig) = visits.get(done).cloned() {
        done += 1;
        for next in [Key::Tab, Key::Down, Key::Up, Key::Right, Key::Left].map(|key| after(&rig, key)) {
            if !seen.contains(&next.focus().id) && container(&next).id == home.id {
                seen.insert(next.focus().id);
                visits.push(next);
            }
        }
    }
    Stop { container: home, visits, is_beside_game }
}

/// Desktops that between them have something in every window.
fn starts(choices: Choices) -> Vec<Rig> {
    let mut played = Rig::two_players();
    played.text(WIPE_OUT).text("yf5d6u");
    let mut dressed = played.session().clone();
    choices.list().into_iter().for_each(|choice| drop(dressed.apply(Command::Choose(choice))));
    let busy = Rig::start(dressed, Layout::default(), Launch::Game);
    busy.put_file("many.ggf", THREE_GAMES);
    let mut puzzling = busy.clone();
    crate::puzzles::run_puzzles(&mut puzzling).key(Key::Function(10));
    let mut reviewed = Rig::playing("Ann", "Bob", choices);
    reviewing(&mut reviewed);
    let better = reviewed.ctrl(Key::Char('k')).session().hint().unwrap().to_string();
    reviewed.click(&better).key(Key::Escape).key(Key::Function(5));
    let mut charted = Rig::playing("Ann", "COMPUTER", choices);
    while !charted.session().is_over() {
        let square = charted.session().position().legal_squares().iter().next();
        charted.text(&square.map_or("m".into(), |square| square.to_string())).wait(1500);
    }
    charted.text("+");
    let fresh = Rig::start(session(choices), Layout::default(), Launch::Desktop);
    let no_games = after(&fresh, Key::Function(7));
    let help = [Key::Function(6), Key::Home, Key::Return, Key::Function(6)]
        .iter()
        .fold(fresh.clone(), |rig, &key| after(&rig, key));
    let mut starts = vec![busy, reviewed, fresh, no_games, help, charted, puzzling];
    starts.extend(crate::game_list::tour_starts(choices));
    starts.extend(crate::filer::tour_starts(choices));
    starts.iter_mut().for_each(|rig| (rig.thinks, rig.frozen_disc) = (false, true));
    starts
}

/// Calls `inspect` for each window and menu that can be reached without changing the look or language.
pub fn tour(choices: Choices, mut inspect: impl FnMut(Stop)) {
    let dress = |rig: &Rig| {
        let Choices { language, look, high_contrast, key_pause, wording, .. } = *rig.desktop.choices();
        (language, look, high_contrast, key_pause, wording)
    };
    let mut waiting = VecDeque::from_iter(starts(choices).into_iter().map(|rig| (rig, Key::Return)));
    let wanted = dress(&waiting[0].0);
    let mut known: HashSet<_> = waiting.iter().map(|(rig, by)| identity(rig, *by)).collect();
    while let Some((start, by)) = waiting.pop_front() {
        let stop = visit_everything_in(start, by);
        let mut tried = HashSet::new();
        // One square, or one line of a page, leads where all the others do.
        let alike =
            |focus: Node| focus.role == Role::Cell || (focus.role == Role::ListItem && focus.on.is_none());
        for rig in stop.visits.iter().filter(|rig| !alike(rig.focus()) || tried.insert(rig.focus().role)) {
            for (next, by) in
                [Key::Return, Key::Function(10), Key::Function(6)].map(|key| (after(rig, key), key))
            {
                if !next.exited && dress(&next) == wanted && known.insert(identity(&next, by)) {
                    waiting.push_back((next, by));
                }
            }
        }
        inspect(stop);
    }
}
