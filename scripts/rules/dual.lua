local sides = shape [[
  . # .
  # @ #
  . # .
]]

return {
  api = 1,
  name = "Dual",
  about = "Mines come in pairs: each has exactly one other beside, above or below it.",
  laws = {
    {
      says = "each mine has exactly one mine beside, above or below it",
      around = sides,
      holds = function(group) return not group.is_mine or group.mines == 1 end,
    },
  },
  fits = function(_, _, mines)
    return mines % 2 == 0 or "pairs need an even number of mines"
  end,
  levels = {
    { name = "beginner", width = 8, height = 8, mines = 14 },
    { name = "intermediate", width = 12, height = 12, mines = 34 },
    { name = "expert", width = 16, height = 16, mines = 60 },
  },
  puzzle_levels = { { "beginner", 6, 6, 12 }, { "intermediate", 8, 8, 20 }, { "expert", 10, 10, 30 } },
}
