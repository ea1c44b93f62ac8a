//! Bad scripts: each is stopped, with its file, its line and its cause.

use super::*;

/// Runs all of a script but its hooks.
fn exercise(text: &str) -> Result<()> {
    let rule = from_text(text)?;
    let book = rule.compile(Size::of(9, 9), 2)?;
    deal(&book, &rule.live(&book)?, 0).map(drop)
}

#[track_caller]
fn assert_text_refused(text: &str, line: usize, cause: &str) {
    let message = exercise(text).expect_err(text).to_string();
    let place = format!("test.lua:{line}: ");
    assert!(message.starts_with(&place) && message.contains(cause), "{text}\n{message}");
}

/// The fault is on the last line of `keys`.
#[track_caller]
fn assert_refused(keys: &str, cause: &str) {
    assert_text_refused(&script(keys), 1 + keys.lines().count(), cause);
}

#[test]
fn a_script_must_return_a_definition() {
    assert_text_refused("", 1, "returns nothing");
    assert_text_refused("local rule = {}\nreturn 7", 2, "returns 7");
    assert_text_refused("-- mine\nreturn { name = 'A' }", 2, "`api` is missing");
    assert_text_refused("-- mine\nreturn { api = 1 }", 2, "`name` is missing");
    assert_text_refused("return {\n  colour = 1,\n  api = 2 }", 3, "written for API 2");
    assert_text_refused("return { api = 1,\n  name = ' ' }", 2, "`name` is empty");
    assert_text_refused("return { api = 1\n  name = 'A' }", 2, "'}' expected");
}

#[test]
fn a_misspelled_key_is_found_and_mended() {
    assert_refused("neighbours = radius(2)", "unknown key `neighbours`; did you mean `neighbors`?");
    assert_refused("on = {\n strat = print }", "did you mean `start`?");
    assert_refused("levels = { { name = 'a',\n widht = 1 } }", "did you mean `width`?");
    assert_refused("laws = { { says = 'a',\n hold = print } }", "did you mean `holds`?");
    assert_refused("tiling = 'hexa'", "did you mean `hex`?");
    assert_refused("clue = function(a)\n return a.mnies end", "did you mean `mines`?");
}

#[test]
fn the_line_of_a_key_is_not_that_of_a_lookalike() {
    assert_refused(
        "-- { wrap = 1 }\nabout = [[\n{ wrap = ]] .. '{ wrap = \\'',\nwrap = 1",
        "`wrap` is 1",
    );
    let law = "{ says = 'a', connected = 'safe' }";
    assert_refused(
        &format!("laws = {{ {law},\n{law},\n{{ says = 3 }}, {law} }}"),
        "`laws[3].says` is 3",
    );
    assert_refused(
        "levels = { { name = 'a', width = 3, height = 3, mines = 1 } },\nmines = 1",
        "key",
    );
    assert_text_refused(
        "local rule = { api = 1, name = 'A' }\nrule.wrpa = true\nreturn rule",
        2,
        "wrap",
    );
    let apart = "local law = {\n  says = 1 }\nreturn { api = 1, name = 'A', laws = { law } }";
    assert_text_refused(apart, 2, "`laws[1].says` is 1");
}

#[test]
fn a_key_of_the_wrong_type_is_refused() {
    assert_refused("clue = 3", "`clue` is 3; make it a function");
    assert_refused("neighbors = '# @ #'", "make it a `shape`");
    assert_refused("neighbors = shape '# #'", "has no `@`");
    assert_refused("neighbors = rows()", "make it a `shape`");
    assert_refused("laws = { says = 'a' }", "`laws` is not a list");
    assert_refused("levels = { { 'a', 1001, 5, 5 } }", "cannot be 1001x5");
    assert_refused("levels = { { 'a', 2, 2, 4 } }", "leave no safe cell");
    assert_refused("levels = { { 'a', 2, 2, -1 } }", "above 0");
}

#[test]
fn a_bad_shape_is_refused() {
    assert_refused("neighbors = shape '@ x'", "has a `x`");
    assert_refused("neighbors = shape '@ # @'", "second `@`");
    assert_refused("neighbors = shape '@ .'", "empty");
    assert_refused("neighbors = shape '@ #\\n#'", "row 2");
    assert_refused("neighbors = shape('@' .. ('#'):rep(31))", "31x31");
    assert_refused("neighbors = radius(0)", "from 1 to 15");
    assert_refused("neighbors = radius(1e12)", "from 1 to 15");
}

