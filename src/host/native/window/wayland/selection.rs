//! The compositor's clipboard, which only the window with the keyboard may use.

use std::fs::File;
use std::io::{Read, Write};
use std::os::fd::AsFd;
use std::os::unix::net::UnixStream;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use wayland_client::protocol::wl_data_device::{self, WlDataDevice};
use wayland_client::protocol::wl_data_device_manager::WlDataDeviceManager;
use wayland_client::protocol::wl_data_offer::{self, WlDataOffer};
use wayland_client::protocol::wl_seat::WlSeat;
use wayland_client::protocol::{wl_data_source, wl_keyboard, wl_pointer, wl_touch};
use wayland_client::{Connection, Proxy};

use super::compositor::{Compositor, Event, Queue};
use crate::formats::MAX_BYTES;
use crate::host::jobs::TextClipboard;
use crate::messages::Token;

/// The names that programs give to text, best first.
const TEXT: [&str; 3] = ["text/plain;charset=utf-8", "UTF8_STRING", "text/plain"];
/// How long another program may keep a paste waiting.
const PATIENCE: Duration = Duration::from_secs(5);

/// The window keeps one up to date, and a worker copies and pastes with its clone.
#[derive(Clone)]
pub struct Selection {
    connection: Connection,
    queue: Queue,
    manager: Option<WlDataDeviceManager>,
    shared: Arc<Mutex<Shared>>,
}

#[derive(Default)]
struct Shared {
    device: Option<WlDataDevice>,
    /// The serial number of the latest input, which is our right to copy.
    serial: u32,
    /// The kinds of data in the offer that is arriving.
    kinds: Vec<String>,
    /// What is on the clipboard, and its best kind of text.
    offer: Option<(WlDataOffer, Option<&'static str>)>,
}

impl Selection {
    pub fn new(compositor: &Compositor) -> Selection {
        let (connection, manager) = (compositor.connection().clone(), compositor.bind(2).ok());
        Selection { connection, queue: compositor.queue(), manager, shared: Arc::default() }
    }

    pub fn use_seat(&self, seat: &WlSeat) {
        self.shared().device =
            self.manager.as_ref().map(|manager| manager.get_data_device(seat, &self.queue, ()));
    }

    pub fn hear(&self, event: &Event) {
        let mut shared = self.shared();
        match event {
            Event::Keyboard(
                _,
                wl_keyboard::Event::Enter { serial, .. } | wl_keyboard::Event::Key { serial, .. },
            )
            | Event::Pointer(_, wl_pointer::Event::Button { serial, .. })
            | Event::Touch(_, wl_touch::Event::Down { serial, .. }) => shared.serial = *serial,
            Event::DataDevice(_, wl_data_device::Event::DataOffer { .. }) => shared.kinds.clear(),
            Event::DataOffer(_, wl_data_offer::Event::Offer { mime_type }) => {
                shared.kinds.push(mime_type.clone())
            }
            Event::DataDevice(_, wl_data_device::Event::Selection { id }) => {
                shared.offer.iter().for_each(|(old, _)| old.destroy());
                let best = TEXT.into_iter().find(|text| shared.kinds.iter().any(|kind| kind == text));
                shared.offer = id.clone().map(|offer| (offer, best));
            }
            // Something is being dragged across the window.
            Event::DataDevice(_, wl_data_device::Event::Enter { id: Some(offer), .. }) => offer.destroy(),
            Event::DataSource(source, wl_data_source::Event::Cancelled) => source.destroy(),
            Event::DataSource(source, wl_data_source::Event::Send { fd, .. }) => {
                if let (Some(text), Ok(pipe)) = (source.data::<String>().cloned(), fd.try_clone()) {
                    // The reader may be slow, and the desktop never waits.
                    let _ = thread::Builder::new().spawn(move || File::from(pipe).write_all(text.as_bytes()));
                }
            }
            _ => {}
        }
    }

    fn shared(&self) -> MutexGuard<'_, Shared> {
        self.shared.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl TextClipboard for Selection {
    fn copy_text(&mut self, text: &str) -> Result<(), Token> {
        let shared = self.shared();
        let (manager, device) =
            self.manager.as_ref().zip(shared.device.as_ref()).ok_or(Token::HostClipboardUnavailable)?;
        let source = manager.create_data_source(&self.queue, String::from(text));
        TEXT.into_iter().for_each(|kind| source.offer(kind.into()));
        device.set_selection(Some(&source), shared.serial);
        self.connection.flush().or(Err(Token::HostClipboardUnavailable))
    }

    fn paste_text(&mut self) -> Result<String, Token> {
        let Some((offer, Some(kind))) = self.shared().offer.clone() else {
            return Err(Token::HostClipboardNoText);
        };
        // Unlike a pipe, a socket can be read with a limit of time.
        let (reader, writer) = UnixStream::pair().or(Err(Token::HostClipboardUnavailable))?;
        offer.receive(kind.into(), writer.as_fd());
        drop(writer);
        self.connection.flush().or(Err(Token::HostClipboardUnavailable))?;
        let mut bytes = Vec::new();
        // One byte too many is enough for the paste to be refused as too long.
        let read = reader
            .set_read_timeout(Some(PATIENCE))
            .and_then(|()| reader.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes));
        read.map(|_| String::from_utf8_lossy(&bytes).into_owned()).or(Err(Token::HostClipboardBusy))
    }
}
