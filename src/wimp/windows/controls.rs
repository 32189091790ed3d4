//! A window's controls as they lie on the screen, and which of them has the focus.

use std::collections::HashMap;
use std::mem;
use std::ops::Index;

use super::field;
use crate::wimp::{Action, Control, ControlId, Font, Keystroke, Kind, Point, Rect};

/// How many controls that have gone a window remembers the focus of, in case they come back.
const REMEMBERED: usize = 8;

/// A control, with its box in screen coordinates and its children moved out into the window's list.
#[derive(Clone)]
pub struct Placed {
    pub control: Control,
    pub id: ControlId,
    pub clip: Rect,
    pub scrolls: bool,
    pub parent: Option<usize>,
    /// The list or grid that it belongs to.
    pub group: Option<usize>,
}

#[derive(Clone, Default)]
pub struct Controls {
    /// Parents come before their children.
    list: Vec<Placed>,
    /// The controls that have had the focus, latest last, one at most for each group.
    visited: Vec<ControlId>,
    /// How many characters of the focused field lie before the caret, unless that is at the end.
    caret: Option<usize>,
}

/// Where some of a window's controls go.
#[derive(Clone, Copy)]
pub struct Region {
    pub origin: Point,
    pub clip: Rect,
    pub scrolls: bool,
}

impl Index<usize> for Controls {
    type Output = Placed;

    fn index(&self, index: usize) -> &Placed {
        &self.list[index]
    }
}

impl Controls {
    /// Takes a fresh description. The focus stays with the control that has the same id.
    pub fn replace(&mut self, parts: [(Vec<Control>, Region); 2]) {
        self.list.clear();
        let mut unnamed = HashMap::new();
        for (controls, region) in parts {
            self.add(controls, region, None, &mut unnamed);
        }
    }

    /// `unnamed` counts the controls with no id that have been given each name.
    fn add(
        &mut self,
        controls: Vec<Control>,
        region: Region,
        parent: Option<usize>,
        unnamed: &mut HashMap<&'static str, usize>,
    ) {
        let group = parent.and_then(|index| {
            let groups = matches!(self[index].control.kind, Kind::List | Kind::Grid);
            if groups { Some(index) } else { self[index].group }
        });
        for mut control in controls {
            let id = control.id.unwrap_or_else(|| {
                let name = parent.map_or("", |index| self[index].id.name);
                let count = unnamed.entry(name).or_default();
                *count += 1;
                // Downwards from the top, to keep clear of the numbers that programs give.
                ControlId::new(name).nth(usize::MAX - *count)
            });
            let (children, Region { origin, clip, scrolls }) = (mem::take(&mut control.children), region);
            control.rect = control.rect.moved(origin);
            self.list.push(Placed { control, id, clip, scrolls, parent, group });
            self.add(children, region, Some(self.list.len() - 1), unnamed);
        }
    }

    pub fn all(&self) -> &[Placed] {
        &self.list
    }

    pub fn find(&self, id: ControlId) -> Option<usize> {
        self.list.iter().position(|placed| placed.id == id)
    }

    /// The frontmost control at a point of the screen, among those that `wanted` accepts.
    pub fn at(&self, at: Point, wanted: impl Fn(&Control) -> bool) -> Option<usize> {
        let hit = |placed: &Placed| placed.control.rect.intersection(placed.clip).contains(at);
        self.list.iter().rposition(|placed| hit(placed) && wanted(&placed.control))
    }

    /// The control that was focused last and is still there; failing that, the likeliest to be wanted.
    pub fn focused(&self) -> Option<usize> {
        let first = |wanted: fn(&Kind) -> bool| self.focusable().find(|&i| wanted(&self[i].control.kind));
        self.remembered()
            .next()
            .or_else(|| first(|kind| matches!(kind, Kind::Field { .. })))
            .or_else(|| self.default_button().filter(|&index| self.is_in_view(index)))
            .or_else(|| self.focusable().find(|&index| self.is_in_view(index)))
    }

    pub fn focused_control(&self) -> Option<&Control> {
        Some(&self[self.focused()?].control)
    }

    pub fn set_focus(&mut self, id: ControlId) {
        if self.visited.last() != Some(&id) {
            self.caret = None;
        }
        // The members of a group share their name, so this keeps only its latest.
        self.visited.retain(|earlier| earlier.name != id.name);
        self.visited.drain(..self.visited.len().saturating_sub(REMEMBERED));
        self.visited.push(id);
    }

    /// It may be beyond the end of the text.
    pub fn caret(&self) -> usize {
        self.caret.unwrap_or(usize::MAX)
    }

    pub fn put_caret(&mut self, field: usize, caret: usize) {
        self.set_focus(self[field].id);
        self.caret = Some(caret);
    }

