use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::Duration;

use super::{EFFECT_KEYS, EffectArea, KEYS, Moment, ShownCell, Theme};
use crate::base::problem::Result;
use crate::engine::files::Entry;
use crate::engine::lua::Source;
use crate::engine::sprite::{Canvas, Color, Rect};
use crate::engine::widgets::Colors;
use crate::plugins::skin::tests::{Home, color_of, plain};
use crate::plugins::skin::{GraphicsSet, SetSource, Skin, Tile, TileMode};

const STUBS: &str = include_str!("../../../../scripts/stubs/theme.lua");
const VIEW: Rect = Rect::new(10, 20, 60, 40);

/// A theme whose `body` starts on line 2.
fn load(body: &str) -> Result<Theme> {
    Theme::load(&Source::new(
        "test",
        "test.lua",
        format!("return {{ api = 1, name = 'Test',\n{body} }}"),
    ))
}

fn plain_set() -> GraphicsSet {
    let home = Home::new();
    home.paint_set("plain");
    home.paint("plain/spark.png", &plain("spark"));
    GraphicsSet::load(&SetSource::within(&Entry::Disk(home.path("plain")), None)[0]).unwrap()
}

/// Draws an effect a quarter of the way through, at zoom 2.
fn draw(code: &str) -> Result<Canvas> {
    let theme = load(&format!(
        "effects = {{ win = {{ seconds = 4, draw = function(screen, t, at) {code} end }} }}"
    ))?;
    let skin = Skin::new(Arc::new(plain_set()), Colors::default(), TileMode::Main);
    let stage = EffectArea { view: VIEW, zoom: 2, cell: (16, 12), at: (30, 30), seed: 7 };
    let mut canvas = Canvas::new(100, 100);
    theme.draw_effect("win", Duration::from_secs(1), stage, &skin, &mut canvas)?;
    Ok(canvas)
}

fn painted(canvas: &Canvas) -> Vec<(i32, i32)> {
    canvas.bounds().points().filter(|&(x, y)| canvas.pixel(x, y) != Color::BLACK).collect()
}

fn stub_fields(class: &str) -> BTreeSet<&'static str> {
    let lines =
        STUBS.lines().skip_while(|line| *line != format!("---@class pennant.{class}")).skip(1);
    lines.map_while(|line| line.strip_prefix("---@field ")?.split(['?', ' ']).next()).collect()
}

#[test]
fn a_faulty_definition_is_refused_with_its_line() {
    let faults = [
        ("colours = {}", "test.lua:2: unknown key `colours`; did you mean `colors`?"),
        (
            "colors = {\n windw = '#fff' }",
            "test.lua:3: unknown key `windw`; did you mean `window`?",
        ),
        ("colors = { text = 'red' }", "test.lua:2: `colors.text` is \"red\""),
        ("scanlines = 2", "test.lua:2: `scanlines` is 2; make it a number from 0 to 1"),
        ("effects = { wim = {} }", "test.lua:2: unknown key `wim`; did you mean `win`?"),
        ("effects = { win = { seconds = 1 } }", "test.lua:2: `effects.win.draw` is missing"),
        (
            "effects = { win = { seconds = 0/0, draw = print } }",
            "test.lua:2: `effects.win.seconds` is NaN",
        ),
        ("graphics = '../../secret'", "test.lua:2: `graphics` is a path"),
    ];
    for (body, expected) in faults {
        let problem = load(body).err().unwrap().to_string();
        assert!(problem.starts_with(expected), "{problem}");
    }
}

#[test]
fn a_rehearsal_finds_the_fault_of_each_function() {
    let theme = load(
        "recolor = function(r, g) return r, g end,
        tile = function(cell) if cell.label == '1,3' then return 'b', 'pink' end end,
        reveal_delay = function() while true do end end,
        effects = { mine = { seconds = 1, draw = function(screen, t) if t > 0.9 then screen.shake(1) end end } }",
    );
    let problems: Vec<String> =
        theme.unwrap().dry_run(&plain_set()).iter().map(ToString::to_string).collect();
    let expected = [
        ":2: `recolor` returned nothing",
        ":3: `pink` is not a color",
        ":4: the script ran too long",
        ":5: `shake` was called without its colon",
    ];
    assert_eq!(problems.len(), expected.len());
    for (problem, part) in problems.iter().zip(expected) {
        assert!(problem.contains(part), "{problem}");
    }
}

#[test]
fn a_misspelled_field_is_a_fault_but_an_unset_one_is_nil() {
    let faults = |field: &str| {
        let theme = load(&format!("tile = function(cell) local _ = cell.{field} end")).unwrap();
        theme.dry_run(&plain_set()).iter().map(ToString::to_string).collect::<String>()
    };
    assert_eq!(faults("dyde"), "test.lua:2: the cell has no `dyde`; did you mean `dyed`?");
    assert_eq!(faults("label") + &faults("my_own"), "");
}

#[test]
fn a_palette_swap_is_rounded_and_kept_in_range() {
    let set = load("recolor = function(r, g, b) return 300, -5, b / 1 end")
        .unwrap()
        .recolor(&plain_set())
        .unwrap();
    let (_, cover) = set.images().find(|(name, _)| *name == "b").unwrap();
    assert_eq!(cover.pixel(0, 0), Color::rgb(255, 0, color_of("b").channels()[2]));
}

