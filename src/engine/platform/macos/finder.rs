//! The Finder and the Dock, which give the program no terminal, and send its files as events.

use std::cell::{Cell, RefCell};
use std::ffi::OsString;
use std::os::unix::process::parent_id;
use std::path::PathBuf;
use std::process::Command;
use std::time::{Duration, Instant};
use std::{env, thread};

use objc2::rc::{Retained, autoreleasepool};
use objc2::runtime::ProtocolObject;
use objc2::{DefinedClass, MainThreadMarker, MainThreadOnly, define_class, msg_send};
use objc2_app_kit::{NSAlert, NSApplication, NSApplicationDelegate};
use objc2_foundation::{NSArray, NSNotification, NSObject, NSObjectProtocol, NSString, NSURL};

use super::next_event;

const LONGEST_LAUNCH: Duration = Duration::from_secs(2);

struct OpenedFiles {
    at_launch: RefCell<Vec<PathBuf>>,
    has_launched: Cell<bool>,
    /// The option that goes before a file on the command line.
    option: &'static str,
}

define_class!(
    // SAFETY: NSObject asks nothing of a subclass, and this one has no `Drop`.
    #[unsafe(super(NSObject))]
    #[thread_kind = MainThreadOnly]
    #[ivars = OpenedFiles]
    struct Delegate;

    unsafe impl NSObjectProtocol for Delegate {}

    // SAFETY: each method has the signature that the protocol gives it.
    unsafe impl NSApplicationDelegate for Delegate {
        #[unsafe(method(application:openURLs:))]
        fn open_urls(&self, _: &NSApplication, urls: &NSArray<NSURL>) {
            let files = self.ivars();
            for path in urls.to_vec().iter().filter_map(|url| url.to_file_path()) {
                match files.has_launched.get() {
                    true => open_in_new_process(files.option, path),
                    false => files.at_launch.borrow_mut().push(path),
                }
            }
        }

        #[unsafe(method(applicationDidFinishLaunching:))]
        fn did_finish_launching(&self, _: &NSNotification) {
            self.ivars().has_launched.set(true);
        }
    }
);

/// The command line. Where the Finder started the program to open a file, `option` and that file
/// are added. Each further file gets a process of its own, as on other systems.
pub fn arguments(option: &'static str) -> Vec<OsString> {
    let mut arguments: Vec<OsString> = env::args_os().collect();
    let Some(main) = MainThreadMarker::new() else { return arguments };
    if is_from_finder() && arguments.len() == 1 {
        let mut files = launch(main, listen(main, option)).into_iter();
        if let Some(first) = files.next() {
            arguments.extend([option.into(), first.into()]);
        }
        for file in files {
            open_in_new_process(option, file);
        }
    } else if arguments.get(1).is_some_and(|first| first == option) {
        // AppKit will repeat the command line's file during the launch, where nothing takes it.
        listen(main, option);
    }
    arguments
}

fn listen(main: MainThreadMarker, option: &'static str) -> &'static Delegate {
    let files = OpenedFiles { at_launch: RefCell::default(), has_launched: false.into(), option };
    // SAFETY: this is NSObject's `init`.
    let delegate: Retained<Delegate> =
        unsafe { msg_send![super(Delegate::alloc(main).set_ivars(files)), init] };
    // The application does not keep its delegate alive.
    let delegate: &Delegate = Box::leak(Box::new(delegate));
    NSApplication::sharedApplication(main).setDelegate(Some(ProtocolObject::from_ref(delegate)));
    delegate
}

/// Lets AppKit finish launching, which is when it hands over the files.
fn launch(main: MainThreadMarker, delegate: &Delegate) -> Vec<PathBuf> {
    let application = NSApplication::sharedApplication(main);
    let began = Instant::now();
    autoreleasepool(|_| {
        application.finishLaunching();
        while !delegate.ivars().has_launched.get() && began.elapsed() < LONGEST_LAUNCH {
            if let Some(event) = next_event(&application, Duration::from_millis(10), true) {
                application.sendEvent(&event);
            }
        }
    });
    delegate.ivars().has_launched.set(true);
    delegate.ivars().at_launch.take()
}

fn open_in_new_process(option: &str, file: PathBuf) {
    let start = |program| Command::new(program).arg(option).arg(&file).spawn();
    match env::current_exe().and_then(start) {
        Ok(mut child) => drop(thread::spawn(move || child.wait())),
        Err(error) => alert(&format!("{}: {}", file.display(), phrase!("cannot-open", error))),
    }
}

/// What the Finder opens is a child of launchd, and lies in a bundle.
fn is_from_finder() -> bool {
    let is_bundled =
        |program: PathBuf| program.parent().is_some_and(|at| at.ends_with("Contents/MacOS"));
    parent_id() == 1 && env::current_exe().is_ok_and(is_bundled)
}

/// Shows a message in a box if the Finder started the program.
pub fn alert(message: &str) {
    if let Some(main) = MainThreadMarker::new().filter(|_| is_from_finder()) {
        NSApplication::sharedApplication(main);
        let alert = NSAlert::new(main);
        alert.setMessageText(&NSString::from_str("Pennant"));
        alert.setInformativeText(&NSString::from_str(message));
        alert.runModal();
    }
}
