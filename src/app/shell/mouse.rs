//! The mouse, while no menu or dialog is open: hotspots take the left button, and the screen the rest.

use super::App;
use crate::app::board_view::Regions;
use crate::app::context::{Command, Hotspot, MenuId, Opening, Trigger};
use crate::app::menus::{home_button, title_places};
use crate::app::message::Message;
use crate::engine::input::{Button, Input};

#[derive(Default)]
pub struct Mouse {
    /// For each button, whether it went down on the screen and is still held.
    is_on_screen: [bool; 3],
    /// What each move of the pointer asks for, while a hotspot is dragged.
    drag: Option<Command>,
}

impl App {
    pub(super) fn hotspots(&self, regions: &Regions) -> Vec<Hotspot> {
        let mut hotspots: Vec<Hotspot> = home_button(regions, &self.cx).into_iter().collect();
        if self.cx.problems().next().is_some() {
            let help = if self.cx.notices.is_empty() { "spot-fault" } else { "spot-banner" };
            let dismiss = Command::run(|cx| drop(cx.notices.pop()));
            hotspots.push(Hotspot::new(regions.banner, help).on(Trigger::Click, dismiss));
        }
        for (menu, area) in MenuId::BAR.into_iter().zip(title_places(regions, &self.cx)) {
            let title = Hotspot { help: Message::Help(menu.key()), ..Hotspot::new(area, "") };
            hotspots.push(title.on(Trigger::Press, Command::OpenMenu(menu, Opening::ByMouse)));
        }
        hotspots.extend(self.screens.top().hotspots(regions, &self.cx));
        hotspots
    }

    pub(super) fn pointed_hotspot(&self, regions: &Regions) -> Option<Hotspot> {
        let place = self.cx.window.pointer.map(|place| regions.in_units(place));
        let is_anywhere = self.screens.top().has_hotspots_on_board();
        let (x, y) = place.filter(|&(x, y)| is_anywhere || !regions.board.contains(x, y))?;
        self.hotspots(regions).into_iter().find(|hotspot| hotspot.area.contains(x, y))
    }

    pub(super) fn let_go(&mut self) {
        (self.mouse, self.cx.window.grabbed) = (Mouse::default(), None);
    }

    /// A press that `is_blind` was aimed at a board that the player could not see.
    pub(super) fn take_mouse(&mut self, input: Input, is_blind: bool) {
        let hotspot = self.pointed_hotspot(&self.regions());
        let (cx, area) = (&mut self.cx, hotspot.as_ref().map(|hotspot| hotspot.area));
        if std::mem::replace(&mut cx.window.hovered, area) != area {
            cx.redraw();
        }
        let command = hotspot.and_then(|hotspot| hotspot.command);
        let is_free = !self.mouse.is_on_screen.contains(&true);
        match input {
            Input::Press { button: Button::Left, .. } if is_free && area.is_some() => {
                cx.window.grabbed = area;
                if let Some((trigger @ (Trigger::Press | Trigger::Drag), command)) = command {
                    self.mouse.drag = (trigger == Trigger::Drag).then(|| command.clone());
                    cx.send(command);
                }
                return;
            }
            Input::Release(Button::Left) if cx.window.grabbed.is_some() => {
                self.mouse.drag = None;
                let is_where_it_went_down = cx.window.grabbed.take() == area;
                if let Some((Trigger::Click, command)) = command.filter(|_| is_where_it_went_down) {
                    cx.send(command);
                }
                return;
            }
            Input::Press { .. } | Input::LongPress if is_blind => return,
            Input::Press { button, .. } => self.mouse.is_on_screen[button as usize] = true,
            Input::Release(button) => self.mouse.is_on_screen[button as usize] = false,
            Input::Pointer(..) if let Some(drag) = &self.mouse.drag => cx.send(drag.clone()),
            _ => {}
        }
        self.screens.top_mut().take_mouse(input, cx);
    }
}
