---@param line pennant.Group
---@return integer[]
local function runs(line)
  return line:runs()
end

return {
  api = 1,
  name = "Nonogram",
  about = "The numbers beside each row and column are the lengths of its runs of mines, in order.",
  clue = false,
  totals = { rows(runs), columns(runs) },
  levels = { { "beginner", 7, 7, 28 }, { "intermediate", 12, 12, 82 }, { "expert", 30, 16, 300 } },
  puzzle_levels = { { "beginner", 6, 6, 18 }, { "intermediate", 8, 8, 32 }, { "expert", 10, 10, 50 } },
}
