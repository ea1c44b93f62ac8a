return {
  api = 1,
  name = "Multiple",
  about = "A mine on a dyed cell counts twice.",
  dye = function(x, y) return (x + y) % 2 == 1 end,
  clue = function(around) return around.mines + around.dyed_mines end,
  means = function(worth)
    if worth > 0 then return "mines worth " .. worth .. ", a dyed one counting twice" end
  end,
  levels = {
    { name = "beginner", width = 9, height = 9, mines = 12 },
    { name = "intermediate", width = 16, height = 16, mines = 50 },
    { name = "expert", width = 30, height = 16, mines = 120 },
  },
  puzzle_levels = { { "beginner", 6, 6, 14 }, { "intermediate", 8, 8, 26 }, { "expert", 10, 10, 40 } },
}
