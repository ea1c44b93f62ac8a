//! Importing a set, large tiles, and what a theme puts around the board.

use std::collections::BTreeMap;
use std::fs;

use super::*;
use crate::engine::sprite::tests::solid;
use crate::engine::sprite::{Color, Image, Rect};

const RED: Color = Color::hex(0xff0000);
const BLUE: Color = Color::hex(0x0000ff);

fn open_import(scene: &mut Scene, set: &str) {
    scene.open_sets();
    scene.click_text("Import...");
    scene.sees(set);
    scene.keys(&[Key::Tab, Key::Enter]);
}

/// Gives the tiles, in the dialog's order, the pictures at these places. None passes a tile over.
fn pick(scene: &mut Scene, places: impl IntoIterator<Item = Option<usize>>) {
    let mut cursor = 0;
    for place in places {
        let Some(place) = place else {
            scene.focus("import-tiles");
            scene.keys(&[Key::Right]);
            continue;
        };
        scene.focus("import-pictures");
        let key = if place > cursor { Key::Right } else { Key::Left };
        scene.keys(&vec![key; place.abs_diff(cursor)]);
        scene.keys(&[Key::Char(' ')]);
        cursor = place;
    }
}

fn save_set(scene: &mut Scene, tile: &Image) {
    for name in "b f m 0 1 2 3 4 5 6 7 8".split(' ') {
        write(&scene.path(&format!("graphics/own/{name}.png")), tile.to_png().unwrap());
    }
    scene.save("graphics/own/set.toml", "author = 'An artist'\nlicense = 'CC0-1.0'");
}

