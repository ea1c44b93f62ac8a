//! Sets from other games.

use std::fs;

use proptest::prelude::*;

use super::{Home, color_of, plain};
use crate::engine::sprite::tests::{
    SpriteDraft, bmp, mangled, sample_path, seeded, solid, sprite_file,
};
use crate::engine::sprite::{Color, Image};
use crate::plugins::skin::GraphicsSet;

const BANG_PARTS: &str = "unknown blank 1 2 3 4 5 6 7 8 bomb duff right wrong mark1 mark2";

/// Each sprite is in the color that its place in the list has in the first one's palette.
fn bang_file(families: &[&str]) -> Vec<u8> {
    let sprite = |family: &str, (index, part): (u32, &str)| SpriteDraft {
        name: format!("{family}_{part}"),
        mode: 27,
        bits_used: (0, 31),
        palette: (0..16).map(|entry| if index == 0 { entry } else { 0xffffff }).collect(),
        rows: vec![index * 0x1111_1111; 8],
        mask: vec![0; 8],
    };
    let all = families
        .iter()
        .flat_map(|family| (0..).zip(BANG_PARTS.split(' ')).map(|part| sprite(family, part)));
    sprite_file(&all.collect::<Vec<_>>())
}

/// Each pixel tells where it is.
fn sheet() -> Image {
    Image::from_fn(144, 122, |x, y| Color::rgb(x as u8, y as u8, 0))
}

fn ids(home: &Home) -> Vec<String> {
    home.sources().into_iter().map(|source| source.id).collect()
}

#[test]
fn a_bang_family_takes_its_covers_palette_and_no_masks() {
    let home = Home::new();
    home.write("graphics/Sprites,ff9", bang_file(&["big"]));
    let set = home.load().unwrap();
    for (index, tile) in (0..).zip("b 0 1 2 3 4 5 6 7 8 m n r x f u".split(' ')) {
        assert_eq!(set.images[tile], solid(8, 8, Color::hex(index)), "{tile}");
    }
}

#[test]
fn each_family_is_a_set_in_a_sprite_file_a_folder_or_loose() {
    let home = Home::new();
    home.write("graphics/bang/Sprites", bang_file(&["big", "wee"]));
    for part in BANG_PARTS.split(' ') {
        home.paint(&format!("graphics/pngs/Mono_{part}.png"), &plain(part));
        home.paint(&format!("graphics/jumbo_{part}.png"), &plain(part));
    }
    assert_eq!(ids(&home), ["bang/big", "bang/wee", "pngs", "jumbo"]);
    let sets: Vec<GraphicsSet> =
        home.sources().iter().map(|source| GraphicsSet::load(source).unwrap()).collect();
    assert_eq!(sets[3].images["f"].pixel(0, 0), color_of("mark1"));
}

#[test]
fn a_skin_is_cut_up_whatever_it_is_called() {
    for name in ["xp.bmp", "xp.png", "xp.skin", "xp/skin.jpg"] {
        let home = Home::new();
        home.write(&format!("graphics/{name}"), bmp(&sheet()));
        let set = home.load().unwrap();
        let corner = |name: &str| set.images[name].pixel(0, 0).channels();
        assert_eq!(ids(&home), ["xp"]);
        assert_eq!(["8", "x", "w"].map(corner), [[128, 0, 0], [64, 16, 0], [112, 16, 0]]);
        assert_eq!(["digit-minus", "face-pressed"].map(corner), [[120, 33, 0], [108, 55, 0]]);
        assert_eq!(set.panel_color(), Color::rgb(70, 82, 0));
    }
}

#[test]
fn an_image_without_tiles_is_refused_as_a_sheet() {
    let home = Home::new();
    home.paint("graphics/icon.png", &plain("icon"));
    home.paint("graphics/wide.png", &solid(288, 244, Color::BLACK));
    assert!(
        home.load().unwrap_err()[0].contains("is 288x244 pixels, and no tiles were found in it")
    );
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_mangled_skin_or_sprite_file_is_refused_by_name_or_gives_small_tiles(
        (name, file) in prop_oneof![
            (Just("set.bmp"), mangled(bmp(&sheet()))),
            (Just("set.png"), mangled(sheet().to_png().unwrap())),
            (Just("set.spr"), mangled(bang_file(&["big"]))),
        ],
    ) {
        let home = Home::new();
        home.write(&format!("graphics/{name}"), file);
        for source in home.sources() {
            match GraphicsSet::load(&source) {
                Ok(set) => prop_assert!(set.images().all(|(_, image)| image.colors().count() <= 32 * 32)),
                Err(problems) => prop_assert!(problems[0].to_string().contains(name)),
            }
        }
    }
}

#[test]
#[ignore = "needs PENNANT_SAMPLES"]
fn samples_of_skins_are_complete_sets() {
    for name in ["winxpskin.bmp", "classic_dark.png"] {
        let home = Home::new();
        home.write(&format!("graphics/{name}"), fs::read(sample_path("skins").join(name)).unwrap());
        let set = home.load().unwrap();
        assert_eq!((set.tile_size(), set.derived), ((16, 16), vec![("r".to_owned(), "f")]));
    }
}

#[test]
#[ignore = "needs PENNANT_SAMPLES"]
fn samples_under_other_names_load_alike_with_and_without_a_manifest() {
    let home = Home::new();
    for file in fs::read_dir(sample_path("skins/other-names")).unwrap().map(Result::unwrap) {
        home.write(
            &format!("graphics/other/{}", file.file_name().display()),
            fs::read(file.path()).unwrap(),
        );
    }
    let guessed = home.load().unwrap();
    let digits: String = (1..=8).map(|digit| format!("{digit} = 'Num{digit}.png'\n")).collect();
    let others = "b = 'MineCover.png'\nf = 'MineMarked.png'\nm = 'MineBase.png'\n0 = 'Base.png'";
    home.write("graphics/other/set.toml", format!("[tiles]\n{digits}{others}"));
    let mapped = home.load().unwrap();
    assert_eq!(mapped.tile_size(), (30, 30));
    assert!(mapped.places.iter().all(|(tile, place)| guessed.places[tile] == *place));
}

#[test]
#[ignore = "needs PENNANT_SAMPLES"]
fn samples_of_a_games_sprites_load_though_its_counter_digits_have_tiles_names() {
    let home = Home::new();
    home.write("graphics/hunt/MineHunt,ff9", fs::read(sample_path("riscos/MineHunt,ff9")).unwrap());
    let digits: String = (1..=8).map(|digit| format!("{digit} = 's{digit}'\n")).collect();
    home.write(
        "graphics/hunt/set.toml",
        format!("[tiles]\n{digits}b = 'cover'\nf = 'flag'\nm = 'mine'\n0 = 'blank'"),
    );
    let set = home.load().unwrap();
    assert_eq!(set.tile_size(), (24, 24));
    assert!(!set.images.contains_key("9"));
}
