//! The connection to the compositor, which gives all its events as one list, in order.

use std::error::Error;
use std::io::ErrorKind;
use std::sync::Arc;

use wayland_client::backend::{ObjectData, WaylandError};
use wayland_client::globals::{BindError, GlobalList, registry_queue_init};
use wayland_client::protocol::*;
use wayland_client::{Connection, Dispatch, EventQueue, Proxy, QueueHandle};
use wayland_protocols::wp::text_input::zv3::client::*;
use wayland_protocols::wp::viewporter::client::*;
use wayland_protocols::xdg::decoration::zv1::client::*;
use wayland_protocols::xdg::shell::client::*;
use wayland_protocols::xdg::xdg_output::zv1::client::*;

/// What a new object needs, so that its events join the list.
pub type Queue = QueueHandle<Events>;

#[derive(Default)]
pub struct Events(Vec<Event>);

macro_rules! events {
    (heard: $($name:ident($heard:ty),)* ; unheard: $($unheard:ty,)*) => {
        /// An event, with the object that sent it.
        #[allow(dead_code, reason = "where there is one object of a kind, the sender is not looked at")]
        pub enum Event {
            $($name($heard, <$heard as Proxy>::Event),)*
        }

        $(impl<U> Dispatch<$heard, U> for Events {
            fn event(events: &mut Events, from: &$heard, event: <$heard as Proxy>::Event, _: &U, _: &Connection, _: &Queue) {
                events.0.push(Event::$name(from.clone(), event));
            }

            /// An offer of data is the only object that the compositor makes.
            fn event_created_child(_: u16, queue: &Queue) -> Arc<dyn ObjectData> {
                queue.make_data::<wl_data_offer::WlDataOffer, _>(())
            }
        })*
        $(wayland_client::delegate_noop!(Events: ignore $unheard);)*
    };
}

events! {
    heard:
        Registry(wl_registry::WlRegistry),
        Output(wl_output::WlOutput),
        LogicalOutput(zxdg_output_v1::ZxdgOutputV1),
        Shell(xdg_wm_base::XdgWmBase),
        Surface(wl_surface::WlSurface),
        Window(xdg_surface::XdgSurface),
        Toplevel(xdg_toplevel::XdgToplevel),
        Decoration(zxdg_toplevel_decoration_v1::ZxdgToplevelDecorationV1),
        Buffer(wl_buffer::WlBuffer),
        Seat(wl_seat::WlSeat),
        Keyboard(wl_keyboard::WlKeyboard),
        Pointer(wl_pointer::WlPointer),
        Touch(wl_touch::WlTouch),
        TextInput(zwp_text_input_v3::ZwpTextInputV3),
        DataDevice(wl_data_device::WlDataDevice),
        DataOffer(wl_data_offer::WlDataOffer),
        DataSource(wl_data_source::WlDataSource),
    ;
    unheard:
        wl_compositor::WlCompositor,
        wl_shm::WlShm,
        wl_shm_pool::WlShmPool,
        wl_data_device_manager::WlDataDeviceManager,
        zwp_text_input_manager_v3::ZwpTextInputManagerV3,
        wp_viewporter::WpViewporter,
        wp_viewport::WpViewport,
        zxdg_decoration_manager_v1::ZxdgDecorationManagerV1,
        zxdg_output_manager_v1::ZxdgOutputManagerV1,
}

pub struct Compositor {
    connection: Connection,
    globals: GlobalList,
    queue: EventQueue<Events>,
}

impl Compositor {
    pub fn new(connection: Connection) -> Result<Compositor, Box<dyn Error>> {
        let (globals, queue) = registry_queue_init(&connection)?;
        // Monitors and seats come and go, so those that are here already are asked for as events too.
        connection.display().get_registry(&queue.handle(), ());
        Ok(Compositor { connection, globals, queue })
    }

    pub fn connection(&self) -> &Connection {
        &self.connection
    }

    pub fn queue(&self) -> Queue {
        self.queue.handle()
    }

    /// One of the services that the compositor has from the start.
    pub fn bind<I: Proxy + 'static>(&self, version: u32) -> Result<I, BindError>
    where
        Events: Dispatch<I, ()>,
    {
        self.globals.bind(&self.queue(), version..=version, ())
    }

    /// What has happened so far, or `None` if the connection is broken.
    pub fn take_events(&mut self) -> Option<Vec<Event>> {
        let mut events = Events::default();
        let is_read = self.connection.prepare_read().is_none_or(|socket| is_sound(socket.read()));
        (is_read && self.queue.dispatch_pending(&mut events).is_ok()).then_some(events.0)
    }

    /// The same, once the compositor has answered all that we asked.
    pub fn await_events(&mut self) -> Option<Vec<Event>> {
        let mut events = Events::default();
        self.queue.roundtrip(&mut events).is_ok().then_some(events.0)
    }

    /// Sends our requests, and returns whether the connection is sound.
    pub fn flush(&self) -> bool {
        is_sound(self.connection.flush())
    }
}

fn is_sound<T>(result: Result<T, WaylandError>) -> bool {
    result
        .err()
        .is_none_or(|error| matches!(error, WaylandError::Io(io) if io.kind() == ErrorKind::WouldBlock))
}
