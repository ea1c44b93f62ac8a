use std::fs;
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use super::{Library, PluginKind, PluginOrigin};
use crate::engine::files::Watcher;
use crate::engine::sound::tests::{wav, wve};
use crate::engine::sprite::Color;
use crate::engine::sprite::tests::solid;
use crate::plugins::skin::SoundPack;
use crate::plugins::skin::tests::Home;

const THEME: &str = "return { api = 1, name = 'Mine' }";

fn library(home: &Home) -> Library {
    Library::with_home(home.path(""))
}

fn milliseconds(pack: &SoundPack, sound: &str) -> Option<u128> {
    pack.sample(sound).map(|sample| sample.duration().as_millis())
}

#[test]
fn every_embedded_plugin_loads_without_a_notice() {
    let catalog = library(&Home::new()).catalog();
    for kind in [PluginKind::Set, PluginKind::Pack, PluginKind::Rule, PluginKind::Theme] {
        assert!(catalog.of(kind).any(|listing| listing.id == "classic"));
        for listing in catalog.of(kind) {
            assert_eq!((&listing.problem, &listing.notices[..]), (&None, &[][..]));
            assert!(
                !listing.about.help.is_empty() && !listing.about.help_too_long,
                "{}",
                listing.id
            );
        }
    }
}

#[test]
fn the_users_plugin_hides_ours_in_any_case_and_a_broken_one_stays_listed() {
    let home = Home::new();
    home.paint_set("Graphics/CLASSIC");
    home.write("scripts/themes/Amber.LUA", "return {\n api = 1,, }");
    let library = library(&home);
    assert_eq!(library.set("Classic").unwrap().tile_size(), (8, 6));
    let catalog = library.catalog();
    let ambers: Vec<_> =
        catalog.of(PluginKind::Theme).filter(|listing| listing.id == "amber").collect();
    assert_eq!((ambers.len(), ambers[0].origin), (1, PluginOrigin::User));
    assert_eq!(ambers[0].problem.as_ref().unwrap().line, Some(2));
}

#[test]
fn a_name_may_be_a_path_and_a_wrong_one_gets_a_suggestion() {
    let (home, elsewhere) = (Home::new(), Home::new());
    elsewhere.paint_set("tiles");
    elsewhere.write("c++/Odd.lua", "return 1");
    let (library, path) = (library(&home), |name| elsewhere.path(name).display().to_string());
    assert_eq!(library.set(&path("tiles")).unwrap().tile_size(), (8, 6));
    let ids = |names: &str| {
        library
            .rule(&crate::plugins::script::RuleId::from(names))
            .unwrap()
            .into_iter()
            .map(|source| source.id)
            .collect::<Vec<_>>()
    };
    assert_eq!(ids(&path("c++/Odd.lua")), ["odd"]);
    assert_eq!(ids("Knight + liar"), ["knight", "liar"]);
    assert_eq!(
        library.rule(&"liar+knigt".into()).unwrap_err().to_string(),
        "there is no rule `knigt`; did you mean `knight`?"
    );
    assert!(library.set(&path("gone")).unwrap_err().cause.to_string().contains("does not exist"));
}

#[test]
fn one_of_several_sets_in_a_folder_is_found_by_either_name_or_by_path() {
    let home = Home::new();
    for (name, level) in [("day", 250), ("night", 5)] {
        let sheet = solid(144, 122, Color::gray(level));
        home.paint(&format!("graphics/skins/{name}.png"), &sheet);
    }
    let panel = |name: &str| library(&home).set(name).unwrap().panel_color().luma();
    let path = home.path("graphics/skins/night").display().to_string();
    assert_eq!(["skins", "Skins/Night", "night", &path].map(panel), [250, 5, 5, 5]);
}

#[test]
fn a_loose_sample_beats_a_packs_own_which_beats_an_inherited_one() {
    let home = Home::new();
    home.write("sounds/classic/pack.toml", "inherits = 'Classic'");
    home.write("sounds/classic/bomb.wav", wav(1000, 10, 1));
    home.write("sounds/classic/win.wav", wav(1000, 20, 1));
    home.write("sounds/classic/Fanfare.wav", wav(1000, 30, 1));
    home.write("sounds/Bomb.WVE", wve(&[0; 320]));
    let pack = library(&home).pack("classic", None).unwrap();
    assert_eq!(
        ["bomb", "win", "FANFARE", "gong"].map(|sound| milliseconds(&pack, sound)),
        [Some(40), Some(20), Some(30), None]
    );
    assert!(pack.sample("flag").is_some() && pack.broken.is_empty());
    assert_eq!(milliseconds(&library(&home).pack("beeper", None).unwrap(), "bomb"), Some(40));
}

