//! The start-up banner. It lies on the backdrop, so it hides nothing and takes no click.

use crate::messages::Token;
use crate::wimp::{Colour, Rect, Shape, Style};

const BOX: Rect = Rect::new(-183, -134, 367, 268);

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

pub fn art(style: Style) -> Vec<Shape> {
    let lit = Rect { width: BOX.width - 4, height: BOX.height - 4, ..BOX.inset(1) };
    let slab = [
        (BOX, Colour::Black),
        (BOX.inset(1), Colour::Grey5),
        (lit, Colour::White),
        (BOX.inset(3), Colour::Grey1),
    ];
    let line = |y, token, font| {
        Shape::centred_text(Rect { y, height: 34, ..BOX }, style.text(token).into(), font, Colour::Black)
    };
    let words =
        [line(44, Token::SystemName, style.look.large_font), line(82, Token::SystemPurpose, style.look.font)];
    slab.into_iter().map(|(rect, colour)| Shape::Fill(rect, colour)).chain(logo()).chain(words).collect()
}
