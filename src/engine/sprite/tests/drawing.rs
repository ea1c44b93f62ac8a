use std::time::Duration;

use proptest::prelude::*;

use super::{seeded, solid};
use crate::engine::sprite::{Animation, Canvas, Color, Font, Grays, Image, Rect};

const WHITE: Color = Color::WHITE;

/// Each row, with `#` for what is not black.
fn picture(canvas: &Canvas) -> Vec<String> {
    let row = |row: &[u32]| row.iter().map(|&pixel| if pixel == 0 { '.' } else { '#' }).collect();
    canvas.pixels().chunks(canvas.bounds().width as usize).map(row).collect()
}

#[test]
fn colors_are_read_in_three_lengths_and_nothing_else() {
    assert_eq!("#F80".parse(), Ok(Color::rgb(255, 136, 0)));
    assert_eq!(" #ff8800".parse(), Ok(Color::rgb(255, 136, 0)));
    assert_eq!("#ff880040".parse(), Ok(Color::rgb(255, 136, 0).with_alpha(64)));
    for wrong in ["ff8800", "#ff880", "#+f8800", "#gg0000", "#", "red"] {
        assert!(wrong.parse::<Color>().is_err(), "{wrong}");
    }
}

#[test]
fn blending_is_exact_at_both_ends() {
    let (top, below) = (Color::hex(0x12ff56), Color::hex(0xfe01ba));
    assert_eq!(top.over(below), top);
    assert_eq!(top.with_alpha(0).over(below), below);
    assert_eq!(WHITE.with_alpha(128).over(Color::BLACK), Color::gray(128));
}

#[test]
fn an_image_is_cut_by_the_edge_and_the_clip() {
    let mut canvas = Canvas::new(5, 3);
    canvas.blit(&solid(3, 3, WHITE), -2, -1);
    canvas.clipped(Rect::new(3, 1, 9, 9), |canvas| canvas.blit(&solid(9, 2, WHITE), 0, 0));
    assert_eq!(picture(&canvas), ["#....", "#..##", "....."]);
}

#[test]
fn zoom_makes_squares_and_leaves_clear_pixels_alone() {
    let diagonal = Image::from_fn(2, 2, |x, y| if x == y { WHITE } else { Color::CLEAR });
    let mut canvas = Canvas::new(4, 4);
    canvas.blit_zoomed(&diagonal, -1, 0, 2);
    assert_eq!(picture(&canvas), ["#...", "#...", ".##.", ".##."]);
}

#[test]
fn a_line_has_both_its_ends_and_a_ring_is_hollow() {
    let mut canvas = Canvas::new(10, 5);
    canvas.circle((2, 2), 2, 1, WHITE);
    canvas.line((9, 4), (6, 1), 1, WHITE);
    assert_eq!(
        picture(&canvas),
        [".###......", "#...#.#...", "#...#..#..", "#...#...#.", ".###.....#"]
    );
}

#[test]
fn a_shift_moves_only_its_area() {
    let mut canvas = Canvas::new(4, 3);
    canvas.fill(Rect::new(1, 0, 3, 1), WHITE);
    canvas.shift(Rect::new(0, 0, 3, 3), -1, 1);
    assert_eq!(picture(&canvas), [".###", "##..", "...."]);
}

#[test]
fn scanlines_darken_every_second_row() {
    let mut canvas = Canvas::showing(&solid(2, 4, WHITE), WHITE);
    canvas.scanlines(canvas.bounds(), 1.0);
    assert_eq!(picture(&canvas), ["##", "..", "##", ".."]);
}

#[test]
fn a_reduced_frame_has_just_that_many_grays() {
    for (grays, expected) in [(Grays::Two, &[0, 255][..]), (Grays::Four, &[0, 85, 170, 255])] {
        let mut canvas =
            Canvas::showing(&Image::from_fn(256, 1, |x, _| Color::gray(x as u8)), WHITE);
        canvas.reduce(grays);
        let mut levels: Vec<u8> = canvas.to_image().colors().map(Color::luma).collect();
        levels.dedup();
        assert_eq!(levels, expected);
    }
}

#[test]
fn accents_greek_and_cyrillic_have_glyphs_of_their_own() {
    for font in [Font::REGULAR, Font::BOLD] {
        assert!(!font.has('\u{4e00}'));
        for character in "éßłőğșΩλЖя".chars() {
            assert!(font.has(character), "{character}");
        }
    }
    assert_eq!(Font::REGULAR.scaled(2).width("Жé"), 24);
}

#[test]
fn an_animation_plays_each_frame_once() {
    let animation = Animation { frames: 2, frame_time: Duration::from_millis(50) };
    let frames = [0, 49, 50, 100].map(|ms| animation.frame_at(Duration::from_millis(ms)));
    assert_eq!(frames, [Some(1), Some(1), Some(2), None]);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn clipping_changes_nothing_inside_and_all_outside(
        [x, y, width, height, a, b] in prop::array::uniform6(prop_oneof![9 => -20..40, 1 => -8_000_000..8_000_000]),
    ) {
        let draw = |canvas: &mut Canvas| {
            let veil = WHITE.with_alpha(60);
            canvas.fill(Rect::new(x, y, width, height), veil);
            canvas.line((x, y), (a, b), 2, veil);
            canvas.circle((a, b), width, 3, veil);
            canvas.text("Mine", a, y, Font::TINY.scaled(2), veil);
            canvas.blit(&Image::from_fn(9, 9, |x, y| Color::rgb(x as u8, y as u8, 9)), x, b);
            canvas.blit_stretched(&solid(3, 2, veil), Rect::new(a, b, width, height), |color| color);
        };
        let clip = Rect::new(4, 6, 11, 9);
        let (mut whole, mut clipped) = (Canvas::new(20, 20), Canvas::new(20, 20));
        draw(&mut whole);
        clipped.clipped(clip, draw);
        for (x, y) in whole.bounds().points() {
            prop_assert_eq!(clipped.pixel(x, y), if clip.contains(x, y) { whole.pixel(x, y) } else { Color::BLACK });
        }
    }
}
