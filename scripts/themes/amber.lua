-- A palette swap and scanlines turn black on white into a glowing terminal.
local AMBER, DARK = "#ffb000", "#1a1206"

--- Ink glows and paper goes dark.
---@param r integer
---@param g integer
---@param b integer
---@return integer, integer, integer
local function phosphor(r, g, b)
  local ink = 255 - (3 * r + 6 * g + b) // 10
  return 26 + ink * 229 // 255, 18 + ink * 158 // 255, 6 - ink * 6 // 255
end

--- The beam sweeps down the tube, with a fading trail.
---@param screen pennant.Screen
---@param t number
local function sweep(screen, t)
  local y = t * (screen.height + 24)
  for trail = 1, 4 do
    screen:rect(0, y - 6 * trail, screen.width, 6 * trail, AMBER .. "20")
  end
  screen:line(0, y, screen.width, y, "#ffe9b0")
end

--- Makes an effect that types a message at a prompt.
---@param message string
---@return fun(screen: pennant.Screen, t: number)
local function typing(message)
  return function(screen, t)
    local typed = "> " .. message:sub(1, math.floor(2.5 * t * #message))
    local y = screen.height - 17
    screen:rect(0, y, screen.width, 17, DARK)
    screen:line(0, y, screen.width, y, AMBER)
    screen:text(typed, 4, y + 3, AMBER)
    if t * 10 % 2 < 1 then
      screen:rect(5 + 6 * #typed, y + 4, 6, 11, AMBER)
    end
  end
end

return {
  api = 1,
  name = "Amber",
  about = "An amber terminal, with scanlines and a beeper.",
  graphics = "mono",
  sounds = "beeper",
  colors = {
    window = DARK,
    panel = "#33240c",
    text = AMBER,
    accent = "#ffd966",
    light = "#8a5e10",
    shadow = "#0a0602",
    dim = "#94691a",
    field = DARK,
    counter = AMBER,
    counter_back = DARK,
    dye = "#30c8ff", -- No shade of amber could be told from the stippled covers.
    warning = "#fff0c0",
    safe = "#fff0c0",
    mine = "#fff0c0",
  },
  recolor = phosphor,
  scanlines = 0.3,
  effects = {
    start = { seconds = 0.5, draw = sweep },
    mine = { seconds = 2, draw = typing("CORE DUMPED") },
    win = { seconds = 2.5, draw = typing("FIELD CLEAR") },
  },
}
