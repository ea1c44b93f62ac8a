//! The connection to the display, and what it tells of its monitors.

use std::error::Error;
use std::sync::Arc;

use x11rb::connection::Connection;
use x11rb::protocol::randr::{ConnectionExt as _, MonitorInfo};
use x11rb::protocol::xproto::{self, Atom, AtomEnum, ConnectionExt as _, GetPropertyReply};
use x11rb::rust_connection::RustConnection;

use crate::base::problem::Result;
use crate::engine::input::ScreenMetrics;
use crate::engine::platform::screen::USUAL_DOTS_PER_INCH;
use crate::engine::sprite::Rect;

pub type XResult<T> = std::result::Result<T, Box<dyn Error>>;

#[derive(Clone)]
pub struct Desktop {
    pub(super) connection: Arc<RustConnection>,
    pub(super) root: xproto::Window,
    whole: Rect,
}

impl Desktop {
    /// Must be called before any other thread is started.
    pub fn connect() -> Result<Self> {
        // SAFETY: no other thread exists yet to read the environment or the locale.
        #[expect(unsafe_code, reason = "Xlib takes its way of reading keys from the process")]
        unsafe {
            // minifb crashes if the input method named here is not running.
            std::env::set_var("XMODIFIERS", "@im=none");
            // In the plain C locale, a dead key accents only the letters of Latin-1.
            libc::setlocale(libc::LC_CTYPE, c"C.UTF-8".as_ptr());
        }
        let (connection, screen) =
            x11rb::connect(None).map_err(|error| problem!("no-display", error))?;
        let xproto::Screen { root, width_in_pixels, height_in_pixels, .. } =
            connection.setup().roots[screen];
        let whole = Rect::new(0, 0, width_in_pixels.into(), height_in_pixels.into());
        Ok(Self { connection: Arc::new(connection), root, whole })
    }

    /// The monitor that has the pointer, which is where a new window goes.
    pub fn screen(&self) -> ScreenMetrics {
        let monitor = self.pointer_in(self.root).map(|(x, y)| self.monitor_at(x, y));
        let Rect { width, height, .. } = monitor.unwrap_or(self.whole);
        let of_gtk = std::env::var("GDK_SCALE").ok().and_then(|scale| scale.trim().parse().ok());
        let scale = of_gtk
            .filter(|&scale| scale > 0.0)
            .or_else(|| Some(self.font_dpi()? / USUAL_DOTS_PER_INCH));
        ScreenMetrics::new((width, height), scale.unwrap_or(1.0))
    }

    fn font_dpi(&self) -> Option<f64> {
        let resources = self.property(self.root, "RESOURCE_MANAGER").ok()?.value;
        let resources = String::from_utf8_lossy(&resources);
        resources.lines().find_map(|line| line.strip_prefix("Xft.dpi:")?.trim().parse().ok())
    }

    pub(super) fn pointer_in(&self, window: xproto::Window) -> XResult<(i32, i32)> {
        let place = self.connection.query_pointer(window)?.reply()?;
        Ok((place.win_x.into(), place.win_y.into()))
    }

    fn monitor_at(&self, x: i32, y: i32) -> Rect {
        let request = self.connection.randr_get_monitors(self.root, true);
        let reply = request.ok().and_then(|request| request.reply().ok());
        let area = |&MonitorInfo { x, y, width, height, .. }: &_| {
            Rect::new(x.into(), y.into(), width.into(), height.into())
        };
        let mut areas = reply.iter().flat_map(|reply| &reply.monitors).map(area);
        areas.find(|area| area.contains(x, y)).unwrap_or(self.whole)
    }

    /// The part of the monitor at this place that the desktop's bars leave free.
    pub(super) fn room_at(&self, x: i32, y: i32) -> Rect {
        let monitor = self.monitor_at(x, y);
        let free = self.four_numbers(self.root, "_NET_WORKAREA");
        let room =
            free.map(|[x, y, width, height]| monitor.intersect(Rect { x, y, width, height }));
        room.filter(|room| !room.is_empty()).unwrap_or(monitor)
    }

    pub(super) fn has_manager(&self) -> bool {
        self.property(self.root, "_NET_SUPPORTED").is_ok_and(|list| !list.value.is_empty())
    }

    /// The start of a property that the window manager may have set.
    pub(super) fn four_numbers(&self, window: xproto::Window, name: &str) -> Option<[i32; 4]> {
        let numbers: Vec<u32> = self.property(window, name).ok()?.value32()?.collect();
        Some(numbers.first_chunk()?.map(|number| number as i32))
    }

    fn property(&self, window: xproto::Window, name: &str) -> XResult<GetPropertyReply> {
        let (name, all) = (self.atom(name)?, u32::MAX / 4);
        Ok(self.connection.get_property(false, window, name, AtomEnum::ANY, 0, all)?.reply()?)
    }

    pub(super) fn atom(&self, name: &str) -> XResult<Atom> {
        Ok(self.connection.intern_atom(false, name.as_bytes())?.reply()?.atom)
    }
}
