-- A ripple: openings spread outward from the click. The sprites are in graphics/jumbo.
local SWELL = { "b", "waves-1", "waves-2" }

--- Deeper water is darker, and here and there a shoal or a starfish shows.
---@param cell pennant.Cell
---@return string? sprite
---@return string? tint
local function seascape(cell)
  local rare = (7 * cell.x + 11 * cell.y + cell.x * cell.y) % 13 == 5
  if cell.tile == "b" then
    local depth = string.format("#7890d0%02x", math.min(255, 16 * cell.y))
    return rare and "shoal" or SWELL[(cell.x + 2 * cell.y) % #SWELL + 1], depth
  elseif cell.tile == "0" and rare then
    return "starfish"
  end
end

---@param distance number in cells
---@return number seconds
local function ripple(distance)
  return math.min(0.5, 0.025 * distance)
end

---@param screen pennant.Screen
---@param t number
---@param at pennant.At
local function splash(screen, t, at)
  local foam = string.format("#6cc4ec%02x", math.floor(255 * (1 - t)))
  screen:circle(at.x, at.y, screen.tile_width * (0.4 + t), foam)
  screen:circle(at.x, at.y, screen.tile_width * (0.2 + 0.7 * t), foam)
end

---@param screen pennant.Screen
---@param t number
---@param at pennant.At
local function depth_charge(screen, t, at)
  screen:shake(6 * (1 - t) ^ 4)
  for i = 1, 16 do
    local x = at.x + screen.tile_width * 2 * math.sqrt(t) * math.sin(2.4 * i) + 3 * math.sin(14 * t + i)
    screen:sprite("bubble", x, at.y - screen.tile_height * t * (1 + i / 3))
  end
end

---@param screen pennant.Screen
---@param t number
local function school(screen, t)
  for i = 1, 18 do
    local x = screen.width * (1 + i % 7 / 10 - 1.8 * t)
    screen:sprite("fish", x, screen.height * (i * 0.618 % 1) + 5 * math.sin(12 * t + i))
  end
end

return {
  api = 1,
  name = "Ocean",
  about = "Openings spread like ripples over a sea that deepens toward the bottom.",
  graphics = "jumbo",
  colors = {
    window = "#0a2a4c",
    panel = "#12436e",
    text = "#e4f6f4",
    accent = "#ffc22e",
    light = "#3f86b8",
    shadow = "#06182e",
    dim = "#7ea4c0",
    field = "#0a2a4c",
    counter = "#8ff0dc",
    counter_back = "#06182e",
    dye = "#ff9a5c",
    warning = "#ff9a8a",
    safe = "#5ff0c0",
    mine = "#ff5a48",
  },
  tile = seascape,
  reveal_delay = ripple,
  effects = {
    open = { seconds = 0.35, draw = splash },
    mine = { seconds = 1.4, draw = depth_charge },
    win = { seconds = 4, draw = school },
  },
}
