use super::host::WITHHELD;
use super::*;

fn run(text: &str) -> Result<String> {
    let sandbox = Sandbox::new(&Source::new("test", "test.lua", text))?;
    Ok(sandbox.run()?.to_string()?)
}

/// Runs `code` as the third line of a script, and expects it to be stopped there.
#[track_caller]
fn assert_stopped(code: &str, cause: &str) {
    let problem = run(&format!("-- a script\n\n{code}\nreturn 1")).expect_err(code);
    let message = problem.to_string();
    assert!(message.starts_with("test.lua:3: ") && message.contains(cause), "{code}: {message}");
}

const HUGE: &str = "local huge = ('a'):rep(1 << 20):rep(8)";

#[test]
fn an_endless_loop_is_stopped() {
    assert_stopped("while true do end", "ran too long");
    assert_stopped("::again:: goto again", "ran too long");
    assert_stopped("local function f() return f() end f()", "ran too long");
    assert_stopped("table.sort({ 1, 2 }, function() while true do end end)", "ran too long");
}

#[test]
fn endless_recursion_is_stopped() {
    assert_stopped("local function f() return 1 + f() end f()", "");
    assert_stopped("local function f() ('a'):gsub('a', f) end f()", "overflow");
}

#[test]
fn a_memory_bomb_is_stopped() {
    assert_stopped("local s = 'a' while true do s = s .. s end", "64 MiB");
    assert_stopped("local t = {} while true do t = { t, t, t, t, t, t, t, t } end", "64 MiB");
    assert_stopped("local s = ('a'):rep(1000):rep(1000000)", "64 MiB");
}

#[test]
fn a_loop_cannot_catch_its_own_stop() {
    assert_stopped("while true do pcall(function() while true do end end) end", "`pcall` is not");
    assert_stopped("xpcall(error, function() while true do end end)", "`xpcall` is not");
    assert_stopped("coroutine.wrap(function() while true do end end)()", "`coroutine` is not");
}

#[test]
fn no_metamethod_can_be_set() {
    for event in ["__gc", "__close", "__len"] {
        let code = format!("setmetatable({{}}, {{ {event} = function() while true do end end }})");
        assert_stopped(&code, "`setmetatable` is not available");
    }
    assert_stopped("local t <close> = { __close = print }", "non-closable");
}

#[test]
fn matching_is_bounded() {
    for call in ["find", "match", "gmatch", "gsub"] {
        let code = format!("local s = ('a'):rep(60) s:{call}(('a-'):rep(30) .. 'b', nil)");
        assert_stopped(&code, "could take too long");
        assert_stopped(&format!("string.{call}(('a'):rep(40), ('a?'):rep(40))"), "too long");
    }
    assert_stopped("string.find(('('):rep(100000), '%b()')", "could take too long");
    assert_stopped(&format!("{HUGE} huge:find(huge:sub(1, 1 << 20) .. 'b', 1, true)"), "too long");
    assert_eq!(run("return ('tile 12'):match('^%a+ (%d+)$')").unwrap(), "12");
    assert_eq!(run("return (('a b'):gsub('%a', string.upper))").unwrap(), "A B");
}

#[test]
fn everyday_patterns_are_not_refused() {
    let map = "local map = (('#. '):rep(100) .. '\\n'):rep(300)";
    for (code, expected) in [
        ("return ('10,20,30,40,50,60'):match('^(%d+),(%d+),(%d+),(%d+),(%d+),(%d+)$')", "10"),
        ("return ('name = Knight moves ; width = 30 ;'):match('(%w+)%s*=%s*(.-)%s*;')", "name"),
        ("return #map:match('^%s*(.-)%s*$')", "90298"),
        ("return #map:gsub('%s+', '')", "60000"),
        ("local n = 0 for _ in map:gmatch('[^\\n]+') do n = n + 1 end return n", "300"),
        ("return ('a]b-c'):match('[]%-]+(%f[%a].)%-?c')", "b"),
    ] {
        assert_eq!(run(&format!("{map} {code}")).unwrap(), expected, "{code}");
    }
}

