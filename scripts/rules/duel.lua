-- A computer's `blur` is how far it may misjudge the chance of a mine, in percent.
local RIVALS = {
  { button = "deckhand", sprite = "deckhand", text = "The deckhand, an easy computer", blur = 300, worth = 1 },
  { button = "mate", sprite = "mate", text = "The mate, a good computer", blur = 120, worth = 2 },
  { button = "admiral", sprite = "admiral", text = "The admiral, a hard computer", blur = 0.1, worth = 3 },
  { button = "friend", sprite = "blue", text = "A friend, at this mouse", worth = 0 },
}
local TURNS = { red = "It is Red's turn.", blue = "It is Blue's turn.", aim = "Aim the cannon: it digs up nine cells." }
local WINS = { red = "Red wins the duel.", blue = "Blue wins the duel." }
local OTHER = { red = "blue", blue = "red" }
local THINKING_SECONDS = 0.7

---@param game pennant.Game
---@return integer
local function needed(game)
  return (game.mines + 1) // 2
end

---@param game pennant.Game
---@return boolean
local function is_computers_turn(game)
  return game.data.turn == "blue" and game.data.rival.blur ~= nil
end

--- Each side has one shot, for a time when it is behind.
---@param game pennant.Game
---@return boolean
local function may_fire(game)
  local duel = game.data
  return duel.has_shot[duel.turn] and duel.found[duel.turn] < duel.found[OTHER[duel.turn]]
end

--- It reads only what both players see, and never whether a covered cell has a mine.
---@param game pennant.Game
---@param x integer
---@param y integer
---@return boolean
local function is_covered(game, x, y)
  local cell = game:cell(x, y)
  return cell ~= nil and not cell.open and not cell.mark
end

---@param game pennant.Game
local function refresh(game)
  local duel = game.data
  game:status(WINS[duel.winner] or TURNS[duel.is_aiming and "aim" or duel.turn])
  game:hud {
    { sprite = "red" },
    { bar = duel.found.red, of = needed(game) },
    { sprite = "turn-" .. duel.turn },
    { bar = duel.found.blue, of = needed(game) },
    { sprite = duel.rival.sprite },
    { button = "cannon", sprite = may_fire(game) and "cannon-" .. duel.turn or "cannon-idle", text = "Cannon" },
  }
end

--- Opens a cell, or claims its mine for the side whose turn it is.
---@param game pennant.Game
---@param x integer
---@param y integer
---@return boolean is_find
local function dig(game, x, y)
  local duel = game.data
  if not is_covered(game, x, y) then return false end
  if not game:cell(x, y).mine then
    game:open(x, y)
    return false
  end
  game:spare(x, y)
  game:show(x, y, { sprite = "claim-" .. duel.turn })
  game:effect("claim-" .. duel.turn, x, y)
  duel.found[duel.turn] = duel.found[duel.turn] + 1
  return true
end

--- Plays a turn at a cell, with the spade or the cannon.
---@param game pennant.Game
---@param x integer
---@param y integer
local function play(game, x, y)
  local duel, side = game.data, game.data.turn
  local reach, has_found = duel.is_aiming and 1 or 0, false
  if duel.is_aiming then
    duel.is_aiming, duel.has_shot[side] = false, false
    game:sound("cannon")
    game:effect("cannon", x, y)
  end
  for dy = -reach, reach do
    for dx = -reach, reach do has_found = dig(game, x + dx, y + dy) or has_found end
  end
  if has_found then
    game:sound(side)
  elseif game:cell(x, y).open then
    if duel.miss then game:show(duel.miss.x, duel.miss.y, nil) end
    duel.miss = { x = x, y = y }
    game:show(x, y, { sprite = "miss-" .. side })
  end
  duel.turn = has_found and side or OTHER[side]
  duel.winner = duel.found[side] >= needed(game) and side or nil
  refresh(game)
  if duel.winner and is_computers_turn(game) then
    game:lose("The computer wins the duel.")
  elseif duel.winner then
    game:score(duel.rival.worth * (duel.found[side] - duel.found[OTHER[side]]))
    game:say(WINS[side])
    game:win()
  elseif is_computers_turn(game) then
    game:after(THINKING_SECONDS)
  end
end

--- Finds where the computer expects the most mines, by the odds alone.
---@param game pennant.Game
---@param reach integer 0 for the spade, and 1 for the cannon
---@return { x: integer, y: integer, mines: number }
local function best_target(game, reach)
  local best
  for y = 0, game.height - 1 do
    for x = 0, game.width - 1 do
      if is_covered(game, x, y) then
        local mines = 0
        for dy = -reach, reach do
          for dx = -reach, reach do
            mines = mines + (is_covered(game, x + dx, y + dy) and game:odds(x + dx, y + dy) or 0)
          end
        end
        local appeal = 100 * mines + game.data.rival.blur * game:random(1000) / 1000
        if not best or appeal > best.appeal then best = { x = x, y = y, mines = mines, appeal = appeal } end
      end
    end
  end
  return best
end

--- The computer keeps its shot until it has no good cell to dig, and is well behind or about to lose.
---@param game pennant.Game
local function think(game)
  local found, target = game.data.found, best_target(game, 0)
  local is_pressed = found.red - found.blue >= 4 or needed(game) - found.red <= 4
  if may_fire(game) and is_pressed and target.mines < 0.9 then
    game.data.is_aiming, target = true, best_target(game, 1)
  end
  play(game, target.x, target.y)
end

---@param game pennant.Game
---@param id string
local function press(game, id)
  local duel = game.data
  for _, rival in ipairs(RIVALS) do
    if rival.button == id then duel.rival = rival end
  end
  if id ~= "cannon" then
    game:say("Click where you think a mine is. A number counts the mines that touch it.")
  elseif is_computers_turn(game) then
    game:say("Wait for your turn.")
  elseif may_fire(game) then
    duel.is_aiming = not duel.is_aiming
    game:sound("aim")
  else
    game:say("Each side has one shot, and may fire it only while it is behind.")
  end
  refresh(game)
end

---@param game pennant.Game
local function ready(game)
  game.data = { turn = "red", rival = RIVALS[1], found = { red = 0, blue = 0 }, has_shot = { red = true, blue = true } }
  local choices = {}
  for place, rival in ipairs(RIVALS) do
    choices[place] = { button = rival.button, sprite = rival.sprite, text = rival.text }
  end
  refresh(game)
  game:ask("Here you want to hit the mines.\nYou are Red. Who is Blue?", choices)
end

return {
  api = 1,
  name = "Duel",
  about = "Dig by turns, and again whenever you find a mine.",
  goal = "Be the first to find half of the mines.",
  theme = "duel",
  levels = { { "beginner", 11, 8, 21 }, { "intermediate", 14, 10, 35 }, { "expert", 16, 12, 51 } },
  settings = { deal = "random", first_click = "any", auto_open = true },
  on = {
    ready = ready,
    press = press,
    timer = think,
    click = function(game, x, y, button)
      if is_computers_turn(game) then
        game:say("Wait for your turn.")
      elseif button == "left" and is_covered(game, x, y) then
        play(game, x, y)
      else
        game:say("Dig with a left click on a covered cell.")
      end
      return true
    end,
  },
}
