//! Sends pixels in the form that the screen takes, whatever its depth.

use std::ffi::c_ulong;
use std::ptr;

use x11_dl::xlib::{self, Window};

use super::{Connection, WindowError};
use crate::wimp::Rect;

/// Red, green and blue, as the canvas has them.
const CANVAS_MASKS: [c_ulong; 3] = [0xFF_0000, 0xFF00, 0xFF];
/// With fewer, the desktop's greys turn to colours.
const FEWEST_BITS: i32 = 15;

pub struct Visual {
    visual: *mut xlib::Visual,
    depth: i32,
    masks: [c_ulong; 3],
}

impl Visual {
    pub fn of_screen(Connection { xlib, display, screen, .. }: &Connection) -> Result<Visual, WindowError> {
        // SAFETY: the display is open, and its default visual lives as long as it does.
        let (visual, depth, xlib::Visual { class, red_mask, green_mask, blue_mask, .. }) = unsafe {
            let visual = (xlib.XDefaultVisual)(*display, *screen);
            (visual, (xlib.XDefaultDepth)(*display, *screen), *visual)
        };
        if class != xlib::TrueColor || depth < FEWEST_BITS {
            return Err(WindowError::TooFewColours);
        }
        Ok(Visual { visual, depth, masks: [red_mask, green_mask, blue_mask] })
    }

    /// Draws `pixels`, which fill `area`, and spoils them.
    pub fn put(&self, connection: &Connection, window: Window, area: Rect, pixels: &mut [u32]) {
        let Connection { xlib, display, screen, .. } = connection;
        let (width, height) = (area.width as u32, area.height as u32);
        assert_eq!(pixels.len(), (width * height) as usize);
        // SAFETY: the image borrows `pixels`, and lets go before it is freed. It has 32 bits to a pixel at
        // most, so it fits, and each pixel is read before it can be written over.
        unsafe {
            let (data, depth) = (pixels.as_mut_ptr(), self.depth as u32);
            let image = (xlib.XCreateImage)(
                *display,
                self.visual,
                depth,
                xlib::ZPixmap,
                0,
                data.cast(),
                width,
                height,
                32,
                0,
            );
            if image.is_null() {
                return;
            }
            let same_order = ((*image).byte_order == xlib::LSBFirst) == cfg!(target_endian = "little");
            if !(self.masks == CANVAS_MASKS && (*image).bits_per_pixel == 32 && same_order) {
                for index in 0..area.width * area.height {
                    let pixel = self.convert(data.add(index as usize).read());
                    (xlib.XPutPixel)(image, index % area.width, index / area.width, pixel);
                }
            }
            let context = (xlib.XDefaultGC)(*display, *screen);
            (xlib.XPutImage)(*display, window, context, image, 0, 0, area.x, area.y, width, height);
            (*image).data = ptr::null_mut();
            (xlib.XDestroyImage)(image);
        }
    }

    fn convert(&self, rgb: u32) -> c_ulong {
        let channel = |(&level, mask): (&u8, c_ulong)| {
            let shift = mask.trailing_zeros();
            ((c_ulong::from(level) * (mask >> shift) + 127) / 255) << shift
        };
        rgb.to_be_bytes()[1..].iter().zip(self.masks).map(channel).sum()
    }
}