#[test]
fn a_manifest_beats_our_names_which_beat_other_names_which_beat_inheriting() {
    let home = Home::new();
    let files = "boom2 bomb explosion victory Click1 click2 win_or_lose more/ding";
    for (name, length) in files.split(' ').zip(1..) {
        home.write(&format!("sounds/own/{name}.wav"), wav(1000, length, 1));
    }
    let manifest = "inherits = 'classic'\n[sounds]\nBomb = 'BOOM2.wav'\nflag = ['more/ding', 'bomb.wav']\nhint = []";
    home.write("sounds/own/pack.toml", manifest);
    let mut pack = library(&home).pack("own", None).unwrap();
    let turns = ["bomb", "win", "open", "open", "open", "flag", "flag", "explosion", "hint"]
        .map(|sound| pack.take_turn(sound).map_or(0, |sample| sample.duration().as_millis()));
    assert_eq!(turns, [1, 4, 5, 6, 5, 8, 2, 3, 0]);
    assert!(pack.sample("chord").is_some() && pack.broken.is_empty());
}

#[test]
fn an_area_is_one_cell_beside_a_cascade_and_names_that_mean_the_same_take_turns() {
    let home = Home::new();
    for (name, length) in "open_area_0 open_multiple_0 bombe mina".split(' ').zip(1..) {
        home.write(&format!("sounds/own/{name}.wav"), wav(1000, length, 1));
    }
    let mut pack = library(&home).pack("own", None).unwrap();
    let turns = ["open", "cascade", "bomb", "bomb"]
        .map(|sound| pack.take_turn(sound).map_or(0, |sample| sample.duration().as_millis()));
    assert_eq!(turns, [1, 2, 3, 4]);
}

#[test]
fn files_whose_names_say_nothing_are_told_by_their_length_and_shape() {
    let (home, mut rng) = (Home::new(), crate::base::rng::Rng::new(1));
    let fading = |frames: u32, level: &mut dyn FnMut(u32) -> i32| {
        let mut file = wav(8000, frames, 0);
        file.truncate(file.len() - 2 * frames as usize);
        let faded = |at| (level(at) * (frames - at) as i32 / frames as i32) as i16;
        file.extend((0..frames).map(faded).flat_map(i16::to_le_bytes));
        file
    };
    home.write("sounds/own/01.wav", fading(4000, &mut |at| (at % 20) as i32 * 900 - 9000));
    home.write("sounds/own/02.wav", fading(8000, &mut |_| rng.below(18_000) as i32 - 9000));
    home.write("sounds/own/03.wav", wav(1000, 50, 1));
    home.write("sounds/own/04.wav", wav(10, 300, 1));
    let lengths = || {
        let pack = library(&home).pack("own", None).unwrap();
        ["bomb", "open", "music"].map(|sound| milliseconds(&pack, sound))
    };
    assert_eq!(lengths(), [Some(1000), Some(50), Some(30_000)]);
    home.write("sounds/own/pack.toml", "");
    assert_eq!(lengths(), [None; 3]);
}

#[test]
fn a_mapped_name_is_never_a_path() {
    let home = Home::new();
    home.write("secret.wav", wav(1000, 10, 1));
    home.write("sounds/own/pack.toml", "[sounds]\nbomb = '../../secret.wav'");
    let pack = library(&home).pack("own", None).unwrap();
    assert!(pack.sample("bomb").is_none());
    assert!(pack.broken[0].to_string().contains("pack.toml:2: the pack has no file"));
}

#[test]
fn only_music_may_last_over_ten_minutes() {
    let home = Home::new();
    for name in ["music", "win"] {
        home.write(&format!("sounds/{name}.wav"), wav(10, 6001, 1));
    }
    let pack = library(&home).pack("classic", None).unwrap();
    assert_eq!([milliseconds(&pack, "music"), milliseconds(&pack, "win")], [Some(600_100), None]);
    assert!(pack.broken[0].cause.to_string().contains("10 minutes"));
}

#[test]
fn what_is_unchanged_is_not_loaded_again_and_what_has_changed_is() {
    let home = Home::new();
    let settle = || std::thread::sleep(Duration::from_millis(60));
    home.write("sounds/music.wav", wav(1000, 10, 1));
    home.write("scripts/themes/a.lua", THEME);
    home.paint_set("graphics/a");
    settle();
    let library = library(&home);
    // A streamed sample equals only its own clones.
    let music = || library.pack("classic", None).unwrap().sample("music").cloned();
    let listed = |kind| library.catalog().of(kind).find(|listing| listing.id == "a").cloned();
    let first = music();
    assert!(listed(PluginKind::Set).unwrap().problem.is_none() && library.set("a").is_ok());

    home.write("scripts/themes/a.lua", THEME.replace("Mine", "Ours"));
    fs::remove_file(home.path("graphics/a/3.png")).unwrap();
    assert_eq!(listed(PluginKind::Theme).unwrap().about.name, "Ours");
    assert!(listed(PluginKind::Set).unwrap().problem.is_some() && library.set("a").is_err());
    assert_eq!(music(), first);
    home.write("sounds/music.wav", wav(1000, 10, 2));
    settle();
    assert_ne!(music(), first);
}