#[test]
fn no_spelling_hides_a_repetition() {
    for item in ["**", "%**", "[]*]*", "[^%]]*", "()**", "%f[*]**", ".-"] {
        assert_stopped(
            &format!("string.find(('*'):rep(999), ('{item}'):rep(6) .. 'b')"),
            "too long",
        );
    }
    assert_stopped("for _ in ('^'):rep(99999):gmatch('^*b') do end", "too long");
    assert_stopped("string.find('a', '[a')", "malformed pattern");
}

#[test]
fn counts_given_to_the_library_are_bounded() {
    assert_stopped("string.rep('', 1e15)", "string.rep is limited");
    assert_stopped("local s = (''):rep('1000000000000000')", "string.rep is limited");
    assert_stopped("table.move({}, 1, 1e15, 2)", "table.move is limited");
    assert_stopped("table.move({}, math.mininteger, -2, 1)", "table.move is limited");
    assert_stopped("table.unpack({}, 1, 1e15)", "too many results");
    assert_stopped("table.concat({}, '', 1, 1e15)", "invalid value");
}

#[test]
fn a_list_cannot_lie_about_its_length() {
    let keys: String = (0..50).map(|power| format!("[{}] = 1, ", 1u64 << power)).collect();
    let sparse = format!("local t = {{ {keys} }}");
    assert_stopped(&format!("{sparse} table.insert(t, 1, 0)"), "table.insert is limited");
    assert_stopped(&format!("{sparse} table.remove(t, 1)"), "table.remove is limited");
}

#[test]
fn a_loop_of_slow_instructions_meets_the_clock() {
    assert_stopped(&format!("{HUGE} while true do local _ = huge:upper() end"), "ran too long");
    assert_stopped(&format!("{HUGE} while true do local _ = huge < huge end"), "ran too long");
}

#[test]
fn ordinary_work_has_no_overtime_so_only_its_count_decides() {
    let text = "for i = 1, 100000 do local _ = ('a'):rep(i % 9):upper() end";
    let sandbox = Sandbox::new(&Source::new("test", "test.lua", text)).unwrap();
    let spend = || sandbox.run().map(|_| sandbox.spent());
    let (first, second) = (spend().unwrap(), spend().unwrap());
    // Each run is within the other only if both have the same count, to a stride, and no overtime.
    assert!(
        first.with_cells(1).less(second).is_some() && second.with_cells(1).less(first).is_some()
    );
}

#[test]
fn one_call_cannot_read_a_huge_string_over_and_over() {
    let many = format!("{HUGE} local t = {{}} for i = 1, 100000 do t[i] = huge end");
    for extreme in ["max", "min"] {
        assert_stopped(&format!("{many} math.{extreme}(table.unpack(t))"), "needs numbers");
    }
    assert_stopped(&format!("{many} string.format(('%.1s'):rep(#t), table.unpack(t))"), "64 MiB");
    assert_stopped("string.gsub(('a'):rep(1e5), '', ('%0'):rep(1e6))", "could take too long");
    assert_eq!(
        run("return math.max(1, 3, 2) .. math.min(4) .. ('a'):gsub('a', '%0%0')").unwrap(),
        "34aa"
    );
}

#[test]
fn a_chain_of_jumps_too_long_to_parse_in_time_is_refused() {
    let cases =
        |count| format!("local a if a then {} end return 1", "elseif a then ".repeat(count));
    assert_eq!(run(&cases(2000)).unwrap(), "1");
    for text in [cases(70_000), format!("local a return a{}", " or a".repeat(200_000))] {
        assert!(run(&text).unwrap_err().to_string().starts_with("test.lua: has over 10000 of"));
    }
}

#[test]
fn there_is_no_way_out() {
    for name in WITHHELD.split(' ') {
        assert_stopped(&format!("local _ = {name}"), &format!("`{name}` is not available"));
    }
    assert_stopped("io.write('hello')", "`io` is not available");
    assert_stopped("local _ = _ENV.os.time()", "`os` is not available");
    assert_stopped("load('return 1')()", "`load` is not available");
    assert_stopped("require('os')", "there is no library `os`");
}

