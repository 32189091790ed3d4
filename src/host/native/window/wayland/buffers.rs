//! Pictures in memory that is shared with the compositor, which holds each until it has done with it.

use std::fs::File;
use std::io;
use std::os::fd::{AsFd, FromRawFd};
use std::os::unix::fs::FileExt;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use wayland_client::protocol::wl_buffer::{self, WlBuffer};
use wayland_client::protocol::wl_shm::{Format, WlShm};
use wayland_client::protocol::wl_shm_pool::WlShmPool;
use wayland_client::{Connection, Dispatch, QueueHandle, delegate_noop};

use super::Framebuffer;
use super::configuration::Configuration;
use crate::host::native::window::framebuffer::{self, STRIP};
use crate::wimp::{Point, Rect, Size};

const MOST_BUFFERS: usize = 3;
const BYTES_PER_PIXEL: i32 = 4;

pub struct Buffers {
    memory: WlShm,
    queue: QueueHandle<Configuration>,
    buffers: Vec<Buffer>,
}

struct Buffer {
    file: File,
    handle: WlBuffer,
    size: Size,
    held: Arc<AtomicBool>,
    /// Where it differs from the picture.
    stale: Rect,
}

impl Buffers {
    pub fn new(memory: WlShm, queue: QueueHandle<Configuration>) -> Buffers {
        Buffers { memory, queue, buffers: Vec::new() }
    }

    pub fn has_room(&self) -> bool {
        self.buffers.len() < MOST_BUFFERS || self.buffers.iter().any(Buffer::is_free)
    }

    /// A buffer that holds the picture, of which `changed` is new since the last call.
    pub fn draw(&mut self, picture: &Framebuffer, size: Size, changed: Rect) -> io::Result<&WlBuffer> {
        self.buffers.retain(|buffer| buffer.size == size || !buffer.is_free());
        self.buffers.iter_mut().for_each(|buffer| buffer.stale = buffer.stale.union(changed));
        let index = self.buffers.iter().position(Buffer::is_free).unwrap_or(self.buffers.len());
        if index == self.buffers.len() {
            self.buffers.push(self.create(size)?);
        }
        let (buffer, mut pixels) = (&mut self.buffers[index], Vec::new());
        // Whole rows, which lie together in the file.
        let rows = Rect { x: 0, width: size.width, ..buffer.stale };
        for strip in framebuffer::bands(rows.intersection(Rect::at(Point::ORIGIN, size)), STRIP) {
            picture.copy(strip, &mut pixels);
            let bytes: Vec<_> = pixels.iter().map(|pixel| pixel.to_le_bytes()).collect();
            buffer
                .file
                .write_all_at(bytes.as_flattened(), (strip.y * strip.width * BYTES_PER_PIXEL) as u64)?;
        }
        buffer.stale = Rect::default();
        buffer.held.store(true, Ordering::Relaxed);
        Ok(&buffer.handle)
    }

    fn create(&self, size: Size) -> io::Result<Buffer> {
        // SAFETY: the name ends in a null, and the new descriptor is checked and has no other owner.
        let file = unsafe {
            match libc::memfd_create(c"reversi".as_ptr(), libc::MFD_CLOEXEC) {
                -1 => return Err(io::Error::last_os_error()),
                descriptor => File::from_raw_fd(descriptor),
            }
        };
        let stride = size.width * BYTES_PER_PIXEL;
        file.set_len((stride * size.height) as u64)?;
        let pool = self.memory.create_pool(file.as_fd(), stride * size.height, &self.queue, ());
        let held = Arc::<AtomicBool>::default();
        let handle = pool.create_buffer(
            0,
            size.width,
            size.height,
            stride,
            Format::Xrgb8888,
            &self.queue,
            held.clone(),
        );
        pool.destroy();
        Ok(Buffer { file, handle, size, held, stale: Rect::at(Point::ORIGIN, size) })
    }
}

impl Buffer {
    fn is_free(&self) -> bool {
        !self.held.load(Ordering::Relaxed)
    }
}

impl Drop for Buffer {
    fn drop(&mut self) {
        self.handle.destroy();
    }
}

/// A buffer's only event is its release.
impl Dispatch<WlBuffer, Arc<AtomicBool>> for Configuration {
    fn event(
        _: &mut Self,
        _: &WlBuffer,
        _: wl_buffer::Event,
        held: &Arc<AtomicBool>,
        _: &Connection,
        _: &QueueHandle<Self>,
    ) {
        held.store(false, Ordering::Relaxed);
    }
}

delegate_noop!(Configuration: ignore WlShm);
delegate_noop!(Configuration: WlShmPool);
