use std::io::Write;

use super::{survives, text_survives};
use crate::base::problem::Result;
use crate::engine::files::Entry;
use crate::engine::lua::Source;
use crate::engine::sound::tests::wav;
use crate::plugins::campaign::Campaign;
use crate::plugins::language::Words;
use crate::plugins::library::{Library, Mod};
use crate::plugins::script::Theme;
use crate::plugins::script::testing::from_text;
use crate::plugins::skin::tests::Home;
use crate::store::Profile;

#[test]
fn zips() {
    let mut zip = rawzip::ZipArchiveWriter::new(Vec::new());
    for name in ["scripts/themes/grün.lua", "graphics/a/set.toml"] {
        let (mut entry, config) = zip.new_file(name).start().unwrap();
        let mut writer = config.wrap(&mut entry);
        writer.write_all(b"text").unwrap();
        let (_, descriptor) = writer.finish().unwrap();
        entry.finish(descriptor).unwrap();
    }
    let home = Home::new();
    survives(zip.finish().unwrap(), |bytes| {
        home.write("a.zip", bytes);
        let files = Mod::open(Entry::at(home.path("a.zip")))?.entry().files_within();
        files.iter().map(|(_, file)| file.read(100)).collect::<Result<Vec<_>>>()
    });
}

#[test]
fn manifests_of_sets() {
    let home = Home::new();
    home.paint_set("graphics/a");
    let manifest = "name = 'A'\nhelp = \"B\"\nframe_ms = 60\n[tiles]\nu = 'b.png'\n\
        'n.1' = { file = 'm.png', at = [1, 2], size = [3, 4] }\n";
    survives(manifest, |bytes| {
        home.write("graphics/a/set.toml", bytes);
        Library::with_home(home.path("")).set("a")
    });
}

#[test]
fn manifests_of_packs() {
    let home = Home::new();
    home.write("sounds/a/1.wav", wav(8000, 9, 9));
    survives("name = 'A'\n[sounds]\nbomb = '1.wav'\nwin = ['1', '1.wav']\n", |bytes| {
        home.write("sounds/a/pack.toml", bytes);
        Library::with_home(home.path("")).pack("a", None)
    });
}

#[test]
fn translations() {
    let messages = "# Note\n-term = { \"\\u00e9\\U01F600\" }\nlanguage-name = Été { -term }\n    .help = a\n\
        error-not-a-size = { NUMBER($text, minimumFractionDigits: 2) }\n\
        count = { NUMBER($n, minimumFractionDigits: 1) ->\n    [one] 1\n    [2.5] { -term(a: 1) }\n   *[other] { $n }\n}\n";
    text_survives(messages, |text| {
        let words = Words::translated(&Source::new("fr", "fr.ftl", text))?;
        let error = words.problem(&problem!("not-a-size", text = 9));
        Result::Ok((words.own_name(), words.with("count", &[("n", 2.into())]), error))
    });
}

#[test]
fn campaigns() {
    let campaign = include_str!("../../scripts/starters/campaign.toml");
    let lines: Vec<&str> = campaign.lines().filter(|line| !line.starts_with('#')).collect();
    text_survives(&lines.join("\n"), |text| Campaign::parse(&Source::new("a", "a.toml", text)));
}

#[test]
fn profiles() {
    let profile = include_str!("../../scripts/profiles/flag-day.toml");
    let lines: Vec<&str> = profile.lines().filter(|line| !line.starts_with('#')).collect();
    text_survives(&lines.join("\n"), Profile::parse);
}

#[test]
fn scripts() {
    let rule = "return { api = 1, name = 'A', neighbors = shape '# @ #', levels = {
        { name = 'beginner', width = 8, height = 8, mines = 9 } } }";
    text_survives(rule, from_text);
    let theme = "return { api = 1, name = 'A', scanlines = 0.5, colors = { text = '#102030' },
        frame = { picture = 'b', border = 2 }, effects = { win = { seconds = 2, draw = print } } }";
    text_survives(theme, |text| Theme::load(&Source::new("a", "a.lua", text)));
}
