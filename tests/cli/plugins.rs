//! `pennant new`, `check` and `list`.

use std::fs;

use serde_json::Value;

use crate::user::User;

pub fn listed(user: &User, kind: &str, name: &str) -> Value {
    let listing = user.succeeds(&["list", "--json"]);
    let mut all = listing.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    all.find(|plugin| plugin["kind"] == kind && plugin["name"] == name).unwrap()
}

#[test]
fn each_starter_passes_the_check_and_is_listed() {
    let author = User::new();
    for (kind, noun) in [
        ("graphics", "graphics set"),
        ("sounds", "sound pack"),
        ("rule", "rule"),
        ("theme", "theme"),
    ] {
        let path = author.succeeds(&["new", kind, "Zoë 2"]);
        let report = author.succeeds(&["check", path.trim_end()]);
        assert!(report.contains(noun) && report.contains("Zoë 2"), "{report}");
        let plugin = listed(&author, kind, "zoë 2");
        assert_eq!((&plugin["origin"], &plugin["error"]), (&"user".into(), &Value::Null));
    }
}

#[test]
fn new_copies_any_shipped_plugin_under_the_new_name() {
    let author = User::new();
    let listing = author.succeeds(&["list", "--json"]);
    let all = listing.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    let shipped: Vec<Value> = all.filter(|plugin| plugin["origin"] == "embedded").collect();
    let word = |plugin: &Value, key: &str| plugin[key].as_str().unwrap().to_owned();
    for plugin in &shipped {
        let name = word(plugin, "name");
        author.succeeds(&["new", &word(plugin, "kind"), &format!("my {name}"), "--from", &name]);
    }
    let listing = author.succeeds(&["list", "--json"]);
    let all = listing.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    let copies: Vec<Value> =
        all.filter(|plugin| plugin["origin"] == "user" && plugin["kind"] != "folder").collect();
    assert_eq!(copies.len(), shipped.len());
    for copy in copies {
        assert_eq!((&copy["title"], &copy["error"]), (&copy["name"], &Value::Null));
    }
    assert!(
        author.fails(&["new", "rule", "a", "--from", "knigt"]).contains("did you mean `knight`?")
    );
}

#[test]
fn new_equips_the_editor_but_keeps_its_settings() {
    let author = User::new();
    author.write("home/.luarc.json", "mine");
    let script = author.succeeds(&["new", "rule", "a", "--from", "knight"]);
    let read = |path| fs::read_to_string(path).unwrap();
    assert!(read(script.trim_end().into()).contains("---@type pennant.Rule\nreturn {"));
    assert_eq!(read(author.path("home/.luarc.json")), "mine");
    let settings: Value =
        serde_json::from_str(&read(author.path("home/scripts/rules/.luarc.json"))).unwrap();
    let stubs =
        author.path("home/scripts/rules").join(settings["workspace.library"][0].as_str().unwrap());
    assert!(read(stubs.join("rule.lua")).contains("@class pennant.Rule"));
}

#[test]
fn new_never_overwrites_and_never_takes_a_path() {
    let author = User::new();
    let path = author.succeeds(&["new", "theme", "dusk"]);
    fs::write(path.trim_end(), "my work").unwrap();
    assert!(author.fails(&["new", "theme", "DUSK"]).contains("exists already"));
    assert_eq!(fs::read_to_string(path.trim_end()).unwrap(), "my work");
    for name in ["../up", "a/b", "", ".hidden", "a\"b", "a+b"] {
        assert!(
            author.fails(&["new", "rule", name]).contains("cannot be a plugin's name"),
            "{name}"
        );
    }
    assert!(!author.path("home/scripts/rules").exists());
}

#[test]
fn check_says_what_it_derived_and_draws_a_sheet() {
    let author = User::new();
    author.succeeds(&["new", "graphics", "plain"]);
    fs::remove_file(author.path("home/graphics/plain/i.png")).unwrap();
    fs::write(
        author.path("home/graphics/Messages"),
        format!("Help_Menu_Graphics_plain:{}", "x".repeat(236)),
    )
    .unwrap();
    fs::remove_file(author.path("home/graphics/plain/set.toml")).unwrap();
    let report = author.succeeds(&["check", "home/graphics/plain", "--sheet", "sheet.png"]);
    assert!(report.contains("i from b") && report.contains("too long"), "{report}");
    assert!(fs::read(author.path("sheet.png")).unwrap().starts_with(b"\x89PNG"));
}

