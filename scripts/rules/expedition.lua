-- Seven halls lead down to an idol. Gold buys tools and charms between them, and deep runs unlock explorers.
-- `traps` multiplies the level's mines, `worn` hides one number in so many, and a `torch` lasts so many seconds.
local HALLS = {
  { traps = 1, tip = "The gate: gold is yours to dig up, unless it is the bait on a trap." },
  { traps = 1.2, tip = "The mossy court: dig up every safe stone for 5 more coins." },
  { traps = 1.25, tip = "The old library: some numbers are worn away.", worn = 8 },
  { traps = 1.35, tip = "The dark well: each torch that burns out costs a heart.", torch = 120 },
  { traps = 1.5, tip = "The fang gallery: these traps cost two hearts.", harm = 2 },
  { traps = 1.55, tip = "The crypt: the numbers are worn, and your torch burns.", worn = 8, torch = 140 },
  { traps = 1.8, tip = "The sanctum: dig out the idol. These traps cost two hearts.", harm = 2 },
}
-- A tool uncovers `wide` and `high` cells to each side of its target. Any other ware works by being owned.
local WARES = {
  { id = "probe", price = 3, text = "Probe: digs one stone safely", wide = 0, high = 0 },
  { id = "dynamite", price = 9, text = "Dynamite: blasts 3×3 stones and traps", wide = 1, high = 1 },
  { id = "mirror", price = 11, text = "Mirror: lights up a whole row", wide = 1000, high = 0 },
  { id = "heart", price = 7, text = "Bandage: gives one more heart", most = 5 },
  { id = "sieve", price = 10, text = "Sieve: gold is worth a coin more", most = 1 },
  { id = "monkey", price = 14, text = "Monkey: finds three traps in each hall", most = 1 },
  { id = "helmet", price = 20, text = "Helmet: stops one trap in each hall", most = 1 },
}
-- Each is unlocked by getting through so many `halls` in one run.
local EXPLORERS = {
  { halls = 0, sprite = "probe", text = "Scout: 3 hearts and 2 probes", kit = { heart = 3, probe = 2 } },
  { halls = 2, sprite = "dynamite", text = "Sapper: 2 hearts and 2 dynamite", kit = { heart = 2, dynamite = 2 } },
  { halls = 4, sprite = "monkey", text = "Ranger: 3 hearts and a monkey", kit = { heart = 3, monkey = 1 } },
  { halls = 7, sprite = "sieve", text = "Daredevil: 1 heart and double gold", kit = { heart = 1, sieve = 2 } },
}

--- Picks up the gold that has been dug out, and shows how things stand.
---@param game pennant.Game
local function update(game)
  local run, hall, left, found = game.data, HALLS[game.data.hall], game.data.needed - game.opened, 0
  for place, at in pairs(run.gold) do
    local cell = game:cell(at.x, at.y)
    if cell.open then
      found, run.gold[place] = found + 2 + run.pack.sieve, nil
      game:effect("coin", at.x, at.y)
    end
    game:show(at.x, at.y, not cell.open and not cell.mark and { sprite = "gold" } or nil)
  end
  if game.opened + game.mines == game.width * game.height and not run.is_bare then
    found, run.is_bare, run.torch = found + 5, true, nil
    game:say("Every safe stone is dug. You find 5 more coins.")
  end
  if found > 0 then game:sound("coin") end
  run.coins, run.score = run.coins + found, run.score + found
  local items = { { sprite = "heart", times = run.pack.heart }, { sprite = "coin", text = run.coins } }
  for key = 1, 3 do table.insert(items, { button = key, sprite = WARES[key].id, text = run.pack[WARES[key].id] }) end
  local way = { button = "down", sprite = HALLS[run.hall + 1] and "stairs" or "idol", text = "Go on (G)" }
  table.insert(items, left <= 0 and way or { bar = game.opened, of = run.needed, text = "Dig " .. left .. " more" })
  table.insert(items, run.torch and { sprite = "torch", text = run.torch } or false)
  game:hud(items)
  game:status(run.tool and run.tool.text .. ". Click a stone." or "Hall " .. run.hall .. " of seven. " .. hall.tip)
  game:score(run.score)
end

---@param game pennant.Game
---@param tool { id: string, wide: integer, high: integer }
---@param at { x: integer, y: integer }
local function use_tool(game, tool, at)
  local covered = {}
  for y = at.y - tool.high, at.y + tool.high do
    for x = at.x - tool.wide, at.x + tool.wide do
      if game:cell(x, y) and not game:cell(x, y).open then table.insert(covered, { x = x, y = y }) end
      if game:cell(x, y) and tool.id == "dynamite" then game:set(x, y, nil) end
    end
  end
  if #covered == 0 then return game:say("There is nothing to dig there.") end
  for _, stone in ipairs(covered) do
    game:flag(stone.x, stone.y, false)
    if game:cell(stone.x, stone.y).mine then game:spare(stone.x, stone.y) else game:open(stone.x, stone.y) end
  end
  game.data.pack[tool.id] = game.data.pack[tool.id] - 1
  game:sound(tool.id)
  game:effect(tool.id, at.x, at.y)
end

