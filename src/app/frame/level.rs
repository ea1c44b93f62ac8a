//! What a level, a daily puzzle or the editor adds to the window.

use crate::app::board_view::{BoardView, CellMark, MARGIN, Regions};
use crate::app::{LevelContext, Model, Picture, Spot, window_buttons};
use crate::engine::sprite::{Canvas, Rect};
use crate::engine::widgets::{Align, Painter};
use crate::logic::game::Status;
use crate::plugins::campaign::Daily;
use crate::plugins::language::{Argument, Words};
use crate::store::Score;

/// The level's name, or the editor's verdict. It takes the room that the buttons leave.
pub fn draw_strip(painter: &mut Painter, regions: &Regions, model: &Model) {
    let (strip, buttons) = (regions.level, window_buttons(model, regions));
    let (text, align) = match (model.editing(), &model.session().occasion) {
        (Some(editor), _) => (editor.verdict_line(model.words()), Align::Center),
        (_, Some(occasion)) => (caption(occasion, model), Align::Left),
        _ => return,
    };
    let beside =
        buttons.iter().filter(|button| button.area.y >= strip.y).map(|button| button.area.x);
    let width = beside.min().unwrap_or(strip.right() - MARGIN) - MARGIN;
    painter.bold(
        &text,
        Rect::new(MARGIN, strip.y + 2, width, strip.height - 2),
        align,
        painter.colors.text_on_window(),
    );
}

pub fn draw_buttons(painter: &mut Painter, regions: &Regions, model: &Model, held: Option<Spot>) {
    for (index, button) in window_buttons(model, regions).into_iter().enumerate() {
        let colors = painter.colors;
        match held == Some(Spot::Button(index)) {
            true => painter.sunken(button.area, colors.panel),
            false => painter.raised(button.area),
        }
        let ink = match (button.is_enabled, button.is_lit) {
            (false, _) => colors.dim,
            (_, true) => painter.highlight(button.area.inset(2)),
            _ => colors.text,
        };
        painter.text(&button.label, button.area, Align::Center, ink);
    }
}

/// Shades the cells that start covered, and frames those at which the level sticks.
pub fn draw_editor_marks(canvas: &mut Canvas, view: BoardView, model: &Model) {
    let Some(editor) = model.editing() else { return };
    let Picture { ground, book, deal, open, .. } = editor.picture();
    let accent = model.plugins.looks().colors.accent;
    for (point, cell) in view.points_in_sight().filter_map(|at| Some((at, ground.cell(at)?))) {
        let shows = open.binary_search(&cell).or(deal.shown_mines.binary_search(&cell)).is_ok();
        let sticks = editor.sticking_cells().binary_search(&cell).is_ok();
        let marks = [
            (!book.board.has(cell), CellMark::Hole),
            (book.board.has(cell) && !shows, CellMark::Shade),
            (sticks, CellMark::Sticks),
        ];
        for (_, mark) in marks.into_iter().filter(|&(is_wanted, _)| is_wanted) {
            view.draw_mark(canvas, point, mark, accent);
        }
    }
}

fn caption(occasion: &LevelContext, model: &Model) -> String {
    let words = model.words();
    match occasion {
        LevelContext::Level(campaign, place) => {
            let name = words.said(&campaign.levels[*place].name);
            let (number, levels) = ((place + 1).into(), campaign.levels.len().into());
            words.with(
                "caption-level",
                &[("number", number), ("levels", levels), ("name", name.into())],
            )
        }
        LevelContext::Daily(daily) => words.with("caption-daily", &of_the_day(*daily, model)),
        LevelContext::Trial(_) => words.get("caption-trial"),
    }
}

/// What the help line says before the first move and after the last. Nothing, in between.
pub fn help_text(model: &Model) -> Option<String> {
    let occasion = model.session().occasion.as_ref()?;
    let (words, session, solved) = (model.words(), model.session(), model.campaigns.solved());
    let key = match (session.game.status(), occasion) {
        (Status::Ready, LevelContext::Daily(daily)) if solved.day(daily.0).is_some() => {
            "daily-done"
        }
        (Status::Ready, _) => "in-level-welcome",
        (Status::Won, LevelContext::Level(campaign, place)) => {
            let sequel = match solved.first_unsolved(campaign) {
                _ if place + 1 < campaign.levels.len() => "in-level-won-next",
                Some(_) => "in-level-won-last",
                None => "in-level-won-all",
            };
            let won = words.with("in-level-won", &figures(session.score(), words));
            return Some(format!("{won} {}", words.get(sequel)));
        }
        (Status::Won, _) => {
            return Some(words.with("in-level-won", &figures(session.score(), words)));
        }
        _ => return None,
    };
    Some(words.get(key))
}

/// The line to pass round, if the daily puzzle on the table has been solved.
pub fn daily_result(model: &Model) -> Option<String> {
    let (daily, score) = model.daily_score()?;
    let mut arguments = of_the_day(daily, model);
    arguments.extend(figures(score, model.words()));
    Some(model.words().with("daily-result", &arguments))
}

fn of_the_day(daily: Daily, model: &Model) -> Vec<Argument<'static>> {
    let setup = &model.session().setup;
    let difficulty = setup.deal.as_ref().map_or(daily.difficulty(), |deal| deal.difficulty);
    let grade = model.words().get(&format!("difficulty-{}", difficulty.name()));
    vec![
        ("date", daily.0.to_string().into()),
        ("rule", setup.rule.name.clone().into()),
        ("grade", grade.to_lowercase().into()),
        ("streak", model.campaigns.solved().streak(daily.0).into()),
    ]
}

fn figures(Score { millis, mistakes, helped }: Score, words: &Words) -> [Argument<'static>; 2] {
    let result =
        words.with("score", &[("mistakes", mistakes.into()), ("helped", u8::from(helped).into())]);
    let time = format!("{}:{:02}", millis.0 / 60_000, millis.0 / 1000 % 60);
    [("time", time.into()), ("result", result.into())]
}
