return {
  api = 1,
  name = "Quad",
  about = "Every 2x2 block holds a mine.",
  laws = {
    {
      says = "every 2x2 block holds a mine",
      every = shape [[
        # #
        # #
      ]],
      holds = function(block) return block.mines > 0 end,
    },
  },
  levels = {
    { name = "beginner", width = 5, height = 5, mines = 9 },
    { name = "intermediate", width = 8, height = 8, mines = 24 },
    { name = "expert", width = 12, height = 12, mines = 54 },
  },
  puzzle_levels = { { "beginner", 5, 5, 10 }, { "intermediate", 8, 8, 26 }, { "expert", 10, 10, 40 } },
}
