//! The window as the compositor knows it.

use std::error::Error;

use wayland_client::globals::{GlobalListContents, registry_queue_init};
use wayland_client::protocol::wl_compositor::WlCompositor;
use wayland_client::protocol::wl_registry::{self, WlRegistry};
use wayland_client::protocol::wl_surface::WlSurface;
use wayland_client::{Connection, Dispatch, EventQueue, QueueHandle, delegate_noop};
use wayland_protocols::xdg::decoration::zv1::client::zxdg_decoration_manager_v1::ZxdgDecorationManagerV1;
use wayland_protocols::xdg::decoration::zv1::client::zxdg_toplevel_decoration_v1::{
    Mode, ZxdgToplevelDecorationV1,
};
use wayland_protocols::xdg::shell::client::xdg_surface::{self, XdgSurface};
use wayland_protocols::xdg::shell::client::xdg_toplevel::{self, State, XdgToplevel};
use wayland_protocols::xdg::shell::client::xdg_wm_base::{self, XdgWmBase};

use super::buffers::Buffers;
use super::{Framebuffer, Inbox, Viewport};
use crate::host::window::TITLE;
use crate::wimp::{Point, Rect, Size};

pub struct Toplevel {
    queue: EventQueue<Configuration>,
    configuration: Configuration,
    surface: WlSurface,
    role: XdgToplevel,
    buffers: Buffers,
    /// What has changed since the compositor was last given a picture.
    unshown: Rect,
}

/// What the compositor has asked for.
#[derive(Default)]
pub struct Configuration {
    /// Empty if the size is left to us.
    size: Size,
    /// The window is maximised or tiled, and may be no other size.
    fixed: bool,
    /// It is complete, and the next picture must obey it.
    fresh: bool,
    close: bool,
}

impl Toplevel {
    pub fn open(connection: &Connection, smallest: Size) -> Result<Toplevel, Box<dyn Error>> {
        let (globals, mut queue) = registry_queue_init::<Configuration>(connection)?;
        let handle = queue.handle();
        let surface = globals.bind::<WlCompositor, _, _>(&handle, 1..=1, ())?.create_surface(&handle, ());
        let shell = globals.bind::<XdgWmBase, _, _>(&handle, 1..=1, ())?;
        let role = shell.get_xdg_surface(&surface, &handle, ()).get_toplevel(&handle, ());
        role.set_title(TITLE.into());
        role.set_app_id("reversi".into());
        role.set_min_size(smallest.width, smallest.height);
        if let Ok(decorator) = globals.bind::<ZxdgDecorationManagerV1, _, _>(&handle, 1..=1, ()) {
            decorator.get_toplevel_decoration(&role, &handle, ()).set_mode(Mode::ServerSide);
        }
        surface.commit();
        let mut configuration = Configuration::default();
        while !configuration.fresh {
            queue.blocking_dispatch(&mut configuration)?;
        }
        let buffers = Buffers::new(globals.bind(&handle, 1..=1, ())?, handle);
        Ok(Toplevel { queue, configuration, surface, role, buffers, unshown: Rect::default() })
    }

    pub fn collect(&mut self, inbox: &mut Inbox) {
        inbox.closed |=
            self.queue.dispatch_pending(&mut self.configuration).is_err() || self.configuration.close;
        if std::mem::take(&mut self.configuration.fresh) {
            if self.configuration.size.width > 0 && self.configuration.size.height > 0 {
                inbox.resize(self.configuration.size);
            }
            self.unshown = Rect::at(Point::ORIGIN, inbox.view().host);
        }
        if !self.unshown.is_empty() && self.buffers.has_room() {
            inbox.expose(std::mem::take(&mut self.unshown));
        }
    }

    pub fn show(&mut self, frame: &Framebuffer, view: Viewport, areas: &[Rect]) {
        let area = areas.iter().map(|&area| view.to_host(area)).fold(self.unshown, Rect::union);
        if !self.buffers.has_room() {
            self.unshown = area;
        } else if let Ok(buffer) = self.buffers.draw(frame, view, area) {
            self.unshown = Rect::default();
            self.surface.attach(Some(buffer), 0, 0);
            self.surface.damage(area.x, area.y, area.width, area.height);
            self.surface.commit();
        }
    }

    pub fn set_smallest_size(&mut self, size: Size) {
        self.role.set_min_size(size.width, size.height);
        self.configuration.fresh |= self.configuration.fixed;
    }
}

impl Dispatch<XdgWmBase, ()> for Configuration {
    fn event(
        _: &mut Self,
        shell: &XdgWmBase,
        event: xdg_wm_base::Event,
        _: &(),
        _: &Connection,
        _: &QueueHandle<Self>,
    ) {
        if let xdg_wm_base::Event::Ping { serial } = event {
            shell.pong(serial);
        }
    }
}

impl Dispatch<XdgSurface, ()> for Configuration {
    fn event(
        configuration: &mut Self,
        surface: &XdgSurface,
        event: xdg_surface::Event,
        _: &(),
        _: &Connection,
        _: &QueueHandle<Self>,
    ) {
        if let xdg_surface::Event::Configure { serial } = event {
            surface.ack_configure(serial);
            configuration.fresh = true;
        }
    }
}

impl Dispatch<XdgToplevel, ()> for Configuration {
    fn event(
        configuration: &mut Self,
        _: &XdgToplevel,
        event: xdg_toplevel::Event,
        _: &(),
        _: &Connection,
        _: &QueueHandle<Self>,
    ) {
        match event {
            xdg_toplevel::Event::Configure { width, height, states } => {
                let fixing =
                    [State::Maximized, State::Fullscreen].map(|state| u32::from(state).to_ne_bytes());
                configuration.fixed = states.as_chunks().0.iter().any(|state| fixing.contains(state));
                configuration.size = Size::new(width, height);
            }
            xdg_toplevel::Event::Close => configuration.close = true,
            _ => {}
        }
    }
}

impl Dispatch<WlRegistry, GlobalListContents> for Configuration {
    fn event(
        _: &mut Self,
        _: &WlRegistry,
        _: wl_registry::Event,
        _: &GlobalListContents,
        _: &Connection,
        _: &QueueHandle<Self>,
    ) {
    }
}

delegate_noop!(Configuration: WlCompositor);
delegate_noop!(Configuration: ignore WlSurface);
delegate_noop!(Configuration: ZxdgDecorationManagerV1);
delegate_noop!(Configuration: ignore ZxdgToplevelDecorationV1);
