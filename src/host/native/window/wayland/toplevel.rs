//! The window as the compositor knows it.

use std::mem;

use wayland_client::WEnum;
use wayland_client::globals::BindError;
use wayland_client::protocol::wl_compositor::WlCompositor;
use wayland_client::protocol::wl_seat::WlSeat;
use wayland_client::protocol::wl_surface::WlSurface;
use wayland_protocols::wp::viewporter::client::wp_viewport::WpViewport;
use wayland_protocols::wp::viewporter::client::wp_viewporter::WpViewporter;
use wayland_protocols::xdg::decoration::zv1::client::zxdg_decoration_manager_v1::ZxdgDecorationManagerV1;
use wayland_protocols::xdg::decoration::zv1::client::zxdg_toplevel_decoration_v1::{
    self as decoration, Mode,
};
use wayland_protocols::xdg::shell::client::xdg_surface;
use wayland_protocols::xdg::shell::client::xdg_toplevel::{self, State, XdgToplevel};
use wayland_protocols::xdg::shell::client::xdg_wm_base::{self, XdgWmBase};

use super::buffers::Buffers;
use super::compositor::{Compositor, Event};
use super::frame::{Frame, Part, resized};
use super::outputs::Outputs;
use crate::host::native::window::backend::TITLE;
use crate::host::native::window::{Inbox, pixels};
use crate::wimp::{Canvas, Monitor, Point, Rect, Scale, Size, WindowState};

pub struct Toplevel {
    surface: WlSurface,
    role: XdgToplevel,
    /// Lets a picture have the monitor's own pixels. Without it the compositor enlarges ours.
    viewport: Option<WpViewport>,
    outputs: Outputs,
    buffers: Buffers,
    /// What the compositor is in the middle of asking for, and what it last finished asking for.
    pending: Configuration,
    configuration: Option<Configuration>,
    /// The desktop's size when the compositor leaves it to us, in the compositor's units.
    normal_size: Size,
    /// As the inbox was last told of it.
    told: Option<Frame>,
    /// What has changed since the compositor was last given a picture.
    unshown: Rect,
}

#[derive(Clone, Copy, Default)]
struct Configuration {
    /// In the compositor's units, unless the size is left to us.
    size: Option<Size>,
    /// A tiled window counts as maximised.
    state: WindowState,
    is_active: bool,
    /// The compositor draws the frame.
    is_decorated: bool,
}

impl Toplevel {
    pub fn new(compositor: &Compositor) -> Result<Toplevel, BindError> {
        let queue = compositor.queue();
        let surface = compositor.bind::<WlCompositor>(4)?.create_surface(&queue, ());
        let role =
            compositor.bind::<XdgWmBase>(1)?.get_xdg_surface(&surface, &queue, ()).get_toplevel(&queue, ());
        role.set_title(TITLE.into());
        role.set_app_id("reversi".into());
        if let Ok(decorator) = compositor.bind::<ZxdgDecorationManagerV1>(1) {
            decorator.get_toplevel_decoration(&role, &queue, ()).set_mode(Mode::ServerSide);
        }
        let viewporter = compositor.bind::<WpViewporter>(1).ok();
        Ok(Toplevel {
            viewport: viewporter.map(|viewporter| viewporter.get_viewport(&surface, &queue, ())),
            surface,
            role,
            outputs: Outputs::new(compositor),
            buffers: Buffers::new(compositor.bind(1)?, queue),
            pending: Configuration::default(),
            configuration: None,
            normal_size: Size::SMALLEST_SCREEN,
            told: None,
            unshown: Rect::default(),
        })
    }

    /// Asks for the window, which the compositor answers by configuring it.
    pub fn appear(&mut self, pixels: Size, state: WindowState) {
        self.resize(pixels);
        let least = self.frame().around(Size::SMALLEST_SCREEN);
        self.role.set_min_size(least.width, least.height);
        if state.maximised {
            self.role.set_maximized();
        }
        if state.full_screen {
            self.set_full_screen(true);
        }
        self.surface.commit();
    }

    pub fn is_configured(&self) -> bool {
        self.configuration.is_some()
    }

    /// How many of our pixels make one of the compositor's units.
    pub fn density(&self) -> f64 {
        if self.viewport.is_some() { self.outputs.current().density() } else { 1.0 }
    }

    /// The one that the window is on, measured in our pixels.
    pub fn monitor(&self) -> Monitor {
        let (output, density) = (self.outputs.current(), self.density());
        let size = output.pixels().map(|size| resized(size, density / output.density()));
        size.map_or(Monitor::UNKNOWN, |size| Monitor::new(size, Scale::nearest(density)))
    }

