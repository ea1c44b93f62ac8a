return {
  api = 1,
  name = "Distance",
  about = "A number is the distance to the nearest mine, in steps from side to side.",
  neighbors = sides(),
  reads_far = true,
  rises_with = "safe",
  clue = function(around)
    local distance
    -- Cells come nearest first, so nothing more is read once a mine is found.
    around:spread(function(dx, dy, steps)
      if distance then return false end
      around:at_least(steps)
      if around:mine(dx, dy) then distance = steps end
      return not distance
    end)
    return distance or "-"
  end,
  means = function(steps)
    if steps == "-" then return "no mine can be reached" end
    return steps == 1 and "a mine at one of its sides" or "the nearest mine is " .. steps .. " steps away"
  end,
  levels = {
    { name = "beginner", width = 8, height = 8, mines = 6 },
    { name = "intermediate", width = 16, height = 16, mines = 24 },
    { name = "expert", width = 30, height = 16, mines = 48 },
  },
  puzzle_levels = { { "beginner", 6, 6, 6 }, { "intermediate", 8, 8, 9 }, { "expert", 10, 10, 12 } },
}
