//! Monitors, and places on them.

use std::ptr::null_mut;

use windows_sys::Win32::Foundation::{HWND, RECT};
use windows_sys::Win32::Graphics::Gdi::{
    GetMonitorInfoW, MONITOR_DEFAULTTOPRIMARY, MONITORINFO, MonitorFromWindow,
};
use windows_sys::Win32::UI::HiDpi::{GetDpiForMonitor, MDT_EFFECTIVE_DPI};
use windows_sys::Win32::UI::WindowsAndMessaging::{
    SWP_FRAMECHANGED, SWP_NOACTIVATE, SWP_NOZORDER, SetWindowPos,
};

use crate::engine::input::ScreenMetrics;
use crate::engine::platform::screen::USUAL_DOTS_PER_INCH;
use crate::engine::sprite::Rect;

pub struct Monitor {
    pub whole: Rect,
    /// What the taskbar leaves free.
    pub room: Rect,
    dots_per_inch: u32,
}

impl Monitor {
    /// The one that has most of the window, or the primary one if there is no window.
    pub fn of(window: HWND) -> Self {
        let mut info =
            MONITORINFO { cbSize: size_of::<MONITORINFO>() as u32, ..Default::default() };
        let (mut across, mut down) = (0, 0);
        // SAFETY: Windows checks the handles, and fills what it is lent, which states its own size.
        unsafe {
            let monitor = MonitorFromWindow(window, MONITOR_DEFAULTTOPRIMARY);
            GetMonitorInfoW(monitor, &mut info);
            GetDpiForMonitor(monitor, MDT_EFFECTIVE_DPI, &mut across, &mut down);
        }
        Self { whole: rect(info.rcMonitor), room: rect(info.rcWork), dots_per_inch: across }
    }

    pub fn screen(&self) -> ScreenMetrics {
        let scale = f64::from(self.dots_per_inch) / USUAL_DOTS_PER_INCH;
        ScreenMetrics::new((self.room.width, self.room.height), scale)
    }
}

pub fn rect(RECT { left, top, right, bottom }: RECT) -> Rect {
    Rect::new(left, top, right - left, bottom - top)
}

/// Moves and sizes a window with its frame.
pub fn place(window: HWND, Rect { x, y, width, height }: Rect) {
    let flags = SWP_NOZORDER | SWP_NOACTIVATE | SWP_FRAMECHANGED;
    // SAFETY: Windows checks the handle, and the flags tell it to ignore the second one.
    unsafe { SetWindowPos(window, null_mut(), x, y, width, height, flags) };
}
