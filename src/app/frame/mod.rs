//! A frame: the board, the chrome around it, the help line, and any menu or dialog.

mod board;
mod example;
mod help_line;
mod level;
mod review;
mod side_panel;
mod strips;
mod totals;

pub use example::picture_of;
use help_line::help_line;
#[cfg(test)]
pub use help_line::help_text;
pub use level::daily_result;

use super::controls::Pointer;
use super::overlays::Overlays;
use super::{Model, panel};
use crate::base::problem::Result;
use crate::engine::sprite::{Canvas, Rect};
use crate::engine::widgets::{ADVANCE, LINE, Painter, draw_bar};

/// Returns whether any tile in sight will still change by itself. Fails if the theme does.
pub fn draw(
    canvas: &mut Canvas,
    model: &Model,
    pointer: &Pointer,
    overlays: &Overlays,
) -> Result<bool> {
    let (geometry, looks) = (model.geometry(), model.plugins.looks());
    let regions = &geometry.regions;
    let typeface = looks.skin.scenery().typeface((ADVANCE * regions.scale, LINE * regions.scale));
    let painter = &mut Painter { canvas, colors: looks.colors, scale: regions.scale, typeface };
    painter.fill(Rect { y: regions.panel.bottom(), ..regions.window }, looks.colors.window);
    let tiles_are_moving = board::draw(painter, &geometry, model, pointer, overlays.is_open())?;
    if model.editing().is_none() {
        panel(model, pointer.face(model)).draw(painter, &looks.skin, regions.panel);
    }
    level::draw_strip(painter, regions, model);
    strips::draw(painter, regions, model);
    side_panel::draw(painter, regions.side_panel, model);

    painter.colors = looks.chrome(&model.settings);
    painter.typeface.take_if(|_| model.settings.plain_chrome);
    // The offer to a newcomer lies over the help line, and all other buttons under the menus.
    let is_offering = model.campaigns.is_offering();
    if !is_offering {
        level::draw_buttons(painter, regions, model, pointer.held(model));
    }
    let open = overlays.menu().map(|menu| menu.id.place_in_bar());
    draw_bar(painter, &model.menu_titles(), regions.menu_bar, open);
    if let Some(note) = help_line::banner_note(model).filter(|_| !overlays.is_open()) {
        note.draw_within(painter, regions.banner);
    }
    let help = overlays.draw(painter, pointer.place().map(|place| geometry.in_units(place)), model);
    let help = help.unwrap_or_else(|| help_line(pointer.spot(model), regions.banner, model));
    help.draw(painter, regions.help);
    if is_offering && !overlays.is_open() {
        level::draw_buttons(painter, regions, model, pointer.held(model));
    }
    if let Some(grays) = model.settings.colors {
        painter.canvas.reduce(grays);
    }
    Ok(tiles_are_moving)
}
