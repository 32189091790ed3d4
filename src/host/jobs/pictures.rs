//! What is saved, as bytes; and a PNG, as pixels.

use std::io::{self, Cursor};

use image::{ImageFormat, ImageReader, Limits, RgbImage};

use crate::desktop::shell::Content;
use crate::wimp::{Bitmap, Size};

/// Either way, in pixels.
pub const LARGEST: u32 = 8192;

pub fn decode(png: &[u8]) -> Option<Bitmap> {
    let (mut reader, mut limits) =
        (ImageReader::with_format(Cursor::new(png), ImageFormat::Png), Limits::default());
    (limits.max_image_width, limits.max_image_height) = (Some(LARGEST), Some(LARGEST));
    reader.limits(limits);
    let image = reader.decode().ok()?.into_rgb8();
    let pixels =
        image.pixels().map(|&image::Rgb([red, green, blue])| u32::from_be_bytes([0, red, green, blue]));
    Some(Bitmap { size: Size::new(image.width() as i32, image.height() as i32), pixels: pixels.collect() })
}

pub fn encode(content: &Content) -> io::Result<Vec<u8>> {
    match content {
        Content::Text(text) => Ok(text.clone().into_bytes()),
        Content::Picture(size, pixels) => {
            let channels = pixels.iter().flat_map(|pixel| pixel.to_be_bytes().into_iter().skip(1));
            let image = RgbImage::from_raw(size.width as u32, size.height as u32, channels.collect());
            let mut png = Cursor::new(Vec::new());
            image
                .ok_or(io::ErrorKind::InvalidData)?
                .write_to(&mut png, ImageFormat::Png)
                .map_err(io::Error::other)?;
            Ok(png.into_inner())
        }
    }
}
