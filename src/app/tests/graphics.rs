//! Importing a set, large tiles, and what a theme puts around the board.

use std::fs;

use super::*;
use crate::engine::sprite::tests::{sample_path, solid};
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

#[test]
#[ignore = "needs PENNANT_SAMPLES"]
fn samples_of_sheets_play_right_through_the_dialog() {
    let table = fs::read_to_string(sample_path("sets/expected.tsv")).unwrap();
    let rows: Vec<Vec<&str>> = table.lines().map(|row| row.split('\t').collect()).collect();
    let sheets: Vec<_> = rows.iter().filter(|row| row[3].contains('@')).collect();
    assert!(sheets.len() >= 2);
    for row in sheets {
        let (set, file) = (row[0], row[3].split('@').next().unwrap());
        let bytes = fs::read(sample_path("sets").join(set).join(file)).unwrap();
        let columns = Image::measure(&bytes).unwrap().0 as usize / 16;
        let mut scene = Scene::new("");
        scene.save(&format!("graphics/{set}/{file}"), bytes);
        open_import(&mut scene, set);
        let expected =
            [3, 4, 5, 9, 10, 11, 12, 13, 14, 15, 16, 17, 6, 7, 8].map(|column| row[column]);
        let place = |picture: &str| {
            let at: Vec<usize> =
                picture.split_once('@')?.1.split(',').flat_map(str::parse).collect();
            Some(at[1] / 16 * columns + at[0] / 16)
        };
        pick(&mut scene, expected.map(place));
        scene.keys(&[Key::Enter]);

        let places =
            crate::plugins::library::Library::with_home(scene.path("")).set(set).unwrap().places;
        let tiles = "b f m 0 1 2 3 4 5 6 7 8 n x u".split(' ');
        let taken = tiles.map(|tile| places.get(tile).map_or("-".to_owned(), ToString::to_string));
        assert_eq!(taken.collect::<Vec<_>>(), expected);
        assert_eq!(scene.cx().settings().graphics, set);
    }
}
