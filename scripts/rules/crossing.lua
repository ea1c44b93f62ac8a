-- A fox carries fish home over six frozen fields. The mines are thin ice.
local STEPS = { left = { -1, 0 }, right = { 1, 0 }, up = { 0, -1 }, down = { 0, 1 } }
local HEARTS = 3
-- `thin` multiplies the level's mines. A `storm` takes one more column after so many seconds.
local FIELDS = {
  { name = "The pond", thin = 1, tip = "Pick up fish on the way. They always lie on firm ice." },
  { name = "The reeds", thin = 1.2, tip = "Find all three fish to win back a heart." },
  { name = "The long night", thin = 1.25, tip = "You see only what is near.", dark = true },
  { name = "The open lake", thin = 1.2, tip = "A storm is behind you. Hurry!", storm = 7 },
  { name = "The black fjord", thin = 1.45, tip = "It is dark, and the ice is bad.", dark = true },
  { name = "The way home", thin = 1.4, tip = "Beat the storm to your den!", storm = 6 },
}

--- Lists the cells that the fox can step onto, if it walks only over those that are `firm`.
---@param game pennant.Game
---@param firm "open"|"safe"
---@return { x: integer, y: integer }[]
local function reach(game, firm)
  local places, seen = { game.data.fox }, {}
  for _, place in ipairs(places) do
    local cell = game:cell(place.x, place.y)
    for _, step in pairs((cell.open or firm == "safe" and not cell.mine) and STEPS or {}) do
      local x, y = place.x + step[1], place.y + step[2]
      if not seen[x .. "," .. y] and game:cell(x, y) then table.insert(places, { x = x, y = y }) end
      seen[x .. "," .. y] = true
    end
  end
  return places
end

--- Nobody has to guess: while nothing proves a step safe, a sniff costs nothing.
---@param game pennant.Game
---@return boolean
local function is_stuck(game)
  for _, at in ipairs(reach(game, "open")) do
    local is_new, thing = not game:cell(at.x, at.y).open, game.data.things[at.x .. "," .. at.y]
    if thing or is_new and game:odds(at.x, at.y) < 1e-9 then return false end
  end
  return not game.data.is_home
end

