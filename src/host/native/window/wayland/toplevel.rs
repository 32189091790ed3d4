//! The window as the compositor knows it.

use std::error::Error;
use std::mem;

use wayland_client::globals::registry_queue_init;
use wayland_client::protocol::wl_compositor::WlCompositor;
use wayland_client::protocol::wl_surface::WlSurface;
use wayland_client::{Connection, DispatchError, EventQueue};
use wayland_protocols::wp::viewporter::client::wp_viewport::WpViewport;
use wayland_protocols::wp::viewporter::client::wp_viewporter::WpViewporter;
use wayland_protocols::xdg::decoration::zv1::client::zxdg_decoration_manager_v1::ZxdgDecorationManagerV1;
use wayland_protocols::xdg::decoration::zv1::client::zxdg_toplevel_decoration_v1::Mode;
use wayland_protocols::xdg::shell::client::xdg_toplevel::XdgToplevel;
use wayland_protocols::xdg::shell::client::xdg_wm_base::XdgWmBase;

use super::buffers::Buffers;
use super::configuration::Configuration;
use super::outputs::{Outputs, resized};
use super::{Framebuffer, Inbox};
use crate::host::native::window::TITLE;
use crate::wimp::{Monitor, Point, Rect, Size, WindowState};

pub struct Toplevel {
    queue: EventQueue<Configuration>,
    configuration: Configuration,
    outputs: Outputs,
    surface: WlSurface,
    role: XdgToplevel,
    /// Lets a picture have the monitor's own pixels. Without it the compositor enlarges ours.
    viewport: Option<WpViewport>,
    buffers: Buffers,
    /// In the compositor's units, as is the next.
    size: Size,
    /// The size to take when the compositor leaves it to us.
    normal_size: Size,
    density: f64,
    /// What has changed since the compositor was last given a picture.
    unshown: Rect,
}

impl Toplevel {
    pub fn new(connection: &Connection) -> Result<Toplevel, Box<dyn Error>> {
        let (globals, queue) = registry_queue_init::<Configuration>(connection)?;
        let (handle, size) = (queue.handle(), Size::SMALLEST_SCREEN);
        let surface = globals.bind::<WlCompositor, _, _>(&handle, 1..=1, ())?.create_surface(&handle, ());
        let shell = globals.bind::<XdgWmBase, _, _>(&handle, 1..=1, ())?;
        let role = shell.get_xdg_surface(&surface, &handle, ()).get_toplevel(&handle, ());
        role.set_title(TITLE.into());
        role.set_app_id("reversi".into());
        role.set_min_size(size.width, size.height);
        if let Ok(decorator) = globals.bind::<ZxdgDecorationManagerV1, _, _>(&handle, 1..=1, ()) {
            decorator.get_toplevel_decoration(&role, &handle, ()).set_mode(Mode::ServerSide);
        }
        let viewporter = globals.bind::<WpViewporter, _, _>(&handle, 1..=1, ());
        Ok(Toplevel {
            queue,
            configuration: Configuration::default(),
            outputs: Outputs::new(connection, &globals),
            viewport: viewporter.ok().map(|viewporter| viewporter.get_viewport(&surface, &handle, ())),
            surface,
            role,
            buffers: Buffers::new(globals.bind(&handle, 1..=1, ())?, handle),
            size,
            normal_size: size,
            density: 1.0,
            unshown: Rect::default(),
        })
    }

    pub fn appear(&mut self, pixels: Size, state: WindowState) -> Result<(), DispatchError> {
        self.normal_size = resized(pixels, self.density.recip());
        if state.maximised {
            self.role.set_maximized();
        }
        if state.full_screen {
            self.set_full_screen(true);
        }
        self.surface.commit();
        while !self.configuration.fresh {
            self.queue.blocking_dispatch(&mut self.configuration)?;
        }
        Ok(())
    }

    /// How many pixels make one of the compositor's units.
    pub fn density(&self) -> f64 {
        self.density
    }

    fn pixels(&self) -> Size {
        resized(self.size, self.density)
    }

    /// Takes on the density of the monitor that the window is on, and returns that monitor.
    pub fn follow_monitor(&mut self) -> Monitor {
        let output = self.outputs.describe(self.configuration.outputs.last());
        self.density = if self.viewport.is_some() { output.density() } else { 1.0 };
        output.monitor(self.density)
    }

    pub fn collect(&mut self, inbox: &mut Inbox) {
        inbox.closed |=
            self.queue.dispatch_pending(&mut self.configuration).is_err() || self.configuration.close;
        let monitor = self.follow_monitor();
        if mem::take(&mut self.configuration.fresh) || monitor != inbox.monitor() {
            self.size = self.configuration.size.unwrap_or(self.normal_size);
            inbox.state = self.configuration.state;
            if inbox.state.is_normal() {
                self.normal_size = self.size;
            }
            inbox.set_monitor(monitor);
            inbox.resize(self.pixels());
            self.unshown = Rect::at(Point::ORIGIN, self.pixels());
        }
        if !self.unshown.is_empty() && self.buffers.has_room() {
            inbox.expose(mem::take(&mut self.unshown));
        }
    }

    pub fn show(&mut self, picture: &Framebuffer, areas: &[Rect]) {
        let (area, pixels) = (areas.iter().copied().fold(self.unshown, Rect::union), self.pixels());
        if !self.buffers.has_room() {
            self.unshown = area;
        } else if let Ok(buffer) = self.buffers.draw(picture, pixels, area) {
            self.unshown = Rect::default();
            self.surface.attach(Some(buffer), 0, 0);
            if let Some(viewport) = &self.viewport {
                viewport.set_destination(self.size.width, self.size.height);
            }
            let corner = resized(Size::new(area.x, area.y), self.density.recip());
            let size = resized(area.size(), self.density.recip());
            // A unit more all round makes up for the rounding.
            self.surface.damage(corner.width - 1, corner.height - 1, size.width + 2, size.height + 2);
            self.surface.commit();
        }
    }

    /// A window is as large as its next picture.
    pub fn resize(&mut self, pixels: Size) {
        self.size = resized(pixels, self.density.recip());
        (self.configuration.size, self.configuration.fresh) = (Some(self.size), true);
    }

    pub fn set_full_screen(&self, on: bool) {
        if on { self.role.set_fullscreen(None) } else { self.role.unset_fullscreen() }
    }
}
