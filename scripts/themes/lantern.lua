-- A background, a frame, a font and music. All of them are files in graphics/lantern.
local SHUT = { b = true, i = true, f = true, u = true, w = true, x = true, r = true }
local SIDES = { { 0, -1 }, { -1, 0 }, { 1, 0 }, { 0, 1 } }
local SHUTTERS = { [0] = "fallen-1", [11] = "fallen-2" }
local PAPERS = { [3] = "bamboo", [14] = "bamboo", [8] = "blossom" }
local SPARKS = { "#ffd36a", "#ff7a45", "#f7b8cf" }

---@param cell pennant.Cell
---@return boolean
local function is_beside_light(cell)
  for _, side in ipairs(SIDES) do
    local tile = cell:tile_at(side[1], side[2])
    if tile and not SHUT[tile] then
      return true
    end
  end
  return false
end

--- Light spills onto the shutters beside an open cell. Here and there lies a petal or a shadow.
---@param cell pennant.Cell
---@return string? sprite
local function screens(cell)
  local lot = (cell.x * 73 + cell.y * 151 + 17) * (cell.x * 31 + cell.y * 7 + 5) % 1009 % 29
  if cell.tile == "b" then
    return is_beside_light(cell) and "glow" or SHUTTERS[lot]
  elseif cell.tile == "0" then
    return PAPERS[lot]
  end
end

---@param color string
---@param strength number from 0, unseen, to 1, opaque
---@return string
local function faded(color, strength)
  return color .. string.format("%02x", math.floor(255 * strength))
end

---@param screen pennant.Screen
---@param t number
---@param at pennant.At
local function kindle(screen, t, at)
  for ring = 1, 3 do
    screen:circle(at.x, at.y, screen.tile_width * ring * (0.2 + 0.3 * t), faded("#ffb860", (1 - t) / 5), true)
  end
end

--- Rings of sparks spread, slow down and sink.
---@param screen pennant.Screen
---@param t number
---@param at pennant.At
local function firework(screen, t, at)
  screen:shake(3 * (1 - t) ^ 6)
  for ring, color in ipairs(SPARKS) do
    local reach = screen.tile_width * (5.5 - 1.3 * ring) * (1 - (1 - t) ^ 4)
    for spark = 1, 24 do
      local angle = (spark + ring / 2) * math.pi / 12
      local dx, dy = reach * math.cos(angle), reach * math.sin(angle)
      local x, y = at.x + dx, at.y + dy + 22 * t * t
      screen:line(x - dx * (1 - t) / 3, y - dy * (1 - t) / 3, x, y, faded(color, 1 - t))
      screen:rect(x - 1, y - 1, 2, 2, faded(color, 1 - t ^ 3))
    end
  end
end

--- Night falls on the board, and lanterns rise through the falling petals.
---@param screen pennant.Screen
---@param t number
local function festival(screen, t)
  screen:rect(0, 0, screen.width, screen.height, faded("#12123a", 0.7 * math.min(1, 6 * t, 4 * (1 - t))))
  for i = 1, math.min(60, screen.width // 9) do
    local x = screen.width * (i * 0.618 % 1) + 5 * math.sin(7 * t + i)
    local late = i * i * 0.137 % 0.9
    local y = (screen.height + 24) * (1 + late - 1.9 * t) - 12
    screen:circle(x + 3, y + 4, 8, "#ffa05030", true)
    screen:sprite("sky-lantern", x, y)
    screen:sprite("petal-" .. (math.floor(16 * t) + i) % 2 + 1, screen.width - x + 30 * t, screen.height - y)
  end
end

return {
  api = 1,
  name = "Lantern",
  about = "A lake at dusk, with music. Each cell that you open lets the light through.",
  graphics = "lantern",
  background = { picture = "lake", fit = "cover", margin = 32 },
  frame = { picture = "lacquer", border = 8 },
  font = "letters",
  music = "evening.ogg",
  colors = {
    window = "#12123a",
    panel = "#221e52",
    text = "#fbe8bb",
    accent = "#ffa552",
    light = "#51489a",
    shadow = "#0a0a20",
    dim = "#948cc0",
    field = "#0f0f2a",
    counter = "#ffd36a",
    counter_back = "#0f0f2a",
    dye = "#20c8b0",
    warning = "#ff9a8a",
    safe = "#8fe0b0",
    mine = "#ff6a50",
  },
  tile = screens,
  reveal_delay = function(distance)
    return math.min(0.3, 0.015 * distance)
  end,
  effects = {
    flag = { seconds = 0.35, draw = kindle },
    mine = { seconds = 1.6, draw = firework },
    win = { seconds = 5, draw = festival },
  },
}
