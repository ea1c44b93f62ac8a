//! Lets tests read the text of a frame, and tells them what keeps a player from reading it.

use std::cell::RefCell;

use crate::engine::sprite::Rect;

#[derive(Debug)]
pub struct WrittenText {
    pub text: String,
    pub area: Rect,
    pub fault: Option<String>,
    /// A menu, a dialog or the like lies over it, as it may.
    is_behind: bool,
}

impl WrittenText {
    /// The rows between lines have no ink, and the width was rounded up.
    fn meets(&self, area: Rect) -> bool {
        let ink = Rect {
            y: self.area.y + 2,
            height: self.area.height - 4,
            width: self.area.width - 1,
            ..self.area
        };
        !self.is_behind && !ink.intersect(area).is_empty()
    }
}

#[derive(Default)]
struct Transcript {
    lines: Vec<WrittenText>,
    /// The topmost overlay.
    frame: Option<Rect>,
    /// The part in sight of something that scrolls, while that is drawn.
    clip: Option<Rect>,
}

thread_local! {
    static TRANSCRIPT: RefCell<Option<Transcript>> = const { RefCell::new(None) };
}

fn with_transcript(change: impl FnOnce(&mut Transcript)) {
    TRANSCRIPT.with_borrow_mut(|transcript| transcript.as_mut().map(change));
}

pub fn note(text: &str, fits: bool, area: Rect) {
    with_transcript(|Transcript { lines, frame, clip }| {
        if clip.is_some_and(|clip| area.y < clip.y || area.bottom() > clip.bottom()) {
            return;
        }
        let mut line = WrittenText { text: text.to_owned(), area, fault: None, is_behind: false };
        let crosses = |&frame: &Rect| line.meets(frame) && area.intersect(frame).width < area.width;
        line.fault = match lines.iter().find(|other| other.meets(area) && line.meets(other.area)) {
            _ if !fits => Some("is cut short".to_owned()),
            Some(other) => Some(format!("overlaps `{}`", other.text)),
            None => frame.filter(crosses).map(|_| "crosses its frame".to_owned()),
        };
        lines.extend((!text.is_empty()).then_some(line));
    });
}

/// Something that is meant to hide what is behind it is about to be drawn here.
pub fn overlay(area: Rect) {
    with_transcript(|Transcript { lines, frame, .. }| {
        *frame = Some(area);
        for line in lines.iter_mut().filter(|line| line.meets(area)) {
            line.is_behind = true;
        }
    });
}

/// A button, a well or a picture is drawn here.
pub fn cover(area: Rect) {
    with_transcript(|Transcript { lines, clip, .. }| {
        let area = clip.map_or(area, |clip| area.intersect(clip));
        for line in lines.iter_mut().filter(|line| line.meets(area)) {
            line.fault = Some("is covered".to_owned());
        }
    });
}

pub fn clip(area: Option<Rect>) {
    with_transcript(|transcript| transcript.clip = area);
}

/// Every line of text that `draw` writes.
pub fn written(draw: impl FnOnce()) -> Vec<WrittenText> {
    TRANSCRIPT.set(Some(Transcript::default()));
    draw();
    TRANSCRIPT.take().unwrap_or_default().lines
}

#[test]
fn text_may_be_hidden_only_by_an_overlay() {
    let place = |x| Rect::new(x, 0, 20, 13);
    let lines = written(|| {
        for (text, x) in [("a", 0), ("b", 10), ("c", 30), ("d", 50), ("e", 70)] {
            note(text, text != "e", place(x));
        }
        overlay(place(30));
        cover(Rect { width: 25, ..place(30) });
        note("f", true, place(30));
    });
    let faults: Vec<_> = lines.iter().map(|line| line.fault.as_deref().unwrap_or("")).collect();
    assert_eq!(faults, ["", "overlaps `a`", "", "is covered", "is cut short", ""]);
}
