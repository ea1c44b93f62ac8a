//! The window under X11. minifb keeps one level for each button, so a quick click falls between two
//! of its updates; a second connection hears every press, and lets the main loop sleep until one comes.

mod closing;
mod display;
mod events;
mod keys;
mod surface;

use std::cell::LazyCell;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, Sender};
use std::time::Duration;

use x11rb::CURRENT_TIME;
use x11rb::connection::Connection;
use x11rb::protocol::Event as XEvent;
use x11rb::protocol::xinput::{self, ConnectionExt as _, XIEventMask};
use x11rb::protocol::xproto::{self, AtomEnum, ConnectionExt as _, EventMask, GrabMode, PropMode};
use x11rb::wrapper::ConnectionExt as _;

use self::closing::CloseWatcher;
pub use self::display::Desktop;
use self::display::XResult;
use self::keys::KeyLookup;
use self::surface::FrameSender;
use super::screen::kept_within;
use crate::base::problem::{Problem, Result};
use crate::engine::input::Input;
use crate::engine::program::Event;
use crate::engine::sprite::{Canvas, Image, Rect};

pub struct NativeWindow {
    pub minifb: minifb::Window,
    desktop: Desktop,
    id: xproto::Window,
    surface: FrameSender,
    /// Whether the display has lost some of the latest frame.
    is_exposed: Arc<AtomicBool>,
    closing: CloseWatcher,
    events: Sender<Event>,
    /// While it fills a screen that has no window manager, the place to go back to.
    windowed: Option<Rect>,
}

impl NativeWindow {
    /// minifb shows its window before we can listen to it. Freezing the pointer and the keyboard
    /// for that moment makes the server keep their events until we can.
    pub fn open(
        desktop: Desktop,
        create: impl FnOnce() -> Result<minifb::Window>,
        events: Sender<Event>,
    ) -> Result<Self> {
        freeze_input(&desktop).map_err(no_input)?;
        let minifb = keys::without_compose_table(create)?;
        let id = minifb.get_window_handle() as usize as xproto::Window;
        let surface = FrameSender::of(&desktop.connection, id).map_err(no_input)?;
        let (closing, is_exposed) =
            (CloseWatcher::new(&desktop).map_err(no_input)?, Arc::default());
        let window =
            Self { minifb, desktop, id, surface, is_exposed, closing, events, windowed: None };
        window.select_events().map_err(no_input)?;
        window.listen().map_err(no_input)?;
        // A window without its icon plays just as well.
        let _ = window.set_icon();
        Ok(window)
    }

    /// Also thaws the input.
    fn select_events(&self) -> XResult<()> {
        let connection = &self.desktop.connection;
        connection.xinput_xi_query_version(2, 0)?.reply()?;
        let buttons = XIEventMask::BUTTON_PRESS | XIEventMask::BUTTON_RELEASE;
        let input = buttons | XIEventMask::MOTION | XIEventMask::LEAVE | XIEventMask::KEY_PRESS;
        let masks =
            [xinput::EventMask { deviceid: xinput::Device::ALL_MASTER.into(), mask: vec![input] }];
        connection.xinput_xi_select_events(self.id, &masks)?.check()?;
        let core = EventMask::KEY_PRESS
            | EventMask::EXPOSURE
            | EventMask::FOCUS_CHANGE
            | EventMask::STRUCTURE_NOTIFY;
        let wish = |events| xproto::ChangeWindowAttributesAux::new().event_mask(events);
        connection.change_window_attributes(self.id, &wish(core))?;
        connection
            .change_window_attributes(self.desktop.root, &wish(EventMask::PROPERTY_CHANGE))?;
        connection.ungrab_pointer(CURRENT_TIME)?;
        Ok(())
    }

    /// Reports the size that the window really got and where the pointer is, and then all input.
    fn listen(&self) -> XResult<()> {
        let events = self.events.clone();
        let (area, (x, y)) = (self.area()?, self.desktop.pointer_in(self.id)?);
        for input in [Input::Resized(area.width, area.height), Input::Pointer(x, y)] {
            events.send(Event::Input(input))?;
        }
        let (desktop, id, is_exposed) =
            (self.desktop.clone(), self.id, Arc::clone(&self.is_exposed));
        std::thread::spawn(move || {
            // Reading the Compose table takes time and memory, which a mouse player is spared.
            let mut keys = LazyCell::new(|| KeyLookup::for_window(id));
            let report = |event| drop(events.send(event));
            while let Ok(event) = desktop.connection.wait_for_event() {
                match event {
                    XEvent::Expose(xproto::ExposeEvent { count: 0, .. }) => {
                        is_exposed.store(true, Ordering::Relaxed);
                        report(Event::Tick);
                    }
                    XEvent::PropertyNotify(change)
                        if change.atom == u32::from(AtomEnum::RESOURCE_MANAGER) =>
                    {
                        report(Event::Input(Input::Screen(desktop.screen())))
                    }
                    _ => {
                        let look_up = |code, state| keys.as_mut()?.press(code, state);
                        for input in events::translate(event, look_up) {
                            report(Event::Input(input));
                        }
                    }
                }
            }
        });
        Ok(())
    }

