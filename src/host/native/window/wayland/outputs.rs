//! The monitors, and how much the compositor enlarges a window on each.

use wayland_client::globals::GlobalList;
use wayland_client::protocol::wl_output::{self, WlOutput};
use wayland_client::protocol::wl_registry::{self, WlRegistry};
use wayland_client::{Connection, Dispatch, EventQueue, QueueHandle, WEnum, delegate_noop};
use wayland_protocols::xdg::xdg_output::zv1::client::zxdg_output_manager_v1::ZxdgOutputManagerV1;
use wayland_protocols::xdg::xdg_output::zv1::client::zxdg_output_v1::{self, ZxdgOutputV1};

use crate::wimp::{Monitor, Scale, Size};

/// Compositors count scales in these parts of one.
const PARTS: f64 = 120.0;

pub struct Outputs {
    queue: EventQueue<OutputList>,
    list: OutputList,
}

struct OutputList {
    /// Tells a monitor's size in the compositor's units, from which a fractional scale can be found.
    measurer: Option<ZxdgOutputManagerV1>,
    outputs: Vec<(WlOutput, Output)>,
}

#[derive(Clone, Copy, Default)]
pub struct Output {
    mode: Option<Size>,
    upright: bool,
    logical_width: Option<i32>,
    /// The scale, rounded up.
    factor: i32,
}

impl Output {
    fn pixels(self) -> Option<Size> {
        self.mode.map(|size| if self.upright { Size::new(size.height, size.width) } else { size })
    }

    /// How many pixels make one of the compositor's units.
    pub fn density(self) -> f64 {
        let exact = self
            .pixels()
            .zip(self.logical_width)
            .map(|(size, width)| f64::from(size.width) / f64::from(width));
        ((exact.unwrap_or(self.factor.into()) * PARTS).round() / PARTS).max(1.0)
    }

    /// As it seems to a window that draws at `density`.
    pub fn monitor(self, density: f64) -> Monitor {
        let size = self.pixels().map(|size| resized(size, density / self.density()));
        size.map_or(Monitor::UNKNOWN, |size| Monitor::new(size, Scale::nearest(density)))
    }
}

/// Rounded as compositors round.
pub fn resized(size: Size, factor: f64) -> Size {
    let length = |length| (f64::from(length) * factor).round() as i32;
    Size::new(length(size.width), length(size.height))
}

impl Outputs {
    pub fn new(connection: &Connection, globals: &GlobalList) -> Outputs {
        let mut queue = connection.new_event_queue();
        let mut list =
            OutputList { measurer: globals.bind(&queue.handle(), 1..=1, ()).ok(), outputs: Vec::new() };
        connection.display().get_registry(&queue.handle(), ());
        // Once to hear of the monitors, and again to hear about them. Opening the window finds any fault.
        let _ = queue.roundtrip(&mut list).and_then(|_| queue.roundtrip(&mut list));
        Outputs { queue, list }
    }

    /// The latest about this output, or else about the first.
    pub fn describe(&mut self, wanted: Option<&WlOutput>) -> Output {
        let _ = self.queue.dispatch_pending(&mut self.list);
        let found = self.list.outputs.iter().find(|(handle, _)| Some(handle) == wanted);
        found.or(self.list.outputs.first()).map(|&(_, output)| output).unwrap_or_default()
    }
}

impl Dispatch<WlRegistry, ()> for OutputList {
    fn event(
        list: &mut Self,
        registry: &WlRegistry,
        event: wl_registry::Event,
        _: &(),
        _: &Connection,
        queue: &QueueHandle<Self>,
    ) {
        if let wl_registry::Event::Global { name, interface, version } = event
            && interface == "wl_output"
        {
            let index = list.outputs.len();
            let handle = registry.bind(name, version.min(2), queue, index);
            if let Some(measurer) = &list.measurer {
                measurer.get_xdg_output(&handle, queue, index);
            }
            list.outputs.push((handle, Output::default()));
        }
    }
}

impl Dispatch<WlOutput, usize> for OutputList {
    fn event(
        list: &mut Self,
        _: &WlOutput,
        event: wl_output::Event,
        &index: &usize,
        _: &Connection,
        _: &QueueHandle<Self>,
    ) {
        let output = &mut list.outputs[index].1;
        match event {
            wl_output::Event::Mode { flags: WEnum::Value(flags), width, height, .. }
                if flags.contains(wl_output::Mode::Current) && width > 0 && height > 0 =>
            {
                output.mode = Some(Size::new(width, height));
            }
            wl_output::Event::Scale { factor } => output.factor = factor,
            // The odd transforms are the quarter turns.
            wl_output::Event::Geometry { transform, .. } => output.upright = u32::from(transform) % 2 == 1,
            _ => {}
        }
    }
}

impl Dispatch<ZxdgOutputV1, usize> for OutputList {
    fn event(
        list: &mut Self,
        _: &ZxdgOutputV1,
        event: zxdg_output_v1::Event,
        &index: &usize,
        _: &Connection,
        _: &QueueHandle<Self>,
    ) {
        if let zxdg_output_v1::Event::LogicalSize { width: width @ 1.., .. } = event {
            list.outputs[index].1.logical_width = Some(width);
        }
    }
}

delegate_noop!(OutputList: ZxdgOutputManagerV1);
