-- A palette swap: whichever set is chosen, it is shown in liquid crystal.

--- Keeps a color's brightness, on a ramp from the dark crystal to the bare screen.
---@param r integer
---@param g integer
---@param b integer
---@return integer, integer, integer
local function crystal(r, g, b)
  local brightness = (3 * r + 6 * g + b) // 10
  return brightness * 246 // 255, 6 + brightness * 249 // 255, 4 + brightness * 210 // 255
end

return {
  api = 1,
  name = "Psion",
  about = "The gray-green screen and the beeps of a pocket organizer.",
  graphics = "lcd",
  sounds = "beeper",
  colors = {
    window = "#aebb94",
    panel = "#c1caa8",
    text = "#1f2b25",
    accent = "#36453a",
    light = "#dbe4c2",
    shadow = "#55644f",
    dim = "#75866b",
    field = "#cfd9b5",
    counter = "#1f2b25",
    counter_back = "#c1caa8",
    dye = "#55644f",
    warning = "#1f2b25",
    safe = "#36453a",
    mine = "#1f2b25",
  },
  recolor = crystal,
}
