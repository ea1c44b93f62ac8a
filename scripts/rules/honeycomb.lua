--- A count, which may also tell whether its mines are one run or not.
---@param group pennant.Group
---@return pennant.Label|pennant.Choice
local function count(group)
  local mines = group.mines
  if mines < 2 then return mines end
  return one_of(mines, #group:runs() == 1 and "{" .. mines .. "}" or "-" .. mines .. "-")
end

return {
  api = 1,
  name = "Honeycomb",
  about = "{3} is three mines in one run, and -3- is three that are not. "
    .. "Flags are checked; a mine counts those within two steps.",
  tiling = "hex",
  clues = {
    { about = "This number counts the mines that touch it.", clue = count },
    { about = "This mine counts the other mines within two steps.", shows = "flag", neighbors = radius(2) },
  },
  totals = { rows(count), diagonals(count) },
  means = function(label)
    local sign, mines = tostring(label):match("^([{-])(%d+)")
    if sign then return mines .. (sign == "{" and " mines in one run" or " mines, not in one run") end
  end,
  levels = { { "beginner", 7, 7, 16 }, { "intermediate", 12, 12, 50 }, { "expert", 30, 16, 160 } },
  puzzle_levels = { { "beginner", 6, 6, 14 }, { "intermediate", 8, 8, 26 }, { "expert", 10, 10, 40 } },
}