#[test]
fn a_law_has_one_form() {
    assert_refused("laws = {\n{ says = 'a' } }", "does not say where");
    assert_refused("laws = {\n{ connected = 'safe' } }", "`laws[1].says` is missing");
    assert_refused("laws = {\n{ says = 'a', every = rows() } }", "`laws[1].holds` is missing");
    assert_refused(
        "laws = { { says = 'a', every = rows(),\nacyclic = true } }",
        "does not go with",
    );
    assert_refused("laws = { { says = 'a',\nconnected = 'mine' } }", "did you mean `mines`?");
}

#[test]
fn a_wrong_return_is_refused() {
    for label in [
        "nil",
        "true",
        "1.5",
        "''",
        "'four'",
        "'a b'",
        "'F'",
        "{ 'a' }",
        "{ n = 1 }",
        "one_of(1, nil)",
    ] {
        assert_refused(&format!("\nclue = function() return {label} end"), "`clue` returned");
    }
    assert_refused("clue = function() return one_of() end", "no label");
    assert_refused("dye = function(x) return x % 2 end", "`dye` returned 0; return true or false");
    assert_refused("mask = function() end", "`mask` returned nothing");
    assert_refused("fits = function() return 1 end", "`fits` returned 1");
    let law = "laws = { { says = 'a', every = rows(),\nholds = function(g) return g.mines end } }";
    assert_refused(law, "`laws[1].holds` returned 0");
}

#[test]
fn a_wrong_placing_is_refused() {
    for (mines, cause) in [
        ("nil", "returned nothing"),
        ("{ { 1, 1 } }", "returned 1 mine, not 2"),
        ("{ { 1, 1 }, 7 }", "returned 7 as a mine"),
        ("{ { 1, 1 }, { x = 1, y = 1 } }", "1,1 twice"),
        ("{ { 1, 1 }, { 9, 0 } }", "9,0, where there is no cell"),
    ] {
        assert_refused(&format!("place = function() return {mines} end"), cause);
    }
}

#[test]
fn a_clue_reads_only_its_neighbors_and_is_pure() {
    assert_refused(
        "clue = function(a)\n if a:mine(2, 0) then return 1 end end",
        "2, 0 is not among",
    );
    assert_refused(
        "clue = function(a)\n if a.board:mine(0, 0) then return 1 end end",
        "only a `board` law",
    );
    assert_refused("clue = function()\n return 1 + math.random(2) end", "one_of");
    let fickle = script("clue = function(a) n = 1 - n return a:mine(1, n) and 1 or 0 end");
    assert_text_refused(&format!("local n = 0 {fickle}"), 2, "acts differently");
}

#[test]
fn a_wrong_call_is_told_in_the_scripts_own_terms() {
    for (call, cause) in [
        ("a.mine(1, 0)", "`mine` was called without its colon; write `:`"),
        ("a.runs()", "`runs` was called without its colon"),
        ("a.board.has(1, 1)", "`has` was called without its colon"),
        ("a:mine(1)", "argument 2 of `mine` is missing or nil; pass a whole number"),
        ("a:has({ 1, 0 })", "argument 1 of `has` cannot be this table"),
        ("a:has(1e30, 0)", "argument 1 of `has` is out of range"),
        ("a:mine(0, 0)", "cannot read its own cell"),
        ("shape()", "an argument is missing or nil; pass a string"),
    ] {
        assert_refused(&format!("clue = function(a)\n return {call} end"), cause);
    }
}

#[test]
fn a_runaway_is_stopped_wherever_it_is() {
    for key in ["clue", "mask", "fits", "place"] {
        assert_refused(&format!("{key} = function()\n while true do end end"), "ran too long");
    }
    assert_refused("clue = function()\n local s = 'a' while true do s = s .. s end end", "64 MiB");
}

#[test]
fn a_slow_board_law_that_never_holds_is_given_up() {
    let law =
        "laws = { { says = 'never',\nboard = function() for _ = 1, 1e6 do end return false end } }";
    assert_refused(law, "obeys the law \"never\"");
}

#[test]
fn a_clue_too_complex_to_compile_is_refused() {
    let every_cell =
        "local n = 0 for x = -3, 3 do for y = 1, 3 do if a:mine(x, y) then n = n + 1 end end end";
    let keys = format!("neighbors = radius(3),\nclue = function(a) {every_cell} return n end");
    assert_refused(&keys, "too complex");
}

#[test]
fn laws_that_would_fill_the_memory_are_refused() {
    let rule =
        rule("laws = { { says = 'a', every = lines(12), holds = function() return true end } }");
    assert!(rule.compile(Size::of(100, 100), 9).is_ok());
    let message = rule.compile(Size::of(1000, 1000), 9).unwrap_err().to_string();
    assert!(message.starts_with("test.lua:2: the laws are too large"), "{message}");
}
