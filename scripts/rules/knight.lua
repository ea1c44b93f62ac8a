return {
  api = 1,
  name = "Knight",
  about = "A number counts the mines a knight's move away.",
  neighbors = shape [[
    . # . # .
    # . . . #
    . . @ . .
    # . . . #
    . # . # .
  ]],
  levels = {
    { name = "beginner", width = 9, height = 9, mines = 10 },
    { name = "intermediate", width = 16, height = 16, mines = 40 },
    { name = "expert", width = 30, height = 16, mines = 99 },
  },
  puzzle_levels = { { "beginner", 6, 6, 14 }, { "intermediate", 8, 8, 26 }, { "expert", 10, 10, 40 } },
}
