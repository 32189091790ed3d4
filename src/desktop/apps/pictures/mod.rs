//! Shows a saved picture in a window.

use std::convert::Infallible;

use crate::desktop::shell::{Context, Job, Manifest, Message, Notification, Program, Reply, Shell};
use crate::formats::FileName;
use crate::messages::Token;
use crate::wimp::{
    Area, Bitmap, Class, Control, Menu, Point, Rect, Scrolling, Shape, Size, Spot, Template, View, Vocabulary,
};

const SMALLEST: Size = Size::new(160, 100);

#[derive(Clone, Debug, Default)]
pub struct Pictures {
    shown: Option<(FileName, Bitmap)>,
    /// Each picture gets a window of its own size.
    count: PictureWindow,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct PictureWindow(u32);

impl Vocabulary for Pictures {
    type Window = PictureWindow;
    type Menu = Infallible;
    type Action = Infallible;
}

impl Program for Pictures {
    fn manifest(&self) -> Manifest<Self> {
        Manifest { name: Some(Token::PicturesName.into()), ..Manifest::default() }
    }

    fn template(&self, _: &PictureWindow, _: Size, _: &Context) -> Template {
        let size = self.shown.as_ref().map_or(SMALLEST, |(_, bitmap)| bitmap.size.max(SMALLEST));
        Template {
            class: Class::Ordinary(Scrolling::Both),
            spot: Spot(30, 40),
            size,
            smallest: SMALLEST,
            largest: size,
        }
    }

    fn view(&self, _: &PictureWindow, _: Area, context: &Context) -> View<Self> {
        let Some((name, bitmap)) = &self.shown else { return View::new("", Token::HelpPicture, Vec::new()) };
        let words =
            context.style.language.fill(Token::PictureSize, &[name, &bitmap.size.width, &bitmap.size.height]);
        let picture = Control::picture(
            Rect::at(Point::ORIGIN, bitmap.size),
            vec![Shape::Picture(Point::ORIGIN, bitmap.clone())],
        );
        View {
            extent: bitmap.size,
            ..View::new(name.to_string(), Token::HelpPicture, vec![picture.spoken(words).readable()])
        }
    }

    fn menu(&self, menu: &Infallible, _: &Context) -> Menu<Self> {
        match *menu {}
    }

    fn memory(&self) -> usize {
        self.shown.as_ref().map_or(0, |(_, bitmap)| size_of_val(&*bitmap.pixels))
    }

    fn act(&mut self, action: Infallible, _: &mut Shell<Self>) {
        match action {}
    }

    fn notify(&mut self, notification: Notification<Self>, shell: &mut Shell<Self>) {
        match notification {
            Notification::Message(Message::OpenFile(directory, name)) if name.has_ending("png") => {
                shell.start(Job::ReadPicture(name).within(directory));
            }
            Notification::Reply(Reply::Picture(name, bitmap)) => {
                shell.close(self.count);
                (self.shown, self.count) = (Some((name, bitmap)), PictureWindow(self.count.0 + 1));
                shell.open(self.count);
            }
            Notification::Closed(window, _) if window == self.count => self.shown = None,
            _ => {}
        }
    }
}
