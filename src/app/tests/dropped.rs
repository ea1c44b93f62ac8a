//! Files that are dropped on the game, and the zip of all that a player has.

use std::fs;

use tempfile::TempDir;

use super::level_list::THREE;
use super::{Command, Event, Scene, Status, write};
use crate::app::dialogs::OwnFiles;
use crate::base::progress::Progress;
use crate::engine::files::Entry;
use crate::engine::files::placing::zipped;

const RULE: &str = "return { api = 1, name = 'Plain', about = 'The first text.' }";
const WIN: &[u8] = include_bytes!("../../../sounds/beeper/win.wav");
const LEVEL: &str = "Hexcells level v1\nSmall\nNobody\n\n\nO+..o.\n..x...\no...o+\n..O+..\n";

fn drop_on(scene: &mut Scene, name: &str, content: impl AsRef<[u8]>) {
    let folder = TempDir::new().unwrap();
    write(&folder.path().join(name), content);
    scene.send(Event::Dropped(folder.path().join(name.split('/').next().unwrap())));
}

fn zip_of(files: &[(&str, &str)]) -> Vec<u8> {
    zipped(&files.iter().map(|&(name, text)| (name.to_owned(), text.into())).collect()).unwrap()
}

#[test]
fn a_rule_is_installed_and_played_and_a_second_copy_takes_its_place() {
    let mut scene = Scene::new("");
    drop_on(&mut scene, "Plain.lua", RULE);
    scene.sees("Plain: The first text.");
    drop_on(&mut scene, "plain.lua", RULE.replace("first", "second"));
    scene.sees("Plain: The second text.");
    assert_eq!(scene.services.store.plugins(), ["scripts/rules/plain.lua"]);
}

#[test]
fn a_broken_rule_is_told_by_its_line() {
    let mut scene = Scene::new("");
    drop_on(&mut scene, "torn.lua", "return {\n api = = 1 }");
    assert!(scene.banner().contains("torn.lua:2: "), "{}", scene.banner());
}

#[test]
fn a_zip_becomes_a_mod_and_a_campaign_shows_its_levels() {
    let mut scene = Scene::new("");
    drop_on(&mut scene, "gift.zip", zip_of(&[("scripts/rules/plain.lua", RULE)]));
    scene.sees("Plain: The first text.");
    drop_on(&mut scene, "mine.toml", THREE);
    scene.sees("Bee");
    assert_eq!(scene.services.store.plugins(), ["scripts/campaigns/mine.toml", "mods/gift.zip"]);
}

#[test]
fn one_level_of_another_game_is_played_and_several_are_a_campaign() {
    let mut scene = Scene::new("");
    drop_on(&mut scene, "a.hexcells", LEVEL);
    scene.sees("Small");
    let lines = scene.geometry().regions.sentence_lines;
    assert!(
        lines[0].starts_with("Honeycomb") && lines.last().unwrap().starts_with("This is"),
        "{lines:?}"
    );
    assert!(scene.services.store.plugins().is_empty());
    drop_on(&mut scene, "b.zip", zip_of(&[("1.hexcells", &LEVEL.replace("Small", "Zipped"))]));
    scene.sees("Zipped");
    assert_eq!(scene.services.store.plugins(), ["mods/b.zip"]);
    let shelved = ("scripts/campaigns/c.hexcells", &*LEVEL.replace("Small", "Shelved"));
    drop_on(&mut scene, "c.zip", zip_of(&[shelved]));
    scene.sees("Shelved");
    assert_eq!(scene.services.store.plugins(), ["mods/b.zip", "mods/c.zip"]);
}

#[test]
fn open_lists_a_level_of_another_game_and_its_replay_needs_no_file() {
    let (mut scene, folder) = (Scene::new("--set win_card=false"), TempDir::new().unwrap());
    write(&folder.path().join("tiny.hexcells"), LEVEL);
    scene.give(Command::Act("open-replay"));
    scene.type_text(folder.path().to_str().unwrap());
    scene.keys(&["Enter".parse().unwrap()]);
    scene.click_text("tiny.hexcells");
    scene.sees("Small");
    drop(folder);
    scene.solve();
    let (_, replay) = &Entry::Disk(scene.services.store.replays_path()).files_within()[0];
    let saved = crate::store::replay::open(replay.path()).unwrap().saved_game;
    assert_eq!(
        crate::app::setup::Setup::recorded(&saved, Progress::unwatched())
            .unwrap()
            .book
            .design
            .heading
            .title,
        "Small"
    );
}

#[test]
fn a_folder_of_sounds_is_chosen() {
    let mut scene = Scene::new("");
    drop_on(&mut scene, "Clicks/win.wav", WIN);
    assert_eq!((scene.cx().settings().sounds.as_str(), scene.banner().as_str()), ("clicks", ""));
}