    /// Puts the caret as near as can be to `x`, if the control is a field.
    pub fn point_at(&mut self, index: usize, x: i32, font: &Font) {
        if let Control { kind: Kind::Field { text, .. }, rect, .. } = &self[index].control {
            let caret = if self.focused() == Some(index) { self.caret() } else { 0 };
            self.put_caret(index, field::caret_at(*rect, text, caret, font, x));
        }
    }

    /// `None` unless the key edits a focused field. The action stores the text, if that has changed.
    pub fn edit(&mut self, stroke: Keystroke) -> Option<Option<Action>> {
        let index = self.focused()?;
        let Kind::Field { text, limit, edit } = &self[index].control.kind else { return None };
        let (edited, caret) = field::edit(text, self.caret(), *limit, stroke)?;
        let action = (edited != *text).then(|| edit(edited));
        self.put_caret(index, caret);
        Some(action)
    }

    /// Puts as much of `pasted` as fits into a focused field, as one line. The action stores the text.
    pub fn insert(&mut self, pasted: &str) -> Option<Action> {
        let index = self.focused()?;
        let Kind::Field { text, limit, edit } = &self[index].control.kind else { return None };
        let (edited, caret) = field::insert(text, self.caret(), *limit, pasted);
        let action = edit(edited);
        self.put_caret(index, caret);
        Some(action)
    }

    pub fn default_button(&self) -> Option<usize> {
        self.focusable().find(|&index| matches!(self[index].control.kind, Kind::DefaultButton))
    }

    /// The controls that Tab visits: a group counts once, by its selected or last used member.
    pub fn tab_stops(&self) -> Vec<usize> {
        let mut stops: Vec<usize> = self.focusable().collect();
        stops.dedup_by_key(|index| self[*index].group.unwrap_or(*index));
        for stop in &mut stops {
            if let Some(group) = self[*stop].group {
                let member = |index: &usize| self[*index].group == Some(group);
                let selected = self.focusable().filter(|&index| self[index].control.on == Some(true));
                let in_view = self.focusable().filter(|&index| self.is_in_view(index));
                *stop = selected.chain(self.remembered()).chain(in_view).find(member).unwrap_or(*stop);
            }
        }
        stops
    }

    pub fn next_tab_stop(&self, forwards: bool) -> Option<usize> {
        let (stops, focused) = (self.tab_stops(), self.focused()?);
        let key = |index: usize| self[index].group.unwrap_or(index);
        let here = stops.iter().position(|&stop| key(stop) == key(focused))?;
        Some(stops[(here + if forwards { 1 } else { stops.len() - 1 }) % stops.len()])
    }

    /// The writable field after the focused control.
    pub fn next_field(&self) -> Option<usize> {
        let focused = self.focused()?;
        self.focusable().find(|&index| index > focused && self[index].control.is_field())
    }

    /// What the arrows move among: the members of a group, or else the window's Tab stops.
    pub fn members(&self, group: Option<usize>) -> Vec<usize> {
        match group {
            Some(_) => self.focusable().filter(|&index| self[index].group == group).collect(),
            None => self.tab_stops(),
        }
    }

    /// The nearest control in `direction`, favouring one that is in line.
    pub fn neighbour(&self, direction: Point) -> Option<usize> {
        let focused = &self[self.focused()?];
        let from = focused.control.rect;
        let distance = |to: Rect| {
            let gap_across = (to.x - from.right()).max(from.x - to.right());
            let gap_down = (to.y - from.bottom()).max(from.y - to.bottom());
            let offset = to.centre() - from.centre();
            let (ahead, gap, aside, drift) = match direction.x {
                0 => (offset.y * direction.y, gap_down, gap_across, offset.x),
                _ => (offset.x * direction.x, gap_across, gap_down, offset.y),
            };
            (ahead > 0 && gap >= 0).then_some((aside >= 0, gap + 2 * aside.max(0), drift.abs()))
        };
        let ranked = self
            .members(focused.group)
            .into_iter()
            .filter_map(|i| Some((distance(self[i].control.rect)?, i)));
        ranked.min().map(|(_, index)| index)
    }

    pub fn focusable(&self) -> impl Iterator<Item = usize> + '_ {
        (0..self.list.len()).filter(|&index| self[index].control.takes_focus())
    }

    fn remembered(&self) -> impl Iterator<Item = usize> + '_ {
        let present = self.visited.iter().rev().filter_map(|&id| self.find(id));
        present.filter(|&index| self[index].control.takes_focus())
    }

    fn is_in_view(&self, index: usize) -> bool {
        let placed = &self[index];
        placed.clip.contains(Point::new(placed.clip.x, placed.control.rect.y))
    }
}