#[test]
fn check_reports_every_fault_and_list_keeps_the_broken_set() {
    let author = User::new();
    author.succeeds(&["new", "graphics", "torn"]);
    for tile in ["f", "3"] {
        fs::remove_file(author.path(&format!("home/graphics/torn/{tile}.png"))).unwrap();
    }
    fs::write(author.path("noise.wav"), "RIFF").unwrap();
    let (report, faults) = author.exits(&["check", "torn", "noise.wav", "absent", "beeper"], 1);
    assert!(report.contains("sound pack \"Beeper\""), "{report}");
    for fault in ["missing: f, 3", "noise.wav: ", "absent: ", "3 of 4 failed"] {
        assert!(faults.contains(fault), "{faults}");
    }
    assert!(
        listed(&author, "graphics", "torn")["error"].as_str().unwrap().contains("missing: f, 3")
    );
    assert!(author.succeeds(&["list"]).contains("BROKEN"));
}

#[test]
fn check_knows_a_theme_anywhere_by_its_keys_and_runs_it() {
    let author = User::new();
    let theme = "return { api = 1, name = 'Oops', graphics = 'mono',\n recolor = function(r) return r + nil end }";
    fs::write(author.path("oops.lua"), theme).unwrap();
    assert!(
        author.fails(&["check", "oops.lua"]).contains("oops.lua:2: attempt to perform arithmetic")
    );
    fs::write(author.path("oops.lua"), theme.replace("mono", "monoo")).unwrap();
    assert!(author.fails(&["check", "oops.lua"]).contains("did you mean `mono`?"));
}

#[test]
fn every_shipped_theme_passes_the_check() {
    let themes = concat!(env!("CARGO_MANIFEST_DIR"), "/scripts/themes");
    let report = User::new().succeeds(&["check", themes]);
    assert_eq!(report.matches(": theme \"").count(), fs::read_dir(themes).unwrap().count());
}

#[test]
fn the_themes_in_the_manual_pass_the_check() {
    let author = User::new();
    let manual =
        fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/docs/themes.md")).unwrap();
    let examples: Vec<&str> =
        manual.split("```").filter_map(|block| block.strip_prefix("lua")).collect();
    assert!(!examples.is_empty());
    for example in examples {
        fs::write(author.path("example.lua"), example).unwrap();
        assert!(author.succeeds(&["check", "example.lua"]).contains(": theme "));
    }
}

#[test]
fn list_shows_embedded_plugins_and_the_folders_and_makes_nothing() {
    let author = User::new();
    assert_eq!(listed(&author, "graphics", "classic")["origin"], "embedded");
    assert!(author.succeeds(&["list"]).contains(&author.path("home").display().to_string()));
    assert!(!author.path("home").exists());
}

#[test]
fn a_seed_gives_the_same_board_and_hook_results_in_separate_runs() {
    let author = User::new();
    let rule = "return { api = 1, name = 'Gremlin', on = { open = function(game)
        for word in pairs { a = 1, bb = 1, ccc = 1, dddd = 1, eeeee = 1 } do
          game:flag(game:random(25) + #word - 1, math.random(16) - 1)
        end
      end } }";
    fs::write(author.path("gremlin.lua"), rule).unwrap();
    fs::write(author.path("moves"), "open 5,5").unwrap();
    let play = |seed: u8| {
        let options = "--rule gremlin.lua --level expert --moves moves --seed";
        author.succeeds(&format!("play {options} {seed}").split(' ').collect::<Vec<_>>())
    };
    assert!(play(1).contains('F'));
    assert_eq!(play(1), play(1));
    assert_ne!(play(1), play(2));
}

#[test]
fn new_takes_its_kind_as_people_type_it_and_says_what_it_hides() {
    let (path, notice) = User::new().exits(&["new", "RULES", "Knight"], 0);
    assert!(path.trim_end().ends_with("Knight.lua"), "{path}");
    assert!(notice.contains("the built-in rule `Knight`"), "{notice}");
}

