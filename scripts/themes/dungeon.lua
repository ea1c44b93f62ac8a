-- The look of the rule `dungeon`, which asks for most of these effects by name. The pictures are in graphics/dungeon.
local MONSTERS = { "rat", "bat", "slime", "skeleton", "spider", "witch", "watcher", "ogre", "dragon" }
local STONES = {
  [0] = "stone-cracked", [5] = "stone-mossy", [9] = "stone-worn", [13] = "stone-worn", [16] = "stone-worn",
}
local FLOORS = { [2] = "floor-bones", [7] = "floor-pebbles", [11] = "floor-pebbles" }

---@param cell pennant.Cell
---@return string? sprite
local function masonry(cell)
  local lot = (cell.x * 73 + cell.y * 151 + 17) * (cell.x * 31 + cell.y * 7 + 5) % 1009 % 19
  return cell.tile == "b" and STONES[lot] or cell.tile == "0" and FLOORS[lot] or nil
end

---@param color string
---@param strength number from 0, unseen, to 1, opaque
---@return string
local function faded(color, strength)
  return color .. string.format("%02x", math.floor(255 * math.max(0, math.min(1, strength))))
end

--- Specks fly out and fall.
---@param screen pennant.Screen
---@param t number
---@param at pennant.At
---@param color string
---@param count integer
local function burst(screen, t, at, color, count)
  for i = 1, count do
    local angle, reach = i * 2.4 + at.seed % 7, (8 + count * (i * 0.618 % 1)) * (1 - (1 - t) ^ 3)
    local dx, dy = reach * math.cos(angle), reach * math.sin(angle)
    screen:rect(at.x + dx, at.y + dy + 10 * t * t, 2, 2, faded(color, 2 - 2 * t))
  end
end

--- The monster shows, is cut, and bursts into sparks.
---@param strength integer
---@return pennant.Effect
local function fight(strength)
  local function draw(screen, t, at)
    screen:shake(strength / 3 * (1 - t) ^ 8)
    if t < 0.45 then
      screen:rect(at.x - 8, at.y - 8, 15, 15, "#661a35")
      screen:sprite(MONSTERS[strength], at.x - 8 + math.sin(60 * t), at.y - 8)
      local cut = math.min(1, 8 * t) * 22
      for edge = 0, 1 do
        screen:line(at.x + 11 + edge, at.y - 11, at.x + 11 + edge - cut, at.y - 11 + cut, faded("#ffffff", 2 - 6 * t))
      end
    else
      burst(screen, (t - 0.45) / 0.55, at, "#ffd84f", 5 + strength)
    end
  end
  return { seconds = 0.6, draw = draw }
end

---@param screen pennant.Screen
---@param t number
---@param at pennant.At
local function level(screen, t, at)
  local spread = 1 - (1 - t) ^ 3
  screen:rect(0, 0, screen.width, screen.height, faded("#ffd84f", 0.2 * (1 - t) ^ 2))
  screen:circle(at.x, at.y, 60 * spread, faded("#fff6b8", 1 - t))
  for i = 1, 8 do
    local angle = i * math.pi / 4 + 2 * t
    local dx, dy = 36 * spread * math.cos(angle), 36 * spread * math.sin(angle)
    screen:sprite(i % 2 == 0 and "heart" or "level", at.x - 8 + dx, at.y - 8 + dy)
  end
end

---@param screen pennant.Screen
---@param t number
---@param at pennant.At
local function treasure(screen, t, at)
  screen:circle(at.x, at.y, 6 + 12 * t, faded("#ffe066", 0.6 * (1 - t)), true)
  burst(screen, t, at, "#fff6b8", 12)
end

--- The dragon lands in a ring of flames.
---@param screen pennant.Screen
---@param t number
---@param at pennant.At
local function fire(screen, t, at)
  screen:shake(3 * (1 - t) ^ 3)
  screen:circle(at.x, at.y, 40 * t ^ 0.4, faded("#ff7a2c", 0.4 * (1 - t)), true)
  for i = 1, math.ceil(18 * math.min(1, 3 * (1 - t))) do
    local angle, reach = i * 2.4, (14 + i) * t ^ 0.4
    local flame = "flame-" .. (i + math.floor(12 * t)) % 3 + 1
    screen:sprite(flame, at.x - 5 + reach * math.cos(angle), at.y - 5 + reach * math.sin(angle))
  end
end

--- The dragon's hoard rains down.
---@param screen pennant.Screen
---@param t number
local function hoard(screen, t)
  screen:rect(0, 0, screen.width, screen.height, faded("#ffb040", 0.25 * math.min(8 * t, 1 - t)))
  for i = 1, math.min(140, screen.width // 2) do
    local fallen = math.max(0, 2.2 * t - i * i * 0.137 % 1.1)
    local x, y = screen.width * (i * 0.618 % 1), (screen.height + 32) * fallen ^ 2 - 16
    screen:sprite(i % 16 == 0 and "level" or "coin", x, y)
  end
end

--- Embers drift up from the torches at both sides.
---@param screen pennant.Screen
---@param t number
local function embers(screen, t)
  for i = 1, 14 do
    local age = (2 * t + i * 0.618) % 1
    local x = screen.width * (0.1 + 0.1 * (i * 0.37 % 1)) + 5 * math.sin(9 * age + i)
    local color = faded(i % 3 == 0 and "#ffe066" or "#ff9038", math.sin(math.pi * age))
    screen:rect(i % 2 == 0 and x or screen.width - x, screen.height * (0.62 - 0.3 * age), 1, 1, color)
  end
end

local effects = {
  idle = { seconds = 8, window = true, draw = embers },
  level = { seconds = 0.8, draw = level },
  treasure = { seconds = 0.5, draw = treasure },
  fire = { seconds = 1.2, draw = fire },
  mine = { seconds = 1.2, draw = fire },
  win = { seconds = 3.5, draw = hoard },
}
for strength in ipairs(MONSTERS) do
  effects["fight-" .. strength] = fight(strength)
end

return {
  api = 1,
  name = "Dungeon",
  about = "A torchlit hall before a dragon's hoard, with music.",
  graphics = "dungeon",
  sounds = "dungeon",
  background = { picture = "hall", fit = "cover", margin = 0 },
  frame = { picture = "beams", border = 6 },
  colors = {
    window = "#17111f",
    panel = "#2e2438",
    text = "#f6e8cc",
    accent = "#e8a92e",
    light = "#5a4a68",
    shadow = "#0d0912",
    dim = "#a398b0",
    field = "#120c18",
    counter = "#ffd84f",
    counter_back = "#120c18",
    dye = "#30c8a0",
    warning = "#ff8a78",
  },
  tile = masonry,
  reveal_delay = function(distance)
    return math.min(0.3, 0.03 * distance)
  end,
  effects = effects,
}
