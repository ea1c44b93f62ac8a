//! Scripts that own the game, played by `pennant play` and tried by `pennant check`.

use serde_json::{Value, json};

use crate::user::User;

const WALL: &str = "..*..\n..*..\n..*..";

/// A user who has the rule `game`, whose `keys` start on line 2, and the board file `b`.
fn with_rule(keys: &str) -> User {
    let user = User::new();
    user.write("home/scripts/rules/game.lua", format!("return {{ api = 1, name = 'G',\n{keys} }}"));
    user.write("b", WALL);
    user
}

/// Plays moves that are separated by semicolons.
fn play(user: &User, options: &str, moves: &str) -> Value {
    let line = format!("play --rule game --moves - {options}");
    user.objects(&line, &moves.replace(';', "\n")).remove(0)
}

fn on_wall(keys: &str, moves: &str) -> Value {
    play(&with_rule(keys), "--board b", moves)
}

fn failure(user: &User, moves: &str) -> String {
    user.write("m", moves.replace(';', "\n"));
    user.fails(&["play", "--rule", "game", "--board", "b", "--moves", "m"])
}

fn rows(report: &Value) -> String {
    let row = |row: &Value| -> String {
        row.as_array().unwrap().iter().map(|cell| cell.as_str().unwrap()).collect()
    };
    report["cells"].as_array().unwrap().iter().map(row).collect::<Vec<_>>().join(" ")
}

/// A hook that adds its name and its arguments to the HUD, and then runs some code.
fn logging(hook: &str, code: &str) -> String {
    format!(
        "{hook} = function(game, ...) local a, b, c = ...
           table.insert(game.data, table.concat({{ '{hook}', ... }}, ' ')) game:hud(game.data) {code}
         end,"
    )
}

#[test]
fn under_a_goal_only_the_script_wins_and_finish_hears_of_it() {
    let keys = "goal = 'Press w.', keys = { 'W' }, on = {
        key = function(game, key, x, y) game:score(x * 10 + y) game:say(key) game:win() end,
        finish = function(game) game:hud { tostring(game.won) } end }";
    assert_eq!(on_wall(keys, "open 0,0; open 4,0")["status"], "playing");
    let won = on_wall(keys, "open 0,0; key q 1,1; KEY w 3,1");
    assert_eq!(
        [&won["status"], &won["score"], &won["hud"]],
        [&json!("won"), &json!(31), &json!(["true"])]
    );
    assert_eq!(on_wall(keys, "open 2,0")["hud"], json!(["false"]));
}

#[test]
fn a_click_is_heard_first_and_no_hint_or_sweep_gets_around_it() {
    let keys = format!("on = {{ {} }}", logging("click", "return a == 4"));
    let report = on_wall(&keys, "open 4,0; open 1,0; flag 2,0; chord 1,0; open 1,0");
    let heard = ["4 0 left", "1 0 left", "2 0 right", "1 0 middle", "1 0 left"];
    assert_eq!(report["hud"], json!(heard.map(|click| format!("click {click}"))));
    assert_eq!(rows(&report), ".2F.. ..... .....");

    let user = with_rule("on = { click = function(_, x) return x > 0 end }");
    user.write("b", format!("{}\n", ".".repeat(50)).repeat(2) + &"*".repeat(50));
    let report = play(&user, "--board b --set auto_open=false", "open 0,0; hint 5,0; sweep");
    assert_eq!(rows(&report).replace('.', ""), "0 2 ");
    assert_eq!(report["hints_left"], 1);
}

#[test]
fn the_cell_that_ready_opens_is_a_safe_first_click() {
    let user = with_rule(
        "on = { ready = function(game)
           local x = game:random(0, 8)
           game:open(x, 8)
           game:show(x, 8, { sprite = 'hero', text = game:cell(x, 8).label })
         end }",
    );
    for seed in 0..6 {
        let report = play(&user, &format!("--seed {seed} --deal random --mines 50"), "wait 2");
        assert_eq!((&report["status"], &report["seconds"]), (&json!("playing"), &json!(2.0)));
        let x = &report["shown"][0]["cell"][0];
        assert_eq!(
            report["shown"],
            json!([{ "cell": [x, 8], "sprite": "hero", "text": "0", "tint": null }])
        );
    }
}

#[test]
fn labels_and_counts_follow_a_mine_that_is_set() {
    let keys = "keys = { 'a', 'b' }, on = { key = function(game, key, x, y)
        game:set(x, y, key == 'a' and 1 or nil) game:hud { game.mines, game:odds(2, 0) } end }";
    let taken = on_wall(keys, "open 0,0; key b 2,0");
    assert_eq!((rows(&taken), &taken["hud"]), ("01... 02... 02...".into(), &json!(["2", "0"])));
    let put = on_wall(keys, "open 0,0; key a 0,0");
    assert_eq!((rows(&put), &put["mines_left"]), (".3... 14... 02...".into(), &json!(4)));
    assert_eq!(on_wall(keys, "open 0,0; key b 2,0; open 2,0; open 4,0")["status"], "won");
}

