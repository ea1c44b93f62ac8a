//! Hears the window manager ask for the window to be closed. The request goes only to the connection
//! that made the window, which is minifb's. minifb would note it for good, though the game may first
//! ask a question and then stay open, so its events are read here and it is never updated.

#![expect(unsafe_code, reason = "Xlib is a C library")]

use raw_window_handle::{HasDisplayHandle, RawDisplayHandle, XlibDisplayHandle};
use x11_dl::xlib::{ClientMessage, XEvent, Xlib};
use x11rb::protocol::xproto::Atom;

use super::display::{Desktop, XResult};

pub struct CloseWatcher {
    xlib: Xlib,
    request: Atom,
}

impl CloseWatcher {
    pub fn new(desktop: &Desktop) -> XResult<Self> {
        Ok(Self { xlib: Xlib::open()?, request: desktop.atom("WM_DELETE_WINDOW")? })
    }

    /// Whether a request to close has come since the last call.
    pub fn was_asked_of(&self, window: &minifb::Window) -> bool {
        let handle = window.display_handle().map(|handle| handle.as_raw());
        let Ok(RawDisplayHandle::Xlib(XlibDisplayHandle { display: Some(display), .. })) = handle
        else {
            return false;
        };
        let display = display.as_ptr().cast();
        let mut was_asked = false;
        // SAFETY: the display is open while the window is borrowed, and only this thread uses it. An
        // event is plain data, of which the part that its type names is read.
        unsafe {
            let mut event: XEvent = std::mem::zeroed();
            while (self.xlib.XPending)(display) > 0 {
                (self.xlib.XNextEvent)(display, &mut event);
                was_asked |= event.get_type() == ClientMessage
                    && event.client_message.data.get_long(0) as Atom == self.request;
            }
        }
        was_asked
    }
}
