//! Scripts that own the game, in the window.

use super::*;
use crate::app::Setup;
use crate::base::progress::Progress;
use crate::store::Change;

/// Each press of Up goes on to a wider board, through a card. Down ends the run.
const RUN: &str = "
local width = require 'width'
local function draw(game)
  game:hud { 'Floor ' .. game.data.floor, 'Run ' .. game.saved.runs, { button = 'rest', text = 'Rest' } }
end
return {
  api = 1, name = 'Run', goal = 'Climb.', keys = { 'up', 'down', 'p', 'ctrl+n' }, theme = 'neon',
  settings = { deal = 'random', unsure_marks = true },
  levels = { { 'only', 6, 6, 5 } },
  on = {
    ready = function(game)
      game.data.floor = (game.data.floor or 0) + 1
      if game.data.floor == 1 then game.saved.runs = (game.saved.runs or 0) + 1 end
      game:open(game:random(0, 5), 0)
      draw(game)
    end,
    key = function(game, key, x, y)
      if key == 'up' then game:ask('Go on?', { { button = 'no', text = 'Stay' }, { button = 'yes', text = 'Climb' } })
      elseif key == 'down' then game:score(game.data.floor) game:lose()
      else game:show(x, y, { text = key, tint = '#f00' }) end
    end,
    press = function(game, id)
      if id == 'yes' then game:next { width = width(game.data.floor) } end
      if id == 'rest' then game:after(0.25, 'woken') end
    end,
    timer = function(game, id) game:status(id) end,
  },
}";

fn with_rule(text: &str, arguments: &str) -> Scene {
    let mut scene = Scene::new("");
    scene.save("scripts/lib/width.lua", "return function(floor) return 6 + 3 * floor end");
    scene.save("scripts/rules/run.lua", text);
    scene.restart(&format!("--rule run --set player=Kim {arguments}"))
}

fn climb(scene: &mut Scene) {
    scene.wait(100);
    scene.keys(&[Key::Up]);
    scene.wait(700);
    scene.click_text("Climb");
    scene.wait(300);
}

#[test]
fn the_hud_a_card_and_a_timer_show_and_work() {
    let mut scene = with_rule(RUN, "");
    scene.sees("Run: Climb.");
    scene.click_text("Rest");
    scene.wait(300);
    scene.sees("woken");
    scene.keys(&[Key::Up]);
    scene.wait(1000);
    scene.sees("Go on?");
    assert_eq!(scene.clock(), Millis(300));
    scene.keys(&[Key::Down, Key::Enter]);
    scene.sees("Floor 2");
    assert_eq!(scene.session().book().size().width(), 9);
    scene.keys(&[Key::Up, Key::Char('1')]);
    assert!(!scene.text().contains("Go on?") && scene.game().board_number() == 1);
}

#[test]
fn a_scripts_keys_come_first_unless_they_have_ctrl() {
    let mut scene = with_rule(RUN, "");
    scene.point_at_cell(2, 5);
    scene.wait(2000);
    let before = scene.tile(2, 5);
    scene.keys(&[Key::Char('P')]);
    assert!(!scene.session().is_paused() && scene.tile(2, 5) != before);
    scene.keys(&[Key::Ctrl('n')]);
    assert!(scene.has_dialog());
}

