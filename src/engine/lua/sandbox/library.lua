-- Builds the globals that a script sees, from an allowlist.
--
-- The instruction allowance cannot interrupt a C function, so each one that could run long is either
-- bounded here or rewritten in Lua. Without pcall no script can outlive its allowance, and without
-- metatables it has no __gc, __close or __len. Whatever differs from run to run (the order of
-- keys, addresses, the pivots of table.sort) is replaced.

local host = ...

local LONGEST_LIST = 1 << 22
local LONGEST_TEXT = 64 << 20
local MOST_MATCH_STEPS = 5e7
local SLOW_MATCH_STEPS = 1e5

---@param library table
---@param names string
---@return table
local function pick(library, names)
  local picked = {}
  for name in names:gmatch("%S+") do picked[name] = library[name] end
  return picked
end

local env = pick(_G, "assert error ipairs select tonumber type _VERSION")
env.math = pick(math, [[abs acos asin atan ceil cos deg exp floor fmod huge log maxinteger
  mininteger modf pi rad sin sqrt tan tointeger type ult]])
env.string = pick(string, "byte char len lower reverse sub upper")
env.table = pick(table, "concat pack unpack")
env.utf8 = pick(utf8, "char charpattern codepoint codes len offset")
env.math.random = host.random

local function bound(count, name)
  if count > LONGEST_LIST then error(name .. " is limited to " .. LONGEST_LIST .. " items") end
end

local function expect_table(value, name)
  if type(value) ~= "table" then error(name .. " needs a table, not " .. type(value)) end
end

-- Lua's own would compare any number of huge strings in one call.
for _, name in ipairs { "max", "min" } do
  local original = math[name]
  env.math[name] = function(first, ...)
    if type(first) ~= "number" then error("math." .. name .. " needs numbers, not " .. type(first)) end
    return original(first, ...)
  end
end

-- Text

local has_address = { table = true, ["function"] = true, userdata = true }

function env.tostring(value)
  return has_address[type(value)] and type(value) or tostring(value)
end

function env.print(...)
  host.print(table.pack(...))
end

function env.string.format(form, ...)
  for conversion in string.gmatch(form, "%%[-+ #%d.]*(.?)") do
    if conversion == "p" then error("string.format has no %p here") end
  end
  local values, length = table.pack(...), 0
  for i = 1, values.n do
    if has_address[type(values[i])] then values[i] = type(values[i]) end
    if type(values[i]) == "string" then length = length + #values[i] end
  end
  if length > LONGEST_TEXT then error("string.format is limited to 64 MiB of text") end
  return string.format(form, table.unpack(values, 1, values.n))
end

function env.string.rep(text, count, separator)
  bound(count + 0, "string.rep")
  if (string.len(text) + string.len(separator or "")) * count > LONGEST_TEXT then
    error("string.rep would need more than 64 MiB of memory")
  end
  return string.rep(text, count, separator)
end

-- Where the character, class or set that starts at `at` ends.
---@param pattern string
---@param at integer
---@return integer
local function class_end(pattern, at)
  local first = string.sub(pattern, at, at)
  if first ~= "[" then return first == "%" and at + 1 or at end
  at = at + (string.find(pattern, "^%[%^", at) and 2 or 1)
  repeat
    at = at + (string.find(pattern, "^%%", at) and 2 or 1)
  until not string.find(pattern, "^[^%]]", at)
  return at
end

---@param text string
---@param class string
---@return integer
local function longest_run(text, class)
  local longest = 0
  for from, to in string.gmatch(text, "()" .. class .. "+()") do
    if to - from > longest then longest = to - from end
  end
  return longest
end

-- How many ways there are to go through a pattern from `at`: each repetition may try every length.
---@param text string
---@param pattern string
---@param at integer
---@param run fun(text: string, class: string): integer
---@return number
local function ways(text, pattern, at, run)
  local count = 1.0
  while at <= string.len(pattern) and count <= MOST_MATCH_STEPS do
    local scan = string.match(pattern, "^%%b..", at) or string.match(pattern, "^%%%d", at)
    if scan then
      count, at = count * (string.len(text) + 1), at + #scan
    elseif string.find(pattern, "^[()]", at) then
      at = at + 1
    elseif string.find(pattern, "^%%f", at) then
      at = class_end(pattern, at + 2) + 1
    else
      local last = class_end(pattern, at)
      local repeats = string.match(pattern, "^[-*+?]?", last + 1) or ""
      -- Nothing can fail after the last item, so it is never tried again.
      if repeats ~= "" and string.find(pattern, "[^)]", last + 2) then
        count = count * (repeats == "?" and 2 or run(text, string.sub(pattern, at, last)) + 1)
      end
      at = last + 1 + #repeats
    end
  end
  return count
