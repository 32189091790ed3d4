//! Which control of a window has the focus, and where Tab and the arrows take it.

use super::window::Window;
use super::{ControlId, Kind, Point, Rect};

/// How many departed controls a window remembers, in case they come back.
const MEMORY: usize = 8;

impl Window {
    fn focusable(&self) -> impl Iterator<Item = usize> + '_ {
        (0..self.controls.len()).filter(|&index| self.controls[index].control.takes_focus())
    }

    fn remembered(&self) -> impl Iterator<Item = usize> + '_ {
        let present = self.visited.iter().rev().filter_map(|&id| self.find(id));
        present.filter(|&index| self.controls[index].control.takes_focus())
    }

    /// The control that was focused last and is still there; failing that, the likeliest to be wanted.
    pub fn focused(&self) -> Option<usize> {
        let first =
            |wanted: fn(&Kind) -> bool| self.focusable().find(|&i| wanted(&self.controls[i].control.kind));
        self.remembered()
            .next()
            .or_else(|| first(|kind| matches!(kind, Kind::Field { .. })))
            .or_else(|| self.default_button().filter(|&index| self.is_in_view(index)))
            .or_else(|| self.focusable().find(|&index| self.is_in_view(index)))
    }

    pub fn default_button(&self) -> Option<usize> {
        self.focusable().find(|&index| matches!(self.controls[index].control.kind, Kind::DefaultButton))
    }

    fn is_in_view(&self, index: usize) -> bool {
        let placed = &self.controls[index];
        placed.clip.contains(Point::new(placed.clip.x, placed.control.rect.y))
    }

    pub fn set_focus(&mut self, id: ControlId) {
        if self.visited.last() != Some(&id) {
            self.caret = usize::MAX;
        }
        // The members of a group share their name, so this keeps only its latest.
        self.visited.retain(|earlier| earlier.name != id.name);
        self.visited.drain(..self.visited.len().saturating_sub(MEMORY));
        self.visited.push(id);
    }

    /// The controls that Tab visits: a group counts once, by its selected or last used member.
    pub fn tab_stops(&self) -> Vec<usize> {
        let mut stops: Vec<usize> = self.focusable().collect();
        stops.dedup_by_key(|index| self.controls[*index].group.unwrap_or(*index));
        for stop in &mut stops {
            if let Some(group) = self.controls[*stop].group {
                let member = |index: &usize| self.controls[*index].group == Some(group);
                let selected =
                    self.focusable().filter(|&index| self.controls[index].control.on == Some(true));
                let in_view = self.focusable().filter(|&index| self.is_in_view(index));
                *stop = selected.chain(self.remembered()).chain(in_view).find(member).unwrap_or(*stop);
            }
        }
        stops
    }

    pub fn next_tab_stop(&self, forwards: bool) -> Option<usize> {
        let (stops, focused) = (self.tab_stops(), self.focused()?);
        let key = |index: usize| self.controls[index].group.unwrap_or(index);
        let here = stops.iter().position(|&stop| key(stop) == key(focused))?;
        Some(stops[(here + if forwards { 1 } else { stops.len() - 1 }) % stops.len()])
    }

    /// The writable field after the focused control.
    pub fn next_field(&self) -> Option<usize> {
        let focused = self.focused()?;
        self.focusable().find(|&index| index > focused && self.controls[index].control.is_field())
    }

    /// What the arrows move among: the members of a group, or else the window's Tab stops.
    pub fn members(&self, group: Option<usize>) -> Vec<usize> {
        match group {
            Some(_) => self.focusable().filter(|&index| self.controls[index].group == group).collect(),
            None => self.tab_stops(),
        }
    }

    /// The nearest control in `direction`, favouring one that is in line.
    pub fn neighbour(&self, direction: Point) -> Option<usize> {
        let focused = &self.controls[self.focused()?];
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
            .filter_map(|i| Some((distance(self.controls[i].control.rect)?, i)));
        ranked.min().map(|(_, index)| index)
    }
}
