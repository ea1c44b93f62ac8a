//! A frame: the screen, its buttons, the menu bar, the banner, any menu or dialog, and the help line.

use super::{App, Overlay};
use crate::app::board_view::Regions;
use crate::app::context::Hotspot;
use crate::app::menus::{Entries, menu_titles, titles_bar};
use crate::base::problem::Result;
use crate::engine::sprite::{Canvas, Grays, Rect};
use crate::engine::widgets::{ButtonState, Letters, Note, Painter, draw_bar};

impl App {
    /// Fails if the theme does.
    pub(super) fn draw(&mut self, canvas: &mut Canvas) -> Result<()> {
        let contents = self.screens.top().contents(&self.cx);
        let has_board = contents.is_some();
        let (regions, looks, settings) =
            (&self.regions_for(contents), self.cx.plugins.looks(), self.cx.settings());
        let (colors, scale) = (looks.colors, regions.scale);
        let plain =
            if settings.colors == Some(Grays::Two) { Letters::Sharp } else { Letters::Smooth };
        let typeface = looks.skin.scenery().typeface(Letters::glyph_size(scale));
        let letters = typeface.map_or(plain.clone(), Letters::Theme);
        let painter = &mut Painter { canvas, colors, scale, letters };
        // A board and its surroundings cover most of the window, and filling that first takes time.
        let covered = if has_board { regions.behind_board() } else { Rect::default() };
        for part in painter.canvas.bounds().around(covered) {
            painter.canvas.fill(part, colors.window);
        }
        self.screens.top_mut().draw(painter, &self.cx)?;

        painter.colors = looks.chrome(settings);
        if settings.plain_chrome {
            painter.letters = plain;
        }
        painter.raised(regions.menu_bar);
        // A button in the help line lies over that, and all others lie under the menus.
        let hotspots = self.hotspots(regions).into_iter();
        let (over_help, under_menus) =
            hotspots.partition(|hotspot| hotspot.area.y >= regions.help.y);
        self.draw_buttons(painter, under_menus);
        let open = if let Overlay::Menu(menu) = &self.overlay {
            Some(menu.id().place_in_bar())
        } else {
            None
        };
        draw_bar(painter, &menu_titles(&self.cx), titles_bar(regions, &self.cx), open);
        // What the player has just caused takes the place of the help.
        let (help, refusal) = match &self.overlay {
            Overlay::Menu(menu) => (
                Some(menu.draw(painter, Entries::new(&self.screens, &self.cx), regions)),
                self.cx.notices.last(),
            ),
            Overlay::Dialog(dialog) => {
                (Some(dialog.draw(painter, regions, &self.cx)), dialog.warning.as_ref())
            }
            Overlay::None => (None, None),
        };
        match (refusal, help) {
            (Some(problem), _) => {
                Note::of(&self.cx.words().problem(problem)).draw(painter, regions.help)
            }
            (_, Some(help)) => Note::Help(help).draw(painter, regions.help),
            _ => {
                self.draw_banner_and_help(painter, regions);
                // A narrow line has no room for both a button and the help of another.
                let pointed = self.pointed_hotspot(regions);
                if !regions.is_narrow() || pointed.is_none_or(|spot| spot.area.y >= regions.help.y)
                {
                    self.draw_buttons(painter, over_help);
                }
            }
        }
        if let Some(grays) = settings.colors {
            painter.canvas.reduce(grays);
        }
        Ok(())
    }

    fn draw_buttons(&self, painter: &mut Painter, hotspots: Vec<Hotspot>) {
        for Hotspot { area, button, has_focus, .. } in hotspots {
            if let Some((label, state)) = button {
                let is_pressed = self.cx.window.is_pressing(area) && state != ButtonState::Disabled;
                painter.button(&label, area, if is_pressed { ButtonState::Pressed } else { state });
                if has_focus {
                    painter.thick_outline(area, painter.colors.accent);
                }
            }
        }
    }

    /// A problem that is too long for the banner shows whole in the help line, unless something newer has to be said.
    fn draw_banner_and_help(&self, painter: &mut Painter, regions: &Regions) {
        let (help, is_idle) = self.help(regions);
        let (first, count) = (self.cx.problems().next(), self.cx.problems().count());
        let banner = first.map(|problem| Note::first_of(&self.cx.words().problem(problem), count));
        if let Some(banner) = &banner {
            banner.draw_within(painter, regions.banner);
        }
        let overflow = banner.filter(|banner| is_idle && !banner.fits(regions.banner));
        match self
            .screens
            .top()
            .marked_help()
            .filter(|marked| marked.text == help && overflow.is_none())
        {
            Some(marked) => marked.draw(painter, regions.help, self.cx.window.hovered),
            None => overflow.unwrap_or(Note::Help(help)).draw(painter, regions.help),
        }
    }

    /// With whether a problem may take its place.
    pub(super) fn help(&self, regions: &Regions) -> (String, bool) {
        match self.pointed_hotspot(regions) {
            Some(hotspot) => (hotspot.help.text(self.cx.words()), hotspot.area == regions.banner),
            None => {
                let help = self.screens.top().help_line(&self.cx);
                (help.text, help.is_idle)
            }
        }
    }
}
