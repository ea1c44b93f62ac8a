//! Tiles in other formats and sizes, and tiles cut from sheets.

use std::fs;
use std::io::Write;

use image::codecs::{gif::GifEncoder, jpeg::JpegEncoder};
use image::{Delay, Frame, Rgb, RgbImage, Rgba, RgbaImage};

use super::{Home, color_of, label, plain};
use crate::engine::sprite::tests::solid;
use crate::engine::sprite::{Color, Image, Rect};
use crate::engine::widgets::Colors;
use crate::plugins::skin::import::{self, Import};
use crate::plugins::skin::{Cut, PicturePlace, Skin, Tile, TileLook, TileMode};

const RED: Color = Color::hex(0xff0000);
const BLUE: Color = Color::hex(0x0000ff);

/// A plain set without the given tiles.
fn without(tiles: &str) -> Home {
    let home = Home::new();
    home.paint_set("graphics/it");
    for tile in tiles.split_whitespace() {
        fs::remove_file(home.path(&format!("graphics/it/{tile}.png"))).unwrap();
    }
    home
}

fn svg(body: &str) -> String {
    format!(r#"<svg xmlns="http://www.w3.org/2000/svg" width="8" height="6">{body}</svg>"#)
}

fn count(image: &Image, color: Color) -> usize {
    image.colors().filter(|&other| other == color).count()
}

#[test]
fn an_animated_gif_plays_at_its_own_pace_and_rests_on_its_last_frame() {
    let (home, mut gif) = (without(""), Vec::new());
    let frame = |color| {
        let pixels = RgbaImage::from_pixel(8, 6, Rgba(color));
        Frame::from_parts(pixels, 0, 0, Delay::from_numer_denom_ms(50, 1))
    };
    GifEncoder::new(&mut gif)
        .encode_frames([[255, 0, 0, 255], [0, 0, 255, 255]].map(frame))
        .unwrap();
    home.write("graphics/it/n.gif", gif);
    let (skin, exploded) = (home.skin(TileMode::Main), TileLook::from(Tile::Exploded));
    assert_eq!(skin.animation(&exploded).unwrap().duration().as_millis(), 100);
    assert_eq!(skin.tile(&exploded, (8, 6)), solid(8, 6, BLUE));
    assert_eq!(skin.tile(&TileLook { frame: Some(1), ..exploded }, (8, 6)), solid(8, 6, RED));
}

#[test]
fn a_jpeg_is_a_tile() {
    let (home, mut jpeg) = (without("m"), Vec::new());
    JpegEncoder::new(&mut jpeg).encode_image(&RgbImage::from_pixel(8, 6, Rgb([90; 3]))).unwrap();
    home.write("graphics/it/m.JPG", jpeg);
    assert!(home.load().unwrap().images["m"].colors().all(|color| color.luma().abs_diff(90) <= 2));
}

#[test]
fn an_svg_is_drawn_at_the_cells_size_even_after_a_palette_swap() {
    let home = without("m");
    let halves = r#"<path d="M0 0H8V6H0Z" fill="blue"/><path d="M0 0H2.5V6H0Z" fill="red"/>"#;
    home.write("graphics/it/m.svg", svg(halves));
    let mine = home.skin(TileMode::Main).tile(&Tile::Mine.into(), (80, 60));
    assert_eq!((count(&mine, RED), count(&mine, BLUE)), (25 * 60, 55 * 60));
    let set =
        home.load().unwrap().recolored(|color| Ok(if color == RED { Color::WHITE } else { color }));
    let skin = Skin::new(set.unwrap().into(), Colors::default(), TileMode::Main);
    assert_eq!(count(&skin.tile(&Tile::Mine.into(), (80, 60)), Color::WHITE), 25 * 60);
}

#[test]
fn the_text_of_an_svg_is_drawn_in_its_color_with_no_font() {
    let home = without("1 8");
    let text = |digit| {
        svg(&format!(
            r#"<g style="fill:red;font-size:7px"><text x="2" y="5.5"><tspan>{digit}</tspan></text></g>"#
        ))
    };
    home.write("graphics/it/1.svg", text("1"));
    home.write("graphics/it/8.svg", text("8"));
    home.write("graphics/it/u.svg", text("¿"));
    let skin = home.skin(TileMode::Main);
    let [one, eight] = ["1", "8"].map(|text| count(&skin.tile(&label(text).into(), (80, 60)), RED));
    assert!(300 < one && one < eight, "{one} {eight}");
    assert!(home.load().unwrap().notices[0].to_string().contains("u.svg: has text with `¿`"));
}

#[test]
fn an_svg_cannot_show_another_file_or_nest_without_end() {
    let home = without("m");
    home.paint("private.png", &solid(8, 6, RED));
    let link =
        format!(r#"<image href="{}" width="8" height="6"/>"#, home.path("private.png").display());
    home.write("graphics/it/m.svg", svg(&link));
    assert_eq!(count(&home.load().unwrap().images["m"], RED), 0);
    home.write("graphics/it/m.svg", svg(&("<g>".repeat(50_000) + &"</g>".repeat(50_000))));
    assert!(home.load().unwrap_err()[0].contains("m.svg: nests its elements over 200 deep"));
}

#[test]
fn a_kmines_theme_is_layered_by_its_ids_packed_or_not() {
    let square = |id: &str, x, color: &str| {
        format!(
            r#"<g transform="translate({x})"><rect id="{id}" width="20" height="20" fill="{color}"/></g>"#
        )
    };
    let mine = r#"<g id="mine"><rect width="20" height="20" fill="none"/><rect width="10" height="20" fill="blue"/></g>"#;
    let theme = svg(&[
        &square("cell_up", 30, "white"),
        &square("cell_down", 0, "gray"),
        &square("explosion", 60, "red"),
        mine,
    ]
    .concat());
    let mut packed = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    packed.write_all(theme.as_bytes()).unwrap();
    for (name, bytes) in [("k.svg", theme.into_bytes()), ("k/k.svgz", packed.finish().unwrap())] {
        let home = Home::new();
        home.write(&format!("graphics/{name}"), bytes);
        let set = home.load().unwrap();
        assert_eq!(set.images["b"], solid(20, 20, Color::WHITE));
        assert_eq!([RED, BLUE].map(|color| count(&set.images["n"], color)), [200, 200]);
    }
}

#[test]
fn tiles_of_other_sizes_are_fitted_and_a_cut_out_keeps_its_shape() {
    let home = without("");
    home.paint("graphics/it/b.png", &solid(9, 6, RED));
    home.paint("graphics/it/2.png", &solid(800, 600, BLUE));
    home.paint(
        "graphics/it/f.png",
        &Image::from_fn(4, 12, |x, y| if x + y > 0 { RED } else { Color::CLEAR }),
    );
    let set = home.load().unwrap();
    assert_eq!((&set.images["b"], &set.images["2"]), (&solid(8, 6, RED), &solid(8, 6, BLUE)));
    assert_eq!([0, 3].map(|x| set.images["f"].pixel(x, 3)), [Color::CLEAR, RED]);
}

#[test]
fn a_large_tile_shrinks_smoothly() {
    let home = Home::new();
    let stripes =
        Image::from_fn(64, 64, |x, _| if x % 2 == 0 { Color::WHITE } else { Color::BLACK });
    for tile in "b f m 0 1 2 3 4 5 6 7 8".split(' ') {
        home.paint(&format!("graphics/it/{tile}.png"), &stripes);
    }
    let small = home.skin(TileMode::Main).tile(&Tile::Covered.into(), (16, 16));
    assert_eq!(small, solid(16, 16, Color::gray(128)));
}

#[test]
fn plain_tiles_stand_in_with_a_warning_and_an_unread_format_is_named() {
    let home = without("b f 0");
    home.write("graphics/it/f.tga", "");
    let set = home.load().unwrap();
    assert!(set.notices[0].to_string().contains("f.tga: is passed over: .tga files are not read"));
    assert!(set.notices[1].to_string().contains("plain tiles stand in for those missing: b, f, 0"));
    assert!(set.images["b"] != set.images["0"] && !set.images["f"].is_opaque());
}

#[test]
fn a_manifest_cuts_tiles_from_a_sheet_and_from_an_svg() {
    let home = without("");
    home.paint(
        "graphics/it/sheet.png",
        &Image::from_fn(16, 6, |x, _| if x < 8 { RED } else { BLUE }),
    );
    home.write(
        "graphics/it/theme.svg",
        svg(r#"<rect id="flag" x="4" width="4" height="3" fill="red"/>"#),
    );
    let load = |line: &str| {
        home.write(
            "graphics/it/set.toml",
            format!("[tiles]\nf = {{ file = 'theme.svg', id = 'flag' }}\n{line}"),
        );
        home.load()
    };
    let set = load("b = { File = 'sheet.png', at = [8, 0], size = [8, 6] }").unwrap();
    assert_eq!((&set.images["b"], &set.images["f"]), (&solid(8, 6, BLUE), &solid(8, 6, RED)));
    for (line, fault) in [
        (
            "b = { file = 'sheet.png', at = [9, 0], size = [8, 6] }",
            "sheet.png: is 16x6 pixels, and so has no part",
        ),
        ("b = { file = 'sheet.png', at = [8, 0] }", "set.toml:3: `b` has `at` but no `size`"),
        ("b = { file = 'sheet.png', size = [0, 6] }", "set.toml:3: `b` needs two whole numbers"),
        ("b = { file = 'sheet.png', pos = [0, 6] }", "set.toml:3: `b` has the unknown key `pos`"),
        ("b = { file = 'sheet.png', id = 'flag' }", "sheet.png: is not an SVG"),
        ("b = { file = 'theme.svg', id = 'Flag' }", "theme.svg: draws nothing with the id `Flag`"),
    ] {
        let problems = load(line).unwrap_err();
        assert!(problems[0].contains(fault), "{problems:?}");
    }
}

#[test]
fn a_mapped_file_no_longer_serves_under_its_own_name() {
    let home = without("m");
    home.paint("graphics/it/9.png", &plain("nine"));
    home.write("graphics/it/set.toml", "[tiles]\nm = '9.png'\ni = '0.png'");
    let set = home.load().unwrap();
    assert!(!set.images.contains_key("9"));
    assert_eq!(
        ["m", "i", "0"].map(|tile| set.images[tile].pixel(0, 0)),
        ["nine", "0", "0"].map(color_of)
    );
}

#[test]
fn an_imports_choices_load_again_from_the_manifest_that_keeps_its_other_keys() {
    let home = Home::new();
    home.paint(
        "graphics/it/sheet.png",
        &Image::from_fn(16, 6, |x, _| if x < 8 { RED } else { BLUE }),
    );
    let mut import = Import::open(&home.sources()[0]).unwrap();
    for (tile, x) in [("b", 0), ("0", 8)] {
        let place =
            PicturePlace { name: "sheet.png".to_owned(), cut: Cut::Area(Rect::new(x, 0, 8, 6)) };
        import.choices.insert(tile.to_owned(), place);
    }
    let text = import::manifest_with("name = 'Mine' # kept\n[Tiles]\nf = 'gone'", &import);
    assert!(text.as_ref().unwrap().starts_with("name = 'Mine' # kept\n"));
    home.write("graphics/it/set.toml", text.unwrap());
    let set = home.load().unwrap();
    assert_eq!((&set.places, &set.images), (&import.choices, &import.sample().unwrap().images));
}
