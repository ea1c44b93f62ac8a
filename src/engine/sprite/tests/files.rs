use std::fs;
use std::time::Duration;

use proptest::prelude::*;

use super::{SpriteDraft, apng, bmp, jpeg, mangled, sample_path, seeded, solid, sprite_file};
use crate::base::problem::Result;
use crate::engine::sprite::{Art, Color, Image, MAX_IMAGE_SIDE, riscos};

fn decode_all(file: Vec<u8>) -> Result<Vec<Image>> {
    riscos::sprites(file)?.iter().map(|sprite| sprite.decode(None, MAX_IMAGE_SIDE)).collect()
}

fn colors_of(draft: SpriteDraft) -> Vec<Color> {
    decode_all(sprite_file(&[draft])).unwrap()[0].colors().collect()
}

fn row(mode: u32, last_bit: u32, word: u32) -> SpriteDraft {
    SpriteDraft { mode, bits_used: (0, last_bit), rows: vec![word], ..SpriteDraft::default() }
}

/// A mode word for 90 dots an inch each way.
const fn typed(kind: u32) -> u32 {
    kind << 27 | 90 << 14 | 90 << 1 | 1
}

#[test]
fn an_image_survives_being_saved() {
    let image =
        Image::from_fn(5, 3, |x, y| Color::rgb(x as u8, 200, y as u8).with_alpha(50 * x as u8));
    assert_eq!(Image::decode(&image.to_png().unwrap(), 5), Ok(image.clone()));
    let opaque = image.map(|color| color.with_alpha(255));
    assert_eq!(Image::decode(&bmp(&opaque), 5), Ok(opaque));
}

#[test]
fn an_image_over_the_limit_is_refused_by_its_header() {
    let file = solid(600, 2, Color::WHITE).to_png().unwrap();
    let header_alone = &file[..33];
    assert_eq!(
        Image::decode(header_alone, 512).unwrap_err().cause.to_string(),
        "is 600x2 pixels, over the limit of 512x512"
    );
}

#[test]
fn a_jpeg_is_turned_as_its_note_says() {
    let corner_lit = Image::from_fn(32, 16, |x, y| Color::gray(if x.max(y) < 8 { 255 } else { 0 }));
    let corners = [(0, 0), (31, 0), (31, 15), (0, 15), (0, 0), (15, 0), (15, 31), (0, 31)];
    for (orientation, (x, y)) in (1..).zip(corners) {
        let image = Image::decode(&jpeg(&corner_lit, orientation), 32).unwrap();
        assert_eq!(image.size(), if orientation < 5 { (32, 16) } else { (16, 32) });
        assert!(image.pixel(x, y).luma() > 240, "{orientation}");
    }
}

#[test]
fn an_animated_png_is_a_film_of_whole_frames() {
    let frames = [[0xff0000, 0xff0000], [0xff0000, 0x00ff00], [0x0000ff, 0xff0000]]
        .map(|colors| Image::from_fn(2, 1, |x, _| Color::hex(colors[x as usize])));
    for has_poster in [false, true] {
        let film = Art::Film(frames.to_vec(), Duration::from_millis(50));
        assert_eq!(Art::decode(&apng(has_poster), 2), Ok(film));
    }
}

#[test]
fn sprites_without_a_palette_take_the_default_one() {
    let hex = |colors: &[u32]| colors.iter().copied().map(Color::hex).collect::<Vec<_>>();
    assert_eq!(colors_of(row(18, 1, 0b10)), hex(&[0xffffff, 0x000000]));
    assert_eq!(colors_of(row(19, 3, 0b10_01)), hex(&[0xbbbbbb, 0x777777]));
    assert_eq!(colors_of(row(20, 7, 0xb8)), hex(&[0x004499, 0xdd0000]));
    assert_eq!(
        colors_of(row(21, 31, 0xff_88_60_15)),
        hex(&[0xdd1111, 0x00cc00, 0x0000cc, 0xffffff])
    );
}

#[test]
fn direct_colors_have_red_in_the_low_bits() {
    assert_eq!(
        colors_of(row(typed(5), 31, 0x7c00_001f)),
        [Color::hex(0xff0000), Color::hex(0x0000ff)]
    );
    assert_eq!(colors_of(row(typed(6), 31, 0x77_56_34_12)), [Color::hex(0x123456)]);
}

