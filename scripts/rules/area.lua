return {
  api = 1,
  name = "Area",
  about = "A number is the size of all the mine groups at its sides. Mines that share a side are one group.",
  neighbors = sides(),
  reads_far = true,
  rises_with = "mines",
  clue = function(around)
    local size = 0
    around:spread(function(dx, dy)
      if not around:mine(dx, dy) then return false end
      size = size + 1
      -- The solver can now give up on this layout for any smaller number.
      around:at_least(size)
      return true
    end)
    return size
  end,
  means = function(size)
    if size == 0 then return "no mine at its sides" end
    return size == 1 and "a lone mine at one side" or size .. " mines in the groups at its sides"
  end,
  levels = {
    { name = "beginner", width = 8, height = 8, mines = 12 },
    { name = "intermediate", width = 16, height = 16, mines = 50 },
    { name = "expert", width = 30, height = 16, mines = 99 },
  },
  puzzle_levels = { { "beginner", 5, 5, 8 }, { "intermediate", 7, 7, 15 }, { "expert", 9, 9, 24 } },
}
