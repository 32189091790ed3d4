//! Controls that are yet to be placed, and the size of each kind.

use super::element::{Arrange, Content, Element, Page};
use super::share::Span;
use super::stack::{column, space};
use crate::wimp::{Align, Control, Kind, Point, Rect, Shape, Size, Sprite, Style};

/// Longer lines than this are hard to read.
const LONGEST_LINE: i32 = 484;
/// An option, radio or pop-up button, with the gap between it and its words.
const SWITCH: i32 = 28;
/// What the border of a display field, and the space inside it, take from its width.
const SUNKEN: i32 = 12;
/// What the ring round a default button adds to its size.
const RING: i32 = 8;
const NARROWEST_ICON: i32 = 54;

pub fn control(kind: Kind, label: impl Into<String>) -> Control {
    Control::new(kind, Rect::default(), label)
}

pub fn text(align: Align, words: impl Into<String>) -> Control {
    control(Kind::Text(align), words)
}

/// Words that a screen reader passes over, since the control beside them has the same name.
pub fn caption(align: Align, words: impl Into<String>) -> Control {
    text(align, words).spoken(String::new())
}

pub fn button(label: impl Into<String>) -> Control {
    control(Kind::Button, label)
}

pub fn default_button(label: impl Into<String>) -> Control {
    control(Kind::DefaultButton, label)
}

pub fn option(label: impl Into<String>, on: bool) -> Control {
    control(Kind::Option, label).on(on)
}

pub fn radio(label: impl Into<String>, on: bool) -> Control {
    control(Kind::Radio, label).on(on)
}

/// A sunken box that shows `value`.
pub fn display(align: Align, label: impl Into<String>, value: impl Into<String>) -> Control {
    control(Kind::Display(align, value.into()), label)
}

pub fn rule() -> Control {
    control(Kind::Rule, "")
}

/// Makes a pop-up field wide enough for any of its `values`, so that its window keeps one size.
pub fn popup<'a>(field: Control, style: Style, values: impl IntoIterator<Item: AsRef<str>>) -> Element<'a> {
    field.at_least(style.look.font.widest(values) + SWITCH + SUNKEN, 0)
}

/// A box round `content`, with `legend` on its top edge.
pub fn group<'a>(legend: impl Into<String>, content: impl Into<Element<'a>>) -> Element<'a> {
    let under_legend = column().gap(0).with(space().at_least(0, 12)).with(content.grows());
    under_legend.padded(10, 8).inside(control(Kind::GroupBox, legend))
}

/// For a board or a graph: the program makes the control once it is told the rectangle.
pub fn drawn<'a>(draw: impl FnOnce(Rect, Style) -> Control + 'a) -> Element<'a> {
    Element::new(Drawn(draw))
}

/// Decoration of one size, in the middle of whatever room it is given.
pub fn picture<'a>(size: Size, paint: impl FnOnce(Rect) -> Vec<Shape> + 'a) -> Element<'a> {
    let draw = move |rect: Rect, style: Style| {
        let size = Size::new(style.scaled(size.width), style.scaled(size.height));
        Control::picture(rect.centred(size), paint(Rect::at(Point::ORIGIN, size)))
    };
    drawn(draw).at_least(size.width, size.height)
}

pub fn sprite_picture<'a>(sprite: Sprite) -> Element<'a> {
    picture(sprite.size(), move |_| vec![Shape::sprite(Point::ORIGIN, sprite)])
}

struct Drawn<F>(F);

impl<F: FnOnce(Rect, Style) -> Control> Content for Drawn<F> {
    fn widths(&self, _: Style) -> Span {
        Span::default()
    }

    fn heights(&self, _: Style, _: i32) -> Span {
        Span::default()
    }

    fn place(self: Box<Self>, rect: Rect, page: &mut Page) {
        page.controls.push(self.0(rect, page.style));
    }
}

/// From its longest word to its longest line.
fn text_widths(text: &str, style: Style) -> Span {
    let font = style.look.font;
    let natural = font.widest(text.lines()).min(style.scaled(LONGEST_LINE));
    Span::new(font.widest(text.split_whitespace()).min(LONGEST_LINE / 4), natural)
}

pub(super) fn text_heights(text: &str, style: Style, width: i32) -> Span {
    let lines = style.look.font.wrap(text, width).len().max(1) as i32;
    Span::new(lines * style.look.font.height(), lines * style.line_height())
}

impl Content for Control {
    fn widths(&self, style: Style) -> Span {
        let (font, least) = (style.look.font, Span::exactly(style.least_control));
        let label = || font.width(&self.label);
        let button = || Span::new(label() + 8, label() + style.scaled(16)).max(least);
        match &self.kind {
            Kind::Text(_) => text_widths(&self.label, style),
            Kind::Heading(_) => Span::exactly(style.look.large_font.width(&self.label)),
            Kind::Display(_, value) => text_widths(value, style).plus(SUNKEN),
            Kind::Field { .. } => Span::exactly(style.scaled(60)),
            Kind::Button => button(),
            Kind::DefaultButton => button().plus(RING),
            Kind::Popup(value) => Span::exactly(font.width(value) + SWITCH + SUNKEN),
            Kind::Option | Kind::Radio => Span::exactly(label() + SWITCH),
            Kind::Icon(_) => Span::exactly((label() + 8).max(NARROWEST_ICON)),
            Kind::BareIcon(sprite) => Span::exactly(sprite.size().width).max(least),
            _ => Span::default(),
        }
    }

    fn heights(&self, style: Style, width: i32) -> Span {
        let button = Span::exactly(style.button_height());
        match &self.kind {
            Kind::Text(_) => text_heights(&self.label, style, width),
            Kind::Heading(_) => Span::exactly(style.look.large_font.height()),
            Kind::Display(_, value) => {
                let least = if self.takes_focus() { style.row_height() } else { style.scaled(22) };
                text_heights(value, style, width - SUNKEN).plus(style.scaled(6)).max(Span::exactly(least))
            }
            Kind::Field { .. } | Kind::Button | Kind::Popup(_) => button,
            Kind::DefaultButton => button.plus(RING),
            Kind::Option | Kind::Radio => Span::exactly(style.row_height()),
            Kind::BareIcon(sprite) => Span::exactly(sprite.size().height + 8).max(button),
            Kind::Rule => Span::exactly(4),
            _ => Span::default(),
        }
    }

    /// What is pressed or typed in keeps its own height, in the middle of a taller row.
    fn place(mut self: Box<Self>, rect: Rect, page: &mut Page) {
        let (mut size, font) = (rect.size(), page.style.look.font);
        if self.is_button() || self.is_field() {
            size.height = self.heights(page.style, rect.width).natural;
        } else if let Kind::Icon(_) = self.kind {
            // The space beside a short name is not the icon, so that a selecting box can start there.
            self.label = font.abridged(&self.label, rect.width - 8);
            size = Size::new((font.width(&self.label) + 4).max(NARROWEST_ICON), rect.height - 8);
        }
        page.controls.push(Control { rect: rect.centred(size), ..*self });
    }
}

impl<'a> From<Control> for Element<'a> {
    fn from(control: Control) -> Element<'a> {
        Element::new(control)
    }
}