#[test]
fn a_short_palette_is_extended_by_a_pixels_high_bits() {
    let draft = SpriteDraft { palette: vec![0x112233; 16], ..row(21, 15, 0xf0_01) };
    assert_eq!(colors_of(draft), [Color::hex(0x112233), Color::hex(0x99eebb)]);
}

#[test]
fn skipped_bits_are_passed_over_and_oblong_pixels_doubled() {
    let size = |mode| {
        let image =
            decode_all(sprite_file(&[SpriteDraft { bits_used: (4, 11), ..row(mode, 0, 0x770) }]))
                .unwrap()
                .remove(0);
        assert!(image.colors().all(|color| color == Color::BLACK));
        (image.width(), image.height())
    };
    assert_eq!(
        [27, 12, 2, 3 << 27 | 45 << 14 | 90 << 1 | 1].map(size),
        [(2, 1), (2, 2), (4, 1), (2, 2)]
    );
}

#[test]
fn each_form_of_mask_gives_alpha() {
    let alphas = |mode, mask| {
        let colors = colors_of(SpriteDraft { mask: vec![mask], ..row(mode, 7, 0) });
        colors.into_iter().map(Color::alpha).collect::<Vec<_>>()
    };
    assert_eq!(alphas(27, 0xf0), [0, 255]);
    assert_eq!(alphas(typed(3), 0b01), [255, 0]);
    assert_eq!(alphas(typed(3) | 1 << 31, 0x80_40), [0x40, 0x80]);
}

fn two_sprites() -> Vec<u8> {
    let draft = SpriteDraft {
        palette: vec![7; 16],
        rows: vec![0x1234_5678; 8],
        mask: vec![!0; 8],
        ..row(12, 31, 0)
    };
    sprite_file(&[draft.clone(), SpriteDraft { mode: typed(4), ..draft }])
}

proptest! {
    #![proptest_config(seeded(4000))]

    #[test]
    fn a_mangled_sprite_file_gives_no_more_pixels_than_it_holds(file in mangled(two_sprites())) {
        let most = 2 * 8 * file.len();
        let pixels: usize = decode_all(file).iter().flatten().map(|image| image.colors().count()).sum();
        prop_assert!(pixels <= most);
    }
}

#[test]
#[ignore = "needs PENNANT_SAMPLES"]
fn samples_of_every_png_form_load_and_interlacing_changes_nothing() {
    let load = |name: &str| {
        Image::decode(&fs::read(sample_path("pngsuite").join(name)).unwrap(), 512).unwrap()
    };
    let names = fs::read_dir(sample_path("pngsuite"))
        .unwrap()
        .map(|file| file.unwrap().file_name().into_string().unwrap());
    let names: Vec<String> = names.filter(|name| name.ends_with(".png")).collect();
    assert!(names.len() > 100);
    for name in names {
        assert_eq!(load(&name), load(&name.replace("basi", "basn")), "{name}");
    }
    assert_eq!(load("tbbn3p08.png").pixel(0, 0).alpha(), 0);
}

#[test]
#[ignore = "needs PENNANT_SAMPLES"]
fn samples_of_sprites_decode_at_each_depth_but_cmyk() {
    let load =
        |name: &str| decode_all(fs::read(sample_path(&format!("riscos/{name},ff9"))).unwrap());
    let sizes = [
        ("1bpp_35", (145, 127)),
        ("2bpp_35", (129, 126)),
        ("4bpp_35", (130, 127)),
        ("8bpp_35", (130, 127)),
        ("8bpp_Partial_Palette", (32, 32)),
        ("tile_1-16", (128, 128)),
        ("tile_1-32", (128, 128)),
    ];
    for (name, size) in sizes {
        let image = &load(name).unwrap()[0];
        assert_eq!((image.width(), image.height()), size, "{name}");
    }
    let (coarse, fine) =
        (load("tile_1-16").unwrap().remove(0), load("tile_1-32").unwrap().remove(0));
    assert!(coarse.colors().zip(fine.colors()).all(|(a, b)| a.luma().abs_diff(b.luma()) < 16));
    assert!(load("CMYK_35").unwrap_err().cause.to_string().contains("CMYK"));
}
