//! The machine's loudspeaker.
//!
//! A thread opens the sound device when there is something to play and closes it afterwards, so
//! silence costs nothing, and a device that comes or goes is found by the next sound.

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use super::device::{Device, Report};
use super::tunes::{self, Note};
use crate::game::play::Sound;

enum Message {
    Play(Vec<Note>),
    Stop,
    /// From the device that was opened with this serial number.
    Device(u64, Report),
    Quit,
}

/// Plays one sound at a time, and never waits.
#[derive(Default)]
pub struct Beeper {
    /// There is no thread until the first sound.
    thread: Option<Sender<Message>>,
}

impl Beeper {
    pub fn new() -> Beeper {
        Beeper::default()
    }

    /// Replaces whatever is playing.
    pub fn play(&mut self, sound: Sound) {
        self.thread.get_or_insert_with(|| {
            let (sender, messages) = mpsc::channel();
            let reports = sender.clone();
            // Without a thread the game is silent, as it is without a device.
            let _ = thread::Builder::new().name("beeper".into()).spawn(move || serve(&messages, &reports));
            sender
        });
        self.send(Message::Play(tunes::tune(sound)));
    }

    pub fn stop(&mut self) {
        self.send(Message::Stop);
    }

    fn send(&self, message: Message) {
        if let Some(thread) = &self.thread {
            let _ = thread.send(message);
        }
    }
}

impl Drop for Beeper {
    fn drop(&mut self) {
        self.send(Message::Quit);
    }
}

fn serve(messages: &Receiver<Message>, reports: &Sender<Message>) {
    let (mut device, mut serial) = (None::<Device>, 0);
    for message in messages {
        match (message, &mut device) {
            (Message::Play(notes), Some(open)) => open.play(notes),
            (Message::Play(notes), None) => {
                serial += 1;
                let reports = reports.clone();
                device =
                    Device::open(notes, move |report| drop(reports.send(Message::Device(serial, report))));
            }
            (Message::Stop, Some(open)) => open.play(Vec::new()),
            (Message::Device(from, report), Some(open)) if from == serial && open.is_ended_by(report) => {
                device = None
            }
            (Message::Stop | Message::Device(..), _) => {}
            (Message::Quit, _) => return,
        }
    }
}