#[test]
fn rules_are_checked_in_combination() {
    let author = User::new();
    assert!(author.succeeds(&["check", "knight+lives"]).contains("rule \"Knight + Lives\""));
    for (names, cause) in [
        ("knight+cross", "both set `neighbors`"),
        ("knight+lair", "did you mean `liar`?"),
        ("knight+", "join several as in `knight+liar`"),
    ] {
        assert!(author.fails(&["check", names]).contains(cause), "{names}");
    }
}

#[test]
fn a_messages_file_among_scripts_is_passed_over() {
    let author = User::new();
    author.succeeds(&["new", "theme", "dusk"]);
    fs::write(author.path("home/scripts/themes/Messages"), "").unwrap();
    assert!(author.succeeds(&["check", "home/scripts/themes"]).contains("theme \"dusk\""));
}

#[test]
fn check_reads_settings() {
    let player = User::new();
    fs::write(player.path("settings.toml"), "zoom = 3\nsound = true").unwrap();
    assert!(player.succeeds(&["check", "settings.toml"]).ends_with("changed: zoom\n"));
    fs::write(player.path("settings.toml"), "zoom = 3\nvolume = 101").unwrap();
    assert!(player.fails(&["check", "settings.toml"]).contains("settings.toml:2: "));
    fs::write(player.path("settings.toml"), "[keys]\nx = \"restrat\"").unwrap();
    assert!(player.fails(&["check", "settings.toml"]).contains("settings.toml:2: "));
}

#[test]
fn a_pasted_lookalike_is_named_in_every_kind_of_file() {
    let author = User::new();
    fs::create_dir(author.path("pack")).unwrap();
    for (value, name) in [("“A”", "curly quote"), ("\u{a0}'A'", "no-break space")] {
        for file in ["settings.toml", "profile.toml", "pack/pack.toml", "rule.lua"] {
            fs::write(author.path(file), format!("\nname = {value}")).unwrap();
            let error = author.fails(&["check", file]).replace('\\', "/");
            assert!(error.contains(&format!("{file}:2: ")) && error.contains(name), "{error}");
        }
    }
}

#[test]
fn check_reads_profiles_and_translations() {
    let author = User::new();
    fs::write(author.path("mine.toml"), "name = 'Mine'\n[settings]\nzoom = 99").unwrap();
    assert!(author.fails(&["check", "mine.toml"]).contains("mine.toml:3: "));
    assert!(author.succeeds(&["check", "psion"]).contains(": profile "));
    fs::write(author.path("fr.ftl"), "language-name = Français").unwrap();
    let report = author.succeeds(&["check", "fr.ftl"]);
    assert!(report.contains("\"Français\"") && report.contains("menu-game"), "{report}");
    assert!(!author.succeeds(&["check", "de"]).contains("left in English"));
}

#[test]
fn check_names_the_characters_of_a_translation_that_cannot_be_drawn() {
    let author = User::new();
    fs::write(
        author.path("xx.ftl"),
        "# ת\nlanguage-name = Việt 日本語 한국어 √\nmenu-help = กก ש\n",
    )
    .unwrap();
    let report = author.succeeds(&["check", "xx.ftl"]);
    assert!(report.contains("shows `?`: ש (U+05E9), ก (U+0E01)\n"), "{report}");
    assert!(!author.succeeds(&["check", "de"]).contains("the fonts lack"));
}

#[test]
fn a_picture_or_a_translation_that_asks_too_much_breaks_only_itself() {
    let user = User::new();
    user.succeeds(&["new", "graphics", "tall"]);
    std::fs::remove_file(user.path("home/graphics/tall/b.png")).unwrap();
    user.write(
        "home/graphics/tall/b.svg",
        "<svg width='16' height='16'><rect width='9' height='5e8'/></svg>",
    );
    user.write("home/scripts/languages/it.ftl", r#"language-name = { "\u00é" }"#);
    user.write(
        "home/scripts/languages/pt.ftl",
        "language-name = { NUMBER(1, minimumFractionDigits: 99999999999) }",
    );
    for (kind, name, file) in [
        ("graphics", "tall", "b.svg: "),
        ("language", "it", "it.ftl:1: "),
        ("language", "pt", "pt.ftl:1: "),
    ] {
        assert!(listed(&user, kind, name)["error"].as_str().unwrap().contains(file), "{name}");
    }
    assert!(listed(&user, "theme", "meadow")["error"].is_null());
}
