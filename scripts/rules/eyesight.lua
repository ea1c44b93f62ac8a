--- The safe cells in one direction, up to the first mine or the edge.
---@param around pennant.Group
---@param dx integer
---@param dy integer
---@return integer
local function sight(around, dx, dy)
  local steps = 1
  while around:has(dx * steps, dy * steps) and not around:mine(dx * steps, dy * steps) do
    steps = steps + 1
  end
  return steps - 1
end

return {
  api = 1,
  name = "Eyesight",
  about = "A number counts the safe cells it sees along its row and column, itself too.",
  neighbors = rays(),
  clue = function(around)
    return 1 + sight(around, 1, 0) + sight(around, -1, 0) + sight(around, 0, 1) + sight(around, 0, -1)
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
