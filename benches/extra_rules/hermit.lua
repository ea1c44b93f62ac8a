-- A law that forbids the usual density of a puzzle, in a rule that names no levels.
local sides = shape [[
  . # .
  # @ #
  . # .
]]

return {
  api = 1,
  name = "Hermit",
  about = "No two mines share a side.",
  laws = {
    {
      says = "no two mines share a side",
      around = sides,
      holds = function(group) return not group.is_mine or group.mines == 0 end,
    },
  },
}
