//! The editor's list of a campaign's levels.

use std::fs;

use super::scene::Scene;
use super::tidy::faults;
use crate::app::context::Command;
use crate::engine::input::Key;

pub(super) const FILE: &str = "scripts/campaigns/mine.toml";
pub(super) const THREE: &str = "\u{feff}name = 'Mine'\r\n\r\n# About Ant.\r\n[[levels]]\r\nname = 'Ant'\r\nboard = '''\r\nooo\r\noo*\r\noo.'''\r\n\r\n\
    [[levels]]\r\nname = 'Bee' # Buzz.\r\npoints = [[3, 0]]\r\nboard = '''\r\noooo\r\nooo*\r\nooo.'''\r\n\r\n\
    [[levels]]\r\nname = 'Cat'\r\nboard = '''\r\nooo\r\n*oo\r\n.oo'''\r\n";

fn in_list() -> Scene {
    let mut scene = Scene::new("");
    scene.save(FILE, THREE);
    scene.keys(&[Key::Ctrl('e'), Key::Char('l')]);
    scene
}

fn names(scene: &Scene) -> String {
    let campaign = scene.services.campaign("mine").unwrap();
    campaign.levels.iter().map(|level| level.name.as_str()).collect::<Vec<_>>().join(" ")
}

fn text(scene: &Scene) -> String {
    fs::read_to_string(scene.path(FILE)).unwrap()
}

#[test]
fn a_level_moves_step_by_step_and_undo_restores_the_file_to_the_byte() {
    let mut scene = in_list();
    scene.click_text("← Earlier");
    scene.sees("first level already");
    for expected in ["Bee Ant Cat", "Bee Cat Ant", "Bee Cat Ant"] {
        scene.click_text("Later →");
        assert_eq!(names(&scene), expected);
    }
    let moved = text(&scene);
    assert!(moved.starts_with('\u{feff}') && !moved.replace("\r\n", "").contains(['\r', '\n']));
    assert!(moved.contains("# About Ant.\r\n[[levels]]\r\nname = 'Ant'"), "{moved}");
    scene.click_text("Undo");
    scene.click_text("Undo");
    assert_eq!(text(&scene), THREE);
}

#[test]
fn deleting_asks_keeps_a_copy_can_be_undone_and_spares_the_only_level() {
    let mut scene = in_list();
    scene.click_text("Bee");
    scene.click_text("Delete...");
    scene.keys(&[Key::Escape]);
    assert_eq!(text(&scene), THREE);
    for expected in ["Ant Cat", "Ant"] {
        scene.click_text("Delete...");
        scene.click_text("Delete");
        assert_eq!(names(&scene), expected);
    }
    assert!(text(&scene).contains("# Buzz."));
    let copy =
        scene.services.campaign(scene.path("deleted/mine-1.toml").to_str().unwrap()).unwrap();
    assert_eq!((&*copy.levels[0].name, copy.levels[0].points.len()), ("Bee", 1));
    scene.click_text("Delete...");
    scene.sees("cannot be deleted");
    scene.click_text("Undo");
    scene.click_text("Undo");
    assert_eq!(text(&scene), THREE);
}

#[test]
fn what_was_typed_into_the_file_meanwhile_is_never_written_over() {
    let mut scene = in_list();
    scene.click_text("Later →");
    let typed = THREE.replace("Cat", "Cow");
    fs::write(scene.path(FILE), &typed).unwrap();
    for button in ["Later →", "Undo"] {
        scene.click_text(button);
        assert!(scene.banner().contains("has changed since"));
        assert_eq!(text(&scene), typed);
    }
    scene.save(FILE, &typed);
    scene.click_text("Later →");
    assert_eq!(names(&scene), "Bee Ant Cow");
}

#[test]
fn a_level_is_edited_from_the_list_with_its_points_and_unsaved_work_is_asked_about() {
    let mut scene = in_list();
    scene.click_text("Bee");
    scene.click_text("Edit");
    scene.type_text("6");
    scene.left(2, 1);
    scene.give(Command::Act("arrange-levels"));
    scene.click_text("Ant");
    scene.click_text("Edit");
    scene.sees("Your level is not saved");
    scene.keys(&[Key::Escape, Key::Escape, Key::Ctrl('s'), Key::Enter]);
    assert!(text(&scene).contains("points = [[3, 0], [2, 1]]\r\n"), "{}", text(&scene));

    scene.give(Command::Act("arrange-levels"));
    scene.click_text("Ant");
    scene.click_text("Edit");
    assert_eq!((scene.has_dialog(), &*scene.level()), (false, "3x3/1"));
}

#[test]
fn the_list_is_only_for_the_players_own_campaigns() {
    let mut scene = Scene::new("--campaign first-steps");
    scene.keys(&[Key::Ctrl('e'), Key::Char('l')]);
    scene.sees("no campaign of your own yet");
    scene.save(FILE, THREE);
    scene.save("scripts/campaigns/other.toml", THREE.replace("Ant", "Elk"));
    scene.keys(&[Key::Char('l')]);
    scene.sees("Ant");
    scene.click_text("Next campaign");
    scene.sees("Elk");
}

#[test]
fn the_list_and_its_questions_fit_the_smallest_window_in_german() {
    let mut scene = in_list().restart("--set language=de");
    scene.save("scripts/campaigns/other.toml", THREE);
    scene.keys(&[Key::Ctrl('e')]);
    scene.left(0, 0);
    scene.keys(&[Key::Char('l')]);
    assert_eq!(faults(&mut scene), [""; 0]);
    for button in ["list-edit", "list-delete"] {
        scene.click_text(&scene.cx().words().get(button));
        assert!(scene.has_dialog());
        assert_eq!(faults(&mut scene), [""; 0]);
        scene.keys(&[Key::Escape]);
    }
}
