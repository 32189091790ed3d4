//! The start-up banner. It lies on the backdrop, so it hides nothing and takes no click.

use crate::messages::Token;
use crate::wimp::layout::{Arrange, column, control, picture, text};
use crate::wimp::{Align, Colour, Kind, Point, Rect, Shape, Size, Sketch, Spot, Style};

const LOGO: Size = Size::new(88, 144);
/// The point of that from which the acorn is drawn.
const LOGO_ORIGIN: Point = Point::new(44, 115);

/// A large acorn: the stalk, the nut with its shine, and the cup over it.
fn logo() -> impl Iterator<Item = Shape> {
    let outlined =
        |rect: Rect, colour| [Shape::Ellipse(rect.inset(-2), Colour::Black), Shape::Ellipse(rect, colour)];
    let (nut, cup) = (Rect::new(-33, -108, 66, 104), Rect::new(-42, -52, 84, 62));
    let stalk = [
        Shape::Fill(Rect::new(-5, 6, 10, 22), Colour::Black),
        Shape::Fill(Rect::new(-3, 6, 6, 20), Colour::DarkGreen),
    ];
    let shine = [
        Shape::Ellipse(Rect::new(-21, -94, 20, 44), Colour::Cream),
        Shape::Ellipse(Rect::new(-17, -92, 22, 48), Colour::LightGreen),
    ];
    let mouth = [
        Shape::Ellipse(Rect::new(-35, -58, 70, 26), Colour::Black),
        Shape::Ellipse(Rect::new(-33, -64, 66, 30), Colour::LightGreen),
    ];
    let tip = [Shape::Ellipse(Rect::new(-4, -115, 8, 12), Colour::Black)];
    stalk
        .into_iter()
        .chain(tip)
        .chain(outlined(nut, Colour::LightGreen))
        .chain(outlined(cup, Colour::DarkGreen))
        .chain(mouth)
        .chain(shine)
}

/// Placed from its middle.
pub fn art(style: Style) -> Vec<Shape> {
    let slab = |rect: Rect| {
        let face = [Shape::Fill(rect, Colour::Black), Shape::Fill(rect.inset(1), Colour::Grey1)];
        face.into_iter().chain([Shape::Border(rect.inset(1), style.look.borders.raised)]).collect()
    };
    let content = column()
        .gap(16)
        .with(picture(LOGO, |_| logo().map(|shape| shape.moved(LOGO_ORIGIN)).collect()))
        .with(control(Kind::Heading(Align::Centre), style.text(Token::SystemName)))
        .with(text(Align::Centre, style.text(Token::SystemPurpose)));
    Sketch::new(content.padded(8, 20).wide(367).painted(slab), style, Rect::default(), Spot(50, 50)).shapes
}
