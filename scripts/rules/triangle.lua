local HEIGHT = math.sqrt(3) / 2

return {
  api = 1,
  name = "Triangle",
  about = "Each cell touches twelve others, at its sides and at its corners.",
  tiling = function(x, y)
    -- The triangles point up and down by turns, and each is two columns wide.
    local tip, base = y * HEIGHT, (y + 1) * HEIGHT
    if (x + y) % 2 == 1 then tip, base = base, tip end
    return { { x / 2, base }, { (x + 1) / 2, tip }, { (x + 2) / 2, base } }
  end,
  levels = {
    { name = "beginner", width = 14, height = 8, mines = 12 },
    { name = "intermediate", width = 22, height = 12, mines = 36 },
    { name = "expert", width = 40, height = 16, mines = 99 },
  },
  puzzle_levels = { { "beginner", 10, 4, 14 }, { "intermediate", 12, 6, 26 }, { "expert", 14, 8, 40 } },
}
