use std::fs;

use super::{Home, plain};
use crate::engine::sprite::Color;
use crate::engine::sprite::tests::solid;

fn neon() -> Home {
    let home = Home::new();
    home.paint_set("graphics/neon");
    home
}

#[test]
fn a_set_as_it_comes_out_of_an_archive_equals_a_clean_one() {
    let messy = Home::new();
    messy.paint_set("graphics/neon/Neon");
    fs::rename(messy.path("graphics/neon/Neon/b.png"), messy.path("graphics/neon/Neon/B.PNG"))
        .unwrap();
    for stray in [
        "Neon/Thumbs.db",
        "Neon/.DS_Store",
        "Neon/._b.png",
        "Neon/b.aseprite",
        "__MACOSX/b.png",
        "readme.txt",
    ] {
        messy.write(&format!("graphics/neon/{stray}"), "stray");
    }
    messy.write("graphics/desktop.ini", "stray");
    let (messy, clean) = (messy.load().unwrap(), neon().load().unwrap());
    assert_eq!(
        (messy.about, messy.notices, messy.images),
        (clean.about, clean.notices, clean.images)
    );
}

#[test]
fn optional_tiles_are_derived_and_differ_from_their_origins() {
    let set = neon().load().unwrap();
    let derived: Vec<String> =
        set.derived.iter().map(|(tile, base)| format!("{tile}<{base}")).collect();
    assert_eq!(derived, ["i<b", "u<b", "w<u", "n<m", "x<f", "r<f"]);
    for (tile, base) in &set.derived {
        assert_ne!(set.images[tile], set.images[*base], "{tile}");
    }
}

#[test]
fn all_that_is_wrong_is_reported_at_once() {
    let home = neon();
    for tile in ["f", "7"] {
        fs::remove_file(home.path(&format!("graphics/neon/{tile}.png"))).unwrap();
    }
    home.paint("graphics/neon/2.png", &solid(4097, 1, Color::BLACK));
    home.write("graphics/neon/3.png", &plain("3").to_png().unwrap()[..50]);
    let expected = [
        "graphics/neon: tiles are missing: f, 7;",
        "graphics/neon/2.png: is 4097x1 pixels, over the limit of 4096x4096",
        "graphics/neon/3.png: is damaged or incomplete",
    ];
    let problems = home.load().unwrap_err();
    assert_eq!(problems.len(), expected.len());
    for (problem, start) in problems.iter().zip(expected) {
        assert!(problem.starts_with(start), "{problem}");
    }
}

#[test]
fn a_broken_extra_sprite_is_only_a_notice() {
    let home = neon();
    home.write("graphics/neon/spark.png", "");
    assert!(home.load().unwrap().notices[0].to_string().contains("spark.png"));
}

#[test]
fn a_manifest_maps_tiles_however_it_is_typed() {
    let home = neon();
    home.paint("graphics/neon/Art/Cover.png", &plain("cover"));
    let manifest = "\u{feff}\r\nName = 'Néon'  \r\nFRAME_MS = 20\r\n[Tiles]\r\nB = 'art\\cover.PNG'\r\nm.1 = 'f'\r\n";
    home.write("graphics/neon/Set.toml", manifest);
    let set = home.load().unwrap();
    assert_eq!(
        (set.about.name.as_str(), &set.images["b"], &set.images["m.1"]),
        ("Néon", &plain("cover"), &plain("f"))
    );
    assert_eq!(set.animation("m").unwrap().duration().as_millis(), 20);
}

#[test]
fn a_manifests_faults_come_with_their_line() {
    let home = neon();
    let faults = [
        ("\nname = Neon", "set.toml:2: "),
        ("name = 3", "set.toml:1: `name` must be text"),
        ("\n\nframe_ms = 0", "set.toml:3: `frame_ms` must be"),
        ("[tiles]\nb = 'gone.png'", "set.toml:2: the set has no file or sprite `gone.png`"),
    ];
    for (manifest, expected) in faults {
        home.write("graphics/neon/set.toml", manifest);
        let problems = home.load().unwrap_err();
        assert!(problems[0].contains(expected), "{problems:?}");
    }
    home.write("graphics/neon/set.toml", "\nlicence = 'MIT'");
    assert!(
        home.load().unwrap().notices[0]
            .to_string()
            .ends_with(":2: unknown key `licence`; did you mean `license`?")
    );
}

#[test]
fn a_manifest_cannot_reach_outside_its_folder() {
    let home = neon();
    home.paint("private.png", &plain("private"));
    #[cfg_attr(not(unix), expect(unused_mut))]
    let mut ways = vec![
        "../../private.png".to_owned(),
        "..\\..\\private.png".to_owned(),
        home.path("private.png").display().to_string(),
    ];
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink(home.path(""), home.path("graphics/neon/link")).unwrap();
        ways.push("link/private.png".to_owned());
    }
    for way in ways {
        home.write("graphics/neon/set.toml", format!("[tiles]\nb = '{way}'"));
        assert!(home.load().unwrap_err()[0].contains("outside the set's folder"), "{way}");
    }
}

#[test]
fn help_comes_from_the_manifest_then_the_sets_messages_then_the_shelfs() {
    let home = neon();
    let help = || home.load().unwrap().about.help;
    home.write(
        "graphics/Messages",
        "# Help\rOther:line\rHelp_Menu_Graphics_neon2:No\rHELP_MENU_GRAPHICS_Neon:Shelf: yes",
    );
    assert_eq!(help(), "Shelf: yes");
    home.write("graphics/neon/Messages,fff", "Help_Menu_Graphics_neon:Own\n");
    assert_eq!(help(), "Own");
    home.write("graphics/neon/set.toml", "help = \"Manifest\\u001b[0m\"");
    assert_eq!(help(), "Manifest [0m");
}

#[test]
fn help_is_cut_after_235_characters_and_the_set_still_loads() {
    let home = neon();
    for (length, too_long) in [(235, false), (236, true)] {
        home.write(
            "graphics/Messages",
            format!("\nHelp_Menu_Graphics_neon:{}", "é".repeat(length)),
        );
        let set = home.load().unwrap();
        assert_eq!((set.about.help, set.about.help_too_long), ("é".repeat(235), too_long));
        assert_eq!(
            set.notices
                .iter()
                .any(|notice| notice.line == Some(2)
                    && notice.cause.to_string().contains("too long")),
            too_long
        );
    }
}

#[test]
fn a_palette_swap_is_asked_once_for_each_color() {
    let mut asked = Vec::new();
    let set = neon().load().unwrap().recolored(|color| {
        asked.push(color);
        Ok(Color::WHITE)
    });
    assert_eq!(set.unwrap().images["3"], solid(8, 6, Color::WHITE));
    assert_eq!(asked.iter().collect::<std::collections::BTreeSet<_>>().len(), asked.len());
}
