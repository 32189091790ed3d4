//! Shows a saved picture in a window.

use std::convert::Infallible;

use crate::desktop::apps::Message;
use crate::desktop::shell::{Context, Job, Manifest, Notification, Program, Reply, Shell};
use crate::game::folder::FileName;
use crate::messages::Token;
use crate::wimp::{
    Area, Bitmap, Button, Class, Control, Point, Rect, Scrolling, Shape, Size, Spot, Template, View,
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

impl Program for Pictures {
    type Window = PictureWindow;
    type Menu = Infallible;
    type Action = Infallible;
    type Message = Message;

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

    fn view(&self, _: &PictureWindow, _: Area, context: &Context) -> View {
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

    fn receive(&mut self, message: Message, shell: &mut Shell) {
        match message {
            Message::OpenFile(directory, name) if name.has_ending("png") => {
                shell.start(Job::ReadPicture(name).within(directory));
            }
            _ => {}
        }
    }

    fn notify(&mut self, notification: Notification, shell: &mut Shell) {
        if let Notification::Reply(Reply::Picture(name, bitmap)) = notification {
            shell.close(self.count);
            (self.shown, self.count) = (Some((name, bitmap)), PictureWindow(self.count.0 + 1));
            shell.open(self.count);
        }
    }

    fn on_close(&mut self, window: PictureWindow, _: Button, _: &mut Shell) {
        self.shown.take_if(|_| window == self.count);
    }
}
