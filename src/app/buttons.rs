//! The buttons that lie in the window itself: the editor's, those of a level's strip, and the offer
//! to a newcomer.

use super::campaigns::FIRST_STEPS;
use super::editor::Editor;
use super::{Action, Command, Edit, LevelContext, Message, Model, Order};
use crate::app::board_view::{MARGIN, Regions};
use crate::engine::sprite::Rect;
use crate::engine::widgets::text_width;
use crate::logic::game::Status;
use crate::plugins::campaign::Brush;

const PADDING: i32 = 12;
const GAP: i32 = 2;

pub struct WindowButton {
    pub label: String,
    pub help: String,
    pub command: Command,
    pub is_enabled: bool,
    /// It is the brush in hand, or the natural next step.
    pub is_lit: bool,
    pub area: Rect,
}

impl WindowButton {
    fn new(key: &str, command: Command, model: &Model) -> Self {
        Self::labeled(model.words().get(key), model.words().help(key), command)
    }

    fn labeled(label: String, help: String, command: Command) -> Self {
        let area = Rect::new(0, 0, text_width(&label) + PADDING, 0);
        Self { label, help, command, is_enabled: true, is_lit: false, area }
    }

    /// It has a short label of its own, and the action's key. Without help of its own it has the action's.
    fn of(action: Action, model: &Model) -> Self {
        let (name, words) = (action.name(), model.words());
        let key = Some(model.shortcut(crate::store::keys::Control::Act(action)))
            .filter(|key| !key.is_empty());
        let key = key.map(|key| format!(" ({key})")).unwrap_or_default();
        let own = Self::new(&format!("tool-{name}"), Command::Act(action), model);
        let help =
            if own.help.is_empty() { words.help(&format!("action-{name}")) } else { own.help };
        let refusal = model.refusal(action).map(|key| words.get(key));
        let is_enabled = refusal.is_none();
        let help = outcome(action, model)
            .unwrap_or_else(|| format!("{help}{key} {}", refusal.unwrap_or_default()));
        Self { help, is_enabled, ..own }
    }
}

/// What a button has just done. The pointer still rests on it, so this takes the place of its help.
fn outcome(action: Action, model: &Model) -> Option<String> {
    let copied = Message::Key("result-copied");
    match model.editing() {
        Some(editor) => editor.has_just_done(action).then(|| editor.help_text(model.words())),
        None => (action == Action::CopyResult && model.session().message.as_ref() == Some(&copied))
            .then(|| copied.text(model.words())),
    }
}

pub fn window_buttons(model: &Model, regions: &Regions) -> Vec<WindowButton> {
    if let Some(editor) = model.editing() {
        return toolbar(editor, regions.panel, model);
    }
    if let Some(occasion) = &model.session().occasion {
        return from_the_right(level_buttons(occasion, model), regions.level);
    }
    let learn = Command::Order(Order::Campaign(FIRST_STEPS.into()));
    // A problem may need the whole help line.
    let has_offer = model.campaigns.is_offering() && model.problems().next().is_none();
    let offer = has_offer.then(|| WindowButton::new("offer", learn, model));
    let corner = Rect { y: regions.help.bottom() - 22, height: 20, ..regions.help };
    from_the_right(Vec::from_iter(offer), corner)
}

fn level_buttons(occasion: &LevelContext, model: &Model) -> Vec<WindowButton> {
    let is_won = model.session().game.status() == Status::Won;
    let lit = |action| WindowButton { is_lit: is_won, ..WindowButton::of(action, model) };
    let leave = WindowButton::of(Action::Leave, model);
    match occasion {
        LevelContext::Level(..) => {
            vec![WindowButton::of(Action::Levels, model), lit(Action::NextLevel), leave]
        }
        LevelContext::Daily(_) => vec![lit(Action::CopyResult), leave],
        LevelContext::Trial(_) => vec![lit(Action::Editor)],
    }
}

fn from_the_right(mut buttons: Vec<WindowButton>, strip: Rect) -> Vec<WindowButton> {
    let mut x = strip.right() - MARGIN + GAP;
    for WindowButton { area, .. } in buttons.iter_mut().rev() {
        x -= area.width + GAP;
        *area = Rect::new(x, strip.y + 1, area.width, strip.height - 2);
    }
    buttons
}

/// Three rows in place of the panel. In each, the buttons share the width that their labels leave.
fn toolbar(editor: &Editor, panel: Rect, model: &Model) -> Vec<WindowButton> {
    use Action::{
        CloseEditor, CopyCode, MakeFair, MakeHarder, Redo, SaveLevel, ShapeLevel, TryLevel, Undo,
    };
    let brush = |brush: Brush| WindowButton {
        is_lit: brush == editor.brush(),
        ..WindowButton::labeled(
            editor.label(brush, model.words()),
            model.words().help(brush.key()),
            Command::Edit(Edit::Choose(brush)),
        )
    };
    let actions =
        |actions: &[Action]| actions.iter().map(|&own| WindowButton::of(own, model)).collect();
    let mut rows: [Vec<WindowButton>; 3] = [
        editor.brushes().map(brush).collect(),
        actions(&[Undo, Redo, ShapeLevel, MakeFair, MakeHarder]),
        actions(&[TryLevel, SaveLevel, CopyCode, CloseEditor]),
    ];
    let height = panel.height / rows.len() as i32;
    for (line, row) in (0..).zip(&mut rows) {
        let spare = panel.width - row.iter().map(|button| button.area.width).sum::<i32>();
        let (count, mut x) = (row.len() as i32, panel.x);
        for (place, WindowButton { area, .. }) in (0..).zip(row) {
            let width = area.width + spare * (place + 1) / count - spare * place / count;
            *area = Rect::new(x, panel.y + line * height, width, height);
            x += width;
        }
    }
    rows.into_iter().flatten().collect()
}
