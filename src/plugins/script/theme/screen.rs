//! The `screen` that effects draw on. Lua's budget does not see the pixels that a call touches, so
//! they are counted here, before they are drawn.

use std::cell::RefCell;
use std::time::Duration;

use mlua::{FromLuaMulti, Scope, Table};

use super::Theme;
use crate::base::phrase::Phrase;
use crate::base::problem::{Problem, Result, excerpt};
use crate::base::rng::Rng;
use crate::engine::lua::{Allowance, Sandbox, spelling};
use crate::engine::sprite::{Canvas, Color, Font, Rect};
use crate::plugins::skin::Skin;

/// One frame of an effect may paint the board this many times over, and a small one more often.
const MOST_REPAINTS: i64 = 8;
const SPARE_PIXELS: i64 = 4_000_000;
/// What any call costs, as a number of pixels.
const CALL_COST: i64 = 300;
/// The time that a pixel earns on the sandbox's clock: about ten times what blending it takes.
const NANOS_PER_PIXEL: u64 = 100;
/// Coordinates stop here, far off any screen and far short of overflow.
const FAR: f64 = 1e6;
const MAX_SHAKE: f64 = 32.0;

/// Where one effect plays.
#[derive(Clone, Copy, Debug)]
pub struct EffectArea {
    /// The part of the canvas in which the board is seen.
    pub view: Rect,
    pub zoom: i32,
    /// The size of a cell on the canvas.
    pub cell: (i32, i32),
    /// The center of the move's cell on the canvas.
    pub at: (i32, i32),
    /// The same for every frame of the effect.
    pub seed: u32,
}

/// What becomes of a sprite that the set lacks.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum MissingSprite {
    /// The player may have chosen another set than the theme's.
    Skip,
    Refuse,
}

impl MissingSprite {
    pub(super) fn of(self, sprite: &str) -> Result<()> {
        if self == Self::Skip {
            return Ok(());
        }
        Err(problem!("no-such-sprite", sprite = excerpt(sprite)).remedy(phrase!("add-sprite")))
    }
}

impl Theme {
    /// Draws the effect of this name as it is at `age`. Past its end, or if there is none, draws nothing.
    pub fn draw_effect(
        &self,
        name: &str,
        age: Duration,
        stage: EffectArea,
        skin: &Skin,
        canvas: &mut Canvas,
    ) -> Result<()> {
        self.run_effect((name, age), stage, (skin, MissingSprite::Skip), canvas)
    }

    pub(super) fn run_effect(
        &self,
        (name, age): (&str, Duration),
        stage: EffectArea,
        (skin, if_missing): (&Skin, MissingSprite),
        canvas: &mut Canvas,
    ) -> Result<()> {
        let Some(effect) = self.effect(name).filter(|effect| age < effect.duration) else {
            return Ok(());
        };
        let sandbox = effect.draw.sandbox();
        let lua = sandbox.lua();
        sandbox.allow(Allowance::FRAME);
        let stage = EffectArea { zoom: stage.zoom.max(1), ..stage };
        let drawn = canvas.clipped(stage.view, |canvas| {
            let allowance = SPARE_PIXELS + MOST_REPAINTS * area(canvas.clip());
            let screen = RefCell::new(EffectScreen {
                sandbox,
                canvas,
                skin,
                if_missing,
                stage,
                allowance,
                shake: 0,
            });
            lua.scope(|scope| {
                let unzoomed = |length: i32| length / stage.zoom;
                let table = lua.create_table_from([
                    ("width", unzoomed(stage.view.width)),
                    ("height", unzoomed(stage.view.height)),
                    ("tile_width", unzoomed(stage.cell.0)),
                    ("tile_height", unzoomed(stage.cell.1)),
                ])?;
                let methods = Methods { scope, screen: &screen, table: &table };
                methods.add("sprite", "name, x, y [, tint]", EffectScreen::sprite)?;
                methods.add("rect", "x, y, width, height, color", EffectScreen::rect)?;
                methods.add("line", "x1, y1, x2, y2, color", EffectScreen::line)?;
                methods.add("circle", "x, y, radius, color [, filled]", EffectScreen::circle)?;
                methods.add("text", "text, x, y, color [, scale]", EffectScreen::text)?;
                methods.add("shake", "pixels", EffectScreen::shake)?;
                let (x, y) =
                    (unzoomed(stage.at.0 - stage.view.x), unzoomed(stage.at.1 - stage.view.y));
                let at = lua.create_table_from([("x", x), ("y", y)])?;
                at.raw_set("seed", stage.seed)?;
                spelling::guard(lua, &at, Phrase::Text("`at`".into()), &["seed"])?;
                Ok(effect.draw.call::<()>((&table, age.div_duration_f64(effect.duration), at)))
            })??;
            screen.into_inner().finish(age);
            Ok(())
        });
        drawn.map_err(|problem| effect.draw.locate(problem))
    }
}

struct Methods<'a, 'scope, 'env, 'canvas> {
    scope: &'scope Scope<'scope, 'env>,
    screen: &'env RefCell<EffectScreen<'canvas>>,
    table: &'a Table,
}

