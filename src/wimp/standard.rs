//! Layouts that every RISC OS program shares: the icon bar, the message box and the Info box.

use super::{
    Action, Align, Class, Control, Kind, Point, Rect, Shape, Size, Sprite, Style, Template, View, sprite,
};
use crate::messages::Token;

/// The height of an action button, a display field or a writable field.
pub const FIELD_HEIGHT: i32 = 26;
pub const DEFAULT_BUTTON_HEIGHT: i32 = 34;
/// A message box is as wide as on RISC OS, unless it has to fit beside a board.
pub const WIDEST_MESSAGE: i32 = 368;
pub const NARROWEST_MESSAGE: i32 = 270;
const ICON_GAP: i32 = 8;

/// The width that suits an action button with the widest of these labels.
pub fn button_width(style: Style, labels: impl IntoIterator<Item = Token>) -> i32 {
    style.widest(labels) + 16
}

/// Lays out the icon bar. `devices` run in from the left, and `applications` from the right.
pub fn icon_bar(style: Style, size: Size, devices: Vec<Control>, applications: Vec<Control>) -> View {
    let place = |icons: Vec<Control>, from_right: bool| {
        let mut used = ICON_GAP;
        let placed = icons.into_iter().map(|icon| {
            let (width, top) = match icon.kind {
                Kind::Icon(sprite) => (sprite.size().width.max(style.look.font.width(&icon.label)), 14),
                Kind::BareIcon(sprite) => (sprite.size().width, 10),
                _ => (0, 0),
            };
            let x = if from_right { size.width - used - width } else { used };
            used += width + ICON_GAP;
            Control { rect: Rect::new(x, top, width, 46), ..icon }
        });
        placed.collect::<Vec<_>>()
    };
    let icons = place(devices, false).into_iter().chain(place(applications, true).into_iter().rev());
    let list = Control::new(Kind::List, Rect::at(Point::ORIGIN, size), "").children(icons);
    View::new(style.text(Token::IconBar), Token::HelpIconBar, vec![list])
}

/// A "Message from" box. It grows to hold a long message.
pub struct MessageBox<'a> {
    pub program: &'a str,
    pub sprite: Sprite,
    pub text: &'a str,
    /// The harmless answer, which Return and Escape both give.
    pub default: (Token, Action),
    pub other: Option<(Token, Action)>,
}

impl MessageBox<'_> {
    fn text_box(&self, style: Style, width: i32) -> Rect {
        let height = style.look.font.wrap(self.text, width - 85).len() as i32 * 20;
        // Only the widest may cut a message short, so that a long one is not made narrow.
        Rect::new(72, 12, width - 85, if width < WIDEST_MESSAGE { height } else { height.min(300) }.max(140))
    }

    pub fn template(&self, style: Style, room: Size) -> Template {
        let width = room.width.clamp(NARROWEST_MESSAGE, WIDEST_MESSAGE);
        Template::fixed(Class::Modal, Size::new(width, self.text_box(style, width).height + 76))
    }

    pub fn view(self, style: Style, size: Size) -> View {
        let text = self.text_box(style, size.width);
        let (label, action) = self.default;
        let width = (button_width(style, [label]) + 8).max(89);
        let default = Rect::new(text.right() - width, text.bottom() + 21, width, DEFAULT_BUTTON_HEIGHT);
        let art = vec![
            Shape::sprite(Point::new(21, 29), self.sprite),
            Shape::sprite(Point::new(17, 98), sprite!("warning")),
        ];
        let mut controls = vec![
            Control::picture(Rect::new(0, 0, text.x, text.height), art),
            Control::text(text, Align::Centre, self.text).readable(),
            Control::new(Kind::Rule, Rect::new(0, text.bottom() + 8, size.width, 4), ""),
        ];
        let escape = action.clone();
        if let Some((label, action)) = self.other {
            let width = button_width(style, [label]).max(93);
            let rect = Rect::new(default.x - 10 - width, default.y + 3, width, 28);
            controls.push(
                Control::new(Kind::Button, rect, style.text(label))
                    .named("agree")
                    .help(Token::HelpGoAhead)
                    .action(action),
            );
        }
        controls.push(
            Control::new(Kind::DefaultButton, default, style.text(label))
                .named("dismiss")
                .help(Token::HelpDismiss)
                .action(action),
        );
        let title = style.language.fill(Token::MessageFrom, &[&self.program]);
        View { escape: Some(escape), ..View::new(title, Token::HelpMessage, controls) }
    }
}

/// An "About this program" box: name, purpose, author and version.
pub struct InfoBox(pub [String; 4]);

impl InfoBox {
    const LABELS: [Token; 4] = [Token::InfoName, Token::InfoPurpose, Token::InfoAuthor, Token::InfoVersion];

    /// A value that is too wide takes more lines.
    fn fields(&self, style: Style, width: i32) -> [Rect; 4] {
        let mut top = 4;
        self.0.each_ref().map(|value| {
            let lines = style.look.font.wrap(value, width - 95).len().max(1) as i32;
            let field = Rect::new(79, top, width - 83, FIELD_HEIGHT + 20 * (lines - 1));
            top = field.bottom() + 4;
            field
        })
    }

    pub fn template(&self, style: Style, room: Size) -> Template {
        let width = 81 + (style.look.font.widest(&self.0) + 16).max(238);
        let width = width.min(room.width.max(NARROWEST_MESSAGE));
        Template::fixed(Class::Transient, Size::new(width, self.fields(style, width)[3].bottom() + 4))
    }

    pub fn view(self, style: Style, size: Size) -> View {
        let fields = self.fields(style, size.width);
        let rows = InfoBox::LABELS.into_iter().zip(self.0).zip(fields).flat_map(|((label, value), field)| {
            [
                Control::text(Rect { x: 0, width: 73, ..field }, Align::Right, style.text(label))
                    .spoken(String::new()),
                Control::new(Kind::Display(Align::Centre, value), field, style.text(label)).readable(),
            ]
        });
        View::new(style.text(Token::InfoTitle), Token::HelpInfoBox, rows.collect())
    }
}
