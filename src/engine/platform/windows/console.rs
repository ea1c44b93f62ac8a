//! Where the program's words go. It has no console of its own, so that none opens beside the window.

use std::os::windows::io::AsRawHandle;
use std::ptr::null_mut;

use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};
use windows_sys::Win32::UI::WindowsAndMessaging::{MB_ICONERROR, MB_SETFOREGROUND, MessageBoxW};
use windows_sys::w;

/// Started from a terminal, the program prints there. Streams that were redirected stay as they are.
pub fn use_parent_console() {
    // SAFETY: the call takes no pointer. It fails, harmlessly, if the parent has no console.
    unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
}

/// Shows a message in a box if standard error leads nowhere, as when Explorer started the program.
pub fn alert(message: &str) {
    if std::io::stderr().as_raw_handle().is_null() {
        let text: Vec<u16> = message.encode_utf16().chain([0]).collect();
        let style = MB_ICONERROR | MB_SETFOREGROUND;
        // SAFETY: both strings end in a zero, and outlive the call.
        unsafe { MessageBoxW(null_mut(), text.as_ptr(), w!("Pennant"), style) };
    }
}
