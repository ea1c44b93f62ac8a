//! The editor's actions, and the one that opens it.

use super::level_list::LevelList;
use super::level_shape::{LevelShape, Shaping};
use super::picture::{Picture, study};
use super::save_level::SaveLevel;
use super::{Editor, LastAction};
use crate::app::context::{Action, Context, Refusal, Request};
use crate::app::level_context::LevelContext;
use crate::app::screens::board::BoardScreen;
use crate::app::screens::play::Play;
use crate::app::services::Services;
use crate::base::problem::{Problem, Result};
use crate::base::progress::Progress;
use crate::logic::dealer::{self, Deal, Fairness, TouchedUp};
use crate::logic::grid::Size;
use crate::logic::rules::Rulebook;
use crate::plugins::campaign::{NewLevel, Sketch};
use crate::plugins::script::{Rule, RuleId};
use crate::store::{LevelDraft, Link, LinkedLevel};

const FIRST_SKETCH: Size = Size::of(6, 6);

type Row = Action<Editor>;

const UNPLAYABLE: Refusal<Editor> =
    (|editor, _| matches!(editor.verdict(), Some(Err(_))), "not-playable");
const UNFAIR: Refusal<Editor> = (
    |editor, _| matches!(editor.verdict(), Some(Ok(Fairness::NoStart | Fairness::Stuck(_)))),
    "not-fair-yet",
);

pub const ACTIONS: &[Row] = &[
    Row::new("open", &[], |editor, cx| dab(editor, true, cx)),
    Row::new("flag", &[], |editor, cx| dab(editor, false, cx)),
    Row::new("dismiss", &[], |editor, cx| {
        let (was_busy, had_notice) =
            (std::mem::take(&mut editor.task).is_awaited(), cx.notices.pop().is_some());
        if !was_busy && !had_notice {
            close(editor, cx);
        }
    }),
    Row::new("undo", &[], |editor, _| editor.history.undo())
        .unless(&[(|editor, _| !editor.history.can_undo(), "nothing-to-undo")]),
    Row::new("redo", &["ctrl+y"], |editor, _| editor.history.redo())
        .unless(&[(|editor, _| !editor.history.can_redo(), "nothing-to-redo")]),
    Row::new("shape-level", &[], open_shape),
    Row::new("arrange-levels", &[], open_list),
    Row::new("levels", &[], open_list),
    Row::new("make-fair", &[], |editor, cx| touch_up(editor, "make-fair", dealer::make_fair, cx))
        .unless(&[UNPLAYABLE]),
    Row::new("make-harder", &[], |editor, cx| {
        touch_up(editor, "make-harder", dealer::make_harder, cx)
    })
    .unless(&[UNPLAYABLE, UNFAIR]),
    Row::new("try-level", &["ctrl+t"], |editor, cx| {
        editor.history.end_stroke();
        editor.task.cancel();
        let trial = LevelContext::Trial(Box::new(editor.history.draft().clone()));
        cx.call(|play: &mut Play, cx| {
            play.order_start(cx, |services, _, progress| services.start_level(trial, progress))
        });
    })
    .unless(&[UNPLAYABLE]),
    Row::new("save-level", &["ctrl+s"], |editor, cx| {
        cx.open_dialog(SaveLevel::new(editor.history.draft().clone(), &cx.plugins, save));
    })
    .unless(&[UNPLAYABLE]),
    Row::new("copy-code", &[], |editor, cx| {
        editor.task = study(
            editor.sketch(),
            &cx.jobs,
            |rule, book, deal, _| Ok(dealer::code(&rule.id, book, deal)),
            LastAction::Copied,
        );
    })
    .unless(&[UNPLAYABLE]),
    Row::new("copy-link", &[], copy_link).unless(&[UNPLAYABLE]),
    Row::new("close-editor", &[], close),
    Row::new("editor", &[], close),
];

pub const OPENERS: &[Action<Play>] = &[Action::<Play>::new("editor", &["ctrl+e"], |play, cx| {
    play.end_trial();
    cx.request(Request::Close);
    cx.request(Request::Reopen(std::any::TypeId::of::<Editor>(), open_last_draft));
})];

fn close(editor: &mut Editor, cx: &mut Context) {
    editor.history.end_stroke();
    editor.task.cancel();
    cx.request(Request::Close);
}

fn dab(editor: &mut Editor, paints: bool, cx: &mut Context) {
    if let Some(number) = editor.total_at_cursor(cx) {
        return editor.change_total(number, paints);
    }
    let at = editor.aim(cx);
    editor.begin_stroke(at, paints);
    editor.history.end_stroke();
}

