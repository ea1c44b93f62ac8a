-- A monster's weight is its strength, and the key that marks it. The rats are what the shares leave.
local MONSTERS = {
  { name = "rat", sprite = "rat", weight = 1 },
  { name = "bat", sprite = "bat", weight = 2, share = 0.2 },
  { name = "slime", sprite = "slime", weight = 3, share = 0.17 },
  { name = "skeleton", sprite = "skeleton", weight = 4, share = 0.14 },
  { name = "spider", sprite = "spider", weight = 5, share = 0.1 },
  { name = "witch", sprite = "witch", weight = 6, share = 0.06 },
  { name = "watcher", sprite = "watcher", weight = 7, share = 0.06 },
  { name = "ogre", sprite = "ogre", weight = 8, share = 0.05 },
  { name = "dragon", sprite = "dragon", weight = 9, count = 1 },
}
local WITCH, WATCHER, OGRE, DRAGON, MOST_HEARTS = 6, 7, 8, 9, 10
local TREASURE = { "potion", "potion", "potion", "potion", "chest", "chest" }
local GIFTS = {
  { button = "potions", sprite = "potion", text = "A potion fills your hearts." },
  { button = "shields", sprite = "shield", text = "A shield takes the next blow." },
  { button = "map", sprite = "map", text = "A map shows six monsters." },
}

