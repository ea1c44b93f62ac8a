return {
  api = 1,
  name = "Medley",
  about = "A tag beside a number tells how it counts. Point at a cell to read how.",
  clues = {
    { tag = "C", about = "This is an ordinary number, which counts the mines around it." },
    { tag = "S", about = "This number counts only the mines at its sides.", neighbors = sides() },
    {
      tag = "K",
      about = "This number counts the mines a knight's move away.",
      neighbors = shape [[
        . # . # .
        # . . . #
        . . @ . .
        # . . . #
        . # . # .
      ]],
    },
    {
      tag = "P",
      about = "This number counts the unbroken runs of mines around it.",
      clue = function(around) return #around:runs() end,
    },
  },
  levels = {
    { name = "beginner", width = 8, height = 8, mines = 10 },
    { name = "intermediate", width = 14, height = 14, mines = 36 },
    { name = "expert", width = 30, height = 16, mines = 95 },
  },
  puzzle_levels = { { "beginner", 6, 6, 14 }, { "intermediate", 8, 8, 26 }, { "expert", 10, 10, 40 } },
}
