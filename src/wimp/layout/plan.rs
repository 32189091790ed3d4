//! A window as its program describes it, from which come both its size and its controls.

use std::cmp::Reverse;

use super::element::{Arrange, Element, Page};
use super::share::Span;
use super::stack::column;
use crate::wimp::{
    Area, Class, Colour, Point, Rect, Scrolling, Shape, Size, Spot, Style, Template, View, Zoom,
};

const MARGIN: i32 = 6;
/// No window is squeezed to less than this across. It just fits beside the board on the smallest desktop.
const NARROWEST: i32 = 270;
/// The least height of a window that scrolls, below its pane.
const LOWEST: i32 = 66;
const LARGEST_LIST: Size = Size::new(800, 4000);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Sizing {
    Fixed,
    Stretching,
    /// It scrolls, and is never much larger than its content.
    Document,
    /// It scrolls, and opens with room for this many rows.
    List(i32),
}

pub struct Plan<'a> {
    view: View,
    content: Element<'a>,
    pane: Option<Element<'a>>,
    sizing: Sizing,
    class: Class,
    spot: Spot,
    first_size: Option<Box<dyn Fn(Size) -> Size + 'a>>,
    short_title: Option<String>,
    zooms_from: Option<Size>,
}

impl<'a> Plan<'a> {
    /// A window just as large as its content and a margin. If that is more than there is room for, it scrolls.
    pub fn dialogue(view: View, content: impl Into<Element<'a>>) -> Plan<'a> {
        Plan::bare(view, column().with(content.grows()).padded(MARGIN, MARGIN))
    }

    /// A dialogue with no margin.
    pub fn bare(view: View, content: impl Into<Element<'a>>) -> Plan<'a> {
        Plan {
            view,
            content: content.into(),
            pane: None,
            sizing: Sizing::Fixed,
            class: Class::Ordinary(Scrolling::None),
            spot: Spot(50, 50),
            first_size: None,
            short_title: None,
            zooms_from: None,
        }
    }

    /// A window whose content stretches as the player resizes it. It fills a narrow screen.
    pub fn stretching(view: View, content: impl Into<Element<'a>>) -> Plan<'a> {
        Plan { sizing: Sizing::Stretching, ..Plan::bare(view, content) }
    }

    /// A window that scrolls, and at full size just holds its content.
    pub fn document(view: View, scrolling: Scrolling, content: impl Into<Element<'a>>) -> Plan<'a> {
        Plan { sizing: Sizing::Document, class: Class::Ordinary(scrolling), ..Plan::bare(view, content) }
    }

    /// A window that scrolls, and opens with room for `rows` rows however many there are.
    pub fn list(view: View, rows: i32, content: impl Into<Element<'a>>) -> Plan<'a> {
        Plan { sizing: Sizing::List(rows), ..Plan::document(view, Scrolling::Vertical, content) }
    }

    /// Makes it part of a menu.
    pub fn transient(self) -> Plan<'a> {
        Plan { class: Class::Transient, ..self }
    }

    pub fn modal(self) -> Plan<'a> {
        Plan { class: Class::Modal, ..self }
    }

    pub fn icon_bar(self) -> Plan<'a> {
        Plan { class: Class::IconBar, ..self }
    }

    /// Where it first opens, if not in the middle of the screen.
    pub fn at(self, spot: Spot) -> Plan<'a> {
        Plan { spot, ..self }
    }

    /// The size that a window that can be resized has at first, given the room that there is.
    pub fn opens_at(self, size: impl Fn(Size) -> Size + 'a) -> Plan<'a> {
        Plan { first_size: Some(Box::new(size)), ..self }
    }

    /// Used when the window is too narrow for its title.
    pub fn short_title(self, title: &str) -> Plan<'a> {
        Plan { short_title: Some(title.into()), ..self }
    }

    /// Controls that stay at the top, above those that scroll.
    pub fn pane(self, pane: impl Into<Element<'a>>) -> Plan<'a> {
        Plan { pane: Some(pane.into()), ..self }
    }

    /// In a window that is one and a half or two times `size`, the letters and controls are that much larger.
    pub fn zooms_from(self, size: Size) -> Plan<'a> {
        Plan { zooms_from: Some(size), ..self }
    }

    pub(in crate::wimp) fn is_untitled(&self, style: Style) -> bool {
        self.view.untitled || self.sizing == Sizing::Stretching && style.is_sideways()
    }

    fn scrolls_sideways(&self) -> bool {
        self.class == Class::Ordinary(Scrolling::Both)
    }

    fn widths(&self, style: Style) -> Span {
        let pane = self.pane.as_ref().map_or_else(Span::default, |pane| pane.widths(style));
        self.content.widths(style).max(pane)
    }

    /// With the line under it.
    fn pane_heights(&self, style: Style, width: i32) -> Span {
        self.pane.as_ref().map_or_else(Span::default, |pane| pane.heights(style, width).plus(1))
    }

    /// Its content's own size, squeezed if it must be to `width`.
    fn natural_size(&self, style: Style, width: i32) -> Size {
        let widths = self.widths(style);
        let width = widths.natural.min(width.max(NARROWEST)).max(widths.least);
        Size::new(width, self.content.heights(style, width).natural)
    }

    fn least_size(&self, style: Style, width: i32) -> Size {
        let width = width.max(self.widths(style).least);
        Size::new(width, self.content.heights(style, width).least)
    }

    /// `room` is the largest work area that it can have without a scroll bar.
    pub fn template(&self, style: Style, room: Size) -> Template {
        let first = match self.sizing {
            // On a tablet a board takes all the room that it can.
            Sizing::Stretching if style.is_for_fingers() => Some(room),
            _ => self.first_size.as_ref().map(|size| size(room)),
        };
        let [smallest, size, largest] = match self.sizing {
            Sizing::Fixed => [self.fixed_size(style, room); 3],
            Sizing::Stretching if style.is_narrow() => [self.least_size(style, room.width).max(room); 3],
            Sizing::Stretching => self.stretching_sizes(style, room, first),
            Sizing::Document | Sizing::List(_) => self.scrolling_sizes(style, room, first),
        };
        Template { class: self.class, spot: self.spot, size, smallest, largest }
    }

    fn fixed_size(&self, style: Style, room: Size) -> Size {
        match self.natural_size(style, room.width) {
            size if size.height <= room.height => size,
            _ if let Class::Ordinary(_) = self.class => self.natural_size(style, beside_bar(style, room)),
            // A box is squeezed before it is made to scroll.
            size => Size { height: room.height.max(self.least_size(style, size.width).height), ..size },
        }
    }

    /// It can be made narrower for as long as it need not become taller.
    fn stretching_sizes(&self, style: Style, room: Size, first: Option<Size>) -> [Size; 3] {
        let size = first.unwrap_or_else(|| self.natural_size(style, room.width)).min(room);
        let usual = self.least_size(style, size.width);
        let narrower = (self.widths(style).least..usual.width).step_by(16);
        let mut narrower = narrower.map(|width| self.least_size(style, width));
        let smallest = narrower.find(|least| least.height <= usual.height).unwrap_or(usual);
        [smallest, size.max(smallest), room.max(smallest)]
    }

    fn scrolling_sizes(&self, style: Style, room: Size, first: Option<Size>) -> [Size; 3] {
        let whole = self.natural_size(style, beside_bar(style, room));
        let least = if self.scrolls_sideways() { 0 } else { self.widths(style).least };
        let narrowest = whole.width.min(NARROWEST).max(least);
        let smallest = match style.is_narrow() {
            // Its columns are squeezed, rather than have it scroll in two directions.
            true => Size::new(narrowest.min(beside_bar(style, room)), LOWEST),
            false => Size::new(narrowest, self.pane_heights(style, narrowest).least + LOWEST),
        };
        let (size, largest) = match self.sizing {
            Sizing::List(rows) => {
                let height = self.pane_heights(style, whole.width).natural + rows * style.row_height();
                (Size::new(whole.width, height.min(room.height * 9 / 10)), LARGEST_LIST)
            }
            _ => (whole, whole),
        };
        let size = first.unwrap_or(size).max(smallest);
        [smallest, size, largest.max(size)]
    }

    fn zoomed(&self, style: Style, size: Size) -> Style {
        let Some(from) = self.zooms_from else { return style };
        let from = from.max(Size::new(self.widths(style).least, 0));
        let fits = |zoom: &Zoom| Size::new(zoom.of(from.width), zoom.of(from.height)).fits(size);
        Zoom::ALL.into_iter().filter(fits).find_map(|zoom| style.zoomed(zoom)).unwrap_or(style)
    }

    /// Places its controls.
    pub fn view(mut self, style: Style, Area { size, scroll }: Area) -> View {
        let style = self.zoomed(style, size);
        let (untitled, scrolls_sideways) = (self.is_untitled(style), self.scrolls_sideways());
        // A pane that would take most of a narrow screen scrolls with the rest.
        if style.is_narrow() && self.pane_heights(style, size.width).least > size.height * 3 / 5 {
            let pane =
                self.pane.take().map(|pane| pane.painted(|rect| vec![Shape::Fill(rect, Colour::Grey1)]));
            self.content = column().gap(0).with_all(pane).with(self.content).into();
        }
        let wanted = self.pane_heights(style, size.width);
        let pane_height = wanted.natural.min(size.height - LOWEST).max(wanted.least);
        let mut pane = Page::new(style, Rect::new(0, 0, size.width, pane_height - 1));
        self.pane.into_iter().for_each(|content| content.place(pane.in_view, &mut pane));

        let visible = Size::new(size.width, size.height - pane_height);
        let extent = match self.sizing {
            Sizing::Fixed | Sizing::Stretching => Size::default(),
            Sizing::Document | Sizing::List(_) => {
                let least = if scrolls_sideways { self.content.widths(style).least } else { 0 };
                let width = least.max(size.width);
                Size::new(width, self.content.heights(style, width).natural)
            }
        };
        let mut page = Page::new(style, Rect::at(scroll, visible));
        page.title = untitled.then(|| self.short_title.clone().unwrap_or(self.view.title.clone()));
        self.content.place(Rect::at(Point::ORIGIN, extent.max(visible)), &mut page);
        // The largest is the board, which is the last to be given up.
        page.kept_clear.sort_by_key(|part| Reverse(part.width * part.height));
        let is_cut = style.look.font.width(&self.view.title) + 4 * style.look.tool > size.width;
        View {
            title: self.short_title.filter(|_| is_cut).unwrap_or(self.view.title),
            controls: page.controls,
            pane: pane.controls,
            pane_height,
            extent,
            untitled,
            follow: page.followed,
            keep_clear: page.kept_clear,
            look: Some(style.look),
            ..self.view
        }
    }
}

/// The width that a scroll bar leaves.
fn beside_bar(style: Style, room: Size) -> i32 {
    room.width - style.scroll_bar() + 1
}
