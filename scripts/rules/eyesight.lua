local DIRECTIONS = { { 1, 0 }, { -1, 0 }, { 0, 1 }, { 0, -1 } }

return {
  api = 1,
  name = "Eyesight",
  about = "A number counts the safe cells it sees along its row and column, itself too.",
  neighbors = rays(),
  clue = function(around)
    local seen = 1
    for _, step in ipairs(DIRECTIONS) do
      local dx, dy = step[1], step[2]
      while around:has(dx, dy) and not around:mine(dx, dy) do
        seen, dx, dy = seen + 1, dx + step[1], dy + step[2]
        -- On a large board this spares the solver most layouts.
        around:at_least(seen)
      end
    end
    return seen
  end,
  means = function(cells)
    return cells == 1 and "it sees only itself" or "it sees " .. cells .. " safe cells, itself too"
  end,
  levels = {
    { name = "beginner", width = 5, height = 5, mines = 6 },
    { name = "intermediate", width = 7, height = 7, mines = 13 },
    { name = "expert", width = 8, height = 8, mines = 18 },
  },
  puzzle_levels = { { "beginner", 5, 5, 10 }, { "intermediate", 7, 7, 20 }, { "expert", 8, 8, 26 } },
}
