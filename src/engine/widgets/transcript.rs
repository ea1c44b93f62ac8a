//! Lets tests read the text of a frame.

use std::cell::RefCell;

use crate::engine::sprite::Rect;

#[derive(Debug)]
pub struct WrittenText {
    pub text: String,
    pub fits: bool,
    pub area: Rect,
}

thread_local! {
    static TRANSCRIPT: RefCell<Option<Vec<WrittenText>>> = const { RefCell::new(None) };
}

pub fn note(text: &str, fits: bool, area: Rect) {
    TRANSCRIPT.with_borrow_mut(|lines| {
        if let Some(lines) = lines.as_mut().filter(|_| !text.is_empty()) {
            lines.push(WrittenText { text: text.to_owned(), fits, area });
        }
    });
}

/// Every line of text that `draw` writes.
pub fn written(draw: impl FnOnce()) -> Vec<WrittenText> {
    TRANSCRIPT.set(Some(Vec::new()));
    draw();
    TRANSCRIPT.take().unwrap_or_default()
}