    pub fn frame(&self) -> Frame {
        let Configuration { size, state, is_active, is_decorated } =
            self.configuration.unwrap_or(self.pending);
        let around = |inner| Frame::new(inner, self.density(), !is_decorated, state, is_active);
        around(size.map_or(self.normal_size, |size| around(size).within(size)))
    }

    fn state(&self) -> WindowState {
        self.configuration.unwrap_or_default().state
    }

    pub fn hear(&mut self, event: &Event, inbox: &mut Inbox) {
        match event {
            Event::Shell(shell, xdg_wm_base::Event::Ping { serial }) => shell.pong(*serial),
            Event::Toplevel(_, xdg_toplevel::Event::Close) => inbox.close_if(true),
            Event::Toplevel(_, xdg_toplevel::Event::Configure { width, height, states }) => {
                let has = |state| states.as_chunks().0.contains(&u32::from(state).to_ne_bytes());
                self.pending = Configuration {
                    size: (*width > 0 && *height > 0).then_some(Size::new(*width, *height)),
                    state: WindowState {
                        maximised: has(State::Maximized),
                        full_screen: has(State::Fullscreen),
                    },
                    is_active: has(State::Activated),
                    ..self.pending
                };
            }
            Event::Decoration(_, decoration::Event::Configure { mode }) => {
                self.pending.is_decorated = *mode == WEnum::Value(Mode::ServerSide);
            }
            Event::Window(window, xdg_surface::Event::Configure { serial }) => {
                window.ack_configure(*serial);
                (self.configuration, self.told) = (Some(self.pending), None);
                if let Some(size) = self.pending.size.filter(|_| self.state().is_normal()) {
                    self.normal_size = self.frame().within(size);
                }
            }
            Event::Buffer(buffer, _) => self.buffers.release(buffer),
            _ => self.outputs.hear(event),
        }
    }

    /// Tells the inbox of the window's size, and asks for a picture if one is owed.
    pub fn report(&mut self, inbox: &mut Inbox) {
        let (frame, monitor) = (self.frame(), self.monitor());
        if self.told.replace(frame) != Some(frame) || monitor != inbox.monitor() {
            inbox.set_state(self.state());
            inbox.set_monitor(monitor);
            inbox.resize(frame.inside().size());
            self.unshown = frame.whole();
        }
        if !self.unshown.is_empty() && self.buffers.has_room() {
            inbox.expose(Rect::new(0, 0, 1, 1));
        }
    }

    pub fn show(&mut self, canvas: &Canvas, area: Rect) {
        let (frame, corner) = (self.frame(), self.frame().inside().origin());
        self.unshown = self.unshown.union(area.moved(corner));
        if !self.buffers.has_room() {
            return;
        }
        let area = mem::take(&mut self.unshown);
        let paint = |rows: Rect, pixels: &mut Vec<u32>| {
            pixels::copy(canvas, rows.moved(Point::ORIGIN - corner), pixels);
            frame.paint(rows, pixels);
        };
        if let Ok(buffer) = self.buffers.draw(frame.whole().size(), area, paint) {
            self.surface.attach(Some(buffer), 0, 0);
            if let Some(viewport) = &self.viewport {
                viewport.set_destination(frame.size().width, frame.size().height);
            }
            self.surface.damage_buffer(area.x, area.y, area.width, area.height);
            self.surface.commit();
        }
    }

    /// A window is as large as its next picture.
    pub fn resize(&mut self, pixels: Size) {
        self.normal_size = resized(pixels, self.density().recip());
        self.configuration.iter_mut().for_each(|configuration| configuration.size = None);
    }

    pub fn set_full_screen(&self, on: bool) {
        if on { self.role.set_fullscreen(None) } else { self.role.unset_fullscreen() }
    }

    /// Hands a drag on the frame to the compositor. `serial` is that of the press.
    pub fn drag(&self, part: Part, seat: &WlSeat, serial: u32) {
        match part {
            Part::Title => self.role._move(seat, serial),
            Part::Edge(edge) => self.role.resize(seat, serial, edge),
            _ => {}
        }
    }

    pub fn click(&self, part: Part, inbox: &mut Inbox) {
        match part {
            Part::Close => inbox.close_if(true),
            Part::Maximise if self.state().maximised => self.role.unset_maximized(),
            Part::Maximise => self.role.set_maximized(),
            Part::Minimise => self.role.set_minimized(),
            _ => {}
        }
    }

    /// The compositor's own menu for the window, at a place in its units.
    pub fn show_menu(&self, (x, y): (f64, f64), seat: &WlSeat, serial: u32) {
        self.role.show_window_menu(seat, serial, x as i32, y as i32);
    }
}
