//! Finds a window the place where it hides least.
//!
//! Every pixel on the screen has a price, and so has every pixel that the window would give up by
//! shrinking. The cheapest place wins.

use std::collections::BTreeSet;

use super::frame::{Furniture, Part};
use super::window::{Window, ask_template, room};
use crate::wimp::{Class, Point, Programs, Rect, Size, Style};

/// Left between a window and what it avoids.
const GAP: i32 = 2;
/// Less room than this is no use, even with scroll bars.
const LEAST_ROOM: Size = Size::new(240, 120);
/// The same on a narrow screen, where there is no other place to try.
const LEAST_STRIP: Size = Size::new(150, 100);
/// Two windows whose corners are nearer than this look like one.
const STEP: i32 = 20;

/// The price of a pixel of a board, and of the other parts that its window keeps clear.
const BOARD: [i64; 2] = [3, 4];
/// The same, to a window that is used together with the board.
const BOARD_IN_USE: [i64; 2] = [1000, 30];
const BUTTON: i64 = 20;
const TITLE: i64 = 12;
const GIVEN_UP: i64 = 3;
/// Shared among what can be seen of a window that is in front of any board, so that it is not buried to spare one.
const BURIAL: i64 = 600_000;
/// For each pixel of the distance from where it would like to be.
const DETOUR: i64 = 20;

pub fn has_board(window: &Window) -> bool {
    !window.view().keep_clear.is_empty()
}

/// On the screen, with the board first.
fn kept_clear(window: &Window) -> impl Iterator<Item = Rect> {
    window.view().keep_clear.iter().map(|part| part.moved(window.work().origin() - window.scroll().offset))
}

/// Front to back.
fn others<'a>(window: &Window, stack: &'a [Window]) -> impl Iterator<Item = &'a Window> {
    stack
        .iter()
        .rev()
        .filter(|other| other.id() != window.id() && matches!(other.class(), Class::Ordinary(_)))
}

/// The other windows that have a board, less any that another of them has covered.
fn boards<'a>(window: &Window, stack: &'a [Window]) -> Vec<&'a Window> {
    let mut boards: Vec<&Window> = Vec::new();
    for other in others(window, stack).filter(|other| has_board(other)) {
        if boards.iter().all(|above| !above.outer().overlaps(other.outer())) {
            boards.push(other);
        }
    }
    boards
}

fn is_stacked_on(outer: Rect, other: &Window) -> bool {
    outer.origin().distance(other.outer().origin()) < STEP
}

/// Whether it lies over something that is kept clear, or exactly over another window.
pub fn is_in_the_way(window: &Window, stack: &[Window]) -> bool {
    let outer = window.outer();
    boards(window, stack).into_iter().flat_map(kept_clear).any(|part| part.overlaps(outer))
        || others(window, stack).any(|other| is_stacked_on(outer, other))
}

/// The largest boxes within `free` that keep a gap from `obstacle`. They overlap each other.
fn sides(free: Rect, obstacle: Rect) -> Vec<Rect> {
    let obstacle = obstacle.inset(-GAP);
    if !free.overlaps(obstacle) {
        return vec![free];
    }
    vec![
        Rect { width: obstacle.x - free.x, ..free },
        Rect { height: obstacle.y - free.y, ..free },
        Rect { x: obstacle.right(), width: free.right() - obstacle.right(), ..free },
        Rect { y: obstacle.bottom(), height: free.bottom() - obstacle.bottom(), ..free },
    ]
}

/// The largest boxes within `room` that touch none of `obstacles`.
fn free_boxes(room: Rect, obstacles: &[Rect]) -> Vec<Rect> {
    obstacles.iter().fold(vec![room], |boxes, &obstacle| {
        let parts = boxes.into_iter().flat_map(|free| sides(free, obstacle));
        parts.filter(|free| LEAST_ROOM.fits(free.size())).collect()
    })
}

/// Parts of the screen, each with the price of hiding a pixel of it. Where they overlap, the prices add up.
fn prices(window: &Window, stack: &[Window]) -> Vec<(Rect, i64)> {
    let (mut prices, mut above, mut burial) = (Vec::new(), Vec::new(), BURIAL);
    for other in others(window, stack) {
        if has_board(other) {
            burial = 0;
        }
        let seen = |rect: Rect| -> Vec<Rect> {
            above.iter().fold(vec![rect], |pieces, &hole| {
                pieces.into_iter().flat_map(|piece| piece.minus(hole)).collect()
            })
        };
        let area: i64 = seen(other.outer()).into_iter().map(Rect::area).sum();
        let buttons =
            other.controls().all().iter().filter(|placed| has_board(other) && placed.control.is_button());
        let parts = [
            (other.outer(), 1 + burial / area.max(BURIAL / 20)),
            (other.frame().rect_of(Part::Title), TITLE),
        ];
        for (part, price) in parts.into_iter().chain(buttons.map(|placed| (placed.control.rect, BUTTON))) {
            prices.extend(seen(part).into_iter().map(|piece| (piece, price)));
        }
        above.push(other.outer());
    }
    let [board, rest] = if window.view().beside_board || has_board(window) { BOARD_IN_USE } else { BOARD };
    for other in boards(window, stack) {
        prices.extend(
            kept_clear(other).enumerate().map(|(index, part)| (part, if index == 0 { board } else { rest })),
        );
    }
    prices
}