/// A folder cannot be moved onto a link, and only here can `Clicks` lie beside `clicks`.
#[cfg(target_os = "linux")]
#[test]
fn a_plugin_that_cannot_be_put_in_place_leaves_the_old_one() {
    let mut scene = Scene::new("");
    drop_on(&mut scene, "Clicks/win.wav", WIN);
    std::os::unix::fs::symlink("nowhere", scene.path("sounds/clicks")).unwrap();
    drop_on(&mut scene, "clicks/bomb.wav", WIN);
    assert!(scene.banner().contains("cannot be made"), "{}", scene.banner());
    assert_eq!(fs::read(scene.path("sounds/Clicks/win.wav")).unwrap(), WIN);
    assert_eq!(fs::read_dir(scene.path("sounds")).unwrap().count(), 2);
}

#[test]
fn an_installed_folder_that_is_dropped_keeps_its_hidden_files() {
    let mut scene = Scene::new("");
    write(&scene.path("sounds/clicks/win.wav"), WIN);
    write(&scene.path("sounds/clicks/.notes"), "mine");
    scene.send(Event::Dropped(scene.path("sounds/clicks")));
    assert_eq!(scene.cx().settings().sounds, "clicks");
    assert!(scene.path("sounds/clicks/.notes").exists());
}

#[test]
fn a_board_is_played_and_a_replay_is_watched_and_neither_is_installed() {
    let mut scene = Scene::new("--set win_card=false");
    drop_on(&mut scene, "wall.txt", "..*..\n..*..\n..*..\n");
    assert_eq!(scene.level(), "5x3/3");
    scene.left(2, 0);
    let replay = scene.session().saved().unwrap().to_string();
    let mut other = Scene::new("");
    drop_on(&mut other, "lost.moves", replay);
    assert_eq!(other.screens().game().book().mines, 3);
    assert!(scene.services.store.plugins().is_empty() && other.services.store.plugins().is_empty());
}

#[test]
fn what_cannot_be_used_says_what_can() {
    for (name, content) in
        [("letter.txt", "Dear Kim,"), ("papers/letter.txt", ""), ("torn.zip", "PK")]
    {
        let mut scene = Scene::new("");
        drop_on(&mut scene, name, content);
        assert!(scene.banner().contains("; drop a zip"), "{}", scene.banner());
        assert!(scene.services.store.plugins().is_empty());
    }
}

#[test]
fn a_plugin_is_removed_at_the_second_press() {
    let mut scene = Scene::new("");
    scene.save("scripts/rules/plain.lua", RULE);
    scene.give(Command::run(OwnFiles::open));
    scene.click_text("Remove");
    assert!(scene.path("scripts/rules/plain.lua").exists());
    scene.click_text("Really remove");
    scene.sees("You have added no plugins.");
}

#[test]
fn all_of_one_folder_is_added_to_another_which_keeps_its_own() {
    let mut first = Scene::new("--set win_card=false --set player=Kim");
    first.win_after(5000);
    first.keys(&[super::F2]);
    first.begin();
    first.set("volume=11");
    first.set("theme=neon");
    first.save("scripts/rules/plain.lua", RULE);
    first.save("scripts/rules/both.lua", RULE);
    first.save("mods/gift.zip", zip_of(&[("scripts/rules/gift.lua", RULE)]));
    first.give(Command::run(OwnFiles::open));
    first.click_text("Save all");
    let zip = fs::read(first.path("exports/pennant-2023-11-14.zip")).unwrap();

    let mut second = Scene::new("");
    second.set("volume=22");
    second.save("scripts/rules/both.lua", RULE.replace("first", "own"));
    for _ in 0..2 {
        drop_on(&mut second, "all.zip", &zip);
        assert_eq!(second.stored_times(), first.stored_times());
        assert_eq!(second.services.store.plugins(), first.services.store.plugins());
        assert_eq!((second.cx().settings().volume.0, &*second.cx().settings().theme), (22, "neon"));
        assert!(second.banner().contains("both.lua: differs"), "{}", second.banner());
    }
    assert!(fs::read_to_string(second.path("scripts/rules/both.lua")).unwrap().contains("own"));
    assert_eq!(second.restart("").status(), Status::Playing);
}

#[test]
fn a_backup_from_a_later_version_or_with_a_path_in_a_name_adds_nothing() {
    for (version, name, complaint) in
        [("2", "a", "pennant-backup.toml: "), ("1", "c_a", "c:a.lua: ")]
    {
        let (mark, rule) = (format!("version = {version}"), format!("scripts/rules/{name}.lua"));
        let mut scene = Scene::new("");
        let mut zip = zip_of(&[("pennant-backup.toml", &mark), (&rule, RULE)]);
        // The writer would not keep a colon.
        while let Some(place) = zip.windows(4).position(|bytes| bytes == b"/c_a") {
            zip[place + 2] = b':';
        }
        drop_on(&mut scene, "all.zip", zip);
        assert!(
            scene.banner().contains("all.zip") && scene.banner().contains(complaint),
            "{}",
            scene.banner()
        );
        assert!(scene.services.store.plugins().is_empty());
    }
}
