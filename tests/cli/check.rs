//! What `pennant check` tells a modder, and what it keeps from the terminal.

use crate::user::User;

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

/// A rule with one small level. Its `keys` begin on line 2.
fn rule(keys: &str) -> String {
    format!("return {{ api = 1, name = 'A', levels = {{ {{ 'a', 5, 5, 5 }} }},\n{keys} }}")
}

#[test]
fn a_rule_plays_only_sounds_that_some_pack_has() {
    let author = User::new();
    for hook in [
        "finish = function(game) game:sound('go' .. 'ng') end",
        "second = function(game) if game.seconds == 300 then game:sound('Gong') end end",
    ] {
        author.write("a.lua", rule(&format!("on = {{ {hook} }}")));
        let faults = author.fails(&["check", "a.lua"]);
        assert!(
            faults.contains("a.lua:2: ") && faults.contains("no sound pack has `gong`"),
            "{faults}"
        );
    }
    author.write("bells/gong.wav", SOUND);
    assert!(author.succeeds(&["check", "a.lua", "bells"]).contains("plays sounds from: bells"));

    author.write("home/sounds/gong.wav", SOUND);
    author.succeeds(&["check", "a.lua"]);
    assert!(author.fails(&["pack", "a.lua", "--to", "a.zip"]).contains("is in no pack"));
    author.succeeds(&["install", "bells"]);
    assert!(author.succeeds(&["pack", "a.lua", "--to", "a.zip"]).contains("sounds/bells"));
    User::new().succeeds(&["install", author.path("a.zip").to_str().unwrap()]);

    author.write(
        "a.lua",
        rule("on = { open = function(game) game:sound('tick') game:sound('bmob') end }"),
    );
    assert!(author.fails(&["check", "a.lua"]).contains("did you mean `bomb`?"));
}

#[test]
fn print_shows_what_a_table_holds() {
    let printed = |code: &str| {
        let author = User::new();
        author.write("a.lua", rule(&format!("on = {{ start = function(game) {code} end }}")));
        author.write("moves", "open 2,2");
        let (_, printed) = author.exits(&["play", "--rule", "a.lua", "--moves", "moves"], 0);
        printed.strip_prefix("a: ").unwrap().trim_end().to_owned()
    };
    for (code, expected) in [
        ("print('a', 1, 2.0, nil, {}, print)", "a 1 2.0 nil {} function"),
        (
            "print { 7, 'b', z = { true }, a = 0.5, [10] = 1, [9] = 2, ['x y'] = '\\27' }",
            r#"{ 7, "b", [9] = 2, [10] = 1, a = 0.5, ["x y"] = "\u{1b}", z = { true } }"#,
        ),
        ("local b = {} local t = { b, b } t.me = t print(t)", "{ {}, {}, me = <cycle> }"),
        ("print(game:cell(2, 2))", "{ mine = false, open = false }"),
    ] {
        assert_eq!(printed(code), expected);
    }
    let huge = printed("local t = {} for _ = 1, 1000 do t = { t, t, t, t, t, t } end print(t)");
    assert!(huge.contains("{...}") && huge.ends_with("...") && huge.len() < 2100, "{huge}");
}

#[test]
fn an_error_is_followed_by_the_calls_that_led_to_it() {
    let frames = |fault: &str, clue: &str| {
        let author = User::new();
        let helpers = format!(
            "local function inner(a) {fault} end
            local function outer(a) table.sort({{ 1, 2 }}, function()
              inner(a) end) end\n"
        );
        author.write("a.lua", helpers + &rule(&format!("clue = function(a) {clue} end")));
        let faults = author.fails(&["check", "a.lua"]);
        faults.lines().filter_map(|line| line.strip_prefix("  ")).collect::<Vec<_>>().join("; ")
    };
    for fault in ["error('oops')", "return a.mnies", "return a.mines + {}", "while true do end"] {
        assert_eq!(
            frames(fault, "outer(a)"),
            "a.lua:1: in `inner`; a.lua:3: in a function; a.lua:2: in `outer`; a.lua:5: in `clue`"
        );
    }
    assert_eq!(
        frames("error('oops')", "return inner(a)"),
        "a.lua:1: in a function; ...; a.lua:5: in `clue`"
    );
    assert_eq!(frames("", "error('oops')"), "");
    assert!(frames("inner(a)", "inner(a)").matches("; ").count() < 25);
}

#[test]
fn a_profile_with_an_impossible_level_or_a_slip_is_refused_in_plain_words() {
    let author = User::new();
    let level = |rest: &str| format!("levels = [{{ name = 'a', size = '4x4', {rest} }}]");
    for (line, expected) in [
        (level("mines = 16"), ":2: level 1 \"a\": 16 mines leave no safe cell on 4x4; use fewer"),
        (level("mines = 0"), ":2: level 1 \"a\": "),
        (
            level("mines = 2 }, { name = 'A', size = '5x5', mines = 2"),
            ":2: level 2 \"A\": its name",
        ),
        (level("mines = '3'"), ":2: `mines` is \"3\"; make it a whole number"),
        (level("mine = 3"), ":2: unknown key `mine`; did you mean `mines`?"),
        ("[[levels]]\nname = 'a'\nmines = 3".into(), ":2: `size` is missing"),
        ("levels = 'easy'".into(), ":2: `levels` is \"easy\"; make it a list such as"),
        ("help = two words".into(), ":2: `help = two words` cannot be read; write `key = value`"),
        ("name = 'again'".into(), ":2: `name` is given twice"),
        ("[keys]\nesc = 1".into(), ":3: `esc` is 1; make it text in double quotes"),
        ("[settings]\nlevel = 'evil'".into(), ":3: `evil` is not a level"),
    ] {
        author.write("mine.toml", format!("name = 'Mine'\n{line}\n[times]\n"));
        let error = author.fails(&["check", "mine.toml"]);
        assert!(error.contains(&format!("mine.toml{expected}")), "{error}");
    }
    author.succeeds(&[
        "check",
        "--kind",
        "profile",
        "psion",
        "bang",
        "flag-day",
        "mineclone",
        "ranked",
    ]);
}
