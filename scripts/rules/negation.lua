return {
  api = 1,
  name = "Negation",
  about = "Dyed and undyed mines cancel each other out, so a number shows their difference.",
  dye = function(x, y) return (x + y) % 2 == 1 end,
  clue = function(around)
    local undyed_mines = around.mines - around.dyed_mines
    return math.abs(around.dyed_mines - undyed_mines)
  end,
  means = function(difference)
    return difference == 0 and "as many dyed mines as undyed" or "dyed and undyed mines differ by " .. difference
  end,
  levels = {
    { name = "beginner", width = 7, height = 7, mines = 8 },
    { name = "intermediate", width = 12, height = 12, mines = 26 },
    { name = "expert", width = 30, height = 16, mines = 90 },
  },
  puzzle_levels = { { "beginner", 6, 6, 14 }, { "intermediate", 8, 8, 26 }, { "expert", 10, 10, 40 } },
}
