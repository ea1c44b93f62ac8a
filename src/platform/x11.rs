//! Input under X11. minifb keeps one level for each button, so a quick click falls between two of
//! its updates; a second connection hears every press, and lets the main loop sleep until one comes.

use std::error::Error;
use std::sync::Arc;
use std::sync::mpsc::Sender;
use std::time::Duration;

use x11rb::connection::Connection;
use x11rb::protocol::Event as XEvent;
use x11rb::protocol::xinput::{self, ConnectionExt as _, XIEventMask};
use x11rb::protocol::xproto::{
    self, AtomEnum, ConnectionExt as _, EventMask, KeyButMask, NotifyMode, PropMode,
};
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;

use super::Wake;
use super::keyboard::Keyboard;
use crate::app::{Event, Input};
use crate::game::Button;
use crate::problem::{Problem, Result};
use crate::sprite::Image;

/// The request to close reaches only minifb, which must therefore be asked now and then.
pub const POLL: Duration = Duration::from_millis(100);

type Outcome<T> = std::result::Result<T, Box<dyn Error>>;

pub struct Desktop {
    connection: Arc<RustConnection>,
    screen: usize,
    window: xproto::Window,
}

impl Desktop {
    /// Must be called before any other thread is started.
    pub fn connect() -> Result<Self> {
        // SAFETY: no other thread exists yet to read the environment.
        #[expect(
            unsafe_code,
            reason = "minifb crashes if the input method named here is not running"
        )]
        unsafe {
            std::env::set_var("XMODIFIERS", "@im=none");
        }
        let (connection, screen) = x11rb::connect(None).map_err(|error| {
            Problem::new(format!("there is no display to open a window on: {error}"))
                .remedy("run it on a desktop with X11 or XWayland, or use `pennant play`")
        })?;
        Ok(Self { connection: Arc::new(connection), screen, window: x11rb::NONE })
    }

    pub fn screen_size(&self) -> (i32, i32) {
        let screen = &self.connection.setup().roots[self.screen];
        (screen.width_in_pixels.into(), screen.height_in_pixels.into())
    }

    pub fn attach(&mut self, window: &minifb::Window, wake: Sender<Wake>) -> Result<()> {
        self.window = window.get_window_handle() as usize as xproto::Window;
        let pointer = self
            .listen()
            .map_err(|error| Problem::new(format!("the display will not report input: {error}")))?;
        let connection = Arc::clone(&self.connection);
        std::thread::spawn(move || {
            let events =
                std::iter::from_fn(|| connection.wait_for_event().ok()).flat_map(translate);
            let _ = [pointer]
                .into_iter()
                .chain(events)
                .try_for_each(|event| wake.send(event).map_err(drop));
        });
        // A window without its icon plays just as well.
        let _ = self.set_icon();
        Ok(())
    }

    /// Gives where the pointer is to begin with.
    fn listen(&self) -> Outcome<Wake> {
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
        connection
            .change_window_attributes(
                self.window,
                &xproto::ChangeWindowAttributesAux::new().event_mask(core),
            )?
            .check()?;
        let place = connection.query_pointer(self.window)?.reply()?;
        Ok(input(Input::Pointer(place.win_x.into(), place.win_y.into())))
    }

    fn set_icon(&self) -> Outcome<()> {
        let icon = Image::decode(include_bytes!("../../graphics/icon.png"), 256)?;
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
        let size = xproto::ConfigureWindowAux::new().width(width as u32).height(height as u32);
        self.connection
            .configure_window(self.window, &size)
            .is_ok_and(|asked| asked.check().is_ok())
    }

    /// Everything arrives by itself.
    pub fn poll(&mut self, _: &mut minifb::Window, _: &Keyboard) -> Vec<Input> {
        Vec::new()
    }
}

fn input(input: Input) -> Wake {
    Wake::Event(Event::Input(input))
}

fn translate(event: XEvent) -> Vec<Wake> {
    let pointer = |x: i32, y: i32| input(Input::Pointer(x >> 16, y >> 16));
    let button = |detail: u32| {
        [Button::Left, Button::Middle, Button::Right].get(detail.wrapping_sub(1) as usize).copied()
    };
    // A grab by the window manager, as when the window is dragged, is no change of focus.
    let is_real = |mode| mode != NotifyMode::GRAB && mode != NotifyMode::UNGRAB;
    let single = match event {
        XEvent::XinputButtonPress(press) => {
            let holds =
                |modifier: KeyButMask| press.mods.effective & u32::from(u16::from(modifier)) != 0;
            let (shift, ctrl) = (holds(KeyButMask::SHIFT), holds(KeyButMask::CONTROL));
            let action = match (button(press.detail), press.detail, shift) {
                (Some(button), ..) => Input::Press { button, shift },
                (_, 4 | 5, false) => {
                    Input::Wheel { across: 0, down: press.detail as i32 * 2 - 9, ctrl }
                }
                (_, 4..=7, _) => {
                    Input::Wheel { across: press.detail as i32 % 2 * 2 - 1, down: 0, ctrl }
                }
                _ => return Vec::new(),
            };
            return vec![pointer(press.event_x, press.event_y), input(action)];
        }
        XEvent::XinputButtonRelease(release) => {
            let released = button(release.detail).map(|button| input(Input::Release(button)));
            return [pointer(release.event_x, release.event_y)]
                .into_iter()
                .chain(released)
                .collect();
        }
        XEvent::XinputMotion(motion) => pointer(motion.event_x, motion.event_y),
        XEvent::XinputLeave(_) => input(Input::PointerLeft),
        XEvent::KeyPress(_) => Wake::KeyPress,
        XEvent::Expose(_) => input(Input::Exposed),
        XEvent::ConfigureNotify(change) => {
            input(Input::Resized(change.width.into(), change.height.into()))
        }
        XEvent::FocusIn(focus) if is_real(focus.mode) => input(Input::Focus(true)),
        XEvent::FocusOut(focus) if is_real(focus.mode) => input(Input::Focus(false)),
        XEvent::MapNotify(_) => input(Input::Focus(true)),
        XEvent::UnmapNotify(_) => input(Input::Focus(false)),
        XEvent::DestroyNotify(_) => input(Input::Close),
        _ => return Vec::new(),
    };
    vec![single]
}
