--- The two lies about a number. The only lie about 0 is 1.
---@param number integer
---@return integer, integer
local function lies(number)
  return number == 0 and 1 or number - 1, number + 1
end

--- Every way to lie about each number of a list, such as Wall's.
---@param numbers integer[]
---@return integer[] ...
local function lies_about_list(numbers)
  local lists = { {} }
  for place = 1, math.max(#numbers, 1) do
    local longer = {}
    for _, list in ipairs(lists) do
      for _, lie in ipairs { lies(numbers[place] or 0) } do
        table.insert(longer, table.move(list, 1, #list, 1, { [place] = lie }))
      end
    end
    lists = longer
  end
  return table.unpack(lists)
end

return {
  api = 1,
  name = "Liar",
  about = "Every number is one too many or one too few.",
  -- Offer every lie and let the engine pick, so that the solver knows no more than the player.
  relabel = function(label)
    if type(label) == "number" then return one_of(lies(label)) end
    if type(label) == "table" then return one_of(lies_about_list(label)) end
    return label
  end,
  levels = {
    { name = "beginner", width = 7, height = 7, mines = 8 },
    { name = "intermediate", width = 12, height = 12, mines = 26 },
    { name = "expert", width = 30, height = 16, mines = 90 },
  },
  puzzle_levels = { { "beginner", 6, 6, 14 }, { "intermediate", 8, 8, 26 }, { "expert", 10, 10, 40 } },
}
