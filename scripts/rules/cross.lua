return {
  api = 1,
  name = "Cross",
  about = "A number counts the mines up to two steps above, below, left and right.",
  neighbors = shape [[
    . . # . .
    . . # . .
    # # @ # #
    . . # . .
    . . # . .
  ]],
  levels = {
    { name = "beginner", width = 9, height = 9, mines = 16 },
    { name = "intermediate", width = 16, height = 16, mines = 56 },
    { name = "expert", width = 30, height = 16, mines = 125 },
  },
  puzzle_levels = { { "beginner", 6, 6, 14 }, { "intermediate", 8, 8, 26 }, { "expert", 10, 10, 40 } },
}
