//! Draws each kind of control.

use super::field;
use crate::wimp::Scene;
use crate::wimp::drawing::Pen;
use crate::wimp::{Align, Colour, Control, Kind, Look, Point, Rect, Shape, Size, Sprite};

/// The side of an option, radio or pop-up button.
const SWITCH: i32 = 22;
/// Between a border and the text inside it.
const PADDING: i32 = 4;

/// What the toolkit's own state adds to the drawing of a control.
#[derive(Clone, Copy, Debug, Default)]
pub struct State {
    pub pressed: bool,
    pub caret: Option<usize>,
    pub background: Colour,
}

fn padded(rect: Rect) -> Rect {
    Rect { x: rect.x + PADDING, width: rect.width - 2 * PADDING, ..rect }
}

pub fn paint_control(control: &Control, scene: &mut Scene, look: &Look, state: State) {
    let (rect, on) = (control.rect, control.on == Some(true));
    let colour = control.colour;
    let pen = |align| Pen { font: look.font, colour, align };
    match &control.kind {
        Kind::Text(align) => scene.paragraph(rect, &control.label, pen(*align)),
        Kind::Heading(align) => {
            scene.line(rect, &control.label, Pen { font: look.large_font, ..pen(*align) })
        }
        Kind::Display(align, text) => paint_display(scene, look, rect, text, pen(*align)),
        Kind::Field { text, .. } => paint_field(scene, look, rect, text, state.caret),
        Kind::Button => paint_button(control, scene, look, rect, state, pen(Align::Centre)),
        Kind::DefaultButton => {
            let inside = scene.border(rect, look.borders.default_button);
            paint_button(control, scene, look, inside, state, pen(Align::Centre));
        }
        Kind::Popup(value) => {
            paint_display(
                scene,
                look,
                Rect { width: rect.width - SWITCH - 2, ..rect },
                value,
                pen(Align::Centre),
            );
            scene
                .centred_sprite(Rect { x: rect.right() - SWITCH, width: SWITCH, ..rect }, look.sprites.popup);
        }
        Kind::Option => paint_switch(control, scene, look.sprites.option[usize::from(on)], pen(Align::Left)),
        Kind::Radio => paint_switch(control, scene, look.sprites.radio[usize::from(on)], pen(Align::Left)),
        Kind::Icon(sprite) => paint_icon(control, scene, *sprite, pen(Align::Centre)),
        Kind::BareIcon(sprite) => scene.centred_sprite(rect, *sprite),
        Kind::Line(columns) => {
            if on {
                scene.fill(rect, Colour::Black);
            }
            for column in columns {
                let pen = Pen { colour: if on { Colour::White } else { colour }, ..pen(column.align) };
                scene.paragraph(column.rect.moved(rect.origin()), &column.text, pen);
            }
        }
        Kind::Rule => {
            let clip = scene.clip;
            scene.clip = clip.intersection(Rect { height: 4, ..rect });
            scene.border(Rect::new(rect.x - 4, rect.y, rect.width + 8, 16), look.borders.group);
            scene.clip = clip;
        }
        Kind::GroupBox => {
            let legend =
                Rect::new(rect.x + 10, rect.y, look.font.width(&control.label) + 8, look.font.height());
            scene.border(Rect { y: rect.y + 7, height: rect.height - 7, ..rect }, look.borders.group);
            scene.fill(legend, state.background);
            scene.line(legend.intersection(rect), &control.label, pen(Align::Centre));
        }
        Kind::Picture | Kind::List | Kind::Grid | Kind::Row | Kind::Cell => {}
    }
    for shape in &control.art {
        scene.add(shape.clone().moved(rect.origin()));
    }
}

fn paint_button(control: &Control, scene: &mut Scene, look: &Look, rect: Rect, state: State, pen: Pen) {
    let (face, border, colour) = match (state.pressed, control.on) {
        (true, _) => (look.pressed_face, look.borders.sunken, pen.colour),
        (false, Some(true)) => (Colour::Black, look.borders.raised, Colour::White),
        (false, _) => (Colour::Grey1, look.borders.raised, pen.colour),
    };
    scene.fill(rect, face);
    scene.border(rect, border);
    scene.line(padded(rect), &control.label, Pen { colour, ..pen });
}

fn paint_switch(control: &Control, scene: &mut Scene, sprite: Sprite, pen: Pen) {
    let indent = SWITCH + 6;
    scene.centred_sprite(Rect { width: SWITCH, ..control.rect }, sprite);
    scene.line(
        Rect { x: control.rect.x + indent, width: control.rect.width - indent, ..control.rect },
        &control.label,
        pen,
    );
}

fn paint_icon(control: &Control, scene: &mut Scene, sprite: Sprite, pen: Pen) {
    let (rect, selected) = (control.rect, control.on == Some(true));
    let caption = Rect { y: rect.bottom() - 18, height: 18, ..rect };
    let at = Point::new(rect.centred(sprite.size()).x, caption.y - 2 - sprite.size().height);
    scene.add(Shape::Sprite { at, sprite, selected });
    if selected {
        let behind = Size::new((pen.font.width(&control.label) + 4).min(rect.width), caption.height);
        scene.fill(caption.centred(behind), Colour::Black);
    }
    scene.line(
        caption,
        &control.label,
        Pen { colour: if selected { Colour::White } else { pen.colour }, ..pen },
    );
}

/// Black with a yellow lining, so that it stands out on anything.
pub fn paint_focus(control: &Control, scene: &mut Scene) {
    let (outer, lining) = match control.kind {
        Kind::Line(_) => (control.rect, 1),
        Kind::Cell => (control.rect.inset(-1), 3),
        _ => (control.rect.inset(-3), 1),
    };
    // In light on dark a selected line is white, like `Black` itself.
    let is_selected_line = matches!(control.kind, Kind::Line(_)) && control.on == Some(true);
    scene.outline(outer, 2, if is_selected_line { Colour::CounterBlack } else { Colour::Black });
    scene.outline(
        outer.inset(2),
        if control.on == Some(true) { lining.max(2) } else { lining },
        Colour::Yellow,
    );
}

fn paint_display(scene: &mut Scene, look: &Look, rect: Rect, text: &str, pen: Pen) {
    scene.border(rect, look.borders.sunken);
    scene.paragraph(padded(rect.inset(2)), text, pen);
}

fn paint_field(scene: &mut Scene, look: &Look, rect: Rect, text: &str, caret: Option<usize>) {
    scene.fill(rect, Colour::White);
    scene.outline(rect, 1, Colour::Black);
    let (start, caret_x) = field::layout(rect, text, caret.unwrap_or(0), look.font);
    let (clip, middle) = (scene.clip, rect.centre().y);
    scene.clip = clip.intersection(rect.inset(2));
    let at = Point::new(start, middle - look.font.height() / 2);
    scene.add(Shape::Text { at, text: text.to_owned(), font: look.font, colour: Colour::Black });
    if caret.is_some() {
        scene.fill(Rect::new(caret_x, middle - 9, 1, 18), Colour::Red);
        for (x, y) in [(-1, -10), (1, -10), (-1, 9), (1, 9)] {
            scene.fill(Rect::new(caret_x + x, middle + y, 1, 1), Colour::Red);
        }
    }
    scene.clip = clip;
}
