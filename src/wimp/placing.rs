//! Finds a window a place where it hides no board, when it opens or the screen changes.

use super::window::{Window, above_icon_bar, ask_template, work_area_within};
use super::{Class, Point, Programs, Rect, Size, Wimp, WindowId, frame};

/// Left between a window and what it avoids.
const GAP: i32 = 2;
/// Less room than this is no use, even with scroll bars.
const LEAST_ROOM: Size = Size::new(240, 120);

/// What a place keeps clear of, least first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Clearance {
    Boards,
    Parts,
    Windows,
}

struct Place {
    work: Rect,
    /// The size that it would scroll over, if it has to be given scroll bars.
    scrolls_over: Option<Size>,
    /// The room to lay it out for, if it does not fit as it is.
    confined: Option<Size>,
}

/// The largest boxes within `room` that touch none of `obstacles`.
fn free_boxes(room: Rect, obstacles: &[Rect]) -> Vec<Rect> {
    let sides = |free: Rect, obstacle: Rect| {
        if !free.overlaps(obstacle) {
            return vec![free];
        }
        vec![
            Rect { width: obstacle.x - free.x, ..free },
            Rect { height: obstacle.y - free.y, ..free },
            Rect { x: obstacle.right(), width: free.right() - obstacle.right(), ..free },
            Rect { y: obstacle.bottom(), height: free.bottom() - obstacle.bottom(), ..free },
        ]
    };
    obstacles.iter().fold(vec![room], |boxes, obstacle| {
        boxes
            .into_iter()
            .flat_map(|free| sides(free, obstacle.inset(-GAP)))
            .filter(|free| !free.is_empty())
            .collect()
    })
}

impl Wimp {
    /// The windows with parts to keep clear, less `id` and any that another of them has covered.
    fn guarded(&self, id: WindowId) -> Vec<&Window> {
        let mut found: Vec<&Window> = Vec::new();
        for window in self.stack.iter().rev().filter(|other| other.id != id && is_guarded(other)) {
            if found.iter().all(|above| !above.frame.outer.overlaps(window.frame.outer)) {
                found.push(window);
            }
        }
        found
    }

    fn obstacles(&self, id: WindowId, clearance: Clearance) -> Vec<Rect> {
        let of = |window: &Window| {
            let parts = window.view.keep_clear.iter().map(|part| part.moved(window.work.origin()));
            match clearance {
                Clearance::Boards => parts.take(1).collect(),
                Clearance::Parts => parts.collect(),
                Clearance::Windows => vec![window.frame.outer],
            }
        };
        self.guarded(id).into_iter().flat_map(of).collect()
    }

    /// As it is but for shrinking, or else laid out again for the room.
    fn place_in(&self, programs: &dyn Programs, window: &Window, free: Rect) -> Option<Place> {
        let look = self.style.look;
        let (mut template, mut size, mut least, mut confined) =
            (window.template, window.work.size(), None, None);
        if !template.smallest.fits(work_area_within(free.size(), template.class, look)) {
            (template, least) = ask_template(&programs.plan(&window.name), self.style, free.size());
            (size, confined) = (template.size, Some(free.size()));
        }
        let size = size.min(work_area_within(free.size(), template.class, look));
        let work = Rect::at(window.work.origin(), size);
        let outer = frame::outer(work, template.class, look);
        let work = work.moved(outer.kept_inside(free).origin() - outer.origin());
        // Part of a board is no use.
        let may_scroll = !is_guarded(window) && LEAST_ROOM.fits(free.size());
        (template.smallest.fits(size) && (least.is_none() || may_scroll)).then_some(Place {
            work,
            scrolls_over: least,
            confined,
        })
    }

    fn covers(&self, window: &Window) -> bool {
        let is_movable = !window.view.stays_put && window.template.class != Class::IconBar;
        is_movable
            && self
                .obstacles(window.id, Clearance::Parts)
                .iter()
                .any(|part| part.overlaps(window.frame.outer))
    }

    /// Moves `window`, and shrinks it if need be, clear of the parts that other windows keep clear. It
    /// avoids those windows altogether where that costs it little.
    pub(super) fn place_clear(&self, programs: &dyn Programs, window: &mut Window) {
        if !self.covers(window) {
            return;
        }
        if window.confined.take().is_some() {
            window.describe(programs, self.screen);
        }
        let work = window.work;
        let places =
            [Clearance::Windows, Clearance::Parts, Clearance::Boards].into_iter().flat_map(|clearance| {
                let boxes = free_boxes(above_icon_bar(self.screen), &self.obstacles(window.id, clearance));
                boxes.into_iter().map(move |free| (clearance, free))
            });
        let places =
            places.filter_map(|(clearance, free)| Some((clearance, self.place_in(programs, window, free)?)));
        let best = places.max_by_key(|(clearance, place)| {
            let [width, height] = [place.work.width, place.work.height].map(i64::from);
            // What has to be scrolled sideways is worth less.
            let area = width * height * width
                / place.scrolls_over.map_or(0, |size| size.width.into()).max(width).max(1);
            let worth = if *clearance == Clearance::Windows { 3 * area } else { 2 * area };
            let nearness = -Point::distance(place.work.origin(), work.origin());
            // Best is to be whole, then clear of the buttons and status too, then in its usual shape.
            (
                place.scrolls_over.is_none(),
                *clearance > Clearance::Boards,
                place.confined.is_none(),
                worth,
                nearness,
            )
        });
        if let Some((_, place)) = best {
            window.displaced = Some((window.home(), place.work));
            (window.restore, window.confined) = (None, place.confined);
            window.describe(programs, self.screen);
            window.work = place.work;
            window.describe(programs, self.screen);
        }
    }

    fn place_again(&mut self, programs: &dyn Programs, index: usize) {
        let mut window = self.stack.remove(index);
        self.place_clear(programs, &mut window);
        self.stack.insert(index, window);
    }

    /// For a window that is about to come out from behind others.
    pub(super) fn place_clear_if_hidden(&mut self, programs: &dyn Programs, id: WindowId) {
        let Some(index) = self.stack.iter().position(|window| window.id == id) else { return };
        if self.stack[index + 1..].iter().any(is_guarded) && !is_guarded(&self.stack[index]) {
            self.place_again(programs, index);
        }
    }

    /// Makes a change that moves or resizes windows. Those that were clear of a board stay clear, if they
    /// are in front of it or were put beside it.
    pub(super) fn keeping_clear(&mut self, programs: &dyn Programs, change: impl FnOnce(&mut Self)) {
        let first = self.stack.iter().position(is_guarded).map_or(self.stack.len(), |index| index + 1);
        let matters = |&index: &usize| index >= first || self.stack[index].pushed_from().is_some();
        let clear = (0..self.stack.len()).filter(matters).filter(|&index| !self.covers(&self.stack[index]));
        let clear: Vec<usize> = clear.collect();
        change(self);
        clear.into_iter().for_each(|index| self.place_again(programs, index));
    }
}

fn is_guarded(window: &Window) -> bool {
    !window.view.keep_clear.is_empty()
}
