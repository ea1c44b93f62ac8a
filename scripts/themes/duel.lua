-- The look of the rule `duel`, which asks for most of these effects by name. The pictures are in graphics/duel.
local SANDS = {
  [0] = "sand-shell", [6] = "sand-star", [3] = "sand-ripples", [11] = "sand-ripples", [17] = "sand-ripples",
}
local POOLS = { [4] = "pool-fish", [9] = "pool-glint", [15] = "pool-glint", [20] = "pool-glint" }
local CONFETTI = { "#f0463c", "#4aa3f0", "#ffe066", "#fff8ea" }

---@param cell pennant.Cell
---@return string? sprite
local function beach(cell)
  local lot = (cell.x * 73 + cell.y * 151 + 17) * (cell.x * 31 + cell.y * 7 + 5) % 1009 % 29
  if cell.tile == "f" then
    return (cell.x + cell.y) % 2 == 0 and "claim-red" or "claim-blue"
  end
  return cell.tile == "b" and SANDS[lot] or cell.tile == "0" and POOLS[lot] or nil
end

---@param color string
---@param strength number from 0, unseen, to 1, opaque
---@return string
local function faded(color, strength)
  return color .. string.format("%02x", math.floor(255 * math.max(0, math.min(1, strength))))
end

--- Sand is thrown up, and falls back.
---@param screen pennant.Screen
---@param t number
---@param at pennant.At
---@param size number
local function spray(screen, t, at, size)
  for i = 1, 10 * size do
    local across, up = (i * 0.618 % 1 - 0.5) * 30 * size, (0.4 + i * i * 0.137 % 0.6) * 14 * size
    local color = faded(i % 2 == 0 and "#fff0c0" or "#c8904e", 3 - 3 * t)
    screen:rect(at.x + across * t, at.y - 4 * up * t * (1 - t), 2, 2, color)
  end
end

---@param color string
---@return pennant.Effect
local function claim(color)
  local function draw(screen, t, at)
    local spread = 1 - (1 - t) ^ 3
    screen:circle(at.x, at.y, 8 + 14 * spread, faded(color, 0.5 * (1 - t)), true)
    screen:circle(at.x, at.y, 8 + 18 * spread, faded("#ffffff", 1 - t))
    for i = 1, 8 do
      local angle = i * math.pi / 4
      local dx, dy = 24 * spread * math.cos(angle), 24 * spread * math.sin(angle)
      screen:rect(at.x - 1 + dx, at.y - 1 + dy, 3, 3, faded(color, 2 - 2 * t))
    end
  end
  return { seconds = 0.55, draw = draw }
end

---@param screen pennant.Screen
---@param t number
---@param at pennant.At
local function blast(screen, t, at)
  screen:shake(4 * (1 - t) ^ 4)
  for i = 1, 9 do
    local reach = 22 * t ^ 0.4
    local dx, dy = reach * math.cos(i * 0.7), reach * math.sin(i * 0.7)
    screen:circle(at.x + dx, at.y + dy - 10 * t, 11, faded("#fff8ea", 0.7 * (1 - t)), true)
  end
  screen:circle(at.x, at.y, 28 * t ^ 0.3, faded("#ffb040", 1 - 3 * t), true)
  spray(screen, t, at, 4)
end

--- Salutes burst one after another.
---@param screen pennant.Screen
---@param t number
local function salute(screen, t)
  for shot = 1, 9 do
    local age = 3 * t - (shot - 1) / 4
    if age > 0 and age < 1 then
      local x, y = screen.width * (shot * 0.618 % 1), screen.height * (0.15 + shot * 0.37 % 0.6) + 12 * age * age
      for spark = 1, 32 do
        local angle, reach = spark * math.pi / 16, (24 + 14 * (spark % 2)) * (1 - (1 - age) ^ 4)
        local color = faded(CONFETTI[shot % 4 + 1], 3 - 3 * age)
        screen:rect(x + reach * math.cos(angle), y + reach * math.sin(angle), 3, 3, color)
      end
    end
  end
end

--- Gulls wheel over the two ships.
---@param screen pennant.Screen
---@param t number
local function gulls(screen, t)
  for i = 1, 4 do
    local angle = 2 * math.pi * (t + i * 0.3)
    local x = screen.width * ((i % 2 == 0 and 0.11 or 0.87) + 0.07 * math.cos(angle))
    local y = screen.height * (0.28 + 0.02 * i + 0.03 * math.sin(angle))
    screen:sprite("gull-" .. math.floor(48 * t + i) % 2 + 1, x, y)
  end
end

return {
  api = 1,
  name = "Duel",
  about = "Two ships lie off a sandbank at sunset, with music.",
  graphics = "duel",
  sounds = "duel",
  background = { picture = "bay", fit = "cover", margin = 0 },
  frame = { picture = "rope", border = 6 },
  colors = {
    window = "#152c42",
    panel = "#1f4258",
    text = "#fff4dc",
    accent = "#ffc85a",
    light = "#43758a",
    shadow = "#0b1828",
    dim = "#9dbcc6",
    field = "#0f2032",
    counter = "#ffe0a0",
    counter_back = "#0f2032",
    dye = "#b04fe0",
    warning = "#ff9c88",
  },
  tile = beach,
  loops = { "pool-fish" },
  reveal_delay = function(distance)
    return math.min(0.4, 0.035 * distance)
  end,
  effects = {
    idle = { seconds = 16, window = true, draw = gulls },
    open = { seconds = 0.4, draw = function(screen, t, at) spray(screen, t, at, 1) end },
    ["claim-red"] = claim("#ff5a48"),
    ["claim-blue"] = claim("#4aa3f0"),
    cannon = { seconds = 1, draw = blast },
    win = { seconds = 3.5, draw = salute },
  },
}