--- Sells the ware that is `wanted`, if any, and shows what there is to buy.
---@param game pennant.Game
---@param words string
---@param wanted? string
local function shop(game, words, wanted)
  local run, choices = game.data, { { button = "next", sprite = "stairs", text = "Enter the next hall" } }
  for _, ware in ipairs(WARES) do
    if ware.id == wanted and run.coins >= ware.price then
      run.coins, run.pack[wanted], words = run.coins - ware.price, run.pack[wanted] + 1, "A fine choice."
      game:sound("buy")
    end
    local offer = { button = ware.id, sprite = ware.id, text = ware.text .. ". " .. ware.price .. " coins" }
    if run.pack[ware.id] < (ware.most or 9) then table.insert(choices, offer) end
  end
  game:ask(words .. " Your coins: " .. run.coins, choices)
end

--- Digs the entrance, strews the gold without regard to the traps, and lets the monkey look around.
---@param game pennant.Game
local function enter_hall(game)
  local run, hall, to_strew, to_find = game.data, HALLS[game.data.hall + 1], 6, 3 * game.data.pack.monkey
  run.hall, run.gold, run.needed = run.hall + 1, {}, (game.width * game.height - game.mines) * 4 // 5
  run.torch, run.has_helmet, run.is_bare = hall.torch, run.pack.helmet > 0, false
  game:open(game.width // 2, game.height // 2)
  for try = 1, game.width * game.height do
    local x, y = game:random(0, game.width - 1), game:random(0, game.height - 1)
    if not game:cell(x, y).open and not game:cell(x, y).mark then
      if hall.worn and try % hall.worn == 0 then game:veil(x, y, true) end
      if to_strew > 0 then
        to_strew, run.gold[x .. "," .. y] = to_strew - 1, { x = x, y = y }
      elseif to_find > 0 and game:cell(x, y).mine then
        to_find = to_find - 1
        game:spare(x, y)
      end
    end
  end
  update(game)
end

---@param game pennant.Game
---@param id string|integer a button, or the number of a tool
local function press(game, id)
  local run, tool, explorer = game.data, WARES[id], EXPLORERS[tonumber(string.match(id, "^explorer(%d)") or 0)]
  run.tool = tool ~= run.tool and tool and run.pack[tool.id] > 0 and tool or nil
  if tool then
    if run.pack[tool.id] == 0 then game:say(tool.text .. ". The trader sells it.") end
  elseif explorer then
    for ware, count in pairs(explorer.kit) do run.pack[ware] = count end
    enter_hall(game)
  elseif id == "next" then
    game:next { mines = math.min(math.floor(run.mines * HALLS[run.hall + 1].traps), game.width * game.height // 3) }
  elseif id ~= "down" then
    shop(game, "That costs too much.", id)
  elseif game.opened < run.needed then
    game:say("You have to dig some more first.")
  else
    local news, best = "", game.saved.halls or 0
    for _, other in ipairs(EXPLORERS) do
      if other.halls == run.hall and best < run.hall then news = "You unlock an explorer. " .. other.text .. ". " end
    end
    game.saved.halls, run.score = math.max(best, run.hall), run.score + 5 * run.hall
    game:sound("stairs")
    if HALLS[run.hall + 1] then shop(game, news .. "A trader waits on the stairs.") else game:win() end
  end
  update(game)
end

return {
  api = 1,
  name = "Expedition",
  about = "A number counts the traps around it.",
  goal = "Dig through seven halls to the idol.",
  theme = "expedition",
  keys = { "1", "2", "3", "g" },
  settings = { deal = "random", first_click = "opening", auto_open = true },
  levels = { { "beginner", 16, 8, 17 }, { "expert", 18, 11, 32 } },
  fits = function(width, height) return width * height <= 900 or "a hall has at most 900 cells" end,
  on = {
    ready = function(game)
      local run, choices, hint = game.data, {}, nil
      if run.hall then return enter_hall(game) end
      run.hall, run.mines, run.coins, run.score, run.pack = 0, game.mines, 0, 0, {}
      for _, ware in ipairs(WARES) do run.pack[ware.id] = 0 end
      for number, who in ipairs(EXPLORERS) do
        local is_unlocked = who.halls <= (game.saved.halls or 0)
        choices[number] = is_unlocked and { button = "explorer" .. number, sprite = who.sprite, text = who.text }
        hint = hint or not is_unlocked and "Get through hall " .. who.halls .. " to unlock an explorer. "
      end
      game:ask("A golden idol lies seven halls down. " .. (hint or "") .. "Who will go?", choices)
    end,
    press = press,
    key = function(game, key) press(game, tonumber(key) or "down") end,
    click = function(game, x, y, button)
      local tool = game.data.tool
      if tool and button == "left" then use_tool(game, tool, { x = x, y = y }) end
      game.data.tool = nil
      update(game)
      return tool ~= nil
    end,
    open = update,
    flag = update,
    mine = function(game, x, y)
      local run, harm = game.data, game.data.has_helmet and 0 or HALLS[game.data.hall].harm or 1
      run.pack.heart, run.has_helmet = math.max(0, run.pack.heart - harm), false
      if run.pack.heart > 0 then game:spare() end
      if harm == 0 then game:say("Your helmet stops the blow.") end
      game:sound("trap")
      game:effect("trap", x, y)
      update(game)
    end,
    second = function(game)
      local run = game.data
      run.torch = run.torch and run.torch - 1
      if run.torch == 0 then
        run.pack.heart, run.torch = run.pack.heart - 1, HALLS[run.hall].torch
        game:sound("trap")
      end
      update(game)
      if run.pack.heart == 0 then game:lose("Your last torch has burned out.") end
    end,
  },
}
