//! Finds things in a screenshot, by their colours.

use std::ops::Range;

use reversi::internals::wimp::{Palette, Point, Rect};
use reversi::rules::{Position, Side, Square};

use crate::display::Display;

const BOARD_GREEN: u32 = 0x55_8800;
const ACTIVE_FRAME_GREY: u32 = 0x30_3030;
const ICON_BAR_GREY: u32 = 0xDD_DDDD;
/// A line across the board has more green than this, and a line across an icon has less.
const GREEN_IN_A_LINE: usize = 80;

pub struct Picture {
    pixels: Vec<u32>,
    area: Rect,
}

#[derive(Clone, Copy, Debug)]
pub struct Board(pub Rect);

impl Board {
    pub fn centre_of(self, square: Square) -> Point {
        let middle = |index: u8, length: i32| (2 * i32::from(index) + 1) * length / 16;
        let (column, row) = (square.column().index(), square.row().index());
        self.0.origin() + Point::new(middle(column, self.0.width), middle(row, self.0.height))
    }
}

/// From the first of `all` that passes the test to the last.
fn extent(all: Range<i32>, test: impl Fn(&i32) -> bool) -> Option<Range<i32>> {
    Some(all.clone().find(&test)?..all.rev().find(&test)? + 1)
}

impl Picture {
    pub fn of(display: &Display) -> Picture {
        let area = Rect::new(0, 0, display.area.width.into(), display.area.height.into());
        Picture { pixels: display.pixels(display.area), area }
    }

    /// From a binary PPM file with a header of three lines.
    pub fn from_ppm(file: &[u8]) -> Picture {
        let parts: Vec<&[u8]> = file.splitn(4, |&byte| byte == b'\n').collect();
        let (width, height) = str::from_utf8(parts[1]).unwrap().split_once(' ').unwrap();
        let pixels = parts[3].as_chunks().0.iter().map(|&[r, g, b]| u32::from_be_bytes([0, r, g, b]));
        Picture {
            pixels: pixels.collect(),
            area: Rect::new(0, 0, width.parse().unwrap(), height.parse().unwrap()),
        }
    }

    pub fn save(&self, path: &str) {
        let bytes: Vec<u8> =
            self.pixels.iter().flat_map(|pixel| pixel.to_be_bytes().into_iter().skip(1)).collect();
        image::save_buffer(
            path,
            &bytes,
            self.area.width as u32,
            self.area.height as u32,
            image::ColorType::Rgb8,
        )
        .unwrap();
    }

    fn at(&self, x: i32, y: i32) -> u32 {
        self.pixels[(y * self.area.width + x) as usize]
    }

    /// The rectangle round the rows and columns that have enough pixels of some kind.
    fn find(&self, enough: usize, kind: impl Fn(u32) -> bool) -> Option<Rect> {
        self.find_by((enough, enough), kind)
    }

    fn find_by(&self, (in_column, in_row): (usize, usize), kind: impl Fn(u32) -> bool) -> Option<Rect> {
        let (columns, rows) = (0..self.area.width, 0..self.area.height);
        let across =
            extent(columns.clone(), |&x| rows.clone().filter(|&y| kind(self.at(x, y))).count() >= in_column)?;
        let down = extent(rows, |&y| columns.clone().filter(|&x| kind(self.at(x, y))).count() >= in_row)?;
        Some(Rect::new(across.start, down.start, across.len() as i32, down.len() as i32))
    }

    /// The program's window, on a screen that is otherwise black.
    pub fn desktop(&self) -> Option<Rect> {
        self.find(1, |pixel| pixel != 0)
    }

    /// The frame that the program draws on Wayland, while it has the keyboard. Maximised, it is only a bar.
    pub fn frame(&self) -> Option<Rect> {
        self.find_by((24, 500), |pixel| pixel == ACTIVE_FRAME_GREY)
    }

    /// What is inside that frame at 100%, with all else black.
    pub fn inside_frame(&self) -> Option<Picture> {
        let (inside, width) = (self.frame()?.inset(4), self.area.width);
        let kept = |(&pixel, index)| {
            if inside.contains(Point::new(index % width, index / width)) { pixel } else { 0 }
        };
        Some(Picture { pixels: self.pixels.iter().zip(0..).map(kept).collect(), area: self.area })
    }

    /// The middle of the only directory on show.
    pub fn directory(&self) -> Option<Point> {
        self.find(18, |pixel| pixel == 0x00BBFF).map(Rect::centre)
    }

    pub fn board(&self) -> Option<Board> {
        let green = self.find(GREEN_IN_A_LINE, |pixel| pixel == BOARD_GREEN);
        green.filter(|area| (area.width - area.height).abs() <= 2).map(Board)
    }

    /// Reversi's icon: the first application on the icon bar, counting from its middle.
    pub fn icon_bar_icon(&self) -> Option<Point> {
        let desktop = self.desktop()?;
        let bar = (desktop.y..desktop.bottom()).rev().take_while(|&y| self.at(desktop.right() - 2, y) != 0);
        let (top, bottom) = (bar.last()?, desktop.bottom());
        let is_bare = |&x: &i32| (top + 4..bottom - 4).all(|y| self.at(x, y) == ICON_BAR_GREY);
        // The line above the bar is blurred while a compositor zooms the window open.
        if !is_bare(&(desktop.right() - 2)) {
            return None;
        }
        let columns: Vec<i32> = (desktop.centre().x..desktop.right() - 2).collect();
        let icon = columns.split(is_bare).find(|run| run.len() > 1)?;
        Some(Point::new(icon[icon.len() / 2], (top + bottom) / 2))
    }

    pub fn has_icon_bar_in_its_corner(&self) -> bool {
        self.at(self.area.width - 1, self.area.height - 1) == ICON_BAR_GREY
    }

    pub fn has_icon_bar_ending_at(&self, Point { x, y }: Point) -> bool {
        [(x, y), (x + 1, y), (x, y + 1)].map(|(x, y)| self.at(x, y) == ICON_BAR_GREY) == [true, false, false]
    }

    /// Whether no two colours have been mixed anywhere on the board.
    pub fn is_sharp(&self, Board(area): Board) -> bool {
        let row = |y| (area.x..area.right()).map(move |x| self.at(x, y));
        (area.y..area.bottom()).flat_map(row).all(|pixel| Palette::STANDARD.find(pixel).is_some())
    }

    /// Whether the board has these counters, at rest, and no others.
    pub fn shows(&self, board: Board, position: &Position) -> bool {
        // Off the centre, where a mark may be, and on both sides, where a counter that is turning is not.
        let reach = board.0.width / 8 / 4;
        Square::all().all(|square| {
            let centre = board.centre_of(square);
            let seen = [-reach, reach].map(|aside| counter(self.at(centre.x + aside, centre.y)));
            seen == [position.at(square); 2]
        })
    }
}

fn counter(pixel: u32) -> Option<Side> {
    match pixel.to_be_bytes() {
        [_, red, green, blue] if red != green || green != blue => None,
        [_, grey, ..] => Some(if grey < 0x80 { Side::Black } else { Side::White }),
    }
}
