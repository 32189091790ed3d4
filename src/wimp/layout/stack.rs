//! Rows and columns.

use std::ops::Range;

use super::element::{Arrange, Content, Element, Page};
use super::share::{Claim, Places, Span, share, total};
use crate::wimp::{Rect, Style};

pub(super) const GAP: i32 = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Direction {
    Across,
    Wrapping,
    Down,
}

pub struct Stack<'a> {
    direction: Direction,
    gap: i32,
    members: Vec<Element<'a>>,
}

/// Side by side, each as tall as the tallest.
pub fn row<'a>() -> Stack<'a> {
    Stack { direction: Direction::Across, gap: GAP, members: Vec::new() }
}

/// A row that goes on to another line rather than squeeze its members.
pub fn flow<'a>() -> Stack<'a> {
    Stack { direction: Direction::Wrapping, ..row() }
}

/// One above another, each as wide as the widest.
pub fn column<'a>() -> Stack<'a> {
    Stack { direction: Direction::Down, ..row() }
}

/// A row of controls that share its whole width.
pub fn buttons<'a>(members: impl IntoIterator<Item: Into<Element<'a>>>) -> Stack<'a> {
    row().with_all(members.into_iter().map(Arrange::grows))
}

/// Nothing. If it [grows](Arrange::grows), it pushes what follows to the far end.
pub fn space<'a>() -> Element<'a> {
    row().into()
}

/// A row whose members keep to its right-hand end.
pub fn at_right<'a>() -> Stack<'a> {
    row().with(space().grows())
}

pub fn centred<'a>(member: impl Into<Element<'a>>) -> Stack<'a> {
    at_right().gap(0).with(member).with(space().grows())
}

/// Ends the last row of a resizable window that has no scroll bar, to keep clear of the adjust-size tool.
pub fn corner<'a>() -> Element<'a> {
    space().at_least_on_desktop(14, 0)
}

impl<'a> Stack<'a> {
    pub fn with(self, member: impl Into<Element<'a>>) -> Stack<'a> {
        self.with_all([member])
    }

    /// Takes an `Option` too.
    pub fn with_all(mut self, members: impl IntoIterator<Item: Into<Element<'a>>>) -> Stack<'a> {
        self.members.extend(members.into_iter().map(Into::into));
        self
    }

    /// Between each member and the next.
    pub fn gap(self, gap: i32) -> Stack<'a> {
        Stack { gap, ..self }
    }

    fn claims_across(&self, style: Style) -> Vec<Claim> {
        self.members.iter().map(|member| member.claim(member.widths(style))).collect()
    }

    /// The members of each line.
    fn lines(&self, claims: &[Claim], gap: i32, width: i32) -> Vec<Range<usize>> {
        let mut lines: Vec<Range<usize>> = Vec::new();
        for index in 0..claims.len() {
            let has_room = |line: &&mut Range<usize>| {
                self.direction == Direction::Across
                    || total(&claims[line.start..=index], gap).natural <= width
            };
            match lines.last_mut().filter(has_room) {
                Some(line) => line.end += 1,
                None => lines.push(index..index + 1),
            }
        }
        lines
    }

    /// For each line, what it asks of the height, and the left and the width of each of its members.
    fn break_up(&self, style: Style, width: i32) -> (Vec<Claim>, Vec<Places>) {
        if self.direction == Direction::Down {
            let line =
                |member: &Element| (member.claim(member.heights(style, width)), vec![Some((0, width))]);
            return self.members.iter().map(line).unzip();
        }
        let (claims, gap) = (self.claims_across(style), style.scaled(self.gap));
        let line = |range: Range<usize>| {
            let places = share(&claims[range.clone()], gap, width);
            let heights = self.members[range].iter().zip(&places);
            let heights = heights.filter_map(|(member, &place)| Some(member.heights(style, place?.1)));
            let span = heights.fold(Span::default(), Span::max);
            (Claim { span, grows: self.direction == Direction::Across, optional: false }, places)
        };
        self.lines(&claims, gap, width).into_iter().map(line).unzip()
    }
}

impl Content for Stack<'_> {
    fn widths(&self, style: Style) -> Span {
        let claims = self.claims_across(style);
        let widest = claims.iter().map(|claim| claim.span).fold(Span::default(), Span::max);
        let end_to_end = total(&claims, style.scaled(self.gap));
        match self.direction {
            Direction::Across => end_to_end,
            Direction::Wrapping => Span::new(widest.least, end_to_end.natural),
            Direction::Down => widest,
        }
    }

    fn heights(&self, style: Style, width: i32) -> Span {
        total(&self.break_up(style, width).0, style.scaled(self.gap))
    }

    fn place(self: Box<Self>, rect: Rect, page: &mut Page) {
        let (claims, lines) = self.break_up(page.style, rect.width);
        let downs = share(&claims, page.style.scaled(self.gap), rect.height);
        let places = lines
            .into_iter()
            .zip(downs)
            .flat_map(|(line, down)| line.into_iter().map(move |it| it.zip(down)));
        for (member, place) in self.members.into_iter().zip(places) {
            if let Some(((x, width), (y, height))) = place {
                member.place(Rect::new(rect.x + x, rect.y + y, width, height), page);
            }
        }
    }
}

impl<'a> From<Stack<'a>> for Element<'a> {
    fn from(stack: Stack<'a>) -> Element<'a> {
        Element::new(stack)
    }
}
