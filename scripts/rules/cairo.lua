-- A unit square with one corner split in two, and the opposite corner pushed in to make room.
local PENTAGON = { { 0, 0 }, { 0.8, -0.2 }, { 1.2, 0.2 }, { 1, 1 }, { 0.2, 0.8 } }

return {
  api = 1,
  name = "Cairo",
  about = "Each pentagon touches seven others.",
  tiling = function(x, y)
    local corners = {}
    for place, corner in ipairs(PENTAGON) do
      -- Odd rows are mirrored from left to right, and odd columns from top to bottom.
      local across = y % 2 == 0 and corner[1] or 1 - corner[1]
      local down = x % 2 == 0 and corner[2] or 1 - corner[2]
      corners[place] = { x + across, y + down }
    end
    return corners
  end,
  levels = {
    { name = "beginner", width = 10, height = 8, mines = 10 },
    { name = "intermediate", width = 16, height = 16, mines = 40 },
    { name = "expert", width = 30, height = 16, mines = 95 },
  },
  puzzle_levels = { { "beginner", 6, 6, 14 }, { "intermediate", 8, 8, 26 }, { "expert", 10, 10, 40 } },
}
