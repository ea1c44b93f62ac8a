//! Sends frames to the display. minifb would copy each one twice and send all of it; most frames
//! change a few rows, and sending just those takes a fraction of the time.

use x11rb::connection::{Connection, RequestConnection};
use x11rb::protocol::xproto::{self, ConnectionExt as _, ImageFormat};
use x11rb::rust_connection::RustConnection;

use super::Outcome;
use crate::sprite::Canvas;

const REQUEST_HEADER_BYTES: usize = 32;

#[derive(Default)]
pub struct Surface {
    window: xproto::Window,
    context: xproto::Gcontext,
    depth: u8,
    /// A checksum of each row that the window shows.
    shown: Vec<Option<u32>>,
}

impl Surface {
    /// minifb makes no window unless its pixels are laid out as a canvas's are.
    pub fn of(connection: &RustConnection, window: xproto::Window) -> Outcome<Self> {
        let context = connection.generate_id()?;
        connection.create_gc(context, window, &Default::default())?;
        let depth = connection.get_geometry(window)?.reply()?.depth;
        Ok(Self { window, context, depth, shown: Vec::new() })
    }

    pub fn forget(&mut self) {
        self.shown.clear();
    }

    pub fn show(&mut self, connection: &RustConnection, canvas: &Canvas) -> Outcome<()> {
        let (width, bytes) = (canvas.bounds().width, bytemuck::cast_slice(canvas.pixels()));
        let row_bytes = width as usize * size_of::<u32>();
        self.shown.resize(canvas.bounds().height as usize, None);
        let has_changed =
            |(row, shown): (&[u8], &mut Option<u32>)| shown.replace(crc32fast::hash(row)) != *shown;
        let changes: Vec<bool> =
            bytes.chunks(row_bytes).zip(&mut self.shown).map(has_changed).collect();
        let most_rows = (connection.maximum_request_bytes() - REQUEST_HEADER_BYTES) / row_bytes;
        let mut top = 0;
        for band in changes.chunk_by(PartialEq::eq).flat_map(|run| run.chunks(most_rows)) {
            if band[0] {
                connection.put_image(
                    ImageFormat::Z_PIXMAP,
                    self.window,
                    self.context,
                    width as u16,
                    band.len() as u16,
                    0,
                    top as i16,
                    0,
                    self.depth,
                    &bytes[top * row_bytes..][..band.len() * row_bytes],
                )?;
            }
            top += band.len();
        }
        Ok(connection.flush()?)
    }
}
