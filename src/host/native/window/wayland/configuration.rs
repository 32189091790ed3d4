//! Hears what the compositor wants of the window.

use wayland_client::globals::GlobalListContents;
use wayland_client::protocol::wl_compositor::WlCompositor;
use wayland_client::protocol::wl_output::WlOutput;
use wayland_client::protocol::wl_registry::{self, WlRegistry};
use wayland_client::protocol::wl_surface::{self, WlSurface};
use wayland_client::{Connection, Dispatch, QueueHandle, delegate_noop};
use wayland_protocols::wp::viewporter::client::wp_viewport::WpViewport;
use wayland_protocols::wp::viewporter::client::wp_viewporter::WpViewporter;
use wayland_protocols::xdg::decoration::zv1::client::zxdg_decoration_manager_v1::ZxdgDecorationManagerV1;
use wayland_protocols::xdg::decoration::zv1::client::zxdg_toplevel_decoration_v1::ZxdgToplevelDecorationV1;
use wayland_protocols::xdg::shell::client::xdg_surface::{self, XdgSurface};
use wayland_protocols::xdg::shell::client::xdg_toplevel::{self, State, XdgToplevel};
use wayland_protocols::xdg::shell::client::xdg_wm_base::{self, XdgWmBase};

use crate::wimp::{Size, WindowState};

#[derive(Default)]
pub struct Configuration {
    /// In the compositor's units, unless the size is left to us.
    pub size: Option<Size>,
    /// A tiled window counts as maximised.
    pub state: WindowState,
    /// It is complete, and the next picture must obey it.
    pub fresh: bool,
    pub close: bool,
    /// The monitors that the window is on, latest last.
    pub outputs: Vec<WlOutput>,
}

impl Dispatch<WlSurface, ()> for Configuration {
    fn event(
        configuration: &mut Self,
        _: &WlSurface,
        event: wl_surface::Event,
        _: &(),
        _: &Connection,
        _: &QueueHandle<Self>,
    ) {
        match event {
            wl_surface::Event::Enter { output } => configuration.outputs.push(output),
            wl_surface::Event::Leave { output } => configuration.outputs.retain(|other| *other != output),
            _ => {}
        }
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
                let has = |state| states.as_chunks().0.contains(&u32::from(state).to_ne_bytes());
                configuration.state =
                    WindowState { maximised: has(State::Maximized), full_screen: has(State::Fullscreen) };
                configuration.size = (width > 0 && height > 0).then_some(Size::new(width, height));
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
delegate_noop!(Configuration: WpViewporter);
delegate_noop!(Configuration: WpViewport);
delegate_noop!(Configuration: ZxdgDecorationManagerV1);
delegate_noop!(Configuration: ignore ZxdgToplevelDecorationV1);
