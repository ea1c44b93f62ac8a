-- A clue that reads its cells one by one, on a board with a hole in it.

--- The mines in the column beside the cell.
---@param around pennant.Group
---@param dx integer
---@return integer
local function column(around, dx)
  local mines = 0
  for dy = -1, 1 do
    if around:mine(dx, dy) then mines = mines + 1 end
  end
  return mines
end

return {
  api = 1,
  name = "Seesaw",
  about = "A number is the mines to its right less the mines to its left.",
  mask = function(x, y, width, height) return x ~= width // 2 or y ~= height // 2 end,
  clue = function(around) return column(around, 1) - column(around, -1) end,
}
