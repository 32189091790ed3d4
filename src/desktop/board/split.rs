//! A window that holds a board and a panel: side by side, or one above the other on a narrow screen.

use super::{Placement, SURROUND};
use crate::wimp::{Class, FIELD_HEIGHT, Point, Rect, Scrolling, Size, Spot, Template};

const MARGIN: i32 = 6;
const GAP: i32 = 4;
/// Keeps the panel's last row clear of the adjust-size tool.
const CORNER: i32 = 20;
const BESIDE: Size = Size { width: 288, height: 350 };
const BENEATH: Size = Size { width: 300, height: 250 };
const SMALLEST_PITCH: i32 = 27;
const LARGEST_FIRST_PITCH: i32 = 48;

const fn board_side(pitch: i32) -> i32 {
    8 * pitch + SURROUND
}

fn is_narrow(size: Size) -> bool {
    size.width < board_side(SMALLEST_PITCH) + BESIDE.width + 3 * MARGIN
}

fn pitch_for(size: Size) -> i32 {
    let room = match is_narrow(size) {
        true => (size.width - MARGIN).min(size.height - BENEATH.height - 3 * MARGIN),
        false => (size.width - BESIDE.width - 3 * MARGIN).min(size.height - 2 * MARGIN),
    };
    ((room - SURROUND) / 8).max(SMALLEST_PITCH)
}

pub struct Split {
    pub board: Placement,
    /// What is left of the panel.
    pub panel: Rect,
}

impl Split {
    pub fn template(spot: Spot, room: Size) -> Template {
        let fitting = |pitch| match (is_narrow(room), board_side(pitch)) {
            (true, side) => Size::new(room.width.max(BENEATH.width), side + BENEATH.height + 3 * MARGIN),
            (false, side) => {
                Size::new(side + BESIDE.width + 3 * MARGIN, side.max(BESIDE.height) + 2 * MARGIN)
            }
        };
        let (size, smallest) = (fitting(pitch_for(room).min(LARGEST_FIRST_PITCH)), fitting(SMALLEST_PITCH));
        Template { class: Class::Ordinary(Scrolling::None), spot, size, smallest, largest: room.max(size) }
    }

    pub fn of(size: Size) -> Split {
        let pitch = pitch_for(size);
        let side = board_side(pitch);
        let (origin, corner) = match is_narrow(size) {
            true => (Point::new((size.width - side) / 2, MARGIN), Point::new(MARGIN, side + 2 * MARGIN)),
            false => {
                (Point::new(MARGIN - 2, (size.height - side) / 2), Point::new(side + 2 * MARGIN, MARGIN))
            }
        };
        let panel =
            Rect::at(corner, Size::new(size.width - MARGIN - corner.x, size.height - MARGIN - corner.y));
        Split { board: Placement { origin, pitch }, panel }
    }

    /// With its labels.
    pub fn board_rect(&self) -> Rect {
        let side = board_side(self.board.pitch);
        Rect::at(self.board.origin, Size::new(side, side))
    }

    /// Takes a row from the top of the panel, cut into equal boxes.
    pub fn top_row<const N: usize>(&mut self) -> [Rect; N] {
        let row = Rect { height: FIELD_HEIGHT, ..self.panel };
        self.panel.y += FIELD_HEIGHT + GAP;
        self.panel.height -= FIELD_HEIGHT + GAP;
        cut(row)
    }

    /// Likewise, the last row.
    pub fn bottom_row<const N: usize>(&mut self) -> [Rect; N] {
        let Rect { x, width, .. } = self.panel;
        let row = Rect::new(x, self.panel.bottom() - FIELD_HEIGHT, width - CORNER, FIELD_HEIGHT);
        self.panel.height -= FIELD_HEIGHT + GAP;
        cut(row)
    }
}

fn cut<const N: usize>(row: Rect) -> [Rect; N] {
    let step = (row.width + GAP) / N as i32;
    std::array::from_fn(|index| Rect { x: row.x + index as i32 * step, width: step - GAP, ..row })
}
