//! Sends frames to the display. minifb would copy each one twice and send all of it; most frames
//! change a few rows, and sending just those takes a fraction of the time.

use std::borrow::Cow;

use x11rb::connection::{Connection, RequestConnection};
use x11rb::protocol::xproto::{self, ConnectionExt as _, ImageFormat};
use x11rb::rust_connection::RustConnection;

use super::display::XResult;
use crate::engine::sprite::Canvas;

const REQUEST_HEADER_BYTES: usize = 32;
/// Where a canvas's pixel has its red, green and blue.
const CANVAS_MASKS: [u32; 3] = [0xff_0000, 0xff00, 0xff];

pub struct FrameSender {
    window: xproto::Window,
    context: xproto::Gcontext,
    depth: u8,
    /// Where the display's pixel has its red, green and blue.
    masks: [u32; 3],
    /// A checksum of each row that the window shows.
    shown: Vec<Option<u32>>,
}

impl FrameSender {
    /// minifb makes no window unless a pixel takes 32 bits.
    pub fn of(connection: &RustConnection, window: xproto::Window) -> XResult<Self> {
        let context = connection.generate_id()?;
        connection.create_gc(context, window, &xproto::CreateGCAux::new())?;
        let depth = connection.get_geometry(window)?.reply()?.depth;
        let id = connection.get_window_attributes(window)?.reply()?.visual;
        let depths = connection.setup().roots.iter().flat_map(|screen| &screen.allowed_depths);
        let visual = depths.flat_map(|depth| &depth.visuals).find(|visual| visual.visual_id == id);
        let masks = visual
            .map_or(CANVAS_MASKS, |visual| [visual.red_mask, visual.green_mask, visual.blue_mask]);
        Ok(Self { window, context, depth, masks, shown: Vec::new() })
    }

    pub fn forget(&mut self) {
        self.shown.clear();
    }

    pub fn show(&mut self, connection: &RustConnection, canvas: &Canvas) -> XResult<()> {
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
                let pixels =
                    &canvas.pixels()[top * width as usize..][..band.len() * width as usize];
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
                    bytemuck::cast_slice(&converted(pixels, self.masks)),
                )?;
            }
            top += band.len();
        }
        Ok(connection.flush()?)
    }
}

/// Converts pixels for a display with other channels than a canvas has, such as ten bits to each.
fn converted(pixels: &[u32], masks: [u32; 3]) -> Cow<'_, [u32]> {
    if masks == CANVAS_MASKS {
        return Cow::Borrowed(pixels);
    }
    // Repeating a level's bits stretches it to any width, so that white stays white.
    let channel = |level: u8, mask: u32| {
        u32::from_be_bytes([level; 4]).unbounded_shr(mask.leading_zeros()) & mask
    };
    let convert = |pixel: &u32| {
        let [_, red, green, blue] = pixel.to_be_bytes();
        channel(red, masks[0]) | channel(green, masks[1]) | channel(blue, masks[2])
    };
    pixels.iter().map(convert).collect()
}
