//! Finds a window a place where it hides no board.

use super::frame;
use super::window::{Window, above_icon_bar, ask_template, work_area_within};
use crate::wimp::{Class, Point, Programs, Rect, Size};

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

pub fn has_board(window: &Window) -> bool {
    !window.view().keep_clear.is_empty()
}

/// What `window` is to keep clear of among `stack`. A board that another has covered does not count.
fn obstacles(window: &Window, stack: &[Window], clearance: Clearance) -> Vec<Rect> {
    let mut boards: Vec<&Window> = Vec::new();
    for other in stack.iter().rev().filter(|other| other.id() != window.id() && has_board(other)) {
        if boards.iter().all(|above| !above.outer().overlaps(other.outer())) {
            boards.push(other);
        }
    }
    let of = |other: &Window| {
        let parts = other.view().keep_clear.iter().map(|part| part.moved(other.work().origin()));
        match clearance {
            Clearance::Boards => parts.take(1).collect(),
            Clearance::Parts => parts.collect(),
            Clearance::Windows => vec![other.outer()],
        }
    };
    boards.into_iter().flat_map(of).collect()
}

/// As it is but for shrinking, or else laid out again for the room.
fn place_in(programs: &dyn Programs, window: &Window, free: Rect) -> Option<Place> {
    let style = programs.style();
    let (mut template, mut size, mut least, mut confined) =
        (window.template(), window.work().size(), None, None);
    if !template.smallest.fits(work_area_within(free.size(), template.class, style)) {
        (template, least) = ask_template(&programs.plan(window.name()), style, free.size());
        (size, confined) = (template.size, Some(free.size()));
    }
    let size = size.min(work_area_within(free.size(), template.class, style));
    let work = Rect::at(window.work().origin(), size);
    let outer = frame::outer(work, template.class, style.look);
    let work = work.moved(outer.kept_inside(free).origin() - outer.origin());
    // Part of a board is no use.
    let may_scroll = !has_board(window) && LEAST_ROOM.fits(free.size());
    (template.smallest.fits(size) && (least.is_none() || may_scroll)).then_some(Place {
        work,
        scrolls_over: least,
        confined,
    })
}

/// Whether it lies over something that it should be moved clear of.
pub fn is_in_the_way(window: &Window, stack: &[Window]) -> bool {
    let is_movable = !window.view().stays_put && window.class() != Class::IconBar;
    is_movable && obstacles(window, stack, Clearance::Parts).iter().any(|part| part.overlaps(window.outer()))
}

/// Moves `window`, and shrinks it if need be, clear of the parts that other windows keep clear. It
/// avoids those windows altogether where that costs it little.
pub fn place_clear(programs: &dyn Programs, window: &mut Window, stack: &[Window]) {
    if !is_in_the_way(window, stack) {
        return;
    }
    window.release(programs);
    let (work, room) = (window.work(), above_icon_bar(programs.style().screen));
    let boxes = [Clearance::Windows, Clearance::Parts, Clearance::Boards].into_iter().flat_map(|clearance| {
        free_boxes(room, &obstacles(window, stack, clearance)).into_iter().map(move |free| (clearance, free))
    });
    let places = boxes.filter_map(|(clearance, free)| Some((clearance, place_in(programs, window, free)?)));
    let best = places.max_by_key(|(clearance, place)| {
        let [width, height] = [place.work.width, place.work.height].map(i64::from);
        // What has to be scrolled sideways is worth less.
        let area =
            width * height * width / place.scrolls_over.map_or(0, |size| size.width.into()).max(width).max(1);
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
        window.displace(programs, place.work, place.confined);
    }
}
