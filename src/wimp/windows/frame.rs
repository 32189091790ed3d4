//! The tools round a window's work area: where they are and how they are drawn.

use crate::messages::Token;
use crate::wimp::Scene;
use crate::wimp::drawing::Pen;
use crate::wimp::{Align, Class, Colour, ControlId, Edge, Look, Point, Rect, Scrolling, Shape, Size, Style};

const SHORTEST_SLIDER: i32 = 16;
/// The width of a slider that has no bar, and lies over the content.
pub const SLIM: i32 = 4;
/// With more than this many screenfuls, such a slider is for dragging, and takes a finger beside it too.
const LONG: i32 = 10;
/// Between a slider and the outline of its well.
const SLIDER_MARGIN: i32 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    Across,
    Down,
}

impl Axis {
    pub fn of(self, point: Point) -> i32 {
        if self == Axis::Across { point.x } else { point.y }
    }

    pub fn length(self, size: Size) -> i32 {
        self.of(Point::new(size.width, size.height))
    }

    pub fn point(self, distance: i32) -> Point {
        if self == Axis::Across { Point::new(distance, 0) } else { Point::new(0, distance) }
    }

    /// The edge along which its scroll bar lies.
    fn edge(self) -> Edge {
        if self == Axis::Across { Edge::Bottom } else { Edge::Right }
    }

    /// The stretch of `bar` that starts `from` its beginning.
    fn stretch(self, bar: Rect, from: i32, length: i32) -> Rect {
        let rect =
            if self == Axis::Across { Rect { width: length, ..bar } } else { Rect { height: length, ..bar } };
        rect.moved(self.point(from))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Back,
    Close,
    Title,
    ToggleSize,
    AdjustSize,
    /// The arrow that scrolls towards the start, or with `true` towards the end.
    Arrow(Axis, bool),
    Well(Axis),
    Slider(Axis),
}

impl Part {
    pub fn help(self) -> Token {
        match self {
            Part::Back => Token::HelpBack,
            Part::Close => Token::HelpClose,
            Part::Title => Token::HelpTitle,
            Part::ToggleSize => Token::HelpToggleSize,
            Part::AdjustSize => Token::HelpAdjustSize,
            Part::Arrow(..) => Token::HelpScrollArrow,
            Part::Well(_) | Part::Slider(_) => Token::HelpScrollBar,
        }
    }

    /// Its column in a look's sheet of tools.
    fn tool_column(self, full_size: bool) -> Option<i32> {
        match self {
            Part::Back => Some(0),
            Part::Close => Some(1),
            Part::ToggleSize => Some(2 + i32::from(full_size)),
            Part::AdjustSize => Some(4),
            Part::Arrow(Axis::Down, forwards) => Some(5 + i32::from(forwards)),
            Part::Arrow(Axis::Across, forwards) => Some(7 + i32::from(forwards)),
            Part::Title | Part::Well(_) | Part::Slider(_) => None,
        }
    }
}

/// How much there is to scroll through, and how far through it the window is.
#[derive(Clone, Copy, Debug, Default)]
pub struct Scroll {
    pub extent: Size,
    pub visible: Size,
    pub offset: Point,
}

impl Scroll {
    pub fn furthest(self, axis: Axis) -> i32 {
        (axis.length(self.extent) - axis.length(self.visible)).max(0)
    }
}

#[derive(Clone, Debug, Default)]
pub struct Frame {
    outer: Rect,
    /// Back to front. Neighbours share the pixel of their outlines.
    parts: Vec<(Part, Rect)>,
    /// How far each slider can move.
    travel: Point,
    has_bars: bool,
}

/// What the state of the desktop adds to the drawing of a window.
#[derive(Clone, Copy, Default)]
pub struct Emphasis {
    /// Keys go to it.
    pub has_focus: bool,
    pub outlines_focus: bool,
    pub cream_title: bool,
    /// Shown in place of its own.
    pub title: Option<&'static str>,
    pub pressed_tool: Option<Part>,
    pub pressed_button: Option<ControlId>,
}

/// The sizes of what lies round a work area.
#[derive(Clone, Copy)]
pub struct Furniture {
    class: Class,
    /// The side of the tools in the title bar.
    tool: i32,
    /// The width of a scroll bar, or of the outline alone if there is none.
    bar: i32,
    /// The side of the adjust-size tool.
    corner: i32,
    is_narrow: bool,
    untitled: bool,
}

impl Furniture {
    pub fn new(class: Class, untitled: bool, style: Style) -> Furniture {
        let (is_ordinary, is_narrow) = (matches!(class, Class::Ordinary(_)), style.is_narrow());
        let tool = if is_ordinary && style.is_for_fingers() { style.least_control } else { style.look.tool };
        let bar = if is_ordinary { style.scroll_bar() } else { 1 };
        Furniture { class, tool, bar, corner: style.look.tool, is_narrow, untitled: untitled && is_narrow }
    }