impl<'canvas> Methods<'_, '_, '_, 'canvas> {
    fn add<Arguments: FromLuaMulti + 'static>(
        &self,
        name: &'static str,
        parameters: &'static str,
        method: fn(&mut EffectScreen<'canvas>, Arguments) -> Result<()>,
    ) -> mlua::Result<()> {
        let screen = self.screen;
        let call = move |lua: &mlua::Lua, mut arguments: mlua::MultiValue| {
            let wrong = |cause| Problem::new(cause).remedy(phrase!("call-it-as", name, parameters));
            if !arguments.pop_front().is_some_and(|receiver| receiver.is_table()) {
                return Err(wrong(phrase!("method-without-colon", name)).into());
            }
            let arguments = Arguments::from_lua_multi(arguments, lua)
                .map_err(|_| wrong(phrase!("wrong-arguments", name)))?;
            Ok(method(&mut screen.borrow_mut(), arguments)?)
        };
        self.table.raw_set(name, self.scope.create_function(call)?)
    }
}

struct EffectScreen<'a> {
    sandbox: &'a Sandbox,
    canvas: &'a mut Canvas,
    skin: &'a Skin,
    if_missing: MissingSprite,
    stage: EffectArea,
    /// The pixels that may still be painted.
    allowance: i64,
    shake: usize,
}

impl EffectScreen<'_> {
    fn sprite(&mut self, (name, x, y, tint): (String, f64, f64, Option<String>)) -> Result<()> {
        let tint = tint.map_or(Ok(Color::CLEAR), |tint| tint.parse())?;
        let Some(image) = self.skin.sprite(&name) else {
            return self.if_missing.of(&name).and(self.spend(0));
        };
        let place = self.place(x, y, image.width().into(), image.height().into());
        self.spend(2 * self.shown(place))?;
        self.canvas.blit_stretched(image, place, |color| color.tinted(tint));
        Ok(())
    }

    fn rect(&mut self, (x, y, width, height, color): (f64, f64, f64, f64, String)) -> Result<()> {
        let place = self.place(x, y, width, height);
        self.spend(self.shown(place))?;
        self.canvas.fill(place, color.parse()?);
        Ok(())
    }

    fn line(&mut self, (x1, y1, x2, y2, color): (f64, f64, f64, f64, String)) -> Result<()> {
        let (from, to, clip) = (self.point(x1, y1), self.point(x2, y2), self.canvas.clip());
        let length = (to.0 - from.0).abs().min(clip.width) + (to.1 - from.1).abs().min(clip.height);
        self.spend(i64::from(length * (8 + self.stage.zoom)))?;
        self.canvas.line(from, to, self.stage.zoom, color.parse()?);
        Ok(())
    }

    fn circle(
        &mut self,
        (x, y, radius, color, filled): (f64, f64, f64, String, bool),
    ) -> Result<()> {
        let (center, radius) = (self.point(x, y), self.length(radius));
        let bounds =
            Rect::new(center.0, center.1, 1, 1).inset(-radius).intersect(self.canvas.clip());
        let outline = i64::from((bounds.width + bounds.height) * (16 + 2 * self.stage.zoom));
        self.spend(outline + if filled { area(bounds) } else { 0 })?;
        let thickness = if filled { radius + 1 } else { self.stage.zoom };
        self.canvas.circle(center, radius, thickness, color.parse()?);
        Ok(())
    }

    fn text(
        &mut self,
        (text, x, y, color, scale): (String, f64, f64, String, Option<f64>),
    ) -> Result<()> {
        let font = Font::BOLD.scaled((scale.unwrap_or(1.0) as i32).clamp(1, 16) * self.stage.zoom);
        let (left, top) = self.point(x, y);
        let width = font.width(&text).min(FAR as i32);
        let shown = self.shown(Rect::new(left, top, width, font.height()));
        self.spend(CALL_COST * text.len() as i64 + shown)?;
        let typeface = self.skin.scenery().typeface((Font::BOLD.advance(), Font::BOLD.height()));
        self.canvas.text_in(typeface.as_deref(), &text, (left, top), font, color.parse()?);
        Ok(())
    }

    fn shake(&mut self, pixels: f64) -> Result<()> {
        self.shake = pixels.abs().min(MAX_SHAKE).round() as usize;
        self.spend(0)
    }

    /// Shakes all that has been drawn, in a direction that changes every 60th of a second.
    fn finish(self, age: Duration) {
        if self.shake > 0 {
            let mut random =
                Rng::new(u64::from(self.stage.seed) << 16 ^ (age.as_millis() / 16) as u64);
            let mut offset =
                || self.shake as i32 * self.stage.zoom * [-2, -1, 1, 2][random.below(4)] / 2;
            self.canvas.shift(self.stage.view, offset(), offset());
        }
    }

    fn spend(&mut self, pixels: i64) -> Result<()> {
        self.allowance -= CALL_COST + pixels;
        self.sandbox.earn(Duration::from_nanos(pixels.max(0) as u64 * NANOS_PER_PIXEL));
        if self.allowance < 0 {
            return Err(problem!("draws-too-much"));
        }
        Ok(())
    }

    fn shown(&self, place: Rect) -> i64 {
        area(place.intersect(self.canvas.clip()))
    }

    fn length(&self, unzoomed: f64) -> i32 {
        unzoomed.clamp(-FAR, FAR).round() as i32 * self.stage.zoom
    }

    fn point(&self, x: f64, y: f64) -> (i32, i32) {
        (self.stage.view.x + self.length(x), self.stage.view.y + self.length(y))
    }

    fn place(&self, x: f64, y: f64, width: f64, height: f64) -> Rect {
        let (x, y) = self.point(x, y);
        Rect::new(x, y, self.length(width), self.length(height))
    }
}

fn area(rect: Rect) -> i64 {
    i64::from(rect.width) * i64::from(rect.height)
}
