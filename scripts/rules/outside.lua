local sides = shape [[
  . # .
  # @ #
  . # .
]]

return {
  api = 1,
  name = "Outside",
  about = "The safe cells form one group, and every group of mines reaches the edge.",
  laws = {
    { says = "the safe cells form one group, by sides", connected = "safe", through = sides },
    {
      says = "every group of mines reaches the edge, by sides",
      connected = "mines",
      through = sides,
      to_edge = true,
    },
  },
  levels = {
    { name = "beginner", width = 6, height = 6, mines = 11 },
    { name = "intermediate", width = 8, height = 8, mines = 22 },
    { name = "expert", width = 10, height = 10, mines = 36 },
  },
  puzzle_levels = { { "beginner", 6, 6, 14 }, { "intermediate", 8, 8, 26 }, { "expert", 10, 10, 40 } },
}
