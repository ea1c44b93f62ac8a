//! `pennant pack`, `pennant install`, and zips that are dropped in as they are.

use std::fs;
use std::io::Write;

use serde_json::Value;

use crate::check::SOUND;
use crate::plugins::listed;
use crate::user::User;

const THEME: &str = "return { api = 1, name = 'Dusk', graphics = 'tiles', sounds = 'noises' }";

/// A zip whose files are stored as they are.
pub fn zip<'a>(files: impl IntoIterator<Item = (String, &'a [u8])>) -> Vec<u8> {
    let mut zip = rawzip::ZipArchiveWriter::new(Vec::new());
    for (name, bytes) in files {
        let (mut entry, config) =
            zip.new_file(rawzip::path::EntryPath::verbatim(name.as_bytes())).start().unwrap();
        let mut writer = config.wrap(&mut entry);
        writer.write_all(bytes).unwrap();
        let (_, descriptor) = writer.finish().unwrap();
        entry.finish(descriptor).unwrap();
    }
    zip.finish().unwrap()
}

fn author() -> User {
    let author = User::new();
    author.succeeds(&["new", "graphics", "tiles"]);
    author.succeeds(&["new", "sounds", "base"]);
    author.write("home/sounds/noises/pack.toml", "inherits = 'base'");
    author.write("home/scripts/themes/dusk.lua", THEME);
    author
}

#[test]
fn a_packed_theme_brings_all_that_it_needs_to_another_player() {
    let (author, player) = (author(), User::new());
    let packed = author.succeeds(&["pack", "dusk", "--to", "dusk.zip"]);
    let expected = "dusk.zip graphics/tiles scripts/themes/dusk.lua sounds/base sounds/noises";
    assert_eq!(packed.split_whitespace().collect::<Vec<_>>().join(" "), expected);

    let file = author.path("dusk.zip").display().to_string();
    let installed = player.succeeds(&["install", &file]);
    assert_eq!(
        installed.trim_end(),
        player.path("home").join("mods").join("dusk.zip").to_str().unwrap()
    );
    for (kind, name) in [("theme", "dusk"), ("graphics", "tiles"), ("sounds", "noises")] {
        let plugin = listed(&player, kind, name);
        assert_eq!((&plugin["origin"], &plugin["error"]), (&"mod".into(), &Value::Null));
    }
    assert!(player.succeeds(&["check", "dusk", "base"]).contains("bomb.wav: bomb"));
    assert!(player.fails(&["install", &file]).contains("exists already"));
}

#[test]
fn what_is_broken_is_neither_packed_nor_installed() {
    let author = author();
    author.write("home/sounds/base/win.wav", "torn");
    assert!(author.fails(&["pack", "dusk", "--to", "dusk.zip"]).contains("win.wav"));
    assert!(author.fails(&["pack", "dawn", "--to", "dusk.zip"]).contains("dawn"));
    assert!(!author.path("dusk.zip").exists());

    let player = User::new();
    player.write("lone.zip", zip([("scripts/themes/dusk.lua".to_owned(), THEME.as_bytes())]));
    assert!(player.fails(&["install", "lone.zip"]).contains("there is no graphics set `tiles`"));
    assert!(!player.path("home").exists());
}

#[test]
fn a_single_plugin_goes_to_the_folder_of_its_kind() {
    let player = User::new();
    player.write("Dusk.lua", "return { api = 1, name = 'Dusk', scanlines = 0.5 }");
    player.write("noises/click.wav", SOUND);
    for (file, place) in [
        ("Dusk.lua", "scripts/themes/Dusk.lua"),
        ("noises", "sounds/noises/click.wav"),
        ("noises/click.wav", "sounds/click.wav"),
    ] {
        player.succeeds(&["install", file]);
        assert!(player.path("home").join(place).is_file(), "{place}");
        assert!(player.fails(&["install", file]).contains("exists already"));
    }
}

#[test]
fn a_zip_of_bare_pictures_or_sounds_is_a_set_or_a_pack() {
    let author = author();
    let tiles = fs::read_dir(author.path("home/graphics/tiles")).unwrap().flatten();
    let tiles: Vec<_> =
        tiles.map(|tile| (tile.file_name(), fs::read(tile.path()).unwrap())).collect();
    let pictures =
        zip(tiles.iter().map(|(name, bytes)| (format!("v2\\{}", name.display()), &bytes[..])));
    let sounds =
        zip(["sounds/boom.wav", "__MACOSX/._boom.wav"].map(|name| (name.to_owned(), SOUND)));
    for (graphics, packs) in [("graphics", "sounds"), ("mods", "mods")] {
        let player = User::new();
        player.write(&format!("home/{graphics}/Art.ZIP"), &pictures);
        player.write(&format!("home/{packs}/noise.zip"), &sounds);
        let report = player.succeeds(&["check", "art", "noise"]);
        assert!(report.contains("graphics set") && report.contains("boom.wav: bomb"), "{report}");
    }
}

