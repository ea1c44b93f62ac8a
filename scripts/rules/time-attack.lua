--- Shows the seconds that are left, and returns them.
---@param game pennant.Game
---@return integer
local function count_down(game)
  local left = game.data.deadline - math.floor(game.seconds)
  game:status(left .. " s left")
  return left
end

return {
  api = 1,
  name = "Time Attack",
  about = "Beat the countdown: each cell you open adds a second, up to five a move.",
  on = {
    start = function(game)
      game.data.deadline = 15
      count_down(game)
    end,
    open = function(game, _, _, count)
      game.data.deadline = game.data.deadline + math.min(count, 5)
      count_down(game)
    end,
    second = function(game)
      local left = count_down(game)
      if left == 5 then game:sound("hurry") end
      if left <= 0 then game:lose("Time is up") end
    end,
  },
}
