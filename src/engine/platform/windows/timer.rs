//! A wait that ends on time. A plain one ends at a tick of 15.6 ms, so a frame of 16 ms takes two.

use std::os::windows::io::{AsRawHandle, HandleOrNull, OwnedHandle};
use std::ptr::null;
use std::time::Duration;

use windows_sys::Win32::System::Threading::{
    CREATE_WAITABLE_TIMER_HIGH_RESOLUTION, CreateWaitableTimerExW, SetWaitableTimer,
    TIMER_ALL_ACCESS,
};
use windows_sys::Win32::UI::WindowsAndMessaging::{
    MWMO_INPUTAVAILABLE, MsgWaitForMultipleObjectsEx, QS_ALLINPUT,
};

/// Windows has had such timers since 2018. Without one, the wait is a plain one.
pub struct Timer(Option<OwnedHandle>);

impl Timer {
    pub fn new() -> Self {
        let kind = CREATE_WAITABLE_TIMER_HIGH_RESOLUTION;
        // SAFETY: both pointers may be null. The result is null, or a handle that nothing else owns.
        let handle = unsafe {
            let timer = CreateWaitableTimerExW(null(), null(), kind, TIMER_ALL_ACCESS);
            HandleOrNull::from_raw_handle(timer)
        };
        Self(handle.try_into().ok())
    }

    pub fn wait_for_message(&self, most: Duration) {
        // A negative time counts from now, in units of 100 ns.
        let due = -((most.as_nanos() / 100) as i64);
        let milliseconds = most.as_micros().div_ceil(1000) as u32;
        let timer = self.0.as_ref().map(AsRawHandle::as_raw_handle);
        // SAFETY: the handle is open, the timer calls nothing, and the count is that of the list.
        unsafe {
            let timer =
                timer.filter(|&timer| SetWaitableTimer(timer, &due, 0, None, null(), 0) != 0);
            let (count, list) = (timer.is_some().into(), timer.as_slice().as_ptr());
            MsgWaitForMultipleObjectsEx(
                count,
                list,
                milliseconds,
                QS_ALLINPUT,
                MWMO_INPUTAVAILABLE,
            );
        }
    }
}