#[test]
fn a_broken_sample_is_silent_with_a_notice() {
    let home = Home::new();
    home.write("sounds/win.ogg", "half");
    let pack = library(&home).pack("classic", None).unwrap();
    assert!(pack.sample("win").is_none() && pack.sample("bomb").is_some());
    assert!(pack.broken[0].to_string().contains("win.ogg"));
}

#[test]
fn inheriting_in_a_circle_or_by_path_is_refused() {
    let home = Home::new();
    home.write("sounds/a/pack.toml", "inherits = 'b'");
    home.write("sounds/b/pack.toml", "\ninherits = 'a'");
    home.write("sounds/c/pack.toml", "inherits = '../a'");
    let refusal = |name| library(&home).pack(name, None).unwrap_err().to_string();
    assert!(refusal("a").contains("pack.toml:2: `a` would inherit from itself"));
    assert!(refusal("c").contains("there is no pack `../a`"));
}

struct Watched {
    changes: Receiver<()>,
    _watcher: Watcher,
}

impl Watched {
    fn new(library: &Library, chosen: &[&str]) -> Self {
        let (sender, changes) = channel();
        let _watcher = library.watch(chosen, move |_| sender.send(()).unwrap_or_default()).unwrap();
        Self { changes, _watcher }
    }

    fn is_quiet(&self) -> bool {
        self.changes.recv_timeout(Duration::from_millis(300)).is_err()
    }

    #[track_caller]
    fn notices(&self, change: impl FnOnce()) {
        change();
        self.changes.recv_timeout(Duration::from_secs(10)).expect("the change is noticed");
        while !self.is_quiet() {}
    }
}

#[test]
fn the_watcher_follows_a_home_that_is_made_deleted_and_made_again() {
    let outer = Home::new();
    let watched = Watched::new(&Library::with_home(outer.path("new/home")), &[]);
    let theme = "new/home/scripts/themes/mine.lua";
    for _ in 0..2 {
        watched.notices(|| outer.write(theme, THEME));
        outer.write("new/home/draft", THEME);
        watched.notices(|| fs::rename(outer.path("new/home/draft"), outer.path(theme)).unwrap());
        watched.notices(|| outer.write(theme, "edited in place"));
        watched.notices(|| match cfg!(windows) {
            // Wine 8 cannot delete a folder while one inside it is watched.
            true => fs::remove_file(outer.path(theme)).unwrap(),
            false => fs::remove_dir_all(outer.path("new/home")).unwrap(),
        });
    }
}

#[test]
fn the_watcher_minds_a_plugin_given_by_path_but_not_reading_or_stored_files() {
    let (home, elsewhere) = (Home::new(), Home::new());
    home.paint_set("graphics/plain");
    elsewhere.write("mine.lua", THEME);
    let watched =
        Watched::new(&library(&home), &[&elsewhere.path("mine.lua").display().to_string()]);
    for name in ["settings.toml", "replays/1.txt", "graphics/plain/.b.png.swp"] {
        home.write(name, "");
    }
    elsewhere.write("notes.txt", "");
    library(&home).set("plain").unwrap();
    assert!(watched.is_quiet());
    watched.notices(|| elsewhere.write("mine.lua", ""));
    watched.notices(|| home.write("graphics/plain/b.png", ""));
}

#[cfg(unix)]
#[test]
fn the_watcher_follows_links_even_to_what_is_not_there_yet() {
    let (home, elsewhere) = (Home::new(), Home::new());
    home.paint_set("graphics/plain");
    home.write("scripts/themes/own.lua", THEME);
    elsewhere.write("mine.lua", THEME);
    let link = |from, to| std::os::unix::fs::symlink(elsewhere.path(to), home.path(from)).unwrap();
    link("scripts/themes/mine.lua", "mine.lua");
    let watched = Watched::new(&library(&home), &[]);
    watched.notices(|| elsewhere.write("mine.lua", ""));
    watched.notices(|| link("graphics/plain/u.png", "art/unsure.png"));
    watched.notices(|| elsewhere.write("art/unsure.png", ""));
    watched.notices(|| home.write("mods/new.zip", ""));
}
