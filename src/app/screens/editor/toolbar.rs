//! The editor's buttons: three rows in place of the panel.

use super::Editor;
use crate::app::context::{AnyScreen, Command, Context, Hotspot};
use crate::app::message::Message;
use crate::engine::sprite::Rect;
use crate::engine::widgets::ButtonState;
use crate::plugins::campaign::Brush;

const TOOLS: [&[&str]; 2] = [
    &["undo", "redo", "shape-level", "make-fair", "make-harder"],
    &["try-level", "save-level", "copy-code", "close-editor"],
];

impl Editor {
    /// In each row, the buttons share the width that their labels leave.
    pub(super) fn toolbar(&self, panel: Rect, cx: &Context) -> Vec<Hotspot> {
        let mut rows: Vec<Vec<Hotspot>> =
            vec![self.brushes().map(|brush| self.brush_button(brush, cx)).collect()];
        let button = |action: &&'static str| self.tool_button(action, cx);
        rows.extend(TOOLS.map(|row| row.iter().map(button).collect()));
        let height = panel.height / rows.len() as i32;
        for (line, row) in (0..).zip(&mut rows) {
            let spare = panel.width - row.iter().map(|button| button.area.width).sum::<i32>();
            let (count, mut x) = (row.len() as i32, panel.x);
            for (place, Hotspot { area, .. }) in (0..).zip(row) {
                let width = area.width + spare * (place + 1) / count - spare * place / count;
                *area = Rect::new(x, panel.y + line * height, width, height);
                x += width;
            }
        }
        rows.into_iter().flatten().collect()
    }

    fn brush_button(&self, brush: Brush, cx: &Context) -> Hotspot {
        let choose = Command::to(move |editor: &mut Self, _| editor.take_brush(brush));
        Hotspot::button(self.label(brush, cx.words()), Message::Help(brush.key().into()), choose)
            .in_state(ButtonState::Lit, brush == self.brush)
    }

    /// The pointer still rests on a button that was clicked, so what it has done takes the place of its help.
    fn tool_button(&self, action: &'static str, cx: &Context) -> Hotspot {
        let refusal = self.availability(action, cx).and_then(|found| found.refusal);
        let mut button = Hotspot::for_action(action, refusal, cx);
        if self.has_just_done(action) {
            button.help = Message::Text(self.help_text(cx.words()));
        }
        button
    }
}
