//! The size of the screen, which is needed before there is a window.

use wayland_client::protocol::wl_output::{self, WlOutput};
use wayland_client::protocol::wl_registry::{self, WlRegistry};
use wayland_client::{Connection, Dispatch, QueueHandle, WEnum};

use crate::host::window::Screen;
use crate::wimp::Size;

/// The first monitor that the compositor names.
#[derive(Default)]
struct Monitor {
    output: Option<WlOutput>,
    pixels: Option<Size>,
    /// The compositor magnifies our window by this much.
    factor: i32,
    upright: bool,
}

pub fn screen(connection: &Connection) -> Screen {
    let (mut queue, mut monitor) = (connection.new_event_queue(), Monitor::default());
    connection.display().get_registry(&queue.handle(), ());
    // Once to hear of the monitors, and again to hear about one.
    let heard = queue.roundtrip(&mut monitor).and_then(|_| queue.roundtrip(&mut monitor));
    let Some(Size { width, height }) = heard.ok().and(monitor.pixels) else { return Screen::UNKNOWN };
    let (width, height) = if monitor.upright { (height, width) } else { (width, height) };
    Screen::new(Size::new(width / monitor.factor.max(1), height / monitor.factor.max(1)))
}

impl Dispatch<WlRegistry, ()> for Monitor {
    fn event(
        monitor: &mut Self,
        registry: &WlRegistry,
        event: wl_registry::Event,
        _: &(),
        _: &Connection,
        queue: &QueueHandle<Self>,
    ) {
        if let wl_registry::Event::Global { name, interface, version } = event
            && interface == "wl_output"
        {
            monitor.output.get_or_insert_with(|| registry.bind(name, version.min(2), queue, ()));
        }
    }
}

impl Dispatch<WlOutput, ()> for Monitor {
    fn event(
        monitor: &mut Self,
        _: &WlOutput,
        event: wl_output::Event,
        _: &(),
        _: &Connection,
        _: &QueueHandle<Self>,
    ) {
        match event {
            wl_output::Event::Mode { flags: WEnum::Value(flags), width, height, .. }
                if flags.contains(wl_output::Mode::Current) =>
            {
                monitor.pixels = Some(Size::new(width, height));
            }
            wl_output::Event::Scale { factor } => monitor.factor = factor,
            // The odd transforms are the quarter turns.
            wl_output::Event::Geometry { transform, .. } => monitor.upright = u32::from(transform) % 2 == 1,
            _ => {}
        }
    }
}
