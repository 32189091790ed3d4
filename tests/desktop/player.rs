//! Players who have only switches, or a pointer with one button or none. Each sends nothing else.

use reversi::internals::wimp::{Button, Input, Key, Node, NodeId, Point, Role};

use crate::rig::{Rig, flatten};

/// More stops than any window has.
const PATIENCE: usize = 400;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Way {
    /// This key, and Return.
    TwoSwitches(Key),
    OneSwitch(Key),
    Dwell,
    LeftButton,
}

#[derive(Clone)]
pub struct Player {
    pub rig: Rig,
    pub way: Way,
    pub presses: usize,
}

impl Player {
    pub fn new(rig: Rig, way: Way) -> Player {
        Player { rig, way, presses: 0 }
    }

    /// From a first start to the game window, with no flag and no help.
    pub fn arrive(way: Way) -> Player {
        let mut player = Player::new(Rig::new(), way);
        match way {
            Way::TwoSwitches(key) | Way::OneSwitch(key) => {
                player.rig.key(if key == Key::Char('j') { Key::Return } else { key });
                let offered = (0..6).any(|_| player.rig.key(key).desktop.lit().is_some());
                assert!(offered, "{key:?} gets no offer");
                let answer = if way == Way::OneSwitch(key) { "One switch" } else { "Two switches" };
                let found = (0..20).any(|_| player.rig.wait(500).desktop.lit().unwrap().0 == answer);
                assert!(found);
                player.rig.key(key);
            }
            Way::Dwell => {
                player.rest(player.rig.node("Reversi").bounds.centre(), 2500);
                player.rest(player.rig.desktop.pad_key("Click by resting").unwrap().centre(), 2500);
                player.press("Reversi");
            }
            Way::LeftButton => drop(player.press("Reversi")),
        }
        player
    }

    pub fn has_switches(&self) -> bool {
        matches!(self.way, Way::TwoSwitches(_) | Way::OneSwitch(_))
    }

    pub fn choose(&mut self) {
        self.presses += 1;
        self.rig.key(if let Way::OneSwitch(key) = self.way { key } else { Key::Return });
    }

    /// What is lit, once a light that is resting has been woken.
    pub fn lit(&mut self) -> (String, Option<NodeId>) {
        if self.rig.desktop.lit().is_none() {
            self.choose();
        }
        self.rig.desktop.lit().expect("something is lit")
    }

    pub fn step(&mut self) {
        match self.way {
            Way::TwoSwitches(key) => drop(self.rig.key(key)),
            _ => {
                let (before, interval) =
                    (self.rig.desktop.lit(), self.rig.desktop.choices().scan_speed.interval());
                (0..3).any(|_| self.rig.wait(interval.as_millis() as u64 * 3 / 4).desktop.lit() != before);
            }
        }
    }

    /// Chooses the first key of the pad whose name passes.
    pub fn choose_on_pad(&mut self, is_wanted: impl Fn(&str) -> bool) {
        for _ in 0..PATIENCE {
            match self.lit() {
                (name, None) if is_wanted(&name) => return self.choose(),
                _ => self.step(),
            }
        }
        panic!("the light never comes to that key");
    }

    /// Brings the light to a control, by way of any list or grid that holds it.
    fn seek(&mut self, target: &Node) {
        for _ in 0..PATIENCE {
            let (lit, tree) = (self.lit().1, self.rig.desktop.access_tree());
            let group = flatten(&tree.root).into_iter().find(|node| Some(node.id) == lit);
            if lit == Some(target.id) {
                return;
            } else if group.is_some_and(|group| flatten(group).iter().any(|node| node.id == target.id)) {
                self.choose();
            } else {
                self.step();
            }
        }
        panic!("the light never comes to {:?}", target.label);
    }

    fn rest(&mut self, at: Point, milliseconds: u64) {
        let on_the_way = Point::new(at.x, if at.y > 30 { at.y - 20 } else { at.y + 20 });
        self.rig.input(Input::PointerMoved(on_the_way)).input(Input::PointerMoved(at)).wait(milliseconds);
    }

    pub fn point_at(&mut self, at: Point) {
        match self.way {
            Way::Dwell => self.rest(at, 1500),
            _ => drop(self.rig.wait(500).click_at(Button::Select, at)),
        }
    }

    pub fn menu_at(&mut self, at: Point) {
        if self.way == Way::Dwell {
            self.point_at(self.rig.desktop.pad_key("Menu").unwrap().centre());
            return self.point_at(at);
        }
        self.rig.input(Input::PointerMoved(at)).input(Input::Pressed(Button::Select, at)).wait(900);
        self.rig.input(Input::Released(Button::Select, at));
    }

    pub fn press(&mut self, name: &str) -> &mut Player {
        let target = self.rig.node(name);
        if self.has_switches() {
            self.seek(&target);
            self.choose();
        } else {
            self.point_at(target.bounds.centre());
        }
        self
    }

    /// Opens the menu of the window that has the board.
    pub fn open_menu(&mut self) -> &mut Player {
        match self.has_switches() {
            true => self.choose_on_pad(|name| name == "Menu"),
            false => self.menu_at(self.rig.node("d3").bounds.centre()),
        }
        self
    }

    pub fn open_icon_menu(&mut self, icon: &str) -> &mut Player {
        if !self.has_switches() {
            self.menu_at(self.rig.node(icon).bounds.centre());
            return self;
        }
        for _ in 0..PATIENCE {
            if self.rig.desktop.access_tree().path_to_focus()[1].role == Role::IconBar {
                break;
            }
            self.choose_on_pad(|name| name == "Next window");
        }
        self.press(icon).choose_on_pad(|name| name == "Menu");
        self
    }

    /// Replaces a field's text with a word from the first row of letters, from a to i.
    pub fn spell(&mut self, field: &str, word: &str) -> &mut Player {
        match self.way {
            Way::LeftButton => self.menu_at(self.rig.node(field).bounds.centre()),
            _ => drop(self.press(field)),
        }
        let letters = word
            .chars()
            .map(|letter| (if letter.is_uppercase() { "A to I" } else { "a to i" }, letter.to_string()));
        let keys = [("Clear", "Clear".into())].into_iter().chain(letters).chain([("Done", "Done".into())]);
        for (row, key) in keys {
            if self.has_switches() {
                self.choose_on_pad(|name| name.contains(row));
                self.choose_on_pad(|name| name == key);
            } else {
                self.point_at(self.rig.desktop.pad_key(&key).unwrap().centre());
            }
        }
        self
    }
}
