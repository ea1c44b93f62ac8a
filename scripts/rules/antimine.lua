return {
  api = 1,
  name = "Antimine",
  about = "A number adds 1 for each mine that it sees, and takes 1 off for each antimine. ±0 means that they cancel.",
  mine_kinds = {
    { name = "mine", weight = 1 },
    { name = "antimine", weight = -1, share = 0.3 },
  },
  -- With a sign of its own for mines that cancel, a plain 0 can open the cells around it.
  clue = function(around)
    if around.weight == 0 and around.mines > 0 then return "±0" end
    return around.weight
  end,
  levels = { { "beginner", 9, 9, 10 }, { "intermediate", 16, 16, 36 }, { "expert", 30, 16, 75 } },
  puzzle_levels = { { "beginner", 6, 6, 10 }, { "intermediate", 8, 8, 18 }, { "expert", 10, 10, 28 } },
}
