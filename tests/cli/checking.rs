//! What `pennant check` tells a modder, and what it keeps from the terminal.

use crate::running::User;

pub const SOUND: &[u8] = include_bytes!("../../sounds/classic/flag.wav");

#[test]
fn every_fault_of_a_script_is_told_in_one_run() {
    let author = User::new();
    let rule = [
        "return { api = 1, name = 'A', levels = { { 'a', 5, 5, 3 } },",
        "abuot = 'x',",
        "wrap = 1,",
        "laws = { { says = 1 },",
        "{ says = 'b', connected = 'mine' } },",
        "clue = function(a) return a.mnies end,",
        "on = { open = function() error('oops') end } }",
    ];
    author.write("a.lua", rule.join("\n"));
    author.write("b.lua", "return { api = 1,\nscanlines = 9,\ncolors = { text = 1,\npanel = 2 } }");
    let faults = author.fails(&["check", "a.lua", "b.lua"]);
    let places: Vec<&str> = faults.lines().filter_map(|line| line.split(": ").nth(1)).collect();
    let expected =
        "a.lua:2 a.lua:3 a.lua:4 a.lua:5 a.lua:6 a.lua:7 b.lua:1 b.lua:2 b.lua:3 b.lua:4";
    assert_eq!(places[..places.len() - 1].join(" "), expected, "{faults}");
}

#[test]
fn a_fault_that_only_follows_from_another_is_not_told() {
    let author = User::new();
    let clue = "clue = function(a) return a:mine(2, 0) and 1 or 0 end";
    author.write(
        "a.lua",
        format!("return {{ api = 1, name = 'A', neighbours = radius(2),\n{clue} }}"),
    );
    assert!(!author.fails(&["check", "a.lua"]).contains("a.lua:2"));
}

#[test]
fn a_theme_must_find_its_sprites_in_its_own_set() {
    let author = User::new();
    let effect = "effects = { win = { seconds = 1, draw = function(screen) screen:sprite('star', 0, 0) end } }";
    for key in ["tile = function() return 'star' end", effect] {
        author
            .write("a.lua", format!("return {{ api = 1, name = 'A', graphics = 'mono',\n{key} }}"));
        assert!(
            author
                .fails(&["check", "a.lua"])
                .contains("a.lua:2: the theme's set has no sprite `star`")
        );
    }
}

#[test]
fn a_file_is_not_passed_as_another_kind() {
    let author = User::new();
    author.write("assets/click.wav", SOUND);
    for name in ["a", "c", "d", "e"] {
        author.write(&format!("assets/{name}.png"), "torn");
    }
    author.write("my-set.toml", "name = 'Mine'\nhelp = 'Tiles.'");
    author.write("other.ftl", "shopping-cart = Cart");
    author.write("plain.lua", "return { api = 1, name = 'A', levels = { { 'a', 5, 5, 3 } } }");
    assert!(author.fails(&["check", "assets"]).contains("1 of 2 failed"));
    assert!(author.fails(&["check", "my-set.toml"]).contains("name it set.toml"));
    assert!(author.fails(&["check", "other.ftl"]).contains("none of the game's messages"));
    assert!(
        author.fails(&["check", "plain.lua", "--kind", "theme"]).contains("unknown key `levels`")
    );
}

#[test]
fn a_pack_gets_a_line_for_each_file() {
    let author = User::new();
    for name in ["Click.wav", "explosion.wav", "menu.wav"] {
        author.write(&format!("sounds/{name}"), SOUND);
    }
    #[cfg(unix)]
    std::os::unix::fs::symlink("gone.wav", author.path("sounds/win.wav")).unwrap();
    let report = author.succeeds(&["check", "sounds"]);
    for line in
        ["Click.wav: open", "explosion.wav: bomb", "menu.wav: serves as nothing", "`inherits = "]
    {
        assert!(report.contains(line), "{report}");
    }
    assert_eq!(report.contains("win.wav: is a dead link"), cfg!(unix));
    author.write("sounds/pack.toml", "[sounds]\nwin = 'menu.wv'");
    assert!(
        author
            .fails(&["check", "sounds"])
            .contains("pack.toml:2: the pack has no file `menu.wv`; did you mean `menu.wav`?")
    );
}

#[test]
fn a_decoder_that_panics_prints_only_the_problem() {
    // Stereo Microsoft ADPCM whose header claims three channels.
    let fields: [u16; 25] = [
        2, 3, 8000, 0, 8000, 0, 256, 4, 32, 244, 7, 256, 0, 512, 0xff00, 0, 0, 192, 64, 240, 0,
        460, 0xff30, 392, 0xff18,
    ];
    let format = fields.map(u16::to_le_bytes).concat();
    let author = User::new();
    author.write(
        "odd.wav",
        [b"RIFF\0\0\0\0WAVEfmt \x32\0\0\0", &format[..], b"data\0\x02\0\0", &[0; 512]].concat(),
    );
    let faults = author.fails(&["check", "odd.wav"]);
    assert!(faults.contains("odd.wav: is damaged") && !faults.contains("panicked"), "{faults}");
}

#[test]
fn a_name_cannot_steer_the_terminal() {
    let author = User::new();
    let name = "a\u{9b}31m\u{202e}b";
    author.write(
        &format!("home/scripts/themes/{name}.lua"),
        format!("return {{ api = 1, name = '{name}' }}"),
    );
    for arguments in [&["list"][..], &["list", "--json"], &["check", name]] {
        let printed = author.succeeds(arguments);
        assert!(printed.contains("31m") && !printed.contains(['\u{9b}', '\u{202e}']), "{printed}");
    }
    assert_eq!(crate::plugins::listed(&author, "theme", name)["origin"], "user");
}

#[test]
fn a_translation_may_format_numbers_and_is_told_what_falls_back_to_english() {
    let author = User::new();
    author.write("fr.ftl", "level-help = { NUMBER($mines) } mines\nmenu-game = { UPPER(\"jeu\") }");
    let report = author.succeeds(&["check", "fr.ftl"]);
    assert!(report.contains("`menu-game` will be shown in English"), "{report}");
    assert!(!report.contains("level-help"), "{report}");
}

#[test]
fn each_kind_of_file_has_a_limit_that_suits_it() {
    let author = User::new();
    let list = format!("a = [{}]", "1,".repeat(300_000));
    for file in ["set/set.toml", "pack/pack.toml", "settings.toml", "profile.toml"] {
        author.write(file, &list);
        assert!(
            author.fails(&["check", file]).contains("larger than the limit of 512 KiB"),
            "{file}"
        );
    }
    author.write("game.moves", format!("# pennant game 1\n{}", "# rule: a\n".repeat(1000)));
    assert!(
        author.fails(&["replay", "game.moves"]).contains("game.moves:18: holds more than 16 rules")
    );
}
