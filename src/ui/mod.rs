//! Widgets, menus, dialogs, the board view and the mouse.

mod mouse;
