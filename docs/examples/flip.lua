-- A game of cards after Voltorb Flip. The last column and the last row hold the sums, and never a mine.
local SIDE, ROUNDS = 5, 3

--- Lays out the values of the cards, and writes their sums on the rim.
---@param game pennant.Game
local function deal_values(game)
  local run, rows, columns = game.data, {}, {}
  run.values, run.left, run.pot = {}, 0, 1
  for y = 0, SIDE - 1 do
    for x = 0, SIDE - 1 do
      local value = game:cell(x, y).mine and 0 or math.max(1, game:random(-2, 3))
      run.values[y * SIDE + x], run.left = value, run.left + (value > 1 and 1 or 0)
      rows[y], columns[x] = (rows[y] or 0) + value, (columns[x] or 0) + value
    end
  end
  for line = 0, SIDE - 1 do
    game:open(SIDE, line)
    game:open(line, SIDE)
    game:show(SIDE, line, { text = rows[line], tint = "#3060c0fe" })
    game:show(line, SIDE, { text = columns[line], tint = "#3060c0fe" })
  end
end

---@param game pennant.Game
local function draw(game)
  game:hud { "Round " .. game.data.round, "Pot " .. game.data.pot, "Bank " .. game.data.bank }
  game:score(game.data.bank)
end

return {
  api = 1,
  name = "Flip",
  about = "Blue cells add up the cards of a line, and the totals count its mines.",
  goal = "Turn every 2 and 3.",
  levels = { { "beginner", SIDE + 1, SIDE + 1, 5 } },
  settings = { deal = "random", first_click = "any", auto_open = false },
  mask = function(x, y) return x < SIDE or y < SIDE end,
  clue = function() return 0 end,
  totals = { rows(), columns() },
  fits = function(width, height) return width == SIDE + 1 and height == SIDE + 1 or "the table is 6×6" end,
  laws = {
    {
      says = "the rim has no mine",
      every = shape "#",
      holds = function(card) return card.mines == 0 or card.x < SIDE and card.y < SIDE end,
    },
  },
  on = {
    ready = function(game)
      game.data.round, game.data.bank = (game.data.round or 0) + 1, game.data.bank or 0
      deal_values(game)
      draw(game)
    end,
    open = function(game, x, y)
      local run, value = game.data, game.data.values[y * SIDE + x]
      game:show(x, y, { text = value, tint = value > 1 and "#ffc020" or nil })
      run.pot, run.left = run.pot * value, run.left - (value > 1 and 1 or 0)
      if run.left == 0 then
        run.bank = run.bank + run.pot
        if run.round < ROUNDS then game:next { mines = game.mines + 1 } end
      end
      draw(game)
      if run.left == 0 and run.round == ROUNDS then game:win() end
    end,
  },
}
