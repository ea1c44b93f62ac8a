//! The window under X11. minifb keeps one level for each button, so a quick click falls between two
//! of its updates; a second connection hears every press, and lets the main loop sleep until one comes.

mod events;
mod surface;

use std::error::Error;
use std::sync::Arc;
use std::sync::mpsc::Sender;
use std::time::Duration;

use x11rb::CURRENT_TIME;
use x11rb::connection::Connection;
use x11rb::protocol::randr::{ConnectionExt as _, MonitorInfo};
use x11rb::protocol::xinput::{self, ConnectionExt as _, XIEventMask};
use x11rb::protocol::xproto::{self, AtomEnum, ConnectionExt as _, EventMask, GrabMode, PropMode};
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;

use self::events::{input, translate};
use self::surface::Surface;
use super::Wake;
use super::keyboard::Keyboard;
use crate::app::Input;
use crate::problem::{Problem, Result};
use crate::sprite::{Canvas, Image, Rect};

/// The request to close reaches only minifb, which must therefore be asked now and then.
pub const POLL: Duration = Duration::from_millis(150);

type Outcome<T> = std::result::Result<T, Box<dyn Error>>;

pub struct Desktop {
    connection: Arc<RustConnection>,
    root: xproto::Window,
    screen: Rect,
    window: xproto::Window,
    surface: Surface,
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
        let (connection, screen) = x11rb::connect(None).map_err(|error| {
            Problem::new(format!("there is no display to open a window on: {error}"))
                .remedy("run it on a desktop with X11 or XWayland, or use `pennant play`")
        })?;
        let xproto::Screen { root, width_in_pixels, height_in_pixels, .. } =
            connection.setup().roots[screen];
        let screen = Rect::new(0, 0, width_in_pixels.into(), height_in_pixels.into());
        let (connection, surface) = (Arc::new(connection), Surface::default());
        Ok(Self { connection, root, screen, window: x11rb::NONE, surface })
    }

    /// Of the monitor that has the pointer, which is where a new window goes.
    pub fn screen_size(&self) -> (i32, i32) {
        let monitor = self.pointer_in(self.root).and_then(|(x, y)| self.monitor_at(x, y));
        let Rect { width, height, .. } = monitor.unwrap_or(self.screen);
        (width, height)
    }

    fn pointer_in(&self, window: xproto::Window) -> Outcome<(i32, i32)> {
        let place = self.connection.query_pointer(window)?.reply()?;
        Ok((place.win_x.into(), place.win_y.into()))
    }

    fn monitor_at(&self, x: i32, y: i32) -> Outcome<Rect> {
        let monitors = self.connection.randr_get_monitors(self.root, true)?.reply()?.monitors;
        let mut areas = monitors.iter().map(|&MonitorInfo { x, y, width, height, .. }| {
            Rect::new(x.into(), y.into(), width.into(), height.into())
        });
        Ok(areas.find(|area| area.contains(x, y)).unwrap_or(self.screen))
    }

    /// minifb shows its window before we can listen to it. Freezing the pointer and the keyboard
    /// for that moment makes the server keep their events until we can.
    pub fn open(
        &mut self,
        create: impl FnOnce() -> Result<minifb::Window>,
        wake: Sender<Wake>,
    ) -> Result<minifb::Window> {
        let deaf = |error| Problem::new(format!("the display will not report input: {error}"));
        self.freeze_input().map_err(deaf)?;
        let window = create()?;
        self.window = window.get_window_handle() as usize as xproto::Window;
        let outset = self.listen().map_err(deaf)?;
        self.surface = Surface::of(&self.connection, self.window).map_err(deaf)?;
        let connection = Arc::clone(&self.connection);
        std::thread::spawn(move || {
            let events =
                std::iter::from_fn(|| connection.wait_for_event().ok()).flat_map(translate);
            let _ = outset.into_iter().chain(events).try_for_each(|event| wake.send(event).ok());
        });
        // A window without its icon plays just as well.
        let _ = self.set_icon();
        Ok(window)
    }

    fn freeze_input(&self) -> Outcome<()> {
        let (mask, frozen, none) = (EventMask::NO_EVENT, GrabMode::SYNC, x11rb::NONE);
        self.connection
            .grab_pointer(false, self.root, mask, frozen, frozen, none, none, CURRENT_TIME)?
            .reply()?;
        Ok(())
    }

    /// Thaws the input. Gives the size that the window really got, and where the pointer is.
    fn listen(&self) -> Outcome<[Wake; 2]> {
        let connection = &self.connection;
        connection.xinput_xi_query_version(2, 0)?.reply()?;
        let pointer = XIEventMask::BUTTON_PRESS
            | XIEventMask::BUTTON_RELEASE
            | XIEventMask::MOTION
            | XIEventMask::LEAVE;
        let masks = [xinput::EventMask {
            deviceid: xinput::Device::ALL_MASTER.into(),
            mask: vec![pointer],
        }];
        connection.xinput_xi_select_events(self.window, &masks)?.check()?;
        let core = EventMask::KEY_PRESS
            | EventMask::EXPOSURE
            | EventMask::FOCUS_CHANGE
            | EventMask::STRUCTURE_NOTIFY;
        let attributes = xproto::ChangeWindowAttributesAux::new().event_mask(core);
        connection.change_window_attributes(self.window, &attributes)?;
        connection.ungrab_pointer(CURRENT_TIME)?;
        let (size, (x, y)) =
            (connection.get_geometry(self.window)?.reply()?, self.pointer_in(self.window)?);
        Ok([Input::Resized(size.width.into(), size.height.into()), Input::Pointer(x, y)].map(input))
    }

    fn set_icon(&self) -> Outcome<()> {
        let icon = Image::decode(include_bytes!("../../../graphics/icon.png"), 256)?;
        let pixels = icon.colors().map(|color| {
            let [red, green, blue] = color.channels();
            u32::from_be_bytes([color.alpha(), red, green, blue])
        });
        let data: Vec<u32> =
            [icon.width() as u32, icon.height() as u32].into_iter().chain(pixels).collect();
        let property = self.connection.intern_atom(false, b"_NET_WM_ICON")?.reply()?.atom;
        self.connection.change_property32(
            PropMode::REPLACE,
            self.window,
            property,
            AtomEnum::CARDINAL,
            &data,
        )?;
        // The class ties the window to its desktop entry.
        let class = b"pennant\0Pennant\0";
        self.connection.change_property8(
            PropMode::REPLACE,
            self.window,
            AtomEnum::WM_CLASS,
            AtomEnum::STRING,
            class,
        )?;
        Ok(self.connection.flush()?)
    }

    /// Returns whether the window could be asked; if not, a new one must be made.
    pub fn resize(&self, width: i32, height: i32) -> bool {
        self.reshape(width, height).is_ok()
    }

    /// A window that would grow out of its monitor moves to the middle of it.
    fn reshape(&self, width: i32, height: i32) -> Outcome<()> {
        let corner =
            self.connection.translate_coordinates(self.window, self.root, 0, 0)?.reply()?;
        let wanted = Rect::new(corner.dst_x.into(), corner.dst_y.into(), width, height);
        let old = self.connection.get_geometry(self.window)?.reply()?;
        let middle = (wanted.x + i32::from(old.width / 2), wanted.y + i32::from(old.height / 2));
        let monitor = self.monitor_at(middle.0, middle.1).unwrap_or(self.screen);
        let mut change =
            xproto::ConfigureWindowAux::new().width(width as u32).height(height as u32);
        if wanted.intersect(monitor) != wanted {
            let place = monitor.centered(width, height);
            change = change.x(place.x).y(place.y);
        }
        Ok(self.connection.configure_window(self.window, &change)?.check()?)
    }

    /// Also updates the window.
    pub fn show(&mut self, window: &mut minifb::Window, canvas: &Canvas) -> Result<()> {
        let shown = self.surface.show(&self.connection, canvas);
        window.update();
        shown.map_err(|error| Problem::new(format!("the window cannot be drawn: {error}")))
    }

    /// Makes the next `show` send the whole frame.
    pub fn forget_frame(&mut self) {
        self.surface.forget();
    }

    /// Everything arrives by itself.
    pub fn poll(&mut self, _: &mut minifb::Window, _: &Keyboard) -> Vec<Input> {
        Vec::new()
    }
}
