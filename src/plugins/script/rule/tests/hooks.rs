//! Hooks, played through a real game.

use super::*;
use crate::engine::lua::Source;
use crate::logic::game::Status;
use crate::plugins::script::testing::{shipped, shipped_source};

const WALL: &str = "..*.. ..*.. ..*..";

fn status(game: &Game) -> String {
    game.status_lines().collect::<Vec<_>>().join(" | ")
}

fn on(hooks: &str) -> Rule {
    rule(&format!("on = {{ {hooks} }}"))
}

#[test]
fn lives_spares_two_mines_and_not_the_third() {
    let lives = shipped("lives");
    let mut game = scene(&lives, WALL, "open 1,0; open 2,0; open 2,0; open 2,1");
    assert_eq!((shown(&game).as_str(), status(&game).as_str()), (".2F.. ..F.. .....", "Lives: 1"));
    play(&mut game, "open 2,2");
    assert_eq!(game.status(), Status::Lost);
    assert_eq!(scene(&lives, WALL, "open 2,0; open 0,0; open 4,0").status(), Status::Won);
}

#[test]
fn time_attack_runs_out_unless_cells_are_opened() {
    let mut game = scene(&shipped("time-attack"), WALL, "open 1,0; wait 15.5");
    assert_eq!((game.status(), status(&game).as_str()), (Status::Playing, "1 s left"));
    play(&mut game, "open 0,0");
    assert_eq!(status(&game), "6 s left");
    play(&mut game, "wait 100");
    assert_eq!((game.status(), game.loss_reason()), (Status::Lost, Some("Time is up")));
    assert_eq!(game.field().clock().0, 21_000);
}

#[test]
fn fog_shows_clues_only_near_the_last_move() {
    let mut game = scene(&shipped("fog"), ".......*. .......*.", "open 0,0");
    assert_eq!(shown(&game), "0000~~~.. 0000~~~..");
    play(&mut game, "flag 7,0");
    assert_eq!(shown(&game), "~~~~002F. ~~~~002..");
}

#[test]
fn a_veiled_clue_cannot_be_chorded() {
    let veils = on("open = function(game) game:veil(1, 0, true) end");
    let game = scene(&veils, WALL, "open 1,0; flag 2,0; flag 2,1; chord 1,0");
    assert_eq!(shown(&game), ".~F.. ..F.. .....");
}

#[test]
fn each_hook_fires_in_its_turn() {
    let note = |event: &str| {
        format!(
            "{event} = function(game, ...)
               game.data.log = (game.data.log or '') .. table.concat({{ '{event}', game.seconds, game.opened, ... }}, ' ') .. '; '
               game:status(game.data.log)
             end,"
        )
    };
    let notes = on(&["start", "open", "flag", "mine", "second", "finish"]
        .iter()
        .map(|event| note(event))
        .collect::<String>());
    assert_eq!(
        status(&scene(&notes, WALL, "open 0,1; wait 1.5; flag 2,0; open 2,2")),
        "start 0 0; open 0 6 0 1 6; second 1 6; flag 1.5 6 2 0; mine 1.5 6 2 2; finish 1.5 6;"
    );
}

