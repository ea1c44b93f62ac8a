return {
  api = 1,
  name = "Wall",
  about = "Each unbroken run of mines around a cell gets a number of its own: its length.",
  clue = function(around)
    local runs = around:runs()
    table.sort(runs)
    return runs
  end,
  means = function(runs)
    if #runs == 1 then return "one run of mines, of length " .. runs[1] end
    if #runs > 1 then return "separate runs of mines, of lengths " .. table.concat(runs, ",") end
  end,
  levels = {
    { name = "beginner", width = 8, height = 8, mines = 14 },
    { name = "intermediate", width = 16, height = 16, mines = 60 },
    { name = "expert", width = 30, height = 16, mines = 125 },
  },
  puzzle_levels = { { "beginner", 6, 6, 14 }, { "intermediate", 8, 8, 26 }, { "expert", 10, 10, 40 } },
}