#[test]
fn a_mine_that_is_set_before_the_first_click_is_there_after_it() {
    let user = with_rule("on = { ready = function(game) game:set(0, 0, 1) end }");
    assert_eq!(play(&user, "--seed 1", "")["status"], "ready");
    assert_eq!(play(&user, "--seed 1", "open 8,8")["cells"][8][8], "0");
    assert_eq!(play(&user, "--seed 1", "open 8,8; open 0,0")["cells"][0][0], "!");
}

#[test]
fn a_slain_monster_of_any_kind_leaves_the_sums() {
    let kinds: String = (1..=32).map(|n| format!("{{ 'k{n}', {n}, count = 1 }},")).collect();
    let user = with_rule(&format!(
        "goal = 'Slay.', mine_kinds = {{ {kinds} }}, settings = {{ deal = 'random' }},
         on = {{ mine = function(game, x, y)
           local cell = game:cell(x, y) game:hud {{ cell.kind, cell.weight }} game:set(x, y, nil) end }}"
    ));
    user.write("b", ".9*\n.5.");
    assert_eq!(rows(&play(&user, "--board b", "open 0,0")), "14.. ...");
    let slain = play(&user, "--board b", "open 0,0; open 1,0");
    assert_eq!((rows(&slain), &slain["hud"]), ("56. ...".into(), &json!(["9", "9"])));
    let marked = play(&user, "--board b", &"flag 2,1;".repeat(32));
    assert_eq!(marked["flags"][31], json!([[2, 1]]));
    let dealt = play(&user, "--seed 1", "open 4,4");
    assert!(dealt["mine_kinds"].as_array().unwrap().iter().all(|kind| kind["mines"] == 1));
}

#[test]
fn a_card_holds_up_the_clock_the_timers_and_the_board() {
    let hooks = [
        logging("start", "game:after(2, 7) game:after(1, 'shop')"),
        logging("timer", "if a == 'shop' then game:ask('Well?', { { button = 'Go On' } }) end"),
        logging("press", ""),
    ];
    let keys = format!("on = {{ {} }}", hooks.concat());
    let waiting = on_wall(&keys, "open 0,0; wait 5; open 4,0; press other");
    assert_eq!((&waiting["seconds"], rows(&waiting)), (&json!(1.0), "02... 03... 02...".into()));
    assert_eq!(waiting["ask"], json!({ "text": "Well?", "choices": [{ "button": "Go On" }] }));
    let after = on_wall(&keys, "open 0,0; wait 5; press Go On; press Go On; wait 1");
    assert_eq!(after["hud"], json!(["start", "timer shop", "press Go On", "timer 7"]));
}

#[test]
fn the_hud_is_reported_as_it_was_given() {
    let items = "'a', false, { sprite = 'heart', times = 2 }, { bar = 1.5, of = 3 }, { button = 4, text = 'b' }";
    let report =
        on_wall(&format!("on = {{ ready = function(game) game:hud {{ {items} }} end }}"), "");
    let expected = json!([
        "a", { "sprite": "heart", "times": 2 }, { "bar": 1.5, "of": 3 }, { "button": 4, "text": "b" }
    ]);
    assert_eq!(report["hud"], expected);
}

#[test]
fn any_hook_can_go_on_to_the_next_board() {
    for hook in ["ready", "start", "click", "open", "flag", "mine", "second", "timer", "finish"] {
        let go_on = "if game.width == 5 then game:next { width = 7, height = 4, mines = 2 } end";
        let hooks = format!(
            "on = {{ key = function(game) game:after(0.5) end, {hook} = function(game)
               game.data.n = (game.data.n or 0) + 1 game:hud {{ game.data.n }} {go_on} end }}"
        );
        let moves = "key a; open 0,0; flag 4,0; wait 1; open 2,0";
        let before = |last: usize| moves.split(';').take(last).collect::<Vec<_>>().join(";");
        let user = with_rule(&format!("goal = 'Go on.', keys = {{ 'a' }}, {hooks}"));
        let mut reports = (0..=5).map(|last| play(&user, "--board b", &before(last)));
        let next =
            reports.find(|report| report["cells"][0].as_array().unwrap().len() == 7).expect(hook);
        assert_eq!(
            (rows(&next), &next["mines_left"]),
            (["......."; 4].join(" "), &json!(2)),
            "{hook}"
        );
        assert_eq!(next["hud"], json!([if hook == "ready" { "2" } else { "1" }]), "{hook}");
    }
}

