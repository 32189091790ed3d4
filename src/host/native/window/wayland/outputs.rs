//! The monitors, and how much the compositor enlarges a window on each.

use wayland_client::WEnum;
use wayland_client::protocol::wl_output::{self, Mode, WlOutput};
use wayland_client::protocol::{wl_registry, wl_surface};
use wayland_protocols::xdg::xdg_output::zv1::client::zxdg_output_manager_v1::ZxdgOutputManagerV1;
use wayland_protocols::xdg::xdg_output::zv1::client::zxdg_output_v1::{self, ZxdgOutputV1};

use super::compositor::{Compositor, Event, Queue};
use crate::wimp::Size;

/// Compositors count scales in these parts of one.
const PARTS: f64 = 120.0;

pub struct Outputs {
    /// Tells a monitor's size in the compositor's units, from which a fractional scale can be found.
    measurer: Option<ZxdgOutputManagerV1>,
    queue: Queue,
    all: Vec<(WlOutput, Option<ZxdgOutputV1>, Output)>,
    /// Those that the window is on, latest last.
    entered: Vec<WlOutput>,
}

#[derive(Clone, Copy, Default)]
pub struct Output {
    mode: Option<Size>,
    is_upright: bool,
    logical_width: Option<i32>,
    /// The scale, rounded up.
    factor: i32,
}

impl Output {
    pub fn pixels(self) -> Option<Size> {
        self.mode.map(|size| if self.is_upright { Size::new(size.height, size.width) } else { size })
    }

    /// How many pixels make one of the compositor's units.
    pub fn density(self) -> f64 {
        let ratio = self
            .pixels()
            .zip(self.logical_width)
            .map(|(size, width)| f64::from(size.width) / f64::from(width));
        // With fractional scales turned off, GNOME gives the logical size in pixels at any scale.
        let exact = ratio.filter(|&ratio| ratio > 1.0).unwrap_or(self.factor.max(1).into());
        (exact * PARTS).round() / PARTS
    }

    fn hear(&mut self, event: &wl_output::Event) {
        match *event {
            wl_output::Event::Mode {
                flags: WEnum::Value(flags),
                width: width @ 1..,
                height: height @ 1..,
                ..
            } if flags.contains(Mode::Current) => {
                self.mode = Some(Size::new(width, height));
            }
            wl_output::Event::Scale { factor } => self.factor = factor,
            // The odd transforms are the quarter turns.
            wl_output::Event::Geometry { transform, .. } => self.is_upright = u32::from(transform) % 2 == 1,
            _ => {}
        }
    }
}

impl Outputs {
    pub fn new(compositor: &Compositor) -> Outputs {
        Outputs {
            measurer: compositor.bind(1).ok(),
            queue: compositor.queue(),
            all: Vec::new(),
            entered: Vec::new(),
        }
    }

    /// The one that the window is on, or else the first.
    pub fn current(&self) -> Output {
        let found = self.all.iter().find(|(handle, ..)| Some(handle) == self.entered.last());
        found.or(self.all.first()).map(|&(.., output)| output).unwrap_or_default()
    }

    pub fn hear(&mut self, event: &Event) {
        match event {
            Event::Registry(registry, wl_registry::Event::Global { name, interface, version })
                if interface == "wl_output" =>
            {
                let handle = registry.bind(*name, *version.min(&2), &self.queue, ());
                let logical =
                    self.measurer.as_ref().map(|measurer| measurer.get_xdg_output(&handle, &self.queue, ()));
                self.all.push((handle, logical, Output::default()));
            }
            Event::Output(from, event) => {
                self.all
                    .iter_mut()
                    .filter(|(handle, ..)| handle == from)
                    .for_each(|(.., output)| output.hear(event));
            }
            Event::LogicalOutput(from, zxdg_output_v1::Event::LogicalSize { width: width @ 1.., .. }) => {
                let named = self.all.iter_mut().filter(|(_, logical, _)| logical.as_ref() == Some(from));
                named.for_each(|(.., output)| output.logical_width = Some(*width));
            }
            Event::Surface(_, wl_surface::Event::Enter { output }) => self.entered.push(output.clone()),
            Event::Surface(_, wl_surface::Event::Leave { output }) => {
                self.entered.retain(|other| other != output)
            }
            _ => {}
        }
    }
}