    /// The work area with its outline and tools.
    pub fn round(self, work: Rect) -> Rect {
        let top = if self.class == Class::IconBar || self.untitled { 1 } else { self.tool };
        let (right, bottom) = match self.class {
            Class::Ordinary(Scrolling::Vertical) => (self.bar, 1),
            Class::Ordinary(Scrolling::Both) => (self.bar, self.bar),
            _ => (1, 1),
        };
        Rect::new(work.x - 1, work.y - top, work.width + 1 + right, work.height + top + bottom)
    }

    /// The work area of a window that fills `outer`.
    pub fn within(self, outer: Rect) -> Rect {
        let trim = self.round(Rect::default());
        Rect::new(outer.x - trim.x, outer.y - trim.y, outer.width - trim.width, outer.height - trim.height)
    }
}

/// `part` as a share of `whole`, scaled to `length`. A long list would overflow 32 bits.
pub fn proportion(length: i32, part: i32, whole: i32) -> i32 {
    (i64::from(length) * i64::from(part) / i64::from(whole.max(1))).clamp(-0x3FFF_FFFF, 0x3FFF_FFFF) as i32
}

impl Frame {
    /// A window that fills a narrow screen has no tools to move it, size it or send it back.
    pub fn new(work: Rect, furniture: Furniture, resizes: bool, scroll: Scroll) -> Frame {
        let (outer, Furniture { class, tool, bar, corner, is_narrow, untitled }) =
            (furniture.round(work), furniture);
        let mut frame = Frame { outer, has_bars: bar > 1, ..Frame::default() };
        for axis in
            [Axis::Down, Axis::Across].into_iter().filter(|&axis| bar == 1 && scroll.furthest(axis) > 0)
        {
            let is_long = scroll.furthest(axis) > LONG * axis.length(scroll.visible);
            let scrolled = Edge::Bottom.strip(work, scroll.visible.height).inset(1);
            let track = axis.edge().strip(scrolled, if is_long { Style::FOR_FINGER } else { SLIM });
            frame.add_slider(axis, track, scroll, Style::FOR_FINGER);
        }
        let mut title = Rect { height: tool, ..outer };
        if let Class::Ordinary(scrolling) = class {
            let top_right = Rect::new(outer.right() - tool, outer.y, tool, tool);
            let corner = Rect::new(outer.right() - corner, outer.bottom() - corner, corner, corner);
            for part in [Part::Back, Part::Close].into_iter().skip(is_narrow.into()) {
                frame.parts.push((part, if untitled { top_right } else { Rect { width: tool, ..title } }));
                (title.x, title.width) = (title.x + tool - 1, title.width - tool + 1);
            }
            if resizes {
                frame.parts.extend([(Part::ToggleSize, top_right), (Part::AdjustSize, corner)]);
                title.width -= tool - 1;
            }
            if scrolling != Scrolling::None && frame.has_bars {
                let top = outer.y + tool - 1;
                let bottom =
                    if resizes || scrolling == Scrolling::Both { corner.y + 1 } else { outer.bottom() };
                frame.add_scroll_bar(
                    Axis::Down,
                    Rect { y: top, height: bottom - top, ..corner },
                    scroll,
                    bar,
                );
            }
            if scrolling == Scrolling::Both && frame.has_bars {
                let across = Rect { x: outer.x, width: outer.width - bar + 1, ..corner };
                frame.add_scroll_bar(Axis::Across, across, scroll, bar);
            }
        }
        if class != Class::IconBar && !untitled {
            frame.parts.push((Part::Title, title));
        }
        frame
    }