#[test]
fn a_script_that_asks_too_much_is_stopped_at_its_line() {
    for (code, cause) in [
        ("while true do game:show(0, 0, { text = 'a' }) end", "ran too long"),
        ("while true do game:after(1) end", "more than 1000 timers"),
        ("for n = 1, 999 do game:set(4, 0, n % 2 == 0) game:odds(3, 0) end", "more than 100 times"),
        ("game.saved.text = ('a'):rep(1e5)", "more than 16 KiB"),
        ("game.saved.call = print", "`game.saved` holds a function"),
        ("game.saved.again = game.saved", "within itself"),
        ("game:set(0, 0, 2)", "2 is no kind of mine"),
        ("game:show(0, 0, { sprit = 'a' })", "did you mean `sprite`?"),
        ("game:show(0, 0, { tint = 'red' })", "`red`"),
        ("game:hud { { bar = 1 } }", "`of` is missing"),
        ("game:ask('Well?', {})", "no choices"),
        ("game:next { width = 2, height = 2, mines = 4 }", "4 mines"),
        ("game:after(-1)", "`seconds` is -1"),
        ("require 'late'", "only while a script loads"),
    ] {
        let message = failure(
            &with_rule(&format!("on = {{ open = function(game) {code} end }}")),
            "open 0,0",
        );
        assert!(message.contains("game.lua:2: ") && message.contains(cause), "{code}: {message}");
    }
    let endless = with_rule("on = { ready = function(game) game:next() end }");
    assert!(failure(&endless, "").contains("one board after another"));
}

#[test]
fn a_library_runs_once_and_is_never_a_path() {
    let user = with_rule(
        "on = { ready = function(game) game:hud { A.n } end },
        about = (function() A = require 'count' require('Count').n = A.n + 1 return 'a' end)()",
    );
    user.write("home/scripts/lib/count.lua", "return { n = 1 }");
    assert_eq!(play(&user, "--board b", "")["hud"], json!(["2"]));
    for (library, cause) in [
        ("\nrequire 'count'", "count.lua:2: the library `count` requires itself"),
        ("require '../rules/game'", "count.lua:1: `../rules/game` is a path"),
        ("require 'cuont'", "did you mean `count`?"),
        ("\n\nerror 'oops'", "count.lua:3: oops"),
        ("\nreturn {", "count.lua:2: "),
        ("while true do end", "ran too long"),
        ("return io.open", "`io` is not available"),
    ] {
        user.write("home/scripts/lib/count.lua", library);
        let message = failure(&user, "");
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_mod_carries_the_libraries_of_its_rule() {
    let user = with_rule("about = require 'words'");
    user.write("home/scripts/lib/words.lua", "return 'From afar.'");
    user.write("home/scripts/lib/other.lua", "");
    let packed = user.succeeds(&["pack", "game", "--to", "game.zip"]);
    assert!(packed.contains("scripts/lib/words.lua") && !packed.contains("other"), "{packed}");
    let zip = user.path("game.zip");
    assert!(User::new().succeeds(&["check", zip.to_str().unwrap()]).contains("From afar."));
}

#[test]
fn a_rule_holds_settings_of_the_board_but_no_others() {
    let report = on_wall("settings = { auto_open = false }", "open 0,0");
    assert_eq!(rows(&report), "0.... ..... .....");
    for (settings, cause) in
        [("volume = 0", "cannot set `volume`"), ("auto_opn = true", "`auto_open`")]
    {
        let message = failure(&with_rule(&format!("settings = {{ {settings} }}")), "");
        assert!(message.contains("game.lua:2: ") && message.contains(cause), "{message}");
    }
}

#[test]
fn check_finds_a_fault_behind_a_key_a_card_and_a_board() {
    let game = |last: &str| {
        with_rule(&format!(
            "goal = 'Go on.', keys = {{ 'space' }}, levels = {{ {{ 'a', 6, 6, 3 }} }}, on = {{
               key = function(game) game:ask('On?', {{ {{ button = 'on' }} }}) end,
               press = function(game) game:next {{ width = 7 }} end,
               click = function(game) if game.width == 7 then {last} end end }}"
        ))
    };
    assert!(game("error 'deep'").fails(&["check", "game"]).contains("game.lua:5: "));
    assert!(game("").succeeds(&["check", "game"]).contains("goal: Go on."));
}

#[test]
fn a_gif_has_room_for_the_largest_board_of_a_run() {
    let width_of_gif = |next_width: u32| {
        let user = with_rule(&format!(
            "on = {{ start = function(game) game:after(0.2) end,
               timer = function(game) game:next {{ width = {next_width} }} end }}"
        ));
        let code = user.objects("generate --rule game --board b", "").remove(0)["code"].clone();
        let rule = std::fs::read_to_string(user.path("home/scripts/rules/game.lua")).unwrap();
        let script: String = rule.lines().map(|line| format!("#| {line}\n")).collect();
        let body = format!(
            "# pennant game 3\n# board: {}\n# standing: assisted\n# rule: game\n{script}open 0,0\nwait 0.400\n",
            code.as_str().unwrap()
        );
        let checksum =
            crc32fast::hash(body.lines().map(str::trim_end).collect::<String>().as_bytes());
        user.write("run.moves", format!("{body}# end {checksum:08x}\n"));
        user.succeeds(&["export", "run.moves", "--to", "run.gif"]);
        let gif = std::fs::read(user.path("run.gif")).unwrap();
        u16::from_le_bytes([gif[6], gif[7]])
    };
    assert!(width_of_gif(40) > width_of_gif(5));
}