#[test]
fn bytecode_is_neither_made_nor_run() {
    assert_stopped("string.dump(print)", "nil value");
    assert!(run("\x1bLuaT\0").unwrap_err().cause.to_string().contains("binary chunk"));
}

#[test]
fn the_string_metatable_leads_nowhere() {
    assert_stopped("getmetatable('').__index = {}", "`getmetatable` is not available");
    assert_eq!(run("return type(('').dump) .. type(('').pack)").unwrap(), "nilnil");
    assert_eq!(run("return ('').rep == string.rep").unwrap(), "true");
    assert_stopped(
        "string.len = function() return 0 end string.find(('a'):rep(99), '.*.*.*.*b')",
        "too long",
    );
}

#[test]
fn a_mistyped_global_is_an_error_with_a_suggestion() {
    assert_stopped("local _ = maht.abs(1)", "`maht` is not defined; did you mean `math`?");
    assert_stopped("local _ = speed", "`speed` is not defined; check its spelling");
    assert_eq!(run("function twice(n) return 2 * n end return twice(2)").unwrap(), "4");
}

#[test]
fn errors_have_a_line_and_stay_short() {
    assert_stopped("local = 1", "expected near '='");
    assert_stopped("local _ = {} + 1", "attempt to perform arithmetic");
    assert_stopped("error('oops')", "test.lua:3: oops");
    assert_stopped("error({})", "");
    assert_stopped("for _ in pairs(1) do end", "test.lua:3: pairs needs a table");
    assert_stopped("math.random(0)", "no number from 1 to 0");
    let message = run("error(('\\27[2J'):rep(100000))").unwrap_err().to_string();
    assert!(message.len() < 600 && !message.contains('\x1b'));
}

#[test]
fn a_script_over_the_limit_is_refused() {
    assert!(run(&" ".repeat((1 << 20) + 1)).unwrap_err().cause.to_string().contains("1 MiB"));
}

#[test]
fn keys_come_in_order() {
    let table = "local t, s = { b = 1, [10] = 1, a = 1, [2] = 1, [true] = 1, zz = 1 }, ''";
    for iterator in ["pairs(t)", "next, t"] {
        let code =
            format!("{table} for k in {iterator} do s = s .. tostring(k) .. ' ' end return s");
        assert_eq!(run(&code).unwrap(), "2 10 a b zz true ");
    }
}

#[test]
fn next_goes_through_a_large_table_and_from_any_key() {
    let table = "local t, n = {}, 0 for i = 1, 2000 do t[i] = i end";
    let emptied = "for k, v in next, t do n, t[k] = n + v, nil end return n .. tostring(next(t))";
    assert_eq!(run(&format!("{table} {emptied}")).unwrap(), "2001000nil");
    let jumps = "return next(t, 7) .. next(t, 2) .. next(t, 3) .. next(t)";
    assert_eq!(run(&format!("{table} {jumps}")).unwrap(), "8341");
}

#[test]
fn sorting_is_stable() {
    let code = "local t = {} for i = 1, 12 do t[i] = i end
        table.sort(t, function(a, b) return a % 3 < b % 3 end) return table.concat(t, ' ')";
    assert_eq!(run(code).unwrap(), "3 6 9 12 1 4 7 10 2 5 8 11");
}

#[test]
fn no_address_shows() {
    assert_eq!(run("return tostring({}) .. (' %s'):format(print)").unwrap(), "table function");
    assert_stopped("string.format('%5p', 'a')", "has no %p");
    assert_eq!(run("return ('%d%%p'):format(5)").unwrap(), "5%p");
}

#[test]
fn random_numbers_follow_the_stream() {
    let text = "local t = {} for i = 1, 99 do t[i] = math.random(2, 4) end return table.concat(t)";
    let draw = |seed| {
        let sandbox = Sandbox::new(&Source::new("test", "test.lua", text)).unwrap();
        sandbox.set_random(Some(Rng::new(seed)));
        sandbox.run().unwrap().to_string().unwrap()
    };
    assert_eq!(draw(1), draw(1));
    assert_ne!(draw(1), draw(2));
    assert_eq!(draw(1).chars().collect::<std::collections::BTreeSet<_>>(), ['2', '3', '4'].into());
}
