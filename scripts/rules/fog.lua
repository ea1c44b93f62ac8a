local REACH = 3

--- Veils or unveils a rectangle, as far as it lies on the board.
---@param game pennant.Game
---@param left integer
---@param top integer
---@param right integer
---@param bottom integer
---@param hidden boolean
local function veil(game, left, top, right, bottom, hidden)
  for y = top, bottom do
    for x = left, right do game:veil(x, y, hidden) end
  end
end

---@param game pennant.Game
---@param x integer
---@param y integer
local function move_lamp(game, x, y)
  local old = game.data.lamp
  if old then veil(game, old.x - REACH, old.y - REACH, old.x + REACH, old.y + REACH, true) end
  veil(game, x - REACH, y - REACH, x + REACH, y + REACH, false)
  game.data.lamp = { x = x, y = y }
end

return {
  api = 1,
  name = "Fog",
  about = "Numbers show only near your last move.",
  on = {
    start = function(game) veil(game, 0, 0, game.width - 1, game.height - 1, true) end,
    open = move_lamp,
    flag = move_lamp,
  },
}
