//! Finds a window that is opening a place where it hides nothing that matters.

use super::window::{Window, above_icon_bar};
use super::{Class, Point, Programs, Rect, Size, Wimp};

/// Left between a window and what it avoids.
const GAP: i32 = 2;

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

impl<P: Programs> Wimp<P> {
    /// Moves `window`, and shrinks it if need be, clear of the parts that other windows keep clear. It
    /// avoids those windows altogether where that costs it little.
    pub(super) fn place_clear(&self, programs: &P, window: &mut Window<P>) {
        let guarded = || self.stack.iter().filter(|other| !other.view.keep_clear.is_empty());
        let whole: Vec<Rect> = guarded().map(|other| other.frame.outer).collect();
        let parts = guarded()
            .flat_map(|other| other.view.keep_clear.iter().map(|part| part.moved(other.work.origin())));
        let (parts, outer, work) = (parts.collect::<Vec<_>>(), window.frame.outer, window.work);
        let is_ordinary =
            matches!(window.template.class, Class::Ordinary(_)) && window.view.keep_clear.is_empty();
        if !is_ordinary || !parts.iter().any(|part| part.overlaps(outer)) {
            return;
        }
        let tools = Size::new(outer.width - work.width, outer.height - work.height);
        let fitted = |free: Rect| {
            let size = work.size().min(Size::new(free.width - tools.width, free.height - tools.height));
            let shrunk = Rect::new(outer.x, outer.y, size.width + tools.width, size.height + tools.height);
            let corner = shrunk.kept_inside(free).origin() + (work.origin() - outer.origin());
            (size.max(window.template.smallest) == size).then_some(Rect::at(corner, size))
        };
        let ranked = [(&whole, 3), (&parts, 2)].into_iter().flat_map(|(obstacles, worth)| {
            let places = free_boxes(above_icon_bar(self.screen), obstacles).into_iter().filter_map(fitted);
            places.map(move |place| (worth * i64::from(place.width) * i64::from(place.height), place))
        });
        let nearness = |place: Rect| -Point::distance(place.origin(), work.origin());
        if let Some((_, place)) = ranked.max_by_key(|&(rank, place)| (rank, nearness(place))) {
            (window.work, window.displaced) = (place, Some((work, place)));
            window.describe(programs, self.screen);
        }
    }
}
