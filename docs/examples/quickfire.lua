-- A quiz against the clock. The script points at a cell that the numbers decide, and the player says what it is.
local ANSWERS, SECONDS = 20, 10

---@param game pennant.Game
local function draw(game)
  game:hud {
    { button = "s", text = "Safe (S)" },
    { bar = game.data.seconds, of = SECONDS, text = game.data.right .. " of " .. ANSWERS },
    { button = "m", text = "Mine (M)" },
  }
  game:score(game.data.right)
end

--- A board that has no question left gives way to another.
---@param game pennant.Game
local function pose_question(game)
  local sure = {}
  for y = 0, game.height - 1 do
    for x = 0, game.width - 1 do
      local cell, odds = game:cell(x, y), game:odds(x, y)
      if not cell.open and not cell.mark and (odds == 0 or odds == 1) then table.insert(sure, { x = x, y = y }) end
    end
  end
  if #sure == 0 then return game:next {} end
  game.data.asked, game.data.seconds = sure[game:random(#sure)], SECONDS
  game:show(game.data.asked.x, game.data.asked.y, { text = "?", tint = "#ff8000" })
  draw(game)
end

---@param game pennant.Game
---@param said "s"|"m"
local function answer(game, said)
  local x, y = game.data.asked.x, game.data.asked.y
  if game:cell(x, y).mine ~= (said == "m") then return game:lose("That was the wrong answer.") end
  game:show(x, y, nil)
  if said == "m" then game:spare(x, y) else game:open(x, y) end
  game.data.right = game.data.right + 1
  draw(game)
  if game.data.right == ANSWERS then game:win() else pose_question(game) end
end

return {
  api = 1,
  name = "Quickfire",
  goal = "Say whether the orange cell is safe or a mine, twenty times in a row.",
  keys = { "s", "m" },
  levels = { { "beginner", 12, 9, 20 } },
  on = {
    ready = function(game)
      game.data.right = game.data.right or 0
      game:open(game.width // 2, game.height // 2)
      pose_question(game)
    end,
    click = function(game)
      game:say("Answer with S or M.")
      return true
    end,
    key = answer,
    press = answer,
    second = function(game)
      game.data.seconds = game.data.seconds - 1
      draw(game)
      if game.data.seconds == 0 then game:lose("The time is up.") end
    end,
  },
}
