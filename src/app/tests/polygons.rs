//! Cells that are no squares, and tags, on the screen.

use std::collections::{BTreeSet, HashSet};

use super::*;
use crate::engine::sprite::{Canvas, Color};

const TILINGS: [&str; 5] = ["hex", "triangle", "cairo", "octagons", "rings"];
const RINGS: &str = "return { api = 1, name = 'Rings', tiling = function(x, y, width)
    local function at(column, row)
      local angle = 2 * math.pi * column / width
      return { (row + 1) * math.cos(angle), (row + 1) * math.sin(angle) }
    end
    return { at(x, y), at(x + 1, y), at(x + 1, y + 1), at(x, y + 1) }
  end }";

fn scene_of(tiling: &str) -> Scene {
    let home = tempfile::TempDir::new().unwrap();
    write(&home.path().join("scripts/rules/rings.lua"), RINGS);
    let arguments = ["--rule", tiling, "--size", "8x3", "--mines", "3", "--set", "zoom=1"];
    Scene::in_home(home, &arguments, "en-US")
}

#[test]
fn a_click_hits_the_cell_that_is_drawn_there_and_cells_leave_no_gaps() {
    for tiling in TILINGS {
        let scene = scene_of(tiling);
        let (view, (width, height)) = (scene.geometry().board, scene.app.window_size());
        let color = |at: Point| Color::rgb(at.x as u8, at.y as u8, 255);
        let (mut canvas, mut area) = (Canvas::new(width, height), 0);
        for point in view.points_in_sight() {
            let figure = view.figure(point);
            figure.fill(&mut canvas, 0, color(point));
            area += figure.bounds().points().filter(|&(x, y)| figure.contains(x, y)).count();
        }
        let is_drawn = |x, y| canvas.pixel(x, y) != Color::BLACK;
        assert_eq!(view.whole.points().filter(|&(x, y)| is_drawn(x, y)).count(), area, "{tiling}");
        for (x, y) in view.whole.inset(-1).points().step_by(3) {
            assert_eq!(view.point_at(x, y).map_or(Color::BLACK, color), canvas.pixel(x, y));
            let around = [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)];
            assert!(is_drawn(x, y) || !around.iter().all(|&(x, y)| is_drawn(x, y)), "{tiling}");
        }
    }
}

#[test]
fn the_arrow_keys_go_their_way_and_reach_every_cell() {
    for tiling in TILINGS {
        let scene = scene_of(tiling);
        let view = scene.geometry().board;
        let (mut reached, mut waiting) = (BTreeSet::new(), vec![scene.screens().pane().cursor()]);
        while let Some(from) = waiting.pop() {
            for way in [(1, 0), (-1, 0), (0, 1), (0, -1)] {
                let to = view.step(from, way);
                let (here, there) = (view.area(from), view.area(to));
                let gained = (there.x - here.x) * way.0 + (there.y - here.y) * way.1;
                assert!(to == from || gained > 0, "{tiling}: {from} to {to}");
                waiting.extend(reached.insert((to.x, to.y)).then_some(to));
            }
        }
        assert_eq!(reached.len(), 24, "{tiling}");
    }
}

#[test]
fn every_set_tells_the_states_of_a_polygon_apart() {
    let mut scene = Scene::on_board("*..*.. ...*.. ...*..", "--rule hex --set zoom=1");
    scene.left(0, 2);
    scene.left(1, 0);
    scene.right(0, 0);
    scene.input(Input::PointerLeft);
    scene.wait(2000);
    let catalog = crate::plugins::library::Library::embedded().catalog();
    let sets: Vec<_> =
        catalog.of(crate::plugins::library::PluginKind::Set).map(|set| &set.id).collect();
    assert!(sets.len() > 3);
    for set in sets {
        scene.give(Command::Set(vec![crate::store::Change::Graphics(set.clone())]));
        scene.send(Event::Tick);
        let frame = scene.frame().to_image();
        let pixels =
            |(x, y)| frame.crop(scene.cell_area(x, y).inset(2)).colors().collect::<Vec<_>>();
        let looks = HashSet::<_>::from_iter([(0, 0), (0, 2), (1, 0), (2, 1), (5, 0)].map(pixels));
        assert_eq!(looks.len(), 5, "{set}");
    }
}

#[test]
fn a_tag_shows_beside_its_label_and_pointing_tells_what_it_means() {
    let home = tempfile::TempDir::new().unwrap();
    let kinds = "{ tag = 'a', about = 'One kind.' }, { tag = 'b', about = 'Another.' }";
    let script = format!("return {{ api = 1, name = 'Two', clues = {{ {kinds} }} }}");
    write(&home.path().join("scripts/rules/two.lua"), script);
    let board = home.path().join("two.board");
    write(&board, "**********\n..........\n**********\n..........");
    let arguments = ["--rule", "two", "--board", board.to_str().unwrap(), "--seed", "1"];
    let mut scene = Scene::in_home(home, &arguments, "en-US");
    let mut tiles = std::collections::BTreeMap::new();
    for x in 1..9 {
        scene.left(x, 1);
        let help = scene.help_text();
        scene.input(Input::PointerLeft);
        scene.wait(2000);
        let tile = scene.tile(x, 1);
        assert_eq!(*tiles.entry(help).or_insert(tile.clone()), tile);
    }
    assert_eq!(tiles.keys().collect::<Vec<_>>(), ["a: One kind.", "b: Another."]);
    assert_ne!(tiles["a: One kind."], tiles["b: Another."]);
}
