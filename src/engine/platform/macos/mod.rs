//! The window on macOS. minifb makes it and paints it, and `events` hears input before minifb does.
//!
//! Sizes are in points, and minifb doubles the pixels on a Retina screen, so the desktop asks for no scale.

#![expect(unsafe_code, reason = "AppKit is an Objective-C library")]

mod events;
mod finder;

use std::rc::Rc;
use std::sync::mpsc::{Receiver, Sender};
use std::time::Duration;

use objc2::rc::{Retained, autoreleasepool};
use objc2::{MainThreadMarker, sel};
use objc2_app_kit::{
    NSApplication, NSEvent, NSEventMask, NSScreen, NSWindow, NSWindowCollectionBehavior,
    NSWindowStyleMask,
};
use objc2_foundation::{NSDate, NSDefaultRunLoopMode, NSPoint, NSRect, NSSize};

use self::events::Listener;
pub use self::finder::{alert, arguments};
use super::screen::kept_within;
use crate::base::problem::Result;
use crate::engine::input::{Input, ScreenMetrics};
use crate::engine::program::Event;
use crate::engine::sprite::{Canvas, Rect};

/// Input ends a wait at once. The result of a job is seen after this long at most.
const LONGEST_WAIT: Duration = Duration::from_millis(20);

pub struct Desktop(MainThreadMarker);

impl Desktop {
    pub fn connect() -> Result<Self> {
        let thread = MainThreadMarker::new().map(Self);
        thread.ok_or_else(|| problem!("main-thread"))
    }

    pub fn screen(&self) -> ScreenMetrics {
        // With no screen, opening the window fails and says so.
        NSScreen::mainScreen(self.0).map(|screen| measured(&screen)).unwrap_or_default()
    }
}

pub struct NativeWindow {
    pub minifb: minifb::Window,
    application: Retained<NSApplication>,
    window: Retained<NSWindow>,
    listener: Rc<Listener>,
}

impl NativeWindow {
    pub fn open(
        desktop: Desktop,
        create: impl FnOnce() -> Result<minifb::Window>,
        events: Sender<Event>,
    ) -> Result<Self> {
        let minifb = create()?;
        let no_input = || problem!("window-input");
        // SAFETY: minifb's handle is its window, of a subclass of NSWindow.
        let window = unsafe { Retained::<NSWindow>::retain(minifb.get_window_handle().cast()) };
        let window = window.ok_or_else(no_input)?;
        window.setCollectionBehavior(NSWindowCollectionBehavior::FullScreenPrimary);
        if let Some(screen) = window.screen() {
            let _ = events.send(Event::Input(Input::Screen(measured(&screen))));
        }
        let listener = Listener::start(&window, events).ok_or_else(no_input)?;
        let application = NSApplication::sharedApplication(desktop.0);
        let window = Self { minifb, application, window, listener };
        window.make_quit_close_the_window();
        Ok(window)
    }

    /// minifb's menu would end the process on Cmd+Q, with nothing saved.
    fn make_quit_close_the_window(&self) {
        let menu = self.application.mainMenu().and_then(|bar| bar.itemAtIndex(0)?.submenu());
        let items = menu.map(|menu| menu.itemArray().to_vec()).unwrap_or_default();
        for quit in items.iter().filter(|item| item.action() == Some(sel!(terminate:))) {
            // SAFETY: every window has this action, and minifb never frees this one.
            unsafe {
                quit.setTarget(Some(&self.window));
                quit.setAction(Some(sel!(performClose:)));
            }
        }
    }

    /// Ends a `wait` after another thread has sent an event. Here waits are short instead.
    pub fn waker(&self) -> impl Fn() + Clone + Send + Sync + use<> {
        || {}
    }

    pub fn wait(&mut self, events: &Receiver<Event>, most: Duration) -> Option<Event> {
        events.try_recv().ok().or_else(|| {
            // The event stays in the queue, for minifb to hand out.
            autoreleasepool(|_| drop(next_event(&self.application, most.min(LONGEST_WAIT), false)));
            self.update();
            events.try_recv().ok()
        })
    }

    fn update(&mut self) {
        autoreleasepool(|_| {
            self.minifb.update();
            self.listener.report_changes();
        });
        // The window has gone by now, so the request is repeated until the game has ended.
        if !self.minifb.is_open() {
            self.listener.report([Input::Close]);
        }
    }

    pub fn show(&mut self, canvas: &Canvas) -> Result<()> {
        let Rect { width, height, .. } = canvas.bounds();
        let (pixels, minifb) = (canvas.pixels(), &mut self.minifb);
        autoreleasepool(|_| minifb.update_with_buffer(pixels, width as usize, height as usize))
            .map_err(|error| problem!("window-undrawable", error = format!("{error:?}")))
    }

    /// Keeps the window alive when there is no new frame.
    pub fn keep_showing(&mut self, _: &Canvas) -> Result<()> {
        self.update();
        Ok(())
    }

    /// A window that fills the screen stays so. Reports the size it has then.
    pub fn resize(&self, width: i32, height: i32) {
        let is_full = self.window.styleMask().contains(NSWindowStyleMask::FullScreen);
        if let Some(screen) = self.window.screen().filter(|_| !is_full) {
            let (outer, inner) = (flipped(self.window.frame()), self.listener.size());
            let (width, height) = (width + outer.width - inner.0, height + outer.height - inner.1);
            let room = flipped(screen.visibleFrame());
            let place = kept_within(Rect { width, height, ..outer }, room);
            let corner = NSPoint::new(place.x.into(), (-place.bottom()).into());
            let size = NSSize::new(width.into(), height.into());
            self.window.setFrame_display(NSRect::new(corner, size), true);
        }
        self.listener.report_size();
    }

    pub fn toggle_full_screen(&self) {
        self.window.toggleFullScreen(None);
    }
}

/// Waits for AppKit's next event, and takes it from the queue if `take` is set.
fn next_event(app: &NSApplication, most: Duration, take: bool) -> Option<Retained<NSEvent>> {
    let end = NSDate::dateWithTimeIntervalSinceNow(most.as_secs_f64());
    // SAFETY: this is one of Foundation's constants.
    let mode = unsafe { NSDefaultRunLoopMode };
    app.nextEventMatchingMask_untilDate_inMode_dequeue(NSEventMask::Any, Some(&end), mode, take)
}

fn measured(screen: &NSScreen) -> ScreenMetrics {
    let Rect { width, height, .. } = flipped(screen.visibleFrame());
    ScreenMetrics::new((width, height), 1.0)
}

/// AppKit's y grows upward, and ours downward.
fn flipped(NSRect { origin, size }: NSRect) -> Rect {
    let top = -(origin.y + size.height);
    Rect::new(origin.x as i32, top as i32, size.width as i32, size.height as i32)
}
