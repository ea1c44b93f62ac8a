//! Where a menu or a dialog may lie, and how large its parts must be.

use crate::engine::sprite::Rect;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Room {
    pub area: Rect,
    /// The least side of anything that is pressed. A mouse needs none.
    pub target: i32,
}