#[test]
fn a_zip_that_is_unsafe_or_past_the_limits_is_refused_and_listed_as_broken() {
    let one = |name: &str| zip([(name.to_owned(), THEME.as_bytes())]);
    let mut huge = one("scripts/themes/a.lua");
    let record = huge.windows(4).position(|bytes| bytes == b"PK\x01\x02").unwrap();
    huge[record + 24..record + 28].copy_from_slice(&(300u32 << 20).to_le_bytes());
    for (bytes, cause) in [
        (one("scripts/../../../evil.lua"), "no name for a file in a zip"),
        (one("notes.txt"), "holds no plugin"),
        (one("scripts/themes/a.lua")[..60].to_vec(), "damaged or incomplete"),
        (huge, "over the limit"),
        (zip((0..10_001).map(|number| (format!("sounds/a/{number}"), &[][..]))), "over the limit"),
    ] {
        let player = User::new();
        player.write("bad.zip", &bytes);
        assert!(player.fails(&["install", "bad.zip"]).contains(cause), "{cause}");
        assert!(!player.path("home").exists());
        player.write("home/mods/bad.zip", &bytes);
        assert!(listed(&player, "mod", "bad")["error"].as_str().unwrap().contains(cause));
    }
}

/// A zip of themes whose names are these bytes, without the flag for UTF-8.
fn unflagged_themes(names: &[&[u8]]) -> Vec<u8> {
    let placeholder = |number: usize| number.to_string().repeat(names[number].len());
    let path = |number| format!("scripts/themes/{}.lua", placeholder(number));
    let theme = b"return { api = 1, name = 'Dusk' }";
    let mut zip = zip((0..names.len()).map(|number| (path(number), &theme[..])));
    for (number, name) in names.iter().enumerate() {
        let old = path(number).into_bytes();
        while let Some(at) = zip.windows(old.len()).position(|bytes| bytes == old) {
            zip[at + "scripts/themes/".len()..][..name.len()].copy_from_slice(name);
        }
    }
    zip
}

#[test]
fn names_without_the_flag_are_cp437_unless_all_are_utf8() {
    let player = User::new();
    player.write("home/mods/dos.zip", unflagged_themes(&[b"gr\x81n", b"gr\x94n", b"\xc3\xa9"]));
    player.write("home/mods/mac.zip", unflagged_themes(&["cafe\u{301}".as_bytes()]));
    for name in ["grün", "grön", "├⌐", "café"] {
        assert_eq!(listed(&player, "theme", name)["error"], Value::Null);
    }
}

#[test]
fn composed_and_decomposed_names_match() {
    for (stored, typed) in [("gru\u{308}n", "GRÜN"), ("grün", "gru\u{308}n")] {
        let (author, player) = (author(), User::new());
        let tile = fs::read(author.path("home/graphics/tiles/b.png")).unwrap();
        let theme =
            format!("return {{ api = 1, name = 'A', graphics = '{typed}', sounds = '{typed}' }}");
        let tiles = format!("[tiles]\nb = '{typed}.png'\nf = '{typed}'");
        let sounds = format!("[sounds]\nbomb = '{typed}.wav'");
        let files = [
            (format!("scripts/themes/{stored}.lua"), theme.as_bytes()),
            (format!("graphics/{stored}/set.toml"), tiles.as_bytes()),
            (format!("graphics/{stored}/{stored}.png"), &tile),
            (format!("sounds/{stored}/pack.toml"), sounds.as_bytes()),
            (format!("sounds/{stored}/{stored}.wav"), SOUND),
        ];
        player.write("green.zip", zip(files.clone()));
        player.succeeds(&["install", "green.zip"]);
        assert!(player.succeeds(&["check", typed]).contains("b: grün.png"));
        for (path, bytes) in files {
            author.write(&format!("home/{path}"), bytes);
        }
        assert!(author.succeeds(&["check", typed]).contains("b: grün.png"));
    }
}

#[test]
fn a_zip_in_which_two_names_would_merge_is_refused_with_both() {
    for [first, second] in [
        ["a/b.png", "a/b.png"],
        ["a/b.png", "a\\.\\b.png"],
        ["a/b.png", "a/B.png"],
        ["a/b.png", "A/f.png"],
        ["a/b.png", "a"],
        ["é.png", "e\u{301}.png"],
    ] {
        let player = User::new();
        player.write("two.zip", zip([(first.to_owned(), &b"1"[..]), (second.to_owned(), b"2")]));
        assert!(player.fails(&["install", "two.zip"]).contains("count as one name"), "{second}");
    }
}

#[test]
fn a_mod_may_lie_several_folders_deep() {
    let author = author();
    let tiles = fs::read_dir(author.path("home/graphics/tiles")).unwrap().flatten();
    let mut files: Vec<(String, Vec<u8>)> = tiles
        .map(|tile| {
            (
                format!("graphics/tiles/{}", tile.file_name().display()),
                fs::read(tile.path()).unwrap(),
            )
        })
        .collect();
    files.push(("sounds/noises/bomb.wav".into(), SOUND.into()));
    files.push(("scripts/themes/dusk.lua".into(), THEME.into()));
    let own_tiles = &listed(&author, "graphics", "tiles")["tiles"];
    for around in ["a/b", "a/b/c/d"] {
        let player = User::new();
        let deep = files.iter().map(|(path, bytes)| (format!("{around}/{path}"), &bytes[..]));
        let deep = zip(deep.chain([("a/docs/read.txt".to_owned(), &b""[..])]));
        player.write("deep.zip", &deep);
        player.succeeds(&["install", "deep.zip"]);
        assert_eq!(listed(&player, "theme", "dusk")["error"], Value::Null);
        assert_eq!(&listed(&player, "graphics", "tiles")["tiles"], own_tiles);
        // In `graphics` it stands for its one set.
        player.write("home/graphics/deep.zip", &deep);
        assert_eq!(&listed(&player, "graphics", "deep")["tiles"], own_tiles);
    }
}