end

for _, name in ipairs { "find", "gmatch", "gsub", "match" } do
  env.string[name] = function(text, pattern, ...)
    local steps = (string.len(text) + 1.0) * (string.len(pattern) + 1)
    if name == "gsub" and type((...)) == "string" then steps = steps + (string.len(text) + 1) * #(...) end
    if steps <= MOST_MATCH_STEPS and not (name == "find" and select(2, ...)) then
      local anchored = name ~= "gmatch" and string.find(pattern, "^%^")
      local each_way, from = anchored and string.len(pattern) or steps, anchored and 2 or 1
      -- Measuring the runs takes a pass over the text, so first suppose that each is all of it.
      local most = each_way * ways(text, pattern, from, string.len)
      if most > MOST_MATCH_STEPS then most = each_way * ways(text, pattern, from, longest_run) end
      if most > steps then steps = most end
    end
    if steps > MOST_MATCH_STEPS then
      error("string." .. name .. " could take too long; use a shorter text or a simpler pattern")
    end
    if steps > SLOW_MATCH_STEPS then host.expect_match(steps) end
    return string[name](text, pattern, ...)
  end
end

-- Tables

for _, name in ipairs { "insert", "remove" } do
  local original, title = table[name], "table." .. name
  env.table[name] = function(list, ...)
    expect_table(list, title)
    bound(#list, title)
    return original(list, ...)
  end
end

function env.table.move(list, first, last, ...)
  bound(last + 0.0 - first, "table.move")
  return table.move(list, first, last, ...)
end

local function less(a, b) return a < b end

local function merge_sort(list, first, last, before, spare)
  if first >= last then return end
  local middle = (first + last) // 2
  merge_sort(list, first, middle, before, spare)
  merge_sort(list, middle + 1, last, before, spare)
  for i = first, middle do spare[i - first + 1] = list[i] end
  local left, right, to = 1, middle + 1, first
  while to < right do
    if right <= last and before(list[right], spare[left]) then
      list[to], right = list[right], right + 1
    else
      list[to], left = spare[left], left + 1
    end
    to = to + 1
  end
end

function env.table.sort(list, before)
  expect_table(list, "table.sort")
  merge_sort(list, 1, #list, before or less, {})
end

local rank = { number = 1, string = 2, boolean = 3 }

local function key_before(a, b)
  local first, second = rank[type(a)], rank[type(b)]
  if not (first and second) then
    error("only numbers, strings and booleans have an order as keys; keep other values in a list")
  end
  if first ~= second then return first < second end
  if first == rank.boolean then return b and not a end
  return a < b
end

-- A table that may not be changed is empty, and stands for another. One that is worked out as it is
-- read can be filled. See `read_only.rs`.
---@param map table
---@return table
local function contents(map)
  local events = getmetatable(map)
  if events and events.__fill then events.__fill(map) end
  return events and type(events.__index) == "table" and events.__index or map
end

function env.pairs(map)
  expect_table(map, "pairs")
  map = contents(map)
  local keys, at = {}, 0
  for key in next, map do keys[#keys + 1] = key end
  env.table.sort(keys, key_before)
  return function()
    repeat at = at + 1 until at > #keys or map[keys[at]] ~= nil
    return keys[at], map[keys[at]]
  end
end

-- For each table that `next` is going through, the sorted walk and the key that it gave last.
local walks = setmetatable({}, { __mode = "k" })

function env.next(map, after)
  expect_table(map, "next")
  map = contents(map)
  if after == nil then
    walks[map] = nil
    local least
    for key in next, map do
      if least == nil or key_before(key, least) then least = key end
    end
    return least, map[least]
  end
  local walk = walks[map]
  if walk and walk.last == after then
    walk.last = walk.step()
  else
    walk = { step = env.pairs(map) }
    walks[map] = walk
    repeat walk.last = walk.step() until walk.last == nil or key_before(after, walk.last)
  end
  return walk.last, map[walk.last]
end

-- ("x"):find must reach the bounded functions too, and a script must not be able to swap them.
local methods = {}
for name, method in pairs(env.string) do methods[name] = method end
getmetatable("").__index = methods

return setmetatable(env, { __index = host.undefined })
