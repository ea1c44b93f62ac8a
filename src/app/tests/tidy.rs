//! No text is cut short or lies on other text, in any shipped language. The test finds the screens,
//! menus and dialogs as a player would, by trying every entry and button that it comes upon.

use std::any::{Any, TypeId};
use std::collections::{BTreeSet, HashSet, VecDeque};

use super::*;
use crate::app::board_view::{Regions, SMALLEST};
use crate::app::menus::title_places;
use crate::app::message::Message;
use crate::engine::sprite::{Canvas, Outline, Rect};
use crate::engine::widgets::{ButtonState, ItemMark, scaled, written};

/// Where the search starts: the arguments, and what is played first.
type Start = (&'static str, fn(&mut Scene));

const STARTS: [Start; 4] = [
    ("", |_| {}),
    ("--size 3x2 --mines 1 --set autosave_times=false", |scene| scene.win_after(1234)),
    ("--set like=ranked", |scene| scene.win_after(98_765)),
    ("", Scene::lose),
];
/// The smallest window, and the first one at the same scale.
const WINDOWS: [(i32, i32); 2] = [SMALLEST, (720, 500)];

/// Each holds the place of a thing among its like, which is the same in every language.
#[derive(Clone, Copy, Debug)]
enum Step {
    Title(usize),
    Entry(usize),
    Hotspot(usize),
    Control(usize),
}

/// What tells one screen, menu or page of a dialog from another, whatever its values.
#[derive(PartialEq, Eq, Hash)]
enum Sight {
    Screen(TypeId, BTreeSet<&'static str>),
    Menu(Vec<String>),
    Dialog(BTreeSet<String>),
}

fn screen_of(scene: &Scene) -> TypeId {
    (scene.screens().top() as &dyn Any).type_id()
}

fn sight(scene: &Scene) -> Sight {
    if let Some(menu) = scene.app.menu() {
        return Sight::Menu(menu.items.into_iter().map(|item| item.label).collect());
    }
    if scene.has_dialog() {
        return Sight::Dialog(
            scene.app.dialog_controls().into_iter().map(|control| control.help).collect(),
        );
    }
    let keys = scene.app.all_hotspots().into_iter().filter_map(|hotspot| match hotspot.help {
        Message::Key(key) => Some(key),
        _ => None,
    });
    Sight::Screen(screen_of(scene), keys.collect())
}

/// What may lead elsewhere, each with a name by which it is tried only once.
fn steps(scene: &Scene) -> Vec<(Step, String)> {
    if let Some(menu) = scene.app.menu() {
        let entries = menu.items.into_iter().enumerate();
        let leading = entries.filter(|(_, item)| item.is_enabled && item.mark == ItemMark::None);
        return leading.map(|(index, item)| (Step::Entry(index), item.label)).collect();
    }
    if scene.has_dialog() {
        let controls = scene.app.dialog_controls().into_iter().enumerate();
        let leading = controls.filter(|(_, control)| control.may_lead_on);
        return leading.map(|(index, control)| (Step::Control(index), control.help)).collect();
    }
    let here = format!("{:?} {:?}", screen_of(scene), scene.status());
    let titles = 0..title_places(&scene.app.regions(), scene.cx()).len();
    let hotspots = scene.app.all_hotspots().into_iter().enumerate().filter(|(_, hotspot)| {
        hotspot.command.is_some() && !matches!(hotspot.button, Some((_, ButtonState::Disabled)))
    });
    // The cells of a grid differ only late in their help, and one of them is enough.
    let name = |help: Message| help.text(scene.cx().words()).chars().take(24).collect();
    (titles.map(|index| (Step::Title(index), format!("{here} {index}"))))
        .chain(hotspots.map(|(index, hotspot)| (Step::Hotspot(index), name(hotspot.help))))
        .collect()
}

fn point_at(scene: &mut Scene, area: Rect) {
    let middle = scaled(area, scene.app.regions().scale).centered(0, 0);
    scene.input(Input::Pointer(middle.x, middle.y));
}

fn after((arguments, play): Start, path: &[Step], language: &str) -> Scene {
    let mut scene = Scene::new(&format!("{arguments} --set language={language}"));
    play(&mut scene);
    for &step in path {
        let area = match step {
            Step::Title(index) => title_places(&scene.app.regions(), scene.cx())[index],
            Step::Hotspot(index) => scene.app.all_hotspots()[index].area,
            Step::Control(index) => scene.app.dialog_controls()[index].area,
            Step::Entry(index) => {
                let command = scene.app.menu().unwrap().items.swap_remove(index).command;
                scene.keys(&[Key::Escape]);
                scene.give(command);
                continue;
            }
        };
        point_at(&mut scene, area);
        scene.click(Button::Left);
    }
    scene
}

/// What is cut short, covered, outside the window, a message's bare key, or not in the fonts.
pub(super) fn faults(scene: &mut Scene) -> Vec<String> {
    let Regions { window, banner, .. } = scene.app.regions();
    // What the banner has no room for shows whole in the help line.
    let banner = if scene.app.problem().is_some() { banner } else { Rect::default() };
    let lines = written(|| scene.app.present(&mut Canvas::new(1, 1)));
    let keys = ["menu-", "action-", "setting-", "button-", "title-", "tool-"];
    let faults = lines.into_iter().filter_map(|line| {
        let fault = match line.fault {
            Some(_) if banner.contains(line.area.x, line.area.y) => return None,
            Some(fault) => fault,
            None if line.area.intersect(window) != line.area => "leaves the window".into(),
            None if keys.iter().any(|start| line.text.starts_with(start)) => "is a key".into(),
            None if !line.text.chars().all(Outline::has) => "is not in the fonts".into(),
            None => return None,
        };
        Some(format!("`{}` {fault} in {}x{}", line.text, window.width, window.height))
    });
    faults.collect()
}

/// The faults of what is in sight, with the help of each of its parts in turn.
fn all_faults(scene: &mut Scene) -> Vec<String> {
    let mut found = Vec::new();
    for (width, height) in WINDOWS {
        scene.input(Input::Resized(width, height));
        found.extend(faults(scene));
    }
    // Help that fits the narrowest window fits any.
    scene.input(Input::Resized(SMALLEST.0, SMALLEST.1));
    if scene.app.has_overlay() {
        let (key, count) = match scene.app.menu() {
            Some(menu) => (Key::Down, menu.items.len()),
            None => (Key::Tab, scene.app.dialog_controls().len()),
        };
        for _ in 0..count {
            scene.keys(&[key]);
            found.extend(faults(scene));
        }
    } else {
        for hotspot in scene.app.all_hotspots() {
            point_at(scene, hotspot.area);
            found.extend(faults(scene));
        }
    }
    found
}

/// The codes of the shipped languages other than English.
pub(super) fn translations() -> Vec<String> {
    let folder = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/scripts/languages"));
    let names = folder.unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let codes = names.filter_map(|name| Some(name.strip_suffix(".ftl")?.to_owned()));
    codes.filter(|code| code != "en").collect()
}

#[test]
fn no_text_is_clipped_or_overlaps_anywhere_in_any_shipped_language() {
    let others = translations();
    assert!(others.contains(&"de".to_owned()));
    let mut waiting: VecDeque<(Start, Vec<Step>)> = STARTS.map(|start| (start, Vec::new())).into();
    let (mut seen, mut tried, mut found) = (HashSet::new(), HashSet::new(), BTreeSet::new());
    while let Some((start, path)) = waiting.pop_front() {
        let mut scene = after(start, &path, "en");
        if scene.has_quit || !seen.insert(sight(&scene)) && !path.is_empty() {
            continue;
        }
        for (step, _) in steps(&scene).into_iter().filter(|(_, name)| tried.insert(name.clone())) {
            waiting.push_back((start, [&path[..], &[step]].concat()));
        }
        found.extend(all_faults(&mut scene));
        for language in &others {
            found.extend(all_faults(&mut after(start, &path, language)));
        }
    }
    let count = |is_kind: fn(&&Sight) -> bool| seen.iter().filter(is_kind).count();
    println!("{} steps led to {} sights", tried.len(), seen.len());
    assert!(found.is_empty(), "{found:#?}");
    assert!(count(|sight| matches!(sight, Sight::Screen(..))) >= 4);
    assert!(count(|sight| matches!(sight, Sight::Dialog(_))) >= 15);
}
