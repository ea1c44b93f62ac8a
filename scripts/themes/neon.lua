-- Tints: one covered tile becomes a sweep of color across the board.
local TUBES = { "#ff5ad8", "#f06aff", "#c080ff", "#8fa0ff", "#5ac8ff", "#3cf0ff" }

--- Walks up the list of colors and down again, along the diagonal.
---@param cell pennant.Cell
---@return string? sprite
---@return string? tint
local function sunset(cell)
  if cell.tile == "b" then
    local last = #TUBES - 1
    local step = (cell.x + cell.y) // 2 % (2 * last)
    return "b", TUBES[math.abs(step - last) + 1]
  end
end

---@param color string
---@param t number from 0, opaque, to 1, gone
---@return string
local function faded(color, t)
  return color .. string.format("%02x", math.floor(255 * (1 - t)))
end

--- Rings a flag as it goes up.
---@param screen pennant.Screen
---@param t number
---@param at pennant.At
local function ping(screen, t, at)
  screen:circle(at.x, at.y, screen.tile_width * (0.6 + t), faded("#ffe14a", t))
end

---@param screen pennant.Screen
---@param t number
---@param at pennant.At
local function overload(screen, t, at)
  screen:shake(4 * (1 - t) ^ 2)
  for ring, color in ipairs(TUBES) do
    screen:circle(at.x, at.y, t * ring * 1.5 * screen.tile_width, faded(color, t))
  end
end

--- One rocket for each color, bursting in turn; the seed moves them from game to game.
---@param screen pennant.Screen
---@param t number
---@param at pennant.At
local function fireworks(screen, t, at)
  for rocket, color in ipairs(TUBES) do
    local age = 2.5 * t - 0.3 * (rocket - 1)
    if age > 0 and age < 1 then
      local x = screen.width * (0.1 + (at.seed % 80 + 37 * rocket) % 80 / 100)
      local y = screen.height * (0.2 + (at.seed % 50 + 23 * rocket) % 50 / 100) + 20 * age ^ 2
      local reach = 3 * screen.tile_width * math.sqrt(age)
      for spark = 1, 14 do
        local dx, dy = reach * math.cos(spark * math.pi / 7), reach * math.sin(spark * math.pi / 7)
        screen:line(x + dx * age, y + dy * age, x + dx, y + dy, color)
        screen:sprite("spark", x + dx - 3, y + dy - 3, color)
      end
    end
  end
end

return {
  api = 1,
  name = "Neon",
  about = "An arcade at night: pink and blue tubes, shock waves and fireworks.",
  graphics = "neon",
  sounds = "beeper",
  colors = {
    window = "#0b0620",
    panel = "#1c1244",
    text = "#b8f4ff",
    accent = "#ff4ad2",
    light = "#6150b8",
    shadow = "#04020e",
    dim = "#7d72b4",
    field = "#0b0620",
    counter = "#ff4ad2",
    counter_back = "#0b0620",
    dye = "#2cc8ff",
    warning = "#ffe14a",
    safe = "#3dffb0",
    mine = "#ff4ad2",
  },
  tile = sunset,
  scanlines = 0.15,
  effects = {
    flag = { seconds = 0.25, draw = ping },
    mine = { seconds = 0.9, draw = overload },
    win = { seconds = 3, draw = fireworks },
  },
}
