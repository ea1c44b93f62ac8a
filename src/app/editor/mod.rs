//! The editor: the level in hand, its history, its picture and its verdict.

mod wording;

use std::sync::Arc;

use super::{
    Action, Answer, Awaited, Effect, Job, Message, Picture, Save, Session, Setup, Task, Verdict,
};
use crate::logic::dealer::{Deal, Fairness};
use crate::logic::grid::{Cell, Point, Size};
use crate::logic::rules::Board;
use crate::plugins::campaign::{Brush, Original, Sketch};
use crate::plugins::script::RuleId;
use crate::store::{LevelDraft, Standing};

const MOST_UNDONE: usize = 500;

#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    Choose(Brush),
    /// Begins a stroke, which takes the brush off if this cell has it and else puts it on.
    Paint(Point),
    /// Begins a stroke that makes cells plain.
    Wipe(Point),
    /// Carries the stroke on.
    Reach(Point),
    EndStroke,
    Resize(Size),
    Rule(RuleId),
    /// Begins another level, on a board of this size.
    Clear(Size),
}

#[derive(Clone, Copy)]
enum Stroke {
    Paint { is_on: bool },
    Wipe,
}

/// What the editor has just done, for the help line.
pub enum Deed {
    Touched { task: Task, changes: usize, is_best: bool },
    Saved { campaign: String, name: String },
    Said(Message),
}

pub struct Editor {
    is_open: bool,
    draft: LevelDraft,
    undone: Vec<LevelDraft>,
    earlier: Vec<LevelDraft>,
    brush: Brush,
    /// With the draft as it was before, until the stroke first changes it.
    stroke: Option<(Stroke, Option<LevelDraft>)>,
    picture: Picture,
    /// The picture's deal with every cell showing.
    revealed: Session,
    is_picture_stale: bool,
    verdict: Option<(Sketch, Verdict)>,
    deed: Option<Deed>,
    stored: LevelDraft,
    /// One of each at a time, so that a quick stroke does not pile them up.
    showing: Option<Awaited>,
    judging: Option<Awaited>,
    asked: Option<(Task, Awaited)>,
}

impl Editor {
    pub fn new(draft: LevelDraft, picture: Picture) -> Self {
        Self {
            is_open: true,
            stored: draft.clone(),
            draft,
            undone: Vec::new(),
            earlier: Vec::new(),
            brush: Brush::Mine(0),
            stroke: None,
            revealed: reveal(&picture),
            picture,
            is_picture_stale: false,
            verdict: None,
            deed: None,
            showing: None,
            judging: None,
            asked: None,
        }
    }

    pub fn is_open(&self) -> bool {
        self.is_open
    }

    pub fn set_open(&mut self, is_open: bool) {
        (self.is_open, self.stroke, self.asked) = (is_open, None, None);
    }

    pub fn draft(&self) -> &LevelDraft {
        &self.draft
    }

    pub fn brush(&self) -> Brush {
        self.brush
    }

    pub fn brushes(&self) -> impl Iterator<Item = Brush> + use<> {
        Brush::all(self.picture.book.mine_kinds.count())
    }

    pub fn picture(&self) -> &Picture {
        &self.picture
    }

    /// Every cell that can be painted, holes too.
    pub fn ground(&self) -> &Board {
        &self.picture.ground
    }

    pub fn revealed(&self) -> &Session {
        &self.revealed
    }

    /// Nothing, while the level as it is now is being judged.
    pub fn verdict(&self) -> Option<&Verdict> {
        self.verdict.as_ref().filter(|own| own.0 == self.draft.sketch).map(|own| &own.1)
    }

    /// In reading order.
    pub fn sticking_cells(&self) -> &[Cell] {
        if let Some(Verdict::Lawful(fairness)) = self.verdict() {
            fairness.sticking_cells()
        } else {
            &[]
        }
    }

    pub fn is_in_stroke(&self) -> bool {
        self.stroke.is_some()
    }

    pub fn is_busy(&self) -> bool {
        self.asked.is_some()
    }

