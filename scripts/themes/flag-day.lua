-- An effect is a function of time: this one hangs bunting across a won board.
local BUNTING = { "#dd0000", "#eeee00", "#004499", "#00cc00", "#ffbb00" }
local SPACING = 16

---@param screen pennant.Screen
---@param t number
local function hang_bunting(screen, t)
  local lowered = math.min(1, 5 * t, 5 * (1 - t))
  ---@param x number
  ---@return number y where the string hangs
  local function sag(x)
    return lowered * (24 + 24 * math.sin(math.pi * x / screen.width)) - 20
  end

  for i = 0, screen.width // SPACING do
    local x = i * SPACING
    local flutter = math.sin(20 * t + i) / 5
    for row = 0, 13 do
      screen:rect(x + 1 + row * (0.5 + flutter), sag(x + 8) + row, 14 - row, 1, BUNTING[i % #BUNTING + 1])
    end
    screen:line(x, sag(x), x + SPACING, sag(x + SPACING), "#000000")
  end
end

return {
  api = 1,
  name = "Flag Day",
  about = "The gray and cream desktop of RISC OS, with bunting for a win.",
  graphics = "crossword",
  colors = {
    window = "#bbbbbb",
    panel = "#dddddd",
    text = "#000000",
    accent = "#004499",
    light = "#ffffff",
    shadow = "#777777",
    dim = "#777777",
    field = "#eeeebb",
    counter = "#000000",
    counter_back = "#eeeebb",
    dye = "#00bbff",
    warning = "#dd0000",
    safe = "#00cc00",
    mine = "#dd0000",
  },
  effects = {
    win = { seconds = 3, draw = hang_bunting },
  },
}