    fn set_icon(&self) -> XResult<()> {
        let icon = Image::decode(include_bytes!("../../../../graphics/icon.png"), 256)?;
        let pixels = icon.colors().map(|color| {
            let [red, green, blue] = color.channels();
            u32::from_be_bytes([color.alpha(), red, green, blue])
        });
        let data: Vec<u32> =
            [icon.width() as u32, icon.height() as u32].into_iter().chain(pixels).collect();
        let (connection, replace) = (&self.desktop.connection, PropMode::REPLACE);
        let property = self.desktop.atom("_NET_WM_ICON")?;
        connection.change_property32(replace, self.id, property, AtomEnum::CARDINAL, &data)?;
        // The class ties the window to its desktop entry.
        let (property, class) = (AtomEnum::WM_CLASS, b"pennant\0Pennant\0");
        connection.change_property8(replace, self.id, property, AtomEnum::STRING, class)?;
        Ok(connection.flush()?)
    }

    /// Ends a `wait` after another thread has sent an event. Here the sending does that.
    pub fn waker(&self) -> impl Fn() + Clone + Send + Sync + use<> {
        || {}
    }

    pub fn wait(&mut self, events: &Receiver<Event>, most: Duration) -> Option<Event> {
        if self.closing.was_asked_of(&self.minifb) {
            // It queues behind the input that came before it.
            let _ = self.events.send(Event::Input(Input::Close));
        }
        events.recv_timeout(most).ok()
    }

    pub fn show(&mut self, canvas: &Canvas) -> Result<()> {
        if self.is_exposed.swap(false, Ordering::Relaxed) {
            self.surface.forget();
        }
        let shown = self.surface.show(&self.desktop.connection, canvas);
        shown.map_err(|error| problem!("window-undrawable", error))
    }

    /// Repaints what the display has lost, when there is no new frame.
    pub fn keep_showing(&mut self, canvas: &Canvas) -> Result<()> {
        if self.is_exposed.load(Ordering::Relaxed) { self.show(canvas) } else { Ok(()) }
    }

    /// The window manager may refuse, and then reports the size that stays.
    pub fn resize(&self, width: i32, height: i32) {
        // These requests fail only when the display has gone, which the next frame reports.
        let _ = self.ask_for_size(width, height);
    }

    pub fn toggle_full_screen(&mut self) {
        let _ = match self.desktop.has_manager() {
            true => self.ask_for_full_screen(),
            false => self.cover_monitor_or_go_back(),
        };
    }

    /// The window's place on the screen, without the window manager's frame.
    fn area(&self) -> XResult<Rect> {
        let Desktop { connection, root, .. } = &self.desktop;
        let corner = connection.translate_coordinates(self.id, *root, 0, 0)?.reply()?;
        let size = connection.get_geometry(self.id)?.reply()?;
        let (x, y) = (corner.dst_x.into(), corner.dst_y.into());
        Ok(Rect::new(x, y, size.width.into(), size.height.into()))
    }

    fn ask_for_size(&self, width: i32, height: i32) -> XResult<()> {
        let old = self.area()?;
        let [left, right, top, bottom] =
            self.desktop.four_numbers(self.id, "_NET_FRAME_EXTENTS").unwrap_or_default();
        let frame =
            Rect::new(old.x - left, old.y - top, left + width + right, top + height + bottom);
        let room = self.desktop.room_at(old.x + old.width / 2, old.y + old.height / 2);
        let mut change =
            xproto::ConfigureWindowAux::new().width(width as u32).height(height as u32);
        let moved = kept_within(frame, room);
        if moved != frame {
            change = change.x(moved.x).y(moved.y);
        }
        Ok(self.desktop.connection.configure_window(self.id, &change)?.check()?)
    }

    fn ask_for_full_screen(&self) -> XResult<()> {
        const TOGGLE: u32 = 2;
        const FROM_A_PROGRAM: u32 = 1;
        let desktop = &self.desktop;
        let change = [TOGGLE, desktop.atom("_NET_WM_STATE_FULLSCREEN")?, 0, FROM_A_PROGRAM, 0];
        let request =
            xproto::ClientMessageEvent::new(32, self.id, desktop.atom("_NET_WM_STATE")?, change);
        let manager = EventMask::SUBSTRUCTURE_REDIRECT | EventMask::SUBSTRUCTURE_NOTIFY;
        Ok(desktop.connection.send_event(false, desktop.root, manager, request)?.check()?)
    }

    fn cover_monitor_or_go_back(&mut self) -> XResult<()> {
        let old = self.area()?;
        let Rect { x, y, width, height } = self.windowed.take().unwrap_or_else(|| {
            self.windowed = Some(old);
            self.desktop.room_at(old.x + old.width / 2, old.y + old.height / 2)
        });
        let place = xproto::ConfigureWindowAux::new().x(x).y(y);
        let change = place.width(width as u32).height(height as u32);
        Ok(self.desktop.connection.configure_window(self.id, &change)?.check()?)
    }
}

fn freeze_input(Desktop { connection, root, .. }: &Desktop) -> XResult<()> {
    let (mask, frozen, none) = (EventMask::NO_EVENT, GrabMode::SYNC, x11rb::NONE);
    connection
        .grab_pointer(false, *root, mask, frozen, frozen, none, none, CURRENT_TIME)?
        .reply()?;
    Ok(())
}

fn no_input(error: impl std::fmt::Display) -> Problem {
    problem!("display-input", error)
}
