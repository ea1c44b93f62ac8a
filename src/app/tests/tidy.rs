//! No text is cut short or lies on other text, in any shipped language. The test finds the screens,
//! menus and dialogs as a player would, by trying every entry and button that it comes upon.

use std::any::{Any, TypeId};
use std::collections::{BTreeSet, HashSet, VecDeque};

use super::*;
use crate::app::board_view::{Regions, SMALLEST};
use crate::app::context::{Hotspot, MenuId, Opening};
use crate::app::dialogs::{OwnFiles, open_import};
use crate::app::menus::title_places;
use crate::app::message::Message;
use crate::engine::description::Part;
use crate::engine::sprite::{Canvas, Outline, Rect};
use crate::engine::widgets::{ButtonState, ItemMark, scaled, written};
use crate::store::Page;

/// Where the search starts: the arguments, and what is played first.
type Start = (&'static str, fn(&mut Scene));

/// The help that each screen has shown already, at each width.
type Pointed = HashSet<(TypeId, i32, String)>;

const TINY_BOARD: &str =
    "--size 3x2 --mines 1 --set autosave_times=false --set win_card=false --set player=Kim";
const ASKING_RULE: &str = "return { api = 1, name = 'Asking', on = { ready = function(game)
    game:ask('Which way?', { { button = 'left', text = 'Left' } }) end } }";
const STARTS: &[Start] = &[
    ("", |_| {}),
    (TINY_BOARD, |scene| scene.win_after(1234)),
    ("--set like=ranked", |scene| scene.win_after(98_765)),
    ("", Scene::lose),
    ("--campaign first-steps", |_| {}),
    ("", |scene| {
        scene.app.move_to_page("");
        scene.send(Event::Pasted(links::to_script("asking", ASKING_RULE)));
    }),
    // What follows lies behind more than clicks, or behind an entry that is tried with less to show.
    ("--campaign grand-tour", |_| {}),
    ("--like bang", |_| {}),
    ("--like mineclone", |scene| scene.give(Command::OpenMenu(MenuId::Quick, Opening::ByMouse))),
    ("", |scene| scene.give(Command::run(OwnFiles::open))),
    ("", |scene| {
        scene.save("scripts/rules/asking.lua", ASKING_RULE);
        scene.give(Command::run(OwnFiles::open));
    }),
    ("--size 2x2 --mines 1", |scene| scene.left(0, 0)),
    ("", |scene| scene.give(open_import("classic".into()))),
    ("", |scene| {
        graphics::save_strip(scene);
        scene.open_sets();
        scene.click_card("strip");
    }),
    ("", |scene| {
        scene.win_after(12_345);
        scene.wait(1000);
    }),
    ("--set confirm_restart=true", |scene| {
        scene.begin();
        scene.keys(&[F2]);
    }),
    (TINY_BOARD, |scene| {
        scene.win_after(1234);
        scene.give(Command::Act("exit"));
    }),
    (TINY_BOARD, |scene| {
        scene.win_after(1234);
        scene.give(Command::Act("times"));
    }),
    ("", |scene| {
        scene.save(level_list::FILE, level_list::THREE);
        scene.keys(&[Key::Ctrl('e'), Key::Char('l')]);
    }),
    ("", |scene| {
        scene.save("scripts/rules/asking.lua", ASKING_RULE);
        scene.choose_rules(&["Asking"]);
    }),
];
const MOST_ALIKE: usize = 3;
const MOST_SCROLLS: usize = 12;
/// The first window, and a phone of 360 by 640 with its larger text, in units.
const WINDOWS: [(i32, i32); 2] = [(720, 500), (320, 569)];
/// A row of many buttons may make each a little narrower than a finger should have it.
const LEAST_TARGET: i32 = 32;

/// Each holds the place of a thing among its like, which is the same in every language.
#[derive(Clone, Copy, Debug)]
enum Step {
    Title(usize),
    Entry(usize),
    Hotspot(usize),
    Control(usize),
}

