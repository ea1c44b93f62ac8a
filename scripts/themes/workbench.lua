-- Any extra PNG in a set is a sprite: the ball here is graphics/workbench/ball.png.
local BALL = 24

---@param screen pennant.Screen
---@param t number
local function bounce(screen, t)
  local x = t * (screen.width + BALL) - BALL
  local height = math.abs(math.cos(3.5 * math.pi * t)) * (1 - t / 2)
  local y = (screen.height - BALL) * (1 - height)
  screen:circle(x + BALL / 2 + 5, y + BALL / 2 + 3, BALL / 2, "#00002260", true)
  screen:sprite("ball", x, y)
end

--- The blinking red box with which an Amiga reports a crash.
---@param screen pennant.Screen
---@param t number
local function alert(screen, t)
  local message = "Mine failure"
  screen:rect(0, 0, screen.width, 29, t * 4 % 2 < 1 and "#ee2222" or "#000000")
  screen:rect(3, 3, screen.width - 6, 23, "#000000")
  screen:text(message, (screen.width - 6 * #message) / 2, 8, "#ee2222")
end

return {
  api = 1,
  name = "Workbench",
  about = "An Amiga's blue, white and orange, with a bouncing ball for a win.",
  graphics = "workbench",
  colors = {
    window = "#00448c",
    panel = "#0055aa",
    text = "#ffffff",
    accent = "#ff8800",
    light = "#ffffff",
    shadow = "#000022",
    dim = "#7fa8d6",
    field = "#002a66",
    counter = "#ff8800",
    counter_back = "#000022",
    dye = "#ff8800",
    warning = "#ffcc44",
    safe = "#ffffff",
    mine = "#ff8800",
  },
  effects = {
    mine = { seconds = 1.8, draw = alert },
    win = { seconds = 3, draw = bounce },
  },
}
