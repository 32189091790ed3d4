//! Where the parts of the game window lie, at any size.

use crate::desktop::board::surround;
use crate::wimp::{FIELD_HEIGHT, Point, Rect, Size, Style, Zoom};

pub const MARGIN: i32 = 6;
const TOOLBAR: i32 = MARGIN + FIELD_HEIGHT + 2;
const STATUS: i32 = 40;
/// The height of everything but the board, when the panel is beside it.
const TRIM: i32 = TOOLBAR + STATUS + 2 * MARGIN;
/// Keeps the status line clear of the adjust-size tool.
const CORNER: i32 = 24;
const NARROWEST_PANEL: i32 = 256;
const WIDEST_PANEL: i32 = 310;
/// The squares from which on everything else grows too, as a multiple of the zoom.
const ZOOMING_PITCH: i32 = 42;
const SMALLEST_PITCH: i32 = 34;
/// On a large screen the window opens no larger than this, which leaves room for others.
const LARGEST_FIRST_PITCH: i32 = 50;
/// Where it can be spared, this much of the height stays free, so that the scoresheet covers nothing.
const LEFT_FOR_SCORESHEET: i32 = 210;
const ROOM_FOR_REVIEW: i32 = 310;
/// With less room than this across, the panel goes under the board.
const NARROW: i32 = 630;
/// Two lines of the status hold this, at the least.
const STATUS_SAMPLE: &str = "The quick brown fox jumps over the lazy dog, then goes home to bed now.";

#[derive(Clone, Copy, Debug)]
pub struct GameLayout {
    /// With letters to suit the zoom.
    pub style: Style,
    pub zoom: Zoom,
    pub toolbar: Rect,
    /// With its labels.
    pub board: Rect,
    pub pitch: i32,
    pub panel: Rect,
    pub status: Rect,
}

pub fn is_narrow(room: Size) -> bool {
    room.width < NARROW
}

fn size_for(pitch: i32, style: Style) -> Size {
    let side = 8 * pitch + surround(style);
    Size::new(side + NARROWEST_PANEL + 3 * MARGIN, side + TRIM)
}

/// The least size, and the one at which it first opens. `toolbar` is the width of the buttons along the top.
pub fn sizes(style: Style, room: Size, toolbar: i32) -> (Size, Size) {
    let status = style.look.font.width(STATUS_SAMPLE) + CORNER + MARGIN + 12;
    let smallest = size_for(SMALLEST_PITCH, style).max(Size::new(status.max(toolbar + 2 * MARGIN), 0));
    let beside_others = room.height - LEFT_FOR_SCORESHEET;
    let height = if beside_others >= 440 { beside_others } else { (room.height * 9 / 10).max(392) };
    let bare = size_for(0, style);
    let pitch = ((height - bare.height).min(room.width - bare.width) / 8).min(LARGEST_FIRST_PITCH);
    let wanted = size_for(pitch, style);
    // With no room for the review beside the window, the panel must be wide enough to lie under it.
    let extra =
        if room.width - wanted.width > ROOM_FOR_REVIEW + 24 { 24 } else { WIDEST_PANEL - NARROWEST_PANEL };
    (smallest, Size::new((room.width - CORNER).min(wanted.width + extra), wanted.height).max(smallest))
}

impl GameLayout {
    pub fn new(style: Style, size: Size, toolbar: i32) -> GameLayout {
        if size.width < size_for(SMALLEST_PITCH, style).width
            || size.height > size.width * 5 / 4 && is_narrow(size)
        {
            return GameLayout::stacked(style, size);
        }
        let suits = |layout: &GameLayout| {
            layout.pitch >= layout.zoom.of(ZOOMING_PITCH) && layout.zoom.of(toolbar) <= layout.toolbar.width
        };
        let mut zoomed = Zoom::ALL
            .into_iter()
            .filter_map(|zoom| Some(GameLayout::side_by_side(style.zoomed(zoom)?, zoom, size)));
        zoomed.find(suits).unwrap_or_else(|| GameLayout::side_by_side(style, Zoom::Normal, size))
    }

    fn side_by_side(style: Style, zoom: Zoom, size: Size) -> GameLayout {
        let [margin, status] = [MARGIN, STATUS].map(|length| zoom.of(length));
        let middle = Rect::new(0, zoom.of(TOOLBAR), size.width, size.height - zoom.of(TRIM));
        let across = size.width - zoom.of(NARROWEST_PANEL) - 3 * margin;
        let pitch = (middle.height.min(across) - surround(style)) / 8;
        let side = 8 * pitch + surround(style);
        let panel = (size.width - side - 3 * margin).min(zoom.of(WIDEST_PANEL).max(side / 2));
        let both = middle.centred(Size::new(side + margin + panel, side));
        GameLayout {
            style,
            zoom,
            toolbar: Rect::new(margin, margin, size.width - 2 * margin, zoom.of(FIELD_HEIGHT)),
            board: Rect::at(both.origin() - Point::new(2, 0), Size::new(side, side)),
            pitch,
            panel: Rect::new(both.right() - panel, both.y + zoom.of(4), panel, side - zoom.of(4)),
            status: Rect::new(margin, size.height - margin - status, size.width - margin - CORNER, status),
        }
    }

    /// For a phone: the board from edge to edge, then the status line, then the panel.
    fn stacked(style: Style, size: Size) -> GameLayout {
        const LEAST_BELOW: i32 = 178;
        let pitch = ((size.width - 4).min(size.height - TOOLBAR - LEAST_BELOW) - surround(style)) / 8;
        let side = 8 * pitch + surround(style);
        let band = |y, height| Rect::new(MARGIN, y, size.width - 2 * MARGIN, height);
        let status = band(TOOLBAR + side + 4, STATUS + 14);
        GameLayout {
            style,
            zoom: Zoom::Normal,
            toolbar: band(MARGIN, FIELD_HEIGHT),
            board: Rect::new((size.width - side - 4) / 2, TOOLBAR, side, side),
            pitch,
            panel: band(status.bottom() + 2, size.height - status.bottom() - MARGIN),
            status,
        }
    }

    pub fn is_stacked(&self) -> bool {
        self.panel.y > self.status.y
    }
}
