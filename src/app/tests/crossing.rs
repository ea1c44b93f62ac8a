//! The shipped game `crossing`.

use std::collections::{BTreeMap, VecDeque};

use super::*;
use crate::base::progress::Progress;

const STEPS: [(Key, i32, i32); 4] =
    [(Key::Right, 1, 0), (Key::Up, 0, -1), (Key::Down, 0, 1), (Key::Left, -1, 0)];

fn place_of(scene: &Scene, sprite: &str) -> Option<Point> {
    let field = scene.game().field();
    let mut shown = field.display().shown.iter();
    let (&cell, _) =
        shown.find(|(_, overlay)| overlay.sprite.iter().any(|name| name.starts_with(sprite)))?;
    Some(field.book().size().point(cell))
}

fn count_of(scene: &Scene, sprite: &str) -> serde_json::Value {
    let items = scene.game().field().display().hud().map(|item| serde_json::json!(item));
    let item = items.into_iter().find(|item| item["sprite"] == sprite).unwrap();
    item.get("times").unwrap_or(&item["text"]).clone()
}

/// The keys that lead over open cells to each cell that the fox can step onto.
fn ways(scene: &Scene) -> BTreeMap<(i32, i32), Vec<Key>> {
    let fox = place_of(scene, "fox").unwrap();
    let mut ways = BTreeMap::from([((fox.x, fox.y), Vec::new())]);
    let mut waiting = VecDeque::from([(fox.x, fox.y)]);
    while let Some((x, y)) = waiting.pop_front() {
        for (key, dx, dy) in STEPS {
            let (next, at) = ((x + dx, y + dy), Point::new(x + dx, y + dy));
            if scene.session().book().board.cell(at).is_some() && !ways.contains_key(&next) {
                ways.insert(next, [&ways[&(x, y)][..], &[key]].concat());
                waiting.extend(scene.session().is_open(at).then_some(next));
            }
        }
    }
    ways
}

/// Takes the sure step that is nearest to the light, or else sniffs. It never looks at the mines.
fn go_on(scene: &mut Scene) {
    let light = place_of(scene, "lantern").or(place_of(scene, "den")).unwrap();
    let book = scene.session().book().clone();
    let position = scene.game().position();
    let odds = crate::logic::solver::odds(&book, &position, Progress::unwatched()).unwrap();
    let chance = |at: Point| odds[book.board.cell(at).unwrap().index()];
    let mut ways: Vec<_> =
        ways(scene).into_iter().map(|((x, y), keys)| (Point::new(x, y), keys)).collect();
    ways.retain(|(at, _)| *at == light || !scene.session().is_open(*at) && chance(*at) < 0.999);
    ways.sort_by_key(|(at, _)| (at.x - light.x).abs() + (at.y - light.y).abs());
    let shown = &scene.game().field().display().shown;
    let is_fish = |at| {
        let overlay = shown.get(&book.board.cell(at).unwrap());
        overlay.is_some_and(|overlay| overlay.sprite.as_deref() == Some("fish"))
    };
    let fish_on_ice = self::ways(scene).into_iter().find(|&((x, y), _)| is_fish(Point::new(x, y)));
    let sure = ways.iter().find(|(at, _)| *at == light || chance(*at) < 1e-9);
    match fish_on_ice.map(|(_, keys)| keys).or(sure.map(|(_, keys)| keys.clone())) {
        Some(keys) => scene.keys(&keys),
        None => {
            scene.keys(ways[0].1.split_last().unwrap().1);
            scene.sees("Sniff for free");
            scene.keys(&[Key::Char(' ')]);
        }
    }
}

fn reach_field(scene: &mut Scene, number: usize) {
    for _ in 0..1000 {
        if scene.game().board_number() == number || scene.status().is_over() {
            return;
        }
        go_on(scene);
    }
    panic!("the fox is lost on {}", scene.board());
}

#[test]
fn the_fox_gets_home_by_the_arrow_keys_without_a_guess() {
    let mut scene = Scene::new("--rule crossing --set player=Kim");
    reach_field(&mut scene, 6);
    assert_eq!((scene.status(), scene.game().board_number()), (Status::Won, 5));
    assert_eq!((count_of(&scene, "heart"), scene.banner()), (3.into(), String::new()));
    let fish: i64 = count_of(&scene, "fish").as_str().unwrap().parse().unwrap();
    assert_eq!(scene.best_times()[0].score, Some(900 + 50 * fish));
}

#[test]
fn thin_ice_costs_a_heart_a_flag_stops_the_fox_and_a_needless_sniff_costs_a_fish() {
    let rows = "..*..... ..*..... ..*..... ..*..... ........";
    let mut scene = Scene::on_board(rows, "--rule crossing");
    scene.left(5, 0);
    scene.sees("The fox cannot get there yet.");
    scene.right(2, 2);
    scene.keys(&[Key::Right, Key::Right]);
    scene.sees("That ice is marked as thin.");
    scene.right(2, 2);
    scene.keys(&[Key::Right]);
    assert_eq!(place_of(&scene, "fox"), Some(Point::new(1, 2)));
    assert_eq!(count_of(&scene, "heart"), 2);
    scene.keys(&[Key::Char(' ')]);
    assert_eq!(count_of(&scene, "fish"), "0");
}

#[test]
fn the_storm_catches_a_fox_that_waits() {
    let mut scene = Scene::new("--rule crossing --seed 2 --size 8x5 --mines 4");
    reach_field(&mut scene, 3);
    scene.wait(14_500);
    assert_eq!(count_of(&scene, "heart"), 2);
    scene.wait(60_000);
    assert_eq!(scene.status(), Status::Lost);
}
