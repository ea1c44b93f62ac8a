//! What tests may reach inside the overlays.

use crate::app::model::Model;
use crate::engine::sprite::Canvas;
use crate::engine::widgets::Painter;

impl super::Overlays {
    /// The help of the control that has the focus in the open dialog.
    pub fn dialog_help(&self, model: &Model) -> Option<String> {
        let (canvas, colors) = (&mut Canvas::new(1, 1), Default::default());
        Some(self.dialog.as_ref()?.draw(
            &mut Painter { canvas, colors, scale: 1, typeface: None },
            None,
            model,
        ))
    }
}
