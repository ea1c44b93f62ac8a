-- From its middle, a square reaches NEAR to each side, and an octagon reaches FAR.
local NEAR, FAR = 0.36, 0.64
local SQUARE = { { -NEAR, -NEAR }, { NEAR, -NEAR }, { NEAR, NEAR }, { -NEAR, NEAR } }
local OCTAGON = {
  { -NEAR, -FAR }, { NEAR, -FAR }, { FAR, -NEAR }, { FAR, NEAR },
  { NEAR, FAR }, { -NEAR, FAR }, { -FAR, NEAR }, { -FAR, -NEAR },
}

return {
  api = 1,
  name = "Octagons",
  about = "An octagon touches eight cells, and a small square touches four.",
  tiling = function(x, y)
    local corners = {}
    for place, corner in ipairs((x + y) % 2 == 0 and OCTAGON or SQUARE) do
      corners[place] = { x + corner[1], y + corner[2] }
    end
    return corners
  end,
  levels = {
    { name = "beginner", width = 10, height = 8, mines = 10 },
    { name = "intermediate", width = 16, height = 16, mines = 40 },
    { name = "expert", width = 30, height = 16, mines = 90 },
  },
  puzzle_levels = { { "beginner", 6, 6, 14 }, { "intermediate", 8, 8, 26 }, { "expert", 10, 10, 40 } },
}
