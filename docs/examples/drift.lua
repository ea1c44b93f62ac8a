-- Moving mines. After every third move, each mine that is not flagged may drift to a covered cell at its side.
local SIDES = { { -1, 0 }, { 1, 0 }, { 0, -1 }, { 0, 1 } }
local PAUSE = 3

---@param cell pennant.GameCell?
---@return boolean
local function is_loose(cell)
  return cell ~= nil and not cell.open and cell.mark ~= "flag"
end

---@param game pennant.Game
local function drift(game)
  local mines = {}
  for y = 0, game.height - 1 do
    for x = 0, game.width - 1 do
      if is_loose(game:cell(x, y)) and game:cell(x, y).mine then table.insert(mines, { x = x, y = y }) end
    end
  end
  for _, from in ipairs(mines) do
    local side = SIDES[game:random(#SIDES)]
    local x, y = from.x + side[1], from.y + side[2]
    if is_loose(game:cell(x, y)) and not game:cell(x, y).mine then
      game:set(from.x, from.y, nil)
      game:set(x, y, 1)
    end
  end
  game:say("The mines have drifted.")
end

---@param game pennant.Game
---@param moves integer
local function count_down(game, moves)
  game.data.moves = moves
  game:hud { { bar = moves, of = PAUSE, text = "Drift in " .. moves } }
end

return {
  api = 1,
  name = "Drift",
  about = "The mines drift after every third move. A flag holds one in place.",
  settings = { deal = "random" },
  on = {
    ready = function(game) count_down(game, PAUSE) end,
    open = function(game)
      if game.data.moves > 1 then return count_down(game, game.data.moves - 1) end
      drift(game)
      count_down(game, PAUSE)
    end,
  },
}