    fn add_scroll_bar(&mut self, axis: Axis, bar: Rect, scroll: Scroll, tool: i32) {
        let length = axis.length(bar.size());
        let well = axis.stretch(bar, tool - 1, length - 2 * (tool - 1));
        self.parts.extend([
            (Part::Arrow(axis, false), axis.stretch(bar, 0, tool)),
            (Part::Arrow(axis, true), axis.stretch(bar, length - tool, tool)),
            (Part::Well(axis), well),
        ]);
        self.add_slider(axis, well.inset(SLIDER_MARGIN), scroll, SHORTEST_SLIDER);
    }

    fn add_slider(&mut self, axis: Axis, track: Rect, scroll: Scroll, shortest: i32) {
        let (room, visible) = (axis.length(track.size()), axis.length(scroll.visible));
        let slider = proportion(room, visible, visible + scroll.furthest(axis)).max(shortest).min(room);
        let from = proportion(room - slider, axis.of(scroll.offset), scroll.furthest(axis));
        self.parts.push((Part::Slider(axis), axis.stretch(track, from, slider)));
        self.travel = self.travel + axis.point(room - slider);
    }

    pub fn outer(&self) -> Rect {
        self.outer
    }

    pub fn part_at(&self, at: Point) -> Option<Part> {
        self.parts.iter().rev().find(|(_, rect)| rect.contains(at)).map(|&(part, _)| part)
    }

    pub fn rect_of(&self, wanted: Part) -> Rect {
        self.parts.iter().find(|(part, _)| *part == wanted).map_or_else(Rect::default, |&(_, rect)| rect)
    }

    pub fn travel(&self, axis: Axis) -> i32 {
        axis.of(self.travel)
    }

    pub fn paint(&self, scene: &mut Scene, look: &Look, title: &str, is_full_size: bool, emphasis: Emphasis) {
        let face = if emphasis.cream_title { Colour::Cream } else { Colour::Grey2 };
        scene.outline(self.outer, 1, Colour::Black);
        for &(part, rect) in &self.parts {
            if let Some(column) = part.tool_column(is_full_size) {
                let row = i32::from(emphasis.pressed_tool == Some(part));
                let (size, clip) = (Size::new(look.tool, look.tool), scene.clip);
                scene.fill(rect, face);
                // A tool for a finger has the sprite's symbol, without its edges, on a slab of its own.
                if rect.size() != size {
                    // The 3D sprites have a grey face of their own, which the slab must match.
                    scene.fill(rect, if look.title_texture.is_some() { Colour::Grey2 } else { face });
                    scene.outline(rect, 1, Colour::Black);
                    scene.border(rect.inset(1), look.borders.title);
                    scene.clip = clip.intersection(rect.centred(size).inset(3));
                }
                scene.centred_sprite(rect, look.sprites.tools.cell(size, column, row));
                scene.clip = clip;
            } else if let Part::Well(_) = part {
                scene.fill(rect, Colour::Grey3);
                scene.outline(rect, 1, Colour::Black);
                if let Some(texture) = look.well_texture {
                    scene.add(Shape::Tile(rect.inset(1), texture));
                }
            } else if let (Part::Slider(axis), false) = (part, self.has_bars) {
                scene.fill(axis.edge().strip(rect, SLIM), Colour::Grey3);
            } else if let Part::Slider(_) = part {
                scene.fill(rect, Colour::Grey1);
                let clip = scene.clip;
                scene.clip = clip.intersection(rect);
                scene.border(rect, look.borders.slider);
                scene.clip = clip;
            } else {
                paint_title(scene, look, rect, emphasis.title.unwrap_or(title), face);
            }
        }
    }
}

pub fn paint_title(scene: &mut Scene, look: &Look, rect: Rect, title: &str, face: Colour) {
    let inside = rect.inset(1);
    // Under the outline too, so that one shared with a neighbour is not doubled at a fractional scale.
    scene.fill(rect, face);
    scene.outline(rect, 1, Colour::Black);
    if let Some(texture) = look.title_texture {
        scene.add(Shape::Tile(inside, texture));
    }
    scene.border(inside, look.borders.title);
    let room = Rect { x: inside.x + 3, width: inside.width - 6, ..inside };
    scene.line(room, title, Pen { font: look.font, colour: Colour::Black, align: Align::Centre });
}
