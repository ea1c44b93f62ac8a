return {
  api = 1,
  name = "Triplet",
  about = "No three mines stand in a line, diagonals included.",
  laws = {
    {
      says = "no three mines stand in a line",
      every = lines(3),
      holds = function(line) return line.mines < 3 end,
    },
  },
  levels = {
    { name = "beginner", width = 8, height = 8, mines = 16 },
    { name = "intermediate", width = 16, height = 16, mines = 60 },
    { name = "expert", width = 30, height = 16, mines = 120 },
  },
  puzzle_levels = { { "beginner", 6, 6, 14 }, { "intermediate", 8, 8, 24 }, { "expert", 10, 10, 36 } },
}
