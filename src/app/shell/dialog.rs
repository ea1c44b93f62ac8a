//! The dialog that is open: its focus, and the buttons that end it.

use std::any::Any;

use crate::app::board_view::Regions;
use crate::app::context::{Command, Context, Dialog, Role};
use crate::base::problem::Problem;
use crate::engine::description::Node;
use crate::engine::input::{Button, Input, Key};
use crate::engine::sprite::{Color, Rect};
use crate::engine::widgets::{FormState, Painter};

/// It lies over all that waits for the dialog.
const SHADE: Color = Color::BLACK.with_alpha(96);

pub struct OpenDialog {
    dialog: Box<dyn Dialog>,
    state: FormState,
    pub warning: Option<Problem>,
    /// A pointer at rest does not take the help line from the focus.
    heeds_pointer: bool,
}

impl OpenDialog {
    pub fn new(dialog: Box<dyn Dialog>) -> Self {
        Self { dialog, state: FormState::default(), warning: None, heeds_pointer: false }
    }

    #[cfg(test)]
    pub fn type_name(&self) -> &'static str {
        self.dialog.type_name()
    }

    pub fn is<D: Dialog>(&self) -> bool {
        (&*self.dialog as &dyn Any).is::<D>()
    }

    /// Gives the dialog's last command, if it closes and leaves this input to the screen.
    pub fn yields_to(&self, input: Input, regions: &Regions, cx: &Context) -> Option<Command> {
        let (parting, form) = (self.dialog.parting()?, self.dialog.form(&cx.plugins));
        let is_beside = |(x, y)| !form.frame(&self.state, regions.overlay_room()).contains(x, y);
        let yields = match input {
            Input::Key(Key::Function(_) | Key::Ctrl(_)) => true,
            Input::Key(Key::Char(character)) => character != ' ' && !form.takes_text(),
            Input::Press { .. } => {
                cx.window.pointer.map(|place| regions.in_units(place)).is_some_and(is_beside)
            }
            _ => false,
        };
        yields.then_some(parting)
    }

    pub fn advance(&mut self, cx: &mut Context) -> bool {
        let advanced = self.dialog.advance(&cx.plugins, &cx.results);
        advanced.map_err(|problem| cx.notify(problem)).unwrap_or(true)
    }

    /// Gives the help for the control that is attended to.
    pub fn draw(&self, painter: &mut Painter, regions: &Regions, cx: &Context) -> String {
        let (form, room) = (self.dialog.form(&cx.plugins), regions.overlay_room());
        // A win stays bright behind its card, and a few grays have no shade to spare.
        if self.dialog.parting().is_none() && cx.settings().colors.is_none() {
            painter.fill(Rect { height: regions.help.y, ..regions.window }, SHADE);
        }
        form.draw(painter, &self.state, room);
        let pointer = cx.window.pointer.filter(|_| self.heeds_pointer);
        form.help(&self.state, room, pointer.map(|place| regions.in_units(place))).to_owned()
    }

    #[cfg(test)]
    pub fn controls(
        &self,
        regions: &Regions,
        cx: &Context,
    ) -> Vec<crate::engine::widgets::PlacedControl> {
        self.dialog.form(&cx.plugins).placed(&self.state, regions.overlay_room())
    }

    pub fn describe(&self, regions: &Regions, cx: &Context) -> Node {
        self.dialog.form(&cx.plugins).describe(&self.state, regions.overlay_room())
    }

    /// Gives a control the focus, and tells whether Space would now work it.
    pub fn reach(&mut self, control: usize, cx: &Context) -> bool {
        self.heeds_pointer = false;
        let reached = self.dialog.form(&cx.plugins).reach(&mut self.state, control);
        reached.is_some_and(|(_, takes_text)| !takes_text)
    }

    pub fn fill(&mut self, control: usize, text: &str, cx: &Context) {
        for (role, gesture) in self.dialog.form(&cx.plugins).fill(&mut self.state, control, text) {
            self.warning = None;
            self.dialog.edit(role, gesture, &cx.plugins);
        }
    }

    /// Gives the dialog back if it stays open.
    pub fn take(mut self, input: Input, regions: &Regions, cx: &mut Context) -> Option<Self> {
        let (form, room) = (self.dialog.form(&cx.plugins), regions.overlay_room());
        let pointer = cx.window.pointer.map(|place| regions.in_units(place));
        self.heeds_pointer = !matches!(input, Input::Key(_) | Input::Wheel { .. });
        let asked = match (input, pointer) {
            (Input::Press { button: Button::Left, .. }, Some(point)) => {
                form.press(&mut self.state, room, point);
                None
            }
            (Input::Release(Button::Left), Some(at)) => form.release(&mut self.state, room, at),
            (Input::Pointer(..), Some(point)) => {
                form.drag(&mut self.state, point);
                None
            }
            (Input::Wheel { down, .. }, _) if form.scroll(&mut self.state, room, down) => None,
            (Input::Wheel { down: 1.., .. }, _) => form.key(&mut self.state, Key::Down),
            (Input::Wheel { down: ..=-1, .. }, _) => form.key(&mut self.state, Key::Up),
            (Input::Key(key), _) if self.dialog.claims_key(key, &cx.plugins) => None,
            (Input::Key(key @ (Key::PageUp | Key::PageDown)), _) => {
                form.scroll(&mut self.state, room, if key == Key::PageUp { -1 } else { 1 });
                None
            }
            (Input::Key(key), _) => form.key(&mut self.state, key),
            _ => None,
        };
        let Some((role, gesture)) = asked else { return Some(self) };
        self.warning = None;
        match role {
            Role::Setting(_) | Role::Control(_) => self.dialog.edit(role, gesture, &cx.plugins),
            Role::Ask(command) => cx.send(command),
            Role::CloseWith(command) => {
                cx.send(command);
                return None;
            }
            Role::Cancel => return None,
            Role::Confirm => match self.dialog.confirm() {
                Ok(command) => {
                    cx.send(command?);
                    return self.dialog.awaits_order().then_some(self);
                }
                Err(problem) => self.warning = Some(problem),
            },
        }
        Some(self)
    }
}
