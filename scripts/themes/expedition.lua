-- The looks of the game Expedition, whose rule asks for the effects that have names of their own.
local STONES = { [0] = "carved-1", [2] = "mossy-1", [5] = "mossy-2", [7] = "cracked", [9] = "carved-2" }
local SAND = { [1] = "pebbles", [6] = "fossil", [10] = "pebbles" }

---@param cell pennant.Cell
---@return string? sprite
local function ruins(cell)
  local lot = (cell.x * 73 + cell.y * 151 + 17) * (cell.x * 31 + cell.y * 7 + 5) % 1009 % 17
  if cell.tile == "b" then
    return STONES[lot]
  elseif cell.tile == "0" then
    return SAND[lot]
  end
end

---@param color string
---@param strength number from 0, unseen, to 1, opaque
---@return string
local function faded(color, strength)
  return color .. string.format("%02x", math.floor(255 * strength))
end

--- Makes an effect in which chips of stone fly out of a cell and fall.
---@param count integer
---@param reach number in cells
---@return fun(screen: pennant.Screen, t: number, at: pennant.At)
local function rubble(count, reach)
  return function(screen, t, at)
    for chip = 1, count do
      local angle, far = at.seed % 7 + chip * 2.4, screen.tile_width * reach * (0.5 + chip * 0.37 % 0.5) * t ^ 0.5
      local y = at.y + far * (math.sin(angle) - 0.4) + 12 * reach * t * t
      local color = chip % 3 == 0 and "#8fb07c" or "#3a5846"
      screen:rect(at.x + far * math.cos(angle), y, 2, 1 + chip % 2, faded(color, 1 - t ^ 3))
    end
  end
end

local debris = rubble(48, 3.5)

---@param screen pennant.Screen
---@param t number
---@param at pennant.At
local function blast(screen, t, at)
  screen:shake(5 * (1 - t) ^ 3)
  for ring, color in ipairs { "#e04030", "#f08820", "#fff0a0" } do
    screen:circle(at.x, at.y, screen.tile_width * (2.6 - 0.6 * ring) * t ^ 0.3, faded(color, (1 - t) ^ 2), true)
  end
  debris(screen, t, at)
end

---@param screen pennant.Screen
---@param t number
---@param at pennant.At
local function beam(screen, t, at)
  for layer = 1, 3 do
    local height = screen.tile_height * layer / 2 * (1 - t / 2)
    screen:rect(0, at.y - height / 2, screen.width, height, faded("#fff8c8", 0.5 * (1 - t)))
  end
end

---@param screen pennant.Screen
---@param t number
---@param at pennant.At
local function coin(screen, t, at)
  screen:sprite("coin", at.x - 8, at.y - 8 - 26 * (1 - (1 - t) ^ 3))
  for spark = 1, 4 do
    screen:sprite("spark", at.x - 2 + 16 * t * math.cos(spark * 1.6), at.y - 14 + 16 * t * math.sin(spark * 1.6))
  end
end

---@param screen pennant.Screen
---@param t number
---@param at pennant.At
local function wound(screen, t, at)
  screen:shake(4 * (1 - t) ^ 4)
  screen:circle(at.x, at.y, screen.tile_width * (0.6 + t), faded("#e02820", 0.7 * (1 - t)), true)
end

--- The idol rises in a wheel of light, and gold rains.
---@param screen pennant.Screen
---@param t number
local function treasure(screen, t)
  local strength, x, y = math.min(1, 6 * t, 4 * (1 - t)), screen.width / 2, screen.height * (0.2 + 0.8 * (1 - t) ^ 8)
  screen:rect(0, 0, screen.width, screen.height, faded("#0c1610", 0.7 * strength))
  for ray = 1, 24 do
    local angle = ray * math.pi / 12 + 2 * t
    screen:line(x, y, x + 90 * math.cos(angle), y + 90 * math.sin(angle), faded("#ffd040", 0.6 * strength))
  end
  screen:circle(x, y, 15, faded("#fff0a0", strength), true)
  screen:sprite("idol", x - 6, y - 8)
  for piece = 1, 40 do
    local fall = 2 * t - piece * 0.137 % 1
    screen:sprite("coin", screen.width * (piece * 0.618 % 1) - 8, (screen.height + 32) * fall - 16)
  end
end

---@param screen pennant.Screen
---@param t number
local function fireflies(screen, t)
  for fly = 1, 14 do
    local turn = 2 * math.pi * t + fly
    local x = screen.width * (fly % 2 * 0.86 + fly * 0.618 % 0.14) + 8 * math.sin(turn)
    local y, glow = screen.height * (0.3 + fly * 0.271 % 0.7) + 6 * math.sin(2 * turn), math.sin(2 * turn + fly) ^ 2
    screen:circle(x, y, 2, faded("#d8f060", 0.3 * glow), true)
    screen:rect(x, y, 1, 1, faded("#fff8c8", glow))
  end
end

return {
  api = 1,
  name = "Expedition",
  about = "A temple in the jungle, with music. It is made for the game Expedition.",
  graphics = "expedition",
  sounds = "expedition",
  background = { picture = "jungle", fit = "cover", margin = 4 },
  frame = { picture = "fret", border = 8 },
  colors = {
    window = "#14241c",
    panel = "#3a2a1c",
    text = "#fcecc4",
    accent = "#f0b038",
    light = "#7c5c38",
    shadow = "#140c08",
    dim = "#b49c78",
    field = "#0c1610",
    counter = "#ffd860",
    counter_back = "#0c1610",
    dye = "#48a0e0",
    warning = "#ffa088",
  },
  tile = ruins,
  reveal_delay = function(distance)
    return math.min(0.3, 0.02 * distance)
  end,
  effects = {
    idle = { seconds = 12, window = true, draw = fireflies },
    open = { seconds = 0.3, draw = rubble(7, 0.8) },
    probe = { seconds = 0.4, draw = rubble(12, 1.2) },
    dynamite = { seconds = 0.9, draw = blast },
    mirror = { seconds = 0.7, draw = beam },
    coin = { seconds = 0.6, draw = coin },
    trap = { seconds = 0.6, draw = wound },
    win = { seconds = 5, draw = treasure },
  },
}
