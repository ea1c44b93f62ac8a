local sides = shape [[
  . # .
  # @ #
  . # .
]]

local steps = { { 1, 0 }, { 0, 1 }, { -1, 0 }, { 0, -1 } }

--- Walks at random, never beside its own trail, until it is long enough or stuck.
---@param board pennant.Board
---@param random fun(n: integer): integer
---@return integer[][]
local function crawl(board, random)
  local path, touched = {}, {}
  local choices = { { random(board.width) - 1, random(board.height) - 1 } }
  while #path < board.mines and #choices > 0 do
    local head = table.remove(choices, random(#choices))
    if not board:keep_safe(head[1], head[2]) then
      path[#path + 1], choices = head, {}
      touched[head[1] .. "," .. head[2]] = true
      for _, step in ipairs(steps) do
        local x, y = head[1] + step[1], head[2] + step[2]
        if not touched[x .. "," .. y] then choices[#choices + 1] = { x, y } end
        touched[x .. "," .. y] = true
      end
    end
  end
  return path
end

return {
  api = 1,
  name = "Snake",
  about = "The mines form one path, side to side, that neither branches nor loops.",
  laws = {
    { says = "the mines form one path with no loop", connected = "mines", through = sides, acyclic = true },
    {
      says = "the path of mines does not branch",
      around = sides,
      holds = function(group) return not group.is_mine or group.mines <= 2 end,
    },
  },
  place = function(board, random)
    for _ = 1, 500 do
      local path = crawl(board, random)
      if #path == board.mines then return path end
    end
    return false
  end,
  levels = {
    { name = "beginner", width = 7, height = 7, mines = 18 },
    { name = "intermediate", width = 9, height = 9, mines = 32 },
    { name = "expert", width = 12, height = 12, mines = 58 },
  },
  puzzle_levels = { { "beginner", 6, 6, 14 }, { "intermediate", 8, 8, 26 }, { "expert", 10, 10, 40 } },
}
