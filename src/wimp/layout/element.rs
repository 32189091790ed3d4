//! Anything that can be laid out, and what a program can ask for it.

use std::cell::Cell;

use super::share::{Claim, Span};
use crate::wimp::{Control, Kind, Point, Rect, Shape, Size, Spot, Style};

/// A control, or a way of arranging several. Its width is settled first, since text wraps.
pub(super) trait Content {
    fn widths(&self, style: Style) -> Span;
    fn heights(&self, style: Style, width: i32) -> Span;
    fn place(self: Box<Self>, rect: Rect, page: &mut Page);
}

/// What has been placed so far.
pub(super) struct Page {
    pub style: Style,
    /// A long list describes only what lies near this.
    pub in_view: Rect,
    /// For a window with no title bar, until it has been given a place.
    pub title: Option<String>,
    pub controls: Vec<Control>,
    pub followed: Option<Rect>,
    pub kept_clear: Vec<Rect>,
}

impl Page {
    pub fn new(style: Style, in_view: Rect) -> Page {
        Page { style, in_view, title: None, controls: Vec::new(), followed: None, kept_clear: Vec::new() }
    }
}

/// Makes shapes for a rectangle.
pub(super) type Painter<'a> = Box<dyn Fn(Rect) -> Vec<Shape> + 'a>;

pub struct Element<'a> {
    content: Box<dyn Content + 'a>,
    least: Size,
    least_on_desktop: Size,
    width: Option<i32>,
    height: Option<i32>,
    padding: Size,
    grows: bool,
    optional: bool,
    followed: bool,
    kept_clear: bool,
    ground: Option<Painter<'a>>,
    mark: Option<Painter<'a>>,
    parent: Option<Box<Control>>,
    /// Each row and column round it measures it again, so the last answers are kept, with the zoom and width asked for.
    widths: Cell<Option<(i32, Span)>>,
    heights: Cell<Option<((i32, i32), Span)>>,
}

fn remembered<K: Copy + PartialEq>(
    last: &Cell<Option<(K, Span)>>,
    key: K,
    measure: impl Fn() -> Span,
) -> Span {
    let span = last.get().filter(|last| last.0 == key).map_or_else(measure, |last| last.1);
    last.set(Some((key, span)));
    span
}