#[test]
fn a_run_resumes_after_a_kill_and_replays_alike_without_its_files() {
    let mut scene = with_rule(RUN, "");
    scene.keys(&[Key::Down, F2]);
    climb(&mut scene);
    climb(&mut scene);
    scene.wait(2100);
    let board = scene.board();
    std::fs::remove_file(scene.path("scripts/lib/width.lua")).unwrap();
    let mut scene = scene.restart_after_a_kill("--set player=Kim");
    assert_eq!((scene.board(), scene.game().board_number()), (board, 2));
    scene.keys(&[Key::Char('p')]);
    scene.sees("Run 2");
    scene.keys(&[Key::Down]);

    let last = scene.cx().results.last_game().unwrap().game.to_string();
    let replay = crate::store::parse_replay(&last).unwrap();
    let again = Setup::recorded(&replay, Progress::unwatched()).unwrap().game_after(&replay.moves);
    assert!(again.looks_like(scene.game()));
    assert_eq!(again.field().display(), scene.game().field().display());

    scene.keys(&[Key::Function(6)]);
    for (key, floor) in [(Key::End, "Floor 3"), (Key::Home, "Floor 1"), (Key::End, "Floor 3")] {
        scene.keys(&[key]);
        scene.sees(floor);
    }
    let saved = scene.services.store.read_saved_tables().unwrap();
    assert_eq!(saved["run"], r#"{["runs"]=2}"#);
}

#[test]
fn undo_takes_back_the_move_that_lost_a_run() {
    let mut scene = with_rule(RUN, "");
    climb(&mut scene);
    let board = scene.board();
    scene.keys(&[Key::Down, Key::Ctrl('z')]);
    assert_eq!((scene.status(), scene.board()), (Status::Playing, board));
}

#[test]
fn the_table_ranks_by_score() {
    let mut scene = with_rule(RUN, "");
    for floors in [1, 2, 0] {
        (0..floors).for_each(|_| climb(&mut scene));
        scene.keys(&[Key::Down, F2]);
    }
    let scores: Vec<_> = scene.best_times().iter().map(|entry| entry.score).collect();
    assert_eq!(scores, [Some(3), Some(2), Some(1)]);
    scene.keys(&[Key::Function(4)]);
    scene.sees("Score");
}

#[test]
fn a_rules_theme_and_settings_hold_only_while_it_is_played() {
    let mut scene = with_rule(RUN, "");
    let state = |scene: &Scene| {
        (scene.cx().plugins.looks().theme.name.clone(), scene.cx().settings().unsure_marks)
    };
    assert_eq!(state(&scene), ("Neon".into(), true));
    scene.give(Command::Set(vec![Change::Sound(false), Change::UnsureMarks(true)]));
    let stored = scene.services.settings().0;
    assert_eq!((&*stored.theme, stored.unsure_marks, stored.sound), ("classic", false, false));
    scene.give(Command::Set(vec![Change::Theme("ocean".into())]));
    assert_eq!(state(&scene), ("Ocean".into(), true));
    assert_eq!(state(&scene.restart("--rule classic")), ("Ocean".into(), false));
    assert_eq!(state(&with_rule(RUN, "--theme amber")).0, "Amber");
    assert_eq!(with_rule(&RUN.replace("neon", "lacking"), "").banner(), "");
}

#[test]
fn explain_and_odds_follow_a_run_and_its_moving_mines() {
    let moving = "click = function(game, x, y) game:set(x, y, 1) return true end, timer =";
    let mut scene = with_rule(&RUN.replace("timer =", moving), "");
    scene.keys(&[Key::Char('o')]);
    climb(&mut scene);
    scene.left(8, 5);
    scene.keys(&[Key::Char('e')]);
    let odds = &scene.coach().odds().unwrap().chances;
    let mines = scene.game().field().mines();
    assert!((odds.iter().sum::<f64>() - f64::from(mines)).abs() < 1e-6 && odds.len() == 54);
    assert!(scene.coach().lesson().is_some() && scene.banner().is_empty());
}

#[test]
fn a_theme_sees_the_kind_of_a_mine_that_shows_and_plays_a_rules_effect() {
    let rule = "return { api = 1, name = 'K', goal = 'Find.', theme = 'kinds', keys = { 'x' },
        mine_kinds = { { 'a', 1 }, { 'b', 2, count = 9 } },
        on = { mine = function(game) game:spare() end, key = function(game) game:effect('zap') end } }";
    let theme = "return { api = 1, name = 'Kinds',
        tile = function(cell) if cell.kind then error('kind ' .. cell.kind) end end,
        effects = { zap = { seconds = 1, draw = function() error 'zapped' end } } }";
    let start = || {
        let mut scene = with_rule(rule, "");
        scene.save("scripts/themes/kinds.lua", theme);
        scene.restart("--rule run --deal random --mines 9")
    };
    let mut scene = start();
    scene.keys(&[Key::Char('x')]);
    scene.frame();
    assert!(scene.banner().contains("zapped"));
    let mut scene = start();
    scene.left(4, 4);
    scene.frame();
    assert_eq!(scene.banner(), "");
    let Point { x, y } = scene.covered(true)[0];
    scene.left(x, y);
    scene.frame();
    assert!(scene.banner().contains("kind 2"), "{}", scene.banner());
}

#[test]
fn a_scripts_words_are_translated_and_an_empty_item_ends_a_row() {
    let rule = "local words = 'The board is a diamond.'
    return { api = 1, name = 'Run', goal = 'Read.', keys = { 'a', 'b', 'c', 'd', 'e' }, on = {
      key = function(game, key)
        game:hud { 'one', 'two', '', key == 'a' and words or 'three' }
        game:status(key == 'b' and words or '')
        game:say(key == 'c' and words or '')
        if key == 'd' then game:ask('?', { { button = 1, text = words } }) end
        if key == 'e' then game:lose(words) end
      end } }";
    let mut scene = with_rule(rule, "--set language=de");
    for key in "abcde".chars() {
        scene.keys(&[Key::Char('1'), Key::Char(key)]);
        scene.sees("Das Spielfeld ist eine Raute.");
    }
    let items = scene.geometry().regions.hud_items;
    assert!(items[0].y == items[1].y && items[3].y > items[1].y);
}

#[test]
fn the_first_game_in_the_window_is_dealt_from_the_seed_that_was_given() {
    let scene = with_rule(RUN, "--seed 5");
    assert_eq!(scene.session().setup.outset.seed, 5);
}
