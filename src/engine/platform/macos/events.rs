//! Hears each of AppKit's events on its way to the window.

use std::cell::{Cell, RefCell};
use std::ptr::NonNull;
use std::rc::Rc;
use std::sync::mpsc::Sender;

use block2::RcBlock;
use objc2::rc::Retained;
use objc2::{MainThreadOnly, Message};
use objc2_app_kit::{NSEvent, NSEventMask, NSEventModifierFlags, NSEventType, NSView, NSWindow};

use crate::engine::input::{Button, Input};
use crate::engine::platform::keyboard::{Modifier, mac_meaning};
use crate::engine::platform::pointer::MouseState;
use crate::engine::program::Event;
use crate::engine::sprite::Rect;

/// How far a touchpad scrolls, in points, for one notch of a wheel.
const POINTS_PER_NOTCH: f64 = 40.0;
const COMMAND_OR_CONTROL: NSEventModifierFlags =
    NSEventModifierFlags::Command.union(NSEventModifierFlags::Control);

pub struct Listener {
    window: Retained<NSWindow>,
    /// Where minifb shows the frame.
    view: Retained<NSView>,
    events: Sender<Event>,
    pointer: RefCell<MouseState>,
    reported_size: Cell<(i32, i32)>,
    reported_focus: Cell<bool>,
}

impl Listener {
    pub fn start(window: &NSWindow, events: Sender<Event>) -> Option<Rc<Self>> {
        let listener = Rc::new(Self {
            window: window.retain(),
            view: window.contentView()?.subviews().firstObject()?,
            events,
            pointer: RefCell::default(),
            reported_size: Cell::default(),
            reported_focus: Cell::new(true),
        });
        let shared = Rc::clone(&listener);
        let handler = RcBlock::new(move |event: NonNull<NSEvent>| {
            // SAFETY: AppKit lends the event for the length of the call.
            shared.handle(unsafe { event.as_ref() });
            event.as_ptr()
        });
        // SAFETY: the handler gives back the event that it got, and runs only on the main thread.
        let monitor = unsafe {
            NSEvent::addLocalMonitorForEventsMatchingMask_handler(NSEventMask::Any, &handler)
        };
        // It listens for as long as the program runs.
        std::mem::forget(monitor?);
        Some(listener)
    }

    pub fn size(&self) -> (i32, i32) {
        let size = self.view.bounds().size;
        (size.width as i32, size.height as i32)
    }

    pub fn report_size(&self) {
        let (width, height) = self.size();
        self.reported_size.set((width, height));
        self.report([Input::Resized(width, height)]);
    }

    /// No event tells of the size or the focus. minifb's own word on the focus is not to be trusted.
    pub fn report_changes(&self) {
        if self.size() != self.reported_size.get() {
            // AppKit keeps the release that ends a drag of the window's edge.
            self.report(self.pointer.borrow_mut().release_all());
            self.report_size();
        }
        let is_focused = self.window.isKeyWindow();
        if self.reported_focus.replace(is_focused) != is_focused {
            self.report([Input::Focus(is_focused)]);
        }
    }

    pub fn report(&self, inputs: impl IntoIterator<Item = Input>) {
        for input in inputs {
            let _ = self.events.send(Event::Input(input));
        }
    }

    fn handle(&self, event: &NSEvent) {
        use NSEventType as Type;
        if event.window(self.window.mtm()).as_ref() != Some(&self.window) {
            return;
        }
        self.report_changes();
        match event.r#type() {
            Type::KeyDown => self.report(key(event)),
            Type::ScrollWheel => self.turn_wheel(event),
            Type::LeftMouseDown | Type::RightMouseDown | Type::OtherMouseDown => self.press(event),
            Type::LeftMouseUp | Type::RightMouseUp | Type::OtherMouseUp => {
                self.follow(event);
                if let Some(button) = button(event) {
                    self.report(self.pointer.borrow_mut().release(button));
                }
            }
            Type::MouseMoved
            | Type::LeftMouseDragged
            | Type::RightMouseDragged
            | Type::OtherMouseDragged => _ = self.follow(event),
            _ => {}
        }
    }

    /// Reports where the pointer is, and gives whether that is in the view.
    fn follow(&self, event: &NSEvent) -> bool {
        let point = self.view.convertPoint_fromView(event.locationInWindow(), None);
        let (width, height) = self.size();
        let (x, y) = (point.x.floor() as i32, (f64::from(height) - point.y).floor() as i32);
        self.report([Input::Pointer(x, y)]);
        Rect::new(0, 0, width, height).contains(x, y)
    }

    fn press(&self, event: &NSEvent) {
        if let (true, Some(button)) = (self.follow(event), button(event)) {
            let flags = event.modifierFlags();
            let (shift, ctrl) =
                (flags.contains(NSEventModifierFlags::Shift), flags.intersects(COMMAND_OR_CONTROL));
            self.report([self.pointer.borrow_mut().press(button, shift, ctrl)]);
        }
    }

    fn turn_wheel(&self, event: &NSEvent) {
        let notches = |amount: f64| match event.hasPreciseScrollingDeltas() {
            true => -amount / POINTS_PER_NOTCH,
            // A wheel that turns slowly reports a tenth of a line for a notch.
            false => -amount.abs().ceil().copysign(amount),
        };
        let turn = [event.scrollingDeltaX(), event.scrollingDeltaY()].map(notches);
        let ctrl = event.modifierFlags().intersects(COMMAND_OR_CONTROL);
        self.report(self.pointer.borrow_mut().turn_wheel(turn, ctrl));
    }
}

fn button(event: &NSEvent) -> Option<Button> {
    [Button::Left, Button::Right, Button::Middle].get(event.buttonNumber() as usize).copied()
}

fn key(event: &NSEvent) -> Option<Input> {
    let flags = event.modifierFlags();
    let modifier = Modifier::first_held([
        false,
        flags.contains(NSEventModifierFlags::Option),
        flags.intersects(COMMAND_OR_CONTROL),
        flags.contains(NSEventModifierFlags::Shift),
    ]);
    let text = match modifier {
        Modifier::Ctrl => event.charactersIgnoringModifiers(),
        _ => event.characters(),
    };
    mac_meaning(event.keyCode(), text?.to_string().chars().next()?, modifier)
}
