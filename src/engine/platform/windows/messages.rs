//! Subclasses the window: each message comes here first, and what is not ours goes on to minifb.

use std::cell::RefCell;
use std::sync::mpsc::Sender;

use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, RECT, WPARAM};
use windows_sys::Win32::UI::Controls::WM_MOUSELEAVE;
use windows_sys::Win32::UI::Input::KeyboardAndMouse::{
    ReleaseCapture, SetCapture, TME_LEAVE, TRACKMOUSEEVENT, TrackMouseEvent, VK_CONTROL, VK_F4,
    VK_SHIFT,
};
use windows_sys::Win32::UI::Shell::{DefSubclassProc, SetWindowSubclass};
use windows_sys::Win32::UI::WindowsAndMessaging::*;

use super::keys::{self, is_held};
use super::monitor::{Monitor, place, rect};
use crate::base::problem::Result;
use crate::engine::input::{Button, Input};
use crate::engine::platform::pointer::MouseState;
use crate::engine::program::Event;

pub fn listen(window: HWND, events: Sender<Event>) -> Result<()> {
    let listener: &Listener =
        Box::leak(Box::new(Listener { window, events, pointer: RefCell::default() }));
    // SAFETY: the window is this thread's, and the listener is never freed.
    match unsafe {
        SetWindowSubclass(window, Some(handle), 0, std::ptr::from_ref(listener) as usize)
    } {
        0 => Err(problem!("window-input")),
        _ => Ok(()),
    }
}

unsafe extern "system" fn handle(
    window: HWND,
    message: u32,
    word: WPARAM,
    details: LPARAM,
    _: usize,
    listener: usize,
) -> LRESULT {
    // SAFETY: `listener` is what `listen` gave, and only this thread's messages reach it. The
    // parameters are Windows's own, and with a change of DPI `details` points to a rectangle.
    unsafe {
        let listener = &*(listener as *const Listener);
        listener.handle(message, word, details);
        match message {
            // Windows would destroy the window at once. The game closes it, when all is saved.
            WM_CLOSE => 0,
            WM_DPICHANGED => {
                place(window, rect(*(details as *const RECT)));
                listener.report([Input::Screen(Monitor::of(window).screen())]);
                0
            }
            // minifb would swallow Alt+F4.
            WM_SYSKEYDOWN if word == usize::from(VK_F4) => {
                DefWindowProcW(window, message, word, details)
            }
            _ => DefSubclassProc(window, message, word, details),
        }
    }
}

struct Listener {
    window: HWND,
    events: Sender<Event>,
    /// Never borrowed across a call to Windows, which may send the next message before it returns.
    pointer: RefCell<MouseState>,
}

impl Listener {
    fn report(&self, inputs: impl IntoIterator<Item = Input>) {
        for input in inputs {
            let _ = self.events.send(Event::Input(input));
        }
    }

    fn handle(&self, message: u32, word: WPARAM, details: LPARAM) {
        // Signed, since the pointer may be above the window or left of it.
        let (low, high) = (i32::from(details as i16), i32::from((details >> 16) as i16));
        let at = Input::Pointer(low, high);
        match message {
            WM_MOUSEMOVE => self.follow(at),
            WM_MOUSELEAVE => self.report([Input::PointerLeft]),
            // minifb does not ask for double clicks, so each comes as two plain ones.
            WM_LBUTTONDOWN => self.press(Button::Left, at),
            WM_MBUTTONDOWN => self.press(Button::Middle, at),
            WM_RBUTTONDOWN => self.press(Button::Right, at),
            WM_LBUTTONUP => self.release(Button::Left, at),
            WM_MBUTTONUP => self.release(Button::Middle, at),
            WM_RBUTTONUP => self.release(Button::Right, at),
            WM_CAPTURECHANGED => self.report(self.pointer.borrow_mut().release_all()),
            WM_MOUSEWHEEL | WM_MOUSEHWHEEL => self.turn_wheel(message, (word >> 16) as i16),
            WM_KEYDOWN | WM_SYSKEYDOWN => self.report(keys::pressed(word as u16, details)),
            WM_CHAR => self.report(keys::typed(word as u16, details)),
            WM_SIZE if word == SIZE_MINIMIZED as usize => self.report([Input::Focus(false)]),
            WM_SIZE => self.report([Input::Resized(low, high)]),
            WM_SETFOCUS => self.report([Input::Focus(true)]),
            WM_KILLFOCUS => self.report([Input::Focus(false)]),
            WM_CLOSE => self.report([Input::Close]),
            _ => {}
        }
    }

    fn follow(&self, at: Input) {
        self.report([at]);
        let mut request = TRACKMOUSEEVENT {
            cbSize: size_of::<TRACKMOUSEEVENT>() as u32,
            dwFlags: TME_LEAVE,
            hwndTrack: self.window,
            dwHoverTime: 0,
        };
        // SAFETY: the request states its own size. It asks to be told when the pointer leaves.
        unsafe { TrackMouseEvent(&mut request) };
    }

    fn press(&self, button: Button, at: Input) {
        if !self.pointer.borrow().is_held() {
            // SAFETY: the call takes only the handle. It makes a release outside the window come here.
            unsafe { SetCapture(self.window) };
        }
        let (shift, ctrl) = (is_held(VK_SHIFT), is_held(VK_CONTROL));
        self.report([at, self.pointer.borrow_mut().press(button, shift, ctrl)]);
    }

    fn release(&self, button: Button, at: Input) {
        self.report([at].into_iter().chain(self.pointer.borrow_mut().release(button)));
        if !self.pointer.borrow().is_held() {
            // SAFETY: the call takes nothing.
            unsafe { ReleaseCapture() };
        }
    }

    fn turn_wheel(&self, message: u32, amount: i16) {
        let notches = f64::from(amount) / f64::from(WHEEL_DELTA);
        let turn = match message {
            WM_MOUSEHWHEEL => [notches, 0.0],
            _ if is_held(VK_SHIFT) => [-notches, 0.0],
            _ => [0.0, -notches],
        };
        let ctrl = is_held(VK_CONTROL);
        self.report(self.pointer.borrow_mut().turn_wheel(turn, ctrl));
    }
}