--- Gives the places of the wanted cells, shuffled.
---@type fun(game: pennant.Game, wanted: fun(cell: table, index: integer): any): table[]
local function find(game, wanted)
  local places = {}
  for index = 0, game.width * game.height - 1 do
    local at = { x = index % game.width, y = index // game.width, index = index }
    local cell = game:cell(at.x, at.y)
    if cell and wanted(cell, index) then table.insert(places, game:random(#places + 1), at) end
  end
  return places
end

--- Opens the safe cells within a distance, at most two steps away, and shows the monsters there.
---@type fun(game: pennant.Game, x: integer, y: integer, reach: number)
local function light(game, x, y, reach)
  for step = 0, 24 do
    local dx, dy = step % 5 - 2, step // 5 - 2
    local cell = dx * dx + dy * dy <= reach * reach and game:cell(x + dx, y + dy)
    if cell and cell.mine then
      game:spare(x + dx, y + dy)
    elseif cell then
      game:flag(x + dx, y + dy, false)
      game:open(x + dx, y + dy)
    end
  end
end

---@type fun(game: pennant.Game)
local function refresh(game)
  local hero = game.data
  for index, treasure in pairs(hero.treasure) do
    local x, y = index % game.width, index // game.width
    if game:cell(x, y).open then game:show(x, y, { sprite = treasure .. "-lying" }) end
  end
  local items = {
    { sprite = "heart", times = hero.hearts, text = hero.hearts .. " / " .. hero.most },
    hero.shields > 0 and { sprite = "shield", times = hero.shields },
    { sprite = "level", text = tostring(hero.level) },
    { bar = hero.experience, of = hero.needed },
    { button = "drink", sprite = "potion", text = "×" .. hero.potions },
    { sprite = "dragon-heart", times = hero.left[DRAGON] }, "", -- The empty text ends the row.
  }
  for kind = 1, DRAGON - 1 do
    table.insert(items, { sprite = "kind-" .. kind, text = "×" .. (game.opened > 0 and hero.left[kind] or "?") })
  end
  game:hud(items)
end

--- The first click lights a torch, hides the treasure and wakes the dragon.
---@type fun(game: pennant.Game, x: integer, y: integer)
local function enter(game, x, y)
  light(game, x, y, 0) -- The cell that opens first is the one that the deal keeps safe.
  light(game, x, y, 3)
  for _, at in ipairs(find(game, function(cell) return cell.mine end)) do
    local strength = game:cell(at.x, at.y).kind
    if strength == DRAGON then game:spare(at.x, at.y) else game.data.left[strength] = game.data.left[strength] + 1 end
  end
  for n, at in ipairs(find(game, function(cell) return not cell.mine and not cell.open end)) do
    game.data.treasure[at.index] = TREASURE[n]
  end
  game:say("Click a monster to fight it: you lose its strength in hearts. "
    .. "A full bar brings a level and heals you. Keys 1 to 9 mark a cell.")
end

---@type fun(game: pennant.Game, x: integer, y: integer)
local function level_up(game, x, y)
  local hero = game.data
  hero.experience, hero.needed = hero.experience - hero.needed, hero.needed + hero.step
  hero.level, hero.most = hero.level + 1, math.min(hero.most + 1, MOST_HEARTS)
  hero.hearts = hero.most
  game:sound("level")
  game:effect("level", x, y)
  game:say(hero.most < MOST_HEARTS and "A new level! Your hearts are full." or "You are strong enough for the dragon.")
end

--- A wounded dragon flies to a covered cell, or stays if there is none.
---@type fun(game: pennant.Game, x: integer, y: integer)
local function wound_dragon(game, x, y)
  game:sound("roar")
  if game.data.left[DRAGON] == 0 then return game:win() end
  local lairs = find(game, function(cell, index) return not (cell.mine or cell.open or game.data.treasure[index]) end)
  local lair = lairs[1] or { x = x, y = y }
  game:set(lair.x, lair.y, DRAGON)
  game:spare(lair.x, lair.y)
  game:effect("fire", lair.x, lair.y)
  game:say("The dragon is wounded. Strike it again!")
end

---@type fun(game: pennant.Game, x: integer, y: integer)
local function fight(game, x, y)
  local hero, strength = game.data, game:cell(x, y).kind
  local harm = hero.shields > 0 and 0 or strength
  hero.hearts, hero.shields = math.max(0, hero.hearts - harm), math.max(0, hero.shields - 1)
  game:effect("fight-" .. strength, x, y)
  if hero.hearts == 0 then
    game:spare(x, y)
    game:show(x, y, { sprite = "fatal" })
    return game:lose("That monster was too strong.")
  end
  game:sound(harm == 0 and "block" or strength < 5 and "strike" or "smite")
  game:set(x, y, nil)
  light(game, x, y, strength == WATCHER and 3 or 0)
  for step = 0, 8 do -- A sum that has fallen to 0 opens its neighbors.
    local cx, cy = x + step % 3 - 1, y + step // 3 - 1
    if (game:cell(cx, cy) or {}).label == 0 then light(game, cx, cy, 1.5) end
  end
  hero.treasure[y * game.width + x] = strength == WITCH and "potion" or strength == OGRE and "chest" or nil
  hero.left[strength] = hero.left[strength] - 1
  hero.experience, hero.score = hero.experience + strength, hero.score + strength
  if hero.experience >= hero.needed then level_up(game, x, y) end
  if strength == DRAGON then wound_dragon(game, x, y) end
end

---@type fun(game: pennant.Game, id: string)
local function press(game, id)
  local hero = game.data
  if id == "map" then
    for n, at in ipairs(find(game, function(cell) return cell.mine and not cell.marked end)) do
      if n <= 6 then game:spare(at.x, at.y) end
    end
  elseif id ~= "drink" then
    hero[id] = hero[id] + 1
  elseif hero.potions > 0 and hero.hearts < hero.most then
    hero.potions, hero.hearts = hero.potions - 1, hero.most
    game:sound("drink")
  else
    game:say(hero.potions == 0 and "You have no potion. Look for one under the stones." or "Your hearts are full.")
  end
  refresh(game)
end

---@type fun(game: pennant.Game, x: integer, y: integer, button: string): boolean?
local function click(game, x, y, button)
  local hero, index, cell = game.data, y * game.width + x, game:cell(x, y)
  local treasure, is_new = cell.open and hero.treasure[index], game.opened == 0
  if button ~= "left" or not (is_new or treasure or cell.marked) then return end
  if is_new then
    enter(game, x, y)
  elseif treasure then
    hero.treasure[index] = nil
    game:show(x, y, nil)
    game:sound("treasure")
    game:effect("treasure", x, y)
    if treasure == "chest" then game:ask("A chest! Take one thing.", GIFTS) else press(game, "potions") end
  elseif cell.marked >= hero.hearts and hero.shields == 0 and hero.warned ~= index then
    hero.warned = index
    game:say("This fight would take your last heart. Drink first, or click again if you must.")
    return true
  elseif cell.mine then
    fight(game, x, y)
  else
    light(game, x, y, 0)
  end
  hero.warned = nil
  refresh(game)
  return true
end

return {
  api = 1, theme = "dungeon", mine_kinds = MONSTERS,
  name = "Dungeon",
  about = "A number adds up the strength of the monsters around it.",
  goal = "Grow strong, and slay the dragon.",
  levels = { { "beginner", 13, 8, 30 }, { "intermediate", 14, 8, 40 }, { "expert", 16, 8, 50 } },
  settings = { deal = "random", first_click = "opening", auto_open = true, unsure_marks = false },
  keys = { "0", "1", "2", "3", "4", "5", "6", "7", "8", "9" },
  on = {
    ready = function(game)
      game.data = { hearts = 5, most = 5, level = 1, experience = 0, needed = 4, score = 0, potions = 1, shields = 0,
        step = math.min(4, game.mines // 12), treasure = {},
        left = { 0, 0, 0, 0, 0, 0, 0, 0, 3 } } -- The dragon counts by its lives.
      game:say("Click any stone to light your torch.")
      refresh(game)
    end,
    click = click, press = press, open = refresh,
    mine = function(game, x, y) fight(game, x, y) refresh(game) end,
    key = function(game, key, x, y) if x then game:flag(x, y, key ~= "0" and tonumber(key)) end end,
    finish = function(game) game:score(game.data.score + (game.won and 100 + 20 * game.data.potions or 0)) end,
  },
}