#[test]
fn a_loose_sheet_is_cut_by_an_adjusted_grid_and_then_plays() {
    let mut scene = Scene::new("--set zoom=1");
    let sheet = Image::from_fn(23, 12, |x, _| if x < 12 { RED } else { BLUE });
    scene.save("graphics/Sheet.png", sheet.to_png().unwrap());
    scene.open_sets();
    scene.click_card("sheet");
    scene.keys(&[Key::Enter]);
    scene.sees("too few tiles have a picture");
    for (entry, text) in [("import-cell", "10x11"), ("import-start", "1"), ("import-gap", "2,0")] {
        scene.focus(entry);
        scene.type_text(text);
    }
    pick(&mut scene, [Some(1), Some(0)]);
    scene.sees("Click the picture for a mine");
    scene.keys(&[Key::Enter]);

    let manifest = fs::read_to_string(scene.path("graphics/sheet/set.toml")).unwrap();
    assert!(manifest.contains(r#"b = { file = "Sheet.png", at = [13, 1], size = [10, 11] }"#));
    assert!(!scene.has_dialog() && scene.banner().is_empty(), "{}", scene.text());
    scene.keys(&[Key::Escape]);
    assert_eq!(scene.tile(3, 3), solid(10, 11, BLUE));
}

#[test]
fn the_gallery_and_about_give_a_sets_author_and_license() {
    let mut scene = Scene::new("");
    save_set(&mut scene, &solid(8, 8, RED));
    scene.open_sets();
    scene.click_card("own");
    scene.sees("An artist, CC0-1.0");
    scene.choose("Help", &["About"]);
    scene.sees("own (An artist, CC0-1.0)");
}

#[test]
fn large_tiles_shrink_until_the_board_fits() {
    let mut scene = Scene::new("--level expert");
    save_set(&mut scene, &solid(200, 200, RED));
    scene.choose_set("own");
    for window in [scene.app.window_size(), (700, 500)] {
        scene.input(Input::Resized(window.0, window.1));
        let board = scene.geometry().board;
        assert!(
            board.visible == board.whole && 10 * board.whole.width > 8 * window.0,
            "{window:?}"
        );
    }
}

#[test]
fn a_theme_has_a_background_a_frame_and_a_font_from_its_set() {
    let mut scene = Scene::new("--set zoom=1");
    save_set(&mut scene, &solid(8, 8, Color::WHITE));
    let frame = Image::from_fn(9, 9, |x, y| if x + y == 0 { Color::BLACK } else { BLUE });
    scene.save("graphics/own/rim.png", frame.to_png().unwrap());
    scene.save("graphics/own/sky.png", solid(5, 7, RED).to_png().unwrap());
    let block = format!("ENCODING 71\r\nBBX 6 13 0 -2\r\nBITMAP\r\n{}ENDCHAR", "FC\r\n".repeat(13));
    scene.save(
        "graphics/own/Block.bdf",
        format!("STARTFONT 2.1\r\nFONTBOUNDINGBOX 6 13 0 -2\r\n{block}"),
    );
    let keys =
        "background = 'sky', frame = { picture = 'rim.png', border = 4 }, font = 'block.bdf'";
    let theme = format!(
        "return {{ api = 1, name = 'T', graphics = 'own', colors = {{ text = '#010203' }}, {keys} }}"
    );
    scene.save("scripts/themes/classic.lua", theme);

    let (shown, Rect { x, y, .. }) = (scene.frame().to_image(), scene.cell_area(0, 0));
    let diagonal = [0, 1, 4, 5].map(|out| shown.pixel(x - out, y - out));
    assert_eq!(diagonal, [Color::WHITE, BLUE, Color::BLACK, RED]);
    let is_block =
        |(x, y)| shown.crop(Rect::new(x, y, 6, 13)) == solid(6, 13, Color::hex(0x010203));
    assert!(Rect::new(0, 0, 120, 7).points().any(is_block), "the G of Game");
}

/// The shipped Classic tiles in one row, as `graphics/strip.png`.
pub(super) fn save_strip(scene: &mut Scene) {
    let set = crate::plugins::library::Library::with_home(scene.path("")).set("classic").unwrap();
    let ((width, height), images) = (set.tile_size(), set.images().collect::<BTreeMap<_, _>>());
    let tiles = ["b", "f", "m", "0", "1", "2", "3", "4", "5", "6", "7", "8"];
    let pixel = |x: i32, y| images[tiles[(x / width) as usize]].pixel(x % width, y);
    scene.save("graphics/strip.png", Image::from_fn(12 * width, height, pixel).to_png().unwrap());
}

#[test]
fn a_guessed_set_is_shown_with_its_tiles_named_the_first_time_only() {
    let mut scene = Scene::new("");
    save_strip(&mut scene);
    scene.open_sets();
    scene.click_card("strip");
    for text in ["The tiles of strip", "Cover", "Flag", "Mine"] {
        scene.sees(text);
    }
    scene.click_text("Looks right");
    assert!(!scene.has_dialog() && !scene.path("graphics/strip").exists());
    let scene = scene.restart("");
    assert!(!scene.has_dialog() && scene.cx().settings().graphics == "strip");
}

#[test]
fn one_pick_swaps_two_tiles_of_a_guessed_set() {
    let mut scene = Scene::new("");
    save_strip(&mut scene);
    let mut scene = scene.restart("--graphics strip");
    pick(&mut scene, [Some(3)]);
    scene.click_text("Save");
    let manifest = fs::read_to_string(scene.path("graphics/strip/set.toml")).unwrap();
    assert!(manifest.contains(r#"0 = { file = "strip.png", at = [0, 0]"#), "{manifest}");
    assert!(!scene.has_dialog() && scene.banner().is_empty(), "{}", scene.text());
}

#[test]
fn import_starts_from_the_guess_of_a_sheet() {
    let mut scene = Scene::new("");
    save_strip(&mut scene);
    open_import(&mut scene, "strip");
    scene.sees("Click the picture for the mine that went off");
    scene.keys(&[Key::Enter]);
    let manifest = fs::read_to_string(scene.path("graphics/strip/set.toml")).unwrap();
    assert!(manifest.contains(r#"b = { file = "strip.png", at = [0, 0]"#), "{manifest}");
    assert!(!scene.has_dialog());
}
