return {
  api = 1,
  name = "Wall",
  about = "The numbers are the lengths of the runs of mines around the cell.",
  clue = function(around)
    local runs = around:runs()
    table.sort(runs)
    return runs
  end,
  levels = {
    { name = "beginner", width = 8, height = 8, mines = 14 },
    { name = "intermediate", width = 16, height = 16, mines = 60 },
    { name = "expert", width = 30, height = 16, mines = 125 },
  },
}
