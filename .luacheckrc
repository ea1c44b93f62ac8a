std = "lua54"

-- What the sandbox withholds.
files["scripts"] = {
  not_globals = {
    "_G", "collectgarbage", "coroutine", "debug", "dofile", "getmetatable", "io", "load", "loadfile",
    "os", "package", "pcall", "rawequal", "rawget", "rawlen", "rawset", "setmetatable",
    "warn", "xpcall",
  },
}

local rule_api = {
  "shape", "radius", "sides", "rays", "lines", "rows", "columns", "diagonals", "regions", "one_of",
}
files["scripts/rules"] = { read_globals = rule_api }
files["scripts/starters/rule.lua"] = { read_globals = rule_api }
files["scripts/stubs"] = { globals = rule_api, unused = false, max_line_length = false }
