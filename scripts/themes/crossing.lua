-- The looks of the game Crossing, whose rule asks for the effects that have names of their own.
local DRIFTS = { [0] = "drift-1", [3] = "drift-2", [5] = "drift-1", [9] = "drift-3" }
local ICE = { [1] = "glint", [4] = "bubbles", [7] = "glint" }

---@param cell pennant.Cell
---@return string? sprite
local function lake(cell)
  local lot = (cell.x * 73 + cell.y * 151 + 17) * (cell.x * 31 + cell.y * 7 + 5) % 1009 % 11
  if cell.tile == "b" then
    return DRIFTS[lot]
  elseif cell.tile == "0" then
    return ICE[lot]
  end
end

---@param color string
---@param strength number from 0, unseen, to 1, opaque
---@return string
local function faded(color, strength)
  return color .. string.format("%02x", math.floor(255 * strength))
end

--- Makes an effect in which specks fly out of a cell and fall.
---@param color string
---@param count integer
---@param reach number in cells
---@return fun(screen: pennant.Screen, t: number, at: pennant.At)
local function spray(color, count, reach)
  return function(screen, t, at)
    for speck = 1, count do
      local angle, far = at.seed % 7 + speck * 2.4, screen.tile_width * reach * (0.5 + speck * 0.37 % 0.5) * t ^ 0.5
      local y = at.y + 4 + far * (0.6 * math.sin(angle) - 0.5) + 10 * reach * t * t
      screen:rect(at.x + far * math.cos(angle), y, 1 + speck % 2, 1 + speck % 2, faded(color, 1 - t * t))
    end
  end
end

local drops, sparks = spray("#58b8f8", 28, 2), spray("#ffd860", 14, 1.3)

---@param screen pennant.Screen
---@param t number
---@param at pennant.At
local function splash(screen, t, at)
  screen:shake(3 * (1 - t) ^ 4)
  screen:circle(at.x, at.y, 6 + 20 * t, faded("#58b8f8", 1 - t))
  drops(screen, t, at)
end

---@param screen pennant.Screen
---@param t number
---@param at pennant.At
local function catch(screen, t, at)
  sparks(screen, t, at)
  screen:sprite("fish", at.x - 8, at.y - 12 - 56 * t * (1 - t))
end

---@param screen pennant.Screen
---@param t number
---@param at pennant.At
local function scent(screen, t, at)
  for ring = 1, 3 do
    screen:circle(at.x, at.y, screen.tile_width * t * (0.6 + 0.4 * ring), faded("#50e8b0", 1 - t))
  end
end

--- Wind sweeps the lake. It also hides the change from one field to the next.
---@param screen pennant.Screen
---@param t number
local function gust(screen, t)
  screen:rect(0, 0, screen.width, screen.height, faded("#b8ccf4", 0.8 * (1 - t) ^ 2))
  for streak = 1, 40 do
    local x, y = screen.width * (streak * 0.618 % 1 - 0.6 + 1.6 * t), screen.height * (streak * 0.271 % 1)
    screen:line(x, y, x + 18, y + 2, faded("#ffffff", 1 - t))
  end
end

--- The northern lights come down on the lake, and hearts rise from the den.
---@param screen pennant.Screen
---@param t number
---@param at pennant.At
local function homecoming(screen, t, at)
  local strength = math.min(1, 5 * t, 4 * (1 - t))
  screen:rect(0, 0, screen.width, screen.height, faded("#0b1236", 0.7 * strength))
  for x = 0, screen.width, 2 do
    local hem = screen.height * (0.5 + 0.16 * math.sin(x / 37 + 7 * t) + 0.06 * math.sin(x / 13 - 11 * t))
    for band, color in ipairs { "#90f8c0", "#38c890", "#1c8878", "#483888" } do
      screen:rect(x, hem - band * band * 3, 2, 6 * band - 3, faded(color, strength * (0.9 - 0.15 * band)))
    end
  end
  for heart = 1, 5 do
    local age = (2 * t + heart / 5) % 1
    screen:sprite("heart", at.x - 8 - 9 * heart * age, at.y - 12 - 50 * age)
  end
end

--- Each flake ends where it began, so that the loop has no seam.
---@param screen pennant.Screen
---@param t number
local function snowfall(screen, t)
  for flake = 1, 36 do
    local size = 1 + flake % 3 // 2
    local x = screen.width * (flake * 0.618 % 1) + 6 * math.sin(6 * math.pi * t + flake)
    screen:rect(x, screen.height * ((flake * flake * 0.137 + size * t) % 1), size, size, "#e4eeffc0")
  end
end

return {
  api = 1,
  name = "Crossing",
  about = "A frozen lake under the northern lights, with music. It is made for the game Crossing.",
  graphics = "crossing",
  sounds = "crossing",
  background = { picture = "aurora", fit = "cover", margin = 4 },
  frame = { picture = "snowbank", border = 6 },
  colors = {
    window = "#0b1236",
    panel = "#182a60",
    text = "#eef4ff",
    accent = "#ffa850",
    light = "#40609c",
    shadow = "#070b26",
    dim = "#94a8d8",
    field = "#0a1030",
    counter = "#bfeaff",
    counter_back = "#0a1030",
    dye = "#38c890",
    warning = "#ffa898",
  },
  tile = lake,
  reveal_delay = function(distance)
    return math.min(0.3, 0.02 * distance)
  end,
  effects = {
    idle = { seconds = 20, window = true, draw = snowfall },
    step = { seconds = 0.25, draw = spray("#ffffff", 6, 0.6) },
    fish = { seconds = 0.6, draw = catch },
    sniff = { seconds = 0.5, draw = scent },
    splash = { seconds = 0.8, draw = splash },
    mine = { seconds = 0.8, draw = splash },
    gust = { seconds = 0.9, window = true, draw = gust },
    lantern = { seconds = 0.9, window = true, draw = gust },
    win = { seconds = 5, draw = homecoming },
  },
}
