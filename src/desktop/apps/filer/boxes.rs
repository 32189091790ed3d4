//! The dialogues that hang from the menu: one for a name, and "About this object".

use super::{Filer, FilerAction, Naming};
use crate::desktop::shell::Context;
use crate::messages::Token;
use crate::wimp::{
    Align, Class, Control, DEFAULT_BUTTON_HEIGHT, FIELD_HEIGHT, Kind, Point, Rect, Shape, Size, Template,
    View,
};

const INFO_WIDTH: i32 = 292;

pub fn name_template() -> Template {
    Template::fixed(Class::Transient, Size::new(240, 42))
}

pub fn info_template() -> Template {
    Template::fixed(Class::Transient, Size::new(INFO_WIDTH, 198))
}

impl Filer {
    pub(super) fn name_view(&self, naming: &Naming, Context { style, .. }: &Context) -> View {
        let (title, help) = match naming {
            Naming::Rename => (Token::Rename, Token::HelpRename),
            Naming::Copy => (Token::CopyAs, Token::HelpCopyAs),
            Naming::NewDirectory(_) => (Token::NewDirectory, Token::HelpNewDirectory),
        };
        let field = Kind::field(self.offered_name(naming), 120, FilerAction::EditName);
        let controls = vec![
            Control::new(field, Rect::new(5, 8, 184, FIELD_HEIGHT), style.text(Token::FileNameField))
                .named("name")
                .help(Token::HelpFileName),
            Control::new(
                Kind::DefaultButton,
                Rect::new(194, 4, 42, DEFAULT_BUTTON_HEIGHT),
                style.text(Token::Ok),
            )
            .named("ok")
            .action(FilerAction::AcceptName(naming.clone())),
        ];
        View::new(style.text(title), help, controls)
    }

    pub(super) fn info_view(&self, context: &Context) -> View {
        let style = context.style;
        let empty = View::new(style.text(Token::AboutObject), Token::HelpAboutObject, Vec::new());
        let Some(((place, _), object)) = self.selection.as_ref().zip(self.only_selected()) else {
            return empty;
        };
        let (appearance, [access, size, _, date, summary]) =
            (object.appearance(context), self.details(place, object, style));
        let field = |x, y, height, label, text: String| {
            let rect = Rect::new(x, y, INFO_WIDTH - 4 - x, height);
            let shown = style.look.font.abridged(&text, (rect.width - 12) * (height / 20));
            Control::new(Kind::Display(Align::Centre, shown), rect, "")
                .spoken(format!("{}, {text}", style.text(label)))
                .readable()
        };
        let mut controls = vec![
            field(4, 2, FIELD_HEIGHT, Token::InfoName, appearance.name),
            Control::picture(
                Rect::new(11, 38, 34, 34),
                vec![Shape::sprite(Point::ORIGIN, appearance.sprites[0])],
            ),
        ];
        let rows = [
            (Token::ObjectType, style.text(appearance.kind).into()),
            (Token::ObjectSize, size),
            (Token::ObjectAccess, access),
            (Token::ObjectDate, date),
        ];
        for ((label, text), y) in rows.into_iter().zip((32..).step_by(30)) {
            controls.push(
                Control::text(Rect::new(46, y, 52, FIELD_HEIGHT), Align::Right, style.text(label))
                    .spoken(String::new()),
            );
            controls.push(field(101, y, FIELD_HEIGHT, label, text));
        }
        controls.push(field(4, 152, 42, Token::TypeGame, summary));
        View { controls, ..empty }
    }
}
