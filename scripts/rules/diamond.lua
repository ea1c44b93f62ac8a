return {
  api = 1,
  name = "Diamond",
  about = "The board is a diamond.",
  mask = function(x, y, width, height)
    -- Distances from the middle, as fractions of the way to the edge.
    local across = math.abs(2 * x + 1 - width) / width
    local down = math.abs(2 * y + 1 - height) / height
    return across + down <= 1
  end,
  levels = {
    { name = "beginner", width = 13, height = 13, mines = 11 },
    { name = "intermediate", width = 23, height = 23, mines = 42 },
    { name = "expert", width = 37, height = 25, mines = 95 },
  },
  puzzle_levels = { { "beginner", 9, 9, 16 }, { "intermediate", 11, 11, 25 }, { "expert", 15, 15, 45 } },
}
