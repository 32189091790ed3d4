//! Sends pixels in the form that the screen takes, of 24 or of 30 bits.

use std::ffi::c_ulong;
use std::{ptr, slice};

use x11_dl::xlib::{self, Window};

use super::{Connection, WindowError};
use crate::wimp::Rect;

/// Red, green and blue, as the canvas has them.
const CANVAS_MASKS: [c_ulong; 3] = [0xFF_0000, 0xFF00, 0xFF];
pub struct Visual {
    visual: *mut xlib::Visual,
    depth: i32,
    masks: [c_ulong; 3],
}

impl Visual {
    /// minifb crashes unless a pixel takes 32 bits, so this is asked first.
    pub fn of_screen(Connection { xlib, display, screen, .. }: &Connection) -> Result<Visual, WindowError> {
        // SAFETY: the display is open, and its default visual lives as long as it does. The list is checked,
        // has `count` entries, and is freed after its last use.
        unsafe {
            let (visual, depth) =
                ((xlib.XDefaultVisual)(*display, *screen), (xlib.XDefaultDepth)(*display, *screen));
            let mut count = 0;
            let list = (xlib.XListPixmapFormats)(*display, &mut count);
            let formats = if list.is_null() { &[] } else { slice::from_raw_parts(list, count as usize) };
            let is_wide = formats.iter().any(|format| (format.depth, format.bits_per_pixel) == (depth, 32));
            (xlib.XFree)(list.cast());
            let xlib::Visual { class, red_mask, green_mask, blue_mask, .. } = *visual;
            let found = Visual { visual, depth, masks: [red_mask, green_mask, blue_mask] };
            (is_wide && class == xlib::TrueColor).then_some(found).ok_or(WindowError::TooFewColours)
        }
    }

    /// Draws `pixels`, which fill `area`, and spoils them.
    pub fn put(&self, connection: &Connection, window: Window, area: Rect, pixels: &mut [u32]) {
        let Connection { xlib, display, screen, .. } = connection;
        let (width, height) = (area.width as u32, area.height as u32);
        assert_eq!(pixels.len(), (width * height) as usize);
        if self.masks != CANVAS_MASKS {
            pixels.iter_mut().for_each(|pixel| *pixel = self.convert(*pixel) as u32);
        }
        // SAFETY: the image borrows `pixels`, whose length is checked above, and lets go before it is freed.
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
            (*image).byte_order =
                if cfg!(target_endian = "little") { xlib::LSBFirst } else { xlib::MSBFirst };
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
