-- Lines, text and a shake: a comic-strip explosion. It suits tiles of any size.
local RAYS = 16

---@param screen pennant.Screen
---@param t number
---@param at pennant.At
local function bang(screen, t, at)
  screen:shake(5 * (1 - t) ^ 3)
  local reach = screen.tile_width * (1 + 7 * t)
  for ray = 1, RAYS do
    local angle = 2 * math.pi * ray / RAYS
    local dx, dy = reach * math.cos(angle), reach * math.sin(angle)
    screen:line(at.x + dx * t, at.y + dy * t, at.x + dx, at.y + dy, ray % 2 == 0 and "#dd0000" or "#000000")
  end

  -- The caption stays on the board when the mine is at its edge.
  local width, height = 72, 30
  local x = math.max(0, math.min(at.x - width / 2, screen.width - width))
  local y = math.max(0, at.y - screen.tile_height - height)
  screen:rect(x, y, width, height, "#000000")
  screen:rect(x + 2, y + 2, width - 4, height - 4, "#eeee00")
  screen:text("BANG!", x + 7, y + 2, "#dd0000", 2)
end

return {
  api = 1,
  name = "Bang!",
  about = "Charcoal and hazard yellow, and a mine that lives up to the name.",
  graphics = "bang",
  background = { picture = "tread", margin = 4 },
  frame = { picture = "hazard", border = 6 },
  colors = {
    window = "#333333",
    panel = "#484848",
    text = "#ffffff",
    accent = "#ffbb00",
    light = "#777777",
    shadow = "#161616",
    dim = "#a0a0a0",
    field = "#222222",
    counter = "#ffbb00",
    counter_back = "#000000",
    dye = "#b05ce8",
    warning = "#ff7a66",
  },
  effects = {
    mine = { seconds = 0.9, draw = bang },
  },
}
