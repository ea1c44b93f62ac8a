return {
  api = 1,
  name = "Partition",
  about = "Each unbroken run of mines around a number counts as only one.",
  clue = function(around) return #around:runs() end,
  means = function(runs)
    if runs > 0 then return runs .. (runs == 1 and " run of mines" or " separate runs of mines") end
  end,
  levels = {
    { name = "beginner", width = 8, height = 8, mines = 10 },
    { name = "intermediate", width = 16, height = 16, mines = 40 },
    { name = "expert", width = 30, height = 16, mines = 80 },
  },
  puzzle_levels = { { "beginner", 6, 6, 14 }, { "intermediate", 8, 8, 26 }, { "expert", 10, 10, 40 } },
}
