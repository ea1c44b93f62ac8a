return {
  api = 1,
  name = "Partition",
  about = "A number counts the separate runs of mines around the cell.",
  clue = function(around) return #around:runs() end,
  levels = {
    { name = "beginner", width = 8, height = 8, mines = 10 },
    { name = "intermediate", width = 16, height = 16, mines = 40 },
    { name = "expert", width = 30, height = 16, mines = 80 },
  },
}
