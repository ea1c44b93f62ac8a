---@param line pennant.Group
---@return boolean
local function has_its_share(line)
  return line.mines == line.board.mines // line.board.width
end

return {
  api = 1,
  name = "Balance",
  about = "Every row and every column holds the same number of mines.",
  laws = {
    { says = "every row holds the same number of mines", every = rows(), holds = has_its_share },
    { says = "every column holds the same number of mines", every = columns(), holds = has_its_share },
  },
  fits = function(width, height, mines)
    if width ~= height then return "the board must be square" end
    return mines % width == 0 or "the number of mines must be a multiple of " .. width
  end,
  levels = {
    { name = "beginner", width = 6, height = 6, mines = 12 },
    { name = "intermediate", width = 8, height = 8, mines = 24 },
    { name = "expert", width = 12, height = 12, mines = 48 },
  },
  puzzle_levels = { { "beginner", 6, 6, 12 }, { "intermediate", 8, 8, 24 }, { "expert", 10, 10, 40 } },
}
