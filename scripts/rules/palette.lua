local colors = { "red", "green", "blue", "yellow", "violet" }

return {
  api = 1,
  name = "Palette",
  about = "The numbers beside the board count the mines on the cells of each color.",
  totals = {
    -- Each color lies in pairs of cells, a knight's move apart, with bare cells between them.
    regions(function(x, y)
      local patch = (x + y % 2) // 2 + 3 * y
      return colors[patch % 7 + 1]
    end),
  },
  levels = { { "beginner", 9, 9, 14 }, { "intermediate", 16, 16, 52 }, { "expert", 30, 16, 110 } },
  puzzle_levels = { { "beginner", 6, 6, 14 }, { "intermediate", 8, 8, 26 }, { "expert", 10, 10, 40 } },
}