---@param game pennant.Game
local function draw(game)
  local run, fox, field, is_free = game.data, game.data.fox, FIELDS[game.data.field], is_stuck(game)
  for y = 0, game.height - 1 do
    for x = 0, game.width - 1 do
      local shade = field.dark and math.min(254, 90 * (math.sqrt((x - fox.x) ^ 2 + (y - fox.y) ^ 2) - 2) // 1) or 0
      local tint = shade > 0 and string.format("#0b1236%02x", shade) or nil
      local thing, label = run.things[x .. "," .. y], game:cell(x, y).label
      local text = thing and label ~= 0 and label or nil
      game:show(x, y, { sprite = thing or x < run.storm and "storm" or nil, text = text, tint = tint })
    end
  end
  local label = game:cell(fox.x, fox.y).label
  game:show(fox.x, fox.y, label == 0 and { sprite = run.pose } or { sprite = run.pose .. "-sign", text = label })
  game:hud {
    { sprite = "heart", times = run.hearts },
    { sprite = "heart-lost", times = HEARTS - run.hearts },
    { sprite = "fish", text = run.fish },
    { bar = run.field, of = #FIELDS, text = field.name },
    { button = "sniff", sprite = "nose", text = is_free and "Sniff for free (Space)" or "Sniff for a fish (Space)" },
  }
  game:status(is_free and "No step is sure, so sniff beside the snow. It is free." or field.tip)
  game:score(100 * (run.field - 1) + 50 * run.fish + (run.is_home and 100 + 100 * run.hearts or 0))
end

---@param game pennant.Game
---@param cause "splash"|"gust" the name of a sound and of an effect
---@param at { x: integer, y: integer }
local function hurt(game, cause, at)
  game.data.hearts, game.data.pose = game.data.hearts - 1, "fox-cold"
  game:sound(cause)
  game:effect(cause, at.x, at.y)
  draw(game)
  if game.data.hearts == 0 then game:lose("The fox is too cold to go on.") end
end

---@param game pennant.Game
---@param x integer
---@param y integer
local function enter(game, x, y)
  local run, cell, thing = game.data, game:cell(x, y), game.data.things[x .. "," .. y]
  if not cell then return game:say("The lake ends here.") end
  if cell.mark == "flag" and not thing then return game:say("That ice is marked as thin.") end
  if cell.mine then
    game:spare(x, y)
    return hurt(game, "splash", { x = x, y = y })
  end
  run.pose = x < run.fox.x and "fox-left" or "fox"
  run.fox, run.things[x .. "," .. y], run.is_home = { x = x, y = y }, nil, thing == "den"
  game:flag(x, y, false)
  game:open(x, y)
  game:sound(thing or cell.open and "step" or "crunch")
  game:effect(thing or "step", x, y)
  if thing == "fish" then
    run.fish, run.fish_left = run.fish + 1, run.fish_left - 1
    if run.fish_left == 0 then run.hearts = math.min(HEARTS, run.hearts + 1) end
  end
  draw(game)
  if thing == "lantern" then
    game:next { mines = math.min(math.floor(run.mines * FIELDS[run.field + 1].thin), game.width * game.height // 4) }
  end
  if run.is_home then game:win() end
end

--- Uncovers the cells around the fox, and shows the thin ice among them.
---@param game pennant.Game
local function sniff(game)
  local run, price, has_found = game.data, is_stuck(game) and 0 or 1, false
  if run.fish < price then return game:say("You have no fish, but there is a step that is sure.") end
  for y = run.fox.y - 1, run.fox.y + 1 do
    for x = run.fox.x - 1, run.fox.x + 1 do
      local cell = game:cell(x, y)
      if cell and not cell.open then
        has_found = has_found or not (cell.mine and cell.mark)
        game:flag(x, y, false)
        if cell.mine then game:spare(x, y) else game:open(x, y) end
      end
    end
  end
  if not has_found then return game:say("There is nothing left to sniff out here.") end
  run.fish = run.fish - price
  game:sound("sniff")
  game:effect("sniff", run.fox.x, run.fox.y)
  draw(game)
end

--- Puts a thing on firm ice that the fox can get to, as near to a column as may be.
---@param game pennant.Game
---@param thing string
---@param column integer
local function put(game, thing, column)
  local best, least = game.data.fox, math.huge
  for _, at in ipairs(reach(game, "safe")) do
    local miss = 100 * math.abs(at.x - column) + game:random(99)
    local is_free = not game:cell(at.x, at.y).mine and not game.data.things[at.x .. "," .. at.y]
    if is_free and miss < least then best, least = at, miss end
  end
  game.data.things[best.x .. "," .. best.y] = thing
end

return {
  api = 1,
  name = "Crossing",
  about = "A number counts the thin ice around it.",
  goal = "Walk the fox to the light with the arrow keys.",
  theme = "crossing",
  keys = { "left", "right", "up", "down", "space" },
  settings = { deal = "no-guess", first_click = "opening", auto_open = true },
  levels = { { "beginner", 16, 8, 20 }, { "expert", 22, 11, 44 } },
  fits = function(width, height, mines)
    local is_fit = width >= 8 and height >= 5 and width * height <= 900 and mines * 4 <= width * height
    return is_fit or "a field needs 8×5 to 900 cells, with mines in at most a quarter of them"
  end,
  on = {
    ready = function(game)
      local run = game.data
      run.field, run.mines = (run.field or 0) + 1, run.mines or game.mines
      run.hearts, run.fish, run.fish_left = run.hearts or HEARTS, run.fish or 1, 3
      run.fox, run.pose, run.things, run.storm = { x = 0, y = game.height // 2 }, "fox", {}, -1
      game:open(run.fox.x, run.fox.y)
      put(game, FIELDS[run.field + 1] and "lantern" or "den", game.width - 1)
      for quarter = 1, 3 do put(game, "fish", quarter * game.width // 4) end
      if FIELDS[run.field].storm then game:after(FIELDS[run.field].storm, run.field) end
      draw(game)
    end,
    key = function(game, key)
      if key == "space" then return sniff(game) end
      enter(game, game.data.fox.x + STEPS[key][1], game.data.fox.y + STEPS[key][2])
    end,
    press = sniff,
    -- A right click marks a cell as usual, and any other click sends the fox there.
    click = function(game, x, y, button)
      if button == "right" then return false end
      for _, at in ipairs(reach(game, "open")) do
        if at.x == x and at.y == y then
          enter(game, x, y)
          return true
        end
      end
      game:say("The fox cannot get there yet.")
      return true
    end,
    -- A storm that catches the fox falls back a little. That of an earlier field dies down.
    timer = function(game, field)
      local run = game.data
      if field ~= run.field then return end
      game:after(FIELDS[field].storm, field)
      run.storm = run.storm + 1
      if run.fox.x >= run.storm then return draw(game) end
      run.storm = run.fox.x - 3
      hurt(game, "gust", run.fox)
    end,
  },
}
