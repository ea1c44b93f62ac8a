use std::collections::BTreeSet;
use std::path::Path;
use std::sync::Arc;

use super::{Home, color_of, label, plain};
use crate::engine::files::Entry;
use crate::engine::sprite::tests::solid;
use crate::engine::sprite::{Canvas, Color, Grays, Image, Polygon, Rect};
use crate::engine::widgets::{ColorChoices, Colors};
use crate::plugins::skin::{Face, GraphicsSet, SetSource, Skin, Style, Tile, TileLook, TileMode};

const MODES: [TileMode; 4] =
    [TileMode::Main, TileMode::Alternates, TileMode::Few(Grays::Four), TileMode::Few(Grays::Two)];

/// A home with a plain set and these other pictures.
fn set_with(pictures: &[(&str, Image)]) -> Home {
    let home = Home::new();
    home.paint_set("graphics/plain");
    for (name, image) in pictures {
        home.paint(&format!("graphics/plain/{name}.png"), image);
    }
    home
}

fn baked(skin: &Skin, look: impl Into<TileLook>) -> Image {
    skin.tile(&look.into(), skin.tile_size())
}

fn corner(skin: &Skin, look: impl Into<TileLook>) -> Color {
    baked(skin, look).pixel(0, 0)
}

fn differing(a: &Image, b: &Image) -> usize {
    a.colors().zip(b.colors()).filter(|(a, b)| a.luma().abs_diff(b.luma()) >= 40).count()
}

/// Each shipped set in each mode.
fn shipped_skins() -> Vec<(String, Skin)> {
    let shelf = Entry::Disk(Path::new(env!("CARGO_MANIFEST_DIR")).join("graphics"));
    let sets = SetSource::on_shelf(&shelf)
        .into_iter()
        .map(|source| Arc::new(GraphicsSet::load(&source).unwrap()));
    let skin = |set: &Arc<GraphicsSet>, mode| {
        (format!("{} {mode:?}", set.about.name), Skin::new(set.clone(), Colors::default(), mode))
    };
    sets.flat_map(|set| MODES.map(|mode| skin(&set, mode))).collect()
}

#[test]
fn pixels_come_through_unchanged_at_any_cell_size() {
    let art = Image::from_fn(8, 6, |x, y| Color::rgb(x as u8, y as u8, 1));
    let skin = set_with(&[("3", art.clone())]).skin(TileMode::Main);
    assert_eq!(baked(&skin, label("3")), art);
    assert_eq!(
        skin.tile(&label("3").into(), (24, 12)),
        Image::from_fn(24, 12, |x, y| art.pixel(x / 3, y / 2))
    );
}

#[test]
fn marks_show_the_cover_through_and_clues_the_empty_tile_and_that_the_field() {
    let clear = || solid(8, 6, Color::CLEAR);
    let skin = set_with(&[("f", clear()), ("m", clear()), ("2", clear())]).skin(TileMode::Main);
    assert_eq!(
        [Tile::Flag, Tile::Mine, label("2")].map(|tile| corner(&skin, tile)),
        ["b", "0", "0"].map(color_of)
    );
    let skin = set_with(&[("b", clear())]).skin(TileMode::Main);
    assert_eq!(corner(&skin, Tile::Covered), Colors::default().field);
}

#[test]
fn flags_keep_their_main_form_among_alternates_but_not_in_few_colors() {
    let home = set_with(&[
        ("gsb", plain("gsb")),
        ("f", solid(8, 6, Color::BLACK)),
        ("gsf", solid(8, 6, Color::WHITE)),
    ]);
    let alternates = home.skin(TileMode::Alternates);
    let shown = [Tile::Covered, Tile::Flag, label("4")].map(|tile| corner(&alternates, tile));
    assert_eq!(shown, [color_of("gsb"), Color::BLACK, color_of("4")]);
    assert_eq!(baked(&home.skin(TileMode::Few(Grays::Four)), Tile::Flag).pixel(1, 1), Color::WHITE);
}

#[test]
fn frames_are_shown_by_number() {
    let skin = set_with(&[("m.1", plain("first")), ("m.2", plain("second"))]).skin(TileMode::Main);
    assert_eq!(skin.animation(&Tile::Mine.into()).unwrap().frames, 2);
    assert_eq!(skin.animation(&Tile::Flag.into()), None);
    assert_eq!(corner(&skin, TileLook { frame: Some(2), ..Tile::Mine.into() }), color_of("second"));
}

#[test]
fn a_themes_sprite_replaces_a_tile_if_the_set_has_it_but_never_hides_a_zero() {
    let skin = set_with(&[("Grass", solid(2, 2, Color::WHITE))]).skin(TileMode::Main);
    let styled = |tile: Tile, sprite: &str, tint| TileLook {
        style: Style { sprite: Some(sprite.to_owned()), tint },
        ..tile.into()
    };
    assert_eq!(
        corner(&skin, styled(Tile::Covered, "grass", Some(Color::hex(0x00ff80)))),
        Color::hex(0x00ff80)
    );
    assert_eq!(corner(&skin, styled(Tile::Covered, "sand", None)), color_of("b"));
    assert!(
        baked(&skin, styled(label("0"), "grass", None)).colors().any(|color| color != Color::WHITE)
    );
}

#[test]
fn only_a_number_can_be_a_tiles_name() {
    let skin = set_with(&[("12", plain("12"))]).skin(TileMode::Main);
    assert_eq!(baked(&skin, label("12")), plain("12"));
    assert_ne!(baked(&skin, label("m")), plain("m"));
}