/// What tells one screen, menu or page of a dialog from another, whatever its values.
#[derive(Debug, PartialEq, Eq, Hash)]
enum Sight {
    Screen(TypeId, BTreeSet<&'static str>),
    Menu(Vec<String>),
    Dialog(&'static str, Option<usize>, BTreeSet<String>),
}

fn screen_of(scene: &Scene) -> TypeId {
    (scene.screens().top() as &dyn Any).type_id()
}

fn sight(scene: &Scene) -> Sight {
    if let Some(menu) = scene.app.menu() {
        return Sight::Menu(menu.items.into_iter().map(|item| item.label).collect());
    }
    if let Some(name) = scene.app.dialog_name() {
        let controls = scene.app.dialog_controls();
        let tab = controls.iter().position(|control| control.is_current_tab);
        return Sight::Dialog(
            name,
            tab,
            controls.into_iter().map(|control| control.help).collect(),
        );
    }
    let keys = scene.app.all_hotspots().into_iter().filter_map(|hotspot| match hotspot.help {
        Message::Key(key) => Some(key),
        _ if let Some((_, Command::Act(action))) = hotspot.command => Some(action),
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
    if let Some(dialog) = scene.app.dialog_name() {
        let controls = scene.app.dialog_controls().into_iter().enumerate();
        let leading = controls.filter(|(_, control)| control.may_lead_on || control.is_pager);
        // A pager leads somewhere else from each page.
        let named = leading.map(|(index, control)| match control.is_pager {
            true => (Step::Control(index), format!("{index} {:?}", sight(scene))),
            false => (Step::Control(index), format!("{dialog} {index} {}", control.help)),
        });
        return named.collect();
    }
    let here = format!("{:?} {:?}", screen_of(scene), scene.status());
    let titles = 0..title_places(&scene.app.regions(), scene.cx()).len();
    let hotspots = scene.app.all_hotspots().into_iter().enumerate().filter(|(_, hotspot)| {
        hotspot.command.is_some() && !matches!(hotspot.button, Some((_, ButtonState::Disabled)))
    });
    // Of many cards or buttons that are alike, the first few stand for all.
    let mut counts = [0, 0];
    let hotspots = hotspots.filter(|(_, hotspot)| {
        let is_named = matches!(hotspot.help, Message::Key(_))
            || matches!(hotspot.command, Some((_, Command::Act(_) | Command::OpenMenu(..))));
        let count = &mut counts[usize::from(hotspot.button.is_some())];
        *count += usize::from(!is_named);
        is_named || *count <= MOST_ALIKE
    });
    let named = |(index, hotspot): (usize, Hotspot)| match hotspot.command {
        Some((_, Command::Act(action))) => (Step::Hotspot(index), action.to_owned()),
        _ => (Step::Hotspot(index), hotspot.help.text(scene.cx().words())),
    };
    titles
        .map(|index| (Step::Title(index), format!("{here} {index}")))
        .chain(hotspots.map(named))
        .collect()
}

fn pointer_on(scene: &Scene, area: Rect) -> Input {
    let middle = scaled(area, scene.app.regions().scale).centered(0, 0);
    Input::Pointer(middle.x, middle.y)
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
        scene.input(pointer_on(&scene, area));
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
    faults.chain(small_targets(scene)).collect()
}

/// What a finger could not hit, where the window is laid out for one.
fn small_targets(scene: &Scene) -> Vec<String> {
    if scene.app.regions().target == 0 {
        return Vec::new();
    }
    let (mut waiting, mut found) = (scene.app.describe().nodes, Vec::new());
    // A control may have scrolled partly out of sight.
    let controls = scene.app.dialog_controls().into_iter().filter(|control| control.can_be_worked);
    let mut targets: Vec<_> = controls.map(|control| (control.help, control.area)).collect();
    while let Some(node) = waiting.pop() {
        if !matches!(node.part, None | Some(Part::Cell(..) | Part::Control(_)))
            && !node.area.is_empty()
        {
            targets.push((node.name, node.area));
        }
        waiting.extend(node.children);
    }
    for (name, area) in targets {
        if area.width.min(area.height) < LEAST_TARGET {
            found.push(format!("`{name}` is only {}x{}", area.width, area.height));
        }
    }
    found
}

/// The faults of what is in sight, with the help of each of its parts in turn, and scrolled to its end.
fn all_faults(mut scene: Scene, pointed: &mut Pointed) -> Vec<String> {
    let [first, phone] = WINDOWS;
    let mut found = faults_after(&mut scene, vec![Input::Resized(first.0, first.1)]);
    // Help that fits these two fits any window.
    for (width, height) in [SMALLEST, phone] {
        found.extend(faults_after(&mut scene, vec![Input::Resized(width, height)]));
        let tour = tour(&scene, pointed);
        found.extend(faults_after(&mut scene, tour));
    }
    found
}

fn faults_after(scene: &mut Scene, inputs: Vec<Input>) -> Vec<String> {
    let mut found = Vec::new();
    for input in inputs {
        // The jobs that this starts would only make pictures.
        scene.withhold(&[input]);
        found.extend(faults(scene));
    }
    found
}

/// It shows the help of each part of what is in sight, and all that has to be scrolled to.
fn tour(scene: &Scene, pointed: &mut Pointed) -> Vec<Input> {
    if let Some(menu) = scene.app.menu() {
        return vec![Input::Key(Key::Down); menu.items.len()];
    } else if scene.has_dialog() {
        return vec![Input::Key(Key::Tab); scene.app.dialog_controls().len()];
    }
    let (hotspots, width) = (scene.app.all_hotspots(), scene.app.window_size().0);
    let is_new = |hotspot: &&Hotspot| {
        pointed.insert((screen_of(scene), width, hotspot.help.text(scene.cx().words())))
    };
    let mut inputs: Vec<_> =
        hotspots.iter().filter(is_new).map(|hotspot| pointer_on(scene, hotspot.area)).collect();
    if scene.screens().top().game().is_none() {
        let wheel = |down| [Input::Wheel { across: 0, down, ctrl: false }; MOST_SCROLLS];
        inputs.extend(if width == SMALLEST.0 { wheel(1) } else { wheel(-1) });
    }
    inputs
}

/// The codes of the shipped languages other than English.
pub(super) fn translations() -> Vec<String> {
    let folder = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/scripts/languages"));
    let names = folder.unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let codes = names.filter_map(|name| Some(name.strip_suffix(".ftl")?.to_owned()));
    codes.filter(|code| code != "en").collect()
}

fn dialogs_in_the_source() -> Vec<String> {
    let source = messages::texts_in(std::path::Path::new("src/app"), &["rs"]).concat();
    let names = source.lines().filter_map(|line| line.strip_prefix("impl Dialog for "));
    let names: Vec<_> = names.map(|name| name.trim_end_matches([' ', '{']).to_owned()).collect();
    assert!(names.len() > 20);
    names
}

#[test]
fn no_text_is_clipped_or_overlaps_anywhere_in_any_shipped_language() {
    let others = translations();
    assert!(others.contains(&"de".to_owned()) && others.contains(&"zh".to_owned()));
    let mut waiting: VecDeque<(Start, Vec<Step>)> =
        STARTS.iter().map(|&start| (start, Vec::new())).collect();
    let (mut seen, mut tried, mut found) = (HashSet::new(), HashSet::new(), BTreeSet::new());
    let mut pointed = HashSet::new();
    while let Some((start, path)) = waiting.pop_front() {
        let scene = after(start, &path, "en");
        if scene.has_quit || !seen.insert(sight(&scene)) && !path.is_empty() {
            continue;
        }
        for (step, _) in steps(&scene).into_iter().filter(|(_, name)| tried.insert(name.clone())) {
            waiting.push_back((start, [&path[..], &[step]].concat()));
        }
        found.extend(all_faults(scene, &mut pointed));
        for language in &others {
            found.extend(all_faults(after(start, &path, language), &mut pointed));
        }
    }
    let count = |is_kind: fn(&&Sight) -> bool| seen.iter().filter(is_kind).count();
    println!("{} steps led to {} sights", tried.len(), seen.len());
    let is_seen = |name: &String| {
        seen.iter().any(|sight| matches!(sight, Sight::Dialog(dialog, ..) if dialog == name))
    };
    found.extend(
        dialogs_in_the_source()
            .iter()
            .filter(|name| !is_seen(name))
            .map(|name| format!("no start leads to {name}")),
    );
    assert!(found.is_empty(), "{found:#?}");
    assert!(count(|sight| matches!(sight, Sight::Screen(..))) >= 4);
    assert!(count(|sight| matches!(sight, Sight::Dialog("Options", ..))) >= Page::ALL.len());
}