    /// The key of the message that says why an action can do nothing here.
    pub fn refusal(&self, action: Action) -> Option<&'static str> {
        use Action::*;
        Some(match (action, self.verdict()) {
            (Undo, _) if self.earlier.is_empty() => "nothing-to-undo",
            (Redo, _) if self.undone.is_empty() => "nothing-to-redo",
            (
                MakeFair | MakeHarder | TryLevel | SaveLevel | CopyCode,
                Some(Verdict::Unplayable(_)),
            ) => "not-playable",
            (MakeHarder, Some(Verdict::Lawful(Fairness::NoStart | Fairness::Stuck(_)))) => {
                "not-fair-yet"
            }
            (
                Undo | Redo | MakeFair | MakeHarder | TryLevel | SaveLevel | CopyCode | PasteCode,
                _,
            ) => return None,
            (ShapeLevel | CloseEditor | Editor | Daily | NewGame | Combine | Exit, _) => {
                return None;
            }
            (
                Options | ChangeKeys | Volume | ZoomIn | ZoomOut | FullScreen | Menu | Keys | About,
                _,
            ) => return None,
            _ => "not-in-the-editor",
        })
    }

    pub fn tell(&mut self, deed: Deed) {
        self.deed = Some(deed);
    }

    pub fn edit(&mut self, edit: Edit) {
        let sketch = &self.draft.sketch;
        match edit {
            Edit::Choose(brush) => (self.brush, self.deed) = (brush, None),
            Edit::Paint(at) => {
                let is_on = self.cell(at).is_some_and(|cell| !sketch.has(self.brush, cell));
                self.stroke = Some((Stroke::Paint { is_on }, Some(self.draft.clone())));
                self.reach(at);
            }
            Edit::Wipe(at) => {
                self.stroke = Some((Stroke::Wipe, Some(self.draft.clone())));
                self.reach(at);
            }
            Edit::Reach(at) => self.reach(at),
            Edit::EndStroke => self.stroke = None,
            Edit::Resize(size) => self.redraw(sketch.reshaped(sketch.rule.clone(), size)),
            Edit::Rule(rule) => self.redraw(sketch.reshaped(rule, sketch.size())),
            Edit::Clear(size) => {
                self.replace(LevelDraft::of(Sketch::blank(sketch.rule.clone(), size)))
            }
        }
    }

    /// The picture may still be that of another size.
    fn cell(&self, at: Point) -> Option<Cell> {
        self.ground().cell(at).and(self.draft.sketch.size().cell(at))
    }

    fn reach(&mut self, at: Point) {
        let (Some(cell), Some((stroke, before))) = (self.cell(at), &mut self.stroke) else {
            return;
        };
        match *stroke {
            Stroke::Paint { is_on } => self.draft.sketch.paint(self.brush, cell, is_on),
            Stroke::Wipe => self.draft.sketch.wipe(cell),
        }
        if let Some(before) = before.take_if(|before| *before != self.draft) {
            self.remember(before);
        }
    }

    fn redraw(&mut self, sketch: Sketch) {
        self.replace(LevelDraft { sketch, ..self.draft.clone() });
    }

    /// This too can be undone.
    pub fn replace(&mut self, draft: LevelDraft) {
        let draft = LevelDraft { file: self.draft.file, ..draft };
        if draft != self.draft {
            let before = std::mem::replace(&mut self.draft, draft);
            self.remember(before);
        }
    }

    fn remember(&mut self, before: LevelDraft) {
        self.earlier.drain(..self.earlier.len().saturating_sub(MOST_UNDONE - 1));
        self.earlier.push(before);
        self.undone.clear();
        (self.deed, self.asked) = (None, None);
    }

    pub fn undo(&mut self) {
        self.undone.extend(self.earlier.pop().map(|own| std::mem::replace(&mut self.draft, own)));
        (self.deed, self.asked, self.stroke) = (None, None, None);
    }

    pub fn redo(&mut self) {
        self.earlier.extend(self.undone.pop().map(|own| std::mem::replace(&mut self.draft, own)));
        (self.deed, self.asked, self.stroke) = (None, None, None);
    }

    /// Undo does not take a Save back, so the earlier states of this level replace the saved one too.
    pub fn note_saved(&mut self, saved: Original, says: String) {
        let before = self.draft.original.clone();
        let history = self.earlier.iter_mut().chain(&mut self.undone);
        let history = history.filter(|draft| before.is_some() && draft.original == before);
        for draft in history.chain([&mut self.draft]) {
            (draft.original, draft.says) = (Some(saved.clone()), says.clone());
        }
        self.tell(Deed::Saved { campaign: saved.campaign, name: saved.name });
    }

    /// The rule's text may have changed.
    pub fn look_again(&mut self) {
        (self.is_picture_stale, self.verdict, self.showing, self.judging) =
            (true, None, None, None);
    }

    /// The next edit calls it off.
    pub fn ask(&mut self, task: Task) -> Effect {
        let (_, job) = self.asked.insert((task, Awaited::default()));
        Effect::Work(Job::Edit(job.ticket(), self.draft.sketch.clone(), task))
    }

    pub fn call_off(&mut self) {
        self.asked = None;
    }

    /// The jobs that bring the picture, the verdict and the stored draft up to date.
    pub fn keep_up(&mut self) -> Vec<Effect> {
        let (sketch, mut jobs) = (&self.draft.sketch, Vec::new());
        let needs_verdict = self.is_open && self.verdict().is_none();
        let needs_picture =
            self.is_open && (self.is_picture_stale || self.picture.sketch != *sketch);
        let wanted = [
            (needs_picture, &mut self.showing, Task::Show),
            (needs_verdict, &mut self.judging, Task::Judge),
        ];
        for (_, job, task) in wanted.into_iter().filter(|own| own.0 && own.1.is_none()) {
            jobs.push(Job::Edit(job.insert(Awaited::default()).ticket(), sketch.clone(), task));
        }
        if self.stored != self.draft {
            self.stored = self.draft.clone();
            jobs.push(Job::Save(Save::Draft(self.draft.clone().into())));
        }
        jobs.into_iter().map(Effect::Work).collect()
    }

    /// Takes the answer to a task about `sketch`, and gives back what is for others to deal with.
    pub fn take(&mut self, sketch: Sketch, answer: Answer) -> Option<Answer> {
        match answer {
            Answer::Shown(picture) => {
                (self.showing, self.is_picture_stale) = (None, false);
                (self.revealed, self.picture) = (reveal(&picture), *picture);
                if !self.brushes().any(|brush| brush == self.brush) {
                    self.brush = Brush::Mine(0);
                }
                return None;
            }
            // What the rule cannot even show is taken back.
            Answer::Failed(Task::Show, _) => {
                (self.showing, self.is_picture_stale) = (None, false);
                self.draft.sketch = self.picture.sketch.clone();
                self.earlier.pop_if(|before| *before == self.draft);
            }
            Answer::Judged(verdict) => {
                (self.judging, self.verdict) = (None, Some((sketch, verdict)));
                return None;
            }
            Answer::Failed(Task::Judge, problem) => {
                return self.take(sketch, Answer::Judged(Verdict::Unplayable(problem)));
            }
            Answer::Touched { sketch, changes, is_best } => {
                let (task, _) = self.asked.take()?;
                if changes > 0 {
                    self.redraw(sketch);
                }
                self.tell(Deed::Touched { task, changes, is_best });
                return None;
            }
            Answer::Code(_) | Answer::Failed(..) => self.asked = None,
        }
        Some(answer)
    }
}

fn reveal(Picture { rule, book, deal, .. }: &Picture) -> Session {
    let (shown_mines, givens) = book.board.cells().partition(|&cell| deal.mines[cell]);
    let deal = Some(Arc::new(Deal { start: None, givens, shown_mines, ..deal.clone() }));
    Session::new(
        Setup { rule: Arc::clone(rule), book: Arc::clone(book), deal },
        &[],
        Standing::Assisted,
    )
}