#[test]
fn in_every_shipped_set_each_label_is_inked_and_unlike_any_other_tile() {
    for (name, skin) in shipped_skins() {
        let empty = baked(&skin, Tile::Empty);
        let labels =
            "1 2 3 8 0 9 10 12 21 -1 13 1,3 1,1,3 1,1,2 1,1,1,1 abc ← ↑ ↗ ↕ ≥3 ≤3 ★ ♥ √2 √5 三 五"
                .split(' ')
                .map(label);
        let mut seen = BTreeSet::new();
        for tile in labels.chain([Tile::Covered, Tile::Flag, Tile::Mine]) {
            let image = baked(&skin, tile.clone());
            assert!(image.is_opaque() && differing(&image, &empty) >= 8, "{name} {tile:?}");
            assert!(seen.insert(image.colors().collect::<Vec<_>>()), "{name} {tile:?}");
        }
    }
}

#[test]
fn in_every_shipped_set_dye_shows_even_in_gray() {
    for (name, skin) in shipped_skins() {
        for tile in [Tile::Covered, Tile::Flag, Tile::Empty, label("3"), label("12")] {
            let undyed = baked(&skin, tile.clone());
            let dyed = baked(&skin, TileLook { dyed: true, ..tile.clone().into() });
            assert!(differing(&dyed, &undyed) * 20 >= undyed.colors().count(), "{name} {tile:?}");
        }
    }
}

#[test]
fn two_colors_keep_apart_what_rounding_would_merge() {
    let pale = Color::gray(200);
    let yellow_dot = Image::from_fn(8, 6, |x, _| if x == 4 { Color::hex(0xffff00) } else { pale });
    let home = set_with(&[
        ("b", solid(8, 6, Color::gray(160))),
        ("0", solid(8, 6, pale)),
        ("1", yellow_dot),
    ]);
    let skin = home.skin(TileMode::Few(Grays::Two));
    let empty = baked(&skin, Tile::Empty);
    assert_ne!(baked(&skin, Tile::Covered), empty);
    assert_ne!(baked(&skin, label("1")), empty);
    for tile in Tile::examples() {
        let image = baked(&skin, TileLook { dyed: true, ..tile.into() });
        assert!(image.colors().all(|color| color == Color::BLACK || color == Color::WHITE));
    }
}

#[test]
fn faces_and_digits_are_the_sets_own_or_else_drawn() {
    let skin =
        set_with(&[("face-won", plain("won")), ("digit-7", plain("seven"))]).skin(TileMode::Main);
    assert_eq!(skin.face(Face::Won), &plain("won"));
    assert_eq!(skin.digit('7'), &plain("seven"));
    assert_eq!(skin.digit('-').bounds(), plain("seven").bounds());
    let skin = set_with(&[]).skin(TileMode::Few(Grays::Two));
    let mut drawn: BTreeSet<Vec<Color>> =
        Face::ALL.map(|face| skin.face(face).colors().collect()).into();
    drawn.extend("0123456789-".chars().map(|digit| skin.digit(digit).colors().collect()));
    assert_eq!(drawn.len(), 5 + 11);
}

#[test]
fn derived_colors_can_be_read_on_any_panel_and_chosen_ones_win() {
    for level in (0..=255).step_by(5) {
        let Colors { panel, text, accent, warning, counter, counter_back, .. } =
            ColorChoices::default().or_panel(Color::gray(level)).colors();
        for (ink, ground) in
            [(text, panel), (accent, panel), (warning, panel), (counter, counter_back)]
        {
            assert!(ink.luma().abs_diff(ground.luma()) >= 80, "{ink:?} on {ground:?}");
        }
    }
    let (mut theme, mut player) = (ColorChoices::default(), ColorChoices::default());
    theme.set("text", Color::BLACK).unwrap();
    player.set("TEXT", Color::WHITE).unwrap();
    assert_eq!(theme.overridden_by(&player).colors().text, Color::WHITE);
    assert_eq!(
        theme
            .set("acent", Color::BLACK)
            .unwrap_err()
            .remedy_in(&crate::base::english::English)
            .unwrap(),
        "did you mean `accent`?"
    );
}

#[test]
fn a_polygon_leaves_out_a_themes_edging_and_keeps_its_other_pictures() {
    let (home, mark) = (Home::new(), Color::hex(0x804020));
    let marked = |is_marked: fn(i32, i32) -> bool| {
        Image::from_fn(16, 16, |x, y| if is_marked(x, y) { mark } else { Color::WHITE })
    };
    for tile in "b f m 0 1 2 3 4 5 6 7 8".split(' ') {
        home.paint(&format!("graphics/it/{tile}.png"), &marked(|_, _| false));
    }
    home.paint("graphics/it/soil.png", &marked(|_, y| y >= 11));
    home.paint("graphics/it/corner.png", &marked(|x, y| x.min(y) < 3));
    home.paint("graphics/it/flower.png", &marked(|x, y| x.min(y) >= 5 && x.max(y) < 11));
    home.paint("graphics/it/glow.png", &marked(|_, _| true));
    let skin = home.skin(TileMode::Main);
    let shows = |sprite: &str, polygon: Option<&Polygon>| {
        let style = Style { sprite: Some(sprite.to_owned()), tint: None };
        let (mut canvas, look) = (Canvas::new(48, 48), TileLook { style, ..Tile::Covered.into() });
        skin.draw(&mut canvas, (look, ""), Rect::new(16, 24, 16, 16), polygon);
        canvas.to_image().colors().any(|color| color == mark)
    };
    let (sprites, triangle) =
        (["soil", "corner", "flower", "glow"], Polygon::new([(24, 0), (48, 48), (0, 48)]));
    assert_eq!(sprites.map(|sprite| shows(sprite, None)), [true; 4]);
    assert_eq!(sprites.map(|sprite| shows(sprite, Some(&triangle))), [false, false, true, true]);
}
