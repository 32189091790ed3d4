//! Shows a saved picture in a window.

use crate::wimp::View;
use crate::wimp::layout::{Arrange, Plan, drawn, space};
use std::convert::Infallible;

use crate::desktop::apps::Message;
use crate::desktop::shell::{Context, Job, Manifest, Notification, Program, Reply, Shell};
use crate::game::folder::FileName;
use crate::messages::Token;
use crate::wimp::{Bitmap, Button, Control, Point, Scrolling, Shape, Size, Spot};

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

    fn plan<'a>(&'a self, _: &PictureWindow, context: &'a Context) -> Plan<'a> {
        let Some((name, bitmap)) = &self.shown else {
            return Plan::bare(View::titled("", Token::HelpPicture), space());
        };
        let Size { width, height } = bitmap.size;
        let words = context.style.language.fill(Token::PictureSize, &[name, &width, &height]);
        let art = vec![Shape::Picture(Point::ORIGIN, bitmap.clone())];
        let picture = drawn(|rect, _| Control::picture(rect, art).spoken(words).readable());
        let picture = picture.at_least(width.max(SMALLEST.width), height.max(SMALLEST.height));
        Plan::document(View::titled(name.to_string(), Token::HelpPicture), Scrolling::Both, picture)
            .at(Spot(30, 40))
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
