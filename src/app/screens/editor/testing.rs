//! What tests may reach inside the editor.

use super::Editor;
use super::picture::Picture;
use crate::logic::grid::Cell;

impl Editor {
    pub fn picture(&self) -> &Picture {
        self.preview.picture()
    }

    pub fn sticking_cells(&self) -> &[Cell] {
        self.verdict().unwrap().as_ref().unwrap().sticking_cells()
    }
}
