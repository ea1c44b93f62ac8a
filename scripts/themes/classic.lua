-- A background, a frame and one effect. The pictures are in graphics/classic.
local CONFETTI = { "#ee5a45", "#3f7fd0", "#f5b53c", "#4fb59f" }
local PENNANT_WIDTH = 11

--- A string of pennants is let down over the board, sways, and is hauled up again.
---@param screen pennant.Screen
---@param t number
local function bunting(screen, t)
  local lowered = 1 - (1 - math.min(1, 5 * t, 6 * (1 - t))) ^ 3
  local count = math.max(2, screen.width // PENNANT_WIDTH)
  local step, swags = screen.width / count, math.max(1, count // 12)
  local function height(i)
    local along = i * swags / count % 1
    return (4 * along * (1 - along) * (13 + 2 * math.sin(11 * t)) + 28) * lowered - 28
  end
  for i = 0, count - 1 do
    screen:line(i * step, height(i), (i + 1) * step, height(i + 1), "#1c2b47")
    screen:sprite("bunting-" .. i % 5 + 1, (i + 0.5) * step - 4, height(i + 0.5))
  end
end

--- Confetti is thrown from both lower corners, slows down and flutters away.
---@param screen pennant.Screen
---@param t number
local function confetti(screen, t)
  local thrown = 1 - (1 - t) ^ 7
  local alpha = string.format("%02x", math.floor(255 * math.min(1, 4 * (1 - t))))
  for i = 1, math.min(120, screen.width // 2) do
    local across = screen.width * 0.6 * (i * 0.618 % 1) * thrown + 3 * math.sin(14 * t + i)
    local up = screen.height * ((0.35 + 0.7 * (i * i * 0.137 % 1)) * thrown - 0.45 * t * t)
    local x = i % 2 == 0 and across or screen.width - across
    local turn = math.floor(18 * t + i / 3) % 3
    screen:rect(x, screen.height - up, 3 - turn % 2, 1 + turn, CONFETTI[i // 2 % #CONFETTI + 1] .. alpha)
  end
end

---@param screen pennant.Screen
---@param t number
local function regatta(screen, t)
  bunting(screen, t)
  confetti(screen, t)
end

return {
  api = 1,
  name = "Classic",
  about = "A harbor on a still morning. Nothing moves until you win.",
  background = { picture = "harbor", fit = "cover", margin = 0 },
  frame = { picture = "teak", border = 4 },
  colors = {
    window = "#1d304c",
    panel = "#294263",
    text = "#f7f0de",
    accent = "#f5c263",
    light = "#4a6a92",
    shadow = "#101b2e",
    dim = "#9db1c9",
    field = "#14223a",
    counter = "#ffd782",
    counter_back = "#14223a",
    dye = "#b04fe0",
    warning = "#ff9c88",
    safe = "#6fe39a",
    mine = "#ff5a48",
  },
  effects = {
    win = { seconds = 2.2, draw = regatta },
  },
}
