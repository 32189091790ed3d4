//! Pictures in memory that is shared with the compositor, which holds each until it has done with it.

use std::fs::File;
use std::io;
use std::os::fd::AsFd;
use std::os::unix::fs::FileExt;

use rustix::fs::{MemfdFlags, memfd_create};
use wayland_client::protocol::wl_buffer::WlBuffer;
use wayland_client::protocol::wl_shm::{Format, WlShm};

use super::compositor::Queue;
use crate::host::native::window::pixels::strips;
use crate::wimp::{Point, Rect, Size};

const MOST_BUFFERS: usize = 3;
const BYTES_PER_PIXEL: i32 = 4;

pub struct Buffers {
    memory: WlShm,
    queue: Queue,
    buffers: Vec<Buffer>,
}

struct Buffer {
    file: File,
    handle: WlBuffer,
    size: Size,
    is_held: bool,
    /// Where it differs from the picture.
    stale: Rect,
}

impl Buffers {
    pub fn new(memory: WlShm, queue: Queue) -> Buffers {
        Buffers { memory, queue, buffers: Vec::new() }
    }

    pub fn has_room(&self) -> bool {
        self.buffers.len() < MOST_BUFFERS || self.buffers.iter().any(|buffer| !buffer.is_held)
    }

    pub fn release(&mut self, handle: &WlBuffer) {
        self.buffers.iter_mut().for_each(|buffer| buffer.is_held &= buffer.handle != *handle);
    }

    /// A buffer that holds the picture, of which `changed` is new since the last call. `paint` gives the
    /// pixels of any part of it.
    pub fn draw(
        &mut self,
        size: Size,
        changed: Rect,
        paint: impl Fn(Rect, &mut Vec<u32>),
    ) -> io::Result<&WlBuffer> {
        self.buffers.retain(|buffer| buffer.size == size || buffer.is_held);
        self.buffers.iter_mut().for_each(|buffer| buffer.stale = buffer.stale.union(changed));
        let index = self.buffers.iter().position(|buffer| !buffer.is_held).unwrap_or(self.buffers.len());
        if index == self.buffers.len() {
            self.buffers.push(self.create(size)?);
        }
        let (buffer, mut pixels) = (&mut self.buffers[index], Vec::new());
        // Whole rows, which lie together in the file.
        let rows = Rect { x: 0, width: size.width, ..buffer.stale };
        for strip in strips(rows.intersection(Rect::at(Point::ORIGIN, size))) {
            paint(strip, &mut pixels);
            pixels.iter_mut().for_each(|pixel| *pixel = pixel.to_le());
            let offset = strip.y as u64 * (strip.width * BYTES_PER_PIXEL) as u64;
            buffer.file.write_all_at(bytemuck::cast_slice(&pixels), offset)?;
        }
        (buffer.stale, buffer.is_held) = (Rect::default(), true);
        Ok(&buffer.handle)
    }

    fn create(&self, size: Size) -> io::Result<Buffer> {
        let (file, stride) =
            (File::from(memfd_create("reversi", MemfdFlags::CLOEXEC)?), size.width * BYTES_PER_PIXEL);
        file.set_len((stride * size.height) as u64)?;
        let pool = self.memory.create_pool(file.as_fd(), stride * size.height, &self.queue, ());
        let handle =
            pool.create_buffer(0, size.width, size.height, stride, Format::Xrgb8888, &self.queue, ());
        pool.destroy();
        Ok(Buffer { file, handle, size, is_held: false, stale: Rect::at(Point::ORIGIN, size) })
    }
}

impl Drop for Buffer {
    fn drop(&mut self) {
        self.handle.destroy();
    }
}
