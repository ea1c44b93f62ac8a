return {
  api = 1,
  name = "Districts",
  about = "The small number in a district's corner counts the mines in that district.",
  totals = {
    -- Blocks of 3x2 cells, laid like bricks: every other course is shifted by one cell.
    regions(function(x, y, width)
      local course = y // 2
      return course * width + (x + course % 2) // 3
    end),
  },
  levels = { { "beginner", 9, 8, 16 }, { "intermediate", 15, 16, 58 }, { "expert", 30, 16, 120 } },
  puzzle_levels = { { "beginner", 6, 6, 14 }, { "intermediate", 8, 8, 26 }, { "expert", 11, 10, 44 } },
}
