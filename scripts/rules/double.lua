return {
  api = 1,
  name = "Double",
  about = "A number adds up the mines that it sees, and a double mine counts as two.",
  mine_kinds = {
    { name = "single", weight = 1 },
    { name = "double", weight = 2, share = 0.3 },
  },
  levels = { { "beginner", 9, 9, 10 }, { "intermediate", 16, 16, 40 }, { "expert", 30, 16, 85 } },
  puzzle_levels = { { "beginner", 6, 6, 12 }, { "intermediate", 8, 8, 22 }, { "expert", 10, 10, 34 } },
}