#[test]
fn a_cell_is_styled_again_only_when_something_it_looked_at_changes() {
    let counting = "tile = (function()
        local calls = 0
        return function(cell) calls = calls + 1 return cell.tile .. (cell:tile_at(1, 0) or '-') .. calls end
    end)()";
    let theme = load(counting).unwrap();
    let sprite = |row: [Tile; 3], x| {
        let board = |x: i32, _| {
            Some(ShownCell { tile: row.get(x as usize)?.clone(), dyed: false, kind: None })
        };
        theme.styles(3, board).at(x, 0).unwrap().sprite.unwrap()
    };
    assert_eq!(sprite([Tile::Covered, Tile::Covered, Tile::Covered], 0), "bb1");
    assert_eq!(sprite([Tile::Covered, Tile::Covered, Tile::Flag], 0), "bb1");
    assert_eq!(sprite([Tile::Covered, Tile::Flag, Tile::Flag], 0), "bf2");
    assert_eq!(sprite([Tile::Empty, Tile::Flag, Tile::Flag], 0), "0f3");
    assert_eq!(sprite([Tile::Empty, Tile::Flag, Tile::Flag], 2), "f-4");
}

#[test]
fn a_ripple_is_never_early_nor_endless() {
    let ripple = load("reveal_delay = function(distance) return distance - 1 end")
        .unwrap()
        .ripple(1414.0)
        .unwrap();
    assert_eq!(
        [0.0, 1.5, 1414.0].map(|distance| ripple.delay(distance).as_millis()),
        [0, 500, 5000]
    );
    assert_eq!(Theme::default().ripple(9.0).unwrap().delay(9.0), Duration::ZERO);
}

#[test]
fn effects_work_in_unzoomed_pixels_from_the_corner_of_the_view() {
    let facts =
        "assert(t == 0.25 and screen.width == 30 and screen.tile_height == 6 and at.seed == 7)";
    let canvas = draw(&format!("{facts} screen:rect(at.x, at.y, 1, 1, '#fff')")).unwrap();
    assert_eq!(painted(&canvas), [(30, 30), (31, 30), (30, 31), (31, 31)]);
    let canvas = draw("screen:sprite('Spark', 1, 1) screen:sprite('absent', 0, 0)").unwrap();
    assert_eq!(painted(&canvas), Rect::new(12, 22, 16, 12).points().collect::<Vec<_>>());
}

#[test]
fn shapes_of_any_size_stay_on_the_board() {
    let calls = [
        "screen:circle(0, 0, 1e300, '#fff', true)",
        "screen:circle(-1e5, 9, 1e5 + 9, '#fff')",
        "screen:rect(-999, -999, math.huge, math.huge, '#ffffff80') screen:shake(1e9)",
        "screen:line(-1e18, 5, 1e18, 5, '#fff') screen:line(0/0, 0, 0, 0, '#fff')",
        "screen:text(('M'):rep(99), -50, -50, '#fff', 1e9)",
    ];
    for call in calls {
        let painted = painted(&draw(call).unwrap());
        assert!(!painted.is_empty() && painted.iter().all(|&(x, y)| VIEW.contains(x, y)), "{call}");
    }
}

#[test]
fn a_shake_moves_what_was_drawn() {
    let dot = "screen:rect(9, 9, 1, 1, '#fff')";
    assert_ne!(
        painted(&draw(&format!("screen:shake(3) {dot}")).unwrap()),
        painted(&draw(dot).unwrap())
    );
}

#[test]
fn an_effect_that_paints_without_end_is_stopped() {
    let problem =
        draw("for _ = 1, 5000 do screen:rect(0, 0, 999, 999, '#ffffff10') end").unwrap_err();
    assert!(problem.to_string().starts_with("test.lua:2: the effect draws too much"), "{problem}");
}

#[test]
fn the_stubs_list_what_the_loader_takes_and_scripts_get() {
    assert_eq!(stub_fields("Theme"), KEYS.into());
    assert_eq!(stub_fields("Colors"), Colors::NAMES.into());
    assert_eq!(stub_fields("Effects"), Moment::ALL.map(Moment::name).into());
    assert_eq!(stub_fields("Effect"), EFFECT_KEYS.into());

    let tell = |table| {
        format!(
            "local keys = {{}} for key in pairs({table}) do keys[#keys + 1] = key end error(table.concat(keys, ' '))"
        )
    };
    let styled = load(&format!("tile = function(cell) {} end", tell("cell"))).unwrap();
    let cell = styled
        .styles(1, |_, _| Some(ShownCell { tile: Tile::Empty, dyed: false, kind: Some(0) }))
        .at(0, 0)
        .unwrap_err();
    for (class, told) in [
        ("Cell", cell),
        ("Screen", draw(&tell("screen")).unwrap_err()),
        ("At", draw(&tell("at")).unwrap_err()),
    ] {
        assert_eq!(stub_fields(class), told.cause.to_string().split_whitespace().collect());
    }
}
