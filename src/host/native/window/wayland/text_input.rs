//! The compositor's input method, with which Japanese, Chinese and Korean are typed.

use std::mem;

use wayland_client::protocol::wl_seat::WlSeat;
use wayland_protocols::wp::text_input::zv3::client::zwp_text_input_manager_v3::ZwpTextInputManagerV3;
use wayland_protocols::wp::text_input::zv3::client::zwp_text_input_v3::{Event, ZwpTextInputV3};

use super::compositor::Compositor;
use crate::host::native::window::Inbox;
use crate::host::native::window::field::Composition;
use crate::wimp::Rect;

#[derive(Default)]
pub struct TextInput {
    handle: Option<ZwpTextInputV3>,
    has_keyboard: bool,
    /// In the compositor's units.
    field: Option<Rect>,
    /// How many times we have told the compositor of a change, which it quotes with each composition.
    commits: u32,
    arriving: Composition,
}

impl TextInput {
    pub fn use_seat(&mut self, seat: &WlSeat, compositor: &Compositor) {
        let manager = compositor.bind::<ZwpTextInputManagerV3>(1).ok();
        self.handle = manager.map(|manager| manager.get_text_input(seat, &compositor.queue(), ()));
    }

    pub fn accept(&mut self, field: Option<Rect>) {
        self.field = field;
        let Some(handle) = self.handle.as_ref().filter(|_| self.has_keyboard) else { return };
        handle.disable();
        handle.commit();
        if let Some(Rect { x, y, width, height }) = field {
            handle.enable();
            handle.set_cursor_rectangle(x, y, width, height);
            handle.commit();
        }
        self.commits = self.commits.wrapping_add(1 + u32::from(field.is_some()));
    }

    pub fn hear(&mut self, event: Event, inbox: &mut Inbox) {
        match event {
            Event::Enter { .. } => {
                self.has_keyboard = true;
                self.accept(self.field);
            }
            Event::Leave { .. } => {
                self.has_keyboard = false;
                inbox.compose(Composition::default());
            }
            Event::PreeditString { text, .. } => self.arriving.pending = text.unwrap_or_default(),
            Event::CommitString { text } => self.arriving.done = text.unwrap_or_default(),
            Event::Done { serial } => {
                let composition = mem::take(&mut self.arriving);
                // An older one was meant for the last field.
                if serial == self.commits {
                    inbox.compose(composition);
                }
            }
            _ => {}
        }
    }
}