fn touch_up(
    editor: &mut Editor,
    action: &'static str,
    how: fn(&Rulebook, &Deal, &Progress) -> Result<TouchedUp>,
    cx: &Context,
) {
    let rule = editor.sketch().rule.clone();
    editor.task = study(
        editor.sketch(),
        &cx.jobs,
        move |_, book, deal, progress| {
            let TouchedUp { deal, changes, is_best } = how(book, deal, progress)?;
            Ok((Sketch::of(&rule, book, &deal)?, changes, is_best))
        },
        move |(sketch, changes, is_best)| LastAction::Touched { action, sketch, changes, is_best },
    );
}

fn copy_link(editor: &mut Editor, cx: &mut Context) {
    let LevelDraft { says, points, original, .. } = editor.history.draft().clone();
    let name = original.map(|original| original.name).unwrap_or_default();
    let fragment = |rule: &Rule, book: &Rulebook, deal: &Deal, _: &Progress| {
        let link = Link::to_board(rule, dealer::code(&rule.id, book, deal));
        Ok(link.with_level(LinkedLevel { name, says, points }).fragment())
    };
    editor.task = study(editor.sketch(), &cx.jobs, fragment, LastAction::Linked);
}

fn open_list(editor: &mut Editor, cx: &mut Context) {
    editor.history.end_stroke();
    LevelList::open(editor.history.draft(), cx);
}

fn open_shape(editor: &mut Editor, cx: &mut Context) {
    let (size, has_other_drafts) = (editor.sketch().size(), editor.history.draft().file.has_others);
    cx.call(move |play: &mut Play, cx| {
        let has_board = play.session().setup.deal.is_some();
        cx.open_dialog(LevelShape::new(size, has_other_drafts, has_board, shape));
    });
}

fn shape(editor: &mut Editor, shaping: Shaping, cx: &mut Context) {
    let rule = editor.sketch().rule.clone();
    match shaping {
        Shaping::Resize(size)
            if editor.sketch().has_own_cells() && size != editor.sketch().size() =>
        {
            cx.notify(problem!("editor-own-cells"))
        }
        Shaping::Resize(size) => editor.history.redraw(editor.sketch().reshaped(rule, size)),
        Shaping::Clear(size) => editor.history.replace(LevelDraft::of(Sketch::blank(rule, size))),
        Shaping::OtherDraft => open_last_draft(cx),
        Shaping::BoardInPlay => cx.call(|play: &mut Play, cx| {
            let (setup, level) = play.give_away_board();
            cx.call(move |editor: &mut Editor, cx| editor.take_board(&setup, level.as_ref(), cx));
        }),
    }
}

fn save(campaign: String, level: NewLevel, cx: &mut Context) {
    cx.order_save(
        move |services| services.save_level(&campaign, level),
        |(saved, says), cx| {
            cx.close_dialog();
            cx.plugins.load_catalog();
            cx.call(move |editor: &mut Editor, _| {
                editor.history.note_saved(&saved, &says);
                editor.last_action = Some(LastAction::Saved(saved));
            });
        },
    );
}

fn open_last_draft(cx: &mut Context) {
    cx.call(|play: &mut Play, cx| {
        let rule = play.next().rule.id.clone();
        cx.order(
            |services, progress| last_draft(services, rule, progress),
            |(draft, picture, notice), cx| {
                cx.request(Request::Open(Box::new(Editor::new(draft, picture))));
                cx.notices.extend(notice);
                cx.held.mark_blind();
            },
        );
    });
}

/// The level that the editor held last, or else a blank one under this rule. It comes with what went wrong in finding it.
fn last_draft(
    services: &Services,
    rule: RuleId,
    progress: &Progress,
) -> Result<(LevelDraft, Picture, Option<Problem>)> {
    let (mut draft, mut notice) = services.store.load_draft(Sketch::blank(rule, FIRST_SKETCH))?;
    // Its cells must not be lost along with its rule.
    let mut picture = Picture::of(draft.sketch.clone(), services, progress).or_else(|problem| {
        notice = Some(problem);
        Picture::of(
            draft.sketch.reshaped(RuleId::from("classic"), draft.sketch.size()),
            services,
            progress,
        )
    })?;
    draft.sketch = picture.sketch.with_picks_of(&picture.book, &picture.deal);
    picture.sketch = draft.sketch.clone();
    Ok((draft, picture, notice))
}
