//! Random input, of the kinds that people give.

use rand::RngExt;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use reversi::internals::wimp::{AccessRequest, Button, Input, Key, Keystroke, Modifiers, Point, Size};

use crate::rig::{Rig, flatten};

const BUTTONS: [Button; 5] = [Button::Select, Button::Select, Button::Select, Button::Menu, Button::Adjust];
const SYMBOLS: &str = "12345678abcdefghmypsnqturijjjjjlkwvoz?x éŒ漢/.\0";
const KEYS: [Key; 18] = {
    use Key::{
        Backspace, Delete, Down, End, Escape, Home, Left, Menu, PageDown, PageUp, Return, Right, Tab, Up,
    };
    [
        Return, Return, Return, Escape, Backspace, Delete, Tab, Left, Right, Up, Down, Down, Down, Home, End,
        PageUp, PageDown, Menu,
    ]
};

/// Mostly on something, since points drawn evenly would seldom hit a control.
fn somewhere(rig: &Rig, random: &mut StdRng) -> Point {
    let tree = rig.desktop.access_tree();
    let top = tree.root.children.choose(random).unwrap();
    let area = match random.random_range(0..10) {
        0 => tree.root.bounds.inset(-40),
        1 => {
            let edges =
                [top.bounds.x + 10, top.bounds.x + 30, top.bounds.centre().x, top.bounds.right() - 10];
            let heights =
                [top.bounds.y + 10, top.bounds.y + 30, top.bounds.centre().y, top.bounds.bottom() - 10];
            return Point::new(*edges.choose(random).unwrap(), *heights.choose(random).unwrap());
        }
        2..6 => flatten(tree.root.children.last().unwrap()).choose(random).unwrap().bounds,
        _ => flatten(top).choose(random).unwrap().bounds,
    };
    Point::new(
        area.x + random.random_range(0..=area.width.max(0)),
        area.y + random.random_range(0..=area.height.max(0)),
    )
}

/// A few inputs that belong together, such as a press and its release.
pub fn gesture(rig: &Rig, random: &mut StdRng) -> Vec<Input> {
    let button = *BUTTONS.choose(random).unwrap();
    let kind = random.random_range(0..100);
    let key = match kind {
        0..25 => *KEYS.choose(random).unwrap(),
        25..45 => Key::Char(*SYMBOLS.chars().collect::<Vec<_>>().choose(random).unwrap()),
        45..51 => Key::Function(random.random_range(1..=12)),
        51..53 => Key::Char(*['c', 'v', 'u'].choose(random).unwrap()),
        53..58 => return [Key::Char('j'), Key::Return].map(|key| Input::Key(key.into())).into(),
        58 => {
            return vec![Input::Resized(Size::new(
                random.random_range(0..1100),
                random.random_range(0..800),
            ))];
        }
        59 => return vec![if random.random() { Input::PointerLeft } else { Input::Shift(random.random()) }],
        60..64 => {
            let requests =
                [AccessRequest::Focus, AccessRequest::Activate, AccessRequest::SetText("a\n/é".repeat(50))];
            let node = flatten(&rig.desktop.access_tree().root).choose(random).unwrap().id;
            return vec![Input::Access(node, requests.choose(random).unwrap().clone())];
        }
        _ => {
            let (at, to) = (somewhere(rig, random), somewhere(rig, random));
            let click = [Input::Pressed(button, at), Input::Released(button, at)];
            return match kind {
                64..80 => click.into(),
                80..86 => [click.clone(), click].concat(),
                86..91 => {
                    vec![Input::Pressed(button, at), Input::PointerMoved(to), Input::Released(button, to)]
                }
                91 => vec![Input::Pressed(button, at)],
                92 => vec![Input::Released(button, at)],
                93..96 => vec![Input::Wheel {
                    at,
                    notches: Point::new(random.random_range(-1..2), random.random_range(-9..10)),
                }],
                _ => vec![Input::PointerMoved(at)],
            };
        }
    };
    let modifiers = Modifiers {
        shift: random.random_ratio(1, 30),
        ctrl: (51..53).contains(&kind) || random.random_ratio(1, 50),
    };
    vec![Input::Key(Keystroke::new(key, modifiers, random.random_ratio(1, 20)))]
}
