//! The window on Windows. minifb makes it and paints it, but keeps only the latest state of the
//! mouse and keys, so `messages` hears every message before minifb does.

#![expect(unsafe_code, reason = "Windows has a C interface")]

mod console;
mod keys;
mod messages;
mod monitor;
mod timer;

use std::ptr::{null, null_mut, without_provenance};
use std::sync::mpsc::{Receiver, Sender};
use std::time::Duration;

use windows_sys::Win32::Foundation::{HWND, RECT};
use windows_sys::Win32::System::LibraryLoader::GetModuleHandleW;
use windows_sys::Win32::UI::HiDpi::{
    DPI_AWARENESS_CONTEXT_PER_MONITOR_AWARE_V2, SetProcessDpiAwarenessContext,
};
use windows_sys::Win32::UI::Input::Ime::ImmAssociateContext;
use windows_sys::Win32::UI::WindowsAndMessaging::*;

pub use self::console::{alert, use_parent_console};
use self::monitor::{Monitor, place, rect};
use self::timer::Timer;
use super::screen::kept_within;
use crate::base::problem::Result;
use crate::engine::input::{Input, ScreenMetrics};
use crate::engine::program::Event;
use crate::engine::sprite::{Canvas, Rect};

pub struct Desktop;

impl Desktop {
    pub fn connect() -> Result<Self> {
        // SAFETY: the argument is one of the system's constants. Without this call Windows would
        // stretch the frame, and blur it.
        unsafe { SetProcessDpiAwarenessContext(DPI_AWARENESS_CONTEXT_PER_MONITOR_AWARE_V2) };
        Ok(Self)
    }

    pub fn screen(&self) -> ScreenMetrics {
        Monitor::of(null_mut()).screen()
    }
}

/// minifb destroys the window only when it is dropped, so `handle` is good for as long as this is.
pub struct NativeWindow {
    pub minifb: minifb::Window,
    handle: HWND,
    events: Sender<Event>,
    timer: Timer,
    /// While it fills the screen, the place to go back to.
    windowed: Option<WINDOWPLACEMENT>,
}

impl NativeWindow {
    pub fn open(
        _: Desktop,
        create: impl FnOnce() -> Result<minifb::Window>,
        events: Sender<Event>,
    ) -> Result<Self> {
        let minifb = create()?;
        let (handle, (width, height)) = (minifb.get_window_handle(), minifb.get_size());
        messages::listen(handle, events.clone())?;
        // SAFETY: no context is a valid one. An input method would take the letter keys.
        unsafe { ImmAssociateContext(handle, null_mut()) };
        let window = Self { minifb, handle, events, timer: Timer::new(), windowed: None };
        window.set_icon();
        window.report(Input::Screen(Monitor::of(handle).screen()));
        // minifb knows neither how thick this monitor's frames are, nor where its edges lie.
        window.resize(width as i32, height as i32);
        Ok(window)
    }

    fn set_icon(&self) {
        // SAFETY: a small number in place of a name stands for a resource, here the icon that
        // `build.rs` links in. Such an icon lasts as long as the program.
        unsafe {
            let icon = LoadIconW(GetModuleHandleW(null()), without_provenance(1));
            for size in [ICON_SMALL, ICON_BIG] {
                SendMessageW(self.handle, WM_SETICON, size as usize, icon as isize);
            }
        }
    }

    fn report(&self, input: Input) {
        let _ = self.events.send(Event::Input(input));
    }

    /// Ends a `wait` after another thread has sent an event.
    pub fn waker(&self) -> impl Fn() + Clone + Send + Sync + use<> {
        let handle = self.handle as usize;
        move || {
            // SAFETY: any thread may post, and a window that has gone only makes the call fail.
            unsafe { PostMessageW(handle as HWND, WM_NULL, 0, 0) };
        }
    }

    pub fn wait(&mut self, events: &Receiver<Event>, most: Duration) -> Option<Event> {
        events.try_recv().ok().or_else(|| {
            self.timer.wait_for_message(most);
            self.minifb.update();
            events.try_recv().ok()
        })
    }

    /// minifb paints from this canvas again whenever Windows asks, so it must live until the next.
    pub fn show(&mut self, canvas: &Canvas) -> Result<()> {
        let Rect { width, height, .. } = canvas.bounds();
        self.minifb
            .update_with_buffer(canvas.pixels(), width as usize, height as usize)
            .map_err(|error| problem!("window-undrawable", error = format!("{error:?}")))
    }

    /// Keeps the window alive when there is no new frame.
    pub fn keep_showing(&mut self, _: &Canvas) -> Result<()> {
        self.minifb.update();
        Ok(())
    }

    /// A window that is maximized, minimized or fills the screen stays so. Reports the size it has then.
    pub fn resize(&self, width: i32, height: i32) {
        // SAFETY: the calls take only the handle.
        let is_fixed = unsafe { IsZoomed(self.handle) != 0 || IsIconic(self.handle) != 0 };
        if !is_fixed && self.windowed.is_none() {
            let [outer, inner] = self.areas();
            let (width, height) =
                (width + outer.width - inner.width, height + outer.height - inner.height);
            let room = Monitor::of(self.handle).room;
            place(self.handle, kept_within(Rect { width, height, ..outer }, room));
        }
        let [_, inner] = self.areas();
        if !inner.is_empty() {
            self.report(Input::Resized(inner.width, inner.height));
        }
    }

    /// Gives the window's area with its frame, and without.
    fn areas(&self) -> [Rect; 2] {
        let (mut outer, mut inner) = (RECT::default(), RECT::default());
        // SAFETY: each call fills the rectangle that it is lent.
        unsafe {
            GetWindowRect(self.handle, &mut outer);
            GetClientRect(self.handle, &mut inner);
        }
        [outer, inner].map(rect)
    }

    /// Windows takes a window with no frame that covers its monitor for a full screen.
    pub fn toggle_full_screen(&mut self) {
        let (handle, frame) = (self.handle, WS_OVERLAPPEDWINDOW as i32);
        // SAFETY: the only pointer is to a placement, which states its own length.
        unsafe {
            if let Some(placement) = self.windowed.take() {
                SetWindowLongW(handle, GWL_STYLE, GetWindowLongW(handle, GWL_STYLE) | frame);
                SetWindowPlacement(handle, &placement);
                place(handle, self.areas()[0]);
            } else {
                let length = size_of::<WINDOWPLACEMENT>() as u32;
                let placement = WINDOWPLACEMENT { length, ..Default::default() };
                GetWindowPlacement(handle, self.windowed.insert(placement));
                let whole = Monitor::of(handle).whole;
                // The taskbar stays above a window that is still maximized.
                if IsZoomed(handle) != 0 {
                    ShowWindow(handle, SW_RESTORE);
                }
                SetWindowLongW(handle, GWL_STYLE, GetWindowLongW(handle, GWL_STYLE) & !frame);
                place(handle, whole);
            }
        }
    }
}