#[test]
fn a_hook_reads_cells() {
    let tells = on("flag = function(game)
        local open, flagged = game:cell(1, 0), game:cell(2, 0)
        game:status(('%s %s %s %s / %s %s %s %s / %s %dx%d %d'):format(
          open.open, open.mark, open.label + 1, open.mine,
          flagged.open, flagged.mark, flagged.label, flagged.mine,
          game:cell(-1, 0), game.width, game.height, game.mines))
      end");
    let game = scene(&tells, WALL, "open 1,0; flag 2,0");
    assert_eq!(status(&game), "true nil 3 false / false flag nil true / nil 5x3 3");
}

#[test]
fn a_cell_is_a_table_that_a_hook_can_go_through() {
    let lists = on("open = function(game)
        local cell, words = game:cell(1, 0), {}
        for key, value in pairs(cell) do words[#words + 1] = key .. '=' .. tostring(value) end
        game:status(type(cell) .. ' ' .. next(cell, (next(cell))) .. ' ' .. table.concat(words, ' '))
      end");
    assert_eq!(status(&scene(&lists, WALL, "open 1,0")), "table mine label=2 mine=false open=true");
}

#[test]
fn what_a_hook_does_fires_no_hooks() {
    let helps =
        on("open = function(game, x, y) game:open(x, y + 1) game:flag(2, y) game:open(99, 0) end,
        flag = function(game) game:lose('flagged') end");
    let game = scene(&helps, WALL, "open 1,0");
    assert_eq!((game.status(), shown(&game).as_str()), (Status::Playing, ".2F.. .3... ....."));
}

#[test]
fn a_hook_speaks_sounds_and_wins() {
    let cheers =
        on("open = function(game) game:say('Well\\ndone') game:sound('gong') game:win() end");
    let mut game = scene(&cheers, WALL, "open 1,0");
    let news = game.take_news();
    assert_eq!((news.said.as_deref(), news.sounds), (Some("Well done"), vec!["gong".to_owned()]));
    assert_eq!(game.status(), Status::Won);
}

#[test]
fn data_and_status_are_each_scripts_own() {
    let meddler =
        script("on = { start = function(game) game.data.lives = 99 game:status('Hi') end }");
    let both = Rule::load(&[shipped_source("lives"), Source::new("b", "b.lua", meddler)]).unwrap();
    assert_eq!(status(&scene(&both, WALL, "open 1,0; open 2,0")), "Lives: 2 | Hi");
}

#[test]
fn the_same_deal_and_moves_give_the_same_results() {
    let gambles = from_text(
        "local log = ''
         return { api = 1, name = 'Dice', on = { open = function(game)
           for key in pairs { north = 1, south = 1, east = 1 } do
             log = log .. key .. game:random(1000) .. math.random(1000)
           end
           game:status(log)
         end } }",
    )
    .unwrap();
    let outcome = |seed| {
        let mut game = begin(&gambles, WALL, seed);
        play(&mut game, "open 1,0; open 1,1");
        status(&game)
    };
    assert_eq!(outcome(7), outcome(7));
    assert_ne!(outcome(7), outcome(8));
}

#[test]
fn a_failing_hook_is_named_and_the_game_goes_on() {
    for (code, cause) in [
        ("while true do end", "ran too long"),
        ("local s = 'a' while true do s = s .. s end", "64 MiB"),
        ("game:opne(1, 1)", "did you mean `open`?"),
        ("game:open('here')", "argument 1 of `open`"),
        ("game.lives = 3", "`lives` of the game cannot be set; use a local, or in a hook"),
        ("print(game:cell(0, 0).mien)", "the cell has no `mien`; did you mean `mine`?"),
        ("game:cell(0, 0).mine = true", "`mine` of the cell cannot be set"),
        ("local cell = game:cell(4, 0) cell['la' .. 'bel'] = 3", "`label` of the cell cannot"),
        ("game:cell(0, 0).seen = true", "`seen` of the cell cannot be set"),
        ("table.insert(game:cell(0, 0), 'a')", "`1` of the cell cannot be set"),
        ("game:spare()", "only `on.mine`"),
        ("game:random(0)", "no number from 1 to 0"),
        ("game.data.n = game.data.n + 1", "arithmetic"),
    ] {
        let fails = on(&format!("open = function(game)\n{code}\nend"));
        let mut game = scene(&fails, WALL, "open 0,0");
        let message = game.take_news().failure.expect(code).to_string();
        assert!(message.starts_with("test.lua:3: ") && message.contains(cause), "{message}");
        play(&mut game, "open 4,0");
        assert_eq!(game.status(), Status::Won);
    }
}

#[test]
fn marks_set_before_the_first_click_are_heard_after_the_start() {
    let hooks = "start = function(game) game.data.n = 0 end,
        flag = function(game) game.data.n = game.data.n + 1 game:status('' .. game.data.n) end";
    let game = scene(&on(hooks), WALL, "flag 2,0; flag 2,1; flag 4,0; flag 4,0; open 0,0");
    assert_eq!(game.status_lines().collect::<Vec<_>>(), ["2"]);
}

#[test]
fn the_first_click_opens_its_cell_whatever_the_start_hook_flags() {
    let game = scene(&on("start = function(game) game:flag(0, 0) end"), WALL, "open 0,0");
    assert!(game.field().opened() > 0);
}

#[test]
fn a_long_wait_stops_a_busy_second_hook_but_not_a_light_one() {
    let mut game =
        scene(&on("second = function() for _ = 1, 9e5 do end end"), WALL, "open 0,0; wait 10");
    assert_eq!(game.take_news().failure, None);
    play(&mut game, "wait 86000");
    let message = game.take_news().failure.unwrap().to_string();
    assert!(message.starts_with("test.lua:2: `on.second` has done all"), "{message}");

    let light = on("second = function(game) game:status(game.seconds .. ' s') end");
    assert_eq!(status(&scene(&light, WALL, "open 0,0; wait 7200")), "7200 s");
}

#[test]
fn random_takes_a_range_too() {
    let hook = on("open = function(game) game:status(game:random(7, 7) .. game:random(1)) end");
    assert_eq!(status(&scene(&hook, WALL, "open 0,0")), "71");
}
