-- Variety from cell to cell. The sprites named here are extra PNGs in graphics/large;
-- under a set that lacks them, the usual tiles are shown.
local TURF = { "b", "grass-1", "grass-2", "b", "grass-1", "grass-2", "grass-1", "clover", "daisies" }
local COVERED = { b = true, i = true, f = true, u = true, w = true }

--- A number that looks random, but is always the same for a cell.
---@param cell pennant.Cell
---@return integer
local function scatter(cell)
  return (cell.x * 73 + cell.y * 151 + 17) * (cell.x * 31 + cell.y * 7 + 5) % 1009
end

---@param cell pennant.Cell
---@return string? sprite
---@return string? tint
local function landscape(cell)
  if cell.tile == "b" then
    local stripe = cell.x // 2 % 2 == 0 and "#dcebd2" or nil
    local below = cell:tile_at(0, 1)
    if below and not COVERED[below] then
      return "turf-edge", stripe -- the soil shows where the turf has been cut
    end
    return TURF[scatter(cell) % #TURF + 1], stripe
  elseif cell.tile == "0" and scatter(cell) % 7 == 0 then
    return "pebbles"
  end
end

--- Leaves fly up from the spade and fall.
---@param screen pennant.Screen
---@param t number
---@param at pennant.At
local function dig(screen, t, at)
  for leaf = 1, 4 do
    local drift = (leaf - 2.5) * (12 + at.seed % 7)
    screen:sprite("leaf", at.x + drift * t, at.y - (44 + 9 * (leaf % 3)) * t + 56 * t * t)
  end
end

---@param screen pennant.Screen
---@param t number
local function butterflies(screen, t)
  for i = 1, 14 do
    local x = screen.width * (i * 0.618 % 1) + 14 * math.sin(9 * t + i)
    local y = screen.height * (1 + i % 5 / 8 - 1.8 * t)
    screen:sprite("butterfly-" .. (math.floor(30 * t) + i) % 2 + 1, x, y)
  end
end

return {
  api = 1,
  name = "Meadow",
  about = "Mown turf with daisies and clover, flying leaves, and butterflies for a win.",
  graphics = "large",
  colors = {
    window = "#c9d99a",
    panel = "#efe2bc",
    text = "#3a2a18",
    accent = "#2f7a2e",
    light = "#fffae6",
    shadow = "#9a7c4a",
    dim = "#8f7f5c",
    field = "#fffae6",
    counter = "#ffe9a0",
    counter_back = "#4a3018",
    dye = "#7a5ad8",
    warning = "#b81e1e",
    safe = "#f4ffe0",
    mine = "#d42a1e",
  },
  tile = landscape,
  effects = {
    open = { seconds = 0.4, draw = dig },
    win = { seconds = 4, draw = butterflies },
  },
}