/// A shape that the window can take, somewhere in a free box.
struct Fit {
    free: Rect,
    outer: Rect,
    furniture: Furniture,
    /// Whether it has to be laid out again for the box.
    is_confined: bool,
    price: i64,
}

/// As it is but for shrinking, or else laid out again.
fn fit(programs: &dyn Programs, window: &Window, free: Rect) -> Option<Fit> {
    let (style, usual) = (programs.style(), window.work());
    let is_confined = !window.template().smallest.fits(window.furniture(style).within(free).size());
    let (template, scrolls_over) = match is_confined {
        true => ask_template(&programs.plan(window.name()), style, free),
        false => (window.template(), None),
    };
    let furniture = Furniture::new(template.class, false, style);
    let size = if is_confined { template.size } else { usual.size() }.min(furniture.within(free).size());
    let work = Rect::at(usual.origin(), size);
    // What has to be scrolled sideways is as good as lost.
    let sideways = Rect { width: scrolls_over.map_or(0, |whole| whole.width - size.width), ..usual };
    let price = GIVEN_UP * (usual.area() - usual.intersection(work).area() + sideways.area());
    // Part of a board is no use.
    let is_usable = template.smallest.fits(size) && (scrolls_over.is_none() || !has_board(window));
    is_usable.then_some(Fit { free, outer: furniture.round(work), furniture, is_confined, price })
}

/// Moves `window` to where it hides least. One that can be resized, or is used with a board, may shrink.
pub fn place(programs: &dyn Programs, window: &mut Window, stack: &[Window]) {
    let style = programs.style();
    if window.view().stays_put || window.class() == Class::IconBar || style.is_narrow() {
        return;
    }
    window.release(programs);
    let (prices, boards, wanted) = (prices(window, stack), boards(window, stack), window.outer());
    let windows: Vec<Rect> = others(window, stack).map(Window::outer).collect();
    let in_front = others(window, stack).take_while(|other| !has_board(other)).map(Window::outer);
    let obstacles = [
        Vec::new(),
        windows.clone(),
        boards.iter().flat_map(|other| kept_clear(other).take(1)).chain(in_front).collect(),
        boards.iter().map(|other| other.outer()).collect(),
        boards.iter().flat_map(|other| kept_clear(other)).collect(),
        boards.iter().flat_map(|other| kept_clear(other).take(1)).collect(),
    ];
    let may_shrink = window.template().resizes() || window.view().beside_board;
    let boxes = obstacles
        .iter()
        .take(if may_shrink { obstacles.len() } else { 1 })
        .flat_map(|all| free_boxes(room(style), all));
    let edges: Vec<Rect> = prices.iter().map(|(part, _)| part.inset(-GAP)).collect();
    let best = boxes.filter_map(|free| fit(programs, window, free)).filter_map(|fit| {
        let price = |outer: Rect| {
            let hidden: i64 =
                prices.iter().map(|(part, price)| price * part.intersection(outer).area()).sum();
            let is_stacked = others(window, stack).any(|other| is_stacked_on(outer, other));
            (is_stacked, fit.price + hidden + DETOUR * i64::from(outer.origin().distance(wanted.origin())))
        };
        let outer = positions(fit.outer, fit.free, &edges, &windows).min_by_key(|&outer| price(outer))?;
        Some((price(outer), fit.furniture.within(outer), fit.is_confined.then_some(fit.free)))
    });
    if let Some((_, work, confined)) = best.min_by_key(|best| best.0).filter(|best| best.1 != window.work()) {
        window.displace(programs, work, confined);
    }
}

/// The places in `free` that are worth pricing: where it is, against each edge, and a step from each window.
fn positions(
    outer: Rect,
    free: Rect,
    edges: &[Rect],
    windows: &[Rect],
) -> impl Iterator<Item = Rect> + use<> {
    let size = Point::new(outer.width, outer.height);
    let against =
        edges.iter().flat_map(|edge| [edge.origin() - size, Point::new(edge.right(), edge.bottom())]);
    let steps = windows.iter().map(|other| other.origin() + Point::new(STEP, STEP));
    let own = [outer.origin(), free.origin(), Point::new(free.right(), free.bottom())];
    let corners =
        against.chain(steps).chain(own).map(|corner| Rect::at(corner, outer.size()).kept_inside(free));
    let (across, down): (BTreeSet<i32>, BTreeSet<i32>) = corners.map(|corner| (corner.x, corner.y)).unzip();
    across.into_iter().flat_map(move |x| down.clone().into_iter().map(move |y| Rect { x, y, ..outer }))
}

/// On a narrow screen, the room of a window that is used with a board: all that the nearest board behind it
/// leaves on one side. With no board it has the lower half.
pub fn room_beside_board(behind: &[Window], style: Style) -> Rect {
    let screen = room(style);
    match behind.iter().rev().find_map(|other| kept_clear(other).next()) {
        Some(board) => {
            let usable = sides(screen, board).into_iter().filter(|side| LEAST_STRIP.fits(side.size()));
            usable.max_by_key(|side| side.area()).unwrap_or(screen)
        }
        None => Rect { y: screen.height / 2, height: screen.height - screen.height / 2, ..screen },
    }
}