impl<'a> Element<'a> {
    pub(super) fn new(content: impl Content + 'a) -> Element<'a> {
        Element {
            content: Box::new(content),
            least: Size::default(),
            least_on_desktop: Size::default(),
            width: None,
            height: None,
            padding: Size::default(),
            grows: false,
            optional: false,
            followed: false,
            kept_clear: false,
            ground: None,
            mark: None,
            parent: None,
            widths: Cell::default(),
            heights: Cell::default(),
        }
    }

    /// For something that is not a window: its box at `spot` in `room`, and its controls.
    pub(in crate::wimp) fn place_alone(self, style: Style, room: Rect, spot: Spot) -> (Rect, Vec<Control>) {
        let width = self.widths(style).natural.min(style.screen.width);
        let whole = spot.place(Size::new(width, self.heights(style, width).natural), room);
        let mut page = Page::new(style, whole);
        self.place(whole, &mut page);
        (whole, page.controls)
    }

    fn least(&self, style: Style) -> Size {
        if style.is_narrow() { self.least } else { self.least.max(self.least_on_desktop) }
    }

    pub(super) fn widths(&self, style: Style) -> Span {
        let own = remembered(&self.widths, style.line_height(), || self.content.widths(style));
        let own = own.plus(2 * style.scaled(self.padding.width));
        let natural = self.width.map_or(own.natural, |width| style.scaled(width));
        let group = self.parent.as_ref().filter(|parent| matches!(parent.kind, Kind::GroupBox));
        let legend = group.map_or(0, |group| style.look.font.width(&group.label) + 24);
        Span::new(own.least.max(legend).max(style.scaled(self.least(style).width)), natural)
    }

    pub(super) fn heights(&self, style: Style, width: i32) -> Span {
        let inside = width - 2 * style.scaled(self.padding.width);
        let own =
            remembered(&self.heights, (style.line_height(), inside), || self.content.heights(style, inside));
        let own = own.plus(2 * style.scaled(self.padding.height));
        let natural = self.height.map_or(own.natural, |height| style.scaled(height));
        Span::new(own.least.max(style.scaled(self.least(style).height)), natural)
    }

    pub(super) fn claim(&self, span: Span) -> Claim {
        Claim { span, grows: self.grows, optional: self.optional }
    }

    pub(super) fn place(self, rect: Rect, page: &mut Page) {
        if let Some(paint) = self.ground {
            page.controls.push(Control::picture(rect, paint(Rect::at(Point::ORIGIN, rect.size()))));
        }
        page.followed = page.followed.or(self.followed.then_some(rect));
        page.kept_clear.extend(self.kept_clear.then_some(rect));
        let [x, y] = [self.padding.width, self.padding.height].map(|length| page.style.scaled(length));
        let inside = Rect::new(rect.x + x, rect.y + y, rect.width - 2 * x, rect.height - 2 * y);
        let first = page.controls.len();
        self.content.place(inside, page);
        if let Some(parent) = self.parent {
            let children = page.controls.split_off(first);
            page.controls.push(Control { rect, children, ..*parent });
        }
        if let Some((paint, control)) = self.mark.zip(page.controls.get_mut(first)) {
            control.art = paint(Rect::at(Point::ORIGIN, control.rect.size()));
        }
    }
}

/// What can be asked for a control, a row or any other element.
pub trait Arrange<'a>: Into<Element<'a>> {
    /// Takes a part of the spare room along its row or column.
    fn grows(self) -> Element<'a> {
        Element { grows: true, ..self.into() }
    }

    /// Left out unless the rest of its row or column has all the room that suits it.
    fn optional(self) -> Element<'a> {
        Element { optional: true, ..self.into() }
    }

    fn at_least(self, width: i32, height: i32) -> Element<'a> {
        Element { least: Size::new(width, height), ..self.into() }
    }

    /// A least size that a narrow screen does without.
    fn at_least_on_desktop(self, width: i32, height: i32) -> Element<'a> {
        Element { least_on_desktop: Size::new(width, height), ..self.into() }
    }

    /// The width that suits it, where there is room.
    fn wide(self, width: i32) -> Element<'a> {
        Element { width: Some(width), ..self.into() }
    }

    /// The height that suits it, where there is room.
    fn tall(self, height: i32) -> Element<'a> {
        Element { height: Some(height), ..self.into() }
    }

    /// No taller than it must be, so that its lines of text lie close.
    fn tight(self) -> Element<'a> {
        self.tall(0)
    }

    /// Keeps its content this far from its sides, and from its top and bottom.
    fn padded(self, across: i32, down: i32) -> Element<'a> {
        Element { padding: Size::new(across, down), ..self.into() }
    }

    /// Draws a ground behind it and its padding.
    fn painted(self, paint: impl Fn(Rect) -> Vec<Shape> + 'a) -> Element<'a> {
        Element { ground: Some(Box::new(paint)), ..self.into() }
    }

    /// Draws on top of a control.
    fn marked(self, paint: impl Fn(Rect) -> Vec<Shape> + 'a) -> Element<'a> {
        Element { mark: Some(Box::new(paint)), ..self.into() }
    }

    /// Its controls become the children of `parent`: a list, or a group box.
    fn inside(self, parent: Control) -> Element<'a> {
        Element { parent: Some(Box::new(parent)), ..self.into() }
    }

    /// Scrolled into view whenever it moves.
    fn followed(self) -> Element<'a> {
        Element { followed: true, ..self.into() }
    }

    /// Other windows do not open over it.
    fn kept_clear(self) -> Element<'a> {
        Element { kept_clear: true, ..self.into() }
    }
}

impl<'a, T: Into<Element<'a>>> Arrange<'a> for T {}
