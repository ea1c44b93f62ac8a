-- A rule for Pennant. Save this file and pick it under Board > Rules; `pennant check` on it tells
-- you whether it makes good puzzles. Only `api` and `name` are required. To switch on one of the
-- blocks further down, delete the two bracket lines around it.

---@type pennant.Rule
return {
  api = 1,
  name = "My rule",
  about = "A number counts the mines that touch it or lie two steps straight away.",

  -- The cells that a clue sees: `#` is one of them, and `@` is the clue.
  -- Try also radius(2), or rays() for the row and the column.
  neighbors = shape [[
    . . # . .
    . # # # .
    # # @ # #
    . # # # .
    . . # . .
  ]],

  -- What a clue shows: a number, up to three characters, a list of numbers, or one_of(...) these.
  -- `around` also has .size, .dyed_mines, :mine(dx, dy), :has(dx, dy) and :runs().
  clue = function(around)
    return around.mines
  end,

  -- What every layout obeys. Hints reason from a law, and quote what it says.
  --[=[
  laws = {
    {
      says = "no three mines stand in a line",
      every = lines(3),
      holds = function(line) return line.mines < 3 end,
    },
  },
  --]=]

  -- The boards on offer, easiest first.
  --[=[
  levels = {
    { name = "beginner", width = 8, height = 8, mines = 9 },
    { name = "expert", width = 20, height = 14, mines = 55 },
  },
  --]=]

  -- What happens during play: start, open, flag, mine, second and finish.
  --[=[
  on = {
    open = function(game, _, _, count)
      game.data.best = math.max(game.data.best or 0, count)
      game:status("Best move: " .. game.data.best)
    end,
  },
  --]=]
}
